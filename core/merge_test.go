package core

import (
	"fmt"
	"strings"
	"testing"
)

// fork opens a copy of the graph, whose clock runs on from this one's.
func (h *host) fork() *host {
	h.elapsed++
	copied := newHost(h.failer, h.exported())
	copied.elapsed = h.elapsed
	return copied
}

// merge imports a file twice, since the second time must change nothing, and returns the clashes.
func (h *host) merge(file string) (clashes []string) {
	h.Helper()
	result := h.must("import", object{"text": file})
	for _, listed := range result["clashes"].([]any) {
		c := listed.(object)
		clashes = append(clashes, fmt.Sprintf("%s %s: %.10s, not %.10s", c["kind"], c["name"], c["kept"], c["other"]))
	}
	h.equal(len(result["warnings"].([]any)), len(clashes))
	once := h.exported()
	if h.must("import", object{"text": file}); h.exported() != once {
		h.Fatalf("merging again changed the graph")
	}
	return clashes
}

func TestAnOlderBackupOverwritesNothing(t *testing.T) {
	h := withNovel(t, 1, 2, 3, 4, 5)
	h.must("init", object{"name": "The Ford"})
	backup := h.exported()
	h.must("ingest", object{"text": novel(1, 7, 3, 5, 8), "removeMissing": true})
	h.equal(h.must("import", object{"text": backup, "dryRun": true})["name"], "The Ford")
	h.equal(h.must("versions", nil)["total"], 0)

	clashes := h.merge(backup)
	h.equal(len(clashes), 2)
	h.holds("1 chapter 1 tale1", "2 chapter 2 tale7", "3 chapter 3 tale3", "4 chapter 4 tale5", "5 chapter 5 tale8")
	versions := h.must("versions", nil)["versions"]
	h.equal(column(versions, "text"), []string{tale(2), tale(4)})
	h.equal(column(h.must("versions", object{"asOf": 2})["versions"], "title"), "[Chapter 2]")
	h.equal(h.must("search", object{"query": "tale2"})["results"], "[]")

	h.must("version_delete", object{"id": column(versions, "id")[0]})
	h.equal(h.must("versions", nil)["total"], 1)
}

func TestAMergeKeepsTheChaptersOfBothCopies(t *testing.T) {
	ours := withNovel(t, 1, 2, 3, 4)
	theirs := ours.fork()
	theirs.must("ingest", object{"text": novel(11, 12, 3, 4, 15)})
	ours.must("ingest", object{"text": novel(1, 22, 3, 4, 25)})
	ours.must("chapter_delete", object{"ch": 3})
	ours.equal(len(ours.merge(theirs.exported())), 2)
	ours.holds("1 chapter 1 tale11", "2 chapter 2 tale22", "3 chapter 3 tale3", "4 chapter 4 tale4", "5 chapter 5 tale25", "6 chapter 5 (2) tale15")
	ours.equal(column(ours.must("versions", nil)["versions"], "text"), []string{tale(1), tale(12)})
}

func TestAMergeKeepsTheStepsOfBothCopies(t *testing.T) {
	ours := newHost(t, "")
	ours.must("ingest", object{"ch": 1, "text": "Ann hid the key. The lock rusted. Bob found a bent nail."})
	theirs := ours.fork()
	for h, step := range map[*host]object{
		ours:   {"quote": "The lock rusted.", "note": "ours"},
		theirs: {"quote": "Bob found a bent nail.", "note": "theirs"},
	} {
		h.must("thread_update", object{"name": "key", "quote": "Ann hid the key.", "note": step["note"]})
		h.must("thread_update", object{"name": "key", "state": "advanced", "quote": step["quote"]})
	}
	ours.equal(ours.merge(theirs.exported()), []string{"thread key: ours, not theirs"})
	steps := ours.must("threads", nil)["threads"].([]any)[0].(object)["steps"]
	ours.equal(column(steps, "quote"), []string{"Ann hid the key.", "The lock rusted.", "Bob found a bent nail."})
}

