import { coach, digits, expectDigits, uploadText } from "./support/sudoku.js";
import { button, expect, test } from "./support/test.js";

/** Opens a puzzle from its layout's text and its symbols. */
async function openPuzzle(page, layout, symbols) {
  await page.goto(`./#/sudoku/v3/${layout}-${symbols.replaceAll(".", "0")}`);
  await expectDigits(page, symbols);
}

test("the coach reads a cage's total", async ({ page }) => {
  // Only the cage's total tells the 1s from the 2s.
  const symbols = "..343412..434321";
  await openPuzzle(page, "2x2-cage.1.00", symbols);
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await expect(coach(page)).toContainText("So 1 goes in the green square.");
  expect(await digits(page)).toBe(symbols);
});

test("a coach that knows no step says so, and leaves the board as it is", async ({ page }) => {
  // Long little killers and few givens: there is one solution, but no candidate falls to a short search.
  const diagonals = `39.DR.00 36.DR.10 47.DR.20 31.DR.30 23.DR.40 49.DR.01 28.DR.02 33.DR.03 21.DR.04
    53.DL.08 44.DL.18 28.DL.28 32.DL.38 17.DL.48 44.DL.07 31.DL.06 25.DL.05 28.DL.04`;
  const layout = ["3x3", ...diagonals.split(/\s+/).map((diagonal) => `little.${diagonal}`)].join("-");
  const symbols = "........8...3..6.7........1.....5...............7........8..1..1........9........";
  await openPuzzle(page, layout, symbols);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("The coach knows no step from here.", { timeout: 30_000 });
  await expect(coach(page).getByRole("button", { name: "Reveal" })).toBeVisible();
  expect(await digits(page)).toBe(symbols);
});

test("a puzzle's solutions are counted by its own rules", async ({ page }) => {
  const symbols = "......4..45.19....8.1..46..1..4.95..3.....97...5...2.1.9...3..5....45..6..6...1..";
  const several = page.getByText("This puzzle has several solutions.");
  await openPuzzle(page, "3x3-x", symbols);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Look in");
  await expect(several).toHaveCount(0);

  await uploadText(page, symbols);
  await expect(several).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.getByText("several solutions", { exact: true })).toBeVisible();
});
