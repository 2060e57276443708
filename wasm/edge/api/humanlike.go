package api

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/wasm/edge/keeper"
)

// The Human-Like Memory routes are save_batch and search under other names.
// Their clients send nulls and further fields, which the actions would refuse.

// maxToolCallChars keeps one huge tool result from failing the whole turn, at a message's limit of 1 MB.
const maxToolCallChars = 200_000

func parseHumanLike(body []byte) (gjson.Result, error) {
	request, err := codec.Parse(strings.ToValidUTF8(string(body), "\ufffd"))
	if err == nil && !request.IsObject() {
		err = errors.New("it is another kind of value")
	}
	if err != nil {
		return request, fault.Invalid.New("bad_body", "the body must be a JSON object, but {cause}", err)
	}
	return request, nil
}

func humanLikeGraph(body []byte) (string, error) {
	request, err := parseHumanLike(withoutBOM(body))
	user := request.Get("user_id")
	named := user.Type == gjson.String || user.Type == gjson.Number
	if err == nil && (!named || strings.TrimSpace(user.String()) == "") {
		err = fault.Invalid.New("no_user",
			"user_id is missing or blank; it says whose memory this is, so there is no default")
	}
	return user.String(), err
}

type scope struct {
	Session  string    `json:"sessionId,omitempty"`
	Agent    codec.Raw `json:"agentId,omitempty"` // as given, so that a blank one is refused
	Scenario string    `json:"scenario,omitempty"`
}

func scopeOf(request gjson.Result) scope {
	// Some clients send the scenario only here, in a string of JSON.
	workflow := request.Get("custom_workflows.stream_params.metadata").String()
	scenario := cmp.Or(request.Get("scenario").String(), gjson.Get(workflow, "scenario").String())
	return scope{request.Get("conversation_id").String(), codec.Raw(request.Get("agent_id").Raw), scenario}
}

type message struct {
	Role    string    `json:"role"`
	Content codec.Raw `json:"content"`
}

func humanLikeAdd(graph *keeper.Graph, body []byte, idempotencyKey string) (keeper.Outcome, error) {
	request, err := parseHumanLike(body)
	if err != nil {
		return keeper.Outcome{}, err
	}
	messages := messagesOf(request.Get("messages"))
	for _, block := range request.Get("context_blocks").Array() {
		switch block.Get("type").Str {
		case "conversation":
			messages = append(messages, messagesOf(block.Get("data.messages"))...)
		case "tool_calls":
			for _, call := range block.Get("data.calls").Array() {
				messages = append(messages, toolMessage(call))
			}
		}
	}
	outcome, err := graph.Do("save_batch", codec.Append(nil, struct {
		Messages []message `json:"messages"`
		scope
	}{messages, scopeOf(request)}), idempotencyKey)
	if err != nil || outcome.Code != "" {
		return outcome, err
	}
	saved := gjson.GetBytes(outcome.Envelope, "data")
	count := saved.Get("memoriesCount").Int()
	outcome.Envelope = []byte(succeeded.
		Set("memories_count", count).
		Set("request_id", cmp.Or(saved.Get("ids.0").Str, "none")).
		Set("message", fmt.Sprint("saved ", count)))
	return outcome, nil
}

func messagesOf(list gjson.Result) (messages []message) {
	for _, m := range list.Array() {
		content, role := m.Get("content"), cmp.Or(m.Get("role").String(), "user")
		if m.Type == gjson.String {
			content = m
		}
		if role == "function" || role == "toolResult" {
			role = "tool"
		}
		messages = append(messages, message{Role: role, Content: codec.Raw(content.Raw)})
	}
	return messages
}

func toolMessage(call gjson.Result) message {
	name, outcome := call.Get("tool_name").String(), "returned"
	if name == "" && call.Get("result").Type == gjson.Null {
		return message{Role: "tool"} // skipped, as it has no text
	}
	if call.Get("success").Type == gjson.False {
		outcome = "failed"
	}
	told := fmt.Sprintf("%s(%s) %s: %s", name, call.Get("arguments"), outcome, call.Get("result"))
	return message{Role: "tool", Content: codec.Quote(fmt.Sprintf("%.*s", maxToolCallChars, told))}
}

type memory struct {
	ID          string  `json:"id"`
	Description string  `json:"description"`
	Timestamp   *int64  `json:"timestamp"` // null for story text, which has no date
	Score       float64 `json:"score"`
}

func humanLikeSearch(graph *keeper.Graph, body []byte) (keeper.Outcome, error) {
	request, err := parseHumanLike(body)
	if err != nil {
		return keeper.Outcome{}, err
	}
	given := func(name string) codec.Raw { return codec.Raw(request.Get(name).Raw) }
	params := struct {
		Query     string    `json:"query"`
		Limit     codec.Raw `json:"limit"`
		MinScore  codec.Raw `json:"minScore"`
		Scenarios []string  `json:"scenarios,omitempty"`
		scope
	}{
		Query: request.Get("query").String(), Limit: given("memory_limit_number"),
		MinScore: given("min_score"), scope: scopeOf(request),
	}
	for _, scenario := range request.Get("scenarios").Array() {
		if scenario.String() != "" {
			params.Scenarios = append(params.Scenarios, scenario.String())
		}
	}
	outcome, err := graph.Do("search", codec.Append(nil, params), "")
	if err != nil || outcome.Code != "" {
		return outcome, err
	}
	var memories []memory
	for _, found := range gjson.GetBytes(outcome.Envelope, "data.results").Array() {
		m := memory{ID: found.Get("id").Str, Description: found.Get("content").Str, Score: found.Get("score").Num}
		if found.Get("role").Str == "assistant" {
			m.Description = "[assistant_opinion] " +
				m.Description // its clients' prompt then weighs it less than the user's word
		}
		if found.Get("status").Str == "superseded" {
			m.Description = "[outdated] " + m.Description
		}
		if at, err := time.Parse(time.RFC3339, found.Get("timestamp").Str); err == nil {
			m.Timestamp = new(at.UnixMilli())
		}
		memories = append(memories, m)
	}
	reply := succeeded.Set("memories", memories)
	if warnings := gjson.GetBytes(outcome.Envelope, "data.warnings"); warnings.Exists() {
		reply = reply.Set("warnings", codec.Raw(warnings.Raw))
	}
	outcome.Envelope = []byte(reply)
	return outcome, nil
}
