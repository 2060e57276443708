package model

import (
	"slices"
	"strings"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Unread returns what a model has yet to read of a chapter, in chunks of at most so many tokens.
// Stretches that fit one chunk together with the text between them go as one.
func Unread(x graph.Extraction, body string, most int) (chunks []Chunk) {
	gaps := gapsOf(x, body)
	if len(gaps) == 0 {
		return nil
	}
	units := unitsOf(body, most)
	first, last := -1, -1
	for i, u := range units {
		if !slices.ContainsFunc(gaps, u.Overlaps) {
			continue
		}
		if first >= 0 && i > last+1 && u.upTo-units[first].before > most {
			chunks, first = append(chunks, cut(units[first:last+1], body, most)...), -1
		}
		if last = i; first < 0 {
			first = i
		}
	}
	if first >= 0 {
		chunks = append(chunks, cut(units[first:last+1], body, most)...)
	}
	return chunks
}

// Finished reports whether a model has read all of the chapter as it stands.
func Finished(x *graph.Extraction, body string) bool {
	return x != nil && len(x.Read) > 0 && len(gapsOf(*x, body)) == 0
}

// gapsOf adds to the stored gaps the chunks that the reading never saw, as after an edit to the file.
func gapsOf(x graph.Extraction, body string) []text.Span {
	gaps := slices.Clone(x.Gaps)
	for _, c := range Chunks(body, chunkTokens) {
		if !slices.Contains(x.Read, c.digest()) {
			gaps = append(gaps, c.Span)
		}
	}
	return gaps
}

// setGaps stores that all of body is read, but for the sentences that unread picks.
func setGaps(x *graph.Extraction, body string, unread func(text.Span) bool) {
	x.Read, x.Gaps = nil, nil
	for _, c := range Chunks(body, chunkTokens) {
		x.Read = append(x.Read, c.digest())
	}
	open := false
	for _, sentence := range text.Sentences(body) {
		was := open
		if open = unread(sentence); open && was {
			x.Gaps[len(x.Gaps)-1].End = sentence.End
		} else if open {
			x.Gaps = append(x.Gaps, sentence)
		}
	}
	x.Outdated = x.Outdated && len(x.Gaps) > 0
}

// MarkRead says that x is a reading of the whole chapter.
func MarkRead(x *graph.Extraction, body string) {
	setGaps(x, body, func(text.Span) bool { return false })
}

// changed returns what must be read once a chapter reads body: each paragraph that is new or follows
// a cut, with its neighbours, which say who "she" is. It also gives the share of the text that is new.
func changed(x graph.Extraction, was, body string) (spans []text.Span, share float64) {
	gaps := gapsOf(x, was)
	var kept strings.Builder
	for _, sentence := range text.Sentences(was) {
		if slices.ContainsFunc(gaps, sentence.Overlaps) {
			kept.WriteByte(0)
		} else {
			kept.WriteString(text.Squeeze(sentence.In(was)))
		}
	}
	read, cursor, units := kept.String(), 0, unitsOf(body, chunkTokens)
	around := func(i int) {
		spans = append(spans, text.Span{Start: units[max(0, i-1)].Start, End: units[min(i+1, len(units)-1)].End})
	}
	for i, u := range units {
		words := text.Squeeze(u.In(body))
		at := strings.Index(read[cursor:], words)
		if at >= 0 {
			at += cursor
		} else if at = strings.Index(read, words); at < 0 {
			around(i)
			share, cursor = share+float64(len(u.In(body)))/float64(len(body)), len(read)
			continue
		}
		if at != cursor && cursor < len(read) {
			around(i)
		}
		cursor = at + len(words)
	}
	if cursor < len(read) && len(units) > 0 {
		around(len(units) - 1)
	}
	return spans, share
}
