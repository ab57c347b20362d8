import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { parseFragment } from "parse5";

/** What a GFM parser makes of Markdown: its elements, its links, all its text, and its text outside code. */
export function rendered(markdown) {
  const html = micromark(markdown, {
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
  const page = { tags: new Set(), links: [], text: "", prose: "" };
  function visit(node, isCode) {
    if (node.nodeName === "#text") {
      page.text += node.value;
      page.prose += isCode ? " " : node.value;
    } else page.tags.add(node.nodeName);
    if (node.nodeName === "br") page.prose += "\n";
    page.links.push(
      ...(node.attrs ?? []).filter(({ name }) => name === "href" || name === "src").map(({ value }) => value),
    );
    for (const child of node.childNodes ?? []) visit(child, isCode || node.nodeName === "code");
  }
  for (const node of parseFragment(html).childNodes) visit(node, false);
  return page;
}

/** What GitHub links or notifies for in rendered text outside code. */
export const AUTOLINKED = /@\w|#\d|GH-\d|:\/\/|www\./i;
