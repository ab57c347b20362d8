export const id = 854;
export const ids = [854];
export const modules = {

/***/ 47211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ permissionOf),
/* harmony export */   q: () => (/* binding */ authorsOn)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93352);
// Looks up who may be trusted with a comment: its author's permission, and whether anyone has edited it.


/** `author_association` will not do: it hides private members, and says nothing of write access. */
async function permissionOf({ octokit, repo }, username, signal) {
    try {
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({
            ...repo,
            username,
            request: { signal },
        });
        return data.permission;
    }
    catch (error) {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 404)
            return "none";
        const message = (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isForbidden */ .US)(error)
            ? `Could not read the permission of ${username}: GitHub shows it only to a token that can push. Give \`github-token\` write access, or leave it out.`
            : (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .explainFailure */ .SP)(error, `read the permission of ${username}`, "contents: read");
        throw new Error(message);
    }
}
function authorsOn(github) {
    const permissions = new Map();
    const edits = new Map();
    /** `updated_at` can differ from `created_at` without an edit, so ask GraphQL. Null if the comment is gone. */
    async function lastEdit({ node_id: id, created_at, updated_at }) {
        if (created_at === updated_at)
            return { lastEditedAt: null };
        const ask = async () => (await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .graphql */ .UG)(github, "lastEdit", { id })).node;
        return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(edits, `${id} ${updated_at}`, ask);
    }
    return {
        async writer(login) {
            const permission = await (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(permissions, login, () => permissionOf(github, login));
            return ["admin", "maintain", "write"].includes(permission)
                ? { by: login, isAdmin: permission === "admin" }
                : undefined;
        },
        isEdited: async (comment) => (await lastEdit(comment))?.lastEditedAt !== null,
        async isEditedByAnother(comment) {
            const edit = await lastEdit(comment);
            return edit?.lastEditedAt !== null && !(edit?.editor && (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwn */ .NP)(edit.editor.login, comment.user));
        },
    };
}


/***/ }),

/***/ 41843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ markerIn),
/* harmony export */   Fg: () => (/* binding */ markOf),
/* harmony export */   HF: () => (/* binding */ writeComment),
/* harmony export */   NT: () => (/* binding */ listThreadComments),
/* harmony export */   Pe: () => (/* binding */ withMarker),
/* harmony export */   QA: () => (/* binding */ editComment),
/* harmony export */   Td: () => (/* binding */ commentKey),
/* harmony export */   b0: () => (/* binding */ acknowledge),
/* harmony export */   e3: () => (/* binding */ asThreadComment),
/* harmony export */   fg: () => (/* binding */ listComments),
/* harmony export */   gd: () => (/* binding */ panelOf),
/* harmony export */   gq: () => (/* binding */ findOwn),
/* harmony export */   kx: () => (/* binding */ isSameComment),
/* harmony export */   wk: () => (/* binding */ inOrderOfTime),
/* harmony export */   xL: () => (/* binding */ marker),
/* harmony export */   yv: () => (/* binding */ otherPanels)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93352);
// Finds and writes a panel's comments on a pull request, which are identified by a hidden marker.

