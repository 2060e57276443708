package check

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// Lengths of a word, in letters or kana. Short words lie one letter from many others.
const shortestName, shortName, longName, longestName = 3, 4, 6, 24

// wellKnown is how often a name that nobody listed must be used before a mere likeness to it is worth a notice.
const wellKnown = 5

// properWords yields the capitalised words and the runs of katakana in s.
func properWords(s string) iter.Seq[text.Span] {
	return func(yield func(text.Span) bool) {
		start, inside := 0, (func(rune) bool)(nil)
		proper := false
		for i, r := range s {
			if inside != nil && inside(r) {
				continue
			}
			if proper && !yield(text.Span{Start: start, End: i}) {
				return
			}
			switch start = i; {
			case text.IsKatakana(r):
				inside, proper = text.IsKatakana, true
			case text.IsWordRune(r):
				inside, proper = text.IsWordRune, unicode.IsUpper(r)
			default:
				inside, proper = nil, false
			}
		}
		if proper {
			yield(text.Span{Start: start, End: len(s)})
		}
	}
}

// letterVariants finds the words that are one edit from a name, or sound like it.
func (c *checker) letterVariants(scope []*story.Chapter, names []*spelling) []*variant {
	if len(names) == 0 {
		return nil
	}
	index := map[string][]*spelling{}
	for _, name := range names {
		for _, key := range neighbourKeys(name.word) {
			index[key] = append(index[key], name)
		}
	}
	seen := map[string]*variant{} // nil for a word that is no variant
	for _, e := range c.view.Entities() {
		for _, name := range e.Names() {
			if words := nameWords(name); len(words) > 1 && c.view.Vouched(name) {
				for _, word := range words {
					seen[word] = nil
				}
			}
		}
	}
	var variants []*variant
	for _, chapter := range scope {
		for span := range properWords(chapter.Text) {
			word := span.In(chapter.Text)
			v, known := seen[word]
			if !known {
				if name := nearestName(word, index); name != nil {
					v = &variant{word: word, of: name}
					variants = append(variants, v)
				}
				seen[word] = v
			}
			if v != nil {
				v.add(place{chapter, span})
			}
		}
	}
	if !c.isWholeBook(scope) {
		c.traceThroughBook(variants, func(body, word string) []text.Span {
			return list.Filter(slices.Collect(properWords(body)), func(span text.Span) bool {
				return span.In(body) == word
			})
		})
	}
	return slices.DeleteFunc(variants, func(v *variant) bool { return len(v.places) > mostSlips || c.isCommonWord(v.word) })
}

// neighbourKeys returns keys such that two words one edit apart, or alike in sound, share one.
func neighbourKeys(word string) []string {
	if n := utf8.RuneCountInString(word); n < shortestName || n > longestName {
		return nil
	}
	word = strings.ToLower(word)
	keys := []string{word, " " + sound(word)}
	if len(word) > longName {
		keys = append(keys, "  "+consonants(word))
	}
	for i, r := range word {
		keys = append(keys, word[:i]+word[i+utf8.RuneLen(r):])
	}
	return keys
}

func nearestName(word string, index map[string][]*spelling) (best *spelling) {
	for _, key := range neighbourKeys(word) {
		for _, name := range index[key] {
			a, b := strings.ToLower(word), strings.ToLower(name.word)
			// A place or a group gives its name to words such as "African".
			derived := a == b+"s" || b == a+"s" || name.entity.Type != story.Character && strings.HasPrefix(a, b)
			if a != b && !derived && (best == nil || name.uses > best.uses) && nearlySpelt(a, b) {
				best = name
			}
		}
	}
	return best
}

func nearlySpelt(a, b string) bool {
	distance := text.Distance(a, b)
	return distance == 1 || sound(a) == sound(b) ||
		distance == 2 && min(len(a), len(b)) > longName+2 && consonants(a) == consonants(b)
}

// consonants is the sound of a word without its vowels, which are what writers forget.
func consonants(lower string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("aeiou", r) {
			return -1
		}
		return r
	}, sound(lower))
}

// isCommonWord reports whether the book also writes a word in lower case.
func (c *checker) isCommonWord(word string) bool {
	lower := strings.ToLower(word)
	if lower == word {
		return false
	}
	for chapter := range c.holding(lower) {
		for _, span := range spansOf(chapter.Text, lower) {
			before := text.LastRune(chapter.Text[:span.Start])
			after := text.FirstRune(chapter.Text[span.End:])
			if !text.IsWordRune(before) && !text.IsWordRune(after) {
				return true
			}
		}
	}
	return false
}

