// Replaces the page's WebAssembly, which Trunk leaves in one piece, with a core and its parts.
// src/ui/lazy.rs says where it is cut, and public/boot.js loads the pieces.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** For wasm-opt. Similar functions, left unmerged and side by side, compress 3% better. */
export const SHRINK = [
  ...["bulk-memory", "simd", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue"].map(
    (feature) => `--enable-${feature}`,
  ),
  "-Oz",
  "--strip-producers",
  "--zero-filled-memory",
  "--skip-pass=merge-similar-functions",
  "--one-caller-inline-max-function-size=20",
  "--reorder-functions-by-name",
];

/**
 * @typedef {object} Pieces
 * @property {string} script What wasm-bindgen writes for the core.
 * @property {Buffer} core
 * @property {{ parts: string[], code: Buffer }[]} files The rest, each with the parts that need it.
 */

/** @returns {Pieces} */
export function splitPage() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  try {
    execFileSync("bash", ["scripts/lib/split.sh", folder, ...SHRINK], { stdio: "inherit" });
    /** @param {string} name */
    const read = (name) => readFileSync(join(folder, name));
    const loader = read("__wasm_split.js").toString();
    const names = readdirSync(folder).filter((name) => /^(split|chunk)_/.test(name));
    return {
      script: linkParts(read("parlour.js").toString()),
      core: read("parlour_bg.wasm"),
      files: names.sort().map((name) => ({ parts: partsNeeding(name, loader), code: read(name) })),
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * A part's own file is named after it. Of a shared one, only the split tool's loader tells.
 * @param {string} file
 * @param {string} loader
 * @returns {string[]}
 */
function partsNeeding(file, loader) {
  const [kind, name] = file.split(/[_.]/);
  const parts = kind === "split" ? name : loader.match(new RegExp(`/\\* (.+) \\*/\nconst __chunk_${name} `))?.[1];
  if (!parts) throw new Error(`The split tool does not say what needs ${file}.`);
  return parts.split(", ");
}

/**
 * Takes the split tool's loader out of the script: it needs a host that gives content types, and
 * cannot run from one file. The page calls no part before boot.js has loaded it, so what stands in
 * for the loader reports success at once.
 * @param {string} script
 * @returns {string}
 */
function linkParts(script) {
  const loader = "new Proxy({}, { get: () => (done, data) => wasm.__indirect_function_table.get(done)(data, true) })";
  const linked = script.replace(/^import \* as (\w+) from ["']\.\/__wasm_split\.js["'];?$/gm, `const $1 = ${loader};`);
  if (/^import /m.test(linked)) throw new Error("The page's script imports a file that the build does not have.");
  return linked;
}
