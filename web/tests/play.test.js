import assert from "node:assert/strict";
import { middle, packed, press, shows, visit } from "./site.js";

visit("a puzzle is won by its hints, which alone give anything away", "#1/rogue/play", async (page) => {
  await shows(page, /Easy, par \d+/);
  await press(page, "Daily puzzle");
  await shows(page, /Daily .*: medium, par/);
  assert.equal(await page.locator(".legend", { hasText: "route" }).count(), 0);
  const keys = { N: "w", NE: "e", E: "d", SE: "c", S: "x", SW: "z", W: "a", NW: "q" };
  const par = Number(/par (\d+)/.exec(await page.textContent(".stage h2"))[1]);
  for (let turn = 1; turn <= par; turn += 1) {
    await page.locator(".surface").press("h");
    await shows(page, "Hint: go");
    await page.keyboard.press(keys[/go (\w+)/.exec(await page.textContent(".message"))[1]]);
    await shows(page, new RegExp(`(after|You took) ${turn} turn`));
    if (turn === 3) await page.reload().then(() => shows(page, "after 3 turns"));
  }
  await shows(page, `You took ${par} turns; par is ${par}.`);
  await press(page, "Undo");
  await shows(page, `after ${par - 1} turns`);
  await press(page, "Next puzzle");
  await shows(page, /^Medium, par/);
});

visit("the robot hides its cell until the game is over", "#1/robot/play", async (page) => {
  await shows(page, "10 actions");
  assert.equal(await page.locator(".legend", { hasText: "special" }).count(), 0);
  await page.mouse.click(...(await middle(page, [3, 3], 1, 2)));
  await shows(page, "move north");
  for (let action = 2; action <= 10; action += 1) await press(page, "wait");
  await shows(page, "Lost: ");
  assert.equal(await page.locator(".legend", { hasText: "special" }).count(), 1);
});

visit("the snake is guessed and then watched", `#1/snake/play/${packed({ map: "o..\n...\n" })}`, async (page) => {
  await shows(page, "Where is it stuck?");
  await page.locator(".surface").press("ArrowDown");
  await page.keyboard.press("Space");
  await shows(page, "Right! The snake is stuck at 2,1.");
  await page.locator("#caption", { hasText: "6 cells long" }).waitFor();
  await press(page, "Another maze");
  await shows(page, "Where is it stuck?");
});
