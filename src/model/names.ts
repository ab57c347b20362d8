// Turns the model names in settings and agent files into API ids, staying within the gateway, region or deployment that
// the `model` setting names.

import { isListed, type Model, modelCalled } from "./catalog.js";
import type { ProviderName } from "./credentials.js";

export type Resolved = { model: Model; notice?: string };

export type Models = {
  /** What the `model` setting names. */
  main: Resolved;
  router: Model;
  /** Resolves the `model` field of an agent file. */
  forAgent(name: string): Resolved;
  /** Refusal classifiers differ between model generations, so a refused request is retried on another if possible. */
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
export const FAMILIES = "sonnet|opus|haiku|fable|mythos";
/** Such as `claude-opus-5-6` or `claude-3-5-sonnet-20241022`. */
const ANTHROPIC_ID = new RegExp(`^claude-((\\d-){1,2}(${FAMILIES})|(${FAMILIES})(-\\d{1,2}){1,2})(-\\d{8}|-latest)?$`);
/** A name with no custom word in it, such as `opus-4.1` or `us.anthropic.claude-opus-4-6-v1`. */
const STANDARD_SPELLING = new RegExp(`^(.*anthropic[./])?(claude|latest|${FAMILIES}|[\\dv.:@_-])+$`);
/** The `eu.anthropic.` of a Bedrock id. */
const BEDROCK_PREFIX = /^([a-z-]+\.)?anthropic\.(?=claude-)/;
const VERTEX_ID = /^claude-[a-z\d-]+@\w+$/;

export const plainModelName = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/\[1m\]$/, "");

/** The model family (`line`) in a name, and Anthropic's id for the version that the name gives. */
export function mentioned(name: string): { line: string; id: string } | undefined {
  const [, line, major, minor] =
    plainModelName(name).match(`(${FAMILIES})(?:[-_ ](\\d{1,2})\\b(?:[-.](\\d{1,2})\\b)?)?`) ?? [];
  return line ? { line, id: ["claude", line, major, minor].filter(Boolean).join("-") } : undefined;
}

/** A display name such as `Claude Sonnet 4.5 (copilot)`. Ids never contain a space. */
const isSpelledOut = (name: string): boolean =>
  /\S\s+\S/.test(name) &&
  mentioned(name) !== undefined &&
  STANDARD_SPELLING.test(plainModelName(name).replace(/\(.*\)|\s/g, ""));

const isAnthropicName = (name: string): boolean =>
  ALIASES.has(plainModelName(name)) || ANTHROPIC_ID.test(plainModelName(name)) || isSpelledOut(name);

export function modelAsWritten(name: string): Resolved {
  const { id = "", line } = mentioned(name) ?? {};
  const notice = `the price of \`${name}\` is not known, so it is counted at the highest ${line ?? "Claude"} price. Give its prices in \`models\``;
  return { model: modelCalled(name.trim(), id, line), notice: isListed(id) ? undefined : notice };
}

export const isAlias = (name: string): boolean => ALIASES.has(plainModelName(name));

/** The family, such as `sonnet`, of an alias or of one of Anthropic's own spellings. Undefined for a name of the user's. */
export const familyOf = (name: string): string | undefined =>
  isAnthropicName(name) || STANDARD_SPELLING.test(plainModelName(name))
    ? mentioned(ALIASES.get(plainModelName(name)) ?? name)?.line
    : undefined;

/** The model that a family's alias stands for. */
export const currentModel = (family: string): Model => modelCalled(ALIASES.get(family) as string);

const standIn = (name: string, model: Model): Resolved => ({
  model,
  notice: `model \`${name}\` is retired or unknown, so \`${model.id}\` is used instead`,
});

/** Resolves an alias, or a family and version. `prefix` is a Bedrock region prefix, or empty. */
function anthropicModel(name: string, prefix: string): Resolved {
  const named = ALIASES.get(plainModelName(name)) ?? mentioned(name)?.id ?? "";
  if (isListed(named)) return { model: modelCalled(prefix + named, named) };
  const current = ALIASES.get(mentioned(name)?.line ?? "") as string;
  const isNewer = ANTHROPIC_ID.test(plainModelName(name)) && named.localeCompare(current, "en", { numeric: true }) > 0;
  return isNewer ? modelAsWritten(prefix + name.trim()) : standIn(name, modelCalled(prefix + current, current));
}

/** The models as they are without the `models` setting. */
export function modelsByName(setting: string, provider: ProviderName): Models {
  // A Foundry deployment may be named like an Anthropic model, even a retired one, so its name is sent unchanged.
  const isAnthropic =
    isAnthropicName(setting) && !(provider === "foundry" && ANTHROPIC_ID.test(setting.trim().toLowerCase()));
  const main = isAnthropic ? anthropicModel(setting, "") : modelAsWritten(setting);
  const prefix = plainModelName(setting).match(BEDROCK_PREFIX)?.[0] ?? "";
  // A gateway alias or a deployment name (any name, on Foundry) does not tell which other models are available.
  const knowsOthers =
    provider !== "foundry" && (isAnthropic || prefix !== "" || VERTEX_ID.test(plainModelName(setting)));

  return {
    main,
    router: isAnthropic && knowsOthers ? modelCalled("claude-haiku-5-5") : main.model,
    forAgent(name) {
      if (plainModelName(name) === "inherit") return { model: main.model };
      if (!ALIASES.has(plainModelName(name)) && !mentioned(name)) return standIn(name, main.model);
      const isUsersOwn = !isAnthropicName(name) && !STANDARD_SPELLING.test(plainModelName(name));
      if (isUsersOwn && !prefix && !/[/:\s]/.test(name.trim())) return modelAsWritten(name);
      const isDeployment = provider === "foundry" && isListed(plainModelName(name));
      if (knowsOthers || isDeployment) return anthropicModel(name, prefix);
      return {
        model: main.model,
        notice: `\`${main.model.id}\` is used instead of \`${name}\`, which the gateway or deployment in \`model\` may not serve`,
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
