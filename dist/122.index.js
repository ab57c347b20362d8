export const id = 122;
export const ids = [122];
export const modules = {

/***/ 29076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kA: () => (/* binding */ ask),
  PA: () => (/* binding */ dryRun),
  w4: () => (/* binding */ hostOf),
  vc: () => (/* binding */ listAgents),
  rl: () => (/* binding */ reviewChange)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/mistakes.ts
var mistakes = __webpack_require__(51069);
// EXTERNAL MODULE: ./src/executor/open.ts + 3 modules
var executor_open = __webpack_require__(25240);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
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
// EXTERNAL MODULE: ./src/render/sarif.ts
var sarif = __webpack_require__(43729);
// EXTERNAL MODULE: ./node_modules/wrap-ansi/index.js + 4 modules
var wrap_ansi = __webpack_require__(6226);
// EXTERNAL MODULE: ./src/change/files.ts + 2 modules
var change_files = __webpack_require__(17689);
// EXTERNAL MODULE: ./src/change/place.ts
var place = __webpack_require__(5723);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/render/details.ts
var details = __webpack_require__(9346);
// EXTERNAL MODULE: ./src/render/tiers.ts
var tiers = __webpack_require__(60169);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(83112);
;// CONCATENATED MODULE: ./src/render/terminal.ts
// The report as text for a terminal.









const COLOURS = {
    critical: "red",
    warning: "yellow",
    info: "cyan",
    fail: "red",
    incomplete: "yellow",
    pass: "green",
};
/** A word that is longer than a line, such as a URL, stays whole. A line of code keeps its indentation. */
function indented(text, columns) {
    const lines = (0,render_escape/* plain */.pj)(text)
        .split("\n")
        .flatMap((line) => {
        const indent = line.slice(0, line.length - line.trimStart().length);
        const wrapped = (0,wrap_ansi/* default */.A)(line.trimStart(), Math.max(20, columns - 2 - indent.length));
        return wrapped.split("\n").map((piece) => `  ${indent}${piece}`);
    });
    // Wrapping can move a `::` to the start of a line, where a CI log would take it for a command.
    return (0,render_escape/* plain */.pj)(lines.join("\n"));
}
function findingText(finding, paint, columns) {
    const { severity, title, detail, fix, evidence, agents, id } = finding;
    return (0,collections/* present */.Eb)([
        `${paint("bold", (0,render_escape/* plainLine */.h0)(title))} · ${paint(COLOURS[severity], (0,wording/* severityText */.pA)(finding))}`,
        `  ${(0,render_escape/* plainLine */.h0)((0,wording/* whereText */.ZF)(finding))}`,
        detail && indented(detail, columns),
        fix && indented(`Fix: ${fix}`, columns),
        evidence.length > 0 && indented(`See ${evidence.map(place/* placeText */.Z9).join(", ")}`, columns),
        paint("dim", `  ${(0,render_escape/* plainLine */.h0)(agents.join(", "))} · ${id}`),
    ]).join("\n");
}
/** The comment's order. A terminal cannot fold, so what the comment folds is dimmed. */
function findingSections(report, paint, columns) {
    const { blocking, worthALook, rest } = (0,tiers/* tiersOf */.j)(report);
    const titles = (0,wording/* tierTitles */["if"])(report);
    const section = (title, texts) => texts.length > 0 ? [paint("bold", `${title} (${texts.length})`), ...texts] : [];
    const shown = (finding) => findingText(finding, paint, columns);
    const dimmed = (finding) => paint("dim", findingText(finding, (_, text) => text, columns));
    const refuted = (finding) => paint("dim", `${(0,render_escape/* plainLine */.h0)(`${finding.title} · ${(0,wording/* whereText */.ZF)(finding)}`)}\n${indented(finding.reason ?? "", columns)}`);
    return [
        ...section(titles.blocking, blocking.map(shown)),
        ...section(titles.worthALook, worthALook.map(shown)),
        ...section("Also found", rest.map(dimmed)),
        ...section("Refuted by the orchestrator", report.refuted.map(refuted)),
    ];
}
function fileLine(title, files) {
    const named = files.map(({ path, reason }) => `${path} (${reason})`);
    return files.length > 0 ? [(0,render_escape/* plainLine */.h0)(`${title}: ${(0,details/* firstFew */.Dt)(named, 5)}`)] : [];
}
/** The conclusion comes last, because the end of the output is what stays on the screen. */
function renderText(report, paint, columns) {
    const { files, usage } = report;
    const skipped = files.skipped.length > 0 ? `, ${files.skipped.length} skipped` : "";
    const conclusion = [
        ...report.notices.map((notice) => paint("dim", `Note: ${(0,render_escape/* plainLine */.h0)(notice)}`)),
        ...fileLine("Seen only in outline", files.outlined),
        ...fileLine("Skipped", files.skipped.filter(({ reason }) => reason === change_files/* NOT_TEXT */.QL)),
        ...(report.coverage ? [(0,wording/* coverageLine */.vn)(report.coverage)] : []),
        ...report.gaps.map((gap) => `${paint("yellow", "Incomplete:")} ${(0,render_escape/* plainLine */.h0)(gap)}`),
        `${paint(COLOURS[report.verdict], `Review Panel: ${(0,wording/* headline */.Pl)(report)}`)} · ${(0,src_text/* count */.U9)(files.reviewed.length, "file")} reviewed${skipped} · ${(0,wording/* duration */.p0)(report.seconds)} · about ${(0,wording/* dollars */.E9)(usage.costUsd)}`,
    ];
    return [
        ...findingSections(report, paint, columns),
        ...report.handoffs.map(({ agent, text }) => `${paint("bold", `From ${(0,render_escape/* plainLine */.h0)(agent)}`)}\n${indented(text, columns)}`),
        conclusion.join("\n"),
    ].join("\n\n");
}

// EXTERNAL MODULE: ./src/review/answer.ts
var answer = __webpack_require__(2640);
// EXTERNAL MODULE: ./src/review/plan/plan.ts + 5 modules
var plan_plan = __webpack_require__(95034);
// EXTERNAL MODULE: ./src/config/guidelines.ts + 2 modules
var guidelines = __webpack_require__(47357);
// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
// EXTERNAL MODULE: ./src/review/plan/notes.ts
var plan_notes = __webpack_require__(88803);
// EXTERNAL MODULE: ./src/review/plan/panel.ts
var plan_panel = __webpack_require__(65276);
// EXTERNAL MODULE: ./src/review/plan/parts.ts
var plan_parts = __webpack_require__(92444);
;// CONCATENATED MODULE: ./src/review/plan/preview.ts
// What `--dry-run` shows of a plan. Its fields are the JSON output.







/** All of its text is masked. `mistakes` are added to its notices. */
function previewOf({ panel, files, parts, settings, notes, secrets, background }, mistakes = []) {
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
        notices: (0,collections/* unique */.Am)([...(0,plan_notes/* noteTexts */.H)(notes, panel.reviewers), ...mistakes]),
    };
    return (0,src_text/* mapStrings */.to)(preview, (text) => mask.hide(text));
}

