package en

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/clue"
)

// personal scores the signs that a form is a person's.
func personal(e *clue.Entry) int32 {
	return 3*e.Counts[speaks] + 2*e.Counts[acts] + e.Counts[leads] + e.Counts[addressed] + e.Counts[owns]
}

// isProper reports whether a word is capitalised for its own sake.
func isProper(e *clue.Entry) bool {
	c := &e.Counts
	if c[speaks] > 0 && c[lower] <= e.Seen() || c[speaks] > 2 {
		return true
	}
	if c[inside] > 0 {
		return c[lower] <= 2*c[inside]
	}
	signs := c[acts] + min(1, c[leads]) + min(1, c[owns]) + min(1, c[subject]) + min(1, c[addressed])
	return c[lower] == 0 &&
		(signs > 1 && c[acts]+c[owns] > 0 || c[acts]+c[leads]+c[owns] > 0 && (c[part] > 0 || classOf(e.Form).Is(given)) ||
			c[subject] > 0 && (c[addressed] > 0 && classOf(e.Form).Is(given) || formalNames()[e.Form] != nil))
}

// kindOf decides what a form names, or returns "" if it is no name.
func kindOf(n name, ledger *clue.Ledger) clue.Kind {
	if len(n.words) > 1 && n.title == "" && n.Counts[inside] == 0 && !opensName(n, ledger) {
		return ""
	}
	if isPlaceThenPerson(n, ledger) || isPlural(n, ledger) || isLabelThenPerson(n, ledger) {
		return ""
	}
	head := classOf(n.head())
	// King Street is a place, though Mr. Street is not.
	namedAfterTitle := head.Is(placeHead|factionHead|objectHead) && !courtesies.Has(n.title) &&
		n.Counts[speaks] == 0 && n.Counts[definite]+n.Counts[located] > 0
	switch {
	case n.title != "" && !namedAfterTitle:
		if head.Is(title) && len(n.words) == 1 && !courtesies.Has(n.title) || isInitial(n.last()) {
			return "" // Lord Commander
		}
		return clue.Character
	case len(n.words) == 1 && n.title == "":
		return kindOfWord(n.Entry, ledger)
	}
	return kindOfPhrase(n, ledger)
}

// isPlaceThenPerson spots "In Lisbon Ann slept", where two names run together.
func isPlaceThenPerson(n name, ledger *clue.Ledger) bool {
	c := &n.Counts
	return len(n.words) > 1 && n.title == "" && c[located] == n.Seen() && c[definite] == 0 && c[acts] == 0 &&
		!isGivenName(n.first()) && personal(ledger.Get(n.first())) == 0 &&
		(personal(ledger.Get(n.last())) > 0 || c[speaks] > 0 || isGivenName(n.last())) &&
		!classOf(n.last()).Is(placeHead|factionHead)
}

// isPlural spots the Miss Grays and the Italians.
func isPlural(n name, ledger *clue.Ledger) bool {
	one, ends := strings.CutSuffix(n.Form, "s")
	return ends && !n.Share(n.Counts[speaks], 10) &&
		(n.title != "" && n.Counts[definite] > 0 && ledger.Get(one).Seen() > 0 ||
			classOf(one).Is(notName) && !classOf(one).Is(given))
}

// isLabelThenPerson spots "Guild-trained Ann", where the first word only describes her.
func isLabelThenPerson(n name, ledger *clue.Ledger) bool {
	label, tail, found := strings.Cut(n.first(), "-")
	return found && len(n.words) > 1 && tail == strings.ToLower(tail) && ledger.Get(n.first()).Seen() == 0 &&
		ledger.Get(label).Seen() > 0 && ledger.Get(n.last()).Seen() > clearLead*n.Seen()
}

// isNamesakePlace spots Ann Gray Island, the Hotel Gray, and a Long Gray that is only ever gone to.
func isNamesakePlace(n name, ledger *clue.Ledger) bool {
	c, lead := &n.Counts, ledger.Get(n.first())
	if c[speaks]+c[addressed] > 0 {
		return false
	}
	return len(n.words) > 2 && classOf(n.last()).Is(placeHead) && c[located]+c[linked] > 0 ||
		classOf(n.first()).Is(placeHead) && !classOf(n.first()).Is(factionHead|given) && c[definite] > 0 &&
			personal(lead) == 0 ||
		c[located] > 0 && c[located]+c[linked] == n.Seen() && n.Seen() > 1 && lead.Seen() == 0 && !isGivenName(n.first())
}

