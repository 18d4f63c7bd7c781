// Damages links at random, and opens each as the page does: node tests/fuzz.js [SECONDS], once the site is built.
// A link is refused in one of the page's own sentences, or it is packed again to the same, and the core answers for it.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { imported } from "./bundle.js";

const { address, pack, placeOf, unpack } = await imported("src/link.ts");
const { ask, initSync } = await imported("core/gridwalk.js");
initSync({ module: readFileSync("core/gridwalk_bg.wasm") });

const entry = { code: "print(1) # é", language: "python", function: false, side: 30 };
const SEEDS = [
  ["rogue", { map: "@.g$\n#..$", rules: { sight: "2", "walls-hide": "yes", moves: "4", wake: "1" }, entry }],
  ["snake", { map: "#####\n#o  #\n# # #\n#####", rules: { hand: "right", heading: "south" } }],
  ["robot", { map: "..#\n.@.", rules: { actions: "9" }, game: { kind: "daily", seed: 20261231 } }],
];
const PIECES = [
  ...'019@$#og ./-_=%{}[]:,"\\\0é😀',
  "\\n",
  "\\r",
  "\\t",
  "\\ud800",
  "null",
  "true",
  "1e999",
  "__proto__",
];
const pick = (items) => items[randomInt(items.length)];

/** Most often it is left whole, so that the next layer is reached. */
function damaged(text, chance) {
  while (Math.random() < chance) {
    const [at, from] = [randomInt(text.length + 1), randomInt(text.length + 1)];
    const piece = pick([pick(PIECES), pick(PIECES), "", text.slice(from, from + randomInt(20))]);
    text = text.slice(0, at) + piece.repeat(randomInt(200) ? 1 : 30_000) + text.slice(at + randomInt(3));
    if (text.length > 1e6) break;
  }
  return text;
}

async function open(hash) {
  let place, contents;
  try {
    place = placeOf(hash);
    contents = place.packed ? await unpack(place.packed) : {};
  } catch (error) {
    assert.match(error.message, /^This link is /);
    return "refused";
  }
  assert.deepEqual(placeOf(address(place)), place);
  const again = await pack(contents).then(unpack, (error) => assert.match(error.message, /too large/));
  if (again) assert.equal(JSON.stringify(again), JSON.stringify(contents));
  const topic = JSON.stringify({ puzzle: place.puzzle, rules: contents.rules ?? {} });
  const question = JSON.stringify({ explore: { map: contents.map ?? "", is_quick: true } });
  return JSON.parse(ask(topic, question)).answer ? "drawn" : "refused by the core";
}

const [end, counts] = [Date.now() + 1000 * (process.argv[2] ?? 600), {}];
while (Date.now() < end) {
  const [puzzle, contents] = pick(SEEDS);
  const packed = deflateSync(damaged(JSON.stringify(contents), 0.7)).toString("base64url");
  const hash = damaged(`#1/${puzzle}/explore/${packed}`, 0.2);
  const outcome = await open(hash).catch((cause) => assert.fail(new Error(hash.slice(0, 2000), { cause })));
  counts[outcome] = (counts[outcome] ?? 0) + 1;
}
console.log(counts);
assert.ok(counts.drawn && counts.refused, "the damage reaches too little");
