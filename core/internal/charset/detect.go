package charset

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/saintfish/chardet"
)

const sampleBytes = 8 << 10

// detect asks the detector, and reports whether its answer is clear.
func detect(data []byte) (best charset, sure bool) {
	if wide, ok := unmarkedWide(data); ok {
		return wide, true
	}
	sample := sampleOf(data)
	if utf8.Valid(data) && !bytes.Contains(sample, []byte("\x1B$B")) { // ISO-2022-JP passes for UTF-8
		return charsets[0], true
	}
	// The score, out of 100, up to which the detector is as often wrong as right.
	const chance = 20
	results, _ := chardet.NewTextDetector().DetectAll(sample) // it fails only by having no guess
	scores, best := map[string]int{}, named(Western)
	for _, result := range results {
		set, known := lookUp(result.Charset)
		if !known || set.singleByte() && set.name != Western {
			set.name = "another"
		}
		scores[set.name] = max(scores[set.name], result.Confidence)
	}
	western, legible := westernPage(sample)
	if !legible {
		scores[Western] = 0
	}
	for _, set := range slices.Backward(charsets) {
		if scores[set.name] > 0 && scores[set.name] >= scores[best.name] {
			best = set
		}
	}
	sure = scores[best.name] > chance
	for name, score := range scores {
		sure = sure && (name == best.name || score < scores[best.name])
	}
	if best.name == Western {
		return western, sure && western.name == Western
	}
	return best, sure
}

// sampleOf gathers the lines that are not ASCII, since the others are alike in
// every encoding. A few words are repeated, for the detector ignores fewer than eleven.
func sampleOf(data []byte) (sample []byte) {
	const runUp, fewest = 256, 256
	for line := range bytes.Lines(data) {
		if at := slices.IndexFunc(line, func(b byte) bool { return b >= utf8.RuneSelf || b == '\x1B' }); at >= 0 {
			sample = append(sample, line[max(0, at-runUp):min(len(line), at+sampleBytes)]...)
		}
		if len(sample) >= sampleBytes {
			break
		}
	}
	return bytes.Repeat(append(sample, '\n'), 1+fewest/(len(sample)+1))
}

// westernPage chooses among the code pages of Windows, old Macs and DOS. The
// detector goes by the language, and so calls them all Windows.
func westernPage(sample []byte) (page charset, legible bool) {
	for _, name := range []string{Western, "macintosh", "ibm850"} {
		if !isGarbled(named(name).decode(sample).Text) {
			return named(name), true
		}
	}
	return named(Western), false
}

// isGarbled knows text read in the wrong Western code page, as in "wonÕt" or "µÚÒ»ÕÂ":
// among its odd characters, capitals and signs follow small letters, or many come in a row.
func isGarbled(s string) bool {
	const longestRun, oddPerSlip = 3, 8
	odd, slips, run, previous := 0, 0, 0, ' '
	for _, r := range s {
		if run++; r < utf8.RuneSelf || strings.ContainsRune("‘’“”–—…«»\u00A0", r) {
			run = 0
		} else if run >= longestRun || r == utf8.RuneError || unicode.IsLower(previous) && !unicode.IsLower(r) {
			slips++
		}
		if previous = r; r >= utf8.RuneSelf {
			odd++
		}
	}
	return slips*oddPerSlip > odd
}

// unmarkedWide knows UTF-16 and UTF-32 by the zeros in their spaces and line
// ends. The detector knows UTF-16 only by its byte order mark.
func unmarkedWide(data []byte) (best charset, ok bool) {
	head, most := data[:min(len(data), sampleBytes)], 0
	if bytes.IndexByte(bytes.TrimRight(head, "\x00"), 0) < 0 || utf8.Valid(data) && isText(string(head)) {
		return best, false
	}
	for _, name := range []string{"utf-32le", "utf-32be", "utf-16le", "utf-16be"} {
		s := named(name).decode(head).Text
		if n := strings.Count(s, " ") + strings.Count(s, "\n"); n > most && isText(s) {
			best, most = named(name), n
		}
	}
	const feedsPerBreak = 8 // a stray zero before one line end of many proves nothing
	return best, most*feedsPerBreak > bytes.Count(head, []byte("\n"))
}

// isText allows a few control characters and bad bytes. Zeros at the end are only padding.
func isText(s string) bool {
	const runesPerFlaw = 20
	head := strings.TrimRight(s[:min(len(s), sampleBytes)], "\x00")
	flaws := 0
	for _, r := range head {
		if r < ' ' && (r < '\t' || r > '\r') || r == utf8.RuneError || unicode.Is(unicode.Co, r) {
			flaws++
		}
	}
	return (flaws < 2 || flaws*runesPerFlaw <= utf8.RuneCountInString(head)) && (head != "" || s == "")
}
