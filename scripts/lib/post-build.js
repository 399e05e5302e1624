// Trunk's hook. It adds what Trunk leaves out: the workers' start scripts and hashed names, the
// security policy and, in a release, the service worker. It needs no package.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { withPolicy } from "./policy.js";

const { TRUNK_STAGING_DIR: site, TRUNK_PROFILE: profile } = process.env;
if (!site) throw new Error("Trunk runs this script: see Trunk.toml.");

const page = join(site, "index.html");
const workers = startWorkers(join(site, "workers"));
const folder = `workers-${digest(join(site, "workers"))}`;
renameSync(join(site, "workers"), join(site, folder));
// `browser::worker_url` reads these, so a page starts only the workers that were built with it.
for (const name of workers) addToRoot(`data-worker-${name}`, `${folder}/${name}_start.js`);
for (const part of ["first", "later"]) addToRoot(`data-words-${part}`, writeCatalogue(site, "en", part));
writeFileSync(page, withPolicy(readFileSync(page, "utf8"), "'self'"));
if (profile === "release") addServiceWorker(site);

/**
 * Writes a start script for each worker. Trunk's own keeps quiet when the download fails, which
 * would leave the page waiting.
 * @param {string} folder
 * @returns {string[]} The workers' names.
 */
function startWorkers(folder) {
  const names = filesIn(folder).flatMap((file) => file.match(/^(.+)_bg\.wasm$/)?.[1] ?? []);
  for (const name of names) {
    const script = `const download = fetch("${name}_bg.wasm");
importScripts("${name}.js");
wasm_bindgen({ module_or_path: download }).catch(reportError);\n`;
    writeFileSync(join(folder, `${name}_start.js`), script);
  }
  return names;
}

/**
 * Joins the files of one part of a language's catalogue, without their comments.
 * @param {string} site
 * @param {string} language
 * @param {string} part
 * @returns {string} Its address.
 */
function writeCatalogue(site, language, part) {
  const folder = join("locales", language, part);
  const sources = filesIn(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  const name = `words-${language}-${part}-${digest(folder)}.txt`;
  writeFileSync(join(site, name), sources.join("\n").replace(/^(#.*)?\n/gm, ""));
  return name;
}

/**
 * Writes offline.js, with the list of the release's files and an id that changes with any of them.
 * @param {string} site
 */
function addServiceWorker(site) {
  const [path, script] = [join(site, "offline.js"), readFileSync("public/offline.js", "utf8")];
  const files = filesIn(site).map((file) => (file === "index.html" ? "./" : file));
  writeFileSync(path, script);
  const id = digest(site);
  addToRoot("data-release", id);
  writeFileSync(path, `const RELEASE = ${JSON.stringify({ id, files })};\n${script}`);
}

/**
 * @param {string} attribute
 * @param {string} value
 */
function addToRoot(attribute, value) {
  writeFileSync(page, readFileSync(page, "utf8").replace("<html", `<html ${attribute}="${value}"`));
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

/**
 * @param {string} folder
 * @returns {string}
 */
function digest(folder) {
  const hash = createHash("sha256");
  for (const file of filesIn(folder)) hash.update(file).update(readFileSync(join(folder, file)));
  return hash.digest("hex").slice(0, 16);
}
