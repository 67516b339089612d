// One breadth-first search, in a public class that sits in a package and is named unlike its file.
package contest.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class ColorSquares {
    static final int[] POWER = {1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125};
    static final int[][] NEIGHBORS = {
        {1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7},
    };
    static final byte[] steps = new byte[POWER[9]];
    static final int[] queue = new int[POWER[9]];
    static final boolean[] listed = new boolean[10000];
    // Each entry is {steps, blue, red, green, yellow}, in order of steps.
    static final List<int[]> mixes = new ArrayList<>();
    static int tail = 1;

    static void expand(int board) {
        int[] cell = new int[9];
        int[] mix = new int[5];
        for (int i = 0, rest = board; i < 9; i++, rest /= 5) {
            cell[i] = rest % 5;
            mix[cell[i]]++;
        }
        mix[0] = steps[board];
        int key = mix[1] * 1000 + mix[2] * 100 + mix[3] * 10 + mix[4];
        if (!listed[key]) mixes.add(mix);
        listed[key] = true;
        for (int i = 0; i < 9; i++) {
            int near = 1;
            for (int j : NEIGHBORS[i]) near |= 1 << cell[j];
            for (int c = 1; c <= 4 && (near >> (c - 1) & 1) == 1; c++) {
                int after = board + (c - cell[i]) * POWER[i];
                if (steps[after] > 0) continue;
                steps[after] = (byte) (steps[board] + 1);
                queue[tail++] = after;
            }
        }
    }

    static String answer(int b, int r, int g, int y, int w) {
        for (int[] mix : mixes) {
            if (mix[1] * b + mix[2] * r + mix[3] * g + mix[4] * y >= w) return String.valueOf(mix[0]);
        }
        return "Impossible";
    }

    public static void main(String[] args) {
        for (int head = 0; head < tail; head++) expand(queue[head]);
        Scanner in = new Scanner(System.in);
        for (int tc = 1, b = in.nextInt(); b != 0; tc++, b = in.nextInt()) {
            String result = answer(b, in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt());
            System.out.println("Case " + tc + ": " + result);
        }
    }
}
