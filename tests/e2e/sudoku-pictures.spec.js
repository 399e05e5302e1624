// Reading a puzzle from a picture, and typing one in by rows.
import { APP, drawn, expectPictureToBeRead, load, sideBySide } from "./support/pictures.js";
import { lineOf, scene, screenshot } from "./support/screenshots.js";
import { database, expectInDatabase, recentGames } from "./support/storage.js";
import { BLANK, PUZZLE, board, expectDigits, open, press, put, square } from "./support/sudoku.js";
import { button, expect, expectAccessible, expectState, test } from "./support/test.js";

const picture = (page) => page.getByRole("img", { name: "Your picture" });
const setUp = (page) => page.getByRole("region", { name: "Setting up" });
const givens = (page) =>
  board(page)
    .getByRole("gridcell")
    .evaluateAll((cells) => cells.map((cell) => (cell.ariaReadOnly ? cell.dataset.value : ".")).join(""));

/** The app's board with one square changed. */
const appWith = (index, changed) => ({ ...APP, squares: APP.squares.with(index, { marks: [], ...changed }) });

/** Drops or pastes a picture, with any text that comes with it. */
const bring = (page, way, { buffer }, text = "") =>
  page.evaluate(
    ({ way, base64, text }) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      data.items.add(new File([Uint8Array.fromBase64(base64)], "image.png", { type: "image/png" }));
      const init = { bubbles: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(way === "drop" ? new DragEvent(way, init) : new ClipboardEvent(way, init));
    },
    { way, base64: buffer.toString("base64"), text },
  );

test("a screenshot opens for checking, and Start keeps givens and entries apart", async ({ page }) => {
  await page.goto("./");
  await expectPictureToBeRead(page);
  await expect(picture(page)).toBeVisible();
  await expect(setUp(page)).toContainText("30 givens, one solution");
  await expectAccessible(page);

  const entry = APP.squares.findIndex(({ digit, given }) => digit && !given);
  const [row, column] = [Math.floor(entry / 9) + 1, (entry % 9) + 1];
  await square(page, row, column).click();
  await button(page, "Make given").click();
  await button(page, "Start").click();
  await expect(picture(page)).toHaveCount(0);
  expect(await givens(page)).toBe(put(lineOf(APP, { givensOnly: true }), row, column, APP.squares[entry].digit));
  await expectDigits(page, lineOf(APP));
});

test("givens that clash are doubtful until they are corrected, and lock nothing", async ({ page }) => {
  const clashing = appWith(2, { digit: APP.squares[0].digit, given: true });
  await page.goto("./");
  await load(page, await screenshot(page, clashing));
  await expectDigits(page, lineOf(clashing));
  await expectState(page, "invalid");
  await expect(square(page, 1, 3)).toHaveAttribute("data-doubtful", "true");
  await button(page, "Find “?”").click();
  await expect(square(page, 1, 1)).toBeFocused();
  await press(page, 1, 3, "Delete");
  await expect(square(page, 1, 3)).not.toHaveAttribute("data-doubtful");
  await expectState(page, "normal");
});

test("a picture that is loaded by keyboard tells its doubts, and the focus goes to them", async ({ page }) => {
  await page.goto("./");
  await page.getByLabel("Load puzzle").focus();
  await load(page, await screenshot(page, appWith(2, { digit: APP.squares[0].digit, given: true })));
  await expect(button(page, "Find “?”")).toBeFocused();
  await expect(page.locator("#speech")).toContainText(/Check the .*marked/);
});

test("a picture and its doubtful squares outlast a reload and another game, until Start", async ({ page }) => {
  const clashing = appWith(2, { digit: APP.squares[0].digit, given: true });
  const pixels = () =>
    picture(page)
      .locator("canvas")
      .evaluate((canvas) => canvas.toDataURL());
  const isStored = async () => Object.keys(await database(page)).some((key) => key.startsWith("scan/"));
  await page.goto("./");
  await load(page, await screenshot(page, clashing));
  await expect(picture(page)).toBeVisible();
  await expect.poll(isStored).toBe(true);
  const before = await pixels();

  await page.reload();
  await expectDigits(page, lineOf(clashing));
  await expect(square(page, 1, 3)).toHaveAttribute("data-doubtful", "true");
  await expect.poll(pixels).toBe(before);
  await button(page, "Blank board").click();
  await expect(picture(page)).toHaveCount(0);
  await button(page, "Recent games").click();
  await recentGames(page).getByRole("button").first().click();
  await expect(square(page, 1, 3)).toHaveAttribute("data-doubtful", "true");

  await press(page, 1, 3, "Delete");
  await button(page, "Start").click();
  await expect.poll(() => givens(page)).toBe(put(lineOf(APP, { givensOnly: true }), 1, 3, "."));
  await expect.poll(isStored).toBe(false);
});

