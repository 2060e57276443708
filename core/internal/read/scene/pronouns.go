package scene

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/pattern"
)

const (
	// pronounReach, in bytes, is how far back a pronoun may point, and longestChain
	// through how many other pronouns.
	pronounReach = 600
	longestChain = 6
)

// Unnamed stands for someone who is spoken of before the chapter has named
// anyone else, and so was last named in the chapter before.
var Unnamed = &Name{}

// Who returns the person that a capture stands for, or nil if that is unclear.
// It cannot be other, the far end of the same statement.
func (sc *Scene) Who(m *Match, word pattern.Capture, other *Name) *Name {
	switch word.Tag {
	case "speaker":
		if !sc.Spoken(word.Start) {
			return sc.TellerAt(word.Start)
		}
		return sc.TurnAt(word.Start).Speaker
	case "hearer":
		return sc.TurnAt(word.Start).Hearer
	case "self":
		return sc.Owner(m, other)
	}
	if i := sc.PeopleBefore(word.Start); i < len(sc.People) && sc.People[i].Start == word.Start {
		return sc.Antecedent(i, other)
	}
	return sc.NameAt(m.Sentence, word)
}

// Antecedent returns who the referent with index i is, or nil if that is unclear. It cannot be other.
// A pronoun has two judges: the sentences next to it, and the weighing of all who are in view.
func (sc *Scene) Antecedent(i int, other *Name) *Name {
	const nearlyCertain = 0.9
	p, only := sc.People[i], sc.antecedent(i, other, longestChain)
	if !p.Pronoun || p.Spoken || only == Unnamed {
		return only
	}
	likeliest := sc.meaning(i)
	switch {
	case SamePerson(likeliest.Name, only), SamePerson(likeliest.Name, other):
		return only
	case likeliest.Chance > nearlyCertain && (sc.isTag(i) || only == nil && sc.isNamedLately(i, likeliest.Name)):
		return likeliest.Name
	case likeliest.Chance > fairlySure:
		return nil
	}
	return only
}

// isNamedLately guards against a long run of pronouns that have all along meant someone who is not in the cast.
func (sc *Scene) isNamedLately(i int, name *Name) bool {
	return slices.ContainsFunc(sc.People[max(0, i-3*MostInView):i], func(r Referent) bool {
		return sc.People[i].Start-r.Start <= 3*pronounReach && SamePerson(r.Name, name)
	})
}

// antecedent returns the one person whom a pronoun can mean in the nearest sentence that has any.
func (sc *Scene) antecedent(i int, other *Name, chain int) *Name {
	p := sc.People[i]
	if !p.Pronoun || chain == 0 {
		return p.Name
	}
	if p.Part&Object != 0 && other == nil {
		other = sc.agent(i, chain-1)
	}
	var candidates []int // nearest first
	j := i - 1
	for ; j >= 0 && i-j <= 2*MostInView && p.Start-sc.People[j].Start <= pronounReach; j-- {
		r := sc.People[j]
		if len(candidates) > 0 && r.Sentence != sc.People[candidates[0]].Sentence || p.Spoken && !r.Spoken {
			break
		}
		actsOnIt := p.Part&Object != 0 && r.Start >= p.Clause && !sc.Language.VerbLast
		if r.Spoken == p.Spoken && !actsOnIt && sc.mayBe(r, p.Gender) && !SamePerson(r.Name, other) {
			candidates = append(candidates, j)
		}
	}
	if len(candidates) == 0 {
		if j < 0 && !p.Spoken {
			return Unnamed
		}
		return nil
	}
	if r := sc.People[candidates[0]]; r.Sentence == p.Sentence && sc.binds(r, p) {
		return sc.antecedent(candidates[0], other, chain-1)
	}
	first := candidates[len(candidates)-1]
	lead := sc.People[first]
	for _, j := range candidates[:len(candidates)-1] {
		r := sc.People[j]
		if r.Pronoun && r.Part&Object != 0 && lead.Name != nil && sc.GenderOf(lead) == "" && r.Clause == lead.Clause {
			return nil // after "Kim found her", only the other is known to be a she
		}
		// Against "she", a name or a noun later in the sentence is someone else, and no rival.
		agrees := r.Pronoun || SamePerson(r.Name, lead.Name)
		outranked := r.Part&Subject == 0 &&
			(lead.Pronoun && p.Start-lead.Start <= Nearby/2 || r.Name == nil && lead.Part&Subject != 0 ||
				r.Name == nil && r.Gender == "" && lead.Part&Owns != 0)
		if !agrees && !outranked {
			return nil
		}
	}
	return sc.antecedent(first, other, chain-1)
}

