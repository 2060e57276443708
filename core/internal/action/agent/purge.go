package agent

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

type purgeParams struct {
	Criteria    criteria     `json:"criteria" doc:"What to forget. Every criterion given must hold."`
	Mode        string       `json:"mode,omitempty" enum:"soft,hard,supersede" doc:"Soft keeps history. Hard leaves no trace and empties the undo history. Supersede marks a fact as outdated."`
	NewRelation *newRelation `json:"newRelation,omitempty" doc:"With supersede: what holds of the same subject now."`
	DryRun      bool         `json:"dryRun,omitempty" doc:"Count what would go and change nothing."`
}

// criteria are pointers so that a blank one is refused, not taken to match all.
type criteria struct {
	Subject   *string `json:"subject,omitempty"`
	Target    *string `json:"target,omitempty" alias:"object"`
	Relation  *string `json:"relation,omitempty"`
	SessionID *string `json:"sessionId,omitempty" doc:"Matches facts and messages."`
	AgentID   *string `json:"agentId,omitempty" doc:"Matches messages."`
	Scenario  *string `json:"scenario,omitempty" doc:"Matches messages."`
	ID        *string `json:"id,omitempty" doc:"The id of a fact or a message."`
}

type newRelation struct {
	Relation string `json:"relation"`
	Target   string `json:"target" alias:"object"`
}

type purged struct {
	Deleted  int    `json:"deleted" doc:"Facts and messages that are gone."`
	Mode     string `json:"mode"`
	Detached int    `json:"detached" doc:"Facts that lost this session's assertion but that others still hold."`
}

const hard, supersede = "hard", "supersede"

func purge(tx *action.Tx, p purgeParams) (purged, error) {
	result := purged{Mode: cmp.Or(p.Mode, "soft")}
	if err := p.validate(); err != nil {
		return result, err
	}
	tx.DryRun, tx.Erase = p.DryRun, p.Mode == hard
	v := tx.View()
	relations, closed := p.Criteria.relations(v), []*graph.Relation(nil)
	if p.Mode == hard {
		closed = p.Criteria.hiddenRelations(v)
	}
	if session := p.Criteria.SessionID; session != nil && p.Mode != supersede {
		matched := len(relations)
		relations = withdraw(tx, relations, *session)
		closed = list.Filter(closed, func(r *graph.Relation) bool { return !detach(tx, r, *session) })
		result.Detached = matched - len(relations)
	}
	result.Deleted = len(relations) + len(closed)
	switch p.Mode {
	case supersede:
		return result, supersedeAll(tx, v, relations, p.NewRelation)
	case hard:
		eraseRelations(tx, v, relations, closed)
	default:
		for _, r := range relations {
			action.Close(v, r, graph.Deleted, tx.Now.Millis)
		}
	}
	for _, m := range p.Criteria.messages(tx.Graph) {
		tx.Graph.Messages.Remove(m.ID)
		result.Deleted++
	}
	return result, nil
}

func (p *purgeParams) validate() error {
	k := p.Criteria
	given := list.Filter([]*string{k.Subject, k.Target, k.Relation, k.SessionID, k.AgentID, k.Scenario, k.ID}, func(s *string) bool { return s != nil })
	switch {
	case len(given) == 0:
		return fault.Invalid.Errorf("purge needs at least one criterion: subject, target, relation, sessionId, agentId, scenario or id")
	case slices.ContainsFunc(given, func(s *string) bool { return strings.TrimSpace(*s) == "" }):
		return fault.Invalid.Errorf("a criterion of purge is blank; give it a value or leave it out")
	case p.NewRelation != nil && p.Mode != supersede:
		return fault.Invalid.Errorf(`newRelation needs mode "supersede"`)
	}
	return nil
}

func holds(criterion *string, value string) bool { return criterion == nil || *criterion == value }

func (k criteria) messages(g *graph.Graph) (matched []*graph.Message) {
	if k.Subject != nil || k.Target != nil || k.Relation != nil {
		return nil
	}
	for m := range g.Messages.All() {
		if holds(k.SessionID, m.Session) && holds(k.AgentID, m.Agent) && holds(k.Scenario, m.Scenario) && (k.ID == nil || *k.ID == catalog.MessageID(m)) {
			matched = append(matched, m)
		}
	}
	return matched
}

// factTest returns a test of a fact against the criteria.
func (k criteria) factTest(v *story.View) func(from, to *story.Entity, kind, id string, records ...*graph.Relation) bool {
	is := func(name *string) func(*story.Entity) bool {
		if name == nil {
			return func(*story.Entity) bool { return true }
		}
		meant := action.MeantBy(v, *name)
		return func(e *story.Entity) bool { return slices.Contains(meant, e) }
	}
	isSubject, isTarget := is(k.Subject), is(k.Target)
	inSession := func(r *graph.Relation) bool {
		return len(withoutSession(r.Assertions, *k.SessionID)) < len(r.Assertions)
	}
	return func(from, to *story.Entity, kind, id string, records ...*graph.Relation) bool {
		return k.AgentID == nil && k.Scenario == nil && isSubject(from) && isTarget(to) && holds(k.ID, id) &&
			(k.Relation == nil || action.SameName(*k.Relation)(kind)) && (k.SessionID == nil || slices.ContainsFunc(records, inSession))
	}
}

