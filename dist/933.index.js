export const id = 933;
export const ids = [933,701];
export const modules = {

/***/ 1933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fixFindings: () => (/* binding */ fixFindings)
/* harmony export */ });
/* harmony import */ var _git_revisions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71638);
/* harmony import */ var _render_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11467);
/* harmony import */ var _render_fix_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49727);
/* harmony import */ var _render_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83112);
/* harmony import */ var _review_fix_fix_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16701);
/* harmony import */ var _review_review_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77370);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48992);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95230);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18662);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92797);
// `review-panel fix`: has findings fixed, shows the patch, and applies it if the user says so.










/** Throws, and changes nothing, unless the whole patch fits the working tree. */
async function applyToWorkingTree({ args, env, commit }, patch) {
    const checkout = await (0,_invocation_js__WEBPACK_IMPORTED_MODULE_7__/* .checkoutIfAny */ .ov)(env);
    const isOfCommits = args.target.kind === "range" || args.target.kind === "pull";
    if (!checkout || (isOfCommits && (await (0,_git_revisions_js__WEBPACK_IMPORTED_MODULE_0__/* .commitOf */ .D3)(checkout.git, "HEAD")) !== commit))
        throw new Error(`it is for the commit ${(0,_render_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .shortSha */ .Fu)(commit)}, which is not checked out here.`);
    await checkout.git(["apply", "--whitespace=nowarn"], { input: patch });
}
/** Gives the exit code, if the patch was to be applied and was not. */
async function offerPatch(run, { report, patch }, file) {
    const { args, screen, cancelled } = run;
    const howToApply = `${report.isChecked ? "To apply it" : "Check it yourself. To apply it then"}: ${(0,_review_js__WEBPACK_IMPORTED_MODULE_9__/* .applyCommand */ .sz)(run, file)}`;
    const mayAsk = args.format === "text" && report.isChecked;
    const isWanted = args.apply || (mayAsk && (await screen.confirm?.("Apply this patch to the working tree?", "", cancelled)));
    if (!isWanted || cancelled.aborted)
        return void screen.note(howToApply);
    try {
        if (!report.isChecked)
            throw new Error("it was not checked.");
        await applyToWorkingTree(run, patch);
        screen.note("The patch is applied to the working tree. Nothing is staged or committed.");
    }
    catch (error) {
        screen.note(`The patch was not applied: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}`);
        screen.note(`It is in ${file}`);
        return 2;
    }
}
/** Exits with 0 if every finding is fixed, with 1 if one is not, and with 2 if work is missing. */
async function fixFindings(run) {
    const { args, config, screen } = run;
    const localLedger = await (0,_ledger_js__WEBPACK_IMPORTED_MODULE_8__/* .openLedger */ .a)(run);
    const reviewed = localLedger.toFixFrom(args.ids);
    if (!reviewed && args.ids.length > 0)
        throw new Error(`No local review of this change has a finding ${args.ids.join(" or ")}. Name the same target as in its review. If it is in a pull request's comment, comment \`/review fix ${args.ids.join(" ")}\` there.`);
    const host = await (0,_invocation_js__WEBPACK_IMPORTED_MODULE_7__/* .hostWithSandbox */ .qn)(run, config.settings, run.change.head.repo);
    const opened = await (0,_review_review_js__WEBPACK_IMPORTED_MODULE_5__/* .openReview */ .py)(host, ...(0,_review_js__WEBPACK_IMPORTED_MODULE_9__/* .inputsOf */ .Vc)(run, { ...localLedger, stored: reviewed ?? localLedger.stored }));
    async function reviewFirst() {
        screen.note("This code has no complete review yet, so that comes first.");
        const concluded = (0,_review_review_js__WEBPACK_IMPORTED_MODULE_5__/* .concludeReview */ .c7)(await (0,_review_review_js__WEBPACK_IMPORTED_MODULE_5__/* .review */ .NQ)(opened));
        localLedger.save(concluded.ledger, opened.plan.files.changed, concluded.report.gaps.length === 0);
        return concluded;
    }
    const { ledger, report: before } = reviewed ? { ledger: opened.plan.ledger } : await reviewFirst();
    const made = await (0,_review_fix_fix_js__WEBPACK_IMPORTED_MODULE_4__.fix)(opened, ledger, args.ids);
    if (args.run)
        localLedger.saveTests(made.ledger);
    const report = {
        ...made.report,
        gaps: [...(before?.gaps ?? []), ...made.report.gaps],
        costUsd: made.report.costUsd + (before?.usage.costUsd ?? 0),
        seconds: made.report.seconds + (before?.seconds ?? 0),
    };
    const { patchPath } = opened.folder.writeAll({ patchPath: (0,_render_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fixFile */ .w2)(made) });
    screen.print(args.format === "json" ? (0,_render_files_js__WEBPACK_IMPORTED_MODULE_1__/* .renderJson */ .hF)({ ...report, patchPath }) : (0,_render_fix_js__WEBPACK_IMPORTED_MODULE_2__/* .renderFixText */ .L4)(report, screen.paint, screen.columns));
    const failure = made.patch ? await offerPatch(run, made, patchPath) : undefined;
    if (report.gaps.length > 0 || run.cancelled.aborted)
        return 2;
    return failure ?? (report.findings.every(({ isFixed }) => isFixed) ? 0 : 1);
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


/***/ }),

