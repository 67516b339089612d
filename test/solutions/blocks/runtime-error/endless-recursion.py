# The search for an earlier box includes box r itself, so the recursion never ends.
import sys


def best(row, memo, l, r, k):
    if l > r:
        return 0
    if (l, r, k) not in memo:
        score = best(row, memo, l, r - 1, 0) + (k + 1) ** 2
        for i in range(l, r + 1):
            if row[i] == row[r]:
                score = max(score, best(row, memo, l, i, k + 1) + best(row, memo, i + 1, r - 1, 0))
        memo[l, r, k] = score
    return memo[l, r, k]


numbers = map(int, sys.stdin.read().split())
for case in range(1, next(numbers) + 1):
    boxes = [next(numbers) for _ in range(next(numbers))]
    print(f"Case {case}: {best(boxes, {}, 0, len(boxes) - 1, 0)}")
