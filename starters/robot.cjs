const COMMANDS = 10;

const replies = require("readline").createInterface({ input: process.stdin });
let given = 1;

// This only waits. Find the special cell, and step onto it last.
console.log("echo hello");
replies.on("line", (reply) => {
  if (++given <= COMMANDS) console.log(`echo ${reply}`);
  else replies.close();
});
