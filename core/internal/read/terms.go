package read

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

const termQuotes = "\"“”‘’「」『』《》〈〉【】*_"

// term reads the term that a signal defines. A teacher's words count as the narrator's do.
func (c *chapter) term(sig signal) (Term, bool) {
	s := c.Sentences[sig.sentence]
	before, after := c.bare(s.Start, sig.Start), c.bare(sig.End, s.End)
	var name, definition text.Span
	marked := false // only a name that is set off as one will do
	switch sig.list {
	case lang.TermOpeners:
		name, definition = c.afterSoCalled(after)
	case lang.TermLinks, lang.TermWeakLinks:
		name, definition = c.since(before, commaMarks+termQuotes), c.definitionAfter(sig, after)
		marked = sig.list == lang.TermWeakLinks
	case lang.TermNamers, lang.TermLooseNamers:
		name, definition = c.upTo(after, commaMarks+termQuotes+"。．.(（"), c.definitionBefore(sig, before)
		marked = sig.list == lang.TermLooseNamers || c.Language.Code == lang.English && !strings.Contains(sig.In(c.Text), "known")
	case lang.TermNamersAfter:
		name, definition = c.aroundCalled(sig, before, after)
		marked = strings.HasSuffix(sig.In(c.Text), "んで") || strings.HasPrefix(c.Text[sig.End:], "た")
	}
	name = c.withoutArticle(name)
	if !c.isTermName(s, name, marked) || strings.ContainsFunc(name.In(c.Text), isBreak) || !c.isDefinition(definition) || strings.ContainsAny(s.In(c.Text), "?？") {
		return Term{}, false
	}
	return Term{Name: text.OneLine(name.In(c.Text)), Definition: definition, Quote: s.Span}, true
}

// afterSoCalled reads 所谓X，就是Y.
func (c *chapter) afterSoCalled(after text.Span) (name, definition text.Span) {
	if strings.HasPrefix(after.In(c.Text), "的") {
		after = c.bare(after.Start+len("的"), after.End)
	}
	name = c.upTo(after, commaMarks+termQuotes+"就是指便")
	definition, ok := c.without(c.bare(name.End, after.End), lang.TermCopulas)
	if !ok {
		return text.Span{}, definition
	}
	return name, definition
}

// definitionAfter keeps the "a kind of" or 一种 that a link ends with.
func (c *chapter) definitionAfter(sig signal, after text.Span) text.Span {
	link := sig.In(c.Text)
	after = c.upTo(after, "“”「」\"")
	if c.Language.Code == lang.Japanese {
		for _, ending := range lang.TermEndings.All() {
			if strings.Contains(c.Text[after.Start:c.Sentences[sig.sentence].End], ending) {
				return after
			}
		}
		return text.Span{}
	}
	if at := strings.Index(link, "一"); at >= 0 {
		after.Start = sig.Start + at
	} else if verb := openingWord(link); (verb == "is" || verb == "was") && !strings.Contains(link, "defined") {
		return c.bare(sig.Start+len(verb), after.End)
	}
	return after
}

// definitionBefore leaves out the Chinese clauses that only give someone a nickname.
func (c *chapter) definitionBefore(sig signal, before text.Span) text.Span {
	before = c.since(before, stopMarks)
	if c.Language.Code != lang.Chinese {
		return before
	}
	for _, adverb := range lang.TermAdverbs.All() {
		before = c.bare(before.Start, before.Start+len(strings.TrimSuffix(before.In(c.Text), adverb)))
	}
	describes := func(word string) bool { return strings.Contains(before.In(c.Text), word) }
	if !strings.ContainsAny(sig.In(c.Text), "被统統") && !slices.ContainsFunc(lang.TermKinds.All(), describes) {
		return text.Span{}
	}
	return before
}

// aroundCalled reads YをXと呼ぶ and Xと呼ばれるY.
func (c *chapter) aroundCalled(sig signal, before, after text.Span) (name, definition text.Span) {
	name = c.since(before, commaMarks+termQuotes)
	if at := strings.LastIndexAny(name.In(c.Text), "をは"); at >= 0 {
		name = c.bare(name.Start+at+len("を"), name.End)
	}
	if strings.HasPrefix(c.Text[sig.End:], "る") && after.End-after.Start > len("るのだ") {
		return name, c.upTo(c.bare(sig.End+len("る"), after.End), commaMarks+"がをは")
	}
	definition = c.bare(before.Start, name.Start)
	if at := strings.LastIndex(definition.In(c.Text), "を"); at >= 0 {
		return name, c.bare(definition.Start, definition.Start+at)
	}
	return name, c.bare(definition.Start, definition.Start+len(strings.TrimSuffix(definition.In(c.Text), "は")))
}

func (c *chapter) withoutArticle(name text.Span) text.Span {
	if word := openingWord(name.In(c.Text)); lang.TermArticles.Has(word) {
		return c.bare(name.Start+len(word), name.End)
	}
	return name
}

// isTermName reports whether a span is a short name, and not a person's or a place's.
func (c *chapter) isTermName(s scene.Sentence, span text.Span, marked bool) bool {
	const mostWords, mostCharacters, mostKana = 3, 6, 10
	name := span.In(c.Text)
	first, _ := utf8.DecodeRuneInString(name)
	next, _ := utf8.DecodeRuneInString(c.Text[span.End:])
	last, _ := utf8.DecodeLastRuneInString(c.Text[:span.Start])
	known := strings.ContainsRune(termQuotes, next) && strings.ContainsRune(termQuotes, last)
	for _, m := range s.Mentions {
		if m.Start < span.End && m.End > span.Start {
			if m.IsPerson() || m.Type == "location" {
				return false
			}
			known = known || m.Span == span
		}
	}
	if !text.IsCJK(first) {
		words := strings.Fields(strings.ToLower(name))
		for _, word := range words {
			if lang.TermNonNames.Has(word) || lang.Abbreviations.Has(word) {
				return false
			}
		}
		proper := unicode.IsUpper(first) && span.Start > s.Start
		return len(words) > 0 && len(words) <= mostWords && (known || proper || !marked)
	}
	length := utf8.RuneCountInString(name)
	if known {
		return length <= mostKana
	}
	for _, word := range lang.TermNonNames.All() {
		if text.IsCJK([]rune(word)[0]) && strings.Contains(name, word) {
			return false
		}
	}
	return !marked && length >= 2 && !strings.ContainsFunc(name, text.IsHiragana) &&
		(length <= mostCharacters || text.IsKatakana(first) && length <= mostKana)
}

// isDefinition reports whether a span says enough to define something.
func (c *chapter) isDefinition(span text.Span) bool {
	const shortest, longest = 12, 300
	return span.End-span.Start >= shortest && span.End-span.Start <= longest
}

// isBreak reports whether a mark cannot stand inside a term.
func isBreak(r rune) bool {
	return (unicode.IsPunct(r) || unicode.IsSymbol(r)) && !strings.ContainsRune("-'’・·", r)
}
