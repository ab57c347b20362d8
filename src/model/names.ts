// Turns the model names in settings and agent files into the ids that are sent, without leaving the gateway, region
// or deployment that the `model` setting names.
import { isListed, type Model, modelCalled } from "./catalog.js";
import type { ProviderName } from "./credentials.js";

export type Resolved = { model: Model; notice?: string };

/** The models of one run. */
export type Models = {
  /** What the `model` setting names. */
  main: Resolved;
  router: Model;
  /** What a `model` in an agent's file stands for. */
  forAgent(name: string): Resolved;
  /** Refusals come from classifiers that differ between generations, so the second try goes to another, if it can. */
  afterRefusal(refused: Model): Model;
};

const ALIASES = new Map([
  ["sonnet", "claude-sonnet-5-6"],
  ["opus", "claude-opus-5-6"],
  ["haiku", "claude-haiku-5-5"],
  ["fable", "claude-fable-5-2"],
  ["mythos", "claude-mythos-5-2"],
  ["best", "claude-opus-5-6"],
  ["opusplan", "claude-opus-5-6"],
  ["default", "claude-sonnet-5-6"],
  ["inherit", "claude-sonnet-5-6"],
]);
const LINES = "sonnet|opus|haiku|fable|mythos";
/** Such as `claude-opus-5-6` or `claude-3-5-sonnet-20241022`. */
const ANTHROPIC_ID = new RegExp(`^claude-((\\d-){1,2}(${LINES})|(${LINES})(-\\d{1,2}){1,2})(-\\d{8}|-latest)?$`);
/** Such as `opus-4.1`, `anthropic/claude-sonnet-4-5` or `us.anthropic.claude-opus-4-6-v1`: no word of the user's own. */
const STANDARD_SPELLING = new RegExp(`^(.*anthropic[./])?(claude|latest|${LINES}|[\\dv.:@_-])+$`);
/** The `eu.anthropic.` of a Bedrock id. */
const BEDROCK_PREFIX = /^([a-z-]+\.)?anthropic\.(?=claude-)/;
const VERTEX_ID = /^claude-[a-z\d-]+@\w+$/;

const plain = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/\[1m\]$/, "");

/** The line that a name mentions, and Anthropic's id for that line at the version mentioned. */
function mentioned(name: string): { line: string; id: string } | undefined {
  const [, line, major, minor] = plain(name).match(`(${LINES})(?:[-_ ](\\d{1,2})\\b(?:[-.](\\d{1,2})\\b)?)?`) ?? [];
  return line ? { line, id: ["claude", line, major, minor].filter(Boolean).join("-") } : undefined;
}

/** Such as `Claude Sonnet 4.5 (copilot)`. No id has a space, so it is how a person wrote one of Anthropic's names. */
const isSpelledOut = (name: string): boolean =>
  /\S\s+\S/.test(name) &&
  mentioned(name) !== undefined &&
  STANDARD_SPELLING.test(plain(name).replace(/\(.*\)|\s/g, ""));

const isAnthropicName = (name: string): boolean =>
  ALIASES.has(plain(name)) || ANTHROPIC_ID.test(plain(name)) || isSpelledOut(name);

function asWritten(name: string): Resolved {
  const { id = "", line } = mentioned(name) ?? {};
  const notice = `the price of \`${name}\` is not known, so it counts as the dearest ${line ?? "Claude"} model`;
  return { model: modelCalled(name.trim(), id, line), notice: isListed(id) ? undefined : notice };
}

const standIn = (name: string, model: Model): Resolved => ({
  model,
  notice: `model \`${name}\` is retired or unknown, so \`${model.id}\` stands in`,
});

/** One of Anthropic's models, by an alias or by its line and version. `prefix` is a Bedrock region's. */
function anthropicModel(name: string, prefix: string): Resolved {
  const named = ALIASES.get(plain(name)) ?? mentioned(name)?.id ?? "";
  if (isListed(named)) return { model: modelCalled(prefix + named, named) };
  const current = ALIASES.get(mentioned(name)?.line ?? "") as string;
  const isNewer = ANTHROPIC_ID.test(plain(name)) && named.localeCompare(current, "en", { numeric: true }) > 0;
  return isNewer ? asWritten(prefix + name.trim()) : standIn(name, modelCalled(prefix + current, current));
}

export function modelsFor(setting: string, provider: ProviderName): Models {
  // A deployment may be named like one of Anthropic's models, also like a retired one.
  const isOwn =
    isAnthropicName(setting) && !(provider === "foundry" && ANTHROPIC_ID.test(setting.trim().toLowerCase()));
  const main = isOwn ? anthropicModel(setting, "") : asWritten(setting);
  const prefix = plain(setting).match(BEDROCK_PREFIX)?.[0] ?? "";
  // A gateway's alias or a deployment's name says nothing of which other models are there. On Foundry every name is a deployment's.
  const knowsOthers = provider !== "foundry" && (isOwn || prefix !== "" || VERTEX_ID.test(plain(setting)));

  return {
    main,
    router: isOwn && knowsOthers ? modelCalled("claude-haiku-5-5") : main.model,
    forAgent(name) {
      if (plain(name) === "inherit") return { model: main.model };
      if (!ALIASES.has(plain(name)) && !mentioned(name)) return standIn(name, main.model);
      const isUsersOwn = !isAnthropicName(name) && !STANDARD_SPELLING.test(plain(name));
      if (isUsersOwn && !prefix && !/[/:\s]/.test(name.trim())) return asWritten(name);
      const isDeployment = provider === "foundry" && isListed(plain(name));
      if (knowsOthers || isDeployment) return anthropicModel(name, prefix);
      return {
        model: main.model,
        notice: `\`${main.model.id}\` stands in for \`${name}\`, since \`model\` names a gateway's or a deployment's model`,
      };
    },
    afterRefusal(refused) {
      if (!knowsOthers) return refused;
      // Bedrock serves Sonnet 4.6 only to older versions of the API than the SDK's.
      const older = provider === "bedrock" || prefix ? "claude-sonnet-5" : "claude-sonnet-4-6";
      const other = mentioned(refused.id)?.id === older ? "claude-sonnet-5-6" : older;
      return modelCalled(prefix + other, other);
    },
  };
}
