// Prints the playground's figures for docs/performance.md: node tests/speed.js, with GRIDWALK set to the command.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { middle, packed, press, shows, site, visit } from "./site.js";

const median = (times) => Math.round(times.sort((a, b) => a - b)[times.length >> 1]);

visit("speed", "", async (page) => {
  for (const puzzle of ["rogue", "snake"]) {
    const map = execFileSync(process.env.GRIDWALK, [puzzle, "gen", "--size", "64x64", "--seed", "1"]).toString();
    await page.goto(`${site.address}#1/${puzzle}/explore/${packed({ map })}`);
    await page.reload();
    await page.locator("#scrubber").waitFor();
    await page.evaluate(() => {
      globalThis.times = [];
      addEventListener("pointerdown", ({ timeStamp }) => {
        const seen = new MutationObserver(() => {
          seen.disconnect();
          requestAnimationFrame(() => setTimeout(() => globalThis.times.push(performance.now() - timeStamp)));
        });
        seen.observe(document.querySelector(".surface > div"), { childList: true });
      });
    });
    for (let col = 10; col < 31; col += 1) {
      await page.mouse.click(...(await middle(page, [64, 64], 20, col)));
      await page.waitForTimeout(700);
    }
    console.log(`a stroke on a ${puzzle}'s 64x64 map, until it is drawn: ${median(await page.evaluate("times"))} ms`);
  }
  for (const [language, file] of [
    ["javascript", "solve.js"],
    ["python", "solve.py"],
  ]) {
    const entry = { code: readFileSync(`../entries/rogue/${file}`, "utf8"), language, function: false };
    await page.goto(`${site.address}#1/rogue/judge/${packed({ entry })}`);
    const times = [];
    while (times.length < 3) {
      await page.reload();
      await press(page, "Judge");
      const began = performance.now();
      await shows(page, "Accepted");
      times.push(performance.now() - began);
    }
    console.log(`the verdict on ${file}: ${median(times)} ms`);
  }
});
