import type { Definition } from "../agents/definition.js";
import { type Grant, grantsFor, READING, WEB } from "../agents/grants.js";
import { fullPrompt } from "../agents/knowledge.js";
import { requireAgent, withNeeds } from "../agents/roster.js";
import type { Author } from "../briefs/tasks.js";
import { groupBy, remember, unique } from "../collections.js";
import type { Speaker } from "../loop/assignment.js";
import type { Models } from "../model/names.js";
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

function whyWithheld(grant: Grant, isNamed: boolean, settings: Config["settings"]): string | undefined {
  if (!isNamed && !isAmong(READING)(grant)) return "`agents` does not name it";
  if (!isAmong(WEB)(grant)) return undefined;
  if (settings["web-domains"].length === 0) return "`web-domains` is empty";
  if (settings.provider === "bedrock") return "Bedrock has no web tools";
  return settings.provider === "vertex" && grant === "WebFetch" ? "Vertex cannot fetch pages" : undefined;
}

function permitted(
  definition: Definition,
  isNamed: boolean,
  { settings }: Config,
): { grants: Grant[]; notices: string[] } {
  const { grants, unknown } = grantsFor(definition);
  const notices = unknown.length > 0 ? [`there is no counterpart here to ${listed(unknown)}`] : [];
  const withheld = grants.filter((grant) => whyWithheld(grant, isNamed, settings));
  for (const [why, all] of groupBy(withheld, (grant) => whyWithheld(grant, isNamed, settings)))
    notices.push(`${listed(all)} withheld, since ${why}`);
  if (definition.tools?.some((tool) => /^bash\b/i.test(tool))) notices.push("`Bash` grants reading tools only");
  const narrowed = definition.tools?.filter((tool) => /^(read|grep|glob|edit|write|web\w+)\(/i.test(tool)) ?? [];
  if (narrowed.length > 0) notices.push(`the limits in ${listed(narrowed)} are not applied`);
  if (!grants.some(isAmong(READING))) notices.push("it has no reading tools, so it sees only the diff");
  return { grants: grants.filter((grant) => !withheld.includes(grant)), notices };
}

export function enlister(config: Config, models: Models): Enlist {
  const members = new Map<Definition, Promise<Member>>();
  const named = withNeeds(config.roster, config.named);

  async function build(definition: Definition): Promise<Member> {
    const { name, effort, maxTokens } = definition;
    const needs = await Promise.all(definition.needs.map((one) => enlist(requireAgent(config.roster, one, "`needs`"))));
    const knowledge = await fullPrompt(definition, config.files);
    const { grants, notices } = permitted(definition, named.includes(definition), config);
    const resolved = models.forAgent(definition.model ?? "inherit");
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
      modelAfterRefusal: models.afterRefusal(resolved.model),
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

/** These members and all that they need, directly or not, each after those that it needs. */
export const withUpstream = (members: Member[]): Member[] =>
  unique(members.flatMap((one) => [...upstreamOf(one), one]));

export const upstreamOf = (member: Member): Member[] => withUpstream(member.needs);
