// As an IDE's plugin writes it: a package, a main, and the solution as an inner class.
package leetcode.editor.cn;

public class RemoveBoxes {
    public static void main(String[] args) {
        System.out.println(new RemoveBoxes().new Solution().removeBoxes(new int[] {1, 1}));
    }

    class Solution {
        Map<Integer, Integer> memo = new HashMap<>();

        public int removeBoxes(int[] boxes) {
            System.out.println(Arrays.toString(boxes));
            return best(boxes, 0, boxes.length - 1, 0);
        }

        int best(int[] a, int l, int r, int k) {
            if (l > r) return 0;
            int key = (l * 100 + r) * 100 + k;
            if (memo.containsKey(key)) return memo.get(key);
            int top = best(a, l, r - 1, 0) + (k + 1) * (k + 1);
            for (int i = l; i < r; i++)
                if (a[i] == a[r]) top = Math.max(top, best(a, l, i, k + 1) + best(a, i + 1, r - 1, 0));
            memo.put(key, top);
            return top;
        }
    }
}
