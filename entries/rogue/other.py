"""Rogue: breadth-first search over (cell, monsters that watched the last turn)."""

import sys
from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]
Cell = tuple[int, int]


def is_monster(ch: str) -> bool:
    return ch.isalpha() or ch in "*&"


def main() -> None:
    rows = sys.stdin.read().splitlines()
    grid = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row)}
    watchers: dict[Cell, set[Cell]] = {cell: set() for cell in grid}
    for (r, c), ch in grid.items():
        if is_monster(ch):
            for dr, dc in STEPS:
                watchers.setdefault((r + dr, c + dc), set()).add((r, c))
    start = next(cell for cell in grid if grid[cell] == "@")
    queue = deque([(start, frozenset(watchers[start]))])
    seen = set(queue)
    gold: set[Cell] = set()
    while queue:
        (r, c), before = queue.popleft()
        for dr, dc in STEPS:
            cell = (r + dr, c + dc)
            sign = grid.get(cell, "#")
            if sign == "#" or is_monster(sign):
                continue
            now = frozenset(watchers[cell])
            if before & now:
                continue
            if sign == "$":
                gold.add(cell)
            if (cell, now) not in seen:
                seen.add((cell, now))
                queue.append((cell, now))
    print(len(gold))


main()
