package story

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"mnemograph/core/internal/judge"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/store/graph"
)

// Hearing is the book's evidence on ties as package judge takes it, and the way back from its numbers.
type Hearing struct {
	judge.Book
	Cast       []*Entity   // by person
	Statements []Statement // by testimony

	view     *View
	numbers  map[*Entity]int
	declared []judge.Key           // by the author's sheets
	meetings func() judge.Meetings // summed on first use
}

// Hearing gathers the evidence. The author's decisions are left out, as they change more often than the text.
func (v *View) Hearing() *Hearing { return v.hearing() }

func (v *View) hear() *Hearing {
	h := &Hearing{view: v, numbers: map[*Entity]int{}}
	h.meetings = sync.OnceValue(h.Meetings)
	h.Scenes, h.WivesKeepSurname = h.scenes, read.LanguageFor(v.roster.language).WivesKeepSurname
	for _, kind := range []claim.Kind{
		claim.Tie, claim.Address, claim.Regard, claim.Titles, claim.Relative, claim.Entrance,
	} {
		for _, s := range v.Statements(kind) {
			if role := v.RoleIn(s); isJudged(s, role) && (kind != claim.Entrance || CompareCh(s.Ch, s.Who.FirstSeen) == 0) {
				h.add(s, role)
			}
		}
	}
	for _, c := range v.chapters {
		if !c.claims(claim.Manner) {
			continue
		}
		for _, m := range c.Reading.Of(claim.Manner) {
			if who := h.numbered(c, m.Who); len(who) > 0 {
				h.Manners = append(h.Manners, judge.Manner{Who: who[0], How: m.Key, Others: h.numbered(c, m.Near...)})
			}
		}
	}
	for _, s := range v.Statements(claim.Trait) {
		if n, heard := h.numbers[s.Who]; heard && isDeath(s.Claim) && s.Strength == claim.Guessed && s.Pronoun == "" {
			h.People[n].HasNamesake = h.People[n].HasNamesake ||
				strings.Contains(s.Quote, s.Claim.Who) && h.People[n].Title == language.Mister
		}
	}
	return h
}

// isJudged reports whether a statement is about a bond between people, which other evidence can bear on.
func isJudged(s Statement, role claim.Role) bool {
	isPerson := func(e *Entity) bool { return e == nil && s.Kind == claim.Relative || e != nil && e.Type == Character }
	return role.Kind != "" && role.Kind.Inverse() != claim.Other && isPerson(s.Who) && isPerson(s.Whom) && s.Who != s.Whom
}

func (h *Hearing) add(s Statement, role claim.Role) {
	said := judge.Testimony{
		Kind: s.Kind, Who: h.number(s.Who), Whom: h.number(s.Whom), Role: role,
		Strength: s.Strength, Stance: s.Stance, Vouched: s.Origin != graph.Rules,
	}
	said.Near = h.numbered(s.Chapter, s.Near...)
	if s.Origin == graph.Author {
		h.declared = append(h.declared, judge.KeyOf(said.Who, role.Kind, said.Whom))
	}
	h.Testimony, h.Statements = append(h.Testimony, said), append(h.Statements, s)
}

// numbered returns the people whom a chapter means by those forms.
func (h *Hearing) numbered(c *Chapter, forms ...string) (people []int) {
	for _, form := range forms {
		if e := h.view.Meant(c, form); e != nil && e.Type == Character {
			people = append(people, h.number(e))
		}
	}
	return people
}

func (h *Hearing) number(e *Entity) int {
	if e == nil {
		return judge.Nobody
	}
	n, known := h.numbers[e]
	if !known {
		n = len(h.Cast)
		h.numbers[e], h.Cast, h.People = n, append(h.Cast, e), append(h.People, h.view.person(e))
	}
	return n
}

// person reads what the names known so far say of someone.
func (v *View) person(e *Entity) judge.Person {
	p := judge.Person{Gender: e.Gender}
	uses := map[string]int{}
	for _, part := range e.parts {
		for _, u := range part.uses {
			uses[u.form] += v.timesUsed(u)
		}
	}
	commonest := e.Name
	for _, name := range e.Names() {
		if uses[name] > uses[commonest] {
			commonest = name
		}
		// A pet name that opens with a surname's character has no surname in it.
		language := read.LanguageIn(name, v.roster.language)
		if family := language.Family(name); family != "" && (language.Spaced || name == e.Name) {
			p.Surnames = append(p.Surnames, family)
		}
	}
	if family := e.parts[0].family; family != "" {
		p.Surnames = append(p.Surnames, family)
	}
	p.Title, _ = read.LanguageIn(commonest, v.roster.language).Title(commonest)
	p.IsOneOfSeveral = p.Title == language.Miss && len(e.parts) == 1 && len(e.parts[0].maybe) > 1 && !e.Confirmed
	return p
}

func (h *Hearing) scenes(yield func([]int) bool) {
	var present []int
	heardIn := h.byChapter()
	for _, c := range h.view.chapters {
		numbers := heardIn[c]
		for _, scene := range c.Reading.Scenes {
			present = present[:0]
			for _, i := range scene {
				if i >= 0 && i < len(numbers) && numbers[i] != judge.Nobody && !slices.Contains(present, numbers[i]) {
					present = append(present, numbers[i])
				}
			}
			if !yield(present) {
				return
			}
		}
	}
}

// byChapter gives the number of each name in the chapters that name anyone heard of.
func (h *Hearing) byChapter() map[*Chapter][]int {
	numbers := map[*Chapter][]int{}
	for number, e := range h.Cast {
		for _, part := range e.parts {
			for _, u := range part.uses {
				for _, s := range u.seen {
					if numbers[s.chapter] == nil {
						numbers[s.chapter] = slices.Repeat([]int{judge.Nobody}, len(s.chapter.Reading.Names))
					}
					numbers[s.chapter][s.index] = number
				}
			}
		}
	}
	return numbers
}

// settle takes in the stored ties between the people heard of, and reports whether they have changed.
func (h *Hearing) settle() (changed bool) {
	v, settled := h.view, map[judge.Key]bool{}
	for _, e := range h.Cast {
		for record := range v.storedEdges(e) {
			from, to, ok := v.Ends(record)
			if !ok || from != e || from == to || to.Type != Character || record.Open() && !v.Shows(record.Ch) {
				continue
			}
			if bond := v.RoleOf(record.Type).Kind; bond != "" && bond.Inverse() != claim.Other {
				key := judge.KeyOf(h.number(from), bond, h.number(to))
				settled[key] = settled[key] || record.Open()
			}
		}
	}
	for _, key := range h.declared {
		if _, decided := settled[key]; !decided {
			settled[key] = true
		}
	}
	changed = h.Settled == nil || !maps.Equal(settled, h.Settled)
	h.Settled = settled
	return changed
}

// RoleOf returns the meaning of a relation's type, whoever wrote it.
func (v *View) RoleOf(relationType string) claim.Role {
	role, known := v.roles[relationType]
	if !known {
		role = read.RoleOf(relationType, v.roster.language)
		v.roles[relationType] = role
	}
	return role
}

// RoleIn returns the meaning of a statement's word for a tie.
func (v *View) RoleIn(s Statement) claim.Role {
	if s.Key != "" {
		return claim.ParseRole(s.Key)
	}
	return v.RoleOf(s.Value)
}
