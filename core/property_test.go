package core

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mnemograph/core/internal/store/history"
)

// seeded runs a property from a fixed seed, unless -rapid.seed gives another.
func seeded(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		_ = seed.Value.Set("20260131")
	}
	_ = flag.Set("rapid.nofailfile", "true")
	rapid.Check(t, property)
}

// memoryModel is what a memory should hold: each fact with the sessions that assert it.
type memoryModel map[[3]string]map[string]bool

func (m memoryModel) clone() memoryModel {
	copied := memoryModel{}
	for fact, sessions := range m {
		copied[fact] = maps.Clone(sessions)
	}
	return copied
}

func (m memoryModel) facts() (facts []string) {
	for fact := range m {
		facts = append(facts, strings.Join(fact[:], " "))
	}
	slices.Sort(facts)
	return facts
}

func TestMemoryAgreesWithASimpleModel(t *testing.T) {
	names, kinds := rapid.SampledFrom([]string{"ann", "bob", "咖啡", "東京"}), rapid.SampledFrom([]string{"likes", "住在"})
	sessions := rapid.SampledFrom([]string{"s1", "s2"})
	seeded(t, func(t *rapid.T) {
		h, model := newHost(t, ""), memoryModel{}
		var past, future []memoryModel
		write := func(action string, params object, change func()) {
			before, logged := model.clone(), len(h.log)
			result := h.must(action, params)
			if change(); params["mode"] == "hard" && result["deleted"] != 0.0 {
				past, future = nil, nil
			} else if len(h.log) > logged {
				past, future = append(past[max(0, len(past)+1-history.Depth):], before), nil
			}
		}
		step := func(action string, from, to *[]memoryModel) func(*rapid.T) {
			return func(t *rapid.T) {
				last := len(*from) - 1
				if failed := h.try(action, nil).Error.Type != ""; failed != (last < 0) {
					t.Fatalf("%s failed: %v, with %d steps to take", action, failed, len(*from))
				} else if !failed {
					model, *from, *to = (*from)[last], (*from)[:last], append(*to, model)
				}
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"commit": func(t *rapid.T) {
				fact, session := [3]string{names.Draw(t, "subject"), kinds.Draw(t, "relation"), names.Draw(t, "object")}, sessions.Draw(t, "session")
				write("commit", object{"sessionId": session, "triplets": object{"subject": fact[0], "relation": fact[1], "object": fact[2]}}, func() {
					if model[fact] == nil {
						model[fact] = map[string]bool{}
					}
					model[fact][session] = true
				})
			},
			"purge a subject": func(t *rapid.T) {
				subject, kind := names.Draw(t, "subject"), kinds.Draw(t, "relation")
				mode := rapid.SampledFrom([]string{"soft", "hard", "supersede"}).Draw(t, "mode")
				write("purge", object{"criteria": object{"subject": subject, "relation": kind}, "mode": mode}, func() {
					maps.DeleteFunc(model, func(fact [3]string, _ map[string]bool) bool { return fact[0] == subject && fact[1] == kind })
				})
			},
			"purge a session": func(t *rapid.T) {
				session := sessions.Draw(t, "session")
				write("purge", object{"criteria": object{"sessionId": session}}, func() {
					maps.DeleteFunc(model, func(_ [3]string, held map[string]bool) bool { delete(held, session); return len(held) == 0 })
				})
			},
			"undo": step("undo", &past, &future),
			"redo": step("redo", &future, &past),
			"fail to store": func(t *rapid.T) {
				h.Do(Request{Action: "commit", Params: []byte(`{"triplets": {"subject": "ann", "relation": "lost", "object": "cy"}}`)})
				h.Rollback()
			},
			"fold":   func(*rapid.T) { h.fold() },
			"reopen": func(*rapid.T) { h.reopen() },
			"": func(t *rapid.T) {
				var recalled, found []string
				for _, r := range h.must("recall", object{"seedEntities": "ann,bob,咖啡,東京"})["relations"].([]any) {
					recalled = append(recalled, fmt.Sprint(r.(object)["subject"], " ", r.(object)["relation"], " ", r.(object)["object"]))
				}
				for _, content := range column(h.must("search", object{"query": "likes 住在 lost", "limit": 100})["results"], "content") {
					found = append(found, content.(string))
				}
				if slices.Sort(recalled); !slices.Equal(recalled, model.facts()) || len(found) != len(model) {
					t.Fatalf("recall gives %q and search %q, want %q", recalled, found, model.facts())
				}
			},
		})
	})
}

