// Looks at the next box before it checks that there is one.
int memo[100][100][100];

int best(int* boxes, int l, int r, int k) {
    if (l > r) return 0;
    while (((volatile int*)boxes)[l] == boxes[l + 1] && l < r) l++, k++;
    if (memo[l][r][k]) return memo[l][r][k];
    int top = best(boxes, l + 1, r, 0) + (k + 1) * (k + 1);
    for (int i = l + 1; i <= r; i++)
        if (boxes[i] == boxes[l]) top = fmax(top, best(boxes, i, r, k + 1) + best(boxes, l + 1, i - 1, 0));
    return memo[l][r][k] = top;
}

int removeBoxes(int* boxes, int boxesSize) {
    memset(memo, 0, sizeof memo);
    return best(boxes, 0, boxesSize - 1, 0);
}
