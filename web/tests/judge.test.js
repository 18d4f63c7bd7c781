import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gone, holds, packed, press, setRule, shows, site, visit, visitInBoth, write } from "./site.js";

const read = (path) => readFileSync(`../entries/${path}`, "utf8");

async function open(page, puzzle, language, code, isFunction = false) {
  await page.goto(`${site.address}#1/${puzzle}/judge/${packed({ entry: { code, language, function: isFunction } })}`);
  await page.reload();
  await page.locator(".cm-content").waitFor();
}

async function verdict(page) {
  await press(page, "Judge");
  await page.locator(".verdict, main .alert p").first().waitFor({ timeout: 240_000 });
  await page.getByRole("button", { name: "Judge", exact: true }).waitFor({ timeout: 240_000 });
  const text = (await page.locator(".result, main .alert").allInnerTexts()).join("");
  assert.doesNotMatch(text, /(^|[\s(])--[a-z]/, "the site has no flags");
  return text;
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

visitInBoth("each starter reads its input, and the bytes are counted", "", async (page) => {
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
  await write(page, "é=1\n");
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
  assert.match(
    await judged(page, "rogue", "javascript", "require('child_process')"),
    /Only the gridwalk command can judge/,
  );
});

const BUFFERED = `import os, sys
class Out:
    parts = []
    write = parts.append
    def flush(self): os.write(1, "".join(self.parts).encode()); self.parts.clear()
sys.stdout = Out()`;
const COUNTS_ALL = /every piece could be taken/;

visit("what a program may well use either works, or is not held against it", "", async (page) => {
  const [js, py] = ["console.log(text.split('$').length - 1)", "print(text.count('$'))"];
  const text = "const text = require('fs').readFileSync(0, 'utf8');";
  for (const [language, code, words] of [
    ["javascript", `${text} console.time("a"); process.hrtime(process.hrtime()); ${js}`, COUNTS_ALL],
    [
      "javascript",
      `import fs, { readFileSync as r } from "fs";\nexport const text = await r(0, "utf8"); ${js}`,
      COUNTS_ALL,
    ],
    ["javascript", `${text} process.memoryUsage(); ${js}`, /^Only the gridwalk command.*process.memoryUsage/],
    [
      "python",
      `import os, resource\nresource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\ntext = os.read(0, os.fstat(0).st_size).decode()\n${py}`,
      COUNTS_ALL,
    ],
    ["javascript", `${text} (async () => require("assert").equal(1, 1))().catch(console.error)`, /^Only the gridwalk/],
    ["javascript", "console.Log(0)", /^Runtime error[^]*not a function/],
    [
      "javascript",
      `${text} setImmediate((n) => process.stdout.end(String(n)), text.split('$').length - 1)`,
      COUNTS_ALL,
    ],
    ["javascript", `let text = ""; for await (const piece of process.stdin) text += piece; ${js}`, COUNTS_ALL],
    ["python", "import os\nos.exit()", /^Runtime error/],
    ["javascript", `Object.defineProperty(Array.prototype, "last", { get() {} }); ${text} ${js}`, COUNTS_ALL],
    ["python", `import atexit\ntext = open(0).read()\natexit.register(lambda: ${py})`, COUNTS_ALL],
    ["python", `${BUFFERED}\ntext = open(0).read()\n${py}`, COUNTS_ALL],
    ["javascript", `if (Date.used) throw 1; Date.used = true; ${text} ${js}`, COUNTS_ALL],
    ["python", `import os\nos.runs = getattr(os, "runs", 0) + 1\ntext = open(0).read() * os.runs\n${py}`, COUNTS_ALL],
    ["python", "import numpy", /^Only the gridwalk command.*numpy/],
    ["python", "import sys\nsys.exit('last words')", /Runtime error[^]*last words/],
  ]) {
    assert.match(await judged(page, "rogue", language, code), words, code);
  }
  assert.match(await judged(page, "rogue", "javascript", "m=>require('zlib')", true), /^Only the gridwalk command/);
  const echo = "for (let n = 0; n < 10; n++) console.log('echo win')";
  assert.match(await judged(page, "robot", "javascript", echo), /Wrong answer/);
});

/** A right program after a recursion so many calls deep, with the map in `text`. */
const DEEP = {
  javascript: (calls) =>
    `const text = require("fs").readFileSync(0, "utf8"), down = (n) => n && down(n - 1) + 0; down(${calls});
     require("fs").readFileSync = () => text; {${read("rogue/solve.js")}}`,
  python: (calls, down = "n and sum(down(n - 1) for _ in [1])") =>
    `import io, sys\ntext = sys.stdin.read()\ndef down(n): return ${down}\n${calls}\nsys.stdin = io.StringIO(text)\nexec(${JSON.stringify(read("rogue/solve.py"))})`,
};
const RAISED = "sys.setrecursionlimit(10**6);";

visitInBoth(
  "a deep recursion is told up to what size it is right, and an endless one that it is endless",
  "",
  async (page) => {
    const [deep, endless] = [
      /^Right as far as a browser can tell\s+It is right on all 500 cases up to \d+x/,
      /^Runtime error[^]*never ends/,
    ];
    for (const [language, code, words] of [
      ["javascript", DEEP.javascript("3 * text.length"), deep],
      ["javascript", `try { ${DEEP.javascript("3 * text.length")} } catch (error) { console.error(error) }`, deep],
      ["javascript", DEEP.javascript("-1"), endless],
      ["python", DEEP.python(`${RAISED} down(2 * len(text))`), deep],
      ["python", DEEP.python(`${RAISED} down(-1)`), endless],
    ]) {
      assert.match(await judged(page, "rogue", language, code), words);
    }
  },
);

visit("Python's own limit is the program's affair, as under the command", "", async (page) => {
  const plain = "n and down(n - 1)";
  const unraised = await judged(page, "rogue", "python", DEEP.python("down(30 * len(text))", plain));
  assert.match(unraised, /^Runtime error[^]*RecursionError[^]*setrecursionlimit\(100000\)` it is deep enough/);
  assert.match(await judged(page, "rogue", "python", DEEP.python(`${RAISED} down(-1)`, plain)), /never ends/);
});

visit("a syntax error has its line, which the editor marks until it changes", "", async (page) => {
  for (const [language, code, isFunction, line] of [
    ["javascript", "let a = 1;\nlet b = ;\na += 1;", false, "let b = ;"],
    ["javascript", "if (1) {\n  f()\n\n", false, "  f()"],
    ["javascript", "function (m) {\n  return m +* 1;\n}", true, "  return m +* 1;"],
    ["python", "a = 1\nif a\n    a = 2", false, "if a"],
  ]) {
    assert.match(await judged(page, "rogue", language, code, isFunction), /^Compile error\s+Line 2 /);
    assert.equal(await page.textContent(".cm-line.fault"), line);
  }
  await page.locator(".cm-content").press("Tab");
  await page.locator(".cm-line.fault").waitFor({ state: "detached" });
  await holds(page, "    a = 1\nif a\n    a = 2");
});

visitInBoth("what was printed is shown as Node.js shows it, also after a time limit", "", async (page) => {
  const code =
    "const a = { s: new Set([1]), m: new Map([[1, 2]]) }; a.a = a; console.error(a); for (let n = 0; n < 300; n++) console.error(n);";
  const { stderr } = spawnSync(process.execPath, ["-e", code], { encoding: "utf8" });
  const text = await judged(page, "rogue", "javascript", `${code} for (;;);`);
  assert.ok(text.startsWith("Time limit") && text.includes(stderr.split("\n")[0]) && text.includes("298\n299"), text);
  const table = "console.table([[1, 'a'], [22, { b: 3 }]])";
  const boxed = spawnSync(process.execPath, ["-e", table], { encoding: "utf8" }).stdout;
  // Node.js has moved the cells from the middle to the left.
  const unspaced = (words) => words.replaceAll(" ", "");
  assert.ok(unspaced(await judged(page, "rogue", "javascript", table)).includes(unspaced(boxed).trim()));
  const game = "console.log('move north'); console.log('move west'); for (;;);";
  assert.match(await judged(page, "robot", "javascript", game), /it had given 2 commands/);
});

visit("a failure is shown before it is shrunk, and Stop keeps it", "", async (page) => {
  await open(page, "rogue", "javascript", "m=>{for(;;);}", true);
  await press(page, "Judge");
  await page.locator(".verdict", { hasText: "Time limit" }).waitFor({ timeout: 240_000 });
  await press(page, "Stop");
  await shows(page, "This is the failure as it was found");
  assert.doesNotMatch(await page.innerText(".result"), /^$|shrunk/);
});

visit("a verdict goes or says so when its code, language or rules change", "#1/rogue/judge", async (page) => {
  await page.getByLabel("Language").selectOption("javascript");
  await page.getByLabel("Largest map").selectOption("12");
  await write(page, "console.log(0)");
  assert.match(await verdict(page), /Wrong answer[^]*no map was larger than 12x12/);
  await write(page, "for (;;);");
  await shows(page, "This is about the code as it was");
  await press(page, "Undo");
  await gone(page, "This is about the code as it was");
  await page.getByLabel("Language").selectOption("python");
  await gone(page, "Wrong answer");
  await page.getByLabel("Language").selectOption("javascript");
  await press(page, "Redo");
  await press(page, "Judge");
  await setRule(page, "Directions", "4");
  await shows(page, "Stopped, as what is to be judged has changed");
  assert.equal(await page.locator("iframe, .verdict").count(), 0);
  await press(page, "Copy a link");
  const link = await page.getByLabel("The link").inputValue();
  await page.reload();
  assert.equal(await page.getByLabel("Largest map").inputValue(), "12");
  await page.getByLabel("Largest map").selectOption("30");
  await page.goto(link);
  await shows(page, "came with a link");
  assert.equal(await page.getByLabel("Largest map").inputValue(), "12");
});

visit("a function that is judged as a program is noticed, and its code comes along", "", async (page) => {
  const code = "m=>m.split`$`.length-1+0";
  assert.match(await judged(page, "rogue", "javascript", code), /holds a function/);
  await press(page, "Judge it as a function");
  await shows(page, COUNTS_ALL);
  assert.equal(await page.getByLabel("Entry").inputValue(), "function");
  await holds(page, code);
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

visitInBoth("a link's code waits for the button, and reaches neither the page nor the network", "", async (page) => {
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
