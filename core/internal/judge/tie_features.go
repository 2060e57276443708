package judge

import (
	"math"
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
)

// weighed is a tie in its hearing.
type weighed struct {
	*hearing
	t *Tie
}

type tieFeature = Feature[weighed]

// TieFeatures are weighed with one set of weights for kin, and another for the other bonds.
var TieFeatures = slices.Concat(statementFeatures, hintFeatures, nameFeatures, mannerFeatures,
	familyFeatures, bondFeatures())

var statementFeatures = []tieFeature{
	{"any", -3, func(weighed) float64 { return 1 }},
	{"spelled at all", 3, func(w weighed) float64 { return min(w.t.stated[claim.Spelled], 1) }},
	{"narrated at all", 1.5, func(w weighed) float64 { return min(w.t.narrated, 1) }},
	{"one character's word", -0.5, func(w weighed) float64 { return indicator(w.t.spoken == 1 && w.t.statements() <= 1) }},
	{"one pronoun in a long text", -1, func(w weighed) float64 {
		return indicator(w.t.stated[claim.Resolved]+w.t.stated[claim.Guessed] > 0 &&
			len(w.t.Evidence) == 1) * (1 - w.brevity())
	}},
	{"spelled", 1, func(w weighed) float64 { return math.Log1p(w.t.stated[claim.Spelled]) }},
	{"resolved", 2.5, func(w weighed) float64 { return math.Log1p(w.t.stated[claim.Resolved]) }},
	{"guessed", 1.5, func(w weighed) float64 { return math.Log1p(w.t.stated[claim.Guessed]) }},
	{"addressed", 1, func(w weighed) float64 { return math.Log1p(w.t.addressed[0] + w.t.addressed[1]) }},
	{"answered", 1, func(w weighed) float64 { return math.Log1p(w.t.answered) }},
	{"share of addresses", 1.5, func(w weighed) float64 {
		return max(w.share(w.t.addressed[0], w.t.From, claim.Address, w.t),
			w.share(w.t.addressed[1], w.t.To, claim.Address, w.t))
	}},
	{"addressed by habit", 1, func(w weighed) float64 {
		most, caller := w.t.addressed[0], w.t.From
		if w.t.addressed[1] > most {
			most, caller = w.t.addressed[1], w.t.To
		}
		return w.share(most, caller, claim.Address, w.t) * math.Log1p(max(0, most-1))
	}},
	{"share of the pair's statements", 1, func(w weighed) float64 {
		all := 1.0
		for _, other := range w.byPair[w.t.pair()] {
			all += other.statements()
		}
		return w.t.statements() / all
	}},
	// Misreadings pile up with length, and so do repetitions of what is true.
	{"shared scenes", -0.3, func(w weighed) float64 { return math.Log1p(w.shared[w.t.pair()]) }},
	{"stated in a short text", 2.5, func(w weighed) float64 { return min(w.t.statements(), 1) * w.brevity() }},
}

