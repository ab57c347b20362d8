export const id = 79;
export const ids = [79];
export const modules = {

/***/ 40079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backtest: () => (/* binding */ backtest)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/render/details.ts
var details = __webpack_require__(9346);
;// CONCATENATED MODULE: ./src/backtest/cases.ts
// A case is a change with what is known to be wrong in it. docs/backtest.md describes the files that `--cases` reads.







const LINES = { line: schemas/* number */.aig().nullish(), endLine: schemas/* number */.aig().nullish() };
/** As git writes it. */
const PATH = schemas/* string */.YjP().transform((path) => path
    .trim()
    .replaceAll("\\", "/")
    .replace(/^\.?\//, ""));
const KNOWN = schemas/* object */.Ikc({
    text: schemas/* string */.YjP(),
    path: PATH.optional(),
    ...LINES,
    /** Further places at which it can fairly be reported. */
    also: schemas/* array */.YOg(schemas/* object */.Ikc({ path: PATH, ...LINES })).optional(),
    category: schemas/* string */.YjP().optional(),
});
/** Git would take a value that starts with a dash for an option. */
const NAME = schemas/* string */.YjP().regex(/^[^-]/, "must not be empty or start with a dash");
/** A commit, or the text of each file. In a head, null deletes a file. */
const SIDE = schemas/* union */.KCZ([NAME, schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP().nullable())], "must be a commit, or a map from file names to their text");
const CASE = schemas/* object */.Ikc({
    id: coerce/* string */.Yj(),
    /** Missing for a commit of this repository, and for a case that holds its files. */
    repository: NAME.optional(),
    base: SIDE,
    head: SIDE,
    /** Missing for a candidate, whose bug a model has yet to confirm. Empty for a change with no known bug. */
    known: schemas/* array */.YOg(KNOWN).optional(),
    fixedBy: NAME.optional(),
    title: schemas/* string */.YjP().optional(),
    fixTitle: schemas/* string */.YjP().optional(),
    /** How the fix points at the change. */
    sign: schemas/* string */.YjP().optional(),
    url: schemas/* string */.YjP().optional(),
})
    .refine(({ base, head, repository }) => typeof base === typeof head && (!repository || typeof head === "string"), {
    error: "base and head must both be commits or, without a repository, both be files",
})
    .refine(({ known, fixedBy, repository, head }) => known || (fixedBy && !repository && typeof head === "string"), {
    error: "it needs known, which is [] for a change with no known bug",
});
/** A JSON or YAML file. Several YAML documents are read as a list. */
function readData(file) {
    if (!(0,external_node_fs_.existsSync)(file))
        throw new Error(`${file} does not exist.`);
    try {
        const documents = (0,dist/* parseAllDocuments */.hR)((0,src_text/* decode */.D4)((0,external_node_fs_.readFileSync)(file)));
        const [error] = documents.flatMap(({ errors }) => errors);
        if (error)
            throw error;
        return documents.length === 1 ? documents[0]?.toJS() : documents.flatMap((one) => one.toJS() ?? []);
    }
    catch (error) {
        throw new Error(`${file} cannot be read as JSON or YAML: ${(0,src_text/* messageOf */.bD)(error).split("\n")[0]}`);
    }
}
/** The file holds one case, a list of them, or a dry run or a result, which have the list as `cases`. */
function casesIn(file) {
    const data = readData(file);
    const entries = [data?.cases ?? data].flat();
    return entries.map((entry, i) => {
        const id = (0,external_node_path_.parse)(file).name + (entries.length > 1 ? `-${i + 1}` : "");
        const read = CASE.safeParse({ id, ...entry });
        if (read.success)
            return read.data;
        const problems = read.error.issues.map(({ path, message }) => (0,collections/* present */.Eb)([path.join("."), message]).join(": "));
        throw new Error(`${file}: case ${entry?.id ?? id} is not valid: ${problems.slice(0, 3).join("; ")}.`);
    });
}
/** `source` is a file, or a folder of them. */
function readCases(source) {
    const files = (0,external_node_fs_.statSync)(source, { throwIfNoEntry: false })?.isDirectory()
        ? (0,external_node_fs_.readdirSync)(source)
            .filter((name) => /\.(json|ya?ml)$/i.test(name))
            .sort()
            .map((name) => (0,external_node_path_.join)(source, name))
        : [source];
    const cases = files.flatMap(casesIn);
    const [repeated] = [...Map.groupBy(cases, ({ id }) => id)].find(([, same]) => same.length > 1) ?? [];
    if (repeated)
        throw new Error(`${source} has several cases with the id ${repeated}.`);
    if (cases.length === 0)
        throw new Error(`${source} has no case.`);
    return cases;
}
/** Throws if an id is unknown. The start of a commit's id will do for a case that is named after its commit. */
function onlyThese(cases, ids) {
    const isCalled = ({ id, head }, name) => id === name || (typeof head === "string" && name.length >= 7 && head.startsWith(name));
    const unknown = ids.filter((name) => !cases.some((one) => isCalled(one, name)));
    if (unknown.length === 0)
        return cases.filter((one) => ids.some((name) => isCalled(one, name)));
    throw new Error(`There is no case ${unknown.join(", ")}. The cases are: ${(0,details/* firstFew */.Dt)(cases.map(({ id }) => id), 20)}.`);
}
function candidatesAndGiven(cases) {
    return {
        candidates: cases.filter(({ known }) => !known),
        given: cases.filter((one) => Boolean(one.known)),
    };
}

// EXTERNAL MODULE: ./src/severity.ts
var severity = __webpack_require__(21012);
;// CONCATENATED MODULE: ./src/backtest/uncertainty.ts
// How little a small sample says.
const Z = 1.96;
/** Wilson's interval, which unlike the usual one holds for small samples and for shares near 0 and 1. */
function intervalOf(hits, tries) {
    if (tries === 0)
        return { low: 0, high: 1 };
    const middle = (hits + Z ** 2 / 2) / (tries + Z ** 2);
    const margin = (Z / (tries + Z ** 2)) * Math.sqrt((hits * (tries - hits)) / tries + Z ** 2 / 4);
    const rounded = (share) => Math.min(1, Math.max(0, Number(share.toFixed(3))));
    return { low: rounded(middle - margin), high: rounded(middle + margin) };
}
/** The two-sided sign test: how often two equally good panels would split the cases on which they differ at least this unevenly. */
function chanceOfSplit(one, other) {
    const all = one + other;
    let logChance = -all * Math.LN2;
    let tail = 0;
    for (let wins = 0; wins <= Math.min(one, other); wins++) {
        tail += Math.exp(logChance);
        logChance += Math.log((all - wins) / (wins + 1));
    }
    return Math.min(1, Number((2 * tail).toFixed(4)));
}

;// CONCATENATED MODULE: ./src/backtest/score.ts
// Scores the reviews of a backtest. The result is a public format (docs/formats.md).




/** `known` has the indexes of the known bugs that it is about. A finding that is not shown is folded in the comment. */
const SCORED_FINDING = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    path: schemas/* string */.YjP(),
    line: schemas/* number */.aig(),
    severity: schemas/* enum */.k5n(severity/* SEVERITIES */.oC),
    agents: schemas/* array */.YOg(schemas/* string */.YjP()),
    isShown: schemas/* boolean */.zMY(),
    blocks: schemas/* boolean */.zMY(),
    known: schemas/* array */.YOg(schemas/* number */.aig()),
});
const isBy = (agent) => (finding) => !agent || finding.agents.includes(agent);
const hasBug = ({ known }) => known.length > 0;
/** With `agent`, only its findings count. */
const isBlockedCase = ({ findings }, agent) => findings.filter(isBy(agent)).some(({ blocks }) => blocks);
/** One entry for each known bug of the case. */
function caughtIn({ known, findings }, agent) {
    return known.map((_, index) => {
        const about = findings.filter(isBy(agent)).filter((finding) => finding.known.includes(index));
        return {
            rank: about[0] && findings.indexOf(about[0]) + 1,
            found: about.length > 0,
            shown: about.some(({ isShown }) => isShown),
            blocked: about.some(({ blocks }) => blocks),
            agents: (0,collections/* unique */.Am)(about.flatMap(({ agents }) => agents)),
        };
    });
}
/** In a word or a few. Of several bugs, it tells of the one that fared best. */
function outcomeOf(one) {
    if (!hasBug(one))
        return isBlockedCase(one) ? "blocked" : "passed";
    const caught = caughtIn(one);
    if (caught.some(({ blocked }) => blocked))
        return "bug blocked";
    const unlessShown = caught.some(({ found }) => found) ? "bug folded" : "bug missed";
    const word = caught.some(({ shown }) => shown) ? "bug shown" : unlessShown;
    return isBlockedCase(one) ? `${word}, blocked for another finding` : word;
}
const ratio = (part, whole) => (whole > 0 ? part / whole : undefined);
function shareOf(all, test) {
    const count = all.filter(test).length;
    return { count, ...intervalOf(count, all.length) };
}
function scoreOf(cases, agent) {
    const bugs = cases.flatMap((one) => caughtIn(one, agent));
    const others = cases.filter((one) => !hasBug(one));
    const findings = (0,collections/* sum */.cz)(cases, (one) => one.findings.filter(isBy(agent)).length);
    // Two findings of one bug are one hit and one miss: the second is noise.
    const right = (0,collections/* sum */.cz)(cases, (one) => {
        const hits = one.findings.filter(isBy(agent)).filter(({ known }) => known.length > 0);
        return Math.min(hits.length, (0,collections/* unique */.Am)(hits.flatMap(({ known }) => known)).length);
    });
    const found = shareOf(bugs, (bug) => bug.found);
    const [precision, recall] = [ratio(right, findings), ratio(found.count, bugs.length)];
    const spent = agent ? cases.flatMap(({ agents }) => agents.filter(({ name }) => name === agent)) : cases;
    return {
        reviews: spent.length,
        bugs: bugs.length,
        found,
        shown: shareOf(bugs, (bug) => bug.shown),
        blocked: shareOf(bugs, (bug) => bug.blocked),
        first: shareOf(bugs, (bug) => bug.shown && bug.rank === 1),
        others: others.length,
        othersBlocked: shareOf(others, (one) => isBlockedCase(one, agent)),
        findings,
        precision,
        recall,
        f1: recall === undefined ? undefined : (ratio(2 * (precision ?? 0) * recall, (precision ?? 0) + recall) ?? 0),
        costUsd: (0,collections/* sum */.cz)(spent, ({ costUsd }) => costUsd),
        seconds: (0,collections/* sum */.cz)(spent, ({ seconds }) => seconds),
    };
}
function scoresOf(cases) {
    const bugs = cases.flatMap((one) => caughtIn(one).map((caught, i) => ({ ...caught, category: one.known[i]?.category })));
    // Checks, and the reviewers of a quick review, have findings but no conversation of their own.
    const names = (0,collections/* unique */.Am)(cases.flatMap(({ agents, findings }) => [
        ...agents.map(({ name }) => name),
        ...findings.flatMap((one) => one.agents),
    ]));
    const alone = (name) => bugs.filter(({ agents }) => agents.length === 1 && agents[0] === name).length;
    const categorised = Map.groupBy(bugs.some(({ category }) => category) ? bugs : [], ({ category = "none" }) => category);
    return {
        total: scoreOf(cases),
        agents: names
            .map((name) => ({ name, alone: alone(name), ...scoreOf(cases, name) }))
            .sort((a, b) => b.found.count - a.found.count || b.findings - a.findings),
        categories: [...categorised]
            .map(([category, own]) => ({ category, bugs: own.length, found: own.filter(({ found }) => found).length }))
            .sort((a, b) => a.category.localeCompare(b.category)),
    };
}

