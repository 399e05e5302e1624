// The review of a solved game.
import {
  PUZZLE,
  SOLVED,
  board,
  coach,
  expectDigits,
  open,
  press,
  put,
  solveByKeys,
  textOf,
  uploadText,
} from "./support/sudoku.js";
import { button, expect, expectAccessible, expectState, seed, test } from "./support/test.js";

const OPEN = [...PUZZLE].flatMap((symbol, cell) => (symbol === "." ? [cell] : []));

const moves = (page) => page.getByRole("list", { name: "Moves" }).getByRole("listitem");

const lesson = (page, slug) => page.locator(`.chapters a[href$="/${slug}"]`);

/** Copies the solution in, in reading order. */
async function copySolution(page, cells = OPEN) {
  for (const cell of cells) {
    await page.locator("[role=gridcell]").nth(cell).focus();
    await page.keyboard.press(SOLVED[cell]);
  }
  await expectState(page, "solved");
}

test("the list of moves is one stop for Tab, and the arrows move within it", async ({ page }) => {
  await open(page);
  await solveByKeys(page);
  await button(page, "Review").click();
  const row = (index) => moves(page).nth(index).getByRole("button");
  await row(0).focus();
  for (const [key, index] of Object.entries({ End: -1, ArrowUp: -2, Home: 0, ArrowDown: 1 })) {
    await page.keyboard.press(key);
    await expect(row(index)).toBeFocused();
  }
  await page.keyboard.press("Tab");
  await expect(moves(page).locator(":focus")).toHaveCount(0);
  await page.keyboard.press("Shift+Tab");
  await expect(row(1)).toBeFocused();
});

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
  await expect(page.locator(".review > .heading + *")).toHaveText(/^Work on [^.]+\./);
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
  await expect(lesson(page, "last-square")).toContainText("known, 5 of 5");

  await page.goto("./#/sudoku");
  await button(page, "Blank board").click();
  await button(page, "Recent games").click();
  await button(page, "Look back").click();
  await expect(moves(page)).toHaveCount(OPEN.length + 1);
  await page.reload();
  await expect(moves(page)).toHaveCount(OPEN.length + 1);
});

test("only a hint that was explained makes a digit hinted, and its technique missed", async ({ page }) => {
  await open(page);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Where to look");
  await press(page, 1, 3, 5);
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await expect(coach(page)).toContainText("Hidden single");
  await copySolution(page, OPEN.slice(1));
  await expect(page.getByRole("main")).toContainText("2 hints");
  await button(page, "Review").click();
  await expect(moves(page)).toHaveCount(OPEN.length);
  await expect(page.locator("[data-kind=hinted]")).toHaveCount(1);
  await expect(page.getByText("This game has no stall to show.")).toBeVisible();
  await page.goto("./#/sudoku/learn");
  await expect(lesson(page, "hidden-single")).toContainText("5 of 6");
});

test("digits copied from the solving path are hinted, and teach the course nothing", async ({ page }) => {
  await open(page);
  await button(page, "Analyse").click();
  await expect(page.getByRole("list", { name: "Solving path" })).toBeVisible();
  await copySolution(page);
  await button(page, "Review").click();
  await expect(page.locator("[data-kind=hinted]")).toHaveCount(OPEN.length);
  await page.goto("./#/sudoku/learn");
  await expect(page.locator(".start:not(.provisional)")).toContainText("Your first moves");
  await expect(page.locator(".meter")).toHaveCount(0);
});

test("a long game lists every digit, and the course needs no worker for a game that it has seen", async ({
  page,
  context,
}) => {
  await open(page);
  await press(page, 1, 3);
  await page.evaluate(async () => {
    for (let round = 0; round < 250; round++) {
      for (const key of ["5", "Delete"]) {
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await Promise.resolve();
      }
    }
  });
  await copySolution(page);
  await button(page, "Review").click();
  await expect(moves(page)).toHaveCount(250 + OPEN.length);
  await expect(page.getByRole("region", { name: "To practise next" })).toBeVisible();

  await page.goto("./#/sudoku/learn");
  await context.route("**/engine_bg.wasm", () => {});
  await page.reload();
  await expect(lesson(page, "last-square")).toContainText("known, 5 of 5");
});

test("a 6×6 is reviewed on its own board", async ({ page }) => {
  const solution = "123456456123231564564231312645645312";
  const puzzle = [...solution].map((digit, cell) => (cell % 7 === 0 ? "." : digit)).join("");
  await page.goto("./");
  await uploadText(page, puzzle.replaceAll(".", "X").replace(/.{6}/g, "$&\n"));
  await expectDigits(page, puzzle);
  await solveByKeys(page, solution);
  await button(page, "Review").click();
  await expect(page.locator("[data-kind=deduced]")).toHaveCount(6);
  await expectDigits(page, solution);
  await page.getByRole("slider").press("Home");
  await expectDigits(page, puzzle);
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
