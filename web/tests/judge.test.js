import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { packed, press, shows, site, visit } from "./site.js";

const read = (path) => readFileSync(`../entries/${path}`, "utf8");

async function open(page, puzzle, language, code, isFunction = false) {
  await page.goto(`${site.address}#1/${puzzle}/judge/${packed({ entry: { code, language, function: isFunction } })}`);
  await page.reload();
  await page.locator(".cm-content").waitFor();
}

async function verdict(page) {
  await press(page, "Judge");
  await page.locator(".verdict, .alert p").first().waitFor({ timeout: 240_000 });
  return (await page.locator(".result, .alert").allInnerTexts()).join("");
}

const judged = async (page, ...entry) => open(page, ...entry).then(() => verdict(page));

visit("the verdicts on entries/ are the command's", "", async (page) => {
  const programs = ["rogue", "snake", "robot"].flatMap((puzzle) =>
    ["solve.py", "wrong.py", "solve.js", "other.js"].map((file) => [puzzle, `${puzzle}/${file}`]),
  );
  const functions = [
    ["rogue", "golf/rogue.py"],
    ["rogue", "golf/rogue.js"],
    ["snake", "golf/snake.js"],
  ];
  for (const [puzzle, path] of [...programs, ...functions]) {
    const isFunction = path.startsWith("golf");
    const flags = isFunction ? ["--max-size", "12x12", "--function"] : [];
    const expected = JSON.parse(
      spawnSync(process.env.GRIDWALK, [puzzle, "judge", "--json", ...flags, `../entries/${path}`]).stdout,
    );
    await open(page, puzzle, path.endsWith("py") ? "python" : "javascript", read(path), isFunction);
    if (isFunction) await page.getByLabel("Largest map").selectOption("12");
    const text = (await verdict(page)).toLowerCase();
    const [failure] = expected.failures;
    const parts = [
      expected.verdict.replace("-", " "),
      failure ? `case ${failure.case} of` : `${expected.passed} of`,
      failure?.message,
      failure?.input,
      ...(expected.diagnosis?.misreadings ?? []).filter(() => puzzle !== "robot"),
      expected.diagnosis?.message.split(".")[0].replaceAll("`", ""),
    ];
    for (const part of parts)
      assert.ok(text.includes((part ?? "").toLowerCase().trim()), `${path} lacks ${part}:\n${text}`);
  }
});

visit("each starter reads its input, and the bytes are counted", "", async (page) => {
  for (const [puzzle, words] of [
    ["rogue", "every piece could be taken"],
    ["snake", "Wrong answer"],
    ["robot", "was an echo"],
  ]) {
    await page.goto(`${site.address}#1/${puzzle}/judge`);
    await page.locator(".cm-content", { hasText: "print" }).waitFor();
    for (const language of ["python", "javascript"]) {
      await page.getByLabel("Language").selectOption(language);
      assert.match(await verdict(page), new RegExp(words));
    }
  }
  await page.locator(".cm-content").fill("é=1\n");
  await shows(page, "4 bytes");
});

visit("the ways in which Node.js programs read all work, with fresh globals", "", async (page) => {
  const answer = "if (globalThis.used) throw 1; used = 1; console.log(text.split('$').length - 1)";
  for (const code of [
    `let text = ""; process.stdin.on("data", (piece) => text += piece).on("end", () => { ${answer} })`,
    `(async () => { let text = ""; for await (const line of require("readline").createInterface({ input: process.stdin })) text += line; ${answer} })()`,
    `const text = require("node:fs").readFileSync("/dev/stdin").toString(); setTimeout(() => { ${answer}; process.exit(); throw 1 })`,
  ]) {
    assert.match(await judged(page, "rogue", "javascript", code), /every piece could be taken/, code);
  }
  assert.match(await judged(page, "rogue", "javascript", "require('child_process')"), /Only the command can judge/);
  const deep = `const down = (n) => n && down(n - 1) + 0; down(30 * rows.join("").length);`;
  assert.match(await judged(page, "rogue", "javascript", read("rogue/solve.js") + deep), /too deep for a browser/);
});

visit("a program that misbehaves gets its verdict, or is stopped", "", async (page) => {
  for (const [puzzle, language, code, words] of [
    ["robot", "javascript", "for (;;);", /Time limit[^]*more than 2 s/],
    ["rogue", "javascript", "for (;;) console.log('x'.repeat(999))", /Output limit/],
    ["rogue", "javascript", "console.log('<img src=x>'); null.x", /Runtime error[^]*entry.js:1[^]*<img src=x>/],
    ["rogue", "javascript", "let = = 1", /Compile error/],
    ["robot", "python", "while True: pass", /Time limit/],
    ["robot", "python", "import sys\nprint('echo a')\nsys.stdin.readline()", /forgotten to flush/],
    ["rogue", "python", "while True: print('x' * 9999)", /Output limit/],
    ["rogue", "python", "print(1", /Compile error[^]*never closed/],
  ]) {
    assert.match(await judged(page, puzzle, language, code), words);
    assert.equal(await page.locator("main img").count(), 0);
  }
  await open(page, "rogue", "javascript", "for (;;);");
  await press(page, "Judge");
  await page.locator("iframe").waitFor({ state: "attached" });
  await press(page, "Stop");
  await shows(page, "Stopped.");
  assert.equal(await page.locator("iframe").count(), 0);
});

visit("a link's code waits for the button, and reaches neither the page nor the network", "", async (page) => {
  const attempts = [
    `fetch("${site.address}reached")`,
    `importScripts("${site.address}reached")`,
    `import("${site.address}reached")`,
    `(request => { request.open("GET", "${site.address}reached", false); request.send() })(new XMLHttpRequest)`,
    "indexedDB.open('a')",
    "caches.keys()",
    "navigator.storage.getDirectory()",
    "localStorage.length",
    "parent.document",
  ];
  const tries = attempts.map((attempt) => `(async () => ${attempt})().then(() => "open", () => "held")`);
  const code = `const wait = setInterval(() => {}); Promise.all([${tries}]).then((all) => { console.log(all.join(" ")); clearInterval(wait) })`;
  await open(page, "rogue", "javascript", code);
  await page.waitForTimeout(500);
  assert.equal(await page.locator("iframe, .verdict").count(), 0);
  assert.ok((await verdict(page)).includes(attempts.map(() => "held").join(" ")));
  assert.ok(!site.requests.some((path) => path.includes("reached")));
});