// EXTERNAL MODULE: ./src/review/review.ts + 22 modules
var review = __webpack_require__(15283);
;// CONCATENATED MODULE: ./src/cli/commands.ts
// The CLI's commands. Each gives the exit code.


















const EXIT_CODES = { pass: 0, fail: 1, incomplete: 2 };
/** The CLI remembers nothing between runs, so it starts from an empty ledger. */
const sourcesOf = ({ change, config, credentials, root }) => ({
    change,
    config,
    credentials,
    stored: (0,ledger/* emptyLedger */.H)(),
    fetchLastReviewed: async () => undefined,
    workspace: root,
});
const requestOf = ({ commit }) => ({
    head: commit,
    askedAgain: false,
    isAppeal: false,
    commands: [],
});
function hostOf({ config: { settings }, env, screen, cancelled }) {
    const access = (0,credentials/* findAccess */.GM)(settings.provider, env, { baseUrl: settings["anthropic-base-url"] });
    return {
        access,
        whyNoKey: `there is no API key. Set ${(0,credentials/* keyVariable */.OE)(access)}`,
        deadline: (0,executor_open/* deadlineFor */.A)(settings, Date.now(), cancelled),
        tempDir: (0,external_node_os_.tmpdir)(),
        onProgress: screen.progress,
    };
}
async function listAgents({ config, args, screen }) {
    const agents = config.roster.agents
        .filter(({ broken }) => !broken)
        .map(({ name, description, tools, model, source }) => ({ name, description, tools, model, source }));
    [...config.roster.warnings.map(({ text }) => text), ...(await (0,mistakes/* likelyMistakes */.u)(config))].forEach(screen.note);
    const described = agents.map(({ name, description, model, source }) => {
        const about = screen.paint("dim", (0,render_escape/* plainLine */.h0)([source, model].filter(Boolean).join(", ")));
        return `${screen.paint("bold", (0,render_escape/* plainLine */.h0)(name))}  ${about}${description ? `\n  ${(0,src_text/* clip */.$Q)((0,render_escape/* plainLine */.h0)(description), 110)}` : ""}`;
    });
    screen.print(args.format === "json" ? (0,files/* renderJson */.h)(agents) : described.join("\n"));
    return 0;
}
async function dryRun(run) {
    const { args, screen } = run;
    const plan = await (0,plan_plan/* makePlan */.C)(sourcesOf(run), requestOf(run));
    const preview = previewOf(plan, await (0,mistakes/* likelyMistakes */.u)(run.config, plan.files.changed.map(({ oldPath }) => oldPath)));
    screen.print(args.format === "json" ? (0,files/* renderJson */.h)(preview) : (0,render_preview/* renderPreview */.Bt)(preview, screen.paint));
    return 0;
}
async function reviewChange(run) {
    const { args, screen, cancelled } = run;
    const host = hostOf(run);
    const opened = await (0,review/* openReview */.py)(host, sourcesOf(run), requestOf(run));
    const { plan, folder } = opened;
    if (folder.isForOtherCode())
        screen.note("The run in --resume was on other code, so none of it can be used.");
    const { ledger, report } = (0,review/* concludeReview */.c7)(await (0,review/* review */.NQ)(opened));
    const paths = folder.writeAll((0,files/* resultFiles */.d)(report, ledger.patch));
    const renderers = {
        text: () => renderText(report, screen.paint, screen.columns),
        json: () => (0,files/* renderJson */.h)(report),
        markdown: () => (0,markdown/* renderMarkdown */.G)(report, {}),
        sarif: () => (0,sarif/* renderSarif */.W)(report),
    };
    screen.print(renderers[args.format]());
    if (args.format !== "text")
        for (const gap of report.gaps)
            screen.note(`Incomplete: ${gap}`);
    if (paths.patch)
        screen.note(`To take the agents' edits: git -C "${run.root}" apply "${paths.patch}"`);
    if ((0,credentials/* hasCredential */.mB)(host.access) && plan.parts.length > 0)
        screen.note(`${report.canContinue ? "To finish, add" : "To ask about this run, add"} --resume ${folder.path}`);
    return report.passes && !cancelled.aborted ? 0 : EXIT_CODES[report.verdict];
}
async function ask(run) {
    const { args, screen } = run;
    const opened = await (0,review/* openReview */.py)(hostOf(run), sourcesOf(run), requestOf(run));
    const question = args.words.join(" ");
    const earlier = (0,external_node_path_.join)(opened.folder.path, "report.json");
    const findings = (0,external_node_fs_.existsSync)(earlier) ? JSON.parse((0,external_node_fs_.readFileSync)(earlier, "utf8")).findings : [];
    const likelyId = question.match(/\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{6}\b/)?.[0];
    if (likelyId && findings.length === 0)
        screen.note(`If ${likelyId} is a finding, add --resume with the folder of its run.`);
    const { question: _question, secrets: _secrets, ...result } = await (0,answer/* answer */.Z)(opened, { text: question }, findings);
    if (!("text" in result))
        throw new Error(`The question could not be answered: ${result.why}.`);
    screen.print(args.format === "json" ? (0,files/* renderJson */.h)(result) : (0,render_escape/* plain */.pj)(result.text));
    return 0;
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

/***/ 36122:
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
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
;// CONCATENATED MODULE: ./src/git/merge-base.ts
// Finds the commit that a local checkout is compared with.

const ask = async (git, ...args) => (await git(args, { allow: [1, 128] })).text.trim();
async function commitsOf(git, names) {
    const commitOf = (name) => ask(git, "rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`);
    return (await Promise.all(names.map(commitOf))).filter(Boolean);
}
/** A local branch, or a fork's copy, is often behind the remote branch that the work was last rebased on. */
const copiesOf = (branch) => [
    `${branch}@{upstream}`,
    `refs/remotes/origin/${branch}`,
    `refs/remotes/upstream/${branch}`,
];
/** The tips of the branch to compare with: the one that `ref` names, or else the default branch. */
async function tipsOf(git, ref) {
    if (ref) {
        const [tip] = await commitsOf(git, [ref]);
        if (!tip)
            throw new Error(`--base ${ref} is not a branch, tag or commit in this repository.`);
        const name = await ask(git, "rev-parse", "--symbolic-full-name", "--verify", "--quiet", "--end-of-options", ref);
        const branch = name.match(/^refs\/heads\/(.+)/)?.[1];
        return [tip, ...(branch && ref.endsWith(branch) ? await commitsOf(git, copiesOf(branch)) : [])];
    }
    const remoteDefault = await ask(git, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
    const choices = [
        ["origin/HEAD", ...(remoteDefault ? copiesOf(remoteDefault.replace("refs/remotes/origin/", "")) : [])],
        ...["main", "master"].map((branch) => [branch, ...copiesOf(branch)]),
    ];
    for (const names of choices) {
        const tips = await commitsOf(git, names);
        if (tips.length > 0)
            return tips;
    }
    throw new Error("There is no origin/HEAD, main or master to compare with. Pass --base REF, or --all for the whole tree.");
}
async function mergeBase(git, ref) {
    // In the middle of a merge, the working tree already holds the files of the other side.
    const [tips, ours] = await Promise.all([tipsOf(git, ref), commitsOf(git, ["HEAD", "MERGE_HEAD"])]);
    const found = await Promise.all([...new Set(tips)].map((tip) => ask(git, "merge-base", tip, ...ours)));
    const bases = found.filter(Boolean);
    if (bases.length === 0)
        throw new Error(`HEAD and ${ref ?? "the default branch"} share no history here. Run git fetch --unshallow, or pass another --base.`);
    return (0,src_text/* splitLines */.uz)(await ask(git, "merge-base", "--independent", ...bases))[0];
}

// EXTERNAL MODULE: ./src/git/process.ts
var git_process = __webpack_require__(45189);
// EXTERNAL MODULE: ./src/git/repository.ts
var repository = __webpack_require__(35986);
// EXTERNAL MODULE: ./src/git/tree.ts
var tree = __webpack_require__(95090);
;// CONCATENATED MODULE: ./src/git/working-tree.ts
// Snapshots a local checkout, uncommitted work included, without writing to the user's repository.








/** Local reviews use this configuration even if it is in `.gitignore`. */
const OFTEN_IGNORED = [
    ".claude/agents",
    ".claude/skills",
    ".claude/rules",
    ".claude/agent-memory",
    "CLAUDE.md",
    ".github/review-panel.yml",
];
async function findCheckout(cwd, env) {
    const inherited = (0,git_process/* withUserConfig */.KA)(env);
    const { text } = await (0,git_process/* gitRunner */.XZ)(cwd, inherited)(["rev-parse", "--show-toplevel", "--show-prefix"]).catch((error) => {
        throw new Error(`Run review-panel inside a git repository. ${error.message}`);
    });
    const [root = cwd, prefix = ""] = (0,src_text/* splitLines */.uz)(text);
    return { root, prefix, git: (0,git_process/* gitRunner */.XZ)(root, inherited) };
}
/** Only the partial clone's own git can fetch its missing blobs. `env` redirects them to the private repository. */
function blobFetcher(repo, git, remote, env) {
    const inTurn = (0,p_limit/* default */.A)(1);
    const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no"];
    return (oids) => inTurn(async () => {
        const missing = [...(await (0,repository/* blobSizes */.Iv)(repo, oids))].flatMap(([oid, size]) => (Number.isNaN(size) ? [oid] : []));
        if (missing.length === 0)
            return;
        const args = ["-c", "fetch.negotiationAlgorithm=noop", ...fetch, "--filter=blob:none", "--stdin", remote];
        await git(args, { env, input: `${missing.join("\n")}\n` }).catch((error) => {
            throw new Error(`This partial clone lacks ${(0,src_text/* count */.U9)(missing.length, "file")}, and ${remote} did not send them: ${(0,src_text/* messageOf */.bD)(error)}`);
        });
    });
}
/** Compares with the merge base or, with `whole`, an empty tree. New objects and the index are written to `dir`. */
async function snapshotWorkingTree(checkout, dir, env, against) {
    const about = ["rev-parse", "--show-object-format", "--git-path", "objects", "--git-path", "index"];
    const [format, objects = "", index = ""] = (0,src_text/* splitLines */.uz)((await checkout.git(about)).text);
    const [repo, base, commit] = await Promise.all([
        (0,repository/* createRepository */.vB)(dir, env, format),
        against.whole ? undefined : mergeBase(checkout.git, against.ref),
        checkout.git(["rev-parse", "--verify", "--quiet", "HEAD"], { allow: [1] }),
    ]);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(dir, "objects/info/alternates"), `${(0,external_node_path_.resolve)(checkout.root, objects).replaceAll("\\", "/")}\n`);
    const userIndex = (0,external_node_path_.resolve)(checkout.root, index);
    const indexCopy = (0,external_node_path_.join)(dir, "working-index");
    // Git compares the index's timestamp with each file's to decide which files to hash again.
    if ((0,external_node_fs_.existsSync)(userIndex))
        (0,external_node_fs_.cpSync)(userIndex, indexCopy, { preserveTimestamps: true });
    const redirected = {
        GIT_INDEX_FILE: indexCopy,
        GIT_OBJECT_DIRECTORY: (0,external_node_path_.join)(dir, "objects"),
        ...(0,repository/* gitConfig */.Pt)([
            ["core.splitIndex", "false"],
            ["core.fsmonitor", ""],
            ["core.safecrlf", "false"],
            ["core.hooksPath", dir],
            // Otherwise `git add` makes Git LFS copy each changed file into the user's repository.
            ["lfs.storage", (0,external_node_path_.join)(dir, "lfs")],
        ]),
    };
    async function add(...args) {
        // Git exits with 1 after passing over what it cannot add, such as a nested repository with no commit.
        await checkout.git(["add", "--sparse", "--ignore-errors", ...args], { env: redirected, allow: [1] });
        return (await checkout.git(["write-tree"], { env: redirected })).text.trim();
    }
    const head = (0,tree/* openTree */.rB)(repo, await add("--all"));
    const present = OFTEN_IGNORED.filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.root, path)));
    // Git refuses to add a path behind a symlink. The link's target is already in the head.
    const trusted = present.length > 0 ? await add("--force", "--", ...present).catch(() => head.id) : head.id;
    const promisors = await checkout.git(["config", "--get-regexp", "^remote\\..*\\.promisor$"], { allow: [1] });
    const remote = promisors.text.match(/^remote\.(.+)\.promisor/)?.[1];
    if (remote)
        repo.ensure = blobFetcher(repo, checkout.git, remote, redirected);
    // The output is unused: the diff makes the partial clone fetch the blobs that the review needs.
    if (base && remote)
        await checkout.git(["diff-tree", "-r", "--shortstat", base, head.id], { env: redirected });
    const log = base && (await checkout.git(["log", "--no-show-signature", "--format=%s%+b", "-20", `${base}..HEAD`])).text;
    return {
        trusted: trusted === head.id ? head : (0,tree/* openTree */.rB)(repo, trusted),
        base: base ? (0,tree/* openTree */.rB)(repo, base) : await (0,tree/* emptyTree */["in"])(repo),
        head,
        text: log ?? "An audit of the code as it stands: every line counts as new.",
        isAudit: !base,
        commit: commit.text.trim() || head.id,
    };
}

