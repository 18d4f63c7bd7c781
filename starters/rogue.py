import sys

rows = sys.stdin.read().splitlines()

# This counts every piece. Count only those that the rogue can take.
print(sum(row.count("$") for row in rows))
