// The main job, and a round of each other game, on a page that is already open.
import { guess, enter, setSecret } from "./guessing.js";
import { PUZZLE, coach, digits, expectDigits, press, put, upload } from "./sudoku.js";
import { button, download, expect, expectState, go } from "./test.js";

export async function tour(page) {
  await upload(page, "test_load.txt");
  await expectDigits(page, PUZZLE);
  await press(page, 1, 3, 5);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Where to look");
  const { text } = await download(page, "Save puzzle");
  expect(text.replace(/\s/g, "").replaceAll("X", ".")).toBe(put(PUZZLE, 1, 3, 5));
  await button(page, "Daily puzzle").click();
  await expect.poll(() => digits(page)).not.toBe(put(PUZZLE, 1, 3, 5));

  await go(page, "Bulls and Cows");
  await setSecret(page, "0917");
  await guess(page, "1234", "0917");
  await expectState(page, "won");

  await go(page, "Mastermind");
  await expectState(page, "playing");
  await setSecret(page, "6546", "Computer guesses");
  await expectState(page, "won");

  await go(page, "Tic-tac-toe");
  for (const move of ["0 0", "1 0", "0 1", "1 1", "0 2"]) await enter(page, "Your move", move);
  await expectState(page, "x-won");
}