// opensName tells "Kael Draven ran" from "Tell Draven", at the start of a sentence.
func opensName(n name, ledger *clue.Ledger) bool {
	first, class := ledger.Get(n.first()), classOf(n.first())
	if _, rest, _ := strings.Cut(n.Form, " "); len(n.words) > 2 && first.Seen() == 0 &&
		ledger.Get(rest).Counts[inside] > 0 && !isGivenName(n.first()) {
		return false
	}
	if class.Is(placeLead) || isGivenName(n.first()) || isProper(first) {
		return true
	}
	verbal := strings.HasSuffix(n.first(), "ly") || strings.HasSuffix(n.first(), "ing") ||
		strings.HasSuffix(n.first(), "ed")
	return first.Counts[lower] == 0 && !verbal && !classOf(n.last()).Is(given) &&
		(personal(n.Entry)+n.Counts[subject] > 0 || first.Seen() > 0 && personal(first) > 0)
}

func kindOfWord(e *clue.Entry, ledger *clue.Ledger) clue.Kind {
	c, class, floor := &e.Counts, classOf(e.Form), ledger.Floor()
	talks := c[speaks] > 1 && e.Share(c[speaks], 5)
	switch {
	case !isProper(e), class.Is(title | particle):
		return ""
	case class.Is(notName | placeHead | factionHead | objectHead):
		if (talks || c[speaks] > 0 && c[part] > 0 && !class.Is(notName)) && c[definite] == 0 ||
			class.Is(given) && e.Share(c[speaks]+c[acts], 25) && c[speaks]+c[acts]+c[addressed]+c[part] > 1 {
			return clue.Character // April, Brook
		}
		if c[inside] > floor && c[lower] == 0 && e.Share(c[definite], 75) && !class.Is(notName) {
			return kindOfHead(class) // the Citadel
		}
		return ""
	case e.Share(c[definite], 50) && !talks:
		rank, ends := strings.CutSuffix(e.Form, "s")
		if ends && classOf(rank).Is(title) && c[inside] > floor && c[lower] == 0 {
			return clue.Faction // the Stewards
		}
		if isBand(e, ledger) {
			return clue.Faction
		}
		if c[lower] > 0 || e.Seen() < min(3, 1+floor) || isDemonym(e.Form) ||
			strings.HasSuffix(e.Form, "s") && !e.Share(c[located], 25) {
			return ""
		}
		if endsAsPlace(e.Form) && c[acts] == 0 {
			return clue.Location
		}
		return kindOfThing(e, clue.Object)
	}
	if c[speaks] == 0 && e.Seen() > 1 && e.Share(c[wielded], 20) && !class.Is(given) {
		return clue.Object
	}
	person, place := personal(e), 3*c[located]
	if class.Is(given) {
		person += 1 + e.Seen()/2
	} else if endsAsPlace(e.Form) && c[speaks]+c[addressed]+c[part] == 0 {
		place += 1 + c[linked]
	}
	switch {
	case e.Share(c[definite], 25) && strings.HasSuffix(e.Form, "s") && c[speaks] == 0:
		return "" // a people or a family
	case person > place && e.Share(person, 15) &&
		(person > 1 || e.Seen() > 1 || class.Is(given) && c[inside] > 0 && c[lower]+c[linked]+c[subject] == 0):
		return clue.Character
	case c[lower] > 0:
		return ""
	case e.Share(c[located], 15), e.Seen() > 1 && e.Share(c[linked], 60), place > person && endsAsPlace(e.Form),
		floor == 1 && c[inside] > 1 && c[linked] > 0 && person+c[definite] == 0 && !isDemonym(e.Form):
		return clue.Location
	case e.Seen() > 2 && c[definite] == 0 && e.Share(person, 5):
		return clue.Character
	}
	return ""
}

// isBand spots the Mapmakers and the Reedmen, but not the Grays, who are a family, or the Romans.
func isBand(e *clue.Entry, ledger *clue.Ledger) bool {
	one, ends := strings.CutSuffix(e.Form, "s")
	member := ledger.Get(one)
	return (ends || strings.HasSuffix(e.Form, "men")) && e.Seen() > 2*ledger.Floor() && e.Counts[lower] == 0 &&
		!e.Share(e.Counts[located], 25) &&
		member.Counts[part]+ledger.Get(strings.TrimSuffix(one, "e")).Counts[part] == 0 &&
		!classOf(one).Is(notName|given) && !strings.HasSuffix(one, "an")
}

func kindOfHead(head clue.Class) clue.Kind {
	switch {
	case head.Is(placeHead):
		return clue.Location
	case head.Is(factionHead):
		return clue.Faction
	}
	return clue.Object
}

// endsAsPlace spots Ravenford and Saltmarsh.
func endsAsPlace(word string) bool {
	return slices.ContainsFunc(placeEndings.All(), func(ending string) bool {
		return len(word) > len(ending)+2 && strings.HasSuffix(word, ending)
	})
}

func isDemonym(word string) bool {
	return strings.HasSuffix(word, "ian") || strings.HasSuffix(word, "ese") || strings.HasSuffix(word, "ish")
}

