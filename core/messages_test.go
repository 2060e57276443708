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
	// The AI SDK, Anthropic, Gemini, OpenAI and LangChain.
	`{"role": "assistant", "parts": [{"type": "step-start"}, {"type": "reasoning", "text": "hm"}, {"type": "text", "text": "ui"}], "createdAt": "2023-05-08T00:00:00Z"}`: `["ui","2023-05-08T00:00:00.000Z"]`,
	`{"role": "user", "parts": [{"type": "text", "text": "ui"}], "metadata": {"createdAt": 1700000000000}}`:                                                              `["ui","2023-11-14T22:13:20.000Z"]`,
	`{"role": "tool", "content": [{"type": "tool-result", "output": {"type": "json", "value": {"sky":"grey"}}}]}`:                                                        `["{\"sky\":\"grey\"}"`,
	`{"role": "user", "content": [{"type": "tool_result", "content": [{"type": "text", "text": "sent"}]}]}`:                                                              `["sent"`,
	`{"role": "model", "parts": [{"text": "hm", "thought": true}, {"text": "so"}, {"inlineData": {}}]}`:                                                                  `["so"`,
	`{"role": "user", "content": [{"type": "text", "text": {"value": "thread"}}], "created_at": 1700000000}`:                                                             `["thread","2023-11-14T22:13:20.000Z"]`,
	`{"type": "function_call_output", "output": "done"}`:                                                                                                                 `["done"`,
	`{"type": "human", "data": {"content": "stored", "id": null}}`:                                                                                                       `["stored"`,
	`{"lc": 1, "type": "constructor", "id": ["langchain_core", "messages", "AIMessageChunk"], "kwargs": {"content": "lc"}}`:                                              `["lc"`,
	`{"type": "human", "data": {"content_blocks": [{"type": "text", "text": "v1"}]}}`:                                                                                    `["v1"`,
	`{"role": "assistant", "content": null, "audio": {"transcript": "spoken"}}`:                                                                                          `["spoken"`,
	`{"type": "custom_tool_call_output", "call_id": "c", "output": "done"}`:                                                                                              `["done"`,
	`{"role": "model", "parts": [{"executableCode": {}}, {"thoughtSignature": "x"}, {"text": "two"}]}`:                                                                   `["two"`,
	`{"role": "user", "parts": [{"function_response": {"response": "sent"}}]}`:                                                                                           `["sent"`,
	// These have no text, and lose none.
	`{"role": "assistant", "content": null, "tool_calls": [{}], "extra_content": {"a": 1}}`: `[]`,
	`{"role": "user", "parts": [{"type": "file"}], "attachments": [{}]}`:                    `[]`,
	`{"role": "assistant", "chatId": "c"}`:                                                  `[]`,
	`{"type": "web_search_call", "action": {"query": "q"}}`:                                 `[]`,

	`{"role": "user", "parts": [], "text": "lost"}`:         `messages[0].content is missing`,
	`{"role": "user", "prompt": "lost"}`:                    `messages[0].content is missing`,
	`{"role": "user", "text": "lost"}`:                      `messages[0].content is missing`,
	`{"content": "whose?"}`:                                 `messages[0].role is ""`,
	`{"role": "user", "content": "x", "createdAt": "soon"}`: `messages[0].createdAt is "soon"`,
	`{"role": "narrator", "content": "x"}`:                  `messages[0].role is "narrator"`,
	`{"role": "user", "content": {"body": "x"}}`:            `messages[0].content holds`,
	`{"role": "user", "content": "x", "timestamp": "soon"}`: `messages[0].timestamp is "soon"`,
	`{"role": "user", "content": "x", "timestamp": 1e300}`:  `messages[0].timestamp is`,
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

func TestALongMessageGivesTheStretchThatMatches(t *testing.T) {
	for _, c := range []struct{ filler, needle, query string }{
		{"The weather was mild and nothing happened. ", "The spare key is under the blue pot. ", "where is the spare key?"},
		{"今天天气很好，没有别的事情。", "备用钥匙在蓝色花盆下面。", "备用钥匙在哪里"},
		{"x ", "spare key", "spare key"},
	} {
		do := chatter(t)
		padding := strings.Repeat(c.filler, 100_000/len(c.filler))
		do("save", fmt.Sprintf(`{"user": %q}`, padding+c.needle+padding))
		do("persona_update", fmt.Sprintf(`{"attributes": [{"attribute": "story", "value": %q}]}`, padding[:len(c.filler)*900]))
		do("task_create", fmt.Sprintf(`{"task_id": "t", "description": %q}`, padding[:len(c.filler)*900]))
		for action, path := range map[string]string{"search": "results.0", "recall": "memories.0", "context": "memories.0"} {
			params := fmt.Sprintf(`{"query": %q}`, c.query)
			if action == "context" {
				params = fmt.Sprintf(`{"query": %q, "maxTokens": 500}`, c.query)
			}
			data := do(action, params).Get("data")
			found := data.Get(path)
			if len(data.Raw) > 6000 || !found.Get("excerpt").Bool() || !strings.Contains(found.Get("content").Str, strings.TrimSpace(c.needle)) {
				t.Errorf("%s gives %d bytes: %.600s", action, len(data.Raw), found.Raw)
			}
			if action == "context" && !strings.Contains(data.Get("text").Str, strings.TrimSpace(c.needle)) {
				t.Errorf("the prompt lacks the match: %s", data.Get("text"))
			}
			if whole := do("memory_get", `{"id": `+found.Get("id").Raw+`}`).Get("data.content").Str; whole != padding+c.needle+padding {
				t.Errorf("memory_get gives %d bytes", len(whole))
			}
		}
	}
}