// EXTERNAL MODULE: ./src/model/credentials.ts
var model_credentials = __webpack_require__(31151);
// EXTERNAL MODULE: ./src/secrets/learn.ts
var learn = __webpack_require__(3667);
// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/config/sources.ts
var sources = __webpack_require__(780);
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

;// CONCATENATED MODULE: ./src/cli/arguments.ts
// Reads the command line. Every setting is also a flag.






const COMMANDS = ["ask", "agents", "config", "init", "learn", "stats"];
const FORMATS = ["text", "json", "markdown", "sarif"];
/** These are accepted, so that any setting can be a flag, but they do nothing in a terminal. */
const ONLY_FOR_THE_ACTION = ["fail-job", "inline-comments", "waive"];
const EXAMPLES = `
Examples:
  ANTHROPIC_API_KEY=… review-panel
  review-panel --base develop --agents security --fail-on warning
  review-panel --all src/auth --dry-run
  review-panel ask "why is 3fa9c1 critical?" --resume RUN_FOLDER
  review-panel config src/pay/refund.ts
  review-panel stats --since 90d --format markdown

Exit codes: 0 pass, 1 fail, 2 incomplete or an error.`;
function describeProgram(version, print, defaults) {
    const program = new esm/* Command */.uB("review-panel")
        .description("Review this branch, with its uncommitted work.")
        .argument("[paths...]", "with --all: audit only these")
        .option("--base <ref>", "what to compare with (origin/HEAD, else main or master)")
        .option("--all", "audit the whole tree, or the given paths", false)
        .option("--format <format>", FORMATS.join(", "), "text")
        .option("--dry-run", "show the agents, the files and the estimated cost; needs no key", false)
        .option("--copy-agents", "with init: also write the built-in agents, for editing", false)
        .option("--owner <owner>", "with init: the GitHub user or organisation that hosts Review Panel")
        .option("--since <when>", "with learn and stats: the first day, or a span such as 8w (30d)")
        .option("--until <when>", "with learn and stats: the last day (today)")
        .option("--repo <owner/name>", "with learn and stats: the repository on GitHub (the remote's)")
        .version(version, "-v, --version", "show the version")
        .helpOption("-h, --help", "show this help")
        .helpCommand(false)
        .addHelpText("afterAll", EXAMPLES)
        .configureHelp({ showGlobalOptions: true })
        .configureOutput({ writeOut: print, outputError() { } })
        .exitOverride()
        .allowExcessArguments()
        .action(() => { });
    // A list's flag may be given several times. For any other setting, the last value counts.
    for (const name of config_settings/* SETTING_NAMES */.OI) {
        const option = new esm/* Option */.c$(`--${name} <value>`, config_settings/* SETTINGS */.yy.shape[name].description?.replaceAll("`", ""))
            .helpGroup("Settings, which override .github/review-panel.yml:")
            .hideHelp(ONLY_FOR_THE_ACTION.includes(name))
            .argParser((value, earlier) => (0,collections/* present */.Eb)([Array.isArray(defaults[name]) && earlier, value]).join("\n"));
        program.addOption(option);
    }
    program.command("ask").argument("[question...]").description("ask about the change; with --resume, about a finding");
    program.command("agents").description("list the agents");
    program
        .command("config")
        .argument("[paths...]")
        .description("show each setting and its origin, and what applies to these paths");
    program.command("init").description("write the workflow");
    program.command("learn").description("revise the agents' memories from merged pull requests");
    program.command("stats").description("show what became of the findings, and what they cost");
    return program;
}
/**
 * Commander takes any word after a flag as its value, even a mistyped flag, and repeats an unknown flag's value, which
 * may be a key, in its error. So both are caught first. A yes-or-no setting that stands alone is given its value.
 */