/***/ 16701:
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
// EXTERNAL MODULE: ./src/review/plan/parts.ts
var parts = __webpack_require__(92444);
// EXTERNAL MODULE: ./src/review/reviewers/edits.ts
var reviewers_edits = __webpack_require__(47554);
// EXTERNAL MODULE: ./src/review/plan/change-rules.ts
var change_rules = __webpack_require__(63646);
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
            later.length > 0 && `A fix handles at most ${MOST_FINDINGS} findings. Ask again for ${later.join(" ")}.`,
        ]),
    };
}

// EXTERNAL MODULE: ./src/agents/grants.ts
var grants = __webpack_require__(83631);
// EXTERNAL MODULE: ./src/config/globs.ts
var globs = __webpack_require__(36053);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/loop/schema.ts
var schema = __webpack_require__(55351);
// EXTERNAL MODULE: ./src/prompts/submissions.ts
var submissions = __webpack_require__(47294);
// EXTERNAL MODULE: ./src/prompts/team-tasks.ts
var team_tasks = __webpack_require__(50973);
// EXTERNAL MODULE: ./src/prompts/team-tools.ts
var team_tools = __webpack_require__(51996);
// EXTERNAL MODULE: ./src/prompts/tidy.ts
var tidy = __webpack_require__(5611);
// EXTERNAL MODULE: ./src/team/team.ts + 3 modules
var team_team = __webpack_require__(10175);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/tools/workspace.ts
var tools_workspace = __webpack_require__(6046);
// EXTERNAL MODULE: ./src/review/plan/panel.ts
var panel = __webpack_require__(65276);
// EXTERNAL MODULE: ./src/executor/executor.ts + 8 modules
var executor_executor = __webpack_require__(66785);
;// CONCATENATED MODULE: ./src/review/fix/approval.ts
// A fixer is read-only until the lead approves its plan, and can then edit only its task's files.






