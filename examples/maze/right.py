"""The fewest steps from A to B, or -1, by a breadth-first search."""

from collections import deque

rows, columns = map(int, input().split())
grid = [input() for _ in range(rows)]
start = next((row, line.index("A")) for row, line in enumerate(grid) if "A" in line)
steps, queue, answer = {start: 0}, deque([start]), -1
while queue:
    row, col = queue.popleft()
    if grid[row][col] == "B":
        answer = steps[row, col]
    for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
        cell = (row + down, col + right)
        is_inside = 0 <= cell[0] < rows and 0 <= cell[1] < columns
        if is_inside and grid[cell[0]][cell[1]] != "#" and cell not in steps:
            steps[cell] = steps[row, col] + 1
            queue.append(cell)
print(answer)
