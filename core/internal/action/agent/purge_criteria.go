package agent

import (
	"cmp"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/recall"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

// criteria are pointers, and never null, so that one whose value went missing cannot widen the match.
type criteria struct {
	Subject   *string       `json:"subject,omitempty" codec:"notnull"`
	Target    *string       `json:"target,omitempty" codec:"notnull" alias:"object"`
	Relation  *string       `json:"relation,omitempty" codec:"notnull"`
	SessionID *string       `json:"sessionId,omitempty" codec:"notnull" doc:"Matches facts and messages."`
	AgentID   *string       `json:"agentId,omitempty" codec:"notnull" doc:"Only this agent's own. Alone, it takes its persona and tasks too."`
	Scenario  *string       `json:"scenario,omitempty" codec:"notnull" doc:"Likewise."`
	ID        *string       `json:"id,omitempty" codec:"notnull" doc:"The id of a fact or a message."`
	Metadata  *codec.Object `json:"metadata,omitempty" codec:"notnull" doc:"A filter, as search takes it."`
	OlderThan *timeRange    `json:"olderThan,omitempty" codec:"notnull" doc:"Messages said, and facts last asserted, longer ago than this."`
	Expired   bool          `json:"expired,omitempty" codec:"notnull" doc:"Only what has expired."`
}

// matcher holds records to the criteria.
type matcher struct {
	criteria
	tx    *action.Tx
	view  *story.View
	lens  lens.Lens
	owner graph.Owner
	// The records that the names mean, and the moment that olderThan does.
	subjects, targets []graph.ID
	before            int64
	// history adds the records that no read shows any more.
	history bool
}

// selection is what the criteria match.
type selection struct {
	facts    []*graph.Relation // with the persona's attributes
	shared   []*graph.Relation // facts that the scope sees but does not own
	stated   []*story.Relation // facts that have no record
	messages []*graph.Message
	tasks    []*graph.Task
	names    []graph.ID // entities that were named and nothing more
}

func (k criteria) matcher(tx *action.Tx, history bool) (*matcher, error) {
	m := &matcher{criteria: k, tx: tx, view: tx.View(), history: history}
	var scopeErr, filterErr, ageErr error
	m.owner, scopeErr = owner{k.AgentID, k.Scenario}.asStored()
	m.lens = lens.Of(m.owner, 0) // what has expired can still be purged
	action.Assign(&m.lens.Session, k.SessionID)
	m.lens.Metadata, filterErr = k.filter()
	m.before, ageErr = k.OlderThan.start("olderThan", tx.Now)
	err := cmp.Or(scopeErr, filterErr, ageErr, checkGiven("sessionId", k.SessionID), checkGiven("id", k.ID),
		checkGiven("subject", k.Subject), checkGiven("target", k.Target), checkGiven("relation", k.Relation))
	if err == nil && !m.lens.Scoped() && m.onlyScope() {
		err = fault.Invalid.New("no_criteria",
			"purge needs at least one criterion: subject, target, relation, sessionId, agentId, scenario, id, metadata, olderThan or expired")
	}
	m.subjects, m.targets = m.recordsNamed(k.Subject), m.recordsNamed(k.Target)
	return m, err
}

func (k criteria) filter() (lens.Filter, error) {
	switch {
	case k.Metadata == nil:
		return nil, nil
	case len(*k.Metadata) == 0:
		return nil, blank("metadata")
	}
	return lens.ParseFilter(*k.Metadata)
}

func (m *matcher) onlyFacts() bool { return cmp.Or(m.Subject, m.Target, m.Relation) != nil }

// onlyStored reports whether a criterion asks for what only an agent's records have.
func (m *matcher) onlyStored() bool {
	return m.SessionID != nil || m.Metadata != nil || m.OlderThan != nil || m.Expired
}

func (m *matcher) onlyScope() bool { return !m.onlyFacts() && !m.onlyStored() && m.ID == nil }

func (m *matcher) recordsNamed(name *string) (ids []graph.ID) {
	if name == nil {
		return nil
	}
	for _, e := range recall.Meant(m.view, *name) {
		ids = append(ids, list.Map(e.Records(), func(record *graph.Entity) graph.ID { return record.ID })...)
	}
	for _, record := range m.tx.Graph.Named(*name) {
		if m.history && m.view.ByID(record.ID) == nil {
			ids = append(ids, record.ID) // rejected
		}
	}
	return ids
}

func (m *matcher) selection() (found selection, err error) {
	if m.tx.After != 0 { // all else went with the first batch
		return selection{messages: m.messages()}, nil
	}
	for _, r := range m.candidates() {
		if !m.matchesFact(r) {
			continue
		} else if m.lens.Owns(r.Owner) {
			found.facts = append(found.facts, r)
		} else if m.onlyFacts() || m.ID != nil {
			found.shared = append(found.shared, r)
		}
	}
	found.stated, found.messages = m.stated(), m.messages()
	if m.onlyScope() {
		found.tasks = list.Filter(slices.Collect(m.tx.Graph.Tasks.All()), func(t *graph.Task) bool {
			return m.lens.Owns(t.Owner) && (t.Status == "" || m.history)
		})
	}
	if m.Relation == nil && m.ID == nil && !m.onlyStored() && (m.Subject == nil || m.Target == nil) {
		found.names = slices.Concat(m.subjects, m.targets)
	}
	if m.ID != nil {
		return found.single(*m.ID, graph.Scope{Session: m.lens.Session, Agent: m.owner.Agent, Scenario: m.owner.Scenario})
	}
	return found, nil
}

// single settles which memory an id means. A sender's ids are its own only within a scope, so several may share one.
func (s selection) single(id string, where graph.Scope) (selection, error) {
	if exact := list.Filter(s.messages, func(m *graph.Message) bool { return m.Scope == where }); len(exact) > 0 {
		s.messages = exact[:1]
	}
	if count := len(s.messages) + min(1, len(s.facts)+len(s.stated)); count > 1 {
		return s, fault.Conflict.New("shared_id",
			"{count} memories have the id {id:q}; give the agentId, scenario and sessionId of the one you mean", count, id)
	}
	return s, nil
}

// candidates returns the stored relations that may match, by the narrowest lookup that there is.
func (m *matcher) candidates() (found []*graph.Relation) {
	g := m.tx.Graph
	switch {
	case m.Subject != nil && m.Relation != nil:
		for _, from := range m.subjects {
			if m.Target == nil {
				found = append(found, g.Outgoing(from, *m.Relation)...)
			}
			for _, to := range m.targets {
				found = append(found, g.Between(from, to, *m.Relation)...)
			}
		}
	case m.Target != nil:
		for _, to := range m.targets {
			found = slices.AppendSeq(found, g.Edges(to))
		}
	case m.Subject != nil:
		for _, from := range m.subjects {
			found = slices.AppendSeq(found, g.Edges(from))
		}
	default:
		return slices.Collect(g.Relations.All())
	}
	return list.Distinct(found)
}

func (m *matcher) matchesFact(r *graph.Relation) bool {
	if !r.Open() && !m.history || !m.matchesLabels(&r.Labels, r.Latest().At) || !m.lens.ShowsFact(m.tx.Graph, r) ||
		m.Subject != nil && !slices.Contains(m.subjects, r.From) || m.Target != nil && !slices.Contains(m.targets, r.To) ||
		!m.matchesType(r.Type) || m.ID != nil && *m.ID != story.RelationID(r) {
		return false
	}
	if m.SessionID != nil {
		if _, asserted := m.tx.Graph.AssertionIn(r, *m.SessionID); !asserted {
			return false
		}
	}
	if r.Standing.Backstage() {
		return m.meansPersona(r)
	}
	_, _, shown := m.view.Ends(r)
	return shown || m.history
}

// meansPersona reports whether the criteria single out an attribute. "AI" alone is more often a
// topic, and persona_clear asks for confirmation; but what that cleared may be erased by name.
func (m *matcher) meansPersona(r *graph.Relation) bool {
	singled := m.Subject != nil && cmp.Or(m.Relation, m.Target) != nil
	return m.ID != nil || m.onlyScope() || singled || !r.Open() && m.onlyFacts()
}

func (m *matcher) matchesType(kind string) bool {
	return m.Relation == nil || graph.TypeKey(*m.Relation) == graph.TypeKey(kind)
}

func (m *matcher) matchesLabels(l *graph.Labels, at int64) bool {
	return (!m.Expired || l.Expired(m.tx.Now.Millis)) && (m.before == 0 || at != 0 && at < m.before) && m.lens.Admits(l)
}

// stated returns the matching relations that only the text or a model gives. They are no scope's own.
func (m *matcher) stated() []*story.Relation {
	if m.lens.Scoped() || m.onlyStored() {
		return nil
	}
	is := func(name *string, e *story.Entity) bool { return name == nil || m.view.Lookup(*name) == e }
	return list.Filter(m.view.UnrecordedRelations(), func(r *story.Relation) bool {
		return is(m.Subject, r.From) && is(m.Target, r.To) && m.matchesType(r.Type) && (m.ID == nil || *m.ID == r.ID)
	})
}

// purgeBatchBytes is how much of an archive one call purges. Its host then calls again.
const purgeBatchBytes = 6 << 20

func (m *matcher) messages() (matched []*graph.Message) {
	if m.onlyFacts() {
		return nil
	}
	g, q := m.tx.Graph, m.lens.Narrowing()
	q.After = m.tx.After
	candidates := g.Outlines(q)
	if m.ID != nil {
		q.Key = *m.ID
		g.FetchAll(q)
		catalog.NumberedMessage(g, *m.ID)
		candidates = g.Messages.All()
	}
	for said := range candidates {
		if (m.ID == nil || hasID(said, *m.ID)) && (said.Status != graph.Deleted || m.history) &&
			m.lens.Hears(said.Scope) && m.matchesLabels(&said.Labels, said.At) {
			if matched = append(matched, g.Messages.Get(said.ID)); m.ID == nil && g.Borrowed() > purgeBatchBytes {
				m.tx.Resume = said.ID
				break
			}
		}
	}
	return matched
}
