package zh

import (
	"slices"

	"mnemograph/core/internal/read/clue"
)

// withCompleted adds the full names that end in an everyday character, as 周万全
// does. Their first two characters pass for a name, but never stand without the third.
func (r *resolver) withCompleted(proven []candidate) []candidate {
	const least = 3
	known := make(map[string]clue.Kind, len(proven))
	for _, c := range proven {
		known[c.Form] = c.kind
	}
	mayComplete := func(e *clue.Entry) bool {
		return e.Seen() >= least && len(e.Form) == 3*hanBytes && isWord(e) && personal(e) > 0
	}
	for _, e := range r.ledger.Sift("completion", mayComplete, func(e *clue.Entry) bool {
		return known[e.Form[:2*hanBytes]] == clue.Character && known[e.Form] == ""
	}) {
		s := shapeOf(e)
		if s.family == 1 && r.ledger.Get(s.part(0, 2)).Share(s.Seen(), 90) && !s.last().Is(speech|action) {
			proven = append(proven, candidate{s, clue.Character})
		}
	}
	return proven
}

// settleOverlaps drops a fragment that hardly occurs outside longer names, as 周雨
// in 周雨桐, and then a name with a stray character added, as in 周平忙.
func settleOverlaps(candidates []candidate) []candidate {
	covered := map[string]int32{}
	eachOverlap(candidates, func(short, long candidate, isPrefix bool) {
		if isPrefix && mayExtend(short, long) {
			covered[short.Form] += long.Seen()
		}
	})
	candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return c.Share(covered[c.Form], 75) })
	dropped := map[string]bool{}
	eachOverlap(candidates, func(short, long candidate, isPrefix bool) {
		if !isPrefix {
			dropped[loserOfSuffix(short, long)] = true
		} else if !standsBeside(short, long) {
			dropped[long.Form] = true
		}
	})
	return slices.DeleteFunc(candidates, func(c candidate) bool { return dropped[c.Form] })
}

// eachOverlap visits every candidate that starts or ends another.
func eachOverlap(candidates []candidate, visit func(short, long candidate, isPrefix bool)) {
	passed := make(map[string]candidate, len(candidates))
	for _, c := range candidates {
		passed[c.Form] = c
	}
	for _, long := range candidates {
		for size := 2; size < long.size(); size++ {
			if short, ok := passed[long.part(0, size)]; ok {
				visit(short, long, true)
			}
			if short, ok := passed[long.part(long.size()-size, long.size())]; ok {
				visit(short, long, false)
			}
		}
	}
}

// mayExtend reports whether long, which starts with short, may be the whole of the name.
func mayExtend(short, long candidate) bool {
	_, titleClass := long.titled()
	switch last := long.last(); {
	case last.Is(speech) && long.Counts[topic] == 0:
		return false // 周平道 ends a clause every time
	case isDot(long.chars[short.size()]):
		return false // the first word of a foreign name
	case titleClass != 0, long.kind != clue.Character, long.Seen() > 3, long.Seen() > 1 && !last.Is(edge),
		long.isNumbered():
		return true
	}
	return addsNameChars(short, long)
}

func addsNameChars(short, long candidate) bool {
	return long.all(short.size(), given|foreign) && !long.last().Is(speech|action)
}

// standsBeside reports whether long is a name of its own, though short is one and starts it.
func standsBeside(short, long candidate) bool {
	_, titleClass := long.titled()
	added, deeds := long.size()-short.size(), long.Counts[speaks]+long.Counts[acts]
	switch {
	case long.chars[short.size()] == '儿':
		return false // the same name, said fondly
	case titleClass != 0, !long.classes[short.size()].Is(han):
		return true
	case long.kind != clue.Character:
		return short.kind != clue.Character || added > 1 && short.size() == 2 // 周氏集团
	case long.word(short.size(), long.size()).Is(relative):
		return deeds > 2 // 长根 and his wife, 长根嫂
	}
	// 周雨 and 周雨桐 are two people.
	return addsNameChars(short, long) && long.count(short.size(), long.size(), edge) == 0 &&
		(long.isFullName() || long.all(0, foreign)) && deeds > 2 && short.Share(long.Seen(), 3)
}

// loserOfSuffix returns the form to drop when long ends with short, or "".
func loserOfSuffix(short, long candidate) string {
	added := long.size() - short.size()
	switch {
	case long.kind == clue.Character &&
		(added == long.family && long.isFullName() &&
			(!long.classes[0].Is(edge) || long.classes[0].Is(surname) && long.leadsNarration()) ||
			!long.classes[added-1].Is(han)):
		if short.kind != clue.Character {
			return short.Form
		}
		if long.family > 0 && !short.Share(long.Seen(), 20) && !mayBeGivenName(short.shape, long.shape) {
			return long.Form
		}
		return "" // a full name and its given name
	case short.Share(long.Seen(), 75) &&
		(long.Seen() > 2 || long.count(0, added, proper) == added || long.kind != clue.Character && long.Seen() > 1):
		return short.Form
	case long.kind != clue.Character && added > 1 && short.size() == 2, long.isFamiliarTitle():
		return ""
	}
	return long.Form
}
