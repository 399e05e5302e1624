// Trunk's hook. It adds what Trunk leaves out: the workers' start scripts and hashed names, the
// catalogues, the security policy and, in a release, the parts of the page's code and the service
// worker. It needs no package.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { withPolicy } from "./policy.js";
import { splitPage } from "./split.js";

/** @typedef {import("../../public/boot.js").Build} Build */

const site = process.env.TRUNK_STAGING_DIR ?? "";
if (!site) throw new Error("Trunk runs this script: see Trunk.toml.");
const isRelease = process.env.TRUNK_PROFILE === "release";

addWorkers();
const words = addCatalogues();
addStart({ ...(isRelease ? addParts() : trunksCode()), words: bootWords(words) });
edit("index.html", (html) => withPolicy(html, "'self'"));
if (isRelease) addServiceWorker();

/**
 * Writes a start script for each worker. Trunk's own keeps quiet when the download fails, which
 * would leave the page waiting.
 */
function addWorkers() {
  const folder = join(site, "workers");
  const names = filesIn(folder).flatMap((file) => file.match(/^(.+)_bg\.wasm$/)?.[1] ?? []);
  for (const name of names) {
    const script = `const download = fetch("${name}_bg.wasm");
importScripts("${name}.js");
wasm_bindgen({ module_or_path: download }).catch(reportError);\n`;
    writeFileSync(join(folder, `${name}_start.js`), script);
  }
  const hashed = `workers-${digestOfFolder(folder)}`;
  renameSync(folder, join(site, hashed));
  // `browser::worker_url` reads these, so a page starts only the workers that were built with it.
  for (const name of names) addToRoot(`data-worker-${name}`, `${hashed}/${name}_start.js`);
}

/**
 * Joins the files of each folder of the catalogue, without their comments, and puts a message in
 * the place of each `{{id}}` of the page and the manifest.
 * @returns {Map<string, string>} The messages that have no argument, by their ids.
 */
function addCatalogues() {
  const words = new Map();
  for (const part of ["first", "later"]) {
    const folder = join("locales", "en", part);
    const sources = filesIn(folder).map((file) => readFileSync(join(folder, file), "utf8"));
    const source = sources.join("\n").replace(/^(#.*)?\n/gm, "");
    addToRoot(`data-words-${part}`, addFile(`words-en-${part}`, ".txt", source));
    for (const [, id, text] of source.matchAll(/^(\w+) = ([^{\n]+)$/gm)) words.set(id, text);
  }
  /** @type {(text: string, escape: (message: string) => string) => string} */
  const fill = (text, escape) => text.replace(/\{\{(\w+)\}\}/g, (_, id) => escape(message(words, id)));
  // The minifier takes the quotes off an attribute that has no space.
  const quote = (/** @type {string} */ html) => html.replace(/=(\{\{\w+\}\})/g, '="$1"');
  edit("index.html", (html) => fill(quote(html), (text) => text.replace(/[&<"]/g, (c) => `&#${c.charCodeAt(0)};`)));
  edit("manifest.webmanifest", (json) => fill(json, (text) => JSON.stringify(text).slice(1, -1)));
  return words;
}

/**
 * @param {Map<string, string>} words
 * @param {string} id
 * @returns {string}
 */
function message(words, id) {
  const text = words.get(id);
  if (!text) throw new Error(`The catalogue has no message “${id}” of one line and no argument.`);
  return text;
}

/**
 * The messages that boot.js uses. It cannot wait for a catalogue, as it may have to say that none came.
 * @param {Map<string, string>} words
 * @returns {Record<string, string>}
 */
function bootWords(words) {
  const uses = readFileSync("public/boot.js", "utf8").matchAll(/\bwords\.(\w+)/g);
  return Object.fromEntries([...uses].map(([, id]) => [id, message(words, id)]));
}

/** The page's code in one piece. */
function trunksCode() {
  const stem = filesIn(site).flatMap((file) => file.match(/^(parlour-\w+)\.js$/)?.[1] ?? []);
  return { script: `./${stem}.js`, core: `./${stem}_bg.wasm`, parts: {} };
}

/** Puts the split code in the place of Trunk's. */
function addParts() {
  const [whole, pieces] = [trunksCode(), splitPage()];
  for (const file of [whole.script, whole.core]) rmSync(join(site, file));
  const script = `./${addFile("parlour", ".js", pieces.script)}`;
  const core = `./${addFile("parlour", "_bg.wasm", pieces.core)}`;
  // Trunk has named them in links that preload them.
  edit("index.html", (html) => html.replaceAll(whole.script, script).replaceAll(whole.core, core));
  /** @type {Record<string, string[]>} */
  const parts = {};
  for (const file of pieces.files) {
    const address = addFile(`part-${file.parts.join("-").toLowerCase()}`, ".wasm", file.code);
    for (const part of file.parts) (parts[part] ??= []).push(address);
  }
  return { script, core, parts };
}

/** @param {Build} build */
function addStart(build) {
  const call = `<script>boot.start(${JSON.stringify(build).replaceAll("<", "\\u003c")})</script>`;
  edit("index.html", (html) => html.replace(/<script>boot\.start\(\);?<\/script>/, () => call));
}

/** Writes offline.js, with the list of the release's files and an id that changes with any of them. */
function addServiceWorker() {
  const files = filesIn(site).map((file) => (file === "index.html" ? "./" : file));
  writeFileSync(join(site, "offline.js"), readFileSync("public/offline.js"));
  const id = digestOfFolder(site);
  addToRoot("data-release", id);
  edit("offline.js", (script) => `const RELEASE = ${JSON.stringify({ id, files })};\n${script}`);
}

/**
 * @param {string} stem
 * @param {string} ending
 * @param {string | Buffer} content
 * @returns {string} Its name, which holds its hash.
 */
function addFile(stem, ending, content) {
  const name = `${stem}-${digest([content])}${ending}`;
  writeFileSync(join(site, name), content);
  return name;
}

/**
 * @param {string} file
 * @param {(text: string) => string} change
 */
function edit(file, change) {
  writeFileSync(join(site, file), change(readFileSync(join(site, file), "utf8")));
}

/**
 * @param {string} attribute
 * @param {string} value
 */
function addToRoot(attribute, value) {
  edit("index.html", (html) => html.replace("<html", `<html ${attribute}="${value}"`));
}

/**
 * @param {string} folder
 * @returns {string[]} Addresses, from the folder.
 */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return files.map((path) => path.replaceAll(sep, "/")).sort();
}

/** @param {string} folder */
function digestOfFolder(folder) {
  return digest(filesIn(folder).flatMap((file) => [file, readFileSync(join(folder, file))]));
}

/** @param {(string | Buffer)[]} contents */
function digest(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 16);
}
