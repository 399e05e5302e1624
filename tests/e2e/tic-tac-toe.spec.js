import { choose, enter, reply } from "./support/guessing.js";
import { button, copied, expect, expectAccessible, expectState, test } from "./support/test.js";

const squares = (page) => page.getByRole("grid", { name: "Tic-tac-toe board" }).getByRole("gridcell");
const marks = (page) => squares(page).evaluateAll((cells) => cells.map((cell) => cell.dataset.value || ".").join(""));
const expectMarks = (page, line) => expect.poll(() => marks(page)).toBe(line);
const score = (page) => page.getByRole("region", { name: "Score" }).getByRole("definition");

async function play(page, moves) {
  for (const move of moves.split(" ")) await enter(page, "Your move", [...move].join(" "));
}

test.beforeEach(({ page }) => page.goto("./#/tic-tac-toe"));

test("a move is a click, a key or typed, and the board copies as text", async ({ page }) => {
  await squares(page).first().click();
  for (const key of ["ArrowDown", "ArrowDown", "End", "Enter"]) await page.keyboard.press(key);
  await play(page, "11");
  await expectMarks(page, "X...X...O");
  expect(await copied(page, "Copy as text")).toBe("-------\n|X|.|.|\n-------\n|.|X|.|\n-------\n|.|.|O|\n-------");
});

test("a taken or missing square gets a message and costs no turn", async ({ page }) => {
  await play(page, "00 00");
  await expect(page.getByRole("alert")).toContainText("taken");
  await play(page, "30");
  await expect(page.getByRole("alert")).toContainText("no square 3 0");
  await play(page, "01");
  await expectMarks(page, "XO.......");
});

test("wins and draws are announced, drawn and counted, and undo takes them back", async ({ page }) => {
  const rounds = { "x-won": "00 10 01 11 02", draw: "00 11 22 01 21 20 02 12 10", "o-won": "00 10 01 11 22 12" };
  for (const [state, moves] of Object.entries(rounds)) {
    await button(page, "New round").click();
    await play(page, moves);
    await expectState(page, state);
    await expect(page.locator("polyline")).toHaveCount(state === "draw" ? 0 : 1);
  }
  await expect(score(page)).toHaveText(["1", "1", "1"]);
  await button(page, "Undo").click();
  await expectState(page, "playing");
  await expect(score(page)).toHaveText(["1", "0", "1"]);
});

for (const opponent of ["Easy", "Medium", "Perfect"]) {
  test(`${opponent} plays on either side`, async ({ page }) => {
    const count = async (mark) => (await marks(page)).split(mark).length - 1;
    await choose(page, "Opponent", opponent);
    await play(page, "11");
    await expect.poll(() => count("O")).toBe(1);
    await button(page, "Undo").click();
    await expectMarks(page, ".........");
    await choose(page, "You play", "O, second");
    await expect.poll(() => count("X")).toBe(1);
    await expect(page.getByRole("status")).toContainText("Your turn, as O");
  });
}

test("Perfect punishes a player who takes the first free square", async ({ page }) => {
  await choose(page, "Opponent", "Perfect");
  for (let move = 0; move < 3; move++)
    await squares(page)
      .nth((await marks(page)).indexOf("."))
      .click();
  await expectState(page, "o-won");
});

test("the coach gives each free square its result and reason, and the move that lost", async ({ page }) => {
  await page.getByRole("switch", { name: "Coach" }).click();
  await play(page, "00 11 01");
  await expect(squares(page).nth(2)).toHaveText("Draw blocks");
  await expect(squares(page).nth(8)).toHaveText("Loss in 1 fails to block");
  await expectAccessible(page);
  await play(page, "22 02");
  await expect(page.getByText("Move 4, O at 2 2, lost the round")).toBeVisible();
  await expect(squares(page).nth(8)).toHaveText("Move 4 the mistake");
});

test("Reset score asks first, and Undo brings back a round that was left", async ({ page }) => {
  await play(page, "00 10 01 11 02");
  await button(page, "New round").click();
  await play(page, "11");
  await button(page, "New round").click();
  await button(page, "Undo").click();
  await expectMarks(page, "....X....");
  for (const [answer, wins] of Object.entries({ "Keep playing": "1", Reset: "0" })) {
    await button(page, "Reset score").click();
    await reply(page, answer);
    await expect(score(page).first()).toHaveText(wins);
  }
});
