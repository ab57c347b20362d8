export const id = 975;
export const ids = [975,329];
export const modules = {

/***/ 5975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  printFindings: () => (/* binding */ printFindings)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/github/authors.ts
var authors = __webpack_require__(47211);
// EXTERNAL MODULE: ./src/github/panel-comment.ts
var panel_comment = __webpack_require__(89665);
// EXTERNAL MODULE: ./src/ledger/finding.ts
var ledger_finding = __webpack_require__(67400);
// EXTERNAL MODULE: ./src/ledger/report.ts
var report = __webpack_require__(48863);
// EXTERNAL MODULE: ./src/render/files.ts
var files = __webpack_require__(11467);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/render/finding.ts
var render_finding = __webpack_require__(16289);
// EXTERNAL MODULE: ./src/render/terminal.ts
var terminal = __webpack_require__(71518);
// EXTERNAL MODULE: ./src/render/tiers.ts
var tiers = __webpack_require__(60169);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(83112);
;// CONCATENATED MODULE: ./src/render/open-findings.ts
// The open findings of a pull request's comment, as text and as Markdown.





function summary({ findings, head, verdict }) {
    const blocking = findings.filter(({ blocks }) => blocks).length;
    const overridden = verdict === "pass" ? ", and overridden" : "";
    const open = findings.length > 0 ? (0,src_text/* count */.U9)(findings.length, "open finding") : "No open findings";
    return `${open} at ${(0,wording/* shortSha */.Fu)(head)}${blocking > 0 ? `, ${blocking} blocking${overridden}` : ""}`;
}
const renderOpenText = (open, paint, columns) => [
    ...(0,terminal/* openFindingSections */.As)(open, paint, columns),
    [...open.gaps.map((gap) => `${paint("yellow", "Incomplete:")} ${gap}`), `${summary(open)} · ${open.url}`].join("\n"),
].join("\n\n");
function renderOpenMarkdown(open, repositoryUrl) {
    const links = (0,render_finding/* linksFor */.h8)({ ...open, isReReview: false }, repositoryUrl);
    return [
        `## Review Panel: ${summary(open)}`,
        ...open.gaps.map((gap) => `> **Incomplete:** ${gap}`),
        ...(0,tiers/* inDisplayOrder */.w)(open).map((finding, i) => (0,render_finding/* findingText */.NK)(finding, i + 1, links)),
    ].join("\n\n");
}

// EXTERNAL MODULE: ./src/render/prompt.ts
var render_prompt = __webpack_require__(41120);
// EXTERNAL MODULE: ./src/render/sarif.ts
var sarif = __webpack_require__(43729);
// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
// EXTERNAL MODULE: ./src/stats/render.ts
var render = __webpack_require__(98295);
// EXTERNAL MODULE: ./src/cli/github.ts
var cli_github = __webpack_require__(98871);
// EXTERNAL MODULE: ./src/cli/pull-target.ts
var pull_target = __webpack_require__(66329);
;// CONCATENATED MODULE: ./src/cli/findings.ts
// `review-panel findings --pr`: prints what the panel's comment on a pull request holds open. No model is called.















function openFindingsIn({ findings, head }, credentials) {
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(credentials);
    const reported = ({ byCode, reason, by, path, oldPath, title, detail, fix, ...finding }) => ({
        ...finding,
        priority: (0,ledger_finding/* priorityOf */.a2)({ ...finding, path }),
        path: mask.hide(path),
        oldPath: oldPath === undefined ? undefined : mask.hide(oldPath),
        title: mask.hide(title),
        detail: mask.hide(detail),
        fix: mask.hide(fix),
        evidence: [],
        isNew: (finding.since ?? head) === head,
    });
    return findings
        .filter(({ state }) => state === "open")
        .map(reported)
        .sort(ledger_finding/* byImportance */.G5)
        .sort(report/* blockingFirst */._);
}
async function readIndex(github, pull, panel) {
    const comments = await (0,panel_comment/* pullComments */.O8)(github, pull.number).catch((error) => {
        throw new Error((0,cli_github/* explainReadFailure */.mp)(error, github));
    });
    const comment = await (0,panel_comment/* panelCommentIn */.Hd)(comments, panel, (0,authors/* authorsOn */.q)(github));
    if (comment.kind === "read")
        return comment.index;
    if (comment.kind === "unreadable")
        throw new Error(`${(0,render/* unreadableText */.LF)(1)} Run the review again on the pull request.`);
    const others = (0,collections/* unique */.Am)((0,panel_comment/* panelsBeside */.S4)(panel, comments));
    const advice = others.length > 0
        ? `With --name, choose one of: ${(0,src_text/* inBackticks */.Zw)(others)}.`
        : `To review it here: review-panel --pr ${pull.number}`;
    throw new Error(`The panel \`${panel}\` has not commented on ${(0,pull_target/* pullUrl */.X)(github, pull)}. ${advice}`);
}
/** Exits with 0 whenever the findings could be read, whatever they are. */
async function printFindings(invocation, name) {
    const { args, credentials, screen } = invocation;
    const { github, pull } = await (0,pull_target/* findPull */.p)(invocation, name);
    const index = await readIndex(github, pull, (0,cli_github/* panelName */.eT)(args));
    const isIncomplete = index.hasGaps || index.verdict === "incomplete";
    const open = {
        version: 1,
        url: (0,pull_target/* pullUrl */.X)(github, pull),
        head: index.head,
        base: pull.base,
        verdict: index.head === pull.head ? index.verdict : undefined,
        findings: openFindingsIn(index, credentials),
        gaps: (0,collections/* present */.Eb)([
            isIncomplete && "The last review left work undone. Its comment says what.",
            index.head !== pull.head &&
                `The last review was of ${(0,wording/* shortSha */.Fu)(index.head)}, and the pull request is now at ${(0,wording/* shortSha */.Fu)(pull.head)}.`,
        ]),
    };
    const renderers = {
        text: () => renderOpenText(open, screen.paint, screen.columns),
        json: () => (0,files/* renderJson */.hF)(open),
        markdown: () => renderOpenMarkdown(open, github.url),
        sarif: () => (0,sarif/* renderSarif */.W)(open),
        prompt: () => (0,render_prompt/* renderPrompt */.n)(open),
    };
    screen.print(renderers[args.format]());
    return 0;
}


/***/ }),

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

