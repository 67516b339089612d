package main

// These go on the solution's first line, and what is below them follows the solution.
import (
	json_ "encoding/json"
	fmt_ "fmt"
	os_ "os"
)

func main() {
	answers_, lines_ := os_.Stdout, json_.NewDecoder(os_.Stdin)
	os_.Stdout = os_.Stderr
	for lines_.More() {
		var boxes_ []int
		lines_.Decode(&boxes_)
		fmt_.Fprintln(answers_, removeBoxes(boxes_))
	}
}

// Go has had max and min built in only since 1.21. Each of these gets that name where the solution needs it.
type number_ interface {
	~int | ~int16 | ~int32 | ~int64 | ~uint | ~uint16 | ~uint32 | ~float64
}

func max_[T number_](best T, others ...T) T {
	for _, other := range others {
		if other > best {
			best = other
		}
	}
	return best
}

func min_[T number_](best T, others ...T) T {
	for _, other := range others {
		if other < best {
			best = other
		}
	}
	return best
}
