package model

import (
	"fmt"
	"hash/fnv"
	"slices"

	"mnemograph/core/internal/text"
)

// chunkTokens bounds the usual chunk. Most chapters are one. Stored readings name chunks of this size.
const chunkTokens = 4000

// Chunk is as much of a chapter as goes into one prompt.
type Chunk struct {
	text.Span
	Text   string
	Tokens int
}

// ChunkAt returns a stretch of body as one chunk, however long.
func ChunkAt(body string, span text.Span) Chunk {
	return Chunk{span, span.In(body), text.Tokens(span.In(body))}
}

// ID is made from the text, so it names the same words after any edit elsewhere.
func (c Chunk) ID() string { return fmt.Sprintf("%s-%d", c.digest(), len(c.Text)) }

func (c Chunk) digest() string { return fmt.Sprintf("%012x", hash(c.Text)>>16) }

// FindChunk returns the chunk of body with that id, whatever budget it was cut for.
func FindChunk(body, id string) (Chunk, bool) {
	var digest uint64
	var length int
	if _, err := fmt.Sscanf(id, "%x-%d", &digest, &length); err != nil || length <= 0 || length > len(body) {
		return Chunk{}, false
	}
	sentences, ends := append(text.Sentences(body), text.Span{End: len(body)}), map[int]bool{}
	for _, s := range sentences {
		ends[s.End] = true
	}
	for _, s := range sentences {
		if span := (text.Span{Start: s.Start, End: s.Start + length}); ends[span.End] && hash(span.In(body))>>16 == digest {
			return ChunkAt(body, span), true
		}
	}
	return Chunk{}, false
}

// Chunks cuts a chapter between paragraphs, or between the sentences of a very
// long one, into pieces of at most so many tokens. Together they hold all of its text.
func Chunks(body string, most int) []Chunk { return cut(unitsOf(body, most), body, most) }

// cut chooses its cuts by content, not by counting from the start, so an edit seldom moves them.
func cut(run []unit, body string, most int) []Chunk {
	if len(run) == 0 {
		return nil
	}
	first, last := run[0], run[len(run)-1]
	if tokens := last.upTo - first.before; tokens <= most || len(run) == 1 {
		span := text.Span{Start: first.Start, End: last.End}
		return []Chunk{{span, span.In(body), tokens}}
	}
	at := bestCut(run, body)
	return slices.Concat(cut(run[:at], body, most), cut(run[at:], body, most))
}

// unit is a stretch that is never cut, with the chapter's tokens before it and up to its end.
type unit struct {
	text.Span
	before, upTo int
}

func unitsOf(body string, most int) []unit {
	var units []unit
	tokens := 0
	add := func(span text.Span, size int) {
		units = append(units, unit{span, tokens, tokens + size + 1}) // one more for the line break
		tokens += size + 1
	}
	for _, paragraph := range text.Paragraphs(body) {
		if size := text.Tokens(paragraph.In(body)); size <= most/4 {
			add(paragraph, size)
			continue
		}
		for _, sentence := range text.AppendSentences(nil, body, paragraph) {
			add(sentence, text.Tokens(sentence.In(body)))
		}
	}
	return units
}

// bestCut returns the unit with the lowest hash in the middle third of the run.
func bestCut(run []unit, body string) int {
	start, end := run[0].before, run[len(run)-1].upTo
	third := (end - start) / 3
	best, lowest := len(run)/2, ^uint64(0)
	for i, u := range run {
		if u.before >= start+third && u.before <= end-third {
			if h := hash(u.In(body)); h < lowest {
				best, lowest = i, h
			}
		}
	}
	return best
}

// hash ignores white space, so that rewrapping a chapter costs no new reading.
func hash(passage string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text.Squeeze(passage))) // a hash never fails to write
	return h.Sum64()
}
