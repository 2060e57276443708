package core

import (
	"fmt"
	"testing"
)

// handle is one of several writers on a host's graph.
type handle struct {
	*host
	writer, step string
}

func (w *handle) try(action string, params any) envelope {
	w.Helper()
	w.host.writer = w.writer
	e := w.host.try(action, params)
	w.writer, w.step = w.host.writer, w.host.step
	return e
}

// expect runs an action, and wants its failure's reason or else its summary.
func (w *handle) expect(action string, params any, want string) {
	w.Helper()
	e := w.try(action, params)
	got := e.Error.Reason
	if data, _ := e.Data.(object); got == "" {
		got, _ = data["summary"].(string)
	}
	if got != want {
		w.Fatalf("%s %v gave %q, not %q: %+v", action, params, got, want, e)
	}
}

func (w *handle) add(name string) {
	w.Helper()
	w.expect("entity_update", object{"name": name}, "")
}

func twoHandles(t *testing.T) (tab, agent *handle) {
	h := newHost(t, "")
	return &handle{host: h, writer: "tab"}, &handle{host: h, writer: "agent"}
}

func TestAWriterUndoesOnlyItsOwn(t *testing.T) {
	tab, agent := twoHandles(t)
	tab.add("Ann")
	agent.add("Bob")
	tab.fold()
	tab.reopen()
	tab.expect("undo", nil, "anothers_write")
	agent.expect("undo", nil, "Undid entity_update: changed 1 entity (Bob).")
	agent.expect("undo", nil, "anothers_write")
	tab.expect("redo", nil, "anothers_undo")
	tab.expect("undo", nil, "Undid entity_update: changed 1 entity (Ann).")
	agent.expect("redo", `{"force": true}`, "Redid entity_update: changed 1 entity (Ann).")
	tab.expect("undo", `{"force": true}`, "Undid entity_update: changed 1 entity (Ann).")
}

func TestAHandleThatHasNotWrittenMovesThroughAnyHistory(t *testing.T) {
	tab, command := twoHandles(t)
	tab.add("Ann")
	tab.add("Bob")
	for _, action := range []string{"undo", "redo", "undo", "undo", "redo", "redo"} {
		if e := command.try(action, nil); e.Error.Type != "" {
			t.Fatalf("%s: %s", action, e.Error.Message)
		}
	}
	command.expect("redo", nil, "nothing_to_redo")
}

func TestTheHistoryFromBeforeOpeningStaysOpenToUndo(t *testing.T) {
	other, tab := twoHandles(t)
	other.add("Ann")
	tab.elapsed = 1000
	tab.writer = fmt.Sprint("reopened@", testNow.Millis+tab.elapsed)
	other.add("Bob")
	tab.add("Cy")
	tab.expect("undo", nil, "Undid entity_update: changed 1 entity (Cy).")
	tab.expect("undo", nil, "anothers_write")
	other.try("undo", nil)
	tab.expect("undo", nil, "Undid entity_update: changed 1 entity (Ann).")
}

func TestAClientThatOnlySendsItsNameIsKnownByItsSteps(t *testing.T) {
	tab, agent := twoHandles(t)
	agent.add("Ann")
	tab.add("Bob")
	agent.writer = "agent"
	agent.expect("undo", nil, "anothers_write")
	agent.writer = "not a name"
	agent.expect("undo", nil, "bad_writer")
}

func TestUndoAfterAWriteThatChangedNothing(t *testing.T) {
	tab, _ := twoHandles(t)
	tab.add("Ann")
	logged := len(tab.log)
	if tab.add("Ann"); tab.step != "" {
		t.Errorf("it was given the step %q", tab.step)
	}
	tab.expect("undo", nil, "The latest write, entity_update, changed nothing, so nothing was taken back.")
	if len(tab.log) != logged {
		t.Errorf("the log grew by %s", tab.log[logged:])
	}
	tab.expect("undo", nil, "Undid entity_update: changed 1 entity (Ann).")
}

func TestUndoByStepTakesBackOnlyThatWrite(t *testing.T) {
	tab, _ := twoHandles(t)
	tab.add("Ann")
	first := object{"step": tab.step}
	tab.add("Bob")
	tab.expect("undo", first, "step_not_latest")
	tab.try("undo", nil)
	tab.try("undo", nil)
	tab.try("redo", nil)
	tab.expect("undo", first, "Undid entity_update: changed 1 entity (Ann).")
}

func TestRedoRestoresTheFileExactlyAndSaysWhat(t *testing.T) {
	tab, _ := twoHandles(t)
	tab.try("ingest", `{"text": "Chapter 1: Salt\n\nIt rained.\n\nChapter 2: Tide\n\nIt cleared."}`)
	tab.try("commit", `{"triplets": {"subject": "user", "relation": "likes", "object": "tea"}}`)
	whole := tab.exported()
	tab.expect("undo", nil, "Undid commit: changed 2 entities (user, tea); changed 1 relation (user likes tea).")
	tab.expect("undo", nil, "Undid ingest: removed 2 chapters (Chapter 1: Salt, Chapter 2: Tide).")
	tab.fold()
	tab.reopen()
	tab.expect("redo", nil, "Redid ingest: added 2 chapters (Chapter 1: Salt, Chapter 2: Tide).")
	if tab.try("redo", nil); tab.exported() != whole {
		t.Errorf("got\n%s", tab.exported())
	}
}

func TestAnUndoneIDIsNotGivenToAnotherRecord(t *testing.T) {
	h := newHost(t, "")
	ingest := func(text string) any { return column(h.must("ingest", object{"text": text})["chapters"], "id")[0] }
	first := ingest("It rained.")
	h.must("undo", nil)
	h.fold()
	h.reopen()
	if second := ingest("It cleared."); second == first {
		t.Errorf("both chapters have the id %v", first)
	}
}

func TestAHardPurgeLeavesNothingToRedo(t *testing.T) {
	h := newHost(t, "")
	h.must("commit", `{"triplets": {"subject": "user", "relation": "hides", "object": "saffron"}}`)
	h.must("save", `{"user": "I hide saffron."}`)
	h.must("undo", nil)
	h.must("purge", `{"criteria": {"target": "saffron"}, "mode": "hard"}`)
	if reason := h.try("redo", nil).Error.Reason; reason != "nothing_to_redo" {
		t.Errorf("redo gave %q, and the log is %s", reason, h.log)
	}
}
