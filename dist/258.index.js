export const id = 258;
export const ids = [258];
export const modules = {

/***/ 82481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ branchFolder),
/* harmony export */   k: () => (/* binding */ branchFolders)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52122);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57310);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48992);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34624);
// The cache folder of one branch or pull request: a ledger for each way of reviewing it, and its dismissals.
// docs/formats.md describes the files.






const VERSION = 1;
const namesIn = (folder) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : []);
const pathsNewestFirst = (folder, names) => names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)).sort((a, b) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(b).mtimeMs - (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(a).mtimeMs);
/** A file that cannot be used is passed over, so that the branch's other files still count. */
function read(file, mainField, warn) {
    try {
        const stored = (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .storedJson */ .sb)(file);
        if (stored?.version === VERSION && stored[mainField])
            return stored;
        warn(`${file} is not used, since it is damaged or from another version of Review Panel. Delete it.`);
    }
    catch (error) {
        warn((0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
    }
}
function folderAt(path, warn) {
    const named = (kind) => namesIn(path).filter((name) => name.startsWith(kind) && name.endsWith(".json"));
    const write = (name, value) => (0,_disk_js__WEBPACK_IMPORTED_MODULE_2__/* .storeJson */ .Qv)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, `${name}.json`), { version: VERSION, ...value });
    return {
        path,
        reviews: () => (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)(pathsNewestFirst(path, named("review-")).map((file) => read(file, "ledger", warn))),
        commands: () => (0,_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .present */ .Eb)(named("command-")
            .sort()
            .map((name) => read((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, name), "command", warn))),
        saveReview: (review) => write(`review-${review.key}`, review),
        // Each command has a file of its own, so that neither another command nor a running review can overwrite it.
        addCommand: (stored) => write(`command-${stored.command.comment}-${stored.command.id}`, stored),
        clear: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true }),
    };
}
const prefixOf = (gitDir) => `${gitDir ? (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .br)(gitDir).slice(0, 16) : "pull"}-`;
const branchFolder = ({ env, screen }, { gitDir, name }) => folderAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheFolder */ .nF)(env, "ledgers"), prefixOf(gitDir) + (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .br)(name).slice(0, 16)), screen.note);
/** The folders of a repository's branches and of all pull requests, the last used first. */
function branchFolders({ env, screen }, gitDir) {
    const parent = (0,_cache_js__WEBPACK_IMPORTED_MODULE_4__/* .cacheFolder */ .nF)(env, "ledgers");
    const names = namesIn(parent).filter((name) => name.startsWith(prefixOf(gitDir)) || name.startsWith(prefixOf(undefined)));
    return pathsNewestFirst(parent, names).map((path) => folderAt(path, screen.note));
}


/***/ }),

/***/ 34624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wx: () => (/* binding */ homeFolder),
/* harmony export */   nF: () => (/* binding */ cacheFolder),
/* harmony export */   zb: () => (/* binding */ clearOldEntries)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _executor_run_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51711);
/* harmony import */ var _git_repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(35986);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41520);
// The user's cache folder, and the clearing away of what earlier runs left there and in the temporary folder.






const KEPT_DAYS = 30;
const KINDS = ["ledgers", "backtests", "background"];
const homeFolder = (env) => env.HOME || env.USERPROFILE;
/** Throws if the environment names no home folder. */
function cacheFolder(env, kind) {
    const home = homeFolder(env);
    const inHome = home && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(home, process.platform === "darwin" ? "Library/Caches" : ".cache");
    // The XDG standard says to ignore a relative path. It would put the ledger into the working tree, to be reviewed.
    const parent = ((0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(env.XDG_CACHE_HOME ?? "") && env.XDG_CACHE_HOME) ||
        (process.platform === "win32" && env.LOCALAPPDATA) ||
        inHome;
    if (!parent)
        throw new Error("There is no cache folder, since neither XDG_CACHE_HOME nor HOME is set.");
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, "review-panel", kind);
}
/** Tidying must not fail a run, and the temporary folder may hold other users' files. */
function ignoringFailure(tidy) {
    try {
        tidy();
    }
    catch { }
}
function clearOldIn(parent, isOurs) {
    const oldest = Date.now() - KEPT_DAYS * 86_400_000;
    for (const path of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(parent).flatMap((name) => (isOurs(name) ? [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, name)] : [])))
        ignoringFailure(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).mtimeMs < oldest && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true }));
}
/** Removes the cache's entries and the run folders that nothing has been written to for `KEPT_DAYS`. */
function clearOldEntries(env) {
    const temporary = new RegExp(`^(${_executor_run_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .RUN_FOLDER_PREFIX */ .Cs}|${_git_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .GIT_FOLDER_PREFIX */ .TT}|${_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_5__/* .SANDBOX_FOLDER_PREFIX */ .E})\\w{6}$`);
    ignoringFailure(() => clearOldIn((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), (name) => temporary.test(name)));
    for (const kind of KINDS)
        ignoringFailure(() => clearOldIn(cacheFolder(env, kind), () => true));
}


/***/ }),

/***/ 78663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ ADDRESS),
/* harmony export */   GC: () => (/* binding */ mayBeServer),
/* harmony export */   Vd: () => (/* binding */ serverUrl),
/* harmony export */   fm: () => (/* binding */ findToken),
/* harmony export */   fn: () => (/* binding */ remoteAddress),
/* harmony export */   hR: () => (/* binding */ HOW_TO_GIVE_TOKEN),
/* harmony export */   hh: () => (/* binding */ policyServerFor)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45189);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48992);
// Which GitHub the CLI talks to, and with which token.




/** `owner/name`, or a URL or an SSH address that ends in it. */
const ADDRESS = /^(?:(?:\w+:\/\/)?(?:[^/]*@)?(?<host>[^/:@]+)(?::\d+\/|[:/]))?\/?(?<repository>[\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
/** As in `gh`, a fork's `upstream` comes before its `origin`. */
async function remoteAddress(env) {
    const git = (0,_git_process_js__WEBPACK_IMPORTED_MODULE_2__/* .gitRunner */ .XZ)(process.cwd(), (0,_git_process_js__WEBPACK_IMPORTED_MODULE_2__/* .withUserConfig */ .KA)(env));
    const remotes = (0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)((await git(["remote"], { allow: [128] })).text);
    const remote = ["upstream", "origin"].find((name) => remotes.includes(name)) ?? remotes[0];
    return remote && (await git(["remote", "get-url", remote])).text.trim();
}
/** A name without a dot, or one such as `github.com-work`, is an alias from the SSH configuration. */
const mayBeServer = (host, { hostname }) => !host.includes(".") ||
    [host, host.replace(/^(ssh|www)\.|[-_]\w+$/gi, "")].some((name) => name.toLowerCase() === hostname);
/** The server comes from the environment alone, so that a remote's address never decides where the token is sent. */
function serverUrl(env) {
    const host = env.GH_HOST?.trim().replace(/\/$/, "");
    if (!host)
        return env.GITHUB_SERVER_URL || "https://github.com";
    return host.includes("://") ? host : `https://${host}`;
}
const HOW_TO_GIVE_TOKEN = "Set GH_TOKEN or GITHUB_TOKEN, or run `gh auth login`.";
/** Empty if there is none. */
async function findToken(env, host) {
    const fromGh = () => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)("gh", ["auth", "token", "--hostname", host], { env, timeout: 30_000 }).then(({ stdout }) => stdout.trim(), () => "");
    const token = env.GH_TOKEN?.trim() || env.GITHUB_TOKEN?.trim() || (await fromGh());
    if (/[^!-~]/.test(token))
        throw new Error("The GitHub token has a space or a character that no token has. Copy it again.");
    return token;
}
/** A public policy needs no token. */
async function policyServerFor(name, env) {
    const url = serverUrl(env);
    const server = new URL(url);
    const { host } = (await remoteAddress(env))?.match(ADDRESS)?.groups ?? {};
    // On another server, the same name could be a stranger's repository.
    if (host && !mayBeServer(host, server) && !env.GH_HOST && !env.GITHUB_SERVER_URL)
        throw new Error(`The remote is on ${host}, so it is not known where the policy \`${name}\` is. Set GH_HOST to ${host} or to ${server.host}.`);
    const token = await findToken(env, server.host);
    const advice = token
        ? "The GitHub token must be able to read it."
        : `If it is private, it needs a token. ${HOW_TO_GIVE_TOKEN}`;
    return { url, token, advice };
}


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ov: () => (/* binding */ checkoutIfAny),
/* harmony export */   qn: () => (/* binding */ hostWithSandbox),
/* harmony export */   w4: () => (/* binding */ hostOf)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _executor_open_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25240);
/* harmony import */ var _git_checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58106);
/* harmony import */ var _model_credentials_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31151);
/* harmony import */ var _sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41520);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34624);
// What every command is given.






function hostOf({ env, screen, cancelled }, settings) {
    const access = (0,_model_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .findAccess */ .GM)(settings.provider, env, { baseUrl: settings["anthropic-base-url"] });
    return {
        access,
        whyNoKey: `there is no API key. Set ${(0,_model_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .keyVariable */ .OE)(access)}`,
        deadline: (0,_executor_open_js__WEBPACK_IMPORTED_MODULE_1__/* .deadlineFor */ .Ar)(settings, Date.now(), cancelled),
        tempDir: (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(),
        onProgress: screen.progress,
    };
}
/** For commands that also work outside a repository. */
const checkoutIfAny = (env) => (0,_git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .findCheckout */ .I8)(process.cwd(), env).catch((error) => (error instanceof _git_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .NoCheckout */ .oA ? undefined : Promise.reject(error)));
/** Under `--run` the host has a sandbox. If there is none, this throws before any model is called. */
async function hostWithSandbox(invocation, settings, repo) {
    const { args, env, screen: { confirm }, } = invocation;
    const host = hostOf(invocation, settings);
    if (!args.run)
        return host;
    const { signal } = host.deadline;
    const sandbox = await (0,_sandbox_sandbox_js__WEBPACK_IMPORTED_MODULE_4__/* .openSandbox */ .l)({ env, home: (0,_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .homeFolder */ .Wx)(env), checkout: await checkoutIfAny(env), signal }, repo);
    return {
        ...host,
        runner: { ...sandbox, confirm: confirm && ((question, detail) => confirm(question, detail, signal)) },
    };
}


/***/ }),

/***/ 18662:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ openLedger)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/config/identity.ts
var identity = __webpack_require__(70270);
// EXTERNAL MODULE: ./src/config/path-rules.ts
var path_rules = __webpack_require__(31337);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(35986);
// EXTERNAL MODULE: ./src/git/tree.ts
var tree = __webpack_require__(95090);
// EXTERNAL MODULE: ./src/ledger/advance.ts + 2 modules
var advance = __webpack_require__(45530);
// EXTERNAL MODULE: ./src/ledger/finding.ts
var finding = __webpack_require__(67400);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/cli/branch-folder.ts
var branch_folder = __webpack_require__(82481);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger_ledger = __webpack_require__(82420);
;// CONCATENATED MODULE: ./src/cli/carry-over.ts
// Decides what a local review takes over from the branch's earlier ones.
//
// On a pull request, each diff is a later state of the same work. In a checkout it may be other work: the index after a
// commit, the next push, or a branch name that is used again. Starting over is always safe, so that is done in doubt.




const isChanged = ({ base, head }, path) => base.get(path)?.oid !== head.get(path)?.oid || base.get(path)?.mode !== head.get(path)?.mode;
/** Whether none of the earlier review's files has changed in the base, and some are still part of the change. */
const isSameWork = ({ baseBlobs }, review) => baseBlobs.every(([path, oid]) => (review.base.get(path)?.oid ?? "") === oid) &&
    baseBlobs.some(([path]) => isChanged(review, path));
/**
 * `stored` are the branch's reviews. That of another target will do if it compared the very same trees, so work that was
 * reviewed before it was committed is not paid for again when it is pushed.
 */
function reviewToContinue(review, stored) {
    const own = stored.find((one) => one.key === review.key && isSameWork(one, review));
    const ofSameCode = stored.filter(({ trees, setupKey }) => setupKey === review.setupKey && (0,external_node_util_.isDeepStrictEqual)(trees, review.trees));
    const complete = ofSameCode.filter(({ isComplete }) => isComplete);
    return complete.find((one) => one === own) ?? complete[0] ?? own ?? ofSameCode[0];
}
/** A finding that is named by its id may be from before the last edits. `stored` has the newest first. */
function reviewToFixFrom(review, stored, ids) {
    const ofSameCode = stored.filter(({ trees }) => (0,external_node_util_.isDeepStrictEqual)(trees, review.trees));
    if (ids.length === 0)
        return ofSameCode.find(({ isComplete }) => isComplete);
    const named = ({ ledger }) => ledger.findings.filter(({ id }) => ids.includes(id)).length;
    return [...ofSameCode, ...stored.filter((one) => isSameWork(one, review))]
        .filter((one) => named(one) > 0)
        .sort((a, b) => named(b) - named(a))[0];
}
/** Drops a finding if its file is gone, or if all its agents have been edited or removed. An edited agent reviews again. */
function findingsThatRemain({ ledger, agentKeys, baseBlobs }, review) {
    const wasChanged = new Set(baseBlobs.map(([path]) => path));
    const isFileGone = ({ path }) => wasChanged.has(path) && !review.base.has(path) && !review.head.has(path);
    const isAgentGone = (name) => agentKeys[name] !== review.agentKeys[name];
    return ledger.findings.filter((one) => one.byCode || !(isFileGone(one) || one.agents.every(isAgentGone)));
}
/** The dismissals that bear on this change, and that the ledger does not know. Reviewers are told not to repeat them. */
function dismissalsToAdd(commands, known, review) {
    const latest = new Map(commands.map((one) => [one.command.id, one]));
    return [...latest.values()].filter(({ command, finding }) => command.kind === "dismiss" &&
        !finding.byCode &&
        !known.some(({ id }) => id === finding.id) &&
        [finding, ...(finding.citations ?? [])].some(({ path }) => isChanged(review, path)));
}
function startingLedger(review, earlier, commands) {
    const ledger = earlier?.ledger ?? (0,ledger_ledger/* emptyLedger */.H)((0,external_node_crypto_.randomUUID)());
    const findings = earlier ? findingsThatRemain(earlier, review) : [];
    const dismissals = dismissalsToAdd(commands, findings, review);
    return {
        ...ledger,
        findings: [...findings, ...dismissals.map(({ finding }) => finding)],
        secrets: (0,collections/* unique */.Am)([...ledger.secrets, ...dismissals.flatMap(({ secrets }) => secrets)]),
    };
}

;// CONCATENATED MODULE: ./src/cli/ledger.ts
// Opens the ledger of a local review, and stores it afterwards. A review goes ahead even if the cache cannot be used.










async function describeReview({ change, config, targetKey, args }) {
    const [base, head, keys, trees] = await Promise.all([
        change.base.entries(),
        change.head.entries(),
        (0,identity/* agentKeys */._N)(config),
        change.head.repo.git(["rev-parse", `${change.base.id}^{tree}`, `${change.head.id}^{tree}`]),
    ]);
    const [baseTree = "", headTree = ""] = (0,src_text/* splitLines */.uz)(trees.text);
    const setup = await (0,identity/* setupKey */.bj)(config, keys);
    return {
        key: (0,src_text/* digest */.br)(targetKey, args.localConfig, setup).slice(0, 16),
        base,
        head,
        agentKeys: keys,
        setupKey: setup,
        trees: { base: baseTree, head: headTree },
    };
}
/** The tree of an earlier review is gone if it held uncommitted work. */
async function lastReviewedTree({ change, fetchCommit }, { trees, ledger }) {
    if (fetchCommit)
        return fetchCommit(ledger.heads.at(-1));
    const { repo } = change.head;
    const isThere = !Number.isNaN((await (0,repository/* blobSizes */.Iv)(repo, [trees.head])).get(trees.head));
    return isThere ? (0,tree/* openTree */.rB)(repo, trees.head) : undefined;
}
async function openLedger(run) {
    const { args, branch, branchesAtHead = [], screen } = run;
    const review = await describeReview(run);
    function readCache() {
        if (args.fresh)
            return { all: [], commands: [] };
        try {
            const folders = [branch, ...branchesAtHead.filter(({ name }) => name !== branch.name)].map((one) => (0,branch_folder/* branchFolder */.d)(run, one));
            const commands = folders
                .flatMap((folder) => folder.commands())
                .sort((a, b) => a.command.comment - b.command.comment);
            return { all: folders.flatMap((folder) => folder.reviews()), commands };
        }
        catch (error) {
            screen.note(`Earlier reviews are not used. ${(0,src_text/* messageOf */.bD)(error)}`);
            return { all: [], commands: [] };
        }
    }
    function save(ledger, changed, isComplete) {
        const { base, head: _, ...about } = review;
        const baseBlobs = (0,collections/* unique */.Am)(changed.flatMap(path_rules/* placesOf */.ek)).map((path) => [
            path,
            base.get(path)?.oid ?? "",
        ]);
        try {
            const folder = (0,branch_folder/* branchFolder */.d)(run, branch);
            if (args.fresh)
                folder.clear();
            // An empty change, as after `git stash`, must not overwrite the ledger.
            if (changed.length > 0 || ledger.findings.some(finding/* isOpen */.nT))
                folder.saveReview({ ...about, branch: branch.name, baseBlobs, isComplete, ledger });
            return true;
        }
        catch (error) {
            screen.note(`This review is not remembered, so the next one starts over. ${(0,src_text/* messageOf */.bD)(error)}`);
            return false;
        }
    }
    function saveTests({ diff, findings }) {
        const byId = new Map(findings.flatMap(({ id, reproduction }) => (reproduction ? [[id, reproduction]] : [])));
        for (const stored of readCache().all.filter((one) => one.ledger.diff === diff && byId.size > 0))
            (0,branch_folder/* branchFolder */.d)(run, branch).saveReview({
                ...stored,
                ledger: (0,advance/* advance */.n)(stored.ledger, [{ kind: "reproductions", byId }]),
            });
    }
    const { all, commands } = readCache();
    const earlier = reviewToContinue(review, all);
    return {
        stored: startingLedger(review, earlier, commands),
        fetchLastReviewed: (0,collections/* once */.Oo)(async () => earlier && lastReviewedTree(run, earlier)),
        commands: commands.map(({ command }) => command),
        branchFindings: [...all.flatMap(({ ledger }) => ledger.findings), ...commands.map(({ finding }) => finding)],
        toFixFrom: (ids) => reviewToFixFrom(review, all, ids)?.ledger,
        save,
        saveTests,
    };
}