;// CONCATENATED MODULE: ./src/backtest/compare.ts
// Compares two results on the cases that both have scored.





const SPENT = { costUsd: schemas/* number */.aig(), seconds: schemas/* number */.aig() };
/** What a comparison reads of a result. */
const STORED_RESULT = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    isMined: schemas/* boolean */.zMY(),
    matcher: schemas/* string */.YjP(),
    unfinished: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), why: schemas/* string */.YjP() })),
    panel: schemas/* object */.Ikc({ key: schemas/* string */.YjP(), model: schemas/* string */.YjP(), depth: schemas/* string */.YjP(), failOn: schemas/* string */.YjP() }),
    cases: schemas/* array */.YOg(CASE.safeExtend({
        ...SPENT,
        known: schemas/* array */.YOg(KNOWN),
        report: schemas/* string */.YjP(),
        agents: schemas/* array */.YOg(schemas/* object */.Ikc({ ...SPENT, name: schemas/* string */.YjP() })),
        findings: schemas/* array */.YOg(SCORED_FINDING),
    })),
});
function readResult(file) {
    const read = STORED_RESULT.safeParse(readData(file));
    if (!read.success)
        throw new Error(`${file} is not the result of a backtest. A finished run prints the path of its result, and without --compare, --format json prints the result itself.`);
    return { ...read.data, name: file };
}
function differenceOf(pairs) {
    const onlyFirst = pairs.filter(([first, second]) => first && !second).length;
    const onlySecond = pairs.filter(([first, second]) => second && !first).length;
    return { onlyFirst, onlySecond, chance: chanceOfSplit(onlyFirst, onlySecond) };
}
function compare(first, second) {
    const keyOf = ({ id, base, head, known }) => (0,src_text/* digest */.br)(id, base, head, known.length);
    const inSecond = new Map(second.cases.map((one) => [keyOf(one), one]));
    const pairs = first.cases.flatMap((one) => {
        const other = inSecond.get(keyOf(one));
        return other ? [[one, other]] : [];
    });
    if (pairs.length === 0)
        throw new Error(`The results have no scored case in common. To run on the cases of one: backtest --compare ${first.name}`);
    const bugs = pairs.flatMap(([one, other]) => caughtIn(one).map((bug, i) => [bug, caughtIn(other)[i]]));
    const others = pairs.filter(([one]) => !hasBug(one));
    const side = ({ name, panel, matcher }, cases) => ({
        name,
        panel,
        matcher,
        total: scoreOf(cases),
    });
    return {
        version: 1,
        first: side(first, pairs.map(([one]) => one)),
        second: side(second, pairs.map(([, other]) => other)),
        differences: {
            shown: differenceOf(bugs.map(([one, other]) => [one.shown, other.shown])),
            blocked: differenceOf(bugs.map(([one, other]) => [one.blocked, other.blocked])),
            othersBlocked: differenceOf(others.map(([one, other]) => [isBlockedCase(one), isBlockedCase(other)])),
        },
        changed: pairs
            .map(([one, other]) => ({
            id: one.id,
            title: one.title,
            url: one.url,
            first: outcomeOf(one),
            second: outcomeOf(other),
        }))
            .filter((one) => one.first !== one.second),
        leftOut: first.cases.length + second.cases.length - 2 * pairs.length,
        unfinished: second.unfinished,
    };
}

// EXTERNAL MODULE: ./src/review/plan/parts.ts
var parts = __webpack_require__(92444);
// EXTERNAL MODULE: ./src/git/config-files.ts
var config_files = __webpack_require__(45326);
// EXTERNAL MODULE: ./src/git/local-changes.ts + 1 modules
var local_changes = __webpack_require__(63054);
// EXTERNAL MODULE: ./src/git/repository.ts
var git_repository = __webpack_require__(35986);
// EXTERNAL MODULE: ./src/git/revisions.ts
var revisions = __webpack_require__(71638);
// EXTERNAL MODULE: ./src/git/tree.ts
var git_tree = __webpack_require__(95090);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/review/plan/plan.ts + 6 modules
var plan = __webpack_require__(17664);
;// CONCATENATED MODULE: ./src/backtest/blind.ts
// Opens a case so that it can be reviewed blind. Agents and their tools are given the two trees and the change's own
// commit messages, and nothing that was written later.










async function withFiles(tree, files) {
    const entries = await Promise.all(Object.entries(files).map(async ([path, text]) => [
        path,
        text === null ? undefined : { mode: "100644", oid: await (0,git_repository/* writeObject */.p7)(tree.repo, text) },
    ]));
    return (0,git_tree/* withEntries */.bA)(tree, entries);
}
async function writtenChange(repo, baseFiles, headFiles) {
    const base = await withFiles(await (0,git_tree/* emptyTree */["in"])(repo), baseFiles);
    return { trusted: base, base, head: await withFiles(base, headFiles), text: "" };
}
async function fetchedChange(repo, repository, commits, sources) {
    await (0,git_repository/* fetchCommits */.Bj)(repo, await sources.remoteOf(repository), commits, sources.cancelled).catch((error) => {
        throw new Error(`Could not fetch its commits, which need their full ids: ${(0,src_text/* clip */.$Q)((0,src_text/* messageOf */.bD)(error), 300)}`);
    });
    // Only the two commits are fetched, so their dates are all that can show a base which holds later work.
    const [baseTime = 0, headTime = 0] = (0,src_text/* numbersIn */.MC)((await repo.git(["show", "--no-patch", "--format=%ct", ...commits])).text);
    if (headTime > 0 && baseTime > headTime)
        throw new Error("its base is newer than its head. Give their merge base");
    const [base, head] = commits.map((id) => (0,git_tree/* openTree */.rB)(repo, id));
    return { trusted: base, base, head, text: await (0,revisions/* messagesBetween */.BJ)(repo.git, ...commits) };
}
/** Calls `use` with the case's change. What was fetched for it is removed afterwards. */
async function withChange({ repository, base, head }, sources, use) {
    const { local, env } = sources;
    if (!repository && typeof base === "string" && typeof head === "string") {
        if (!local)
            throw new Error("It names commits and no `repository`. Run the backtest inside their repository.");
        return use((await (0,local_changes/* rangeChange */.kK)(local, await (0,local_changes/* resolveRange */.Ss)(local.git, { from: base, to: head }))).change);
    }
    const dir = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(sources.dir, "case-"));
    try {
        const repo = await (0,git_repository/* createRepository */.vB)(dir, env, typeof head === "string" ? (0,git_repository/* objectFormatOf */.mS)(head) : undefined);
        return await use(await (repository
            ? fetchedChange(repo, repository, [base, head], sources)
            : writtenChange(repo, base, head)));
    }
    finally {
        (0,external_node_fs_.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
    }
}
const noEarlierReview = async () => undefined;
/**
 * Plans a first review of the change. Settings, agents and skills are today's. There are no web tools, which could find the
 * fix, and no `evidence`, which would be of today's code. `resume` is the run folder of an earlier try.
 */
async function planFor(change, { config, credentials }, resume) {
    const settings = { ...config.settings, resume, "web-domains": [] };
    const blind = { ...config, settings, filesThen: await (0,config_files/* configFiles */.a)(change.base) };
    return (0,plan/* makePlan */.C)({ change, config: blind, credentials, stored: (0,ledger/* emptyLedger */.H)(), fetchLastReviewed: noEarlierReview }, { head: change.head.id, askedAgain: false, isAppeal: false, commands: [] });
}
/** Names such as `main` are replaced by ids, or a stored review would be reused after they have moved. */
async function withCommitIds(one, local) {
    if (!local || one.repository || typeof one.base !== "string" || typeof one.head !== "string")
        return one;
    // A name that stands for no commit is kept, for the error that its review ends in.
    const idOf = async (name) => /^[\da-f]{40,}$/.test(name) ? name : (await (0,revisions/* commitOf */.D3)(local.git, name)) || name;
    return {
        ...one,
        base: await idOf(one.base),
        head: await idOf(one.head),
        fixedBy: one.fixedBy && (await idOf(one.fixedBy)),
    };
}

// EXTERNAL MODULE: ./src/disk.ts
var disk = __webpack_require__(57310);
// EXTERNAL MODULE: ./src/executor/executor.ts + 8 modules
var executor_executor = __webpack_require__(66785);
// EXTERNAL MODULE: ./src/executor/open.ts + 3 modules
var executor_open = __webpack_require__(25240);
// EXTERNAL MODULE: ./src/file-kinds.ts
var file_kinds = __webpack_require__(9807);
// EXTERNAL MODULE: ./src/model/catalog.ts
var catalog = __webpack_require__(86710);
// EXTERNAL MODULE: ./src/prompts/dossier.ts
var dossier = __webpack_require__(99074);
// EXTERNAL MODULE: ./src/prompts/tags.ts
var tags = __webpack_require__(89410);
// EXTERNAL MODULE: ./src/prompts/texts.ts
var prompts_texts = __webpack_require__(7703);
;// CONCATENATED MODULE: ./src/prompts/labelling.ts
// What a model is shown when it labels a backtest's cases. No reviewer ever sees any of it.





const MESSAGE_SIZE = 3000;
const DIFF_SIZES = { "past-change": 40_000, "later-fix": 20_000 };
function commitText(tag, { message, slices }, mask) {
    const [shown = []] = (0,collections/* pack */.qq)(slices, ({ text }) => text.length, DIFF_SIZES[tag]);
    const leftOut = shown.length < slices.length && "The rest of the diff is left out.";
    return mask.hideKnown((0,tags/* tagged */.VK)(tag, (0,tags/* sections */.V0)((0,src_text/* clip */.$Q)(mask.hide(message), MESSAGE_SIZE), ...shown.map(({ text }) => text), leftOut)));
}
const confirmingDossier = (change, fix, mask) => (0,dossier/* dossierOf */.NF)((0,prompts_texts/* promptText */.M)("confirm"), [commitText("past-change", change, mask), commitText("later-fix", fix, mask)]);
function matchingDossier(pairs, mask) {
    const texts = pairs.map(({ known, finding }, i) => (0,tags/* tagged */.VK)("review-pair", `Known: ${known}\nFinding: ${finding}`, { number: String(i) }));
    return (0,dossier/* dossierOf */.NF)((0,prompts_texts/* promptText */.M)("match"), [mask.hide((0,tags/* sections */.V0)(...texts))]);
}
const labellingTask = (agent, tool) => (0,tags/* assignment */.mU)(agent, tool, `Call ${tool}.`);

// EXTERNAL MODULE: ./src/prompts/submissions.ts
var submissions = __webpack_require__(47294);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(83112);
// EXTERNAL MODULE: ./src/review/plan/panel.ts
var panel = __webpack_require__(65276);
// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
;// CONCATENATED MODULE: ./src/backtest/labels.ts
// A model's two labels in a backtest: whether a candidate is a real bug, and which findings are of a known one.
















