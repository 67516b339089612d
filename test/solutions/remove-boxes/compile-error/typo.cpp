class Solution {
public:
    int removeBoxes(vector<int>& boxes) {
        return boxs.size();
    }
};
