export const id = 691;
export const ids = [691];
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

/***/ 31691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  learn: () => (/* binding */ learn_learn)
});

// EXTERNAL MODULE: ./src/agents/memory.ts
var agents_memory = __webpack_require__(17755);
// EXTERNAL MODULE: ./src/agents/needs.ts
var needs = __webpack_require__(92543);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/config/agent.ts + 1 modules
var agent = __webpack_require__(33973);
// EXTERNAL MODULE: ./src/executor/open.ts + 3 modules
var executor_open = __webpack_require__(25240);
// EXTERNAL MODULE: ./src/git/process.ts
var process = __webpack_require__(45189);
// EXTERNAL MODULE: ./src/model/credentials.ts
var credentials = __webpack_require__(31151);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(57789);
// EXTERNAL MODULE: ./src/render/files.ts
var files = __webpack_require__(11467);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(83112);
// EXTERNAL MODULE: ./src/executor/executor.ts + 8 modules
var executor_executor = __webpack_require__(66785);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/tools/workspace.ts
var workspace = __webpack_require__(6046);
// EXTERNAL MODULE: ./src/prompts/dossier.ts
var dossier = __webpack_require__(99074);
// EXTERNAL MODULE: ./src/prompts/submissions.ts
var submissions = __webpack_require__(47294);
// EXTERNAL MODULE: ./src/prompts/tags.ts
var tags = __webpack_require__(89410);
// EXTERNAL MODULE: ./src/prompts/texts.ts
var texts = __webpack_require__(7703);
;// CONCATENATED MODULE: ./src/prompts/learning.ts
// What an agent is shown when it revises its lessons.








function pastFindingText({ pull, pullAuthor, state, by, reason, severity, priority, path, title, detail, }) {
    const who = by ? ` by ${by === pullAuthor ? "its author" : by}` : "";
    const grade = priority === undefined ? severity : `${severity}, priority ${priority}`;
    const lines = [
        `#${pull} ${state === "open" ? "merged open" : state}${who}: ${title} (${grade}, ${(0,workspace/* shownPath */.pS)(path)})`,
        state === "dismissed" && detail && `Finding: ${(0,src_text/* clipAtWord */.Yk)(detail, 300)}`,
        reason && `Reason: ${(0,src_text/* clipAtWord */.Yk)(reason, 500)}`,
    ];
    return (0,collections/* present */.Eb)(lines)
        .map((line) => line.replace(/\s+/g, " "))
        .join("\n  ");
}
const learningDossier = (findings, mask) => (0,dossier/* dossierOf */.NF)((0,texts/* promptText */.M)("learn"), [mask.hide((0,tags/* tagged */.VK)("pr-history", findings.map(pastFindingText).join("\n")))]);
/** `job` is the agent's own prompt. */
const learnTask = (name, job, { byPeople, lessons }) => (0,tags/* assignment */.mU)(name, submissions/* SUBMIT_LESSONS */.Xm.name, "These are your instructions in a review. Do not review anything now.", (0,tags/* tagged */.VK)("reviewer", job, { name }), (0,tags/* tagged */.VK)("agent-memory", (0,agents_memory/* memoryForPrompt */.lP)(byPeople), { by: "people; it stays as it is" }), (0,tags/* tagged */.VK)("agent-memory", lessons.map((lesson, i) => `${i + 1}. ${(0,agents_memory/* lessonText */.mh)(lesson)}`).join("\n") || "None yet.", {
    by: "you; your earlier lessons",
}), `Call ${submissions/* SUBMIT_LESSONS */.Xm.name}.`);

// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
;// CONCATENATED MODULE: ./src/review/learn.ts
// Has an agent revise its lessons from what became of its findings. Code, not the model, keeps what people wrote.







const MOST_FINDINGS = 200;
const MOST_LESSONS = 20;
const MOST_PULLS = 8;
/** A longer lesson is dropped, since cutting it could cut off its condition. */
const LONGEST_LESSON = 800;
const MOST_INSTRUCTIVE_FIRST = ["dismissed", "refuted", "fixed", "open"];
const isUnlearned = ({ pull }, { learnedFrom }) => !learnedFrom.includes(pull);
/** An agent learns from its own findings and from those of a namesake that shares its memory. The orchestrator learns from all. */
function findingsOf(definition, { roster, orchestrator }, all) {
    const sharesMemory = (other) => other !== undefined && (0,agents_memory/* memoryPath */.bf)(other) === (0,agents_memory/* memoryPath */.bf)(definition);
    return definition === orchestrator
        ? all
        : all.filter(({ agents }) => agents.some((name) => sharesMemory(roster.find(name))));
}
/**
 * Takes whole pull requests, so that the next run can go on with the others. Those that have been learned from fill what
 * room is left, because a pattern may span several runs.
 */
