// Drives gridwalk's pages in headless Chromium. Usage: node tests/pages.js GRIDWALK CHROMIUM, with playwright-core.
/* global getComputedStyle */
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const { tmpdir } = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [gridwalk, executablePath] = process.argv.slice(2).map((file) => path.resolve(file));
const cases = path.join(__dirname, "..", "cases");
const folder = fs.mkdtempSync(path.join(tmpdir(), "gridwalk-pages-"));
const MARKUP = "<img src=x onerror=alert(1)>&amp;";
let browser;

before(async () => {
  browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/** Has gridwalk write a page, and hands the page to `use` at phone width. It must be quiet and need nothing else. */
async function withPage(args, status, use, name = "page.html") {
  const run = spawnSync(gridwalk, args, { cwd: folder, encoding: "utf8" });
  assert.equal(run.status, status, run.stderr);
  const address = pathToFileURL(path.join(folder, name)).href;
  const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
  const troubles = [];
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
  await page.goto(address);
  await use(page);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it fits the width");
  assert.ok((await page.locator(".legend li").first().boundingBox()).height >= 16, "the legend can be read");
  assert.deepEqual(troubles, []);
  await page.close();
}

for (const [puzzle, ...map] of [["rogue", `${cases}/rogue/08.in`], ["snake", `${cases}/snake/01.in`], ["robot"]]) {
  test(`the controls change the ${puzzle}'s frame`, () =>
    withPage([puzzle, "show", ...map, "-o", "page.html"], 0, async (page) => {
      const frame = async () => Number(await page.inputValue("#scrubber"));
      const look = async () => [await page.textContent("#caption"), await page.locator("svg").first().screenshot()];
      const displays = () => page.$$eval("g[data-from]", (parts) => parts.map((part) => getComputedStyle(part).display));
      const [last, [lastCaption, lastPicture], lastDisplays] = [await frame(), await look(), await displays()];

      await page.keyboard.press("Home");
      const [caption, picture] = await look();
      assert.equal(await frame(), 0);
      assert.ok(caption !== lastCaption && !picture.equals(lastPicture));
      await page.keyboard.press("ArrowRight");
      await page.click("#forward");
      await page.click("#forward");
      await page.click("#back");
      assert.equal(await frame(), 2);
      await page.fill("#scrubber", String(last));
      assert.deepEqual([await page.textContent("#caption"), await displays()], [lastCaption, lastDisplays]);

      await page.fill("#scrubber", "0");
      await page.click("#play");
      await page.waitForFunction("scrubber.value > 0");
      await page.click("#play");
      const paused = await frame();
      await page.waitForTimeout(700);
      assert.equal(await frame(), paused);
    }));
}

test("a file name with markup stays text", () => {
  fs.copyFileSync(`${cases}/rogue/08.in`, path.join(folder, MARKUP));
  return withPage(["rogue", "show", MARKUP, "-o", "page.html"], 0, async (page) => {
    assert.ok((await page.textContent("h1")).includes(MARKUP));
    assert.equal(await page.locator("img").count(), 0);
  });
});

for (const puzzle of ["rogue", "snake", "robot"]) {
  test(`markup from a ${puzzle} entry stays text in the report`, () => {
    const entry = ["sh", "-c", `echo '${MARKUP}'; echo '</pre>${MARKUP}' >&2`];
    return withPage([puzzle, "judge", "--report", "page.html", "--", ...entry], 1, async (page) => {
      assert.ok((await page.textContent("body")).includes(`</pre>${MARKUP}`));
      assert.equal(await page.locator("img").count(), 0);
      assert.equal(await page.locator("svg[role=img]").count(), 2);
    });
  });
}

test("the class sorts by a column, and leads to a student's page", () => {
  const entries = path.join(__dirname, "..", "entries", "rogue");
  fs.mkdirSync(path.join(folder, "class"));
  fs.copyFileSync(`${entries}/solve.c`, path.join(folder, "class", "a.c"));
  fs.copyFileSync(`${entries}/wrong.py`, path.join(folder, "class", `${MARKUP}.py`));
  fs.writeFileSync(path.join(folder, "class", "b.txt"), "");
  const use = async (page) => {
    const scores = async () => (await page.locator("#class td:nth-child(3)").allTextContents()).map(Number);
    await page.click("#class th:nth-child(3) button");
    const [none, some, all] = await scores();
    assert.ok(none === 0 && some > 50 && all === 100);
    await page.keyboard.press("Enter");
    assert.deepEqual(await scores(), [all, some, none]);
    assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), "it fits the width");
    await page.getByRole("link", { name: MARKUP }).click();
    assert.ok((await page.textContent(".diagnosis")).includes("same letter"));
    assert.equal(await page.locator("img").count(), 0);
  };
  return withPage(["rogue", "grade", "class", "-o", "marks"], 0, use, "marks/index.html");
});
