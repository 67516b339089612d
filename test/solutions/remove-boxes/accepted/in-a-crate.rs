//! 546. Remove Boxes
#![allow(dead_code)]
use crate::Solution;

fn best(a: &[i32], memo: &mut Vec<Vec<Vec<i32>>>, l: usize, end: usize, k: usize) -> i32 {
    if l >= end {
        return 0;
    }
    if memo[l][end][k] == 0 {
        let mut top = best(a, memo, l, end - 1, 0) + ((k + 1) * (k + 1)) as i32;
        for i in (l..end - 1).filter(|&i| a[i] == a[end - 1]) {
            top = top.max(best(a, memo, l, i + 1, k + 1) + best(a, memo, i + 1, end - 1, 0));
        }
        memo[l][end][k] = top;
    }
    memo[l][end][k]
}

impl Solution {
    pub fn remove_boxes(boxes: Vec<i32>) -> i32 {
        let n = boxes.len();
        println!("{:?}", boxes);
        best(&boxes, &mut vec![vec![vec![0; n]; n + 1]; n], 0, n, 0)
    }
}

fn main() {
    println!("{}", Solution::remove_boxes(vec![1, 1]));
}
