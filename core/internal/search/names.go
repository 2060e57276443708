package search

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

var roleCues, namingCues = simpleCues(lang.SearchRoles), simpleCues(lang.SearchNamings)

// matchNames follows one hop. Where the query says "my sister" and some memory says that she is
// Priya, what is said of Priya is said of the sister.
func (s *searcher) matchNames() {
	if s.query.TextOf == nil {
		return
	}
	query := simplified(s.text)
	for _, role := range roleCues().Find(query) {
		parts := s.partsAround(query, role.Span)
		if parts == 0 {
			continue
		}
		for _, name := range s.bearersOf(role.In(query), parts) {
			s.matchStandIn(standIn{name, parts, relatedWeight, proven, proven})
		}
	}
}

// partsAround returns the terms of a role and of the words before it that some document has too, as in "best friend".
func (s *searcher) partsAround(query string, role text.Span) (parts termSet) {
	const longestQualifier = 7 // bytes
	eachTerm(query[:role.End], func(t term, at text.Span) {
		i := slices.IndexFunc(s.tracked, func(q queryTerm) bool { return q.term == t })
		if i >= 0 && (at.End > role.Start || at.End >= role.Start-longestQualifier && s.known>>i&1 != 0 && !t.isStem()) {
			parts |= 1 << i
		}
	})
	return parts
}

// bearersOf returns the names that stand beside a role in the messages and facts that best match it.
func (s *searcher) bearersOf(role string, parts termSet) (names []term) {
	const mostRead, mostNames, longestRead = 20, 3, 4000
	var holders []candidate
	for _, at := range s.touched {
		if c := &s.cells[at]; c.matched&parts != 0 && s.entries[at].role != NoRole && s.fromSubject(at) {
			holders = append(holders, candidate{slot: at, score: s.worthOf(c.matched & parts)})
		}
	}
	slices.SortFunc(holders, s.compare)
	words := []term{firstTerm(role)}
	for _, m := range topics()[words[0]] {
		words = append(words, m.term)
	}
	for _, holder := range holders[:min(len(holders), mostRead)] {
		key := s.key(holder.slot)
		if holder.score < holders[0].score/2 || s.query.Rejects != nil && s.query.Rejects(key) {
			continue
		}
		said := simplified(text.Head(s.query.TextOf(key), longestRead))
		eachTerm(said, func(t term, at text.Span) {
			if !slices.Contains(words, t) {
				return
			}
			if t == words[0] && strings.HasPrefix(said[at.Start:], role) && !t.isStem() {
				at.End = at.Start + len(role)
			}
			if name := s.nameBeside(said, at, key.Kind == Fact); name != 0 && !slices.Contains(names, name) {
				names = append(names, name)
			}
		})
	}
	return names[:min(len(names), mostNames)]
}

// fromSubject reports whether a document may be about the one whose sister the query means.
func (s *searcher) fromSubject(at slot) bool {
	return s.subject == nil || s.entries[at].speaker == 0 || listed(s.subject, s.entries[at].speaker)
}

// nameBeside returns the term of the name that follows a role, or comes before "is my sister", or 0.
func (s *searcher) nameBeside(said string, role text.Span, inFact bool) term {
	if inFact { // subject, relation, object: the one that is not the user
		words := strings.Fields(said)
		for _, name := range []string{words[len(words)-1], words[0]} {
			if !lang.SearchUserNames.Has(text.Fold(name)) && !strings.Contains(name, role.In(said)) {
				return firstTerm(name)
			}
		}
		return 0
	}
	if first, _ := utf8.DecodeRuneInString(role.In(said)); !isUnspaced(first) {
		return capitalisedBeside(said, role)
	}
	// The role may be the start of a longer word for it, as 弟 is of 弟弟.
	after := strings.TrimPrefix(said[role.End:], role.In(said))
	if name := s.unspacedName(after); name != 0 {
		return name
	}
	for _, link := range [...]string{"是我", "は私の", "は僕の", "は俺の", "はうちの"} {
		if i := strings.LastIndex(said[:role.Start], link); i > 0 && role.Start-i <= len(link+"的表") {
			return s.sharedName(said[len(strings.TrimRightFunc(said[:i], isUnspaced)):i])
		}
	}
	return 0
}

