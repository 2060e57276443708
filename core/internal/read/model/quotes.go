package model

import (
	"bytes"
	"index/suffixarray"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// quoteFinder locates quotes in chapters, whatever a model did to their white
// space, case, quotation marks and width of punctuation.
type quoteFinder struct {
	chapters []string
	plain    []byte  // every chapter in plain form, each ended by a line break
	source   []int32 // for each byte of plain, the offset in its chapter of the character behind it
	ends     []int   // where each chapter ends in plain
	searches int
	index    *suffixarray.Index
}

func newQuoteFinder(chapters []string) *quoteFinder {
	f := &quoteFinder{chapters: chapters}
	for _, chapter := range chapters {
		for offset, r := range chapter {
			for f.plain = appendPlain(f.plain, r); len(f.source) < len(f.plain); {
				f.source = append(f.source, int32(offset))
			}
		}
		f.plain, f.source = append(f.plain, '\n'), append(f.source, 0)
		f.ends = append(f.ends, len(f.plain))
	}
	return f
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
	}
	if isBlank(r) {
		return plain
	}
	return utf8.AppendRune(plain, unicode.ToLower(r))
}

// find returns the first chapter that holds the quote, and the quote as that chapter has it.
func (f *quoteFinder) find(quote string) (chapter int, exact string, found bool) {
	var plain []byte
	for _, r := range quote {
		plain = appendPlain(plain, r)
	}
	at := f.search(plain)
	if at < 0 {
		// Models close a quotation, or a sentence, where they stop copying it.
		plain = bytes.Trim(plain, `".,`)
		if at = f.search(plain); at < 0 {
			return 0, "", false
		}
	}
	chapter = sort.SearchInts(f.ends, at+1)
	body, last := f.chapters[chapter], int(f.source[at+len(plain)-1])
	_, size := utf8.DecodeRuneInString(body[last:])
	return chapter, strings.Clone(body[f.source[at] : last+size]), true
}

// search scans the text for the first few quotes, and indexes it if they keep coming.
func (f *quoteFinder) search(plain []byte) int {
	const scansPerIndex, mostPlaces = 200, 1000
	if len(plain) == 0 {
		return -1
	}
	if f.searches++; f.searches <= scansPerIndex {
		return bytes.Index(f.plain, plain)
	}
	if f.index == nil {
		f.index = suffixarray.New(f.plain)
	}
	if places := f.index.Lookup(plain, mostPlaces); len(places) > 0 {
		return slices.Min(places)
	}
	return -1
}
