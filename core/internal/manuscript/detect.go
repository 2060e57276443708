package manuscript

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// sampleBytes is how much of a file detection decodes in each encoding.
const sampleBytes = 16 << 10

// detectCharset finds the encoding of data that has no byte order mark. Most
// encodings decode most bytes without an error, so it scores what comes out.
func detectCharset(data []byte) (best charset, sure bool, err error) {
	head := data[:min(len(data), sampleBytes)]
	if bytes.Contains(head, []byte("\x1b$B")) && utf8.Valid(head) {
		best, err = charsetNamed(iso2022Name)
		return best, true, err
	}
	if hasFewControls(head) && isMostlyUTF8(data) {
		best, err = charsetNamed(utf8Name)
		return best, true, err
	}
	sample, top := sampleOf(data), math.MinInt
	for _, set := range charsets() {
		if score := plausibility(set.decode(sample), set.name); score > top {
			best, top = set, score
		}
	}
	if top <= 0 {
		return charset{}, false, errNotText
	}
	// Real text earns about a point a byte or more; a few words prove little either way.
	const fewWords = 64
	return best, len(sample) < fewWords || isWideUnicode(best.name) || top*10 >= len(sample)*9, nil
}

// hasFewControls tells 8-bit text from UTF-16 and from binary data. Zeros at
// the end are only padding.
func hasFewControls(data []byte) bool {
	const bytesPerControl = 20
	unpadded := bytes.TrimRight(data, "\x00")
	controls := 0
	for _, b := range unpadded {
		if isControl(rune(b)) {
			controls++
		}
	}
	return controls*bytesPerControl <= len(unpadded) && (len(unpadded) > 0 || len(data) == 0)
}

func isControl(r rune) bool { return r < ' ' && (r < '\t' || r > '\r') || r == 0x7F }

func isMostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	good, bad := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if size > 1 {
			good++
		} else if r == utf8.RuneError {
			bad++
		}
		data = data[size:]
	}
	return good > 2*bad
}

// sampleOf starts shortly before the first byte that is not ASCII, at an offset
// that keeps UTF-16 and UTF-32 in step.
func sampleOf(data []byte) []byte {
	const runUp, unit = 256, 4
	first := slices.IndexFunc(data, func(b byte) bool { return b >= utf8.RuneSelf || b == 0 })
	start := max(0, first-runUp) / unit * unit
	return data[start:min(len(data), start+sampleBytes)]
}

// What one decoded character says for its encoding.
const (
	scoreBroken   = -6
	scoreOdd      = -1
	scorePossible = 1
	scoreUsual    = 2
	scoreFrequent = 5
)

func plausibility(s, charsetName string) int {
	ascii := scorePossible
	if isWideUnicode(charsetName) {
		ascii = scoreUsual // it took more than one byte
	}
	score, previous := 0, ' '
	for _, r := range s {
		switch {
		case r == utf8.RuneError, isControl(r), r >= 0x80 && r < 0xA0, r >= 0xE000 && r <= 0xF8FF:
			score += scoreBroken
		case r < utf8.RuneSelf:
			score += ascii
		case charsetName == westernName:
			score += westernScore(r, previous)
		case charsetName == utf8Name:
			score += scoreFrequent // valid sequences are rarely an accident
		default:
			score += easternScore(r, previous)
		}
		previous = r
	}
	return score
}

// westernScore expects accents and typographic marks singly, among ASCII.
func westernScore(r, previous rune) int {
	switch {
	case r == 'ÿ', r == 'þ':
		return scoreBroken
	case previous >= utf8.RuneSelf && !isTypographic(r) && !isTypographic(previous):
		return scoreOdd
	case previous < utf8.RuneSelf && (isTypographic(r) || unicode.IsLetter(r)):
		return scoreUsual
	}
	return 0
}

func isTypographic(r rune) bool { return strings.ContainsRune("‘’“”–—…«»\u00A0", r) }

func easternScore(r, previous rune) int {
	switch {
	case previous < utf8.RuneSelf && unicode.IsLetter(previous) && text.IsCJK(r):
		return 0 // an accent or an apostrophe that swallowed the next letter
	case r >= 'ｦ' && r <= 'ﾟ':
		return scoreOdd
	case text.IsHiragana(r), frequentHan()[r], strings.ContainsRune("，。、！？：「」“”…　", r):
		return scoreFrequent
	case text.IsKatakana(r):
		return scoreUsual + scorePossible
	case r >= '一' && r <= 0x9FFF, r >= '！' && r <= '～', r >= '‐' && r <= '〟', r <= 'ž':
		return scorePossible
	}
	return scoreOdd
}

var frequentHan = sync.OnceValue(func() map[rune]bool {
	set := map[rune]bool{}
	for _, r := range lang.FrequentHan {
		set[r] = true
	}
	return set
})

func isWideUnicode(charsetName string) bool {
	return strings.HasPrefix(charsetName, "utf-") && charsetName != utf8Name
}
