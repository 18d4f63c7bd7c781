const input = require("fs").readFileSync(0, "utf8");
const rows = input.split(/\r?\n/).filter((row) => row !== "");
const maze = rows.map((row) => [...row]);

// This prints the maze as it came. Draw the snake in first.
console.log(maze.map((row) => row.join("")).join("\n"));
