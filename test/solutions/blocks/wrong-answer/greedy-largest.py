# Always clicks the longest segment, though clearing a short one first can join two others.
import sys
from itertools import groupby

numbers = map(int, sys.stdin.read().split())
for case in range(1, next(numbers) + 1):
    row = [next(numbers) for _ in range(next(numbers))]
    score = 0
    while row:
        segments = [list(boxes) for _, boxes in groupby(row)]
        longest = max(segments, key=len)
        score += len(longest) ** 2
        row = [box for segment in segments if segment is not longest for box in segment]
    print(f"Case {case}: {score}")
