package author

import (
	"cmp"
	"slices"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

func castActions() []action.Action {
	return []action.Action{
		action.Writes("entity_merge",
			"Say that two entities are one. With ch it is a reveal: before that chapter they stay apart.", mergeEntity),
		action.Writes("entity_split", "Make one of an entity's aliases an entity of its own.", splitEntity),
		action.Writes("entity_reject",
			"Say that a found name is no entity, so that it is never listed again. entity_update takes this back.",
			rejectEntity),
	}
}

type mergeParams struct {
	Name string `json:"name" doc:"The entity that becomes an alias."`
	Into string `json:"into" doc:"The entity that remains."`
	Ch   *int   `json:"ch,omitempty" doc:"The chapter that reveals it."`
}

func mergeEntity(tx *action.Tx, p mergeParams) (entity, error) {
	v := tx.View()
	source, sourceErr := action.EntityNamed(v, p.Name)
	target, targetErr := action.EntityNamed(v, p.Into)
	if err := cmp.Or(sourceErr, targetErr, action.CheckCh("ch", p.Ch)); err != nil {
		return entity{}, err
	}
	if action.SameName(p.Name)(p.Into) || source == target && action.SameName(p.Name)(target.Name) {
		return entity{}, fault.Invalid.New("already_one",
			"{name:q} and {into:q} are already one entity, so there is nothing to merge", p.Name, p.Into)
	}
	into := action.Pin(v, target)
	var merged *graph.Entity
	if source == target {
		merged = separate(tx, target, into, p.Name) // to date a merge that is already made
	} else {
		merged = action.Pin(v, source)
		action.KeepJoined(v, merged)
	}
	action.KeepJoined(v, into)
	merged.Merge = &graph.Merge{Into: into.ID, Ch: p.Ch}
	tx.Graph.Entities.Put(merged)
	into.Confirmed = true
	return putEntity(tx, into), nil
}

type splitParams struct {
	Name  string `json:"name" doc:"The entity that has the alias now."`
	Alias string `json:"alias" doc:"The alias that is someone else."`
}

func splitEntity(tx *action.Tx, p splitParams) (entity, error) {
	v := tx.View()
	e, err := action.EntityNamed(v, p.Name)
	if err != nil {
		return entity{}, err
	}
	at := slices.IndexFunc(e.Aliases, action.SameName(p.Alias))
	if at < 0 {
		return entity{}, fault.NotFound.New("no_alias", "{name} has no alias {alias:q}; query lists its aliases",
			e.Name, p.Alias)
	}
	root := action.Pin(v, e)
	split := separate(tx, e, root, e.Aliases[at])
	tx.Graph.Entities.Put(root)
	return putEntity(tx, split), nil
}

// separate takes an alias from e and returns a record of that name: the one
// that it had before a merge, or a new one. The caller puts it, and root.
func separate(tx *action.Tx, e *story.Entity, root *graph.Entity, alias string) *graph.Entity {
	disown(tx, e, root, alias)
	for _, record := range tx.Graph.Named(alias) {
		if action.SameName(alias)(record.Name) && !record.Standing.Backstage() {
			own := *record
			own.Rejected = false
			return &own
		}
	}
	return &graph.Entity{Name: alias, Type: e.Type, Origin: graph.Rules, Confirmed: true}
}

type rejection struct {
	Name    string   `json:"name"`
	Aliases []string `json:"aliases" doc:"The other forms that went with it."`
}

func rejectEntity(tx *action.Tx, p nameParams) (rejection, error) {
	v := tx.View()
	e, err := action.EntityNamed(v, p.Name)
	if err != nil {
		return rejection{}, err
	}
	record := action.Pin(v, e)
	record.Rejected, record.Confirmed = true, false
	tx.Graph.Entities.Put(record)
	return rejection{e.Name, e.Aliases}, nil
}
