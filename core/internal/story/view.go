package story

import (
	"strconv"
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// View is the story as known after some chapter. What it returns is shared:
// callers must not change it.
type View struct {
	*Outline
	library  *Library
	graph    *graph.Graph
	roster   *roster
	lexicon  *lexicon
	entities map[*node]*Entity // nil for a node that is hidden

	// Each list is made on first use.
	statements map[claim.Kind][]Statement
	narration  func() narration
	cast       func() []*Entity
	deeds      func() map[*Entity][]Deed
	verdicts   func() []verdict
	standIns   func() map[*Entity]*Entity
	roles      map[string]claim.Role
	judged     *statedRelations
	hearing    func() *Hearing
	traits     func() map[*Entity][]Trait
	events     func() (told, orphaned []*Event)
	timeline   func() Timeline
	causes     func() (told, orphaned []*Cause)
	concepts   func() []*Concept
	states     func() *history
	places     lazy[map[*Event]int]

	dismissed   map[string]bool // by id, as of the revision dismissedAt
	dismissedAt int
}

func newView(l *Library, asOf int) *View {
	v := &View{library: l, graph: l.graph, roster: l.roster, lexicon: l.lexicon}
	v.entities = make(map[*node]*Entity, len(l.roster.loose))
	v.Outline = newOutline(l.chapters, asOf)
	v.statements, v.roles = map[claim.Kind][]Statement{}, map[string]claim.Role{}
	v.cast, v.hearing, v.traits = sync.OnceValue(v.listCast), sync.OnceValue(v.hear), sync.OnceValue(v.listTraits)
	v.events, v.causes = sync.OnceValues(v.listEvents), sync.OnceValues(v.listCauses)
	v.concepts = sync.OnceValue(v.listConcepts)
	v.timeline, v.standIns = sync.OnceValue(v.resolveTimeline), sync.OnceValue(v.findStandIns)
	v.states = sync.OnceValue(v.playStates)
	v.narration = sync.OnceValue(v.findNarrators)
	v.deeds, v.verdicts = sync.OnceValue(v.listDeeds), sync.OnceValue(v.listVerdicts)
	return v
}

// Graph returns the stored graph, which asOf does not filter.
func (v *View) Graph() *graph.Graph { return v.graph }

// Language is that of the book's middle chapter or, with no text, of its first names.
func (v *View) Language() lang.Code {
	const namesSampled = 20
	if len(v.chapters) > 0 {
		return read.LanguageOf(v.chapters[len(v.chapters)/2].Text).Code
	}
	var sample []string
	for record := range v.graph.Entities.All() {
		if sample = append(sample, record.Name); len(sample) == namesSampled {
			break
		}
	}
	return read.LanguageOf(strings.Join(sample, " ")).Code
}

// Source says where a fact comes from.
type Source struct {
	Origin graph.Origin
	Ch     *int
	// Chapter is nil where no stored text is behind the fact.
	Chapter *Chapter
	// Quote is empty, or the part of Chapter.Text that starts at byte Offset.
	Quote  string
	Offset int
	// Rule names the rule that read it, if one did.
	Rule string
	// Doubtful marks what may be a lie, or rests on a guess at who is meant.
	Doubtful bool
	// Lost is the passage that a decision was tied to, if the book no longer has it.
	Lost string
}

// InNotes reports whether the source is a page of notes.
func (s Source) InNotes() bool { return s.Chapter != nil && s.Chapter.Ch == nil }

// Passage returns the source for a span of the chapter.
func (c *Chapter) Passage(span text.Span) Source {
	return Source{Origin: graph.Rules, Ch: c.Ch, Chapter: c, Quote: span.In(c.Text), Offset: span.Start}
}

// Quoting returns the source for a quote, which is dropped if the chapter does not hold it.
func (c *Chapter) Quoting(origin graph.Origin, quote string) Source {
	s := Source{Origin: origin, Ch: c.Ch, Chapter: c}
	if at := strings.Index(c.Text, quote); at >= 0 {
		s.Quote, s.Offset = quote, at
	}
	return s
}

// SourceOf returns the source of something stored with a chapter number and a quote.
func (v *View) SourceOf(origin graph.Origin, ch *int, quote string) Source {
	if ch != nil {
		if c := v.Chapter(*ch); c != nil {
			return c.Quoting(origin, quote)
		}
	}
	return Source{Origin: origin, Ch: ch}
}

// The first letters of public ids. A stored fact's id goes on with its number,
// a derived one's with a dash and a hash of what it says.
const (
	suggestionPrefix = "g"
	chapterPrefix    = "c"
	relationPrefix   = "r"
	eventPrefix      = "e"
	causePrefix      = "k"
	conceptPrefix    = "t"
	stepPrefix       = "s"
	statePrefix      = "z"
)

// ChapterID returns the public id of a chapter.
func ChapterID(id graph.ID) string { return chapterPrefix + strconv.Itoa(int(id)) }

func storedID(prefix string, fact *graph.Fact) string {
	if fact.Key != "" {
		return fact.Key
	}
	return prefix + strconv.Itoa(int(fact.ID))
}

// HashID returns an id that stays the same for as long as the parts do.
func HashID(prefix string, parts ...string) string {
	const offset, prime = 14695981039346656037, 1099511628211 // of FNV-1a, which hash/fnv would run on copies
	hash := uint64(offset)
	for _, part := range parts {
		for i := range len(part) {
			hash = (hash ^ uint64(part[i])) * prime
		}
		hash *= prime // a zero ends each part
	}
	return prefix + "-" + strconv.FormatUint(hash, 36)
}
