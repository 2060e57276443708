package story

import (
	"slices"
	"strconv"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
)

// addNarrator makes room in the cast for one who has no name, if the book is
// mostly in the first person. The lexicon is made by then, so her title is not looked for in the text.
func (r *roster) addNarrator(chapters []*Chapter) {
	told, numbered := 0, 0
	for _, c := range chapters {
		if c.Ch == nil {
			continue
		}
		if numbered++; c.isFirstPerson() {
			told++
		}
	}
	if told == 0 || 2*told < numbered {
		return
	}
	name := read.LanguageFor(r.language).Narrator
	if r.narrator = r.owner(name); r.narrator == nil {
		r.narrator = r.newNode(form{name: name, origin: graph.Rules})
	}
}

// isFirstPerson leaves out notes, whose "I" is the author.
func (c *Chapter) isFirstPerson() bool { return c.Ch != nil && c.claims(claim.Narrates) }

// narrated is the evidence in one chapter of who tells it.
type narrated struct {
	*Chapter
	votes  map[*node]int
	actors []*node // whom it speaks of in the third person
}

// A narrator's own word for who she is weighs as much as being called by the name several times.
const ownWordVotes, titleVotes = 3, 2

// narration is who tells each chapter that is in the first person.
type narration struct {
	teller map[*Chapter]*node
	told   map[*node][]sighting // where she says "I"
}

// findNarrators weighs only the chapters in view, so a name that comes later is not given away.
func (v *View) findNarrators() narration {
	var chapters []narrated
	var candidates []*node
	votes, actsIn := map[*node]int{}, map[*node]int{}
	for _, c := range v.chapters {
		if !c.isFirstPerson() {
			continue
		}
		t := v.weighNarrators(c, &candidates)
		for n, count := range t.votes {
			votes[n] += count
		}
		for _, n := range t.actors {
			actsIn[n]++
		}
		chapters = append(chapters, t)
	}
	list.SortStable(candidates, func(a, b *node) int { return votes[b] - votes[a] })
	// Someone who is seldom called is no narrator, but was only absent from a chapter that called her.
	candidates = slices.DeleteFunc(candidates, func(n *node) bool {
		return 4*votes[n] < min(len(chapters), 40) || 2*votes[n] < actsIn[n] || actsIn[n] > 0 && votes[n] < 2
	})
	found := narration{map[*Chapter]*node{}, map[*node][]sighting{}}
	for _, t := range chapters {
		teller := v.roster.narrator
		if len(candidates) > 0 {
			teller = t.choose(candidates, votes, 10*actsIn[candidates[0]] <= len(chapters))
		}
		if teller != nil {
			mentions, _ := strconv.Atoi(t.Reading.Of(claim.Narrates)[0].Value)
			found.teller[t.Chapter] = teller
			found.told[teller] = append(found.told[teller], sighting{chapter: t.Chapter, count: int32(mentions)})
		}
	}
	return found
}

// weighNarrators gathers a chapter's evidence, and adds those whom it speaks for to the candidates.
func (v *View) weighNarrators(c *Chapter, candidates *[]*node) narrated {
	t := narrated{Chapter: c, votes: map[*node]int{}}
	nodeOf := func(form string) *node {
		entry := v.lexicon.entries[form]
		if entry == nil || !entry.IsPerson() || v.withholds(entry.owner, form) {
			return nil
		}
		n := entry.owner
		for v.mergedInto(n) != nil {
			n = v.mergedInto(n)
		}
		return n
	}
	for _, act := range c.Reading.Of(claim.Act) {
		if n := nodeOf(act.Who); n != nil && !slices.Contains(t.actors, n) {
			t.actors = append(t.actors, n)
		}
	}
	vote := func(form string, votes int, despiteActs bool) {
		if n := nodeOf(form); n != nil && (despiteActs || !slices.Contains(t.actors, n)) {
			if t.votes[n] += votes; !slices.Contains(*candidates, n) {
				*candidates = append(*candidates, n)
			}
		}
	}
	for _, named := range c.Reading.Of(claim.Narrates) {
		if named.Strength == claim.Spelled {
			vote(named.Who, ownWordVotes, true)
		} else {
			vote(named.Who, 1, false)
		}
	}
	// Where narrators take turns, a chapter is often headed by the name of its own.
	isMark := func(r rune) bool { return strings.ContainsRune(":：.—-（）()【】　 ", r) }
	if words := strings.FieldsFunc(c.Title, isMark); len(words) > 0 {
		vote(words[len(words)-1], titleVotes, false)
	}
	return t
}

// choose returns which of the book's narrators tells the chapter, or nil. They are listed by their votes,
// and the first is the only one unless other chapters speak of her in the third person.
func (t *narrated) choose(narrators []*node, votes map[*node]int, leaderIsAlone bool) *node {
	leader := narrators[0]
	best := slices.MaxFunc(narrators, func(a, b *node) int { return t.votes[a] - t.votes[b] })
	free := slices.DeleteFunc(slices.Clone(narrators), func(n *node) bool { return slices.Contains(t.actors, n) })
	switch {
	case leaderIsAlone && slices.Contains(free, leader) && (t.votes[leader] > 0 || 2*votes[best] < votes[leader]):
		return leader
	case t.votes[best] > 0:
		return best
	case leaderIsAlone && len(narrators) == 1:
		return leader
	case len(free) == 1 && len(narrators) > 1, leaderIsAlone && slices.Contains(free, leader):
		return free[0]
	}
	return nil
}

// Narrator returns who says "I" in a chapter's narration, or nil.
func (v *View) Narrator(c *Chapter) *Entity { return v.entity(v.narration().teller[c]) }
