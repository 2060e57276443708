package dictionary

import (
	"encoding/binary"
	"strings"
	"unicode/utf8"
)

// unpack returns a line for each word of a packed list: the word, then its cost.
//
// Neighbours in a sorted list differ little, and like bytes compress best side by side. So the list starts with
// the count of words and the size of the third column, as varints, and goes on in four columns:
//
//   - a byte a word, whose halves count the letters that it shares with the last word and those of its tail;
//   - a byte a word for its cost, from a for 0, in capitals if the word is a proper name;
//   - a varint a word, for how far its first new letter is past the last word's letter there, or past 一;
//   - the tails, which are the letters after that one, in UTF-8.
func unpack(packed []byte) string {
	count, packed := cutVarint(packed)
	stepBytes, packed := cutVarint(packed)
	shapes, costs := packed[:count], packed[count:]
	steps, tails := costs[count:], costs[count+stepBytes:]

	size := 0
	for _, shape := range shapes {
		size += int(shape>>4+1+shape&15)*letterBytes + 2
	}
	var list strings.Builder
	list.Grow(size)
	var word []byte
	for i, shape := range shapes {
		shared, tail := int(shape>>4)*letterBytes, int(shape&15)*letterBytes
		from, step := '一', 0
		if shared < len(word) {
			from, _ = utf8.DecodeRune(word[shared:])
		}
		step, steps = cutVarint(steps)
		word = append(utf8.AppendRune(word[:shared], from+rune(step)), tails[:tail]...)
		tails = tails[tail:]
		list.Write(append(word, costs[i], '\n'))
	}
	return list.String()
}

func cutVarint(b []byte) (value int, rest []byte) {
	number, size := binary.Uvarint(b)
	return int(number), b[size:]
}
