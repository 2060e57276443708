package model

import (
	"fmt"
	"hash/fnv"
	"slices"

	"mnemograph/core/internal/text"
)

// chunkTokens bounds a chunk, so that it fits an 8,000-token context together
// with the instructions, the cast and the reply. Most chapters are one chunk.
const chunkTokens = 4000

// Chunk is as much of a chapter as goes into one prompt.
type Chunk struct {
	// ID is a hash of the text, so it names the same words after any edit elsewhere.
	ID     string
	Text   string
	Start  int // in the chapter, in bytes
	Tokens int
}

// Chunks cuts a chapter between paragraphs, or between the sentences of a very
// long one. Together the chunks hold all of its text.
//
// The cuts are chosen by content, not by counting from the start. So an edit
// seldom moves them, and only the chunk that holds it has to be paid for again.
func Chunks(body string) []Chunk {
	var chunks []Chunk
	var cut func(run []unit)
	cut = func(run []unit) {
		first, last := run[0], run[len(run)-1]
		if tokens := last.upTo - first.before; tokens <= chunkTokens || len(run) == 1 {
			passage := body[first.Start:last.End]
			chunks = append(chunks, Chunk{fmt.Sprintf("%012x", hash(passage)>>16), passage, first.Start, tokens})
			return
		}
		at := bestCut(run, body)
		cut(run[:at])
		cut(run[at:])
	}
	if units := unitsOf(body); len(units) > 0 {
		cut(units)
	}
	return chunks
}

// unit is a stretch that is never cut, with the chapter's tokens before it and up to its end.
type unit struct {
	text.Span
	before, upTo int
}

func unitsOf(body string) []unit {
	var units []unit
	tokens := 0
	add := func(span text.Span, size int) {
		units = append(units, unit{span, tokens, tokens + size + 1}) // one more for the line break
		tokens += size + 1
	}
	for _, paragraph := range text.Paragraphs(body) {
		if size := text.Tokens(paragraph.In(body)); size <= chunkTokens/4 {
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

// Unread returns the chunks whose ids are not among those read.
func Unread(chunks []Chunk, read []string) []Chunk {
	done := setOf(read)
	return slices.DeleteFunc(slices.Clone(chunks), func(c Chunk) bool { return done[c.ID] })
}

// IDs returns the id of each chunk.
func IDs(chunks []Chunk) []string {
	var ids []string
	for _, c := range chunks {
		ids = append(ids, c.ID)
	}
	return ids
}

// coverage returns those of the ids that are chunks of body, and where its other chunks lie.
func coverage(ids []string, body string) (read []string, gaps []text.Span) {
	done := setOf(ids)
	for _, c := range Chunks(body) {
		if done[c.ID] {
			read = append(read, c.ID)
		} else {
			gaps = append(gaps, text.Span{Start: c.Start, End: c.Start + len(c.Text)})
		}
	}
	return read, gaps
}

func setOf(ids []string) map[string]bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}
