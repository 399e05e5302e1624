// The course and its drills.
import { PUZZLE, board, digits, expectDigits, open, press, put } from "./support/sudoku.js";
import { button, expect, expectAccessible, test } from "./support/test.js";

const CELLS = [...Array(81).keys()];
const row = (cell) => Math.floor(cell / 9);
const column = (cell) => cell % 9;
const box = (cell) => Math.floor(row(cell) / 3) * 3 + Math.floor(column(cell) / 3);
const sees = (a, b) => a !== b && [row, column, box].some((house) => house(a) === house(b));

const drill = (page) => page.locator("[data-drill]");
const expectDrill = (page, state) => expect(drill(page)).toHaveAttribute("data-drill", state);
const answer = (page, cell, key) => press(page, row(cell) + 1, column(cell) + 1, key);
const heading = (page, name) => page.getByRole("heading", { name, exact: true });

function hiddenSingles(line) {
  const fits = (cell, digit) =>
    line[cell] === "." && !CELLS.some((other) => sees(cell, other) && line[other] === digit);
  const isAlone = (cell, digit, house) => !CELLS.some((c) => c !== cell && house(c) === house(cell) && fits(c, digit));
  return CELLS.flatMap((cell) => [..."123456789"].map((digit) => [cell, digit])).filter(
    ([cell, digit]) => fits(cell, digit) && [row, column, box].some((house) => isAlone(cell, digit, house)),
  );
}

/** Each square's centre marks, as a screen reader hears them. */
const marks = (page) =>
  board(page)
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.match(/centre marks ([\d ]+)/)?.[1].match(/\d/g) ?? []));

/** A square and a mark that a naked pair removes. */
function nakedPairRemoval(marked) {
  for (const house of [row, column, box]) {
    for (const first of CELLS.filter((cell) => marked[cell].length === 2)) {
      const others = CELLS.filter((cell) => cell !== first && house(cell) === house(first));
      const twin = others.find((cell) => `${marked[cell]}` === `${marked[first]}`);
      for (const digit of twin === undefined ? [] : marked[first]) {
        const target = others.find((cell) => cell !== twin && marked[cell].includes(digit));
        if (target !== undefined) return [target, digit];
      }
    }
  }
}

async function next(page) {
  const before = await digits(page);
  await button(page, "Next").click();
  await expect.poll(() => digits(page)).not.toBe(before);
  await expectDrill(page, "open");
}

test("a drill judges each answer, earns a lasting tick, and leaves the game alone", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  await button(page, "Learn").click();
  await page.getByRole("link", { name: "Hidden single" }).click();
  await button(page, "Practise").click();
  await expectDrill(page, "open");

  const line = await digits(page);
  const [cell, digit] = hiddenSingles(line)[0];
  const seen = line[CELLS.find((other) => sees(cell, other) && line[other] !== ".")];
  await answer(page, cell, seen);
  await expectDrill(page, "wrong");
  await expect(drill(page)).toContainText(`There is already ${seen === "8" ? "an" : "a"} ${seen} in`);
  await page.keyboard.press(digit);
  await expectDrill(page, "right");
  await expect(drill(page)).toContainText("0 of 3 right answers");

  for (let round = 0; round < 3; round++) {
    await next(page);
    await answer(page, ...hiddenSingles(await digits(page)).at(-1));
    await expectDrill(page, "right");
  }
  await expect(drill(page)).toContainText("Ticked. 3 of your last 4 right.");
  await page.goto("./#/sudoku/learn");
  await page.reload();
  await expect(page.getByRole("link", { name: /Hidden single.*ticked.*learning, 3 of 4/ })).toBeVisible();
  await expect(heading(page, "Next up: Hidden single")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Your game" }).click();
  await expectDigits(page, put(PUZZLE, 1, 3, 5));
});

test("on a phone, a mark is removed with the keypad, and Show me draws the step", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./#/sudoku/learn/naked-pair/practise");
  await expectDrill(page, "open");
  const [cell, digit] = nakedPairRemoval(await marks(page));
  await board(page).getByRole("gridcell").nth(cell).click();
  await button(page, digit).click();
  await expectDrill(page, "right");
  expect((await marks(page))[cell]).not.toContain(digit);

  await next(page);
  await button(page, "Show me").click();
  await expect(page.locator(".stage .drawing .remove").first()).toBeVisible();
  await expect(drill(page)).toContainText("1 of 3 right answers");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});

test("with Remove switched off, a drill asks for a digit, or says that there is none to enter", async ({ page }) => {
  await page.goto("./#/sudoku/learn/naked-pair/practise");
  await expectDrill(page, "open");
  await expect(drill(page)).toContainText("a mark that this technique removes");
  await button(page, "Remove").click();
  const verdict = page.locator(".verdict");
  const seen = new Set();
  for (let round = 0; round < 21 && seen.size < 2; round++) {
    await expect(verdict).toHaveText(/enter its digit|No digit to enter/);
    const hasDigit = (await verdict.textContent()).includes("enter its digit");
    seen.add(hasDigit);
    if (!hasDigit) {
      await answer(page, ...nakedPairRemoval(await marks(page)));
      await expectDrill(page, "open");
    }
    await next(page);
  }
  expect(seen.size).toBe(2);
  await expect(page.locator(".results i")).toHaveCount(0);
});

test("a double tap on Practise answers nothing in the drill", async ({ page }) => {
  await page.goto("./#/sudoku/learn/x-wing");
  await button(page, "Practise").dblclick({ delay: 60 });
  await expectDrill(page, "open");
  await expect(heading(page, "X-Wing drill")).toBeFocused();
  await expect(page.locator(".results i")).toHaveCount(0);
});

test("each technique of a shared lesson has its own address, example and drill", async ({ page }) => {
  await page.goto("./#/sudoku/learn/jellyfish");
  await expect(heading(page, "Swordfish and Jellyfish")).toBeFocused();
  await expect(heading(page, "Worked example: Jellyfish")).toBeVisible();
  await expect(page.getByRole("term").filter({ hasText: "candidate" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Swordfish", exact: true }).click();
  await expect(heading(page, "Worked example: Swordfish")).toBeVisible();
  await button(page, "Practise").click();
  await expect(heading(page, "Swordfish drill")).toBeVisible();

  await page.goto("./#/sudoku/learn/guessing");
  await expect(page.getByRole("alert")).toContainText("There is no lesson of that name");
});

test("a puzzle that needs a technique asks before it replaces a modified board", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  await page.goto("./#/sudoku/learn/x-wing");
  await button(page, "Play a puzzle that needs this").click();
  await button(page, "Replace").click();
  await expect(page.getByText("X-Wing puzzle")).toBeVisible();
  await page.keyboard.press("i");
  await expect(page.getByRole("dialog").getByRole("listitem").last()).toContainText("X-Wing");
});

test("a lesson says so if no puzzle needs its technique", async ({ page }) => {
  await page.goto("./#/sudoku/learn/direct-claiming");
  await expect(page.getByText("knows no puzzle whose hardest step")).toBeVisible();
  await expect(button(page, "Play a puzzle that needs this")).toHaveCount(0);
});
