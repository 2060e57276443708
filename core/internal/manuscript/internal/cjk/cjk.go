// Package cjk decodes the Chinese and Japanese encodings that came before
// Unicode. It reads them as golang.org/x/text does, which its tests prove and
// its tables come from. That module cannot be linked without its encoders,
// and would add a tenth to the engine's download.
package cjk

import (
	"strings"
	"unicode/utf8"
)

// bad stands for bytes that mean nothing in their encoding.
const bad = utf8.RuneError

// decode copies ASCII and asks next for every other character. The window holds
// as many bytes as the longest one takes, with zeros beyond the end of data.
func decode(data []byte, next func(out *strings.Builder, window [4]byte) (r rune, size int)) string {
	var out strings.Builder
	out.Grow(len(data) + len(data)/2)
	for len(data) > 0 {
		r, size := rune(data[0]), 1
		if r >= utf8.RuneSelf {
			var window [4]byte
			copy(window[:], data)
			r, size = next(&out, window)
		}
		out.WriteRune(r)
		data = data[size:]
	}
	return out.String()
}

func within(b, low, high byte) bool { return low <= b && b <= high }
