// Snake: turn a direction vector to find each step, and draw the body on the way.
const text = require("fs").readFileSync(0, "utf8");
const maze = text.replace(/\n$/, "").split("\n").map((line) => line.split(""));

/** @type {(x: number, y: number) => boolean} */
function free(x, y) {
  return maze[y] !== undefined && maze[y][x] === " ";
}

/** @type {(dx: number, dy: number) => string} */
function arrow(dx, dy) {
  if (dx !== 0) return dx > 0 ? ">" : "<";
  return dy > 0 ? "v" : "^";
}

let y = maze.findIndex((row) => row.includes("o"));
let x = maze[y].indexOf("o");
let [dx, dy] = [1, 0];
for (;;) {
  const left = [dy, -dx];
  const right = [-dy, dx];
  const choices = [left, [dx, dy], right, [-dx, -dy]];
  const next = choices.find(([a, b]) => free(x + a, y + b));
  if (!next) break;
  [dx, dy] = next;
  maze[y][x] = arrow(dx, dy);
  x += dx;
  y += dy;
}
maze[y][x] = "o";
console.log(maze.map((row) => row.join("")).join("\n"));