func kindOfPhrase(n name, ledger *clue.Ledger) clue.Kind {
	c, head, first := &n.Counts, classOf(n.head()), classOf(n.first())
	lead := ledger.Get(n.first())
	mayOwn := lead.Seen() > 0 && lead.Counts[lower]+lead.Counts[located] == 0 && personal(lead)+c[owns]+c[acts] > 0 &&
		!head.Is(factionHead|objectHead)
	// Jack Wood is a man although Thorn Wood is a place.
	isPerson := n.Share(c[speaks], 5) && !(head.Is(factionHead) && c[definite] > 0) || c[definite]+c[located] == 0 &&
		(isGivenName(n.first()) && !first.Is(placeLead) || lead.Counts[speaks] > 0 && !head.Is(factionHead) || mayOwn)
	// "The Ann Gray who won?" is still Ann.
	isPerson = isPerson || lead.Counts[speaks]+lead.Counts[acts] > 0 && lead.Counts[lower]+lead.Counts[definite] == 0 &&
		isPlain(n.last()) && c[definite] == 1 && c[located] == 0 && n.Seen() > 1
	switch {
	case slices.Contains(n.words, "&"):
		return clue.Faction
	case !head.Is(factionHead) && isNamesakePlace(n, ledger):
		return clue.Location
	case c[speaks]+c[addressed] == 0 && n.Share(c[wielded], 30) && lead.Seen() == 0 && !isGivenName(n.first()):
		return clue.Object
	case strings.ContainsAny(n.Form, "'’") && head.Is(placeHead|factionHead):
		return kindOfHead(head)
	case ledger.Floor() == 1 && n.Seen() > 1 && c[located]+c[linked] == n.Seen() && c[definite] == 0 &&
		!head.Is(factionHead) &&
		personal(n.Entry)+personal(lead)+personal(ledger.Get(n.last())) == 0 && (c[located] > 0 || !isGivenName(n.first())):
		return clue.Location // only ever gone to and come from
	case isPerson && !slices.Contains(n.words, "of"):
		return clue.Character
	case head.Is(factionHead) && !(head.Is(placeHead) && n.Share(c[located], 25)) &&
		(!head.Is(placeHead) || n.head() != n.last()):
		return clue.Faction
	case n.first() == "House" || n.first() == "Clan" || n.first() == "Team":
		return clue.Faction
	case head.Is(placeHead) || first.Is(placeLead):
		return clue.Location
	case head.Is(objectHead) && n.Share(c[located], 40):
		return clue.Location // an inn's sign
	case head.Is(objectHead):
		return clue.Object
	case head.Is(notName) || first.Is(notName) && !first.Is(given) || isInitial(n.last()):
		return ""
	case n.Share(c[definite], 50):
		if last := ledger.Get(n.last()); last.Counts[speaks] > 1 && isPlain(n.last()) {
			return clue.Character // an epithet
		}
		if n.Seen() < 2 || strings.HasSuffix(n.last(), "s") && first.Is(given|title) {
			return ""
		}
		return kindOfThing(n.Entry, clue.Faction)
	case isNobody(n, ledger):
		if c[located] > 0 || n.first() == "New" {
			return clue.Location
		}
		return clue.Faction
	case 3*c[located] > personal(n.Entry) && !first.Is(given) && personal(lead) == 0 && personal(ledger.Get(n.last())) == 0:
		return clue.Location
	}
	for _, word := range n.words {
		if e := ledger.Get(word); personal(e) > 0 && isProper(e) && !classOf(word).Is(title) {
			return clue.Character
		}
	}
	if first.Is(given) || personal(n.Entry) > 1 ||
		n.Seen() > 1 && lead.Counts[lower]+ledger.Get(n.last()).Counts[lower] == 0 ||
		lead.Counts[lower] == 0 && (n.Counts[subject] > 0 && lead.Seen() > 0 ||
			c[she]+c[he]+c[addressed] > 0 && c[located]+c[linked] == 0 && ledger.Floor() == 1) {
		return clue.Character
	}
	return ""
}

// isNobody spots a recurring name that has no head word, yet is no person's: it
// never talks or is called by half of itself, and starts as banners and places do
// or keeps following prepositions.
func isNobody(n name, ledger *clue.Ledger) bool {
	c, lead, last := &n.Counts, ledger.Get(n.first()), ledger.Get(n.last())
	if n.Seen() <= ledger.Floor() || c[speaks]+c[addressed]+personal(lead)+personal(last) > 0 ||
		last.Counts[part] > n.Seen() || isGivenName(n.first()) {
		return false
	}
	isIdle := c[acts]+c[owns] == 0 && ledger.Floor() == 1
	return classOf(n.first()).Is(emblem) ||
		isIdle && (lead.Counts[located] > 0 || c[located]+c[linked] > 0 && c[she]+c[he] == 0 && n.Seen() > 2)
}

// kindOfThing types a name that takes "the" and has no telling head word.
func kindOfThing(e *clue.Entry, otherwise clue.Kind) clue.Kind {
	switch {
	case e.Share(e.Counts[located], 30):
		return clue.Location
	case e.Counts[acts] > 1 && e.Share(e.Counts[acts], 25):
		return clue.Character
	}
	return otherwise
}