// sound returns a key that is the same for spellings which are read alike, as Sara and Sarah are.
func sound(lower string) string {
	for _, pair := range lang.LetterSounds.All() {
		from, to, _ := strings.Cut(pair, "/")
		lower = strings.ReplaceAll(lower, from, to)
	}
	letters := []rune(strings.TrimSuffix(lower, "e"))
	for i, r := range letters {
		if !text.IsKatakana(r) {
			continue
		}
		for _, row := range lang.KatakanaSounds.All() {
			if strings.ContainsRune(row, r) {
				letters[i], _ = utf8.DecodeRuneInString(row)
				break
			}
		}
	}
	return string(slices.Compact(letters))
}

// letterLikeness weighs how like the name a word is against how like a name it is used.
func (c *checker) letterLikeness(v *variant, s setting) likeness {
	word, name := []rune(strings.ToLower(v.word)), []rune(strings.ToLower(v.of.word))
	before, after := s.Quote[:s.word.Start], s.Quote[s.word.End:]
	kana, length := text.IsKatakana(word[0]), max(len(word), len(name))
	if !kana && c.besideAnotherName(v, before, after) {
		return unlike
	}
	if words := strings.Fields(before); len(words) > 0 && lang.PlaceLeads.Has(words[len(words)-1]) &&
		v.of.entity.Type == story.Character && !isPossessive(after) && sound(string(word)) != sound(string(name)) {
		return unlike
	}
	if storytime.NamesDay(v.word) || otherSex(string(word), string(name)) ||
		kana && word[len(word)-1] == 'ー' && len(word) == len(name) && len(word) == shortestName {
		return unlike // Danielle is not Daniel, nor カレー カレン
	}
	last := text.LastRune(strings.TrimRight(before, " \r\n"))
	midSentence := !kana && (unicode.IsLower(last) || last == ',')
	named := midSentence || isPossessive(after) || read.Behaves(s.Quote, s.word)
	sameSound := sound(string(word)) == sound(string(name))
	alike := sameSound || isSwap(word, name) ||
		word[0] == name[0] && (length > longName || length == longName && (kana || midSentence))
	sameFrame := word[0] == name[0] && (kana || consonants(string(word)) == consonants(string(name)))
	// Where the author has listed the cast, a stranger so like one of them is seldom meant.
	listed := v.of.entity.Confirmed
	switch {
	case named && alike && (listed || length > shortName),
		kana && (length > shortName && alike || length >= shortName && listed && slices.Equal(word[:2],
			name[:2]) && len(word) == len(name)),
		kana && length > shortName && listed && word[0] == name[0],
		(sameSound || isSwap(word, name)) && listed && length >= longName,
		sameFrame && !kana && listed && length > longName:
		return likely
	case named && listed && (sameFrame || midSentence && length > shortName && word[0] == name[0]):
		return plausible
	case !listed && v.of.uses < wellKnown:
	case named && length > shortName, sameSound && kana && length >= shortName:
		return doubtful
	}
	return unlike
}

func isPossessive(after string) bool {
	return strings.HasPrefix(after, "'s") || strings.HasPrefix(after, "’s")
}

func otherSex(a, b string) bool {
	if ending, longer := strings.CutPrefix(a, b); longer && lang.FeminineEndings.Has(ending) {
		return true
	}
	last := len(a) - 1
	if len(a) == len(b) && a[:last] == b[:last] && min(a[last], b[last]) == 'a' && max(a[last], b[last]) == 'o' {
		return true
	}
	one, other := read.LanguageOf(a).WordIn(a), read.LanguageOf(b).WordIn(b)
	return one == language.WomansName && other == language.MansName ||
		one == language.MansName && other == language.WomansName
}

// besideAnotherName reports whether a variant is part of a name that is someone else's, as in "Carole Webb".
func (c *checker) besideAnotherName(v *variant, before, after string) bool {
	var beside []string
	if words := strings.Fields(before); len(words) > 1 && strings.HasSuffix(before, " ") {
		beside = append(beside, words[len(words)-1])
	}
	if words := nameWords(text.Head(after, longestName)); len(words) > 0 && strings.HasPrefix(after, " "+words[0]) {
		beside = append(beside, words[0])
	}
	return slices.ContainsFunc(beside, func(word string) bool {
		own := slices.ContainsFunc(v.of.entity.Names(), func(name string) bool { return strings.Contains(name, word) })
		return !own && slices.Equal(nameWords(word), []string{word})
	})
}

// isSwap reports whether a is b with two neighbours exchanged.
func isSwap(a, b []rune) bool {
	for i := 0; i+1 < len(a) && len(a) == len(b); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && slices.Equal(a[i+2:], b[i+2:])
		}
	}
	return false
}