func TestAMergeLetsTheLaterWordStand(t *testing.T) {
	set := func(h *host, tone, home string) {
		h.elapsed += 10
		h.must("persona_update", object{"attributes": []object{{"attribute": "tone", "value": tone}}})
		h.must("purge", object{
			"criteria": object{"subject": "Ilse", "relation": "lives in"}, "mode": "supersede",
			"newRelation": object{"relation": "lives in", "target": home},
		})
	}
	holds := func(h *host, tone, home string) {
		h.Helper()
		h.equal(column(h.must("recall", object{"seedEntities": "Ilse, AI"})["relations"], "object"), []string{home, tone})
	}
	early := newHost(t, "")
	early.must("commit", object{"triplets": object{"subject": "Ilse", "relation": "lives in", "object": "Oslo"}})
	early.must("persona_update", object{"attributes": []object{{"attribute": "tone", "value": "dry"}}})
	middle, late := early.fork(), early.fork()
	set(middle, "warm", "Bergen")
	late.elapsed += 100
	set(late, "brisk", "Turku")

	for _, pair := range [][2]*host{{early, middle}, {middle, early}} {
		h := pair[0].fork()
		h.equal(h.merge(pair[1].exported()), "[relation Ilse lives in Oslo: superseded, not active persona AI tone dry: superseded, not active]")
		holds(h, "warm", "Bergen")
	}
	for _, pair := range [][2]*host{{middle, late}, {late, middle}} {
		h := pair[0].fork()
		h.equal(h.merge(pair[1].exported()), "[relation Ilse lives in: Turku, not Bergen persona AI tone: brisk, not warm]")
		holds(h, "brisk", "Turku")
	}
	stranger := newHost(t, "")
	set(stranger, "shy", "Riga")
	stranger.equal(stranger.merge(late.exported()), "[persona AI tone: brisk, not shy]")
}

func TestAMergeJoinsDecisionsAndReportsTheRest(t *testing.T) {
	ours := withNovel(t, 1, 2, 3)
	ours.must("entity_update", object{"name": "Ilse", "tags": object{"eyes": "grey"}, "ch": 1})
	ours.must("thread_update", object{"name": "The key", "state": "planted", "ch": 1})
	ours.must("task_create", object{"task_id": "plan", "description": "Plan"})
	theirs := ours.fork()
	theirs.must("entity_update", object{"name": "Ilse", "tags": object{"eyes": "blue"}, "ch": 1})
	theirs.must("entity_update", object{"name": "Ilse", "tags": object{"rank": "mate"}, "ch": 2})
	theirs.must("thread_update", object{"name": "The key", "state": "paid", "ch": 3})
	theirs.must("task_set_state", object{"task_id": "plan", "state": "completed"})
	ours.must("entity_update", object{"name": "Ilse", "tags": object{"rank": "hand"}, "ch": 1})

	clashes := strings.Join(ours.merge(theirs.exported()), "\n")
	if !strings.Contains(clashes, "trait Ilse · eyes: grey, not blue") || !strings.Contains(clashes, "task plan") {
		t.Errorf("the clashes are\n%s", clashes)
	}
	ours.equal(ours.must("query", object{"name": "Ilse"})["entity"].(object)["tags"], "map[eyes:grey rank:mate]")
	ours.equal(column(ours.must("threads", nil)["threads"], "state"), "[paid]")
}

func TestAMergeKeepsBothWordingsOfAMessage(t *testing.T) {
	ours, theirs := newHost(t, ""), newHost(t, "")
	ours.must("save_batch", object{"messages": []object{{"id": "a", "role": "user", "content": "Tea, black."}}})
	theirs.must("save_batch", object{"messages": []object{{"id": "a", "role": "user", "content": "Coffee."}}})
	ours.equal(ours.merge(theirs.exported()), "[message a: Tea, black, not Coffee.]")
	ours.equal(strings.Contains(ours.exported(), "Coffee."), true)
}

func TestAFileWithNoGraphEmptiesNothing(t *testing.T) {
	h := withNovel(t, 1, 2)
	for _, file := range []string{`{}`, "\ufeff{\n}\n", `[]`, `{"meta": {}}`, `{"entities": {}, "relations": []}`} {
		if h.try("import", object{"text": file, "mode": "replace"}).Error.Type == "" {
			t.Errorf("%s was accepted", file)
		}
	}
	h.equal(len(h.contents()), 2)
}

func TestCorrectedSpeakersAreMerged(t *testing.T) {
	const body = `"The roof leaks," said Ines.` + "\n\n" + `"Then mend it," said Tobin. Hale slept.`
	h := newHost(t, "")
	h.must("ingest", object{"ch": 1, "text": body, "entities": "Ines, Tobin, Hale"})
	other := h.fork()
	h.must("speaker_update", object{"ch": 1, "start": 0})
	other.must("speaker_update", object{"ch": 1, "start": 0, "speaker": "Tobin"})
	other.must("speaker_update", object{"ch": 1, "start": strings.Index(body, `"Then`), "speaker": "Hale"})

	h.equal(h.merge(other.exported()), `[speaker "The roof leaks,": , not Tobin]`)
	h.equal(column(h.must("chapter", object{"ch": 1})["quotes"], "speaker"), "[<nil> Hale]")
}
