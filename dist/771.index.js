export const id = 771;
export const ids = [771];
export const modules = {

/***/ 28771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./node_modules/@anthropic-ai/sdk/core/error.mjs
var error = __webpack_require__(25064);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/config/sources.ts
var sources = __webpack_require__(780);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(35986);
// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(93352);
// EXTERNAL MODULE: ./src/model/credentials.ts
var model_credentials = __webpack_require__(31151);
// EXTERNAL MODULE: ./src/secrets/learn.ts
var learn = __webpack_require__(3667);
// EXTERNAL MODULE: ./src/ledger/finding.ts
var ledger_finding = __webpack_require__(67400);
// EXTERNAL MODULE: ./src/github/discussion.ts
var github_discussion = __webpack_require__(41843);
// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 53 modules
var lib = __webpack_require__(83825);
;// CONCATENATED MODULE: ./src/github/quoting.ts
// Finds the parts of a comment that are not its author's own words: quotations, code and hidden text.

const KINDS = { blockquote: "quotation", code: "code", inlineCode: "code" };
/** Quoting that the Markdown parser does not report. */
const OTHER_QUOTING = new RegExp([
    /<!--.*?(-->|$)/,
    /<blockquote\b(.*<\/blockquote>|.*)/,
    /<pre\b.*?(<\/pre>|$)/,
    /<(?<tag>code|q|tt|samp|kbd)\b.*?<\/\k<tag>>/,
    // A fence inside a block of HTML, and the earlier message in a reply by email.
    /\n```.*?(\n```|$)/,
    /\n-+ ?Original Message.*/,
]
    .map(({ source }) => source)
    .join("|"), "gis");
function quotedParts(body) {
    const quoted = [];
    function visit({ type, position, children = [] }) {
        const kind = KINDS[type];
        if (kind)
            quoted.push({ kind, start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 });
        else
            children.forEach(visit);
    }
    visit((0,lib/* fromMarkdown */.Y)(body));
    // Blank out code and quotes first, so that an unclosed tag in them cannot hide what follows.
    for (const { 0: text, index } of blanked(body, quoted).matchAll(OTHER_QUOTING)) {
        const kind = /^(<!--|<blockquote|<q\b|\n-)/i.test(text) ? "quotation" : "code";
        quoted.push({ kind, start: index, end: index + text.length });
    }
    return quoted;
}
const blanked = (body, parts, filler = " ") => parts.reduce((text, { start, end }) => text.slice(0, start) + filler.repeat(end - start) + text.slice(end), body);
/** A comment without what it quotes from others. Its code stays. */
function ownWords(body) {
    const quotations = quotedParts(body).filter(({ kind }) => kind === "quotation");
    return blanked(body, quotations, "\0").replaceAll("\0", "").replaceAll("\r\n", "\n").trim();
}

;// CONCATENATED MODULE: ./src/github/command-syntax.ts
// Reads `/review` commands out of a comment's text.




