// What people stored with the released site still opens, whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { shows, site, visit } from "./site.js";

const { links, stored } = JSON.parse(readFileSync("../tests/released/playground.json", "utf8"));
const MAP = "@.$.g$\n$.....\n";

visit("a released link brings its map, rules and code", links.map, async (page) => {
  await shows(page, "2 of 3 pieces");
  assert.equal(await page.locator("textarea").inputValue(), MAP);
  assert.equal(await page.getByLabel("Directions").inputValue(), "4");
  await page.goto(site.address + links.code);
  await shows(page, 'print("Zoë")');
});

visit("released saved work brings its map, rules, game and code", "#1/rogue/rules", async (page) => {
  await page.evaluate((records) => Object.assign(localStorage, records), stored);
  await page.goto(`${site.address}#1/rogue/explore`);
  await page.reload();
  await shows(page, "2 of 3 pieces");
  assert.equal(await page.locator("textarea").inputValue(), MAP);
  assert.equal(await page.getByLabel("Directions").inputValue(), "4");
  await page.goto(`${site.address}#1/rogue/play`);
  await shows(page, "after 2 turns");
  await page.goto(`${site.address}#1/rogue/judge`);
  await shows(page, "console.log(7)");
  await page.getByLabel("Language").selectOption("python");
  await shows(page, 'print("Zoë")');
});
