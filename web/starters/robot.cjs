const replies = require("readline").createInterface({ input: process.stdin });
let action = 1;

// This only waits. Find the special cell, and step onto it last.
console.log("echo hello");
replies.on("line", (reply) => {
  if (++action <= 10) console.log(`echo ${reply}`);
});
