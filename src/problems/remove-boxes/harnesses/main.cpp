// Follows streams.h and the solution, which may have defined `int` as another type.
#ifdef LACKS_CLASS_
struct Solution {
  int removeBoxes(std::vector<int> &boxes_) { return ::removeBoxes(boxes_); }
};
#endif

signed main() {
  while (signed count_ = read_row_()) {
    std::vector<signed> boxes_(row_, row_ + count_);
    Solution *solution_ = new Solution();
    answer_(answers_, solution_->removeBoxes(boxes_));
    delete solution_;
  }
}
