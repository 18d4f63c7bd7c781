// Rogue, written for speed: the dungeon is one text, with wall around it.
const rows = require("node:fs").readFileSync(0, "utf8").split("\n").slice(0, -1);
const line = rows[0].length + 2;
const text = "#".repeat(line + 1) + rows.join("##") + "#".repeat(line + 2);
const steps = [-line - 1, -line, -line + 1, -1, 1, line - 1, line, line + 1];

const seen = new Uint8Array(text.length);
const queue = [text.indexOf("@")];
for (const here of queue) {
  const monsters = steps.filter((step) => !". #$@".includes(text[here + step]));
  for (const step of steps) {
    const there = here + step;
    if (!seen[there] && ". $".includes(text[there]) && !monsters.some((monster) => steps.includes(monster - step))) {
      seen[there] = 1;
      queue.push(there);
    }
  }
}
console.log(String(queue.filter((cell) => text[cell] === "$").length));