/***/ }),

/***/ 63096:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ agentFilesIn),
/* harmony export */   g: () => (/* binding */ loadLocalConfig)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62343);
/* harmony import */ var _git_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29920);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48992);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34624);
/* harmony import */ var _github_server_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78663);
// Loads the settings and the agents for a command.







/** The agent files in `parent/.claude/agents`. In their paths, `label` stands for `parent`. */
function agentFilesIn(parent, label) {
    const folder = parent && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, ".claude", "agents");
    if (!folder || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder))
        return [];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { recursive: true, encoding: "utf8" })
        .filter((name) => /\.md$/i.test(name) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { throwIfNoEntry: false })?.isFile())
        .sort()
        .map((name) => ({
        path: `${label}.claude/agents/${name.replaceAll("\\", "/")}`,
        text: (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decode */ .D4)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))),
    }));
}
/** `withUserAgents` adds those in `~/.claude/agents`, which the action never runs. */
function loadLocalConfig({ env, args, dir, cancelled }, trusted, { withUserAgents }) {
    return (0,_config_config_js__WEBPACK_IMPORTED_MODULE_2__/* .loadConfig */ .Z)(trusted, {
        given: args.given,
        env,
        mayRun: args.run,
        fetchPolicy: async (name) => (0,_git_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .fetchPolicyTree */ .T)(name, await (0,_github_server_js__WEBPACK_IMPORTED_MODULE_6__/* .policyServerFor */ .hh)(name, env), { dir, env, signal: cancelled }),
        userAgents: withUserAgents ? agentFilesIn((0,_cache_js__WEBPACK_IMPORTED_MODULE_5__/* .homeFolder */ .Wx)(env), "~/") : [],
    });
}


/***/ }),

/***/ 54258:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/checkout.ts
var git_checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(35986);
// EXTERNAL MODULE: ./src/model/credentials.ts
var model_credentials = __webpack_require__(31151);
// EXTERNAL MODULE: ./src/secrets/learn.ts
var learn = __webpack_require__(3667);
// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/config/mistakes.ts
var mistakes = __webpack_require__(51069);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(57789);
// EXTERNAL MODULE: ./src/render/files.ts
var files = __webpack_require__(11467);
;// CONCATENATED MODULE: ./src/cli/agents.ts
// `review-panel agents`: lists the agents.




async function listAgents({ config, args, screen }) {
    const agents = config.roster.agents
        .filter(({ broken }) => !broken)
        .map(({ name, description, tools, model, source }) => ({ name, description, tools, model, source }));
    [...config.roster.warnings.map(({ text }) => text), ...(await (0,mistakes/* likelyMistakes */.u)(config))].forEach(screen.note);
    const described = agents.map(({ name, description, model, source }) => {
        const about = screen.paint("dim", (0,render_escape/* plainLine */.h0)([source, model].filter(Boolean).join(", ")));
        return `${screen.paint("bold", (0,render_escape/* plainLine */.h0)(name))}  ${about}${description ? `\n  ${(0,src_text/* clip */.$Q)((0,render_escape/* plainLine */.h0)(description), 110)}` : ""}`;
    });
    screen.print(args.format === "json" ? (0,files/* renderJson */.hF)(agents) : described.join("\n"));
    return 0;
}

// EXTERNAL MODULE: ./node_modules/commander/index.js + 6 modules
var commander = __webpack_require__(67375);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/config/sources.ts
var sources = __webpack_require__(780);
// EXTERNAL MODULE: ./src/github/pull.ts
var github_pull = __webpack_require__(18400);
// EXTERNAL MODULE: ./src/ledger/finding.ts
var ledger_finding = __webpack_require__(67400);
;// CONCATENATED MODULE: ./src/cli/period.ts
// Reads `--since` and `--until`. Days are those of UTC.

const DAY_MS = 86_400_000;
const DAYS_IN = { d: 1, w: 7, m: 30, y: 365 };
const DEFAULT_SINCE = "30d";
/** The start of a day such as 2027-01-31, or the time a span such as 30d ago. */
function timeOf(written, flag, now) {
    const text = written.trim().toLowerCase();
    const [, amount, unit] = text.match(/^(\d{1,4}) ?(d|days?|w|weeks?|m|months?|y|years?)(?: ago)?$/) ?? [];
    if (unit)
        return { time: now - Number(amount) * DAYS_IN[unit[0]] * DAY_MS, isDay: false };
    const [, year, month = "", day = ""] = text.match(/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/) ?? [];
    const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
    // `Date` would take 31 February for a day in March.
    if (new Date(date).toJSON()?.startsWith(date))
        return { time: Date.parse(date), isDay: true };
    throw new Error(`${flag} must be a day such as 2027-01-31, or a span such as 30d, 8w, 6m or 1y, but is "${(0,src_text/* clip */.$Q)(written, 40)}"`);
}
/** The day that `until` names belongs to the period. */
function readPeriod({ since, until }, now) {
    const { time, isDay } = until === undefined ? { time: now, isDay: false } : timeOf(until, "--until", now);
    const end = time + (isDay ? DAY_MS : 0);
    const start = since === undefined ? timeOf(DEFAULT_SINCE, "--since", end).time : timeOf(since, "--since", now).time;
    if (start >= end)
        throw new Error(`--since must be ${until === undefined ? "in the past" : "before --until"}`);
    return { since: new Date(start).toISOString(), until: new Date(end).toISOString() };
}

;// CONCATENATED MODULE: ./src/cli/usage.ts
// The CLI's commands and flags, and its help. Every setting is also a flag.



const FORMATS = ["text", "json", "markdown", "sarif", "prompt"];
const COMMANDS = {
    agents: { about: "list the agents" },
    ask: { about: "ask about the change, or about a finding", words: "[question...]" },
    backtest: {
        about: "measure the panel on bugs that were shipped and later fixed",
        refuses: ["resume"],
        formats: ["text", "json", "markdown"],
    },
    config: { about: "show each setting and its origin, and what applies to these paths", words: "[paths...]" },
    dismiss: { about: "close a finding of a local review", words: "[id] [reason...]", formats: ["text"], refuses: "all" },
    findings: {
        about: "print the open findings of a pull request; needs no model key",
        formats: FORMATS,
        refuses: "all",
    },
    fix: { about: "propose a patch for these findings, or for all that matter", words: "[ids...]", refuses: ["resume"] },
    init: { about: "write the workflow, or with --hook the pre-push hook", formats: ["text"] },
    learn: { about: "revise the agents' memories from merged pull requests" },
    new: {
        about: "write an agent that checks what you ask for",
        words: "[request...]",
        formats: ["text"],
        refuses: ["resume"],
    },
    "pre-push": {
        about: "review what is being pushed; the hook runs this",
        words: "[remote] [url]",
        formats: ["text", "prompt"],
        refuses: ["resume"],
    },
    reopen: { about: "take back a dismissal or a refutation", words: "[id]", formats: ["text"], refuses: "all" },
    stats: {
        about: "show what became of the findings, and what they cost",
        formats: ["text", "json", "markdown"],
        refuses: "all",
    },
};
const COMMAND_NAMES = Object.keys(COMMANDS);
const usageOf = (command) => command === "review" ? { formats: FORMATS } : COMMANDS[command];
const FLAG_GROUPS = {
    "What to review:": [
        [
            "--base <ref>",
            "the branch to compare with, or to backtest (origin/HEAD, else main or master)",
            ["review", "ask", "fix", "backtest"],
        ],
        ["--staged", "the index, against HEAD", ["review", "ask", "fix"]],
        ["--pr <number|url>", "a pull request on GitHub; nothing is posted", ["review", "ask", "fix", "findings"]],
        ["--all", "the whole tree, or the given paths, as if all were new"],
        [
            "--local-config",
            "use the working tree's settings and agents, not the base's",
            ["review", "ask", "fix", "pre-push"],
        ],
    ],
    "Options:": [
        ["--format <format>", `${FORMATS.join(", ")} (text)`],
        [
            "--dry-run",
            "show what would be done, and the estimated cost; needs no key",
            ["review", "backtest", "learn", "pre-push"],
        ],
        ["--run", "let agents run commands in a sandbox, and reproduce what blocks with a test", ["review", "fix"]],
        ["--apply", "with fix: apply the patch to the working tree without asking", ["fix"]],
        ["--background", "return at once; the next review-panel on this branch shows the result", ["review"]],
        ["--fresh", "forget this branch's earlier reviews and dismissals, or a backtest's reviews", ["review", "backtest"]],
        [
            "--repo <owner/name>",
            "the repository on GitHub (the remote's)",
            ["review", "ask", "fix", "findings", "learn", "stats"],
        ],
        [
            "--since <when>",
            "with learn, stats or backtest: the first day, or a span such as 8w",
            ["learn", "stats", "backtest"],
        ],
        ["--until <when>", "with the same: the last day (today)", ["learn", "stats", "backtest"]],
    ],
    "With init:": [
        ["--hook", "write a pre-push hook in place of the workflow", ["init"]],
        ["--copy-agents", "also write the built-in agents, for editing", ["init"]],
        ["--owner <owner>", "the GitHub user or organisation that hosts Review Panel", ["init"]],
    ],
    "With backtest, where --max-cost limits the whole:": [
        ["--bugs <number>", "how many bugs to review, and as many other changes (20)", ["backtest"]],
        ["--compare <results...>", "run on the cases of a stored result and compare; with two, only compare", ["backtest"]],
        ["--cases <path>", "a file or folder of cases, in place of the history", ["backtest"]],
        ["--only <ids>", "only these cases", ["backtest"]],
        ["--remote <url>", "where a case's owner/name is fetched from, with {owner} and {name}", ["backtest"]],
        ["--matcher <model>", "the model that confirms bugs and matches findings to them (sonnet)", ["backtest"]],
        ["--at-once <number>", "how many cases to work on in parallel (4)", ["backtest"]],
        ["--out <folder>", "where to keep the results (in the cache folder)", ["backtest"]],
    ],
};
/** The flags that only some commands take. */
const limitedFlags = () => Object.values(FLAG_GROUPS)
    .flat()
    .flatMap(([flag, , onlyFor]) => (onlyFor ? [{ option: new commander/* Option */.c$(flag), onlyFor }] : []));
/** These are accepted, so that any setting can be a flag, but they do nothing in a terminal. */
const ONLY_FOR_THE_ACTION = ["fail-job", "inline-comments", "waive"];
const EXAMPLES = `
Examples:
  ANTHROPIC_API_KEY=… review-panel
  review-panel main..feature --agents security --fail-on warning
  review-panel --staged --format prompt
  review-panel --all src/auth --dry-run
  review-panel dismiss 3fa9c1 only admins reach this
  review-panel ask "why is 3fa9c1 critical?" --resume RUN_FOLDER
  review-panel fix 3fa9c1 --run
  review-panel new "every query is limited to one tenant"
  review-panel findings --pr 12
  review-panel backtest --dry-run

Exit codes: 0 pass, 1 fail, 2 incomplete or an error.`;
function describeProgram(version, print, defaults) {
    const program = new commander/* Command */.uB("review-panel")
        .description("Review this branch, with its uncommitted work.")
        .argument("[range|paths...]", "commits such as main..feature; with --all, the paths to audit")
        .helpCommand(false)
        .addHelpText("afterAll", EXAMPLES)
        .configureHelp({ showGlobalOptions: true })
        .configureOutput({ writeOut: print, outputError() { } })
        .exitOverride()
        .allowExcessArguments()
        .action(() => { });
    for (const [group, flags] of Object.entries(FLAG_GROUPS))
        for (const [flag, about] of flags)
            program.addOption(new commander/* Option */.c$(flag, about).helpGroup(group));
    program.version(version, "-v, --version", "show the version").helpOption("-h, --help", "show this help");
    // A list's flag may be given several times. For any other setting, the last value counts.
    for (const name of config_settings/* SETTING_NAMES */.OI) {
        const option = new commander/* Option */.c$(`--${name} <value>`, config_settings/* SETTINGS */.yy.shape[name].description?.replaceAll("`", ""))
            .helpGroup("Settings, which override .github/review-panel.yml:")
            .hideHelp(ONLY_FOR_THE_ACTION.includes(name))
            .argParser((value, earlier) => (0,collections/* present */.Eb)([Array.isArray(defaults[name]) && earlier, value]).join("\n"));
        program.addOption(option);
    }
    for (const [name, { about, words }] of Object.entries(COMMANDS))
        program.command((0,collections/* present */.Eb)([name, words]).join(" ")).description(about);
    return program;
}

;// CONCATENATED MODULE: ./src/cli/arguments.ts
// Reads the command line, and refuses what does not go together.










/**
 * Commander takes any word after a flag as its value, even a mistyped flag, and repeats an unknown flag's value, which
 * may be a key, in its error. So both are caught first. A yes-or-no setting that stands alone is given its value.
 */