const MOST_PLANS = 3;
const PLAN_SIZE = 4000;
/** Gives the tool with which the fixer asks for approval, and the guard on its edits. */
function approvalFor({ executor, lead, team, task, findings, part, tree }, rules) {
    let isApproved = false;
    let refusal;
    let plans = 0;
    async function propose(input) {
        const { plan, files = [] } = team_tools/* PROPOSE_PLAN */.LV.parse(input);
        const more = (0,collections/* unique */.Am)(rules.editable(files)).filter((path) => !task.files.includes(path));
        const whyTaken = team.list.whyTaken(more);
        if (whyTaken)
            throw new Error(`${whyTaken}. Plan without it, and send that task a message.`);
        if (++plans > MOST_PLANS)
            throw new Error(`The lead reads at most ${MOST_PLANS} plans. Finish with what you have.`);
        // The files are held while the lead decides, so that no other task can take them meanwhile.
        const filesBefore = task.files;
        task.files = [...filesBefore, ...more];
        const { value, why } = await executor.assign(lead, part, {
            role: "fix",
            suffix: ` (plan for ${task.id})`,
            tree,
            offered: (0,team_tools/* fixTools */.vU)(),
            text: (0,team_tasks/* approvalTask */.nw)(lead, task, findings, (0,src_text/* clipAtWord */.Yk)(plan, PLAN_SIZE), team.messagesToLead(task)),
            collector: (workspace) => (0,executor_executor/* firstCallTo */.Ad)(team_tools/* SUBMIT_APPROVAL */.L$, workspace),
        });
        if (!value?.approved)
            task.files = filesBefore;
        const text = value ? `The lead rejected its plan: ${value.reason}` : `The lead could not decide on a plan: ${why}.`;
        refusal = value?.approved ? undefined : { text, isFailure: !value };
        if (!value)
            throw new Error(text);
        executor.log(lead.name, `${value.approved ? "approved" : "rejected"} the plan for ${task.id}`);
        isApproved = value.approved;
        return value.approved
            ? (0,collections/* present */.Eb)(["Approved.", value.reason]).join(" ")
            : `Rejected: ${value.reason}\nRevise the plan, and propose it again.`;
    }
    function checkEdit(path) {
        if (!isApproved)
            throw new Error(`You can edit only once the lead has approved your plan. Call ${team_tools/* PROPOSE_PLAN */.LV.name}.`);
        if (rules.isFailingTest(path))
            throw new Error("That test reproduces a finding, and must pass as it is.");
        if (task.files.includes(path))
            return;
        const own = task.files.map(tools_workspace/* shownPath */.pS).join(", ") || "none";
        throw new Error(`You can edit only your task's files: ${own}. To get another, name it in the files of a new plan.`);
    }
    return { ownTools: [{ schema: team_tools/* PROPOSE_PLAN */.LV, use: propose }], checkEdit, lastRefusal: () => refusal };
}

;// CONCATENATED MODULE: ./src/review/fix/fixers.ts
// The team that edits. Its tasks own separate files, so their edits never conflict.

















