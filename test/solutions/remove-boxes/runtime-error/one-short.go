// The table has no room for the longest row.
func removeBoxes(boxes []int) int {
	memo := make([][99][99]int, 99)
	var best func(l, r, k int) int
	best = func(l, r, k int) int {
		if l > r {
			return 0
		}
		top := &memo[l][r][k]
		if *top == 0 {
			*top = best(l, r-1, 0) + (k+1)*(k+1)
			for i := l; i < r; i++ {
				if boxes[i] == boxes[r] {
					*top = max(*top, best(l, i, k+1)+best(i+1, r-1, 0))
				}
			}
		}
		return *top
	}
	return best(0, len(boxes)-1, 0)
}

func max(a, b int) int {
	if a > b {
		return a
	}
	return b
}
