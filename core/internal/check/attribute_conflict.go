package check

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

var (
	traitDiffers = findingText{"trait_differs", "name trait was wasIn now nowIn", lang.Phrase{
		EN: "%[1]s’s %[2]s: “%[3]s” in %[4]s, but “%[5]s” in %[6]s.",
		ZH: "%[1]s的%[2]s前后不一：%[4]s是“%[3]s”，%[6]s却是“%[5]s”。",
		JA: "%[1]sの%[2]sが食い違っています。%[4]sでは「%[3]s」、%[6]sでは「%[5]s」です。",
	}}
	traitsUnread = lang.Phrase{
		EN: "Traits not compared, because the value was not understood: %d, such as %s’s “%s”.",
		ZH: "有%d处特征因无法理解取值而未比较，例如%s的“%s”。",
		JA: "値を解釈できず比較しなかった特徴が%d件あります（例：%sの「%s」）。",
	}
)

// attributeConflicts compares each statement of a trait with the one before it.
func attributeConflicts(c *checker) {
	unread := 0
	var example []any
	for _, e := range c.concerned() {
		last := map[string]statement{} // by topic: the latest that is sure, if any is
		raised := map[[3]string]bool{}
		var only []statement
		for _, s := range c.statements(e) {
			if s.kind == claim.OnlyChild && !s.denied() {
				only = append(only, s)
			}
			if _, compared := traitNames[s.kind]; !compared {
				continue
			}
			topic, understood := c.topicOf(s)
			if !understood {
				if unread++; example == nil {
					example = []any{e.Name, text.Clip(s.value, longestValue)}
				}
				continue
			}
			before, known := last[topic]
			if known && c.anothers(e, s, before) {
				continue
			}
			s.unsure = s.unsure || known && c.looksBack(before, s)
			if !known || before.unsure || !s.unsure {
				last[topic] = s
			}
			// One slip differs from what follows it as well as from what precedes it.
			pair := [3]string{topic, min(before.value, s.value), max(before.value, s.value)}
			if known && !raised[pair] && !c.anothers(e, before, s) {
				raised[pair] = c.compareTraits(e, before, s)
			}
		}
		c.checkPastAge(e)
		if len(only) > 0 {
			c.checkOnlyChild(e, only[0])
		}
	}
	if unread > 0 {
		c.cannotJudge(traitsUnread, unread, example[0], example[1])
	}
}

// longestValue, in characters, is how much of a value a message shows.
const longestValue = 40

// topicOf returns what a statement must share with another to be compared with it.
func (c *checker) topicOf(s statement) (topic string, understood bool) {
	switch language := c.book().language; s.kind {
	case claim.Age:
		return s.kind, read.Years(s.value, language) > 0
	case claim.Eyes, claim.Hair:
		return s.kind, len(read.Colours(s.value, language)) > 0
	case claim.Scar:
		side, part := read.Side(s.value, language)
		return s.kind + part, side != ""
	case claim.Handedness:
		side, _ := read.Side(s.value, language)
		return s.kind, side != ""
	}
	return s.kind, true
}

// compareTraits reports two statements on one topic if they conflict, and returns whether they do.
func (c *checker) compareTraits(e *story.Entity, a, b statement) bool {
	conflict, sure := c.traitsConflict(e, a, b)
	if conflict {
		c.report(Finding{
			Severity: severityOf(sure && !a.unsure && !b.unsure, c.flatlyOpposed(a, b) && !a.implied && !b.implied),
			Message: c.tell(traitDiffers, e.Name, c.say(traitNames[a.kind]),
				text.Clip(a.value, longestValue), c.place(a.Source), text.Clip(b.value, longestValue), c.place(b.Source)),
			Entities: []string{e.Name},
			Evidence: []story.Source{a.Source, b.Source},
			Subject:  strings.Join([]string{e.Name, a.kind, a.value, b.value}, "\n"),
		})
	}
	return conflict
}

// flatlyOpposed is false for a conflict that something untold could mend: one
// place may lie inside another, and more time may have passed than the text says.
func (c *checker) flatlyOpposed(a, b statement) bool {
	if language := c.book().language; a.kind == claim.Age {
		return read.Years(b.value, language) < read.Years(a.value, language)
	}
	return a.kind != claim.Birthplace
}

func (c *checker) traitsConflict(e *story.Entity, a, b statement) (conflict, sure bool) {
	book := c.book()
	unless := func(kind string) (conflict, sure bool) {
		excuse := c.excuse(e, a.Source, b.Source, kind, claim.BodyChanged)
		return excuse != explained, excuse == unexplained
	}
	switch a.kind {
	case claim.Age:
		return c.agesConflict(e, a, b)
	case claim.Eyes, claim.Hair:
		if c.sameColour(a, b) {
			return false, false
		}
		if a.kind == claim.Eyes {
			return unless(claim.EyesChanged)
		}
		now := read.Colours(b.value, book.language)
		greys := slices.Contains(now, "grey") || slices.Contains(now, "white")
		aged := greys && book.yearsBetween(a.Source, b.Source) != 0
		conflict, sure = unless(claim.HairChanged)
		return conflict && !aged, sure && (!greys || book.close(a.Source, b.Source))
	case claim.Scar, claim.Handedness:
		was, _ := read.Side(a.value, book.language)
		now, _ := read.Side(b.value, book.language)
		conflict, sure = unless(claim.HandChanged)
		return conflict && was != now, sure
	}
	was, now := text.Fold(a.value), text.Fold(b.value)
	place := c.view.Lookup(was)
	if strings.Contains(was, now) || strings.Contains(now, was) || place != nil && place == c.view.Lookup(now) {
		return false, false
	}
	mayEnclose := read.IsRegion(was, book.language) != read.IsRegion(now, book.language)
	return true, !mayEnclose && c.excuse(e, a.Source, b.Source, claim.Revealed) != explained
}

// anothers reports whether a statement was given to e by a wrong guess: it says
// "his" where her usual one says "her", or has the colour of someone else in its chapter.
func (c *checker) anothers(e *story.Entity, s, usual statement) bool {
	if s.pronoun.Clashes(usual.pronoun) {
		return true
	}
	if !s.implied || s.kind != claim.Eyes && s.kind != claim.Hair || c.sameColour(s, usual) {
		return false
	}
	agrees := func(other statement) bool { return other.kind == s.kind && !other.implied && c.sameColour(s, other) }
	return slices.ContainsFunc(c.view.NamedBy(s.Chapter), func(other story.Naming) bool {
		return other.Entity != e && slices.ContainsFunc(c.statements(other.Entity), agrees)
	})
}

func (c *checker) sameColour(a, b statement) bool {
	now := read.Colours(b.value, c.book().language)
	return slices.ContainsFunc(read.Colours(a.value, c.book().language), func(colour string) bool {
		return slices.Contains(now, colour)
	})
}
