export const id = 321;
export const ids = [321];
export const modules = {

/***/ 98871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eT: () => (/* binding */ panelName),
/* harmony export */   hC: () => (/* binding */ connectFromCli),
/* harmony export */   mp: () => (/* binding */ explainReadFailure)
/* harmony export */ });
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54661);
/* harmony import */ var _config_sources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(780);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93352);
/* harmony import */ var _secrets_learn_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3667);
/* harmony import */ var _secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40997);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48992);
/* harmony import */ var _github_server_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78663);
// Connects the CLI to GitHub's API, for the repository that is meant.







/** How long GitHub's rate limits are waited out. */
const PATIENCE_MS = 10 * 60_000;
async function findRepository(given, env, server) {
    const address = given?.trim() || env.GH_REPO || env.GITHUB_REPOSITORY || (await (0,_github_server_js__WEBPACK_IMPORTED_MODULE_6__/* .remoteAddress */ .fn)(env));
    const { host, repository } = address?.match(_github_server_js__WEBPACK_IMPORTED_MODULE_6__/* .ADDRESS */ .BD)?.groups ?? {};
    if (!repository)
        throw new Error(given ? "--repo must be like owner/name." : "No remote here names a repository on GitHub. Add --repo owner/name.");
    if (host && !(0,_github_server_js__WEBPACK_IMPORTED_MODULE_6__/* .mayBeServer */ .GC)(host, server) && !env.GITHUB_API_URL)
        throw new Error(`${repository} is on ${host}, not on ${server.host}. If that is GitHub Enterprise, set GH_HOST=${host}; otherwise add --repo owner/name.`);
    return repository;
}
async function connectFromCli(repository, env) {
    const urls = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .urlsOf */ .Wn)(env, (0,_github_server_js__WEBPACK_IMPORTED_MODULE_6__/* .serverUrl */ .Vd)(env));
    const server = new URL(urls.server);
    const found = await findRepository(repository, env, server);
    const token = await (0,_github_server_js__WEBPACK_IMPORTED_MODULE_6__/* .findToken */ .fm)(env, server.host);
    if (!token)
        throw new Error(`There is no GitHub token. ${_github_server_js__WEBPACK_IMPORTED_MODULE_6__/* .HOW_TO_GIVE_TOKEN */ .hR}`);
    const github = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .connectGitHub */ .UY)(token, found, urls);
    github.patientUntil = Date.now() + PATIENCE_MS;
    return github;
}
/** Says why pull requests could not be read, in the terms of a terminal. */
function explainReadFailure(error, { url, token }) {
    const message = (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_secrets_mask_js__WEBPACK_IMPORTED_MODULE_4__/* .maskForPeople */ .Hc)((0,_secrets_learn_js__WEBPACK_IMPORTED_MODULE_3__/* .credentialSecrets */ .DJ)([token])).hide((0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)), 200);
    if (/could not resolve to a repository/i.test(message))
        return `${url} does not exist, or the token cannot see it. Check --repo.`;
    if ((0,_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(error) === 401)
        return "GitHub does not accept the token. Check GH_TOKEN, GITHUB_TOKEN or `gh auth status`.";
    const hint = /not accessible/i.test(message) ? " The token needs to read pull requests." : "";
    return `Could not read the pull requests of ${url}: ${message.replace(/\.?$/, ".")}${hint}`;
}
/** The panel whose comments are read. */
const panelName = ({ given }) => (0,_config_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsGiven */ .br)({ name: given.name }).values.name ?? _config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_NAME */ .Ib;


/***/ }),

/***/ 98145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ readHistory)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/github/authors.ts
var github_authors = __webpack_require__(47211);
// EXTERNAL MODULE: ./src/github/client.ts + 1 modules
var client = __webpack_require__(93352);
// EXTERNAL MODULE: ./src/github/discussion.ts
var discussion = __webpack_require__(41843);
// EXTERNAL MODULE: ./src/github/panel-comment.ts
var panel_comment = __webpack_require__(89665);
;// CONCATENATED MODULE: ./src/github/merged.ts
// Reads what a panel's comment says on each pull request that was merged in a period. It needs no seal.







/** GitHub gives up on a query after ten seconds. A page that fails is asked for again at half the size. */
const PAGE_SIZE = { first: 50, least: 3 };
const MOST_TRIES = 6;
const mayBeTooLarge = (error) => (0,client/* statusOf */.c2)(error) === undefined
    ? /limits for this query|timeout|timed out|something went wrong/i.test((0,src_text/* messageOf */.bD)(error))
    : (0,client/* isAmbiguous */.X2)(error);