function prepared(args, program, defaults) {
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
function checked(program) {
    const { base, all, dryRun, copyAgents, owner, since, until, repo, ...flags } = program.opts();
    // After `--all`, the name of a command other than `ask` is a folder to audit.
    const command = COMMANDS.find((name) => name === program.args[0] && (!all || name === "ask")) ?? "review";
    const words = program.args.slice(command === "review" ? 0 : 1);
    const format = FORMATS.find((one) => one === flags.format.toLowerCase());
    if (!format)
        throw new Error(`--format must be one of ${FORMATS.join(", ")}`);
    if (command === "stats" && format === "sarif")
        throw new Error("stats has no SARIF; use text, json or markdown");
    if (command !== "stats" && (command !== "review" || dryRun) && format !== "text" && format !== "json")
        throw new Error(`--format ${format} is only for a review; use text or json`);
    if ((since ?? until ?? repo) !== undefined && command !== "learn" && command !== "stats")
        throw new Error("--since, --until and --repo are only for learn and stats");
    if (command === "ask" && words.join("").trim() === "")
        throw new Error("ask needs a question");
    if (words.length > 0 && command !== "ask" && command !== "config" && !all)
        throw new Error(`"${words[0]}" is not a command or an option`);
    if (command === "init" && dryRun)
        throw new Error("init has no --dry-run; it overwrites nothing");
    if (owner !== undefined && command !== "init")
        throw new Error("--owner is only for init");
    if (all && base)
        throw new Error("--all compares with nothing, so it takes no --base");
    const given = Object.fromEntries(config_settings/* SETTING_NAMES */.OI.map((name) => [name, flags[new esm/* Option */.c$(`--${name}`).attributeName()]]));
    const unused = command === "stats" && config_settings/* SETTING_NAMES */.OI.find((name) => name !== "name" && given[name] !== undefined);
    if (unused)
        throw new Error(`stats takes no --${unused}`);
    return {
        command,
        words,
        given,
        format,
        base,
        all,
        dryRun,
        copyAgents,
        owner,
        repository: repo,
        period: readPeriod({ since, until }, Date.now()),
    };
}
/** Gives nothing if the help or the version was asked for, and has been printed. */
function readArguments(args, version, print) {
    const defaults = (0,sources/* defaultSettings */.L6)();
    try {
        const program = describeProgram(version, print, defaults);
        return checked(program.parse(prepared(args, program, defaults), { from: "user" }));
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7 && error.exitCode === 0)
            return undefined;
        throw new Error(`${(0,src_text/* messageOf */.bD)(error).replace(/^error: |\.$/g, "")}. See review-panel --help.`);
    }
}

