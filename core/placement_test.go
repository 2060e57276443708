package core

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// tale is a chapter's text. It opens with its own number, and shares nothing with another.
func tale(n int) string {
	random := rand.New(rand.NewPCG(uint64(n), 0))
	body := []byte(fmt.Sprintf("tale%d", n))
	for i := range 900 {
		if i%6 == 0 {
			body = append(body, ' ')
		}
		body = append(body, byte('a'+random.IntN(26)))
	}
	return string(body) + "."
}

// novel numbers the tales from 1.
func novel(tales ...int) (text string) {
	for i, n := range tales {
		text += fmt.Sprintf("Chapter %d\n\n%s\n\n", i+1, tale(n))
	}
	return text
}

// contents lists each chapter's ch, label and first word.
func (h *host) contents() (lines []string) {
	h.Helper()
	for _, listed := range h.must("chapters", nil)["chapters"].([]any) {
		c := listed.(object)
		lines = append(lines, fmt.Sprint(c["ch"], " ", c["label"], " ", strings.Fields(h.must("chapter", object{"id": c["id"]})["text"].(string))[0]))
	}
	return lines
}

func (h *host) holds(want ...string) {
	h.Helper()
	if got := h.contents(); !slices.Equal(got, want) {
		h.Fatalf("the book is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func (h *host) equal(got, want any) {
	h.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		h.Fatalf("got %v, want %v", got, want)
	}
}

func withNovel(t failer, tales ...int) *host {
	h := newHost(t, "")
	h.must("ingest", object{"text": novel(tales...)})
	return h
}

func TestACutChapterIsReportedAndShiftsNothingSheSees(t *testing.T) {
	h := withNovel(t, 1, 2, 3, 4)
	h.must("event_update", object{"event": "The bell rang", "ch": 4})
	result := h.must("ingest", object{"text": novel(1, 3, 4)})
	h.equal(column(result["missing"], "title"), "[Chapter 2]")
	h.equal(result["warnings"], "[Missing from this manuscript, but kept in the book until you remove them: chapter 2.]")
	h.holds("1 chapter 1 tale1", "2 chapter 2 (cut) tale2", "3 chapter 2 tale3", "4 chapter 3 tale4")

	result = h.must("ingest", object{"text": novel(1, 3, 4), "removeMissing": true})
	h.equal(column(result["missing"], "removed"), "[true]")
	h.holds("1 chapter 1 tale1", "2 chapter 2 tale3", "3 chapter 3 tale4")
	h.equal(column(h.must("timeline", nil)["events"], "ch"), "[3]")
}

func TestAJoinedChapterHandsOnWhatItDated(t *testing.T) {
	h := withNovel(t, 1, 2, 3, 4)
	h.must("event_update", object{"event": "The bell rang", "ch": 3})
	joined := strings.Replace(novel(1, 2, 4), tale(2), tale(2)+"\n\n"+tale(3), 1)
	result := h.must("ingest", object{"text": joined, "removeMissing": true})
	h.equal(column(result["missing"], "joinedTo"), column(result["chapters"], "id")[1:2])
	h.holds("1 chapter 1 tale1", "2 chapter 2 tale2", "3 chapter 3 tale4")
	h.equal(column(h.must("timeline", nil)["events"], "ch"), "[2]")
}

func TestPartOfABookRemovesNothing(t *testing.T) {
	h := newHost(t, "")
	h.must("ingest", object{"filename": "one.txt", "text": novel(1, 2, 3, 4, 5, 6, 7)})
	h.must("ingest", object{"filename": "two.txt", "text": novel(8, 9)})
	before := h.contents()
	for _, part := range []string{
		novel(1, 2, 3, 4, 5, 6, 7), novel(8, 9), novel(1, 2), novel(1),
		strings.TrimPrefix(novel(1, 2, 3, 4, 5, 6, 7), novel(1, 2)),
		"Chapter 6\n\n" + tale(6) + "\n\nChapter 2\n\n" + tale(2),
	} {
		h.equal(h.must("ingest", object{"text": part, "removeMissing": true})["missing"], "[]")
		h.holds(before...)
	}
}

func TestAFateOverrulesTheMatch(t *testing.T) {
	h := withNovel(t, 1, 2, 3)
	ids := column(h.must("chapters", nil)["chapters"], "id")
	h.must("ingest", object{"text": tale(7), "fates": []object{{"row": 0, "fate": "replace", "id": ids[1]}}})
	h.holds("1 chapter 1 tale1", "2 chapter 2 tale7", "3 chapter 3 tale3")

	result := h.must("ingest", object{"text": novel(1, 8, 3, 9), "fates": []object{{"row": 1, "fate": "skip"}, {"row": 3, "fate": "skip"}}})
	h.equal(column(result["chapters"], "change"), "[unchanged skipped unchanged skipped]")
	h.holds("1 chapter 1 tale1", "2 chapter 2 tale7", "3 chapter 3 tale3")

	h.must("ingest", object{"text": novel(1, 8, 3), "fates": []object{{"row": 1, "fate": "add"}}, "removeMissing": true, "keep": ids[1:2]})
	h.holds("1 chapter 1 tale1", "2 chapter 2 tale8", "3 chapter 2 (cut) tale7", "4 chapter 3 tale3")

	h.must("ingest", object{"text": "Interlude\n\n" + tale(5), "fates": []object{{"row": 0, "fate": "add", "before": ids[2]}}})
	h.equal(h.contents()[3:], "[4 Interlude tale5 5 chapter 3 tale3]")

	twice := []object{{"row": 0, "fate": "replace", "id": ids[0]}, {"row": 1, "fate": "replace", "id": ids[0]}}
	h.equal(h.try("ingest", object{"text": novel(1, 2), "fates": twice}).Error.Type, "invalid")
	h.equal(h.try("ingest", object{"text": novel(1), "fates": twice[1:]}).Error.Type, "invalid")
}

func TestASkippedRowIsRenumberedWithItsNeighbours(t *testing.T) {
	h := withNovel(t, 1, 2, 3, 4)
	revised := strings.Replace(novel(1, 3, 4), "tale3", "changed", 1)
	h.must("ingest", object{"text": revised, "removeMissing": true, "fates": []object{{"row": 1, "fate": "skip"}}})
	h.holds("1 chapter 1 tale1", "2 chapter 2 tale3", "3 chapter 3 tale4")
}

func TestAnImpactNamesChaptersAsSheDoes(t *testing.T) {
	h := newHost(t, "")
	h.must("ingest", object{"entities": "Ilse", "text": "Chapter 1\n\nIlse came.\n\nChapter 2\n\nRain fell.\n\nChapter 3\n\nIlse left."})
	impact := h.must("chapter_delete", object{"ch": 1})["impact"].([]any)[0].(object)
	h.equal([]any{impact["label"], impact["chapters"], column(impact["later"], "label")}, "[chapter 1 [2] [chapter 3]]")
}

func TestTheBookFollowsAnyRevisionOfItsManuscript(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		tales := []int{1, 2, 3, 4, 5, 6, 7, 8}
		h, written := withNovel(t, tales...), len(tales)
		for range 3 {
			h.must("event_update", object{"event": fmt.Sprint("tale", tales[len(tales)/2]), "ch": len(tales)/2 + 1})
			for range rapid.IntRange(1, 2).Draw(t, "edits") {
				at, edit := rapid.IntRange(0, len(tales)-1).Draw(t, "at"), rapid.IntRange(0, 3).Draw(t, "edit")
				switch written++; {
				case edit == 0 && len(tales) > 6:
					tales = slices.Delete(tales, at, at+1)
				case edit == 1:
					tales[at] = written
				case edit == 2:
					moved := tales[at]
					tales = slices.Insert(slices.Delete(tales, at, at+1), rapid.IntRange(0, len(tales)-1).Draw(t, "to"), moved)
				default:
					tales = slices.Insert(tales, at, written)
				}
			}
			if rapid.Bool().Draw(t, "keep first") {
				h.must("ingest", object{"text": novel(tales...)})
			}
			h.must("ingest", object{"text": novel(tales...), "removeMissing": true})
			var want []string
			for i, n := range tales {
				want = append(want, fmt.Sprintf("%d chapter %[1]d tale%d", i+1, n))
			}
			h.holds(want...)
			for _, listed := range h.must("timeline", nil)["events"].([]any) {
				e := listed.(object)
				if at := slices.IndexFunc(tales, func(n int) bool { return e["event"] == fmt.Sprint("tale", n) }); at >= 0 {
					h.equal(e["ch"], at+1)
				}
			}
		}
	})
}

