package en

import (
	"maps"
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/clue"
)

// joinNicknames merges Peggy into Margaret by the list, and Kor into Korvin by
// its shape. Faint names, only ever called out, count if they are nicknames.
func (r *resolver) joinNicknames(faint []name) {
	names := slices.Sorted(maps.Keys(r.byGiven))
	for _, nickname := range names {
		for _, short := range r.byGiven.Of(nickname, "") {
			bearers := list.Filter(r.bearersOfNickname(nickname, short.Votes, names), func(f *clue.Figure) bool {
				return f != short && r.surnamesAgree(nickname, short, f)
			})
			if kin := list.Filter(bearers, func(f *clue.Figure) bool { return surnameOf(f) != "" }); len(kin) > 0 &&
				surnameOf(short) != "" {
				bearers = kin // the same surname settles it
			}
			person := clue.Foremost(bearers, clearLead)
			if person == nil {
				short.Suggest(bearers...)
			}
			if person == nil || r.leadOwnLives(nickname, short, person) {
				continue
			}
			if surnameOf(short) != "" && (surnameOf(person) == "" || short.Weight > person.Weight) {
				person.Name = short.Name
			}
			person.Absorb(short)
		}
	}
	for _, n := range faint {
		if bearers := r.bearersOfNickname(n.Form, clue.Votes{}, names); len(bearers) == 1 {
			r.Attach(bearers[0], n.Form, n.Seen())
		}
	}
}

func (r *resolver) bearersOfNickname(nickname string, votes clue.Votes, names []string) []*clue.Figure {
	var bearers []*clue.Figure
	listed := formalNames()[nickname]
	if listed == nil && !classOf(nickname).Is(given) {
		listed = formalNames()[strings.TrimSuffix(nickname, "y")] // Hanky, from Hank
	}
	for _, formal := range slices.Concat(listed, extensions(nickname, names), r.endingIn(nickname, names)) {
		if !r.metTogether(nickname, formal) {
			bearers = append(bearers, r.byGiven[formal]...)
		}
	}
	return clue.Distinct(bearers, votes.SureGender())
}

// extensions returns the names, of those sorted, that a nickname may be cut from.
func extensions(nickname string, names []string) []string {
	const most = 8
	if classOf(nickname).Is(given) && formalNames()[nickname] == nil {
		return nil
	}
	if len(nickname) <= 2 && formalNames()[nickname] != nil {
		return nil // so short a one is only what the list says
	}
	stem := nickname
	for _, ending := range [...]string{"ie", "y", "es"} {
		if cut, ok := strings.CutSuffix(nickname, ending); ok && len(cut) > 2 {
			stem = cut
			if last := len(cut) - 1; last > 2 && cut[last] == cut[last-1] {
				stem = cut[:last] // Renny, from Renata
			}
		}
	}
	var longer []string
	at, _ := slices.BinarySearch(names, stem)
	for _, name := range names[at:min(at+most, len(names))] {
		// One more letter makes a twin, as with Ren and Rena, not a long form.
		if strings.HasPrefix(name, stem) && len(name) > len(stem)+1 && name != nickname && !strings.Contains(name, "-") {
			longer = append(longer, name)
		}
	}
	return longer
}

// endingIn returns the names that a nickname is the tail of, as Lina is of
// Evelina. A tail is often a whole name, so it must be one that the narrator never uses.
func (r *resolver) endingIn(nickname string, names []string) (longer []string) {
	const shortest = 4
	if e := r.ledger.Get(nickname); len(nickname) < shortest || !e.Share(e.Counts[addressed], 60) {
		return nil
	}
	tail := strings.ToLower(nickname)
	for _, name := range names {
		if strings.HasSuffix(name, tail) && len(name) > len(tail)+1 {
			longer = append(longer, name)
		}
	}
	return longer
}

// metTogether reports whether two names share sentences too often to be one person's.
func (r *resolver) metTogether(a, b string) bool {
	const mentionsPerSlip = 25
	return r.ledger.Get(pairKey(a, b)).Counts[together] > min(r.ledger.Get(a).Seen(),
		r.ledger.Get(b).Seen())/mentionsPerSlip
}

// leadOwnLives spots a child named after a parent: the narrator gives lines to
// the nickname, and also to a person of rank or with as full a name.
func (r *resolver) leadOwnLives(nickname string, short, formal *clue.Figure) bool {
	const lines = 3
	if r.ledger.Get(nickname).Counts[speaks] < lines {
		return false
	}
	return slices.ContainsFunc(formal.Forms, func(form string) bool {
		n := parse(r.ledger.Get(form))
		return n.Counts[speaks] >= lines && n.title != "" &&
			(surnameOf(short) != "" || n.title == "sir" || n.title == "lady")
	})
}

// commonerCalled returns the nickname of whoever a bare Margaret is, in a book that has a Peggy with
// lines of her own, and a Lady Margaret who is hardly ever without her title.
func (r *resolver) commonerCalled(given name) (nickname string) {
	if r.titleUses["lady "+given.Form]+r.titleUses["sir "+given.Form] <= clearLead*given.Seen() {
		return ""
	}
	for short, formal := range formalNames() {
		e := r.ledger.Get(short)
		if e.Seen() > given.Seen() && e.Counts[speaks] > 2 && slices.Contains(formal, given.Form) {
			nickname = max(nickname, short)
		}
	}
	return nickname
}

// givenNameOf returns the first word of a person's name, which is a title if the book gives her no other.
func givenNameOf(person *clue.Figure) string {
	first, _, _ := strings.Cut(person.Name, " ")
	return first
}

// surnameOf returns the last word of a person's full name, if it is known.
func surnameOf(person *clue.Figure) string {
	if n := parse(&clue.Entry{Form: person.Name}); len(n.words) > 1 {
		return n.last()
	}
	return ""
}

// surnamesAgree lets a nickname bring a surname with it only if it also stands alone, as a famous name in passing does not.
func (r *resolver) surnamesAgree(nickname string, short, formal *clue.Figure) bool {
	a, b := surnameOf(short), surnameOf(formal)
	return a == b || a == "" || b == "" && formal.Weight > 1 && r.ledger.Get(nickname).Seen() > 0
}