// EXTERNAL MODULE: ./src/cli/commands.ts + 2 modules
var commands = __webpack_require__(29076);
// EXTERNAL MODULE: ./src/agents/needs.ts
var needs = __webpack_require__(92543);
// EXTERNAL MODULE: ./src/change/files.ts + 2 modules
var files = __webpack_require__(17689);
// EXTERNAL MODULE: ./src/config/guidelines.ts + 2 modules
var guidelines = __webpack_require__(47357);
// EXTERNAL MODULE: ./src/config/mistakes.ts
var mistakes = __webpack_require__(51069);
// EXTERNAL MODULE: ./src/model/mapping.ts
var mapping = __webpack_require__(43367);
// EXTERNAL MODULE: ./src/render/files.ts
var render_files = __webpack_require__(11467);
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

// EXTERNAL MODULE: ./src/config/config.ts + 2 modules
var config_config = __webpack_require__(62343);
// EXTERNAL MODULE: ./src/config/globs.ts
var globs = __webpack_require__(36053);
// EXTERNAL MODULE: ./src/git/policy.ts
var policy = __webpack_require__(29920);
// EXTERNAL MODULE: ./src/cli/github-server.ts
var github_server = __webpack_require__(78663);
;// CONCATENATED MODULE: ./src/cli/local.ts
// Reads the change and the configuration from the user's checkout.









