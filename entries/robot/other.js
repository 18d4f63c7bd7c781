// Robot: follow a list of ten commands, and rewrite the rest of it on finding the special cell.
const lines = require("readline").createInterface({ input: process.stdin });
const ways = ["north", "east", "south", "west"];
const tour = ["east", "south", "west", "west", "north", "north", "east", "east", "south", "west"];
const plan = tour.map((way) => `move ${way}`);
let turn = 0;
let found = false;

/** @type {(way: string) => void} */
function replan(way) {
  const back = ways[(ways.indexOf(way) + 2) % 4];
  plan.length = turn;
  plan.push(`move ${back}`);
  while (plan.length < 9) plan.push("echo hello");
  plan.push(`move ${way}`);
}

lines.on("line", (reply) => {
  turn++;
  if (turn === plan.length) process.exit(0);
  if (reply === "found" && !found) {
    found = true;
    replan(tour[turn - 1]);
  }
  console.log(plan[turn]);
});
console.log(plan[0]);
