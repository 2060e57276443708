package extract

import (
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/pattern"
)

const (
	// pronounReach, in bytes, is how far back a pronoun may point, and longestChain
	// through how many other pronouns.
	pronounReach = 600
	longestChain = 6
)

// unnamed stands for someone who is spoken of before the chapter has named
// anyone else, and so was last named in the chapter before.
var unnamed = &Name{}

// who returns the person that a capture stands for, or nil if that is unclear.
// It cannot be other, the far end of the same statement.
func (f *facts) who(c *claim, word pattern.Capture, other *Name) *Name {
	switch word.Tag {
	case "speaker":
		return f.turnAt(word.Start).speaker
	case "hearer":
		return f.turnAt(word.Start).hearer
	case "self":
		return f.owner(c, other)
	}
	if i := f.peopleBefore(word.Start); i < len(f.people) && f.people[i].start == word.Start {
		return f.antecedent(i, other, longestChain)
	}
	return f.nameAt(c.sentence, word)
}

// antecedent returns who the referent with index i is. For a pronoun, that is
// the one person it can mean in the nearest sentence that has any.
func (f *facts) antecedent(i int, other *Name, chain int) *Name {
	p := f.people[i]
	if !p.pronoun || chain == 0 {
		return p.name
	}
	if p.part&object != 0 && other == nil {
		other = f.agent(i, chain-1)
	}
	var candidates []int // nearest first
	j := i - 1
	for ; j >= 0 && i-j <= 2*mostInView && p.start-f.people[j].start <= pronounReach; j-- {
		r := f.people[j]
		if len(candidates) > 0 && r.sentence != f.people[candidates[0]].sentence || p.spoken && !r.spoken {
			break
		}
		actsOnIt := p.part&object != 0 && r.start >= p.clause && f.language != lang.Japanese
		if r.spoken == p.spoken && !actsOnIt && f.mayBe(r, p.gender) && !samePerson(r.name, other) {
			candidates = append(candidates, j)
		}
	}
	if len(candidates) == 0 {
		if j < 0 && !p.spoken {
			return unnamed
		}
		return nil
	}
	if r := f.people[candidates[0]]; r.sentence == p.sentence && f.binds(r, p) {
		return f.antecedent(candidates[0], other, chain-1)
	}
	first := candidates[len(candidates)-1]
	lead := f.people[first]
	for _, j := range candidates[:len(candidates)-1] {
		r := f.people[j]
		if r.pronoun && r.part&object != 0 && lead.name != nil && f.genderOf(lead) == "" && r.clause == lead.clause {
			return nil // after "Kim found her", only the other is known to be a she
		}
		// Against "she", a name or a noun later in the sentence is someone else, and no rival.
		agrees := r.pronoun || samePerson(r.name, lead.name)
		outranked := r.part&subject == 0 && (lead.pronoun && p.start-lead.start <= nearby/2 || r.name == nil && lead.part&subject != 0 ||
			r.name == nil && r.gender == "" && lead.part&owns != 0)
		if !agrees && !outranked {
			return nil
		}
	}
	return f.antecedent(first, other, chain-1)
}

// binds reports whether r, the nearest that a pronoun can mean in its own sentence, leaves no doubt.
func (f *facts) binds(r, pronoun referent) bool {
	if r.name == nil {
		return r.pronoun && r.part&object == pronoun.part&object
	}
	between := f.text[min(r.start+len(r.name.Form), pronoun.start):pronoun.start]
	return r.part&subject != 0 || lang.Ands.Has(strings.TrimSpace(between))
}

// agent returns who acts on the object pronoun with index i, and so is not meant by it.
func (f *facts) agent(i, chain int) *Name {
	p := f.people[i]
	for j := i - 1; j >= max(0, i-mostInView) && f.people[j].sentence == p.sentence; j-- {
		// Chinese leaves out a subject that carries on from the clause before.
		if r := f.people[j]; r.start < p.clause && (f.language != lang.Chinese || p.start-p.clause > len("便将")) {
			break
		} else if r.part&subject != 0 && r.spoken == p.spoken {
			return f.antecedent(j, nil, chain)
		}
	}
	return nil
}

// owner returns whom a claim is about when it does not say: the subject in force.
func (f *facts) owner(c *claim, other *Name) *Name {
	if f.spoken(c.Cue.Start) {
		return nil
	}
	at := f.peopleBefore(c.Cue.Start)
	if name, someone := f.topic(c, at, c.sentence, other); someone {
		return name
	}
	// An opening phrase belongs to the subject that follows it.
	for i := at; i < len(f.people) && f.people[i].sentence == c.sentence; i++ {
		if r := f.people[i]; r.start >= c.Clause.End && r.part&subject != 0 && !r.spoken && !samePerson(r.name, other) {
			return f.antecedent(i, other, longestChain)
		}
	}
	if c.Kind == "death" && c.Clause.Start > f.sentences[c.sentence].Start {
		return nil // an earlier clause may have a subject that is no name
	}
	if name, someone := f.topic(c, at, c.sentence-1, other); someone || f.peopleBefore(f.sentences[c.sentence].Start) > 0 {
		return name
	}
	return unnamed
}

// topic returns whom a sentence's narration is about, judging by the referents
// before index end, and whether it has any. That is its latest subject, if nobody
// else has come into view since.
func (f *facts) topic(c *claim, end, sentence int, other *Name) (name *Name, someone bool) {
	mixed := false
	for i := end - 1; i >= max(0, end-2*mostInView) && !mixed && f.people[i].sentence >= sentence; i-- {
		r := f.people[i]
		if r.sentence != sentence || r.spoken || samePerson(r.name, other) {
			continue
		}
		if c.Kind == "death" && i > 0 && f.people[i-1].sentence == sentence && f.standsBy(r) {
			continue
		}
		found := f.antecedent(i, other, longestChain)
		mixed = mixed || someone && !samePerson(found, name)
		name, someone = found, true
		if r.part&subject != 0 {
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
func (f *facts) standsBy(r referent) bool {
	if r.part&subject != 0 || r.start == r.clause {
		return false
	}
	return r.part&(owns|served) != 0 || f.language != lang.Chinese
}
