package judge

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mnemograph/core/internal/linear"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
)

// Tie is something that two people may be to each other, and how likely it is.
type Tie struct {
	Key
	Chance  float64
	Verdict Verdict
	// Evidence is the testimony that names both people, and Hints that which leaves one to be guessed.
	Evidence, Hints []int
	// Premises are two ties that it follows from, if any do.
	Premises []*Tie
	// Bride is set on a marriage whose wife the book may also know by another name.
	Bride *Bride
	// Firm says that its statements alone would make it a fact, and Outweighed that the rest of the book is against them.
	Firm, Outweighed bool

	// asPremise is its own evidence or what it follows from, but not both: two doubts must not prove each other.
	asPremise float64
	alone     float64 // its chance before it was set beside the others
	inWords   float64 // its chance by its statements alone
	tally
	standing
}

// standing is how a tie sits among the others.
type standing struct {
	support, rival, otherPartner, alsoCouple float64
	echoes, otherMatch                       float64
	earlier                                  []*Tie // its premises in the round before
}

// isStated reports whether a passage says so in words.
func (t *Tie) isStated() bool { return t.statements() > 0 }

// isSlight reports whether a tie that no passage is sure of rests on only a passage or two, with nothing else behind it.
func (h *hearing) isSlight(t *Tie) bool {
	const habit, agreed = 3, 0.15
	entrances := t.entrances[0] + t.entrances[1] + t.entrances[2] // those repeat a call or a hint
	if float64(len(t.Evidence))-entrances >= habit || len(t.Evidence) > 0 && t.echoes > agreed {
		return false
	}
	if !t.Bond.IsKin() {
		// She is called "Master" once, and in view whenever hers is spoken of; or there is a kiss, and more.
		isBorneOut := t.isStated() && len(t.Hints) >= habit
		isShown := t.Bond == claim.Lover && len(t.Evidence) > 1 && t.regards() > t.regard[claim.Guessed]
		return !isBorneOut && !isShown && min(t.near[0].surprise, t.near[1].surprise) < 1
	}
	switch {
	case t.support > 0:
		return false
	case t.Bond == claim.Parent && len(t.Evidence) == 0: // a parent is often spoken of where only her children are
		return len(t.Hints) < habit && h.maturity(t.From) <= h.maturity(t.To)
	case h.surnamesAgree(t.Key) > 0:
		return false
	case len(t.Evidence) == 0:
		return len(t.Hints) < 2*habit-1
	case len(t.Evidence) == 1 && entrances > 0: // whoever comes in next may be anyone
		return len(t.Hints) <= 1
	}
	// One "Father" or "Aunt" is said to priests and neighbours too.
	return t.addressed[0]+t.addressed[1]+t.courtesies > 0 && max(t.near[0].surprise, t.near[1].surprise) < 1
}

// slightChance keeps such a tie among the suggestions.
const slightChance = 0.6

var followsAt = slices.IndexFunc(TieFeatures, func(f tieFeature) bool { return f.Name == "follows" })

// rounds is how often the ties are weighed: alone, beside each other, and beside what follows from those.
const rounds = 3

// Ties returns the ties that are facts or suggestions, in the order that the book first points to them.
func Ties(book *Book) []*Tie {
	return slices.DeleteFunc(WeighTies(book, FittedWeights(), nil), func(t *Tie) bool {
		_, settled := book.Settled[t.Key]
		return t.Verdict == Dismissed && !t.Outweighed && !settled
	})
}

// WeighTies returns every tie that was considered. If observe is set, it sees each one's features in each round.
func WeighTies(book *Book, weights Weights, observe func(t *Tie, features []float64)) []*Tie {
	h := hear(book)
	for _, key := range list.Sorted(maps.Keys(book.Settled), compareKeys) {
		h.tie(key)
	}
	var features []float64
	for round := range rounds {
		if round > 0 {
			h.compare()
		}
		for _, t := range h.ties {
			features = valuesOf(features[:0], TieFeatures, weighed{h, t})
			if observe != nil {
				observe(t, features)
			}
			h.weigh(t, weights, features)
			if round == 0 {
				t.alone = t.Chance
			}
		}
	}
	h.choose()
	h.breakCircles()
	h.findBrides()
	return h.ties
}

func compareKeys(a, b Key) int {
	return cmp.Or(a.From-b.From, a.To-b.To, strings.Compare(string(a.Bond), string(b.Bond)))
}

