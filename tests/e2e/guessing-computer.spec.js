// The computer as code breaker.
import { choose, counts, enter, history, lines, setSecret } from "./support/guessing.js";
import { button, expect, expectState, test } from "./support/test.js";

async function keepInHead(page) {
  await page.goto("./#/bulls-and-cows");
  await choose(page, "Mode", "Computer guesses");
  await button(page, "Keep it in my head").click();
}

/** Answers until the computer stops asking, and gives what it then says. */
async function answerAll(page, answer) {
  const status = page.getByRole("status");
  for (;;) {
    await expect(status).toHaveText(/Is it|contradict|won|lost/);
    const text = await status.textContent();
    const [, code, number] = text.match(/Is it (\d+)\?.*guess (\d+)/) ?? [];
    if (!code) return text;
    await enter(page, "Your answer", answer(code, Number(number)));
    await expect(history(page)).toHaveCount(Number(number));
  }
}

for (const [game, feedback, secret, most] of [
  ["bulls-and-cows", null, "0917", 6],
  ["mastermind", "Marks", "6546", 4],
  ["mastermind", "Pegs", "6546", 5],
]) {
  test(`it breaks a secret by itself in ${game} ${feedback ?? ""}`, async ({ page }) => {
    await page.goto(`./#/${game}`);
    if (feedback) await choose(page, "Feedback", feedback);
    await setSecret(page, secret, "Computer guesses");
    await expectState(page, "won");
    const played = await lines(page);
    expect(played.length).toBeLessThanOrEqual(most);
    expect(played.at(-1)).toContain(secret);
  });
}

test("it finds a secret that stays in the player's head", async ({ page }) => {
  await keepInHead(page);
  expect(await answerAll(page, (code) => counts("0917", code))).toContain("The computer won");
});

test("an impossible answer is refused with the reason", async ({ page }) => {
  await keepInHead(page);
  await expect(page.getByRole("status")).toContainText("Is it");
  await enter(page, "Your answer", "3A1B");
  await expect(page.getByRole("alert")).toContainText("nowhere else to go");
  await expect(history(page)).toHaveCount(0);
});

test("answers can be given with the keys", async ({ page }) => {
  await page.goto("./#/mastermind");
  await choose(page, "Mode", "Computer guesses");
  await button(page, "Keep it in my head").click();
  await expect(page.getByRole("status")).toContainText("Is it");
  await button(page, "Peg 1: right place").click();
  await button(page, "Peg 4: elsewhere").click();
  await button(page, "Answer").click();
  await expect(history(page)).toHaveAttribute("data-answer", "+..-");
});

test("after Take back, typed marks and Enter give the answer again", async ({ page }) => {
  await page.goto("./#/mastermind");
  await choose(page, "Mode", "Computer guesses");
  await button(page, "Keep it in my head").click();
  await expect(page.getByRole("status")).toContainText("Is it");
  await enter(page, "Your answer", "+...");
  await button(page, "Take back").click();
  await page.keyboard.type("-..+\n");
  await expect(history(page)).toHaveAttribute("data-answer", "-..+");
});

test("Mastermind asks about a guess in pegs", async ({ page }) => {
  const pegs = page.getByRole("status").locator(".peg");
  await page.goto("./#/mastermind");
  await choose(page, "Mode", "Computer guesses");
  await button(page, "Keep it in my head").click();
  await expect(page.getByRole("status")).toContainText("Is it");
  await expect(pegs).toHaveCount(4);
  await button(page, "Real board helper").click();
  await enter(page, "Your guess", "1126");
  await expect(page.getByRole("status")).toContainText("What did 1126 get?");
  await expect(pegs).toHaveText([..."1126"]);
});

test("a contradiction leads to the wrong answer, which can be corrected", async ({ page }) => {
  await keepInHead(page);
  expect(await answerAll(page, () => "0A0B")).toContain("contradict");
  await enter(page, "Secret", "0917");
  await expect(page.getByRole("alert")).toContainText("Answer 1 was wrong");
  await button(page, "Correct it").click();
  await expect(history(page)).toHaveCount(1);
  expect(await answerAll(page, (code) => counts("0917", code))).toContain("The computer won");
});
