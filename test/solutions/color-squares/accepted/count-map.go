// One breadth-first search that keeps the fewest steps for each count of the colors in a map.
package main

import (
	"bufio"
	"fmt"
	"os"
)

var power = [10]int{1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125}
var neighbors = [9][]int{{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}}

func search() map[[5]int]int {
	fewest := map[[5]int]int{}
	steps := make([]uint8, power[9])
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		board := queue[0]
		var cell [9]int
		var count [5]int
		for i := range cell {
			cell[i] = board / power[i] % 5
			count[cell[i]]++
		}
		if _, known := fewest[count]; !known {
			fewest[count] = int(steps[board])
		}
		for i, old := range cell {
			near := [5]bool{true}
			for _, j := range neighbors[i] {
				near[cell[j]] = true
			}
			for c := 1; c <= 4 && near[c-1]; c++ {
				if after := board + (c-old)*power[i]; steps[after] == 0 {
					steps[after] = steps[board] + 1
					queue = append(queue, after)
				}
			}
		}
	}
	return fewest
}

func main() {
	fewest := search()
	in := bufio.NewReader(os.Stdin)
	for tc := 1; ; tc++ {
		var b, r, g, y, w int
		if _, err := fmt.Fscan(in, &b, &r, &g, &y, &w); err != nil {
			return
		}
		answer := -1
		for count, steps := range fewest {
			if count[1]*b+count[2]*r+count[3]*g+count[4]*y >= w && (answer < 0 || steps < answer) {
				answer = steps
			}
		}
		if answer < 0 {
			fmt.Printf("Case %d: Impossible\n", tc)
		} else {
			fmt.Printf("Case %d: %d\n", tc, answer)
		}
	}
}
