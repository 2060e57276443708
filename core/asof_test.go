package core

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// In this book every word that chapter k is the first to use is in secrets[k].
var (
	unfolding = []string{
		1: `"Come in," said Mara Quill. Mara shut the door. On Day 1, the Stranger bowed to Mara. The Stranger is the brother of Odo. "Why?" asked Odo. Odo wept because Mara had gone.`,
		2: `On Day 2, Tobin Reed rode to the harbour. "It is late," Tobin said. Tobin Reed is the father of Odo. Mara had grey eyes.`,
		3: `On Day 3, Lord Vane opened the vault. "Kneel," said Lord Vane. The Heron smiled at Lord Vane because the vault was empty.`,
		4: `On Day 4, Zelda poisoned Tobin. "Farewell," said Zelda. Mara had green eyes. The Regent is the mother of Zelda. Tobin Reed died.`,
	}
	secrets = [][]string{
		2: {"Tobin", "Reed", "harbour", "grey"},
		3: {"Vane", "vault", "Heron"},
		4: {"Zelda", "poison", "green", "Regent"},
		5: {"outline", "chatter"}, // of the notes and an agent's records, which only the JSON export would hold
	}
	lastChapter = len(unfolding) - 1
)

// secret is what the author writes in a correction that she dates to chapter ch.
func secret(ch int) string { return fmt.Sprintf("secret%dx", ch) }

type call struct {
	action string
	params object
}

// randomCorrection returns one that tells something of chapter ch, or leaves it to the text to date.
func randomCorrection(t *rapid.T, h *host) (c call, ch int) {
	ch = rapid.IntRange(2, lastChapter).Draw(t, "ch")
	who, word := rapid.SampledFrom([]string{"Mara", "Odo", "Stranger"}).Draw(t, "who"), secret(ch)
	pick := func(ids []any) any { return rapid.SampledFrom(append(ids, "none")).Draw(t, "id") }
	event := pick(column(h.must("timeline", nil)["events"], "id"))
	var relations []any
	if card, found := h.try("query", object{"name": who}).Data.(object); found {
		relations = column(card["relations"], "id")
	}
	dated := []call{
		{"entity_update", object{"name": who, "addAliases": word, "tags": object{"mood": word}, "ch": ch}},
		{"entity_update", object{"name": word, "ch": ch}},
		{"relation_update", object{"from": who, "to": "Odo", "type": word, "ch": ch}},
		{"event_update", object{"event": word, "entities": who, "ch": ch}},
		{"causal_update", object{"from": word, "to": "ruin", "ch": ch}},
		{"concept_update", object{"name": word, "definition": word, "ch": ch}},
		{"thread_update", object{"name": "the door", "state": "advanced", "note": word, "ch": ch}},
		{"thread_update", object{"name": word, "ch": ch}},
		{"retire", object{"name": "Zelda", "reason": word, "ch": ch}},
		{"revive", object{"name": "Odo", "ch": ch}},
		{"entity_merge", object{"name": "Stranger", "into": "Lord Vane", "ch": max(ch, 3)}},
	}
	late := []call{
		{"thread_update", object{"name": "the door", "state": "abandoned", "note": secret(lastChapter)}},
		{"revive", object{"name": "Odo"}},
	}
	undated := []call{
		{"entity_update", object{"name": who, "addAliases": "Heron"}},
		{"entity_update", object{"name": who, "rename": "Regent"}},
		{"entity_update", object{"name": who, "exclude": "Mara had green"}},
		{"entity_update", object{"name": "Tobin", "tags": object{"age": 50}}},
		{"speaker_update", object{"ch": 4, "start": strings.Index(unfolding[4], `"`), "speaker": who}},
		{"speaker_update", object{"ch": 1, "start": 0, "speaker": "Zelda"}},
		{"entity_reject", object{"name": "Zelda"}},
		{"entity_split", object{"name": "Tobin Reed", "alias": "Tobin"}},
		{"entity_merge", object{"name": "Tobin", "into": who}},
		{"relation_update", object{"from": "Zelda", "to": who, "type": "rival"}},
		{"relation_update", object{"id": pick(relations), "note": "true"}},
		{"relation_update", object{"id": pick(relations), "remove": true}},
		{"event_update", object{"id": event, "flashback": true}},
		{"event_update", object{"id": event, "remove": true}},
		{"dismiss", object{"id": pick(column(h.must("check", nil)["findings"], "id")), "note": secret(lastChapter)}},
		{"model_reply", object{"ch": 3, "reply": object{
			"summary":  "Vane opens the vault.",
			"entities": []object{{"name": "Lord Vane", "aliases": []string{"Heron"}, "quote": "Lord Vane opened"}},
			"threads":  []object{{"name": "the vault", "quote": "opened the vault"}},
		}}},
	}
	switch at := rapid.IntRange(0, len(dated)+len(late)+len(undated)-1).Draw(t, "correction"); {
	case at < len(dated):
		return dated[at], ch
	case at < len(dated)+len(late):
		return late[at-len(dated)], lastChapter
	default:
		return undated[at-len(dated)-len(late)], 0
	}
}

