// Searches afresh for each case, and stops at the first board that reaches the target.
#include <cstdio>
#include <vector>

// A board is nine base-5 digits: 0 is empty, then blue, red, green and yellow.
const int POWER[10] = {1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125};

// Bit c is set when a neighbor of square i holds color c.
int colorsNear(const int *cell, int i) {
    int near = 0;
    if (i >= 3) near |= 1 << cell[i - 3];
    if (i < 6) near |= 1 << cell[i + 3];
    if (i % 3 > 0) near |= 1 << cell[i - 1];
    if (i % 3 < 2) near |= 1 << cell[i + 1];
    return near;
}

int fewestSteps(const int *weight, int target) {
    std::vector<bool> seen(POWER[9]);
    std::vector<int> level(1, 0);
    for (int steps = 0; !level.empty(); steps++) {
        std::vector<int> next;
        for (int board : level) {
            int cell[9], score = 0;
            for (int i = 0, rest = board; i < 9; i++, rest /= 5) {
                cell[i] = rest % 5;
                score += weight[cell[i]];
            }
            if (score >= target) return steps;
            for (int i = 0; i < 9; i++) {
                int near = colorsNear(cell, i) | 1;
                for (int c = 1; c <= 4 && (near >> (c - 1) & 1); c++) {
                    int after = board + (c - cell[i]) * POWER[i];
                    if (seen[after]) continue;
                    seen[after] = true;
                    next.push_back(after);
                }
            }
        }
        level.swap(next);
    }
    return -1;
}

int main() {
    int weight[5] = {}, target;
    for (int tc = 1; scanf("%d", &weight[1]) == 1 && weight[1] != 0; tc++) {
        scanf("%d %d %d %d", &weight[2], &weight[3], &weight[4], &target);
        int answer = fewestSteps(weight, target);
        if (answer < 0) {
            printf("Case %d: Impossible\n", tc);
        } else {
            printf("Case %d: %d\n", tc, answer);
        }
    }
}
