import {
  PUZZLE,
  board,
  coach,
  expectDigits,
  expectSquare,
  flip,
  having,
  key,
  open,
  press,
  put,
  square,
  tool,
} from "./support/sudoku.js";
import { button, expect, expectState, test } from "./support/test.js";

test.beforeEach(({ page }) => open(page));

test("corner and centre marks toggle, by pad and by key", async ({ page }) => {
  await press(page, 1, 3, "Shift+Digit1", "m", 5, 6, 9, 9);
  await button(page, "Corner").click();
  await key(page, 5).click();
  await expectSquare(page, 1, 3, "empty, corner marks 1 5, centre marks 5 6");
  await expectDigits(page, PUZZLE);
});

test("a digit clears intersecting marks, one undo restores them, and a setting stops it", async ({ page }) => {
  await button(page, "Fill marks").click();
  await press(page, 1, 3, 1);
  await expectSquare(page, 1, 4, "empty, centre marks 2 6 7");
  await button(page, "Undo").click();
  await expectSquare(page, 1, 4, "empty, centre marks 1 2 6 7");
  await flip(page, "Tidy notes");
  await press(page, 1, 3, 1);
  await expectSquare(page, 1, 4, "empty, centre marks 1 2 6 7");
});

test("several squares are selected by drag, Ctrl and Shift, and marked or cleared together", async ({ page }) => {
  await square(page, 1, 3).hover();
  await page.mouse.down();
  for (const column of [4, 5]) await square(page, 1, column).hover();
  await page.mouse.up();
  await square(page, 5, 1).click({ modifiers: ["Control"] });
  await square(page, 1, 4).click({ modifiers: ["Shift"] });
  await page.keyboard.press("Shift+ArrowRight");
  await expect(having(page, "aria-selected")).toHaveCount(4);
  await expect(having(page, "data-peer")).toHaveCount(20);
  await page.keyboard.press("Shift+Digit2");
  await expect(board(page).getByRole("gridcell", { name: "corner marks 2" })).toHaveCount(4);
  await button(page, "Erase").click();
  await expect(board(page).getByRole("gridcell", { name: "marks" })).toHaveCount(0);
});

test("squares take several colours, and a candidate takes one", async ({ page }) => {
  await press(page, 1, 3, "m", 1, 5, "k", 1, 3, "t", 5, "t", 1);
  await expectSquare(page, 1, 3, "empty, centre marks 1 in purple 5 in orange, coloured blue, coloured orange");
});

test("the selected digit is highlighted everywhere, and the pad counts what is left", async ({ page }) => {
  await press(page, 1, 3, "m", 3);
  const mark = square(page, 1, 3).getByText("3");
  const clear = "rgba(0, 0, 0, 0)";
  const other = square(page, 2, 6).getByText("3");
  await expect(other).toHaveCSS("background-color", clear);
  await press(page, 1, 8);
  for (const same of [mark, other]) await expect(same).not.toHaveCSS("background-color", clear);
  await expect(key(page, 3)).toHaveAccessibleName(/4 left/);
});

test("digit-first entry has a pad of its own", async ({ page }) => {
  await flip(page, "Digit first");
  await page.getByRole("group", { name: "Digits" }).getByRole("button", { name: /^5/ }).click();
  await press(page, 1, 3);
  await press(page, 4, 1);
  await press(page, 1, 3);
  await expectDigits(page, put(PUZZLE, 4, 1, 5));
});

test("undo and redo have keys, and a bookmark can be returned to", async ({ page }) => {
  await press(page, 1, 3, 5, "j", "ArrowRight", 7, "Control+z");
  await expectDigits(page, put(PUZZLE, 1, 3, 5));
  await page.keyboard.press("Control+Shift+Z");
  await expectSquare(page, 1, 4, "7");
  await tool(page, "Return to bookmark");
  await expectDigits(page, put(PUZZLE, 1, 3, 5));
});

test("restarting asks, and clears the entries", async ({ page }) => {
  await press(page, 1, 3, 5);
  await tool(page, "Restart");
  await button(page, "Replace").click();
  await expectDigits(page, PUZZLE);
});

test("Check marks wrong entries without red, and rewinds to the first", async ({ page }) => {
  await press(page, 1, 3, 5, "ArrowRight", 1, "ArrowRight", 2);
  await expect(having(page, "data-wrong")).toHaveCount(0);
  await button(page, "Check").click();
  await expectSquare(page, 1, 4, "1, not the solution");
  await expect(having(page, "aria-invalid")).toHaveCount(0);
  await expectState(page, "normal");
  await button(page, "Rewind to the first mistake").click();
  await expectDigits(page, put(PUZZLE, 1, 3, 5));
  await button(page, "Check").click();
  await expect(coach(page)).toContainText("right");
});

test("the keys follow the selection without a layout of the page", async ({ page, context }) => {
  // The timer's tick has a layout of its own.
  await page.clock.setFixedTime("2026-03-12T09:00:00Z");
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  const layoutsAfterVisits = async () => {
    for (const [row, column, state] of [
      [1, 3, "candidate"],
      [1, 4, "eliminated"],
    ]) {
      await square(page, row, column).click();
      await expect(key(page, 5)).toHaveAttribute("data-state", state);
    }
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "LayoutCount").value;
  };
  // So has each part of the page that is still on its way.
  await expect(async () => expect(await layoutsAfterVisits()).toBe(await layoutsAfterVisits())).toPass();
});