func (h *hearing) weigh(t *Tie, weights Weights, features []float64) {
	const vouchedChance = 0.97
	chosen := weights.Others
	if t.Bond.IsKin() {
		chosen = weights.Kin
	}
	t.inWords = linear.Chance(linear.Score(chosen, features[:len(statementFeatures)]))
	t.Chance = linear.Chance(linear.Score(chosen, features))
	sure := t.stated[claim.Spelled] + t.stated[claim.Resolved]
	if sure > 0 && t.rival <= t.Chance { // a page is too short for anything else on it to outweigh a plain statement
		t.Chance = max(t.Chance, 0.9*h.brevity())
	}
	// One "her brother" is not both of the two in view.
	if !t.isStated() && t.regards()+t.titles[0]+t.titles[1] == 0 && t.support == 0 {
		t.Chance = min(t.Chance, 1-max(t.near[0].crowding, t.near[1].crowding)/2)
	}
	if sure == 0 && h.isSlight(t) {
		t.Chance = min(t.Chance, max(slightChance, h.brevity()*min(1, t.stated[claim.Guessed])))
	}
	if t.Bond.IsKin() && t.stated[claim.Spelled] == 0 &&
		(h.People[t.From].IsOneOfSeveral || h.People[t.To].IsOneOfSeveral) {
		t.Chance = 0
	}
	t.asPremise = min(t.Chance, max(t.support, linear.Chance(linear.Score(chosen, features)-chosen[followsAt]*t.support)))
	if t.vouched {
		t.Chance, t.inWords, t.asPremise = max(t.Chance, vouchedChance), vouchedChance, vouchedChance
	}
	if holds, settled := h.Settled[t.Key]; settled {
		t.Chance, t.asPremise = indicator(holds), indicator(holds)
	}
	t.Firm = t.inWords >= factChance || t.stated[claim.Spelled] > 0 || sure > 0 && h.brevity() > 0.5
}

func isFond(t *Tie) bool {
	return t.Chance >= factChance && (isCouple(t.Bond) || t.Bond == claim.Friend)
}

// isIdleMatch spots a love that no passage states, between two who each have a likelier one: people gossip,
// and a sister is named beside every word of her sister's wedding.
func isIdleMatch(t *Tie) bool {
	return t.Bond == claim.Lover && !t.vouched && !t.isStated() && t.otherPartner > 1 // the sum of their two chances
}

func isForebearSurely(t *Tie) bool { return t.Chance >= factChance && isForebear(t.Bond) }

// choose takes the likeliest ties first, and demotes any that would make the family impossible.
// What a model read is kept even so: a check shows the author the contradiction.
func (h *hearing) choose() {
	ranked := slices.Clone(h.ties)
	list.SortStable(ranked, func(a, b *Tie) int { return cmp.Compare(b.Chance, a.Chance) })
	heights, chosen := ladder{}, map[int][]*Tie{} // parents by child, and spouses by either
	for _, t := range ranked {
		beats := func(other *Tie) bool {
			return other != t && other.Verdict == Fact && (other.pair() == t.pair() && excludes(t.Bond, other.Bond) ||
				h.areRivalParents(t, other) || areRivalSpouses(t, other))
		}
		t.Verdict = verdictAt(t.Chance)
		if t.Bond == claim.Enemy && !t.Firm && slices.ContainsFunc(h.byPair[t.pair()], isFond) {
			t.Verdict = min(t.Verdict, Suggested) // friends and lovers quarrel
		}
		if isIdleMatch(t) {
			t.Verdict = min(t.Verdict, Suggested)
		}
		if t.Bond == claim.Master && !t.isStated() && slices.ContainsFunc(h.byPair[t.pair()], isForebearSurely) {
			t.Verdict = Dismissed // parents give orders
		}
		beaten := slices.ContainsFunc(h.byPair[t.pair()], beats) || slices.ContainsFunc(chosen[t.To], beats) ||
			slices.ContainsFunc(chosen[t.From], beats)
		switch given := t.vouched || h.Settled[t.Key]; {
		case t.Verdict == Fact && (!beaten && heights.place(t.Key) || given):
			if t.Bond == claim.Parent || t.Bond == claim.Spouse {
				chosen[t.To] = append(chosen[t.To], t)
			}
			if t.Bond == claim.Spouse {
				chosen[t.From] = append(chosen[t.From], t)
			}
		case beaten && t.stated[claim.Spelled] == 0:
			t.Verdict = Dismissed
		default:
			t.Verdict = min(t.Verdict, Suggested)
		}
		_, settled := h.Settled[t.Key]
		t.Outweighed = t.Verdict != Fact && !settled && (t.Firm || beaten && t.isStated() && t.inWords >= suggestionChance)
	}
	// What only follows is no surer than what it follows from, and settles itself when that is settled.
	for range rounds {
		for _, t := range h.ties {
			doubtful := slices.ContainsFunc(t.Premises, func(p *Tie) bool { return p.Verdict != Fact })
			if doubtful {
				t.Premises = nil
			}
			if doubtful && len(t.Evidence) == 0 && t.alone < suggestionChance && !h.Settled[t.Key] {
				t.Verdict = min(t.Verdict, Suggested)
			}
			if len(t.Evidence)+len(t.Hints) == 0 && !h.Settled[t.Key] && (doubtful || t.Premises == nil) {
				t.Verdict = Dismissed
			}
		}
	}
}

// breakCircles lets a tie stand on its own passages where its premises lead back to it.
// Otherwise each tie of the circle would cite the next, and none the book.
func (h *hearing) breakCircles() {
	passages := func(t *Tie) int { return len(t.Evidence) + len(t.Hints) }
	derived := list.Filter(h.ties, func(t *Tie) bool { return t.Premises != nil && passages(t) > 0 })
	list.SortStable(derived, func(a, b *Tie) int { return passages(b) - passages(a) })
	for _, t := range derived {
		if t.followsFrom(t, map[*Tie]bool{}) {
			t.Premises = nil
		}
	}
}

func (t *Tie) followsFrom(other *Tie, seen map[*Tie]bool) bool {
	if seen[t] {
		return false
	}
	seen[t] = true
	return slices.ContainsFunc(t.Premises, func(p *Tie) bool { return p == other || p.followsFrom(other, seen) })
}
