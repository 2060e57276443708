package check

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

var (
	tiesDiffer = findingText{"ties_differ", "wasIn was nowIn now", lang.Phrase{
		EN: "In %[1]s, %[2]s; but in %[3]s, %[4]s.",
		ZH: "关系前后矛盾：%[1]s中%[2]s，%[3]s中却是%[4]s。",
		JA: "関係が食い違っています。%[1]sでは%[2]s、%[3]sでは%[4]sです。",
	}}
	tieInWords  = lang.Phrase{EN: "%[1]s is “%[3]s” to %[2]s", ZH: "%[1]s为%[2]s的“%[3]s”", JA: "%[1]sは%[2]sの「%[3]s」"}
	typesUnread = lang.Phrase{
		EN: "Relations not compared, because their type was not understood: %d, such as “%s”.",
		ZH: "有%d条关系因无法理解类型而未比较，例如“%s”。",
		JA: "種類を解釈できず比較しなかった関係が%d件あります（例：「%s」）。",
	}
)

// relationConflicts reports kinship that cannot both hold. Every other
// relation may change, so friends can become enemies unremarked.
func relationConflicts(c *checker) {
	ties := c.carriedTies()
	if c.focus != nil && !c.isContested(ties) {
		return
	}
	var unread []string
	for _, r := range append(c.view.AllRelations(), c.view.Outweighed()...) {
		role := c.view.RoleOf(r.Type)
		if role.Kind == "" && r.From.Type == story.Character && r.To.Type == story.Character {
			unread = append(unread, r.Type)
		}
		if lasts(role) {
			ties = append(ties, c.ties(r)...)
		}
	}
	ties = slices.DeleteFunc(ties, func(t tie) bool {
		return !lasts(t.role) || t.from.Retired != nil || t.to.Retired != nil
	})
	list.SortStable(ties, func(a, b tie) int { return compareUndatedFirst(a.Source, b.Source) })
	c.comparePairs(ties)
	c.compareParents(ties)
	if len(unread) > 0 {
		c.cannotJudge(typesUnread, len(unread), text.Clip(unread[0], longestValue))
	}
}

// isContested reports whether any kinship in the focus is at odds with another, believed or not.
// Where none is, the book's ties need not be weighed.
func (c *checker) isContested(carried []tie) bool {
	all := list.Filter(slices.Concat(carried, c.unweighedTies()), func(t tie) bool { return lasts(t.role) })
	return slices.ContainsFunc(all, func(t tie) bool {
		return story.CompareCh(t.Ch, c.focus.Ch) == 0 && slices.ContainsFunc(all, func(other tie) bool {
			if t.from == other.from && t.to == other.to || t.from == other.to && t.to == other.from {
				return excludes(other, t)
			}
			post, isPost := t.parenthood()
			otherPost, isOtherPost := other.parenthood()
			return isPost && isOtherPost && post == otherPost
		})
	})
}

// lasts reports whether a role is kinship, by birth or by marriage.
func lasts(r claim.Role) bool { return byBirth(r) || r.Kind == "spouse" }

func byBirth(r claim.Role) bool {
	return !r.Step && !r.Former && slices.Contains([]claim.Bond{
		"parent", "child", "grandparent", "grandchild", "sibling", "uncle", "nephew", "cousin",
	}, r.Kind)
}

// comparePairs sets each new thing said of two people against what was said of them before.
func (c *checker) comparePairs(ties []tie) {
	said := map[[2]*story.Entity][]tie{}
	raised := map[[2]*story.Entity]bool{} // one wrong word conflicts with every right one
	for _, t := range ties {
		pair := [2]*story.Entity{t.from, t.to}
		if t.from.Name > t.to.Name {
			pair = [2]*story.Entity{t.to, t.from}
		}
		repeats := func(old tie) bool { return old.from == t.from && old.role == t.role && (!old.unsure || t.unsure) }
		if slices.ContainsFunc(said[pair], repeats) {
			continue
		}
		rivals := list.Filter(said[pair], func(old tie) bool { return excludes(old, t) })
		if len(rivals) > 0 && !raised[pair] {
			rival := rivals[max(0, slices.IndexFunc(rivals, func(old tie) bool { return !old.unsure }))]
			raised[pair] = !rival.unsure && !t.unsure
			c.reportTies(rival, t, true)
		}
		said[pair] = append(said[pair], t)
	}
}

// excludes reports whether two ties between the same two people cannot both hold.
func excludes(a, b tie) bool {
	x, y := a.role, b.role
	if a.from != b.from {
		y = y.Inverse()
	}
	if (x.Pair || y.Pair) && x.Kind != y.Kind {
		y = y.Inverse()
	}
	switch {
	case x.Kind != y.Kind:
		cousinsMarry := min(x.Kind, y.Kind) == "cousin" && max(x.Kind, y.Kind) == "spouse"
		return !cousinsMarry
	case x.Pair || y.Pair || x.Kind == "spouse":
		return false
	}
	return x.Seniority*y.Seniority < 0 || x.Gender.Clashes(y.Gender) || x.Side != "" && y.Side != "" && x.Side != y.Side
}

// compareParents reports someone with two fathers, or two mothers, by birth.
func (c *checker) compareParents(ties []tie) {
	holder := map[parenthood]tie{}
	raised := map[[2]*story.Entity]bool{}
	for _, t := range ties {
		post, isPost := t.parenthood()
		if !isPost || t.unsure {
			continue
		}
		first, held := holder[post]
		if !held {
			holder[post] = t
		} else if pair := [2]*story.Entity{t.parent(), post.child}; first.parent() != t.parent() && !raised[pair] {
			raised[pair] = true
			// Two names that only the rules found may be one person's.
			c.reportTies(first, t, first.parent().Confirmed && t.parent().Confirmed)
		}
	}
}

func (c *checker) reportTies(a, b tie, sure bool) {
	ofOne := c.excuse(b.from, a.Source, b.Source, claim.Revealed)
	ofOther := c.excuse(b.to, a.Source, b.Source, claim.Revealed)
	revealed := min(ofOne, ofOther) != unexplained
	names := list.Distinct([]string{a.from.Name, a.to.Name, b.from.Name, b.to.Name})
	inWords := func(t tie) string { return c.say(tieInWords, t.from.Name, t.to.Name, t.word) }
	message := c.tell(tiesDiffer, c.place(a.Source), inWords(a), c.place(b.Source), inWords(b))
	message.Args["words"] = []string{a.word, b.word}
	c.report(Finding{
		Severity: severityOf(sure && !a.unsure && !b.unsure && !revealed, true),
		Message:  message,
		Entities: names,
		Evidence: []story.Source{a.Source, b.Source},
		Subject:  strings.Join(append([]string{a.word, b.word}, names...), "\n"),
	})
}
