// An installed copy of the last release, with games in progress, becomes this build.
import { readFile } from "node:fs/promises";
import { lastRelease } from "../../scripts/lib/last-release.js";
import { enter } from "./support/guessing.js";
import { cachedReleases, install, returnToTab, test } from "./support/host.js";
import { PUZZLE, coach, expectDigits, press, put, upload } from "./support/sudoku.js";
import { button, expect, go } from "./support/test.js";

const GUESSES = { "Bulls and Cows": ["0917", "1234"], Mastermind: ["6546", "1122"] };

const guesses = (page) => page.getByRole("list", { name: "Guess history" }).locator("[data-guess]");

test("an offline copy of the last release upgrades, with every game", async ({ page, host, faults }) => {
  const old = lastRelease();
  test.skip(!old, "there is no git history to build the last release from");
  const cutOff = (request) => request.socket.destroy();
  const online = host.first;
  await host.publish(old);
  await install(page, host);

  host.first = cutOff;
  await page.reload();
  await upload(page, "test_load.txt");
  await expectDigits(page, PUZZLE);
  await press(page, 1, 3, 5);
  // An earlier release may have it in the header, and a later one in the Menu.
  await page.getByLabel("Theme").selectOption("Dark", { force: true });
  for (const [game, [secret, guess]] of Object.entries(GUESSES)) {
    await go(page, game);
    await expect(page).toHaveTitle(new RegExp(game));
    await page.getByLabel("Mode", { exact: true }).selectOption("A friend sets the secret");
    await enter(page, "Secret", secret);
    await enter(page, "Your guess", guess);
    await expect(guesses(page)).toHaveCount(1);
  }
  await go(page, "Tic-tac-toe");
  await enter(page, "Your move", "1 1");
  expect(faults.splice(0).filter((fault) => !/fetching the script|ERR_/.test(fault))).toEqual([]);

  await host.publish("dist");
  host.first = online;
  await page.reload();
  await expect(async () => {
    await returnToTab(page);
    await expect(button(page, "Update now")).toBeVisible({ timeout: 2000 });
  }).toPass();
  await button(page, "Update now").click();
  const release = (await readFile("dist/index.html", "utf8")).match(/data-release="(\w+)"/)[1];
  await expect(page.locator("html")).toHaveAttribute("data-release", release);
  await expect.poll(() => cachedReleases(page)).toEqual([release]);

  host.close();
  await page.reload();
  await expect(page.getByRole("gridcell").nth(4)).toHaveAttribute("data-value", "X");
  await expect(page.getByLabel("Theme")).toHaveValue("dark");
  for (const [game, [secret, guess]] of Object.entries(GUESSES)) {
    await go(page, game);
    await expect(guesses(page)).toHaveAttribute("data-guess", guess);
    await enter(page, "Your guess", secret);
    await expect(page.getByRole("status")).toHaveAttribute("data-state", "won");
  }
  await go(page, "Sudoku");
  await expectDigits(page, put(PUZZLE, 1, 3, 5));
  await button(page, "Undo").click();
  await expectDigits(page, PUZZLE);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Where to look");
});
