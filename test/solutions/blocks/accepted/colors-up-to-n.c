// Chains the runs of each color through a table of n + 1 entries, so it relies on colors being at most n.
#include <stdio.h>

static int color[200], len[200], previous[200], spare[200];
static int best[200][200][200];

static int read_runs(void) {
    int n, runs = 0;
    scanf("%d", &n);
    int last[n + 1];
    for (int c = 0; c <= n; c++) last[c] = -1;
    for (int i = 0; i < n; i++) {
        int c;
        scanf("%d", &c);
        if (c > n) return 0;
        if (runs == 0 || color[runs - 1] != c) {
            color[runs] = c;
            len[runs] = spare[runs] = 0;
            previous[runs] = last[c];
            last[c] = runs++;
        }
        len[runs - 1]++;
        for (int j = previous[runs - 1]; j >= 0; j = previous[j]) spare[j]++;
    }
    return runs;
}

int main(void) {
    int t;
    scanf("%d", &t);
    for (int tc = 1; tc <= t; tc++) {
        int runs = read_runs();
        if (runs == 0) return 1;
        for (int r = 0; r < runs; r++) {
            for (int l = r; l >= 0; l--) {
                int *row = best[l][r];
                int rest = l < r ? best[l][r - 1][0] : 0, size = len[r], most = spare[r];
                for (int k = 0; k <= most; k++) row[k] = rest + (size + k) * (size + k);
                for (int i = previous[r]; i >= l; i = previous[i]) {
                    int gap = best[i + 1][r - 1][0];
                    for (int k = 0; k <= most; k++) {
                        int score = gap + best[l][i][size + k];
                        row[k] = score > row[k] ? score : row[k];
                    }
                }
            }
        }
        printf("Case %d: %d\n", tc, best[0][runs - 1][0]);
    }
    return 0;
}
