package core

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

// The rules join the two names only while the book has both passages.
const (
	introduction = `Margaret Thorne came down to the quay. "Good morning," said Margaret Thorne. Margaret Thorne smiled. `
	later        = `"It is late," said Meg. Meg nodded to the boy. "Come along," Meg said. `
)

func TestAConfirmedCharacterKeepsHerNamesThroughARewrite(t *testing.T) {
	aliasesAfter := func(action string, decision object) []any {
		h := newHost(t, "")
		h.must("ingest", object{"ch": 1, "text": strings.Repeat(introduction, 2)})
		h.must("ingest", object{"ch": 2, "text": strings.Repeat(later, 2)})
		aliases := func() []any {
			return h.must("query", object{"name": "Margaret Thorne"})["entity"].(map[string]any)["aliases"].([]any)
		}
		if !slices.Contains(aliases(), "Meg") {
			t.Fatalf("the rules did not join the two names: %v", aliases())
		}
		h.must(action, decision)
		h.must("ingest", object{"ch": 1, "text": "The tide was out, and the quay was empty."})
		return aliases()
	}
	for action, decision := range map[string]object{
		"entity_update": {"name": "Margaret Thorne"},
		"ingest":        {"entities": "Margaret Thorne"},
		"import":        {"text": "name,type\nMargaret Thorne,character\n"},
	} {
		if got := aliasesAfter(action, decision); !slices.Contains(got, "Meg") {
			t.Errorf("confirmed by %s, she has the aliases %v", action, got)
		}
	}
	for _, decision := range []object{
		{"name": "Margaret Thorne", "confirmed": false},
		{"name": "Margaret Thorne", "removeAliases": "Meg"},
	} {
		if got := aliasesAfter("entity_update", decision); slices.Contains(got, "Meg") {
			t.Errorf("after %v she has the aliases %v", decision, got)
		}
	}
}

func TestAnAliasTakenFromSomeoneElseMovesAlone(t *testing.T) {
	const scene = `"Come in," said Mara Quill. Mara shut the door. "It is late," said Tobin Reed. Tobin sat down. "Stay," Mr. Reed said. `
	for _, form := range []string{"Tobin", "Tobin Reed", "Mr. Reed"} {
		h := newHost(t, "")
		h.must("ingest", object{"ch": 1, "text": strings.Repeat(scene, 3)})
		cast := func() (names [][]any) {
			for _, e := range h.must("entities", nil)["entities"].([]any) {
				names = append(names, append([]any{e.(object)["name"]}, e.(object)["aliases"].([]any)...))
			}
			return names
		}
		before := cast()
		mara := h.must("entity_update", object{"name": "Mara Quill", "addAliases": form})
		if got := mara["aliases"].([]any); !slices.Equal(got, []any{form, "Mara"}) || len(cast()) != 2 {
			t.Errorf("after she took %s the cast is %v", form, cast())
		}
		h.must("entity_update", object{"name": "Mara Quill", "removeAliases": form})
		if !reflect.DeepEqual(cast(), before) {
			t.Errorf("after she gave %s back the cast is %v, want %v", form, cast(), before)
		}
	}
}

func TestAFactCanBeSentBackAsItWasRead(t *testing.T) {
	h := newHost(t, "")
	h.must("ingest", object{"ch": 1, "entities": "Ann, Bob, Cy", "text": "Ann is the sister of Bob. On 3 May 1901 Ann wrote a letter about Cy."})
	card := h.must("query", object{"name": "Ann"})
	for action, facts := range map[string]any{"relation_update": card["relations"], "event_update": card["events"]} {
		for _, fact := range facts.([]any) {
			fact.(object)["note"] = "mine"
			h.equal(h.must(action, fact.(object))["note"], "mine")
		}
	}
	h.equal(column(h.must("query", object{"name": "Bob"})["relations"], "note"), "[mine]")
}

func TestASheetKeepsFoundNamesUntilItGoes(t *testing.T) {
	for action, params := range map[string]object{
		"ingest":         {"ch": 1, "text": "The tide was out, and the quay was empty."},
		"chapter_delete": {"ch": 1},
	} {
		h := newHost(t, "")
		h.must("ingest", object{"ch": 1, "text": strings.Repeat(introduction, 2)})
		h.must("ingest", object{"ch": 2, "text": strings.Repeat(later, 2)})
		sheet := h.must("ingest", object{"kind": "notes", "filename": "Margaret Thorne.md", "text": "Age: 31\nEyes: grey\nHair: red"})
		called := func() any { return h.must("query", object{"name": "Meg"})["entity"].(object)["name"] }
		h.must(action, params)
		h.equal(called(), "Margaret Thorne")
		h.must("ingest", object{"ch": 2, "text": strings.Repeat(later, 3)})
		h.fold()
		h.reopen()
		h.equal(called(), "Margaret Thorne")
		h.equal(column(h.must("undo", nil)["changes"], "kind"), "[chapters]")
		h.must("chapter_delete", object{"id": column(sheet["chapters"], "id")[0]})
		if h.equal(called(), "Meg"); strings.Contains(h.exported(), "Margaret") {
			t.Errorf("after %s, the name outlived the sheet", action)
		}
	}
}
