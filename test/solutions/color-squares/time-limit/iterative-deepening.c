// Tries every sequence of steps, one depth after another, and never remembers a board.
#include <stdio.h>

static int cell[9], weight[5], target;

static int colors_near(int i) {
    int near = 1;
    if (i >= 3) near |= 1 << cell[i - 3];
    if (i < 6) near |= 1 << cell[i + 3];
    if (i % 3 > 0) near |= 1 << cell[i - 1];
    if (i % 3 < 2) near |= 1 << cell[i + 1];
    return near;
}

static int reaches(int score, int steps) {
    if (score >= target) return 1;
    if (steps == 0) return 0;
    for (int i = 0; i < 9; i++) {
        int old = cell[i], near = colors_near(i);
        for (int c = 1; c <= 4 && (near >> (c - 1) & 1); c++) {
            cell[i] = c;
            int found = reaches(score + weight[c] - weight[old], steps - 1);
            cell[i] = old;
            if (found) return 1;
        }
    }
    return 0;
}

int main(void) {
    for (int tc = 1; scanf("%d %d %d %d %d", &weight[1], &weight[2], &weight[3], &weight[4], &target) == 5; tc++) {
        int steps = 0;
        while (steps <= 13 && !reaches(0, steps)) steps++;
        if (steps > 13) {
            printf("Case %d: Impossible\n", tc);
        } else {
            printf("Case %d: %d\n", tc, steps);
        }
    }
    return 0;
}
