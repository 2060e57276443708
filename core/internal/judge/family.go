package judge

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
)

// inference reads: one who is the first to someone who is the second to a third is so to the third, that often.
type inference struct {
	first, second, gives claim.Bond
	often                float64
}

var inferences = []inference{
	{claim.Parent, claim.Sibling, claim.Parent, 1},
	{claim.Child, claim.Parent, claim.Sibling, 1},
	{claim.Sibling, claim.Sibling, claim.Sibling, 1},
	{claim.Spouse, claim.Parent, claim.Parent, 0.75}, // or a step-parent
	{claim.Parent, claim.Child, claim.Spouse, 0.9},
	{claim.Parent, claim.Parent, claim.Grandparent, 1},
	{claim.Grandparent, claim.Sibling, claim.Grandparent, 0.9},
	{claim.Sibling, claim.Parent, claim.Uncle, 1},
	{claim.Spouse, claim.Uncle, claim.Uncle, 0.9},
	{claim.Uncle, claim.Sibling, claim.Uncle, 0.9},
	{claim.Child, claim.Uncle, claim.Cousin, 0.9},
	{claim.Parent, claim.Spouse, claim.InLaw, 1},
	{claim.Sibling, claim.Spouse, claim.InLaw, 1},
	{claim.SwornSibling, claim.SwornSibling, claim.SwornSibling, 0.7},
}

// link is a tie from one person's side: she is the bond of the other.
type link struct {
	bond  claim.Bond
	other int
	tie   *Tie
}

// mostLinks bounds the work on someone whom a text makes everyone's relative.
const mostLinks = 40

// links lists, by person, the ties of family whose chance is in a range.
func (h *hearing) links(above, upTo float64) [][]link {
	links := make([][]link, len(h.People))
	add := func(person int, l link) {
		if len(links[person]) < mostLinks {
			links[person] = append(links[person], l)
		}
	}
	for _, t := range h.ties {
		if t.Chance > above && t.Chance <= upTo && (t.Bond.IsKin() || t.Bond == claim.Lover) {
			add(t.From, link{t.Bond, t.To, t})
			add(t.To, link{t.Bond.Inverse(), t.From, t})
		}
	}
	return links
}

// compare sets each tie beside the others: what it follows from, and what it cannot stand with.
func (h *hearing) compare() {
	links, doubts := h.links(0.5, 1), h.links(0.1, 0.5)
	for _, t := range h.ties {
		t.standing = standing{earlier: t.Premises}
		t.Premises = nil
	}
	for person, around := range links {
		for _, a := range around {
			for _, b := range around {
				h.infer(a, b)
			}
			for _, b := range doubts[person] {
				h.echo(a, b)
			}
		}
	}
	for _, t := range h.ties {
		h.findRivals(t, links)
	}
}

// motherAmongWives is how often a father's wife is the mother, where men take several.
const motherAmongWives = 0.4

// infer supports what follows for the far ends of two of one person's links.
func (h *hearing) infer(a, b link) {
	if t := h.byKey[KeyOf(a.other, claim.Sibling, b.other)]; t != nil && a.bond == claim.Sibling && isCouple(b.bond) {
		t.rival = max(t.rival, a.tie.Chance*b.tie.Chance) // a sister's suitor or husband is called brother too
	}
	key, often := h.consequence(a, b)
	isByMarriage := key.Bond == claim.Parent && a.bond == claim.Spouse
	if often == 0 || isByMarriage && (a.tie.unshared || b.tie.unshared) {
		return
	}
	if isByMarriage && h.hasSeveralWives && h.genders[a.other] == lang.Female {
		often = motherAmongWives
	}
	t := h.tie(key)
	circular := slices.Contains(a.tie.earlier, t) && !a.tie.isStated() ||
		slices.Contains(b.tie.earlier, t) && !b.tie.isStated()
	if support := a.tie.asPremise * b.tie.asPremise * often; support > t.support && !circular {
		t.support, t.Premises = support, []*Tie{a.tie, b.tie}
	}
}

// consequence returns the tie between the far ends of two links, and how often it holds, which may be never.
func (h *hearing) consequence(a, b link) (key Key, often float64) {
	i := slices.IndexFunc(inferences, func(rule inference) bool {
		return rule.first == a.bond.Inverse() && rule.second == b.bond
	})
	if i < 0 || a.other == b.other ||
		inferences[i].gives == claim.Spouse && !h.genders[a.other].Clashes(h.genders[b.other]) {
		return Key{}, 0
	}
	return KeyOf(a.other, inferences[i].gives, b.other), inferences[i].often
}