function withValuesChecked(args, program, defaults) {
    return args.map((arg, i) => {
        if (!arg.startsWith("--") || args.slice(0, i + 1).includes("--"))
            return arg;
        const [flag = "", ...value] = arg.split("=");
        const option = program.options.find(({ long }) => long === flag);
        const next = args[i + 1] ?? "";
        if (value.length > 0 && option && !option.required)
            throw new Error(`${flag} takes no value`);
        if (value.length > 0 || !option?.required)
            return option ? arg : flag;
        if (typeof defaults[option.name()] === "boolean")
            return /^(true|false)$/i.test(next) ? arg : `${arg}=true`;
        if (!next.startsWith(flag === "--agents" || flag === "--overrides" ? "--" : "-"))
            return arg;
        throw new Error(`The value of ${flag} is missing. If it starts with a dash, write ${flag}=VALUE`);
    });
}
/** Such as `a, b or c`. */
const listed = (names, last) => (0,collections/* present */.Eb)([names.slice(0, -1).join(", "), names.at(-1)]).join(` ${last} `);
function formatFor(command, { format: written = "text", dryRun }) {
    const format = FORMATS.find((one) => one === written.toLowerCase());
    if (!format)
        throw new Error(`--format must be one of ${FORMATS.join(", ")}`);
    const usable = (!dryRun && usageOf(command).formats) || ["text", "json"];
    if (usable.includes(format))
        return format;
    throw new Error(`${dryRun ? "--dry-run" : command} has no --format ${format}; use ${listed(usable, "or")}`);
}
function checkFlagsFit(command, flags) {
    for (const { option, onlyFor } of limitedFlags()) {
        if (flags[option.attributeName()] === undefined || onlyFor.includes(command))
            continue;
        const names = onlyFor.map((name) => (name === "review" ? "a review" : name));
        throw new Error(`${option.long} is only for ${listed(names, "and")}`);
    }
    if (flags.repo !== undefined && flags.pr === undefined && ["review", "ask", "fix"].includes(command))
        throw new Error("--repo needs --pr");
    if (flags.background && flags.dryRun)
        throw new Error("--dry-run takes no --background");
    if (command === "findings" && flags.pr === undefined)
        throw new Error("findings needs --pr NUMBER");
}
function targetOf(range, { staged, pr, all, base }) {
    const [named, another] = (0,collections/* present */.Eb)([range, staged && "--staged", pr !== undefined && "--pr", all && "--all"]);
    if (another)
        throw new Error(`${named} and ${another} cannot be reviewed together`);
    if (named && base)
        throw new Error(`${named} takes no --base`);
    if (range) {
        const [, from, to] = range.match(/^(.*?)\.{2,3}(.*)$/) ?? [];
        return { kind: "range", from: from || "HEAD", to: to || "HEAD" };
    }
    if (pr === undefined)
        return { kind: staged ? "staged" : all ? "audit" : "working tree" };
    const pull = (0,github_pull/* pullNamed */.v)(pr.trim());
    if (!pull)
        throw new Error(`--pr must be like 12, #12 or the pull request's URL, but is "${(0,src_text/* clip */.$Q)(pr, 80)}"`);
    return { kind: "pull", ...pull };
}
function checkWords(command, words, { kind }) {
    if (command === "ask" && words.join("").trim() === "")
        throw new Error("ask needs a question");
    if (command === "dismiss" && words.slice(1).join("").trim() === "")
        throw new Error("dismiss needs a finding's id and a reason");
    if (command === "reopen" && words.length !== 1)
        throw new Error("reopen needs one finding's id");
    if (command === "new" && words.join("").trim() === "")
        throw new Error("new needs to be told what the agent should check");
    const [word] = words;
    if (command === "fix" && word !== undefined && kind !== "audit")
        throw new Error(`"${word}" is not a finding's id. An id has six characters, and stands below its finding`);
    if (word === undefined || usageOf(command).words || kind === "audit")
        return;
    const hint = /^[\da-f]{7,}$|^HEAD|^@/.test(word) ? `. To review that one commit, write ${word}~..${word}` : "";
    throw new Error(`"${word}" is not a command, an option or a range such as main..feature${hint}`);
}
function backtestFlags(flags) {
    const { cases, only, remote, matcher, out, compare = [] } = flags;
    function wholeNumber(flag, written) {
        if (/^[1-9]\d{0,5}$/.test(written.trim()))
            return Number(written);
        throw new Error(`${flag} must be a whole number above 0, but is "${(0,src_text/* clip */.$Q)(written, 40)}"`);
    }
    if (flags.bugs && (only || compare.length > 0))
        throw new Error(`${only ? "--only" : "--compare"} says how many cases there are, so it takes no --bugs`);
    if (compare.length > 2)
        throw new Error("--compare takes one result or two");
    const forMining = ["since", "until", "base"].find((name) => flags[name] !== undefined);
    const [source, another] = (0,collections/* present */.Eb)([
        compare.length > 0 && "--compare",
        cases && "--cases",
        forMining && `--${forMining}`,
    ]);
    if (another)
        throw new Error(`${source} gives the cases, so it takes no ${another}`);
    const numbers = {
        bugs: flags.bugs && wholeNumber("--bugs", flags.bugs),
        atOnce: wholeNumber("--at-once", flags.atOnce ?? "4"),
    };
    return { ...numbers, compare, cases, only: only && (0,src_text/* splitList */.ry)(only), remote, matcher, out };
}
function argumentsFrom(program, argv) {
    const flags = program.opts();
    const [first] = program.args;
    // With `--all`, the name of a command is a folder to audit, except for `ask`, and for `fix` as the very first word.
    const isCommand = !flags.all || first === "ask" || argv[0] === "fix";
    const command = COMMAND_NAMES.find((name) => name === first && isCommand) ?? "review";
    const idIn = (word) => command === "fix" && /^(#?[\da-f]{6},?)+$/i.test(word) && !(flags.all && (0,external_node_fs_.existsSync)(word)) ? (0,ledger_finding/* idsIn */.Sd)(word) : [];
    const written = program.args.slice(command === "review" ? 0 : 1);
    const others = written.filter((word) => idIn(word).length === 0);
    const range = ["review", "fix"].includes(command) && !flags.all && others[0]?.includes("..") ? others[0] : undefined;
    const words = others.slice(range ? 1 : 0);
    checkFlagsFit(command, flags);
    const target = targetOf(range, flags);
    checkWords(command, words, target);
    const given = Object.fromEntries(config_settings/* SETTING_NAMES */.OI.map((name) => [name, flags[new commander/* Option */.c$(`--${name}`).attributeName()]]));
    const { refuses = [] } = usageOf(command);
    const refused = refuses === "all" ? config_settings/* SETTING_NAMES */.OI.filter((name) => name !== "name") : refuses;
    const unused = refused.find((name) => given[name] !== undefined);
    if (unused)
        throw new Error(`${command} takes no --${unused}`);
    const period = readPeriod(flags, Date.now());
    const { base, localConfig = false, dryRun = false, fresh = false, hook = false, copyAgents = false, owner } = flags;
    return {
        command,
        words,
        ids: (0,collections/* unique */.Am)(written.flatMap(idIn)),
        given,
        format: formatFor(command, flags),
        target,
        base,
        localConfig,
        dryRun,
        fresh,
        run: flags.run ?? false,
        apply: flags.apply ?? false,
        background: flags.background ?? false,
        hook,
        copyAgents,
        owner,
        repository: flags.repo,
        period,
        span: { since: flags.since && period.since, until: flags.until && period.until },
        backtest: backtestFlags(flags),
    };
}
/** Gives nothing if the help or the version was asked for, and has been printed. */
function readArguments(args, version, print) {
    const defaults = (0,sources/* defaultSettings */.L6)();
    try {
        const program = describeProgram(version, print, defaults);
        return argumentsFrom(program.parse(withValuesChecked(args, program, defaults), { from: "user" }), args);
    }
    catch (error) {
        if (error instanceof commander/* CommanderError */.b7 && error.exitCode === 0)
            return undefined;
        throw new Error(`${(0,src_text/* messageOf */.bD)(error).replace(/^error: |\.$/g, "")}. See review-panel --help.`);
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/disk.ts
var disk = __webpack_require__(57310);
// EXTERNAL MODULE: ./src/git/revisions.ts
var revisions = __webpack_require__(71638);
// EXTERNAL MODULE: ./src/cli/cache.ts
var cache = __webpack_require__(34624);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
;// CONCATENATED MODULE: ./src/cli/background.ts
// `--background`: reviews in a process of its own. That review leaves its result in the ledger, as any does, so the next
// command on the branch only has to wait for it, and to review in the same way, which is then free.












/** Tells the background process its folder, and so that it must not wait for itself. */
const FOLDER_VARIABLE = "REVIEW_PANEL_BACKGROUND";
const FILES = { job: "job.json", log: "log.txt", ended: "ended.json" };
const POLL_MS = 200;
/** Time for fetching and planning, beyond `timeout-minutes`. */
const SPARE_MINUTES = 5;
async function folderFor(env) {
    const checkout = await (0,cli_invocation/* checkoutIfAny */.ov)(env);
    return (checkout &&
        (0,external_node_path_.join)((0,cache/* cacheFolder */.nF)(env, "background"), (0,src_text/* digest */.br)(checkout.gitDir, await (0,revisions/* currentBranch */.eR)(checkout.git)).slice(0, 32)));
}
async function checkedOutCommit(env) {
    return (0,revisions/* commitOf */.D3)((await (0,git_checkout/* findCheckout */.I8)(process.cwd(), env)).git, "HEAD");
}
function isRunning({ pid, endsBy }, folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, FILES.ended)) || !(0,external_node_fs_.existsSync)(folder) || Date.now() > endsBy)
        return false;
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}
const hasOwnChoices = ({ given, target, base, localConfig, fresh }) => Boolean(target.kind !== "working tree" || base || localConfig || fresh || Object.values(given).some(Boolean));
/** `run` has been opened, so a mistake in the arguments or the settings has been reported already. */
async function startInBackground(run) {
    const { args, argv, env, config, screen, manifestUrl } = run;
    const folder = await folderFor(env);
    if (!folder)
        throw new Error("--background needs a git repository, since it keeps the review for its branch.");
    const earlier = (0,disk/* storedJson */.sb)((0,external_node_path_.join)(folder, FILES.job));
    if (earlier && isRunning(earlier, folder))
        throw new Error(`A review of this branch is running already, as process ${earlier.pid}. To wait for it, run review-panel.`);
    const host = await (0,cli_invocation/* hostWithSandbox */.qn)(run, config.settings, run.change.head.repo);
    if (!(0,model_credentials/* hasCredential */.mB)(host.access))
        throw new Error(`Nothing was started, since ${host.whyNoKey}.`);
    (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    const log = (0,external_node_fs_.openSync)((0,external_node_path_.join)(folder, FILES.log), "w", 0o600);
    const cli = (0,external_node_url_.fileURLToPath)(new URL("dist/cli.js", manifestUrl));
    const typed = argv.filter((arg) => arg !== "--background");
    const child = (0,external_node_child_process_.spawn)(process.execPath, [cli, ...typed], {
        cwd: process.cwd(),
        env: { ...env, [FOLDER_VARIABLE]: folder },
        stdio: ["ignore", "ignore", log],
        detached: true,
        windowsHide: true,
    });
    child.unref();
    (0,external_node_fs_.closeSync)(log);
    const { given, target, base, localConfig, repository } = args;
    // The next command may be typed in another folder.
    const words = args.words.map((path) => (0,external_node_path_.resolve)(path));
    const job = {
        pid: child.pid,
        endsBy: host.deadline.at + SPARE_MINUTES * 60_000,
        commit: await checkedOutCommit(env),
        typed: typed.join(" "),
        choices: { given, target, base, words, localConfig, repository, run: args.run, fresh: args.fresh },
    };
    (0,disk/* storeJson */.Qv)((0,external_node_path_.join)(folder, FILES.job), job);
    screen.note(`Reviewing in the background, as process ${job.pid}. For the result, run review-panel on this branch.`);
    return 0;
}
/** Does nothing unless this process is a background review. */
function markBackgroundEnded(env, ending) {
    const folder = env[FOLDER_VARIABLE];
    if (folder && (0,external_node_fs_.existsSync)(folder))
        (0,disk/* storeJson */.Qv)((0,external_node_path_.join)(folder, FILES.ended), ending);
}
/** Waits for the branch's background review, if it has one. A command that says nothing of what to review takes over its choices. */
async function afterBackgroundReview(invocation) {
    const { args, env, screen, cancelled } = invocation;
    // Without a cache folder there can be no such review. The review itself says that it is not remembered.
    const folder = args.dryRun || env[FOLDER_VARIABLE] ? undefined : await folderFor(env).catch(() => undefined);
    const job = folder && (0,disk/* storedJson */.sb)((0,external_node_path_.join)(folder, FILES.job));
    if (!folder || !job)
        return invocation;
    if (isRunning(job, folder))
        screen.note(`Waiting for the review in the background, process ${job.pid}.`);
    let lastLine;
    while (isRunning(job, folder) && !cancelled.aborted) {
        const line = (0,src_text/* splitLines */.uz)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, FILES.log), "utf8")).at(-1);
        if (line && line !== lastLine)
            screen.status(line);
        lastLine = line;
        await (0,promises_.setTimeout)(POLL_MS);
    }
    screen.status("");
    if (cancelled.aborted)
        throw new Error("Stopped waiting. The review goes on in the background.");
    (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, FILES.job), { force: true });
    const { notices } = (0,disk/* storedJson */.sb)((0,external_node_path_.join)(folder, FILES.ended)) ?? {};
    if (!notices)
        screen.note(`The review in the background did not finish. Its log is ${(0,external_node_path_.join)(folder, FILES.log)}`);
    for (const notice of notices ?? [])
        screen.note(`From the review in the background: ${notice}`);
    // After a commit, `--staged` or a range would no longer be the work that the user means.
    if (hasOwnChoices(args) || job.commit !== (await checkedOutCommit(env)))
        return invocation;
    screen.note(`Going on from the review in the background${job.typed && `, with ${job.typed}`}.`);
    const { run, fresh } = job.choices;
    // A review that has started over must not do so again.
    return {
        ...invocation,
        args: { ...args, ...job.choices, run: run || args.run, fresh: fresh && !notices && args.command === "review" },
    };
}

// EXTERNAL MODULE: ./src/agents/needs.ts
var needs = __webpack_require__(92543);
// EXTERNAL MODULE: ./src/change/files.ts + 2 modules
var change_files = __webpack_require__(17689);
// EXTERNAL MODULE: ./src/config/guidelines.ts + 2 modules
var guidelines = __webpack_require__(47357);
// EXTERNAL MODULE: ./src/model/mapping.ts
var mapping = __webpack_require__(43367);
// EXTERNAL MODULE: ./src/review/plan/choice.ts + 1 modules
var choice = __webpack_require__(96081);
// EXTERNAL MODULE: ./src/review/plan/notes.ts
var plan_notes = __webpack_require__(88803);
// EXTERNAL MODULE: ./src/review/plan/panel.ts
var panel = __webpack_require__(65276);
// EXTERNAL MODULE: ./src/review/plan/parts.ts
var parts = __webpack_require__(92444);
// EXTERNAL MODULE: ./src/render/preview.ts
var preview = __webpack_require__(2500);
;// CONCATENATED MODULE: ./src/cli/config-text.ts
// What `review-panel config` shows, as text for a terminal.



const LONGEST_VALUE = 200;
const valueText = (value) => (0,src_text/* clip */.$Q)(typeof value === "string" && /^\S+$/.test(value) ? value : JSON.stringify(value), LONGEST_VALUE);
function settingRows([name, { value, from }]) {
    const origin = `(${from.join(" + ")})`;
    if (from[0] === "default" || (name !== "overrides" && name !== "models"))
        return [`${name}: ${value === null ? "not set" : valueText(value)}  ${origin}`];
    const entries = Object.entries(value).map(([key, one]) => `  ${name === "models" ? key : Number(key) + 1}: ${valueText(one)}`);
    return [`${name}:  ${origin}`, ...entries];
}
function pathRows({ skipped, overrides, failOn, waive, owners, agents, mayJoin, guidelines }) {
    const list = (title, rows) => rows.length > 0 ? [`${title}:`, ...rows.map((row) => `  ${row}`)] : [`${title}: none`];
    return (0,collections/* present */.Eb)([
        skipped && `not reviewed: ${skipped}`,
        overrides.length > 0 && `overrides: ${overrides.join(", ")}`,
        `fail-on: ${failOn}`,
        `waive: ${[waive].flat().join(", ")}${owners ? ` (${owners.join(", ") || "it has none, so an admin"})` : ""}`,
        ...list("agents", agents.map(({ name, source, reason }) => `${name} (${source}): ${reason}`)),
        mayJoin.length > 0 && `the router may add: ${mayJoin.join(", ")}`,
        ...list("guidelines", (0,preview/* guidelineRows */.c3)(guidelines)),
    ]);
}
const renderConfig = ({ settings, paths, notices }, paint) => [
    ...(0,preview/* terminalSection */.YL)("Settings", Object.entries(settings).flatMap(settingRows), paint),
    ...paths.flatMap((one) => (0,preview/* terminalSection */.YL)(one.path, pathRows(one), paint)),
    ...(0,preview/* terminalSection */.YL)("Notes", notices, paint),
].join("\n\n");

// EXTERNAL MODULE: ./src/cli/paths.ts
var cli_paths = __webpack_require__(45450);
;// CONCATENATED MODULE: ./src/cli/config.ts
// `review-panel config`: each setting with where it came from, and what applies to some paths.
















