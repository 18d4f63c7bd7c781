// What the editor holds at first: code that reads the input, and gives a wrong answer.

import robotJs from "../../../starters/robot.cjs" with { type: "text" };
import robotPy from "../../../starters/robot.py" with { type: "text" };
import rogueJs from "../../../starters/rogue.cjs" with { type: "text" };
import roguePy from "../../../starters/rogue.py" with { type: "text" };
import snakeJs from "../../../starters/snake.cjs" with { type: "text" };
import snakePy from "../../../starters/snake.py" with { type: "text" };
import type { Puzzle } from "../protocol.ts";

/** By the names under which code is saved. */
export const STARTERS: Record<Puzzle, Record<string, string>> = {
  rogue: {
    python: roguePy,
    javascript: rogueJs,
    "python function": "lambda m:m.count('$')",
    "javascript function": "m=>m.split`$`.length-1",
  },
  snake: { python: snakePy, javascript: snakeJs, "python function": "lambda m:m", "javascript function": "m=>m" },
  robot: { python: robotPy, javascript: robotJs },
};
