# One breadth-first search that expands a single board out of its eight turns and reflections.
import sys
from operator import mul

NEIGHBORS = [[j for j in range(9) if abs(i // 3 - j // 3) + abs(i % 3 - j % 3) == 1] for i in range(9)]
POWERS = [5**i for i in range(9)]


def views():
    """The place values of the squares under each symmetry."""
    rows = [POWERS[0:3], POWERS[3:6], POWERS[6:9]]
    for _ in range(4):
        rows = list(zip(*reversed(rows)))
        yield [power for row in rows for power in row]
        yield [power for row in reversed(rows) for power in row]


def search():
    symmetries = list(views())
    seen = bytearray(5**9)
    fewest = {}
    level, steps = [bytes(9)], 0
    while level:
        following = []
        for board in level:
            fewest.setdefault(tuple(map(board.count, (1, 2, 3, 4))), steps)
            code = sum(map(mul, board, POWERS))
            for i, old in enumerate(board):
                near = [board[j] for j in NEIGHBORS[i]]
                for color in (1, 2, 3, 4):
                    if not seen[code + (color - old) * POWERS[i]]:
                        after = board[:i] + bytes([color]) + board[i + 1 :]
                        following.append(after)
                        for powers in symmetries:
                            seen[sum(map(mul, after, powers))] = 1
                    if color not in near:
                        break
        level, steps = following, steps + 1
    return fewest


def main():
    fewest = search()
    numbers = list(map(int, sys.stdin.read().split()))
    for case in range(len(numbers) // 5):
        *weights, target = numbers[5 * case : 5 * case + 5]
        enough = (steps for counts, steps in fewest.items() if sum(map(mul, counts, weights)) >= target)
        print(f"Case {case + 1}: {min(enough, default='Impossible')}")


main()
