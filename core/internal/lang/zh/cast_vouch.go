package zh

import (
	"slices"

	"mnemograph/core/internal/read/clue"
)

// withVouched adds the full names that do too little to prove themselves in a
// short text, but whose surname or given name the text also uses for a person.
func (r *resolver) withVouched(proven []candidate) []candidate {
	if r.ledger.Floor() > 1 {
		return proven
	}
	known, surnames := map[string]bool{}, map[string]bool{}
	for _, c := range proven {
		known[c.Form] = true
		if family, _ := c.titled(); family != "" {
			surnames[family] = true
		} else if c.kind == clue.Character && c.isFamiliar() {
			surnames[c.part(1, 2)] = true
		} else if c.kind == clue.Character && c.size() == c.family+2 {
			surnames[c.part(0, c.family)] = true
		}
	}
	var s shape
	for _, e := range r.ledger.Select(1, func(e *clue.Entry) bool {
		if known[e.Form] || len(e.Form) < 2*hanBytes || e.Counts[freeLeft] == 0 || e.Counts[located]+e.Counts[counted] > 0 {
			return false
		}
		s.load(e)
		isVouched := r.isVouchedFullName(&s, surnames) || isVouchedByTitle(&s) || r.isVouchedByRole(&s, surnames)
		return !isImpersonal(&s) && (isVouched || r.isNamedInPassing(&s, surnames))
	}) {
		proven = append(proven, candidate{shapeOf(e), clue.Character})
	}
	return proven
}

func (r *resolver) isVouchedFullName(s *shape, surnames map[string]bool) bool {
	if s.size() == 2 {
		return s.classes[0].Is(surname) && surnames[s.part(0, 1)] && s.last().Is(given) &&
			!s.last().Is(edge) && s.Counts[topic] > s.Counts[quoted] && s.Share(s.Counts[bounded], 100) && s.Seen() > 1
	}
	if s.family == 0 || s.size() != s.family+2 || s.family == 1 && s.classes[0].Is(faintSurname) ||
		s.word(0, 2).Is(common) || s.word(s.family, s.size()).Is(common) {
		return false
	}
	c, short := &s.Counts, r.ledger.Get(lastTwo(s.Form))
	isDoubled := s.chars[s.family] == s.chars[s.family+1]
	isNameLike := (s.all(s.family, given) || isDoubled) && !s.last().Is(edge)
	isSurname := !s.classes[0].Is(wordySurname) || c[topic] > c[quoted]
	isKin := surnames[s.part(0, s.family)] && isSurname
	switch {
	case short.Counts[bounded] > 0 &&
		short.Counts[addressed]+short.Counts[speaks]+short.Counts[acts]+short.Counts[tags] > 0 && short.Seen() > s.Seen():
		return isKin && s.last().Is(given) || isNameLike && isSurname
	case s.Seen() > 1:
		return isKin && !s.last().Is(edge|heads) && c[freeLeft] > 0 &&
			r.ledger.Get(s.part(0, s.size()-1)).Seen() <= s.Seen()
	}
	return isKin && isNameLike && c[topic]+c[met] > 0
}

// isVouchedByTitle spots the 格雷 of 格雷博士, if he is also named without it.
func isVouchedByTitle(s *shape) bool {
	return s.all(0, foreign) && s.Counts[entitled] > 0 && s.Seen() > s.Counts[entitled] && s.Counts[topic]+s.Counts[met] > 0
}

func afterRole(form string) string { return heldBy("", form) }

// isVouchedByRole spots the names in 母亲周兰 and 丫鬟丁香. One that has the shape of a name needs
// no more. Any other must also be what another clause is about.
func (r *resolver) isVouchedByRole(s *shape, surnames map[string]bool) bool {
	if r.ledger.Get(afterRole(s.Form)).Seen() == 0 || s.size() > s.family+2 || s.word(0, s.size()).Is(common) {
		return false
	}
	c := &s.Counts
	recurs := c[topic] > 0 && c[bounded] > 0 && c[freeLeft] > 1 && s.Seen() > c[quoted]
	if s.isFamiliar() || s.size() == 2 && isOrdinal(s.chars[1]) {
		return recurs && !isOrdinary(s.Form)
	}
	isSurnamed := s.family > 0 &&
		(!s.classes[0].Is(faintSurname|wordySurname) || s.size() > 2 && surnames[s.part(0, s.family)])
	if isSurnamed && s.count(s.family, s.size(), edge&^soft) == 0 && !isOrdinary(s.Form) {
		return recurs || s.all(s.family, given) && !s.last().Is(edge) && c[bounded] > 0
	}
	return s.size() == 2 &&
		(recurs && c[speaks]+c[acts] > 0 && s.last().Is(given) || s.classes[0].Is(given) && s.petEnding().Is(elder))
}

// endsFullName spots the 小雨 of 周小雨, which is her given name and no form of another.
func endsFullName(s *shape, candidates []candidate) bool {
	return slices.ContainsFunc(candidates, func(c candidate) bool {
		return c.family > 0 && c.size() == c.family+2 && c.kind == clue.Character && lastTwo(c.Form) == s.Form
	})
}
