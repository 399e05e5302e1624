// Booklets for a class, and shapes in the place of digits.
import { textOf } from "./support/sudoku.js";
import { button, control, expect, expectAccessible, test } from "./support/test.js";

const CODE = textOf("formats/booklet-code-v1.txt").trim();
const pages = (page) => page.locator(".printed-pages > svg");

async function openBooklet(page) {
  await page.goto("./#/sudoku");
  await button(page, "Share and print").click();
  await button(page, "Print a booklet").click();
}

test("a class gets a sheet each, and the printed code makes the same pages elsewhere", async ({
  page,
  browser,
  baseURL,
}) => {
  // The seed decides where the answers' lines and pages break. The other device draws its own.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(7)));
  await openBooklet(page);
  await page.getByLabel("Number of puzzles").fill("4");
  for (const name of ["Classic", "Killer", "6×6", "Bulls and Cows"]) {
    await page.getByRole("checkbox", { name, exact: true }).click();
  }
  await page.getByLabel("Pupils").fill("2");
  await expect(pages(page).nth(1)).toContainText("Sheet 2");
  await expect(button(page, "Print")).toBeEnabled();
  await expect(pages(page).first()).toContainText(/Name.*Killer: .*cage.*6×6: .*Bulls and Cows: /s);
  await expect(pages(page).last()).toContainText(/Sheet 2, puzzle 4: \d{3}.*That is because/s);
  await expectAccessible(page);
  const printed = await pages(page).allTextContents();

  const other = await browser.newPage({ baseURL });
  await openBooklet(other);
  await other.getByLabel("Booklet code").fill(printed[0].match(/Booklet code (\S{19})/)[1].toLowerCase());
  await expect.poll(() => pages(other).allTextContents()).toEqual(printed);
  await other.close();
});

test("a mistyped code says so, and changes nothing", async ({ page }) => {
  await openBooklet(page);
  await page.getByLabel("Booklet code").fill(`Z${CODE.slice(1)}`);
  await expect(page.getByText("This is not a booklet’s code")).toBeVisible();
  await expect(page.getByLabel("Number of puzzles")).toHaveValue("12");
  await page.getByLabel("Booklet code").fill(CODE);
  await expect(page.getByLabel("Pupils")).toHaveValue("2");
  await expect(pages(page).first().locator(".symbol").first()).toBeAttached();
});

test("a small board shows shapes once they are chosen, on paper too, and a large one never", async ({ page }) => {
  const deal = async (label, squares) => {
    await control(page, "combobox", "Kind").selectOption({ label });
    await button(page, "New puzzle").click();
    await expect(page.getByRole("gridcell")).toHaveCount(squares);
  };
  const given = page.locator("[role=gridcell] .in-puzzle").first();
  await page.goto("./#/sudoku");
  await deal("4×4", 16);
  await control(page, "combobox", "Symbols").selectOption({ label: "Shapes" });
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(given).toHaveCSS("font-family", /Parlour Shapes/);
  expect(await page.evaluate(() => document.fonts.load('1em "Parlour Shapes"', "1").then((it) => it.length))).toBe(1);
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  await expect(page.locator(".conclusion").getByText(/^[1-4]$/)).toHaveCSS("font-family", /Parlour Shapes/);
  await expectAccessible(page);
  await page.evaluate(() => (window.print = () => {}));
  await button(page, "Share and print").click();
  await button(page, "Print puzzle").click();
  await expect(pages(page).locator(".grid .symbol")).toHaveCount(await page.locator("[aria-readonly=true]").count());
  await deal("Classic", 81);
  await expect(given).not.toHaveCSS("font-family", /Parlour Shapes/);
});
