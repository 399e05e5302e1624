import { readFileSync } from "node:fs";
import {
  BLANK,
  PUZZLE,
  SOLVED,
  board,
  expectDigits,
  expectSquare,
  having,
  lineOf,
  open,
  press,
  put,
  share,
  square,
  textOf,
  upload,
  uploadText,
} from "./support/sudoku.js";
import { button, copied, download, expect, expectAccessible, expectState, test } from "./support/test.js";

const list = (page) => page.getByRole("list", { name: "Puzzles in this file" });
const NEAR = lineOf("test_load_near_solved.txt");

test("every corpus file opens as its manifest says", async ({ page }) => {
  const corpus = process.env.PARLOUR_CORPUS;
  test.skip(!corpus, "PARLOUR_CORPUS is not set");
  await page.goto("./");
  let showing = BLANK;
  for (const row of readFileSync(`${corpus}/files/manifest.tsv`, "utf8").trim().split("\n").slice(1)) {
    const [name, count, givens, , entries] = row.split("\t");
    await page.getByLabel("Load puzzle").setInputFiles(`${corpus}/files/${name}`);
    if (name === "six-by-six.txt") {
      // The manifest refuses it only for its size, which is played.
      await expect(board(page).getByRole("gridcell")).toHaveCount(36);
      showing = readFileSync(`${corpus}/files/${name}`, "utf8").replace(/\s/g, "").replaceAll("X", ".");
    } else if (count === "0") await expect(page.getByRole("alert")).toContainText(name);
    else
      showing = [...givens]
        .map((given, index) => (given === "." ? (entries[index]?.replace("-", ".") ?? ".") : given))
        .join("");
    await expectDigits(page, showing);
    if (count !== "0") await expect(list(page).getByRole("listitem")).toHaveCount(count === "1" ? 0 : Number(count));
  }
});

test("a collection lists its puzzles, marks the solved, and reports a bad line", async ({ page }) => {
  await page.goto("./");
  await uploadText(page, `${NEAR}\n${PUZZLE.slice(1)}\n${"1".padEnd(81, ".")}\n`);
  await expectDigits(page, NEAR);
  await expect(page.getByRole("alert")).toContainText(/line 2/i);
  await press(page, 1, 1, 4, "ArrowRight", 8);
  await press(page, 9, 1, 8);
  await expect(list(page).getByRole("listitem")).toHaveText([/solved/, "Puzzle 2 Unrated"]);
  await expectAccessible(page);
  await page.reload();
  await list(page).getByRole("button").nth(1).click();
  await expectDigits(page, "1".padEnd(81, "."));
});

test("a file of 50,000 puzzles opens, and its last can be reached", async ({ page }) => {
  await page.goto("./");
  await uploadText(page, `${PUZZLE}\n`.repeat(49_999) + "9".padEnd(81, "."));
  await expectDigits(page, PUZZLE);
  await page.getByLabel("Go to number").fill("50000");
  await button(page, /^Puzzle 50000( Unrated)?$/).click();
  await expectDigits(page, "9".padEnd(81, "."));
});

test("a file over the limit is refused", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(2 ** 25 + 1)], "huge.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(page.getByRole("alert")).toContainText("32 MiB");
  await expectDigits(page, PUZZLE);
});

test("names from a file stay text", async ({ page }) => {
  await page.goto("./");
  const games = `<game data="${PUZZLE.replaceAll(".", "0")}"/>`.repeat(2);
  await uploadText(page, `<opensudoku><name>&lt;b&gt;bold&lt;/b&gt;</name>${games}</opensudoku>`);
  await expect(page.getByText("<b>bold</b>").first()).toBeVisible();
});

test("a puzzle can be pasted on the page or into a dialog", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await square(page, 1, 1).click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), PUZZLE);
  await page.keyboard.press("ControlOrMeta+V");
  await expectDigits(page, PUZZLE);
  await button(page, "Paste a puzzle").click();
  await page.getByLabel("Puzzle text").fill(NEAR);
  await button(page, "Open").click();
  await expectDigits(page, NEAR);
});

/** Drops or pastes text and files, given by name. */
const transfer = (page, type, text, files) =>
  page.evaluate(
    ([type, text, files]) => {
      const data = new DataTransfer();
      if (text) data.setData("text/plain", text);
      for (const [name, contents] of Object.entries(files))
        data.items.add(new File([contents], name, { type: name.endsWith(".png") ? "image/png" : "" }));
      const event =
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data })
          : new ClipboardEvent(type, { clipboardData: data });
      dispatchEvent(event);
    },
    [type, text, files],
  );

test("pasted cells win over their picture, other text loses to a file, and dropped files all open", async ({
  page,
}) => {
  await page.goto("./");
  await expectDigits(page, BLANK);
  const cells = PUZZLE.match(/.{9}/g).map((row) => [...row].join("\t").replaceAll(".", ""));
  await transfer(page, "paste", cells.join("\r\n"), { "image.png": "" });
  await expectDigits(page, PUZZLE);
  await transfer(page, "paste", "near.txt", { "near.txt": NEAR });
  await expectDigits(page, NEAR);
  await transfer(page, "drop", "", { "a.txt": PUZZLE, "notes.txt": "Buy milk", "b.sdk": NEAR });
  await expect(list(page).getByRole("listitem")).toHaveText([/a\.txt/, /b\.sdk/]);
  await expect(page.getByRole("alert")).toContainText("“notes.txt” was not loaded");
  await expectDigits(page, PUZZLE);
});

