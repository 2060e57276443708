package catalog

import (
	"hash/fnv"
	"math"
	"reflect"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// facts is what the index holds of the stored relations. An agent may have very
// many, so each is looked at only when it changes or when names may have.
type facts struct {
	texts   map[graph.ID]uint64 // a hash of each document
	renamed bool
}

func (f *facts) noteEntity(change graph.Change) {
	before, _ := change.Before.(*graph.Entity)
	after, _ := change.After.(*graph.Entity)
	if before == nil || after == nil {
		return // its relations come and go with it
	}
	shown := func(e *graph.Entity) []any { return []any{e.Name, e.Ch, e.Merge, e.Rejected} }
	f.renamed = f.renamed || !reflect.DeepEqual(shown(before), shown(after))
}

func (c *Catalog) updateFacts(v *story.View) {
	update := func(id graph.ID, record *graph.Relation) {
		key := search.Key{Kind: search.Fact, ID: int64(id)}
		r, shown := factResult(v, record)
		if !shown {
			c.index.Remove(key)
			delete(c.facts.texts, id)
		} else if sum := hashFact(r); sum != c.facts.texts[id] {
			c.index.Put(search.Document{
				Key: key, Scope: search.Scope{Agent: record.Agent, Scenario: record.Scenario}, Text: r.Content, Time: r.At,
				Role: c.roleIn(record), Doubt: 1 - record.Certainty(), Closed: !record.Open(),
			})
			c.facts.texts[id] = sum
		}
	}
	if c.facts.renamed && c.relations.started() {
		for record := range c.graph.Relations.All() {
			update(record.ID, record)
		}
	}
	if c.facts.renamed = false; !c.relations.started() {
		c.index.Grow(c.graph.Relations.Len())
	}
	drain(&c.relations, &c.graph.Relations, update)
}

func hashFact(r Result) uint64 {
	return hash(r.Content+string(r.Fact.Status)) + uint64(r.At) ^ math.Float64bits(r.Fact.Certainty())
}

func (c *Catalog) isUser(entity graph.ID) bool {
	return lang.SearchUserNames.Has(text.Fold(c.graph.Entities.Get(entity).Name))
}

// roleIn makes an agent's fact about the user count as the user's word.
func (c *Catalog) roleIn(record *graph.Relation) search.Role {
	switch {
	case record.Origin != graph.Agent || record.Ch != nil:
		return search.NoRole
	case c.isUser(record.From) || c.isUser(record.To):
		return search.User
	}
	return search.Bystander
}

// factResult shows a stored relation, if the view has it and it is or was true. The persona and
// tasks are an agent's bookkeeping, which has its own place in a prompt.
func factResult(v *story.View, record *graph.Relation) (r Result, shown bool) {
	if record == nil || record.Status == graph.Deleted || record.Standing.Backstage() || !v.Shows(record.Ch) {
		return r, false
	}
	from, to := v.ShownName(record.From), v.ShownName(record.To)
	if mergedAway := from == to && record.From != record.To; from == "" || to == "" || mergedAway {
		return r, false
	}
	return factBetween(from, to, record), true
}

// FactResult shows any stored relation.
func FactResult(v *story.View, record *graph.Relation) Result {
	return factBetween(v.ShownName(record.From), v.ShownName(record.To), record)
}

func factBetween(from, to string, record *graph.Relation) Result {
	subject, object := record.Spelt(from, to)
	return Result{
		ID: story.RelationID(record), Kind: search.Fact, Content: sentence(subject, record.Type, object, record.Note),
		Ch: record.Ch, At: record.Latest().At, Fact: record,
	}
}

// StatedResult shows a relation that only the text or a model gives.
func StatedResult(r *story.Relation) Result {
	return Result{ID: r.ID, Kind: search.Fact, Content: sentence(r.From.Name, r.Type, r.To.Name, r.Note), Ch: r.Ch}
}

func sentence(from, relation, to, note string) string {
	s := from + " " + relation + " " + to
	if note != "" {
		s += " (" + note + ")"
	}
	return s
}

func hash(s string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(s))
	return h.Sum64()
}
