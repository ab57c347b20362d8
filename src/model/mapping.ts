// Applies the `models` setting, and `ANTHROPIC_DEFAULT_SONNET_MODEL` and its siblings, to every model that a run may call.

import type { Environment } from "../git/process.js";
import { modelCalled } from "./catalog.js";
import type { ProviderName } from "./credentials.js";
import {
  currentModel,
  FAMILIES,
  familyOf,
  isAlias,
  type Models,
  mentioned,
  modelAsWritten,
  modelsByName,
  plainModelName,
  type Resolved,
} from "./names.js";

/** One entry of `models`. */
type Mapping = { id?: string; input?: number; output?: number; "cache-read"?: number; context?: number };

type ModelSettings = { model: string; models: Record<string, Mapping>; provider: ProviderName };

/** The budget divides by a price, so a free model is counted at this many dollars for a million tokens. */
const LEAST_PRICE = 1e-9;
/** Where only `input` is given, a cache read is counted at this share of it, the most that Anthropic charges. */
const CACHE_READ_SHARE = 0.1;

export const modelVariable = (family: string): string => `ANTHROPIC_DEFAULT_${family.toUpperCase()}_MODEL`;

/** By name in lower case. A variable gives the id only where `models` gives none. */
export function modelMappings(models: ModelSettings["models"], env: Environment): Map<string, Mapping> {
  const mappings = new Map(Object.entries(models).map(([name, mapping]) => [plainModelName(name), mapping]));
  for (const family of FAMILIES.split("|")) {
    // Claude Code's `[1m]` asks for a long context, and is no part of the id.
    const id = env[modelVariable(family)]?.trim().replace(/\[1m\]$/i, "");
    if (id) mappings.set(family, { id, ...mappings.get(family) });
  }
  return mappings;
}

/** Gives a model the prices and the context that an entry has. */
function withEntry({ model, notice }: Resolved, { input, output, "cache-read": read, context }: Mapping): Resolved {
  const cacheRead = read ?? (input === undefined ? model.cacheRead : input * CACHE_READ_SHARE);
  const price = (usd: number): number => Math.max(usd, LEAST_PRICE);
  return {
    model: {
      ...model,
      input: price(input ?? model.input),
      output: price(output ?? model.output),
      cacheRead,
      context: context ?? model.context,
    },
    notice: input === undefined || output === undefined ? notice : undefined,
  };
}

/** The model with a gateway's `id`. If that does not say which model it is, it costs as much as the alias `name`. */
function gatewayModel(name: string, id: string): Resolved {
  const written = modelAsWritten(id);
  const family = familyOf(name);
  if (!written.notice || !family || mentioned(id)) return written;
  const { input, output, cacheRead } = currentModel(family);
  // The version is not known, so the context and the efforts are those that the whole family has.
  return { model: { ...modelCalled(id, "", family), input, output, cacheRead } };
}

/**
 * A name is resolved in two steps. Its id is that of the entry with this name, else of the entry for its family, else the
 * one that it has without `models`. Its prices and context are then those of its own entry, or else of any that is about this id.
 */
export function modelsFor({ model: setting, models, provider }: ModelSettings, env: Environment): Models {
  const mappings = modelMappings(models, env);
  const entries = [...mappings];

  /** Follows entries such as `haiku: sonnet`, which point at another alias. A gateway's own `sonnet: sonnet` does not. */
  function redirected(name: string, followed: string[] = []): string {
    const key = mappings.has(plainModelName(name)) ? plainModelName(name) : (familyOf(name) ?? "");
    const target = plainModelName(mappings.get(key)?.id ?? "");
    const pointsOn = plainModelName(name) !== "inherit" && isAlias(target) && ![key, ...followed].includes(target);
    return pointsOn ? redirected(target, [key, ...followed]) : name;
  }

  function byEntry(written: string): (Resolved & { entry: Mapping }) | undefined {
    const wanted = plainModelName(written);
    const [name, entry] =
      entries.find(([name]) => name === wanted) ??
      entries.find(([, { id }]) => !isAlias(wanted) && id?.toLowerCase() === wanted) ??
      [];
    if (!name || !entry || (!entry.id && isAlias(name))) return undefined;
    return { ...gatewayModel(name, entry.id ?? written.trim()), entry };
  }
  /** A gateway that has its own name for a family may serve no version of it under Anthropic's. */
  const byEntryOrFamily = (name: string): Resolved | undefined => byEntry(name) ?? byEntry(familyOf(name) ?? "");

  function priced(resolved: Resolved & { entry?: Mapping }): Resolved {
    const id = plainModelName(resolved.model.id);
    const isAbout = ([name, entry]: [string, Mapping]): boolean =>
      entry.id ? entry.id.toLowerCase() === id : name === id || name === familyOf(id);
    return withEntry(resolved, Object.assign({}, ...entries.filter(isAbout).map(([, entry]) => entry), resolved.entry));
  }

  // Only `model` itself can ask for an older version than the one that its family's entry stands for.
  const isCurrent = isAlias(setting) || plainModelName(setting) === currentModel(familyOf(setting) ?? "sonnet").id;
  const mainName = isCurrent || mappings.has(plainModelName(setting)) ? redirected(setting) : setting;
  const mappedMain = isCurrent ? byEntryOrFamily(mainName) : byEntry(mainName);
  const unmapped = modelsByName(mappedMain?.model.id ?? mainName, provider);
  const main = priced(mappedMain ?? unmapped.main);
  function settled(mapped: Resolved | undefined, otherwise: Resolved): Resolved {
    const isMain = mapped ? mapped.model.id === main.model.id : otherwise.model.id === unmapped.main.model.id;
    return isMain ? { model: main.model, notice: mapped ? undefined : otherwise.notice } : priced(mapped ?? otherwise);
  }
  function forAgent(written: string): Resolved {
    const name = redirected(written);
    return settled(plainModelName(name) === "inherit" ? main : byEntryOrFamily(name), unmapped.forAgent(name));
  }
  const hasId = (name: string): boolean => mappings.get(familyOf(name) ?? "")?.id !== undefined;
  return {
    main,
    router: (hasId("haiku") ? forAgent("haiku") : settled(undefined, { model: unmapped.router })).model,
    forAgent,
    afterRefusal(refused) {
      const other = unmapped.afterRefusal(refused);
      if (other === refused) return refused;
      return (hasId(other.id) ? forAgent(other.id) : settled(byEntry(other.id), { model: other })).model;
    },
  };
}
