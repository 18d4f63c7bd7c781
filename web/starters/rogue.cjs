const rows = require("fs").readFileSync(0, "utf8").split("\n").slice(0, -1);

// This counts every piece. Count only those that the rogue can take.
console.log([...rows.join("")].filter((sign) => sign === "$").length);
