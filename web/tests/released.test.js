// What people stored with the released site still opens, whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { go, holds, press, shows, site, visit, visitInBoth } from "./site.js";

const { links, stored } = JSON.parse(readFileSync("../tests/released/playground.json", "utf8"));
const MAP = "@.$.g$\n$.....\n";

visit("a released link brings its map, rules and code", links.map, async (page) => {
  await shows(page, "2 of 3 pieces");
  assert.equal(await page.locator("textarea").inputValue(), MAP);
  assert.equal(await page.getByLabel("Directions").inputValue(), "4");
  await page.goto(site.address + links.code);
  await shows(page, 'print("Zoë")');
});

visitInBoth("released saved work brings its map, rules, game and code", "#1/rogue/rules", async (page) => {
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

visit("so do a function, a robot's game, a text that is no map, and a link's tab", "#1/snake/rules", async (page) => {
  const game = { map: "@.\n", rules: {}, kind: "", seed: 1, actions: "2" };
  const codes = { python: "print(1)", "python function": "lambda m:2" };
  await page.evaluate(
    ([own, robot, underLink, packed]) => {
      localStorage.setItem("gridwalk 1 rogue", JSON.stringify(own));
      localStorage.setItem("gridwalk 1 robot", JSON.stringify(robot));
      sessionStorage.setItem(`gridwalk 1 rogue${packed}`, JSON.stringify(underLink));
    },
    [{ isFunction: true, codes, map: "no+map" }, { game }, { rules: {}, map: "@$$$$" }, links.map.split("/")[3]],
  );
  await go(page, links.map);
  await shows(page, "4 of 4 pieces");
  await go(page, "#1/rogue/explore");
  await holds(page, "no+map");
  await go(page, "#1/rogue/judge");
  await holds(page, "lambda m:2");
  await page.getByLabel("Entry").selectOption("");
  await holds(page, "print(1)");
  await go(page, "#1/robot/play");
  await shows(page, /action 1 of/i);
});

const second = JSON.parse(readFileSync("../tests/released/playground-2.json", "utf8"));

visit("a link brings its largest map, and a game's brings the same game", second.links.code, async (page) => {
  await holds(page, 'print("Zoë")');
  assert.equal(await page.getByLabel("Largest map").inputValue(), "12");
  await go(page, second.links.game);
  await shows(page, "the robot starts");
  assert.equal(new URL(page.url()).hash, second.links.game);
});

visitInBoth("saved work in format 2 brings each piece with its history", "#1/snake/rules", async (page) => {
  await page.evaluate((records) => Object.assign(localStorage, records), second.stored);
  await go(page, "#1/rogue/explore");
  await page.reload();
  await holds(page, "no+map");
  await shows(page, "3 of 3 pieces");
  assert.equal(await page.getByLabel("Directions").inputValue(), "4");
  await go(page, "#1/rogue/judge");
  await holds(page, 'print("Zoë")');
  await press(page, "Undo");
  await press(page, "Undo");
  await holds(page, 'print("first")');
  await go(page, second.links.code);
  await holds(page, "print('under the link')");
  await go(page, "#1/robot/play");
  await shows(page, /action 2 of/i);
});