/** Only the comment's first line may be indented, since a workflow's `if:` cannot see other indented lines. */
const COMMAND = /(?:^\s*|(?<=[\r\n]))\/review(?=\s|$)/gi;
/** With a personal token the panel posts as a user with write access, so its own comments must never count. */
const looksLikeCommand = (body = "") => body.search(COMMAND) >= 0 && !(0,github_discussion/* markerIn */.AF)(body);
/** The text after each `/review`, up to the next command, block quote or HTML comment. */
function commandTexts(body) {
    const quoted = quotedParts(body);
    const ends = [...body.matchAll(COMMAND)]
        .map(({ 0: text, index }) => index + text.length)
        .filter((at) => !quoted.some(({ start, end }) => start < at && at <= end));
    const breaks = quoted
        .filter(({ start }) => body.startsWith(">", start) || body.startsWith("<!--", start))
        .map(({ start }) => start);
    return ends.map((at, i) => {
        const next = (ends[i + 1] ?? Number.POSITIVE_INFINITY) - "/review".length;
        return body.slice(at, Math.min(next, body.length, ...breaks.filter((start) => start >= at)));
    });
}
function firstWord(text) {
    const [, word = "", rest = ""] = text.trim().match(/^(\S*)(.*)$/s) ?? [];
    return [word.toLowerCase().replace(/^[`#]+|[`:,]+$/g, ""), rest.trim()];
}
/** Hex words without both a digit and a letter, such as `facade`, count only if such an id or commit exists. */
const isPlainlyHex = (word) => /\d/.test(word) && /[a-f]/.test(word);
/** The list of ids ends at a full stop or the end of the line, since the reason may start with another finding's id. */
function leadingIds(text, { findingIds, threadFinding }) {
    const ids = [];
    let rest = text;
    for (;;) {
        const [written, word = ""] = rest.match(/^(?:[ \t,&]|and )*[`#]*([\da-f]{6})`?(?![\w-])/i) ?? [];
        const id = word.toLowerCase();
        const mayBeReason = ids.length > 0 || threadFinding !== undefined;
        if (!written || (mayBeReason && !isPlainlyHex(id) && !findingIds.includes(id)))
            break;
        ids.push(id);
        rest = rest.slice(written.length);
    }
    return { ids: [...new Set(ids)], rest: rest.replace(/^[\s,;:.]+/, "").trim() };
}
const mistyped = (problem) => [{ kind: "mistyped", problem }];
function overrideIn(text, { commits }) {
    const [target, afterTarget] = firstWord(text);
    const [, link, word] = target.match(/^(?:(\S*\/commits?\/)|\W*)([\da-f]{7,64})\W*$/) ?? [];
    const sha = word && (link || isPlainlyHex(word) || commits.some((one) => one.startsWith(word))) ? word : undefined;
    const reason = sha ? afterTarget : text;
    return reason ? [{ kind: "override", sha, reason }] : mistyped("`override` needs a reason.");
}
/** Anything that may mean fewer findings than all is refused, such as a mistyped id, or "this" in a thread that is about none. */
function fixIn(text, context) {
    const [firstLine = "", ...more] = text.trim().split(/[\r\n]+/);
    const { ids: inLine, rest } = leadingIds(firstWord(firstLine)[1], context);
    const below = (0,ledger_finding/* idsIn */.Sd)(more.join(" ")).filter((id) => isPlainlyHex(id) || context.findingIds.includes(id));
    const isAll = /\ball\b/i.test(rest);
    const ids = [inLine, isAll ? [] : below, (0,collections/* present */.Eb)([!isAll && context.threadFinding])].find(({ length }) => length > 0) ?? [];
    const isUnclear = ids.length === 0 && !isAll && (context.isInThread || /\b(it|this)\b/i.test(rest));
    if (!isUnclear && /^((all|it|this|please)\b\W*)*$/i.test(rest))
        return [{ kind: "fix", ids }];
    return mistyped("`fix` takes only ids, the six characters shown below each finding, or `all`. Say how to fix in the `instructions` setting.");
}
function parseArguments(text, context) {
    if (/^[ \t]*(\r?\n|$)/.test(text))
        return [{ kind: "review" }];
    const [verb, rest] = firstWord(text);
    if (/^(-*help|-h)$/.test(verb) || (/^(-*help|-h)$/i.test(rest) && verb !== "ask"))
        return [{ kind: "help" }];
    if (verb === "ask")
        return rest ? [{ kind: "ask", question: rest }] : mistyped("`ask` needs a question.");
    if (verb === "override")
        return overrideIn(rest, context);
    if (verb.replace(/[.!]+$/, "") === "fix")
        return fixIn(text, context);
    if (verb !== "dismiss" && verb !== "reopen")
        return mistyped("That is not a command.");
    const { ids: named, rest: reason } = leadingIds(rest, context);
    const ids = named.length > 0 ? named : (0,collections/* present */.Eb)([context.threadFinding]);
    if (ids.length === 0)
        return mistyped(`\`${verb}\` needs an id: the six characters shown below a finding.`);
    if (verb === "reopen")
        return ids.map((finding) => ({ kind: verb, finding }));
    return reason
        ? ids.map((finding) => ({ kind: verb, finding, reason }))
        : mistyped(named.length > 0 ? "`dismiss` needs a reason after the id." : "`dismiss` needs a reason.");
}
/** Skips commands addressed to another panel, as in `/review panel-tests ask why?`. */
function parseCommands(body, context) {
    const { name, others } = context;
    return (looksLikeCommand(body) ? commandTexts(body) : []).flatMap((text) => {
        const bare = text.replace(/^[ \t]+/, "");
        const addressee = [name, ...others]
            .sort((a, b) => b.length - a.length)
            .find((one) => bare.toLowerCase().startsWith(one.toLowerCase()) && /^(\s|$)/.test(bare.slice(one.length)));
        if (addressee === undefined)
            return parseArguments(text, context);
        const said = addressee === name ? parseArguments(bare.slice(name.length), context) : [];
        return said.map((one) => ({ ...one, isAddressed: true }));
    });
}
/** The findings that a command acts on. */
const idsNamedBy = (command) => command.kind === "fix" ? command.ids : "finding" in command ? [command.finding] : [];
/** A question and a fix call a model, and their whole result is a reply. */
const needsAnswer = ({ kind }) => kind === "ask" || kind === "fix";

// EXTERNAL MODULE: ./src/github/pull.ts
var github_pull = __webpack_require__(18400);
;// CONCATENATED MODULE: ./src/action/trigger.ts
// Reads the event that started the run: its kind, and the pull request that it is about.



const NOT_A_COMMAND = { kind: "none", why: "This is not a new /review comment on a pull request." };
function pullNumber(written, repository) {
    const { number, repository: inRepository } = (0,github_pull/* pullNamed */.v)(written) ?? {};
    if (inRepository && inRepository.toLowerCase() !== repository.toLowerCase()) {
        throw new Error(`\`pr-number\` is a pull request of ${inRepository}, but this workflow runs in ${repository}.`);
    }
    if (number)
        return number;
    throw new Error(written
        ? `\`pr-number\` must be like 12, #12 or the pull request's URL, but is "${written}".`
        : "A manual run needs `pr-number`. Declare it under `workflow_dispatch.inputs`, and pass it to this step.");
}
function readTrigger(event, payload, prNumber, repository) {
    const { pull_request: pull, issue, comment, merge_group: group } = payload;
    if (event === "merge_group" && group)
        return { kind: "merge-group", sha: group.head_sha };
    if (event === "workflow_dispatch") {
        return {
            kind: "dispatch",
            by: payload.sender?.login ?? "",
            number: pullNumber(prNumber || String(payload.inputs?.["pr-number"] ?? "").trim(), repository),
        };
    }
    if (event === "workflow_run") {
        const [only, ...others] = payload.workflow_run?.pull_requests ?? [];
        const number = prNumber ? pullNumber(prNumber, repository) : others.length === 0 && only?.number;
        if (number)
            return { kind: "pull", number, isPrivileged: true };
        throw new Error("This `workflow_run` does not name one pull request, as it never does for a fork. Pass `pr-number` to this step.");
    }
    if ((event === "pull_request" || event === "pull_request_target") && pull) {
        const number = prNumber ? pullNumber(prNumber, repository) : pull.number;
        return { kind: "pull", number, before: payload.before, isPrivileged: event === "pull_request_target" };
    }
    const isCommand = payload.action === "created" && looksLikeCommand(comment?.body);
    if (event === "issue_comment" && issue && comment)
        return isCommand && issue.pull_request ? { kind: "comment", number: issue.number, comment } : NOT_A_COMMAND;
    if (event === "pull_request_review_comment" && pull && comment)
        return isCommand
            ? { kind: "comment", number: pull.number, comment: (0,github_discussion/* asThreadComment */.e3)(comment) }
            : NOT_A_COMMAND;
    throw new Error(`Review Panel cannot run on \`${event}\`. Use \`pull_request\`, \`pull_request_target\`, \`workflow_dispatch\`, \`workflow_run\`, \`issue_comment\`, \`pull_request_review_comment\` or \`merge_group\`.`);
}

;// CONCATENATED MODULE: ./src/action/inputs.ts
// Reads the action's inputs, its environment and its event.












const OIDC_AUDIENCE = "https://api.anthropic.com";
/** How long GitHub's rate limits are waited out. A run that has timed out still gets ten seconds to publish. */
const patientUntil = (began, settings) => began + settings["timeout-minutes"] * 60_000 + 10_000;
/** Also tells the runner to hide the inputs among them in its log. */
function readCredentials(env) {
    const tokens = (0,collections/* present */.Eb)([core/* getInput */.V4("github-token"), core/* getInput */.V4("extends-token")]);
    const inputs = (0,collections/* present */.Eb)([
        core/* getInput */.V4("anthropic-api-key"),
        ...tokens,
        core/* getInput */.V4("state-secret"),
        ...tokens.map(repository/* basicCredentials */.BG),
    ]);
    for (const value of inputs)
        core/* setSecret */.Pq(value);
    const fromRunner = (0,collections/* present */.Eb)([env.ACTIONS_RUNTIME_TOKEN, env.ACTIONS_ID_TOKEN_REQUEST_TOKEN]);
    return (0,learn/* credentialSecrets */.DJ)([...inputs, ...(0,model_credentials/* credentialsIn */.Wr)(env), ...fromRunner]);
}
/** Anthropic accepts each OIDC token once, so every call fetches a new one. `getIDToken` has the runner hide it. */
const identityToken = () => core/* getIDToken */.V9(OIDC_AUDIENCE).catch(() => {
    throw new error/* CredentialsError */.lE("the job has no OIDC token: it needs `id-token: write`, and a fork's pull request never has one");
});
function readInputs({ env, credentials, log, cancelled, }) {
    const token = core/* getInput */.V4("github-token");
    if (!env.GITHUB_EVENT_PATH || !env.GITHUB_REPOSITORY)
        throw new Error("This file runs only as a GitHub Action. In a terminal, run `review-panel`.");
    if (!token)
        throw new Error("`github-token` is empty. Leave it out to use the job's own token.");
    const given = Object.fromEntries(config_settings/* SETTING_NAMES */.OI.map((name) => [name, core/* getInput */.V4(name)]));
    // A bad `name` must stop the run here, or its errors would be posted on the default panel's status.
    (0,sources/* settingsGiven */.br)({ name: given.name });
    const inputSettings = (0,sources/* validSettingsIn */.r8)(given);
    const github = (0,client/* connectGitHub */.UY)(token, env.GITHUB_REPOSITORY, (0,client/* urlsOf */.Wn)(env));
    const began = Date.now();
    github.patientUntil = patientUntil(began, inputSettings);
    const access = (0,model_credentials/* findAccess */.GM)(inputSettings.provider, env, {
        key: core/* getInput */.V4("anthropic-api-key"),
        baseUrl: inputSettings["anthropic-base-url"],
        identityToken,
    });
    const payload = JSON.parse((0,external_node_fs_.readFileSync)(env.GITHUB_EVENT_PATH, "utf8"));
    return {
        began,
        cancelled,
        env,
        credentials,
        log,
        github,
        trigger: readTrigger(env.GITHUB_EVENT_NAME ?? "", payload, core/* getInput */.V4("pr-number"), env.GITHUB_REPOSITORY),
        given,
        inputSettings,
        access,
        stateSecret: core/* getInput */.V4("state-secret") || (0,model_credentials/* stableKey */.p0)(access),
        extendsToken: core/* getInput */.V4("extends-token") || undefined,
        tempDir: env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(),
        workspace: env.GITHUB_WORKSPACE || ".",
        runUrl: env.GITHUB_RUN_ID && `${github.url}/actions/runs/${env.GITHUB_RUN_ID}`,
    };
}

// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(57789);
// EXTERNAL MODULE: ./src/render/progress.ts
var progress = __webpack_require__(80757);
;// CONCATENATED MODULE: ./src/action/log.ts



/** GitHub shows at most this many annotations of each level for a step. */
const MOST_ANNOTATIONS = 10;
const LEVELS = { critical: core/* error */.z3, warning: core/* warning */.$e, info: core/* notice */.lm };
function createLog(mask) {
    const safe = (text) => (0,render_escape/* plainLine */.h0)(mask.hide(text));
    return {
        debug: (text) => core/* debug */.Yz(safe(text)),
        info: (text) => core/* info */.pq(safe(text)),
        warning: (text) => core/* warning */.$e(safe(text)),
        error: (text) => core/* error */.z3(safe(text)),
        progress(event) {
            const line = (0,progress/* progressLine */.o)(event);
            if (line)
                core/* info */.pq(line);
        },
        annotate(findings) {
            for (const [severity, write] of Object.entries(LEVELS)) {
                for (const { title, detail, fix, path, side, line, endLine, isUnplaced } of findings
                    .filter((one) => one.severity === severity)
                    .slice(0, MOST_ANNOTATIONS)) {
                    const lines = side === "head" ? { startLine: line, endLine } : {};
                    write((0,render_escape/* plain */.pj)(`${detail || title}${fix && `\nFix: ${fix}`}`), {
                        title: (0,render_escape/* plainLine */.h0)(title),
                        ...(!isUnplaced && { file: (0,render_escape/* plain */.pj)(path), ...lines }),
                    });
                }
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/action/outputs.ts

const roundedCost = (usd) => Number(usd.toFixed(4));
/** The counts and the cost are 0 unless they are given. */
function setOutputs(outputs) {
    for (const [name, value] of Object.entries({ critical: 0, warning: 0, info: 0, "cost-usd": 0, ...outputs }))
        core/* setOutput */.uH(name, value ?? "");
}
const setCost = (usd) => core/* setOutput */.uH("cost-usd", roundedCost(usd));
/** Ends a run that gives no verdict. Gives its exit code. */
function skip(log, why, outputs = {}) {
    log.info(`Skipped. ${why}`);
    setOutputs({ verdict: "skipped", ...outputs });
    return 0;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/executor/run-folder.ts + 1 modules
var run_folder = __webpack_require__(51711);
// EXTERNAL MODULE: ./src/model/usage.ts
var usage = __webpack_require__(49710);
;// CONCATENATED MODULE: ./src/ledger/facts.ts
// What one run set out to do, and what happened. With the ledger, this is all that the report is made from.

/** The facts of a run that could not start reviewing. */
const stoppedFacts = (known) => ({
    ...known,
    depth: "standard",
    onIncomplete: "fail",
    reviewers: [],
    support: [],
    notRun: [],
    slices: [],
    files: { outlined: [], skipped: [], unreadable: [] },
    dropped: [],
    notices: [],
    usage: (0,usage/* totalUsage */.GG)([]),
    seconds: 0,
});

// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(83112);
// EXTERNAL MODULE: ./src/review/answer.ts
var answer = __webpack_require__(2640);
// EXTERNAL MODULE: ./src/review/review.ts + 21 modules
var review = __webpack_require__(77370);
// EXTERNAL MODULE: ./src/github/authors.ts
var authors = __webpack_require__(47211);
;// CONCATENATED MODULE: ./src/github/status.ts

/** GitHub takes at most 140 characters, and none outside the Basic Multilingual Plane. */
function described(text, ending) {
    const safe = text.replace(/[\s\p{Cc}]+/gu, " ").replace(/[\uD800-\uDFFF`]/g, "");
    const room = 140 - ending.length;
    return (safe.length > room ? `${safe.slice(0, room - 1)}…` : safe) + ending;
}
/** The pull request that a status was posted for. Statuses from the first release name it only in the link. */
const pullOf = ({ description, target_url }) => Number(description?.match(/ \(#(\d+)\)$/)?.[1] ?? target_url?.match(/\/pull\/(\d+)#/)?.[1]) || undefined;
/** The statuses with the panel's name on a commit, whoever posted them, the newest first. */
async function panelStatuses({ github, name }, ref) {
    const { octokit, repo } = github;
    const statuses = await octokit
        .paginate(octokit.rest.repos.listCommitStatusesForRef, { ...repo, ref, per_page: 100 })
        .catch(client/* noneIfMissing */.uc);
    return statuses.filter(({ context }) => context.toLowerCase() === name.toLowerCase());
}
/** Several pull requests can share a commit, so the description ends with the pull request's number. */
async function postStatus({ octokit, repo }, { sha, context, pull }, state, text, url) {
    await octokit.rest.repos.createCommitStatus({
        ...repo,
        sha,
        context,
        state,
        description: described(text, pull ? ` (#${pull})` : ""),
        target_url: url,
    });
}

;// CONCATENATED MODULE: ./src/github/override.ts
// Finds the `/review override` command that applies to the current head.



/** When the panel last posted a status on a commit, up to `at`; empty if it had not. */
async function lastStatus(discussion, ref, at) {
    const times = (await panelStatuses(discussion, ref))
        .filter(({ creator }) => (0,client/* isOwn */.NP)(discussion.login, creator))
        .map(({ created_at }) => created_at);
    return (times
        .filter((time) => time <= at)
        .sort()
        .at(-1) ?? "");
}
async function wasForcePushedSince({ github, number }, time) {
    const { octokit, repo } = github;
    const events = await octokit
        .paginate(octokit.rest.issues.listEvents, { ...repo, issue_number: number, per_page: 100 })
        .catch(client/* noneIfMissing */.uc);
    return events.some(({ event, created_at }) => event === "head_ref_force_pushed" && created_at > time);
}
/**
 * An override without a SHA applies to the commit that had the panel's latest status when it was written. An earlier
 * status on this head is not enough, since a force push can bring an old commit back.
 */
async function isFor(discussion, { sha, at }, head, earlierHeads) {
    if (sha)
        return head.startsWith(sha);
    const posted = await lastStatus(discussion, head, at);
    if (!posted)
        return false;
    const rivals = await Promise.all((0,collections/* unique */.Am)(earlierHeads)
        .filter((one) => one !== head)
        .map((one) => lastStatus(discussion, one, at)));
    return rivals.every((time) => time < posted) && !(await wasForcePushedSince(discussion, posted));
}
async function findOverride(discussion, commands, head, earlierHeads) {
    for (const command of commands.toReversed()) {
        // If the statuses or events cannot be read, the override does not apply.
        if (command.kind === "override" && (await isFor(discussion, command, head, earlierHeads).catch(() => false)))
            return command;
    }
}

// EXTERNAL MODULE: ./src/github/replies.ts
var replies = __webpack_require__(8527);
// EXTERNAL MODULE: ./src/github/state.ts + 1 modules
var github_state = __webpack_require__(67542);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/config/path-rules.ts
var path_rules = __webpack_require__(31337);
;// CONCATENATED MODULE: ./src/github/teams.ts
// Looks up whether someone is in a team. The workflow's own token cannot see teams.

const TEAMS_PERMISSION = "`github-token` must be a token that can read the organisation's members, which the workflow's own cannot";
/** `team` is `organisation/slug`. */
async function membershipOf({ octokit }, team, username) {
    const [org = "", slug = ""] = team.split("/");
    try {
        const found = await octokit.rest.teams
            .getMembershipForUserInOrg({ org, team_slug: slug, username })
            .catch((error) => {
            if ((0,client/* statusOf */.c2)(error) !== 404)
                throw error;
        });
        // GitHub answers 404 both for someone who is no member and for a team that the token cannot see.
        if (!found)
            await octokit.rest.teams.getByName({ org, team_slug: slug });
        return { isMember: found?.data.state === "active" };
    }
    catch (error) {
        const isUnseen = (0,client/* statusOf */.c2)(error) === 404 || (0,client/* isForbidden */.US)(error);
        return {
            isMember: false,
            why: isUnseen
                ? `the team must exist, and ${TEAMS_PERMISSION}`
                : `GitHub answered ${(0,client/* statusOf */.c2)(error) ?? "nothing"}`,
        };
    }
}

;// CONCATENATED MODULE: ./src/github/waiving.ts
// Decides who may dismiss and override, by the `waive` of each path.






const differsByPath = ({ waive, overrides }) => waive === "code-owners" || overrides.some((one) => one.waive);
/** Ends a refusal. A command whose reply has it is not followed later either, when the settings or the token have changed. */
const doesNotCount = (command) => `This ${command.kind === "override" ? "override" : `dismissal of \`${command.finding}\``} does not count.`;
const isTeam = (name) => /^[^/]+\/[^/]+$/.test(name);
function createWaiving({ github, author, rulesAt, changed, isProvisional }) {
    const placesFor = (0,path_rules/* placesFinder */.dc)(changed);
    // Where `waive` is the same everywhere, any one path stands for all.
    const changedPaths = changed.length > 0 ? changed.flatMap(path_rules/* placesOf */.ek) : [""];
    const memberships = new Map();
    function refusalAt(path, { by, isAdmin }, teams) {
        const { waive, people } = rulesAt(path);
        if (waive === "write")
            return false;
        if (waive === "not-author")
            return by === author && { path, who: "someone other than the pull request's author" };
        // A file that CODEOWNERS leaves out goes to the admins, or nobody could override a change to it.
        if (people.length === 0)
            return (!isAdmin && { path, who: "an admin", doubt: waive === "admin" ? undefined : "That file has no code owner." });
        if (people.some((name) => name === by.toLowerCase() || teams.get(name)?.isMember))
            return false;
        const doubts = people.map((name) => {
            const why = name.includes("@") ? "an email address cannot be matched with a login" : teams.get(name)?.why;
            return why && `${(0,render_escape/* code */.aY)(name)} could not be checked: ${why}.`;
        });
        return { path, who: people.map(render_escape/* code */.aY).join(" or "), doubt: (0,collections/* present */.Eb)(doubts)[0] };
    }
    /** Gives a function from some paths to the refusals there. */
    async function refusalsFor(person, findings) {
        const login = person.by.toLowerCase();
        const lists = (0,collections/* unique */.Am)([...changedPaths, ...findings.map(({ path }) => path)]).map((path) => rulesAt(path).people);
        const teams = new Map();
        for (const team of (0,collections/* unique */.Am)(lists.filter((names) => !names.includes(login)).flat()).filter(isTeam))
            teams.set(team, await (0,collections/* remember */.kY)(memberships, `${team} ${login}`, () => membershipOf(github, team, person.by)));
        return (paths) => (0,collections/* present */.Eb)(paths.map((path) => refusalAt(path, person, teams)));
    }
    function refusalText(command, { path, who, doubt }) {
        if (isProvisional)
            return `Only ${who} may ${command.kind} while the settings cannot be read. If \`waive\` allows you, the first run that reads them follows this command.`;
        const what = command.kind === "override" ? "a change to" : "a finding in";
        const where = changed.length > 0 ? ` ${what} ${(0,render_escape/* code */.aY)((0,src_text/* clip */.$Q)(path, 200))}` : "";
        return (0,collections/* present */.Eb)([
            `Only ${who} may ${command.kind}${where}, because of the \`waive\` setting.`,
            doubt,
            doesNotCount(command),
        ]).join(" ");
    }
    async function checked(command, findings) {
        if (command.kind !== "dismiss" && command.kind !== "override")
            return command;
        const finding = command.kind === "dismiss" && findings.find(({ id }) => id === command.finding);
        const refusals = (await refusalsFor(command, findings))(finding ? placesFor(finding) : changedPaths);
        // A finding that is not known yet could be in any of the files. It is checked when the dismissal is carried out.
        const isUndecided = command.kind === "dismiss" && !finding && refusals.length < changedPaths.length;
        return refusals[0] && !isUndecided
            ? { ...command, kind: "mistyped", problem: refusalText(command, refusals[0]) }
            : command;
    }
    const [first, ...others] = (0,collections/* unique */.Am)(changedPaths.map((path) => rulesAt(path).waive));
    return {
        rule: others.every((one) => (0,external_node_util_.isDeepStrictEqual)(one, first)) ? first : "by path",
        async rightsOf(person, findings) {
            const refusalsAt = await refusalsFor(person, findings);
            return (finding) => refusalsAt(placesFor(finding)).length === 0;
        },
        mayWaiveAll: async (person) => (await refusalsFor(person, []))(changedPaths).length === 0,
        allowed: (commands, findings) => Promise.all(commands.map((command) => checked(command, findings))),
    };
}

// EXTERNAL MODULE: ./src/render/next-steps.ts
var next_steps = __webpack_require__(88877);
;// CONCATENATED MODULE: ./src/render/reply.ts
// The panel's replies to questions and to commands that it cannot follow, as Markdown.




const HELP = `| Command | What it does |
|---|---|
| \`/review\` | Does what is missing, or else reviews everything again. |
| \`/review dismiss ID [ID…] reason\` | Closes findings. An id is the six characters below a finding. |
| \`/review reopen ID [ID…]\` | Takes back a dismissal or a refutation. |
| \`/review override [SHA] reason\` | Makes one commit green. |
| \`/review fix [ID…]\` | Proposes a patch for these findings, or for those that block or are worth a look. |
| \`/review ask question\` | Asks about the change, or with an id about a finding. |

In a finding's thread, leave the id out, unless someone has edited the thread's first comment.`;
function howToClose(wrong, waive) {
    if (wrong.length === 0)
        return [];
    // The colon ends the list of ids, in case the reason starts with a word that looks like one.
    const commands = wrong.map(({ id, reason }) => `/review dismiss ${id}: ${(0,render_escape/* plainLine */.h0)(reason) || "the reviewer agrees that it is wrong"}`);
    const [subject, object] = wrong.length === 1 ? ["The finding stays", "it"] : ["The findings stay", "them"];
    return [
        `${subject} open for now. ${(0,next_steps/* whoMayWaive */.c)(waive)} can close ${object} with this comment:`,
        (0,render_escape/* fenced */.OF)(commands.join("\n")),
    ];
}
/** What a reply says after its answers, each of which ends in `</sub>`. No model wrote any of it. */
const afterAnswers = (reply) => reply.split("</sub>").at(-1);
function answerText(answer, waive) {
    const body = "text" in answer
        ? [...(0,render_escape/* markdownBlocks */.KR)(answer.text), ...howToClose(answer.wrong, waive)]
        : [`This could not be answered: ${(0,render_escape/* inline */.mG)(answer.why)}`];
    const cost = answer.costUsd > 0 ? ` · about \\${(0,wording/* dollars */.E9)(answer.costUsd)}` : "";
    return [`> ${(0,render_escape/* inline */.mG)((0,src_text/* clip */.$Q)(answer.question, 300))}`, ...body, `<sub>${(0,render_escape/* code */.aY)(answer.agent)}${cost}</sub>`].join("\n\n");
}

;// CONCATENATED MODULE: ./src/action/model-access.ts
// Whether this run can call a model, and what to tell the user if it cannot.

/** On a fork's pull request, GitHub gives these events no secrets, no OIDC token and a read-only token. */
const isRestrictedOnForks = (trigger) => (trigger.kind === "pull" && !trigger.isPrivileged) ||
    (trigger.kind === "comment" && trigger.comment.thread !== undefined);
const hasModelAccess = ({ trigger, access }, { isFork }) => isFork && isRestrictedOnForks(trigger) ? Boolean(access.key) : (0,model_credentials/* hasCredential */.mB)(access);
function whyNoKey({ trigger, access }, { isFork, author, number }) {
    const manually = `A maintainer can review it by running this workflow manually with \`pr-number\` ${number}`;
    const hasSecrets = !isRestrictedOnForks(trigger);
    if (!hasSecrets && isFork)
        return `there is no \`anthropic-api-key\`, since a fork's pull request gets no secrets. ${manually}`;
    if (!hasSecrets && author === "dependabot[bot]")
        return `there is no \`anthropic-api-key\`, since Dependabot's pull requests get only Dependabot secrets. ${manually}, or add the key there too`;
    return `\`anthropic-api-key\` is empty. Add a repository secret ${(0,model_credentials/* keyVariable */.OE)(access)}, and pass it to this step`;
}

;// CONCATENATED MODULE: ./src/action/commands.ts
// What the commands on a pull request, and the event that started the run, ask it to do.













const noOpenFinding = (id) => `There is no open finding \`${id}\`.`;
async function lastingCommands({ trigger, credentials }, { discussion, stored }, now, waiving, findings) {
    /** The reply is the record of a refusal that outlives the ledger. */
    function wasRefused(command) {
        if (command.kind !== "dismiss" && command.kind !== "override")
            return false;
        const reply = afterAnswers((0,replies/* ownReplyTo */.Yr)(discussion, now, command)?.body ?? "");
        return (reply.includes(doesNotCount(command)) ||
            (command.kind === "dismiss" && reply.includes(noOpenFinding(command.finding))));
    }
    const allowed = await waiving.allowed(now.commands.filter((command) => !wasRefused(command)), findings);
    async function findingCommandsIn(command) {
        const where = { comment: command.id, isInThread: command.thread !== undefined };
        if (command.kind === "reopen")
            return [{ kind: "reopen", id: command.finding, ...where }];
        if (command.kind !== "dismiss")
            return [];
        // Masked before it is cut, because half of a private key is no longer recognised.
        const reason = (0,src_text/* clipAtWord */.Yk)((0,secrets_mask/* maskForPeople */.Hc)(credentials).hide(command.reason), 500);
        const mayWaive = await waiving.rightsOf(command, findings);
        return [{ kind: "dismiss", id: command.finding, ...where, by: command.by, reason, mayWaive }];
    }
    const commands = (await Promise.all(allowed.map(findingCommandsIn))).flat();
    const earlierHeads = (0,collections/* present */.Eb)([...stored.heads, trigger.kind === "pull" && trigger.before]);
    return { commands, override: await findOverride(discussion, allowed, now.pull.head, earlierHeads) };
}
/** A comment of format 1 has no index, so there the id is looked for in the text. */
const hasFinding = ({ body = "" }, id) => (0,github_state/* readState */.un)(body)?.index?.findings.some((finding) => finding.id === id) ?? body.includes(`· ${id}`);
/** A command that names an unknown finding becomes a mistake to answer. It is dropped if another panel has that finding. */
function withKnownId(command, { findings }, { discussion, comments }) {
    const ids = findings.filter(ledger_finding/* takesCommands */.BQ).map(({ id }) => id);
    const isAboutFinding = command.kind === "dismiss" || command.kind === "reopen";
    const named = command.kind === "ask" ? (0,ledger_finding/* idsIn */.Sd)(command.question) : idsNamedBy(command);
    if (named.length === 0 || named.some((id) => ids.includes(id)))
        return [command];
    const others = [...(0,github_discussion/* otherPanels */.yv)(discussion, comments).values()];
    const isOurs = command.isAddressed || (command.threadFinding && (!isAboutFinding || command.finding === command.threadFinding));
    if (!isOurs && named.some((id) => others.some((comment) => hasFinding(comment, id))))
        return [];
    if (!isAboutFinding)
        return [command];
    const refusal = command.kind === "dismiss"
        ? noOpenFinding(command.finding)
        : `There is no dismissed or refuted finding \`${command.finding}\`.`;
    const { status } = findings.find(({ id }) => id === command.finding) ?? {};
    const why = status &&
        (status.is === "duplicate" ? ` It is a duplicate of \`${status.into}\`; name that one.` : " It is fixed.");
    return [{ ...command, kind: "mistyped", problem: refusal + (why ?? "") }];
}
/** Whoever starts a manual run has write access, so the permission is looked up only where that may not be enough. */
async function starterOf({ github, env }, sender, { rule }) {
    // On a re-run, `sender` is still who started the first run.
    const by = env.GITHUB_TRIGGERING_ACTOR || sender;
    const mayNeedAdmin = rule !== "write" && rule !== "not-author";
    return { by, isAdmin: mayNeedAdmin && (await (0,authors/* permissionOf */.F)(github, by).catch(() => "none")) === "admin" };
}
async function readAsked(run, pr, waiving) {
    const { trigger } = run;
    const { stored, pull } = pr;
    const hasLedger = pr.state?.ledger !== undefined;
    const hasKey = hasModelAccess(run, pull);
    const lasting = await lastingCommands(run, pr, pr, waiving, stored.findings);
    const isTrigger = (command) => trigger.kind === "comment" && (0,github_discussion/* isSameComment */.kx)(command, trigger.comment);
    const isUnseen = (command) => (command.thread ? !stored.seenInThreads?.includes(command.id) : command.id > stored.seen) ||
        (needsAnswer(command) && Boolean(stored.unanswered?.includes((0,github_discussion/* commentKey */.Td)(command))));
    // Without a ledger it is not known what has been acted on, except that a question or a fix has a reply or has none.
    const isWaiting = (command) => hasLedger
        ? isUnseen(command)
        : needsAnswer(command) && hasKey && (0,replies/* repliesTo */.ib)(pr.discussion, pr, command).length === 0;
    const current = (await waiving.allowed(pr.commands, stored.findings))
        .filter((command) => isTrigger(command) || isWaiting(command))
        .filter(({ thread }) => !thread || hasKey)
        .flatMap((command) => (hasLedger ? withKnownId(command, stored, pr) : [command]))
        .map((command) => {
        if (command.kind !== "override" || lasting.override)
            return command;
        const problem = `That override is not for the current commit. For this one, write \`/review override ${pull.head.slice(0, 12)} reason\`.`;
        return { ...command, kind: "mistyped", problem };
    });
    const newCommands = current.filter(isUnseen);
    const requests = newCommands.filter(({ kind }) => kind === "review");
    const askers = [...requests, ...(trigger.kind === "dispatch" ? [await starterOf(run, trigger.by, waiving)] : [])];
    return {
        ...lasting,
        head: pull.head,
        newCommands,
        askedAgain: trigger.kind === "dispatch" || requests.length > 0,
        isAppeal: (await Promise.all(askers.map(waiving.mayWaiveAll))).includes(true),
        onlyReplies: trigger.kind === "comment" && current.every(({ kind }) => ["ask", "fix", "help", "mistyped"].includes(kind)),
    };
}
/**
 * Records that the commands have been acted on. A cancelled run leaves them for the next, and a run without a key leaves
 * those in threads.
 */
function withCommandsSeen(run, pr, { newCommands }, ledger) {
    if (run.cancelled.aborted)
        return ledger;
    const hasKey = hasModelAccess(run, pr.pull);
    const inThreads = pr.commands.filter(({ thread }) => thread && hasKey).map(({ id }) => id);
    // Questions and fixes are answered after the ledger is stored, and the run may not get that far.
    const unanswered = newCommands
        .filter((one) => needsAnswer(one) && !(0,replies/* ownReplyTo */.Yr)(pr.discussion, pr, one))
        .map(github_discussion/* commentKey */.Td);
    return {
        ...ledger,
        seen: Math.max(ledger.seen, ...pr.commands.filter(({ thread }) => !thread).map(({ id }) => id)),
        seenInThreads: (0,collections/* unique */.Am)([...(ledger.seenInThreads ?? []), ...inThreads]),
        unanswered: (0,collections/* unique */.Am)([...(hasKey ? [] : (ledger.unanswered ?? [])), ...unanswered]),
    };
}

// EXTERNAL MODULE: ./src/render/finding.ts
var render_finding = __webpack_require__(16289);
// EXTERNAL MODULE: ./src/render/fix.ts
var render_fix = __webpack_require__(49727);
;// CONCATENATED MODULE: ./src/github/threads.ts
// The threads under the panel's inline comments: which finding each is about, and saying there what became of it.


/** GitHub limits how many writes a token makes in a minute. The next run edits the others. */
const MOST_EDITS = 30;
/** These end a note, and tell the next run whether the finding was closed. */
const NOTE_ENDS = { closed: "<!-- closed -->", other: "<!-- note -->" };
const GRADE = /^(<b>.*<\/b> · )[^<\n]*?(?=\s*$)/m;
/** The subject that a comment's marker names, if it is a panel's inline comment. */
function markedSubject({ login }, comment) {
    const mark = comment && comment.id === comment.thread && (0,client/* isOwn */.NP)(login, comment.user) ? (0,github_discussion/* markOf */.Fg)(comment) : undefined;
    const finding = mark?.about.match(/^finding ([\da-f]{6})$/)?.[1];
    return mark && finding ? { panel: mark.name, finding } : undefined;
}
/** A thread whose first comment someone else has edited has no subject: a new id there would redirect its dismissals. */
async function subjectOf(discussion, threadComments, thread) {
    const first = threadComments.find(({ id }) => id === thread);
    const subject = markedSubject(discussion, first);
    return first && subject && !(await discussion.authors.isEditedByAnother(first)) ? subject : undefined;
}
const noteEnd = (body) => Object.values(NOTE_ENDS).find((end) => body.split("\n")[1]?.trimEnd().endsWith(end));
/** Puts the note below the marker, in place of any earlier one, and brings the grade up to date. */
function withNote(body, { text, isClosed, grade }) {
    const [marker, ...lines] = body.split("\n");
    const original = lines.slice(noteEnd(body) ? 2 : 0).join("\n");
    const note = text ? [`${text} ${NOTE_ENDS[isClosed ? "closed" : "other"]}`, ""] : [];
    return [marker, ...note, grade ? original.replace(GRADE, (_, title) => title + grade) : original].join("\n");
}
async function listThreads(discussion, after) {
    const { github, number } = discussion;
    const { repository } = await (0,client/* graphql */.UG)(github, "threads", { ...github.repo, number, after });
    const { nodes, pageInfo } = repository.pullRequest.reviewThreads;
    return pageInfo.hasNextPage ? [...nodes, ...(await listThreads(discussion, pageInfo.endCursor))] : nodes;
}
/** `toResolve` says, by the node id of a thread's first comment, whether to resolve or to unresolve it. */
async function resolveThreads(discussion, toResolve) {
    for (const { id, comments, viewerCanResolve, viewerCanUnresolve } of await listThreads(discussion)) {
        const wanted = toResolve.get(comments.nodes[0]?.id ?? "");
        if (wanted === true && viewerCanResolve)
            await (0,client/* graphql */.UG)(discussion.github, "resolveThread", { id });
        if (wanted === false && viewerCanUnresolve)
            await (0,client/* graphql */.UG)(discussion.github, "unresolveThread", { id });
    }
}
/**
 * Edits each inline comment that is out of date. A thread is resolved when its finding closes and unresolved when it opens
 * again, and otherwise stays as people left it. `noteOn` gives nothing for a finding that it does not know.
 */
async function updateThreads(discussion, threadComments, noteOn) {
    const toResolve = new Map();
    let edits = 0;
    try {
        for (const comment of threadComments) {
            const subject = markedSubject(discussion, comment);
            const note = subject?.panel === discussion.name && noteOn(subject.finding);
            if (!note || edits >= MOST_EDITS)
                continue;
            const body = withNote(comment.body ?? "", note);
            if (body === comment.body || (await discussion.authors.isEditedByAnother(comment)))
                continue;
            // The comment may have been deleted during the run.
            await (0,github_discussion/* editComment */.QA)(discussion.github, comment, body).catch(client/* noneIfMissing */.uc);
            edits++;
            const wasClosed = noteEnd(comment.body ?? "") === NOTE_ENDS.closed;
            if (note.isClosed !== wasClosed)
                toResolve.set(comment.node_id, note.isClosed);
        }
    }
    finally {
        // Resolving needs `contents: write`, which the usual workflow does not have, so a failure is ignored.
        if (toResolve.size > 0)
            await resolveThreads(discussion, toResolve).catch(() => { });
    }
}

;// CONCATENATED MODULE: ./src/github/inline-review.ts





const MOST_COMMENTS = 10;
const MOST_SUGGESTIONS = 20;
/** GitHub's own patches, which decide the lines that can take a comment. It reads pages only until it has the `wanted` files. */
async function patchesOf({ github, number }, wanted) {
    const { octokit, repo } = github;
    const patches = new Map();
    const pages = octokit.paginate.iterator(octokit.rest.pulls.listFiles, {
        ...repo,
        pull_number: number,
        per_page: 100,
    });
    for await (const { data } of pages) {
        for (const { filename, patch } of data)
            patches.set(filename, patch);
        if (wanted.every(({ path }) => patches.has(path)))
            break;
    }
    return patches;
}
async function postReview({ github, number }, head, body, all) {
    const comments = all.map(({ first, last, ...comment }) => ({
        ...comment,
        line: last,
        ...(first < last && { start_line: first, start_side: comment.side }),
    }));
    await github.octokit.rest.pulls.createReview({
        ...github.repo,
        pull_number: number,
        commit_id: head,
        event: "COMMENT",
        body,
        comments,
    });
}
/** GitHub rejects the whole review if any comment's range is not within one hunk of its patch, so clip the range. */
function rangeIn(patch, { side, line, endLine }) {
    for (const [, ...numbers] of (patch ?? "").matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)) {
        const [from, length] = numbers.slice(side === "base" ? 0 : 2);
        const [first, last] = [Number(from), Number(from) + Number(length ?? 1) - 1];
        if (line <= last && endLine >= first)
            return [Math.max(line, first), Math.min(endLine, last)];
    }
}
/** Posts the findings that are new on this commit as one review. They are all in the main comment too. */
async function postInlineReview(discussion, posted, report) {
    const { github, name } = discussion;
    const fresh = report.findings.filter(({ isNew, inPatch, isUnplaced }) => isNew && !inPatch && !isUnplaced);
    if (fresh.length === 0)
        return;
    const patches = await patchesOf(discussion, fresh);
    const links = (0,render_finding/* linksFor */.h8)(report, github.url);
    const markerOf = ({ id }) => (0,github_discussion/* marker */.xL)(name, `finding ${id}`);
    const onThisHead = `\n<!-- ${report.head} -->`;
    const own = posted.filter((comment) => markedSubject(discussion, comment)?.panel === name);
    const room = MOST_COMMENTS - own.filter(({ body }) => body?.endsWith(onThisHead)).length;
    const comments = fresh
        .flatMap((finding) => {
        const range = rangeIn(patches.get(finding.path), finding);
        return range ? [{ finding, range }] : [];
    })
        .filter(({ finding }) => !own.some(({ body }) => body?.startsWith(markerOf(finding))))
        .slice(0, Math.max(0, room))
        .map(({ finding, range: [first, last] }) => {
        const side = finding.side === "base" ? "LEFT" : "RIGHT";
        const body = `${markerOf(finding)}\n${(0,render_finding/* inlineText */.ln)(finding, links, first === finding.line && last === finding.endLine)}\n${onThisHead}`;
        return { path: finding.path, body, side, first, last };
    });
    if (comments.length === 0)
        return;
    const body = `Review Panel: ${(0,src_text/* count */.U9)(comments.length, "new finding")}. Its comment on this pull request has the whole review.`;
    await postReview(discussion, report.head, body, comments);
}
/** Posts those of a fix's edits whose lines are all in the diff. Gives how many that were, with any that are `posted` already. */
async function postSuggestions(discussion, { head, patch }, replacements, posted) {
    const patches = await patchesOf(discussion, replacements);
    const isInDiff = ({ path, first, last }) => rangeIn(patches.get(path), { side: "head", line: first, endLine: last })?.join() === [first, last].join();
    const fitting = replacements.filter((one) => (0,render_fix/* canSuggest */.Fy)(one, patch) && isInDiff(one)).slice(0, MOST_SUGGESTIONS);
    if (fitting.length === 0)
        return 0;
    const counts = { suggested: fitting.length, edits: replacements.length };
    const comments = fitting.map((one) => {
        const body = `${(0,github_discussion/* marker */.xL)(discussion.name, "fix")}\n${(0,render_fix/* suggestionText */._T)(one, counts)}`;
        return { path: one.path, body, side: "RIGHT", first: one.first, last: one.last };
    });
    const isNew = ({ path, last, body }) => !posted.some((one) => one.path === path && one.line === last && one.body === body);
    const body = "Review Panel: a proposed fix. Its reply on this pull request says what that resolves.";
    if (comments.some(isNew))
        await postReview(discussion, head, body, comments.filter(isNew));
    return fitting.length;
}

// EXTERNAL MODULE: ./src/ledger/coverage.ts
var coverage = __webpack_require__(76303);
// EXTERNAL MODULE: ./src/render/files.ts
var files = __webpack_require__(11467);
// EXTERNAL MODULE: ./src/review/fix/patch.ts
var fix_patch = __webpack_require__(77146);
;// CONCATENATED MODULE: ./src/action/fix.ts
// `/review fix`: has the fix made, and hands it over as the `patch` output, as suggestions and as a reply.









const NOT_REVIEWED = "This commit has no complete review, so findings may be missing. Comment `/review` to get one.";
async function answerFix({ log, cancelled }, { discussion, threadComments }, opened, ledger, ids) {
    const { slices, panel } = opened.plan;
    const isReviewed = slices.every((slice) => (0,coverage/* behindOn */.ue)(ledger.coverage, panel.reviewers, slice).length === 0);
    if (!isReviewed && !ledger.findings.some(ledger_finding/* isOpen */.nT))
        return { text: NOT_REVIEWED, costUsd: 0 };
    const { fix } = await __webpack_require__.e(/* import() */ 701).then(__webpack_require__.bind(__webpack_require__, 16701));
    const made = await fix(opened, ledger, ids);
    const { report, patch, tree } = made;
    const file = (0,files/* fixFile */.w2)(made);
    if (patch)
        core/* setOutput */.uH("patch", opened.folder.writeAll({ file }).file);
    const replacements = await (0,fix_patch/* replacementsBetween */.YV)(opened.change.head, tree);
    report.gaps.forEach(log.warning);
    // A suggestion is committed with one click, so only a checked fix gets any.
    const suggested = patch && report.isChecked && !cancelled.aborted
        ? await postSuggestions(discussion, report, replacements, threadComments).catch((error) => {
            log.warning((0,client/* explainFailure */.SP)(error, "post the suggestions", "pull-requests: write"));
            return 0;
        })
        : 0;
    const reply = (0,render_fix/* fixReply */.Ax)(report, { suggested, edits: replacements.length }, file.name);
    return { text: (0,collections/* present */.Eb)([!isReviewed && NOT_REVIEWED, reply]).join("\n\n"), costUsd: report.costUsd };
}

// EXTERNAL MODULE: ./src/config/config.ts + 2 modules
var config_config = __webpack_require__(62343);
// EXTERNAL MODULE: ./src/executor/open.ts + 3 modules
var executor_open = __webpack_require__(25240);
// EXTERNAL MODULE: ./src/git/policy.ts
var policy = __webpack_require__(29920);
// EXTERNAL MODULE: ./src/github/snapshot.ts
var snapshot = __webpack_require__(81127);
;// CONCATENATED MODULE: ./src/action/open.ts
// Gets what the review needs from GitHub and the runner: the commits, the configuration and access to the model.










/** The commits or a policy could not be fetched, which says nothing about the pull request or its settings. */
class FetchFailure extends Error {
}
function policyServer({ env, extendsToken, github }) {
    const advice = extendsToken
        ? "`extends-token` needs `contents: read` on that repository."
        : "If it is private, pass a token that can read it as `extends-token`: the workflow's own cannot.";
    return { url: (0,client/* urlsOf */.Wn)(env).server, token: extendsToken ?? github.token, advice };
}
/** `dir` gets the private repository. */
async function loadSources(run, { pull, stored }, dir) {
    const { github, given, credentials, workspace } = run;
    // Throws for a bad input, before anything is fetched.
    (0,sources/* settingsGiven */.br)(given);
    const { signal } = (0,executor_open/* deadlineFor */.Ar)(run.inputSettings, run.began, run.cancelled);
    const change = await (0,snapshot/* snapshot */.P)(github, pull, dir, run.env, signal).catch((error) => {
        throw new FetchFailure((0,src_text/* messageOf */.bD)(error));
    });
    const fetchPolicy = (name) => (0,policy/* fetchPolicyTree */.T)(name, policyServer(run), { dir, env: run.env, signal }).catch((error) => {
        throw new FetchFailure((0,src_text/* messageOf */.bD)(error));
    });
    const config = await (0,config_config/* loadConfig */.Z)(change.trusted, { given, env: run.env, fetchPolicy });
    github.patientUntil = patientUntil(run.began, config.settings);
    const fetchLastReviewed = (0,collections/* once */.Oo)(async () => {
        const sha = stored.heads.at(-1);
        const { signal } = (0,executor_open/* deadlineFor */.Ar)(config.settings, run.began, run.cancelled);
        return sha ? (0,snapshot/* fetchTree */.f)(github, change.head, sha, signal) : undefined;
    });
    return { change, config, stored, fetchLastReviewed, credentials, workspace };
}
const hostFor = (run, pull, settings) => ({
    access: run.access,
    whyNoKey: whyNoKey(run, pull),
    deadline: (0,executor_open/* deadlineFor */.Ar)(settings, run.began, run.cancelled),
    tempDir: run.tempDir,
    onProgress: run.log.progress,
});

// EXTERNAL MODULE: ./src/ledger/precedent.ts
var precedent = __webpack_require__(80025);
// EXTERNAL MODULE: ./src/github/seal.ts
var github_seal = __webpack_require__(27286);
;// CONCATENATED MODULE: ./src/github/precedents.ts
// Looks up the findings that were dismissed on the last few merged pull requests that touched some files.







/** These bound the requests: one for each file, commit and page of comments, and one for each author's permission. */
const MOST = { files: 6, commits: 10, pulls: 5, commentPages: 2 };
/** The orchestrator waits for the look-up. What has not arrived by then is left out. */
const PATIENCE_MS = 8000;
/** The first of each list, then the second of each, and so on. */
const interleaved = (lists) => lists
    .flatMap((list) => list.map((item, rank) => ({ item, rank })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
async function commitsTouching({ octokit, repo }, branch, path, signal) {
    const query = { sha: branch, path, per_page: 50 };
    const { data } = await octokit.rest.repos.listCommits({ ...repo, ...query, request: { signal } });
    // A pull request that was not squashed leaves a run of commits by one author. One of each run is tried before the rest.
    const continuesRun = (i) => {
        const [newer, own] = [data[i - 1]?.commit, data[i]?.commit];
        const isSquashed = /\(#\d+\)$/m.test(own?.message ?? "");
        const hoursApart = Math.abs(Date.parse(newer?.committer?.date ?? "") - Date.parse(own?.committer?.date ?? "")) / 3_600_000;
        return !isSquashed && newer?.author?.email === own?.author?.email && hoursApart < 48;
    };
    return data
        .map(({ sha }, i) => ({ sha, rank: Number(continuesRun(i)) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ sha }) => sha);
}
async function pullsThatMerged({ octokit, repo, fullName }, sha, signal) {
    const { data } = await octokit.rest.repos.listPullRequestsAssociatedWithCommit({
        ...repo,
        commit_sha: sha,
        request: { signal },
    });
    // In a fork, a commit may come from a pull request of the parent repository.
    const isHere = (name) => name.toLowerCase() === fullName.toLowerCase();
    return data.flatMap(({ number, user, merged_at: mergedAt, base }) => mergedAt && user && isHere(base.repo.full_name) ? [{ number, author: user.login, mergedAt }] : []);
}
/** Undefined unless the seal opens. */
async function sealedLedger({ discussion, stateSecret }, number, signal) {
    const { octokit, repo, fullName } = discussion.github;
    for (let page = 1; page <= MOST.commentPages; page++) {
        const query = { issue_number: number, per_page: 100, page };
        const { data } = await octokit.rest.issues.listComments({ ...repo, ...query, request: { signal } });
        const own = (0,github_discussion/* findOwn */.gq)(discussion, data);
        if (own)
            return (0,github_state/* readState */.un)(own.body, (0,github_seal/* sealFor */.JV)(stateSecret, fullName, number, discussion.name))?.ledger;
        if (data.length < query.per_page)
            return undefined;
    }
}
/** `paths` come with the most important first. Gives the newest precedent first, and never fails. */
async function findPrecedents(search, paths) {
    const { github } = search.discussion;
    const signal = AbortSignal.any([search.cancelled, AbortSignal.timeout(PATIENCE_MS)]);
    const failures = [];
    function giveUp(error) {
        failures.push(error);
        return [];
    }
    const lookUpAll = (items, lookUp) => Promise.all(items.map((item) => lookUp(item).catch(giveUp)));
    async function precedentsOn({ number, author }) {
        const ledger = await sealedLedger(search, number, signal);
        const dismissals = ledger ? (0,precedent/* dismissalsIn */.A3)(ledger) : [];
        const isAuthorAdmin = dismissals.some(({ by }) => by === author) &&
            (await (0,authors/* permissionOf */.F)(github, author, signal).catch(giveUp)) === "admin";
        const url = `${github.url}/pull/${number}`;
        return dismissals.map((one) => ({
            ...one,
            pull: number,
            url,
            mayExcuseBlocking: one.by !== author || isAuthorAdmin,
        }));
    }
    const histories = await lookUpAll(paths.slice(0, MOST.files), (path) => commitsTouching(github, search.branch, path, signal));
    const commits = (0,collections/* unique */.Am)(interleaved(histories)).slice(0, MOST.commits);
    const merged = (await lookUpAll(commits, (sha) => pullsThatMerged(github, sha, signal))).flat();
    const pulls = [...new Map(merged.map((pull) => [pull.number, pull])).values()]
        .slice(0, MOST.pulls)
        .sort((a, b) => b.mergedAt.localeCompare(a.mergedAt));
    const precedents = (await lookUpAll(pulls, precedentsOn)).flat();
    if (failures.length > 0)
        search.onFailure((0,src_text/* messageOf */.bD)(failures[0]).slice(0, 200));
    return precedents;
}

;// CONCATENATED MODULE: ./src/github/remarks.ts
// Finds what people with write access have said about findings, in their threads or with their ids.





/** Oldest first. */
const commentsByPeople = (all) => (0,github_discussion/* inOrderOfTime */.wk)(all).filter(({ body }) => !(0,github_discussion/* markerIn */.AF)(body));
/**
 * Of `findingIds`, the one whose thread the comment is in, and those that its author names. A comment that names none, but
 * quotes exactly one, is about that one.
 */
async function findingsNamedBy(discussion, { threadComments }, comment, findingIds) {
    const { body = "", thread } = comment;
    const subject = await subjectOf(discussion, threadComments, thread);
    const known = (ids) => findingIds.filter((id) => ids.includes(id));
    const anywhere = known((0,ledger_finding/* idsIn */.Sd)(body));
    const named = known([
        subject?.panel === discussion.name && subject.finding,
        ...(anywhere.length > 0 ? (0,ledger_finding/* idsIn */.Sd)(ownWords(body)) : []),
    ]);
    return named.length === 0 && anywhere.length === 1 ? anywhere : named;
}
/**
 * What someone with write access said. Quotations are left out, since they may hold a stranger's words. Undefined for
 * anyone else's comment, and for one that another person has edited.
 */
async function writersWords({ authors }, comment) {
    const person = comment.user && (await authors.writer(comment.user.login));
    const text = person && !(await authors.isEditedByAnother(comment)) && ownWords(comment.body ?? "");
    return person && text ? { ...person, text } : undefined;
}
/** The remarks on these findings, oldest first. One whose author or edits cannot be looked up is left out. */
async function readRemarks(discussion, all, findingIds) {
    async function remarkIn(comment) {
        const about = await findingsNamedBy(discussion, all, comment, findingIds);
        const words = about.length > 0 ? await writersWords(discussion, comment) : undefined;
        return words && { ...words, about, comment };
    }
    return (0,collections/* present */.Eb)(await Promise.all(commentsByPeople(all).map((comment) => remarkIn(comment).catch(() => undefined))));
}

;// CONCATENATED MODULE: ./src/action/opinions.ts
// Gives the judge its look-ups on GitHub: people's remarks on this pull request, and precedents from earlier ones.





/** A comment such as `/review` or `/review reopen 3fa9c1`, which says nothing of a finding. */
const BARE_COMMAND = /^\/review(\s+(help|reopen|[\da-f]{6}))*$/i;
/**
 * Whether a command keeps a comment from counting for the finding `id`. Either the comment dismissed that finding, which is
 * judged only if the dismissal was refused or undone, or the command is a later `/review reopen`.
 */
function takesBack(command, comment, id, { findings }) {
    if (command.kind === "dismiss")
        return command.finding === id && (0,github_discussion/* isSameComment */.kx)(command, comment);
    const ids = [id, (0,ledger_finding/* survivorOf */.I_)(id, (0,ledger_finding/* byId */.$H)(findings))?.id];
    return command.kind === "reopen" && ids.includes(command.finding) && command.at > comment.created_at;
}
/** Only those who may waive a finding can make a remark on it, or take one back. */
async function remarksThatCount(pr, findings, waiving) {
    const all = (0,ledger_finding/* byId */.$H)(findings);
    async function mayWaive(person, id) {
        const finding = all.get(id);
        return finding !== undefined && (await waiving.rightsOf(person, findings))(finding);
    }
    async function counts(remark, id) {
        const withdrawals = pr.commands.filter((command) => takesBack(command, remark.comment, id, pr.stored));
        const [isHeard, ...areHeard] = await Promise.all([remark, ...withdrawals].map((person) => mayWaive(person, id)));
        return isHeard === true && !areHeard.includes(true);
    }
    const remarks = [];
    for (const remark of await readRemarks(pr.discussion, pr, [...all.keys()])) {
        if (BARE_COMMAND.test(remark.text))
            continue;
        const about = await Promise.all(remark.about.map(async (id) => (await counts(remark, id)) && id));
        remarks.push({ by: remark.by, text: remark.text, about: (0,collections/* present */.Eb)(about) });
    }
    return remarks;
}
function opinionSourcesFor({ stateSecret, cancelled, log }, pr, waiving) {
    const { discussion, pull } = pr;
    const onFailure = (why) => log.info(`Some precedents may be missing, because a look-up failed: ${why}`);
    return {
        remarksOn: (findings) => remarksThatCount(pr, findings, waiving),
        // Without a lasting key no earlier seal opens, so there is nothing to look for.
        precedentsIn: async (paths) => stateSecret
            ? findPrecedents({ discussion, branch: pull.trustedRef, stateSecret, cancelled, onFailure }, paths)
            : [],
    };
}

// EXTERNAL MODULE: ./src/ledger/advance.ts + 2 modules
var advance = __webpack_require__(45530);
// EXTERNAL MODULE: ./src/render/markdown.ts
var markdown = __webpack_require__(42495);
;// CONCATENATED MODULE: ./src/github/commands.ts
// Decides which commands on a pull request count: who wrote them, and whether they were edited.





async function commitsOf({ github, number }) {
    const { octokit, repo } = github;
    const commits = await octokit.paginate(octokit.rest.pulls.listCommits, {
        ...repo,
        pull_number: number,
        per_page: 100,
    });
    return commits.map(({ sha }) => sha);
}
/**
 * Accepts only unedited comments by people with write access, since any writer can edit anyone's comment. A reopening
 * outlives its author's own edit, or mending a typo would bring back what it took back.
 */
function commandReader(discussion) {
    const { authors, name } = discussion;
    const commits = (0,collections/* once */.Oo)(() => commitsOf(discussion));
    async function commandsIn(comment, all, { findingIds, heads }) {
        const { id, thread, user, body = "", created_at: at } = comment;
        const person = user && (await authors.writer(user.login));
        if (!person || (await authors.isEditedByAnother(comment)))
            return [];
        const isEdited = await authors.isEdited(comment);
        const subject = await subjectOf(discussion, all.threadComments, thread);
        const threadFinding = subject?.panel === name ? subject.finding : undefined;
        const mayNameCommit = /override\W+(\d{7,}|[a-f]{7,})\b/i.test(body);
        const parsed = parseCommands(body, {
            name,
            others: [...(0,github_discussion/* otherPanels */.yv)(discussion, all.comments).keys()],
            findingIds,
            commits: [...heads, ...(mayNameCommit ? await commits() : [])],
            threadFinding,
            isInThread: thread !== undefined,
        });
        // In another panel's thread, a command is for this panel only if it names this panel or one of its findings.
        const isInOthersThread = subject !== undefined && subject.panel !== name;
        return parsed
            .filter(({ kind }) => !isEdited || kind === "reopen")
            .filter((said) => !isInOthersThread || said.isAddressed || idsNamedBy(said).some((id) => findingIds.includes(id)))
            .map((said) => ({ ...said, ...person, id, thread, at, threadFinding }));
    }
    return async (all, known) => {
        const found = { commands: [], undecided: new Map() };
        for (const comment of (0,github_discussion/* inOrderOfTime */.wk)(all)) {
            if (!looksLikeCommand(comment.body))
                continue;
            // Under format 1, `/review` counted only at the start of a comment. Comments from then keep that rule.
            const isOld = !comment.thread && comment.id <= known.oldCommentsUpTo;
            if (isOld && !/^\s*\/review/i.test(comment.body ?? ""))
                continue;
            await commandsIn(comment, all, known).then((commands) => found.commands.push(...commands), (error) => found.undecided.set((0,github_discussion/* commentKey */.Td)(comment), `A command by ${comment.user?.login} was not followed. ${(0,src_text/* messageOf */.bD)(error)}`));
        }
        return found;
    };
}

// EXTERNAL MODULE: ./src/github/state-index.ts
var state_index = __webpack_require__(2171);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
;// CONCATENATED MODULE: ./src/action/state.ts
// Reads the pull request, its comments, the stored state and the commands.













const JOB_LOGIN = "github-actions[bot]";
/** Whether the comment has a sealed part that this run cannot open, and so may know of findings that this run does not. */
const isLockedOut = ({ state }) => state?.isSealed === true && !state.ledger;
/** Whether another run has stored its state since this one read the pull request. */
const hasNewerState = (now, atStart) => now.state !== undefined && now.state.line !== atStart.state?.line;
/** If GitHub does not say whose token it is, assume the workflow's own, unless the panel's comment has another author. */
function assumedLogin(error, comments, name) {
    const other = comments.find((comment) => (0,github_discussion/* panelOf */.gd)(comment) === name && !(0,client/* isOwn */.NP)(JOB_LOGIN, comment.user));
    if (!other)
        return JOB_LOGIN;
    throw new Error(`Could not learn who \`github-token\` is (${(0,src_text/* messageOf */.bD)(error).slice(0, 200)}), so it is not known whether the comment by ${other.user?.login} is the panel's own. Run the workflow again.`);
}
function storedLedger(own, state, { comments, threadComments }, seal) {
    const isBefore = ({ created_at }) => own !== undefined && created_at < own.updated_at;
    const lastBefore = comments.findLast(isBefore)?.id ?? 0;
    if (state?.ledger)
        return { ...(state.ledger.isMigrated && { oldCommentsUpTo: lastBefore }), ...state.ledger };
    if (!state?.index)
        return (0,ledger/* emptyLedger */.H)(seal?.salt);
    const ignoresInThreads = threadComments
        .filter((one) => isBefore(one) && looksLikeCommand(one.body))
        .map(({ id }) => id);
    return (0,state_index/* recoveredLedger */.TU)(state.index, seal?.salt, { ignoresUpTo: lastBefore, ignoresInThreads });
}
/** `onPull` is called as soon as the head is known, so that the status can turn pending early. */
async function readPullRequest(run, number, onPull) {
    const { github, trigger, inputSettings, stateSecret } = run;
    async function read(pulling) {
        const listing = Promise.all([(0,github_discussion/* listComments */.fg)(github, number), (0,github_discussion/* listThreadComments */.NT)(github, number)]).catch((error) => new Error((0,client/* explainFailure */.SP)(error, "read the comments", "pull-requests: write")));
        const pull = await pulling;
        const listed = await listing;
        if (listed instanceof Error)
            throw listed;
        const [comments, threadComments] = listed;
        if (trigger.kind === "comment") {
            // The list may not yet have the comment that started this run.
            const list = trigger.comment.thread ? threadComments : comments;
            if (!list.some(({ id }) => id === trigger.comment.id))
                list.push(trigger.comment);
        }
        return { pull, comments, threadComments };
    }
    const pulling = (0,github_pull/* readPull */.E)(github, number).then((pull) => {
        onPull(pull);
        return pull;
    });
    const [[asked], first] = await Promise.all([Promise.allSettled([(0,client/* ownLogin */.C4)(github)]), read(pulling)]);
    const login = asked.status === "fulfilled" ? asked.value : assumedLogin(asked.reason, first.comments, inputSettings.name);
    const discussion = { github, number, login, name: inputSettings.name, authors: (0,authors/* authorsOn */.q)(github) };
    const seal = stateSecret ? (0,github_seal/* sealFor */.JV)(stateSecret, github.fullName, number, inputSettings.name) : undefined;
    const readCommands = commandReader(discussion);
    async function withState({ pull, ...all }) {
        const own = (0,github_discussion/* findOwn */.gq)(discussion, all.comments);
        const state = (0,github_state/* readState */.un)(own?.body, seal);
        const ledger = storedLedger(own, state, all, seal);
        const stored = { ...ledger, secrets: (0,collections/* unique */.Am)([...ledger.secrets, ...(0,replies/* secretsInReplies */.Bf)(all, seal)]) };
        const known = {
            findingIds: stored.findings.map(({ id }) => id),
            heads: [...stored.heads, pull.head],
            oldCommentsUpTo: stored.oldCommentsUpTo ?? 0,
        };
        return { pull, ...all, state, stored, ...(await readCommands(all, known)) };
    }
    // If the pull request cannot be read again, assume that its head has not moved, and publish on the reviewed commit.
    const reread = async () => withState(await read((0,github_pull/* readPull */.E)(github, number).catch(() => first.pull)));
    return { ...(await withState(first)), discussion, seal, reread };
}

;// CONCATENATED MODULE: ./src/action/comment.ts
// The panel's main comment: the report as Markdown, then the state.






/** GitHub's limit is 65,536. This stays below it, whether GitHub counts bytes or characters. */
const MOST_COMMENT_BYTES = 60_000;
/** A run with no key, or a wrong one, cannot open the state. It must not replace that state unless a model has answered. */
const mustKeepState = (now, spentUsd) => isLockedOut(now) && spentUsd === 0;
function stateNotice(pr, spentUsd) {
    if (!pr.seal)
        return spentUsd > 0 ? "Without a lasting key or `state-secret`, every run reviews everything again." : undefined;
    if (!isLockedOut(pr))
        return undefined;
    const findings = pr.state?.index ? ", and its open findings are judged again" : "";
    return `The state in the comment was edited or sealed with another key, so everything is reviewed again${findings}.`;
}
/** Gives the comment's text, and the report with any notices about the state. `now` is read just before writing. */
function composeComment(pr, now, { ledger, report, facts }, page) {
    const spentUsd = report.usage.costUsd;
    const isKept = report.gaps.length > 0 && mustKeepState(now, spentUsd);
    const state = isKept && now.state
        ? { line: now.state.line, notice: undefined }
        : (0,github_state/* writeState */.Jq)(ledger, { ...report, failOnFor: facts.failOnFor, secrets: facts.secrets, threadRepliesUsd: facts.threadRepliesUsd }, pr.seal);
    const aboutState = (0,collections/* present */.Eb)([stateNotice(pr, spentUsd), state.notice]).map((text) => (0,secrets_mask/* maskForPeople */.Hc)([]).hideKnown(text));
    const whole = { ...report, notices: [...aboutState, ...report.notices] };
    const room = MOST_COMMENT_BYTES - state.line.length - Buffer.byteLength((0,github_discussion/* marker */.xL)(pr.discussion.name)) - 3;
    return { text: `${(0,markdown/* renderMarkdown */.G)(whole, page, room)}\n\n${state.line}`, report: whole };
}

;// CONCATENATED MODULE: ./src/action/exit-code.ts
// Decides whether the step fails, and says in the log what went wrong. With `fail-job` the step carries the verdict.
// Without it the status does, and the step fails only if the status could not be posted.

function exitCodeFor({ log, trigger, cancelled }, pull, failJob, published) {
    const { report, status, statusFailure, commentUrl, commentFailure } = published;
    // If another pull request with this commit is still being reviewed, its own step fails if it has to.
    const isGreenHere = status.state === "success" || status.holder?.state === "pending";
    const isReadOnly = trigger.kind === "pull" && !trigger.isPrivileged && pull.isFork && statusFailure?.isForbidden;
    const passes = failJob ? isGreenHere && commentUrl : !statusFailure || isReadOnly;
    const complain = passes ? log.warning : log.error;
    report.gaps.forEach(complain);
    if (report.passes && status.state !== "success" && !cancelled.aborted)
        complain(status.text);
    if (isReadOnly)
        complain("A fork's pull request gets a read-only token, so there is no comment or status. The job summary has the result.");
    else if (commentFailure)
        complain(`${commentFailure} The job summary has the findings.`);
    if (statusFailure && !isReadOnly)
        log[failJob ? "warning" : "error"](statusFailure.message);
    log.info(`Review Panel: ${(0,wording/* headline */.Pl)(report)}. The verdict is ${report.verdict}.${commentUrl ? ` ${commentUrl}` : ""}`);
    return passes && !cancelled.aborted ? 0 : 1;
}

// EXTERNAL MODULE: ./src/ledger/gate.ts
var gate = __webpack_require__(57322);
;// CONCATENATED MODULE: ./src/github/shared-commit.ts
// A status belongs to a commit, which two pull requests with different diffs can share. A pass on one must not turn the
// commit green for the other.


const HELD = "Passes here, but the same commit";
const heldText = ({ number }) => `${HELD} is not green for pull request ${number}`;
/** A held-back pass counts as a pass, or two pull requests would block each other for ever. */
const passes = ({ state, description }) => state === "success" || Boolean(description?.startsWith(HELD));
/** `isShared`: the panel has posted on this commit for another pull request. */
async function findRedPull(discussion, head) {
    const byPull = Map.groupBy(await panelStatuses(discussion, head), pullOf);
    const others = [...byPull].flatMap(([number, [latest]]) => number && number !== discussion.number && latest ? [{ number, latest }] : []);
    for (const { number, latest } of others.filter((other) => !passes(other.latest))) {
        // A pull request that cannot be read is assumed to be open.
        const pull = await (0,github_pull/* readPull */.E)(discussion.github, number).catch(() => undefined);
        if (!pull || (pull.isOpen && pull.head === head))
            return { holder: { number, state: latest.state }, isShared: true };
    }
    return { isShared: others.length > 0 };
}

;// CONCATENATED MODULE: ./src/action/status.ts
// The commit status, which is what a branch's rules require: which state a report gets, and posting it.





async function statusFor(report, discussion, cancelled) {
    const { override, verdict, gaps } = report;
    const summary = verdict === "incomplete" ? `Incomplete: ${gaps[0]}` : (0,wording/* headline */.Pl)(report);
    const text = override ? `Overridden by ${override.by}: ${override.reason}` : summary;
    if (cancelled.aborted)
        return { state: "error", text };
    if (!report.passes)
        return { state: verdict === "fail" ? "failure" : "error", text };
    try {
        const { holder, isShared } = await findRedPull(discussion, report.head);
        return holder
            ? { state: holder.state, text: heldText(holder), holder, isShared }
            : { state: "success", text, isShared };
    }
    catch (error) {
        // A token that cannot read statuses cannot post one either, and that is reported when it tries.
        if ((0,client/* isForbidden */.US)(error))
            return { state: "success", text };
        return {
            state: "error",
            text: `Run it again. ${(0,client/* explainFailure */.SP)(error, "read the commit's statuses", "statuses: write")}`,
        };
    }
}
function createCommitStatus({ github, inputSettings, runUrl, credentials, cancelled }, sha, pull) {
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(credentials);
    let begun;
    let ended;
    const post = (state, text, url = runUrl) => postStatus(github, { sha, context: inputSettings.name, pull }, state, mask.hide(text), url).then(() => undefined, (error) => ({
        message: (0,client/* explainFailure */.SP)(error, "post the status", "statuses: write"),
        isForbidden: (0,client/* isForbidden */.US)(error),
    }));
    const status = {
        begin() {
            begun ??= post("pending", "Reviewing");
            if (cancelled.aborted)
                onCancel();
        },
        end: (state, text, url) => (ended ??= Promise.resolve(begun).then(() => post(state, text, url))),
        correct: post,
        async abandon(why) {
            if (begun)
                await status.end("error", why);
        },
    };
    // The runner kills a cancelled step within seconds, so the status cannot wait for the comment.
    const onCancel = () => void status.abandon("The review was cancelled");
    cancelled.addEventListener("abort", onCancel);
    return status;
}

;// CONCATENATED MODULE: ./src/action/outdated.ts
// Ends a run whose pull request changed during the review. Its result is not shown, but it is stored in the comment, so
// that the next run pays only for what changed.










const isOutdated = (pr, now) => now.pull.head !== pr.pull.head || now.pull.baseRef !== pr.pull.baseRef;
/** If the next run has published already, this run's findings are merged into its state. Gives whether one now blocks it. */
async function storeForNextRun(pr, now, { ledger: own, facts }) {
    const { discussion, seal, pull } = pr;
    const isOvertaken = hasNewerState(now, pr);
    if (mustKeepState(now, isOvertaken ? 0 : facts.usage.costUsd))
        return false;
    const ledger = isOvertaken ? (0,advance/* advance */.n)(now.stored, [{ kind: "merge", base: pr.stored, theirs: own }]) : own;
    const head = (isOvertaken && now.state?.index?.head) || pull.head;
    const { failOn, failOnFor, secrets } = facts;
    const body = (0,github_discussion/* findOwn */.gq)(discussion, now.comments)?.body;
    const visible = body
        ?.replace((0,github_discussion/* marker */.xL)(discussion.name), "")
        .replace(now.state?.line ?? "", "")
        .trim();
    const waiting = `## Review Panel: waiting for the latest commit\n\nThe pull request changed while ${(0,wording/* shortSha */.Fu)(pull.head)} was being reviewed.`;
    const text = `${visible ?? waiting}\n\n${(0,github_state/* writeState */.Jq)(ledger, { head, failOn, failOnFor, secrets }, seal).line}`;
    if (Buffer.byteLength((0,github_discussion/* marker */.xL)(discussion.name) + text) < MOST_COMMENT_BYTES)
        await (0,github_discussion/* writeComment */.HF)(discussion, now.comments, text);
    return isOvertaken && head === now.pull.head && (0,gate/* isBlocked */.lT)(ledger, facts) && !(0,gate/* isBlocked */.lT)(now.stored, facts);
}
/** Gives the step's exit code. */
async function endOutdated(run, pr, now, status, result) {
    const reviewed = (0,wording/* shortSha */.Fu)(pr.pull.head);
    const blocksNewHead = await storeForNextRun(pr, now, result).catch((error) => run.log.warning((0,src_text/* messageOf */.bD)(error)));
    if (blocksNewHead) {
        const text = `The review of ${reviewed} ended late, with new findings. Run the workflow again`;
        await createCommitStatus(run, now.pull.head, pr.pull.number).end("error", text);
    }
    if (now.pull.head === pr.pull.head)
        await status.abandon("The base branch changed during the review; run it again");
    const outputs = { "cost-usd": roundedCost(result.facts.usage.costUsd), "run-folder": result.folder.path };
    return skip(run.log, `The pull request changed while ${reviewed} was being reviewed.`, outputs);
}

;// CONCATENATED MODULE: ./src/action/threads.ts
// After a review: posts the new findings on their lines, and says in each older thread what became of its finding.






/** A duplicate's thread follows the finding that it was merged into. */
function noteOn(id, ledger, { findings, fixed, refuted, dismissed }) {
    const survivor = (0,ledger_finding/* survivorOf */.I_)(id, (0,ledger_finding/* byId */.$H)(ledger.findings));
    const finding = [...findings, ...fixed, ...refuted, ...dismissed].find((one) => one.id === survivor?.id);
    if (!finding)
        return undefined;
    if (finding.state !== "open")
        return { text: (0,render_finding/* closingNote */.In)(finding), isClosed: true, grade: wording/* SEVERITY_NAMES */.tQ[finding.severity] };
    return { text: finding.id === id ? "" : (0,render_finding/* duplicateNote */.WX)(finding.id), isClosed: false, grade: (0,render_finding/* gradeText */.Fp)(finding) };
}
/** The main comment has all that these say, so a failure is only a warning. */
async function publishThreads({ log }, discussion, { threadComments }, { ledger, report, settings }) {
    const warn = (doing) => (error) => log.warning((0,client/* explainFailure */.SP)(error, doing, "pull-requests: write"));
    if (settings["inline-comments"])
        await postInlineReview(discussion, threadComments, report).catch(warn("post inline comments"));
    await updateThreads(discussion, threadComments, (id) => noteOn(id, ledger, report)).catch(warn("update inline comments"));
}

;// CONCATENATED MODULE: ./src/action/publish.ts
// Concludes the review from the pull request as it is now, and writes the comment, the outputs, the status and the threads.


















/** GitHub drops a larger job summary. */
const MOST_SUMMARY_BYTES = 1_000_000;
/** If the comments cannot be read again, the review is published as incomplete, because another run may have found more. */
async function reread(pr) {
    try {
        return { now: await pr.reread() };
    }
    catch (error) {
        return { now: pr, failure: `${(0,src_text/* messageOf */.bD)(error)} Run the workflow again.` };
    }
}
/** Takes in what happened on the pull request during the run: another run's state, and new commands. */
async function broughtUpToDate(run, pr, now, { ledger, facts, waiving }) {
    const { commands, override } = await lastingCommands(run, pr, now, waiving, [
        ...ledger.findings,
        ...now.stored.findings,
    ]);
    const merge = hasNewerState(now, pr) ? [{ kind: "merge", base: pr.stored, theirs: now.stored }] : [];
    return {
        ledger: (0,advance/* advance */.n)(ledger, [...merge, { kind: "commands", commands }]),
        facts: {
            ...facts,
            override: override && { by: override.by, reason: (0,src_text/* clipAtWord */.Yk)(override.reason, 500) },
            // A sealed part that does not open may hold findings that someone has edited out of the index.
            onIncomplete: isLockedOut(pr) || run.cancelled.aborted ? "fail" : facts.onIncomplete,
            repliesUsd: (0,replies/* costOfReplies */.jq)(pr.discussion, [...now.comments, ...now.threadComments]),
            threadRepliesUsd: (0,replies/* costOfReplies */.jq)(pr.discussion, now.threadComments),
            seconds: (Date.now() - run.began) / 1000,
        },
    };
}
/** Gives the step's exit code. */
async function publish(run, pr, commitStatus, result) {
    const { log, cancelled } = run;
    const { settings, folder, facts } = result;
    const { now, failure } = await reread(pr);
    if (isOutdated(pr, now))
        return endOutdated(run, pr, now, commitStatus, result);
    const latest = await broughtUpToDate(run, pr, now, result);
    const concluded = (0,review/* concludeReview */.c7)({ ...latest, facts: { ...latest.facts, stoppedBy: failure ?? facts.stoppedBy } });
    let status = await statusFor(concluded.report, pr.discussion, cancelled);
    const page = {
        name: settings.name === config_settings/* DEFAULT_NAME */.Ib ? undefined : settings.name,
        repositoryUrl: run.github.url,
        runUrl: run.runUrl,
        howToContinue: "To go on, run the workflow again (a re-run, a manual run or `/review`); finished work is kept.",
        waive: result.waiving.rule,
        heldBy: status.holder?.number,
    };
    const { text, report } = composeComment(pr, now, { ...concluded, facts: latest.facts }, page);
    const { commentUrl, commentFailure } = await (0,github_discussion/* writeComment */.HF)(pr.discussion, now.comments, text).then((url) => ({ commentUrl: url, commentFailure: undefined }), (error) => ({ commentUrl: undefined, commentFailure: (0,src_text/* messageOf */.bD)(error) }));
    await core/* summary */.z
        .addRaw((0,markdown/* renderMarkdown */.G)(report, page, MOST_SUMMARY_BYTES), true)
        .write()
        .catch((error) => log.warning((0,src_text/* messageOf */.bD)(error)));
    log.annotate(report.findings);
    setOutputs({
        verdict: report.verdict,
        ...(0,wording/* countBySeverity */.Ot)(report),
        "cost-usd": roundedCost(facts.usage.costUsd),
        "run-folder": folder.path,
        "comment-url": commentUrl,
        ...folder.writeAll((0,files/* resultFiles */.dH)(report, concluded.ledger.patch)),
    });
    let statusFailure = await commitStatus.end(status.state, status.text, commentUrl);
    if (status.isShared && !statusFailure) {
        // The run of the other pull request with this commit may have ended at the same moment, so look again.
        const again = await statusFor(report, pr.discussion, cancelled);
        if (again.state !== status.state)
            statusFailure = await commitStatus.correct(again.state, again.text, commentUrl);
        status = again;
    }
    if (commentUrl && !cancelled.aborted)
        await publishThreads(run, pr.discussion, now, { ...concluded, settings });
    return exitCodeFor(run, pr.pull, settings["fail-job"], { report, status, statusFailure, commentUrl, commentFailure });
}

;// CONCATENATED MODULE: ./src/action/question.ts
// Gives a question its context: where it was asked, and what has been said before.





const MOST_EXCHANGES = 8;
/** The earlier questions with their answers, and the other comments of people with write access that bear on this one. */
async function exchangesBefore(pr, asked, newReplies) {
    const { discussion, commands, stored } = pr;
    const knownIds = stored.findings.map(({ id }) => id);
    const ids = [asked.threadFinding, ...(0,ledger_finding/* idsIn */.Sd)(asked.question)];
    async function exchangeIn(comment) {
        const isQuestion = commands.some((command) => command.kind === "ask" && (0,github_discussion/* isSameComment */.kx)(command, comment));
        const posted = isQuestion && (0,replies/* ownReplyTo */.Yr)(discussion, pr, comment);
        const reply = isQuestion && (newReplies.get((0,github_discussion/* commentKey */.Td)(comment)) ?? (posted && (0,replies/* replyText */.cL)(posted)));
        const isInThread = asked.thread !== undefined && comment.thread === asked.thread;
        const isRelated = isInThread || (await findingsNamedBy(discussion, pr, comment, knownIds)).some((id) => ids.includes(id));
        const words = (reply || isRelated) && (await writersWords(discussion, comment));
        if (!words)
            return undefined;
        return {
            said: (0,collections/* present */.Eb)([{ by: words.by, text: words.text }, reply && { by: "the panel", text: reply }]),
            isRelated,
        };
    }
    const all = commentsByPeople(pr);
    const earlier = all.slice(0, all.findIndex((comment) => (0,github_discussion/* isSameComment */.kx)(comment, asked)));
    return (0,collections/* present */.Eb)(await Promise.all(earlier.map((comment) => exchangeIn(comment).catch(() => undefined))));
}
async function questionIn(pr, asked, newReplies) {
    const exchanges = await exchangesBefore(pr, asked, newReplies);
    // Where not all fit, keep those that are related, and then the latest.
    const kept = exchanges.toSorted((a, b) => Number(a.isRelated) - Number(b.isRelated)).slice(-MOST_EXCHANGES);
    const at = pr.threadComments.find(({ id }) => id === asked.thread);
    // If the ledger was lost, the inline comment is all that is left of the thread's finding.
    const isLost = asked.threadFinding && !pr.stored.findings.some(({ id }) => id === asked.threadFinding);
    const opening = isLost && at ? [{ by: "the panel", text: (0,replies/* replyText */.cL)(at) }] : [];
    return {
        text: asked.question,
        threadFinding: asked.threadFinding,
        // An outdated thread has no line.
        place: at?.line
            ? { path: at.path, line: at.line, side: at.side === "LEFT" ? "base" : "head" }
            : at && { path: at.path },
        earlier: [...opening, ...exchanges.filter((one) => kept.includes(one)).flatMap(({ said }) => said)],
    };
}

;// CONCATENATED MODULE: ./src/action/replies.ts
// Answers questions, `/review fix`, mistakes and `/review help`, with one reply to each comment that has any.








/** More answers might not fit into one comment. */
const MOST_QUESTIONS = 4;
function guidance(commands) {
    const problems = (0,collections/* unique */.Am)(commands.flatMap((command) => (command.kind === "mistyped" ? [command.problem] : [])));
    const needsHelp = problems.length > 0 || commands.some(({ kind }) => kind === "help");
    return needsHelp ? [...problems, HELP] : [];
}
/** A reason that happens to start with another finding's id dismisses that one, which nothing in this thread would show. */
function otherFindingNote(commands) {
    const ids = commands.flatMap((command) => (command.kind === "dismiss" ? [command.finding] : []));
    const own = commands[0]?.threadFinding;
    if (!own || ids.length === 0 || ids.includes(own))
        return undefined;
    return `That dismisses ${(0,src_text/* inBackticks */.Zw)(ids)}, and not this thread's finding. To take it back, write \`/review reopen ${ids.join(" ")}\`.`;
}
/** The findings that a question may be about. One that is fixed, refuted or merged counts only if the question points to it. */
function findingsFor({ question, threadFinding }, { findings }) {
    const named = [threadFinding, ...(0,ledger_finding/* idsIn */.Sd)(question)];
    return findings.filter((one) => (0,ledger_finding/* isOpenOrDismissed */.cV)(one) || named.includes(one.id)).sort(ledger_finding/* byImportance */.G5);
}
/** The answers to the questions in one comment. */
async function answersTo(pr, questions, ledger, answerer, newReplies) {
    const answers = [];
    for (const asked of questions.slice(0, MOST_QUESTIONS))
        answers.push(await answerer.answer(await questionIn(pr, asked, newReplies), findingsFor(asked, ledger)));
    const tooMany = questions.length > MOST_QUESTIONS &&
        `Only ${MOST_QUESTIONS} questions in one comment are answered. Ask the others in a new one.`;
    return {
        text: (0,collections/* present */.Eb)([...answers.map((one) => answerText(one, answerer.waive)), tooMany]).join("\n\n"),
        costUsd: (0,collections/* sum */.cz)(answers, ({ costUsd }) => costUsd),
        secrets: answers.flatMap(({ secrets }) => secrets ?? []),
    };
}
/** The `fix` commands of one comment make one fix. */
async function fixFor(commands, ledger, answerer) {
    const lists = commands.flatMap((command) => (command.kind === "fix" ? [command.ids] : []));
    if (lists.length === 0)
        return { text: "", costUsd: 0 };
    return answerer.fix(ledger, lists.some(({ length }) => length === 0) ? [] : (0,collections/* unique */.Am)(lists.flat()));
}
/** Gives whether every reply was posted, and what the answers cost. */
async function reply(run, pr, given, ledger, answerer) {
    const { discussion } = pr;
    // If the run began without a ledger, it is known only now which ids exist.
    const commands = pr.state?.ledger ? given : given.flatMap((command) => withKnownId(command, ledger, pr));
    const result = { isPosted: true, costUsd: 0 };
    const newReplies = new Map();
    for (const [key, together] of Map.groupBy(commands, github_discussion/* commentKey */.Td)) {
        const comment = together[0];
        if ((0,replies/* ownReplyTo */.Yr)(discussion, pr, comment))
            continue;
        const answers = await answersTo(pr, together.filter((command) => command.kind === "ask"), ledger, answerer, newReplies);
        const fix = await fixFor(together, ledger, answerer);
        const costUsd = answers.costUsd + fix.costUsd;
        result.costUsd += costUsd;
        // Every panel on the pull request sees a mistyped command. Only the first to reply points it out.
        const isFirst = (0,replies/* repliesTo */.ib)(discussion, pr, comment).length === 0;
        const text = (0,collections/* present */.Eb)([
            answers.text,
            fix.text,
            otherFindingNote(together),
            ...(isFirst ? guidance(together) : []),
        ]).join("\n\n");
        if (text === "" || run.cancelled.aborted)
            continue;
        newReplies.set(key, text);
        await (0,replies/* postReply */.VM)(discussion, comment, { ...answers, text, costUsd }, pr.seal).catch((error) => {
            run.log.error((0,src_text/* messageOf */.bD)(error));
            result.isPosted = false;
        });
    }
    return result;
}

// EXTERNAL MODULE: ./src/git/diff.ts
var diff = __webpack_require__(63437);
;// CONCATENATED MODULE: ./src/action/terms.ts
// The settings that a run goes by, and who may waive under them.



/** Without `sources`, these are the strict terms that hold until, or unless, the configuration loads. */
async function termsFor({ github, inputSettings }, { pull }, sources) {
    const { settings, rulesAt } = sources?.config ?? { settings: inputSettings, rulesAt: (0,path_rules/* pathRulesFor */.aM)(inputSettings) };
    const changed = sources && differsByPath(settings) ? await (0,diff/* changedFiles */.Y_)(sources.change.base, sources.change.head) : [];
    return {
        settings,
        waiving: createWaiving({ github, author: pull.author, rulesAt, changed, isProvisional: !sources }),
    };
}

;// CONCATENATED MODULE: ./src/action/pull-request.ts
// What the action does on a pull request: read it, see what is asked, review, publish, and reply.
























/** Gives the step's exit code. Whatever happens, the status is not left pending. */
async function handlePullRequest(run, number) {
    const dir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(run.tempDir, repository/* GIT_FOLDER_PREFIX */.TT));
    let status;
    try {
        const pr = await readPullRequest(run, number, (pull) => {
            status = createCommitStatus(run, pull.head, number);
            if (pull.isOpen && run.trigger.kind === "pull")
                status.begin();
        });
        return await respond(run, pr, status, dir);
    }
    catch (error) {
        await status?.abandon(`The review failed: ${(0,src_text/* messageOf */.bD)(error)}`);
        throw error;
    }
    finally {
        if (run.cancelled.aborted)
            await status?.abandon("The review was cancelled");
        (0,external_node_fs_.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
    }
}
/** Opens the review, and then reviews or only replies, as the event and the commands ask. */
async function respond(run, pr, status, dir) {
    const why = whyToSkip(run, pr);
    if (why)
        return skip(run.log, why);
    const acknowledged = run.trigger.kind === "comment" && (0,github_discussion/* acknowledge */.b0)(pr.discussion, run.trigger.comment);
    let terms = await termsFor(run, pr);
    let asked;
    let opened;
    try {
        const sources = await loadSources(run, pr, dir).finally(() => acknowledged);
        terms = await termsFor(run, pr, sources);
        asked = await readAsked(run, pr, terms.waiving);
        if (!asked.onlyReplies)
            status.begin();
        opened = await (0,review/* openReview */.py)(hostFor(run, pr.pull, terms.settings), sources, asked);
    }
    catch (error) {
        return publishStopped(run, pr, status, terms, error);
    }
    return reviewAndPublish(run, pr, status, { asked, opened, waiving: terms.waiving });
}
async function reviewAndPublish(run, pr, status, { asked, opened, waiving }) {
    const { plan, executor, folder } = opened;
    const answerer = {
        answer: (question, findings) => (0,answer/* answer */.Z)(opened, question, findings),
        // The plan's ledger has followed the findings to this commit, which the stored one may not have.
        fix: (ledger, ids) => answerFix(run, pr, opened, asked.onlyReplies ? plan.ledger : ledger, ids),
        waive: waiving.rule,
    };
    if (asked.onlyReplies)
        return replyOnly(run, pr, asked.newCommands, answerer);
    const { selected, skipped } = plan.files;
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(plan.secrets);
    for (const { text, isWarning } of plan.notes)
        run.log[isWarning ? "warning" : "info"](mask.hide(text));
    run.log.info(`${(0,wording/* shortSha */.Fu)(pr.pull.head)} has ${(0,src_text/* count */.U9)(selected.length, "file")} to review and ${skipped.length} to skip.`);
    // An override must work while the API is down, so it waits for no model.
    const isOverridden = asked.override && !asked.askedAgain;
    const reviewing = isOverridden ? executor.withoutModel("this commit is overridden") : executor;
    const opinionSources = !isOverridden && hasModelAccess(run, pr.pull) ? opinionSourcesFor(run, pr, waiving) : undefined;
    const { ledger, facts } = await (0,review/* review */.NQ)({ ...opened, executor: reviewing }, opinionSources);
    const result = { ledger: withCommandsSeen(run, pr, asked, ledger), facts, settings: plan.settings, waiving, folder };
    const exitCode = await publish(run, pr, status, result);
    const { costUsd } = await reply(run, pr, asked.newCommands, ledger, answerer);
    if (costUsd > 0)
        setCost(facts.usage.costUsd + costUsd);
    return exitCode;
}
/** Without a review it is not known what blocks now, so each finding does what it did in the last one. */
function lastGate({ state }, settings) {
    const failOn = settings["fail-on"];
    const blocked = new Map(state?.index?.findings.map(({ id, blocks }) => [id, blocks]));
    function failOnFor({ id, severity }) {
        if (!blocked.has(id))
            return failOn;
        return blocked.get(id) ? severity : "none";
    }
    return { failOn, failOnFor };
}
/** Whatever kept the review from starting is published as an incomplete review, which can be overridden like any other. */
async function publishStopped(run, pr, status, { settings, waiving }, error) {
    const { pull, stored, state } = pr;
    const asked = await readAsked(run, pr, waiving);
    const secrets = [...run.credentials, ...(0,learn/* namedSecrets */.pr)(stored.secrets)];
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(secrets);
    const stoppedBy = (0,src_text/* messageOf */.bD)(error);
    const answerer = {
        answer: async ({ text }) => ({
            question: mask.hide(text),
            agent: "orchestrator",
            costUsd: 0,
            why: mask.hide(stoppedBy),
        }),
        fix: async () => ({ text: `Nothing could be fixed: ${(0,render_escape/* inline */.mG)(mask.hide(stoppedBy))}`, costUsd: 0 }),
        waive: waiving.rule,
    };
    if (asked.onlyReplies)
        return replyOnly(run, pr, asked.newCommands, answerer);
    const isOnlyAskedAgain = run.trigger.kind !== "pull" && asked.askedAgain && asked.newCommands.every(({ kind }) => kind === "review");
    const hasPassed = state?.ledger && state.index?.head === pull.head && state.index.verdict === "pass";
    if (error instanceof FetchFailure && isOnlyAskedAgain && hasPassed)
        throw new Error(`${stoppedBy} The earlier review of this commit stands.`);
    status.begin();
    const exitCode = await publish(run, pr, status, {
        ledger: withCommandsSeen(run, pr, asked, stored),
        facts: stoppedFacts({ head: pull.head, base: pull.base, ...lastGate(pr, settings), secrets, stoppedBy }),
        settings,
        waiving,
        folder: (0,run_folder/* openRunFolder */.iN)(run.tempDir, pull.head, secrets, { ...settings, resume: undefined }),
    });
    // Without a review it is not known which ids exist, so none is called unknown.
    const toAnswer = asked.newCommands.filter(({ kind }) => kind !== "dismiss" && kind !== "reopen");
    await reply(run, pr, toAnswer, stored, answerer);
    return exitCode;
}
function whyToSkip(run, { pull, commands, undecided }) {
    const { trigger, log } = run;
    if (!pull.isOpen)
        return `Pull request ${pull.number} is closed.`;
    const comment = trigger.kind === "comment" ? trigger.comment : undefined;
    if (comment?.thread && !hasModelAccess(run, pull))
        return "This run has no API key; runs from a fork's threads never do. The next run that has one follows the command. To start one, comment `/review help` outside any thread.";
    const failure = comment && undecided.get((0,github_discussion/* commentKey */.Td)(comment));
    if (failure)
        throw new Error(failure);
    for (const why of new Set(undecided.values()))
        log.warning(why);
    if (comment && !commands.some((command) => (0,github_discussion/* isSameComment */.kx)(command, comment)))
        return "The comment is edited, only quotes a command, is for another panel, or is from someone without write access.";
}
async function replyOnly(run, pr, commands, answerer) {
    const { isPosted, costUsd } = await reply(run, pr, commands, pr.stored, answerer);
    skip(run.log, "A question, a fix or a mistyped command changes no verdict.", { "cost-usd": roundedCost(costUsd) });
    return isPosted ? 0 : 1;
}

;// CONCATENATED MODULE: ./src/action/main.ts
// The action's entry: reads the inputs, and hands the event to the code for its kind.







/** A pull request enters the merge queue only once its own status passes, so the group needs no second review. */
async function handleMergeGroup(run, sha) {
    const undelivered = await createCommitStatus(run, sha).end("success", "Reviewed on the pull request");
    setOutputs({ verdict: "pass" });
    if (!undelivered)
        return 0;
    const statusIsRequired = !run.inputSettings["fail-job"];
    run.log[statusIsRequired ? "error" : "warning"](undelivered.message);
    return statusIsRequired ? 1 : 0;
}
/** Gives the step's exit code. */
async function runAction(env, cancelled) {
    const credentials = readCredentials(env);
    const log = createLog((0,secrets_mask/* maskForPeople */.Hc)(credentials));
    try {
        const run = readInputs({ env, credentials, log, cancelled });
        const { trigger } = run;
        if (trigger.kind === "none")
            return skip(log, trigger.why);
        if (trigger.kind === "merge-group")
            return await handleMergeGroup(run, trigger.sha);
        return await handlePullRequest(run, trigger.number);
    }
    catch (error) {
        log.error((0,src_text/* messageOf */.bD)(error));
        log.debug(error.stack ?? "");
        setOutputs({ verdict: "incomplete" });
        return 1;
    }
}


/***/ }),

/***/ 81127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ snapshot),
/* harmony export */   f: () => (/* binding */ fetchTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35986);
/* harmony import */ var _git_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95090);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48992);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93352);
// Fetches a pull request's commits into a private repository.






