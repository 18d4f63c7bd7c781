"""Snake: keep the heading as a number and try left, straight, right and back."""

import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
ARROWS = ">v<^"


def is_free(grid: list[list[str]], r: int, c: int) -> bool:
    return 0 <= r < len(grid) and 0 <= c < len(grid[r]) and grid[r][c] == " "


def main() -> None:
    grid = [list(line.rstrip("\n")) for line in sys.stdin]
    r = next(i for i, row in enumerate(grid) if "o" in row)
    c = grid[r].index("o")
    heading = 0
    while True:
        for turn in (-1, 0, 1, 2):
            way = (heading + turn) % 4
            dr, dc = STEPS[way]
            if is_free(grid, r + dr, c + dc):
                grid[r][c] = ARROWS[way]
                r, c = r + dr, c + dc
                heading = way
                break
        else:
            break
    grid[r][c] = "o"
    for row in grid:
        print("".join(row))


main()
