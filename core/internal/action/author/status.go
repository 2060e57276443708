package author

import (
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
)

func graphActions() []action.Action {
	return []action.Action{
		action.Writes("init", "Name the graph. Its content is kept.", initGraph),
		action.Reads("status", "Count what the graph holds and list the retired names.", readStatus),
	}
}

type initParams struct {
	Name string `json:"name" doc:"The name of the book or the memory."`
}

func initGraph(tx *action.Tx, p initParams) (status, error) {
	name, err := action.CleanName("name", p.Name)
	if err != nil {
		return status{}, err
	}
	meta := tx.Graph.Meta()
	meta.Name = name
	tx.Graph.SetMeta(meta)
	return readStatus(tx, action.AsOfParam{})
}

type status struct {
	Name string `json:"name"`
	Docs int    `json:"docs" doc:"Chapters and notes read."`
	counts
	Retired  []string `json:"retired" doc:"The first 1,000 retired names."`
	Messages int      `json:"messages"`
	LastCh   *int     `json:"lastCh" doc:"The highest chapter number."`
}

func readStatus(tx *action.Tx, p action.AsOfParam) (status, error) {
	v := tx.ViewAsOf(p)
	meta := tx.Graph.Meta()
	s := status{Name: meta.Name, Docs: meta.Docs +
		len(v.Chapters()), counts: countStory(v), Messages: tx.Graph.LiveMessages(), LastCh: lastCh(v)}
	retired := list.Filter(v.Entities(), func(e *story.Entity) bool { return e.Retired != nil })
	s.Retired = list.Map(list.Head(retired, action.MaxLimit), nameOf)
	return s, nil
}
