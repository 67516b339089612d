// Counts boxes by color in a table of 200 entries, so color 200 is out of range.
#include <algorithm>
#include <array>
#include <cstdio>

int color[200], len[200];

// best[l][r][k] is the top score for runs l..r when k extra boxes follow run r and share its color.
int best[200][200][200];

int solve(int runs) {
    std::array<int, 200> remaining{};
    for (int r = 0; r < runs; r++) remaining.at(color[r]) += len[r];
    for (int r = 0; r < runs; r++) {
        remaining.at(color[r]) -= len[r];
        int spare = remaining.at(color[r]);
        for (int l = r; l >= 0; l--) {
            // Click run r without joining it to an earlier run.
            int rest = l < r ? best[l][r - 1][0] : 0;
            for (int k = 0; k <= spare; k++) {
                best[l][r][k] = rest + (len[r] + k) * (len[r] + k);
            }
            // Or clear the runs between i and r first, so that r joins i.
            for (int i = r - 2; i >= l; i--) {
                if (color[i] != color[r]) continue;
                int gap = best[i + 1][r - 1][0];
                const int *joined = best[l][i] + len[r];
                for (int k = 0; k <= spare; k++) {
                    best[l][r][k] = std::max(best[l][r][k], gap + joined[k]);
                }
            }
        }
    }
    return best[0][runs - 1][0];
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
        printf("Case %d: %d\n", tc, solve(runs));
    }
}