function findingsToShow({ findings, memory }) {
    const isOld = (one) => Number(!isUnlearned(one, memory));
    const rank = ({ state }) => MOST_INSTRUCTIVE_FIRST.indexOf(state);
    const ordered = findings.toSorted((a, b) => isOld(a) - isOld(b) || rank(a) - rank(b));
    return [...Map.groupBy(ordered, ({ pull }) => pull).values()].flat().slice(0, MOST_FINDINGS);
}
/** One line, with nothing that a person who reviews the file would not see. */
const asVisibleLine = (text) => text
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll("<!--", "‹!--")
    .trim();
/** The lessons of one wording as one, citing only pull requests that the agent has seen. */
function combined(same, citable) {
    const pulls = (0,collections/* unique */.Am)(same.flatMap((one) => one.pulls)).filter((pull) => citable.has(pull));
    return { text: same[0].text, pulls: pulls.sort((a, b) => a - b).slice(-MOST_PULLS) };
}
/**
 * A new lesson must cite a pull request that is new to the agent, or one behind a lesson that it replaces. Otherwise it
 * was made up, or a person has deleted it before.
 */
function changeFrom(given, toRemove, shown, memory) {
    const pullsOf = (lessons) => lessons.flatMap(({ pulls }) => pulls);
    const learnedFrom = (0,collections/* unique */.Am)(shown.filter((one) => isUnlearned(one, memory)).map(({ pull }) => pull));
    const citable = new Set([...pullsOf(memory.lessons), ...shown.map(({ pull }) => pull)]);
    const groundsForNew = new Set([...learnedFrom, ...pullsOf(toRemove)]);
    const repeatsOf = (lesson) => given.filter((one) => (0,agents_memory/* isSameLesson */.fy)(one, lesson));
    const removed = toRemove.filter((lesson) => repeatsOf(lesson).length === 0);
    const extended = memory.lessons.flatMap((lesson) => {
        const wider = combined([lesson, ...repeatsOf(lesson)], citable);
        return (0,agents_memory/* lessonText */.mh)(wider) === (0,agents_memory/* lessonText */.mh)(lesson) ? [] : [wider];
    });
    const proposed = [...Map.groupBy(given, ({ text }) => (0,agents_memory/* unformatted */.e1)(text)).values()]
        .map((same) => combined(same, citable))
        .filter((lesson) => !memory.lessons.some((one) => (0,agents_memory/* isSameLesson */.fy)(one, lesson)));
    const added = proposed
        .filter(({ text }) => text.length <= LONGEST_LESSON && !(0,agents_memory/* unformatted */.e1)(memory.byPeople).includes((0,agents_memory/* unformatted */.e1)(text)))
        .filter(({ pulls }) => pulls.some((pull) => groundsForNew.has(pull)))
        .slice(0, Math.max(0, MOST_LESSONS - memory.lessons.length + removed.length));
    const wasToBeReplaced = (lesson) => proposed.some((one) => !added.includes(one) && (one.pulls.length === 0 || one.pulls.some((pull) => lesson.pulls.includes(pull))));
    // A lesson stays if what was to replace it has been dropped.
    return { added, extended, removed: removed.filter((lesson) => !wasToBeReplaced(lesson)), learnedFrom };
}
async function learnLessons(learner, agent, executor) {
    const { definition, memory } = learner;
    const shown = findingsToShow(learner);
    const part = { dossier: learningDossier(shown, (0,secrets_mask/* maskForModels */.Ec)(executor.secrets())), slices: [], suffix: "" };
    const outcome = await executor.assign(agent, part, {
        role: "learn",
        onlyTool: submissions/* SUBMIT_LESSONS */.Xm,
        text: learnTask(agent.name, definition.prompt, memory),
        collector: (workspace) => (0,executor_executor/* firstCallTo */.Ad)(submissions/* SUBMIT_LESSONS */.Xm, workspace),
    });
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(executor.secrets());
    const totals = { costUsd: outcome.usage.costUsd, shown: shown.length };
    if (outcome.kind !== "submitted")
        return { ...totals, why: mask.hide(outcome.why) };
    const { lessons = [], remove = [] } = outcome.value ?? {};
    const given = lessons.map(({ lesson, pulls }) => ({ text: mask.hide(asVisibleLine((0,tags/* restore */.PF)(lesson))), pulls }));
    const toRemove = memory.lessons.filter((_, i) => remove.includes(i + 1));
    return { ...totals, change: changeFrom(given, toRemove, shown, memory) };
}

