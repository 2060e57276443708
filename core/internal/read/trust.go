package read

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

// StanceOf judges a passage that another reader has quoted, as the rules would a match at its last word.
func StanceOf(body string, quote text.Span) claim.Stance {
	sentences := text.Widen(body, quote)
	words := strings.TrimRightFunc(quote.In(body), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, paragraph := range text.Paragraphs(body) {
		if paragraph.Overlaps(sentences) { // quotation marks may open before the sentence does
			sentences = text.Span{Start: min(sentences.Start, paragraph.Start), End: max(sentences.End, paragraph.End)}
		}
	}
	sc, at := scene.Read(sentences.In(body), nil, LanguageOf(body)), quote.Start+len(words)-1-sentences.Start
	i := slices.IndexFunc(sc.Sentences, func(s scene.Sentence) bool { return s.Holds(at) })
	if i < 0 {
		return 0
	}
	stance := sc.StanceAt(i, at)
	if strings.ContainsAny(sc.Text[at:sc.Sentences[i].End], "?？") {
		stance |= claim.Hedged
	}
	return stance
}

// Describes reports whether a form is no name but a way to refer to someone,
// such as "his wife" or a word for a teacher, which elsewhere in the book means someone else.
func Describes(form string, book lang.Code) bool {
	l := LanguageIn(form, book)
	if !l.Spaced && lang.Pointers.Starts(form) {
		return true
	}
	// Said twice it is a name of several words, of which Parts keeps those that are neither titles nor ordinary.
	return !slices.ContainsFunc(l.Parts(form+" "+form), func(part string) bool {
		return RoleOf(strings.ToLower(part), book).Kind == ""
	})
}
