package check

import (
	"iter"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

var (
	nameMisspelt = findingText{"name_misspelt", "slip slipIn usual uses", lang.Phrase{
		EN: "“%[1]s” in %[2]s may be a slip for “%[3]s”, which is used %[4]d times.",
		ZH: "%[2]s的“%[1]s”可能是“%[3]s”的笔误（后者出现%[4]d次）。",
		JA: "%[2]sの「%[1]s」は「%[3]s」（%[4]d回使用）の誤記かもしれません。",
	}}
	namesUnchecked = lang.Phrase{
		EN: "Spellings were checked for the %d most used names only.",
		ZH: "只检查了最常用的%d个名字的写法。",
		JA: "表記を確認したのは、よく使われる%d件の名前だけです。",
	}
)

const (
	// mostNames keeps the search linear in the text, whatever the size of the cast.
	mostNames = 400
	// A slip is made at most mostSlips times, and the name used slipRatio times as often.
	mostSlips, slipRatio = 3, 2
)

// spelling is an established name, or one word of it.
type spelling struct {
	word   string
	entity *story.Entity
	uses   int
	debut  *story.Chapter
}

// variant is a near-spelling of a name, and where the text has it.
type variant struct {
	word   string
	of     *spelling
	places []place    // up to one more than mostSlips
	rivals func() int // how many other near-spellings the name has
}

type place struct {
	chapter *story.Chapter
	text.Span
}

func (v *variant) add(p place) {
	if len(v.places) <= mostSlips {
		v.places = append(v.places, p)
	}
}

func (c *checker) isWholeBook(scope []*story.Chapter) bool {
	return len(scope) == len(c.book().chapters)
}

// traceThroughBook gives variants that were found in a few chapters all their places.
func (c *checker) traceThroughBook(variants []*variant, find func(body, word string) []text.Span) {
	for _, v := range variants {
		v.places = nil
		for chapter := range c.holding(v.word) {
			for _, span := range find(chapter.Text, v.word) {
				v.add(place{chapter, span})
			}
			if len(v.places) > mostSlips {
				break
			}
		}
	}
}

// holding yields the chapters that may have a word, in whatever case.
func (c *checker) holding(word string) iter.Seq[*story.Chapter] {
	return func(yield func(*story.Chapter) bool) {
		probe := text.NewProbe(word)
		for _, chapter := range c.book().chapters {
			if chapter.MayHold(probe) && !yield(chapter) {
				return
			}
		}
	}
}

// spansOf finds each copy of a word, whatever stands beside it.
func spansOf(body, word string) (spans []text.Span) {
	for at := 0; ; at = spans[len(spans)-1].End {
		i := strings.Index(body[at:], word)
		if i < 0 {
			return spans
		}
		spans = append(spans, text.Span{Start: at + i, End: at + i + len(word)})
	}
}

// likeness is how strongly a variant suggests a slip.
type likeness int

const (
	unlike likeness = iota
	doubtful
	plausible // a slip if the name itself is used close by
	likely
)

// nameVariants reports a rare near-spelling of an established name. It searches
// the text itself, as the cast may hold the slip as a name of its own or not at all.
func nameVariants(c *checker) {
	spelt, written := c.spellings()
	// A name that is new in the focus may be her slip for one that the book has seldom used.
	scope := c.book().chapters
	if c.focus != nil &&
		!slices.ContainsFunc(slices.Concat(spelt, written), func(s *spelling) bool { return s.debut == c.focus }) {
		scope = []*story.Chapter{c.focus}
	}
	for _, v := range c.letterVariants(scope, spelt) {
		c.judgeVariant(v, c.letterLikeness)
	}
	for _, v := range c.hanVariants(scope, written) {
		c.judgeVariant(v, c.hanLikeness)
	}
}

// spellings lists the established names: those spelt in letters or kana, word
// by word, and those written in Chinese characters.
func (c *checker) spellings() (spelt, written []*spelling) {
	byWord := map[string]*spelling{}
	var all []*spelling
	for _, named := range c.view.Namings() {
		if named.Retired != nil {
			continue
		}
		for _, word := range nameWords(named.Form) {
			if byWord[word] == nil {
				byWord[word] = &spelling{word: word, entity: named.Entity, debut: named.Debut}
				all = append(all, byWord[word])
			}
			byWord[word].uses += named.Count
		}
	}
	// A full name in characters and its parts establish each other.
	for _, s := range all {
		if isHanWord(s.word) && strings.Contains(s.entity.Name, s.word) {
			s.uses = max(s.uses, s.entity.Mentions)
		}
	}
	all = slices.DeleteFunc(all, func(s *spelling) bool { return s.uses < slipRatio })
	list.SortStable(all, func(a, b *spelling) int { return b.uses - a.uses })
	if len(all) > mostNames {
		all = all[:mostNames]
		c.cannotJudge(namesUnchecked, mostNames)
	}
	for _, s := range all {
		if isHanWord(s.word) {
			written = append(written, s)
		} else {
			spelt = append(spelt, s)
		}
	}
	return spelt, written
}

func nameWords(form string) (words []string) {
	if isHanWord(form) {
		return []string{form}
	}
	for span := range properWords(form) {
		if word := span.In(form); read.LanguageOf(word).WordIn(word) != language.TitleWord {
			words = append(words, word)
		}
	}
	return words
}

func isHanWord(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return !text.IsHan(r) })
}

