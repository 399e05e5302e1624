// What scripts/package makes, run outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../../scripts/lib/static-server.js";
import { expectPictureToBeRead } from "./support/pictures.js";
import { button, expect, test } from "./support/test.js";
import { tour } from "./support/tour.js";

test.use({ serviceWorkers: "allow" });
test.beforeEach(({ folder }) => execFileSync(process.execPath, ["scripts/lib/package.js", "dist", folder]));

test("the archive runs under a sub-path", async ({ page, folder }) => {
  const place = join(folder, "site", "some games", "parlour");
  await mkdir(place, { recursive: true });
  execFileSync("tar", ["-xzf", join(folder, "parlour.tar.gz"), "-C", place]);
  const host = await serve(join(folder, "site"));
  await page.goto(`${host.url}some games/parlour/`);
  await tour(page);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toMatch(/parlour\/$/);
  host.close();
});

test("the single file plays all four games from disk, and reads a picture", async ({ page, context, folder }) => {
  const address = pathToFileURL(join(folder, "parlour.html")).href;
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await page.goto(address);
  await expectPictureToBeRead(page);
  await button(page, "Blank board").click();
  await tour(page);
  expect(asked.filter((url) => !url.startsWith("blob:"))).toEqual([address]);
});
