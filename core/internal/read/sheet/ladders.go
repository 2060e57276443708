package sheet

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

const fewestRanks = 3

// splitSteps parts "Tin → Pewter → Electrum".
func splitSteps(s string) (steps []string) {
	isArrow := func(r rune) bool { return strings.ContainsRune("→⇒➡➔<>＜＞—", r) }
	for step := range strings.FieldsFuncSeq(strings.NewReplacer("->", "→", "=>", "→").Replace(s), isArrow) {
		if step = strings.TrimSpace(step); step != "" {
			steps = append(steps, step)
		}
	}
	return steps
}

func (r *reader) findLadders(section *node) {
	for _, child := range section.children {
		if !r.readLadder(child) {
			r.findLadders(child)
		}
	}
}

// readLadder reads the ranks under a heading or a key that names a system of them.
func (r *reader) readLadder(n *node) bool {
	if !lang.SheetLadders.OccursIn(text.Fold(n.key)) || r.isPersonal(n) {
		return false
	}
	ranks, at, written := ranksIn(n)
	said := n.key + " " + textOf(n)
	if lead := n.field((*node).isField); ranks == nil && lead != nil && lead.value == "" { // "From the lowest:"
		ranks, at, written = ranksIn(lead)
		said += lead.key
	}
	if ranks == nil {
		return false
	}
	name, _ := cutBullet(unbracketed(n.key))
	c := Concept{Name: name, Definition: clipped(plain(written)), Ladder: ranks, Span: at}
	switch {
	case lang.SheetAscending.OccursIn(text.Fold(said)):
	case lang.SheetDescending.OccursIn(text.Fold(said)), strings.Trim(text.Fold(ranks[0]), "s级級ランク") == "":
		slices.Reverse(c.Ladder)
	case strings.ContainsAny(strings.NewReplacer("->", "", "=>", "").Replace(written), ">＞"):
		c.Ladder = nil // it may mean "then" or "is above", and a ladder upside down would raise false alarms
	}
	r.Concepts = append(r.Concepts, c)
	return true
}

// ranksIn takes the ranks from one line or, failing that, one from each item, row or subheading.
func ranksIn(n *node) (ranks []string, at text.Span, written string) {
	items := slices.DeleteFunc(slices.Clone(n.children), func(item *node) bool {
		return !item.listed && item.key == "" || lang.SheetFilingKeys.Has(wordOf(item.key)) || isKnownKey(item.key)
	})
	for _, one := range append([]*node{n}, n.children...) {
		steps := splitSteps(one.value)
		if len(steps) < fewestRanks && !slices.Contains(items, one) && (one == n || one.key == "") {
			steps = SplitList(strings.Trim(one.value, "[]"))
		}
		if ranks = rankNames(steps); len(ranks) >= fewestRanks {
			return ranks, one.span, one.value
		}
	}
	var steps []string
	for _, item := range items {
		step, _ := cutDash(item.value)
		if _, _, counts := text.FindNumber(item.key, text.Digits); item.key != "" && (!counts || item.value == "") {
			step = item.key
		}
		steps, at = append(steps, step), text.Span{Start: items[0].span.Start, End: item.span.End}
	}
	if ranks = rankNames(steps); len(ranks) < fewestRanks {
		return nil, at, ""
	}
	return ranks, at, strings.Join(ranks, ", ")
}

// rankNames returns nothing unless every step is a short name.
func rankNames(steps []string) (ranks []string) {
	const mostWords, longestCJK = 4, 6
	for _, step := range steps {
		step, _ = cutBullet(step)
		rank := strings.TrimRight(unbracketed(step), "。.")
		if !IsName(rank) || len(strings.Fields(rank)) > mostWords ||
			strings.ContainsFunc(rank, text.IsHan) && text.Head(rank, longestCJK) != rank {
			return nil
		}
		ranks = append(ranks, rank)
	}
	return ranks
}
