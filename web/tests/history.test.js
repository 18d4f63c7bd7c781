// What a long history keeps, on a storage of the test's own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { imported } from "./bundle.js";

const shelf = new Map();
globalThis.localStorage = { getItem: (key) => shelf.get(key) ?? null, setItem: (key, text) => shelf.set(key, text) };
globalThis.addEventListener = () => {};
const { History } = await imported("src/work/history.ts");
const texts = (history) => history.earlier.map(({ text }) => text);

test("small steps and given texts go, and the last state of what was made stays", () => {
  const history = new History("long", "example");
  history.change("@$ my own", "edit");
  for (let nth = 0; nth < 40; nth += 1) history.change(String(nth).padEnd(22_500, "#"), "given");
  let map = ".".repeat(22_500);
  for (let cell = 0; cell < 300; cell += 1)
    history.change((map = `${map.slice(0, cell)}#${map.slice(cell + 1)}`), "edit");
  history.change("something else", "own");
  assert.ok(shelf.get("gridwalk 2 long").length < 330_000);
  assert.deepEqual(texts(history), [map, "@$ my own"]);
  while (history.canUndo && history.text !== "@$ my own") history.undo();
  assert.equal(history.text, "@$ my own");
});

test("typing is undone a run at a time, and a text that is deleted key by key is still listed", () => {
  const history = new History("typed", "");
  const word = "a whole program";
  for (let end = 1; end <= word.length; end += 1) history.type(word.slice(0, end));
  for (let end = word.length - 1; end >= 0; end -= 1) history.type(word.slice(0, end));
  assert.deepEqual(texts(history), [word]);
  history.undo();
  assert.equal(history.text, word);
  history.undo();
  assert.equal(history.canUndo, false);
});

test("a run of typing does not swallow what another tab wrote meanwhile", () => {
  const [here, there] = [new History("shared", ""), new History("shared", "")];
  here.type("a");
  there.change("theirs", "edit");
  here.change("ab", "edit", true);
  here.undo();
  assert.equal(here.text, "theirs");
});

test("an old version that is taken up again is not the first to go", () => {
  const history = new History("taken up", "");
  const program = "a line of a program\n".repeat(50);
  history.change(program, "own");
  history.change("a", "own");
  for (let length = 2; length < 200; length += 1) history.change("a".repeat(length), "edit");
  while (history.text !== program) history.undo();
  for (const end of [800, 799, 798]) history.change(program.slice(0, end), "edit");
  for (let step = 0; step < 3; step += 1) history.undo();
  assert.equal(history.text, program);
});

test("a map that is pasted over one much like it replaces that", () => {
  const history = new History("pasted", "");
  const [first, second] = ["@....$..........", "@..........#...$"];
  history.type(first);
  history.type(second);
  assert.deepEqual(texts(history), [first]);
});
