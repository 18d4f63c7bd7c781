"""Rogue, written for speed: each cell has the set of its watchers, made once."""

import sys

rows = sys.stdin.read().splitlines()
line = len(rows[0]) + 1
text = "#" * (line + 1) + "#".join(rows) + "#" * (line + 2)
STEPS = (-line - 1, -line, -line + 1, -1, 1, line - 1, line, line + 1)

watchers: dict[int, set[int]] = {}
for cell, sign in enumerate(text):
    if sign not in ". #$@":
        for step in STEPS:
            watchers.setdefault(cell + step, set()).add(cell)

unseen = [sign in ". $" for sign in text]
queue = [text.index("@")]
for here in queue:
    near = watchers.get(here)
    for step in STEPS:
        there = here + step
        if unseen[there] and (not near or near.isdisjoint(watchers.get(there, ()))):
            unseen[there] = False
            queue.append(there)
print(sum(text[cell] == "$" for cell in queue))
