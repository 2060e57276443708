package catalog

import (
	"strconv"

	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// A passage is a paragraph, several short ones, or some sentences of a long one.
type passage = text.Span

// A passage is about this many bytes: room for a thought, but short enough to quote.
const shortestPassage, longestPassage = 160, 800

// passageBits is how many low bits of a key number a passage within its chapter.
const passageBits = 24

func passageKey(chapter graph.ID, number int) search.Key {
	return search.Key{Kind: search.Passage, ID: int64(chapter)<<passageBits | int64(number)}
}

func splitPassages(body string) []passage {
	var passages, sentences []passage
	for _, paragraph := range text.Paragraphs(body) {
		sentences = append(sentences[:0], paragraph)
		if paragraph.End-paragraph.Start > longestPassage {
			sentences = text.AppendSentences(sentences[:0], body, paragraph)
		}
		for i, next := range sentences {
			if n := len(passages); n > 0 {
				last := &passages[n-1]
				if next.End-last.Start <= longestPassage && (i > 0 || last.End-last.Start < shortestPassage) {
					last.End = next.End
					continue
				}
			}
			passages = append(passages, next)
		}
	}
	return passages
}

func (c *Catalog) updatePassages() {
	drain(&c.texts, &c.graph.Texts, func(id graph.ID, t *graph.Text) {
		for number := range c.passages[id] {
			c.index.Remove(passageKey(id, number))
		}
		if delete(c.passages, id); t == nil {
			return
		}
		c.passages[id] = splitPassages(t.Body)
		for number, p := range c.passages[id] {
			unwrapped := text.OneLine(p.In(t.Body)) // a hard wrap may fall inside a Chinese word
			c.index.Put(search.Document{Key: passageKey(id, number), Text: unwrapped, Chapter: int64(id)})
		}
	})
}

func (c *Catalog) passageResult(key search.Key) Result {
	id, number := graph.ID(key.ID>>passageBits), int(key.ID&(1<<passageBits-1))
	chapter, body, span := c.graph.Chapters.Get(id), c.graph.Texts.Get(id).Body, c.passages[id][number]
	return Result{
		ID: story.ChapterID(id) + "." + strconv.Itoa(number+1), Kind: search.Passage,
		Content: span.In(body), Before: body[:span.Start], Ch: chapter.Ch, Chapter: chapter,
	}
}

// hidesAfter returns the test of whether a chapter comes after asOf. Notes never do.
func (c *Catalog) hidesAfter(asOf *int) func(int64) bool {
	if asOf == nil {
		return nil
	}
	return func(id int64) bool {
		ch := c.graph.Chapters.Get(graph.ID(id)).Ch
		return ch != nil && *ch > *asOf
	}
}
