package story

import (
	"slices"
	"strings"

	"mnemograph/core/internal/text"
)

// Summary returns what a model made of the chapter, or "". It is outdated if the text was revised since.
func (c *Chapter) Summary() (summary string, outdated bool) {
	if c.Extraction == nil {
		return "", false
	}
	return c.Extraction.Summary, c.Extraction.Outdated
}

// Deed is a sentence of a chapter's summary.
type Deed struct {
	Ch   int    `json:"ch"`
	Text string `json:"text"`
}

// Profile tells e's part in the story from the summaries: how it comes in, and what it did last.
func (v *View) Profile(e *Entity) []Deed {
	const latest = 3
	deeds := v.deeds()[e]
	if len(deeds) <= 1+latest {
		return deeds
	}
	return slices.Concat(deeds[:1], deeds[len(deeds)-latest:])
}

func (v *View) listDeeds() map[*Entity][]Deed {
	deeds := map[*Entity][]Deed{}
	for _, c := range v.chapters {
		summary, outdated := c.Summary()
		if summary == "" || outdated || c.Ch == nil {
			continue
		}
		for _, sentence := range text.Sentences(summary) {
			deed := Deed{*c.Ch, strings.TrimSpace(sentence.In(summary))}
			for _, e := range v.NamedIn(deed.Text) {
				if told := deeds[e]; len(told) == 0 || told[len(told)-1] != deed {
					deeds[e] = append(told, deed)
				}
			}
		}
	}
	return deeds
}