const commentKey = ({ id, thread }) => `${thread ?? ""}/${id}`;
const isSameComment = (a, b) => commentKey(a) === commentKey(b);
const asThreadComment = (comment) => ({
    ...comment,
    thread: comment.in_reply_to_id ?? comment.id,
});
/** Times are in whole seconds. Within a second, the order of the list is kept. */
const inOrderOfTime = ({ comments, threadComments }) => [...comments, ...threadComments].sort((a, b) => a.created_at.localeCompare(b.created_at));
/** `about` is empty for the main comment, and names the subject of a reply or an inline comment. */
const marker = (name, about = "") => `<!-- review-panel "${name}"${about && ` ${about}`} -->`;
async function listComments({ octokit, repo }, number) {
    return octokit.paginate(octokit.rest.issues.listComments, { ...repo, issue_number: number, per_page: 100 });
}
async function listThreadComments({ octokit, repo }, number) {
    const comments = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
        ...repo,
        pull_number: number,
        per_page: 100,
    });
    return comments.map(asThreadComment);
}
/** The marker of any panel's comment. People may have added a note above it. */
const markerIn = (body) => body?.match(/^<!-- review-panel "[^"\n]+"[^\n>]* -->/m)?.[0];
function markOf({ body }) {
    const [, name, about = ""] = markerIn(body)?.match(/"([^"]+)" ?(.*) -->$/) ?? [];
    return name ? { name, about } : undefined;
}
/** The panel's name, if this is a main comment. The author is not checked. */
function panelOf(comment) {
    const mark = markOf(comment);
    return mark?.about === "" ? mark.name : undefined;
}
/** The comments with this marker. Those that start with it come first, since a workflow may quote one. */
function withMarker(comments, wanted) {
    const startsWithIt = ({ body }) => Number(body?.startsWith(wanted));
    return comments.filter(({ body }) => markerIn(body) === wanted).sort((a, b) => startsWithIt(b) - startsWithIt(a));
}
/** Checks the author, since anyone can copy a marker. */
const findOwn = ({ login, name }, comments, about = "") => withMarker(comments, marker(name, about)).find(({ user }) => (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwn */ .NP)(login, user));
/** The main comments of the other panels on this pull request, by name. */
function otherPanels({ login, name }, comments) {
    return new Map(comments.flatMap((comment) => {
        const other = (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwn */ .NP)(login, comment.user) && panelOf(comment);
        return other && other !== name ? [[other, comment]] : [];
    }));
}
async function create({ github, number }, body, thread) {
    const { octokit, repo } = github;
    const { data } = thread
        ? await octokit.rest.pulls.createReplyForReviewComment({ ...repo, pull_number: number, comment_id: thread, body })
        : await octokit.rest.issues.createComment({ ...repo, issue_number: number, body });
    return data;
}
async function editComment({ octokit, repo }, { id, thread }, body) {
    const update = thread ? octokit.rest.pulls.updateReviewComment : octokit.rest.issues.updateComment;
    return (await update({ ...repo, comment_id: id, body })).data;
}
/** Edits or creates the panel's comment, in `thread` if one is given, and returns its URL. A retry never posts it twice. */
async function writeComment(discussion, known, text, about = "", thread) {
    const { github, number, name } = discussion;
    const body = `${marker(name, about)}\n${text}`;
    let existing = findOwn(discussion, known, about);
    for (let tries = 0;; tries++) {
        try {
            return (await (existing ? editComment(github, existing, body) : create(discussion, body, thread))).html_url;
        }
        catch (error) {
            const mayRetry = existing ? (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 404 : (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isAmbiguous */ .X2)(error);
            if (!mayRetry || tries >= 3)
                throw new Error((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .explainFailure */ .SP)(error, "post the comment", "pull-requests: write"), { cause: error });
            await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .backOff */ .fu)(tries);
            existing = findOwn(discussion, await (thread ? listThreadComments : listComments)(github, number), about);
        }
    }
}
async function acknowledge({ github }, { id, thread }) {
    const { reactions } = github.octokit.rest;
    const react = thread ? reactions.createForPullRequestReviewComment : reactions.createForIssueComment;
    // The reaction is only a courtesy, so a failure is ignored.
    await react({ ...github.repo, comment_id: id, content: "eyes" }).catch(() => { });
}


/***/ }),

/***/ 8527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bf: () => (/* binding */ secretsInReplies),
/* harmony export */   VM: () => (/* binding */ postReply),
/* harmony export */   Yr: () => (/* binding */ ownReplyTo),
/* harmony export */   cL: () => (/* binding */ replyText),
/* harmony export */   ib: () => (/* binding */ repliesTo),
/* harmony export */   jq: () => (/* binding */ costOfReplies)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52122);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93352);
/* harmony import */ var _discussion_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41843);
/* harmony import */ var _seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27286);
// Finds and posts the panel's replies. Each answers one comment, in the same thread if that comment is in one.




