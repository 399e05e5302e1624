// The course and its drills.
import { PUZZLE, board, digits, expectDigits, having, open, press, put } from "./support/sudoku.js";
import { button, expect, expectAccessible, go, test } from "./support/test.js";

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
  const isLast = await page.getByText("Position 5 of 5").isVisible();
  await button(page, "Next").click();
  if (isLast) await button(page, "Five more").click();
  await expect.poll(() => digits(page)).not.toBe(before);
  await expectDrill(page, "open");
}

test("a double click on Next skips no position", async ({ page }) => {
  await page.goto("./#/sudoku/learn/hidden-single");
  await button(page, "Practise").click();
  await expectDrill(page, "open");
  const underSecondClick = await button(page, "Next").evaluate((next) => {
    const { x, y } = next.getBoundingClientRect();
    next.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX: x + 20, clientY: y + 20 }));
    return document.elementFromPoint(x + 20, y + 20).className;
  });
  expect(underSecondClick).toBe("tap-shield");
  await expect(drill(page)).toContainText("Position 2 of 5");
});

test("the regions that a step names are labelled on its board", async ({ page }) => {
  await page.goto("./#/sudoku/learn/law-of-leftovers");
  const numbers = (text) => text.match(/\d+/g).sort();
  const named = (await page.locator(".explanation").textContent()).match(/as regions [^.]+/)[0];
  await expect(page.locator(".house-name").first()).toHaveText(/^region \d$/);
  expect(numbers((await page.locator(".house-name").allTextContents()).join())).toEqual(numbers(named));
});

test("a newcomer has one place to start, and is led through a real puzzle", async ({ page }) => {
  await page.goto("./#/sudoku/learn");
  await expect(page.getByText("Start here")).toHaveCount(1);
  await expect(page.getByRole("list", { name: "Chapters" }).getByRole("link")).toHaveCount(4);
  await page.getByRole("link", { name: "Start here" }).click();
  const words = page.locator(".feedback");
  await expect(words).toContainText("The outlined row has one gap");
  await press(page, 8, 2, 3);
  await expect(words).toContainText("each 3 is red");
  await expect(having(page, "aria-invalid")).not.toHaveCount(0);
  await expectAccessible(page);
  await button(page, "1").click();
  await expect(words).toContainText("Columns work the same way");
  for (const move of ["166", "147", "638", "372"]) await press(page, ...move);
  await expect(words).toContainText("Finish the last 10 yourself");
  for (let line; (line = await digits(page)).includes(".");) await answer(page, ...hiddenSingles(line)[0]);
  await expect(words).toContainText("Solved!");
  await page.goto("./#/sudoku/learn");
  await expect(page.getByRole("link", { name: "Start here" })).toHaveAttribute("href", /last-square$/);
});

test("a run of five judges each answer, ends in a score, earns a lasting tick, and leaves the game alone", async ({
  page,
}) => {
  await open(page);
  await press(page, 1, 3, 5);
  await go(page, "Learn");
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
  await expect(drill(page)).toContainText("Position 1 of 5");

  for (let round = 0; round < 3; round++) {
    await next(page);
    await answer(page, ...hiddenSingles(await digits(page)).at(-1));
    await expectDrill(page, "right");
  }
  await next(page);
  await button(page, "Next").press("Enter");
  await expect(page.getByRole("region", { name: "3 of 5 right" })).toBeFocused();
  await expect(drill(page)).toContainText("This lesson has its tick.");
  await expectAccessible(page);
  await button(page, "Five more").click();
  await expectDrill(page, "open");
  await expect(drill(page)).toContainText("Position 1 of 5");
  await page.goto("./#/sudoku/learn");
  await page.reload();
  await expect(page.getByRole("link", { name: /Hidden single.*ticked.*learning, 3 of 4/ })).toBeVisible();
  await expect(page.getByRole("link", { name: "Start here" })).toHaveAttribute("href", /hidden-single$/);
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
  await expect(page.locator("[data-result=right] + [data-result=wrong]")).toHaveCount(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});

test("with Remove switched off, a drill asks for a digit, or says that there is none to enter", async ({ page }) => {
  await page.goto("./#/sudoku/learn/naked-pair/practise");
  await expectDrill(page, "open");
  await expect(drill(page)).toContainText("a mark that this technique removes");
  const verdict = page.locator(".judgement");
  const seen = new Set();
  for (let round = 0; round < 21 && seen.size < 2; round++) {
    if (round % 5 === 0) await button(page, "Remove").click();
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
  await page.goto("./#/sudoku/learn");
  await expect(page.locator(".meter")).toHaveCount(0);
});

test("a double tap on Practise answers nothing in the drill", async ({ page }) => {
  await page.goto("./#/sudoku/learn/x-wing");
  await button(page, "Practise").dblclick({ delay: 60 });
  await expectDrill(page, "open");
  await expect(heading(page, "X-Wing drill")).toBeFocused();
  await expect(page.locator("[data-result]")).toHaveCount(0);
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

test("a killer technique has its example and its drill on a killer, and a lesson deals one", async ({ page }) => {
  test.slow();
  await page.goto("./#/sudoku/learn");
  await heading(page, "Killer Sudoku").click();
  await page.getByRole("link", { name: "The rule of 45" }).click();
  await expect(page.locator(".worked-step")).toContainText(/total.*green square/, { timeout: 30_000 });
  await button(page, "Practise").click();
  await expect(page.locator("[data-drill=open]")).toBeVisible({ timeout: 30_000 });
  await expect(board(page).getByRole("gridcell").first()).toHaveAccessibleName(/cage/);
  await button(page, "Show me").click();
  const [, digit, row, column] = (await drill(page).textContent()).match(/So (\d) goes in row (\d), column (\d)/);
  await press(page, row, column, digit);
  await expectDrill(page, "right");
  await expectAccessible(page);

  await page.goto("./#/sudoku/learn/killer");
  await button(page, "Play a puzzle of this kind").click();
  await expect(page.locator(".status-bar")).toContainText("Killer");
});

test("a lesson says so if no puzzle needs its technique", async ({ page }) => {
  await page.goto("./#/sudoku/learn/direct-claiming");
  await expect(page.getByText("knows no puzzle whose hardest step")).toBeVisible();
  await expect(button(page, "Play a puzzle that needs this")).toHaveCount(0);
});
