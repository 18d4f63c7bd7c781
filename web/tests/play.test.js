import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { imported } from "./bundle.js";
import { go, middle, packed, PHONE, press, setRule, shows, site, unfold, visit, visitInBoth } from "./site.js";

const board = (page) => page.locator("details pre").textContent();
const KEYS = { N: "w", NE: "e", E: "d", SE: "c", S: "x", SW: "z", W: "a", NW: "q" };

visitInBoth("the daily puzzle is won by its hints, and its moves and result are kept", "", async (page) => {
  await shows(page, /Easy, par \d+/);
  await press(page, "Daily puzzle");
  await shows(page, /Daily, .*: medium, par/);
  assert.equal(await page.locator(".legend", { hasText: "route" }).count(), 0);
  const par = Number(/par (\d+)/.exec(await page.textContent(".table h2"))[1]);
  for (let turn = 1; turn <= par; turn += 1) {
    await page.keyboard.press("h");
    await shows(page, "Hint: go");
    await page.keyboard.press(KEYS[/go (\w+)/.exec(await page.textContent(".message"))[1]]);
    await shows(page, new RegExp(`(after|You took) ${turn} turn`));
    if (turn === 2) await press(page, "Daily puzzle");
    if (turn === 3) await page.reload();
    await shows(page, new RegExp(`(after|You took) ${turn} turn`));
  }
  await shows(page, `You took ${par} turns; par is ${par}.`);
  await press(page, "Next puzzle");
  await shows(page, /^Medium, par/);
  await press(page, "Daily puzzle");
  await shows(page, `You took ${par} turns`);
  await press(page, "Restart");
  await page.reload();
  await shows(page, `(before: won in ${par} turns)`);
  await press(page, "Undo");
  await shows(page, `You took ${par} turns`);
});

visit("the address holds the game, and Back and the list lead to an earlier one", "", async (page) => {
  await shows(page, "after 0 turns");
  const [address, first] = [page.url(), await board(page)];
  await page.keyboard.press("m");
  await shows(page, "safe step");
  await press(page, "Copy a link");
  assert.equal(await page.getByLabel("The link").inputValue(), address);
  await press(page, "Hard");
  await shows(page, /^Hard, par/);
  assert.equal(await page.getByLabel("The link").count(), 0);
  const second = page.url();
  await page.goBack();
  await shows(page, "safe step");
  await page.goto(second);
  await shows(page, /^Hard, par/);
  await unfold(page, "Your games");
  await page.getByRole("link", { name: "Easy, par" }).click();
  await shows(page, "safe step");

  const stranger = await page.context().browser().newPage();
  await stranger.goto(address);
  await shows(stranger, "after 0 turns");
  assert.equal(await board(stranger), first);
  await stranger.close();
});

visit("the form and the goal show the rules of the game on the table", "", async (page) => {
  await shows(page, "after 0 turns");
  await setRule(page, "Directions", "4");
  await shows(page, "Other rules: Directions 4");
  assert.ok(!(await page.getByRole("button", { name: "north-east" }).isVisible()));
  const disabled = await page.$$eval(".rules option:disabled", (options) => options.map((option) => option.value));
  assert.deepEqual(disabled, ["0", "3", "4", "5", "6", "7", "8", "diamond", "1"]);
  await press(page, "Daily puzzle");
  await shows(page, "In the other views the rules are changed: Directions 4");
  assert.equal(await page.getByLabel("Directions").inputValue(), "8");

  await go(page, "#1/rogue/explore");
  await setRule(page, "Wakes on turn", "1");
  await shows(page, "can be collected");
  await press(page, "Play this map");
  await shows(page, "A monster wakes as soon as you step");
  await press(page, "Easy");
  await shows(page, "on two turns in a row");
  await shows(page, "They have no puzzles");
});

test("a hard puzzle is dealt under all the rules that Play offers", async () => {
  const { ask, initSync } = await imported("core/gridwalk.js");
  initSync({ module: readFileSync("core/gridwalk_bg.wasm") });
  const answer = (rules, question) =>
    JSON.parse(ask(JSON.stringify({ puzzle: "rogue", rules }), JSON.stringify(question))).answer;
  const withEach = (all, { name, values }) =>
    all.flatMap((rules) => values.map((value) => ({ ...rules, [name]: value })));
  const offered = answer({}, { about: {} })
    .settings.reduce(withEach, [{}])
    .filter((rules) => answer(rules, { about: {} }).has_games);
  assert.ok(offered.length > 40);
  for (const rules of offered)
    assert.ok(answer(rules, { generate: { kind: "hard", size: null, seed: 1 } }), JSON.stringify(rules));
});

