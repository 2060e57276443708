package model_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"mnemograph/core"
)

type params = map[string]any

// book is an engine with the log that a host would keep for it.
type book struct {
	*testing.T
	engine *core.Engine
	log    []byte
}

func newBook(t *testing.T, chapters ...string) *book {
	b := &book{T: t}
	b.reopen()
	for i, body := range chapters {
		b.do("ingest", params{"text": body, "ch": i + 1, "discover": false})
	}
	return b
}

func (b *book) reopen() {
	b.Helper()
	var err error
	if b.engine, _, err = core.Open(nil, b.log, core.Clock{}); err != nil {
		b.Fatal(err)
	}
}

func (b *book) try(action string, p params) gjson.Result {
	encoded, _ := json.Marshal(p)
	reply := b.engine.Do(core.Request{Action: action, Params: encoded})
	b.log = append(b.log, reply.Entry...)
	return gjson.ParseBytes(reply.Envelope)
}

func (b *book) do(action string, p params) gjson.Result {
	b.Helper()
	envelope := b.try(action, p)
	if !envelope.Get("success").Bool() {
		b.Fatalf("%s: %s", action, envelope.Raw)
	}
	return envelope.Get("data")
}

func (b *book) expect(action string, p params, path, want string) {
	b.Helper()
	if got := b.do(action, p).Get(path).String(); got != want {
		b.Errorf("%s: %s is %s, want %s", action, path, got, want)
	}
}

func event(text, quote string) params {
	return params{"events": []params{{"event": text, "quote": quote}}}
}

// longChapter makes exactly two chunks.
func longChapter() string {
	var body strings.Builder
	body.WriteString("Lark woke at dawn.\n\n")
	for i := range 450 {
		fmt.Fprintf(&body, "The tide came in for time %d.\n\n", i)
	}
	return body.String() + "Odo slept at last."
}

func TestChunksAreStoredOneByOneInAnyOrder(t *testing.T) {
	b := newBook(t, longChapter())
	chunks := b.do("model_prompts", params{"ch": 1}).Get("prompts.#.chunk").Array()
	b.expect("model_reply", params{"ch": 1, "chunk": chunks[1].Str, "reply": event("sleeps", "Odo slept")}, "unread", "1")
	b.reopen()
	b.expect("model_pending", nil, "[total,unread,chapters.0.chunks]", "[1,1,2]")
	b.expect("model_prompts", params{"ch": 1}, "prompts.#.part", "[1]")
	b.expect("model_reply", params{"ch": 1, "chunk": chunks[0].Str, "reply": event("wakes", "Lark woke")}, "[unread,added.events]", "[0,1]")
	b.expect("timeline", nil, "events.#.event", `["wakes","sleeps"]`)
	b.expect("model_pending", nil, "total", "0")

	b.do("model_forget", params{"ch": 1})
	b.expect("model_pending", nil, "unread", "2")
}

func TestARewriteIsReadAgainOnlyWhereItChanged(t *testing.T) {
	b := newBook(t)
	both := []params{event("wakes", "Lark woke"), event("sleeps", "Odo slept")}
	b.do("ingest", params{"text": longChapter(), "ch": 1, "extraction": both})
	b.expect("model_pending", nil, "total", "0")
	b.do("ingest", params{"text": strings.Replace(longChapter(), "at dawn", "at noon", 1), "ch": 1})
	b.expect("timeline", nil, "events.#.event", `["wakes","sleeps"]`)
	b.expect("model_prompts", params{"ch": 1}, "prompts.#.part", "[1]")

	chunk := b.do("model_prompts", params{"ch": 1}).Get("prompts.0.chunk").Str
	b.do("model_reply", params{"ch": 1, "chunk": chunk, "reply": event("oversleeps", "woke at noon")})
	b.expect("timeline", nil, "events.#.event", `["oversleeps","sleeps"]`)
}

func TestRulesSpeakWhereTheModelHasNotRead(t *testing.T) {
	b := newBook(t)
	const first = "On 3 May 1901 Lark left the island."
	b.do("ingest", params{"text": first, "ch": 1, "entities": "Lark", "extraction": event("leaves", "Lark left")})
	b.do("ingest", params{"text": first + " On 9 June 1902 Lark came home.", "ch": 1})
	b.expect("timeline", nil, "events.#.event", `["leaves","On 9 June 1902 Lark came home."]`)
	b.do("model_reply", params{"ch": 1, "reply": event("returns", "came home")})
	b.expect("timeline", nil, "events.#.event", `["returns"]`)
}

func TestThePromptKnowsTheStoryOnlySoFar(t *testing.T) {
	b := newBook(t, "Lark hid a key. Birdie, they called her.", "Lark walked on.", "Lark was the Grey Heron.")
	b.do("model_reply", params{"ch": 1, "reply": `{entities: [{name: "Lark", type: "character", aliases: ["Birdie"]}], threads: [{name: "the hidden key"}]}`})
	b.do("model_reply", params{"ch": 3, "reply": `{entities: [{name: "Lark", aliases: ["Grey Heron"]}]}`})
	prompt := b.do("model_prompts", params{"ch": 2}).Get("prompts.0.prompt").Str
	if !strings.Contains(prompt, "- Lark (character), also called Birdie\n") || !strings.Contains(prompt, "- the hidden key\n") || strings.Contains(prompt, "Heron") {
		t.Errorf("the prompt is:\n%s", prompt)
	}
}

func TestAFailureMarksTheChapterUntilAReplyComes(t *testing.T) {
	b := newBook(t, "Lark woke.", "Odo slept.")
	ids := b.do("chapters", nil).Get("chapters.#.id").Value()
	b.do("model_reply", params{"ch": 2, "reply": `{"summary": "Odo sleeps."}`})
	b.expect("model_failed", params{"ids": ids, "reason": "no credit"}, "marked", "1")
	b.reopen()
	b.expect("chapters", nil, "chapters.#.retry", `["no credit"]`)
	b.expect("model_pending", nil, "chapters.#.[ch,retry]", `[[1,"no credit"]]`)
	b.do("model_reply", params{"ch": 1, "reply": event("wakes", "Lark woke")})
	b.expect("chapters", nil, "chapters.#.retry", "[]")
}

func TestAnUnusableReplyLeavesTheChapterUnread(t *testing.T) {
	b := newBook(t, "Lark woke.")
	for _, tt := range []struct {
		p    params
		want string
	}{
		{params{"ch": 1, "reply": "I cannot."}, "llm"},
		{params{"ch": 1, "reply": event("sleeps", "Odo slept")}, "llm"},
		{params{"ch": 1, "reply": "{}", "chunk": "stale"}, "conflict"},
		{params{"ch": 2, "reply": "{}"}, "not_found"},
	} {
		if got := b.try("model_reply", tt.p); got.Get("error.type").Str != tt.want {
			t.Errorf("%v: got %s, want %s", tt.p, got.Raw, tt.want)
		}
	}
	b.expect("model_pending", nil, "total", "1")
}

func TestARunIsOneStepToUndo(t *testing.T) {
	b := newBook(t, "Lark woke.", "Odo slept.")
	b.do("model_reply", params{"ch": 2, "reply": event("sleeps", "Odo slept"), "sameRun": true})
	b.do("entity_update", params{"name": "Lark"})
	b.do("model_reply", params{"ch": 1, "reply": event("wakes", "Lark woke"), "sameRun": true})
	b.reopen()
	for _, want := range []string{"model_reply", "entity_update", "ingest"} {
		b.expect("undo", nil, "undone", want)
	}
	b.expect("model_pending", nil, "chapters.#.ch", "[1]")
}
