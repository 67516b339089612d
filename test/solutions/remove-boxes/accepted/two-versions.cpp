// As in a repository: its own includes, an abandoned first version, and a main that tries an example.
#include <iostream>
#include <vector>

class Solution {
public:
    Solution() {}
    int removeBoxes(vector<int>& boxes) { return boxes.size(); }
};

class Solution {
    int memo[100][100][100] = {};
    int best(vector<int>& a, int l, int r, int k) {
        if (l > r) return 0;
        int& top = memo[l][r][k];
        if (top) return top;
        top = best(a, l, r - 1, 0) + (k + 1) * (k + 1);
        for (int i = l; i < r; i++)
            if (a[i] == a[r]) top = max(top, best(a, l, i, k + 1) + best(a, i + 1, r - 1, 0));
        return top;
    }

public:
    int removeBoxes(vector<int>& boxes) {
        cout << "n = " << boxes.size() << endl;
        return best(boxes, 0, boxes.size() - 1, 0);
    }
};

int main() {
    vector<int> boxes = {1, 1, 1};
    cout << Solution().removeBoxes(boxes) << "}" << endl;
}
