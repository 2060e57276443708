package check_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"mnemograph/core"
)

// novel is an open engine whose calls fail the test on an error.
type novel struct {
	testing.TB
	engine *core.Engine
}

type params = map[string]any

// newNovel lists the cast, each as name/alias/alias, and adds the chapters from 1.
func newNovel(t testing.TB, cast string, chapters ...string) novel {
	engine, _, err := core.Open(nil, nil, core.Clock{})
	if err != nil {
		t.Fatal(err)
	}
	n := novel{t, engine}
	for member := range strings.SplitSeq(cast, ", ") {
		names := strings.Split(member, "/")
		n.do("entity_update", params{"name": names[0], "aliases": names[1:], "type": "character", "confirmed": true})
	}
	for i, chapter := range chapters {
		n.do("ingest", params{"text": chapter, "ch": i + 1})
	}
	return n
}

func (n novel) do(action string, p params) gjson.Result {
	n.Helper()
	encoded, err := json.Marshal(p)
	if err != nil {
		n.Fatal(err)
	}
	reply := n.engine.Do(core.Request{Action: action, Params: encoded})
	if reply.Code != "" {
		n.Fatalf("%s: %s", action, reply.Envelope)
	}
	return gjson.GetBytes(reply.Envelope, "data")
}

func (n novel) faults() []gjson.Result {
	return n.do("check", params{}).Get(`findings.#(severity!="notice")#`).Array()
}

// TestStories runs the small stories in testdata, which a model wrote and
// labelled. A line is: the kind of fault or "clean" | the cast | each chapter.
// A fault lies between the first chapter and the last.
func TestStories(t *testing.T) {
	files, _ := filepath.Glob("testdata/stories_*.txt")
	if len(files) == 0 {
		t.Fatal("no stories")
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(string(source), "\n") {
			if fields := strings.Split(line, " | "); len(fields) > 2 {
				if problem := tryStory(t, fields[0], fields[1], fields[2:]); problem != "" {
					t.Errorf("%s:%d: %s\n%s", file, i+1, problem, line)
				}
			}
		}
	}
}

func tryStory(t *testing.T, kind, cast string, chapters []string) (problem string) {
	faults := newNovel(t, cast, chapters...).faults()
	switch {
	case kind == "clean" && len(faults) == 0:
		return ""
	case len(faults) == 0:
		return "missed"
	case len(faults) > 1 || faults[0].Get("kind").Str != kind:
		return "false alarm: " + faults[len(faults)-1].Get("message").Str
	}
	for i, chapter := range []string{chapters[0], chapters[len(chapters)-1]} {
		if quote := faults[0].Get("evidence").Array()[i].Get("quote").Str; quote == "" || !strings.Contains(chapter, quote) {
			return "wrong evidence: " + faults[0].Raw
		}
	}
	return ""
}
