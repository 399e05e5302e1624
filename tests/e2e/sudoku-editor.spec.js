// Setting a puzzle, and sending it out as a link or a picture.
import { readFile } from "node:fs/promises";
import { drag, openEditor, take, visitLayout } from "./support/clues.js";
import { board, digits, expectSquare, press, share, solveByKeys, square, uploadText, visit } from "./support/sudoku.js";
import { button, copied, download, expect, expectAccessible, test } from "./support/test.js";

const editor = (page) => page.getByRole("region", { name: "Editor" });

async function resize(page, label) {
  await button(page, "Size & rules").click();
  await page.getByRole("combobox", { name: "Size" }).selectOption({ label });
  await button(page, "Close").click();
}

test("a draft is drawn by dragging and by keyboard, and keeps its undo through a reload", async ({ page }) => {
  test.slow();
  await openEditor(page);
  await take(page, "Cage");
  await drag(page, [1, 1], [1, 2]);
  await page.keyboard.type("17");
  await expectSquare(page, 1, 2, "empty, in a cage of 2 that totals 17");
  await expectAccessible(page);

  for (const key of ["]", "]", "ArrowDown", "Space", "ArrowDown", "ArrowRight", "Space", "Shift+ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expectSquare(page, 3, 3, "empty, square 3 of 3 on a thermometer from r2c1");
  await expect(square(page, 3, 3)).toBeFocused();
  await drag(page, [9, 9]);
  await expect(page.getByRole("alert")).toHaveText("Drag across at least two squares.");

  await page.reload();
  await expect(editor(page)).toContainText("Several solutions.");
  await button(page, "Undo").click();
  await expectSquare(page, 3, 3, "empty");
  await expectSquare(page, 1, 1, "empty, in a cage of 2 that totals 17");
});

test("after a reload the editor is closed or open, as it was left", async ({ page }) => {
  await openEditor(page);
  await take(page, "Cage");
  await drag(page, [1, 1], [1, 2]);
  await button(page, "Done").click();
  await page.reload();
  await expect(button(page, "Edit rules")).toBeVisible();
  await expect(editor(page)).toHaveCount(0);
  await button(page, "Edit rules").click();
  await page.reload();
  await expect(editor(page)).toBeVisible();
});

test("a finger draws a cage, and the keys give its sum", async ({ browser, site }) => {
  const page = await browser.newPage({ baseURL: site, hasTouch: true, viewport: { width: 360, height: 640 } });
  await openEditor(page);
  await take(page, "Cage");
  const touch = await page.context().newCDPSession(page);
  for (const [row, type] of ["touchStart", "touchMove", "touchMove"].entries()) {
    const { x, y } = await square(page, row + 1, 1).boundingBox();
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 18, y: y + 18 }] });
  }
  // A finger that lifts while it moves is a fling, and the browser spends the next tap on stopping that.
  await page.waitForTimeout(200);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await button(page, "2").tap();
  await expectSquare(page, 3, 1, "empty, in a cage of 3 that totals 2");
  await button(page, "0").tap();
  await expectSquare(page, 3, 1, "empty, in a cage of 3 that totals 20");
  await page.close();
});

