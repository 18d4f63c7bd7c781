const rows = require("fs").readFileSync(0, "utf8").split("\n").slice(0, -1);
const maze = rows.map((row) => [...row]);

// This prints the maze as it came. Draw the snake in first.
console.log(maze.map((row) => row.join("")).join("\n"));
