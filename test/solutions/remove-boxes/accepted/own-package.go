package problem0546

import "fmt"

func removeBoxes(boxes []int) int {
	var memo [100][100][100]int
	var best func(l, r, k int) int
	best = func(l, r, k int) int {
		if l > r {
			return 0
		}
		if memo[l][r][k] == 0 {
			top := best(l, r-1, 0) + int(math.Pow(float64(k+1), 2))
			for i := l; i < r; i++ {
				if boxes[i] == boxes[r] {
					top = max(top, best(l, i, k+1)+best(i+1, r-1, 0))
				}
			}
			memo[l][r][k] = top
		}
		return memo[l][r][k]
	}
	return best(0, len(boxes)-1, 0)
}

func main() {
	fmt.Println(removeBoxes([]int{1, 1}))
}
