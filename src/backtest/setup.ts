// What every step of a backtest works with.

import type { Config } from "../config/config.js";
import { agentKeys, settingsKey } from "../config/identity.js";
import type { Host } from "../executor/open.js";
import type { Tree } from "../git/tree.js";
import type { Model } from "../model/catalog.js";
import { modelsFor } from "../model/mapping.js";
import { allPromptTexts } from "../prompts/texts.js";
import { digest } from "../text.js";
import type { CaseSources } from "./blind.js";
import type { SharedCap } from "./spending.js";

export type Backtest = CaseSources & {
  /** Keeps each label and review as it is finished, so that a backtest which is cut short goes on from there. */
  folder: string;
  panelKey: string;
  /** The model that labels. `key` is empty for the default one. Another has labels of its own. */
  matcher: { model: Model; key: string };
  /** An empty tree, since the matcher has no tools to read one with. */
  noFiles: Tree;
  cap: SharedCap;
  /** Access to the model, with a deadline that starts now. */
  host(): Host;
};

/** A hash of all that could change a review's result. Reviews are reused only under the same one. */
export async function panelKeyOf(config: Config, version: string): Promise<string> {
  const { settings, roster, policies } = config;
  const definitions = [roster.agents, config.orchestrator, await agentKeys(config)];
  const policyCommits = policies.map(({ tree }) => tree.id);
  return digest(
    version,
    allPromptTexts(),
    settingsKey(settings),
    settings["fail-on"],
    definitions,
    policyCommits,
  ).slice(0, 12);
}

/** By default it is not the panel's `model`, so that panels on different models are judged by the same one. */
export function matcherFor({ settings, models, outside }: Config, named: string | undefined): Backtest["matcher"] {
  const usual = models.forAgent("sonnet").model;
  const model = named ? modelsFor({ ...settings, model: named }, outside.env).main.model : usual;
  return { model, key: model.id === usual.id ? "" : model.id };
}