/** The agent files in `parent/.claude/agents`. In their paths, `label` stands for `parent`. */
function agentFilesIn(parent, label) {
    const folder = parent && (0,external_node_path_.join)(parent, ".claude", "agents");
    if (!folder || !(0,external_node_fs_.existsSync)(folder))
        return [];
    return (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: "utf8" })
        .filter((name) => /\.md$/i.test(name) && (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false })?.isFile())
        .sort()
        .map((name) => ({
        path: `${label}.claude/agents/${name.replaceAll("\\", "/")}`,
        text: (0,src_text/* decode */.D4)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name))),
    }));
}
/** A path as the user typed it, from the repository's root. */
const pathFromRoot = ({ root, prefix }, written) => ((0,external_node_path_.isAbsolute)(written) ? (0,external_node_path_.relative)(root, written) : external_node_path_.posix.join(prefix, written.replaceAll("\\", "/"))).replaceAll("\\", "/");
const isRoot = (path) => /^\.?\/?$/.test(path);
/** An audit of some paths is reviewed as a change that adds those files to the rest of the tree. */
async function narrowed(change, checkout, written) {
    const all = [...(await change.head.entries()).keys()];
    const chosen = written.flatMap((one) => {
        const path = pathFromRoot(checkout, one);
        const found = isRoot(path) ? all : all.filter((0,globs/* matcher */.jN)([`/${path}`]));
        if (found.length === 0)
            throw new Error(`--all ${one} matches no file that git tracks or would add.`);
        return found;
    });
    return {
        ...change,
        base: await (0,tree/* withEntries */.bA)(change.head, chosen.map((path) => [path, undefined])),
    };
}
/** Locally, settings and agents come from the working tree, so that a change to them can be tried before it is merged. */
async function readLocal(checkout, dir, { env, args, cancelled }) {
    const { commit, ...change } = await snapshotWorkingTree(checkout, dir, env, {
        ref: args.base,
        whole: args.all || ["agents", "config", "learn"].includes(args.command),
    });
    const config = await (0,config_config/* loadConfig */.Z)(change.trusted, {
        given: args.given,
        env,
        fetchPolicy: async (name) => (0,policy/* fetchPolicyTree */.T)(name, await (0,github_server/* policyServerFor */.hh)(name, env), { dir, env, signal: cancelled }),
        // The action never runs the user's own agents, so they have nothing to learn from.
        userAgents: args.command === "learn" ? [] : agentFilesIn(env.HOME || env.USERPROFILE, "~/"),
    });
    const paths = args.command === "review" ? args.words : [];
    return { commit, config, change: paths.length > 0 ? await narrowed(change, checkout, paths) : change };
}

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
    const folder = isRoot(written) ? "" : written.replace(/\/?$/, "/");
    const isFolder = written.endsWith("/") || config.files.paths.some((path) => path.startsWith(folder));
    const path = isFolder ? `${folder}new-file` : written;
    const file = { path, oldPath: path };
    const { overrides, failOn, waive, people } = config.rulesAt(path);
    const skipped = (await (0,files/* skipRule */.qs)(change, [file], config.settings))(path);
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
    const isNew = (path) => !isRoot(path) && !config.files.paths.some((one) => `${one}/`.startsWith(path.replace(/\/?$/, "/")));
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
    screen.print(args.format === "json" ? (0,render_files/* renderJson */.h)(shown) : renderConfig(shown, screen.paint));
    return 0;
}