test("a link with a full stop after it can be pasted while a drop-down has the focus", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await page.getByLabel("Level").focus();
  const link = `https://example.org/#/sudoku/v1/${PUZZLE.replaceAll(".", "0")}`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Try ${link}.`);
  await page.keyboard.press("ControlOrMeta+V");
  await expectDigits(page, PUZZLE);
});

test("the line and both exports hold the board", async ({ page }) => {
  await open(page);
  await press(page, 1, 3, 5);
  const played = put(PUZZLE, 1, 3, 5);
  expect(await share(page, copied, "Copy as a line")).toBe(played);
  const files = [await share(page, download, "Export .sdk"), await share(page, download, "Export .ss")];
  expect(files.map((file) => file.name)).toEqual(["sudoku.sdk", "sudoku.ss"]);
  for (const file of files) {
    await button(page, "Blank board").click();
    await expectDigits(page, BLANK);
    await uploadText(page, file.text);
    await expectDigits(page, played);
  }
});

async function expectSample(page) {
  await expectSquare(page, 1, 1, "4, given, coloured blue, coloured purple");
  await expectSquare(page, 1, 3, "5");
  await expectSquare(page, 1, 4, "empty, corner marks 7, centre marks 1 6 in green 7");
  await expect(page.getByRole("timer")).toHaveText(/^12:[3-5]/);
}

test("a saved game of format 1 opens whole, and saves the same", async ({ page }) => {
  await page.goto("./");
  await upload(page, "formats/sudoku-game-v1.txt");
  await expectSample(page);
  const { text } = await share(page, download, "Save game");
  // A game that arrives with entries sets no best time.
  const unranked = textOf("formats/sudoku-game-v1.txt").replace("ranked: true", "ranked: false");
  expect(text.replace(/time: .*/, "time: 12:34")).toBe(unranked);
});

test("a progress link of format 1 opens whole, and one that is copied does too", async ({ page }) => {
  await page.goto(`./#/sudoku/${textOf("formats/sudoku-link-v1.txt").trim()}`);
  await expectSample(page);
  const link = await share(page, copied, "Copy progress link");
  await button(page, "Blank board").click();
  await page.goto(link);
  await expectSample(page);
});

test("a link opens once, through the same prompt and validation as a file", async ({ page }) => {
  await open(page);
  const link = await share(page, copied, "Copy puzzle link");
  expect(link).toMatch(/#\/sudoku\/v1\/\d{81}$/);
  await page.goto(link);
  await expect(page).toHaveURL(/#\/sudoku$/);
  await press(page, 1, 3, 5);
  await page.reload();
  await expectDigits(page, put(PUZZLE, 1, 3, 5));
  await page.goto(`./#/sudoku/v1/${SOLVED.slice(1)}`);
  await expect(page.getByRole("alert")).toContainText("80 squares");
  await page.goto(`./#/sudoku/v1/${lineOf("test_load_invalid.txt")}`);
  await button(page, "Replace").click();
  await expectState(page, "invalid");
  await board(page).click({ force: true });
  await expect(having(page, "aria-selected")).toHaveCount(0);
});

test("pasted text that cannot be read is kept, to be corrected", async ({ page }) => {
  await page.goto("./");
  await button(page, "Paste a puzzle").click();
  await page.getByLabel("Puzzle text").fill(PUZZLE.slice(1));
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("80 squares");
  await button(page, "Paste a puzzle").click();
  await expect(page.getByLabel("Puzzle text")).toHaveValue(PUZZLE.slice(1));
});

test("a link opens with the punctuation of a sentence after it", async ({ page }) => {
  await page.goto(`./#/sudoku/v1/${PUZZLE}),`);
  await expectDigits(page, PUZZLE);
  await page.goto(`./#/sudoku/${textOf("formats/sudoku-link-v1.txt").trim()}).`);
  await expectSample(page);
});

test("a file that is dropped on another game's page opens in Sudoku", async ({ page }) => {
  await page.goto("./#/mastermind");
  await expectState(page, "playing");
  await transfer(page, "drop", "", { "a.txt": PUZZLE });
  await expectDigits(page, PUZZLE);
});

test("a pasted backup is offered as a backup", async ({ page }) => {
  await page.goto("./");
  await expectDigits(page, BLANK);
  await transfer(page, "paste", `\n${textOf("formats/backup-v1.txt").trim().replaceAll("\n", "\r\n")}`, {});
  await button(page, "Restore").click();
  await expect(page.getByText("The backup has been restored.").first()).toBeVisible();
});

for (const [id, line, start] of [
  ["2x2:1_2l4a", "12............4.", "1 2 X X\n"],
  ["2x2x:1_2l3a", "12............3.", "Parlour saved game: 3\nlayout: 2x2-x\n"],
]) {
  test(`Solo's ${id} survives Save puzzle and its link, and prints`, async ({ page }) => {
    await page.goto("./");
    await expectDigits(page, BLANK);
    await transfer(page, "paste", id, {});
    await expectDigits(page, line);
    const { text } = await download(page, "Save puzzle");
    expect(text.slice(0, start.length)).toBe(start);
    const link = await share(page, copied, "Copy puzzle link");
    for (const reopen of [() => uploadText(page, text), () => page.goto(link)]) {
      await button(page, "Blank board").click();
      await expectDigits(page, BLANK);
      await reopen();
      await expectDigits(page, line);
      expect(await share(page, copied, "Copy puzzle link")).toBe(link);
    }
    await page.evaluate(() => void (window.print = () => {}));
    await button(page, "Share and print").click();
    await expect(button(page, "Export .sdk")).toHaveCount(0);
    await button(page, "Print puzzle").click();
    await expect(page.locator(".printout .grid text")).toHaveText([...line.replaceAll(".", "")]);
  });
}
