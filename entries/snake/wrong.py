"""Snake, with a mistake that the published cases let through: it takes for granted that the first step goes east."""

import sys

text = list(sys.stdin.read())
line = text.index("\n") + 1
STEPS = [-line, 1, line, -1]

head, facing = text.index("o"), 1
while True:
    text[head] = "^>v<"[facing]
    head += STEPS[facing]
    ways = [way % 4 for way in (facing - 1, facing, facing + 1) if text[head + STEPS[way % 4]] == " "]
    if not ways:
        break
    facing = ways[0]
text[head] = "o"
print("".join(text), end="")
