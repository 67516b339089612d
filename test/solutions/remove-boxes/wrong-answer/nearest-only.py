# Joins a box only to the nearest earlier one of its color.
class Solution:
    def removeBoxes(self, boxes: List[int]) -> int:
        @lru_cache(None)
        def best(l, r, k):
            if l > r:
                return 0
            top = best(l, r - 1, 0) + (k + 1) ** 2
            for i in range(r - 1, l - 1, -1):
                if boxes[i] == boxes[r]:
                    return max(top, best(l, i, k + 1) + best(i + 1, r - 1, 0))
            return top

        return best(0, len(boxes) - 1, 0)
