// Package graph is the stored truth: the sources, and what the author and
// agents decided. It is a set of tables whose every change is data, so that
// saving, undo and rollback are one mechanism. What rules derive from the
// sources is not here but in package story.
package graph

// Graph is one memory. It is not safe for concurrent use.
type Graph struct {
	Chapters     Table[*Chapter]
	Texts        Table[*Text]
	Versions     Table[*Version]
	Extractions  Table[*Extraction]
	Entities     Table[*Entity]
	Relations    Table[*Relation]
	Assertions   Table[*EarlierAssertion]
	Events       Table[*Event]
	Causes       Table[*Cause]
	Concepts     Table[*Concept]
	States       Table[*State]
	Attributions Table[*Attribution]
	Threads      Table[*Thread]
	Dismissals   Table[*Dismissal]
	Messages     Table[*Message]
	Tasks        Table[*Task]

	meta     Table[*Meta]
	counter  Table[*counter]
	tables   []AnyTable
	lastID   ID
	spent    ID // see Spend
	loan     *loan
	journal  []Change
	watchers []func(Change)
	lookups
}

// singleton is the id of the only row of its table.
const singleton ID = 1

// counter is stored so that an id is never given out twice, even after its row is purged.
type counter struct {
	Row
	Last ID `json:"last"`
}

// New returns an empty graph.
func New() *Graph {
	g := &Graph{lookups: newLookups()}
	register(g, &g.meta, "meta", nil)
	register(g, &g.counter, "counter", nil)
	register(g, &g.Entities, "entities", g.indexEntity)
	register(g, &g.Relations, "relations", g.indexRelation)
	register(g, &g.Assertions, "assertions", g.indexAssertion)
	register(g, &g.Events, "events", nil)
	register(g, &g.Causes, "causes", nil)
	register(g, &g.Concepts, "concepts", nil)
	register(g, &g.States, "states", nil)
	register(g, &g.Attributions, "attributions", nil)
	register(g, &g.Threads, "threads", nil)
	register(g, &g.Dismissals, "dismissals", nil)
	register(g, &g.Tasks, "tasks", nil)
	register(g, &g.Messages, "messages", g.indexMessage)
	register(g, &g.Chapters, "chapters", nil)
	register(g, &g.Extractions, "extractions", nil)
	register(g, &g.Versions, "versions", nil)
	register(g, &g.Texts, "texts", nil)
	return g
}

func register[T Record](g *Graph, t *Table[T], name string, reindex func(before, after T)) {
	t.name, t.graph, t.reindex = name, g, reindex
	g.tables = append(g.tables, t)
}

// Tables lists every table, in the order of the file.
func (g *Graph) Tables() []AnyTable { return g.tables }

// Table returns the table with that name, or nil.
func (g *Graph) Table(name string) AnyTable {
	for _, t := range g.tables {
		if t.Name() == name {
			return t
		}
	}
	return nil
}

// Meta returns a copy of the graph's own record.
func (g *Graph) Meta() Meta {
	if m := g.meta.Get(singleton); m != nil {
		return *m
	}
	return Meta{}
}

// SetMeta stores the graph's own record.
func (g *Graph) SetMeta(m Meta) {
	m.ID = singleton
	g.meta.Put(&m)
}

// Empty reports whether the graph holds nothing but its name.
func (g *Graph) Empty() bool {
	for _, t := range g.tables {
		if t.Len() > 0 && t != AnyTable(&g.meta) && t != AnyTable(&g.counter) {
			return false
		}
	}
	return !g.HasArchived()
}

func (g *Graph) newID() ID {
	g.lastID = max(g.lastID, g.spent) + 1
	return g.lastID
}

// IsCounter reports whether a change only notes the ids that were given out.
func (g *Graph) IsCounter(c Change) bool { return c.Table == AnyTable(&g.counter) }

// Spend keeps the ids of changes that are not in the graph, such as undone ones, from being given out again.
func (g *Graph) Spend(changes []Change) {
	for _, c := range changes {
		if after, ok := c.After.(*counter); ok {
			g.spent = max(g.spent, after.Last)
		}
	}
}

func (g *Graph) storedLastID() ID {
	if c := g.counter.Get(singleton); c != nil {
		return c.Last
	}
	return 0
}