// EXTERNAL MODULE: ./src/agents/roster.ts
var roster = __webpack_require__(76455);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(57789);
;// CONCATENATED MODULE: ./src/cli/init.ts
// `review-panel init`: writes the workflow, and on request the built-in agents.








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
function init(root, { copyAgents, owner, given }, manifestUrl, screen) {
    const template = (0,external_node_fs_.readFileSync)(__webpack_require__.ab + "workflow.yml", "utf8");
    create(root, WORKFLOW, template.replace(PLACEHOLDER, actionRepository(owner, manifestUrl) ?? PLACEHOLDER), screen);
    const { roles } = (0,roster/* buildRoster */.sf)([(0,roster/* parseAgentFiles */.K6)(agentFilesIn(root, ""))]);
    for (const [role, { source }] of copyAgents ? roles : []) {
        if (source === roster/* BUILT_IN */.$A)
            create(root, `.claude/agents/${role}.md`, (0,external_node_fs_.readFileSync)((0,roster/* builtInFiles */.Xc)()[role], "utf8"), screen);
        else
            screen.print(`Kept ${(0,render_escape/* plainLine */.h0)(source)}, which already reviews ${role}`);
    }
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

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/log-update/index.js + 17 modules
var log_update = __webpack_require__(65142);
// EXTERNAL MODULE: ./node_modules/wrap-ansi/index.js + 4 modules
var wrap_ansi = __webpack_require__(6226);
// EXTERNAL MODULE: ./src/render/progress.ts
var progress = __webpack_require__(80757);
;// CONCATENATED MODULE: ./src/cli/screen.ts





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
    // A reader such as `head` may close the pipe before the end.
    stdout.on("error", () => { });
    return {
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
            else
                running.set(event.label, `${mark("cyan", "•")} ${line}`);
            if (running.size > 0)
                live([...running.values()]
                    .slice(0, Math.max(1, stderr.rows - 2))
                    .map(oneRow)
                    .join("\n"));
        },
    };
}

