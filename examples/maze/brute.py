"""The fewest steps from A to B, or -1: lower each cell's distance until none changes."""

rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]
signs = {(row, col): grid[row][col] for row in range(rows) for col in range(columns)}
steps = {cell: 0 for cell, sign in signs.items() if sign == "A"}
has_changed = True
while has_changed:
    has_changed = False
    for (row, col), so_far in list(steps.items()):
        for cell in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if signs.get(cell, "#") != "#" and so_far + 1 < steps.get(cell, rows * columns):
                steps[cell] = so_far + 1
                has_changed = True
print(next(steps.get(cell, -1) for cell, sign in signs.items() if sign == "B"))