function settingsOf({ settings, origins, outside }) {
    const all = Object.fromEntries(config_settings/* SETTING_NAMES */.OI.map((name) => [name, { value: settings[name] ?? null, from: origins.get(name) ?? ["default"] }]));
    const mappings = (0,mapping/* modelMappings */.V8)(settings.models, outside.env);
    const variables = [...mappings.keys()].map(mapping/* modelVariable */.Cf).filter((name) => outside.env[name]?.trim());
    const from = [...(origins.get("models") ?? []), ...variables];
    if (from.length > 0)
        all.models = { value: Object.fromEntries(mappings), from };
    const fromVariable = !settings["anthropic-base-url"] && settings.provider === "anthropic" && outside.env.ANTHROPIC_BASE_URL;
    if (fromVariable)
        all["anthropic-base-url"] = { value: fromVariable, from: ["ANTHROPIC_BASE_URL"] };
    return (0,src_text/* mapStrings */.to)(all, (text) => text.replace(/(?<=^\w+:\/\/)[^/]*(?=@)/, learn/* MASKED */.uA));
}
/** What would apply to a change of this path alone. A folder stands for a new file in it. */
async function appliedTo({ config, change }, written) {
    const folder = (0,cli_paths/* isRoot */.jX)(written) ? "" : written.replace(/\/?$/, "/");
    const isFolder = written.endsWith("/") || config.files.paths.some((path) => path.startsWith(folder));
    const path = isFolder ? `${folder}new-file` : written;
    const file = { path, oldPath: path };
    const { overrides, failOn, waive, people } = config.rulesAt(path);
    const skipped = (await (0,change_files/* skipRule */.qs)(change, [file], config.settings))(path);
    const { chosen, candidates, filesAssigned, failOnOf } = (0,choice/* chooseAgents */.I)(config, [file]);
    const agents = (0,needs/* withNeeds */.Y)(config.roster, [...chosen.keys()]).filter((agent) => filesAssigned.get(agent)?.has(path) ?? true);
    const { guidelinesSize } = (0,parts/* sizesFor */.SQ)([...agents, ...candidates, config.orchestrator].map(({ model, failOn }) => ({
        ...config.models.forAgent(model ?? "inherit"),
        failOn,
    })));
    const { shown, listed } = (0,guidelines/* guidelinesFor */.jT)(await (0,guidelines/* loadGuidelines */.u7)(config, [path]), [path], guidelinesSize);
    const pathsOf = (all) => (skipped ? [] : all.map((one) => one.path));
    return {
        path: isFolder ? folder || "./" : path,
        skipped,
        overrides: overrides.map((one) => config.settings.overrides.indexOf(one) + 1),
        failOn,
        waive,
        owners: waive === "code-owners" ? people : undefined,
        agents: (skipped ? [] : agents).map((agent) => ({
            name: agent.name,
            source: agent.source,
            reason: (0,panel/* reasonText */.uV)({ failOn: failOnOf.get(agent) }, chosen.get(agent) ?? "another agent needs it"),
        })),
        mayJoin: skipped ? [] : candidates.map(({ name }) => name),
        guidelines: { shown: pathsOf(shown), listed: pathsOf(listed) },
    };
}
/** `paths` are from the repository's root. */
async function showConfig(run, paths) {
    const { config, args, screen } = run;
    const outside = paths.find((path) => /^\.\.(\/|$)/.test(path));
    if (outside)
        throw new Error(`${outside} is outside the repository.`);
    const isNew = (path) => !(0,cli_paths/* isRoot */.jX)(path) && !config.files.paths.some((one) => `${one}/`.startsWith(path.replace(/\/?$/, "/")));
    const notes = (0,plan_notes/* setupNotes */.F)(config, {
        choice: (0,choice/* chooseAgents */.I)(config, []),
        paths: config.files.paths,
        parts: [],
        warnings: [],
    });
    const unmasked = {
        settings: settingsOf(config),
        paths: await Promise.all(paths.map((path) => appliedTo(run, path))),
        notices: [
            ...paths.filter(isNew).map((path) => `\`${path}\` does not exist. It is shown as a new file would be.`),
            ...notes.map(({ text }) => text),
            ...(await (0,mistakes/* likelyMistakes */.u)(config)),
        ],
    };
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(run.credentials);
    const shown = (0,src_text/* mapStrings */.to)(unmasked, (text) => mask.hide(text));
    screen.print(args.format === "json" ? (0,files/* renderJson */.hF)(shown) : renderConfig(shown, screen.paint));
    return 0;
}

// EXTERNAL MODULE: ./src/ledger/commands.ts
var ledger_commands = __webpack_require__(33587);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/ledger/reporter.ts
var reporter = __webpack_require__(16888);
// EXTERNAL MODULE: ./src/cli/branch-folder.ts
var branch_folder = __webpack_require__(82481);
;// CONCATENATED MODULE: ./src/cli/dismiss.ts
// `review-panel dismiss` and `reopen`. They store a command, which each of the branch's ledgers follows at its next review.









/** A dismissed finding may be in no ledger any more, and is then taken from its dismissal. */
function findIn(folder, id) {
    const stored = folder.commands();
    const commands = stored.map(({ command }) => command);
    const inLedgers = folder
        .reviews()
        .flatMap(({ branch, ledger: { findings, secrets } }) => findings.map((finding) => ({ branch, finding, secrets })));
    return [...inLedgers, ...stored]
        .filter(({ finding }) => finding.id === id)
        .map(({ branch, finding, secrets }) => ({ folder, branch, secrets, finding: (0,ledger_commands/* afterCommands */.h)(finding, commands) }));
}
/** The id was most likely printed by the last review, which may have been of another branch than the one that is checked out. */
async function foldersToSearch(invocation, checkout) {
    const current = checkout && (0,branch_folder/* branchFolder */.d)(invocation, { gitDir: checkout.gitDir, name: await (0,revisions/* currentBranch */.eR)(checkout.git) });
    const [last, ...others] = (0,branch_folder/* branchFolders */.k)(invocation, checkout?.gitDir);
    return { likely: (0,collections/* present */.Eb)([current, last?.path !== current?.path && last]), others };
}
const titleText = ({ finding, secrets }) => (0,reporter/* reporterFor */.B)({ ...(0,ledger/* emptyLedger */.H)(), secrets }, { head: "", secrets: [], failOn: "none" }).finding(finding).title;
async function dismissOrReopen(invocation, checkout) {
    const { args, screen } = invocation;
    const [written = "", ...reason] = args.words;
    const [id] = (0,ledger_finding/* idsIn */.Sd)(written);
    if (!id)
        throw new Error(`"${(0,src_text/* clip */.$Q)(written, 40)}" is not a finding's id. An id has six characters, and stands below its finding.`);
    const { likely, others } = await foldersToSearch(invocation, checkout);
    const near = likely.flatMap((folder) => findIn(folder, id));
    const found = near.length > 0 ? near : (others.map((folder) => findIn(folder, id)).find(({ length }) => length > 0) ?? []);
    const [first] = found;
    if (!first)
        throw new Error(`No local review here has a finding ${id}. If it is in a pull request's comment, comment \`/review ${args.command} ${id}\` there.`);
    const isDismissal = args.command === "dismiss";
    const toChange = found.filter(({ finding }) => (0,ledger_finding/* takesCommands */.BQ)(finding) && finding.status.is !== (isDismissal ? "dismissed" : "open"));
    // The ledger orders commands by the id of their comment. Here the time stands in for that.
    const about = { id, comment: Math.max(Date.now(), ...found.map(({ finding }) => (finding.ignoresUpTo ?? 0) + 1)) };
    const command = isDismissal
        ? { ...about, kind: "dismiss", by: "you", reason: reason.join(" ").trim() }
        : { ...about, kind: "reopen" };
    const onePerBranch = [...new Map(toChange.toReversed().map((one) => [one.folder, one])).values()];
    for (const { folder, finding, ...rest } of onePerBranch)
        folder.addCommand({ ...rest, command, finding: (0,ledger_commands/* afterCommands */.h)(finding, [command]) });
    const { is } = first.finding.status;
    const outcome = onePerBranch.length > 0
        ? `${isDismissal ? "Dismissed" : "Reopened"} ${id} for local reviews of ${onePerBranch.map(({ branch }) => branch).join(" and ")}`
        : `Nothing was changed, since ${id} is ${is === "duplicate" ? "a duplicate" : is} on ${first.branch}`;
    screen.print((0,render_escape/* plainLine */.h0)(`${outcome}: ${titleText(first)}`));
    return 0;
}

// EXTERNAL MODULE: ./src/agents/roster.ts
var roster = __webpack_require__(76455);
// EXTERNAL MODULE: ./src/cli/github-server.ts
var github_server = __webpack_require__(78663);
;// CONCATENATED MODULE: ./src/cli/hook.ts
// `review-panel init --hook`: writes the pre-push hook.





