// With SCREENS set to a folder, each screen is saved there too.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { PHONE, press, shows, site, visit } from "./site.js";

for (const [width, colorScheme] of [
  [360, "dark"],
  [1280, "light"],
]) {
  visit(
    `every screen fits ${width} px and passes axe when ${colorScheme}`,
    "",
    async (page) => {
      for (const puzzle of ["rogue", "snake", "robot"]) {
        for (const view of ["rules", "explore", "play", "judge"]) {
          await page.goto(`${site.address}#1/${puzzle}/${view}`);
          await page.getByRole("heading", { name: `${puzzle}: ${view}` }).waitFor();
          if (view === "judge") {
            assert.ok(!site.requests.some((path) => path.includes("python/")), "Python is loaded only to be run");
            await page.getByLabel("Language").selectOption("javascript");
            await press(page, "Judge");
          }
          await page.locator({ judge: ".verdict", explore: "#scrubber" }[view] ?? ".surface svg").waitFor();
          await page.$$eval("details", (folds) => folds.forEach((fold) => (fold.open = true)));
          if (process.env.SCREENS)
            await page.screenshot({
              path: `${process.env.SCREENS}/${puzzle}-${view}-${width}-${colorScheme}.png`,
              fullPage: true,
            });
          const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${puzzle} ${view}: ${id}: ${nodes[0].html}`),
            [],
          );
          assert.ok(
            await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
            `${puzzle} ${view} fits`,
          );
        }
      }
    },
    { colorScheme, viewport: { width, height: width === 360 ? 640 : 800 } },
  );
}

visit(
  "the first screen says what this is, and Rules begins with the statement and has its samples",
  "",
  async (page) => {
    for (const words of ["Three grid puzzles", "Take all the gold", "after 0 turns"]) await shows(page, words);
    await page.getByRole("link", { name: "Rules" }).click();
    await shows(page, "Sample 1");
    const { y } = await page.getByRole("heading", { name: "Gold and Sleeping Monsters" }).boundingBox();
    assert.ok(y < 200);
    assert.ok(!(await page.getByLabel("Directions").isVisible()));
    for (const term of ["crossing", "detour", "blocker", "2,3"]) await page.locator("dt", { hasText: term }).waitFor();
  },
  PHONE,
);

visit("loading shows itself, and can be tried again", "licences.txt", async (page) => {
  site.failing = ["main.js"];
  await page.goto(site.address);
  await shows(page, "Loading");
  for (const [file, view] of [
    ["gridwalk.wasm", "explore"],
    ["core-worker.js", "rules"],
    ["judge-", "judge"],
  ]) {
    site.failing = [file];
    await page.goto(`${site.address}#1/rogue/${view}`);
    await page.reload();
    await shows(page, "could not be loaded");
    site.failing = [];
    await press(page, "Try again");
    await page.getByRole("heading", { name: `rogue: ${view}` }).waitFor();
  }
  await page.getByLabel("Language").selectOption("javascript");
  for (const file of ["javascript/worker.js", "cell.html"]) {
    site.failing = [file];
    await press(page, "Judge");
    await shows(page, "could not be loaded");
  }
  site.failing = [];
  await press(page, "Judge");
  await shows(page, "Wrong answer");
});

test("without Python the site is at most 800 KB gzipped", () => {
  const files = readdirSync("dist", { recursive: true }).filter(
    (path) => path.includes(".") && !path.startsWith("python"),
  );
  const size = files.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0);
  assert.ok(size <= 800_000, `${size} bytes`);
});
