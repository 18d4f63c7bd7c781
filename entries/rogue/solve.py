"""Rogue: a flood fill over the steps that have no monster next to both ends."""

import sys

Cell = tuple[int, int]

rows = sys.stdin.read().splitlines()
signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
monsters = {cell for cell, sign in signs.items() if sign not in ". #$@"}


def around(cell: Cell) -> set[Cell]:
    return {(cell[0] + r, cell[1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c}


def watchers(cell: Cell) -> set[Cell]:
    return around(cell) & monsters


queue = [cell for cell, sign in signs.items() if sign == "@"]
seen = set(queue)
gold = 0
for here in queue:
    gold += signs[here] == "$"
    for there in around(here) - seen:
        if signs.get(there, "#") != "#" and there not in monsters and not watchers(here) & watchers(there):
            seen.add(there)
            queue.append(there)
print(gold)