const COMMAND = 'review-panel pre-push "$@"';
const quoted = (path) => `'${path.replaceAll("\\", "/").replaceAll("'", "'\\''")}'`;
/** An editor's git often has a shorter PATH than a terminal, so the hook also knows where this copy is installed. */
function hookText(manifestUrl) {
    const [node, cli] = [process.execPath, (0,external_node_url_.fileURLToPath)(new URL("dist/cli.js", manifestUrl))].map(quoted);
    return `#!/bin/sh
# Reviews the commits that are being pushed. To push without a review: git push --no-verify
review_panel() {
  if [ -x ${node} ] && [ -f ${cli} ]; then
    ${node} ${cli} "$@"
  else
    review-panel "$@"
  fi
}
review_panel pre-push "$@"
`;
}
async function writeHook(checkout, manifestUrl, screen) {
    const { root, gitDir } = checkout;
    const path = await (0,git_checkout/* gitPath */.C8)(checkout, "hooks/pre-push");
    const shown = (0,disk/* isInside */.FK)(path, root) ? (0,external_node_path_.relative)(root, path) : path;
    const manual = (0,external_node_url_.fileURLToPath)(new URL("docs/hooks.md", manifestUrl));
    if (/[\\/]\.husky[\\/]/.test(path))
        throw new Error(`Husky manages the hooks here. ${manual} says what to put into .husky/pre-push.`);
    if ((0,external_node_fs_.existsSync)(path)) {
        const text = (0,external_node_fs_.readFileSync)(path, "utf8");
        if (!/^[^#\n]*review[-_]panel pre-push/m.test(text))
            throw new Error(`${shown} exists, and was not changed. ${manual} says how to add Review Panel to another hook, to lefthook or to pre-commit.`);
        if (process.platform !== "win32" && ((0,external_node_fs_.statSync)(path).mode & 0o100) === 0)
            throw new Error(`${shown} is not executable, so git does not run it. Run: chmod +x ${shown}`);
        return screen.print(`Kept ${shown}, which already runs Review Panel`);
    }
    if (!(0,disk/* isInside */.FK)(path, root) && !(0,disk/* isInside */.FK)(path, gitDir))
        throw new Error(`core.hooksPath is outside this repository, so a hook there may run for others too. If you want that, make ${path} run: ${COMMAND}`);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    // A hook in the working tree may be committed, and this machine's paths would be of no use to others.
    const text = (0,disk/* isInside */.FK)(path, gitDir) ? hookText(manifestUrl) : `#!/bin/sh\nexec ${COMMAND}\n`;
    (0,external_node_fs_.writeFileSync)(path, text, { flag: "wx", mode: 0o755 });
    screen.print(`Wrote ${shown}\nEach push is now reviewed first, and needs the API key in its environment. To skip that once: git push --no-verify`);
}

// EXTERNAL MODULE: ./src/cli/local-config.ts
var local_config = __webpack_require__(63096);
;// CONCATENATED MODULE: ./src/cli/init.ts
// `review-panel init`: writes the workflow or the hook, and on request the built-in agents.










const WORKFLOW = ".github/workflows/review-panel.yml";
/** What the workflow's template has in place of the repository that hosts the action. */
const PLACEHOLDER = "OWNER/review-panel";
/** As `owner/name`: from `--owner`, or else from `repository` in Review Panel's own package.json. */
function actionRepository(owner, manifestUrl) {
    const repositoryIn = (address = "") => address
        .trim()
        .replace(/^git\+|#.*/g, "")
        .match(github_server/* ADDRESS */.BD)?.groups?.repository;
    if (owner === undefined) {
        const { repository } = JSON.parse((0,external_node_fs_.readFileSync)(new URL(manifestUrl), "utf8"));
        return repositoryIn(repository?.url ?? repository);
    }
    const named = repositoryIn(owner.includes("/") ? owner : `${owner.trim().replace(/^@/, "")}/review-panel`);
    if (!named || !/^[\w-]+\//.test(named))
        throw new Error("--owner must be a GitHub user or organisation, such as acme, or a repository, such as acme/review-panel.");
    return named;
}
/** Never overwrites. */
function create(root, path, text, screen) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
    try {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), text, { flag: "wx" });
        screen.print(`Wrote ${path}`);
    }
    catch (error) {
        if (error.code !== "EEXIST")
            throw error;
        screen.print(`Kept ${path}, which exists`);
    }
}
function copyAgents(root, screen) {
    const { roles } = (0,roster/* buildRoster */.sf)([(0,roster/* parseAgentFiles */.K6)((0,local_config/* agentFilesIn */.e)(root, ""))]);
    for (const [role, { source }] of roles) {
        if (source === roster/* BUILT_IN */.$A)
            create(root, `.claude/agents/${role}.md`, (0,external_node_fs_.readFileSync)((0,roster/* builtInFiles */.Xc)()[role], "utf8"), screen);
        else
            screen.print(`Kept ${(0,render_escape/* plainLine */.h0)(source)}, which already reviews ${role}`);
    }
}
function writeWorkflow(root, { owner, given }, manifestUrl, screen) {
    const template = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "workflow.yml", "utf8");
    create(root, WORKFLOW, template.replace(PLACEHOLDER, actionRepository(owner, manifestUrl) ?? PLACEHOLDER), screen);
    const used = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, WORKFLOW), "utf8").match(/uses: (\S+\/\S+)@v1\b/)?.[1];
    const unwritten = config_settings/* SETTING_NAMES */.OI.filter((name) => given[name] !== undefined);
    const steps = (0,collections/* present */.Eb)([
        used === PLACEHOLDER
            ? `The workflow cannot run yet. In ${WORKFLOW}, replace OWNER with the GitHub user or organisation that hosts Review Panel.`
            : used && `Check that ${(0,render_escape/* plainLine */.h0)(used)} has the tag v1, and that this repository may use its action.`,
        unwritten.length > 0 && `Add ${unwritten.join(", ")} to the workflow's inputs yourself: init writes no settings.`,
        "Add the repository secret ANTHROPIC_API_KEY.",
        'Merge it, then require the status "review-panel" in the branch\'s ruleset.',
    ]);
    screen.print(["\nNext:", ...steps.map((step, i) => `  ${i + 1}. ${step}`)].join("\n"));
}
async function init({ args, manifestUrl, screen }, checkout) {
    const unwritten = args.hook && config_settings/* SETTING_NAMES */.OI.find((name) => args.given[name] !== undefined);
    if (unwritten)
        throw new Error(`init --hook writes no settings. Put \`${unwritten}\` into ${sources/* SETTINGS_PATHS */.RJ[0]}, or add the flag to the hook afterwards.`);
    if (args.copyAgents)
        copyAgents(checkout.root, screen);
    if (args.hook)
        await writeHook(checkout, manifestUrl, screen);
    else
        writeWorkflow(checkout.root, args, manifestUrl, screen);
    return 0;
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
// EXTERNAL MODULE: ./src/git/merge-base.ts
var merge_base = __webpack_require__(35836);
;// CONCATENATED MODULE: ./src/git/push.ts
// Works out which commits a push would send.




const LS_REMOTE_TIMEOUT_MS = 20_000;
/** As of the last fetch. A remote that has never been fetched, or is only a URL, is asked. */
async function branchesOf(git, remote) {
    if (await (0,revisions/* askGit */.gG)(git, "for-each-ref", "--count=1", `refs/remotes/${remote}/`))
        return [`--remotes=${remote}`];
    const listed = await git(["ls-remote", "--heads", "--", remote], { timeoutMs: LS_REMOTE_TIMEOUT_MS }).catch(() => undefined);
    return listed?.text.match(/^[\da-f]+/gm) ?? [];
}
const pushRemote = (git, name) => ({
    name,
    branches: (0,collections/* once */.Oo)(() => branchesOf(git, name)),
    defaultBranch: (0,collections/* once */.Oo)(() => (0,merge_base/* defaultBranchTips */.A7)(git)),
});
/** What needs no review, as arguments for `git rev-list`. */
async function knownCommits(git, remote, { remoteRef, remoteTip }) {
    const [tip, defaults] = await Promise.all([(0,revisions/* commitOf */.D3)(git, remoteTip), remote.defaultBranch()]);
    // What a fork takes over from the original repository is not its owner's work. But a push to the original is reviewed.
    const elsewhere = remote.name === "upstream" ? [] : [...defaults.remote, "--remotes=upstream"];
    // What lands on the default branch is reviewed even if another branch of the remote has it.
    const landsOnDefault = tip && remoteRef === `refs/heads/${defaults.name}`;
    return (0,collections/* present */.Eb)([tip, ...(landsOnDefault ? [] : await remote.branches()), ...elsewhere]);
}
/**
 * Undefined if the update sends no new commit, as when it deletes a branch or tags a commit that the remote has.
 * `passed` are the tips of this push that have been reviewed already.
 */
async function pushedRange(git, remote, update, passed) {
    const head = await (0,revisions/* commitOf */.D3)(git, update.tip);
    if (!head || update.remoteRef.startsWith("refs/notes/"))
        return undefined;
    const known = [...(await knownCommits(git, remote, update)), ...passed];
    const { text } = await git(["rev-list", "--ignore-missing", "--parents", head, "--not", ...known, "--"]);
    const parentsOf = new Map((0,src_text/* splitLines */.uz)(text).map((row) => [row.split(" ")[0], row.split(" ").slice(1)]));
    if (parentsOf.size === 0)
        return undefined;
    const commits = {
        ids: [...parentsOf.keys()],
        boundary: (0,collections/* unique */.Am)([...parentsOf.values()].flat()).filter((id) => !parentsOf.has(id)),
    };
    // Configuration comes from where the branch's own commits start, and never from a branch that was merged into it.
    let start = head;
    while (start && parentsOf.has(start))
        start = parentsOf.get(start)?.[0];
    const trusted = start ?? (await (0,merge_base/* newestMergeBase */.gr)(git, (await remote.defaultBranch()).local, [head])) ?? head;
    const [base, ...besideBase] = await (0,revisions/* newestAmong */.Dn)(git, commits.boundary);
    return { trusted, base, besideBase, head, commits };
}

// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(83112);
// EXTERNAL MODULE: ./src/cli/review.ts + 1 modules
var review = __webpack_require__(92797);
// EXTERNAL MODULE: ./src/cli/target.ts
var cli_target = __webpack_require__(29917);
;// CONCATENATED MODULE: ./src/cli/pre-push.ts
// `review-panel pre-push`: reviews the commits that git is about to send, and nothing of the working tree.







const LEAST_BUDGET_USD = 0.01;
/** The pre-commit framework reads git's lines itself, and passes on the first that has commits, in variables. */
function pushFromPreCommit(env) {
    const tip = env.PRE_COMMIT_TO_REF || env.PRE_COMMIT_LOCAL_BRANCH;
    if (!tip)
        return undefined;
    const source = env.PRE_COMMIT_LOCAL_BRANCH || tip;
    const update = {
        source,
        tip,
        remoteRef: env.PRE_COMMIT_REMOTE_BRANCH || source,
        remoteTip: env.PRE_COMMIT_FROM_REF ?? "",
    };
    return { remote: env.PRE_COMMIT_REMOTE_NAME || "origin", updates: [update] };
}
function updateIn(line) {
    const [, source, tip, remoteRef, remoteTip] = line.trim().match(/^(.+) ([\da-f]{40,}) (\S+) ([\da-f]{40,})$/) ?? [];
    if (source && tip && remoteRef && remoteTip)
        return { source, tip, remoteRef, remoteTip };
    throw new Error(`pre-push expects the lines that git gives a pre-push hook, but got "${(0,src_text/* clip */.$Q)(line, 80)}".`);
}
async function pushFromGit([remote = "origin"]) {
    if (process.stdin.isTTY)
        throw new Error("pre-push reads what is being pushed from git, so it runs only in a hook. With lefthook, set `use_stdin: true`.");
    return { remote, updates: (0,src_text/* splitLines */.uz)((await (0,consumers_.text)(process.stdin)).trim()).map(updateIn) };
}
/** One push can hold several branches, and `max-cost` is for all of them. */
function withBudgetLeft(config, spentUsd) {
    if (spentUsd === 0)
        return config;
    const leftUsd = Math.max(LEAST_BUDGET_USD, Math.floor((config.settings["max-cost"] - spentUsd) * 100) / 100);
    return { ...config, settings: { ...config.settings, "max-cost": leftUsd } };
}
/** Gives the exit code of the first review that does not pass. Git pushes nothing unless it is 0. */
async function prePush(invocation, local) {
    const { args, env, screen } = invocation;
    const { remote: name, updates } = pushFromPreCommit(env) ?? (await pushFromGit(args.words));
    const remote = pushRemote(local.git, name);
    const isTag = ({ remoteRef }) => Number(remoteRef.startsWith("refs/tags/"));
    const passed = [];
    let spentUsd = 0;
    // Branches go first. A tag on one of their commits then needs no review of its own.
    for (const update of updates.toSorted((a, b) => isTag(a) - isTag(b))) {
        const range = await pushedRange(local.git, remote, update, isTag(update) ? passed : []);
        if (!range)
            continue;
        const commits = range.base ? (0,src_text/* count */.U9)(range.commits.ids.length, "commit") : "the whole tree";
        screen.note(`Review Panel: reviewing ${commits} at ${(0,wording/* shortSha */.Fu)(range.head)}, for ${update.remoteRef.replace(/^refs\/\w+\//, "")}`);
        const run = await (0,cli_target/* openRange */.wQ)(invocation, local, range, {
            name: update.source,
            targetKey: ["push", update.remoteRef],
        });
        const branchesAtHead = (await (0,revisions/* branchesAt */._m)(local.git, range.head)).map((name) => ({ gitDir: local.gitDir, name }));
        const config = withBudgetLeft(run.config, spentUsd);
        const { exitCode, costUsd } = await (0,review/* reviewChange */.rl)({ ...run, config, branchesAtHead, pushedCommits: range.commits });
        if (exitCode !== 0)
            return exitCode;
        passed.push(range.head);
        spentUsd += costUsd;
    }
    const why = updates.length > 0
        ? "the push has no commit that is new to the remote, to origin's default branch and to upstream"
        : "the hook was told of nothing to push";
    if (passed.length === 0)
        screen.note(`Review Panel: nothing to review, since ${why}.`);
    return 0;
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/log-update/index.js + 15 modules
var log_update = __webpack_require__(61515);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/wrap-ansi/index.js + 2 modules
var wrap_ansi = __webpack_require__(94811);
// EXTERNAL MODULE: ./src/render/progress.ts
var progress = __webpack_require__(80757);
;// CONCATENATED MODULE: ./src/cli/screen.ts








const TYPE_AHEAD_MS = 150;
/** What was typed earlier must not answer a question that nobody has seen. Raw mode also reads a line that has no Enter yet. */
async function dropTypeAhead() {
    process.stdin.setRawMode(true).resume();
    await (0,promises_.setTimeout)(TYPE_AHEAD_MS);
    process.stdin.setRawMode(false);
}
function createScreen(env, mask) {
    const { stdout, stderr } = process;
    const isTerminal = (stream) => stream.isTTY && env.TERM !== "dumb";
    const painter = (stream) => (style, text) => isTerminal(stream) && !env.NO_COLOR ? (0,external_node_util_.styleText)(style, text, { validateStream: false }) : text;
    const mark = painter(stderr);
    const isLive = () => isTerminal(stderr) && stderr.columns > 0 && stderr.rows > 0;
    const running = new Map();
    const live = (0,log_update/* createLogUpdate */.SY)(stderr, { showCursor: true });
    // log-update erases lines above its own when a live line wraps, so each is cut at the terminal's edge.
    const oneRow = (line) => (0,wrap_ansi/* default */.A)(line, stderr.columns - 1, { hard: true, wordWrap: false }).split("\n")[0] ?? "";
    // A reader such as `head` may close the pipe before the end, and the user may close the terminal.
    for (const stream of [stdout, stderr])
        stream.on("error", () => { });
    const oneQuestionAtATime = (0,p_limit/* default */.A)(1);
    /** While a question is open, progress waits here, so that nothing is drawn over the question. */
    let held;
    async function confirm(question, detail, signal) {
        if (signal.aborted || process.stdin.readableEnded)
            return false;
        held = [];
        await dropTypeAhead();
        const lines = (0,external_node_readline_.createInterface)({ input: process.stdin, terminal: false, signal });
        const closed = new Promise((resolve) => lines.once("close", () => resolve(undefined)));
        live.clear();
        const shown = detail && `${(0,render_escape/* plain */.pj)(mask.hide(detail)).replace(/^/gm, "  ")}\n`;
        stderr.write(`${shown}${mark("bold", (0,render_escape/* plainLine */.h0)(question))} [y/N] `);
        const answer = await Promise.race([closed, new Promise((resolve) => lines.once("line", resolve))]);
        if (answer === undefined)
            stderr.write("\n");
        lines.close();
        const waiting = held;
        held = undefined;
        waiting.forEach(screen.progress);
        return /^y(es)?$/i.test(answer?.trim() ?? "");
    }
    const screen = {
        confirm: stderr.isTTY && process.stdin.isTTY ? (...args) => oneQuestionAtATime(confirm, ...args) : undefined,
        paint: painter(stdout),
        columns: Math.max(40, Math.min(120, stdout.columns || 120)),
        print: (text) => void stdout.write(`${text.trimEnd()}\n`),
        note: (text) => void stderr.write(`${(0,render_escape/* plainLine */.h0)(mask.hide(text))}\n`),
        status(text) {
            const line = (0,render_escape/* plainLine */.h0)(mask.hide(text));
            if (!isLive())
                return void (line && stderr.write(`${line}\n`));
            if (line)
                live(oneRow(line));
            else
                live.clear();
        },
        progress(event) {
            if (held)
                return void held.push(event);
            const line = (0,progress/* progressLine */.o)(event);
            if (!line)
                return;
            if (!isLive())
                return void stderr.write(`${line}\n`);
            // Each running agent has a line that is redrawn. When it ends, its last line stays above the others.
            if (event.type === "end") {
                running.delete(event.label);
                live.persist(`${event.why ? mark("red", "✗") : mark("green", "✓")} ${line}`);
            }
            else if (event.type === "team")
                live.persist(`${mark("cyan", "→")} ${line}`);
            else
                running.set(event.label, `${mark("cyan", "•")} ${line}`);
            if (running.size > 0)
                live([...running.values()]
                    .slice(0, Math.max(1, stderr.rows - 2))
                    .map(oneRow)
                    .join("\n"));
        },
    };
    return screen;
}

;// CONCATENATED MODULE: ./src/cli/main.ts






















const openLocal = async ({ env, dir }) => (0,git_checkout/* openLocalRepository */.gp)(await (0,git_checkout/* findCheckout */.I8)(process.cwd(), env), dir, env);
async function openTarget(invocation) {
    const { target, localConfig } = invocation.args;
    if (target.kind !== "pull")
        return (0,cli_target/* openLocalTarget */.Js)(invocation, await openLocal(invocation));
    const { openPull } = await __webpack_require__.e(/* import() */ 329).then(__webpack_require__.bind(__webpack_require__, 66329));
    return openPull(invocation, target, localConfig ? await openLocal(invocation) : undefined);
}
async function reviewNow(invocation) {
    let notices;
    try {
        const ended = await (0,review/* reviewChange */.rl)(await openTarget(await afterBackgroundReview(invocation)));
        notices = ended.notices;
        return ended.exitCode;
    }
    finally {
        markBackgroundEnded(invocation.env, { notices });
    }
}
/** Gives the exit code. The larger commands are loaded only when they are run, so that the others start sooner. */
async function runCommand(invocation) {
    const { args, env, dir } = invocation;
    switch (args.command) {
        case "review":
            return args.background ? startInBackground(await openTarget(invocation)) : reviewNow(invocation);
        case "fix":
            return (await __webpack_require__.e(/* import() */ 933).then(__webpack_require__.bind(__webpack_require__, 1933))).fixFindings(await openTarget(await afterBackgroundReview(invocation)));
        case "new":
            return (await __webpack_require__.e(/* import() */ 392).then(__webpack_require__.bind(__webpack_require__, 67392))).newAgent(await openTarget(invocation));
        case "ask":
            return (0,review/* ask */.kA)(await openTarget(invocation));
        case "pre-push":
            return prePush(invocation, await openLocal(invocation));
        case "dismiss":
        case "reopen":
            return dismissOrReopen(invocation, await (0,cli_invocation/* checkoutIfAny */.ov)(env));
        case "agents":
            return listAgents(await openTarget(invocation));
        case "config": {
            const local = await openLocal(invocation);
            const paths = args.words.map((word) => (0,cli_paths/* pathFromRoot */._f)(local, word));
            return showConfig(await (0,cli_target/* openLocalTarget */.Js)(invocation, local), paths);
        }
        case "init":
            return init(invocation, await (0,git_checkout/* findCheckout */.I8)(process.cwd(), env));
        case "findings":
            return (await Promise.all(/* import() */[__webpack_require__.e(854), __webpack_require__.e(975)]).then(__webpack_require__.bind(__webpack_require__, 5975))).printFindings(invocation, args.target);
        case "learn":
            return (await Promise.all(/* import() */[__webpack_require__.e(854), __webpack_require__.e(691)]).then(__webpack_require__.bind(__webpack_require__, 31691))).learn(await openTarget(invocation));
        case "stats":
            return (await Promise.all(/* import() */[__webpack_require__.e(854), __webpack_require__.e(321)]).then(__webpack_require__.bind(__webpack_require__, 97321))).stats(invocation);
        case "backtest": {
            const checkout = await (0,cli_invocation/* checkoutIfAny */.ov)(env);
            const local = checkout && (await (0,git_checkout/* openLocalRepository */.gp)(checkout, dir, env));
            return (await __webpack_require__.e(/* import() */ 79).then(__webpack_require__.bind(__webpack_require__, 40079))).backtest(invocation, local);
        }
    }
}
/** `dist/cli.js` passes the package's version and the URL of its package.json first. Gives the exit code. */
async function runCli([version = "", manifestUrl = "", ...argv], env, cancelled) {
    const credentials = (0,learn/* credentialSecrets */.DJ)((0,model_credentials/* credentialsIn */.Wr)(env));
    const screen = createScreen(env, (0,secrets_mask/* maskForPeople */.Hc)(credentials));
    let args;
    let dir;
    let exitCode;
    try {
        args = readArguments(argv, version, screen.print);
        if (!args)
            return 0;
        dir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), repository/* GIT_FOLDER_PREFIX */.TT));
        exitCode = await runCommand({ args, argv, env, credentials, screen, cancelled, version, manifestUrl, dir });
    }
    catch (error) {
        screen.note(`review-panel: ${(0,src_text/* messageOf */.bD)(error)}`);
        exitCode = 2;
    }
    if (dir)
        (0,external_node_fs_.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
    if (args?.command === "pre-push" && exitCode !== 0)
        screen.note("The push was stopped. To push anyway: git push --no-verify");
    (0,cache/* clearOldEntries */.zb)(env);
    return exitCode;
}


/***/ }),

/***/ 45450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _f: () => (/* binding */ pathFromRoot),
/* harmony export */   fQ: () => (/* binding */ narrowed),
/* harmony export */   jX: () => (/* binding */ isRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36053);
/* harmony import */ var _git_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95090);
// Paths as the user types them.



/** A path as the user typed it, from the repository's root. */
const pathFromRoot = ({ root, prefix }, written) => ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(written) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, written) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, written.replaceAll("\\", "/"))).replaceAll("\\", "/");
const isRoot = (path) => /^\.?\/?$/.test(path);
/** An audit of some paths is reviewed as a change that adds those files to the rest of the tree. */
async function narrowed(change, checkout, written) {
    const all = [...(await change.head.entries()).keys()];
    const chosen = written.flatMap((one) => {
        const path = pathFromRoot(checkout, one);
        const found = isRoot(path) ? all : all.filter((0,_config_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([`/${path}`]));
        if (found.length === 0)
            throw new Error(`--all ${one} matches no file that git tracks or would add.`);
        return found;
    });
    return {
        ...change,
        base: await (0,_git_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .withEntries */ .bA)(change.head, chosen.map((path) => [path, undefined])),
    };
}


/***/ }),

/***/ 92797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sz: () => (/* binding */ applyCommand),
  kA: () => (/* binding */ ask),
  Vc: () => (/* binding */ inputsOf),
  rl: () => (/* binding */ reviewChange)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/config/mistakes.ts
var mistakes = __webpack_require__(51069);
// EXTERNAL MODULE: ./src/disk.ts
var disk = __webpack_require__(57310);
// EXTERNAL MODULE: ./src/ledger/finding.ts
var finding = __webpack_require__(67400);
// EXTERNAL MODULE: ./src/model/credentials.ts
var credentials = __webpack_require__(31151);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(57789);
// EXTERNAL MODULE: ./src/render/files.ts
var files = __webpack_require__(11467);
// EXTERNAL MODULE: ./src/render/markdown.ts
var markdown = __webpack_require__(42495);
// EXTERNAL MODULE: ./src/render/preview.ts
var render_preview = __webpack_require__(2500);
// EXTERNAL MODULE: ./src/render/prompt.ts
var render_prompt = __webpack_require__(41120);
// EXTERNAL MODULE: ./src/render/sarif.ts
var sarif = __webpack_require__(43729);
// EXTERNAL MODULE: ./src/render/terminal.ts
var terminal = __webpack_require__(71518);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(83112);
// EXTERNAL MODULE: ./src/review/answer.ts
var answer = __webpack_require__(2640);
// EXTERNAL MODULE: ./src/review/plan/plan.ts + 6 modules
var plan_plan = __webpack_require__(17664);
// EXTERNAL MODULE: ./src/config/guidelines.ts + 2 modules
var guidelines = __webpack_require__(47357);
// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/review/plan/notes.ts
var plan_notes = __webpack_require__(88803);
// EXTERNAL MODULE: ./src/review/plan/panel.ts
var plan_panel = __webpack_require__(65276);
// EXTERNAL MODULE: ./src/review/plan/parts.ts
var plan_parts = __webpack_require__(92444);
;// CONCATENATED MODULE: ./src/review/plan/preview.ts
// What `--dry-run` shows of a plan. Its fields are the JSON output.







const TEAM_NOTICE = "The estimate leaves out the team, since its lead decides how much there is to do.";
/** All of its text is masked. `mistakes` are added to its notices. */
function previewOf({ panel, files, parts, settings, notes, secrets, background, isTeamOwed }, mistakes = []) {
    const { selected, outlined, skipped, unreadable } = files;
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(secrets);
    const listed = (0,plan_parts/* listedGuidelinesIn */.e2)(parts);
    const { shown } = (0,guidelines/* guidelinesFor */.jT)(background.guidelines, selected.map(({ path }) => path), Number.POSITIVE_INFINITY);
    const preview = {
        agents: [...panel.reasons].map(([agent, reason]) => ({
            name: agent.name,
            model: agent.model.id,
            reason: (0,plan_panel/* reasonText */.uV)(agent, reason),
        })),
        mayJoin: panel.routing ? panel.candidates.map(({ name }) => name) : [],
        files: { selected: selected.map(({ path }) => path), outlined, skipped, unreadable },
        guidelines: { shown: shown.map(({ path }) => path).filter((path) => !listed.includes(path)), listed },
        parts: parts.length,
        estimatedCostUsd: (0,collections/* sum */.cz)(parts, (part) => (0,plan_parts/* estimateUsd */.BK)(part)),
        maxCostUsd: settings["max-cost"],
        notices: (0,collections/* unique */.Am)([...(0,plan_notes/* noteTexts */.H)(notes, panel.reviewers), ...mistakes, ...(isTeamOwed ? [TEAM_NOTICE] : [])]),
    };
    return (0,src_text/* mapStrings */.to)(preview, (text) => mask.hide(text));
}