var hintFeatures = []tieFeature{
	{"called brother or sister", 0.3, func(w weighed) float64 { return math.Log1p(w.t.courtesies) }},
	{"enters straight after", 2.5, func(w weighed) float64 { return min(1, w.t.entrances[claim.Spelled]) }},
	{"enters soon after", 1, func(w weighed) float64 { return min(1, w.t.entrances[claim.Resolved]) }},
	{"enters just before", 0.5, func(w weighed) float64 { return min(1, w.t.entrances[claim.Guessed]) }},
	{"enters a short text", 1, func(w weighed) float64 {
		return min(1, w.t.entrances[claim.Spelled]+w.t.entrances[claim.Resolved]) * w.brevity()
	}},
	{"enters in talk", -0.5, func(w weighed) float64 { return indicator(w.t.talkedIn) }},
	{"regard", 0.5, func(w weighed) float64 { return math.Log1p(w.t.regards()) }},
	{"pointed regard", 1, func(w weighed) float64 { return math.Log1p(w.t.regards() - w.t.regard[claim.Guessed]) }},
	{"avowed regard", 1, func(w weighed) float64 { return math.Log1p(w.t.avowed) }},
	{"share of regard", 2, func(w weighed) float64 { return w.shareOfRegard(w.t) }},
	{"share of love", 0, func(w weighed) float64 { return w.shareOfRegard(w.t) * indicator(w.t.Bond == claim.Lover) }},
	{"regard per scene", 1, func(w weighed) float64 { return min(1, 3*w.t.regards()/(w.shared[w.t.pair()]+10)) }},
	{"near", 1, func(w weighed) float64 { return math.Log1p(max(w.t.near[0].surprise, w.t.near[1].surprise)) }},
	{"near from both sides", 1, func(w weighed) float64 {
		return math.Log1p(min(w.t.near[0].surprise, w.t.near[1].surprise))
	}},
	{"share of nearness", 1, func(w weighed) float64 { return w.t.near[0].share + w.t.near[1].share }},
	{"another is nearer", -0.5, func(w weighed) float64 { return math.Log1p(w.t.outdone) }},
	{"near in narration", 0.5, func(w weighed) float64 { return math.Log1p(w.t.near[0].narrated + w.t.near[1].narrated) }},
	{"nearest", 0.5, func(w weighed) float64 { return w.t.near[0].lead + w.t.near[1].lead }},
}

var nameFeatures = []tieFeature{
	{"titled as a couple", 3, func(w weighed) float64 { return min(w.t.titles[0], 1) }},
	{"share of titles", 2, func(w weighed) float64 {
		both := w.t.titles[0] + w.t.titles[1]
		return max(w.share(both, w.t.From, claim.Titles, w.t), w.share(both, w.t.To, claim.Titles, w.t))
	}},
	{"the namesake who fits", 1.5, func(w weighed) float64 { return max(w.t.namesake[0], w.t.namesake[1]) }},
	{"the namesake from both sides", 1, func(w weighed) float64 { return min(w.t.namesake[0], w.t.namesake[1]) }},
	{"one surname", 2, func(w weighed) float64 {
		return indicator(w.mayShareName(w.t.Key) && w.surnamesAgree(w.t.Key) > 0)
	}},
	{"one surname in a short text", 2, func(w weighed) float64 {
		return indicator(w.mayShareName(w.t.Key) && w.surnamesAgree(w.t.Key) > 0) * w.brevity()
	}},
	{"two surnames", -2, func(w weighed) float64 {
		return indicator(w.sharesName(w.t.Key) && w.surnamesAgree(w.t.Key) < 0)
	}},
	{"one surname anyway", 0, func(w weighed) float64 {
		return indicator(!w.mayShareName(w.t.Key) && w.surnamesAgree(w.t.Key) > 0)
	}},
	{"titled a generation apart", 0, func(w weighed) float64 {
		apart := w.maturity(w.t.From) - w.maturity(w.t.To)
		if generations(w.t.Bond) > 0 || w.t.Bond == claim.Master || w.t.Bond == claim.FosterParent {
			return apart
		}
		return -math.Abs(apart) * indicator(!w.areUnwedSiblings(w.t.Key))
	}},
	// Words of love between two women or two men are, in the books fitted, mostly of friendship.
	// Outright statements outweigh this.
	{"a couple of one gender", -1.5, func(w weighed) float64 {
		alike := w.genders[w.t.From] != "" && w.genders[w.t.From] == w.genders[w.t.To]
		return indicator(isCouple(w.t.Bond) && alike && w.t.stated[claim.Spelled] == 0)
	}},
}

// familyFeatures set a tie beside the others, as last weighed.
var familyFeatures = []tieFeature{
	{"follows", 4.5, func(w weighed) float64 { return w.t.support }},
	{"doubts agree", 2, func(w weighed) float64 { return math.Log1p(w.t.echoes) * (1 - w.t.support) }},
	{"matched with another", -1.5, func(w weighed) float64 { return w.t.otherMatch }},
	{"rival", -1.5, func(w weighed) float64 { return w.t.rival }},
	{"stronger rival", -3, func(w weighed) float64 { return max(0, w.t.rival-w.t.Chance) }},
	{"another partner", -1, func(w weighed) float64 { return w.t.otherPartner }},
	{"also a couple", 1, func(w weighed) float64 { return w.t.alsoCouple }},
}

