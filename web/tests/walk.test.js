// A seeded random walk through the site's actions, in two tabs. After it, all that was typed can still be reached.
// WALK_SEEDS=1,2,3 chooses other walks.
import assert from "node:assert/strict";
import { go, gone, holds, otherTab, packed, setRule, unfold, visit, write } from "./site.js";

const STEPS = 120;
const LINKS = [
  `#1/rogue/explore/${packed({ map: "@.$\n", rules: { sight: "2" } })}`,
  `#1/rogue/judge/${packed({ entry: { code: "sent", language: "javascript", function: false } })}`,
];

/** Park and Miller's generator. */
function picker(seed) {
  let state = seed * 7919;
  return (items) => items[(state = (state * 48271) % 2147483647) % items.length];
}

/** Presses a button if it is there, and waits for what it sets going. One that is off does nothing. */
async function pressIfThere(page, name) {
  const buttons = page.getByRole("button", { name, exact: true });
  await buttons.evaluateAll(([first]) => first?.click());
  if (name === "Generate") await gone(page, "Generating…");
  if (name === "Play this map") await page.locator(".game").or(page.getByText("The text is no map yet")).waitFor();
}

/** No hand is quicker than the browser, which takes a moment to pass one tab's storage on to the other. */
async function inStep(tabs) {
  const stored = (tab) => tab.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  do await tabs[0].waitForTimeout(50);
  while ((await stored(tabs[0])) !== (await stored(tabs[1])));
}

/** The actions of a view. Each text that is typed has nothing in common with another. */
function actionsOf(page, view, pick, typed) {
  const fresh = (signs) => Array.from({ length: 14 }, () => pick([...signs])).join("");
  const type = async (text) => {
    if (view === "judge") await write(page, text);
    else await page.locator("textarea").fill(text);
    typed.push(text);
  };
  const pressing = (...names) => names.map((name) => () => pressIfThere(page, name));
  const ofTexts = [
    ...pressing("Undo", "Redo", "As it came", "Make it my own", "Make them my own"),
    () => setRule(page, "Directions", pick(["4", "8"])),
    () => unfold(page, "Earlier work").then(() => pressIfThere(page, "Restore")),
  ];
  const thrice = (action) => [action, action, action];
  return {
    explore: [
      ...thrice(() => type(`@${fresh("$#.abcdefgh")}`)),
      () => type(`+${fresh("0123456789")}`),
      () => page.getByLabel("Examples").selectOption({ index: pick([1, 2, 3]) }),
      ...pressing("Clear", "Generate", "Back to that map", "Play this map"),
      ...ofTexts,
    ],
    judge: [
      ...thrice(() => type(fresh("abcdefghijklmnopqrstuvwxyz"))),
      () => page.getByLabel("Language").selectOption(pick(["python", "javascript"])),
      () => page.getByLabel("Entry").selectOption(pick(["", "function"])),
      ...pressing("Back to the starter"),
      ...ofTexts,
    ],
    play: [
      () => page.keyboard.press(pick(["ArrowUp", "ArrowLeft"])),
      ...pressing("Next puzzle", "Restart", "Daily puzzle"),
    ],
  }[view];
}

/** The view that the address names, once the page shows it. */
async function settled(page) {
  const view = await page.waitForFunction(() => {
    const named = location.hash.split("/")[2];
    const isDrawn = named === "judge" || document.querySelector(".surface svg");
    return document.querySelector("h1")?.textContent.endsWith(named) && isDrawn && named;
  });
  return view.jsonValue();
}

/** What is on the screen, and in its list of earlier work. */
async function textsInSight(page) {
  await unfold(page, "Earlier work");
  await page.locator(".earlier > *").waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return page.$$eval("textarea, .cm-content, .earlier pre", (all) => all.map((it) => it.value ?? it.textContent));
}

async function reachableTexts(page) {
  const texts = [];
  const addresses = new Set(["#1/rogue/explore", "#1/rogue/judge"]);
  for (const address of addresses) {
    await go(page, address);
    await page.reload();
    texts.push(...(await textsInSight(page)));
    for (const href of await page.$$eval(".earlier a", (links) => links.map((link) => link.hash)))
      for (const view of ["explore", "judge"]) addresses.add(href.replace(/(?<=^#1\/rogue\/)\w+/, view));
    if (!address.includes("judge")) continue;
    for (const language of ["python", "javascript"]) {
      await page.getByLabel("Language").selectOption(language);
      for (const kind of ["", "function"]) {
        await page.getByLabel("Entry").selectOption(kind);
        texts.push(...(await textsInSight(page)));
      }
    }
  }
  return texts;
}

for (const seed of (process.env.WALK_SEEDS ?? "1,2").split(",").map(Number)) {
  visit(`all that is typed on random walk ${seed} can be reached`, "#1/rogue/explore", async (first) => {
    const [pick, typed] = [picker(seed), []];
    const tabs = [first, await otherTab(first, "#1/rogue/judge")];
    for (let step = 0; step < STEPS; step += 1) {
      const nth = pick([0, 1]);
      const page = tabs[nth];
      const moves = [
        () => page.reload(),
        () => go(page, `#1/rogue/${pick(["explore", "judge", "explore", "judge", "play"])}`),
        () => go(page, pick(LINKS)),
        async () => {
          tabs[nth] = await otherTab(page, "#1/rogue/explore");
          await page.close();
        },
      ];
      await pick([...moves, ...actionsOf(page, await settled(page), pick, typed)])();
      await inStep(tabs);
    }
    await go(tabs[0], "#1/rogue/judge");
    await write(tabs[0], "the end");
    await holds(tabs[0], "the end");
    await tabs[1].close();
    const reachable = await reachableTexts(tabs[0]);
    assert.ok(typed.length >= 10, "the walk types too little");
    assert.deepEqual(
      typed.filter((text) => !reachable.includes(text)),
      [],
    );
  });
}