var sentences = []string{
	`"Come in," said Mara Quill.`, `Mara shut the door, and Tobin Reed followed her.`, `"It is late," Tobin said.`, `Mr. Reed had grey eyes.`,
	`Tobin Reed is the brother of Mara Quill.`, `On Day 3, Mara rode to Saltmarsh.`, `"Why?" asked Odo.`, `Odo wept because Mara had gone.`,
	`Captain Odo nodded at Mr. Reed.`, `The rain did not stop.`, `On Day 1, Tobin left Saltmarsh.`, `Odo, known as the Heron, smiled.`,
}

// storyOf is all that the story's reads say, less the ids.
func storyOf(h *host) string {
	file := h.exported()
	reads := []any{file[:strings.Index(file, `"mnemograph":`)], h.must("entities", nil), h.must("timeline", nil), h.must("chapters", nil)}
	for _, name := range column(reads[1].(object)["entities"], "name") {
		reads = append(reads, h.must("query", object{"name": name, "hops": 2}))
	}
	reads = append(reads, h.must("entities", object{"asOf": 1}), h.must("check", nil))
	return regexp.MustCompile(`\bid:[\w-]+`).ReplaceAllString(fmt.Sprint(reads...), "")
}

func TestEditsGiveTheSameStoryAsAFreshReading(t *testing.T) {
	chapterText := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(sentences), 1, 8), func(s []string) string { return strings.Join(s, " ") })
	corrections := rapid.SampledFrom([][2]string{
		{"entity_update", `{"name": "Saltmarsh", "type": "location"}`},
		{"entity_update", `{"name": "Saltmarsh", "exclude": ["left Saltmarsh"]}`},
		{"entity_update", `{"name": "Mara Quill", "aliases": ["Mara"], "tags": {"age": 30}}`},
		{"relation_update", `{"from": "Odo", "to": "Mara Quill", "type": "loves"}`},
		{"retire", `{"name": "Odo"}`},
		{"entity_reject", `{"name": "Saltmarsh"}`},
	})
	const cast = `{"entities": ["Odo", "Mara Quill", "Mr. Reed", "Saltmarsh"]}`
	seeded(t, func(t *rapid.T) {
		edited, fresh := newHost(t, ""), newHost(t, "")
		edited.must("ingest", cast)
		fresh.must("ingest", cast)
		var book []string
		at := func(extra int) int { return rapid.IntRange(0, len(book)-1+extra).Draw(t, "chapter") }
		for range rapid.IntRange(1, 12).Draw(t, "edits") {
			switch edit := rapid.IntRange(0, 7).Draw(t, "edit"); {
			case edit <= 1 || len(book) == 0:
				i, body := at(1), chapterText.Draw(t, "text")
				edited.must("ingest", object{"ch": i + 1, "text": body, "insert": true})
				book = slices.Insert(book, i, body)
			case edit == 2:
				i := at(0)
				book[i] = chapterText.Draw(t, "text")
				edited.must("ingest", object{"ch": i + 1, "text": book[i]})
			case edit == 3:
				from, to := at(0), at(0)
				edited.must("chapter_move", object{"ch": from + 1, "to": to + 1})
				moved := book[from]
				book = slices.Insert(slices.Delete(book, from, from+1), to, moved)
			case edit == 4:
				i := at(0)
				edited.must("chapter_delete", object{"ch": i + 1})
				book = slices.Delete(book, i, i+1)
			case edit == 5:
				correction := corrections.Draw(t, "correction")
				edited.try(correction[0], correction[1])
				fresh.try(correction[0], correction[1])
			case edit == 6:
				edited.must("check", object{"draft": chapterText.Draw(t, "draft")})
			default:
				edited.fold()
				edited.reopen()
			}
		}
		for i, body := range book {
			fresh.must("ingest", object{"ch": i + 1, "text": body})
		}
		fresh.reopen() // so that it reads the whole book at once
		if got, want := storyOf(edited), storyOf(fresh); got != want {
			at := 0
			for at < min(len(got), len(want)) && got[at] == want[at] {
				at++
			}
			at = max(0, at-100)
			t.Fatalf("after the edits: …%.200s\nread afresh: …%.200s", got[at:], want[at:])
		}
	})
}