/***/ 66329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ pullUrl),
/* harmony export */   openPull: () => (/* binding */ openPull),
/* harmony export */   p: () => (/* binding */ findPull)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35986);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93352);
/* harmony import */ var _github_pull_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18400);
/* harmony import */ var _github_snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81127);
/* harmony import */ var _secrets_learn_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3667);
/* harmony import */ var _github_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98871);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29917);
// `--pr`: fetches a pull request for a local review. Nothing is written to GitHub.









async function findPull({ args, env }, name) {
    const github = await (0,_github_js__WEBPACK_IMPORTED_MODULE_7__/* .connectFromCli */ .hC)(name.repositoryUrl ?? args.repository, env);
    const pull = await (0,_github_pull_js__WEBPACK_IMPORTED_MODULE_4__/* .readPull */ .E)(github, name.number).catch((error) => {
        const status = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error.cause);
        if (status === 404)
            throw new Error(`${github.fullName} has no pull request ${name.number} that the token can see.`);
        throw new Error((0,_github_js__WEBPACK_IMPORTED_MODULE_7__/* .explainReadFailure */ .mp)(error.cause, github));
    });
    return { github, pull };
}
const pullUrl = (github, { number }) => `${github.url}/pull/${number}`;
/** `local` is needed only for `--local-config`. */
async function openPull(invocation, name, local) {
    const { env, dir, credentials, screen, cancelled } = invocation;
    const { github, pull } = await findPull(invocation, name);
    screen.status(`Fetching ${pullUrl(github, pull)}…`);
    const change = await (0,_github_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .snapshot */ .P)(github, pull, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, "pull-")), env, cancelled).finally(() => screen.status(""));
    // The check of the configuration lays the pull request's files over the trusted tree.
    if (local)
        (0,_git_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .borrowObjects */ .oj)(local.repo, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(change.head.repo.dir, "objects"));
    const target = {
        change,
        commit: pull.head,
        branch: { name: pullUrl(github, pull).toLowerCase() },
        targetKey: [pull.baseRef],
        fetchCommit: (sha) => (0,_github_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchTree */ .f)(github, change.head, sha, cancelled),
    };
    return (0,_target_js__WEBPACK_IMPORTED_MODULE_8__/* .withConfig */ .NV)({ ...invocation, credentials: [...credentials, ...(0,_secrets_learn_js__WEBPACK_IMPORTED_MODULE_6__/* .credentialSecrets */ .DJ)([github.token])] }, target, local);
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
