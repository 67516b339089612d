// The table has no row for the end of the array.
struct Solution;

impl Solution {
    pub fn remove_boxes(boxes: Vec<i32>) -> i32 {
        let (l, n) = (0, boxes.len());
        let memo = vec![vec![0; n]; n];
        memo[l][n]
    }
}
