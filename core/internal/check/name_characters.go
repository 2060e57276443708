package check

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// hanName is a name in Chinese characters, filed under the one at index anchor.
type hanName struct {
	*spelling
	runes  []rune
	anchor int
}

// hanVariants finds the runs of characters that are a name but for one
// character, for two of the same sounds, or for two exchanged. In each of those
// the first or the second character is as it should be.
func (c *checker) hanVariants(scope []*story.Chapter, names []*spelling) []*variant {
	variants := c.hanVariantsIn(scope, names)
	counts := map[*spelling]int{}
	if c.isWholeBook(scope) {
		for _, v := range variants {
			counts[v.of]++
		}
	} else {
		c.traceThroughBook(variants, spansOf)
	}
	for _, v := range variants {
		v.rivals = func() int {
			if counts[v.of] == 0 {
				counts[v.of] = len(c.hanVariantsIn(c.book().chapters, []*spelling{v.of}))
			}
			return counts[v.of] - 1
		}
	}
	return withoutParts(variants)
}

func (c *checker) hanVariantsIn(chapters []*story.Chapter, names []*spelling) []*variant {
	if len(names) == 0 {
		return nil
	}
	sounds := c.han()
	index := map[rune][]hanName{}
	for _, name := range names {
		if runes := []rune(name.word); len(runes) > 1 && len(runes) <= longName {
			for anchor := range 2 {
				index[runes[anchor]] = append(index[runes[anchor]], hanName{name, runes, anchor})
			}
		}
	}
	seen := map[string]*variant{}
	var variants []*variant
	var runes []rune
	var offsets []int
	for _, chapter := range chapters {
		runes, offsets = runes[:0], offsets[:0]
		for offset, r := range chapter.Text {
			runes, offsets = append(runes, r), append(offsets, offset)
		}
		offsets = append(offsets, len(chapter.Text))
		for i, r := range runes {
			for _, name := range index[r] {
				start, end := i-name.anchor, i-name.anchor+len(name.runes)
				if start < 0 || end > len(runes) || !sounds.nearMiss(runes[start:end], name) {
					continue
				}
				p := place{chapter, text.Span{Start: offsets[start], End: offsets[end]}}
				word := p.In(chapter.Text)
				if seen[word] == nil {
					seen[word] = &variant{word: word, of: name.spelling}
					variants = append(variants, seen[word])
				}
				if seen[word].of == name.spelling {
					seen[word].add(p)
				}
			}
		}
	}
	return variants
}

// withoutParts drops a slip in a given name that is also found as a slip in the full name.
func withoutParts(variants []*variant) []*variant {
	whole := map[place]bool{}
	for _, v := range variants {
		for _, p := range v.places {
			for i := range v.word {
				if i > 0 {
					whole[place{p.chapter, text.Span{Start: p.Start + i, End: p.End}}] = true
					whole[place{p.chapter, text.Span{Start: p.Start, End: p.Start + i}}] = true
				}
			}
		}
	}
	return slices.DeleteFunc(variants, func(v *variant) bool { return whole[v.places[0]] })
}

// hanWriting is how the book's Han characters are read.
type hanWriting struct {
	*language.Language
	rows map[rune][]int // for each character, those of lang.HanSounds that it is in
}

func (c *checker) han() *hanWriting {
	book := c.book()
	if book.han == nil {
		book.han = &hanWriting{read.LanguageIn("字", book.language), map[rune][]int{}}
		var rows []string
		for _, code := range append([]lang.Code{book.han.Code}, book.han.PassesFor...) {
			rows = append(rows, lang.HanSounds.In(code).All()...)
		}
		for i, row := range rows {
			for _, r := range strings.Map(lang.Simplify, row) {
				book.han.rows[r] = append(book.han.rows[r], i)
			}
		}
	}
	return book.han
}

func (s *hanWriting) alike(a, b rune) bool {
	if a, b = lang.Simplify(a), lang.Simplify(b); a == b {
		return true
	}
	rows := s.rows[b]
	return slices.ContainsFunc(s.rows[a], func(row int) bool { return slices.Contains(rows, row) })
}

