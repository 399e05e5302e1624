// Clues are drawn, spoken and explained, and a partly known puzzle is never misjudged.
import { visitLayout } from "./support/clues.js";
import { board, coach, expectSquare, having, press, solveByKeys, square, uploadText, visit } from "./support/sudoku.js";
import { button, chooseTheme, expect, expectAccessible, expectState, test } from "./support/test.js";

const clueLine = (page) => page.getByRole("group", { name: "Clues of the selected squares" });
const sum = (page, text) => board(page).locator("svg text", { hasText: text });

test("a repeat in a cage that crosses boxes is red", async ({ page }) => {
  await visitLayout(page, "3x3-cage.10.020313");
  await press(page, 1, 3, 2);
  await press(page, 2, 4, 2);
  await expect(having(page, "aria-invalid")).toHaveCount(2);
  await expectSquare(page, 2, 4, "2, breaks a rule, in a cage of 3 that totals 10");
  await expectState(page, "invalid");
});

test("a full board with a clash only on a diagonal is not solved", async ({ page }) => {
  await visitLayout(page, "2x2-x", "1...............");
  for (const [index, digit] of [..."1234341221434321"].entries()) {
    if (index > 0) await press(page, Math.floor(index / 4) + 1, (index % 4) + 1, digit);
  }
  await expectState(page, "invalid");
  await expect(board(page)).not.toHaveAttribute("data-solved");
});

test("a screen reader hears which cage a hint means", async ({ page }) => {
  await visitLayout(page, "2x2-cage.4.0010", "..343412..434321");
  await page.keyboard.press("h");
  await expect(page.locator("#speech")).toContainText("Highlighted: row 1, column 1; row 2, column 1. Look");
  await page.keyboard.press("h");
  const words = "Shaded: row 1, column 1; row 2, column 1. Ringed: row 2, column 1. The shaded cage totals 4";
  await expect(page.locator("#speech")).toContainText(words);
  await expect(coach(page)).toContainText(words);
});

test("a sum is legible on a shaded diagonal in the dark, and no note covers it", async ({ page }) => {
  await visitLayout(page, "3x3-x-cage.17.1112");
  await chooseTheme(page, "Dark");
  await press(page, 2, 2, "f", "Shift+1", "Escape");
  const box = await sum(page, "17").boundingBox();
  for (const mark of await square(page, 2, 2).locator(".mark").all()) {
    const { y, height } = await mark.boundingBox();
    // Both boxes have room above and below their figures.
    expect(y + 0.14 * height).toBeGreaterThan(box.y + 0.8 * box.height - 1);
  }

  const shot = await page.screenshot({ clip: box });
  const contrast = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { data } = context.getImageData(0, 0, picture.width, picture.height);
    const lights = [...data.filter((_, index) => index % 4 === 1)].map((green) => (green / 255) ** 2.2 + 0.05);
    lights.sort((a, b) => a - b);
    return lights.at(-1) / lights[lights.length >> 1];
  }, Array.from(shot));
  expect(contrast).toBeGreaterThan(4.5);
});

test("on a phone the selection's frame keeps clear of a sum", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visitLayout(page, "3x3-cage.17.1112");
  await press(page, 2, 2);
  const frame = await square(page, 2, 2).evaluate(
    (it) => it.getBoundingClientRect().x + parseFloat(getComputedStyle(it).boxShadow.match(/[\d.]+px inset/)[0]),
  );
  expect((await sum(page, "17").boundingBox()).x).toBeGreaterThanOrEqual(frame);
});

test("a square says its clues, and Rules has each kind's rule", async ({ page }) => {
  await visitLayout(page, "3x3-thermo.221100-white.1.1112");
  await expectSquare(page, 2, 2, "empty, square 2 of 3 on a thermometer from r3c3, white dot to r2c3");
  await press(page, 2, 2);
  await expect(clueLine(page)).toContainText("Digits rise from the thermometer’s bulb. Across the white dot");
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("Digits with a white dot between them differ by 1.");
  await expectAccessible(page);
});

test("a combination stays struck out, and a selection shows its total", async ({ page }) => {
  await visitLayout(page, "3x3-cage.10.000102-cage.17.0304");
  await press(page, 1, 1, 1);
  await expect(clueLine(page).getByRole("button")).toHaveText(["127", "136", "145", "235"]);
  await expect(clueLine(page).getByRole("button").last()).toBeDisabled();
  await button(page, "Strike out 1 3 6").click();
  await expectAccessible(page);
  await page.reload();
  await press(page, 1, 1);
  await expect(button(page, "Strike out 1 3 6")).toHaveAttribute("aria-pressed", "true");
  for (let step = 0; step < 4; step += 1) await page.keyboard.press("Shift+ArrowRight");
  await expect(clueLine(page)).toHaveText("The 5 selected squares add up to 27.");
});

test("outside clues get a margin on a phone, which goes with them", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visitLayout(page, "3x3-sandwich.35.r0-little.44.DL.08");
  expect((await sum(page, "35").boundingBox()).x).toBeGreaterThan(0);
  const right = await sum(page, "44").boundingBox();
  expect(right.x + right.width).toBeLessThan(360);
  const { width } = await board(page).boundingBox();
  await visit(page);
  expect((await board(page).boundingBox()).width).toBeGreaterThan(width);
});

test.describe("a partly known puzzle", () => {
  const SOLUTION = "1234341221434321";
  const OTHER = "1234341223414123";

  async function load(page, more) {
    const grid = [0, 1, 2, 3].map((row) => [1, 2, 3, 4].map((value) => (row ? {} : { value, given: true })));
    const words = { title: "Fibs", author: "Ann", ruleset: "Cages <b>lie</b>." };
    const clues = { killercage: [{ cells: ["R2C1", "R2C2"], value: "3" }], minimum: [{ cell: "R4C4" }] };
    await page.goto("./");
    await uploadText(page, JSON.stringify({ size: 4, grid, ...words, ...clues, ...more }), "fibs.json");
    await expect(board(page)).toHaveAttribute("data-partly-known", "true");
    await expect(clueLine(page)).toContainText("the coach cannot help");
    for (const [index, digit] of [...OTHER].entries()) {
      if (index > 3) await press(page, Math.floor(index / 4) + 1, (index % 4) + 1, digit);
    }
    await expectState(page, "normal");
  }

  test("is checked and solved by its stated solution alone", async ({ page }) => {
    test.slow();
    await load(page, { solution: [...SOLUTION].map(Number) });
    await expect(board(page)).not.toHaveAttribute("data-solved");
    await button(page, "Hint").click();
    await expect(coach(page)).toContainText("the coach cannot help");
    await button(page, "Rules").click();
    await expect(page.getByRole("dialog")).toContainText(/Fibs\s*By Ann\s*Cages <b>lie<\/b>\..*minimum/);
    await button(page.getByRole("dialog"), "Close").click();
    await button(page, "Check").click();
    await expect(having(page, "data-wrong")).toHaveCount(4);
    await solveByKeys(page, SOLUTION);
  });

  test("with no solution is called full and unchecked", async ({ page }) => {
    await load(page, {});
    await expect(clueLine(page)).toContainText("full and unchecked");
  });
});