const NEAR_LINES = 10;
const TYPICAL_TOKENS = { input: 7000, output: 800 };
const labelEstimateUsd = (model) => TYPICAL_TOKENS.input * (0,catalog/* rates */.It)(model).write + TYPICAL_TOKENS.output * (0,catalog/* rates */.It)(model).output;
/** Throws if the model gives no usable answer. */
async function askMatcher(backtest, { agent, tool, dossier, secrets }) {
    const { config, matcher, dir, noFiles } = backtest;
    const { outcome } = await backtest.cap.run({ likelyUsd: labelEstimateUsd(matcher.model) }, async (withOuterCap) => {
        const host = { ...backtest.host(), tempDir: dir, withOuterCap };
        const executor = await (0,executor_open/* openExecutorWithoutReview */.Wm)(host, config.settings, { base: noFiles, head: noFiles }, secrets);
        const outcome = await executor.assign((0,panel/* plainAgent */.G_)(agent, matcher.model, config), { dossier, slices: [], suffix: "" }, {
            role: "label",
            onlyTool: tool,
            text: labellingTask(agent, tool.name),
            collector: (workspace) => (0,executor_executor/* firstCallTo */.Ad)(tool, workspace),
        });
        return { outcome, whyFailed: outcome.kind === "failed" ? outcome.why : undefined };
    });
    if (outcome.kind !== "submitted" || !outcome.value)
        throw new Error(`the matcher did not finish: ${outcome.why?.replace("`model`", "--matcher")}`);
    return outcome.value;
}
/** Labels do not depend on the panel, so backtests of different panels share them, and get the same cases. */
async function storedOrNew({ folder, matcher }, about, label) {
    const file = (0,external_node_path_.join)(folder, "labels", `${(0,src_text/* digest */.br)(matcher.key, about).slice(0, 20)}.json`);
    const earlier = (0,disk/* storedJson */.sb)(file);
    if (earlier)
        return earlier;
    const made = await label();
    (0,disk/* storeJson */.Qv)(file, made);
    return made;
}
function shownCommit({ slices, background }, isTelling) {
    const rank = ({ path }) => ((0,file_kinds/* isSample */.RN)(path) ? 2 : isTelling(path) ? 0 : 1);
    return { message: background.description, slices: slices.toSorted((a, b) => rank(a) - rank(b)) };
}
function labels_confirm(candidate, backtest) {
    const { base, head, fixedBy = "" } = candidate;
    return storedOrNew(backtest, [(0,prompts_texts/* promptText */.M)("confirm"), base, head, fixedBy], async () => {
        const planOf = (sides) => withChange(sides, backtest, (change) => planFor(change, backtest));
        const [cause, fix] = await Promise.all([planOf(candidate), planOf({ base: `${fixedBy}^`, head: fixedBy })]);
        const fixed = new Set(fix.slices.map(({ path }) => path));
        const secrets = [...cause.secrets, ...fix.secrets];
        const dossier = confirmingDossier(shownCommit(cause, (path) => fixed.has(path)), shownCommit(fix, () => true), (0,secrets_mask/* maskForModels */.Ec)(secrets));
        const { verdict, reason, bug, path } = await askMatcher(backtest, {
            agent: "confirmer",
            tool: submissions/* SUBMIT_BUG */.qg,
            dossier,
            secrets,
        });
        const hide = (text) => (0,src_text/* clip */.$Q)((0,secrets_mask/* maskForPeople */.Hc)(secrets).hide((0,tags/* restore */.PF)(text)), 1000);
        return verdict === "confirmed"
            ? { bug: { text: hide(bug), path: hide(path) || undefined } }
            : { whyRejected: hide(reason) };
    });
}
/** A bug with no line, as a mined one is, may be reported anywhere: at its cause or where it shows. */
const isNear = (finding, known) => [known, ...(known.also ?? [])].some(({ path, line, endLine }) => !path ||
    !line ||
    (path === finding.path && finding.line <= (endLine ?? line) + NEAR_LINES && finding.endLine >= line - NEAR_LINES));
async function match(findings, known, backtest) {
    const near = findings.flatMap((finding) => known.flatMap((bug, index) => (isNear(finding, bug) ? [{ finding, bug, index }] : [])));
    if (near.length === 0)
        return [];
    const pairs = near.map(({ finding, bug }) => ({
        known: (0,collections/* present */.Eb)([bug.path, bug.text]).join(": "),
        finding: `${(0,wording/* whereText */.ZF)(finding)}: ${finding.title}. ${finding.detail}`,
    }));
    function parse(input) {
        const { same } = submissions/* SUBMIT_MATCHES */.$u.parse(input);
        if (same.some((number) => !pairs[number]))
            throw new Error(`The pairs are numbered from 0 to ${pairs.length - 1}.`);
        return { same };
    }
    const { same } = await storedOrNew(backtest, [(0,prompts_texts/* promptText */.M)("match"), pairs], () => {
        const secrets = backtest.credentials;
        const dossier = matchingDossier(pairs, (0,secrets_mask/* maskForModels */.Ec)(secrets));
        return askMatcher(backtest, { agent: "matcher", tool: { ...submissions/* SUBMIT_MATCHES */.$u, parse }, dossier, secrets });
    });
    return near.filter((_, number) => same.includes(number)).map(({ finding, index }) => ({ id: finding.id, index }));
}

;// CONCATENATED MODULE: ./src/backtest/estimate.ts
// The dry run of a backtest: its cases, and what they would cost. No model is called.





/** About half of the candidates are false. */
const CANDIDATES_FOR_A_BUG = 2;
/** Planning a review reads its whole diff, so only this many are planned, and their mean stands for all. */
const MOST_PLANNED = 8;
async function meanReviewUsd(cases, backtest) {
    const step = Math.ceil(cases.length / MOST_PLANNED);
    const plans = await Promise.allSettled(cases
        .filter((_, i) => i % step === 0)
        .map((one) => withChange(one, backtest, (change) => planFor(change, backtest))));
    const planned = plans.flatMap((one) => (one.status === "fulfilled" ? [one.value] : []));
    const [failed] = plans.filter((one) => one.status === "rejected");
    if (failed && planned.length === 0)
        throw failed.reason;
    return ((0,collections/* sum */.cz)(planned.flatMap(({ parts }) => parts), (part) => (0,parts/* estimateUsd */.BK)(part)) / Math.max(1, planned.length));
}
/** It assumes that nothing is stored from an earlier backtest. */
async function previewBacktest({ candidates, bugs, given }, backtest) {
    const toConfirm = candidates.slice(0, CANDIDATES_FOR_A_BUG * bugs);
    const confirmed = Math.min(bugs, toConfirm.length);
    const cases = [...toConfirm, ...given];
    const reviews = confirmed + given.length;
    const labels = toConfirm.length + confirmed + given.filter(hasBug).length;
    const estimatedCostUsd = reviews * (await meanReviewUsd(cases, backtest)) + labels * labelEstimateUsd(backtest.matcher.model);
    return { version: 1, cases, reviews, estimatedCostUsd };
}

// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(57789);
// EXTERNAL MODULE: ./src/render/preview.ts
var preview = __webpack_require__(2500);
// EXTERNAL MODULE: ./src/render/table.ts
var table = __webpack_require__(30900);
;// CONCATENATED MODULE: ./src/backtest/layout.ts
// Lays out a backtest's output once, for a terminal and for Markdown alike. All text is escaped here.




