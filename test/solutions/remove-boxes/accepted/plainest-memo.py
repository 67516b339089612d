# No imports, and no merging of equal neighbors, so it is as slow as a right memoized solution gets.
class Solution:
    def removeBoxes(self, boxes: List[int]) -> int:
        @cache
        def best(l, r, k):
            if l > r:
                return 0
            top = best(l, r - 1, 0) + (k + 1) ** 2
            for i in range(l, r):
                if boxes[i] == boxes[r]:
                    top = max(top, best(l, i, k + 1) + best(i + 1, r - 1, 0))
            return top

        return best(0, len(boxes) - 1, 0)


print(Solution().removeBoxes([1, 1]))
if __name__ == "__main__":
    raise SystemExit("only when run by hand")
