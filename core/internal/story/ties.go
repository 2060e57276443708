package story

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/judge"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
)

// statedRelations are those from the chapters, before the author's corrections.
type statedRelations struct {
	all   []*Relation // the facts
	of    map[*Entity][]*Relation
	known map[edgeKey]*Relation
	// doubtful holds the suggestions, and outweighed what is said in words but lost to another tie.
	doubtful, outweighed []*Relation
	marriedNames         []Suggestion

	revision int // of the stored relations that they were weighed beside
}

// stated weighs the book's ties again only if a decision about one has changed.
func (v *View) stated() *statedRelations {
	revision := v.graph.Relations.Revision()
	if v.judged == nil || v.judged.revision != revision {
		if v.hearing().settle() {
			v.judged = v.judgeRelations()
		}
		v.judged.revision = revision
	}
	return v.judged
}

func (v *View) judgeRelations() *statedRelations {
	stated := &statedRelations{of: map[*Entity][]*Relation{}, known: map[edgeKey]*Relation{}}
	h := v.hearing()
	made := map[*judge.Tie]*Relation{}
	for _, tie := range judge.Ties(&h.Book) {
		switch r := h.relation(tie, made); {
		case len(r.Sources) == 0: // only the author says so
		case tie.Verdict == judge.Fact, h.isSettled(tie):
			stated.add(r)
		case tie.Verdict == judge.Suggested:
			stated.doubtful = append(stated.doubtful, r)
		}
		if b := tie.Bride; b != nil {
			stated.marriedNames = append(stated.marriedNames, sameAs(h.Cast[b.Wife], h.Cast[b.Woman]))
		}
		if tie.Outweighed {
			stated.outweighed = append(stated.outweighed, made[tie])
		}
	}
	for _, s := range v.Statements(claim.Tie) {
		if s.Who != nil && s.Whom != nil && s.Who != s.Whom && !isJudged(s, v.RoleIn(s)) && !s.Doubtful {
			r := v.newStated(s.Who, s.Value, s.Whom)
			r.Statements = []Statement{s}
			r.add(s.Note, s.Source)
			stated.add(r)
		}
	}
	stated.endOutgrown()
	list.SortStable(stated.all, func(a, b *Relation) int { return CompareCh(a.Ch, b.Ch) })
	for _, r := range stated.all {
		r.Until = cmp.Or(r.Until, v.endOf(claim.Tie, r.From, r.To, "", r.Type, r.Sources...))
		stated.of[r.From], stated.of[r.To] = append(stated.of[r.From], r), append(stated.of[r.To], r)
	}
	return stated
}

// isSettled is true of a tie that the author removed too: it is kept so that her record has something to hide.
func (h *Hearing) isSettled(tie *judge.Tie) bool {
	_, settled := h.Settled[tie.Key]
	return settled
}

func (v *View) newStated(from *Entity, word string, to *Entity) *Relation {
	r := &Relation{From: from, To: to, Type: word, view: v}
	r.identity = v.edgeKey(from, to, word, true)
	r.ID = r.identity.id()
	return r
}

func (s *statedRelations) add(r *Relation) {
	if first := s.known[r.identity]; first != nil {
		first.Statements = append(first.Statements, r.Statements...)
		first.add(r.Note, r.Sources...)
		return
	}
	s.known[r.identity], s.all = r, append(s.all, r)
}

// relation words a tie, and gives it the best of its evidence.
func (h *Hearing) relation(tie *judge.Tie, made map[*judge.Tie]*Relation) *Relation {
	if made[tie] != nil {
		return made[tie]
	}
	from, to := h.Cast[tie.From], h.Cast[tie.To]
	if tie.Bond.IsMutual() && from.Gender == "" { // so that the word can be "sister" and not "sibling"
		from, to = to, from
	}
	r := &Relation{From: from, To: to, Chance: tie.Chance, view: h.view, identity: tieKey(from, tie.Bond, to)}
	r.ID, made[tie] = r.identity.id(), r
	r.Type = read.TieWord(tie.Bond, from.Gender, h.view.roster.language)
	evidence := list.Map(tie.Evidence, func(i int) Statement { return h.Statements[i] })
	r.Statements = list.Filter(evidence, func(s Statement) bool { return s.Kind == claim.Tie || s.Kind == claim.Address })
	for i := range r.Statements {
		r.Statements[i].Doubtful = r.Statements[i].Doubtful || !tie.Firm
	}
	hasFirm := slices.ContainsFunc(r.Statements, func(s Statement) bool { return !s.Doubtful })
	switch {
	case hasFirm || len(r.Statements) > 0 && tie.Premises == nil:
		r.quote(firmest(r.Statements))
		r.wordAsStated()
	case tie.Premises != nil:
		r.infer(list.Map(tie.Premises, func(premise *judge.Tie) *Relation { return h.relation(premise, made) }))
	default:
		r.Inferred = true
		if len(evidence) == 0 {
			evidence = h.clearestHints(tie)
		}
		r.quote(firmest(evidence))
		r.wordAsHinted(evidence)
	}
	return r
}

