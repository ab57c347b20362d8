import type { Definition } from "../agents/definition.js";
import { type Grant, grantsFor, READING, WEB } from "../agents/grants.js";
import { fullPrompt } from "../agents/knowledge.js";
import { requireAgent, withNeeds } from "../agents/roster.js";
import type { Author } from "../briefs/tasks.js";
import { remember } from "../collections.js";
import type { Speaker } from "../loop/assignment.js";
import { type Model, resolveModel } from "../model/catalog.js";
import type { Config } from "../settings/config.js";
import { digest } from "../text.js";

/** An agent, ready to run. */
export type Member = Speaker &
  Author & {
    definition: Definition;
    /** Its coverage holds while this stays the same. */
    key: string;
    grants: Grant[];
    needs: Member[];
    /** What of its definition was ignored or mapped. */
    notices: string[];
  };

export type Enlist = (definition: Definition) => Promise<Member>;

const TURNS = 25;
const MOST_TURNS = 200;

const isAmong = (grants: readonly Grant[]) => (grant: Grant) => grants.includes(grant);
const listed = (names: string[]): string => names.map((name) => `\`${name}\``).join(", ");

function permitted(
  definition: Definition,
  isNamed: boolean,
  { settings }: Config,
): { grants: Grant[]; notices: string[] } {
  const { grants, unknown } = grantsFor(definition);
  const notices = unknown.length > 0 ? [`there is no counterpart here to ${listed(unknown)}`] : [];
  const noWeb =
    settings["web-domains"].length === 0
      ? "`web-domains` is empty"
      : settings.provider === "bedrock" && "Bedrock has no web tools";
  const withheld = grants.filter((grant) => (isNamed ? noWeb && isAmong(WEB)(grant) : !isAmong(READING)(grant)));
  if (withheld.length > 0)
    notices.push(`${listed(withheld)} withheld, since ${isNamed ? noWeb : "`agents` does not name it"}`);
  if (definition.tools?.some((tool) => /^bash\b/i.test(tool))) notices.push("`Bash` grants reading tools only");
  const narrowed = definition.tools?.filter((tool) => /^(read|grep|glob|edit|write|web\w+)\(/i.test(tool)) ?? [];
  if (narrowed.length > 0) notices.push(`the limits in ${listed(narrowed)} are not applied`);
  if (!grants.some(isAmong(READING))) notices.push("it has no reading tools, so it sees only the diff");
  return { grants: grants.filter((grant) => !withheld.includes(grant)), notices };
}

export function enlister(config: Config, model: Model): Enlist {
  const members = new Map<Definition, Promise<Member>>();
  const named = withNeeds(config.roster, config.named);

  async function build(definition: Definition): Promise<Member> {
    const { name, effort, maxTokens } = definition;
    const needs = await Promise.all(definition.needs.map((one) => enlist(requireAgent(config.roster, one, "`needs`"))));
    const knowledge = await fullPrompt(definition, config.files);
    const { grants, notices } = permitted(definition, named.includes(definition), config);
    const resolved = resolveModel(definition.model ?? "inherit", model);
    const unfit =
      effort && !resolved.model.efforts.includes(effort) && `\`${resolved.model.id}\` has no effort \`${effort}\``;
    const lacks = READING.filter((tool) => !grants.includes(tool));
    const maxTurns = Math.min(MOST_TURNS, definition.maxTurns ?? TURNS);
    const limits = [
      lacks.length > 0 && `You may not use ${lacks.join(" or ")}.`,
      maxTurns < 4 && `Submit by turn ${maxTurns}.`,
    ];
    return {
      definition,
      name,
      model: resolved.model,
      effort,
      maxTurns,
      maxTokens,
      prompt: knowledge.prompt,
      limits: limits.filter(Boolean).join(" "),
      grants,
      needs,
      key: digest(
        name,
        knowledge.prompt,
        resolved.model.id,
        effort,
        grants,
        config.settings.instructions,
        needs.map(({ key }) => key),
      ).slice(0, 12),
      notices: [...definition.notices, ...knowledge.notices, ...notices, resolved.notice, unfit].flatMap((notice) =>
        notice ? [`\`${name}\`: ${notice}.`] : [],
      ),
    };
  }
  const enlist: Enlist = (definition) => remember(members, definition, () => build(definition));
  return enlist;
}

/** All that a member needs, directly or not, each after those that it needs. */
export const upstreamOf = (member: Member): Member[] => [
  ...new Set(member.needs.flatMap((one) => [...upstreamOf(one), one])),
];
