import { setHidden } from "./support/storage.js";
import { open, square } from "./support/sudoku.js";
import { button, expect, go, test } from "./support/test.js";

test("the timer counts play alone: no pause, hidden tab, sleep or other game", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await open(page);
  const after = async (milliseconds, shown) => {
    await page.clock.runFor(milliseconds);
    await expect(page.getByRole("timer")).toHaveText(shown);
  };
  await after(10_400, "0:10");

  await button(page, "Pause").click();
  await expect(page.locator(".board .digit").first()).toBeHidden();
  await after(10_000, "0:10");
  await button(page, "Resume").click();
  await expect(square(page, 1, 1)).toBeVisible();
  await after(5000, "0:15");

  await setHidden(page, true);
  await after(10_000, "0:15");
  await setHidden(page, false);
  await page.clock.fastForward("01:00:00");
  await after(5000, "0:20");

  await go(page, "Mastermind");
  await expect(page.getByRole("textbox", { name: "Your guess" })).toBeVisible();
  await page.clock.runFor(10_000);
  await page.goBack();
  await after(0, "0:20");
  await page.reload();
  await after(0, "0:20");
});
