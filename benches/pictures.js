// How well and how quickly the page reads pictures: the corpus's photos, and drawn screenshots.
import { readFileSync } from "node:fs";
import { lineOf, scene, screenshot } from "../tests/e2e/support/screenshots.js";
import { percentile, printRow, withSites } from "./support.js";

const SCREENSHOTS = 112;
const KILLERS = ["killer", "killer-by-hand"].map((name) => `tests/fixtures/pictures/${name}.jpg`);
const CORPUS = process.env.PARLOUR_CORPUS;

/** @typedef {import("./support.js").Page} Page */
/** @typedef {{ name: string, mimeType: string, buffer: Buffer }} Upload */
/** @typedef {{ digit: string, doubtful: boolean }} Square */

/**
 * Runs in the page. Waits for a file to be chosen, and for the picture or an error to show.
 * @returns {Promise<{ ms: number, squares: Square[] }>}
 */
async function nextReading() {
  await new Promise((chosen) => addEventListener("change", chosen, { capture: true, once: true }));
  const start = performance.now();
  while (!document.querySelector('[aria-label="Your picture"], [role=alert]')) await new Promise(requestAnimationFrame);
  const squares = [...document.querySelectorAll("[role=gridcell]")].map((square) => ({
    digit: square.getAttribute("data-value") || ".",
    doubtful: square.getAttribute("data-doubtful") === "true",
  }));
  return { ms: performance.now() - start, squares };
}

/**
 * Loads a picture onto a blank board.
 * @param {Page} page
 * @param {Upload} file
 */
async function read(page, file) {
  await page.getByRole("button", { name: "Blank board" }).dispatchEvent("click");
  await page.locator('[aria-label="Your picture"], [role=alert]').waitFor({ state: "detached" });
  const reading = page.evaluate(nextReading);
  await page.getByLabel("Load puzzle").setInputFiles(file);
  return reading;
}

/**
 * Prints the figures of one set. A picture that is refused counts as wrong, but not as unmarked.
 * @param {Page} page
 * @param {string} name
 * @param {{ file: () => Promise<Upload>, label: string }[]} pictures
 * @returns {Promise<void>}
 */
async function score(page, name, pictures) {
  let [whole, unmarked, doubtful, right] = [0, 0, 0, 0];
  for (const { file, label } of pictures) {
    const { squares } = await read(page, await file());
    const isRefused = squares.every(({ digit }) => digit === ".");
    const wrong = squares.filter(({ digit }, index) => isRefused || digit !== label[index]);
    whole += Number(wrong.length === 0);
    unmarked += Number(!isRefused && wrong.some((square) => !square.doubtful));
    doubtful += squares.filter((square) => square.doubtful).length;
    right += 81 - wrong.length;
  }
  const count = pictures.length;
  printRow(name, count, whole, unmarked, (doubtful / count).toFixed(2), ((100 * right) / 81 / count).toFixed(2));
}

/**
 * A picture redrawn as a JPEG: turned, and scaled to so many pixels if that is given.
 * @param {Page} page
 * @param {Upload} file
 * @param {{ turns?: number, pixels?: number }} change
 * @returns {Promise<Upload>}
 */
async function redrawn(page, file, change) {
  /** @param {{ base64: string, turns?: number, pixels?: number }} job */
  const redraw = async ({ base64, turns = 0, pixels }) => {
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${base64}` });
    await image.decode();
    const scale = pixels ? Math.sqrt(pixels / image.width / image.height) : 1;
    const [wide, high] = [image.width * scale, image.height * scale];
    const [width, height] = turns % 2 ? [high, wide] : [wide, high];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d");
    context?.translate(width / 2, height / 2);
    context?.rotate((turns * Math.PI) / 2);
    context?.drawImage(image, -wide / 2, -high / 2, wide, high);
    return canvas.toDataURL("image/jpeg", 0.95).split(",")[1];
  };
  const base64 = await page.evaluate(redraw, { base64: file.buffer.toString("base64"), ...change });
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer: Buffer.from(base64, "base64") };
}

/**
 * Prints how long photos take to read, once they are enlarged to 12 megapixels.
 * @param {Page} page
 * @param {string} name
 * @param {Upload[]} files
 * @returns {Promise<void>}
 */
async function time(page, name, files) {
  const times = [];
  for (const file of files) {
    const large = await redrawn(page, file, { pixels: 12e6 });
    await page.reload();
    times.push((await read(page, large)).ms);
  }
  printRow(name, Math.round(percentile(times, 50)), Math.round(percentile(times, 100)));
}

/**
 * @param {string} path
 * @returns {Upload}
 */
const photoIn = (path) => ({ name: "photo.jpg", mimeType: "image/jpeg", buffer: readFileSync(path) });

/**
 * @param {string} folder
 * @returns {{ photo: Upload, label: string }[]}
 */
function photos(folder) {
  const lines = readFileSync(`${CORPUS}/pictures/labels.tsv`, "utf8").split("\n");
  return lines
    .filter((line) => line.startsWith(folder))
    .map((line) => line.split("\t"))
    .map(([name, label]) => ({
      photo: photoIn(`${CORPUS}/pictures/${name}`),
      label: label.replaceAll("m", "."),
    }));
}

await withSites(async ({ parlour, newPage }) => {
  const page = await newPage();
  await page.goto(parlour);
  printRow("", "pictures", "all 81 right", "unmarked error", "doubtful each", "% of squares");
  const scenes = Array.from({ length: SCREENSHOTS }, (_, number) => scene(number));
  const drawn = scenes.map((scene) => ({ file: () => screenshot(page, scene), label: lineOf(scene) }));
  await score(page, "screenshots", drawn);
  if (!CORPUS) return console.log("Photos skipped: PARLOUR_CORPUS is not set.");

  for (const folder of ["printed", "handwritten"]) {
    const turned = photos(folder).map(({ photo, label }, index) => ({
      file: async () => (index % 4 ? redrawn(page, photo, { turns: index % 4 }) : photo),
      label,
    }));
    await score(page, `${folder} photos`, turned);
  }

  printRow("\n12 megapixels, new worker", "median ms", "slowest ms");
  const classics = photos("handwritten").filter((_, index) => index % 16 === 0);
  await time(
    page,
    "classic, from file to board",
    classics.map(({ photo }) => photo),
  );
  await time(page, "killer", KILLERS.map(photoIn));
});
