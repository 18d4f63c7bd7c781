// Snake: try left, ahead and right until none is free. It shows the start as `o`, which the statement allows.
const text = [...require("node:fs").readFileSync(0, "utf8")];
const line = text.indexOf("\n") + 1;
const steps = [-line, 1, line, -1];
const start = text.indexOf("o");

/** @type {(head: number, facing: number) => number | undefined} */
const onward = (head, facing) => [3, 0, 1].map((turn) => (facing + turn) % 4).find((way) => text[head + steps[way]] === " ");

let head = start;
for (let way = onward(head, 1); way !== undefined; way = onward(head, way)) {
  text[head] = "^>v<"[way];
  head += steps[way];
}
text[head] = text[start] = "o";
process.stdout.write(text.join(""));