// echo lets doubts that agree add up: a girl who may be the sister of each of three sisters, and their father's
// daughter, is.
func (h *hearing) echo(sure, doubt link) {
	for _, order := range [...][2]link{{sure, doubt}, {doubt, sure}} {
		if key, often := h.consequence(order[0], order[1]); often > 0 && h.byKey[key] != nil {
			h.byKey[key].echoes += sure.tie.Chance * doubt.tie.alone * often
			return
		}
	}
}

func (h *hearing) findRivals(t *Tie, links [][]link) {
	for _, other := range h.byPair[t.pair()] {
		switch {
		case other == t,
			t.support > 0.5 && other.support == 0 && !other.isStated(): // a hint is no match for what follows from facts
		case isCouple(t.Bond) && isCouple(other.Bond):
			t.alsoCouple = max(0, 2*other.Chance-1)
		case excludes(t.Bond, other.Bond),
			!t.Bond.IsKin() && other.Bond.IsKin() && !t.isStated(): // kin give orders, quarrel and confide
			t.rival = max(t.rival, other.Chance)
		}
	}
	for _, person := range [...]int{t.From, t.To} {
		partner := 0.0
		for _, l := range links[person] {
			switch {
			case l.tie.pair() == t.pair():
			case h.areRivalParents(t, l.tie):
				t.rival = max(t.rival, l.tie.Chance)
			case t.Bond == claim.Lover && l.bond == claim.Spouse,
				t.Bond == claim.Spouse && l.bond == claim.Lover && !t.isStated():
				t.otherMatch = max(t.otherMatch, l.tie.Chance)
			case isCouple(t.Bond) && isCouple(l.bond) && l.tie.Chance > t.Chance:
				partner = max(partner, l.tie.Chance)
			}
		}
		t.otherPartner += partner
	}
}

// excludes reports whether two different ties between the same two people cannot both hold.
func excludes(a, b claim.Bond) bool {
	isBlood := func(bond claim.Bond) bool { return generations(bond) > 0 || bond == claim.Sibling }
	switch {
	case a == b: // in both directions
		return true
	case a == claim.Lover || b == claim.Lover:
		return isBlood(a) || isBlood(b)
	case !a.IsKin() || !b.IsKin():
		return false
	case a == claim.FosterParent || b == claim.FosterParent: // an aunt may bring up her niece
		return a == claim.Parent || b == claim.Parent
	}
	return isBlood(a) || isBlood(b) // cousins marry, and become in-laws
}

// areRivalParents reports whether two ties give one child two fathers, or two mothers.
func (h *hearing) areRivalParents(a, b *Tie) bool {
	return a.Bond == claim.Parent && b.Bond == claim.Parent && a.To == b.To && a.From != b.From &&
		h.genders[a.From] != "" && h.genders[a.From] == h.genders[b.From]
}

// areRivalSpouses reports whether two ties give someone two spouses, the first with nothing firm to say so.
func areRivalSpouses(a, b *Tie) bool {
	return a.Bond == claim.Spouse && b.Bond == claim.Spouse && !a.Firm && a.titles[0] == 0 && a.pair() != b.pair()
}

// generations is how many the first of a tie by blood stands above the second.
func generations(bond claim.Bond) int {
	switch bond {
	case claim.Parent, claim.Uncle:
		return 1
	case claim.Grandparent:
		return 2
	}
	return 0
}

// ladder holds who stands how many generations above whom, as a forest with a height on each edge.
type ladder map[int]rung

type rung struct{ above, height int }

func (l ladder) top(person int) (top, height int) {
	for r, has := l[person]; has; r, has = l[person] {
		person, height = r.above, height+r.height
	}
	return person, height
}

// place enters a tie, and reports whether it agrees with the generations so far.
// Only parents and siblings count: a wife may be of her husband's father's age, and an aunt a great-aunt.
func (l ladder) place(k Key) bool {
	if k.Bond != claim.Parent && k.Bond != claim.Sibling && k.Bond != claim.Grandparent {
		return true
	}
	a, belowA := l.top(k.From)
	b, belowB := l.top(k.To)
	gap := belowA + generations(k.Bond) - belowB
	if a != b {
		l[b] = rung{a, gap}
	}
	return a != b || gap == 0
}