// EXTERNAL MODULE: ./src/review/review.ts + 21 modules
var review = __webpack_require__(77370);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/ledger.ts + 1 modules
var cli_ledger = __webpack_require__(18662);
;// CONCATENATED MODULE: ./src/cli/review.ts
// The commands that work on a change: the review, its dry run, and a question.




















const EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };
function inputsOf(run, { stored, fetchLastReviewed, commands }) {
    const { change, config, credentials, workspace, pushedCommits, commit } = run;
    return [
        { change, config, credentials, workspace, pushedCommits, stored, fetchLastReviewed },
        { head: commit, askedAgain: false, isAppeal: false, commands },
    ];
}
async function dryRun(run, localLedger) {
    const { args, screen } = run;
    const plan = await (0,plan_plan/* makePlan */.C)(...inputsOf(run, localLedger));
    const changed = plan.files.changed.map(({ oldPath }) => oldPath);
    const preview = previewOf(plan, await (0,mistakes/* likelyMistakes */.u)(run.config, changed));
    screen.print(args.format === "json" ? (0,files/* renderJson */.hF)(preview) : (0,render_preview/* renderPreview */.Bt)(preview, screen.paint));
    return { exitCode: 0, costUsd: 0 };
}
function rendered(report, { args, screen }) {
    const renderers = {
        text: () => (0,terminal/* renderText */.S5)(report, screen.paint, screen.columns),
        json: () => (0,files/* renderJson */.hF)(report),
        markdown: () => (0,markdown/* renderMarkdown */.G)(report, {}),
        sarif: () => (0,sarif/* renderSarif */.W)(report),
        prompt: () => (0,render_prompt/* renderPrompt */.n)(report),
    };
    return renderers[args.format]();
}
const applyCommand = ({ root }, patchFile) => `git -C "${root}" apply "${patchFile}"`;
/** The arguments that name the same target again. */
function targetWords({ target, base, words }) {
    if (target.kind === "range")
        return `${target.from}..${target.to}`;
    if (target.kind === "pull")
        return `--pr ${target.repositoryUrl ? `${target.repositoryUrl}/pull/` : ""}${target.number}`;
    if (target.kind === "audit")
        return ["--all", ...words].join(" ");
    return target.kind === "staged" ? "--staged" : (base ?? "") && `--base ${base}`;
}
/** What the user can do next. `runFolder` is missing if no reviewer was asked, and `isRemembered` says that the ledger was stored. */
function advice({ canContinue, findings }, runFolder, isRemembered, run) {
    const fixAdvice = `To have a patch proposed: ${(0,collections/* present */.Eb)(["review-panel fix", targetWords(run.args), run.args.run && "--run"]).join(" ")}`;
    const blocking = findings.find(({ blocks }) => blocks);
    return (0,collections/* present */.Eb)([
        isRemembered && blocking && run.args.command === "review" && fixAdvice,
        isRemembered && blocking && `If a finding is wrong or accepted: review-panel dismiss ${blocking.id} REASON`,
        isRemembered && runFolder && canContinue && "To finish, run it again. What is done is not paid for twice.",
        runFolder && `${canContinue && !isRemembered ? "To finish" : "To ask about this run"}, add --resume ${runFolder}`,
    ]);
}
async function reviewChange(run) {
    const { args, config, screen, cancelled } = run;
    const localLedger = await (0,cli_ledger/* openLedger */.a)(run);
    if (args.dryRun)
        return dryRun(run, localLedger);
    const host = await (0,invocation/* hostWithSandbox */.qn)(run, config.settings, run.change.head.repo);
    const opened = await (0,review/* openReview */.py)(host, ...inputsOf(run, localLedger));
    const { plan, folder } = opened;
    if (folder.isForOtherCode())
        screen.note("The run in --resume was on other code, so none of it can be used.");
    const { ledger, report } = (0,review/* concludeReview */.c7)(await (0,review/* review */.NQ)(opened));
    const isRemembered = localLedger.save(ledger, plan.files.changed, report.gaps.length === 0);
    const paths = folder.writeAll((0,files/* resultFiles */.dH)(report, ledger.patch));
    screen.print(rendered(report, run));
    if (args.format !== "text")
        for (const gap of report.gaps)
            screen.note(`Incomplete: ${gap}`);
    if (paths.patch)
        screen.note(`To take the agents' edits: ${applyCommand(run, paths.patch)}`);
    const tests = report.findings.map(({ reproducedBy }) => reproducedBy?.patch ?? "").join("");
    const { testsPath } = folder.writeAll({ testsPath: { name: "tests.patch", text: tests } });
    if (testsPath)
        screen.note(`To take the failing tests: ${applyCommand(run, testsPath)}`);
    if (plan.slices.length > 0 && plan.parts.length === 0 && !plan.isTeamOwed)
        screen.note(wording/* REVIEWED_BEFORE */.c8 + (args.command === "pre-push" ? "" : " To start over, add --fresh."));
    const hasAskedReviewers = (0,credentials/* hasCredential */.mB)(host.access) && plan.parts.length > 0;
    advice(report, hasAskedReviewers ? folder.path : undefined, isRemembered, run).forEach(screen.note);
    const exitCode = report.passes && !cancelled.aborted ? 0 : EXIT_CODES[report.verdict];
    return { exitCode, costUsd: report.usage.costUsd, notices: report.notices };
}
/** Those of the run in `--resume`; else those of this target's ledger, and any of the branch's that the question names. */
function findingsToAskAbout({ plan, folder }, { branchFindings }, question) {
    const inReport = (0,disk/* storedJson */.sb)((0,external_node_path_.join)(folder.path, files/* REPORT_FILE */.Uq))?.findings ?? [];
    const own = inReport.length > 0 ? inReport : plan.ledger.findings.filter(finding/* isOpen */.nT).sort(finding/* byImportance */.G5);
    const named = (0,finding/* idsIn */.Sd)(question).filter((id) => !own.some((one) => one.id === id));
    return [...own, ...(0,collections/* present */.Eb)(named.map((id) => branchFindings.find((one) => one.id === id)))];
}
async function ask(run) {
    const { args, config, screen } = run;
    const localLedger = await (0,cli_ledger/* openLedger */.a)(run);
    const opened = await (0,review/* openReview */.py)((0,invocation/* hostOf */.w4)(run, config.settings), ...inputsOf(run, localLedger));
    const question = args.words.join(" ");
    const findings = findingsToAskAbout(opened, localLedger, question);
    const likelyId = question.match(/\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{6}\b/)?.[0];
    if (likelyId && !findings.some(({ id }) => id === likelyId))
        screen.note(`No review of this branch has a finding ${likelyId}. If it is one, add --resume with the folder of its run.`);
    const { question: _question, secrets: _secrets, ...result } = await (0,answer/* answer */.Z)(opened, { text: question }, findings);
    if (!("text" in result))
        throw new Error(`The question could not be answered: ${result.why}.`);
    screen.print(args.format === "json" ? (0,files/* renderJson */.hF)(result) : (0,render_escape/* plain */.pj)(result.text));
    return 0;
}


/***/ }),

/***/ 29917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ openLocalTarget),
/* harmony export */   NV: () => (/* binding */ withConfig),
/* harmony export */   wQ: () => (/* binding */ openRange)
/* harmony export */ });
/* harmony import */ var _agents_needs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92543);
/* harmony import */ var _git_local_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63054);
/* harmony import */ var _git_revisions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71638);
/* harmony import */ var _git_working_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16648);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48992);
/* harmony import */ var _local_config_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63096);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45450);
// Turns what the user named into a change, with the configuration that it is reviewed under.







/** Commits are reviewed under their base's configuration, unless `--local-config` asks for the working tree's. */
async function withConfig(invocation, target, local) {
    const { localConfig, given } = invocation.args;
    const trusted = local && localConfig ? (await (0,_git_working_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshotWorkingTree */ .K)(local)).withConfiguration : target.change.trusted;
    const config = await (0,_local_config_js__WEBPACK_IMPORTED_MODULE_5__/* .loadLocalConfig */ .g)(invocation, trusted, { withUserAgents: localConfig }).catch((error) => {
        const isAboutFiles = error instanceof _agents_needs_js__WEBPACK_IMPORTED_MODULE_0__/* .UnknownAgent */ .Wr || /\.github\/review-panel|\.claude\//.test((0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error));
        if (localConfig || !isAboutFiles)
            throw error;
        throw new Error(`${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)} Settings and agents come from the base here. To use the working tree's, add --local-config.`);
    });
    const root = local?.root ?? process.cwd();
    const workspace = given.evidence ? root : target.workspace;
    return { ...invocation, ...target, change: { ...target.change, trusted }, config, root, workspace };
}
async function openRange(invocation, local, range, { name, targetKey }) {
    const [change, ref, current, checkedOut] = await Promise.all([
        (0,_git_local_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeChange */ .kK)(local, range),
        (0,_git_revisions_js__WEBPACK_IMPORTED_MODULE_2__/* .refOf */ .H8)(local.git, name),
        (0,_git_revisions_js__WEBPACK_IMPORTED_MODULE_2__/* .currentBranch */ .eR)(local.git),
        (0,_git_revisions_js__WEBPACK_IMPORTED_MODULE_2__/* .commitOf */ .D3)(local.git, "HEAD"),
    ]);
    const workspace = checkedOut === range.head ? local.root : undefined;
    const branch = { gitDir: local.gitDir, name: ref.match(/^refs\/(?:heads|remotes)\/(.+)/)?.[1] ?? current };
    const target = { ...change, branch, targetKey, workspace };
    return withConfig(invocation, target, local);
}
/** The working tree is reviewed under its own settings and agents, so that a change to them can be tried before it is merged. */
async function openWorkingTree(invocation, local, branch) {
    const { command, target, base, words } = invocation.args;
    const whole = target.kind === "audit" || ["agents", "config", "learn", "new"].includes(command);
    const { change, commit } = await (0,_git_local_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .workingTreeChange */ .uU)(local, { ref: base, whole });
    const config = await (0,_local_config_js__WEBPACK_IMPORTED_MODULE_5__/* .loadLocalConfig */ .g)(invocation, change.trusted, { withUserAgents: command !== "learn" });
    const paths = command === "review" || command === "fix" ? words : [];
    return {
        ...invocation,
        change: paths.length > 0 ? await (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .narrowed */ .fQ)(change, local, paths) : change,
        commit,
        config,
        branch,
        targetKey: [target.kind, base, paths.map((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathFromRoot */ ._f)(local, path))],
        root: local.root,
        workspace: local.root,
    };
}
/** Any target but a pull request. */
async function openLocalTarget(invocation, local) {
    const { target } = invocation.args;
    if (target.kind === "range") {
        const { from, to } = target;
        const range = await (0,_git_local_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRange */ .Ss)(local.git, target);
        if (range.base === range.head && range.trusted !== range.head)
            invocation.screen.note(`${to} has no commit that ${from} lacks. Did you mean ${to}..${from}?`);
        return openRange(invocation, local, range, { name: to, targetKey: [target] });
    }
    const branch = { gitDir: local.gitDir, name: await (0,_git_revisions_js__WEBPACK_IMPORTED_MODULE_2__/* .currentBranch */ .eR)(local.git) };
    if (target.kind !== "staged")
        return openWorkingTree(invocation, local, branch);
    const staged = await (0,_git_local_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .stagedChange */ .th)(local, invocation.env);
    return withConfig(invocation, { ...staged, branch, targetKey: [target], workspace: local.root }, local);
}


/***/ }),

/***/ 70270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _N: () => (/* binding */ agentKeys),
/* harmony export */   bj: () => (/* binding */ setupKey),
/* harmony export */   zs: () => (/* binding */ settingsKey)
/* harmony export */ });
/* harmony import */ var _agents_needs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92543);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48992);
/* harmony import */ var _agent_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33973);
/* harmony import */ var _guidelines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47357);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54661);
// Hashes of what shapes a review, so that stored results are reused only by the panel that made them.





/** These limit a review, or say what its findings lead to. They do not change what reviewers look for. */
const NOT_SHAPING = [
    "fail-on",
    "on-incomplete",
    "fail-job",
    "inline-comments",
    "waive",
    "max-cost",
    "timeout-minutes",
    "anthropic-base-url",
    "name",
    "resume",
];
const settingsKey = (settings) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)(_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTING_NAMES */ .OI.filter((name) => !NOT_SHAPING.includes(name)).map((name) => [name, settings[name]]));
/** Each usable agent's `coverageKey`, by its name. `--run` is left out, since it does not edit an agent. */
async function agentKeys(config) {
    const resolve = await (0,_agent_js__WEBPACK_IMPORTED_MODULE_2__/* .agentResolver */ .S8)({ ...config, outside: { ...config.outside, mayRun: false } });
    const usable = (0,_agents_needs_js__WEBPACK_IMPORTED_MODULE_0__/* .usableAgents */ .hd)(config.roster);
    return Object.fromEntries([...usable, config.orchestrator].map((agent) => [agent.name, resolve(agent).coverageKey]));
}
/**
 * The settings, and all else that rulings rest on: the orchestrator, the rule files and the memories. Without them, a finding
 * that was refuted under an uncommitted rule would stay refuted at the push.
 */
async function setupKey(config, keys) {
    const [rules, memories] = await Promise.all([
        (0,_guidelines_js__WEBPACK_IMPORTED_MODULE_3__/* .allRuleFiles */ .bX)(config, () => true),
        config.files.readUnder(".claude/agent-memory", /\.md$/i),
    ]);
    // A team only adds to a standard review, and the ledger records whether it has.
    const depth = config.settings.depth === "team" ? "standard" : config.settings.depth;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .br)(settingsKey({ ...config.settings, depth }), keys[config.orchestrator.name], rules, memories);
}


/***/ }),

/***/ 51069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ likelyMistakes)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52122);
/* harmony import */ var _guidelines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47357);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36862);
// Looks for what is valid but probably a mistake: a glob that matches nothing, or a field that is nearly a known one.



/** `known` are the paths that a glob could match. */
function unmatched(globs, known, where, folder = "") {
    return globs
        .filter((glob) => !known.some((0,_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .scopeTest */ .Rl)({ folder, paths: [glob.replace(/^!/, "")] })))
        .map((glob) => `${where}: \`${glob}\` matches no file.${folder && ` Globs there are relative to \`${folder}\`.`}`);
}
/** `morePaths` are files that the configuration's own tree lacks, such as those that a change deletes. */
async function likelyMistakes(config, morePaths = []) {
    const { settings, roster, policies } = config;
    const paths = [...config.files.paths, ...morePaths];
    const rules = await (0,_guidelines_js__WEBPACK_IMPORTED_MODULE_0__/* .allRuleFiles */ .bX)(config, (folder) => paths.some((path) => path.startsWith(folder)));
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([
        ...unmatched(settings.include, paths, "`include`"),
        ...unmatched(settings.exclude, paths, "`exclude`"),
        ...unmatched(settings.guidelines, [...paths, ...policies.flatMap(({ files }) => files.paths)], "`guidelines`"),
        ...settings.overrides.flatMap((one, i) => unmatched(one.paths, paths, `\`paths\` of entry ${i + 1} of \`overrides\``)),
        ...roster.agents.flatMap((agent) => [
            ...agent.mistakes.map((mistake) => `\`${agent.name}\`: ${mistake}.`),
            ...unmatched(agent.paths, paths, `\`paths\` in \`${agent.source}\``, agent.folder),
        ]),
        ...rules.flatMap((rule) => [
            ...rule.mistakes.map((mistake) => `\`${rule.path}\`: ${mistake}.`),
            ...unmatched(rule.globs, paths, `\`${rule.path}\``, rule.folder),
        ]),
    ]);
}


/***/ }),

/***/ 58106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ gitPath),
/* harmony export */   I8: () => (/* binding */ findCheckout),
/* harmony export */   gp: () => (/* binding */ openLocalRepository),
/* harmony export */   oA: () => (/* binding */ NoCheckout)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70370);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48992);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45189);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35986);
// Reads the user's repository through a private one, so that nothing is ever written to theirs.