test("two fingers move a zoomed board, and draw nothing", async ({ browser, site }) => {
  const viewport = { width: 360, height: 640 };
  const page = await browser.newPage({ baseURL: site, hasTouch: true, isMobile: true, viewport });
  await openEditor(page);
  await resize(page, "16×16");
  await square(page, 1, 1).tap();
  await button(page, "Zoom").tap();
  await take(page, "Cage");
  await expect(square(page, 12, 12)).not.toBeInViewport();
  const touch = await page.context().newCDPSession(page);
  for (let at = 280; at >= 80; at -= 20) {
    const touchPoints = [0, 1].map((id) => ({ id, x: at + 50 * id, y: at }));
    await touch.send("Input.dispatchTouchEvent", { type: at === 280 ? "touchStart" : "touchMove", touchPoints });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(square(page, 12, 12)).toBeInViewport();
  await expect(board(page).getByRole("gridcell", { name: "in a cage" })).toHaveCount(0);
  await page.close();
});

test("the solver names a clash, finishes the puzzle, and its test counts for nothing", async ({ page }) => {
  test.slow();
  await openEditor(page);
  await resize(page, "4×4");
  await press(page, 1, 1, 4);
  await take(page, "Cage");
  await drag(page, [1, 1], [1, 2]);
  await page.keyboard.type("3");
  await expect(editor(page)).toContainText("No solution.");
  const clash = page.getByRole("list", { name: "These cannot all hold:" });
  await expect(clash.getByRole("listitem")).toHaveCount(2);

  await drag(page, [1, 1]);
  await page.keyboard.type("7");
  await page.getByRole("switch", { name: "True candidates" }).check();
  await drag(page, [1, 2]);
  await expect(page.getByText("True candidates of r1c2: 3")).toBeAttached();
  await button(page, "Finish it for me").click();
  await expect(editor(page)).toContainText(/One solution: \w+\. Hardest step:/);
  await expect(page.getByText("several solutions")).toHaveCount(0);
  const givens = await digits(page);

  await button(page, "Step through").click();
  await expect(page.getByRole("list", { name: "Solving path" })).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await button(page, "Test-play").click();
  await expect(square(page, 1, 1)).toHaveAttribute("aria-readonly", "true");
  await button(page, "Back to the editor").click();
  await expect(editor(page)).toBeVisible();
  expect(await digits(page)).toBe(givens);
});

test("an empty draft counts its givens, and offers no other way to begin", async ({ page }) => {
  await openEditor(page);
  await expect(page.getByRole("region", { name: "Setting up" })).toContainText("0 givens");
});

test("a title is kept while its field still has the focus", async ({ page }) => {
  await openEditor(page);
  await button(page, "Size & rules").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Mine");
  await expect(page.locator(".status-bar h2")).toContainText("Mine");
  await expect(page.getByRole("textbox", { name: "Title" })).toBeFocused();
});

test("a border is corrected before Start", async ({ page }) => {
  await visitLayout(page, "2x2", "1..............2");
  await button(page, "Edit puzzle").click();
  await button(page, "Edit rules").click();
  await take(page, "Region");
  await drag(page, [2, 1], [1, 1], [1, 3]);
  await expect(square(page, 2, 2)).toHaveAttribute("data-region", "2");
  await button(page, "Start").click();
  await solveByKeys(page, "1234432121433412");
});

test("a puzzle leaves by three links, with its rules and its setter's words as text", async ({ page, context }) => {
  test.slow();
  await openEditor(page);
  await resize(page, "4×4");
  await take(page, "Cage");
  await drag(page, [1, 1], [1, 2]);
  await page.keyboard.type("3");
  await button(page, "Finish it for me").click();
  await expect(editor(page)).toContainText("One solution");
  await button(page, "Size & rules").click();
  await page.getByRole("textbox", { name: "Title" }).fill("<i>Mine</i>");
  await page.keyboard.press("Escape");

  for (const site of ["puzzle", "f-puzzles", "SudokuPad"]) {
    const link = await share(page, copied, `Copy ${site} link`);
    const other = await context.browser().newPage();
    await other.goto(page.url().split("#")[0]);
    await uploadText(other, link);
    await expect(square(other, 1, 2)).toHaveAccessibleName(/in a cage of 2 that totals 3$/);
    await expect(other.getByRole("heading", { name: "<i>Mine</i>" })).toBeVisible();
    await expect(board(other)).not.toHaveAttribute("data-partly-known");
    await other.close();
  }
});

test("a picture of the position, the puzzle or the hint is downloaded or copied", async ({ page, context }) => {
  test.slow();
  await visit(page);
  await button(page, "Share and print").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download picture").click()]);
  const png = await readFile(await file.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1200]);

  async function svg(label) {
    await button(page, "Share and print").click();
    await page.getByRole("combobox", { name: "File type" }).selectOption({ label: "SVG" });
    await page.getByRole("combobox", { name: "Show", exact: true }).selectOption({ label });
    return (await download(page, "Download picture")).text;
  }
  const count = (text) => text.split("<text").length;
  await press(page, 1, 3, 5);
  const [puzzle, position] = [await svg("The puzzle"), await svg("My position")];
  expect(count(position)).toBe(count(puzzle) + 1);
  await button(page, "Hint").click();
  await button(page, "Explain").click();
  const hint = await svg("The open hint");
  expect(count(hint)).toBeGreaterThan(count(position));
  expect(hint).not.toContain("var(");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Share and print").click();
  await button(page, "Copy picture").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
});
