export const id = 70;
export const ids = [70];
export const modules = {

/***/ 55070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseReport: () => (/* binding */ parseReport)
/* harmony export */ });
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75824);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69658);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52122);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48992);



/** In lines. The report is untrusted, and one row could otherwise fill the memory. */
const LONGEST_BLOCK = 500;
const XML_ESCAPES = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
/** The parser's entity expansion is off, since a report could define an entity that grows without bound. */
const unescaped = (value) => String(value ?? "").replace(/&(?:(lt|gt|amp|quot|apos)|#(\d{1,6}|x[\da-f]{1,5}));/gi, (whole, name, code) => code ? String.fromCodePoint(Number(code.replace(/^x/i, "0x"))) : (XML_ESCAPES[name] ?? whole));
const children = (element, name) => (element[name] ?? []);
function descendants(element, name) {
    return Object.entries(element).flatMap(([key, value]) => key === name
        ? value
        : Array.isArray(value)
            ? value.flatMap((child) => descendants(child, name))
            : []);
}
function lcov(text) {
    const files = [];
    for (const [, path, line, count] of text.matchAll(/^[^\S\n]*(?:SF:(.+)|DA:\s*(\d+)\s*,\s*(\d+))/gm)) {
        if (path)
            files.push({ paths: [path.trim()], hits: [] });
        else
            files.at(-1)?.hits.push([Number(line), Number(count)]);
    }
    return files;
}
function cobertura(document) {
    const roots = descendants(document, "source").map((source) => unescaped(source["#text"]));
    return descendants(document, "class").map((element) => {
        const path = unescaped(element["@_filename"]);
        const lines = children(element, "lines").flatMap((group) => children(group, "line"));
        return {
            paths: [...roots.filter(Boolean).map((root) => `${root}/${path}`), path],
            hits: lines.map((line) => [Number(line["@_number"]), Number(line["@_hits"])]),
        };
    });
}
/** An aggregate report has a group for each module. */
function jacoco(document) {
    const [report = {}] = children(document, "report");
    const filesIn = (parent, module) => [
        ...children(parent, "group").flatMap((group) => filesIn(group, unescaped(group["@_name"]))),
        ...children(parent, "package").flatMap((folder) => children(folder, "sourcefile").map((file) => ({
            paths: [(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)([unescaped(folder["@_name"]), unescaped(file["@_name"])]).join("/")],
            module,
            // `ci` counts the instructions on the line that ran.
            hits: children(file, "line").map((line) => [Number(line["@_nr"]), Number(line["@_ci"] ?? 0)]),
        }))),
    ];
    return filesIn(report);
}
function clover(document) {
    // Java's Clover gives a condition no `count`, only how often it was true and false.
    const countOf = (line) => Number(line["@_count"] ?? Number(line["@_truecount"]) + Number(line["@_falsecount"]));
    return descendants(document, "file").map((file) => ({
        paths: [unescaped(file["@_path"] ?? file["@_name"])],
        hits: children(file, "line").map((line) => [Number(line["@_num"]), countOf(line)]),
    }));
}
/** Each row is a block: `IMPORT/PATH/file.go:LINE.COLUMN,LINE.COLUMN STATEMENTS COUNT`. */
function goProfile(text) {
    const blocks = [...text.matchAll(/^(.+):(\d+)\.\d+,(\d+)\.\d+ [1-9]\d* (\d+)[^\S\n]*$/gm)];
    // With `-coverpkg`, each package's tests repeat every block.
    const distinct = [...new Map(blocks.map((block) => [block[0], block])).values()];
    return [...Map.groupBy(distinct, ([, path]) => path)].map(([path, own]) => ({
        paths: [path],
        isGo: true,
        hits: own.flatMap(([, , first, last, count]) => Array.from({ length: Math.min(LONGEST_BLOCK, Number(last) - Number(first) + 1) }, (_, i) => [
            Number(first) + i,
            Number(count),
        ])),
    }));
}
function junit(document) {
    return descendants(document, "testcase").flatMap((test) => {
        const [problem] = [...children(test, "failure"), ...children(test, "error")];
        if (!problem)
            return [];
        const [suite, name] = [unescaped(test["@_classname"]).trim(), unescaped(test["@_name"]).trim()];
        const [summary, body] = [unescaped(problem["@_message"]), unescaped(problem["#text"])];
        // pytest's summary can be as bare as "collection failure", with the cause on the body's lines that start with E.
        const cause = body.match(/^E .*/gm)?.join(" ") ?? body;
        const message = (cause.includes(summary) ? cause : `${summary} ${cause}`).replace(/\s+/g, " ").trim();
        return [{ name: suite && suite !== name ? `${suite}: ${name}` : name, message: (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(message, 2000) }];
    });
}
/** Throws for a damaged report. Text in no known format counts as a log. */
function parseReport(text) {
    if (/^[^\S\n]*SF:/m.test(text) && /^[^\S\n]*(DA:|end_of_record)/m.test(text))
        return { kind: "coverage", files: lcov(text) };
    if (/^\s*mode: (set|count|atomic)[^\S\n]*(\n|$)/.test(text))
        return { kind: "coverage", files: goProfile(text) };
    const xml = text.trim();
    if (xml === "")
        throw new Error("it is empty");
    const root = xml.startsWith("<") && xml.match(/<(coverage|testsuites?|report(?=.*<(?:sourcefile|sessioninfo) ))[\s>/]/s)?.[1];
    if (!root)
        return { kind: "log" };
    if (xml.slice(0, xml.indexOf(`<${root}`)).includes("<!ENTITY"))
        throw new Error("it defines XML entities");
    const validity = fast_xml_parser__WEBPACK_IMPORTED_MODULE_2__/* .XMLValidator */ .iI.validate(xml);
    if (validity !== true)
        throw new Error(`it is not well-formed XML (line ${validity.err.line}: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$Q)(validity.err.msg, 100)})`);
    const document = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A({
        ignoreAttributes: false,
        processEntities: false,
        parseTagValue: false,
        alwaysCreateTextNode: true,
        isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
    }).parse(xml);
    if (root === "report")
        return { kind: "coverage", files: jacoco(document) };
    if (root !== "coverage")
        return { kind: "tests", failed: junit(document) };
    // Clover and Cobertura have the same root element.
    return {
        kind: "coverage",
        files: descendants(document, "project").length > 0 ? clover(document) : cobertura(document),
    };
}


/***/ })

};