/** Only a fixer's edits and its handoff count. */
function editCollector(workspace) {
    const treeAtStart = workspace.tree;
    let handoff = "";
    return {
        tool: submissions/* SUBMIT_FINDINGS */.mS.name,
        async accept(input) {
            const given = (0,schema/* jsonOr */.oS)(input);
            handoff = (0,src_text/* clipAtWord */.Yk)(workspace.mask.hide((0,tidy/* isFields */.Ce)(given) ? (0,tidy/* textOf */.b6)(given.handoff) : ""), 2000);
            return undefined;
        },
        value: async () => ({ handoff, patch: await (0,git_tree/* patchBetween */.NV)(treeAtStart, workspace.tree) }),
    };
}
async function createFixers({ plan, change, executor, findings, start, tests, partFor, }) {
    const lead = (0,panel/* helperAgent */.C9)(plan.panel, ledger/* TEAM_LEAD */.r);
    const fixer = (0,panel/* helperAgent */.C9)(plan.panel, "fixer", ...grants/* EDITING */.Jp, "Bash");
    const [inHead, atStart] = await Promise.all([change.head.entries(), start.entries()]);
    const isFailingTest = (path) => atStart.has(path) && !inHead.has(path);
    /** A folder or a glob stands for the files in it that have one of these findings. */
    function filesMeantBy(written, own) {
        const path = (0,tools_workspace/* fileNamed */.ch)(written, atStart);
        const isMany = !atStart.has(path) && (/\*|^$/.test(path) || atStart.keys().some((one) => one.startsWith(`${path}/`)));
        return isMany ? own.map((one) => one.path).filter((0,globs/* matcher */.jN)([`/${path || "**"}`])) : [path];
    }
    const editable = (written, own = []) => written.flatMap((one) => filesMeantBy(one, own.length > 0 ? own : findings)).filter((path) => !isFailingTest(path));
    const edits = [];
    const undecided = new Set();
    let objections = new Map();
    const treeWith = async (tasks) => (await (0,reviewers_edits/* withEdits */.Q)(start, edits.filter(({ task }) => tasks.includes(task)))).tree;
    /** A finding that the lead gave to no task belongs to the one that has its file. */
    const findingsOf = (task) => findings.filter(({ id, path }) => team.list.all().some((one) => one.findings.includes(id)) ? task.findings.includes(id) : task.files.includes(path));
    function tidy(task) {
        const ids = (0,ledger_finding/* idsIn */.Sd)(task.findings?.join(" ") || `${task.id} ${task.brief}`);
        const own = findings.filter(({ id }) => ids.includes(id));
        const files = task.files.length > 0 ? task.files : own.map(({ path }) => path);
        return { ...task, findings: own.map(({ id }) => id), files: editable(files, own) };
    }
    const failingTests = (some) => some.flatMap(({ id }) => (0,collections/* present */.Eb)([tests.get(id)]).map(({ command, output }) => ({ id, command, text: output })));
    async function workFor(task) {
        const tree = await treeWith(team.list.all());
        const own = findingsOf(task);
        const { lastRefusal, ...approval } = approvalFor({ executor, lead, team, task, findings: own, part: partFor(task.files), tree }, { editable, isFailingTest });
        return {
            ...approval,
            tree,
            instructions: (0,team_tasks/* fixerText */.u2)(own, failingTests(own), objections.get(task) ?? [], executor.runner !== undefined),
            collector: editCollector,
            onEnd({ kind, value }) {
                // A fixer that did not finish may have made half of an edit.
                if (kind === "submitted" && value.patch)
                    edits.push({ task, patch: value.patch });
                const refusal = value.patch ? undefined : lastRefusal();
                if (refusal?.isFailure)
                    undecided.add(refusal.text);
                return (0,collections/* present */.Eb)([refusal?.text, value.handoff]).join(" ");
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
        gaps: () => [...team.gaps(), ...undecided],
        notices: team.notices,
        treeWith,
        findingsOf,
        tasksWithEdits: () => (0,collections/* unique */.Am)(edits.map(({ task }) => task)),
        async begin() {
            const paths = findings.map(({ path }) => path);
            if ((await team.askLead((0,team_tasks/* fixLeadTask */.Fp)(lead, findings, failingTests(findings)), paths)).isFinished)
                await team.work();
        },
        async sendBack(given) {
            objections = given;
            for (const { id } of given.keys())
                executor.log("checker", `sent the task ${id} back`);
            team.sendBack([...given.keys()]);
            await team.work();
        },
    };
}

// EXTERNAL MODULE: ./src/ledger/reporter.ts
var ledger_reporter = __webpack_require__(16888);
// EXTERNAL MODULE: ./src/secrets/learn.ts
var learn = __webpack_require__(3667);
// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
// EXTERNAL MODULE: ./src/review/fix/patch.ts
var patch = __webpack_require__(77146);
;// CONCATENATED MODULE: ./src/review/fix/report.ts
// What people are told of a fix. All of its text is masked here.







/** For a finding of which the checker has not said so. */
function whyNotFixed(finding, fixers, { whyUnchecked }) {
    const task = fixers.list.all().find((one) => fixers.findingsOf(one).includes(finding));
    if (!task)
        return "The lead set no task for it.";
    if (task.state !== "done")
        return "Its task was not finished.";
    if (fixers.tasksWithEdits().includes(task))
        return whyUnchecked ? "Its edits were not checked." : "Its edits did not hold.";
    return (0,collections/* present */.Eb)(["Its fixer made no edit.", task.result && (0,src_text/* clipAtWord */.Yk)(task.result, 600)]).join(" ");
}
async function reportOf(setup, fixers, settled, { ledger, tree, gaps, notices, ...spent }) {
    const { plan, change, executor, findings, tests } = setup;
    const { head } = plan.request;
    const secrets = [...executor.secrets(), ...(0,learn/* namedSecrets */.pr)(ledger.secrets)];
    const mask = (0,secrets_mask/* maskForPeople */.Hc)(secrets);
    const reporter = (0,ledger_reporter/* reporterFor */.B)(ledger, { head, secrets, ...(0,change_rules/* applyRules */.IU)(plan.rules).gate });
    const named = findings.flatMap((one) => one.secrets ?? []).filter(learn/* isOrdinary */.P);
    const hide = (text) => mask.hide((0,secrets_mask/* hideWords */.yv)(text, named));
    function reported(finding) {
        const { id, title, path, line } = reporter.finding(finding);
        const { is, reason = whyNotFixed(finding, fixers, settled) } = settled.results.get(id) ?? {};
        const isFixed = is === "fixed";
        const command = isFixed && tests.get(id)?.command;
        const why = is === "refuted" ? `The checker thinks that there is nothing to fix. ${reason}` : reason;
        return { id, title, path, line, isFixed, reason: hide(why), provedBy: command ? hide(command) : undefined };
    }
    return {
        version: 1,
        head,
        findings: findings.map(reported),
        gaps: gaps.map(hide),
        notices: notices.map(hide),
        patch: hide(await (0,patch/* maskedPatch */.g2)(change.head, tree, mask)),
        isChecked: !settled.whyUnchecked,
        ...spent,
    };
}

// EXTERNAL MODULE: ./src/review/fix/reproduce.ts
var reproduce = __webpack_require__(89235);
// EXTERNAL MODULE: ./src/file-kinds.ts
var file_kinds = __webpack_require__(9807);
// EXTERNAL MODULE: ./src/review/judge/rulings.ts
var judge_rulings = __webpack_require__(59386);
;// CONCATENATED MODULE: ./src/review/fix/check.ts
// Checks a fix: code runs the findings' tests, and an agent that has seen none of the work reads the patch.













const TEST_OUTPUT_SIZE = 3000;
/** The files that decide how tests are run. */
const TEST_SETUP = /(^|\/)(package\.json|[^/]*\.config\.\w+|\.mocharc[^/]*|conftest\.py|pytest\.ini|pyproject\.toml|setup\.cfg|tox\.ini|Makefile)$/;
/** A test must pass because of the code, so it is run without the edits to other tests and to how tests are run. */
async function treeForProof(start, tree, finding) {
    const before = await start.entries();
    const undone = (await (0,patch/* changedPaths */.vl)(start, tree)).filter((path) => path !== finding.path && ((0,file_kinds/* isTest */.Nu)(path) || TEST_SETUP.test(path)));
    return (0,git_tree/* withEntries */.bA)(tree, undone.map((path) => [path, before.get(path)]));
}
/**
 * The checker reports what the patch breaks as further verdicts, with the id `broken`. Under another id a verdict may also
 * mean that nothing broke, so the checker is asked once. If it keeps that verdict, it counts as a breakage.
 */
function checkCollector(findings, workspace) {
    const rulings = (0,judge_rulings/* rulingCollector */.b)(findings, workspace);
    const broken = new Map();
    let hasAsked = false;
    return {
        tool: rulings.tool,
        async accept(input) {
            const entries = await workspace.tree.entries();
            const further = submissions/* SUBMIT_VERDICTS */.eS.parse(input).verdicts.filter(({ id, verdict }) => verdict === "confirmed" && !findings.some((one) => one.id === id));
            const unclear = hasAsked ? [] : further.filter(({ id }) => !/^broken/i.test(id));
            for (const { reason, evidence = [] } of further.filter((one) => !unclear.includes(one))) {
                const paths = evidence.map(({ path }) => (0,tools_workspace/* fileNamed */.ch)(path, entries));
                broken.set(reason, { reason: (0,src_text/* clipAtWord */.Yk)(workspace.mask.hide(reason), 600), paths });
            }
            const missing = await rulings.accept(input);
            if (unclear.length === 0)
                return missing;
            hasAsked = true;
            return `A verdict has an id that is no finding's. Call ${rulings.tool} again: with the id broken if the patch breaks something, and otherwise without that verdict.`;
        },
        value: async () => ({ rulings: await rulings.value(), broken: [...broken.values()] }),
    };
}
/** `tree` has the edits. Gives why the checker did not finish, if so. */
async function checkFix({ plan, executor, start, tests, partFor }, findings, tree) {
    const { runner } = executor;
    const mask = (0,secrets_mask/* maskForModels */.Ec)(executor.secrets());
    const results = await Promise.all(findings.flatMap((finding) => (0,collections/* present */.Eb)([tests.get(finding.id)]).map(async ({ command }) => {
        const { id } = finding;
        const { exitCode, output } = await (0,reproduce/* runAfresh */.L)(runner, await treeForProof(start, tree, finding), command, mask);
        executor.log("checker", `the test for ${id} ${exitCode === 0 ? "passes now" : "still fails"}`);
        return { id, command, passes: exitCode === 0, text: output.slice(-TEST_OUTPUT_SIZE) };
    })));
    const checker = (0,panel/* helperAgent */.C9)(plan.panel, "checker", "Bash");
    const outcome = await executor.assign(checker, partFor(findings.map(({ path }) => path)), {
        role: "fix",
        suffix: "",
        tree,
        offered: (0,team_tools/* fixTools */.vU)(),
        text: (0,team_tasks/* checkTask */.yJ)(checker, findings, await (0,patch/* maskedPatch */.g2)(start, tree, mask), results, runner !== undefined),
        collector: (workspace) => checkCollector(findings, workspace),
    });
    if (outcome.kind !== "submitted")
        return { why: outcome.why };
    const { rulings, broken } = outcome.value;
    function resultFor(id) {
        const ruling = rulings.find((one) => one.id === id);
        const verdict = (rulings.find((one) => ruling?.verdict === "duplicate" && one.id === ruling.duplicate_of) ?? ruling)
            ?.verdict;
        const failing = results.find((one) => one.id === id && !one.passes);
        const reason = ruling?.reason || "The checker did not find it fixed.";
        if (!failing)
            return { is: verdict === "fixed" || verdict === "refuted" ? verdict : "not fixed", reason };
        const why = verdict === "fixed" ? "The checker finds it resolved, so the edit or the test is wrong." : reason;
        return {
            is: verdict === "fixed" ? "disputed" : "not fixed",
            reason: `Its test still fails. ${why} The test's output ends:\n${failing.text.slice(-500)}`,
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
                return result && result.is !== "fixed" && result.is !== "refuted"
                    ? [`${id} is not fixed: ${result.reason}`]
                    : [];
            }),
        },
    ]));
}
/** The findings to check with these tasks' edits: all but those whose edits have been dropped. */
function findingsToCheck({ findings }, fixers, kept) {
    const [edited, stillEdited] = [fixers.tasksWithEdits(), kept].map((tasks) => tasks.flatMap(fixers.findingsOf));
    return findings.filter((one) => stillEdited?.includes(one) || !edited?.includes(one));
}
/** The checker's word that a finding is fixed counts only if the patch has an edit that could have fixed it. */
async function check(setup, fixers, kept) {
    if (kept.length === 0)
        return { findings: new Map(), broken: [] };
    const findings = findingsToCheck(setup, fixers, kept);
    const tree = await fixers.treeWith(kept);
    const [checked, edited] = await Promise.all([checkFix(setup, findings, tree), (0,patch/* changedPaths */.vl)(setup.start, tree)]);
    if ("why" in checked)
        return checked;
    const editedElsewhere = edited.filter((path) => !setup.findings.some((one) => one.path === path));
    for (const finding of findings) {
        const result = checked.findings.get(finding.id);
        const ownTasks = kept.filter((task) => fixers.findingsOf(task).includes(finding));
        // Such an edit is in its file or one that it cites, or is its own task's, in a file that holds no finding.
        const hasEdit = [finding, ...(finding.citations ?? [])].some(({ path }) => edited.includes(path)) ||
            ownTasks.some(({ files }) => files.some((path) => editedElsewhere.includes(path)));
        if (hasEdit || result?.is === "refuted")
            continue;
        // Without a result, the report says what became of its task.
        if (ownTasks.length === 0)
            checked.findings.delete(finding.id);
        else if (result?.is !== "not fixed")
            checked.findings.set(finding.id, { is: "not fixed", reason: "The patch has no edit for it." });
    }
    return checked;
}
/** Checks all edits. If some do not hold, their tasks are done once more, and all is checked again. */
async function checkAndSendBack(setup, fixers) {
    const checked = await check(setup, fixers, fixers.tasksWithEdits());
    if ("why" in checked)
        return checked;
    const objections = new Map();
    for (const [task, { broken, unfixed }] of objectionsTo(fixers.tasksWithEdits(), fixers, checked))
        if (broken.length + unfixed.length > 0)
            objections.set(task, [...broken, ...unfixed]);
    if (objections.size === 0)
        return checked;
    await fixers.sendBack(objections);
    const again = await check(setup, fixers, fixers.tasksWithEdits());
    const objected = (0,collections/* unique */.Am)([...objections.values()].flat())
        .join(" ")
        .replace(/\.$/, "");
    return "why" in again ? { why: `${again.why}. An earlier check had objected. ${objected}` } : again;
}
/**
 * Drops the edits of each task that breaks something or fixes nothing. What is left is checked again, so that the patch is
 * always the very one that was checked.
 */
