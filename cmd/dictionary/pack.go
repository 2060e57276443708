package main

import (
	"encoding/binary"
	"slices"
)

// pack writes sorted lines, each a word and its cost, in the form that core/internal/read/dictionary unpacks.
func pack(lines []string) []byte {
	var shapes, costs, steps, tails []byte
	var previous []rune
	for _, line := range lines {
		word := []rune(line[:len(line)-1])
		shared := 0
		for shared < len(previous) && word[shared] == previous[shared] {
			shared++
		}
		from := '一'
		if shared < len(previous) {
			from = previous[shared]
		}
		tail := word[shared+1:]
		shapes = append(shapes, byte(shared<<4|len(tail)))
		costs = append(costs, line[len(line)-1])
		steps = binary.AppendUvarint(steps, uint64(word[shared]-from))
		tails = append(tails, string(tail)...)
		previous = word
	}
	sizes := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(len(lines))), uint64(len(steps)))
	return slices.Concat(sizes, shapes, costs, steps, tails)
}