/** Gives the page, and the size that GitHub managed. */
async function readPage(github, after, wanted, cancelled) {
    let size = wanted;
    for (let tries = 1;; tries++) {
        try {
            const signal = AbortSignal.any([cancelled, AbortSignal.timeout(client/* REQUEST_MS */.Zt)]);
            const { repository } = await (0,client/* graphql */.UG)(github, "mergedPulls", { ...github.repo, size, after }, signal);
            return { ...repository.pullRequests, size };
        }
        catch (error) {
            const waitMs = (0,client/* rateLimitWait */.hD)(error);
            const mayRetry = waitMs === undefined ? mayBeTooLarge(error) : Date.now() + waitMs <= github.patientUntil;
            if (!mayRetry || tries >= MOST_TRIES)
                throw error;
            if (waitMs === undefined)
                size = Math.max(PAGE_SIZE.least, Math.ceil(size / 2));
            await (0,promises_.setTimeout)(waitMs ?? 250 * tries, undefined, { signal: cancelled });
        }
    }
}
async function* pagesOfMerged(github, cancelled) {
    let page = await readPage(github, null, PAGE_SIZE.first, cancelled);
    yield (0,collections/* present */.Eb)(page.nodes);
    while (page.pageInfo.hasNextPage) {
        // The size grows back, so that one slow page does not double the requests for all that follow.
        page = await readPage(github, page.pageInfo.endCursor, Math.min(PAGE_SIZE.first, Math.ceil(page.size * 1.1)), cancelled);
        yield (0,collections/* present */.Eb)(page.nodes);
    }
}
/** Further comments are read only if the panel's comment is not among the first hundred. */
async function commentsOn(github, { number, comments }, name) {
    const first = (0,collections/* present */.Eb)(comments.nodes).map(({ body, author }) => ({
        body,
        user: author,
        isFromBot: author?.__typename === "Bot",
    }));
    if (comments.totalCount <= first.length || first.some((comment) => (0,discussion/* panelOf */.gd)(comment) === name))
        return first;
    return (0,panel_comment/* pullComments */.O8)(github, number);
}
/** The most recently merged first. `onProgress` is told how many have been read so far. */
async function readMergedPulls(github, name, { since, until }, { onProgress, cancelled }) {
    const authors = (0,github_authors/* authorsOn */.q)(github);
    const isFrom = (time, start) => Date.parse(time) >= Date.parse(start);
    const pulls = new Map();
    for await (const page of pagesOfMerged(github, cancelled)) {
        for (const node of page.filter(({ mergedAt }) => isFrom(mergedAt, since) && !isFrom(mergedAt, until))) {
            const { number, mergedAt, author, headRefOid: head } = node;
            const comments = await commentsOn(github, node, name);
            pulls.set(number, {
                number,
                mergedAt,
                head,
                author: author?.login ?? "",
                otherPanels: (0,panel_comment/* panelsBeside */.S4)(name, comments),
                ...(await (0,panel_comment/* panelCommentIn */.Hd)(comments, name, authors)),
            });
        }
        onProgress(pulls.size);
        // The pages are in order of last update, and a pull request is updated when it is merged.
        if (page.some(({ updatedAt }) => !isFrom(updatedAt, since)))
            break;
    }
    return [...pulls.values()].sort((a, b) => b.mergedAt.localeCompare(a.mergedAt));
}

// EXTERNAL MODULE: ./src/cli/github.ts
var cli_github = __webpack_require__(98871);
;// CONCATENATED MODULE: ./src/cli/history.ts
// Reads the merged pull requests for `learn` and `stats`, showing progress.



/** The pull requests that were merged in the period that the arguments give, with what the panel said on each. */
async function readHistory({ args, env, screen, cancelled, }) {
    const panel = (0,cli_github/* panelName */.eT)(args);
    const github = await (0,cli_github/* connectFromCli */.hC)(args.repository, env);
    const onProgress = (read) => screen.status(`Read ${(0,src_text/* count */.U9)(read, "merged pull request")}…`);
    screen.status(`Reading the merged pull requests of ${github.url}…`);
    try {
        return { github, panel, pulls: await readMergedPulls(github, panel, args.period, { onProgress, cancelled }) };
    }
    catch (error) {
        throw new Error(cancelled.aborted ? "Cancelled." : (0,cli_github/* explainReadFailure */.mp)(error, github));
    }
    finally {
        screen.status("");
    }
}


/***/ }),

