package extract

import (
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/text"
)

var englishRules, chineseRules, japaneseRules = lazyRules(lang.English), lazyRules(lang.Chinese), lazyRules(lang.Japanese)

func lazyRules(language lang.Code) func() *pattern.Set {
	return sync.OnceValue(func() *pattern.Set { return pattern.Compile(lang.FactGrammars(language)...) })
}

func rulesFor(language lang.Code) *pattern.Set {
	switch language {
	case lang.Chinese:
		return chineseRules()
	case lang.Japanese:
		return japaneseRules()
	}
	return englishRules()
}

// facts is a chapter after its one pass through the grammars. The rules for
// relations, traits, acts and changes read the matches, not the text.
type facts struct {
	*chapter
	claims   []claim
	people   []referent // in text order
	frames   []framing  // by sentence
	genders  map[*Name]int
	gendered map[string]bool // the forms that castGender was asked about
	view     *viewpoint      // once it has been needed
	turns    []turn          // by quotation, as far as has been needed
}

// claim is a match that states something, in the sentence with that index.
type claim struct {
	pattern.Match
	sentence int
}

func (c *chapter) facts() *facts {
	f := &facts{chapter: c, frames: make([]framing, len(c.sentences)), people: make([]referent, 0, 2*len(c.sentences))}
	f.gendered = map[string]bool{}
	scanner := rulesFor(c.language).Scanner(c.text)
	var names []pattern.Name
	var matches []pattern.Match
	for i, s := range c.sentences {
		names = names[:0]
		for _, mention := range s.mentions {
			names = append(names, pattern.Name{Span: c.withEnding(mention.Span), Type: mention.Type})
		}
		matches = scanner.Append(matches[:0], s.Span, names)
		f.addPeople(i, matches)
		for _, m := range matches {
			if !f.addFrame(i, &m) && !aboutPeople(m.Kind) {
				f.claims = append(f.claims, claim{m, i})
			}
		}
	}
	f.learnGenders()
	return f
}

// castGender is the only way for a rule to read Name.Gender, since the reading must list whose it relied on.
func (f *facts) castGender(name *Name) lang.Gender {
	f.gendered[name.Form] = true
	return name.Gender
}

// withEnding takes さん and the like into a name, so that no rule need allow for them.
func (c *chapter) withEnding(name text.Span) text.Span {
	if c.language == lang.Japanese {
		for _, ending := range lang.NameEndings.All() {
			if strings.HasPrefix(c.text[name.End:], ending) {
				return text.Span{Start: name.Start, End: name.End + len(ending)}
			}
		}
	}
	return name
}

// words returns what a capture holds, on one line.
func (f *facts) words(c pattern.Capture) string { return text.OneLine(c.In(f.text)) }

// nameAt returns the name of any type that starts a capture.
func (f *facts) nameAt(sentence int, c pattern.Capture) *Name {
	for _, mention := range f.sentences[sentence].mentions {
		if mention.Start == c.Start {
			return mention.Name
		}
	}
	return nil
}
