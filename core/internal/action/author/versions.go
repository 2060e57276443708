package author

import (
	"slices"
	"strconv"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func versionActions() []action.Action {
	return []action.Action{
		action.Reads("versions", "List the texts of chapters that a merge set aside. Ingest one to use it.", listVersions),
		action.Writes("version_delete", "Delete a text that a merge set aside.", deleteVersion),
	}
}

type versionsParams struct {
	action.AsOfParam
	action.Paging
}

type version struct {
	ID    string `json:"id"`
	Of    string `json:"of,omitempty" doc:"The id of its chapter, unless the book no longer has that."`
	Title string `json:"title"`
	Text  string `json:"text"`
}

type versionList struct {
	Versions []version `json:"versions"`
	Total    int       `json:"total"`
}

func versionID(v *graph.Version) string { return "v" + strconv.Itoa(int(v.ID)) }

func listVersions(tx *action.Tx, p versionsParams) (versionList, error) {
	const usualLimit = 10 // each is a whole chapter
	v := tx.ViewAsOf(p.AsOfParam)
	all := list.Filter(slices.Collect(tx.Graph.Versions.All()), func(kept *graph.Version) bool {
		of := tx.Graph.Chapters.Get(kept.Of)
		return p.AsOf == nil || of != nil && of.Ch != nil && v.Shows(of.Ch)
	})
	shown, err := action.PageOf(all, p.Paging, usualLimit, func(kept *graph.Version) version {
		one := version{ID: versionID(kept), Title: kept.Title, Text: kept.Body}
		if tx.Graph.Chapters.Get(kept.Of) != nil {
			one.Of = story.ChapterID(kept.Of)
		}
		return one
	})
	return versionList{shown, len(all)}, err
}

type versionRef struct {
	ID string `json:"id"`
}

func deleteVersion(tx *action.Tx, p versionRef) (versionRef, error) {
	for kept := range tx.Graph.Versions.All() {
		if versionID(kept) == p.ID {
			tx.Graph.Versions.Remove(kept.ID)
			return p, nil
		}
	}
	return p, fault.NotFound.New("no_version", "no version has the id {id:q}; versions lists them", text.Clip(p.ID, 40))
}