// sameSound reports whether two words of one length are read alike.
func (s *hanWriting) sameSound(a, b []rune) bool { return slices.EqualFunc(a, b, s.alike) }

func (s *hanWriting) nearMiss(word []rune, name hanName) bool {
	if name.anchor == 1 && word[0] == name.runes[0] {
		return false // the first character has found it already
	}
	wrong := 0
	for i, r := range word {
		if !text.IsHan(r) {
			return false
		}
		if r != name.runes[i] {
			wrong++
		}
	}
	if wrong == 0 || wrong > 2 {
		return false
	}
	if len(word) == 2 { // one character from a great many words
		return wrong == 1 && s.sameSound(word, name.runes)
	}
	return s.sameSound(word, name.runes) ||
		name.anchor == 0 && (wrong == 1 && name.entity.Confirmed || isSwap(word, name.runes))
}

// hanLikeness asks for less evidence that a word is a name the longer it is and the more alike it sounds.
func (c *checker) hanLikeness(v *variant, s setting) likeness {
	word, name, e := []rune(v.word), []rune(v.of.word), v.of.entity
	for i, r := range word {
		if r != name[i] && lang.NotInNames.Has(string(r)) && !strings.ContainsRune(c.han().GrammarInNames, r) {
			return unlike
		}
		if differentNumbers(r, name[i]) && !isSwap(word, name) {
			return unlike // siblings are often named by their order of birth
		}
	}
	if last := len(name) - 1; word[last] != name[last] && v.of.word != e.Name && lang.NotInNames.Has(string(name[last])) {
		return unlike // a title ends that form, so any word may stand in its place
	}
	if c.overlapsName(v, s) {
		return unlike
	}
	sameSound, long := c.han().sameSound(word, name) || isSwap(word, name), len(word) > 2
	// A wrong first character is more often the end of the word before.
	newSurname := word[0] != name[0] && !isSwap(word, name)
	if newSurname && !c.mayBeSurname(word[:1]) {
		return unlike
	}
	// After a surname of two characters, one more is as little to go on as in a name of two.
	long = long && (e.Confirmed || len(word) > 3 || c.han().WordIn(string(word[:2])) != language.Surname)
	if long && sameSound {
		// What the rules alone took for a name may be a common phrase, unless it has a name's shape.
		shaped := !newSurname && v.of.word == e.Name && c.mayBeSurname(name[:1])
		if e.Confirmed || shaped {
			return likely
		}
	}
	switch behaves := read.Behaves(s.Quote, s.word); {
	case !behaves, !sameSound && v.rivals() >= mostSlips: // the rest of the name goes with many characters
	case e.Confirmed:
		return plausible
	case sameSound && e.Type == story.Character && strings.Contains(s.Chapter.Text, v.of.word):
		return doubtful
	}
	return unlike
}

// mayBeSurname is true of any word in a language that lists none.
func (c *checker) mayBeSurname(word []rune) bool {
	return c.han().WordIn(string(word)) != language.NoSurname
}

func differentNumbers(a, b rune) bool {
	m, isNumber := lang.Numeral(a)
	n, isNumberToo := lang.Numeral(b)
	return isNumber && isNumberToo && m != n
}

// overlapsName reports whether a variant runs into another name, or holds a
// short form of its own name and one more character by chance.
func (c *checker) overlapsName(v *variant, s setting) bool {
	for _, m := range c.view.Mentions(s.Quote) {
		if m.End <= s.word.Start || m.Start >= s.word.End || m.Span == s.word {
			continue
		}
		inside := m.Start >= s.word.Start && m.End <= s.word.End
		if !inside || m.Entity != v.of.entity && !strings.Contains(v.of.word, m.Form) && c.view.Vouched(m.Form) {
			return true
		}
		chance := !c.han().SetsNamesOff && !c.han().sameSound([]rune(v.word), []rune(v.of.word))
		if chance && m.Entity == v.of.entity && utf8.RuneCountInString(m.Form) > 1 {
			return true
		}
	}
	return false
}
