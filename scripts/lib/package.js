// Packs a build as an archive and as one page: node package.js FROM_FOLDER TO_FOLDER
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { singleFile } from "./single-file.js";

const [site, out] = process.argv.slice(2);
const [archive, page] = [join(out, "parlour.tar.gz"), join(out, "parlour.html")];
mkdirSync(out, { recursive: true });
execFileSync("tar", ["-czf", archive, "-C", site, "."]);
writeFileSync(page, singleFile(site));
console.log(`${archive}\n${page}`);