// capitalisedBeside reads "sister Priya", "sister is called Priya", "Priya is my big sister" and "Priya, my sister".
func capitalisedBeside(said string, role text.Span) term {
	const reach = 4 // words
	isName := func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		stem, traits := readWord(word)
		return unicode.IsUpper(first) && stem != "" && traits&dated == 0 && !lang.SearchHonorifics.Has(text.Fold(word))
	}
	parts := func(r rune) bool { return r == ' ' || r == ',' || r == '(' || r == ')' || r == ':' }
	end, _ := nextSentence(said[role.End:])
	after := strings.FieldsFunc(said[role.End:role.End+end], parts)
	for _, word := range after[:min(reach, len(after))] {
		if word = nextToken(word, 0).In(word); isName(word) {
			return firstTerm(word)
		} else if !lang.SearchNamings.Has(text.Fold(word)) && !lang.SearchHonorifics.Has(text.Fold(word)) {
			break
		}
	}
	before := strings.FieldsFunc(said[strings.LastIndexAny(said[:role.Start], ".!?\n")+1:role.Start], parts)
	for i := len(before) - 1; i >= max(1, len(before)-2); i-- {
		if own := text.Fold(before[i]); own != "my" && own != "our" {
			continue
		}
		name := before[i-1]
		linked := strings.Contains(said, name+", "+before[i]) || strings.HasSuffix(text.Fold(name), "'s")
		if name == "is" && i > 1 {
			name, linked = before[i-2], true
		}
		if name = nextToken(name, 0).In(name); linked && isName(name) {
			return firstTerm(name)
		}
	}
	return 0
}

// unspacedName reads the name at the start of a text: after 叫 or の, or else by its family name.
func (s *searcher) unspacedName(after string) term {
	after = strings.TrimLeft(after, "，、,「“ ")
	first, _ := utf8.DecodeRuneInString(after)
	if links := namingCues().Find(text.Head(after, 5)); len(links) > 0 && links[0].Start == 0 {
		return s.sharedName(strings.TrimLeft(after[links[0].End:], "「“ "))
	} else if lang.SearchNameOpenings.Has(string(first)) || text.IsKatakana(first) || unicode.IsUpper(first) {
		return s.sharedName(after)
	} else if name := s.sharedName(after); name.isPair() && s.opensSomeText(name, text.Head(after, 2)) {
		return name // a given name alone, which is known by how another message starts with it
	}
	return 0
}

func (s *searcher) opensSomeText(name term, spelt string) bool {
	const mostRead = 20
	found := s.visiblePostings(name, mostRead)
	return slices.ContainsFunc(found[:min(len(found), mostRead)], func(p posting) bool {
		return strings.HasPrefix(s.statement(p.slot()), spelt)
	})
}

// sharedName returns the term that opens a text, if that is a rare word which another document has too.
func (s *searcher) sharedName(opening string) term {
	t := nextToken(opening, 0)
	if t.Start > 0 || t.End == 0 {
		return 0
	}
	runes := []rune(text.Head(t.In(opening), 2))
	name := firstTerm(t.In(opening))
	if len(runes) == 2 && text.IsHan(runes[0]) && text.IsHiragana(runes[1]) {
		name = characterTerm(runes[0]) // a name of one kanji
	} else if t.unspaced &&
		(text.IsHan(runes[0]) && partsWords(runes[0]) && !lang.SearchNameOpenings.Has(string(runes[0])) ||
			traits(unspacedTraits().get(uint64(name)))&dated != 0) {
		return 0
	}
	if found := len(s.visiblePostings(name, math.MaxInt)); found < 2 || found > s.few() {
		return 0
	}
	return name
}
