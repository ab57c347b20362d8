export const id = 329;
export const ids = [329];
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


/***/ })

};