// clearestHints returns the passages in which one end of a tie is the most plainly in view when the other's
// relative is spoken of.
func (h *Hearing) clearestHints(tie *judge.Tie) []Statement {
	obscurity := func(i int) (points int) {
		said := &h.Testimony[i]
		place := slices.IndexFunc(said.Near, func(person int) bool { return person == tie.From || person == tie.To })
		for _, obscure := range [...]bool{
			place != 0, place < 0, said.Role.Plural, said.Strength == claim.Guessed, len(h.Statements[i].Quote) > longQuote,
		} {
			if obscure {
				points++
			}
		}
		return points
	}
	if len(tie.Hints) == 0 {
		return nil
	}
	least := slices.Min(list.Map(tie.Hints, obscurity))
	clearest := list.Filter(tie.Hints, func(i int) bool { return obscurity(i) == least })
	return list.Map(clearest, func(i int) Statement { return h.Statements[i] })
}

// longQuote, in bytes, is more than a reader takes in at a glance.
const longQuote = 240

// firmest returns the statements that are sure or, if none is, those that are least a guess.
func firmest(statements []Statement) []Statement {
	sure := list.Filter(statements, func(s Statement) bool { return !s.Doubtful })
	if len(sure) > 0 || len(statements) == 0 {
		return sure
	}
	best := slices.MinFunc(statements, func(a, b Statement) int { return cmp.Compare(a.Strength, b.Strength) })
	return list.Filter(statements, func(s Statement) bool { return s.Strength == best.Strength })
}

func (r *Relation) quote(statements []Statement) {
	list.SortStable(statements, func(a, b Statement) int { return CompareCh(a.Ch, b.Ch) })
	for _, s := range statements {
		r.add(s.Note, s.Source)
	}
}

// wordAsStated takes a model's word for the tie or else the text's commonest, and its direction with it.
// If the last word on the tie is that it is over, it ends there.
func (r *Relation) wordAsStated() {
	statements := list.Filter(firmest(r.Statements), func(s Statement) bool { return s.Value != "" })
	list.SortStable(statements, func(a, b Statement) int { return CompareCh(a.Ch, b.Ch) })
	uses, most := map[string]int{}, 0
	for _, s := range statements {
		weight := 1
		if s.Origin != graph.Rules {
			weight = len(statements)
		}
		role := r.view.RoleIn(s)
		// A word that would be read as another bond when stored, as "mate" is, must not name the tie.
		if uses[s.Value] += weight; uses[s.Value] > most && !role.Plural && r.view.RoleOf(s.Value).Kind == role.Kind {
			most, r.From, r.Type, r.To = uses[s.Value], s.Who, s.Value, s.Whom
		}
		if !role.Former {
			r.Until = nil
		} else if r.Until == nil && CompareCh(r.Ch, s.Ch) < 0 {
			r.Until = s.Ch
		}
	}
}

// wordAsHinted takes the word of the first passage that speaks of one end as the other's unnamed relative.
func (r *Relation) wordAsHinted(hints []Statement) {
	for _, s := range hints {
		role := r.view.RoleIn(s)
		if (s.Who == nil || s.Kind == claim.Entrance) && !role.Plural && r.view.RoleOf(s.Value).Kind == role.Kind {
			r.From, r.Type, r.To = r.Other(s.Whom), s.Value, s.Whom
			return
		}
	}
}

// infer gives a tie the evidence of those that it follows from. It is known once they all are.
func (r *Relation) infer(premises []*Relation) {
	r.Inferred, r.Premises = true, premises
	for _, premise := range premises {
		if len(premise.Sources) > 0 {
			r.Sources = append(r.Sources, premise.Sources[0])
		}
		if r.Ch == nil || premise.Ch != nil && *premise.Ch > *r.Ch {
			r.Ch = premise.Ch
		}
	}
	if len(r.Sources) == 0 {
		r.Sources = []Source{{Origin: graph.Rules}} // the author gave every premise
	}
	list.SortStable(r.Sources, func(a, b Source) int { return CompareCh(b.Ch, a.Ch) })
}

// endOutgrown ends a courtship at its marriage, and a friendship or a feud where the other takes its place.
func (s *statedRelations) endOutgrown() {
	s.all = slices.DeleteFunc(s.all, func(r *Relation) bool {
		bond := claim.Bond(r.identity.kind)
		successor := map[claim.Bond]claim.Bond{
			claim.Lover: claim.Spouse, claim.Friend: claim.Enemy, claim.Enemy: claim.Friend,
		}[bond]
		next := s.known[tieKey(r.From, successor, r.To)]
		switch {
		case successor == "" || next == nil:
		case bond == claim.Lover && CompareCh(r.Ch, next.Ch) >= 0 && r.SourceName() != string(graph.Model):
			return true // the love of a married couple is no second tie
		case CompareCh(r.Ch, next.Ch) < 0 &&
			(bond == claim.Lover || CompareCh(r.Sources[len(r.Sources)-1].Ch, next.Ch) < 0):
			r.Until = next.Ch
		}
		return false
	})
}

// Outweighed lists the ties that the text states in words, but that lost to one that they contradict.
func (v *View) Outweighed() []*Relation { return v.stated().outweighed }