// EXTERNAL MODULE: ./src/secrets/learn.ts
var learn = __webpack_require__(3667);
// EXTERNAL MODULE: ./src/stats/render.ts
var render = __webpack_require__(98295);
// EXTERNAL MODULE: ./src/cli/history.ts + 1 modules
var cli_history = __webpack_require__(98145);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(95230);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/cli/memory-file.ts
// Reads and writes an agent's MEMORY.md in the working tree.




async function findMemoryFile(root, files, agent) {
    if (/(^|[\\/])\.\.?($|[\\/])/.test(agent.writtenName))
        throw new Error("its name is not one that a folder can have");
    const path = await files.locate((0,agents_memory/* memoryPath */.bf)(agent));
    if (!path)
        throw new Error(`${(0,agents_memory/* memoryPath */.bf)(agent)} is a link that leaves the repository`);
    const file = (0,external_node_path_.join)(root, path);
    const readBytes = () => ((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file) : Buffer.alloc(0));
    function read() {
        const text = (0,src_text/* decode */.D4)(readBytes());
        if (/[\0\uFFFD]/.test(text))
            throw new Error(`${path} is not UTF-8. Save it as UTF-8`);
        if (/^<{7} /m.test(text) && /^>{7} /m.test(text))
            throw new Error(`${path} has a merge conflict. Resolve it first`);
        return text;
    }
    function update(change) {
        const text = change(read());
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, readBytes().includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
        return text;
    }
    return { path, read, update };
}

;// CONCATENATED MODULE: ./src/cli/learn.ts
// `review-panel learn`: has each agent revise its MEMORY.md from what became of findings on merged pull requests.

















