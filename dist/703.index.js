export const id = 703;
export const ids = [703];
export const modules = {

/***/ 91703:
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
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var lib_github = __webpack_require__(92413);
;// CONCATENATED MODULE: ./src/github/client.ts



const TRIES = 4;
const REQUEST_MS = 30_000;
const statusOf = (error) => error.status;
const noneIfMissing = (error) => statusOf(error) === 404 ? [] : Promise.reject(error);
/** Whether a request may have been carried out although it failed. Octokit reports a network error as a 500. */
const isAmbiguous = (error) => (statusOf(error) ?? 500) >= 500;
function rateLimitWait(error) {
    const { status, response } = error;
    const headers = response?.headers ?? {};
    if (status !== 403 && status !== 429)
        return undefined;
    if (headers["retry-after"])
        return Number(headers["retry-after"]) * 1000;
    if (headers["x-ratelimit-remaining"] === "0")
        return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - Date.now());
    return status === 429 || /rate limit|abuse/i.test((0,src_text/* messageOf */.bD)(error)) ? 60_000 : undefined;
}
const isForbidden = (error) => statusOf(error) === 403 && rateLimitWait(error) === undefined;
const backOff = (tries) => (0,promises_.setTimeout)(250 * 3 ** tries);
/** Says what could not be done, and names the permission or the token if that is why. */
function explainFailure(error, doing, permission) {
    if (isForbidden(error))
        return `Could not ${doing}: the token lacks \`${permission}\`. Add it to the workflow's \`permissions\`.`;
    const hint = statusOf(error) === 401 ? " Check `github-token`." : "";
    return `Could not ${doing}: GitHub answered ${statusOf(error) ?? "nothing"} (${(0,src_text/* messageOf */.bD)(error).slice(0, 200)}).${hint}`;
}
/**
 * Retries without Octokit's plugins: plugin-retry repeats a POST after a 5xx, which would post a comment twice, and
 * plugin-throttling spaces writes one second apart, which would slow every run.
 */
function connectGitHub(token, repository, urls) {
    const [owner = "", repo = ""] = repository.split("/");
    const octokit = (0,lib_github/* getOctokit */.Q)(token, { baseUrl: urls.api });
    const github = {
        octokit,
        repo: { owner, repo },
        token,
        url: `${urls.server.replace(/\/$/, "")}/${repository}`,
        graphqlUrl: urls.graphql,
        patientUntil: 0,
    };
    octokit.hook.wrap("request", async (request, options) => {
        // Repeating one of these could post twice, so the caller must check whether it arrived before retrying.
        const creates = options.method === "POST" && /\/(comments|reviews)$/.test(options.url);
        for (let tries = 0;; tries++) {
            try {
                options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_MS) };
                return await request(options);
            }
            catch (error) {
                const waitMs = rateLimitWait(error);
                const mayRetry = waitMs === undefined ? isAmbiguous(error) && !creates : Date.now() + waitMs <= github.patientUntil;
                if (!mayRetry || tries + 1 >= TRIES)
                    throw error;
                await (waitMs === undefined ? backOff(tries) : (0,promises_.setTimeout)(waitMs));
            }
        }
    });
    return github;
}
/** GraphQL reports most errors in the body of a 200 response. */
async function graphql({ octokit, graphqlUrl }, text, variables) {
    const { data } = await octokit.request(`POST ${graphqlUrl}`, { data: { query: text, variables } });
    if (data.errors?.length > 0 || !data.data)
        throw new Error(data.errors?.[0]?.message ?? "GraphQL gave no data");
    return data.data;
}
/** Who the token posts as. `GET /user` fails for a workflow job's or an App's token. */
const ownLogin = async (github) => (await graphql(github, "{ viewer { login } }")).viewer.login;
/** GraphQL may leave out the `[bot]` that REST adds. */
const isOwn = (login, user) => user?.login === login || user?.login === `${login}[bot]`;

// EXTERNAL MODULE: ./src/model/credentials.ts
var model_credentials = __webpack_require__(31151);
// EXTERNAL MODULE: ./src/secrets/learn.ts
var learn = __webpack_require__(3667);
// EXTERNAL MODULE: ./node_modules/mdast-util-from-markdown/lib/index.js + 53 modules
var lib = __webpack_require__(83825);
;// CONCATENATED MODULE: ./src/github/discussion.ts
// Finds and writes a panel's comments on a pull request, which are identified by a hidden marker.

/** `about` is empty for the main comment, and names the subject of a reply or an inline comment. */
const marker = (name, about = "") => `<!-- review-panel "${name}"${about && ` ${about}`} -->`;
async function listComments({ octokit, repo }, number) {
    return octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
}
/** The marker of any panel's comment. People may have added a note above it. */
const markerIn = (body) => body?.match(/^<!-- review-panel "[^"\n]+"[^\n>]* -->/m)?.[0];
function markOf({ body }) {
    const [, name, about = ""] = markerIn(body)?.match(/"([^"]+)" ?(.*) -->$/) ?? [];
    return name ? { name, about } : undefined;
}
/** The panel's name, if this is a main comment. The author is not checked. */
function panelOf(comment) {
    const mark = markOf(comment);
    return mark?.about === "" ? mark.name : undefined;
}
/** Checks the author, since anyone can copy a marker. Prefers a marker at the start, since a workflow may quote one. */
function findOwn({ login, name }, comments, about = "") {
    const own = comments.filter(({ user, body }) => isOwn(login, user) && markerIn(body) === marker(name, about));
    return own.find(({ body }) => body?.startsWith(marker(name, about))) ?? own[0];
}
/** The main comments of the other panels on this pull request, by name. */
function otherPanels({ login, name }, comments) {
    return new Map(comments.flatMap((comment) => {
        const other = isOwn(login, comment.user) && panelOf(comment);
        return other && other !== name ? [[other, comment]] : [];
    }));
}
/** Edits or creates the panel's comment, and returns its URL. A retry never posts it twice. */
async function writeComment(discussion, known, text, about = "") {
    const { octokit, repo } = discussion.github;
    const body = `${marker(discussion.name, about)}\n${text}`;
    let existing = findOwn(discussion, known, about);
    for (let tries = 0;; tries++) {
        try {
            const { data } = existing
                ? await octokit.rest.issues.updateComment({ ...repo, comment_id: existing.id, body })
                : await octokit.rest.issues.createComment({ ...repo, issue_number: discussion.number, body });
            return data.html_url;
        }
        catch (error) {
            const mayRetry = existing ? statusOf(error) === 404 : isAmbiguous(error);
            if (!mayRetry || tries >= 3)
                throw new Error(explainFailure(error, "post the comment", "pull-requests: write"), { cause: error });
            await backOff(tries);
            existing = findOwn(discussion, await listComments(discussion.github, discussion.number), about);
        }
    }
}
async function acknowledge({ github }, id) {
    // The reaction is only a courtesy, so a failure is ignored.
    await github.octokit.rest.reactions
        .createForIssueComment({ ...github.repo, comment_id: id, content: "eyes" })
        .catch(() => { });
}

;// CONCATENATED MODULE: ./src/github/command-syntax.ts
// Reads `/review` commands out of a comment's text.


