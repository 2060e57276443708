package search

// An index outside the engine, such as a database's, finds the candidates among documents that
// are not in memory. It is given this package's terms, so that it finds what this index would.

import (
	"slices"
	"strconv"

	lists "mnemograph/core/internal/list"
)

// mostCues bounds the work that a query of many paragraphs asks of it.
const mostCues = 64

// outside spells a term as a short word. Two that share one only make for a needless candidate.
func (t term) outside(out []byte) []byte {
	const spread, bits = 0x9e3779b97f4a7c15, 31
	return strconv.AppendUint(out, uint64(t)*spread>>(64-bits), 36)
}

// Speller remembers how words read, across documents. The zero value is ready to use.
type Speller struct{ known map[uint64]term }

// Terms returns the terms of a text, with spaces between them.
func (s *Speller) Terms(content string) string {
	if s.known == nil {
		s.known = map[uint64]term{}
	}
	var out []byte
	add := func(t term) { out = append(t.outside(out), ' ') }
	for t := nextToken(content, 0); t.Start < t.End; t = nextToken(content, t.End) {
		if t.unspaced {
			var before rune
			for _, r := range foldRun(t.In(content)) {
				if add(characterTerm(r)); before != 0 {
					add(pairTerm(before, r))
				}
				before = r
			}
			continue
		}
		word, seen := s.known[t.spelling]
		if !seen {
			if stem, _ := readWord(t.In(content)); stem != "" {
				word = stemTerm(stem)
			}
			s.known[t.spelling] = word
		}
		if word != 0 {
			add(word)
		}
	}
	return string(out)
}

// Cues returns the terms by which to look for a query's matches, and the times that it names, as pairs of moments.
func (x *Index) Cues(q Query) (terms []string, periods [][]int64) {
	in := (&searcher{Index: x, query: &q}).readIntent()
	for _, wanted := range []use{subject, naming, inflection, framing, particle} {
		for _, t := range in.terms {
			if t.use == wanted && (wanted == subject || !in.hasSubject) && len(terms) < mostCues {
				terms = append(terms, string(t.outside(nil)))
			}
		}
	}
	for _, s := range in.period {
		periods = append(periods, []int64{s.from, s.until})
	}
	return terms, periods
}

// VitalCues returns the terms by which to look for what Vital finds.
func VitalCues() []string { return spelt(firstTerms(vitalWords())) }

// EndingCues returns those by which to look for what may have ended a line.
func (l *Line) EndingCues() []string {
	var terms []term
	for _, c := range l.claims {
		if some, also := c.endingTerms(); c.stance == holds {
			terms = slices.Concat(terms, some, also)
		}
	}
	return spelt(lists.Distinct(terms))
}

func spelt(terms []term) []string {
	return lists.Map(terms, func(t term) string { return string(t.outside(nil)) })
}
