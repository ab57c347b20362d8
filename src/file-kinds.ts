// What a file's name says about it.

import { posix } from "node:path";
import type { FileDiff } from "./git/diff.js";

export const MEDIA = "media or binary";
/** `vendor` counts only at the root, since elsewhere it may mean a seller. */
const VENDORED = /^(vendor|third[_-]party|Pods)\/|(^|\/)(node_modules|bower_components|\.yarn\/(cache|releases))\//;
const MINIFIED = /[.-]min\.(m?js|css)$|\.([cm]?js|css|ts)\.map$/i;
const NOISE: [RegExp, string][] = [
  [
    /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|packages\.lock\.json|go\.(work\.)?sum|Package\.resolved|\.terraform\.lock\.hcl)$|\.lock(b|file)?$/i,
    "lockfile",
  ],
  [MINIFIED, "minified"],
  [VENDORED, "vendored"],
  [/\.(snap|ambr)$/i, "snapshot"],
  [
    /\.(png|jpe?g|gif|webp|avif|bmp|tiff?|ico|icns|svg|psd|heic|mp[34]|m4[av]|mov|avi|mkv|webm|wav|ogg|flac|woff2?|[ot]tf|eot|pdf|docx|xlsx?|pptx|zip|t?gz|bz2|xz|zst|7z|tar|jar|wasm|so|dll|dylib|exe|class|pyc|sqlite3?|parquet|onnx|npy)$/i,
    MEDIA,
  ],
];

const CODE_EXTENSIONS = new Set(
  `js jsx mjs cjs ts tsx mts cts vue svelte astro html htm xhtml css scss sass less py pyw pyi pyx pth rb rake gemspec
  erb php php3 php4 php5 php7 php8 phar pht coffee ru cgi phtml inc pl pm t lua r jl go rs zig nim d c h cc cpp cxx hh
  hpp hxx cu m mm s asm java kt kts scala sbt groovy gradle clj cljs jsp cs csx fs fsx vb vbs bas asp aspx cshtml
  razor swift dart ex exs erl hrl hs ml mli elm el lisp scm rkt tcl awk sed pas f f90 cob cbl sol v sv vhd sh bash zsh
  ksh csh fish command bat cmd ps1 psm1 psd1 wsf hta reg applescript sql graphql proto tf tfvars hcl bicep nix rego
  bzl bazel cmake mk make m4 am ac in spec dockerfile ipynb j2 jinja tpl tmpl ejs hbs twig`.split(/\s+/),
);
const CONFIGURATION_EXTENSIONS = new Set(
  "service yml yaml json jsonc json5 toml ini cfg conf config env properties xml csproj props targets patch diff".split(
    " ",
  ),
);
/** These take any ending, as in `Dockerfile.prod`. */
const BUILD_FILE = /(^|\/)((Docker|Container|Make|Jenkins|Proc|Gem|Rake)file|\.env)\.[^/]*$/i;
const TEST = /(^|\/)(__tests__|tests?|spec)\/|[._-](test|spec)s?\.\w+$|(^|\/)test_[^/]*$|[a-z]Tests?\.\w+$/;
const SAMPLE_FOLDERS = [
  /(^|\/)_*((unit)?tests?|t|bench(marks?|es)?|specs?|e2e|cypress|playwright|testing|fixtures?|mocks?|examples?|samples?|demos?|docs?|documentation)_*\//i,
  /[._-](tests?|fixtures|examples|samples)\/|(^|\/)test[_-]?(data|certs?|keys?|utils?|suite|fixtures|resources|assets|helpers?|support)\//i,
  /[a-z]Tests?\//,
];
const PRODUCTION = /(^|[/._-])(prod|production)([/._-]|$)/i;
const SAMPLE_FILE =
  /[._-](example|sample|fixture)s?(\.\w+)?$|(^|\/)(conftest|tests?)\.\w+$|\.(cy|stories)\.\w+$|\.mdx$/i;
const GENERATED =
  /\.pb(\.\w+){1,2}$|_pb2(_grpc)?\.pyi?$|_pb\.(d\.ts|js|ts|rb)$|(\.gen|[._-]generated)\.\w+$|_gen\.go$|\.(g|freezed)\.dart$|\.(designer|g)\.cs$|(^|\/)zz_generated[^/]*$|(^|\/)__generated__\//i;

/** Why a file is not worth reviewing, if its name says so. */
export const noiseKind = (path: string): string | undefined => NOISE.findLast(([pattern]) => pattern.test(path))?.[1];

/** The vendored folder that a file is in, with a final slash, or the file itself if it is minified. */
export function vendoredOrMinified(path: string): string | undefined {
  const folder = VENDORED.exec(path);
  if (folder) return path.slice(0, folder.index + folder[0].length);
  return MINIFIED.test(path) ? path : undefined;
}

export const startsAsScript = (bytes: Buffer): boolean => bytes.toString("latin1", 0, 2) === "#!";

const extensionOf = (path: string): string => posix.extname(path).slice(1).toLowerCase();

/** A file with no extension may be a script. */
export const isCode = (path: string): boolean => extensionOf(path) === "" || CODE_EXTENSIONS.has(extensionOf(path));

/** Interpreters run a script that is mostly binary, so a file that could be one is never skipped for its content. */
export function mayRun({ path, before, after }: FileDiff, bytes: Buffer): boolean {
  const isExecutable = (after ?? before)?.mode === "100755";
  const hasSourceName = isCode(path) || CONFIGURATION_EXTENSIONS.has(extensionOf(path)) || BUILD_FILE.test(path);
  return hasSourceName || isExecutable || startsAsScript(bytes);
}

export const isProse = (path: string): boolean =>
  /\.(md|markdown|rst|adoc|txt)$|(^|\/)(LICEN[CS]E|NOTICE|AUTHORS|README|CHANGELOG)$/i.test(path) &&
  !/(requirements|constraints|CMakeLists|robots)[^/]*\.txt$|(^|\/)requirements\//i.test(path);

export const isTest = (path: string): boolean => TEST.test(path);

/** Whether the file is a test, fixture, example or document. */
export function isSample(path: string): boolean {
  const isDocument = isProse(path) && !/\.txt$/i.test(path);
  const isAmongSamples =
    isTest(path) || isDocument || [...SAMPLE_FOLDERS, SAMPLE_FILE].some((pattern) => pattern.test(path));
  return isAmongSamples && (isDocument || !PRODUCTION.test(posix.basename(path)));
}

export const isGenerated = (path: string): boolean => GENERATED.test(path);

/** JSON, XML and text can be configuration, so they count as data only in a folder for data or tests. */
export const isData = (path: string): boolean =>
  /\.(csv|tsv|psv|tab|jsonl|ndjson|geojson|arff|log|har)$/i.test(path) ||
  (/\.(json|xml|txt|dat|out|golden)$/i.test(path) &&
    !/(^|\/)(package|composer)\.json$|(^|\/)pom\.xml$/.test(path) &&
    (isTest(path) || /(^|\/)(_*fixtures?_*|(test[_-]?)?data(sets?)?)\//i.test(path)));
