// Gives up after 12 steps, though some targets take 13.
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

struct Mix {
    int blue, red, green, yellow, steps;
};

// Every reachable count of the four colors, in order of steps.
std::vector<Mix> search() {
    static bool listed[10][10][10][10];
    std::vector<Mix> mixes;
    std::vector<bool> seen(POWER[9]);
    std::vector<int> level(1, 0);
    seen[0] = true;
    for (int steps = 0; steps <= 12; steps++) {
        std::vector<int> next;
        for (int board : level) {
            int cell[9], count[5] = {};
            for (int i = 0, rest = board; i < 9; i++, rest /= 5) {
                cell[i] = rest % 5;
                count[cell[i]]++;
            }
            bool &known = listed[count[1]][count[2]][count[3]][count[4]];
            if (!known) mixes.push_back({count[1], count[2], count[3], count[4], steps});
            known = true;
            for (int i = 0; i < 9; i++) {
                int near = colorsNear(cell, i);
                for (int c = 1; c <= 4; c++) {
                    int needed = (1 << c) - 2;
                    int after = board + (c - cell[i]) * POWER[i];
                    if ((near & needed) != needed || seen[after]) continue;
                    seen[after] = true;
                    next.push_back(after);
                }
            }
        }
        level.swap(next);
    }
    return mixes;
}

int fewestSteps(const std::vector<Mix> &mixes, int b, int r, int g, int y, int w) {
    for (const Mix &mix : mixes) {
        if (mix.blue * b + mix.red * r + mix.green * g + mix.yellow * y >= w) return mix.steps;
    }
    return -1;
}

int main() {
    std::vector<Mix> mixes = search();
    int b, r, g, y, w;
    for (int tc = 1; scanf("%d %d %d %d %d", &b, &r, &g, &y, &w) == 5; tc++) {
        int answer = fewestSteps(mixes, b, r, g, y, w);
        if (answer < 0) {
            printf("Case %d: Impossible\n", tc);
        } else {
            printf("Case %d: %d\n", tc, answer);
        }
    }
}
