// Packs a build into one HTML file that runs from disk.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { withPolicy } from "./policy.js";

/** The call that Trunk.toml's `pattern_script` writes, in whichever quotes the minifier chose. */
const BOOT_CALL = /<script>boot\(.(?<script>[\w./-]+)., ?.(?<wasm>[\w./-]+).\);?<\/script>/;

/**
 * Runs in the page, and in each worker.
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
function decode(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}

/**
 * Runs in the page: starts it from blobs.
 * @param {{ script: string, wasm: Uint8Array<ArrayBuffer>, workers: Record<string, string> }} code
 * @param {(script: string, wasm: string) => void} boot From public/boot.js.
 */
function start({ script, wasm, workers }, boot) {
  /** @type {(content: BlobPart, type?: string) => string} */
  const address = (content, type = "text/javascript") => URL.createObjectURL(new Blob([content], { type }));
  for (const [name, source] of Object.entries(workers)) {
    document.documentElement.setAttribute(`data-worker-${name}`, address(source));
  }
  boot(address(script), address(wasm, "application/wasm"));
}

/**
 * A value as JavaScript that can stand inside a script element.
 * @param {unknown} value
 */
const literal = (value) => JSON.stringify(value).replaceAll("<", "\\u003c");

/**
 * @param {string} site The folder of a build.
 * @returns {string}
 */
export function singleFile(site) {
  /** @type {(file: string, encoding?: BufferEncoding) => string} */
  const read = (file, encoding = "utf8") => readFileSync(join(site, file), encoding);
  /** @param {string} file */
  const bytes = (file) => `(${decode})("${read(file, "base64")}")`;

  const html = read("index.html");
  const page = html.match(BOOT_CALL)?.groups;
  if (!page) throw new Error(`The page in ${site} has no call of boot().`);

  // A worker made from a blob on disk may fetch nothing, so its script carries its WebAssembly.
  const workers = Object.fromEntries(
    [...html.matchAll(/data-worker-([\w-]+)="([^"]+)_start\.js"/g)].map(([, name, stem]) => [
      name,
      `${read(`${stem}.js`)};\nwasm_bindgen({ module_or_path: ${bytes(`${stem}_bg.wasm`)} }).catch(reportError);`,
    ]),
  );
  const code = `{ script: ${literal(read(page.script))}, wasm: ${bytes(page.wasm)}, workers: ${literal(workers)} }`;
  const icon = `<link rel="icon" href="data:image/svg+xml;base64,${read("icon.svg", "base64")}">`;
  const packed = html
    .replace(/ data-release="\w+"/, "")
    .replace(/<link [^>]*>/g, "")
    .replace("</title>", `$&${icon}`)
    .replace(BOOT_CALL, () => `<script>(${start})(${code}, boot)</script>`);
  return withPolicy(packed, "blob:");
}
