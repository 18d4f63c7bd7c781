import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { go, gone, holds, middle, packed, PHONE, press, setRule, shows, site, visit, visitInBoth } from "./site.js";

const EXPLORE = "#1/rogue/explore";
const map = (page) => page.locator("textarea");

visitInBoth("the answer follows strokes, keys, rules and undo", EXPLORE, async (page) => {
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
  await holds(page, "@...$\n.....\n");
  await page.locator(".surface").focus();
  for (const key of ["5", "ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await shows(page, "guarded by a at 1,3");
  await setRule(page, /^Sight/, "0");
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
  "on a phone a tap paints and a swipe scrolls, with the answer in view",
  `#1/snake/explore/${packed({ map: "o....\n" })}`,
  async (page) => {
    await shows(page, "5 cells long");
    const place = await page.locator(".surface").boundingBox();
    await page.touchscreen.tap(...(await middle(page, [5, 1], 1, 4)));
    await shows(page, "3 cells long");
    assert.deepEqual(await page.locator(".surface").boundingBox(), place);
    const answer = await page.locator(".answer").boundingBox();
    assert.ok(answer.y + answer.height <= 640);
    const [x, y] = await middle(page, [5, 1], 1, 2);
    const device = await page.context().newCDPSession(page);
    for (const up of [0, 40, 80, 120])
      await device.send("Input.dispatchTouchEvent", {
        type: up ? "touchMove" : "touchStart",
        touchPoints: [{ x, y: y - up }],
      });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForFunction(() => scrollY > 0);
    assert.equal(await map(page).inputValue(), "o..#.\n");
  },
  PHONE,
);

visit(
  "on a laptop the answer, its reasons and an error are in view, and advice names no flag",
  EXPLORE,
  async (page) => {
    const isInView = async (text) => {
      await shows(page, text);
      const { y, height } = await page.getByText(text).filter({ visible: true }).first().boundingBox();
      assert.ok(y + height + (await page.evaluate("scrollY")) <= 800, text);
    };
    for (const text of ["3 of 5 pieces can", "is walled off", "Detour"]) await isInView(text);
    for (const [text, advice] of [
      ["@+$", "Delete it, or write one of these"],
      ["..$", "on the start"],
      ["@\t$\n...", /tab.*is not a sign|U\+0009/i],
    ]) {
      await map(page).fill(text);
      await isInView(advice);
      assert.doesNotMatch(await page.innerText("main"), /--\w/);
    }
  },
);

visit(
  "a reason that is selected stays so when the whole answer follows the quick one",
  "#1/rogue/rules",
  async (page) => {
    await page.evaluate(() => {
      new MutationObserver((_, observer) => {
        const lines = Array.from(document.querySelectorAll(".findings p"));
        const reason = lines.find((line) => line.textContent.includes("walled off"));
        if (!reason) return;
        observer.disconnect();
        getSelection().selectAllChildren(reason);
      }).observe(document.body, { childList: true, subtree: true });
    });
    await go(page, EXPLORE);
    // The frames come with the whole answer.
    await page.getByRole("button", { name: "Step back" }).waitFor();
    assert.equal(await page.evaluate("String(getSelection()).trim()"), "The piece at 1,6 is walled off.");
  },
);

visit("a link goes when what it holds changes, and none is made of a draft", EXPLORE, async (page) => {
  for (const change of [() => map(page).fill("@$"), () => setRule(page, "Directions", "4")]) {
    await shows(page, "can be collected");
    await press(page, "Copy a link");
    await page.getByLabel("The link").waitFor();
    await change();
    await page.getByLabel("The link").waitFor({ state: "detached" });
    await shows(page, "1 of 1 piece");
  }
  await map(page).fill("@+");
  await shows(page, "kept as a draft");
  await press(page, "Copy a link");
  await shows(page, "The text is no map yet");
  assert.equal(await page.getByLabel("The link").count(), 0);
});

visit("a saved picture is the frame on the screen", `#1/snake/explore/${packed({ map: "o....\n" })}`, async (page) => {
  const saved = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG")]);
    return readFileSync(await download.path(), "utf8");
  };
  await page.locator(".film:not([inert]) #scrubber").waitFor();
  assert.match(await saved(), /stuck at 1,5/);
  await press(page, "Step back");
  await press(page, "Step back");
  const picture = await saved();
  assert.ok(picture.includes("step 2: east to 1,3") && !picture.includes("stuck"));
});

visit("a size is kept to, and nothing is cut off without a word", EXPLORE, async (page) => {
  const setSide = async (name, value) => {
    await page.getByLabel(name).fill(value);
    await page.getByLabel(name).blur();
  };
  const wide = `@${".".repeat(198)}$\n`;
  await map(page).fill(wide);
  await shows(page, "1 of 1 piece");
  await setSide("Height", "2");
  await holds(page, `${wide}${".".repeat(200)}\n`);
  await setSide("Width", "");
  await shows(page, "The width must be a whole number");
  assert.equal(await page.getByLabel("Width").inputValue(), "200");
  await setSide("Width", "9");
  await shows(page, "Some of the map is cut off");
  await setSide("Height", "8");
  await gone(page, "Some of the map is cut off");
  await page.getByLabel("Random map").selectOption("noise");
  await press(page, "Generate");
  await page.waitForFunction(() => document.querySelector("textarea").value.includes("$"));
  assert.match(await map(page).inputValue(), /^(.{9}\n){8}$/);
  await go(page, `#1/rogue/explore/${packed({ map: "$..@\n" })}`);
  await shows(page, "A shortest route takes 3");
  await setSide("Width", "2");
  await shows(page, "That would cut off the start");
});

visit("a map comes in any form, with its notes and errors in place, and is saved", EXPLORE, async (page) => {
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

visitInBoth("a link brings its map and rules, and leaves one's own work alone", EXPLORE, async (page) => {
  await map(page).fill("@$$$$");
  await setRule(page, "Directions", "4");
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
  await press(page, "Make it my own");
  await page.waitForURL(/explore$/);
  await shows(page, "2 of 2 pieces");
});

visit("a link of the first version opens, and a bad one gets a message", EXPLORE, async (page) => {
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