// binds reports whether r, the nearest that a pronoun can mean in its own sentence, leaves no doubt.
func (sc *Scene) binds(r, pronoun Referent) bool {
	if r.Name == nil {
		return r.Pronoun && r.Part&Object == pronoun.Part&Object
	}
	between := sc.Text[min(r.Start+len(r.Name.Form), pronoun.Start):pronoun.Start]
	return r.Part&Subject != 0 || slices.Contains(sc.Language.Ands, strings.TrimSpace(between))
}

// agent returns who acts on the object pronoun with index i, and so is not meant by it.
func (sc *Scene) agent(i, chain int) *Name {
	p := sc.People[i]
	for j := i - 1; j >= max(0, i-MostInView) && sc.People[j].Sentence == p.Sentence; j-- {
		// Chinese leaves out a subject that carries on from the clause before.
		if r := sc.People[j]; r.Start < p.Clause && (!sc.chainsClauses() || p.Start-p.Clause > len("便将")) {
			break
		} else if r.Part&Subject != 0 && r.Spoken == p.Spoken {
			return sc.antecedent(j, nil, chain)
		}
	}
	return nil
}

// Owner returns whom a match is about when it does not say: the subject in force.
func (sc *Scene) Owner(m *Match, other *Name) *Name {
	if sc.Spoken(m.Cue.Start) {
		return nil
	}
	at := sc.PeopleBefore(m.Cue.Start)
	if name, someone := sc.Topic(m, at, m.Sentence, other); someone {
		return name
	}
	if m.Kind == "death" && sc.chainsClauses() && m.Clause.Start > sc.Sentences[m.Sentence].Start {
		return nil // whoever is named next has only come upon the scene
	}
	// An opening phrase belongs to the subject that follows it.
	for i := at; i < len(sc.People) && sc.People[i].Sentence == m.Sentence; i++ {
		if r := sc.People[i]; r.Start >= m.Clause.End && r.Part&Subject != 0 && !r.Spoken && !SamePerson(r.Name, other) {
			return sc.Antecedent(i, other)
		}
	}
	if m.Kind == "death" && m.Clause.Start > sc.Sentences[m.Sentence].Start {
		return nil // an earlier clause may have a subject that is no name
	}
	if name, someone := sc.Topic(m, at, m.Sentence-1, other); someone ||
		sc.PeopleBefore(sc.Sentences[m.Sentence].Start) > 0 {
		return name
	}
	return Unnamed
}

// Topic returns whom a sentence's narration is about, judging by the referents
// before index end, and whether it has any. That is its latest subject, if nobody
// else has come into view since.
func (sc *Scene) Topic(m *Match, end, sentence int, other *Name) (name *Name, someone bool) {
	mixed := false
	for i := end - 1; i >= max(0, end-2*MostInView) && !mixed && sc.People[i].Sentence >= sentence; i-- {
		r := sc.People[i]
		if r.Sentence != sentence || r.Spoken || r.Part&(Self|Served) != 0 && sc.Language.DropsSubjects ||
			SamePerson(r.Name, other) {
			continue
		}
		if m.Kind == "death" && i > 0 && sc.People[i-1].Sentence == sentence && sc.standsBy(r) {
			continue
		}
		found := sc.Antecedent(i, other)
		mixed = mixed || someone && !SamePerson(found, name)
		name, someone = found, true
		if r.Part&Subject != 0 {
			break
		}
	}
	if mixed {
		return nil, true
	}
	return name, someone
}

// standsBy reports whether r is only there while another dies: one may die
// holding her hand, or shielding her. In Chinese an object may be the one who dies.
func (sc *Scene) standsBy(r Referent) bool {
	if r.Part&Subject != 0 || r.Start == r.Clause {
		return false
	}
	return r.Part&(Owns|Served) != 0 || !sc.chainsClauses()
}

// chainsClauses reports whether a clause may go on about the subject or the object of the one before.
func (sc *Scene) chainsClauses() bool { return sc.Language.DropsSubjects && !sc.Language.VerbLast }
