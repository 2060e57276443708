package cjk

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// jisRow is the width of the grid in which JIS lays out its characters.
const jisRow = 94

// halfWidthKana is the first of the narrow katakana, which keep their order in every encoding.
const halfWidthKana = '｡'

// ShiftJIS decodes that encoding with Windows' additions.
func ShiftJIS(data []byte) string {
	grid := jis0208()
	return decode(data, func(_ *strings.Builder, b [4]byte) (rune, int) {
		rows := int(b[0]-0x81) * 2 * jisRow // a first byte covers two
		if b[0] >= 0xE0 {
			rows = int(b[0]-0xC1) * 2 * jisRow
		}
		switch {
		case b[0] == 0x80:
			return 0x80, 1
		case within(b[0], 0xA1, 0xDF):
			return halfWidthKana + rune(b[0]-0xA1), 1
		case b[0] == 0xA0, b[0] > 0xFC, b[1] < 0x40, b[1] == 0x7F:
			return bad, 1
		case b[1] < 0x7F:
			return grid.at(rows + int(b[1]-0x40)), 2
		case b[1] <= 0xFC:
			return grid.at(rows + int(b[1]-0x41)), 2
		}
		return bad, 2
	})
}

// EUCJP decodes that encoding.
func EUCJP(data []byte) string {
	const kanaFollows, rareFollows, first = 0x8E, 0x8F, 0xA1
	inGrid := func(b byte) bool { return within(b, first, first+jisRow-1) }
	cell := func(row, column byte) int { return int(row-first)*jisRow + int(column-first) }
	grid := jis0208()
	return decode(data, func(_ *strings.Builder, b [4]byte) (rune, int) {
		switch {
		case !inGrid(b[1]):
			return bad, 1
		case inGrid(b[0]):
			return grid.at(cell(b[0], b[1])), 2
		case b[0] == kanaFollows && b[1] <= 0xDF:
			return halfWidthKana + rune(b[1]-first), 2
		case b[0] == rareFollows && inGrid(b[2]):
			return jis0212().at(cell(b[1], b[2])), 3
		case b[0] == kanaFollows, b[0] == rareFollows:
			return bad, 2
		}
		return bad, 1
	})
}

// ISO2022JP decodes that encoding, in which escapes switch between sets of characters.
func ISO2022JP(data []byte) string {
	const first, lastKana = 0x21, 0x5F
	var out strings.Builder
	var set shift
	for len(data) > 0 {
		if next, found := shiftAt(data); found {
			set, data = next, data[len(next.escape):]
			continue
		}
		b := data[0]
		r, size := rune(b), 1
		switch {
		case b >= utf8.RuneSelf, b == escape, set.kana && !within(b, first, lastKana):
			r = bad
		case set.kana:
			r = halfWidthKana + rune(b-first)
		case set.grid == nil, b == '\n':
			set = shift{}
		case len(data) == 1:
			r = bad
		default:
			r, size = set.grid().at(int(b-first)*jisRow+int(data[1]-first)), 2
		}
		out.WriteRune(r)
		data = data[size:]
	}
	return out.String()
}

const escape = 0x1B

// shift is an escape and the set that it chooses, which by default is ASCII.
type shift struct {
	escape string
	grid   func() table
	kana   bool
}

var shifts = []shift{
	{escape: "\x1b(B"}, {escape: "\x1b(J"}, {escape: "\x1b(I", kana: true},
	{escape: "\x1b$@", grid: jis0208}, {escape: "\x1b$B", grid: jis0208}, {escape: "\x1b$(D", grid: jis0212},
}

func shiftAt(data []byte) (shift, bool) {
	for i := 0; i < len(shifts) && data[0] == escape; i++ {
		if bytes.HasPrefix(data, []byte(shifts[i].escape)) {
			return shifts[i], true
		}
	}
	return shift{}, false
}