// bondFeatures give each bond its own odds.
func bondFeatures() (features []tieFeature) {
	for _, bond := range []claim.Bond{
		claim.Parent, claim.Sibling, claim.Spouse, claim.Grandparent, claim.Uncle, claim.Cousin, claim.InLaw,
		claim.Lover, claim.Friend, claim.Enemy, claim.Master,
	} {
		features = append(features, tieFeature{
			string(bond), 0, func(w weighed) float64 { return indicator(w.t.Bond == bond) },
		})
	}
	return features
}

func (t *tally) statements() float64 {
	return t.stated[claim.Spelled] + t.stated[claim.Resolved] + (t.stated[claim.Guessed]+t.addressed[0]+t.addressed[1])/2
}

func (t *tally) regards() float64 {
	return t.regard[claim.Spelled] + t.regard[claim.Resolved] + t.regard[claim.Guessed]
}

// share is what part of someone's evidence of a kind goes to this tie. It grows more slowly while there is little.
func (h *hearing) share(count float64, person int, kind claim.Kind, t *Tie) float64 {
	return min(1, count/(h.spent[outlet{person, kind, t.Bond}]+1))
}

func (h *hearing) shareOfRegard(t *Tie) float64 {
	return math.Sqrt(h.share(t.regards(), t.From, claim.Regard, t) * h.share(t.regards(), t.To, claim.Regard, t))
}

// brevity falls from 1 for a page to next to nothing for a novel.
func (h *hearing) brevity() float64 {
	const shortStory = 30 // scenes
	return shortStory / (shortStory + h.scenes)
}

// sharesName reports whether two in that tie usually have one family name.
func (h *hearing) sharesName(t Key) bool {
	wife := func(person int) bool {
		return h.People[person].Title == language.Missus || h.WivesKeepSurname && h.genders[person] == lang.Female
	}
	switch t.Bond {
	case claim.Parent:
		return h.People[t.To].Title != language.Missus && !(h.WivesKeepSurname && wife(t.From))
	case claim.Sibling:
		return h.People[t.From].Title != language.Missus && h.People[t.To].Title != language.Missus
	case claim.Spouse:
		return h.People[t.From].Title == language.Missus || h.People[t.To].Title == language.Missus
	}
	return false
}

// mayShareName is also true of a couple without titles, where a wife may or may not have taken her husband's name.
func (h *hearing) mayShareName(t Key) bool {
	isMiss := h.People[t.From].Title == language.Miss || h.People[t.To].Title == language.Miss
	return h.sharesName(t) || t.Bond == claim.Spouse && !h.WivesKeepSurname && !isMiss
}

// surnamesAgree is 1 if the two share a surname, -1 if each has one and they do not, and else 0.
func (h *hearing) surnamesAgree(k Key) int {
	a, b := h.People[k.From].Surnames, h.People[k.To].Surnames
	switch {
	case len(a) == 0 || len(b) == 0:
		return 0
	case slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) }):
		return 1
	}
	return -1
}

// maturity is how far someone's title makes her the head of a household.
func (h *hearing) maturity(person int) float64 {
	title := h.People[person].Title
	return indicator(title != language.Untitled && title != language.Miss)
}

// areUnwedSiblings is true of a Mr. Gray and a Miss Gray with no Mrs. Gray, who need not be of two generations.
func (h *hearing) areUnwedSiblings(k Key) bool {
	isWed := func(person int) bool { return h.spent[outlet{person, claim.Titles, claim.Spouse}] > 0 }
	return k.Bond == claim.Sibling && h.surnamesAgree(k) > 0 && !isWed(k.From) && !isWed(k.To)
}

func isCouple(bond claim.Bond) bool { return bond == claim.Spouse || bond == claim.Lover }
