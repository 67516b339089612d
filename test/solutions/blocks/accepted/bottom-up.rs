// A bottom-up table whose rows are only as long as needed. It reads all of the input at once.
use std::io::Read;

fn solve(runs: &[(usize, usize)]) -> i32 {
    let m = runs.len();
    let mut best = vec![vec![Vec::<i32>::new(); m]; m];
    for (r, &(color, len)) in runs.iter().enumerate() {
        let total: usize = runs[r..].iter().filter(|run| run.0 == color).map(|run| run.1).sum();
        for l in (0..=r).rev() {
            let rest = if l < r { best[l][r - 1][0] } else { 0 };
            let mut row: Vec<i32> = (len..total + 1).map(|k| rest + (k * k) as i32).collect();
            for i in (l..r).filter(|&i| runs[i].0 == color) {
                let gap = best[i + 1][r - 1][0];
                for (score, joined) in row.iter_mut().zip(&best[l][i][len..]) {
                    *score = (*score).max(gap + joined);
                }
            }
            best[l][r] = row;
        }
    }
    best[0][m - 1][0]
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    for case in 1..=numbers.next().unwrap() {
        let n = numbers.next().unwrap();
        let mut runs: Vec<(usize, usize)> = Vec::new();
        for color in numbers.by_ref().take(n) {
            match runs.last_mut() {
                Some(run) if run.0 == color => run.1 += 1,
                _ => runs.push((color, 1)),
            }
        }
        println!("Case {}: {}", case, solve(&runs));
    }
}
