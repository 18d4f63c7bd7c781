const input = require("fs").readFileSync(0, "utf8");
const rows = input.split(/\r?\n/).filter((row) => row !== "");

// This counts every piece. Count only those that the rogue can take.
console.log([...rows.join("")].filter((sign) => sign === "$").length);
