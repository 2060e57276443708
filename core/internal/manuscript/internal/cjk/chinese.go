package cjk

import (
	"strings"
	"unicode"
)

// How many second bytes can follow a first.
const (
	gbRow   = 190
	big5Row = 157
)

// GB18030 decodes that encoding, and with it GBK and GB 2312.
func GB18030(data []byte) string {
	pairs := gbPairs()
	return decode(data, func(_ *strings.Builder, b [4]byte) (rune, int) {
		row := int(b[0]-0x81) * gbRow
		switch {
		case b[0] == 0x80:
			return '€', 1 // Windows put it here
		case b[0] == 0xFF:
		case within(b[1], 0x40, 0x7E):
			return pairs.at(row + int(b[1]-0x40)), 2
		case within(b[1], 0x80, 0xFE):
			return pairs.at(row + int(b[1]-0x41)), 2
		case within(b[1], '0', '9') && within(b[2], 0x81, 0xFE) && within(b[3], '0', '9'):
			return gbQuad(((int(b[0]-0x81)*10+int(b[1]-'0'))*126+int(b[2]-0x81))*10 + int(b[3]-'0'))
		}
		return bad, 1
	})
}

// gbQuad reads a four-byte code. The low ones fill the gaps that the pairs
// leave in the basic plane, and the high ones count through the other planes.
func gbQuad(index int) (r rune, size int) {
	const firstHigh, secondPlane = 189000, 0x10000
	if quads := gbQuads(); index < len(quads) {
		return quads.at(index), 4
	}
	if r = rune(index - firstHigh + secondPlane); r < secondPlane || r > unicode.MaxRune {
		return bad, 1
	}
	return r, 4
}

// Big5 decodes that encoding with Hong Kong's additions.
func Big5(data []byte) string {
	pairs := big5Pairs()
	return decode(data, func(out *strings.Builder, b [4]byte) (rune, int) {
		row := int(b[0]-0x81) * big5Row
		switch {
		case !within(b[0], 0x81, 0xFE), b[1] < 0x40:
			return bad, 1
		case b[0] == 0x88 && big5Accented[b[1]] != [2]rune{}:
			out.WriteRune(big5Accented[b[1]][0])
			return big5Accented[b[1]][1], 2
		case b[1] <= 0x7E:
			return pairs.at(row + int(b[1]-0x40)), 2
		case within(b[1], 0xA1, 0xFE):
			return pairs.at(row + int(b[1]-0x62)), 2
		}
		return bad, 2
	})
}

// big5Accented holds, by second byte, the four codes that stand for a letter and an accent.
var big5Accented = [256][2]rune{0x62: {'Ê', 0x304}, 0x64: {'Ê', 0x30C}, 0xA3: {'ê', 0x304}, 0xA5: {'ê', 0x30C}}