visitInBoth(
  "a game's keys work on arrival and after any button",
  `#1/rogue/play/${packed({ map: "@......$\n" })}`,
  async (page) => {
    const slips = [
      () => {},
      () => press(page, "Hint"),
      () => press(page, "Copy a link"),
      () => page.getByText("Your games").click(),
    ];
    for (const [turns, slip] of slips.entries()) {
      await shows(page, `after ${turns} turn`);
      await slip();
      await page.keyboard.press("ArrowRight");
    }
    await shows(page, "after 4 turns");
    await page.getByRole("link", { name: "Robot" }).click();
    await shows(page, "10 actions to take");
    await page.keyboard.press("Space");
    await press(page, "north");
    await page.keyboard.press("Space");
    await shows(page, /action 3 of 10: echo/i);
  },
);

for (const puzzle of ["rogue", "robot", "snake"]) {
  visit(
    `on a phone the ${puzzle}'s goal, board and controls fit and hold still`,
    `#1/${puzzle}/play/${packed({ map: { rogue: "@..g.\n$....\n", robot: "@..\n...\n", snake: "o..\n...\n" }[puzzle] })}`,
    async (page) => {
      const places = () =>
        page.$$eval(".goal, .surface, .message, .table > :last-child > :last-child button, .steps button", (all) =>
          all.map((it) => it.getBoundingClientRect().toJSON()),
        );
      await page.locator(".surface svg").waitFor();
      const before = await places();
      assert.ok(before.every(({ right, bottom }) => right <= 360 && bottom <= 640));
      await page.touchscreen.tap(...(await middle(page, [puzzle === "rogue" ? 5 : 3, 2], 1, 2)));
      await shows(page, { rogue: "after 1 turn", robot: "move east", snake: "You guessed 1,2" }[puzzle]);
      if (puzzle === "rogue") await press(page, "Safe steps").then(() => shows(page, "safe step"));
      assert.deepEqual(await places(), before);
      assert.ok(await page.$eval(".message", (it) => it.scrollHeight <= it.clientHeight));
      await page.evaluate(() => scrollTo(0, 300));
      await press(page, { rogue: "Daily puzzle", robot: "A new game at 3x3", snake: "Another maze" }[puzzle]);
      await page.waitForFunction(() => scrollY === 0);
    },
    PHONE,
  );
}

visitInBoth("the robot's game has a link, hints, a mark, a retry and a next board", "#1/robot/play", async (page) => {
  const isMarked = async () => (await page.locator(".legend", { hasText: "special" }).count()) > 0;
  await shows(page, "with 10 actions to take");
  assert.match(page.url(), /play\/./);
  for (let action = 1; action <= 10; action += 1) await press(page, "wait");
  await shows(page, "Restart hides the cell anew");
  assert.ok(await page.$eval(".message", (it) => it.scrollHeight <= it.clientHeight));
  await press(page, "Restart");
  await shows(page, "with 10 actions to take");
  let isFound = false;
  for (let action = 1; action <= 10; action += 1) {
    assert.equal(await isMarked(), isFound);
    await page.keyboard.press("h");
    await shows(page, "Hint: ");
    await press(page, /Hint: (?:go )?(\w+)/.exec(await page.textContent(".message"))[1]);
    await shows(page, `action ${action} of 10`);
    isFound ||= (await page.textContent(".message")).includes("→ found");
  }
  await shows(page, "The game is won");
  await press(page, "A larger board");
  await shows(page, "Robot, 4x3, 13 actions");
  await page.goto(site.address + "#1/robot/play");
  await shows(page, "Robot, 4x3, 13 actions");
});

visitInBoth("the snake is guessed and then watched", `#1/snake/play/${packed({ map: "o..\n...\n" })}`, async (page) => {
  await shows(page, "Where does it get stuck?");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  await shows(page, "Right! The snake is stuck at 2,1.");
  await shows(page, "your guess, which is right");
  await page.locator("#caption", { hasText: "6 cells long" }).waitFor();
  await press(page, "Another maze");
  await shows(page, "Where does it get stuck?");
});