/** A reply records its own cost, so that answering never has to rewrite the main comment. */
const COST = /<!-- cost (\d+\.\d+) -->\s*$/;
/** For the same reason it records the secrets that its agent named, sealed like the state, just before the cost. */
const SECRETS = /<!-- sealed ([A-Za-z0-9+/=]+) -->(?=\s*<!-- cost \S+ -->\s*$)/;
const SECRETS_LABEL = Buffer.from("reply");
const aboutReplyTo = ({ id }) => `reply ${id}`;
/** The replies of all panels to a comment. */
function repliesTo({ login }, { comments, threadComments }, to) {
    return (to.thread ? threadComments : comments).filter((one) => (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwn */ .NP)(login, one.user) && (0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .markOf */ .Fg)(one)?.about === aboutReplyTo(to));
}
const ownReplyTo = (discussion, all, to) => (0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .findOwn */ .gq)(discussion, repliesTo(discussion, all, to), aboutReplyTo(to));
/** A reply without its hidden lines. */
const replyText = ({ body = "" }) => body
    .replace((0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .markerIn */ .AF)(body) ?? "", "")
    .replace(SECRETS, "")
    .replace(COST, "")
    .trim();
function postReply(discussion, to, { text, costUsd, secrets }, seal) {
    const sealedSecrets = seal && secrets.length > 0 && (0,_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .sealed */ .JW)(Buffer.from(JSON.stringify(secrets)), SECRETS_LABEL, seal);
    const parts = [
        text,
        sealedSecrets && `<!-- sealed ${sealedSecrets.toString("base64")} -->`,
        `<!-- cost ${costUsd.toFixed(5)} -->`,
    ];
    return (0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .writeComment */ .HF)(discussion, [], (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .present */ .Eb)(parts).join("\n\n"), aboutReplyTo(to), to.thread);
}
/** The secrets that agents have named in their answers. */
function secretsInReplies({ comments, threadComments }, seal) {
    return [...comments, ...threadComments].flatMap(({ body }) => {
        const written = body?.match(SECRETS)?.[1];
        const plaintext = seal && written && (0,_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .unsealed */ .wI)(Buffer.from(written, "base64"), SECRETS_LABEL, seal);
        return plaintext ? JSON.parse(plaintext.toString()) : [];
    });
}
const costOfReplies = ({ login, name }, comments) => (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(comments, (comment) => {
    const mark = (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .isOwn */ .NP)(login, comment.user) ? (0,_discussion_js__WEBPACK_IMPORTED_MODULE_1__/* .markOf */ .Fg)(comment) : undefined;
    return mark?.name === name && mark.about.startsWith("reply ") ? Number(comment.body?.match(COST)?.[1] ?? 0) : 0;
});


/***/ }),

/***/ 27286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JV: () => (/* binding */ sealFor),
/* harmony export */   JW: () => (/* binding */ sealed),
/* harmony export */   wI: () => (/* binding */ unsealed)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// Encrypts and authenticates the private part of the comment's state.

const NONCE = 12;
const TAG = 16;
/** The key depends on the pull request and the panel, so a ledger cannot be moved to another. */
function sealFor(secret, repository, number, name) {
    const bytes = Buffer.from((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hkdfSync)("sha256", secret, "review-panel", JSON.stringify([repository.toLowerCase(), number, name]), 64));
    return { key: bytes.subarray(0, 32), salt: bytes.subarray(32).toString("hex") };
}
/** `associatedData` is authenticated too, but not encrypted. */
function sealed(plaintext, associatedData, { key }) {
    const nonce = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(NONCE);
    const cipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createCipheriv)("aes-256-gcm", key, nonce).setAAD(associatedData);
    return Buffer.concat([nonce, cipher.update(plaintext), cipher.final(), cipher.getAuthTag()]);
}
/** Undefined if another key sealed it, or if it or `associatedData` has been changed. */
function unsealed(bytes, associatedData, { key }) {
    try {
        const decipher = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createDecipheriv)("aes-256-gcm", key, bytes.subarray(0, NONCE), { authTagLength: TAG });
        decipher.setAuthTag(bytes.subarray(-TAG)).setAAD(associatedData);
        return Buffer.concat([decipher.update(bytes.subarray(NONCE, -TAG)), decipher.final()]);
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 2171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TU: () => (/* binding */ recoveredLedger),
/* harmony export */   hx: () => (/* binding */ INDEX),
/* harmony export */   qh: () => (/* binding */ indexOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42047);
/* harmony import */ var _ledger_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67400);
/* harmony import */ var _ledger_ledger_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82420);
/* harmony import */ var _ledger_reporter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16888);
/* harmony import */ var _render_details_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9346);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21012);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48992);
// The part of the comment's state that anyone can read. It holds only what the comment shows.







