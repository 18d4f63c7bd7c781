"""Counts all the wet squares, whichever puddle they are in."""

import sys

print(sys.stdin.read().count("~"))