// setting is a variant within its sentence.
type setting struct {
	story.Source
	word text.Span // in the quote
}

func (c *checker) judgeVariant(v *variant, judge func(*variant, setting) likeness) {
	if len(v.places) > mostSlips || len(v.places)*slipRatio > v.of.uses {
		return
	}
	e, other := v.of.entity, c.view.Lookup(v.word)
	listed := other != nil && c.view.Vouched(v.word)
	if listed && (other == e || other.Origin != graph.Model || other.Confirmed) {
		return
	}
	var best setting
	verdict := unlike
	for _, p := range v.places {
		s := sentenceAround(p)
		if strings.Contains(s.Quote[:s.word.Start]+" "+s.Quote[s.word.End:], v.of.word) ||
			lang.SpellingWords.OccursIn(s.Quote) || s.introduces() {
			return // two people side by side, a slip that the story itself makes, or a newcomer
		}
		if l := judge(v, s); l > verdict {
			best, verdict = s, l
		}
	}
	if verdict == unlike || c.isAnothersKin(v) {
		return
	}
	if verdict == plausible {
		if !c.book().closeBy(v.of.word, best.Source) && !c.keepsCompany(e, best.Source) {
			return
		}
		verdict = likely
	}
	usual, near := c.usualSpelling(v.of, best.Source)
	evidence := []story.Source{usual, best.Source}
	list.SortStable(evidence, compareSources)
	c.report(Finding{
		Severity: severityOf(verdict == likely && (near || e.Confirmed) && !listed, false),
		Message:  c.tell(nameMisspelt, v.word, c.place(best.Source), v.of.word, v.of.uses),
		Entities: []string{e.Name},
		Evidence: evidence,
		Subject:  v.word,
	})
}

// keepsCompany reports whether one of e's closest companions is named beside a slip.
func (c *checker) keepsCompany(e *story.Entity, slip story.Source) bool {
	const reach = 300
	companions := c.closest(e)
	around := slip.Chapter.Text[max(0, slip.Offset-reach):min(len(slip.Chapter.Text), slip.Span().End+reach)]
	return slices.ContainsFunc(c.view.Mentions(around), func(m story.Mention) bool {
		return slices.ContainsFunc(companions, func(other story.Companion) bool { return other.Entity == m.Entity })
	})
}

// isAnothersKin reports whether the text brings a variant in as a relative of a
// kind that the name's bearer is to nobody, as families often share most of a name.
func (c *checker) isAnothersKin(v *variant) bool {
	kindOf := func(relationType string) claim.Bond { return read.RoleOf(relationType, c.book().language).Kind }
	for _, p := range v.places {
		for _, found := range c.told(claim.Tie) {
			if found.Chapter != p.chapter || found.Claim.Who != v.word {
				continue
			}
			role := read.RoleOf(found.Value, c.book().language)
			same := func(r *story.Relation) bool {
				return r.From == v.of.entity && kindOf(r.Type) == role.Kind ||
					r.To == v.of.entity && kindOf(r.Type) == role.Inverse().Kind && r.From.Name != v.word
			}
			if byBirth(role) && !slices.ContainsFunc(c.view.Relations(v.of.entity), same) {
				return true
			}
		}
	}
	return false
}

// introduces reports whether the words just before a variant bring in someone new, as "a cook called" does.
func (s setting) introduces() bool {
	const reach = 40
	before := strings.ToLower(strings.TrimSpace(s.Quote[max(0, s.word.Start-reach):s.word.Start]))
	if words := strings.Fields(before); len(words) > 1 && words[len(words)-1] == "called" {
		return slices.Contains(words, "a") || slices.Contains(words, "an")
	}
	return lang.NameLeads.Ends(before)
}

// usualSpelling returns the first passage that spells a name the usual way, and
// whether its bearer is on stage around the slip.
func (c *checker) usualSpelling(s *spelling, slip story.Source) (usual story.Source, near bool) {
	const nearChapters = 2
	book := c.book()
	for _, appearance := range s.entity.Appearances() {
		at := book.position(&appearance.Ch)
		distance := at - book.position(slip.Ch)
		near = near || max(distance, -distance) <= nearChapters
		if chapter := book.chapters[at]; usual.Chapter == nil {
			if start := strings.Index(chapter.Text, s.word); start >= 0 {
				usual = sentenceAround(place{chapter, text.Span{Start: start, End: start + len(s.word)}}).Source
			}
		}
	}
	return usual, near
}

// sentenceAround splits only the text near p, so that its cost does not grow with the chapter.
func sentenceAround(p place) setting {
	const reach = 1500
	body := p.chapter.Text
	start := max(0, p.Start-reach)
	sentence := p.Span
	for _, span := range text.Sentences(body[start:min(len(body), p.End+reach)]) {
		if span.Holds(p.Start - start) {
			sentence = text.Span{Start: start + span.Start, End: max(start+span.End, p.End)}
		}
	}
	return setting{p.chapter.Passage(sentence), text.Span{Start: p.Start - sentence.Start, End: p.End - sentence.Start}}
}
