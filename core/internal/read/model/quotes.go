package model

import (
	"bytes"
	"index/suffixarray"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// quoteFinder locates quotes in chapters, whatever a model did to their white space, case, emphasis
// and punctuation, and though it left out the speech tag in the middle of a line.
type quoteFinder struct {
	chapters []string
	forms    [len(ways)]*plainText // each made on first use
}

// way is one way of making text plain. Each forgives more than the one before.
type way struct {
	spell    func(plain []byte, r rune) []byte
	untagged bool
	shortest int // bytes of a quote, below which it would be found by chance
}

var ways = [...]way{{spell: appendPlain, shortest: 1}, {spell: appendLetter, shortest: 9}, {appendLetter, true, 9}}

func newQuoteFinder(chapters []string) *quoteFinder { return &quoteFinder{chapters: chapters} }

// FindQuote returns a quote as the latest of the texts that holds it has it, or "".
func FindQuote(quote string, texts []string) string {
	if quote = strings.Trim(quote, "«» "); quote == "" {
		return ""
	}
	if slices.ContainsFunc(texts, func(body string) bool { return strings.Contains(body, quote) }) {
		return quote
	}
	for _, body := range slices.Backward(texts) {
		if _, exact, found := newQuoteFinder([]string{body}).find(quote); found {
			return exact
		}
	}
	return ""
}

// find returns the first chapter that holds the quote, and the quote as that chapter has it.
func (f *quoteFinder) find(quote string) (chapter int, exact string, found bool) {
	for i, w := range ways {
		var plain []byte
		for _, r := range quote {
			plain = w.spell(plain, r)
		}
		// Models close a quotation, or a sentence, where they stop copying it.
		for _, sought := range [][]byte{plain, bytes.Trim(plain, `".,`)} {
			if len(sought) < w.shortest {
				continue
			}
			if f.forms[i] == nil {
				f.forms[i] = newPlainText(f.chapters, w)
			}
			if at := f.forms[i].search(sought); at >= 0 {
				chapter = sort.SearchInts(f.forms[i].ends, at+1)
				body, source := f.chapters[chapter], f.forms[i].source
				last := int(source[at+len(sought)-1])
				_, size := utf8.DecodeRuneInString(body[last:])
				return chapter, strings.Clone(body[source[at] : last+size]), true
			}
		}
	}
	return 0, "", false
}

// plainText is chapters made plain in one way.
type plainText struct {
	plain    []byte  // each chapter ends in a line break
	source   []int32 // for each byte of plain, the offset in its chapter of the character behind it
	ends     []int   // where each chapter ends in plain
	searches int
	index    *suffixarray.Index
}

func newPlainText(chapters []string, w way) *plainText {
	t := &plainText{}
	for _, chapter := range chapters {
		resume, previous := 0, ' '
		for offset, r := range chapter {
			if w.untagged && offset >= resume && closesSpeech(previous, r) {
				resume = offset + tagLength(chapter[offset+utf8.RuneLen(r):]) + utf8.RuneLen(r)
			}
			if previous = r; offset < resume {
				continue
			}
			for t.plain = w.spell(t.plain, r); len(t.source) < len(t.plain); {
				t.source = append(t.source, int32(offset))
			}
		}
		t.plain, t.source = append(t.plain, '\n'), append(t.source, 0)
		t.ends = append(t.ends, len(t.plain))
	}
	return t
}

func closesSpeech(previous, r rune) bool {
	return strings.ContainsRune(`”’」』»`, r) && !text.IsWordRune(previous) ||
		strings.ContainsRune(`"'`, r) && unicode.IsPunct(previous)
}

// tagLength returns how far s runs before the speech goes on, or 0 if it does not do so soon.
func tagLength(s string) int {
	const longestTag = 120 // characters
	previous := ' '
	for i, r := range text.Head(s, longestTag) {
		switch {
		case strings.ContainsRune(`“‘「『«`, r), strings.ContainsRune(`"'`, r) && !text.IsWordRune(previous):
			return i
		case r == '\n' && previous == '\n':
			return 0
		}
		previous = r
	}
	return 0
}

func appendLetter(plain []byte, r rune) []byte {
	if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		return plain
	}
	return appendPlain(plain, r)
}

func appendPlain(plain []byte, r rune) []byte {
	const fullWidthShift = '！' - '!'
	if r >= '！' && r <= '～' {
		r -= fullWidthShift
	}
	switch r {
	case '\'', '‘', '’', '“', '”', '„', '«', '»', '「', '」', '『', '』':
		r = '"'
	case '—', '–', '―':
		r = '-'
	case '。':
		r = '.'
	case '…':
		return append(plain, "..."...)
	case '_', '*':
		return plain
	}
	if isBlank(r) {
		return plain
	}
	return utf8.AppendRune(plain, unicode.ToLower(r))
}

// search scans the text for the first few quotes, and indexes it if they keep coming.
func (t *plainText) search(plain []byte) int {
	const scansPerIndex, mostPlaces = 200, 1000
	if t.searches++; t.searches <= scansPerIndex {
		return bytes.Index(t.plain, plain)
	}
	if t.index == nil {
		t.index = suffixarray.New(t.plain)
	}
	if places := t.index.Lookup(plain, mostPlaces); len(places) > 0 {
		return slices.Min(places)
	}
	return -1
}
