export const id = 392;
export const ids = [392];
export const modules = {

/***/ 67392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  newAgent: () => (/* binding */ newAgent)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/executor/open.ts + 3 modules
var executor_open = __webpack_require__(25240);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(57789);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(83112);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/agents/grants.ts
var grants = __webpack_require__(83631);
// EXTERNAL MODULE: ./src/agents/roster.ts
var agents_roster = __webpack_require__(76455);
// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/config/globs.ts
var globs = __webpack_require__(36053);
// EXTERNAL MODULE: ./src/config/scope.ts
var scope = __webpack_require__(36862);
// EXTERNAL MODULE: ./src/prompts/dossier.ts
var dossier = __webpack_require__(99074);
// EXTERNAL MODULE: ./src/prompts/submissions.ts
var submissions = __webpack_require__(47294);
// EXTERNAL MODULE: ./src/prompts/tags.ts
var tags = __webpack_require__(89410);
// EXTERNAL MODULE: ./src/prompts/texts.ts
var texts = __webpack_require__(7703);
// EXTERNAL MODULE: ./src/secrets/mask.ts
var secrets_mask = __webpack_require__(40997);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/tools/workspace.ts
var workspace = __webpack_require__(6046);
// EXTERNAL MODULE: ./src/review/plan/panel.ts
var panel = __webpack_require__(65276);
;// CONCATENATED MODULE: ./src/review/new-agent.ts
// `review-panel new`: an agent explores the repository, and writes the file of a reviewer for what the user asks.














const MOST_FOLDERS = 150;
/** The folders down to the third level with the most files, so that the agent knows where to look. */
function overview(paths) {
    const byFolder = Map.groupBy(paths, (path) => path.split("/").slice(0, -1).slice(0, 3).join("/") || ".");
    return [...byFolder]
        .sort(([, a], [, b]) => b.length - a.length)
        .slice(0, MOST_FOLDERS)
        .map(([folder, files]) => `${(0,workspace/* shownPath */.pS)(folder)}: ${(0,src_text/* count */.U9)(files.length, "file")}`)
        .sort()
        .join("\n");
}
/** Throws, for the model to read, unless the file loads as an agent that takes no other's place. */
function draftOf(given, { roster, files }, isTaken, isInsisting) {
    const name = (0,agents_roster/* plainName */.MH)(given.name)
        .replace(/[^a-z\d]+/g, "-")
        .slice(0, 50)
        .replace(/^-|-$/g, "");
    const path = `.claude/agents/${name}.md`;
    const { paths, prompt } = given;
    const tools = grants/* READING */.rq.filter((tool) => given.tools.some((one) => one.toLowerCase() === tool.toLowerCase()));
    const fields = {
        name,
        description: given.description.replace(/\s+/g, " "),
        tools: tools.join(", ") || "Read",
        ...(paths.length > 0 && { paths }),
    };
    const text = `---\n${(0,dist/* stringify */.As)(fields, { lineWidth: 0 })}---\n\n${prompt}\n`.replace(/(?![\t\n])[\p{Cc}\p{Cf}]/gu, "");
    const [agent] = name ? (0,agents_roster/* parseAgentFiles */.K6)([{ path, text }]) : [];
    if (!agent || agent.broken)
        throw new Error("That does not load as an agent. Give another name, in English letters.");
    const replacesBuiltIn = (0,agents_roster/* buildRoster */.sf)([[agent]]).roleOf.has(agent);
    if (roster.find(name) || replacesBuiltIn || isTaken(path))
        throw new Error(`The name ${name} is taken. Choose another.`);
    const unmatched = paths.filter((glob) => !files.paths.some((0,globs/* matcher */.jN)([glob.replace(/^!/, "")])));
    if (unmatched.length > 0 && !isInsisting(unmatched))
        throw new Error(`These paths match no file: ${unmatched.join(", ")}. Correct them, or submit them again if they are for files that do not exist yet.`);
    return { name, path, text, paths, matchedFiles: files.paths.filter((0,scope/* scopeTest */.Rl)(agent)).length };
}
/** Writes nothing. `isTaken` tells whether a path is in use on the disk. Throws if the model does not finish. */
async function draftAgent(request, config, executor, isTaken) {
    const writer = (0,panel/* helperAgent */.C9)({ plain: (0,panel/* plainAgent */.G_)("", config.models.main.model, config) }, "agent-writer");
    const mask = (0,secrets_mask/* maskForModels */.Ec)(executor.secrets());
    const existing = config.roster.agents.map(({ name, description }) => (0,src_text/* clipAtWord */.Yk)((0,collections/* present */.Eb)([name, description]).join(": "), 200));
    const about = (0,tags/* sections */.V0)((0,tags/* tagged */.VK)("pr-files", overview(config.files.paths)), `The agents that exist:\n${(0,tags/* neutralise */.$0)(existing.join("\n"))}`);
    let draft = null;
    let lastFault = "";
    const isInsisting = (paths) => paths.every((glob) => lastFault.includes(glob));
    const outcome = await executor.assign(writer, { dossier: (0,dossier/* dossierOf */.NF)((0,texts/* promptText */.M)("new-agent"), [mask.hide(about)]), slices: [], suffix: "" }, {
        role: "new-agent",
        offered: [submissions/* SUBMIT_AGENT */.F7],
        text: (0,tags/* assignment */.mU)(writer.name, submissions/* SUBMIT_AGENT */.F7.name, `What it should check: ${(0,tags/* neutralise */.$0)(request)}`),
        collector: (workspace) => ({
            tool: submissions/* SUBMIT_AGENT */.F7.name,
            async accept(input) {
                const given = (0,src_text/* mapStrings */.to)(submissions/* SUBMIT_AGENT */.F7.parse(input), (text) => workspace.mask.hide((0,tags/* restore */.PF)(text)));
                try {
                    draft = draftOf(given, config, isTaken, isInsisting);
                }
                catch (error) {
                    lastFault = (0,src_text/* messageOf */.bD)(error);
                    throw error;
                }
                return undefined;
            },
            value: async () => draft,
        }),
    });
    if (!outcome.value)
        throw new Error(`No agent was written: ${outcome.why}.${lastFault && ` The model was last told: ${lastFault}`}`);
    return { ...outcome.value, costUsd: outcome.usage.costUsd };
}

// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(95230);
;// CONCATENATED MODULE: ./src/cli/new.ts
// `review-panel new`: has an agent's file written, saves it, and says how to try it.








async function newAgent(run) {
    const { args, config, change, credentials, root, screen } = run;
    const executor = await (0,executor_open/* openExecutorWithoutReview */.Wm)((0,invocation/* hostOf */.w4)(run, config.settings), config.settings, change, credentials);
    const isTaken = (path) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false }) !== undefined;
    const { name, path, text, paths, matchedFiles, costUsd } = await draftAgent(args.words.join(" "), config, executor, isTaken);
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), text, { flag: "wx" });
    const when = paths.length > 0
        ? `when one of its files changes; its paths cover ${(0,src_text/* count */.U9)(matchedFiles, "file")} now`
        : "when the router chooses it";
    const lines = [
        (0,render_escape/* plain */.pj)(text),
        `Wrote ${path}, for about ${(0,wording/* dollars */.E9)(costUsd)}. Read it before you commit it.`,
        config.named.length > 0 ? "It runs once you add it to the `agents` setting." : `It runs ${when}.`,
        "",
        `Try it on this branch:  review-panel --agents ${name}`,
        `Test it on past bugs:   review-panel backtest --always ${name} --dry-run, and then without --dry-run`,
        "To keep it from blocking while you try it, add `fail-on: none` to its file.",
    ];
    screen.print(lines.join("\n"));
    return 0;
}


/***/ })

};
