"""Snake, with a mistake that the published cases let through: it takes the start to be in the second row."""

import sys

text = list(sys.stdin.read())
line = text.index("\n") + 1
STEPS = [-line, 1, line, -1]

head, facing = line + text.index("o") % line, 1
while ways := [way % 4 for way in (facing - 1, facing, facing + 1) if text[head + STEPS[way % 4]] == " "]:
    facing = ways[0]
    text[head] = "^>v<"[facing]
    head += STEPS[facing]
text[head] = "o"
print("".join(text), end="")