/***/ 97321:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   stats: () => (/* binding */ stats)
/* harmony export */ });
/* harmony import */ var _render_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11467);
/* harmony import */ var _stats_render_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98295);
/* harmony import */ var _stats_stats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73168);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98145);
// `review-panel stats`: what became of the panel's findings on merged pull requests, and what it cost.




async function stats(invocation) {
    const { args, screen } = invocation;
    const { github, panel, pulls } = await (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .readHistory */ .L)(invocation);
    const counted = (0,_stats_stats_js__WEBPACK_IMPORTED_MODULE_2__/* .statsOf */ .LZ)(pulls, { repository: github.fullName, panel, ...args.period });
    if (args.format === "json")
        screen.print((0,_render_files_js__WEBPACK_IMPORTED_MODULE_0__/* .renderJson */ .hF)(counted));
    else if (args.format === "markdown")
        screen.print((0,_stats_render_js__WEBPACK_IMPORTED_MODULE_1__/* .renderStatsMarkdown */ .t_)(counted, github.url));
    else
        screen.print((0,_stats_render_js__WEBPACK_IMPORTED_MODULE_1__/* .renderStatsText */ .pp)(counted, screen.paint));
    return 0;
}


/***/ }),

/***/ 89665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: () => (/* binding */ panelCommentIn),
/* harmony export */   O8: () => (/* binding */ pullComments),
/* harmony export */   S4: () => (/* binding */ panelsBeside)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52122);
/* harmony import */ var _discussion_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41843);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8527);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67542);
// Reads the index in a panel's comment as an outsider would: with no seal, and without being the comment's author.




const pullComments = async (github, number) => (await (0,_discussion_js__WEBPACK_IMPORTED_MODULE_0__/* .listComments */ .fg)(github, number)).map(({ body = "", user }) => ({
    body,
    user,
    isFromBot: Boolean(user?.login.endsWith("[bot]")),
}));
/** The names of the other panels that have commented. */
const panelsBeside = (name, comments) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(comments.filter(({ isFromBot }) => isFromBot).map(_discussion_js__WEBPACK_IMPORTED_MODULE_0__/* .panelOf */ .gd)).filter((other) => other !== name);
/** Anyone can post a comment that looks like the panel's, so it counts only from an app or from someone with write access. */
async function trustIn({ user, isFromBot }, authors) {
    if (isFromBot)
        return "trusted";
    if (!user)
        return "untrusted";
    return authors.writer(user.login).then((person) => (person ? "trusted" : "untrusted"), () => "unknown");
}
async function panelCommentIn(comments, name, authors) {
    let kind = "missing";
    for (const comment of (0,_discussion_js__WEBPACK_IMPORTED_MODULE_0__/* .withMarker */ .Pe)(comments, (0,_discussion_js__WEBPACK_IMPORTED_MODULE_0__/* .marker */ .xL)(name))) {
        const trust = await trustIn(comment, authors);
        const index = trust === "trusted" ? (0,_state_js__WEBPACK_IMPORTED_MODULE_2__/* .readState */ .un)(comment.body)?.index : undefined;
        if (index) {
            const repliesUsd = (index.threadRepliesUsd ?? 0) + (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .costOfReplies */ .jq)({ login: comment.user?.login ?? "", name }, comments);
            return { kind: "read", index, repliesUsd };
        }
        if (trust !== "untrusted")
            kind = "unreadable";
    }
    return { kind };
}


/***/ }),

/***/ 30900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ markdownTable),
/* harmony export */   R: () => (/* binding */ terminalTable)
/* harmony export */ });
// A table, for a terminal or as Markdown. Its cells must be escaped already.
function terminalTable({ rows, isText }, paint) {
    const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    const [header = "", ...lines] = rows.map((row) => row
        .map((cell, column) => cell[isText(column) ? "padEnd" : "padStart"](widths[column]))
        .join("  ")
        .trimEnd());
    return [paint("bold", header), ...lines].join("\n");
}
function markdownTable({ rows: [header = [], ...body], isText }) {
    const alignment = header.map((_, column) => (isText(column) ? "---" : "--:"));
    // A bar ends a cell even inside a code span.
    const cellText = (cell) => cell.replace(/(?<!\\)\|/g, "\\|");
    return [header, alignment, ...body].map((row) => `| ${row.map(cellText).join(" | ")} |`).join("\n");
}


/***/ }),