/** A check's findings are left out, since no agent made them. */
function pastFindings(pulls) {
    return pulls
        .filter((pull) => pull.kind === "read")
        .flatMap(({ number, author, index }) => index.findings.flatMap(({ state, byCode, ...finding }) => state === "duplicate" || byCode ? [] : [{ ...finding, state, pull: number, pullAuthor: author }]));
}
/** The settings file's `agents` is not applied, since a workflow may name others. The flag is. */
function agentsThatLearn({ args, config }) {
    const { roster, named, dropped, always, orchestrator } = config;
    const usable = (0,needs/* usableAgents */.hd)(roster);
    const chosen = named.length > 0 ? (0,needs/* withNeeds */.Y)(roster, named) : usable.filter((agent) => !dropped.includes(agent));
    const all = [...(args.given.agents === undefined ? usable : (0,collections/* unique */.Am)([...chosen, ...always])), orchestrator].filter(({ memory }) => memory);
    // Namesakes share a file, which only one of them may write.
    return [...new Map(all.map((agent) => [(0,agents_memory/* memoryPath */.bf)(agent), agent])).values()];
}
async function connectLearning(run, githubToken) {
    const { config, change, credentials } = run;
    const secrets = [...credentials, ...(0,learn/* credentialSecrets */.DJ)([githubToken])];
    const [executor, resolve] = await Promise.all([
        (0,executor_open/* openExecutorWithoutReview */.Wm)((0,invocation/* hostOf */.w4)(run, config.settings), config.settings, change, secrets),
        (0,agent/* agentResolver */.S8)(config),
    ]);
    return (learner) => learnLessons(learner, resolve(learner.definition), executor);
}
/** Says why what is in the file might never be read. */
async function warnIfUnread({ root, env, screen }, path, text) {
    if ((0,src_text/* splitLines */.uz)(text).length > agents_memory/* MEMORY_LINES */._P)
        screen.note(`${path} has more than ${agents_memory/* MEMORY_LINES */._P} lines, and its agent reads no further. Shorten it.`);
    const ignored = await (0,process/* gitRunner */.XZ)(root, (0,process/* withUserConfig */.KA)(env))(["check-ignore", "--", path], { allow: [1, 128] });
    if (ignored.text)
        screen.note(`Git ignores ${path}. To commit it, use git add --force.`);
}
/** Without `learnWith`, it only says what it would do. */
async function updateMemory(run, { definition, findings }, learnWith) {
    const panel = run.config.settings.name;
    const file = await findMemoryFile(run.root, run.config.files, definition);
    const { path } = file;
    const memory = (0,agents_memory/* parseMemory */.Pw)(file.read(), panel);
    if (!findings.some((one) => isUnlearned(one, memory)))
        return { path, result: "already learned", costUsd: 0 };
    if (!learnWith)
        return { path, result: "would learn", costUsd: 0 };
    const learned = await learnWith({ definition, memory, findings });
    if ("why" in learned)
        return { path, result: "failed", ...learned };
    const { change, ...totals } = learned;
    const { added, extended, removed } = change;
    const hasMoreToRead = findings.some((one) => isUnlearned(one, memory) && !change.learnedFrom.includes(one.pull));
    // With no lesson changed, the file is left alone, so that nobody has to review it. But if findings were left out, the
    // record of those that were read lets the next run go on with the rest.
    if (added.length + extended.length + removed.length === 0 && !hasMoreToRead)
        return { path, result: "unchanged", ...totals };
    await warnIfUnread(run, path, file.update((text) => (0,agents_memory/* changedMemory */.gz)(text, panel, change)));
    return { path, result: "written", ...totals, added, extended, removed };
}
function resultText(memoryResult, paint) {
    const { agent, path, findings, shown = findings, result, why } = memoryResult;
    const from = `${shown < findings ? `${shown} of ` : ""}${(0,src_text/* count */.U9)(findings, "finding")}`;
    const sentences = {
        written: `learned from ${from}, in ${path}`,
        unchanged: `drew no new lesson from ${from}`,
        "already learned": `has already learned from its ${from}`,
        "would learn": `would learn from ${from}, in ${path}`,
        failed: `failed: ${why}`,
    };
    const lessons = ["added", "extended", "removed"].flatMap((kind) => (memoryResult[kind] ?? []).map((lesson) => `  ${kind}: ${(0,render_escape/* plainLine */.h0)((0,agents_memory/* lessonText */.mh)(lesson))}`));
    return [`${paint("bold", (0,render_escape/* plainLine */.h0)(agent))} ${(0,render_escape/* plainLine */.h0)(sentences[result])}`, ...lessons].join("\n");
}
function closingLine(results, pulls) {
    const read = `Read the reviews of ${(0,src_text/* count */.U9)(pulls.filter(({ kind }) => kind === "read").length, "merged pull request")}`;
    if (results.length === 0)
        return `${read}. No agent with a memory has a finding there to learn from.`;
    const cost = (0,collections/* sum */.cz)(results, ({ costUsd }) => costUsd);
    const next = results.some(({ result }) => result === "written")
        ? "Check the lessons, and commit those that are right. They take effect once they are on the base branch."
        : "No file was changed.";
    return `${read}${cost > 0 ? `, for about ${(0,wording/* dollars */.E9)(cost)}` : ""}. ${next}`;
}
/** Gives the exit code: 2 if any agent failed. The others' lessons are written all the same. */
async function learn_learn(run) {
    const { args, config, screen } = run;
    const { access, whyNoKey } = (0,invocation/* hostOf */.w4)(run, config.settings);
    if (!args.dryRun && !(0,credentials/* hasCredential */.mB)(access))
        throw new Error(`Nothing can be learned, because ${whyNoKey}.`);
    const { github, pulls } = await (0,cli_history/* readHistory */.L)(run);
    const unreadable = pulls.filter(({ kind }) => kind === "unreadable").length;
    if (unreadable > 0)
        screen.note((0,render/* unreadableText */.LF)(unreadable));
    const all = pastFindings(pulls);
    const learners = agentsThatLearn(run)
        .map((definition) => ({ definition, findings: findingsOf(definition, config, all) }))
        .filter(({ findings }) => findings.length > 0);
    const learnWith = args.dryRun ? undefined : await connectLearning(run, github.token);
    const failed = (error) => ({
        result: "failed",
        why: (0,src_text/* messageOf */.bD)(error),
        costUsd: 0,
    });
    const results = await Promise.all(learners.map(async (learner) => ({
        agent: learner.definition.name,
        findings: learner.findings.length,
        ...(await updateMemory(run, learner, learnWith).catch(failed)),
    })));
    const text = [...results.map((result) => resultText(result, screen.paint)), closingLine(results, pulls)].join("\n");
    screen.print(args.format === "json" ? (0,files/* renderJson */.hF)(results) : text);
    return results.some(({ result }) => result === "failed") ? 2 : 0;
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