// sweep makes every read of the story as of a chapter. A read that needs parameters gets them here.
func sweep(h *host, actions []Action, asOf int) map[string]string {
	people := []object{{"name": "Mara", "hops": 3}, {"name": "Odo"}, {"name": "Stranger"}}
	variants := map[string][]object{
		"query":         people,
		"path":          {{"from": "Stranger", "to": "Odo"}, {"from": "Mara", "to": "Odo"}},
		"chapter":       {{"ch": 1}, {"ch": asOf}, {"ch": lastChapter}},
		"model_prompts": {{"ch": 1, "all": true}, {"ch": asOf, "all": true}, {"ch": lastChapter, "all": true}},
		"check":         {{}, {"dismissed": true}, {"draft": "Mara had blue eyes."}},
		"brief":         {{}, {"outline": "Mara meets Odo and the Stranger"}},
		"search":        {{"query": "Mara Odo Stranger said Day ruin", "limit": 100}},
		"ask":           {{"question": "Who is the Stranger to Mara and Odo?"}},
		"dialogue":      {{"name": "Mara"}, {"name": "Odo"}},
		"meeting":       {{"name": "Mara", "other": "Odo"}},
		"entities":      {{}, {"status": "rejected"}},
		"explain":       {{"name": "Mara", "key": "eyes"}},
	}
	read := map[string]string{}
	for _, a := range actions {
		tried := variants[a.Name]
		if a.Name == "export" {
			for _, format := range []string{"json", "text", "markdown", "obsidian", "sillytavern", "csv"} {
				tried = append(tried, object{"format": format})
			}
		} else if tried == nil {
			tried = []object{{}}
		}
		for _, params := range tried {
			params["asOf"] = asOf
			answer := h.try(a.Name, params)
			if answer.Error.Type == "invalid" {
				h.Fatalf("the sweep does not reach %s: %s", a.Name, answer.Error.Message)
			}
			read[fmt.Sprint(a.Name, params)] = legible(h, answer)
		}
	}
	return read
}

// legible returns an answer as text, with a zip unpacked.
func legible(h *host, e envelope) string {
	encoded, _ := json.Marshal(e)
	var file struct{ Data struct{ Bytes []byte } }
	if json.Unmarshal(encoded, &file) != nil || file.Data.Bytes == nil {
		return string(encoded)
	}
	archive, err := zip.NewReader(bytes.NewReader(file.Data.Bytes), int64(len(file.Data.Bytes)))
	if err != nil {
		h.Fatalf("%v", err)
	}
	var all strings.Builder
	for _, entry := range archive.File {
		content, _ := entry.Open()
		all.WriteString(entry.Name)
		_, _ = io.Copy(&all, content)
	}
	return all.String()
}

// readsAsOf lists the reads that take asOf, which all of the story's must.
func readsAsOf(t *testing.T) (reads []Action) {
	ofNoChapter := []string{"history", "explain"}
	for _, a := range Actions() {
		schema, _ := json.Marshal(a.Params)
		if takes := strings.Contains(string(schema), `"asOf"`); takes && !a.Writes {
			reads = append(reads, a)
		} else if a.Group == "story" && !a.Writes && !slices.Contains(ofNoChapter, a.Name) {
			t.Errorf("%s reads the story and takes no asOf", a.Name)
		}
	}
	return reads
}

func TestNothingLaterShowsAsOfAChapter(t *testing.T) {
	reads, book := readsAsOf(t), newHost(t, "")
	for ch := 1; ch <= lastChapter; ch++ {
		book.must("ingest", object{"ch": ch, "text": unfolding[ch], "entities": "Stranger, Odo, Lord Vane, Zelda"})
	}
	book.must("thread_update", object{"name": "the door", "quote": "shut the door"})
	book.must("retire", object{"name": "Odo", "ch": 1})
	book.must("ingest", object{"kind": "notes", "title": "Plan", "text": "An outline."})
	book.must("save", object{"user": "chatter"})
	book.must("persona_update", object{"attributes": []object{{"attribute": "tone", "value": "chatter"}}})
	book.must("task_create", object{"task_id": "a", "description": "chatter", "info_nodes": []string{"chatter"}})
	file := book.exported()
	// That she has vouched for someone, and under which record, tells nothing of the story.
	bookkeeping := regexp.MustCompile(`"confirmed":\w+|"id":"[\w-]+"`)

	seeded(t, func(t *rapid.T) {
		h, asOf := newHost(t, file), rapid.IntRange(1, lastChapter-1).Draw(t, "asOf")
		cards := func() string {
			cast, _ := json.Marshal([]any{h.try("query", object{"name": "Odo", "asOf": asOf}), h.must("threads", object{"asOf": asOf})})
			return bookkeeping.ReplaceAllString(string(cast), "")
		}
		for range rapid.IntRange(1, 8).Draw(t, "corrections") {
			c, ch := randomCorrection(t, h)
			before := cards()
			if h.try(c.action, c.params); ch > asOf && cards() != before {
				t.Fatalf("%v changed chapter %d\nfrom %s\n  to %s", c, asOf, before, cards())
			}
		}
		for read, answer := range sweep(h, reads, asOf) {
			for ch := asOf + 1; ch <= lastChapter || ch < len(secrets) && strings.Contains(read, "format:json"); ch++ {
				for _, word := range append(slices.Clip(secrets[ch]), secret(ch)) {
					if at := strings.Index(answer, word); at >= 0 {
						t.Fatalf("%s shows %q: …%.300s", read, word, answer[max(0, at-200):])
					}
				}
			}
		}
	})
}