const commit = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[\da-f]{7,64}$/);
const line = zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr().min(0);
const INDEXED_FINDING = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[\da-f]{6}$/),
    path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    oldPath: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    side: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["head", "base"]),
    line,
    endLine: line,
    inPatch: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    isUnplaced: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    title: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_severity_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC),
    priority: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().min(0).max(100).optional(),
    agents: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()),
    since: commit.optional(),
    byCode: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    state: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["open", "fixed", "refuted", "duplicate", "dismissed"]),
    /** Why it was dismissed or refuted, and who dismissed it. */
    reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    by: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    blocks: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    isAdvisory: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    verified: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
});
const INDEX = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    head: commit,
    /** Missing if the head moved before the review could be shown. */
    verdict: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["pass", "fail", "incomplete"]).optional(),
    /** Work was missing. A verdict of `fail`, or an override, does not show that. */
    hasGaps: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    override: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).optional(),
    costUsd: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().min(0),
    /** What answering questions in threads had cost when this was written. */
    threadRepliesUsd: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().min(0).optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(INDEXED_FINDING),
});
function indexOf(ledger, context) {
    const { findings, costUsd, heads } = ledger;
    const { head, verdict, gaps = [], override, threadRepliesUsd } = context;
    const reporter = (0,_ledger_reporter_js__WEBPACK_IMPORTED_MODULE_1__/* .reporterFor */ .B)(ledger, context);
    const indexed = (finding) => {
        const { suggestion, evidence, precedent, closedOn, isNew, reproducedBy, notReproduced, ...fields } = reporter.finding(finding);
        // The comment shows the title of a fixed finding, also the reason of a refuted one, and nothing of a duplicate.
        const unshown = {
            ...(!(0,_ledger_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOpenOrDismissed */ .cV)(finding) && { detail: "", fix: "" }),
            ...(fields.state === "fixed" && { reason: undefined }),
            ...(fields.state === "refuted" && { reason: (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(fields.reason ?? "", _render_details_js__WEBPACK_IMPORTED_MODULE_2__/* .REFUTATION_LENGTH */ .zX) }),
            ...(fields.state === "duplicate" && { title: "" }),
        };
        const { byCode, priority } = finding;
        return { ...fields, ...unshown, byCode, priority, verified: fields.verified && heads.at(-1) === head };
    };
    const hasGaps = gaps.length > 0 || undefined;
    return { head, verdict, hasGaps, override, costUsd, threadRepliesUsd, findings: findings.map(indexed) };
}
/**
 * Rebuilds a ledger from an index that could not be authenticated, and so may be forged. Open findings are kept, since
 * they cannot make a review pass. Their ids may have been swapped for dismissed ids, so they ignore commands from before
 * the comment's last edit. Dismissed findings are reopened, for their commands to dismiss again.
 */
function recoveredLedger({ head, costUsd, findings }, salt, earlierCommands) {
    const ledger = { ...(0,_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_6__/* .emptyLedger */ .H)(salt), heads: [head], costUsd };
    const recovered = ({ state, reason, by, blocks, isAdvisory, verified, ...fields }) => ({
        ...fields,
        quote: "",
        occurrence: 0,
        status: { is: "open" },
        isRecovered: true,
        // The index does not say which claims were behind it. It blocks again once an agent that can block claims it.
        claims: isAdvisory ? [{ agent: "", severity: fields.severity, limits: { failOn: "none" } }] : undefined,
        heldOn: verified ? ledger.diff : undefined,
        shownAs: fields.since ? fields.severity : undefined,
        ...(state === "open" ? earlierCommands : { isUnproven: true }),
    });
    // Findings made by checks are left out, since the checks run again.
    const kept = findings.filter(({ state, byCode }) => (state === "open" || state === "dismissed") && !byCode);
    return { ...ledger, findings: kept.map(recovered) };
}


/***/ }),

/***/ 67542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  un: () => (/* binding */ readState),
  Jq: () => (/* binding */ writeState)
});