async function dropUnsound(setup, fixers, kept, checked) {
    if ("why" in checked)
        return { kept, results: new Map(), whyUnchecked: checked.why };
    const objections = objectionsTo(kept, fixers, checked);
    // A model wrote the test too, so edits that the checker stands by are not thrown away for it.
    const mayBeFixed = ({ id }) => ["fixed", "disputed"].includes(checked.findings.get(id)?.is ?? "");
    // A task with no findings of its own, such as one for the callers, serves the others.
    const helps = (task) => (fixers.findingsOf(task).length > 0 ? fixers.findingsOf(task) : setup.findings).some(mayBeFixed);
    const sound = kept.filter((task) => helps(task) && objections.get(task)?.broken.length === 0);
    if (sound.length === kept.length)
        return { kept, results: checked.findings };
    // That a finding is fixed has to be said again of the smaller patch. Why one is not fixed still holds.
    const notFixed = new Map([...checked.findings].filter(([, result]) => result.is !== "fixed"));
    for (const [task, { broken }] of objections)
        for (const { id } of broken.length > 0 ? fixers.findingsOf(task) : [])
            notFixed.set(id, { is: "not fixed", reason: broken.join(" ") });
    const rest = await dropUnsound(setup, fixers, sound, await check(setup, fixers, sound));
    return { ...rest, results: new Map([...notFixed, ...rest.results]) };
}
async function settle(setup, fixers) {
    const checked = await checkAndSendBack(setup, fixers);
    return dropUnsound(setup, fixers, fixers.tasksWithEdits(), checked);
}

