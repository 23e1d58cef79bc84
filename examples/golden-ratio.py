"""The usual solution of Wythoff's game. It is wrong, and `boyi stress` finds where."""
import sys

for line in sys.stdin:
    a, b = sorted(map(int, line.split()))
    print(0 if int((b - a) * (1 + 5**0.5) / 2) == a else 1)
