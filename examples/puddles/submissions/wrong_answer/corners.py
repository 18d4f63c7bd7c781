"""Joins wet squares that touch only at a corner."""

rows, columns = map(int, input().split())
field = [input() for _ in range(rows)]
wet = {(r, c) for r in range(rows) for c in range(columns) if field[r][c] == "~"}
largest = 0
while wet:
    puddle = [wet.pop()]
    for r, c in puddle:
        for square in [(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]:
            if square in wet:
                wet.remove(square)
                puddle.append(square)
    largest = max(largest, len(puddle))
print(largest)
