import sys

maze = [list(row) for row in sys.stdin.read().splitlines()]

# This prints the maze as it came. Draw the snake in first.
for row in maze:
    print("".join(row))
