// Stops looking at earlier runs as soon as one improves the score.
// Prints 24 for 1 1 2 2 1 2 2 1, where 26 is possible.
#include <cstdio>
#include <cstring>

int color[200], len[200];
int memo[200][200][200];

// The top score for runs l..r when k extra boxes follow run r and share its color.
int best(int l, int r, int k) {
    if (l > r) return 0;
    if (memo[l][r][k]) return memo[l][r][k];
    int group = len[r] + k;
    int score = best(l, r - 1, 0) + group * group;
    for (int i = r - 2; i >= l; i--) {
        if (color[i] != color[r]) continue;
        int joined = best(l, i, group) + best(i + 1, r - 1, 0);
        if (joined > score) {
            score = joined;
            break;
        }
    }
    return memo[l][r][k] = score;
}

int main() {
    int t;
    scanf("%d", &t);
    for (int tc = 1; tc <= t; tc++) {
        int n;
        scanf("%d", &n);
        int runs = 0;
        for (int i = 0; i < n; i++) {
            int c;
            scanf("%d", &c);
            if (runs == 0 || color[runs - 1] != c) {
                color[runs] = c;
                len[runs++] = 0;
            }
            len[runs - 1]++;
        }
        for (int l = 0; l < runs; l++) memset(memo[l], 0, runs * sizeof memo[l][0]);
        printf("Case %d: %d\n", tc, best(0, runs - 1, 0));
    }
}