// UNUSED EXPORTS: MOST_STATE_BYTES

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/ledger/finding.ts
var finding = __webpack_require__(67400);
// EXTERNAL MODULE: ./src/ledger/ledger.ts
var ledger = __webpack_require__(82420);
// EXTERNAL MODULE: ./src/text.ts
var src_text = __webpack_require__(48992);
// EXTERNAL MODULE: ./src/github/seal.ts
var github_seal = __webpack_require__(27286);
;// CONCATENATED MODULE: ./src/github/state-format-1.ts
// Migrates the findings in a state of format 1. Its other fields are the same in format 2.
function statusOf({ state, reason = "", by = "", into = "" }, diff) {
    if (state === "open")
        return { is: state };
    if (state === "duplicate")
        return { is: state, into };
    if (state === "dismissed")
        return { is: state, by, reason };
    // Format 1 did not record which files a ruling cited, so it holds only while the whole diff stays the same.
    return { is: state, reason, diff, restsOn: [diff] };
}
/** `diff` is the ledger's hash of all patches. */
function migrated(old, diff) {
    const { state, reason, by, into, restsOn, judgedOn, raisedAfter, ...finding } = old;
    return {
        ...finding,
        status: statusOf(old, diff),
        isGone: restsOn?.includes("gone") || undefined,
        heldOn: judgedOn ?? diff,
        confirmed: judgedOn ? { diff: judgedOn, severity: finding.severity } : undefined,
        shownAs: finding.since ? finding.severity : undefined,
        ignoresUpTo: raisedAfter,
    };
}

// EXTERNAL MODULE: ./src/github/state-index.ts
var state_index = __webpack_require__(2171);
;// CONCATENATED MODULE: ./src/github/state.ts
// Writes the ledger as a line of the comment, and reads it back. docs/formats.md describes the line.








