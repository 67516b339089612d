static int memo[100][100][100];

static int best(int* a, int l, int r, int k) {
    if (l > r) return 0;
    if (memo[l][r][k]) return memo[l][r][k];
    int top = best(a, l, r - 1, 0) + (k + 1) * (k + 1);
    for (int i = l; i < r; i++)
        if (a[i] == a[r]) top = fmax(top, best(a, l, i, k + 1) + best(a, i + 1, r - 1, 0));
    return memo[l][r][k] = top;
}

int removeBoxes(int* boxes, int boxesSize) {
    memset(memo, 0, sizeof memo);
    printf("n = %d\n", boxesSize);
    return best(boxes, 0, boxesSize - 1, 0);
}