class NoCheckout extends Error {
}
async function findCheckout(cwd, env) {
    const inherited = (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .withUserConfig */ .KA)(env);
    const about = ["rev-parse", "--show-toplevel", "--git-common-dir", "--show-prefix"];
    const { text } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .gitRunner */ .XZ)(cwd, { ...inherited, LC_ALL: "C" })(about).catch((error) => {
        const message = `Run review-panel inside a git repository. ${error.message}`;
        throw /not a git repository/i.test(error.message) ? new NoCheckout(message) : new Error(message);
    });
    const [root = cwd, gitDir = "", prefix = ""] = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(text);
    return { root, prefix, gitDir: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, gitDir), git: (0,_process_js__WEBPACK_IMPORTED_MODULE_2__/* .gitRunner */ .XZ)(root, inherited) };
}
/** Only the partial clone's own git can fetch its missing blobs. `env` redirects them to the private repository. */
function blobFetcher(repo, git, remote, env) {
    const inTurn = (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(1);
    const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no"];
    return (oids) => inTurn(async () => {
        const missing = [...(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .blobSizes */ .Iv)(repo, oids))].flatMap(([oid, size]) => (Number.isNaN(size) ? [oid] : []));
        if (missing.length === 0)
            return;
        const args = ["-c", "fetch.negotiationAlgorithm=noop", ...fetch, "--filter=blob:none", "--stdin", remote];
        await git(args, { env, input: `${missing.join("\n")}\n` }).catch((error) => {
            throw new Error(`This partial clone lacks ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(missing.length, "file")}, and ${remote} did not send them: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`);
        });
    });
}
/** `dir` gets the private repository. */
async function openLocalRepository(checkout, dir, env) {
    const [about, promisors] = await Promise.all([
        checkout.git(["rev-parse", "--show-object-format", "--git-path", "objects"]),
        checkout.git(["config", "--get-regexp", "^remote\\..*\\.promisor$"], { allow: [1] }),
    ]);
    const [format, objects = ""] = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(about.text);
    const repo = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .createRepository */ .vB)(dir, env, format);
    (0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .borrowObjects */ .oj)(repo, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(checkout.root, objects));
    const redirected = {
        GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, "working-index"),
        GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, "objects"),
        ...(0,_repository_js__WEBPACK_IMPORTED_MODULE_3__/* .gitConfig */ .Pt)([
            ["core.splitIndex", "false"],
            ["core.fsmonitor", ""],
            ["core.safecrlf", "false"],
            ["core.hooksPath", dir],
            // Otherwise `git add` makes Git LFS copy each changed file into the user's repository.
            ["lfs.storage", (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dir, "lfs")],
        ]),
    };
    const remote = promisors.text.match(/^remote\.(.+)\.promisor/)?.[1];
    if (remote)
        repo.ensure = blobFetcher(repo, checkout.git, remote, redirected);
    return { ...checkout, repo, redirected, isPartialClone: remote !== undefined };
}
/** Where git keeps a file such as `index` or `hooks/pre-push`, which depends on the work tree and the configuration. */
const gitPath = async ({ root, git }, name) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, (await git(["rev-parse", "--git-path", name])).text.replace(/\n$/, ""));


/***/ }),

/***/ 63054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kK: () => (/* binding */ rangeChange),
  Ss: () => (/* binding */ resolveRange),
  th: () => (/* binding */ stagedChange),
  uU: () => (/* binding */ workingTreeChange)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/git/checkout.ts
var checkout = __webpack_require__(58106);
// EXTERNAL MODULE: ./src/git/merge-base.ts
var merge_base = __webpack_require__(35836);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/git/diff.ts
var diff = __webpack_require__(63437);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(35986);
// EXTERNAL MODULE: ./src/git/tree.ts
var git_tree = __webpack_require__(95090);
;// CONCATENATED MODULE: ./src/git/remerge.ts
// Merges two commits again, as a base for the review of their merge. Compared with it, the merge shows only what its author
// did: how conflicts were resolved, and what was dropped or added. `git merge-tree` could do this, but needs git 2.38.






const isFile = (version) => version !== undefined && version.mode !== git_tree/* SUBMODULE */.NG;
/** Where the two conflict, the lines of both are kept, so that dropping either shows as a deletion. */
async function mergedFile(repo, ours, ancestor, theirs) {
    if (!isFile(ours) || !isFile(theirs))
        return ours ?? theirs;
    const [ourBytes, theirBytes, oldBytes = Buffer.alloc(0)] = await (0,repository/* readBlobs */.b4)(repo, [ours, theirs, ancestor].filter(isFile).map(({ oid }) => oid));
    const dir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(repo.dir, "merge-"));
    const files = [ourBytes, oldBytes, theirBytes].map((bytes, i) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, String(i)), bytes);
        return (0,external_node_path_.join)(dir, String(i));
    });
    // Git refuses binary files, and then leaves ours as it is.
    await repo.git(["merge-file", "--union", ...files], { allow: [255] });
    return {
        mode: ours.mode,
        oid: (await repo.git(["hash-object", "-w", "--no-filters", files[0]])).text.trim(),
    };
}
/** `tree` is `commit`, or what earlier calls have made of it. Gives it with the changes that `other` has made since they parted. */
async function withChangesOf(other, tree, commit, { git, repo, redirected }) {
    const parted = (await (0,merge_base/* newestMergeBase */.gr)(git, [other], [commit])) ?? (await (0,git_tree/* emptyTree */["in"])(repo)).id;
    // The checkout's own git is asked, since finding renames may need files that a partial clone has to fetch.
    const changesUpTo = async (tip) => (0,diff/* filesInRawDiff */.Qd)((await git(["diff-tree", "-z", "--raw", "-r", "-M", parted, tip], { env: redirected })).text);
    const [entries, ourChanges, theirChanges] = await Promise.all([
        tree.entries(),
        changesUpTo(commit),
        changesUpTo(other),
    ]);
    const ourPaths = new Map(ourChanges.map(({ oldPath, path }) => [oldPath, path]));
    const changes = [];
    for (const { oldPath, path, before, after } of theirChanges) {
        const ourPath = ourPaths.get(oldPath) ?? oldPath;
        const ours = entries.get(ourPath);
        const isOnlyTheirs = ours?.oid === before?.oid || ours?.oid === after?.oid;
        const isRenamed = path !== oldPath;
        if (isRenamed)
            changes.push([ourPath, undefined]);
        changes.push([isRenamed ? path : ourPath, isOnlyTheirs ? after : await mergedFile(repo, ours, before, after)]);
    }
    return (0,git_tree/* withEntries */.bA)(tree, changes);
}

// EXTERNAL MODULE: ./src/git/revisions.ts
var revisions = __webpack_require__(71638);
// EXTERNAL MODULE: ./src/git/working-tree.ts
var working_tree = __webpack_require__(16648);
;// CONCATENATED MODULE: ./src/git/local-changes.ts
// Makes a change of what is in a checkout: its uncommitted work, its index, or some of its commits.








const AUDIT = "An audit of the code as it stands: every line counts as new.";
async function baseTree(local, head, commit, beside = []) {
    if (!commit)
        return (0,git_tree/* emptyTree */["in"])(local.repo);
    let base = (0,git_tree/* openTree */.rB)(local.repo, commit);
    for (const other of beside)
        base = await withChangesOf(other, base, commit, local);
    // The output is unused: the diff makes the partial clone fetch the blobs that the review needs.
    if (local.isPartialClone)
        await local.git(["diff-tree", "-r", "--shortstat", base.id, head.id], { env: local.redirected });
    return base;
}
/** Compares with the merge base or, with `whole`, an empty tree. Configuration comes from the working tree. */
async function workingTreeChange(local, against) {
    const [base, commit] = await Promise.all([
        against.whole ? undefined : (0,merge_base/* mergeBase */.wu)(local.git, against.ref),
        (0,revisions/* commitOf */.D3)(local.git, "HEAD"),
    ]);
    const { files, withConfiguration } = await (0,working_tree/* snapshotWorkingTree */.K)(local);
    const change = {
        trusted: withConfiguration,
        base: await baseTree(local, files, base),
        head: files,
        text: base ? await (0,revisions/* messagesBetween */.BJ)(local.git, base, "HEAD") : AUDIT,
        isAudit: !base,
    };
    return { change, commit: commit || files.id };
}
/** Compares the index with HEAD, from which configuration comes too. In a merge, the other side's work is not new. */
async function stagedChange(local, env) {
    const [head, commit, mergeFile] = await Promise.all([
        (0,working_tree/* snapshotIndex */.Z)(local, env),
        (0,revisions/* commitOf */.D3)(local.git, "HEAD"),
        (0,checkout/* gitPath */.C8)(local, "MERGE_HEAD"),
    ]);
    const merging = (0,external_node_fs_.existsSync)(mergeFile) ? (0,src_text/* splitLines */.uz)((0,external_node_fs_.readFileSync)(mergeFile, "utf8")) : [];
    const base = await baseTree(local, head, commit, merging);
    const trusted = merging.length > 0 ? (0,git_tree/* openTree */.rB)(local.repo, commit) : base;
    return { change: { trusted, base, head, text: "" }, commit: commit || head.id };
}
async function rangeChange(local, range) {
    const head = (0,git_tree/* openTree */.rB)(local.repo, range.head);
    const [base, text] = await Promise.all([
        baseTree(local, head, range.base, range.besideBase),
        (0,revisions/* messagesBetween */.BJ)(local.git, range.base, range.head),
    ]);
    const trusted = range.trusted === base.id ? base : (0,git_tree/* openTree */.rB)(local.repo, range.trusted);
    return { change: { trusted, base, head, text, isAudit: !range.base }, commit: range.head };
}
/** `from..to` is read like a pull request from `to` into `from`: the diff starts at their merge base. */
async function resolveRange(git, { from, to }) {
    const [trusted, head] = await Promise.all([(0,revisions/* commitOf */.D3)(git, from), (0,revisions/* commitOf */.D3)(git, to)]);
    if (!trusted || !head)
        throw new Error(`${trusted ? to : from} is not a branch, tag or commit in this repository.`);
    const base = await (0,merge_base/* newestMergeBase */.gr)(git, [trusted], [head]);
    if (!base)
        throw new Error(`${from} and ${to} share no history here. In a shallow clone, run git fetch --unshallow.`);
    return { trusted, base, head };
}


/***/ }),

/***/ 35836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ defaultBranchTips),
/* harmony export */   P4: () => (/* binding */ tipsOfBase),
/* harmony export */   gr: () => (/* binding */ newestMergeBase),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _revisions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71638);
// Finds the branch and the commit that local work is compared with.


/** A local branch, or a fork's copy, is often behind the remote branch that the work was last rebased on. */
const copiesOf = (branch) => [
    `${branch}@{upstream}`,
    `refs/remotes/origin/${branch}`,
    `refs/remotes/upstream/${branch}`,
];
async function tipsOfBranch(git, branch) {
    const [local, remote] = await Promise.all([(0,_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .commitsOf */ .g3)(git, [branch]), (0,_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .commitsOf */ .g3)(git, copiesOf(branch))]);
    return { name: branch, local, remote };
}
/** The tips of the branch that `origin/HEAD` names, or else of main or master. */
async function defaultBranchTips(git) {
    const remoteDefault = await (0,_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(git, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
    for (const branch of (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([remoteDefault.replace("refs/remotes/origin/", ""), "main", "master"])) {
        const tips = await tipsOfBranch(git, branch);
        if (tips.local.length + tips.remote.length > 0)
            return { ...tips, isRemoteDefault: remoteDefault === `refs/remotes/origin/${branch}` };
    }
    return { local: [], remote: [] };
}
/** The commit that `--base` names and, if it names a local branch, that branch's copies. */
async function tipsOfBase(git, ref) {
    const [tip, fullName] = await Promise.all([(0,_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .commitOf */ .D3)(git, ref), (0,_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(git, ref)]);
    const branch = fullName.match(/^refs\/heads\/(.+)/)?.[1];
    if (!tip)
        throw new Error(`--base ${ref} is not a branch, tag or commit in this repository.`);
    return [tip, ...(branch && ref.endsWith(branch) ? await (0,_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .commitsOf */ .g3)(git, copiesOf(branch)) : [])];
}
async function tipsToCompareWith(git, ref) {
    if (ref)
        return tipsOfBase(git, ref);
    const { local, remote, isRemoteDefault } = await defaultBranchTips(git);
    // Where the remote says which branch is the default, commits on the local one that are not pushed yet are work too.
    const tips = isRemoteDefault && remote.length > 0 ? remote : [...local, ...remote];
    if (tips.length > 0)
        return tips;
    throw new Error("There is no origin/HEAD, main or master to compare with. Pass --base REF, or --all for the whole tree.");
}
/** The newest of the merge bases that `ours` has with each of the tips. Undefined if it shares no history with any. */
async function newestMergeBase(git, tips, ours) {
    const bases = await Promise.all((0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(tips).map((tip) => (0,_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(git, "merge-base", tip, ...ours)));
    return (await (0,_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .newestAmong */ .Dn)(git, (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(bases)))[0];
}
/** Where the checked-out work left the branch that `ref` names, or else the default branch. */
async function mergeBase(git, ref) {
    // In the middle of a merge, the working tree already holds the files of the other side.
    const [tips, ours] = await Promise.all([tipsToCompareWith(git, ref), (0,_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .commitsOf */ .g3)(git, ["HEAD", "MERGE_HEAD"])]);
    const base = await newestMergeBase(git, tips, ours);
    if (base)
        return base;
    throw new Error(`HEAD and ${ref ?? "the default branch"} share no history here. Run git fetch --unshallow, or pass another --base.`);
}


/***/ }),

/***/ 71638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ messagesBetween),
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   Dn: () => (/* binding */ newestAmong),
/* harmony export */   H8: () => (/* binding */ refOf),
/* harmony export */   _m: () => (/* binding */ branchesAt),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   g3: () => (/* binding */ commitsOf),
/* harmony export */   gG: () => (/* binding */ askGit)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48992);
// Asks the user's git what names such as `main` or `HEAD~2` stand for.


/** What git prints, or nothing if it has no answer. */
const askGit = async (git, ...args) => (await git(args, { allow: [1, 128] })).text.trim();
/** Empty if the name stands for no commit here. */
const commitOf = (git, name) => askGit(git, "rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);
/** Leaves out the names that stand for no commit. */
const commitsOf = async (git, names) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(await Promise.all(names.map((name) => commitOf(git, name))));
/** The full name, such as `refs/heads/main`, of the ref that a name stands for. Empty if it stands for none. */
const refOf = (git, name) => askGit(git, "rev-parse", "--symbolic-full-name", "--verify", "--quiet", "--end-of-options", name);
const branchesAt = async (git, commit) => (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(await askGit(git, "for-each-ref", "--format=%(refname:lstrip=2)", `--points-at=${commit}`, "refs/heads"));
/** The branch that is checked out, which may have no commit yet. `HEAD` if there is none. */
const currentBranch = async (git) => (await askGit(git, "symbolic-ref", "--quiet", "HEAD")).replace("refs/heads/", "") || "HEAD";
/** Those of the commits that are not ancestors of another. */
const newestAmong = async (git, commits) => commits.length > 1 ? (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(await askGit(git, "merge-base", "--independent", ...commits)) : commits;
/** The messages of the last commits of `head` that `base` lacks. They stand in for a pull request's description. */
const messagesBetween = async (git, base, head) => (await git(["log", "--no-show-signature", "--format=%s%+b", "-20", base ? `${base}..${head}` : head, "--"])).text;


/***/ }),

/***/ 16648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ snapshotWorkingTree),
/* harmony export */   Z: () => (/* binding */ snapshotIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48992);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58106);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95090);
// Turns the working tree and the index into trees of the private repository.





/** Local reviews use this configuration even if it is in `.gitignore`. */
const OFTEN_IGNORED = [
    ".claude/agents",
    ".claude/skills",
    ".claude/rules",
    ".claude/hooks",
    ".claude/agent-memory",
    "CLAUDE.md",
    ".github/review-panel.yml",
];
/** `index` is the file to copy, if it is not the checkout's usual index. */
async function copyIndex(local, index) {
    const { root, redirected } = local;
    const source = index ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, index) : await (0,_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .gitPath */ .C8)(local, "index");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(redirected.GIT_INDEX_FILE, { force: true });
    // Git compares the index's timestamp with each file's to decide which files to hash again.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(source))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(source, redirected.GIT_INDEX_FILE, { preserveTimestamps: true });
}
async function treeOfIndex({ git, repo, redirected }) {
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .openTree */ .rB)(repo, (await git(["write-tree"], { env: redirected })).text.trim());
}
/** `files` has the uncommitted and untracked work. `withConfiguration` also has the configuration that git ignores. */
async function snapshotWorkingTree(local) {
    async function add(...args) {
        // Git exits with 1 after passing over what it cannot add, such as a nested repository with no commit.
        await local.git(["add", "--sparse", "--ignore-errors", ...args], { env: local.redirected, allow: [1] });
        return treeOfIndex(local);
    }
    await copyIndex(local);
    const files = await add("--all");
    const existing = OFTEN_IGNORED.filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(local.root, path)));
    // Git refuses to add a path behind a symlink. The link's target is already among the files.
    const more = existing.length > 0 ? await add("--force", "--", ...existing).catch(() => files) : files;
    return { files, withConfiguration: more.id === files.id ? files : more };
}
/** What `git commit` would commit. For `git commit -a`, git gives hooks another index in `GIT_INDEX_FILE`. */
async function snapshotIndex(local, env) {
    await copyIndex(local, env.GIT_INDEX_FILE);
    return treeOfIndex(local).catch((error) => {
        throw /unmerged/.test((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))
            ? new Error("The index has merge conflicts. Resolve them and `git add` the files first.")
            : error;
    });
}


