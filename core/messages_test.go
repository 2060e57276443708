package core

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"mnemograph/core/internal/text"
)

// chatter returns a caller of a new engine, whose host is in Tokyo at 01:00 on 10 March 2024.
func chatter(t testing.TB) func(action, params string) gjson.Result {
	now := Clock{Millis: 1_710_000_000_000, OffsetMinutes: 9 * 60}
	e, _, err := Open(nil, nil, now)
	if err != nil {
		t.Fatal(err)
	}
	return func(action, params string) gjson.Result {
		return gjson.ParseBytes(e.Do(Request{Action: action, Params: []byte(params), Now: now}).Envelope)
	}
}

// chatMessages gives, for each message, its content and time as stored, or part of the error.
var chatMessages = map[string]string{
	`{"role": "user", "content": "hi"}`: `["hi","2024-03-09T16:00:00.000Z"]`,
	`{"role": "User", "content": [{"type": "text", "text": "a"}, {"type": "image"}, {"type": "text", "text": "b"}], "timestamp": 86400000}`: `["a\nb","1970-01-02T00:00:00.000Z"]`,
	`{"role": "tool", "content": 42, "tool_call_id": "x", "timestamp": "2023-05-08T13:56:00.5+02:00"}`:                                      `["42","2023-05-08T11:56:00.500Z"]`,
	`{"role": "user", "content": "local", "timestamp": "2023-05-08 09:00"}`:                                                                 `["local","2023-05-08T00:00:00.000Z"]`,
	`{"role": "system", "content": "skipped"}`:                                                                                              `[]`,
	`{"role": "assistant", "content": null, "tool_calls": []}`:                                                                              `[]`,
	`{"role": "narrator", "content": "x"}`:                                                                                                  `messages[0].role is "narrator"`,
	`{"role": "user", "content": {"body": "x"}}`:                                                                                            `messages[0].content holds`,
	`{"role": "user", "content": "x", "timestamp": "soon"}`:                                                                                 `messages[0].timestamp is "soon"`,
	`{"role": "user", "content": "x", "timestamp": 1e300}`:                                                                                  `messages[0].timestamp is`,
}

func TestSaveBatchReadsMessages(t *testing.T) {
	for given, want := range chatMessages {
		do := chatter(t)
		got := do("save_batch", `{"messages": [`+given+`]}`).Get("error.message").Str
		if got == "" {
			got = do("messages", "").Get("[data.messages.0.content,data.messages.0.timestamp]").Raw
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", given, got, want)
		}
	}
}

func FuzzSaveBatch(f *testing.F) {
	for given := range chatMessages {
		f.Add(given)
	}
	f.Fuzz(func(t *testing.T, given string) {
		if reply := chatter(t)("save_batch", `{"messages": [`+given+`]}`); reply.Get("error.type").Str == "internal" {
			t.Error(reply.Raw)
		}
	})
}

func TestRepeatedIDUpdatesWithinItsScope(t *testing.T) {
	do := chatter(t)
	do("save_batch", `{"sessionId": "a", "messages": [{"id": "1", "role": "user", "content": "old", "timestamp": 5000}, {"role": "user", "content": "next"}]}`)
	do("save_batch", `{"sessionId": "b", "messages": [{"id": "1", "role": "user", "content": "other"}]}`)
	do("save_batch", `{"sessionId": "a", "messages": [{"id": "1", "role": "user", "content": "new"}]}`)
	for params, want := range map[string]string{
		`{}`: `[3,["other","next","new"]]`,
		`{"sessionId": "a", "offset": 1, "limit": 1}`: `[2,["new"]]`,
	} {
		if got := do("messages", params).Get("[data.total,data.messages.#.content]").Raw; got != want {
			t.Errorf("%s: got %s, want %s", params, got, want)
		}
	}
	if got := do("search", `{"query": "new"}`).Get("data.results.0.timestamp").Str; got != "1970-01-01T00:00:05.000Z" {
		t.Errorf("the update changed the time to %s", got)
	}
}

func TestOversizeBatchSavesNothing(t *testing.T) {
	do := chatter(t)
	// One more than the most messages in a batch, and than the most bytes in a message.
	const small = `{"role": "user", "content": "x"},`
	for _, list := range []string{strings.Repeat(small, 10_000+1), small + `{"role": "user", "content": "` + strings.Repeat("x", 1<<20+1) + `"},`} {
		if reply := do("save_batch", `{"messages": [`+list+`null]}`); reply.Get("error.type").Str != "too_large" {
			t.Errorf("got %.200s", reply.Raw)
		}
	}
	if total := do("messages", "").Get("data.total").Int(); total != 0 {
		t.Errorf("%d messages were kept", total)
	}
}

func TestContextFitsItsBudget(t *testing.T) {
	do := chatter(t)
	do("save", `{"user": "I drink\n# green tea", "assistant": "`+strings.Repeat("绿茶很好 tea. ", 400)+`"}`)
	for budget := 0; budget < 400; budget += 7 {
		data := do("context", fmt.Sprintf(`{"query": "what tea do I drink", "maxTokens": %d}`, budget)).Get("data")
		prompt := data.Get("text").Str
		if text.Tokens(prompt) > budget || !data.Get("truncated").Bool() {
			t.Errorf("budget %d: got %s", budget, data.Raw)
		}
		if budget > 30 && !strings.HasPrefix(prompt, "# Memories\n- [2024-03-10] user: I drink # green tea") {
			t.Errorf("budget %d: got %q", budget, prompt)
		}
	}
}