;// CONCATENATED MODULE: ./src/review/fix/fix.ts
// `/review fix` and `review-panel fix`: a team edits, a checker reads the result, and only what holds becomes the patch.
// No finding changes its status here. One closes when the fix has been pushed and reviewed.










/** `ids` name the findings to fix; without any, those that matter most are chosen. */
async function fix(reviewing, given, ids) {
    const { plan, change, executor } = reviewing;
    const began = Date.now();
    const earlierRecords = executor.records().length;
    const { findings, passedOver } = chooseFindings(given, plan.rules, ids);
    const { ledger, notices } = await (0,reproduce/* reproduce */.C)(reviewing, given, findings);
    const tests = new Map();
    for (const finding of ledger.findings) {
        const test = (0,ledger_finding/* reproductionOn */.aR)(finding, ledger.diff)?.test;
        if (test && findings.some(({ id }) => id === finding.id))
            tests.set(finding.id, test);
    }
    if (!executor.runner && tests.size > 0) {
        notices.push("The tests that reproduce these findings were not run. To prove the fix with them, add --run.");
        tests.clear();
    }
    const start = (await (0,reviewers_edits/* withEdits */.Q)(change.head, [...tests.values()])).tree;
    const setup = { ...reviewing, findings, tests, start, partFor: (0,parts/* partFinder */.Ez)(plan) };
    const fixers = await createFixers(setup);
    if (findings.length > 0)
        await fixers.begin();
    const settled = await settle(setup, fixers);
    // The patch has the tests of the findings that it fixes, and no test that would fail.
    const passing = [...tests].flatMap(([id, test]) => (settled.results.get(id)?.is === "fixed" ? [test] : []));
    const edits = { patch: await (0,git_tree/* patchBetween */.NV)(start, await fixers.treeWith(settled.kept)) };
    const { tree } = await (0,reviewers_edits/* withEdits */.Q)(change.head, [edits, ...passing]);
    const report = await reportOf(setup, fixers, settled, {
        ledger,
        tree,
        gaps: (0,collections/* present */.Eb)([
            ...passedOver,
            ...fixers.gaps(),
            settled.whyUnchecked && `The patch was not checked: ${settled.whyUnchecked}.`,
        ]),
        notices: [...notices, ...fixers.notices, ...executor.notices()],
        costUsd: (0,collections/* sum */.cz)(executor.records().slice(earlierRecords), ({ usage }) => usage.costUsd),
        seconds: (Date.now() - began) / 1000,
    });
    return { report, patch: await (0,git_tree/* patchBetween */.NV)(change.head, tree), tree, ledger };
}


/***/ })

};