/***/ 98295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ unreadableText),
/* harmony export */   pp: () => (/* binding */ renderStatsText),
/* harmony export */   t_: () => (/* binding */ renderStatsMarkdown)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52122);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54661);
/* harmony import */ var _render_details_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9346);
/* harmony import */ var _render_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57789);
/* harmony import */ var _render_table_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30900);
/* harmony import */ var _render_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83112);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21012);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48992);
/* harmony import */ var _stats_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73168);
// The statistics as text for a terminal, and as Markdown for a job summary.









const COLUMNS = ["Agent", "Severity", "Fixed", "Dismissed", "Merged open", "Share fixed"];
/** The columns before this one hold text, and the others numbers. */
const FIRST_NUMBER = 2;
const MOST_OVERRIDES = 20;
/** Never rounds up to 100%. */
const percent = (part, whole) => `${Math.min(Math.round((100 * part) / whole), part < whole ? 99 : 100)}%`;
const hasReviews = ({ pullRequests }) => pullRequests.reviewed + pullRequests.incomplete > 0;
function title({ repository, panel, since, until }) {
    const lastDay = new Date(Date.parse(until) - 1).toISOString().slice(0, 10);
    return `Review Panel${panel === _config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_NAME */ .Ib ? "" : ` (${panel})`} in ${repository}, ${since.slice(0, 10)} to ${lastDay}`;
}
function summary({ pullRequests: { merged, reviewed, incomplete }, total, costUsd }) {
    if (merged === 0)
        return ["No pull request was merged in this period."];
    const reviewedText = `It reviewed ${reviewed.toLocaleString("en-US")} of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(merged, "merged pull request")}.`;
    if (reviewed + incomplete === 0)
        return [reviewedText];
    const found = (0,_stats_js__WEBPACK_IMPORTED_MODULE_5__/* .findingCount */ .dQ)(total);
    const perFix = total.fixed > 0 ? `, and ${(0,_render_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .dollars */ .E9)(costUsd / total.fixed)} for each fixed finding` : "";
    return [
        reviewedText + (incomplete > 0 ? ` On ${incomplete} more, its last review was incomplete.` : ""),
        `It reported ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(found, "finding")}.${found > 0 ? ` Fixed before merging: ${total.fixed} (${percent(total.fixed, found)}).` : ""}`,
        `That cost about ${(0,_render_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .dollars */ .E9)(costUsd)}: ${(0,_render_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .dollars */ .E9)(costUsd / (reviewed + incomplete))} for each pull request${perFix}.`,
    ];
}
/** A row for each agent and severity that has findings, and then the same for all agents. */
function rows(stats, showName) {
    const row = (agent, severity, tally) => (0,_stats_js__WEBPACK_IMPORTED_MODULE_5__/* .findingCount */ .dQ)(tally) > 0
        ? [[agent, severity, ..._stats_js__WEBPACK_IMPORTED_MODULE_5__/* .TALLIED */ .i2.map((key) => String(tally[key])), percent(tally.fixed, (0,_stats_js__WEBPACK_IMPORTED_MODULE_5__/* .findingCount */ .dQ)(tally))]]
        : [];
    const bySeverity = (name, tallies) => _severity_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.flatMap((severity) => row(name, _render_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITY_NAMES */ .tQ[severity], tallies[severity]));
    return [
        ...stats.byAgent.flatMap((one) => bySeverity(showName((0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(one.agent, 60)), one.bySeverity)),
        ...bySeverity("All agents", stats.bySeverity),
        ...row("All agents", "all", stats.total),
    ];
}
const tableOf = (body) => ({ rows: [COLUMNS, ...body], isText: (column) => column < FIRST_NUMBER });
function caveats({ pullRequests: { unreadable, changedAfterReview }, byAgent, total, otherPanels }) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(byAgent, (one) => (0,_stats_js__WEBPACK_IMPORTED_MODULE_5__/* .findingCount */ .dQ)(one.total)) > (0,_stats_js__WEBPACK_IMPORTED_MODULE_5__/* .findingCount */ .dQ)(total) &&
            "A finding that several agents reported counts for each of them, and once for all agents.",
        changedAfterReview > 0 &&
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(changedAfterReview, "pull request")} changed after the last review. What those commits fixed counts as merged open.`,
        otherPanels.length > 0 && `Other panels, which \`--name\` selects: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .inBackticks */ .Zw)(otherPanels)}.`,
        unreadableText(unreadable),
    ]);
}
const unreadableText = (comments) => comments === 0
    ? "All of the panel's comments could be read."
    : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(comments, "comment")} of the panel could not be read. Such a comment is from release 1.0, was edited, or is by someone whose permission this token cannot see.`;
function overrideList({ overrides }, describe) {
    const items = overrides.map((one) => `- ${describe({ ...one, reason: (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(one.reason, 200) })}`);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([`Merged with an override: ${overrides.length}`, (0,_render_details_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFew */ .Dt)(items, MOST_OVERRIDES, "\n", "- ")]).join("\n");
}
function renderStatsText(stats, paint) {
    const body = rows(stats, _render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .plainLine */ .h0);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        [paint("bold", (0,_render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .plainLine */ .h0)(title(stats))), ...summary(stats)].join("\n"),
        body.length > 0 && (0,_render_table_js__WEBPACK_IMPORTED_MODULE_8__/* .terminalTable */ .R)(tableOf(body), paint),
        hasReviews(stats) && overrideList(stats, ({ pull, by, reason }) => (0,_render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .plainLine */ .h0)(`#${pull} by ${by}: ${reason}`)),
        paint("dim", caveats(stats).map(_render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .plainLine */ .h0).join("\n")),
    ]).join("\n\n");
}
function chart({ total }) {
    const slices = _stats_js__WEBPACK_IMPORTED_MODULE_5__/* .TALLIED */ .i2.flatMap((key, i) => total[key] > 0 ? [`  "${COLUMNS[FIRST_NUMBER + i]}" : ${total[key]}`] : []);
    return (0,_render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .fenced */ .OF)(["pie showData title What became of the findings", ...slices].join("\n"), "mermaid");
}
function renderStatsMarkdown(stats, repositoryUrl) {
    const body = rows(stats, _render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .inline */ .mG);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .present */ .Eb)([
        `## ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .inline */ .mG)(title(stats))}`,
        (0,_render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .inline */ .mG)(summary(stats).join(" ")),
        body.length > 0 && chart(stats),
        body.length > 0 && (0,_render_table_js__WEBPACK_IMPORTED_MODULE_8__/* .markdownTable */ .Q)(tableOf(body)),
        hasReviews(stats) &&
            overrideList(stats, ({ pull, by, reason }) => `[#${pull}](${repositoryUrl}/pull/${pull}) by ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(by)}: ${(0,_render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .inline */ .mG)(reason)}`),
        (0,_render_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .inline */ .mG)(caveats(stats).join(" ")),
    ]).join("\n\n");
}


