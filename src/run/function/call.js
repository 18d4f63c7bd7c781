// Calls the JavaScript function in a file on each map from standard input; see README.md. It keeps to the syntax of
// Node.js 12.
const { readFileSync } = require("fs");
const { createRequire } = require("module");
const { dirname } = require("path");
const { format } = require("util");
const { runInThisContext } = require("vm");

const NO_FUNCTION = 86;
const path = process.env.GRIDWALK_ENTRY || "";
// A golfer may give any global's name to a variable.
const { Array, Buffer, Object, String: text, process: own } = globalThis;

/** @type {(letter: string, words?: string) => void} */
const tell = (letter, words = "") => void own.stdout.write(`\0gw${letter}${words}\0gw.`);

/**
 * Runs the file, and gives its last value. A function without a name is valid only as an expression.
 * @param {string} source
 * @returns {unknown}
 */
function evaluate(source) {
  const expression = `(${source.replace(/;\s*$/, "")}\n)`;
  const isUnnamed = /^\s*(async\s+)?function\s*\*?\s*\(/.test(source.replace(/^(\s*(\/\/.*|\/\*[^]*?\*\/))*/, ""));
  return runInThisContext(isUnnamed ? expression : source, { filename: path });
}

/** @type {(name: string) => unknown} */
function lookUp(name) {
  try {
    return runInThisContext(name);
  } catch {
    return undefined;
  }
}

/**
 * The name and the function: the file's last expression if that defines no name, or else its `f`, or else its last one.
 * @returns {[string, Function]}
 */
function load() {
  const source = readFileSync(path, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  const module = { exports: {} };
  const print = (/** @type {unknown[]} */ ...values) => console.log(...values);
  const paths = { __filename: path, __dirname: dirname(path) };
  Object.assign(globalThis, { require: createRequire(path), module, exports: module.exports, print }, paths);
  const last = evaluate(source);

  /** @type {[string, Function][]} */
  const named = [];
  for (const name of new Set(source.match(/[\p{L}_$][\p{L}\d_$]*/gu))) {
    const value = lookUp(name);
    const isOwn = typeof value === "function" && source.includes(text(value)) && !/^class\b/.test(text(value));
    if (typeof value === "function" && (isOwn || name === "f")) named.push([name, value]);
  }
  named.sort(([, a], [, b]) => source.indexOf(text(b)) - source.indexOf(text(a)));
  const lastName = named.find(([, value]) => value === last);
  const isChosen = !lastName || source.replace(/[\s;]*$/, "").split(/[\s;}]/).pop() === lastName[0];
  if (typeof last === "function" && isChosen) return lastName || ["", last];
  return named.find(([name]) => name === "f") || named[0] || own.exit(NO_FUNCTION);
}

/** @type {(items: unknown[], end: string) => string | null} */
function joined(items, end) {
  const texts = [...items].map(flattened);
  return texts.includes(null) ? null : texts.map((item) => item + end).join("");
}

/** @type {(value: unknown) => string | null} */
function flattened(value) {
  if (["string", "number", "bigint"].includes(typeof value) || Buffer.isBuffer(value)) return text(value);
  if (typeof value === "boolean") return text(+value);
  return Array.isArray(value) ? joined(value, "") : null;
}

/** @type {(value: unknown) => string} */
function described(value) {
  if (value === undefined) return "n";
  const words = Array.isArray(value) ? joined(value, "\x01") : flattened(value);
  const kind = Array.isArray(value) ? "l" : typeof value === "boolean" ? "b" : "t";
  return words === null ? `x${format(value).slice(0, 100)}` : kind + words;
}

/**
 * A curried function gets no more arguments than it names, which would spoil its defaults.
 * @type {(callee: unknown, form: string, order: string, map: string) => void}
 */
function call(callee, form, order, map) {
  const rows = map.split("\n");
  const board = { text: `${map}\n`, grid: rows.map((row) => [...row]), flat: [...rows.join("")] }[form] || rows;
  const values = { m: form === "spread" ? rows : [board], w: [rows[0].length], h: [rows.length], l: [rows[0].length + 1] };
  const pending = [...order].map((letter) => Reflect.get(values, letter));
  let groups = "";
  tell("C");
  try {
    while (typeof callee === "function" && pending.length > 0) {
      /** @type {unknown[][]} */
      const taken = pending.splice(0, (form !== "spread" && callee.length) || pending.length);
      groups += taken.length;
      callee = callee(...taken.flat());
    }
    tell("R", `${groups} ${described(callee)}`);
  } finally {
    tell("A", described(board));
  }
}

try {
  const [, form, order, maps] = /^(\w+) (\w+)\n([^]*)/.exec(readFileSync(0, "utf8")) || ["", "", "", ""];
  const [name, entry] = load();
  tell("F", `${entry.length} ${name}`);
  maps.split("\n\n").slice(0, -1).forEach((map) => call(entry, form, order, map));
} catch (error) {
  // Only the entry's own frames are shown.
  const lines = text(Object(error).stack || error).split("\n");
  const isFrame = (/** @type {string} */ line) => line.startsWith("    at ");
  const frames = lines.filter((line) => isFrame(line) && line.includes(`${path}:`));
  own.stderr.write(`${[...lines.filter((line) => !isFrame(line)), ...frames.slice(0, 4)].join("\n")}\n`);
  own.exitCode = 1;
}
