"""Floods each puddle from one of its squares."""

rows, columns = map(int, input().split())
field = [input() for _ in range(rows)]
wet = {(r, c) for r in range(rows) for c in range(columns) if field[r][c] == "~"}
largest = 0
while wet:
    puddle = [wet.pop()]
    for r, c in puddle:
        for square in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if square in wet:
                wet.remove(square)
                puddle.append(square)
    largest = max(largest, len(puddle))
print(largest)
