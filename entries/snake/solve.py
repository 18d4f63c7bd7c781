"""Snake: try left, ahead and right until none is free."""

import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

maze = [list(line) for line in sys.stdin.read().splitlines()]
row = next(number for number, cells in enumerate(maze) if "o" in cells)
col = maze[row].index("o")
facing = 1


def is_free(r: int, c: int) -> bool:
    return 0 <= r < len(maze) and 0 <= c < len(maze[r]) and maze[r][c] == " "


while ways := [
    way % 4 for way in (facing - 1, facing, facing + 1) if is_free(row + STEPS[way % 4][0], col + STEPS[way % 4][1])
]:
    facing = ways[0]
    maze[row][col] = "^>v<"[facing]
    row, col = row + STEPS[facing][0], col + STEPS[facing][1]
maze[row][col] = "o"
print("\n".join("".join(cells) for cells in maze))
