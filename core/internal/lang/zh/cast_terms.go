package zh

import (
	"strings"

	"mnemograph/core/internal/read/clue"
)

// A title or a coined term may hold someone's name, and be no mention of her: 《周平传》, “雨桐基金”.
// Prose sets such a term in marks at least once, in the middle of a clause.

// termKey starts the form under which a term is counted.
const termKey = "«"

// noteTerm notes the few characters that the mark at i opens, if they are not speech.
func (s *surveyor) noteTerm(i int) {
	const shortest, longest = 3, 8
	end := i + 1
	for end-i <= longest && s.cells[end].class.Is(han) && !s.cells[end].class.Is(stop) {
		end++
	}
	isTitle := s.cells[i].char == '《' && s.cells[end].char == '》'
	isInClause := s.isQuoteMark(end) && !s.isBreak(i-1) && !s.before(i).Is(speech|naming) && !s.isBreak(end+1)
	if end-i > shortest && (isTitle || isInClause) {
		s.notes.Of(termKey + s.written(i+1, end))[clue.Seen]++
	}
}

// excludeTerms keeps a person from being found in a term that starts or ends with her name.
func (r *resolver) excludeTerms() {
	for _, e := range r.ledger.Sift("term", func(e *clue.Entry) bool { return strings.HasPrefix(e.Form, termKey) }, nil) {
		term := shapeOf(&clue.Entry{Form: e.Form[len(termKey):]})
		for at, size := 1, term.size(); at < size && r.Owner(term.Form) == nil; at++ {
			r.exclude(term, term.part(0, at), at, size)
			r.exclude(term, term.part(at, size), 0, at)
		}
	}
}

// exclude takes a term from whoever has a name, unless the rest of it, from i up to j, is her title or her deed.
func (r *resolver) exclude(term *shape, name string, i, j int) {
	person := r.Owner(name)
	if person != nil && person.Kind == clue.Character && r.Owner(term.part(i, j)) == nil &&
		term.count(i, j, edge) == 0 && !term.word(i, j).Is(title|role|rank|style|speech|action) {
		person.Exclude = append(person.Exclude, term.Form)
	}
}
