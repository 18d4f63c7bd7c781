// Rogue: a flood fill over the steps that have no monster next to both ends.
const rows = require("node:fs").readFileSync(0, "utf8").split("\n");

/** @type {(cell: number[]) => string} */
const sign = ([row, col]) => rows[row]?.[col] ?? "#";
/** @type {(cell: number[]) => number[][]} */
const around = ([row, col]) => [-1, 0, 1].flatMap((r) => [-1, 0, 1].map((c) => [row + r, col + c]));
/** @type {(a: number[], b: number[]) => boolean} */
const touches = (a, b) => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;

const startRow = rows.findIndex((row) => row.includes("@"));
const queue = [[startRow, rows[startRow].indexOf("@")]];
const seen = new Set();
for (const here of queue) {
  const watchers = around(here).filter((cell) => /[a-zA-Z*&]/.test(sign(cell)));
  for (const there of around(here)) {
    const key = there.join(",");
    if (". $".includes(sign(there)) && !seen.has(key) && !watchers.some((monster) => touches(monster, there))) {
      seen.add(key);
      queue.push(there);
    }
  }
}
console.log(String(queue.filter((cell) => sign(cell) === "$").length));