/** A case's link is given by its file, so it is shown only if it is a plain web address. */
const urlOf = (cell) => typeof cell === "string" ? undefined : cell.url?.match(/^https?:\/\/[\w.:/#%~+=-]+$/)?.[0];
const textOf = (cell) => (typeof cell === "string" ? cell : cell.text);
/** A terminal has no links, so each row ends in its address. */
function sectionsAsText(sections, paint) {
    const texts = sections.flatMap((section) => {
        if ("items" in section)
            return (0,preview/* terminalSection */.YL)(section.title, section.items, paint);
        if ("paragraph" in section) {
            const text = section.paragraph.map(render_escape/* plainLine */.h0).join("\n");
            return text && section.style ? paint(section.style, text) : text;
        }
        const { header, textColumns } = section;
        const rows = section.rows.map((row) => [
            ...row.map((cell) => (0,render_escape/* plainLine */.h0)(textOf(cell))),
            row.map(urlOf).find(Boolean) ?? "",
        ]);
        const isText = (column) => column < textColumns || column === header.length;
        return rows.length > 0 ? (0,table/* terminalTable */.R)({ rows: [[...header, ""], ...rows], isText }, paint) : "";
    });
    return (0,collections/* present */.Eb)(texts).join("\n\n");
}
function sectionsAsMarkdown(title, sections) {
    const cellText = (cell) => urlOf(cell) ? `[${(0,render_escape/* inline */.mG)(textOf(cell))}](${urlOf(cell)})` : (0,render_escape/* inline */.mG)(textOf(cell));
    const texts = sections.map((section) => {
        if ("items" in section)
            return (section.items.length > 0 &&
                `### ${section.title}\n\n${section.items.map((item) => `- ${(0,render_escape/* inline */.mG)(item)}`).join("\n")}`);
        if ("paragraph" in section)
            return (section.style === "bold" ? render_escape/* bold */.Cr : render_escape/* inline */.mG)(section.paragraph.join(" "));
        const rows = section.rows.map((row) => row.map(cellText));
        return (rows.length > 0 &&
            (0,table/* markdownTable */.Q)({ rows: [section.header, ...rows], isText: (column) => column < section.textColumns }));
    });
    return (0,collections/* present */.Eb)([`## ${title}`, ...texts]).join("\n\n");
}

// EXTERNAL MODULE: ./src/git/diff.ts
var diff = __webpack_require__(63437);
// EXTERNAL MODULE: ./src/change/place.ts
var place = __webpack_require__(5723);
// EXTERNAL MODULE: ./src/git/hunks.ts
var git_hunks = __webpack_require__(58857);
;// CONCATENATED MODULE: ./src/backtest/blame.ts
// Follows every line through the history, to say which change wrote the lines that a later one rewrites or borders.
//
// `git blame` walks the history anew for each file of each fix, which takes minutes for a year of a large repository.
// Here each patch is read once, in order.


/** A shorter line, such as `return null;`, is recognised outside its hunk only together with a neighbour. */
const DISTINCTIVE_LENGTH = 20;
const NO_LOGIC = /^\s*(\/\/|\/\*|\*(\s|\/|$)|#(\s|$)|--\s|<!--|(import|using|use|package|#include)\s|from\s\S+\simport\s)/;
const isLogic = ({ text }) => /[\p{L}\d]/u.test(text) && !NO_LOGIC.test(text);
/** The nearest unchanged line of code on each side of every run of changed lines, as its index in `lines`. */
function bordersIn(lines) {
    const logic = [...lines.keys()].filter((i) => isLogic(lines[i]));
    const isChanged = (i) => i !== undefined && lines[i]?.sign !== " ";
    return logic.filter((i, n) => !isChanged(i) && (isChanged(logic[n - 1]) || isChanged(logic[n + 1])));
}
/** The texts by which each of these lines is recognised after a move: itself, and itself with the line before or after it. */
function fingerprintsOf(lines) {
    const codes = lines.map(({ text }) => (0,place/* squash */.iw)(text));
    // The two separators differ, so that the two lines of a pair do not share a fingerprint.
    return codes.map((code, i) => [`${codes[i - 1] ?? ""}\n${code}`, `${code}\r${codes[i + 1] ?? ""}`, code].filter(({ length }) => length > DISTINCTIVE_LENGTH));
}
/** The fingerprints of the lines that a hunk deletes, each with the line's origin. */
function deletionsIn({ lines, oldOrigins }) {
    const old = [...lines.entries()].filter(([, { sign }]) => sign !== "+");
    const fingerprints = fingerprintsOf(old.map(([, line]) => line));
    return old.flatMap(([i, { sign }], n) => sign === "-" ? (fingerprints[n] ?? []).map((one) => [one, oldOrigins[i]]) : []);
}
/** Gives a function that takes each change with its patches, the oldest first, and gives the blame for what it touched. */
function createBlamer() {
    const originsByPath = new Map();
    /** For each line of the hunk, its origin before the change. Added lines have none. */
    function originsBefore({ file, lines, oldStart }) {
        const origins = originsByPath.get(file.path);
        let index = oldStart - 1;
        return lines.map(({ sign }) => (sign === "+" ? undefined : origins?.[index++]));
    }
    /** `newOrigins` has, for each of the file's hunks, the origins of the lines that it leaves. */
    function update({ path, before, after }, hunks) {
        const old = (before && originsByPath.get(path)) || [];
        const origins = [];
        let next = 0;
        for (const { lines, oldStart, newOrigins } of hunks) {
            for (; next < oldStart - 1; next++)
                origins.push(old[next]);
            for (const origin of newOrigins)
                origins.push(origin);
            next += lines.filter(({ sign }) => sign !== "+").length;
        }
        if (after)
            originsByPath.set(path, origins.concat(old.slice(next)));
        else
            originsByPath.delete(path);
    }
    /** The origins of the lines that a hunk leaves. A line that was only moved or re-indented keeps its origin. */
    function originsAfter({ lines, oldOrigins }, change, deletedAnywhere) {
        const deletedHere = new Map(lines.flatMap(({ sign, text }, i) => (sign === "-" ? [[(0,place/* squash */.iw)(text), oldOrigins[i]]] : [])));
        const kept = [...lines.entries()].filter(([, { sign }]) => sign !== "-");
        const fingerprints = fingerprintsOf(kept.map(([, line]) => line));
        return kept.map(([i, { sign, text }], n) => {
            if (sign === " ")
                return oldOrigins[i];
            if (deletedHere.has((0,place/* squash */.iw)(text)))
                return deletedHere.get((0,place/* squash */.iw)(text));
            const moved = fingerprints[n]?.find((one) => deletedAnywhere.has(one));
            return moved ? deletedAnywhere.get(moved) : change;
        });
    }
    return (change, files) => {
        const hunks = files.flatMap((file) => file.hunks.map((hunk) => {
            const read = { file, lines: [...(0,git_hunks/* linesIn */.hl)(hunk)], oldStart: hunk.oldStart };
            return { ...read, oldOrigins: originsBefore(read) };
        }));
        const deletedAnywhere = new Map(hunks.flatMap(deletionsIn));
        const byFile = Map.groupBy(hunks.map((hunk) => ({ ...hunk, newOrigins: originsAfter(hunk, change, deletedAnywhere) })), ({ file }) => file);
        for (const file of files)
            update(file, byFile.get(file) ?? []);
        return {
            rewritten: hunks.flatMap(({ lines, oldOrigins }) => lines.flatMap((line, i) => (line.sign === "-" && isLogic(line) ? [oldOrigins[i]] : []))),
            bordering: hunks.flatMap(({ lines, oldOrigins }) => bordersIn(lines).map((i) => oldOrigins[i])),
        };
    };
}

;// CONCATENATED MODULE: ./src/backtest/commit-messages.ts
// What a commit's message says: whether it fixes a bug, and which commits or pull requests it blames.
const REVERT = /^(\w+(\(.*?\))?: *)?revert/i;
const RELAND = /^revert:? "?revert/i;
const FIX_IN_TITLE = /\b((hot|bug)?fix(e[sd]|ing)?|bugs?|regress\w+|crash\w*|panics?|leaks?|deadlocks?|broken|incorrect\w*|wrong\w*)\b/i;
const FIX_IN_BODY = /\bfix(es|ed)?:? +(#\d|https?:|[\da-f]{7})|^(bug|reported-by):|\bregress(ion|ed)\b|\b(introduced|caused|broken?) (in|by)\b/im;
/** Conventional Commits' other types. Such a commit is a fix only if its title has that word too. */
const OTHER_TYPE = /^(feat|chore|refactor|perf)\b(\(.*?\))?!?:/i;
/** Fixes of what never reached a user. */
const NO_BUG = [
    /^(docs?|tests?|ci|style|build|release)\b(\(.*?\))?!?:/i,
    /^fix\((docs?|tests?|ci|deps|e2e)\)/i,
    /\b(typos?|spelling|clippy|flak[eiy]\w*|(compiler|build|lint(er)?) (warning|error)s?)\b/i,
    /\bfix(e[sd])?:? (the )?(tests?|docs?|build|ci|comments?|warnings?|lint(ing)?)( \(#\d+\))?$/i,
];
/** A longer branch with no title is a release or a backport, and not one fix. */
const MOST_COMMITS_OF_A_FIX = 4;
const BLAMING_LINE = /^.*\b(fixes|regress\w*|introduc\w+|caused|broken?|broke|follow-?up|reverts?|since|prior to|missed)\b.*\n?.*/gim;
const BLAMED_PULL = /\b(?:regress\w*|introduced|caused|broken?|broke|follow-?up|reverts?)\b[^\n#.]{0,40}?(?:#|\/pull\/)(\d+)|^revert.*\(#(\d+)\)"/gim;
const subjectOf = ({ message }) => message.split("\n", 1)[0];
/** A merge is known by its pull request's title, which is the first line of its body, or else by its only commit. */
function titleOf(change) {
    const { message, merged } = change;
    if (merged.length === 0 || !/^Merge /.test(message))
        return subjectOf(change);
    const title = message
        .split("\n")
        .slice(1)
        .find((line) => /^[^\s#*]/.test(line) && !/^[\w-]+-by:|^Conflicts:/i.test(line));
    return title ?? subjectOf(merged.length === 1 ? merged[0] : change);
}
const allMessages = ({ message, merged }) => [message, ...merged.map((one) => one.message)].join("\n");
const isRevert = (change) => REVERT.test(titleOf(change)) && !RELAND.test(titleOf(change));
function isFixBy(title, message) {
    if (REVERT.test(title))
        return !RELAND.test(title);
    if (NO_BUG.some((pattern) => pattern.test(title)))
        return false;
    return OTHER_TYPE.test(title)
        ? /\bfix(e[sd])?\b/i.test(title)
        : FIX_IN_TITLE.test(title) || FIX_IN_BODY.test(message);
}
function isFix(change) {
    const title = titleOf(change);
    if (!/^Merge /.test(title))
        return isFixBy(title, allMessages(change));
    return (change.merged.length <= MOST_COMMITS_OF_A_FIX &&
        [change, ...change.merged].some((one) => isFixBy(subjectOf(one), one.message)));
}
/** A looser test, for when it is worse to overlook a fix than to see one too many. */
const mayBeFix = (change) => isFix(change) || [titleOf(change), ...change.merged.map(subjectOf)].some((title) => FIX_IN_TITLE.test(title));
/** The number of the pull request that a commit merged or squashed. */
const pullNumberOf = ({ message }) => message
    .match(/^Merge pull request #(\d+)|^.*\(#(\d+)\) *(?:\n|$)/)
    ?.slice(1)
    .find(Boolean);
const commitIdsIn = (text) => text.toLowerCase().match(/\b[\da-f]{7,64}\b/g) ?? [];
/**
 * `blamed` ids stand near a word of blame, and `mentioned` ones anywhere. A pull request counts only after such a word,
 * since `#12` is usually an issue.
 */
function namesIn(change) {
    const text = allMessages(change);
    return {
        blamed: commitIdsIn(text.match(BLAMING_LINE)?.join("\n") ?? ""),
        mentioned: commitIdsIn(text),
        pulls: Array.from(text.matchAll(BLAMED_PULL), ([, blamed, reverted]) => (blamed ?? reverted)),
    };
}

;// CONCATENATED MODULE: ./src/backtest/mine.ts
// Mines a history for candidates, each a fix and the change that seems to have caused its bug, and for changes that no fix touched.






/** The strongest first. */
const SIGNS = ["reverted", "named", "rewritten", "bordered"];
/** In changed lines of code. A larger change is seldom one pull request, and a larger fix points at too much. */
const LARGEST_CHANGE = 3000;
const LARGEST_FIX = 300;
const LARGEST_FILE_BYTES = 2 * 2 ** 20;
const REWRITTEN_WEIGHT = 3;
/** A younger change has had little time to be fixed, so it counts as untouched only if there are too few others. */
const SETTLED_MS = 30 * 86_400_000;
const isProductCode = (path) => (0,file_kinds/* isCode */._m)(path) && !(0,file_kinds/* isProse */.y6)(path) && !(0,file_kinds/* isSample */.RN)(path) && !(0,file_kinds/* isGenerated */.UK)(path);
/** The size and the blame of each change that touches the product's code. */
async function trace(history, { repo, isReviewed, onProgress, cancelled }) {
    const followed = new Set((0,collections/* unique */.Am)(history.flatMap(({ files }) => files.map(({ path }) => path))).filter((path) => isProductCode(path) && isReviewed(path)));
    const all = history.flatMap((change, index) => change.files.flatMap((file) => (followed.has(file.path) ? [{ ...file, index }] : [])));
    // A version that is too large, or that the repository lacks, is not read, and its file's lines lose their origins.
    const readable = (await (0,diff/* withSizes */.Z)(repo, all)).map((file) => file.size <= LARGEST_FILE_BYTES ? file : { ...file, before: undefined, after: undefined, size: 0 });
    const blameFor = createBlamer();
    const traced = new Map();
    let pending = [];
    function finishChange() {
        const change = history[pending[0]?.index ?? -1];
        if (!change)
            return;
        const size = (0,collections/* sum */.cz)(pending, (file) => (0,collections/* sum */.cz)(file.hunks, ({ rows }) => rows.match(/^[-+]/gm)?.length ?? 0));
        traced.set(change, { size, blame: blameFor(change, pending) });
        pending = [];
    }
    for await (const batch of (0,diff/* readPatches */.fN)(repo, readable, () => false)) {
        if (cancelled.aborted)
            throw new Error("Cancelled.");
        for (const file of batch) {
            if (file.index !== pending[0]?.index)
                finishChange();
            pending.push(file);
        }
        onProgress(pending[0]?.index ?? 0, history.length);
    }
    finishChange();
    return traced;
}
function namedFinder(history) {
    const order = new Map(history.map((change, i) => [change, i]));
    const commits = history.flatMap((change) => [change, ...change.merged].map(({ id }) => ({ id, change })));
    const byShortId = Map.groupBy(commits, ({ id }) => (0,wording/* shortSha */.Fu)(id));
    const byId = (name) => byShortId.get((0,wording/* shortSha */.Fu)(name))?.find(({ id }) => id.startsWith(name))?.change;
    const byPull = new Map(history.map((change) => [pullNumberOf(change), change]));
    return (fix) => {
        const { blamed, mentioned, pulls } = namesIn(fix);
        const earlier = (ids) => (0,collections/* present */.Eb)([...ids.map(byId), ...pulls.map((number) => byPull.get(number))]).filter((change) => order.get(change) < order.get(fix));
        return { blamed: earlier(blamed), mentioned: earlier(mentioned) };
    };
}
/** The change with the most blame. There is none if lines from before the history have more. */
function mostBlamed({ rewritten, bordering }) {
    const weights = new Map();
    for (const origin of rewritten)
        weights.set(origin, (weights.get(origin) ?? 0) + REWRITTEN_WEIGHT);
    for (const origin of bordering)
        weights.set(origin, (weights.get(origin) ?? 0) + 1);
    return [...weights].sort(([a, aWeight], [b, bWeight]) => bWeight - aWeight || (b?.time ?? 0) - (a?.time ?? 0))[0]?.[0];
}
/** A commit that is only mentioned, as in "the same approach as", counts if the fix touches its lines or blames no other. */
function suspicionOf(fix, { blamed, mentioned }, traced) {
    const { rewritten = [], bordering = [] } = traced?.blame ?? {};
    const named = mentioned.find((change) => rewritten.includes(change) || bordering.includes(change)) ?? blamed[0];
    if (named && isRevert(fix))
        return { cause: named, fix, sign: "reverted" };
    if (!traced)
        return undefined;
    const byLines = !named && traced.size <= LARGEST_FIX && mostBlamed(traced.blame);
    if (byLines)
        return { cause: byLines, fix, sign: rewritten.includes(byLines) ? "rewritten" : "bordered" };
    const cause = named ?? mentioned[0];
    return cause && { cause, fix, sign: "named" };
}
/** A change is reviewed once, so of several fixes that blame it, the one with the strongest sign is kept. */
function oneForEachCause(suspicions) {
    const byCause = [...Map.groupBy(suspicions, ({ cause }) => cause).values()];
    const strongest = new Set(byCause.map((same) => same.toSorted((a, b) => SIGNS.indexOf(a.sign) - SIGNS.indexOf(b.sign))[0]));
    return suspicions.filter((one) => strongest.has(one));
}
/** The changes that are no fix, and that nothing which may be a fix names, rewrites or borders. */
function untouchedIn(history, traced, namedBy) {
    const touchedBy = (fix) => [
        fix,
        ...namedBy(fix).mentioned,
        ...Object.values(traced.get(fix)?.blame ?? {}).flat(),
    ];
    const touched = new Set(history.filter(mayBeFix).flatMap(touchedBy));
    const isYoung = ({ time }) => Number(time > (history.at(-1)?.time ?? 0) - SETTLED_MS);
    return history
        .filter((change) => !touched.has(change))
        .sort((a, b) => isYoung(a) - isYoung(b) || a.id.localeCompare(b.id));
}
/** A merge of a single commit stands for that commit, whose message says more. */
function commitFor(change) {
    const [only, another] = change.merged;
    return only?.parents.length === 1 && !another ? only : change;
}
function caseOf(change) {
    const { id, parents } = commitFor(change);
    return { id: id.slice(0, 10), title: titleOf(change), base: parents[0], head: id };
}
async function mine(history, mining) {
    const traced = await trace(history, mining);
    const namedBy = namedFinder(history);
    const fixes = history.filter(isFix).reverse();
    const sizeOf = (change) => traced.get(change)?.size ?? 0;
    const isUsable = (change) => sizeOf(change) > 0 && sizeOf(change) <= LARGEST_CHANGE;
    const suspicions = oneForEachCause((0,collections/* present */.Eb)(fixes.map((fix) => suspicionOf(fix, namedBy(fix), traced.get(fix)))));
    return {
        candidates: suspicions
            .filter(({ cause }) => isUsable(cause))
            .map(({ cause, fix, sign }) => ({ ...caseOf(cause), fixedBy: commitFor(fix).id, fixTitle: titleOf(fix), sign })),
        others: untouchedIn(history, traced, namedBy)
            .filter(isUsable)
            .map((change) => ({ ...caseOf(change), known: [] })),
        read: {
            changes: history.length,
            fixes: fixes.length,
            tooLarge: suspicions.filter(({ cause }) => sizeOf(cause) > LARGEST_CHANGE).length,
        },
    };
}

;// CONCATENATED MODULE: ./src/backtest/render.ts
// What a backtest's result and its dry run say.







const shortTitle = (title = "") => (0,src_text/* clip */.$Q)(title, 50);
const percent = (share) => (share === undefined ? "" : `${Math.round(100 * share)}%`);
const range = ({ low, high }) => `${percent(low)} to ${percent(high)}`;
const costOfReview = ({ costUsd, reviews }) => (0,wording/* dollars */.E9)(costUsd / Math.max(1, reviews));
const ACCURACY = ["Precision", "Recall", "F1"];
const accuracyOf = ({ precision, recall, f1 }) => [precision, recall, f1].map(percent);
function answerOf({ isMined, total, unfinished, rejected }, isLatest) {
    const { bugs, shown, blocked, others, othersBlocked, reviews } = total;
    if (reviews === 0)
        return rejected.length > 0 && unfinished.length === 0
            ? "Every candidate was rejected, so nothing was reviewed. Try an earlier --since, or more --bugs."
            : "No case was scored.";
    const which = isMined
        ? `${isLatest && unfinished.length === 0 ? "the last " : ""}${(0,src_text/* count */.U9)(bugs, "bug")} that you shipped and later fixed`
        : (0,src_text/* count */.U9)(bugs, "known bug");
    return `${(0,collections/* present */.Eb)([
        bugs > 0
            ? `Of ${which}, the panel would have shown ${shown.count}, and blocked ${blocked.count}`
            : "No case with a bug was scored",
        others > 0 &&
            `${bugs > 0 ? "it" : "the panel"} would have blocked ${othersBlocked.count} of ${(0,src_text/* count */.U9)(others, "other change")}`,
        `${costOfReview(total)} a review`,
    ]).join("; ")}.`;
}
function caveatsOf({ isMined, total, matcher, rejected, panel }) {
    const { bugs, found, shown, blocked, first, others, othersBlocked, reviews } = total;
    const ranges = (0,collections/* present */.Eb)([
        bugs > 0 && `show ${range(shown)} of such bugs`,
        bugs > 0 && `block ${range(blocked)} of them`,
        others > 0 && `block ${range(othersBlocked)} of other changes`,
    ]);
    return (0,collections/* present */.Eb)([
        shown.count > 0 && `Of the bugs shown, ${first.count} came first in the comment.`,
        found.count > shown.count && `It found ${found.count - shown.count} more, but folded them away.`,
        reviews > 0 && `A sample of this size leaves much open. With 95% confidence, the panel would ${ranges.join(", ")}.`,
        isMined
            ? `The labels are a model's: ${matcher} says which candidates are bugs, and which findings match them. It rejected ${rejected.length}.`
            : `The matching of findings to bugs is a model's: ${matcher}.`,
        othersBlocked.count > 0 && "A blocked change may hold a bug that nobody has fixed yet, so read its finding.",
        `The panel: ${panelText(panel)}.`,
    ]);
}
const panelText = ({ model, depth, failOn }) => `${model}, depth ${depth}, fail-on ${failOn}`;
/** Precision is left out for mined cases: each has one known bug, and its other findings may be right too. */
function caseTable({ cases, isMined, total }) {
    const numbers = (score, rank = "") => [
        rank,
        String(score.findings),
        ...(isMined ? [] : [String(score.bugs), String(score.found.count), ...accuracyOf(score)]),
        (0,wording/* dollars */.E9)(score.costUsd),
        (0,wording/* duration */.p0)(score.seconds),
    ];
    const rows = cases.map((one) => [
        { text: one.id, url: one.url },
        ...(isMined ? [shortTitle(one.title)] : []),
        outcomeOf(one) + (one.agents.length === 0 ? ", all its files skipped" : ""),
        ...numbers(scoreOf([one]), (0,collections/* present */.Eb)(caughtIn(one).map(({ rank }) => rank)).join(", ")),
    ]);
    const names = ["Case", ...(isMined ? ["Change"] : []), "Outcome"];
    const header = [...names, "Rank", "Findings", ...(isMined ? [] : ["Known", "Found", ...ACCURACY]), "Cost", "Time"];
    const totals = [`all ${cases.length}`, ...names.slice(1).map(() => ""), ...numbers(total)];
    return { header, rows: rows.length > 1 ? [...rows, totals] : rows, textColumns: names.length };
}
function agentTable({ agents, isMined }) {
    const header = [
        "Agent",
        "Found",
        "Shown",
        "First",
        "Blocked",
        "Alone",
        "Others blocked",
        "Findings",
        ...(isMined ? [] : ACCURACY),
        "Cost",
        "Time",
    ];
    const rows = agents.map((agent) => [
        (0,src_text/* clip */.$Q)(agent.name, 60),
        ...[
            agent.found.count,
            agent.shown.count,
            agent.first.count,
            agent.blocked.count,
            agent.alone,
            agent.othersBlocked.count,
            agent.findings,
        ].map(String),
        ...(isMined ? [] : agent.findings > 0 ? accuracyOf(agent) : ["", "", ""]),
        ...(agent.reviews > 0 ? [(0,wording/* dollars */.E9)(agent.costUsd), (0,wording/* duration */.p0)(agent.seconds)] : ["", ""]),
    ]);
    return { header, rows, textColumns: 1 };
}
function notShown({ cases }) {
    return cases.flatMap((one) => caughtIn(one).flatMap(({ shown }, i) => shown
        ? []
        : [
            `${one.id}${one.fixedBy ? `, fixed by ${(0,wording/* shortSha */.Fu)(one.fixedBy)}` : ""} · ${(0,src_text/* clip */.$Q)(one.known[i]?.text ?? "", 300)}`,
        ]));
}
const blockingOthers = ({ cases }) => cases.flatMap(({ id, known, findings }) => findings
    .filter(({ blocks }) => blocks && known.length === 0)
    .map(({ title, path, line }) => `${id} · ${title} (${path}:${line})`));
const unfinishedSection = (unfinished) => ({
    title: "Not finished, and in no score",
    items: [...Map.groupBy(unfinished, ({ why }) => why)].map(([why, all]) => `${(0,details/* firstFew */.Dt)(all.map(({ id }) => id), 5)} · ${why}`),
});
/** The answer and its caveats, and then the details. `isLatest`: the bugs are the newest, and were not picked. */
function resultSections(result, { isLatest }) {
    const { categories, unfinished } = result;
    const incomplete = unfinished.length > 0 && `This is incomplete: ${(0,src_text/* count */.U9)(unfinished.length, "case")} did not finish.`;
    const categoryRows = categories.map(({ category, bugs, found }) => [
        category,
        String(bugs),
        String(found),
        percent(found / bugs),
    ]);
    return {
        answer: [
            { paragraph: [answerOf(result, isLatest)], style: "bold" },
            { paragraph: (0,collections/* present */.Eb)([incomplete]), style: "yellow" },
            { paragraph: caveatsOf(result) },
        ],
        details: [
            caseTable(result),
            agentTable(result),
            { header: ["Category", "Known", "Found", "Recall"], rows: categoryRows, textColumns: 1 },
            { title: "Bugs that were not shown", items: notShown(result) },
            { title: "What blocked other changes", items: blockingOthers(result) },
            unfinishedSection(unfinished),
        ],
    };
}
function previewSections({ mined, cases, reviews, estimatedCostUsd, maxCostUsd }) {
    const { candidates, given } = candidatesAndGiven(cases);
    return [
        {
            header: ["Candidate", "Change", "Fixed by", "Fix", "Sign"],
            rows: candidates.map((one) => [
                { text: one.id, url: one.url },
                shortTitle(one.title),
                (0,wording/* shortSha */.Fu)(one.fixedBy ?? ""),
                shortTitle(one.fixTitle),
                one.sign ?? "",
            ]),
            textColumns: 5,
        },
        {
            header: mined ? ["Other change", "Title"] : ["Case", "Known bugs"],
            rows: given.map((one) => [
                { text: one.id, url: one.url },
                mined ? shortTitle(one.title) : String(one.known.length),
            ]),
            textColumns: 2,
        },
        {
            paragraph: (0,collections/* present */.Eb)([
                mined && minedText(mined),
                candidates.length > 0 && "A model confirms each candidate before it is reviewed. About half are false.",
                `Estimated cost: about ${(0,wording/* dollars */.E9)(estimatedCostUsd)}, for up to ${(0,src_text/* count */.U9)(reviews, "review")}. The cap is ${(0,wording/* dollars */.E9)(maxCostUsd)}.`,
                estimatedCostUsd > maxCostUsd && "That may not be enough to finish: raise --max-cost, or run it several times.",
                "Whatever an earlier backtest of this panel has finished is free.",
            ]),
        },
    ];
}
const minedText = ({ changes, fixes, candidates, tooLarge }) => `Read ${(0,src_text/* count */.U9)(changes, "change")}, of which ${fixes.toLocaleString("en-US")} look like fixes, and found ${(0,src_text/* count */.U9)(candidates, "candidate")}${tooLarge > 0 ? `, besides ${tooLarge} of over ${(0,src_text/* count */.U9)(LARGEST_CHANGE, "line")}` : ""}.`;

;// CONCATENATED MODULE: ./src/backtest/render-comparison.ts
// What a comparison of two results says.




const MEASURES = {
    shown: { name: "Bugs shown", verb: "shows", what: "bugs" },
    blocked: { name: "Bugs blocked", verb: "blocks", what: "bugs" },
    othersBlocked: { name: "Other changes blocked", verb: "blocks", what: "other changes" },
};
/** The usual threshold: one such split in twenty is luck. */
const UNLIKELY_BY_CHANCE = 0.05;
function conclusionOf({ differences }) {
    const clear = Object.keys(MEASURES).flatMap((measure) => {
        const { onlyFirst, onlySecond, chance } = differences[measure];
        const { verb, what } = MEASURES[measure];
        return chance < UNLIKELY_BY_CHANCE ? [`${verb} ${onlySecond > onlyFirst ? "more" : "fewer"} ${what}`] : [];
    });
    if (clear.length > 0)
        return `The second panel ${clear.join(" and ")}, by more than chance explains.`;
    const isSame = Object.values(differences).every(({ onlyFirst, onlySecond }) => onlyFirst + onlySecond === 0);
    return isSame
        ? "The panels show and block the same on these cases."
        : "The differences may be chance. More cases would tell.";
}
function comparisonSections(comparison) {
    const { first, second, differences, changed, leftOut } = comparison;
    const both = (text) => [text(first.total), text(second.total)];
    const measured = Object.keys(MEASURES).map((measure) => {
        const { onlyFirst, onlySecond, chance } = differences[measure];
        const counts = both((total) => `${total[measure].count} of ${measure === "othersBlocked" ? total.others : total.bugs}`);
        return [MEASURES[measure].name, ...counts, String(onlyFirst), String(onlySecond), chance.toFixed(2)];
    });
    const unpaired = (name, text) => [name, ...both(text), "", "", ""];
    return {
        answer: [
            { paragraph: [conclusionOf(comparison)], style: "bold" },
            {
                header: ["", "First", "Second", "Only first", "Only second", "p"],
                rows: [
                    ...measured,
                    unpaired("Bugs ranked first", (total) => String(total.first.count)),
                    unpaired("Findings", ({ findings }) => String(findings)),
                    unpaired("Cost of a review", costOfReview),
                    unpaired("Time of a review", ({ seconds, reviews }) => (0,wording/* duration */.p0)(seconds / reviews)),
                ],
                textColumns: 1,
            },
            {
                paragraph: (0,collections/* present */.Eb)([
                    `First: ${first.name} (${panelText(first.panel)}).`,
                    `Second: ${second.name} (${panelText(second.panel)}).`,
                    "p is how often two equally good panels would differ this much. The labels are a model's.",
                    first.matcher !== second.matcher &&
                        `They had different matchers, ${first.matcher} and ${second.matcher}, which may explain a difference too.`,
                    leftOut > 0 && `Left out: ${(0,src_text/* count */.U9)(leftOut, "case")} that only one result has scored.`,
                ]),
            },
        ],
        details: [
            {
                header: ["Case", "Change", "First", "Second"],
                rows: changed.map((one) => [{ text: one.id, url: one.url }, shortTitle(one.title), one.first, one.second]),
                textColumns: 4,
            },
            unfinishedSection(comparison.unfinished),
        ],
    };
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/render/tiers.ts
var tiers = __webpack_require__(60169);
// EXTERNAL MODULE: ./src/executor/run-folder.ts + 1 modules
var run_folder = __webpack_require__(51711);
// EXTERNAL MODULE: ./src/ledger/report.ts
var report = __webpack_require__(48863);
// EXTERNAL MODULE: ./src/model/usage.ts
var model_usage = __webpack_require__(49710);
// EXTERNAL MODULE: ./src/render/files.ts
var files = __webpack_require__(11467);
// EXTERNAL MODULE: ./src/review/review.ts + 21 modules
var review = __webpack_require__(77370);
;// CONCATENATED MODULE: ./src/backtest/review-case.ts
// Reviews one case, or goes on with a review of it that was left incomplete.












/** Cases with the same key are of one change, and share a review. */
const changeKey = ({ repository, base, head }) => (0,src_text/* digest */.br)(repository, base, head).slice(0, 16);
const folderOf = (one, { folder, panelKey }) => (0,external_node_path_.join)(folder, "reviews", panelKey, changeKey(one));
const forgetReview = (one, backtest) => (0,external_node_fs_.rmSync)(folderOf(one, backtest), { recursive: true, force: true });
/** Stricter than the verdict, which does not wait for advisory agents or for the orchestrator: all of them shape the score. */
function whyIncomplete({ gaps, agents, support, findings }) {
    const unfinished = [...agents, ...support].find(({ outcome }) => outcome !== "submitted");
    const isUnjudged = findings.some(report/* lacksRuling */.O);
    return (0,collections/* present */.Eb)([
        gaps.join(" "),
        unfinished && `\`${unfinished.name}\` did not finish: ${unfinished.why}`,
        isUnjudged && "the orchestrator did not rule on every finding",
    ])[0];
}
/**
 * A resumed review reports only what it added. This adds the conversations that it took over, but not those that were cut
 * off and held again, so that it costs what a review in one go would.
 */
function withResumedWork(report, records) {
    function plus(now, own) {
        const earlier = (0,collections/* present */.Eb)(own.map(({ paidEarlier }) => paidEarlier));
        const usage = (0,model_usage/* totalUsage */.GG)([now, ...earlier].map((one) => one.usage));
        return { ...now, usage, seconds: now.seconds + Math.max(0, ...earlier.map(({ seconds }) => seconds)) };
    }
    const added = (kind) => report[kind].map((one) => plus(one, records.filter(({ agent, role }) => (role ?? agent) === one.name)));
    return { ...plus(report, records), agents: added("agents"), support: added("support") };
}
/** A mistake in a listed case must not be scored as a bug that was missed, or as a change that passed. */
async function checkCase({ known }, change, { files }) {
    if (files.changed.length === 0)
        throw new Error("its head changes nothing in its base. Check their order");
    const [inBase, inHead] = await Promise.all([change.base.entries(), change.head.entries()]);
    const lost = known.find(({ path, line }) => path && line && !inBase.has(path) && !inHead.has(path));
    if (lost)
        throw new Error(`its known bug is in ${lost.path}, but there is no such file`);
}
async function reviewBlind(one, change, backtest) {
    const folder = folderOf(one, backtest);
    const runFolder = (0,external_node_fs_.existsSync)(folder)
        ? (0,external_node_fs_.readdirSync)(folder).find((name) => name.startsWith(run_folder/* RUN_FOLDER_PREFIX */.Cs))
        : undefined;
    const plan = await planFor(change, backtest, runFolder && (0,external_node_path_.join)(folder, runFolder));
    await checkCase(one, change, plan);
    const likelyUsd = (0,collections/* sum */.cz)(plan.parts, (part) => (0,parts/* estimateUsd */.BK)(part, parts/* THOROUGH */.Bp));
    const mostUsd = plan.settings["max-cost"];
    const { report } = await backtest.cap.run({ likelyUsd, mostUsd }, async (withOuterCap) => {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
        const opened = await (0,review/* openPlan */.uD)({ ...backtest.host(), tempDir: folder, withOuterCap }, plan, {
            change,
            fetchLastReviewed: noEarlierReview,
        });
        const report = withResumedWork((0,review/* concludeReview */.c7)(await (0,review/* review */.NQ)(opened)).report, opened.executor.records());
        (0,disk/* storeJson */.Qv)((0,external_node_path_.join)(folder, files/* REPORT_FILE */.Uq), report);
        return { report, whyFailed: report.agents.find(({ outcome }) => outcome === "failed")?.why };
    });
    return report;
}
/** Throws if the review is incomplete, so that it can never count as one that found nothing. */
async function reviewCase(one, backtest) {
    const file = (0,external_node_path_.join)(folderOf(one, backtest), files/* REPORT_FILE */.Uq);
    const earlier = (0,disk/* storedJson */.sb)(file);
    if (earlier && !whyIncomplete(earlier))
        return { report: earlier, file };
    const report = await withChange(one, backtest, (change) => reviewBlind(one, change, backtest));
    const why = whyIncomplete(report);
    if (why)
        throw new Error(why);
    return { report, file };
}

;// CONCATENATED MODULE: ./src/backtest/run.ts
// Runs a backtest: confirms candidates until there are enough bugs, reviews every case, and matches findings to bugs.







const unfinishedFor = ({ id }, error) => ({
    id,
    why: (0,src_text/* messageOf */.bD)(error).replace(/\.$/, ""),
});
/** A candidate that could not be labelled counts among the bugs that are wanted, so that the next run ends with the same bugs. */
async function confirmEnough({ candidates, bugs: wanted }, backtest, atOnce, onStep) {
    const bugs = [];
    const rejected = [];
    const unfinished = [];
    const waiting = [...candidates];
    async function label(candidate) {
        const { id, head, fixedBy = "" } = candidate;
        const confirmation = await labels_confirm(candidate, backtest);
        if ("bug" in confirmation)
            bugs.push({ ...candidate, known: [confirmation.bug] });
        else
            rejected.push({ id, head: String(head), fixedBy, reason: confirmation.whyRejected });
        onStep(`Candidate ${id}: ${"bug" in confirmation ? `bug ${bugs.length} of ${wanted}` : "rejected"}`);
    }
    while (waiting.length > 0 && bugs.length + unfinished.length < wanted) {
        const round = waiting.splice(0, wanted - bugs.length - unfinished.length);
        await (0,p_limit/* default */.A)(atOnce).map(round, (one) => label(one).catch((error) => unfinished.push(unfinishedFor(one, error))));
    }
    const place = ({ id }) => candidates.findIndex((one) => one.id === id);
    const inOrder = (all) => all.sort((a, b) => place(a) - place(b));
    return { bugs: inOrder(bugs), rejected: inOrder(rejected), unfinished: inOrder(unfinished) };
}
async function scoreCase(one, { report, file }, backtest) {
    const matches = await match(report.findings, one.known, backtest);
    const folded = new Set((0,tiers/* tiersOf */.j)(report).rest);
    return {
        ...one,
        findings: (0,tiers/* inDisplayOrder */.w)(report).map((finding) => {
            const { id, title, path, line, severity, agents, blocks } = finding;
            const known = matches.filter((pair) => pair.id === id).map(({ index }) => index);
            return { id, title, path, line, severity, agents, isShown: !folded.has(finding), blocks, known };
        }),
        agents: [...report.agents, ...report.support].map(({ name, usage, seconds }) => ({
            name,
            costUsd: usage.costUsd,
            seconds,
        })),
        costUsd: report.usage.costUsd,
        seconds: report.seconds,
        report: file,
    };
}
/** Bugs and other changes take turns, so that a backtest which reaches its cap has some of each. */
function alternating(cases) {
    const kinds = Map.groupBy(cases, hasBug);
    const turn = (one) => kinds.get(hasBug(one))?.indexOf(one) ?? 0;
    return cases.toSorted((a, b) => turn(a) - turn(b));
}
/** With `fresh`, the stored reviews of these cases are not used. */
async function runBacktest(set, backtest, { atOnce, fresh }, onStep) {
    const { bugs, rejected, unfinished } = await confirmEnough(set, backtest, atOnce, onStep);
    const isAllRejected = rejected.length > 0 && bugs.length + unfinished.length === 0 && !set.given.some(hasBug);
    // With no bug to test on, the other changes would be paid for in vain.
    const all = isAllRejected ? [] : [...bugs, ...set.given];
    for (const one of fresh ? all : [])
        forgetReview(one, backtest);
    const scored = new Map();
    const reviews = new Map();
    let done = 0;
    await (0,p_limit/* default */.A)(atOnce).map(alternating(all), async (one) => {
        try {
            const review = await (0,collections/* remember */.kY)(reviews, changeKey(one), () => reviewCase(one, backtest));
            scored.set(one, await scoreCase(one, review, backtest));
        }
        catch (error) {
            unfinished.push(unfinishedFor(one, error));
        }
        const result = scored.get(one);
        onStep(`Case ${++done} of ${all.length}, ${one.id}: ${result ? outcomeOf(result) : "not finished"}`);
    });
    return { cases: (0,collections/* present */.Eb)(all.map((one) => scored.get(one))), rejected, unfinished };
}

// EXTERNAL MODULE: ./src/config/identity.ts
var identity = __webpack_require__(70270);
// EXTERNAL MODULE: ./src/model/mapping.ts
var mapping = __webpack_require__(43367);
;// CONCATENATED MODULE: ./src/backtest/setup.ts
// What every step of a backtest works with.




/** A hash of all that could change a review's result. Reviews are reused only under the same one. */
async function panelKeyOf(config, version) {
    const { settings, roster, policies } = config;
    const definitions = [roster.agents, config.orchestrator, await (0,identity/* agentKeys */._N)(config)];
    const policyCommits = policies.map(({ tree }) => tree.id);
    return (0,src_text/* digest */.br)(version, (0,prompts_texts/* allPromptTexts */._)(), (0,identity/* settingsKey */.zs)(settings), settings["fail-on"], definitions, policyCommits).slice(0, 12);
}
/** By default it is not the panel's `model`, so that panels on different models are judged by the same one. */
function matcherFor({ settings, models, outside }, named) {
    const usual = models.forAgent("sonnet").model;
    const model = named ? (0,mapping/* modelsFor */.u5)({ ...settings, model: named }, outside.env).main.model : usual;
    return { model, key: model.id === usual.id ? "" : model.id };
}

;// CONCATENATED MODULE: ./src/backtest/spending.ts
// The cost cap of a whole backtest. Each review runs under its usual `max-cost`, as it would on a pull request. This cap
// never hurries a review, which would skew the result. It only refuses requests, which leaves the review incomplete.

/** After this many failures in a row with no answer between them, the key is wrong or the API is down, and the rest is not tried. */
const MOST_FAILURES = 3;
/** Reviews differ, and the last requests of each must reserve more than they cost. */
const MARGIN = 1.25;
/** Amounts of money that are set aside for a while. */
function createHolds() {
    const held = new Map();
    return {
        totalUsd: () => (0,collections/* sum */.cz)([...held.values()], (usd) => usd),
        anyReleased: () => Promise.race(held.keys()),
        hold(usd) {
            const { promise: released, resolve } = Promise.withResolvers();
            held.set(released, usd);
            return () => {
                held.delete(released);
                resolve();
            };
        },
    };
}
function createSharedCap(capUsd, cancelled) {
    const [forRequests, forWork] = [createHolds(), createHolds()];
    const limitReached = new Error(`too little of the $${capUsd} limit is left. Raise --max-cost`);
    let spentUsd = 0;
    let failures = [];
    /** The highest ratio so far of a review's cost to its estimate. Undefined until a review has cost something. */
    let overrun;
    /**
     * Waits for other holds to end while `wantedUsd` does not fit, and then makes do with `leastUsd`. Gives the function that
     * ends this hold, or undefined if there is no room.
     */
    async function holdIn(holds, leastUsd, wantedUsd = leastUsd) {
        const fits = (usd) => spentUsd + holds.totalUsd() + usd <= capUsd;
        while (!fits(wantedUsd()) && holds.totalUsd() > 0)
            await holds.anyReleased();
        return fits(leastUsd()) ? holds.hold(wantedUsd()) : undefined;
    }
    /** Until it is known what reviews cost here, each may need its whole limit. Several that are cut off would all be wasted. */
    function holdForWork({ likelyUsd, mostUsd }) {
        if (mostUsd === undefined)
            return holdIn(forWork, () => likelyUsd);
        const expectedUsd = () => Math.min(mostUsd, likelyUsd * Math.max(1, MARGIN * (overrun ?? 0)));
        return holdIn(forWork, expectedUsd, () => (overrun === undefined ? mostUsd : expectedUsd()));
    }
    function capped(spending, account) {
        async function reserve(need) {
            const own = await spending.reserve(need);
            if (!own)
                return undefined;
            const release = await holdIn(forRequests, () => need.inputUsd + need.contingencyUsd + own.maxTokens * need.outputUsdPerToken);
            if (!release) {
                own.settle(0);
                account.wasRefused = true;
                return undefined;
            }
            const settle = (usd, sharedUsd) => {
                spentUsd += usd;
                account.spentUsd += usd;
                if (usd > 0)
                    failures = [];
                release();
                own.settle(usd, sharedUsd);
            };
            return { ...own, settle };
        }
        return { ...spending, reserve };
    }
    return {
        spentUsd: () => spentUsd,
        async run(estimate, work) {
            const release = await holdForWork(estimate);
            const account = { spentUsd: 0, wasRefused: false };
            try {
                if (cancelled.aborted)
                    throw new Error("the backtest was cancelled");
                if (failures.length >= MOST_FAILURES)
                    throw new Error(`not started, after ${MOST_FAILURES} failures in a row: ${failures.at(-1)}`);
                if (!release)
                    throw limitReached;
                const done = await work((budget) => ({ open: (payer) => capped(budget.open(payer), account) }));
                if (estimate.mostUsd && estimate.likelyUsd > 0 && account.spentUsd > 0)
                    overrun = Math.max(overrun ?? 0, account.spentUsd / estimate.likelyUsd);
                if (account.wasRefused)
                    throw limitReached;
                if (done.whyFailed)
                    failures.push(done.whyFailed);
                return done;
            }
            finally {
                release?.();
            }
        },
    };
}

// EXTERNAL MODULE: ./src/config/sources.ts
var sources = __webpack_require__(780);
// EXTERNAL MODULE: ./src/git/working-tree.ts
var working_tree = __webpack_require__(16648);
// EXTERNAL MODULE: ./src/model/credentials.ts
var model_credentials = __webpack_require__(31151);
// EXTERNAL MODULE: ./src/change/files.ts + 2 modules
var change_files = __webpack_require__(17689);
// EXTERNAL MODULE: ./src/git/merge-base.ts
var merge_base = __webpack_require__(35836);
;// CONCATENATED MODULE: ./src/git/history.ts
// Reads a branch's history as the changes that were made to it: its own commits, and each merged branch as one.




const FEWEST_COMMITS = 1000;
const YEAR_MS = 365 * 86_400_000;
async function listCommits(git, args) {
    const format = ["--no-commit-header", "--encoding=UTF-8", "--format=%H %ct %P%n%B%x00"];
    const { text } = await git(["rev-list", ...format, ...args, "--"]);
    return Array.from(text.matchAll(/^(\w+) (\d+) (.*)\n([^\0]*)\0/gm), ([, id = "", seconds, parents = "", message = ""]) => ({
        id,
        parents: (0,collections/* present */.Eb)(parents.split(" ")),
        time: Number(seconds) * 1000,
        message: message.replaceAll("\r\n", "\n").trim(),
    }));
}
async function firstParentLine(git, tip, { since, until }) {
    const line = ["--first-parent", ...(until ? [`--until=${until}`] : []), tip];
    if (since)
        return listCommits(git, [`--since=${since}`, ...line]);
    const last = await listCommits(git, [`--max-count=${FEWEST_COMMITS}`, ...line]);
    const yearBefore = (last[0]?.time ?? 0) - YEAR_MS;
    const spansUnderAYear = (last[FEWEST_COMMITS - 1]?.time ?? Number.NEGATIVE_INFINITY) > yearBefore;
    return spansUnderAYear ? listCommits(git, [`--since=${new Date(yearBefore).toISOString()}`, ...line]) : last;
}
/** Takes out of `unclaimed` the commits that this merge brought in. */
function claimMerged({ parents }, unclaimed) {
    const merged = [];
    const toVisit = parents.slice(1);
    for (const id of toVisit) {
        const commit = unclaimed.get(id);
        if (!commit)
            continue;
        unclaimed.delete(id);
        merged.push(commit);
        toVisit.push(...commit.parents);
    }
    return merged;
}
/** Renames are not looked for, since that reads every file. They show as a deletion and an addition. */
async function filesOf(repo, commits) {
    const input = commits.map(({ id, parents }) => `${id} ${parents[0]}\n`).join("");
    const args = ["diff-tree", "--stdin", "--always", "-z", "--raw", "-r", "--no-renames"];
    const { text } = await repo.git(args, { input });
    return Array.from(text.matchAll(/\w+\0((?::[^\0]*\0[^\0]*\0)*)/g), ([, rows = ""]) => (0,diff/* filesInRawDiff */.Qd)(rows));
}
/** The oldest first. A commit with no parent is left out: it is an import, or where a shallow clone ends. */
async function readPastChanges({ git, repo }, tip, span) {
    const line = (await firstParentLine(git, tip, span)).filter(({ parents }) => parents.length > 0).reverse();
    const [oldest, newest] = [line[0], line.at(-1)];
    if (!oldest || !newest)
        return [];
    const hasMerges = line.some(({ parents }) => parents.length > 1);
    const [all, files] = await Promise.all([
        hasMerges ? listCommits(git, [newest.id, `^${oldest.parents[0]}`]) : [],
        filesOf(repo, line),
    ]);
    const unclaimed = new Map(all.map((commit) => [commit.id, commit]));
    for (const { id } of line)
        unclaimed.delete(id);
    return line.map((commit, i) => ({ ...commit, merged: claimMerged(commit, unclaimed), files: files[i] ?? [] }));
}
/** The newest tip of the branch that `ref` names, or else of the default branch, or else HEAD. */
async function tipToRead(git, ref) {
    const tips = ref
        ? await (0,merge_base/* tipsOfBase */.P4)(git, ref)
        : await (0,merge_base/* defaultBranchTips */.A7)(git).then(({ local, remote }) => [...remote, ...local]);
    const tip = (await (0,revisions/* newestAmong */.Dn)(git, tips))[0] ?? (await (0,revisions/* commitOf */.D3)(git, "HEAD"));
    if (!tip)
        throw new Error("This repository has no commit yet.");
    return tip;
}

// EXTERNAL MODULE: ./src/cli/github-server.ts
var github_server = __webpack_require__(78663);
;// CONCATENATED MODULE: ./src/cli/backtest-cases.ts
// Gets a backtest's cases: from the history, from `--cases`, or from the result in `--compare`.












/** A history in which the model confirms hardly anything must not use up the cap. */
const MOST_CANDIDATES_FOR_A_BUG = 5;
const DEFAULT_BUGS = 20;
const OWNER_AND_NAME = /^([\w-]+)\/([\w.-]+)$/;
/** A case's `repository` is a path, a URL, or `owner/name`. Only the user's own GitHub is sent the token. */
function remoteFinder({ args, env }) {
    const server = (0,github_server/* serverUrl */.Vd)(env);
    const token = (0,collections/* once */.Oo)(() => (0,github_server/* findToken */.fm)(env, new URL(server).host));
    return async (repository) => {
        const [, owner, name = ""] = repository.match(OWNER_AND_NAME) ?? [];
        const pathOrUrl = (text) => ((0,external_node_fs_.existsSync)(text) ? (0,external_node_path_.resolve)(text) : text);
        if (!owner || (0,external_node_fs_.existsSync)(repository))
            return { url: pathOrUrl(repository) };
        const { remote } = args.backtest;
        if (remote)
            return { url: pathOrUrl(remote.replaceAll("{owner}", owner).replaceAll("{name}", name)) };
        return { url: `${server}/${repository}.git`, token: await token() };
    };
}
/** Adds the address of each case's commit, where its repository has one on the web. */
async function withLinks(cases, env) {
    const server = new URL((0,github_server/* serverUrl */.Vd)(env));
    function webUrl(address) {
        const { host, repository } = address?.match(github_server/* ADDRESS */.BD)?.groups ?? {};
        if (!repository || address?.startsWith("/") || host?.startsWith("."))
            return undefined;
        return `${!host || (0,github_server/* mayBeServer */.GC)(host, server) ? server.origin : `https://${host}`}/${repository}`;
    }
    const own = await (0,github_server/* remoteAddress */.fn)(env);
    return cases.map((one) => {
        const url = typeof one.head === "string" && webUrl(one.repository ?? own);
        return url ? { ...one, url: one.url ?? `${url}/commit/${one.head}` } : one;
    });
}
async function mineHistory({ args, screen, cancelled }, local, config, trusted) {
    if ((await (0,revisions/* askGit */.gG)(local.git, "rev-parse", "--is-shallow-repository")) === "true")
        screen.note("This is a shallow clone, so only a part of the history is read. For all of it, run git fetch --unshallow.");
    screen.status("Reading the history…");
    const history = await readPastChanges(local, await tipToRead(local.git, args.base), args.span);
    const paths = (0,collections/* unique */.Am)(history.flatMap(({ files }) => files.map(({ path }) => path)));
    const whySkipped = await (0,change_files/* skipRule */.qs)({ trusted }, paths.map((path) => ({ path, oldPath: path })), config.settings);
    let tenths = 0;
    function onProgress(done, all) {
        if (Math.floor((10 * done) / all) === tenths)
            return;
        tenths = Math.floor((10 * done) / all);
        screen.status(`Reading the history: ${done} of ${(0,src_text/* count */.U9)(all, "change")}…`);
    }
    const mining = { repo: local.repo, isReviewed: (path) => !whySkipped(path), onProgress, cancelled };
    return mine(history, mining).finally(() => screen.status(""));
}
/** Without `bugs`, every candidate is tried. */
async function caseSetOf(cases, env, bugs = cases.length) {
    const { candidates, given } = candidatesAndGiven(await withLinks(cases, env));
    return { candidates, given, bugs: Math.min(bugs, candidates.length) };
}
/** `earlier` is the result in `--compare`, if there is one. */
async function findCases(invocation, { local, config, trusted }, earlier) {
    const { env, args } = invocation;
    const { cases: source, only, bugs } = args.backtest;
    const picked = (cases) => (only ? onlyThese(cases, only) : cases);
    if (earlier)
        return { ...(await caseSetOf(picked(earlier.cases.map((one) => CASE.parse(one))), env)), isMined: earlier.isMined };
    if (source) {
        const cases = await (0,p_limit/* default */.A)(4).map(picked(readCases(source)), (one) => withCommitIds(one, local));
        return { ...(await caseSetOf(cases, env, bugs)), isMined: false };
    }
    if (!local)
        throw new Error("Run backtest inside a git repository, or give it --cases.");
    const { candidates, others, read } = await mineHistory(invocation, local, config, trusted);
    const wanted = bugs ?? DEFAULT_BUGS;
    const set = only
        ? await caseSetOf(picked([...candidates, ...others]), env)
        : await caseSetOf([...candidates.slice(0, MOST_CANDIDATES_FOR_A_BUG * wanted), ...others.slice(0, wanted)], env, wanted);
    return { ...set, isMined: true, mined: { ...read, candidates: candidates.length } };
}

// EXTERNAL MODULE: ./src/cli/cache.ts
var cache = __webpack_require__(34624);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var cli_invocation = __webpack_require__(95230);
// EXTERNAL MODULE: ./src/cli/local-config.ts
var local_config = __webpack_require__(63096);
;// CONCATENATED MODULE: ./src/cli/backtest.ts
// `review-panel backtest`: measures the working tree's panel on past changes.


























/** Without `--max-cost`. It pays for the usual forty reviews twice over. */
const DEFAULT_CAP_USD = 25;
/** A terminal shows the end of the output, and a page its start, so that is where the answer goes. */
function show({ args, screen }, value, { answer, details }) {
    if (args.format === "json")
        screen.print((0,files/* renderJson */.hF)(value));
    else if (args.format === "markdown")
        screen.print(sectionsAsMarkdown("Review Panel backtest", [...answer, ...details]));
    else
        screen.print(sectionsAsText([...details, ...answer], screen.paint));
}
async function setUp(invocation, local) {
    const { args, env, dir, credentials, cancelled, version } = invocation;
    const noFiles = await (0,git_tree/* emptyTree */["in"])(local?.repo ?? (await (0,git_repository/* createRepository */.vB)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(dir, "empty-")), env)));
    const trusted = local ? (await (0,working_tree/* snapshotWorkingTree */.K)(local)).withConfiguration : noFiles;
    // `--max-cost` is the cap of the whole. Each review keeps the setting, as it would on a pull request.
    const { "max-cost": cap, ...given } = args.given;
    const capUsd = (0,sources/* settingsGiven */.br)({ "max-cost": cap }).values["max-cost"] ?? DEFAULT_CAP_USD;
    // The action never runs the user's own agents, so they are not part of what is measured.
    const config = await (0,local_config/* loadLocalConfig */.g)({ ...invocation, args: { ...args, given } }, trusted, { withUserAgents: false });
    const { out, matcher } = args.backtest;
    return {
        config,
        trusted,
        noFiles,
        credentials,
        local,
        remoteOf: remoteFinder(invocation),
        dir,
        env,
        cancelled,
        folder: out ? (0,external_node_path_.resolve)(out) : (0,external_node_path_.join)((0,cache/* cacheFolder */.nF)(env, "backtests"), (0,src_text/* digest */.br)(local?.gitDir).slice(0, 16)),
        panelKey: await panelKeyOf(config, version),
        matcher: matcherFor(config, matcher),
        capUsd,
        cap: createSharedCap(capUsd, cancelled),
        // A line for each agent of each case would bury the progress of the whole.
        host: () => ({ ...(0,cli_invocation/* hostOf */.w4)(invocation, config.settings), onProgress() { } }),
    };
}
function resultOf(outcomes, isMined, { config, panelKey, matcher }) {
    const { depth, "fail-on": failOn } = config.settings;
    return {
        version: 1,
        isMined,
        panel: { key: panelKey, model: config.models.main.model.id, depth, failOn },
        matcher: matcher.model.id,
        ...scoresOf(outcomes.cases),
        ...outcomes,
    };
}
/** Commit messages and git's errors have not been masked yet. A case's own files stay whole, or it could not be run again. */
function masked(value, credentials) {
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(credentials);
    const hidden = (0,src_text/* mapStrings */.to)(value, (text) => mask.hide(text));
    return { ...hidden, cases: value.cases.map(({ base, head }, i) => ({ ...hidden.cases[i], base, head })) };
}
function showComparison(invocation, first, second) {
    const comparison = compare(first, second);
    show(invocation, comparison, comparisonSections(comparison));
}
/** Gives the exit code: 2 if a case is unfinished or none was scored, and otherwise 0, however the panel did. */
async function runAndShow(invocation, setup, found, earlier) {
    const { args, credentials, screen } = invocation;
    const { atOnce, only } = args.backtest;
    if (found.mined)
        screen.note(minedText(found.mined));
    if (found.mined?.candidates === 0 && !only)
        throw new Error("There is no bug to test on. Try an earlier --since, another branch with --base, or your own --cases.");
    const spent = () => (0,wording/* dollars */.E9)(setup.cap.spentUsd());
    const outcomes = await runBacktest(found, setup, { atOnce, fresh: args.fresh }, (text) => screen.note(`${text} (${spent()} spent)`));
    const result = masked(resultOf(outcomes, found.isMined, setup), credentials);
    const file = (0,external_node_path_.join)(setup.folder, `result-${(0,src_text/* digest */.br)(result).slice(0, 8)}.json`);
    (0,disk/* storeJson */.Qv)(file, result);
    const isScored = result.cases.length > 0;
    if (earlier && isScored)
        showComparison(invocation, earlier, { ...result, name: file });
    else
        show(invocation, result, resultSections(result, { isLatest: !only }));
    const next = result.unfinished.length > 0
        ? `To go on, run it again${args.fresh ? " without --fresh" : ""}.`
        : isScored && `To try another panel on these cases, add --compare ${file}`;
    screen.note((0,collections/* present */.Eb)([`This run cost about ${spent()}.`, next]).join(" "));
    return isScored && result.unfinished.length === 0 ? 0 : 2;
}
/** Gives the exit code. */
async function backtest(invocation, local) {
    const { args, credentials } = invocation;
    const [first, second] = args.backtest.compare.map(readResult);
    if (first && second) {
        showComparison(invocation, first, second);
        return 0;
    }
    const setup = await setUp(invocation, local);
    const { access, whyNoKey } = setup.host();
    if (!args.dryRun && !(0,model_credentials/* hasCredential */.mB)(access))
        throw new Error(`Nothing can be reviewed, because ${whyNoKey}. --dry-run needs none.`);
    const found = await findCases(invocation, setup, first);
    if (!args.dryRun)
        return runAndShow(invocation, setup, found, first);
    const preview = masked({ ...(await previewBacktest(found, setup)), mined: found.mined, maxCostUsd: setup.capUsd }, credentials);
    show(invocation, preview, { answer: [], details: previewSections(preview) });
    return 0;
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


/***/ })

};
