// Loading pictures into the Sudoku page.
import { lineOf, scene, screenshot } from "./screenshots.js";
import { expectDigits } from "./sudoku.js";

/** An app's board with coloured entries, pencil marks and a keypad. */
export const APP = { ...scene(8), screen: [640, 800, 50, 80, 540], ruling: "lines" };

export const load = (page, file) => page.getByLabel("Load puzzle").setInputFiles(file);

export async function expectPictureToBeRead(page) {
  await load(page, await screenshot(page, APP));
  await expectDigits(page, lineOf(APP));
}
