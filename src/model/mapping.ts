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

function withFigures({ model, notice }: Resolved, { input, output, "cache-read": read, context }: Mapping): Resolved {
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

/** An id that does not say which model it is costs as much as the alias that it stands for. */
function underId(name: string, id: string): Resolved {
  const written = modelAsWritten(id);
  const family = familyOf(name);
  if (!written.notice || !family || mentioned(id)) return written;
  const { input, output, cacheRead } = currentModel(family);
  // The version is not known, so the context and the efforts are those that the whole family has.
  return { model: { ...modelCalled(id, "", family), input, output, cacheRead } };
}

export function modelsFor({ model: setting, models, provider }: ModelSettings, env: Environment): Models {
  const mappings = modelMappings(models, env);

  /** By an entry's name, or else by its id. An entry without an id gives only figures. */
  function mapped(written: string): Resolved | undefined {
    const wanted = plainModelName(written);
    const entries = [...mappings];
    const [name, mapping] =
      entries.find(([name]) => name === wanted) ?? entries.find(([, { id }]) => id?.toLowerCase() === wanted) ?? [];
    if (!name || !mapping || (!mapping.id && isAlias(name))) return undefined;
    return withFigures(underId(name, mapping.id ?? written.trim()), mapping);
  }
  /** A gateway that has its own name for a family may serve no version of it under Anthropic's. */
  const mappedFamily = (name: string): Resolved | undefined => mapped(name) ?? mapped(familyOf(name) ?? "");
  function withAliasFigures(resolved: Resolved): Resolved {
    const { id } = resolved.model;
    const figures = mappings.get(plainModelName(id)) ?? mappings.get(familyOf(id) ?? "");
    return figures && !figures.id ? withFigures(resolved, figures) : resolved;
  }

  const mappedMain = isAlias(setting) ? mappedFamily(setting) : mapped(setting);
  const unmapped = modelsByName(mappedMain?.model.id ?? setting, provider);
  const main = mappedMain ?? withAliasFigures(unmapped.main);
  /** What no entry maps may be the main model, which then has the main model's id and figures. */
  const otherwise = (resolved: Resolved): Resolved =>
    resolved.model.id === unmapped.main.model.id ? { ...resolved, model: main.model } : withAliasFigures(resolved);
  return {
    main,
    router: (mapped("haiku") ?? otherwise({ model: unmapped.router })).model,
    forAgent: (name) =>
      plainModelName(name) === "inherit"
        ? { model: main.model }
        : (mappedFamily(name) ?? otherwise(unmapped.forAgent(name))),
    afterRefusal(refused) {
      const other = unmapped.afterRefusal(refused);
      return other === refused ? refused : (mappedFamily(other.id) ?? otherwise({ model: other })).model;
    },
  };
}
