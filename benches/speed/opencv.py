"""Prints the milliseconds that OpenCV takes to read a dungeon and label its cells, with no thought of monsters."""

import sys
import time

import cv2
import numpy

began = time.perf_counter()
text = numpy.fromfile(sys.argv[1], numpy.uint8)
line = int(numpy.argmax(text == ord("\n"))) + 1
cv2.connectedComponents((text.reshape(-1, line)[:, :-1] != ord("#")).view(numpy.uint8), connectivity=8)
print(f"{(time.perf_counter() - began) * 1000:.0f}")
