"""Exits with 42 if the input is valid. A group may give the most rows as an argument."""

import re
import sys

most_rows = int(sys.argv[1]) if len(sys.argv) > 1 else 60
size = re.fullmatch(r"([1-9][0-9]*) ([1-9][0-9]*)\n", sys.stdin.readline())
assert size, "the first line is not two numbers"
rows, columns = map(int, size.groups())
assert rows <= most_rows and columns <= 60, "the field is too large"
field = rf"([.~]{{{columns}}}\n){{{rows}}}"
assert re.fullmatch(field, sys.stdin.read()), "the rows do not fit"
sys.exit(42)