;// CONCATENATED MODULE: ./src/cli/main.ts














/** `dist/cli.js` passes the package's version and the URL of its package.json first. Gives the exit code. */
async function runCli([version, manifest, ...argv], env, cancelled) {
    const credentials = (0,learn/* credentialSecrets */.DJ)((0,model_credentials/* credentialsIn */.Wr)(env));
    const screen = createScreen(env, (0,secrets_mask/* maskForPeople */.Hc)(credentials));
    let dir;
    try {
        const args = readArguments(argv, String(version), screen.print);
        if (!args)
            return 0;
        const invocation = { args, env, credentials, screen, cancelled };
        // The commands that use GitHub are loaded only when they are run, so that the others start sooner.
        if (args.command === "stats")
            return await (await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(413), __webpack_require__.e(854), __webpack_require__.e(321)]).then(__webpack_require__.bind(__webpack_require__, 97321))).stats(invocation);
        const checkout = await findCheckout(process.cwd(), env);
        if (args.command === "init") {
            init(checkout.root, args, String(manifest), screen);
            return 0;
        }
        dir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "review-panel-git-"));
        const local = await readLocal(checkout, dir, invocation);
        const run = { ...invocation, ...local, root: checkout.root };
        if (args.command === "agents")
            return await (0,commands/* listAgents */.vc)(run);
        if (args.command === "config")
            return await showConfig(run, args.words.map((word) => pathFromRoot(checkout, word)));
        if (args.command === "learn")
            return await (await Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(413), __webpack_require__.e(854), __webpack_require__.e(691)]).then(__webpack_require__.bind(__webpack_require__, 31691))).learn(run);
        if (args.dryRun)
            return await (0,commands/* dryRun */.PA)(run);
        return await (args.command === "ask" ? (0,commands/* ask */.kA)(run) : (0,commands/* reviewChange */.rl)(run));
    }
    catch (error) {
        screen.note(`review-panel: ${(0,src_text/* messageOf */.bD)(error)}`);
        return 2;
    }
    finally {
        if (dir)
            (0,external_node_fs_.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
    }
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
            : "Nothing to review.",
        ...(estimatedCostUsd > maxCostUsd ? ["That may not be enough to finish: raise --max-cost."] : []),
    ].join("\n\n");
}


/***/ })

};
