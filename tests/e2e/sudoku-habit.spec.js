// The daily puzzle, the calendar and the statistics.
import {
  BLANK,
  PUZZLE,
  coach,
  digits,
  expectDigits,
  having,
  press,
  solveByKeys,
  textOf,
  tool,
  visit,
} from "./support/sudoku.js";
import { button, copied, expect, expectAccessible, expectState, test } from "./support/test.js";

const dialog = (page) => page.getByRole("dialog");

/** Finishes the puzzle on the board by a plain search, as a dealt one has no fixture. */
async function solve(page) {
  const squares = [...(await digits(page))];
  const houses = (at) => [Math.floor(at / 9), at % 9, Math.floor(at / 27) * 3 + Math.floor((at % 9) / 3)];
  const sees = (a, b) => houses(a).some((house, kind) => house === houses(b)[kind]);
  const fill = (at = squares.indexOf(".")) => {
    if (at < 0) return true;
    for (const digit of "123456789") {
      if (squares.some((other, there) => other === digit && sees(at, there))) continue;
      squares[at] = digit;
      if (fill()) return true;
      squares[at] = ".";
    }
    return false;
  };
  fill();
  await solveByKeys(page, squares.join(""));
}

test("a new day offers its puzzle, and the calendar opens a missed one and keeps the streak", async ({ page }) => {
  const offer = page.getByRole("region", { name: "A new day" });
  await page.clock.setFixedTime(new Date("2026-12-24T09:00:00"));
  await visit(page);
  await expect(offer).toHaveCount(0);

  await page.clock.setFixedTime(new Date("2026-12-25T09:00:00"));
  await page.reload();
  await offer.getByRole("button", { name: "Play it" }).click();
  await expect(offer).toHaveCount(0);
  await expect(page.getByText("Friday 25 December")).toBeVisible();
  await solve(page);

  await button(page, "Calendar").click();
  await expect(button(page, "Friday 25 December, solved")).toBeVisible();
  await expect(button(page, "Saturday 26 December")).toBeDisabled();
  await button(page, "Thursday 24 December").click();
  await expectState(page, "normal");
  await solve(page);
  await expect(coach(page)).toContainText("2 days in a row");
  expect(await copied(page, "Copy result")).toMatch(
    /^Parlour Sudoku · Thursday 24 December · Easy\nFinished in 0:\d\d, with no hints\.$/,
  );
});

for (const order of ["before", "after"]) {
  test(`a daily puzzle begun from a link ticks its day, if picked ${order} the solve`, async ({ page }) => {
    await page.clock.setFixedTime(new Date("2026-12-25T09:00:00"));
    await page.goto("./");
    await button(page, "Daily puzzle").click();
    await expect.poll(() => digits(page)).not.toBe(BLANK);
    const daily = await digits(page);
    await page.goto(`./#/sudoku/v1/${daily}`);
    await expect(page.getByText("Friday 25 December")).toHaveCount(0);
    await expectDigits(page, daily);
    await button(page, "Fill marks").click();

    if (order === "after") await solve(page);
    await button(page, "Daily puzzle").click();
    await expect(page.getByText("Friday 25 December")).toBeVisible();
    if (order === "before") await solve(page);
    await button(page, "Calendar").click();
    await expect(button(page, "Friday 25 December, solved")).toBeVisible();
  });
}

test("a solve is celebrated in no dialog, and counted until the statistics are reset", async ({ page }) => {
  await visit(page);
  await page.getByLabel("Level").selectOption("Hard");
  await solveByKeys(page);
  await expect(coach(page)).toContainText("That is your best time at Easy.");
  await expect(dialog(page)).toHaveCount(0);
  await expect(having(page, "aria-selected")).toHaveCount(0);
  await button(page, "Play another").click();
  await expectState(page, "normal");
  await expect(button(page, "Easy")).toBeVisible();

  await button(page, "Statistics").click();
  const easy = dialog(page).getByRole("row", { name: "Easy" }).getByRole("cell");
  await expect(easy).toHaveText(["1", "1", /\d:\d\d/, /\d:\d\d/]);
  await expect(dialog(page).getByRole("img", { name: "Chart of times" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Reset statistics").click();
  await button(page, "Reset").press("Enter");
  await expect(easy).toHaveText(["0", "0", "–", "–"]);
});

test("a day of format 1 on which the offer was declined holds until the next", async ({ page }) => {
  const offer = page.getByRole("region", { name: "A new day" });
  await page.clock.setFixedTime(new Date("2026-12-25T09:00:00"));
  await visit(page);
  const day = textOf("formats/sudoku-day-v1.txt");
  await page.evaluate((day) => localStorage.setItem("parlour.v1.sudoku.day", day), day);
  for (const [date, offers] of Object.entries({ "2026-12-26": 0, "2026-12-27": 1 })) {
    await page.clock.setFixedTime(new Date(`${date}T09:00:00`));
    await page.reload();
    await expectState(page, "normal");
    await expect(offer).toHaveCount(offers);
  }
});

test("Daily puzzle shows a solved daily solved, and a restarted one restarted", async ({ page }) => {
  await page.goto("./");
  await button(page, "Daily puzzle").click();
  await expect.poll(() => digits(page)).not.toBe(BLANK);
  const givens = await digits(page);
  await solve(page);
  await button(page, "Blank board").click();
  await expectDigits(page, BLANK);
  await button(page, "Daily puzzle").click();
  await expectState(page, "solved");
  await tool(page, "Restart");
  await expectDigits(page, givens);
  await button(page, "Blank board").click();
  await expectDigits(page, BLANK);
  await button(page, "Daily puzzle").click();
  await expectDigits(page, givens);
});

test("a puzzle that is retyped after Restart sets no best time, and says why", async ({ page }) => {
  await visit(page);
  await press(page, 1, 3, 5);
  await tool(page, "Restart");
  await button(page, "Replace").click();
  await expectDigits(page, PUZZLE);
  await solveByKeys(page);
  await expect(coach(page)).toContainText("you have worked on its puzzle in another");
  await button(page, "Statistics").click();
  await expect(dialog(page).getByRole("row", { name: "Easy" }).getByRole("cell")).toHaveText(["1", "1", "–", "–"]);
});
