// Fields of a tool's input that take whatever models write for them.
import { z } from "zod";
import { asList } from "../loop/schema.js";
import { splitList } from "../text.js";
import { textOf } from "./tidy.js";

export const looseText = z.preprocess((value) => textOf(value).trim(), z.string());
export const someText = z.preprocess((value) => textOf(value).trim(), z.string().refine(Boolean, "must not be empty"));

/** A list may come as JSON text, or as one text with commas, and an empty one as a word such as "none". */
export const looseTexts = z.preprocess((value) => {
  const list = asList(value);
  const items = Array.isArray(list) ? list.map((item) => textOf(item).trim()) : splitList(textOf(list));
  return items.filter((item) => !/^(none|null|nothing|n\/a|-|\[\]|)$/i.test(item));
}, z.array(z.string()));

export const yesOrNo = z.preprocess((value) => {
  const word = textOf(value).trim().toLowerCase();
  if (/^(true|yes|approved?)$/.test(word)) return true;
  return /^(false|no|reject(ed)?)$/.test(word) ? false : value;
}, z.boolean());