func TestADraftThatWasAddedIsNotCheckedAgainstItself(t *testing.T) {
	h := withNovel(t, 1)
	draft := "Ilse had grey eyes. " + tale(2)
	h.must("ingest", object{"text": draft, "entities": "Ilse"})
	report := h.must("check", object{"draft": strings.Replace(draft, "grey", "green", 1)})
	h.equal([]any{report["draftCh"], report["total"]}, "[2 0]")
	report = h.must("check", object{"draft": "Ilse had green eyes. " + tale(3)})
	h.equal([]any{report["draftCh"], report["total"]}, "[3 1]")
}

func TestAManuscriptGivenAsOneChapterIsReported(t *testing.T) {
	h := newHost(t, "")
	h.equal(h.must("ingest", object{"ch": 1, "text": novel(1)})["warnings"], "[]")
	done := h.must("ingest", object{"ch": 1, "text": novel(1, 2, 3)})
	h.equal(column(done["warningDetails"], "reason"), "[several_as_one]")
	id := column(done["chapters"], "id")[0]
	h.equal(len(h.must("ingest", object{"id": id, "text": novel(1, 2)})["warnings"].([]any)), 1)
	h.equal(h.must("ingest", object{"id": id, "text": novel(1, 3), "edited": true})["warnings"], "[]")
}

func TestUndoingAnIngestSpeaksOnlyOfItsChapters(t *testing.T) {
	h := withNovel(t, 1, 2, 3, 4)
	h.must("ingest", object{"text": novel(1, 2, 4), "removeMissing": true})
	for _, step := range []string{"undo", "redo"} {
		h.equal(slices.Compact(column(h.must(step, nil)["changes"], "kind")), "[chapters]")
	}
	h.must("init", object{"name": "The Ford"})
	h.equal(column(h.must("undo", nil)["changes"], "kind"), "[meta]")
}
