package graphfile

import (
	"cmp"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// MergeInto stores whatever the script's keys hold that the view lacks.
func (s *Script) MergeInto(v *story.View) { s.absorb(v, project(v), false) }

// absorb stores the difference between the script's keys and what they showed. If they
// are the graph's own, they are also believed where they disagree with it.
// Nothing is ever removed: the script only adds.
func (s *Script) absorb(v *story.View, shown *Script, own bool) {
	a := absorber{
		view: v, graph: v.Graph(), own: own, shown: shown, found: map[string]*story.Entity{}, ids: map[string]graph.ID{},
	}
	for _, e := range v.Entities() {
		a.found[e.Name] = e
	}
	if !own {
		for _, e := range s.entities {
			a.found[e.Name] = cmp.Or(a.found[e.Name], v.Lookup(e.Name))
		}
	}
	a.meta(s.meta)
	a.entities(newItems(s.entities, shown.entities))
	for _, e := range newItems(s.timeline, a.shown.timeline) {
		a.graph.Events.Put(&graph.Event{
			Fact: scriptFact(e.Ch, e.Extra), Time: e.Time, Text: e.Event, Names: e.Entities, Note: e.Note,
		})
	}
	for _, c := range newItems(s.causal, a.shown.causal) {
		a.graph.Causes.Put(&graph.Cause{
			Fact: scriptFact(c.Ch, c.Extra), From: c.From, To: c.To, Reason: c.Reason, Confidence: c.Confidence,
		})
	}
	a.concepts(s.semantic)
}

type absorber struct {
	view  *story.View
	graph *graph.Graph
	own   bool
	shown *Script
	found map[string]*story.Entity // by the script's name, before any change
	ids   map[string]graph.ID      // of the entities that the script adds
}

func (a *absorber) meta(m scriptMeta) {
	meta := a.graph.Meta()
	if a.own {
		meta.Created, meta.Extra = m.Created, m.Extra
	}
	if a.own && m.Name != a.shown.meta.Name {
		meta.Name = m.Name
	}
	meta.Name = cmp.Or(meta.Name, m.Name)
	meta.Docs += max(0, m.Docs-a.shown.meta.Docs)
	a.graph.SetMeta(meta)
}

func (a *absorber) entities(entities []scriptEntity) {
	shown := map[string]scriptEntity{}
	for _, e := range a.shown.entities {
		shown[e.Name] = e
	}
	before := func(name string) scriptEntity {
		if e := a.found[name]; e != nil {
			return shown[e.Name]
		}
		return scriptEntity{}
	}
	for _, e := range entities {
		a.entity(e, before(e.Name))
	}
	for _, e := range entities {
		for _, r := range newItems(e.Relations, before(e.Name).Relations) {
			a.graph.Relations.Put(&graph.Relation{
				Fact: scriptFact(r.Ch, r.Extra), From: a.id(e.Name), To: a.id(r.To), Type: r.Type, Note: r.Note,
			})
		}
	}
}

func (a *absorber) entity(e, was scriptEntity) {
	known := a.found[e.Name]
	var edits []func(*graph.Entity)
	edit := func(needed bool, apply func(*graph.Entity)) {
		if needed {
			edits = append(edits, apply)
		}
	}
	believed := a.own || known == nil
	edit(believed && e.Type != was.Type, func(r *graph.Entity) { r.Type = e.Type })
	var aliases []graph.Alias
	for _, alias := range newItems(e.Aliases, was.Aliases) {
		aliases = append(aliases, graph.Alias{Name: alias})
	}
	edit(aliases != nil, func(r *graph.Entity) { r.Aliases = slices.Concat(r.Aliases, aliases) })
	var tags []graph.Tag
	for _, tag := range newItems(e.Tags, was.Tags) {
		if believed || was.Tags.Get(tag.Key) == "" {
			tags = append(tags, graph.Tag{Key: tag.Key, Value: tag.Value})
		}
	}
	edit(tags != nil, func(r *graph.Entity) { r.SetTags(tags, nil) })
	switch retired := e.Status == "retired"; {
	case retired &&
		(was.Status != e.Status || believed && (*was.RetiredReason != *e.RetiredReason || *was.RetiredCh != *e.RetiredCh)):
		edit(true, func(r *graph.Entity) {
			r.Retired = &graph.Retirement{Reason: *e.RetiredReason, Ch: given(*e.RetiredCh)}
		})
	case !retired:
		edit(believed && was.Status == "retired", func(r *graph.Entity) { r.Retired = nil })
	}
	for _, member := range newItems(e.Extra, was.Extra) {
		ours := was.RetiredReason != nil && slices.Contains(retirementKeys, member.Key)
		edit(!ours, func(r *graph.Entity) { r.Extra = r.Extra.With(member.Key, member.Value) })
	}

	record := &graph.Entity{Name: e.Name, Origin: graph.Script, Confirmed: true, Ch: given(e.FirstSeen)}
	if known != nil && len(edits) == 0 {
		return
	} else if known != nil {
		record = action.Pin(a.view, known)
	}
	for _, apply := range edits {
		apply(record)
	}
	a.ids[e.Name] = a.graph.Entities.Put(record).ID
}

// id finds the entity at one end of a relation, which the script need not have listed.
func (a *absorber) id(name string) graph.ID {
	if e := a.found[name]; e != nil {
		return action.Pin(a.view, e).ID
	}
	if a.ids[name] == 0 {
		record, _ := action.Ensure(a.view, graph.Entity{Name: name, Origin: graph.Script, Standing: graph.Implied})
		a.ids[name] = record.ID
	}
	return a.ids[name]
}

func (a *absorber) concepts(concepts []scriptConcept) {
	known := map[string]*story.Concept{}
	for _, c := range a.view.Concepts() {
		known[text.Fold(c.Name)] = c
	}
	shown := map[string]string{}
	for _, c := range a.shown.semantic {
		shown[c.name] = string(codec.Append(nil, c))
	}
	for _, c := range concepts {
		if shown[c.name] == string(codec.Append(nil, c)) {
			continue
		}
		record := &graph.Concept{
			Fact: scriptFact(0, c.Extra), Name: c.name, Definition: c.Definition, References: c.References,
		}
		if was := known[text.Fold(c.name)]; was != nil {
			sameExtra := was.Record == nil && len(c.Extra) == 0 ||
				was.Record != nil && slices.Equal(was.Record.Extra, c.Extra)
			if !a.own || was.Definition == c.Definition && slices.Equal(was.References, c.References) && sameExtra {
				continue
			}
			if record.Key = was.ID; was.Record != nil {
				record.Row, record.Key = was.Record.Row, was.Record.Key
			}
		}
		a.graph.Concepts.Put(record)
	}
}

// newItems returns the items beyond those already shown, counting repeats.
func newItems[T any](items, shown []T) (added []T) {
	left := map[string]int{}
	for _, item := range shown {
		left[string(codec.Append(nil, item))]++
	}
	for _, item := range items {
		if len(left) > 0 {
			if key := string(codec.Append(nil, item)); left[key] > 0 {
				left[key]--
				continue
			}
		}
		added = append(added, item)
	}
	return added
}

func scriptFact(ch int, extra codec.Object) graph.Fact {
	return graph.Fact{Origin: graph.Script, Anchor: graph.Anchor{Ch: given(ch)}, Extra: extra}
}

func given(ch int) *int {
	if ch == 0 {
		return nil
	}
	return &ch
}