/***/ }),

/***/ 2500:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bt: () => (/* binding */ renderPreview),
/* harmony export */   YL: () => (/* binding */ terminalSection),
/* harmony export */   c3: () => (/* binding */ guidelineRows)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48992);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57789);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83112);
// The dry run as text for a terminal.



/** A title with its rows below it, which keep their own indentation. Empty if there is no row. */
function terminalSection(title, rows, paint) {
    const indented = rows.map((row) => `  ${row.match(/^ */)?.[0]}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLine */ .h0)(row.trimStart())}`);
    return rows.length > 0 ? [[paint("bold", (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLine */ .h0)(title)), ...indented].join("\n")] : [];
}
const guidelineRows = ({ shown, listed }) => [
    ...shown,
    ...listed.map((path) => `${path} (only listed)`),
];
function renderPreview({ agents, mayJoin, files, guidelines, parts, estimatedCostUsd, maxCostUsd, notices }, paint) {
    const section = (title, rows) => terminalSection(title, rows, paint);
    return [
        ...section("Agents", agents.map(({ name, model, reason }) => `${name} (${model}): ${reason}`)),
        ...section("The router may add", mayJoin),
        ...section(`${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(files.selected.length, "file")} to review, in ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(parts, "part")}`, files.selected),
        ...section("Of those, only in outline", files.outlined.map(({ path, reason }) => `${path}: ${reason}`)),
        ...section("Skipped", files.skipped.map(({ path, reason }) => `${path}: ${reason}`)),
        ...section("Cannot be reviewed", files.unreadable.map(({ path, reason }) => `${path}: ${reason}`)),
        ...section("Guidelines", guidelineRows(guidelines)),
        ...section("Notes", notices),
        parts > 0
            ? `Estimated cost: about ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(estimatedCostUsd)}. The cap is ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .dollars */ .E9)(maxCostUsd)}.`
            : files.selected.length > 0 && agents.length > 0
                ? `${_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .REVIEWED_BEFORE */ .c8} To estimate a new review, add --fresh.`
                : "Nothing to review.",
        ...(estimatedCostUsd > maxCostUsd ? ["That may not be enough to finish: raise --max-cost."] : []),
    ].join("\n\n");
}


/***/ }),

/***/ 41520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ SANDBOX_FOLDER_PREFIX),
  l: () => (/* binding */ openSandbox)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/git/tree.ts
var git_tree = __webpack_require__(95090);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/disk.ts
var disk = __webpack_require__(57310);
;// CONCATENATED MODULE: ./src/sandbox/dependencies.ts
// Finds the packages that are installed in the checkout, and links them into a copy of the change.



const DEPENDENCY_FOLDER = /(^|\/)(node_modules|\.?venv|vendor|vendor\/bundle)\/$/;
/** Tools write to these, so each copy starts without them. */
const CACHE = /^\.(cache|vite.*|tmp)$/;
async function findDependencies({ root, git }) {
    const { text } = await git(["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]);
    const folders = text.split("\0").filter((path) => DEPENDENCY_FOLDER.test(path));
    return { root: (0,external_node_fs_.realpathSync)(root), folders: folders.map((path) => path.slice(0, -1)) };
}
/** In a monorepo, a package in `node_modules` may be a link to the project's own code. That must lead into the copy. */
function linkPackages(from, to, { root, folders }, copy) {
    (0,external_node_fs_.mkdirSync)(to);
    for (const name of (0,external_node_fs_.readdirSync)(from).filter((one) => !CACHE.test(one) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(from, one)))) {
        const target = (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(from, name));
        const isOwnCode = (0,disk/* isInside */.FK)(target, root) && !folders.some((folder) => (0,disk/* isInside */.FK)(target, (0,external_node_path_.join)(root, folder)));
        if (name.startsWith("@") || name === ".bin")
            linkPackages(target, (0,external_node_path_.join)(to, name), { root, folders }, copy);
        // pnpm's programs are scripts that find their package from where they lie.
        else if ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(from, name)).isFile())
            (0,external_node_fs_.copyFileSync)(target, (0,external_node_path_.join)(to, name));
        else
            (0,external_node_fs_.symlinkSync)(isOwnCode ? (0,external_node_path_.join)(copy, (0,external_node_path_.relative)(root, target)) : target, (0,external_node_path_.join)(to, name));
    }
}
/** Call it before any command has run in the copy. */
function linkDependencies(dependencies, copy) {
    for (const folder of dependencies.folders) {
        const [from, to] = [(0,external_node_path_.join)(dependencies.root, folder), (0,external_node_path_.join)(copy, folder)];
        // The change may have a link in place of the parent folder, and writing through that would leave the copy.
        const hasParent = (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(to)) && (0,external_node_fs_.realpathSync)((0,external_node_path_.dirname)(to)) === (0,external_node_path_.dirname)(to);
        if (!hasParent || (0,external_node_fs_.lstatSync)(to, { throwIfNoEntry: false }))
            continue;
        if ((0,external_node_path_.basename)(folder) === "node_modules")
            linkPackages(from, to, dependencies, copy);
        else
            (0,external_node_fs_.symlinkSync)(from, to);
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./src/sandbox/process.ts

/** In characters. Only the end of a longer output is kept. */
const MOST_OUTPUT = 1_000_000;
/** How long the sandbox runtime gets to tidy up before it is killed. */
const GRACE_MS = 1000;
/** Runs a program with no terminal. When it ends, or when `signal` fires, all that it started is stopped too. */
function runProcess(program, args, { cwd, env, input, signal }) {
    const { promise, resolve, reject } = Promise.withResolvers();
    const printed = { stdout: "", stderr: "", output: "" };
    if (signal.aborted)
        return Promise.resolve(printed);
    const child = (0,external_node_child_process_.spawn)(program, args, { cwd, env, detached: true });
    function signalGroup(name) {
        try {
            process.kill(-child.pid, name);
        }
        catch {
            // Nothing of the group is left.
        }
    }
    let forced;
    function stop() {
        signalGroup("SIGTERM");
        forced = setTimeout(() => signalGroup("SIGKILL"), GRACE_MS);
    }
    signal.addEventListener("abort", stop);
    for (const stream of ["stdout", "stderr"])
        child[stream].setEncoding("utf8").on("data", (text) => {
            printed[stream] = (printed[stream] + text).slice(-MOST_OUTPUT);
            printed.output = (printed.output + text).slice(-MOST_OUTPUT);
        });
    // The program may end without reading its input.
    child.stdin.on("error", () => { }).end(input);
    child.on("error", reject);
    child.on("exit", () => {
        signal.removeEventListener("abort", stop);
        clearTimeout(forced);
        signalGroup("SIGKILL");
        // On macOS a process can leave the group, and would keep the pipes open.
        setTimeout(() => [child.stdout, child.stderr].map((stream) => stream.destroy()), GRACE_MS).unref();
    });
    child.on("close", (code) => resolve({ ...printed, exitCode: forced ? undefined : (code ?? undefined) }));
    return promise;
}

;// CONCATENATED MODULE: ./src/sandbox/walls.ts
// Decides what a command in the sandbox can read and write. docs/running.md describes the result.




/** The folders at the root of Linux and macOS that programs need. All others there are hidden. */
const SYSTEM = /^(bin|sbin|lib\w*|usr|etc|opt|nix|snap|dev|proc|sys|System|Library|Applications|private)$/;
/** The sandbox runtime opens this folder to every command unless it is denied, and other programs keep files there. */
const SHARED_TEMP = ["/tmp/claude", "/private/tmp/claude"];
/** Where version and package managers keep programs and packages in the home folder. None holds their credentials. */
const TOOLCHAINS = `.nvm/versions .volta/tools .local/share/fnm .local/share/mise/installs .asdf/installs
  .local/share/uv/python .pyenv .rbenv .rustup .cargo/registry go/pkg/mod .m2/repository .sdkman/candidates
  .cache/node/corepack`.split(/\s+/);
const existing = (paths) => (0,collections/* unique */.Am)(paths.filter((path) => (0,external_node_fs_.existsSync)(path)).map((path) => (0,external_node_fs_.realpathSync)(path)));
/** A folder on PATH, and the libraries that its programs load from beside it. `~/lib` may be anything, and stays hidden. */
function withLibraries(folder, home) {
    const hasLibraries = (0,external_node_path_.basename)(folder) === "bin" && (0,external_node_path_.dirname)(folder) !== home;
    return [
        folder,
        ...(hasLibraries ? ["lib", "lib64", "libexec", "include"] : []).map((name) => (0,external_node_path_.join)((0,external_node_path_.dirname)(folder), name)),
    ];
}
/** The settings of the sandbox runtime for commands that may write only to `writable`. */
function wallsFor({ home, programFolders, hidden, shown }, writable) {
    const atRoot = (0,external_node_fs_.readdirSync)("/", { withFileTypes: true })
        .filter((entry) => !entry.isSymbolicLink() && !SYSTEM.test(entry.name))
        .map(({ name }) => `/${name}`);
    const denied = existing([...atRoot, "/tmp", ...SHARED_TEMP, ...(0,collections/* present */.Eb)([home]), ...hidden]).filter((path) => path !== "/");
    const toolchains = home ? TOOLCHAINS.map((folder) => (0,external_node_path_.join)(home, folder)) : [];
    // Allowing wins over denying, so a folder on PATH must not bring a whole hidden folder back.
    const programs = existing([...programFolders.flatMap((folder) => withLibraries(folder, home)), ...toolchains]).filter((folder) => !denied.some((path) => (0,disk/* isInside */.FK)(path, folder)));
    // Otherwise a name with brackets or a star would be read as a pattern.
    const literal = (paths) => paths.map((path) => ({ path, literal: true }));
    return {
        network: { allowedDomains: [], deniedDomains: [] },
        filesystem: {
            denyRead: literal(denied),
            allowRead: literal([...programs, ...existing(shown), ...writable]),
            allowWrite: literal(writable),
            denyWrite: literal(existing(SHARED_TEMP)),
        },
    };
}

;// CONCATENATED MODULE: ./src/sandbox/sandbox.ts
// Runs commands under Anthropic's sandbox runtime, `srt`, each in a disposable copy of a tree.











const SANDBOX_FOLDER_PREFIX = "review-panel-copy-";
const HOW_TO_INSTALL = "Install it with `npm install --global @anthropic-ai/sandbox-runtime`; on Linux, also install the packages bubblewrap, socat and ripgrep.";
/** The variables that a command inherits. They only say where programs are. */
const PASSED_ON = [
    "LANG",
    "JAVA_HOME",
    "GOROOT",
    "DEVELOPER_DIR",
    "PYENV_VERSION",
    "RBENV_VERSION",
    "RUSTUP_TOOLCHAIN",
];
/** Package managers would otherwise wait for the network, or take the linked packages for a broken install and remove them. */
const NO_INSTALLING = {
    npm_config_offline: "true",
    pnpm_config_verify_deps_before_run: "false",
    COREPACK_ENABLE_NETWORK: "0",
    UV_NO_SYNC: "1",
    CARGO_NET_OFFLINE: "true",
    GOPROXY: "off",
};
/**
 * Starts a command in the copy, with a timer that ends it even if Review Panel is killed. The timer starts from a subshell,
 * or a command that waits for all its children would wait for the timer too.
 */
const START = '( (sleep "$0"; kill -KILL 0) >/dev/null 2>&1 & ); cd "$CLAUDE_PROJECT_DIR" && exec "$@"';
const SPARE_SECONDS = 5;
function variablesFor(project, home, temp, programFolders, env) {
    const inProject = ["node_modules/.bin", ".venv/bin", "venv/bin"].map((folder) => (0,external_node_path_.join)(project, folder));
    const variables = {
        ...Object.fromEntries(PASSED_ON.map((name) => [name, env[name]])),
        PATH: [...inProject, ...programFolders].join(external_node_path_.delimiter),
        HOME: home,
        TMPDIR: temp,
        CI: "true",
        NO_COLOR: "1",
        ...NO_INSTALLING,
        CLAUDE_PROJECT_DIR: project,
        // An editable install points to the checkout, which is hidden.
        PYTHONPATH: [project, (0,external_node_path_.join)(project, "src")].join(external_node_path_.delimiter),
    };
    return Object.entries(variables).flatMap(([name, value]) => (value ? [`${name}=${value}`] : []));
}
/** Tools look for their toolchains below `HOME`, which is an empty folder in the sandbox. */
function linkToolchains(realHome, home) {
    for (const folder of TOOLCHAINS.filter((one) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(realHome, one)))) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(home, folder)), { recursive: true });
        (0,external_node_fs_.symlinkSync)((0,external_node_fs_.realpathSync)((0,external_node_path_.join)(realHome, folder)), (0,external_node_path_.join)(home, folder));
    }
}
/** Throws unless a command runs in the sandbox, and cannot see a file just outside it. */
async function checkWalls(copy, tree) {
    const outside = (0,external_node_path_.join)((0,external_node_path_.dirname)(copy.path), "settings.json");
    const { exitCode, stdout, output } = await copy
        .run(tree, ["sh", "-c", 'test -e "$0" || echo hidden', outside], { timeoutMs: 30_000 })
        .finally(copy.remove);
    if (exitCode === 0 && stdout.trim() === "hidden")
        return;
    const why = (0,src_text/* clip */.$Q)(output.trim(), 600) || "it did not hide a file";
    throw new Error(`--run needs Anthropic's sandbox runtime, and \`srt\` does not work here: ${why}. ${HOW_TO_INSTALL}`);
}
/** `repo` is the private repository. Throws, and says what to install, if the sandbox is missing or does not hold. */
async function openSandbox({ env, home, checkout, signal }, repo) {
    if (process.platform === "win32")
        throw new Error("--run needs Linux or macOS. On Windows, use WSL 2.");
    const programFolders = (env.PATH ?? "").split(external_node_path_.delimiter).filter(external_node_path_.isAbsolute);
    const runtime = programFolders.map((folder) => (0,external_node_path_.join)(folder, "srt")).find((path) => (0,external_node_fs_.existsSync)(path));
    if (!runtime)
        throw new Error(`--run needs Anthropic's sandbox runtime, and \`srt\` is not on PATH. ${HOW_TO_INSTALL}`);
    const dependencies = checkout ? await findDependencies(checkout) : { root: "", folders: [] };
    const surroundings = {
        home,
        programFolders,
        hidden: (0,collections/* present */.Eb)([(0,external_node_os_.tmpdir)(), checkout?.root, checkout?.gitDir]),
        shown: [
            ...dependencies.folders.map((folder) => (0,external_node_path_.join)(dependencies.root, folder)),
            // The runtime's helper programs start inside the sandbox.
            (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(runtime), "..", "..", "vendor"),
        ],
    };
    const whenCoreIsFree = (0,p_limit/* default */.A)(Math.max(2, (0,external_node_os_.availableParallelism)() / 2) | 0);
    function newCopy() {
        const folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), SANDBOX_FOLDER_PREFIX)));
        const writable = ["project", "home", "tmp"].map((name) => (0,external_node_path_.join)(folder, name));
        const [project = "", ownHome = "", temp = ""] = writable;
        const settings = (0,external_node_path_.join)(folder, "settings.json");
        const empty = (0,external_node_path_.join)(folder, "empty");
        for (const path of [...writable, empty])
            (0,external_node_fs_.mkdirSync)(path);
        (0,external_node_fs_.writeFileSync)(settings, JSON.stringify(wallsFor(surroundings, writable)));
        const link = (0,collections/* once */.Oo)(() => {
            linkDependencies(dependencies, project);
            if (home)
                linkToolchains(home, ownHome);
        });
        const variables = variablesFor(project, ownHome, temp, programFolders, env);
        const inTurn = (0,p_limit/* default */.A)(1);
        async function run(tree, command, { timeoutMs, input }) {
            await (0,git_tree/* checkOut */.b$)(tree, project, (0,external_node_path_.join)(folder, "index"));
            link();
            const start = ["sh", "-c", START, String(Math.ceil(timeoutMs / 1000) + SPARE_SECONDS)];
            return runProcess(runtime, ["--settings", settings, "--", "env", "-i", ...variables, ...start, ...command], {
                // Started in the copy, the runtime would add unreadable stand-ins for files such as `.bashrc`, on which linters fail.
                cwd: empty,
                env: { PATH: programFolders.join(external_node_path_.delimiter), HOME: home, CLAUDE_CODE_TMPDIR: temp },
                input,
                signal: AbortSignal.any([signal, AbortSignal.timeout(timeoutMs)]),
            });
        }
        return {
            path: project,
            run: (...args) => inTurn(() => whenCoreIsFree(() => run(...args))),
            // A command may have left files that cannot be removed, which must not fail the review.
            remove: () => (0,promises_.rm)(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => { }),
        };
    }
    await checkWalls(newCopy(), await (0,git_tree/* emptyTree */["in"])(repo));
    return { newCopy };
}


/***/ })

};
