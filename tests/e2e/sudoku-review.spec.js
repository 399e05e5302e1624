// The review of a solved game.
import { PUZZLE, SOLVED, board, expectDigits, open, press, put, textOf } from "./support/sudoku.js";
import { button, expect, expectAccessible, expectState, seed, test } from "./support/test.js";

const OPEN = [...PUZZLE].flatMap((symbol, cell) => (symbol === "." ? [cell] : []));

const moves = (page) => page.getByRole("list", { name: "Moves" }).getByRole("listitem");

/** Copies the solution in, in reading order. */
async function copySolution(page, cells = OPEN) {
  for (const cell of cells) {
    await page.locator("[role=gridcell]").nth(cell).focus();
    await page.keyboard.press(SOLVED[cell]);
  }
  await expectState(page, "solved");
}

test("a solve is replayed, its digits classed and its stalls drawn, now and from Recent games", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await press(page, 1, 3, 9);
  for (const cell of OPEN.slice(0, 3)) {
    await page.clock.runFor(31_000);
    await press(page, Math.floor(cell / 9) + 1, (cell % 9) + 1, SOLVED[cell]);
  }
  await copySolution(page, OPEN.slice(3));
  await button(page, "Review").click();

  await expect(moves(page)).toHaveCount(OPEN.length + 1);
  await expect(moves(page).first()).toHaveAttribute("data-kind", "mistake");
  await expect(moves(page).first()).toContainText(/9 in r1c3.*stood for .*1 move/);
  await expect(moves(page).last()).toHaveAttribute("data-kind", "deduced");
  await expect(moves(page).last()).toContainText("Last square");
  await expect(page.locator("[data-kind=leap]")).not.toHaveCount(0);

  await expectDigits(page, SOLVED);
  await page.getByRole("slider").press("Home");
  await expectDigits(page, PUZZLE);
  await moves(page).first().getByRole("button").click();
  await expectDigits(page, put(PUZZLE, 1, 3, 9));
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expectAccessible(page);

  const stalls = page.getByRole("list", { name: "Longest stalls" }).getByRole("listitem");
  await expect(stalls).toHaveCount(3);
  await expect(stalls.filter({ hasText: "0:00 without" })).toHaveCount(0);
  await stalls.first().getByRole("link", { name: "drill" }).click();
  await expect(page.locator("[data-drill=open]")).toBeVisible();
  await page.goto("./#/sudoku/learn");
  await expect(page.getByRole("link", { name: /Last square.*known, 5 of 5/ })).toBeVisible();

  await page.goto("./#/sudoku");
  await button(page, "Blank board").click();
  await button(page, "Recent games").click();
  await button(page, "Look back").click();
  await expect(moves(page)).toHaveCount(OPEN.length + 1);
  await page.reload();
  await expect(moves(page)).toHaveCount(OPEN.length + 1);
});

test("a game begun in format 1, which kept no times, is charted by its moves", async ({ page }) => {
  await seed(page, JSON.parse(textOf("formats/sudoku-storage-v1.json")));
  await expectDigits(page, put(PUZZLE, 1, 3, 5));
  await copySolution(page, OPEN.slice(1));
  await button(page, "Review").click();
  await expect(moves(page)).toHaveCount(OPEN.length);
  await expect(moves(page).first()).toHaveText("5 in r1c3 Deduced: Hidden single");
  await expect(page.getByRole("img", { name: "Right digits against moves" })).toBeVisible();
});

test("an address with no solved game says so", async ({ page }) => {
  for (const address of ["review", "review/7", "review/x"]) {
    await page.goto(`./#/sudoku/${address}`);
    await expect(page.getByText("There is no solved game here")).toBeVisible();
    await expect(board(page)).toHaveCount(0);
  }
});