const LINE = /^<!-- review-panel-state v(\d+) ([A-Za-z0-9+/=]+)(?: ([A-Za-z0-9+/=]+))? -->/gm;
/** Out of the 60,000 bytes allowed for the whole comment. */
const MOST_STATE_BYTES = 44_000;
const MOST_UNPACKED_BYTES = 2 ** 25;
const packed = (value) => (0,external_node_zlib_.brotliCompressSync)(JSON.stringify(value), { params: { [external_node_zlib_.constants.BROTLI_PARAM_QUALITY]: 10 } });
const unpacked = (bytes) => JSON.parse((0,external_node_zlib_.brotliDecompressSync)(bytes, { maxOutputLength: MOST_UNPACKED_BYTES }).toString());
/** What the index leaves out of a finding, or has only masked. */
const notInIndex = (shown, finding) => Object.fromEntries(Object.entries(finding).filter(([key, value]) => !(0,external_node_util_.isDeepStrictEqual)(shown[key], value)));
function stored({ salt, coverage, findings, ...rest }, index) {
    const slices = new Map(Object.values(coverage)
        .flatMap((covered) => Object.entries(covered))
        .sort(([, a], [, b]) => a.localeCompare(b)));
    const hashes = [...slices.keys()];
    const agents = Object.entries(coverage).map(([agent, covered]) => [
        agent,
        hashes.map((hash) => Number(hash in covered)).join(""),
    ]);
    return {
        ...rest,
        paths: [...slices.values()],
        hashes,
        agents: Object.fromEntries(agents),
        findings: findings.map((finding, i) => notInIndex(index.findings[i], finding)),
    };
}
function restored({ paths, hashes, agents, ...rest }, salt) {
    const covered = (bits) => hashes.flatMap((hash, i) => (bits[i] === "1" ? [[hash, paths[i]]] : []));
    const coverage = Object.entries(agents).map(([agent, bits]) => [agent, Object.fromEntries(covered(bits))]);
    return { ...(0,ledger/* emptyLedger */.H)(salt), ...rest, coverage: Object.fromEntries(coverage) };
}
function encode(ledger, context, seal) {
    const index = (0,state_index/* indexOf */.qh)(ledger, context);
    const open = packed(index);
    const parts = seal ? [open, (0,github_seal/* sealed */.JW)(packed(stored(ledger, index)), open, seal)] : [open];
    return `<!-- review-panel-state v2 ${parts.map((part) => part.toString("base64")).join(" ")} -->`;
}
function readFormat1(bytes, seal) {
    const plaintext = seal && (0,github_seal/* unsealed */.wI)(bytes, Buffer.alloc(0), seal);
    if (!plaintext)
        return { isSealed: true };
    const old = unpacked(plaintext);
    return {
        isSealed: true,
        ledger: restored({ ...old, isMigrated: true, findings: old.findings.map((one) => migrated(one, old.diff)) }, seal.salt),
    };
}
function readIndex(bytes) {
    try {
        return state_index/* INDEX */.hx.parse(unpacked(bytes));
    }
    catch {
        return undefined;
    }
}
function readFormat2(open, closed, seal) {
    const plaintext = seal && (0,github_seal/* unsealed */.wI)(closed, open, seal);
    if (!plaintext)
        return { isSealed: closed.length > 0, index: readIndex(open) };
    const index = unpacked(open);
    const rest = unpacked(plaintext);
    const findings = index.findings.map(({ state, reason, by, blocks, isAdvisory, verified, ...shown }, i) => ({ ...shown, ...rest.findings[i] }));
    return { isSealed: true, index, ledger: restored({ ...rest, findings }, seal.salt) };
}
/** Undefined if the comment has no state. Text may follow the line, since people add notes to comments. */
function readState(body, seal) {
    const [line, version, first = "", second = ""] = [...(body ?? "").matchAll(LINE)].at(-1) ?? [];
    if (!line)
        return undefined;
    const parts = [Buffer.from(first, "base64"), Buffer.from(second, "base64")];
    if (version === "1")
        return { line, ...readFormat1(parts[0], seal) };
    return { line, ...(version === "2" ? readFormat2(...parts, seal) : { isSealed: true }) };
}
const shortened = (ledger) => ledger.findings.map((one) => ({
    ...one,
    detail: (0,src_text/* clipAtWord */.Yk)(one.detail, 240),
    fix: (0,src_text/* clipAtWord */.Yk)(one.fix, 120),
    suggestion: undefined,
    citations: undefined,
    caveat: undefined,
    precedent: one.precedent && { ...one.precedent, detail: "", quote: "" },
}));
/** Keeps these findings, with their duplicates. */
const keeping = (isKept) => ({ findings }) => {
    const all = (0,finding/* byId */.$H)(findings);
    return { findings: findings.filter((one) => isKept((0,finding/* survivorOf */.I_)(one.id, all) ?? one)) };
};
/** What is dropped, in order, until the state fits. Dismissals can be read again from their comments. */
const CUTS = [
    [
        "agents' reports and patch",
        ({ team }) => ({ handoffs: [], patch: "", team: team && { ...team, notes: [], summary: "" } }),
    ],
    ["the full wording of findings", (ledger) => ({ findings: shortened(ledger) })],
    ["closed findings", keeping(finding/* isOpenOrDismissed */.cV)],
    ["dismissed findings", keeping(finding/* isOpen */.nT)],
    ["which files were reviewed, so it reviews them all", () => ({ coverage: {}, watched: [] })],
];
const LAST_CUT = [
    "the least important findings",
    ({ findings, secrets }) => ({
        joined: [],
        secrets: secrets.slice(0, Math.floor(secrets.length * 0.7)),
        findings: findings.toSorted(finding/* byImportance */.G5).slice(0, Math.floor(findings.length * 0.7)),
    }),
];
/** The line to end the comment with, and a notice if not everything fitted. Without a seal it has only the index. */
function writeState(whole, context, seal) {
    let ledger = whole;
    let line = encode(ledger, context, seal);
    const lost = new Set();
    for (let step = 0; line.length > MOST_STATE_BYTES; step++) {
        const [what, cut] = CUTS[step] ?? LAST_CUT;
        const smaller = { ...ledger, ...cut(ledger) };
        if (JSON.stringify(smaller) === JSON.stringify(ledger))
            continue;
        lost.add(what);
        ledger = smaller;
        line = encode(ledger, context, seal);
    }
    const notice = `This review is too large to save in full. The next run will not know: ${[...lost].join("; ")}.`;
    return { line, notice: lost.size > 0 ? notice : undefined };
}


/***/ })

};
