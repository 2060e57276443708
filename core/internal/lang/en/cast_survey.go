package en

import (
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// longestName, in words, is where a run of capitals turns into a heading.
const longestName = 6

type surveyor struct {
	text  string
	words []word
	notes *clue.Notes
}

// run is a name as it stands in the text: the words from first to last.
type run struct {
	first, last int
	form        string
}

// surveyNames notes every run of capitalised words and the company it keeps.
func surveyNames(chapter string, notes *clue.Notes) {
	s := surveyor{text: chapter, words: splitWords(chapter), notes: notes}
	var names []run
	for i := 1; i < len(s.words)-1; i++ {
		if !s.startsName(i) {
			continue
		}
		if s.isDate(i) {
			notes.Of(s.span(i, i))[clue.Seen]++
			continue
		}
		name := run{first: i, last: s.lastOfName(i)}
		if s.isTwoNames(name) {
			name.last = i
		}
		i = name.last
		if name.last-name.first >= longestName || s.words[name.last].end-s.words[name.first].start < 2 {
			continue
		}
		name.form = s.span(name.first, name.last)
		if strings.ContainsAny(name.form, "\n\t\u00a0") || strings.Contains(name.form, "  ") {
			name.form = text.OneLine(name.form)
		}
		s.note(name)
		if len(names) > 0 {
			s.notePair(names[len(names)-1], name)
		}
		names = append(names, name)
	}
	s.noteCompany(names)
	s.noteRoles(names)
	s.countLowerCase()
}

func (s *surveyor) span(first, last int) string {
	return s.text[s.words[first].start:s.words[last].end]
}

func (s *surveyor) follows(i int, word string) bool {
	return s.words[i].gap == space && s.span(i, i) == word
}

func (s *surveyor) note(name run) {
	first, last, next := s.words[name.first], s.words[name.last], s.words[name.last+1]
	if name.first < name.last {
		for i := name.first; i <= name.last; i++ {
			if s.words[i].capital {
				s.notes.Of(s.span(i, i)).Mark(part, true)
			}
		}
	}
	before, hasArticle := s.wordBefore(name.first)
	var after clue.Class
	if next.gap == space && !next.capital && !last.clipped {
		after = s.verbAt(name.last + 1)
	}
	counts := s.notes.Of(name.form)
	counts[clue.Seen]++
	counts.Mark(inside, first.gap < stop)
	counts.Mark(speaks, after.Is(speech) || before.Is(speech) && !last.clipped)
	counts.Mark(acts, s.actsInPerfect(name) && !hasArticle || after.Is(action) && !before.Is(locative|linking) ||
		before.Is(social) && !hasArticle)
	counts.Mark(leads, after == 0 && before == 0 && !hasArticle && next.gap == space && !last.clipped &&
		strings.HasSuffix(s.span(name.last+1, name.last+1), "ed"))
	opensInFull := first.gap >= stop && name.first < name.last && next.gap == space && !last.clipped &&
		!next.class.Is(grammar)
	isDescribed := !hasArticle && !before.Is(locative) && s.isDescribed(name)
	counts.Mark(subject, after.Is(auxiliary) || opensInFull || isDescribed)
	counts.Mark(addressed, s.isAddressed(name) || s.isIntroduced(name) || isDescribed)
	counts.Mark(owns, last.clipped)
	counts.Mark(definite, hasArticle)
	counts.Mark(located, before.Is(locative) && !last.clipped)
	counts.Mark(wielded, before.Is(objectHead|using) && !hasArticle && !s.words[name.first-1].capital &&
		!after.Is(speech|action))
	counts.Mark(linked, before.Is(linking) && !last.clipped)
	if !before.Is(locative | linking | social) {
		gender := s.nextPronoun(name.last + 1)
		counts.Mark(she, gender == lang.Female)
		counts.Mark(he, gender == lang.Male)
	}
}

// wordBefore returns the class of the word that governs a name, looking past an article.
func (s *surveyor) wordBefore(i int) (class clue.Class, hasArticle bool) {
	if s.words[i].gap == space && s.words[i-1].class.Is(article) {
		i, hasArticle = i-1, true
	}
	if s.words[i].gap != space {
		return 0, hasArticle
	}
	class = s.words[i-1].class
	if i > 1 && s.follows(i-1, "at") && (s.words[i-2].class.Is(action|speech) || gazing.Has(s.span(i-2, i-2))) {
		return social, hasArticle // looked at, shouted at
	}
	if i > 1 && s.words[i-2].class.Is(placeHead) && !s.words[i-2].class.Is(factionHead) && s.follows(i-1, "of") {
		return locative, hasArticle // the city of
	}
	if i > 1 && s.follows(i-1, "of") && bearings.Has(s.span(i-2, i-2)) {
		return locative, hasArticle
	}
	if class.Is(speech) && s.words[i-1].gap == space {
		return social, hasArticle // "she asked Tom" is no speech tag
	}
	return class, hasArticle
}

// verbAt returns the class of the word at i, looking past one adverb.
func (s *surveyor) verbAt(i int) clue.Class {
	if s.words[i].class == 0 && s.words[i+1].gap == space && strings.HasSuffix(s.span(i, i), "ly") {
		i++
	}
	return s.words[i].class
}

// isAddressed spots "Ann, come here" and "Come here, Ann."
func (s *surveyor) isAddressed(name run) bool {
	first, last := s.words[name.first], s.words[name.last]
	after := s.text[last.end:s.words[name.last+1].start]
	if last.clipped || after == "" || !strings.ContainsRune(",.!?", rune(after[0])) {
		return false
	}
	return first.gap == quote && after[0] != '.' ||
		first.gap == comma && (!s.words[name.first-1].capital || s.words[name.first-1].class.Is(opener|grammar)) &&
			strings.IndexAny(after, `"”’'`) == 1
}

// nextPronoun returns the gender of the pronoun that follows soon, unless
// another person comes between.
func (s *surveyor) nextPronoun(from int) lang.Gender {
	const reach = 12
	for i := from; i < min(from+reach, len(s.words)-1); i++ {
		w := s.words[i]
		if w.gap == quote || w.gap != space && strings.ContainsAny(s.text[s.words[i-1].end:w.start], "\"”") {
			break
		}
		if w.class.Is(pronoun) {
			next := s.words[i+1]
			if s.follows(i, "her") && (next.gap != space || next.class.Is(grammar)) {
				break // an object, so someone else
			}
			if next.class.Is(introducer) && (i == from && w.gap == comma || s.follows(i-1, "as")) {
				break // in "Ann, his wife" it is another's
			}
			return w.class.Gender(female, male)
		}
		if w.capital && !w.class.Is(grammar|opener) || s.follows(i, "him") {
			break
		}
	}
	return ""
}

// notePair reads what stands between two names of one sentence.
func (s *surveyor) notePair(a, b run) {
	const longestStatement = 9
	if b.first-a.last > longestStatement {
		return
	}
	between := s.text[s.words[a.last].end:s.words[b.first].start]
	if strings.ContainsAny(between, ".!?") {
		return
	}
	if b.first-a.last > 1 && (statesAlias(between) || takesMarriedName(between, b.form)) {
		s.notes.Link(a.form, b.form, s.span(a.first, b.last))
	} else if statesMarriage(between) && !(s.words[a.first].gap == space && s.words[a.first-1].class.Is(supposing)) {
		s.notes.Of(pairKey(a.form, b.form))[wedded]++
	} else if a.first == a.last && b.first == b.last && a.form[0] == b.form[0] && a.form != b.form {
		s.notes.Of(pairKey(a.form, b.form))[together]++
	}
}

// statesAlias reports whether the words say "is also called", once padding is dropped.
func statesAlias(between string) bool {
	var buffer [64]byte
	core := buffer[:0]
	for word := range strings.FieldsFuncSeq(between, func(r rune) bool { return !text.IsWordRune(r) }) {
		if !aliasPadding.Has(word) {
			core = append(append(core, ' '), word...)
		}
	}
	// Without a comma, "Ann called Tom" and "Ann has known Tom" are what they seem.
	apposition := strings.ContainsAny(between, ",(—–")
	if len(core) == 0 {
		return apposition && strings.HasSuffix(between, " formerly ")
	}
	return aliasStatements.Has(string(core[1:])) || apposition && aliasAppositions.Has(string(core[1:]))
}

// countLowerCase counts the uses of each noted word as an ordinary one.
func (s *surveyor) countLowerCase() {
	var buffer [24]byte
	for i, w := range s.words {
		written := s.span(i, i)
		if w.class.Is(grammar) || written == "" || len(written) > len(buffer) || written[0] < 'a' || written[0] > 'z' {
			continue
		}
		capitalised := append(buffer[:0], written...)
		capitalised[0] -= 'a' - 'A'
		if counts := s.notes.Find(string(capitalised)); counts != nil {
			counts[lower]++
		}
	}
}
