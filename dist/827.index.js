export const id = 827;
export const ids = [827];
export const modules = {

/***/ 8827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fix: () => (/* binding */ fix)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/git/tree.ts
var git_tree = __webpack_require__(95090);
// EXTERNAL MODULE: ./src/ledger/finding.ts
var ledger_finding = __webpack_require__(67400);
// EXTERNAL MODULE: ./src/ledger/reporter.ts
var ledger_reporter = __webpack_require__(16888);
// EXTERNAL MODULE: ./src/secrets/learn.ts
var learn = __webpack_require__(3667);
// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/review/plan/change-rules.ts
var change_rules = __webpack_require__(63646);
// EXTERNAL MODULE: ./src/review/plan/parts.ts
var parts = __webpack_require__(92444);
// EXTERNAL MODULE: ./src/review/reviewers/edits.ts
var reviewers_edits = __webpack_require__(47554);
;// CONCATENATED MODULE: ./src/review/fix/choose.ts
// Decides which findings a fix is for.



const MOST_FINDINGS = 12;
function whyNotFixable(id, finding) {
    if (!finding)
        return `There is no finding \`${id}\`.`;
    if (!(0,ledger_finding/* isOpen */.nT)(finding))
        return `\`${id}\` is not open: it is ${finding.status.is}.`;
    if (finding.byCode)
        return `\`${id}\` needs a person, since it is about a secret or the review's own settings.`;
    return finding.inPatch === true && `\`${id}\` is about the agents' suggested patch, and not about the change.`;
}
/** Without `ids`: the open findings that block, or that have the priority to be worth a look. */
function chooseFindings(ledger, rules, ids) {
    const all = (0,ledger_finding/* byId */.$H)(ledger.findings);
    const blocks = (0,change_rules/* blocksIn */.AP)(ledger, rules);
    const open = ledger.findings
        .filter(ledger_finding/* isOpen */.nT)
        .sort(ledger_finding/* byImportance */.G5)
        .sort((a, b) => Number(blocks(b)) - Number(blocks(a)));
    const usual = open.filter((one) => blocks(one) || (0,ledger_finding/* priorityOf */.a2)(one) >= ledger_finding/* LEAST_PRIORITY */.nI).map(({ id }) => id);
    const asked = (ids.length > 0 ? ids : usual).map((id) => ({ id, finding: (0,ledger_finding/* survivorOf */.I_)(id, all) }));
    const fixable = (0,collections/* unique */.Am)((0,collections/* present */.Eb)(asked.map(({ id, finding }) => !whyNotFixable(id, finding) && finding)));
    const later = fixable.slice(MOST_FINDINGS).map(({ id }) => id);
    return {
        findings: fixable.slice(0, MOST_FINDINGS),
        passedOver: (0,collections/* present */.Eb)([
            ...asked.map(({ id, finding }) => whyNotFixable(id, finding)),
            later.length > 0 && `One fix takes ${MOST_FINDINGS} findings. Ask again for ${later.join(" ")}.`,
        ]),
    };
}

// EXTERNAL MODULE: ./src/agents/grants.ts
var grants = __webpack_require__(83631);
// EXTERNAL MODULE: ./src/change/quotes.ts
var change_quotes = __webpack_require__(93795);
// EXTERNAL MODULE: ./src/executor/executor.ts + 8 modules
var executor_executor = __webpack_require__(66785);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/prompts/team-tasks.ts
var team_tasks = __webpack_require__(50973);
// EXTERNAL MODULE: ./src/prompts/team-tools.ts
var team_tools = __webpack_require__(51996);
// EXTERNAL MODULE: ./src/team/team.ts + 2 modules
var team_team = __webpack_require__(99830);
// EXTERNAL MODULE: ./src/tools/workspace.ts
var tools_workspace = __webpack_require__(6046);
// EXTERNAL MODULE: ./src/review/plan/panel.ts
var panel = __webpack_require__(65276);
// EXTERNAL MODULE: ./src/review/reviewers/claims.ts
var claims = __webpack_require__(22866);
;// CONCATENATED MODULE: ./src/review/fix/fixers.ts
// The team that edits: tasks own separate files, and a fixer edits only after the lead has approved its plan.















const MOST_PLANS = 3;
const PLAN_SIZE = 4000;
async function createFixers({ plan, change, executor, findings, start, tests, partFor, }) {
    const lead = (0,panel/* helperAgent */.C9)(plan.panel, ledger/* TEAM_LEAD */.r);
    const fixer = (0,panel/* helperAgent */.C9)(plan.panel, "fixer", ...grants/* EDITING */.Jp, ...(executor.runner ? ["Bash"] : []));
    const [inHead, atStart] = await Promise.all([change.head.entries(), start.entries()]);
    const isFailingTest = (path) => atStart.has(path) && !inHead.has(path);
    const editable = (written) => (0,collections/* present */.Eb)(written.map((path) => (0,tools_workspace/* treePath */.ON)(path, (one) => atStart.has(one)))).filter((path) => !isFailingTest(path));
    const edits = [];
    let objections = new Map();
    const treeWith = async (tasks) => (await (0,reviewers_edits/* withEdits */.Q)(start, edits.filter(({ task }) => tasks.includes(task)))).tree;
    /** A finding that the lead gave to no task belongs to the one that has its file. */
    const findingsOf = (task) => findings.filter(({ id, path }) => team.list.all().some((one) => one.findings.includes(id)) ? task.findings.includes(id) : task.files.includes(path));
    function tidy(task) {
        const ids = (0,ledger_finding/* idsIn */.Sd)(task.findings?.join(" ") || `${task.id} ${task.brief}`);
        const own = findings.filter(({ id }) => ids.includes(id));
        const files = task.files.length > 0 ? task.files : own.map(({ path }) => path);
        return { ...task, findings: own.map(({ id }) => id), files: editable(files) };
    }
    /** The tool with which a fixer asks for approval, and the guard on its edits. */
    function approvalFor(task, tree) {
        let isApproved = false;
        let plans = 0;
        async function propose(input) {
            const { plan: written, files = [] } = team_tools/* PROPOSE_PLAN */.LV.parse(input);
            const more = editable(files).filter((path) => !task.files.includes(path));
            const taken = more.find(team.list.ownerOf);
            if (taken)
                throw new Error(`${(0,tools_workspace/* shownPath */.pS)(taken)} belongs to the task ${team.list.ownerOf(taken)?.id}. Plan without it, and send that task a message.`);
            if (++plans > MOST_PLANS)
                throw new Error(`The lead reads at most ${MOST_PLANS} plans. Finish with what you have.`);
            const proposed = { ...task, files: [...task.files, ...more] };
            const { value, why } = await executor.assign(lead, partFor(task.files), {
                role: "fix",
                suffix: ` (plan for ${task.id})`,
                tree,
                offered: (0,team_tools/* fixTools */.vU)(),
                text: (0,team_tasks/* approvalTask */.nw)(lead, proposed, findingsOf(task), (0,src_text/* clipAtWord */.Yk)(written, PLAN_SIZE)),
                collector: (workspace) => (0,executor_executor/* firstCallTo */.Ad)(team_tools/* SUBMIT_APPROVAL */.L$, workspace),
            });
            if (!value)
                throw new Error(`The lead could not decide: ${why}.`);
            executor.log(lead.name, `${value.approved ? "approved" : "rejected"} the plan for ${task.id}`);
            if (!value.approved)
                return `Rejected: ${value.reason}\nRevise the plan, and propose it again.`;
            isApproved = true;
            task.files.push(...more.filter((path) => !team.list.ownerOf(path)));
            return (0,collections/* present */.Eb)(["Approved.", value.reason]).join(" ");
        }
        function checkEdit(path) {
            if (!isApproved)
                throw new Error(`You can edit only once the lead has approved your plan. Call ${team_tools/* PROPOSE_PLAN */.LV.name}.`);
            if (isFailingTest(path))
                throw new Error("That test reproduces a finding, and must pass as it is.");
            if (!task.files.includes(path))
                throw new Error(`You can edit only your task's files: ${task.files.map(tools_workspace/* shownPath */.pS).join(", ") || "none"}. To get another, name it in the files of a new plan.`);
        }
        return { ownTools: [{ schema: team_tools/* PROPOSE_PLAN */.LV, use: propose }], checkEdit };
    }
    async function workFor(task) {
        const tree = await treeWith(team.list.all());
        const own = findingsOf(task);
        const failing = own.flatMap(({ id }) => (0,collections/* present */.Eb)([tests.get(id)]).map(({ command, output }) => ({ id, command, text: output })));
        const quotes = (0,change_quotes/* createQuoteFinder */.l)(change.head, plan.files.changed, (0,secrets_mask/* maskForModels */.Ec)(plan.secrets));
        return {
            ...approvalFor(task, tree),
            tree,
            instructions: (0,team_tasks/* fixerText */.u2)(own, failing, objections.get(task) ?? [], executor.runner !== undefined),
            collector: (workspace) => (0,claims/* claimCollector */.Q)(fixer, quotes, change.head, workspace),
            namedSecrets: claims/* secretsNamedIn */.W,
            onEnd({ kind, value }) {
                // A fixer that did not finish may have made half of an edit.
                if (kind === "submitted" && value.patch)
                    edits.push({ task, patch: value.patch });
                return (0,src_text/* clipAtWord */.Yk)(value.handoff, 2000);
            },
        };
    }
    const team = (0,team_team/* createTeam */.g)({
        executor,
        role: "fix",
        lead,
        teammates: [fixer],
        ownsFiles: true,
        offered: (0,team_tools/* fixTools */.vU)(),
        partFor,
        tidy,
        workFor,
    });
    return {
        list: team.list,
        gaps: team.gaps,
        notices: team.notices,
        treeWith,
        findingsOf,
        hasEdits: (task) => edits.some((one) => one.task === task),
        async begin() {
            const { why } = await team.askLead((0,team_tasks/* fixLeadTask */.Fp)(lead, findings), findings.map(({ path }) => path));
            if (!why)
                await team.work();
            return why;
        },
        async sendBack(given) {
            objections = given;
            for (const task of given.keys()) {
                executor.log("checker", `sent the task ${task.id} back`);
                task.state = "waiting";
            }
            await team.work();
        },
    };
}

// EXTERNAL MODULE: ./src/git/blob-text.ts
var blob_text = __webpack_require__(75697);
// EXTERNAL MODULE: ./src/git/hunks.ts
var hunks = __webpack_require__(58857);
;// CONCATENATED MODULE: ./src/review/fix/patch.ts
// A fix's edits as a masked patch, and as replacements of whole lines.



/** Changes with at most this many lines between them make one replacement. */
const NEARBY_LINES = 2;
async function changedPaths(from, to) {
    const [before, after] = await Promise.all([from.entries(), to.entries()]);
    return [...after].flatMap(([path, { oid }]) => (before.get(path)?.oid === oid ? [] : [path]));
}
async function textIn(tree, path) {
    const entry = (await tree.entries()).get(path);
    return entry ? (await (0,blob_text/* readText */.yR)(tree.repo, entry.oid)).text : "";
}
/** The edited files are scanned whole, because no rule recognises the few lines of a private key that a patch may show. */
async function maskedPatch(from, to, mask) {
    let patch = await (0,git_tree/* patchBetween */.NV)(from, to);
    for (const path of await changedPaths(from, to))
        patch = mask.including(await textIn(from, path), path).hideKnown(patch, path);
    return mask.hide(patch);
}
/** A replacement has at least one line on each side, since GitHub can suggest nothing else. */
function replacementsIn(path, hunk) {
    const lines = [...(0,hunks/* linesIn */.hl)(hunk)];
    const runs = [];
    for (const [i, { sign }] of lines.entries()) {
        if (sign === " ")
            continue;
        const run = runs.at(-1);
        if (run && i - run.last <= NEARBY_LINES + 1)
            run.last = i;
        else
            runs.push({ first: i, last: i });
    }
    return runs.map(({ first, last }) => {
        const isOneSided = lines.slice(first, last + 1).every(({ sign }) => sign === lines[first]?.sign);
        const [from, to] = !isOneSided ? [first, last] : first > 0 ? [first - 1, last] : [first, last + 1];
        const isOld = ({ sign }) => sign !== "+";
        const start = hunk.oldStart + lines.slice(0, from).filter(isOld).length;
        const own = lines.slice(from, to + 1);
        return {
            path,
            first: start,
            last: start + own.filter(isOld).length - 1,
            lines: own.filter(({ sign }) => sign !== "-").map(({ text }) => text),
        };
    });
}
/** A new file makes one replacement with no lines to replace. */
async function replacementsBetween(from, to) {
    const patches = await Promise.all((await changedPaths(from, to)).map(async (path) => ({ path, patch: await (0,git_tree/* patchBetween */.NV)(from, to, path) })));
    return patches.flatMap(({ path, patch }) => (0,hunks/* parseHunks */.FS)(patch).flatMap((hunk) => replacementsIn(path, hunk)));
}

// EXTERNAL MODULE: ./src/review/fix/reproduce.ts
var reproduce = __webpack_require__(89235);
// EXTERNAL MODULE: ./src/prompts/submissions.ts
var submissions = __webpack_require__(47294);
// EXTERNAL MODULE: ./src/review/judge/rulings.ts
var judge_rulings = __webpack_require__(59386);
;// CONCATENATED MODULE: ./src/review/fix/check.ts
// Checks a fix: code runs the findings' tests, and an agent that has seen none of the work reads the patch.











const TEST_OUTPUT_SIZE = 3000;
/** The checker reports what the patch breaks as further verdicts, with the id `broken`. */
function checkCollector(findings, workspace) {
    const rulings = (0,judge_rulings/* rulingCollector */.b)(findings, workspace);
    const broken = [];
    return {
        tool: rulings.tool,
        async accept(input) {
            const entries = await workspace.tree.entries();
            for (const { id, verdict, reason, evidence = [] } of submissions/* SUBMIT_VERDICTS */.eS.parse(input).verdicts) {
                if (!/^broken/i.test(id) || verdict !== "confirmed")
                    continue;
                const paths = evidence.map(({ path }) => (0,tools_workspace/* treePath */.ON)(path.replace(/:\d+.*/, ""), (one) => entries.has(one)));
                broken.push({ reason: (0,src_text/* clipAtWord */.Yk)(workspace.mask.hide(reason), 600), paths });
            }
            return rulings.accept(input);
        },
        value: async () => ({ rulings: await rulings.value(), broken }),
    };
}
/** `tree` has the edits. Gives why the checker did not finish, if so. */
async function checkFix({ plan, executor, start, tests, partFor }, findings, tree) {
    const { runner } = executor;
    const mask = (0,secrets_mask/* maskForModels */.Ec)(executor.secrets());
    const results = await Promise.all(findings.flatMap(({ id }) => (0,collections/* present */.Eb)([tests.get(id)]).map(async ({ command }) => {
        const { exitCode, text } = await (0,reproduce/* runAfresh */.L)(runner, tree, command, mask);
        executor.log("checker", `the test for ${id} ${exitCode === 0 ? "passes now" : "still fails"}`);
        return { id, command, passes: exitCode === 0, text: text.slice(-TEST_OUTPUT_SIZE) };
    })));
    const checker = (0,panel/* helperAgent */.C9)(plan.panel, "checker", ...(runner ? ["Bash"] : []));
    const outcome = await executor.assign(checker, partFor(findings.map(({ path }) => path)), {
        role: "fix",
        suffix: "",
        tree,
        offered: (0,team_tools/* fixTools */.vU)(),
        text: (0,team_tasks/* checkTask */.yJ)(checker, findings, await maskedPatch(start, tree, mask), results, runner !== undefined),
        collector: (workspace) => checkCollector(findings, workspace),
    });
    if (outcome.kind !== "submitted")
        return { why: outcome.why };
    const { rulings, broken } = outcome.value;
    function resultFor(id) {
        const ruling = rulings.find((one) => one.id === id);
        const verdict = (rulings.find((one) => ruling?.verdict === "duplicate" && one.id === ruling.duplicate_of) ?? ruling)
            ?.verdict;
        if (results.some((one) => one.id === id && !one.passes))
            return {
                isFixed: false,
                isRefuted: false,
                reason: (0,collections/* present */.Eb)(["Its test still fails.", verdict !== "fixed" && ruling?.reason]).join(" "),
            };
        return {
            isFixed: verdict === "fixed",
            isRefuted: verdict === "refuted",
            reason: ruling?.reason || "The checker did not find it fixed.",
        };
    }
    return { findings: new Map(findings.map(({ id }) => [id, resultFor(id)])), broken };
}

;// CONCATENATED MODULE: ./src/review/fix/settle.ts
// Has a fix checked, sends back what does not hold, and decides whose edits are kept.

/** Why each task's work does not hold, if it does not. Where the checker blames no task's file, all are suspect. */
function objectionsTo(tasks, fixers, { findings, broken }) {
    const blames = (task, { paths }) => paths.some((path) => task.files.includes(path));
    return new Map(tasks.map((task) => [
        task,
        {
            broken: broken
                .filter((one) => blames(task, one) || !tasks.some((other) => blames(other, one)))
                .map(({ reason }) => `The edits broke something: ${reason}`),
            unfixed: fixers.findingsOf(task).flatMap(({ id }) => {
                const result = findings.get(id);
                return result && !result.isFixed && !result.isRefuted ? [`${id} is not fixed: ${result.reason}`] : [];
            }),
        },
    ]));
}
/**
 * Work may be sent back once. After that, the edits of a task that breaks something or fixes nothing are dropped, and what
 * is left is checked again, so that the patch is always the very one that was checked.
 */
async function settle(setup, fixers) {
    const results = new Map();
    const withEdits = () => fixers.list.all().filter(fixers.hasEdits);
    let kept = withEdits();
    for (let maySendBack = true; kept.length > 0; maySendBack = false) {
        const dropped = withEdits()
            .filter((task) => !kept.includes(task))
            .flatMap(fixers.findingsOf);
        const findings = setup.findings.filter((one) => !dropped.includes(one) || kept.flatMap(fixers.findingsOf).includes(one));
        const checked = await checkFix(setup, findings, await fixers.treeWith(kept));
        if ("why" in checked)
            return { kept, results: new Map(), whyUnchecked: checked.why };
        for (const [id, result] of checked.findings)
            results.set(id, result);
        const objections = objectionsTo(kept, fixers, checked);
        const faulty = [...objections]
            .map(([task, { broken, unfixed }]) => [task, [...broken, ...unfixed]])
            .filter(([, all]) => all.length > 0);
        if (maySendBack && faulty.length > 0) {
            await fixers.sendBack(new Map(faulty));
            kept = withEdits();
            continue;
        }
        const isFixed = ({ id }) => checked.findings.get(id)?.isFixed === true;
        // A task with no findings of its own, such as one for the callers, serves the others.
        const helps = (task) => (fixers.findingsOf(task).length > 0 ? fixers.findingsOf(task) : findings).some(isFixed);
        const sound = kept.filter((task) => helps(task) && objections.get(task)?.broken.length === 0);
        if (sound.length === kept.length)
            break;
        for (const [task, { broken }] of objections)
            for (const { id } of broken[0] ? fixers.findingsOf(task) : [])
                results.set(id, { isFixed: false, isRefuted: false, reason: broken.join(" ") });
        kept = sound;
    }
    // With no edits left, nothing is fixed, whatever an earlier check said.
    return { kept, results: kept.length > 0 ? results : new Map([...results].filter(([, { isFixed }]) => !isFixed)) };
}

;// CONCATENATED MODULE: ./src/review/fix/fix.ts
// `/review fix` and `review-panel fix`: a team edits, a checker reads the result, and only what holds becomes the patch.
// No finding changes here. One closes when the fix has been pushed and reviewed.















/** For a finding on which the checker had nothing to say. */
function whyUntouched(finding, fixers, { whyUnchecked }) {
    const task = fixers.list.all().find((one) => fixers.findingsOf(one).includes(finding));
    if (!task)
        return "The lead set no task for it.";
    if (task.state !== "done")
        return "Its task was not finished.";
    if (fixers.hasEdits(task))
        return whyUnchecked ? "Its edits were not checked." : "Its edits did not hold.";
    return (0,collections/* present */.Eb)(["Its fixer made no edit.", task.result && (0,src_text/* clipAtWord */.Yk)(task.result, 600)]).join(" ");
}
/** `ids` name the findings to fix; without any, those that matter most are chosen. */
async function fix(reviewing, given, ids) {
    const { plan, change, executor } = reviewing;
    const began = Date.now();
    const earlierRecords = executor.records().length;
    const { findings, passedOver } = chooseFindings(given, plan.rules, ids);
    const { ledger, notices } = await (0,reproduce/* reproduce */.C)(reviewing, given, findings);
    const tests = new Map(ledger.findings.flatMap((one) => {
        const test = executor.runner && findings.some(({ id }) => id === one.id) && (0,ledger_finding/* reproductionOn */.aR)(one, ledger.diff)?.test;
        return test ? [[one.id, test]] : [];
    }));
    const start = (await (0,reviewers_edits/* withEdits */.Q)(change.head, [...tests.values()])).tree;
    const setup = { ...reviewing, findings, tests, start, partFor: (0,parts/* partFinder */.Ez)(plan) };
    const fixers = await createFixers(setup);
    const leadFailure = findings.length > 0 ? await fixers.begin() : undefined;
    const settled = await settle(setup, fixers);
    const { kept, results, whyUnchecked } = settled;
    // The patch has the tests of the findings that it fixes, and no test that would fail.
    const provedBy = (id) => (results.get(id)?.isFixed ? tests.get(id) : undefined);
    const edits = { patch: await (0,git_tree/* patchBetween */.NV)(start, await fixers.treeWith(kept)) };
    const { tree } = await (0,reviewers_edits/* withEdits */.Q)(change.head, [edits, ...(0,collections/* present */.Eb)(findings.map(({ id }) => provedBy(id)))]);
    const secrets = [...executor.secrets(), ...(0,learn/* namedSecrets */.pr)(ledger.secrets)];
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(secrets);
    const reporter = (0,ledger_reporter/* reporterFor */.B)(ledger, { head: plan.request.head, secrets, ...(0,change_rules/* applyRules */.IU)(plan.rules).gate });
    const named = findings.flatMap((one) => one.secrets ?? []).filter(learn/* isOrdinary */.P);
    const hide = (text) => mask.hide((0,secrets_mask/* hideWords */.yv)(text, named));
    const shownPatch = hide(await maskedPatch(change.head, tree, mask));
    function reported(finding) {
        const { id, title, path, line } = reporter.finding(finding);
        const { isFixed = false, isRefuted, reason = whyUntouched(finding, fixers, settled) } = results.get(id) ?? {};
        const command = provedBy(id)?.command;
        const why = isRefuted ? `The checker thinks that there is nothing to fix. ${reason}` : reason;
        return { id, title, path, line, isFixed, reason: hide(why), provedBy: command ? hide(command) : undefined };
    }
    const gaps = [
        ...passedOver,
        leadFailure && `The team's lead did not finish: ${leadFailure}.`,
        ...fixers.gaps(),
        whyUnchecked && `The patch was not checked: ${whyUnchecked}.`,
    ];
    const isShown = ({ lines }) => lines.every((line) => shownPatch.includes(line));
    return {
        report: {
            version: 1,
            head: plan.request.head,
            findings: findings.map(reported),
            gaps: (0,collections/* present */.Eb)(gaps).map(hide),
            notices: [...notices, ...fixers.notices, ...executor.notices()].map(hide),
            patch: shownPatch,
            isChecked: !whyUnchecked,
            costUsd: (0,collections/* sum */.cz)(executor.records().slice(earlierRecords), ({ usage }) => usage.costUsd),
            seconds: (Date.now() - began) / 1000,
        },
        patch: await (0,git_tree/* patchBetween */.NV)(change.head, tree),
        replacements: (await replacementsBetween(change.head, tree)).map((one) => isShown(one) ? one : { ...one, lines: [] }),
        secrets: executor
            .secrets()
            .filter((one) => one.isNamed && !ledger.secrets.includes(one.value))
            .map(({ value }) => value),
    };
}


/***/ })

};