test("a second picture leaves the first one's game its picture and its doubts", async ({ page }) => {
  const clashing = appWith(2, { digit: APP.squares[0].digit, given: true });
  await page.goto("./");
  await load(page, await screenshot(page, clashing));
  await expectDigits(page, lineOf(clashing));
  await load(page, await screenshot(page, APP));
  await expectDigits(page, lineOf(APP));
  await button(page, "Recent games").click();
  await recentGames(page).nth(1).getByRole("button").first().click();
  await expect(square(page, 1, 3)).toHaveAttribute("data-doubtful", "true");
  await expect(picture(page)).toBeVisible();
});

test("pasted cells that hold no puzzle give way to their picture", async ({ page }) => {
  await open(page);
  await bring(page, "paste", await screenshot(page, APP), "Monday\tTuesday\r\n12\t7");
  await expectDigits(page, lineOf(APP));
  await expect(picture(page)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a dropped or pasted picture asks before it replaces a modified board", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 4);
  const file = await screenshot(page, APP);
  await bring(page, "drop", file);
  await button(page, "Keep playing").click();
  await expectDigits(page, put(PUZZLE, 1, 3, 4));
  await expect(picture(page)).toHaveCount(0);
  await bring(page, "paste", file);
  await button(page, "Replace").click();
  await expectDigits(page, lineOf(APP));
});

test("a picture that gives no puzzle names the cause, and leaves the board", async ({ page }) => {
  await open(page);
  const png = (buffer) => ({ name: "picture.png", mimeType: "image/png", buffer });
  const svg = (side) => ({
    name: "picture.svg",
    mimeType: "image/svg+xml",
    buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`),
  });
  const cutOff = await screenshot(page, { ...APP, screen: [640, 450, 50, 80, 540] });
  for (const [file, cause] of [
    [svg(300), "No Sudoku grid"],
    [cutOff, "cut off"],
    [png(cutOff.buffer.subarray(0, 20)), "damaged"],
    [svg(10001), "100 megapixels"],
  ]) {
    await load(page, file);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.getByLabel("Load puzzle").evaluate((input) => {
    const files = new DataTransfer();
    files.items.add(new File([new Uint8Array(2 ** 25 + 1)], "huge.jpg", { type: "image/jpeg" }));
    Object.assign(input, { files: files.files }).dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText("32 MiB");
  await expect(button(page, "Mark the corners")).toHaveCount(0);
  await expectDigits(page, PUZZLE);
});

test("where no grid is found, its corners are dragged or moved by keys", async ({ page }) => {
  // The corners start 15% from each edge. These are at 15% and 95%.
  const unruled = { ...APP, theme: Array(4).fill("#fff").concat("#000", "#00f", "#777", "#fff", "#fff") };
  await page.goto("./");
  await load(page, await screenshot(page, { ...unruled, screen: [600, 600, 90, 90, 480] }));
  await button(page, "Mark the corners").click();
  await expectAccessible(page);
  for (const [name, key] of [
    ["Top right corner", "Shift+ArrowRight"],
    ["Bottom left corner", "Shift+ArrowDown"],
  ]) {
    await button(page, name).press(key);
    await button(page, name).press(key);
  }
  const frame = await page.getByRole("dialog").locator("canvas").boundingBox();
  await button(page, "Bottom right corner").hover();
  await page.mouse.down();
  await page.mouse.move(frame.x + 0.95 * frame.width, frame.y + 0.95 * frame.height);
  await page.mouse.up();
  await button(page, "Read the grid").click();
  await expectDigits(page, lineOf(APP));
});

test("a killer opens with its cages, beside its picture, and outlasts a reload", async ({ page }) => {
  const { file, text } = drawn("killer.jpg");
  await page.goto("./");
  await load(page, file);
  await expect(picture(page)).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(button(page, "Edit rules")).toBeVisible();
  await expectInDatabase(page, `digits: ${text.slice(0, -81)}`);
  await page.reload();
  await expect(picture(page)).toBeVisible();
  await button(page, "Start").click();
  await expect(button(page, "Rules")).toBeVisible();
});

test("a picture with clues that are not read says so, also after a reload", async ({ page }) => {
  await page.goto("./");
  await load(page, drawn("drawings.png").file);
  await expect(page.getByRole("alert")).toContainText("extra rules");
  await expectAccessible(page);
  await expect.poll(async () => Object.keys(await database(page)).join()).toContain("scan/");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("extra rules");
});

test("of several puzzles the largest opens, and all are offered in reading order", async ({ page }) => {
  const other = { ...scene(3), screen: APP.screen, ruling: "lines", theme: APP.theme };
  await page.goto("./");
  await load(page, await sideBySide(page, other, APP));
  await expectDigits(page, lineOf(APP));
  await button(page, "Other puzzles").click();
  await expectAccessible(page);
  await button(page, "Puzzle 1").click();
  await expectDigits(page, lineOf(other));
  await button(page, "Other puzzles").click();
  await button(page, "Puzzle 2").click();
  await expectDigits(page, lineOf(APP));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("Take a picture opens the camera, and its picture is read", async ({ page }) => {
    await page.goto("./");
    const camera = page.getByLabel("Take a picture");
    await expect(camera).toHaveAttribute("capture", "environment");
    await camera.setInputFiles(await screenshot(page, APP));
    await expectDigits(page, lineOf(APP));
    await expect(picture(page)).toBeInViewport();
    await expect(button(page, "Start")).toBeInViewport();
  });

  for (const name of ["Take a picture", "Load puzzle"]) {
    test(`on Today, ${name} leads to the board`, async ({ page }) => {
      await page.goto("./#/today");
      await page.getByLabel(name).setInputFiles(await screenshot(page, APP));
      await expectDigits(page, lineOf(APP));
    });
  }

  test("the choice of other puzzles shows its way out", async ({ page }) => {
    await page.goto("./");
    await load(page, await sideBySide(page, APP, APP));
    await button(page, "Other puzzles").tap();
    const icon = await button(page, "Close").evaluate((close) => getComputedStyle(close, "::before").display);
    expect(icon).not.toBe("none");
  });

  test("a low screen shows the way to the editor, and then its verdict and its way back", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto("./");
    await load(page, drawn("drawings.png").file);
    await expect(page.getByRole("alert")).toContainText("extra rules");
    await expect(button(page, "Edit rules")).toBeInViewport({ ratio: 0.9 });
    await button(page, "Edit rules").tap();
    await expect(page.getByText("One solution: Easy.")).toBeInViewport({ ratio: 0.9 });
    await expect(button(page, "Done")).toBeInViewport({ ratio: 0.9 });
  });
});

test("with Type in rows, a puzzle is typed as it is read, and a line says how it stands", async ({ page }) => {
  const rows = page.getByRole("switch", { name: "Type in rows" });
  await page.goto("./");
  await expect(rows).not.toBeChecked();
  await rows.click();
  await page.keyboard.type("10. 1");
  await expectDigits(page, `1...1${BLANK.slice(5)}`);
  await expect(setUp(page)).toContainText("2 givens, no solution");
  for (let step = 0; step < 6; step++) await page.keyboard.press("Backspace");
  await expectDigits(page, BLANK);

  await page.keyboard.type(PUZZLE.slice(0, 9));
  await expect(setUp(page)).toContainText("3 givens, several solutions");
  await page.keyboard.type(PUZZLE.slice(9));
  await expectDigits(page, PUZZLE);
  await expect(setUp(page)).toContainText("29 givens, one solution: Easy");
  await page.keyboard.press("Backspace");
  await expectDigits(page, put(PUZZLE, 9, 9, "."));
});

test("the squares in which several solutions differ are shown on request", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("switch", { name: "Type in rows" }).click();
  await page.keyboard.type("12345678");
  await button(page, "Show where").click();
  // The row's last square can only be 9.
  await expect(page.getByRole("img", { name: "The solutions differ in" }).locator("i")).toHaveCount(72);
});