func TestABatchDoesNotMistakeItsOwnNewIDs(t *testing.T) {
	do := chatter(t)
	do("save_batch", `{"messages": [{"role": "user", "content": "a"}, {"id": "m1", "role": "user", "content": "b"}, {"id": "m4", "role": "user", "content": "c"}]}`)
	if id := do("save", `{"user": "d"}`).Get("data.ids.0").Str; id == "m4" || do("messages", "").Get("data.total").Int() != 4 {
		t.Errorf("saved as %s: %s", id, do("messages", "").Raw)
	}
}

func TestRestatingAFactCostsItsOwnSize(t *testing.T) {
	h := newHost(t, "")
	var sizes []int
	for session := range 200 {
		before := len(h.log)
		h.elapsed++
		h.must("commit", object{"sessionId": fmt.Sprint("s", session), "triplets": object{"subject": "user", "relation": "likes", "object": "tea"}})
		sizes = append(sizes, len(h.log)-before)
	}
	if sizes[199] > sizes[5]+20 {
		t.Errorf("the sixth write logs %d bytes, and the last %d", sizes[5], sizes[199])
	}
	h.fold()
	h.reopen()
	if got := column(h.must("recall", object{"sessionFilter": "s7"})["relations"], "sessionId"); len(got) != 1 || got[0] != "s7" {
		t.Errorf("an early session recalls %v", got)
	}
	h.must("purge", object{"criteria": object{"target": "tea"}, "mode": "hard"})
	if strings.Contains(string(h.file), "s7") {
		t.Error("a hard purge left the sessions")
	}
}

func TestAMergeKeepsScopesAndSources(t *testing.T) {
	ours, theirs := newHost(t, ""), newHost(t, "")
	fact := object{"subject": "user", "relation": "keeps", "object": "bees"}
	ours.must("save", object{"user": "Something else."})
	ours.must("commit", object{"agentId": "a", "triplets": fact})
	source := theirs.must("save", object{"agentId": "b", "user": "I keep bees."})["ids"].([]any)[0]
	theirs.must("commit", object{"agentId": "b", "messageId": source, "triplets": fact})
	theirs.elapsed++
	theirs.must("commit", object{"agentId": "b", "sessionId": "later", "triplets": fact})
	for range 2 {
		ours.must("import", object{"text": theirs.exported()})
	}
	merged := column(ours.must("messages", object{"agentId": "b"})["messages"], "id")
	cited := column(ours.must("recall", object{"agentId": "b"})["relations"], "messageIds")
	if fmt.Sprint(cited) != fmt.Sprint([]any{merged}) || len(ours.must("recall", object{"agentId": "a"})["relations"].([]any)) != 1 {
		t.Errorf("the fact cites %v, and its message is %v", cited, merged)
	}
}

func TestAReturnedIDNeedsNoSessionButKeepsToItsOwner(t *testing.T) {
	for scope, want := range map[string]string{
		`"agentId": "a", "scenario": "work"`:                   `[["new"],["s"]]`,
		`"agentId": "a", "scenario": "work", "sessionId": "t"`: `[["new","old"],["t","s"]]`,
		`"agentId": "b", "scenario": "work"`:                   `[["new","old"],["s"]]`,
		`"agentId": "a"`:                                       `[["new","old"],["s"]]`,
		`"scenario": "work"`:                                   `[["new","old"],["s"]]`,
	} {
		do := chatter(t)
		id := do("save", `{"user": "old", "sessionId": "s", "agentId": "a", "scenario": "work"}`).Get("data.ids.0").Raw
		do("save_batch", `{`+scope+`, "messages": [{"id": `+id+`, "role": "user", "content": "new"}]}`)
		if got := do("messages", `{}`).Get("[data.messages.#.content,data.messages.#.sessionId]").Raw; got != want {
			t.Errorf("%s: got %s, want %s", scope, got, want)
		}
	}
}