// relations returns the open facts that match. The persona's match only where a name or an id is given.
func (k criteria) relations(v *story.View) []*story.Relation {
	var candidates []*story.Relation
	if end := cmp.Or(k.Subject, k.Target); end != nil {
		for _, e := range action.MeantBy(v, *end) {
			candidates = append(candidates, v.Relations(e)...)
		}
	} else {
		candidates = v.AllRelations()
		if persona := v.Backstage(self); k.ID != nil && len(persona) > 0 {
			candidates = append(candidates, v.Relations(persona[0])...)
		}
	}
	matches := k.factTest(v)
	return list.Filter(candidates, func(r *story.Relation) bool { return matches(r.From, r.To, r.Type, r.ID, r.Records...) })
}

// hiddenRelations returns the matching records that no read shows: closed ones, and those that a rejection or a merge hides.
func (k criteria) hiddenRelations(v *story.View) (matched []*graph.Relation) {
	matches := k.factTest(v)
	for r := range v.Graph().Relations.All() {
		from, to := v.ByID(r.From), v.ByID(r.To)
		hidden := !r.Open() || from == nil || to == nil || from == to && r.From != r.To
		if hidden && matches(from, to, r.Type, story.RelationID(r), r) {
			matched = append(matched, r)
		}
	}
	return matched
}

// withdraw takes a session's word from each relation, and returns those that nothing else holds up.
func withdraw(tx *action.Tx, relations []*story.Relation, session string) (unheld []*story.Relation) {
	for _, r := range relations {
		alone := list.Filter(r.Records, func(record *graph.Relation) bool { return !detach(tx, record, session) })
		if len(alone) == len(r.Records) && !r.Stated() {
			unheld = append(unheld, r)
			continue
		}
		for _, record := range alone {
			tx.Graph.Relations.Remove(record.ID) // closing it would hide what the text says
		}
	}
	return unheld
}

// detach removes a session's assertion if the record stands without it, and reports whether it does.
func detach(tx *action.Tx, record *graph.Relation, session string) bool {
	draft := *record
	if draft.Assertions = withoutSession(record.Assertions, session); len(draft.Assertions) == 0 && record.Origin == graph.Agent && !record.Standing.Backstage() {
		return false
	}
	tx.Graph.Relations.Put(&draft)
	return true
}

func supersedeAll(tx *action.Tx, v *story.View, relations []*story.Relation, next *newRelation) error {
	closed := list.Map(relations, func(r *story.Relation) []*graph.Relation { return action.Close(v, r, graph.Superseded, tx.Now.Millis) })
	if next == nil {
		return nil
	}
	for i, r := range relations {
		successor, err := succeed(tx, v, r, closed[i][0], *next)
		if err != nil {
			return err
		}
		for _, record := range closed[i] {
			if current := tx.Graph.Relations.Get(record.ID); !current.Open() {
				action.CloseRelation(tx, *current, graph.Superseded, successor.ID)
			}
		}
	}
	return nil
}

// succeed stores what now holds of a superseded fact's subject, in the session that last asserted the old.
func succeed(tx *action.Tx, v *story.View, r *story.Relation, old *graph.Relation, next newRelation) (*graph.Relation, error) {
	if old.Standing == graph.Persona {
		name, nameErr := action.CleanName("newRelation.relation", next.Relation)
		value, valueErr := cleanValue("newRelation.target", next.Target)
		return setAttribute(tx, name, value), cmp.Or(nameErr, valueErr)
	}
	a := asserter{view: v, Assertion: graph.Assertion{At: tx.Now.Millis}}
	if len(old.Assertions) > 0 {
		a.Session = old.Assertions[len(old.Assertions)-1].Session
	}
	return a.assert(triplet{Subject: r.From.Name, Relation: next.Relation, Object: next.Target})
}

// eraseRelations removes the records, and the entities that only they made. A
// relation that a chapter states keeps a closed record, or it would be read again.
func eraseRelations(tx *action.Tx, v *story.View, open []*story.Relation, records []*graph.Relation) {
	for _, r := range open {
		records = append(records, r.Records...)
	}
	slices.SortFunc(records, func(a, b *graph.Relation) int { return cmp.Compare(b.ID, a.ID) })
	for _, record := range records {
		tx.Graph.Relations.Remove(record.ID)
		if v.States(record.From, record.To, record.Type) {
			action.CloseRelation(tx, graph.Relation{Fact: graph.Fact{Origin: graph.Author}, From: record.From, To: record.To, Type: record.Type}, graph.Deleted, 0)
		}
	}
	for _, r := range list.Filter(open, func(r *story.Relation) bool { return len(r.Records) == 0 }) {
		action.Close(v, r, graph.Deleted, tx.Now.Millis)
	}
	linked := action.InfoNodes(tx)
	for _, record := range records {
		for _, id := range []graph.ID{record.From, record.To} {
			if !linked[id] && onlyFactsMade(tx, id) {
				tx.Graph.Entities.Remove(id)
			}
		}
	}
}

// onlyFactsMade reports whether an entity has lost its last fact and nobody decided anything about it.
func onlyFactsMade(tx *action.Tx, id graph.ID) bool {
	for s := range tx.Graph.States.All() {
		if s.Who == id {
			return false
		}
	}
	e := tx.Graph.Entities.Get(id)
	return e != nil && e.Origin != graph.Author && (e.Origin != graph.Script || e.Standing == graph.Implied) && !e.Confirmed && !e.Rejected && e.Retired == nil && e.Merge == nil &&
		len(e.Aliases)+len(e.Tags)+len(e.Apart)+len(tx.Graph.MergedInto(id))+tx.Graph.Degree(id) == 0
}
