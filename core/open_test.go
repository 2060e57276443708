package core

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// withPendingWrites has two chapters and a fact in its file, and three more writes only in its log.
func withPendingWrites(t *testing.T) *host {
	h := newHost(t, "")
	h.must("ingest", `{"text": "It rained.", "ch": 1}`)
	h.must("ingest", `{"text": "It cleared.", "ch": 2}`)
	h.must("commit", `{"triplets": {"subject": "user", "relation": "likes", "object": "tea"}}`)
	h.fold()
	h.must("commit", `{"triplets": {"subject": "user", "relation": "keeps", "object": "bees"}}`)
	h.must("ingest", `{"text": "It snowed.", "ch": 2, "edited": true}`)
	h.must("save", `{"user": "Good morning"}`)
	return h
}

// openEdited opens the host's log with another file, and folds.
func openEdited(t *testing.T, h *host, file string, setAside int) *host {
	t.Helper()
	engine, opened, err := Open([]byte(file), h.log, testNow)
	if err != nil || opened.SetAside != setAside || opened.LogBytes != 0 {
		t.Fatalf("got %+v, %v", opened, err)
	}
	edited := &host{failer: t, Engine: engine}
	edited.fold()
	edited.reopen()
	return edited
}

func factsOf(h *host) []string {
	var facts []string
	for _, r := range h.must("recall", `{"seedEntities": "user"}`)["relations"].([]any) {
		facts = append(facts, fmt.Sprint(r.(object)["relation"], " ", r.(object)["object"]))
	}
	slices.Sort(facts)
	return facts
}

func TestAFileSavedByAnEditorKeepsItsPendingWritesAndHistory(t *testing.T) {
	h := withPendingWrites(t)
	file := string(h.file)
	for how, saved := range map[string]string{
		"a newline": file + "\n",
		"CRLF":      strings.ReplaceAll(file, "\n", "\r\n"),
		"a BOM":     "\ufeff" + file,
		"tabs":      strings.ReplaceAll(file, "\n ", "\n\t"),
	} {
		edited := openEdited(t, h, saved, 0)
		if edited.exported() != h.exported() {
			t.Errorf("with %s:\n%s", how, edited.exported())
		}
		if remaining := edited.must("undo", nil)["remaining"]; remaining != 5.0 {
			t.Errorf("with %s, %v steps remain", how, remaining)
		}
	}
}

func TestAnEditAndThePendingWritesBothStand(t *testing.T) {
	h := withPendingWrites(t)
	edited := openEdited(t, h, strings.Replace(string(h.file), "It rained.", "It hailed.", 1), 0)
	if want := strings.Replace(h.exported(), "It rained.", "It hailed.", 1); !strings.HasPrefix(edited.exported(), want[:strings.Index(want, `"cache"`)]) {
		t.Errorf("got\n%s", edited.exported())
	}

	byScript := resaved(t, string(h.file), func(root object) {
		user := root["entities"].(object)["user"].(object)
		user["relations"] = append(user["relations"].([]any), object{"to": "bees", "type": "fears"})
	})
	edited = openEdited(t, h, byScript, 0)
	if got := factsOf(edited); !slices.Equal(got, []string{"fears bees", "keeps bees", "likes tea"}) {
		t.Errorf("the facts are %q", got)
	}
	if status := edited.must("status", nil); status["entities"] != 3.0 || status["messages"] != 1.0 {
		t.Errorf("got %v", status)
	}
}

func TestAWriteToWhatWasEditedIsSetAsideAlone(t *testing.T) {
	h := withPendingWrites(t)
	edited := openEdited(t, h, strings.Replace(string(h.file), "It cleared.", "It froze.", 1), 1)
	if file := edited.exported(); !strings.Contains(file, "It froze.") || !strings.Contains(file, "Good morning") {
		t.Errorf("got\n%s", file)
	}

	withoutUser := resaved(t, string(h.file), func(root object) {
		delete(root["mnemograph"].(object), "entities")
		delete(root["mnemograph"].(object), "relations")
		root["entities"] = object{}
	})
	if file := openEdited(t, h, withoutUser, 1).exported(); strings.Contains(file, "bees") || !strings.Contains(file, "It snowed.") {
		t.Errorf("got\n%s", file)
	}
}

func TestALogThatWasSetAsideCanBeImported(t *testing.T) {
	h := withPendingWrites(t)
	other := newHost(t, "")
	other.must("commit", `{"triplets": {"subject": "user", "relation": "rides", "object": "mules"}}`)
	other = openEdited(t, h, other.exported(), 3)
	other.must("import", object{"text": string(h.log)})
	if got := factsOf(other); !slices.Equal(got, []string{"keeps bees", "rides mules"}) {
		t.Errorf("the facts are %q", got)
	}
	if file := other.exported(); !strings.Contains(file, "It snowed.") || !strings.Contains(file, "Good morning") {
		t.Errorf("got\n%s", file)
	}
}
