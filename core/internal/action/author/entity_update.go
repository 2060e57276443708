package author

import (
	"cmp"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func entityActions() []action.Action {
	return []action.Action{
		action.Writes("entity_update", "Add an entity, or change its name, type, aliases or traits.", updateEntity),
		action.Writes("retire",
			"Mark an entity as written out of the story. Its history is kept, and check lists what still refers to it.", retire),
		action.Writes("revive", "Bring a retired entity back.", revive),
	}
}

type entityUpdate struct {
	Name          string       `json:"name" doc:"A name or alias. An unknown one makes a new entity."`
	Rename        *string      `json:"rename,omitempty" doc:"Its new name. The old one stays as an alias."`
	Type          *string      `json:"type,omitempty" doc:"character, location, object, faction, concept or your own."`
	Aliases       codec.Names  `json:"aliases,omitempty" doc:"Replaces the aliases given before; with ch, adds to them. Those found in the text stay."`
	AddAliases    codec.Names  `json:"addAliases,omitempty" doc:"Aliases to add to those it has."`
	RemoveAliases codec.Names  `json:"removeAliases,omitempty" doc:"Forms that are not its names, wherever they came from."`
	Tags          codec.Object `json:"tags,omitempty" doc:"Traits to set, each under the key that it already has, however that is spelt. A null value removes one."`
	Exclude       codec.Names  `json:"exclude,omitempty" doc:"Phrases in which its name is only a coincidence."`
	Confirmed     *bool        `json:"confirmed,omitempty" doc:"True by default."`
	Ch            *int         `json:"ch,omitempty" doc:"The chapter from which a new entity, alias or trait is known."`
}

func updateEntity(tx *action.Tx, p entityUpdate) (entity, error) {
	name, err := action.CleanName("name", p.Name)
	if err := cmp.Or(err, action.CheckCh("ch", p.Ch)); err != nil {
		return entity{}, err
	}
	v := tx.View()
	known := v.Lookup(name)
	record, _ := action.Ensure(v, graph.Entity{Name: name, Origin: graph.Author, Ch: p.Ch})
	if record.Confirmed = p.Confirmed == nil || *p.Confirmed; record.Confirmed {
		action.KeepJoined(v, record)
	} else {
		record.Joined = nil
	}
	if p.Type != nil {
		if record.Type, err = action.CleanName("type", *p.Type); err != nil {
			return entity{}, err
		}
	}
	if p.Exclude != nil {
		if record.Exclude, err = action.CleanNames("a phrase in exclude", p.Exclude); err != nil {
			return entity{}, err
		}
	}
	record.SetTags(list.Map(p.Tags, func(tag codec.Member) graph.Tag {
		if known != nil {
			tag.Key = v.TraitKey(known, tag.Key)
		}
		return graph.Tag{Key: tag.Key, Value: tag.Value, Removed: tag.Value == "null"}
	}), p.Ch)
	if p.AddAliases != nil {
		if p.Aliases == nil {
			p.Aliases = list.Map(record.Aliases, func(alias graph.Alias) string { return alias.Name })
		}
		p.Aliases = append(p.Aliases, p.AddAliases...)
	}
	if err := cmp.Or(setAliases(v, record, p), rename(v, record, p.Rename)); err != nil {
		return entity{}, err
	}
	for _, alias := range p.RemoveAliases {
		if !action.SameName(alias)(record.Name) {
			disown(tx, v.ByID(record.ID), record, alias)
		}
	}
	return putEntity(tx, record), nil
}

func setAliases(v *story.View, record *graph.Entity, p entityUpdate) error {
	aliases, err := action.CleanNames("an alias", p.Aliases)
	if err != nil || p.Aliases == nil {
		return err
	}
	old := map[string]graph.Alias{}
	for _, alias := range record.Aliases {
		old[text.Fold(alias.Name)] = alias
	}
	if record.Aliases = slices.Clip(record.Aliases); p.Ch == nil {
		record.Aliases = nil
	}
	self := v.ByID(record.ID)
	for _, name := range aliases {
		alias, had := old[text.Fold(name)]
		other := v.Lookup(name)
		switch {
		case had && p.Ch == nil:
			record.Aliases = append(record.Aliases, alias)
		case had, action.SameName(name)(record.Name):
		case other == self && p.Ch == nil && v.Vouched(name):
			// Sending back the list that a read gave must not undate a model's alias or a reveal.
		default:
			if other != nil && other != self && other.Origin == graph.Model && action.SameName(name)(other.Name) {
				action.Pin(v, other) // a model took it for someone else: that is a conflict to settle, not a silent merge
			}
			taken := other != nil && other != self && len(other.Aliases) > 0
			record.Aliases = append(record.Aliases, graph.Alias{Name: name, Ch: p.Ch, Taken: taken})
		}
		record.Apart = slices.DeleteFunc(slices.Clone(record.Apart), action.SameName(name))
	}
	return nil
}

func rename(v *story.View, record *graph.Entity, to *string) error {
	if to == nil {
		return nil
	}
	name, err := action.CleanName("rename", *to)
	if err != nil {
		return err
	}
	for _, other := range v.Graph().Named(name) {
		if v.ByID(other.ID) != v.ByID(record.ID) && action.SameName(name)(other.Name) && !other.Rejected &&
			!other.Standing.Backstage() {
			return nameTaken(name)
		}
	}
	if other := v.Lookup(name); other != nil && other != v.ByID(record.ID) && other.Origin == graph.Model &&
		action.SameName(name)(other.Name) {
		return nameTaken(name)
	}
	record.Aliases = withoutAlias(record.Aliases, name)
	if !action.SameName(name)(record.Name) {
		record.Aliases = append(withoutAlias(record.Aliases, record.Name), graph.Alias{Name: record.Name})
	}
	record.Name = name
	if record.Origin == graph.Rules || record.Origin == graph.Model {
		record.Origin = graph.Author
	}
	return nil
}

func nameTaken(name string) error {
	return fault.Conflict.New("name_taken",
		"another entity is already called {name:q}; join the two with entity_merge, or choose another name", name)
}

// disown takes a form from e, whichever of its records holds it. The caller puts root, e's own.
func disown(tx *action.Tx, e *story.Entity, root *graph.Entity, name string) {
	edit := func(record *graph.Entity) *graph.Entity {
		record.Aliases = withoutAlias(record.Aliases, name)
		record.Apart = append(slices.DeleteFunc(slices.Clone(record.Apart), action.SameName(name)), name)
		return record
	}
	edit(root)
	for _, merged := range e.Records()[1:] {
		draft := *tx.Graph.Entities.Get(merged.ID)
		if action.SameName(name)(draft.Name) {
			draft.Merge = nil
			tx.Graph.Entities.Put(&draft)
		} else {
			tx.Graph.Entities.Put(edit(&draft))
		}
	}
}

func withoutAlias(aliases []graph.Alias, name string) []graph.Alias {
	same := action.SameName(name)
	return list.Filter(aliases, func(alias graph.Alias) bool { return !same(alias.Name) })
}

// putEntity stores a record and shows the entity as it now is.
func putEntity(tx *action.Tx, record *graph.Entity) entity {
	tx.Graph.Entities.Put(record)
	v := tx.View()
	return showEntity(v, v.ByID(record.ID))
}

type retireParams struct {
	Name   string `json:"name" doc:"A name or alias."`
	Reason string `json:"reason,omitempty"`
	Ch     *int   `json:"ch,omitempty" doc:"The chapter at which this was decided."`
}

func retire(tx *action.Tx, p retireParams) (entity, error) {
	if err := action.CheckCh("ch", p.Ch); err != nil {
		return entity{}, err
	}
	return setRetirement(tx, p.Name, func(record *graph.Entity) {
		record.Retired = &graph.Retirement{Reason: p.Reason, Ch: p.Ch}
	})
}

type nameParams struct {
	Name string `json:"name" doc:"A name or alias."`
}

type reviveParams struct {
	nameParams
	Ch *int `json:"ch,omitempty" doc:"The chapter from which it is back. By default the last, if the retirement has a chapter; else it was never retired."`
}

func revive(tx *action.Tx, p reviveParams) (entity, error) {
	if err := action.CheckCh("ch", p.Ch); err != nil {
		return entity{}, err
	}
	last := lastCh(tx.View())
	return setRetirement(tx, p.Name, func(record *graph.Entity) {
		if was := record.Retired; was != nil && was.Ch != nil {
			if until := cmp.Or(p.Ch, last); until != nil && *until > *was.Ch {
				record.Absences = append(slices.Clip(record.Absences), graph.Retirement{
					Reason: was.Reason, Ch: was.Ch, Until: until,
				})
			}
		} else if was != nil && p.Ch != nil {
			record.Absences = append(slices.Clip(record.Absences), graph.Retirement{Reason: was.Reason, Until: p.Ch})
		}
		record.Retired = nil
	})
}

func setRetirement(tx *action.Tx, name string, set func(*graph.Entity)) (entity, error) {
	v := tx.View()
	e, err := action.EntityNamed(v, name)
	if err != nil {
		return entity{}, err
	}
	record := action.Pin(v, e)
	if set(record); record.Standing == graph.Implied {
		record.Standing = graph.Listed
	}
	return putEntity(tx, record), nil
}