/** Older versions ignore `GIT_CONFIG_COUNT`, which passes the token. */
const OLDEST_GIT = "2.31";
const remoteOf = ({ url, token }) => ({ url: `${url}.git`, token });
/** Fetches another commit beside a tree that is there. Undefined if the commit is gone, as it may be after a force push. */
const fetchTree = (github, { repo, id: has }, sha, signal) => (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchCommits */ .Bj)(repo, remoteOf(github), [sha], signal, { has }).then(() => (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .openTree */ .rB)(repo, sha), () => undefined);
async function tipOf({ octokit, repo }, branch) {
    const { data } = await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch((error) => {
        throw new Error((0,_client_js__WEBPACK_IMPORTED_MODULE_5__/* .explainFailure */ .SP)(error, `read the branch ${branch}`, "contents: read"));
    });
    return data.object.sha;
}
async function whyNotFetched(repo, error, signal) {
    if (signal.aborted)
        return "the run ended first. If it reached its time limit, raise `timeout-minutes`.";
    const version = (await repo.git(["--version"])).text.match(/\d+\.\d+/)?.[0] ?? OLDEST_GIT;
    if (version.localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0)
        return `git ${version} is too old to use the token. Install git 2.34 or later on the runner.`;
    const isDenied = /error: 40[134]|could not read Username|Authentication failed|not found|not granted/i.test((0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error));
    return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).replace(/\.?$/, ".")}${isDenied ? " The token needs `contents: read`." : ""}`;
}
/** Fetches the head, the merge base and the commit that configuration comes from, into a new repository in `dir`. */
async function snapshot(github, pull, dir, env, signal) {
    const format = (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .objectFormatOf */ .mS)(pull.head);
    async function fetchWithHead(into, others, extent) {
        const fetch = (head) => (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchCommits */ .Bj)(into, remoteOf(github), [head, ...others], signal, { extent });
        // A server may refuse to serve a fork's commit by its SHA. The second fetch also serves as a retry.
        await fetch(pull.head)
            .catch(() => fetch(`refs/pull/${pull.number}/head`))
            .catch(async (error) => {
            throw new Error(`Could not fetch the pull request's commits: ${await whyNotFetched(into, error, signal)}`);
        });
    }
    /** GitHub's compare API also builds up to 300 diffs and can time out. The slower fallback fetches the history. */
    async function mergeBaseWith(tip) {
        const compared = await github.octokit.rest.repos
            .compareCommitsWithBasehead({ ...github.repo, basehead: `${tip}...${pull.head}`, per_page: 1 })
            .catch(() => undefined);
        if (compared)
            return compared.data.merge_base_commit.sha;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, "history"));
        const history = await (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .createRepository */ .vB)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, "history"), env, format);
        await fetchWithHead(history, [tip], "history");
        const found = (await history.git(["merge-base", tip, pull.head], { allow: [1] })).text.trim();
        if (!found)
            throw new Error(`The pull request shares no history with ${pull.baseRef}.`);
        return found;
    }
    const [repo, tip, stackTip] = await Promise.all([
        (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .createRepository */ .vB)(dir, env, format),
        // Today's base branch may hold all the commits of a pull request that is closed, which would leave no diff.
        pull.isOpen ? tipOf(github, pull.baseRef) : pull.base,
        !pull.isOpen || pull.trustedRef === pull.baseRef ? undefined : tipOf(github, pull.trustedRef),
    ]);
    const trusted = stackTip ?? tip;
    const mergeBase = await mergeBaseWith(tip);
    await fetchWithHead(repo, [mergeBase, trusted], "files");
    return {
        trusted: (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .openTree */ .rB)(repo, trusted),
        base: (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .openTree */ .rB)(repo, mergeBase),
        head: (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .openTree */ .rB)(repo, pull.head),
        text: pull.text,
        isStacked: stackTip !== undefined,
    };
}


