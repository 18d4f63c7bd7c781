// Robot: walk round the ring, and end in the centre. On `found`, step off, wait, and step back last.
// It reads until its input ends, as a program that uses readline does.
const names = ["north", "east", "south", "west"];
const ring = [0, 1, 2, 2, 3, 3, 0, 0, 1, 2];

/** @type {(way: number) => string} */
const move = (way) => `move ${names[way % 4]}`;

let plan = ring.map(move);
let action = 0;
let found = false;
console.log(plan[action]);
require("node:readline").createInterface({ input: process.stdin }).on("line", (reply) => {
  if (reply === "found" && !found) {
    found = true;
    plan = [...plan.slice(0, action + 1), move(ring[action] + 2), ...Array(7 - action).fill("echo wait"), move(ring[action])];
  }
  if (++action < 10) {
    console.log(plan[action]);
  }
});
