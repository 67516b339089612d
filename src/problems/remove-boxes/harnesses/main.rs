// Follows the solution.
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    for line in input.lines() {
        let boxes = line[1..line.len() - 1].split(',').map(|word| word.parse().unwrap()).collect();
        std::println!("{}", Solution::remove_boxes(boxes));
    }
}
