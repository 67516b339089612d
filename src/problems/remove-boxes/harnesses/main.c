/* Follows streams.h and the solution. */
int main(void) {
  FILE *answers_ = divert_();
  int count_;
  while ((count_ = read_row_()) > 0) {
    int *boxes_ = memcpy(malloc(count_ * sizeof(int)), row_, count_ * sizeof(int));
    answer_(answers_, removeBoxes(boxes_, count_));
  }
  return 0;
}
