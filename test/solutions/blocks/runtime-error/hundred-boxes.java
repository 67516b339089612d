// The row is sized for 100 boxes, so a longer one throws an index exception.
import java.util.Scanner;

public class Main {
    static int[] box = new int[100];
    static int[][][] memo;

    static int best(int l, int r, int k) {
        if (l > r) return 0;
        if (l < r && box[r - 1] == box[r]) return best(l, r - 1, k + 1);
        if (memo[l][r][k] > 0) return memo[l][r][k];
        int score = best(l, r - 1, 0) + (k + 1) * (k + 1);
        for (int i = l; i < r; i++) {
            if (box[i] == box[r]) score = Math.max(score, best(l, i, k + 1) + best(i + 1, r - 1, 0));
        }
        return memo[l][r][k] = score;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        for (int tc = 1; tc <= t; tc++) {
            int n = in.nextInt();
            for (int i = 0; i < n; i++) box[i] = in.nextInt();
            memo = new int[n][n][n];
            System.out.println("Case " + tc + ": " + best(0, n - 1, 0));
        }
    }
}
