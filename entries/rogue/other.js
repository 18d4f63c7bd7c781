// Rogue: flood fill from the start, testing each step for a monster next to both of its ends.
const rows = require("fs").readFileSync(0, "utf8").split("\n").filter((line) => line.length > 0);
const height = rows.length;
const width = rows[0].length;

/** @type {(r: number, c: number) => string} */
const at = (r, c) => (r >= 0 && r < height && c >= 0 && c < width ? rows[r][c] : "#");

/** @type {(r: number, c: number, nr: number, nc: number) => boolean} */
function wakes(r, c, nr, nc) {
  for (let mr = r - 1; mr <= r + 1; mr++) {
    for (let mc = c - 1; mc <= c + 1; mc++) {
      if (!/[a-zA-Z*&]/.test(at(mr, mc))) continue;
      if (Math.max(Math.abs(mr - nr), Math.abs(mc - nc)) <= 1) return true;
    }
  }
  return false;
}

const startRow = rows.findIndex((row) => row.includes("@"));
const startCol = rows[startRow].indexOf("@");
const seen = new Set([`${startRow},${startCol}`]);
const stack = [[startRow, startCol]];
let total = 0;
for (let top = stack.pop(); top; top = stack.pop()) {
  const [r, c] = top;
  if (at(r, c) === "$") total++;
  for (let dr = -1; dr <= 1; dr++) {
    for (let dc = -1; dc <= 1; dc++) {
      const nr = r + dr;
      const nc = c + dc;
      const key = `${nr},${nc}`;
      if (seen.has(key) || !". $".includes(at(nr, nc))) continue;
      if (wakes(r, c, nr, nc)) continue;
      seen.add(key);
      stack.push([nr, nc]);
    }
  }
}
console.log(total);
