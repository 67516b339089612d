// Takes over POJ's rule that no color is above n.
class Solution {
    int[][][] memo;

    public int removeBoxes(int[] boxes) {
        int n = boxes.length;
        int[] count = new int[n + 1];
        for (int color : boxes) count[color]++;
        memo = new int[n][n][n];
        return best(boxes, 0, n - 1, 0);
    }

    int best(int[] a, int l, int r, int k) {
        if (l > r) return 0;
        if (memo[l][r][k] > 0) return memo[l][r][k];
        int top = best(a, l, r - 1, 0) + (k + 1) * (k + 1);
        for (int i = l; i < r; i++)
            if (a[i] == a[r]) top = Math.max(top, best(a, l, i, k + 1) + best(a, i + 1, r - 1, 0));
        return memo[l][r][k] = top;
    }
}
