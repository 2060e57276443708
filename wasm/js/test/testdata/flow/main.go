// Command flow leaves and re-enters its functions in every way that Go can, and prints what came of each.
package main

import "runtime"

func main() {
	println("switches", switches())
	println("tangle", tangle(false), tangle(true))
	println("depth", depth(2000))
	println("recovered", recovered())
	println("yields", yields())
}

// switches is resumed inside nested loops.
func switches() (sum int) {
	numbers := make(chan int)
	go func() {
		for i := 0; ; i++ {
			numbers <- i
		}
	}()
rows:
	for i := range 9 {
		for j := range 9 {
			switch n := <-numbers; {
			case n%7 == 0:
				continue rows
			case n%5 == 0:
				runtime.GC()
			case n > 50:
				break rows
			default:
				sum = sum*3%1_000_003 + n*i + j
			}
		}
	}
	return sum
}

// tangle has a loop with two ways in, and another inside it.
func tangle(second bool) (sum int) {
	i := 0
	if second {
		goto odd
	}
even:
	sum = sum*2 + i
	runtime.Gosched()
odd:
	if i++; i%3 == 0 {
		sum++
		goto odd
	}
	if sum += 5; i < 20 {
		goto even
	}
	return sum
}

// depth has its stack moved many times, from inside a loop.
func depth(n int) (sum int) {
	for i := range min(n, 2) {
		if i == 0 {
			sum += depth(n - 1)
		}
		sum += i
	}
	return sum
}

// recovered goes on at its deferred calls after a panic in a loop.
func recovered() (sum int) {
	defer func() { sum *= 10 }()
	defer func() {
		if recover() != nil {
			sum++
		}
	}()
	for i, short := 0, []int{1, 2, 3}; ; i++ {
		sum += short[i]
	}
}

func yields() (sum int) {
	count := func(yield func(int) bool) {
		for i := 0; yield(i); i++ {
			runtime.Gosched()
		}
	}
	for i := range count {
		for j := range count {
			if j > i {
				break
			}
			if sum += i * j; sum > 500 {
				return sum
			}
		}
	}
	return 0
}