/***/ }),

/***/ 49727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ fixReply),
/* harmony export */   Fy: () => (/* binding */ canSuggest),
/* harmony export */   L4: () => (/* binding */ renderFixText),
/* harmony export */   _T: () => (/* binding */ suggestionText)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52122);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48992);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9346);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57789);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42495);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71518);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83112);
// A fix as a reply on the pull request, as a suggestion on some lines, and as text for a terminal.







/** In characters. A reply may also hold answers, and GitHub limits its size. */
const LONGEST_PATCH = 15_000;
const NOTHING_TO_FIX = "No open finding blocks or is worth a look. To fix a folded one, give its id.";
function fixHeadline({ findings, gaps, patch, isChecked }) {
    if (!patch)
        return findings.length + gaps.length > 0 ? "Nothing was fixed" : "Nothing to fix";
    if (!isChecked)
        return "There is a patch, but it was not checked";
    return `The patch fixes ${findings.filter(({ isFixed }) => isFixed).length} of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(findings.length, "finding")}`;
}
function howToTake({ suggested, edits }, file) {
    const wholePatch = `apply the whole patch with \`git apply\`; it is also ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} in the run folder`;
    if (suggested === 0)
        return `To take it, ${wholePatch}.`;
    if (suggested === edits)
        return `To take it, commit ${edits > 1 ? `all ${edits} suggestions` : "the suggestion"} on the diff, or ${wholePatch}.`;
    return `Only ${suggested} of its ${edits} edits could be posted as suggestions, and the others may be needed with them. So ${wholePatch}.`;
}
const isShownAsItIs = (patch) => !patch.includes("[masked") && (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .fenced */ .OF)(patch).includes(patch);
function fixReply(report, suggestions, file) {
    const { findings, gaps, notices, patch, head, costUsd } = report;
    const row = ({ id, title, isFixed, reason }) => `- ${isFixed ? "Fixed" : "**Not fixed**"}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)(title)} · ${id}  \n  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(reason, 400))}`;
    const shownPatch = patch.length <= LONGEST_PATCH ? (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .fenced */ .OF)(patch.replace(/\n$/, ""), "diff") : "It is too long to show here.";
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        `**${fixHeadline(report)}.**`,
        findings.length + gaps.length === 0 && NOTHING_TO_FIX,
        findings.map(row).join("\n"),
        gaps.length > 0 &&
            `> ${(0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(gaps.map((gap) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(gap, 400))), 8, " ")}`,
        (0,_details_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(notices.map((notice) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .inline */ .mG)((0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(notice, 300))), 3, " "),
        patch &&
            `${report.isChecked ? howToTake(suggestions, file) : "Ask again, or check it yourself before you use it."} Nothing was run or pushed, and the status stays until the fix is pushed.`,
        !isShownAsItIs(patch) && "The patch below has a secret or control characters hidden, so only that file applies.",
        ...(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .T)("The patch", patch ? [shownPatch] : []),
        `<sub>for ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .shortSha */ .Fu)(head)}${costUsd > 0 ? ` · about \\${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .dollars */ .E9)(costUsd)}` : ""}</sub>`,
    ]).join("\n\n");
}
/** Whether a suggestion would commit exactly these lines: none is masked in the `patch`, and none has a control character. */
function canSuggest({ lines }, patch) {
    const text = lines.join("\n");
    return (lines.length > 0 &&
        text.length < LONGEST_PATCH &&
        lines.every((line) => patch.includes(line)) &&
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .fenced */ .OF)(text).includes(text));
}
function suggestionText({ lines }, { suggested, edits }) {
    const others = suggested < edits
        ? "The others are not all suggestions; the panel's reply has the whole patch."
        : "Commit them together.";
    return `${edits > 1 ? `One of the fix's ${edits} edits. ${others}` : "The fix."}\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .fenced */ .OF)(lines.join("\n"), "suggestion")}`;
}
/** The conclusion comes last, as in a review. */
function renderFixText(report, paint, columns) {
    const { findings, gaps, notices, patch, seconds, costUsd } = report;
    const row = ({ id, title, isFixed, reason, provedBy }) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        `${isFixed ? paint("green", "Fixed") : paint("red", "Not fixed")}: ${paint("bold", (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plainLine */ .h0)(title))} · ${id}`,
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .indented */ .gu)(reason, columns),
        provedBy && `  Its test failed before, and passes now: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plainLine */ .h0)(provedBy)}`,
    ]).join("\n");
    const conclusion = (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        ...notices.map((notice) => paint("dim", `Note: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plainLine */ .h0)(notice)}`)),
        ...gaps.map((gap) => paint("yellow", (0,_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plainLine */ .h0)(gap))),
        findings.length + gaps.length === 0 && NOTHING_TO_FIX,
        `Review Panel: ${fixHeadline(report)} · ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(seconds)} · about ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .dollars */ .E9)(costUsd)}`,
    ]);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__/* .paintedPatch */ .gB)(patch, paint), ...findings.map(row), conclusion.join("\n")]).join("\n\n");
}


/***/ })

};
