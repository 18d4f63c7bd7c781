import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { middle, packed, press, shows, site, visit } from "./site.js";

const map = (page) => page.locator("textarea");

visit("the answer follows strokes, keys, rules and undo", "", async (page) => {
  await shows(page, "3 of 5 pieces");
  await shows(page, "The piece at 1,6 is walled off.");
  await map(page).fill("@...$\n.....\n");
  await shows(page, "1 of 1 piece");
  await page.mouse.move(...(await middle(page, [5, 2], 1, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await middle(page, [5, 2], 2, 3)));
  await page.mouse.up();
  await shows(page, "0 of 1 piece");
  await press(page, "Undo");
  assert.equal(await map(page).inputValue(), "@...$\n.....\n");
  await page.locator(".surface").focus();
  for (const key of ["5", "ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await shows(page, "guarded by a at 1,3");
  await page.getByLabel(/^Sight/).selectOption("0");
  await shows(page, "A shortest route takes 4 turns");
  await press(page, "Step back");
  await shows(page, "turn 3: ");
  await page.locator(".surface").press("Control+z");
  await page.locator(".surface").press("Control+Shift+z");
  await page.reload();
  await shows(page, "1 of 1 piece");
  assert.equal(await map(page).inputValue(), "@.a.$\n.....\n");
});

visit(
  "a touch paints",
  `#1/snake/explore/${packed({ map: "o....\n" })}`,
  async (page) => {
    await shows(page, "5 cells long");
    await page.locator(".surface").scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...(await middle(page, [5, 1], 1, 4)));
    await shows(page, "3 cells long");
  },
  { hasTouch: true, viewport: { width: 360, height: 700 } },
);

visit("a map comes in any form, with its notes and errors in place, and is saved", "", async (page) => {
  await map(page).fill("@.\n.<img src=x>");
  await shows(page, "Line 2");
  assert.equal(await page.locator("main img").count(), 0);
  await map(page).fill("@g$");
  await shows(page, "watches the start");
  await page.locator("input[type=file]").setInputFiles("../tests/inputs/rogue-utf16.txt");
  await shows(page, "3 of 5 pieces");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['["@.$", "$.#"]'], "map.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await shows(page, "2 of 2 pieces");
  for (const [name, start] of [
    ["Text", "@.$\n$.#\n"],
    ["SVG", "<svg xmlns"],
    ["PNG", "\x89PNG"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    assert.ok(readFileSync(await download.path(), "latin1").startsWith(start), name);
  }
  await page.getByLabel("Random map").selectOption("hard");
  await press(page, "Generate");
  await shows(page, "Difficulty: hard.");
});

visit("a link brings its map and rules, and leaves one's own work alone", "", async (page) => {
  await map(page).fill("@$$$$");
  await page.getByLabel("Directions").selectOption("4");
  await press(page, "Copy a link");
  const link = await page.getByLabel("The link").inputValue();
  await map(page).fill("@$");
  await page.goto(link);
  await shows(page, "4 of 4 pieces");
  assert.equal(await page.getByLabel("Directions").inputValue(), "4");
  await map(page).fill("@$$");
  await page.reload();
  await shows(page, "2 of 2 pieces");
  await page.goBack();
  await shows(page, "1 of 1 piece");
  await page.goForward();
  await press(page, "Replace my work with this");
  await page.waitForURL(/explore$/);
  await shows(page, "2 of 2 pieces");
});

visit("a link of the first version opens, and a bad one gets a message", "", async (page) => {
  const good = "eJyrVioqzUktVrKqVsrNLwMxlEyUanWUchMLgEwH5Zg8ZZWYPKVaAAeqDCQ";
  for (const [hash, words] of [
    [`1/rogue/explore/${good}`, "0 of 1 piece"],
    [`1/rogue/explore/${good.slice(0, -6)}`, "damaged"],
    [`2/rogue/explore`, "newer playground"],
    [`1/rogue/explore/${packed({ map: 7 })}`, "damaged"],
    [`1/rogue/explore/${packed({ map: ".".repeat(1e7) })}`, "larger than"],
    [`1/rogue/explore/${packed({ rules: { sight: "<b>" } })}`, "cannot be <b>"],
    [`1/rogue/explore/${"a".repeat(70_000)}`, "larger than"],
  ]) {
    await page.goto(`${site.address}#${hash}`);
    await shows(page, words);
  }
});