/** Only the comment's first line may be indented, since a workflow's `if:` cannot see other indented lines. */
const COMMAND = /(?:^\s*|(?<=[\r\n]))\/review(?=\s|$)/gi;
const QUOTED = new Set(["blockquote", "code", "inlineCode"]);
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
/** With a personal token the panel posts as a user with write access, so its own comments must never count. */
const looksLikeCommand = (body = "") => body.search(COMMAND) >= 0 && !markerIn(body);
/** The text after each `/review`, up to the next command, block quote or HTML comment. */
function commandTexts(body) {
    const quoted = [];
    function visit({ type, position, children = [] }) {
        if (QUOTED.has(type))
            quoted.push({ type, start: position?.start.offset ?? 0, end: position?.end.offset ?? 0 });
        else
            children.forEach(visit);
    }
    visit((0,lib/* fromMarkdown */.Y)(body));
    // Blank out code and quotes first, so that an unclosed tag in them cannot hide later commands.
    const unquoted = quoted.reduce((text, { start, end }) => text.slice(0, start) + " ".repeat(end - start) + text.slice(end), body);
    for (const { 0: text, index } of unquoted.matchAll(OTHER_QUOTING))
        quoted.push({ type: "html", start: index, end: index + text.length });
    const ends = [...body.matchAll(COMMAND)]
        .map(({ 0: text, index }) => index + text.length)
        .filter((at) => !quoted.some(({ start, end }) => start < at && at <= end));
    const breaks = quoted
        .filter(({ type, start }) => type === "blockquote" || body.startsWith("<!--", start))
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
function leadingIds(text, { findingIds }) {
    const ids = [];
    let rest = text;
    for (;;) {
        const [written, word = ""] = rest.match(/^(?:[ \t,&]|and )*[`#]*([\da-f]{6})`?(?![\w-])/i) ?? [];
        const id = word.toLowerCase();
        if (!written || (ids.length > 0 && !isPlainlyHex(id) && !findingIds.includes(id)))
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
    if (verb !== "dismiss" && verb !== "reopen")
        return mistyped("That is not a command.");
    const { ids, rest: reason } = leadingIds(rest, context);
    if (ids.length === 0)
        return mistyped(`\`${verb}\` needs an id: the six characters shown below a finding.`);
    if (verb === "reopen")
        return ids.map((finding) => ({ kind: verb, finding }));
    return reason
        ? ids.map((finding) => ({ kind: verb, finding, reason }))
        : mistyped("`dismiss` needs a reason after the id.");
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

;// CONCATENATED MODULE: ./src/action/trigger.ts
// Reads the event that started the run: its kind, and the pull request that it is about.

function pullNumber(written, repository) {
    const [, bare, inRepository, inUrl] = written.match(/^#?(\d{1,10})$|^https?:\/\/\S*?([^/]+\/[^/]+)\/pull\/(\d{1,10})(?:[/?#]\S*)?$/) ?? [];
    if (inRepository && inRepository.toLowerCase() !== repository.toLowerCase()) {
        throw new Error(`\`pr-number\` is a pull request of ${inRepository}, but this workflow runs in ${repository}.`);
    }
    const number = Number(bare ?? inUrl);
    if (number > 0)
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
    if (event === "issue_comment" && issue && comment) {
        const isCommand = issue.pull_request && payload.action === "created" && looksLikeCommand(comment.body);
        return isCommand
            ? { kind: "comment", number: issue.number, comment }
            : { kind: "none", why: "This is not a new /review comment on a pull request." };
    }
    throw new Error(`Review Panel cannot run on \`${event}\`. Use \`pull_request\`, \`pull_request_target\`, \`workflow_dispatch\`, \`workflow_run\`, \`issue_comment\` or \`merge_group\`.`);
}

;// CONCATENATED MODULE: ./src/action/inputs.ts
// Reads the action's inputs, its environment and its event.












const OIDC_AUDIENCE = "https://api.anthropic.com";
/** How long GitHub's rate limits are waited out. A run that has timed out still gets ten seconds to publish. */
const patientUntil = (began, settings) => began + settings["timeout-minutes"] * 60_000 + 10_000;
/** Also tells the runner to hide the inputs among them in its log. */
function readCredentials(env) {
    const token = core/* getInput */.V4("github-token");
    const inputs = (0,collections/* present */.Eb)([
        core/* getInput */.V4("anthropic-api-key"),
        token,
        core/* getInput */.V4("state-secret"),
        token && (0,repository/* basicCredentials */.BG)(token),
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
    (0,sources/* resolveSettings */.Mo)({ name: given.name });
    const inputSettings = (0,sources/* validSettingsIn */.r8)(given);
    const api = env.GITHUB_API_URL || "https://api.github.com";
    const urls = {
        server: env.GITHUB_SERVER_URL || "https://github.com",
        api,
        graphql: env.GITHUB_GRAPHQL_URL || `${api.replace(/\/v3$/, "")}/graphql`,
    };
    const github = connectGitHub(token, env.GITHUB_REPOSITORY, urls);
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
// EXTERNAL MODULE: ./src/review/review.ts + 18 modules
var review = __webpack_require__(66079);
;// CONCATENATED MODULE: ./src/github/commands.ts
// Decides which commands on a pull request count: who wrote them, whether they were edited, and what `waive` allows.





/** `author_association` will not do: it hides private members, and says nothing of write access. */
async function permissionOf({ octokit, repo }, username) {
    try {
        return (await octokit.rest.repos.getCollaboratorPermissionLevel({ ...repo, username })).data.permission;
    }
    catch (error) {
        if (statusOf(error) === 404)
            return "none";
        const message = isForbidden(error)
            ? `Could not read the permission of ${username}: GitHub shows it only to a token that can push. Give \`github-token\` write access, or leave it out.`
            : explainFailure(error, `read the permission of ${username}`, "contents: read");
        throw new Error(message);
    }
}
/** `updated_at` can differ from `created_at` without an edit, so ask GraphQL for `lastEditedAt`. */
async function isEdited(github, { node_id: id, created_at, updated_at }) {
    if (created_at === updated_at)
        return false;
    const text = "query($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
    const { node } = await graphql(github, text, { id });
    return node?.lastEditedAt !== null;
}
async function commitsOf({ github, number }) {
    const { octokit, repo } = github;
    const commits = await octokit.paginate(octokit.rest.pulls.listCommits, {
        ...repo,
        pull_number: number,
        per_page: 100,
    });
    return commits.map(({ sha }) => sha);
}
/** Accepts only unedited comments by people with write access, since any writer can edit anyone's comment. */
function commandReader(discussion) {
    const { github, name } = discussion;
    const permissions = new Map();
    const commits = (0,collections/* once */.Oo)(() => commitsOf(discussion));
    async function commandsIn(comment, by, others, known) {
        const { id, body = "", created_at: at } = comment;
        const permission = await (0,collections/* remember */.kY)(permissions, by, () => permissionOf(github, by));
        if (!["admin", "maintain", "write"].includes(permission) || (await isEdited(github, comment)))
            return [];
        const mayNameCommit = /override\W+(\d{7,}|[a-f]{7,})\b/i.test(body);
        const context = {
            name,
            others,
            findingIds: known.findingIds,
            commits: [...known.heads, ...(mayNameCommit ? await commits() : [])],
        };
        return parseCommands(body, context).map((said) => ({ ...said, id, by, at, isAdmin: permission === "admin" }));
    }
    return async (comments, known) => {
        const others = [...otherPanels(discussion, comments).keys()];
        const found = { commands: [], undecided: new Map() };
        for (const comment of comments) {
            if (!comment.user || !looksLikeCommand(comment.body))
                continue;
            // Under format 1, `/review` counted only at the start of a comment. Comments from then keep that rule.
            if (comment.id <= known.oldCommentsUpTo && !/^\s*\/review/i.test(comment.body ?? ""))
                continue;
            await commandsIn(comment, comment.user.login, others, known).then((commands) => found.commands.push(...commands), (error) => found.undecided.set(comment.id, `A command by ${comment.user?.login} was not followed. ${(0,src_text/* messageOf */.bD)(error)}`));
        }
        return found;
    };
}
const mayWaive = ({ by, isAdmin }, waive, author) => waive === "admin" ? isAdmin : waive === "write" || by !== author;
/** Turns a dismissal or an override that `waive` forbids into a `mistyped` command, so that it gets a reply. */
function underPolicy(commands, waive, author) {
    return commands.map((command) => {
        if (mayWaive(command, waive, author) || (command.kind !== "dismiss" && command.kind !== "override"))
            return command;
        const who = waive === "admin" ? "an admin" : "someone other than the pull request's author";
        return {
            ...command,
            kind: "mistyped",
            problem: `Only ${who} may ${command.kind}, because of the \`waive\` setting.`,
        };
    });
}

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
        .catch(noneIfMissing);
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
        .filter(({ creator }) => isOwn(discussion.login, creator))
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
        .catch(noneIfMissing);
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

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/ledger/finding.ts
var ledger_finding = __webpack_require__(67400);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger_ledger = __webpack_require__(82420);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/github/seal.ts
// Encrypts and authenticates the private part of the comment's state.

const NONCE = 12;
const TAG = 16;
/** The key depends on the pull request and the panel, so a ledger cannot be moved to another. */
function sealFor(secret, repository, number, name) {
    const bytes = Buffer.from((0,external_node_crypto_.hkdfSync)("sha256", secret, "review-panel", JSON.stringify([repository.toLowerCase(), number, name]), 64));
    return { key: bytes.subarray(0, 32), salt: bytes.subarray(32).toString("hex") };
}
/** `associatedData` is authenticated too, but not encrypted. */
function sealed(plaintext, associatedData, { key }) {
    const nonce = (0,external_node_crypto_.randomBytes)(NONCE);
    const cipher = (0,external_node_crypto_.createCipheriv)("aes-256-gcm", key, nonce).setAAD(associatedData);
    return Buffer.concat([nonce, cipher.update(plaintext), cipher.final(), cipher.getAuthTag()]);
}
/** Undefined if another key sealed it, or if it or `associatedData` has been changed. */
function unsealed(bytes, associatedData, { key }) {
    try {
        const decipher = (0,external_node_crypto_.createDecipheriv)("aes-256-gcm", key, bytes.subarray(0, NONCE), { authTagLength: TAG });
        decipher.setAuthTag(bytes.subarray(-TAG)).setAAD(associatedData);
        return Buffer.concat([decipher.update(bytes.subarray(NONCE, -TAG)), decipher.final()]);
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/github/state-format-1.ts
// Migrates the findings in a state of format 1. Its other fields are the same in format 2.
function state_format_1_statusOf({ state, reason = "", by = "", into = "" }, diff) {
    if (state === "open")
        return { is: state };
    if (state === "duplicate")
        return { is: state, into };
    if (state === "dismissed")
        return { is: state, by, reason };
    // Format 1 did not record which files a ruling cited, so it holds only while the whole diff stays the same.
    return { is: state, reason, diff, restsOn: [diff] };
}
/** `diff` is the ledger's hash of all patches. */
function migrated(old, diff) {
    const { state, reason, by, into, restsOn, judgedOn, raisedAfter, ...finding } = old;
    return {
        ...finding,
        status: state_format_1_statusOf(old, diff),
        isGone: restsOn?.includes("gone") || undefined,
        heldOn: judgedOn ?? diff,
        confirmed: judgedOn ? { diff: judgedOn, severity: finding.severity } : undefined,
        shownAs: finding.since ? finding.severity : undefined,
        ignoresUpTo: raisedAfter,
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/config/severity.ts
var severity = __webpack_require__(56591);
// EXTERNAL MODULE: ./src/ledger/reporter.ts
var ledger_reporter = __webpack_require__(16888);
;// CONCATENATED MODULE: ./src/github/state-index.ts
// The part of the comment's state that anyone can read. It holds only what the comment shows.





const commit = schemas/* string */.YjP().regex(/^[\da-f]{7,64}$/);
const line = schemas/* int */.Whr().min(0);
const INDEXED_FINDING = schemas/* object */.Ikc({
    id: schemas/* string */.YjP().regex(/^[\da-f]{6}$/),
    path: schemas/* string */.YjP(),
    oldPath: schemas/* string */.YjP().optional(),
    side: schemas/* enum */.k5n(["head", "base"]),
    line,
    endLine: line,
    inPatch: schemas/* boolean */.zMY().optional(),
    isUnplaced: schemas/* boolean */.zMY().optional(),
    title: schemas/* string */.YjP(),
    detail: schemas/* string */.YjP(),
    fix: schemas/* string */.YjP(),
    severity: schemas/* enum */.k5n(severity/* SEVERITIES */.oC),
    priority: schemas/* number */.aig().min(0).max(100).optional(),
    agents: schemas/* array */.YOg(schemas/* string */.YjP()),
    since: commit.optional(),
    byCode: schemas/* boolean */.zMY().optional(),
    state: schemas/* enum */.k5n(["open", "fixed", "refuted", "duplicate", "dismissed"]),
    blocks: schemas/* boolean */.zMY(),
    verified: schemas/* boolean */.zMY(),
});
const INDEX = schemas/* object */.Ikc({
    head: commit,
    /** Missing if the head moved before the review could be shown. */
    verdict: schemas/* enum */.k5n(["pass", "fail", "incomplete"]).optional(),
    override: schemas/* object */.Ikc({ by: schemas/* string */.YjP(), reason: schemas/* string */.YjP() }).optional(),
    costUsd: schemas/* number */.aig().min(0),
    findings: schemas/* array */.YOg(INDEXED_FINDING),
});
function indexOf(ledger, context) {
    const { findings, costUsd, heads } = ledger;
    const { head, verdict, override } = context;
    const reporter = (0,ledger_reporter/* reporterFor */.B)(ledger, context);
    const indexed = (finding) => {
        const { suggestion, evidence, reason, by, closedOn, isNew, ...fields } = reporter.finding(finding);
        // The comment shows no more than the title of a fixed or refuted finding, and nothing of a duplicate.
        const unshown = {
            ...(!(0,ledger_finding/* isOpenOrDismissed */.cV)(finding) && { detail: "", fix: "" }),
            ...(fields.state === "duplicate" && { title: "" }),
        };
        const { byCode, priority } = finding;
        return { ...fields, ...unshown, byCode, priority, verified: fields.verified && heads.at(-1) === head };
    };
    return { head, verdict, override, costUsd, findings: findings.map(indexed) };
}
/**
 * Rebuilds a ledger from an index that could not be authenticated, and so may be forged. Open findings are kept, since
 * they cannot make a review pass. Their ids may have been swapped for dismissed ids, so they ignore commands up to
 * `lastComment`. Dismissed findings are reopened, for their commands to dismiss again.
 */
function recoveredLedger({ head, costUsd, findings }, salt, lastComment) {
    const ledger = { ...(0,ledger_ledger/* emptyLedger */.H)(salt), heads: [head], costUsd };
    const recovered = ({ state, blocks, verified, ...fields }) => ({
        ...fields,
        quote: "",
        occurrence: 0,
        status: { is: "open" },
        isRecovered: true,
        heldOn: verified ? ledger.diff : undefined,
        shownAs: fields.since ? fields.severity : undefined,
        ...(state === "open" ? { ignoresUpTo: lastComment } : { isUnproven: true }),
    });
    // Findings made by checks are left out, since the checks run again.
    const kept = findings.filter(({ state, byCode }) => (state === "open" || state === "dismissed") && !byCode);
    return { ...ledger, findings: kept.map(recovered) };
}

;// CONCATENATED MODULE: ./src/github/state.ts
// Writes the ledger as a line of the comment, and reads it back. docs/formats.md describes the line.








const LINE = /^<!-- review-panel-state v(\d+) ([A-Za-z0-9+/=]+)(?: ([A-Za-z0-9+/=]+))? -->/gm;
/** Out of the 60,000 bytes allowed for the whole comment. */
const MOST_STATE_BYTES = 44_000;
const MOST_UNPACKED_BYTES = 2 ** 25;
const packed = (value) => (0,external_node_zlib_.brotliCompressSync)(JSON.stringify(value), { params: { [external_node_zlib_.constants.BROTLI_PARAM_QUALITY]: 10 } });
const unpacked = (bytes) => JSON.parse((0,external_node_zlib_.brotliDecompressSync)(bytes, { maxOutputLength: MOST_UNPACKED_BYTES }).toString());
/** What the index leaves out of a finding, or has only masked. */
const notInIndex = (shown, finding) => Object.fromEntries(Object.entries(finding).filter(([key, value]) => !(0,external_node_util_.isDeepStrictEqual)(shown[key], value)));
function stored({ salt, coverage, findings, ...rest }, index) {
    const slices = new Map(Object.values(coverage)
        .flatMap((covered) => Object.entries(covered))
        .sort(([, a], [, b]) => a.localeCompare(b)));
    const hashes = [...slices.keys()];
    const agents = Object.entries(coverage).map(([agent, covered]) => [
        agent,
        hashes.map((hash) => Number(hash in covered)).join(""),
    ]);
    return {
        ...rest,
        paths: [...slices.values()],
        hashes,
        agents: Object.fromEntries(agents),
        findings: findings.map((finding, i) => notInIndex(index.findings[i], finding)),
    };
}
function restored({ paths, hashes, agents, ...rest }, salt) {
    const covered = (bits) => hashes.flatMap((hash, i) => (bits[i] === "1" ? [[hash, paths[i]]] : []));
    const coverage = Object.entries(agents).map(([agent, bits]) => [agent, Object.fromEntries(covered(bits))]);
    return { ...(0,ledger_ledger/* emptyLedger */.H)(salt), ...rest, coverage: Object.fromEntries(coverage) };
}
function encode(ledger, context, seal) {
    const index = indexOf(ledger, context);
    const open = packed(index);
    const parts = seal ? [open, sealed(packed(stored(ledger, index)), open, seal)] : [open];
    return `<!-- review-panel-state v2 ${parts.map((part) => part.toString("base64")).join(" ")} -->`;
}
function readFormat1(bytes, seal) {
    const plaintext = seal && unsealed(bytes, Buffer.alloc(0), seal);
    if (!plaintext)
        return { isSealed: true };
    const old = unpacked(plaintext);
    return {
        isSealed: true,
        ledger: restored({ ...old, isMigrated: true, findings: old.findings.map((one) => migrated(one, old.diff)) }, seal.salt),
    };
}
function readIndex(bytes) {
    try {
        return INDEX.parse(unpacked(bytes));
    }
    catch {
        return undefined;
    }
}
function readFormat2(open, closed, seal) {
    const plaintext = seal && unsealed(closed, open, seal);
    if (!plaintext)
        return { isSealed: closed.length > 0, index: readIndex(open) };
    const index = unpacked(open);
    const rest = unpacked(plaintext);
    const findings = index.findings.map(({ state, blocks, verified, ...shown }, i) => ({ ...shown, ...rest.findings[i] }));
    return { isSealed: true, index, ledger: restored({ ...rest, findings }, seal.salt) };
}
/** Undefined if the comment has no state. Text may follow the line, since people add notes to comments. */
function readState(body, seal) {
    const [line, version, first = "", second = ""] = [...(body ?? "").matchAll(LINE)].at(-1) ?? [];
    if (!line)
        return undefined;
    const parts = [Buffer.from(first, "base64"), Buffer.from(second, "base64")];
    if (version === "1")
        return { line, ...readFormat1(parts[0], seal) };
    return { line, ...(version === "2" ? readFormat2(...parts, seal) : { isSealed: true }) };
}
const shortened = (ledger) => ledger.findings.map((one) => ({
    ...one,
    detail: (0,src_text/* clipAtWord */.Yk)(one.detail, 240),
    fix: (0,src_text/* clipAtWord */.Yk)(one.fix, 120),
    suggestion: undefined,
    citations: undefined,
    caveat: undefined,
}));
/** Keeps these findings, with their duplicates. */
const keeping = (isKept) => ({ findings }) => {
    const all = (0,ledger_finding/* byId */.$H)(findings);
    return { findings: findings.filter((one) => isKept((0,ledger_finding/* survivorOf */.I_)(one.id, all) ?? one)) };
};
/** What is dropped, in order, until the state fits. Dismissals can be read again from their comments. */
const CUTS = [
    ["agents' reports and patch", () => ({ handoffs: [], patch: "" })],
    ["the full wording of findings", (ledger) => ({ findings: shortened(ledger) })],
    ["closed findings", keeping(ledger_finding/* isOpenOrDismissed */.cV)],
    ["dismissed findings", keeping(ledger_finding/* isOpen */.nT)],
    ["which files were reviewed, so it reviews them all", () => ({ coverage: {}, watched: [] })],
];
const LAST_CUT = [
    "the least important findings",
    ({ findings, secrets }) => ({
        joined: [],
        secrets: secrets.slice(0, Math.floor(secrets.length * 0.7)),
        findings: findings.toSorted(ledger_finding/* byImportance */.G5).slice(0, Math.floor(findings.length * 0.7)),
    }),
];
/** The line to end the comment with, and a notice if not everything fitted. Without a seal it has only the index. */
function writeState(whole, context, seal) {
    let ledger = whole;
    let line = encode(ledger, context, seal);
    const lost = new Set();
    for (let step = 0; line.length > MOST_STATE_BYTES; step++) {
        const [what, cut] = CUTS[step] ?? LAST_CUT;
        const smaller = { ...ledger, ...cut(ledger) };
        if (JSON.stringify(smaller) === JSON.stringify(ledger))
            continue;
        lost.add(what);
        ledger = smaller;
        line = encode(ledger, context, seal);
    }
    const notice = `This review is too large to save in full. The next run will not know: ${[...lost].join("; ")}.`;
    return { line, notice: lost.size > 0 ? notice : undefined };
}

;// CONCATENATED MODULE: ./src/action/commands.ts
// What the commands on a pull request, and the event that started the run, ask it to do.








async function lastingCommands({ trigger, credentials }, { discussion, stored }, now, settings) {
    const allowed = underPolicy(now.commands, settings.waive, now.pull.author);
    const commands = allowed.flatMap((command) => {
        if (command.kind === "reopen")
            return [{ kind: "reopen", id: command.finding, comment: command.id }];
        if (command.kind !== "dismiss")
            return [];
        // Masked before it is cut, because half of a private key is no longer recognised.
        const reason = (0,src_text/* clipAtWord */.Yk)((0,secrets_mask/* maskForPeople */.Hc)(credentials).hide(command.reason), 500);
        return [{ kind: "dismiss", id: command.finding, comment: command.id, by: command.by, reason }];
    });
    const earlierHeads = (0,collections/* present */.Eb)([...stored.heads, trigger.kind === "pull" && trigger.before]);
    return { commands, override: await findOverride(discussion, allowed, now.pull.head, earlierHeads) };
}
/** A comment of format 1 has no index, so there the id is looked for in the text. */
const hasFinding = ({ body = "" }, id) => readState(body)?.index?.findings.some((finding) => finding.id === id) ?? body.includes(`· ${id}`);
/** A command that names an unknown finding becomes a mistake to answer. It is dropped if another panel has that finding. */
function withKnownId(command, ids, { discussion, comments }) {
    const isAboutFinding = command.kind === "dismiss" || command.kind === "reopen";
    const inQuestion = (command.kind === "ask" && command.question.match(/\b[\da-f]{6}\b/g)) || [];
    const named = isAboutFinding ? [command.finding] : inQuestion;
    if (named.length === 0 || named.some((id) => ids.includes(id)))
        return [command];
    const others = [...otherPanels(discussion, comments).values()];
    if (!command.isAddressed && named.some((id) => others.some((comment) => hasFinding(comment, id))))
        return [];
    if (!isAboutFinding)
        return [command];
    const wanted = command.kind === "dismiss" ? "open" : "dismissed";
    return [{ ...command, kind: "mistyped", problem: `There is no ${wanted} finding \`${command.finding}\`.` }];
}
/** Whoever starts a manual run has write access, so only `waive: admin` needs a look-up. */
async function starterMayWaive({ github, env }, sender, { waive }, author) {
    // On a re-run, `sender` is still who started the first run.
    const by = env.GITHUB_TRIGGERING_ACTOR || sender;
    const isAdmin = waive === "admin" && (await permissionOf(github, by).catch(() => "none")) === "admin";
    return mayWaive({ by, isAdmin }, waive, author);
}
async function readAsked(run, pr, settings) {
    const { trigger } = run;
    const { stored, pull } = pr;
    const hasLedger = pr.state?.ledger !== undefined;
    const lasting = await lastingCommands(run, pr, pr, settings);
    const triggerId = trigger.kind === "comment" ? trigger.comment.id : undefined;
    const ids = stored.findings.filter(ledger_finding/* isOpenOrDismissed */.cV).map(({ id }) => id);
    const current = underPolicy(pr.commands, settings.waive, pull.author)
        .filter(({ id }) => id === triggerId || (hasLedger && id > stored.seen))
        .flatMap((command) => (hasLedger ? withKnownId(command, ids, pr) : [command]))
        .map((command) => {
        if (command.kind !== "override" || lasting.override)
            return command;
        const problem = `That override is not for the current commit. For this one, write \`/review override ${pull.head.slice(0, 12)} reason\`.`;
        return { ...command, kind: "mistyped", problem };
    });
    const newCommands = current.filter(({ id }) => id > stored.seen);
    const requests = newCommands.filter(({ kind }) => kind === "review");
    return {
        ...lasting,
        head: pull.head,
        newCommands,
        askedAgain: trigger.kind === "dispatch" || requests.length > 0,
        isAppeal: requests.some((request) => mayWaive(request, settings.waive, pull.author)) ||
            (trigger.kind === "dispatch" && (await starterMayWaive(run, trigger.by, settings, pull.author))),
        onlyReplies: trigger.kind === "comment" && current.every(({ kind }) => ["ask", "help", "mistyped"].includes(kind)),
    };
}

// EXTERNAL MODULE: ./src/config/config.ts + 2 modules
var config_config = __webpack_require__(85310);
// EXTERNAL MODULE: ./src/executor/open.ts + 3 modules
var executor_open = __webpack_require__(25240);
// EXTERNAL MODULE: ./src/git/tree.ts
var tree = __webpack_require__(95090);
;// CONCATENATED MODULE: ./src/github/snapshot.ts
// Fetches a pull request's commits into a private repository.






/** Older versions ignore `GIT_CONFIG_COUNT`, which passes the token. */
const OLDEST_GIT = "2.31";
const remoteOf = ({ url, token }) => ({ url: `${url}.git`, token });
/** Fetches another commit beside a tree that is there. Undefined if the commit is gone, as it may be after a force push. */
const fetchTree = (github, { repo, id: has }, sha, signal) => (0,repository/* fetchCommits */.Bj)(repo, remoteOf(github), [sha], signal, { has }).then(() => (0,tree/* openTree */.rB)(repo, sha), () => undefined);
async function tipOf({ octokit, repo }, branch) {
    const { data } = await octokit.rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch((error) => {
        throw new Error(explainFailure(error, `read the branch ${branch}`, "contents: read"));
    });
    return data.object.sha;
}
async function whyNotFetched(repo, error, signal) {
    if (signal.aborted)
        return "the run ended first. If it reached its time limit, raise `timeout-minutes`.";
    const version = (await repo.git(["--version"])).text.match(/\d+\.\d+/)?.[0] ?? OLDEST_GIT;
    if (version.localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0)
        return `git ${version} is too old to use the token. Install git 2.34 or later on the runner.`;
    const isDenied = /error: 40[134]|could not read Username|Authentication failed|not found|not granted/i.test((0,src_text/* messageOf */.bD)(error));
    return `${(0,src_text/* messageOf */.bD)(error).replace(/\.?$/, ".")}${isDenied ? " The token needs `contents: read`." : ""}`;
}
/** Fetches the head, the merge base and the commit that configuration comes from, into a new repository in `dir`. */
async function snapshot(github, pull, dir, env, signal) {
    const format = pull.head.length === 64 ? "sha256" : "sha1";
    async function fetchWithHead(into, others, extent) {
        const fetch = (head) => (0,repository/* fetchCommits */.Bj)(into, remoteOf(github), [head, ...others], signal, { extent });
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
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(dir, "history"));
        const history = await (0,repository/* createRepository */.vB)((0,external_node_path_.join)(dir, "history"), env, format);
        await fetchWithHead(history, [tip], "history");
        const found = (await history.git(["merge-base", tip, pull.head], { allow: [1] })).text.trim();
        if (!found)
            throw new Error(`The pull request shares no history with ${pull.baseRef}.`);
        return found;
    }
    const [repo, tip, stackTip] = await Promise.all([
        (0,repository/* createRepository */.vB)(dir, env, format),
        tipOf(github, pull.baseRef),
        pull.trustedRef === pull.baseRef ? undefined : tipOf(github, pull.trustedRef),
    ]);
    const trusted = stackTip ?? tip;
    const mergeBase = await mergeBaseWith(tip);
    await fetchWithHead(repo, [mergeBase, trusted], "files");
    return {
        trusted: (0,tree/* openTree */.rB)(repo, trusted),
        base: (0,tree/* openTree */.rB)(repo, mergeBase),
        head: (0,tree/* openTree */.rB)(repo, pull.head),
        text: pull.text,
        isStacked: stackTip !== undefined,
    };
}

;// CONCATENATED MODULE: ./src/action/open.ts
// Gets what the review needs from GitHub and the runner: the commits, the configuration and access to the model.








/** The commits could not be fetched, which says nothing about the pull request or its settings. */
class FetchFailure extends Error {
}
/** `dir` gets the private repository. */
async function loadSources(run, { pull, stored }, dir) {
    const { github, given, credentials, workspace } = run;
    // Throws for a bad input, before anything is fetched.
    (0,sources/* resolveSettings */.Mo)(given);
    const { signal } = (0,executor_open/* deadlineFor */.A)(run.inputSettings, run.began, run.cancelled);
    const change = await snapshot(github, pull, dir, run.env, signal).catch((error) => {
        throw new FetchFailure((0,src_text/* messageOf */.bD)(error));
    });
    const config = await (0,config_config/* loadConfig */.Z)(change.trusted, { given });
    github.patientUntil = patientUntil(run.began, config.settings);
    const fetchLastReviewed = (0,collections/* once */.Oo)(async () => {
        const sha = stored.heads.at(-1);
        const { signal } = (0,executor_open/* deadlineFor */.A)(config.settings, run.began, run.cancelled);
        return sha ? fetchTree(github, change.head, sha, signal) : undefined;
    });
    return { change, config, stored, fetchLastReviewed, credentials, workspace };
}
function whyNoKey({ trigger, access }, { isFork, author, number }) {
    const manually = `A maintainer can review it by running this workflow manually with \`pr-number\` ${number}`;
    const hasSecrets = trigger.kind !== "pull" || trigger.isPrivileged;
    if (!hasSecrets && isFork)
        return `there is no \`anthropic-api-key\`, since a fork's pull request gets no secrets. ${manually}`;
    if (!hasSecrets && author === "dependabot[bot]")
        return `there is no \`anthropic-api-key\`, since Dependabot's pull requests get only Dependabot secrets. ${manually}, or add the key there too`;
    return `\`anthropic-api-key\` is empty. Add a repository secret ${(0,model_credentials/* keyVariable */.OE)(access)}, and pass it to this step`;
}
const hostFor = (run, pull, settings) => ({
    access: run.access,
    whyNoKey: whyNoKey(run, pull),
    deadline: (0,executor_open/* deadlineFor */.A)(settings, run.began, run.cancelled),
    tempDir: run.tempDir,
    onProgress: run.log.progress,
});

// EXTERNAL MODULE: ./src/render/finding.ts
var render_finding = __webpack_require__(16289);
;// CONCATENATED MODULE: ./src/github/inline-review.ts




const MOST_COMMENTS = 10;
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
async function postInlineReview({ github, number, login, name }, report) {
    const fresh = report.findings.filter(({ isNew, inPatch, isUnplaced }) => isNew && !inPatch && !isUnplaced);
    if (fresh.length === 0)
        return;
    const { octokit } = github;
    const pull = { ...github.repo, pull_number: number };
    const [files, posted] = await Promise.all([
        octokit.paginate(octokit.rest.pulls.listFiles, { ...pull, per_page: 100 }),
        octokit.paginate(octokit.rest.pulls.listReviewComments, { ...pull, per_page: 100 }),
    ]);
    const links = (0,render_finding/* linksFor */.h8)(report, github.url);
    const markerOf = ({ id }) => marker(name, `finding ${id}`);
    const onThisHead = `\n<!-- ${report.head} -->`;
    const own = posted.filter(({ user, body }) => isOwn(login, user) && body.startsWith(marker(name).replace("-->", "finding ")));
    const room = MOST_COMMENTS - own.filter(({ body }) => body.endsWith(onThisHead)).length;
    const comments = fresh
        .flatMap((finding) => {
        const range = rangeIn(files.find(({ filename }) => filename === finding.path)?.patch, finding);
        return range ? [{ finding, range }] : [];
    })
        .filter(({ finding }) => !own.some(({ body }) => body.startsWith(markerOf(finding))))
        .slice(0, Math.max(0, room))
        .map(({ finding, range: [first, last] }) => {
        const side = finding.side === "base" ? "LEFT" : "RIGHT";
        const body = `${markerOf(finding)}\n${(0,render_finding/* inlineText */.ln)(finding, links, first === finding.line && last === finding.endLine)}\n${onThisHead}`;
        return {
            path: finding.path,
            body,
            line: last,
            side,
            ...(first < last && { start_line: first, start_side: side }),
        };
    });
    if (comments.length === 0)
        return;
    const body = `Review Panel: ${(0,src_text/* count */.U9)(comments.length, "new finding")}. Its comment on this pull request has the whole review.`;
    await octokit.rest.pulls.createReview({ ...pull, commit_id: report.head, event: "COMMENT", body, comments });
}

// EXTERNAL MODULE: ./src/ledger/advance.ts + 2 modules
var advance = __webpack_require__(45530);
// EXTERNAL MODULE: ./src/render/files.ts
var files = __webpack_require__(11467);
// EXTERNAL MODULE: ./src/render/markdown.ts + 1 modules
var markdown = __webpack_require__(23912);
;// CONCATENATED MODULE: ./src/github/pull.ts

async function readPull({ octokit, repo }, number) {
    const { data } = await octokit.rest.pulls.get({ ...repo, pull_number: number }).catch((error) => {
        if (statusOf(error) !== 404)
            throw new Error(explainFailure(error, `read pull request ${number}`, "pull-requests: write"));
        throw new Error(`${repo.owner}/${repo.repo} has no pull request ${number} that the token can see. Check \`pr-number\`.`);
    });
    return {
        number,
        isOpen: data.state === "open",
        isFork: data.head.repo?.full_name !== data.base.repo.full_name,
        author: data.user?.login ?? "",
        text: `${data.title}\n\n${data.body ?? ""}`.replaceAll("\r\n", "\n").trim(),
        head: data.head.sha,
        base: data.base.sha,
        baseRef: data.base.ref,
        trustedRef: data.stack?.base?.ref ?? data.base.ref,
    };
}

;// CONCATENATED MODULE: ./src/action/state.ts
// Reads the pull request, its comments, the stored state and the commands.









const JOB_LOGIN = "github-actions[bot]";
/** Whether the comment has a sealed part that this run cannot open, and so may know of findings that this run does not. */
const isLockedOut = ({ state }) => state?.isSealed === true && !state.ledger;
/** Whether another run has stored its state since this one read the pull request. */
const hasNewerState = (now, atStart) => now.state !== undefined && now.state.line !== atStart.state?.line;
/** If GitHub does not say whose token it is, assume the workflow's own, unless the panel's comment has another author. */
function assumedLogin(error, comments, name) {
    const other = comments.find((comment) => panelOf(comment) === name && !isOwn(JOB_LOGIN, comment.user));
    if (!other)
        return JOB_LOGIN;
    throw new Error(`Could not learn who \`github-token\` is (${(0,src_text/* messageOf */.bD)(error).slice(0, 200)}), so it is not known whether the comment by ${other.user?.login} is the panel's own. Run the workflow again.`);
}
function storedLedger(own, state, comments, seal) {
    const lastBefore = comments.findLast(({ created_at }) => own && created_at < own.updated_at)?.id ?? 0;
    if (state?.ledger)
        return { ...(state.ledger.isMigrated && { oldCommentsUpTo: lastBefore }), ...state.ledger };
    return state?.index ? recoveredLedger(state.index, seal?.salt, lastBefore) : (0,ledger_ledger/* emptyLedger */.H)(seal?.salt);
}
/** `onPull` is called as soon as the head is known, so that the status can turn pending early. */
async function readPullRequest(run, number, onPull) {
    const { github, trigger, inputSettings, stateSecret } = run;
    async function read(pulling) {
        const listing = listComments(github, number).catch((error) => new Error(explainFailure(error, "read the comments", "pull-requests: write")));
        const pull = await pulling;
        const comments = await listing;
        if (comments instanceof Error)
            throw comments;
        // The list may not yet have the comment that started this run.
        const isListed = trigger.kind !== "comment" || comments.some(({ id }) => id === trigger.comment.id);
        return { pull, comments: isListed ? comments : [...comments, trigger.comment] };
    }
    const pulling = readPull(github, number).then((pull) => {
        onPull(pull);
        return pull;
    });
    const [[asked], first] = await Promise.all([Promise.allSettled([ownLogin(github)]), read(pulling)]);
    const login = asked.status === "fulfilled" ? asked.value : assumedLogin(asked.reason, first.comments, inputSettings.name);
    const discussion = { github, number, login, name: inputSettings.name };
    const seal = stateSecret
        ? sealFor(stateSecret, `${github.repo.owner}/${github.repo.repo}`, number, inputSettings.name)
        : undefined;
    const readCommands = commandReader(discussion);
    async function withState({ pull, comments }) {
        const own = findOwn(discussion, comments);
        const state = readState(own?.body, seal);
        const stored = storedLedger(own, state, comments, seal);
        const known = {
            findingIds: stored.findings.map(({ id }) => id),
            heads: [...stored.heads, pull.head],
            oldCommentsUpTo: stored.oldCommentsUpTo ?? 0,
        };
        return { pull, comments, state, stored, ...(await readCommands(comments, known)) };
    }
    // If the pull request cannot be read again, assume that its head has not moved, and publish on the reviewed commit.
    const reread = async () => withState(await read(readPull(github, number).catch(() => first.pull)));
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
function composeComment(pr, now, { ledger, report, secrets }, page) {
    const spentUsd = report.usage.costUsd;
    const isKept = report.gaps.length > 0 && mustKeepState(now, spentUsd);
    const state = isKept && now.state
        ? { line: now.state.line, notice: undefined }
        : writeState(ledger, { ...report, secrets }, pr.seal);
    const aboutState = (0,collections/* present */.Eb)([stateNotice(pr, spentUsd), state.notice]).map((text) => (0,secrets_mask/* maskForPeople */.Hc)([]).hideKnown(text));
    const whole = { ...report, notices: [...aboutState, ...report.notices] };
    const room = MOST_COMMENT_BYTES - state.line.length - Buffer.byteLength(marker(pr.discussion.name)) - 3;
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

// EXTERNAL MODULE: ./src/ledger/conclude.ts + 1 modules
var conclude = __webpack_require__(21250);
;// CONCATENATED MODULE: ./src/github/shared-commit.ts
// A status belongs to a commit, which two pull requests with different diffs can share. A pass on one must not turn the
// commit green for the other.



const HELD = "Passes here, but the same commit";
const heldText = ({ number }) => `${HELD} is not green for pull request ${number}`;
/** A held-back pass counts as a pass, or two pull requests would block each other for ever. */
const passes = ({ state, description }) => state === "success" || Boolean(description?.startsWith(HELD));
/** `isShared`: the panel has posted on this commit for another pull request. */
async function findRedPull(discussion, head) {
    const byPull = (0,collections/* groupBy */.$z)(await panelStatuses(discussion, head), pullOf);
    const others = [...byPull].flatMap(([number, [latest]]) => number && number !== discussion.number && latest ? [{ number, latest }] : []);
    for (const { number, latest } of others.filter((other) => !passes(other.latest))) {
        // A pull request that cannot be read is assumed to be open.
        const pull = await readPull(discussion.github, number).catch(() => undefined);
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
        if (isForbidden(error))
            return { state: "success", text };
        return {
            state: "error",
            text: `Run it again. ${explainFailure(error, "read the commit's statuses", "statuses: write")}`,
        };
    }
}
function createCommitStatus({ github, inputSettings, runUrl, credentials, cancelled }, sha, pull) {
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(credentials);
    let begun;
    let ended;
    const post = (state, text, url = runUrl) => postStatus(github, { sha, context: inputSettings.name, pull }, state, mask.hide(text), url).then(() => undefined, (error) => ({
        message: explainFailure(error, "post the status", "statuses: write"),
        isForbidden: isForbidden(error),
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
    const { failOn, secrets } = facts;
    const body = findOwn(discussion, now.comments)?.body;
    const visible = body
        ?.replace(marker(discussion.name), "")
        .replace(now.state?.line ?? "", "")
        .trim();
    const waiting = `## Review Panel: waiting for the latest commit\n\nThe pull request changed while ${(0,wording/* shortSha */.Fu)(pull.head)} was being reviewed.`;
    const text = `${visible ?? waiting}\n\n${writeState(ledger, { head, failOn, secrets }, seal).line}`;
    if (Buffer.byteLength(marker(discussion.name) + text) < MOST_COMMENT_BYTES)
        await writeComment(discussion, now.comments, text);
    return isOvertaken && head === now.pull.head && (0,conclude/* isBlocked */.l)(ledger, failOn) && !(0,conclude/* isBlocked */.l)(now.stored, failOn);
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

;// CONCATENATED MODULE: ./src/action/replies.ts
// Answers questions, mistakes and `/review help`, with one reply to each comment that has any.








/** More answers might not fit into one comment. */
const MOST_QUESTIONS = 4;
const HELP = `| Command | What it does |
|---|---|
| \`/review\` | Does what is missing, or else reviews everything again. |
| \`/review dismiss ID [ID…] reason\` | Closes findings. An id is the six characters below a finding. |
| \`/review reopen ID [ID…]\` | Takes a dismissal back. |
| \`/review override [SHA] reason\` | Makes one commit green. |
| \`/review ask question\` | Asks about the change, or with an id about a finding. |`;
/** A reply records its own cost, so that answering never has to rewrite the main comment. */
const COST = /<!-- cost (\d+\.\d+) -->\s*$/;
const costOfReplies = ({ login, name }, comments) => (0,collections/* sum */.cz)(comments, (comment) => {
    const mark = isOwn(login, comment.user) ? markOf(comment) : undefined;
    return mark?.name === name && mark.about.startsWith("reply ") ? Number(comment.body?.match(COST)?.[1] ?? 0) : 0;
});
function answerText(answer) {
    const body = "text" in answer ? (0,render_escape/* markdownBlocks */.KR)(answer.text) : [`This could not be answered: ${(0,render_escape/* inline */.mG)(answer.why)}`];
    const cost = answer.costUsd > 0 ? ` · about \\${(0,wording/* dollars */.E9)(answer.costUsd)}` : "";
    return [`> ${(0,render_escape/* inline */.mG)((0,src_text/* clip */.$Q)(answer.question, 300))}`, ...body, `<sub>${(0,render_escape/* code */.aY)(answer.agent)}${cost}</sub>`].join("\n\n");
}
function guidance(commands) {
    const problems = (0,collections/* unique */.Am)(commands.flatMap((command) => (command.kind === "mistyped" ? [command.problem] : [])));
    const needsHelp = problems.length > 0 || commands.some(({ kind }) => kind === "help");
    return needsHelp ? [...problems, HELP] : [];
}
/** Gives whether every reply was posted, and what the answers cost. */
async function reply(run, pr, given, ledger, ask) {
    const { discussion, comments } = pr;
    const findings = ledger.findings.filter(ledger_finding/* isOpenOrDismissed */.cV).sort(ledger_finding/* byImportance */.G5);
    const ids = findings.map(({ id }) => id);
    const commands = given.flatMap((command) => withKnownId(command, ids, pr));
    const result = { isPosted: true, costUsd: 0 };
    for (const [id, together] of (0,collections/* groupBy */.$z)(commands, (command) => command.id)) {
        const about = `reply ${id}`;
        if (findOwn(discussion, comments, about))
            continue;
        // Every panel on the pull request sees a mistyped command. Only the first to reply points it out.
        const isPointedOut = comments.some((one) => isOwn(discussion.login, one.user) && markOf(one)?.about === about);
        const texts = [];
        let costUsd = 0;
        const questions = together.filter((command) => command.kind === "ask");
        for (const asked of questions.slice(0, MOST_QUESTIONS)) {
            const answer = await ask(asked.question, findings);
            texts.push(answerText(answer));
            costUsd += answer.costUsd;
        }
        result.costUsd += costUsd;
        if (questions.length > MOST_QUESTIONS)
            texts.push(`Only ${MOST_QUESTIONS} questions in one comment are answered. Ask the others in a new one.`);
        texts.push(...(isPointedOut ? [] : guidance(together)));
        if (texts.length === 0 || run.cancelled.aborted)
            continue;
        await writeComment(discussion, [], [...texts, `<!-- cost ${costUsd.toFixed(5)} -->`].join("\n\n"), about).catch((error) => {
            run.log.error((0,src_text/* messageOf */.bD)(error));
            result.isPosted = false;
        });
    }
    return result;
}

;// CONCATENATED MODULE: ./src/action/publish.ts
// Concludes the review from the pull request as it is now, and writes the comment, the outputs and, last, the status.



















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
async function broughtUpToDate(run, pr, now, { ledger, facts, settings }) {
    const { commands, override } = await lastingCommands(run, pr, now, settings);
    const merge = hasNewerState(now, pr) ? [{ kind: "merge", base: pr.stored, theirs: now.stored }] : [];
    return {
        ledger: (0,advance/* advance */.n)(ledger, [...merge, { kind: "commands", commands }]),
        facts: {
            ...facts,
            override: override && { by: override.by, reason: (0,src_text/* clipAtWord */.Yk)(override.reason, 500) },
            // A sealed part that does not open may hold findings that someone has edited out of the index.
            onIncomplete: isLockedOut(pr) || run.cancelled.aborted ? "fail" : facts.onIncomplete,
            repliesUsd: costOfReplies(pr.discussion, now.comments),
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
        waive: settings.waive,
        heldBy: status.holder?.number,
    };
    const { text, report } = composeComment(pr, now, { ...concluded, secrets: facts.secrets }, page);
    const { commentUrl, commentFailure } = await writeComment(pr.discussion, now.comments, text).then((url) => ({ commentUrl: url, commentFailure: undefined }), (error) => ({ commentUrl: undefined, commentFailure: (0,src_text/* messageOf */.bD)(error) }));
    if (settings["inline-comments"] && commentUrl)
        await postInlineReview(pr.discussion, report).catch((error) => log.warning(explainFailure(error, "post inline comments", "pull-requests: write")));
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
        ...folder.writeAll((0,files/* resultFiles */.d)(report, concluded.ledger.patch)),
    });
    let statusFailure = await commitStatus.end(status.state, status.text, commentUrl);
    if (status.isShared && !statusFailure) {
        // The run of the other pull request with this commit may have ended at the same moment, so look again.
        const again = await statusFor(report, pr.discussion, cancelled);
        if (again.state !== status.state)
            statusFailure = await commitStatus.correct(again.state, again.text, commentUrl);
        status = again;
    }
    return exitCodeFor(run, pr.pull, settings["fail-job"], { report, status, statusFailure, commentUrl, commentFailure });
}

;// CONCATENATED MODULE: ./src/action/pull-request.ts
// What the action does on a pull request: read it, see what is asked, review, publish, and reply.


















/** Gives the step's exit code. Whatever happens, the status is not left pending. */
async function handlePullRequest(run, number) {
    const dir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(run.tempDir, "review-panel-git-"));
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
    const acknowledged = run.trigger.kind === "comment" && acknowledge(pr.discussion, run.trigger.comment.id);
    let settings = run.inputSettings;
    let asked;
    let opened;
    try {
        const sources = await loadSources(run, pr, dir).finally(() => acknowledged);
        settings = sources.config.settings;
        asked = await readAsked(run, pr, settings);
        if (!asked.onlyReplies)
            status.begin();
        opened = await (0,review/* openReview */.py)(hostFor(run, pr.pull, settings), sources, asked);
    }
    catch (error) {
        return publishStopped(run, pr, status, settings, error);
    }
    return reviewAndPublish(run, pr, status, asked, opened);
}
async function reviewAndPublish(run, pr, status, asked, opened) {
    const { plan, executor, folder } = opened;
    const answerer = (question, findings) => (0,answer/* answer */.Z)(opened, question, findings);
    if (asked.onlyReplies)
        return replyOnly(run, pr, asked.newCommands, answerer);
    const { selected, skipped } = plan.files;
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(plan.secrets);
    for (const { text, isWarning } of plan.notes)
        if (isWarning)
            run.log.warning(mask.hide(text));
    run.log.info(`${(0,wording/* shortSha */.Fu)(pr.pull.head)} has ${(0,src_text/* count */.U9)(selected.length, "file")} to review and ${skipped.length} to skip.`);
    // An override must work while the API is down, so it waits for no model.
    const reviewing = asked.override && !asked.askedAgain ? executor.withoutModel("this commit is overridden") : executor;
    const { ledger, facts } = await (0,review/* review */.NQ)({ ...opened, executor: reviewing });
    const result = { ledger: withCommandsSeen(run, pr, ledger), facts, settings: plan.settings, folder };
    const exitCode = await publish(run, pr, status, result);
    const { costUsd } = await reply(run, pr, asked.newCommands, ledger, answerer);
    if (costUsd > 0)
        setCost(facts.usage.costUsd + costUsd);
    return exitCode;
}
/** Whatever kept the review from starting is published as an incomplete review, which can be overridden like any other. */
async function publishStopped(run, pr, status, settings, error) {
    const { pull, stored, state } = pr;
    const asked = await readAsked(run, pr, settings);
    const secrets = [...run.credentials, ...(0,learn/* namedSecrets */.pr)(stored.secrets)];
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(secrets);
    const stoppedBy = (0,src_text/* messageOf */.bD)(error);
    const answerer = async (question) => ({
        question: mask.hide(question),
        agent: "orchestrator",
        costUsd: 0,
        why: mask.hide(stoppedBy),
    });
    if (asked.onlyReplies)
        return replyOnly(run, pr, asked.newCommands, answerer);
    const isOnlyAskedAgain = run.trigger.kind !== "pull" && asked.askedAgain && asked.newCommands.every(({ kind }) => kind === "review");
    const hasPassed = state?.ledger && state.index?.head === pull.head && state.index.verdict === "pass";
    if (error instanceof FetchFailure && isOnlyAskedAgain && hasPassed)
        throw new Error(`${stoppedBy} The earlier review of this commit stands.`);
    status.begin();
    const exitCode = await publish(run, pr, status, {
        ledger: withCommandsSeen(run, pr, stored),
        facts: stoppedFacts({ head: pull.head, base: pull.base, failOn: run.inputSettings["fail-on"], secrets, stoppedBy }),
        settings,
        folder: (0,run_folder/* openRunFolder */.i)(run.tempDir, pull.head, secrets, { ...settings, resume: undefined }),
    });
    // Without a review it is not known which ids exist, so none is called unknown.
    const toAnswer = asked.newCommands.filter(({ kind }) => kind !== "dismiss" && kind !== "reopen");
    await reply(run, pr, toAnswer, stored, answerer);
    return exitCode;
}
function whyToSkip({ trigger, log }, { pull, commands, undecided }) {
    if (!pull.isOpen)
        return `Pull request ${pull.number} is closed.`;
    const commentId = trigger.kind === "comment" ? trigger.comment.id : undefined;
    const failure = commentId && undecided.get(commentId);
    if (failure)
        throw new Error(failure);
    for (const why of new Set(undecided.values()))
        log.warning(why);
    if (commentId && !commands.some(({ id }) => id === commentId))
        return "The comment is edited, only quotes a command, is for another panel, or is from someone without write access.";
}
async function replyOnly(run, pr, commands, answerer) {
    const { isPosted, costUsd } = await reply(run, pr, commands, pr.stored, answerer);
    skip(run.log, "A question or a mistyped command changes no verdict.", { "cost-usd": roundedCost(costUsd) });
    return isPosted ? 0 : 1;
}
/** Records that the commands have been acted on. A cancelled run leaves them for the next. */
function withCommandsSeen({ cancelled }, { commands }, ledger) {
    return cancelled.aborted ? ledger : { ...ledger, seen: Math.max(ledger.seen, ...commands.map(({ id }) => id)) };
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


/***/ })

};