/***/ }),

/***/ 73168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LZ: () => (/* binding */ statsOf),
/* harmony export */   dQ: () => (/* binding */ findingCount),
/* harmony export */   i2: () => (/* binding */ TALLIED)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21012);
// Counts what became of a panel's findings on merged pull requests. The result is a public format (docs/formats.md).


const TALLIED = ["fixed", "dismissed", "mergedOpen"];
const findingCount = (tally) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)([...TALLIED], (key) => tally[key]);
function tallyOf(findings) {
    const those = (wanted) => findings.filter(({ state }) => state === wanted).length;
    return { fixed: those("fixed"), dismissed: those("dismissed"), mergedOpen: those("open") };
}
function talliesOf(findings) {
    const bySeverity = _severity_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.map((severity) => [
        severity,
        tallyOf(findings.filter((one) => one.severity === severity)),
    ]);
    return { total: tallyOf(findings), bySeverity: Object.fromEntries(bySeverity) };
}
function statsOf(pulls, about) {
    const read = pulls.filter((pull) => pull.kind === "read");
    const incomplete = read.filter(({ index }) => index.hasGaps || index.verdict === "incomplete").length;
    const findings = read.flatMap(({ index }) => index.findings);
    const byAgent = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(findings.flatMap(({ agents }) => agents))
        .map((agent) => ({ agent, ...talliesOf(findings.filter(({ agents }) => agents.includes(agent))) }))
        .filter(({ total }) => findingCount(total) > 0)
        .sort((a, b) => findingCount(b.total) - findingCount(a.total) || a.agent.localeCompare(b.agent));
    return {
        version: 1,
        ...about,
        pullRequests: {
            merged: pulls.length,
            reviewed: read.length - incomplete,
            incomplete,
            unreadable: pulls.filter(({ kind }) => kind === "unreadable").length,
            changedAfterReview: read.filter(({ head, index }) => index.head !== head).length,
        },
        ...talliesOf(findings),
        byAgent,
        overrides: read.flatMap(({ number, index }) => (index.override ? [{ pull: number, ...index.override }] : [])),
        costUsd: Number((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(read, ({ index, repliesUsd }) => index.costUsd + repliesUsd).toFixed(4)),
        otherPanels: (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(pulls.flatMap(({ otherPanels }) => otherPanels)).sort(),
    };
}


/***/ })

};
