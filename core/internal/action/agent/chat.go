package agent

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// chatMessage is a message as chat APIs and frameworks write it. Keys that say nothing of its
// text, speaker or time, such as tool_calls, are ignored.
type chatMessage struct {
	Role      string    `json:"role,omitempty" doc:"user, assistant, tool or system."`
	Content   codec.Raw `json:"content,omitempty" type:"string" ts:"string | readonly unknown[] | null" doc:"The text, or a list of blocks."`
	Name      string    `json:"name,omitempty" doc:"Who spoke."`
	Timestamp moment    `json:"timestamp,omitempty" type:"string" ts:"string | number" doc:"ISO 8601 or epoch milliseconds; now by default."`
	ID        codec.Raw `json:"id,omitempty" type:"string" doc:"An id used before in the same scope updates that message."`
	Metadata  codec.Raw `json:"metadata,omitempty" type:"object" ts:"unknown" doc:"Added to that of the batch."`

	Other codec.Object `codec:"rest"`
}

// roles gives the role for each name of one. Instructions have none: they are not memories.
var roles = map[string]string{
	"user": "user", "human": "user", "assistant": "assistant", "ai": "assistant", "model": "assistant",
	"tool": "tool", "function": "tool", "toolresult": "tool",
	"system": "", "developer": "", "reasoning": "", "item_reference": "", "compaction": "",
}

// roleOf also knows the items of OpenAI's responses, which have a type for each tool.
func roleOf(name string) (role string, known bool) {
	switch name = strings.ToLower(strings.TrimSpace(name)); {
	case strings.HasSuffix(name, "_call_output"):
		return "tool", true
	case strings.HasSuffix(name, "_call"), strings.HasPrefix(name, "mcp_"):
		return "", true
	}
	role, known = roles[name]
	return role, known
}

// dateKeys are where a message may have its time, other than under timestamp.
var dateKeys = [...]string{"createdAt", "created_at", "create_time", "created"}

// read returns the message to store, which has no content if it is to be skipped.
// An error starts with the name of the field at fault.
func (m *chatMessage) read(now action.Clock) (graph.Message, error) {
	if err := m.unwrap(); err != nil {
		return graph.Message{}, err
	}
	named := m.Role
	if named == "" {
		named = m.Other.Get("type").Text()
	}
	role, known := roleOf(named)
	if !known {
		return graph.Message{}, fault.Invalid.New("unknown_role",
			"role is {role:q}; it must be user, assistant, tool or system", text.Clip(named, 40))
	} else if role == "" {
		return graph.Message{}, nil
	}
	content, fromTool, contentErr := m.text()
	if fromTool {
		role = "tool" // Anthropic and Gemini send a tool's result as the user's turn
	}
	at, timeErr := m.time(now)
	var stored graph.Labels
	var labelErr error
	if m.Metadata != "" {
		stored, labelErr = labels{Metadata: codec.Members(valueOf(m.Metadata))}.stored(now)
	}
	read := graph.Message{
		Key: m.ID.Text(), At: at, Role: role, Name: strings.TrimSpace(m.Name), Content: content, Labels: stored,
	}
	return read, cmp.Or(contentErr, timeErr, labelErr, checkLabel("id", read.Key), checkLabel("name", m.Name))
}

// unwrap opens the two envelopes in which LangChain writes a message as JSON.
func (m *chatMessage) unwrap() error {
	if m.Role != "" {
		return nil
	}
	role, fields := m.Other.Get("type").Text(), valueOf(m.Other.Get("data"))
	if class := valueOf(m.ID).Array(); role == "constructor" && len(class) > 0 {
		role, _, _ = strings.Cut(class[len(class)-1].Str, "Message")
		fields = valueOf(m.Other.Get("kwargs"))
	}
	if !fields.IsObject() {
		return nil
	}
	var inner chatMessage
	if err := codec.DecodeParams(fields, &inner, nil); err != nil {
		return fault.Invalid.New("unreadable_message", "content cannot be read: {cause}", err.Error())
	}
	*m, m.Role = inner, cmp.Or(inner.Role, role)
	return nil
}

func (m *chatMessage) time(now action.Clock) (int64, error) {
	if m.Timestamp != "" {
		return readMoment("timestamp", m.Timestamp, now)
	}
	for _, key := range dateKeys {
		if given := m.Other.Get(key); given != "" {
			return readMoment(key, given, now)
		}
	}
	if m.Metadata == "" && len(m.Other) == 0 {
		return 0, nil
	}
	// These are the caller's own to fill, so what is no time there is no mistake.
	for _, extras := range []codec.Raw{m.Metadata, m.Other.Get("additional_kwargs"), m.Other.Get("response_metadata")} {
		for _, key := range append(dateKeys[:], "timestamp") {
			if at, _ := readMoment(key, codec.Raw(valueOf(extras).Get(key).Raw), now); at != 0 {
				return at, nil
			}
		}
	}
	return 0, nil
}

func (m *chatMessage) text() (content string, fromTool bool, err error) {
	if strings.HasPrefix(string(m.Content), `"`) && len(m.Other) == 0 { // the usual shape
		return m.Content.Text(), false, nil
	}
	b, err := m.body()
	return strings.Join(b.parts, "\n"), b.results > 0 && b.results == len(b.parts), err
}

// body gathers the text of a message's blocks.
type body struct {
	parts   []string
	results int // how many of the parts tools returned
}

func (m *chatMessage) body() (b body, err error) {
	for _, given := range []codec.Raw{
		m.Content, m.Other.Get("parts"), m.Other.Get("content_blocks"), m.Other.Get("output"), m.Other.Get("refusal"),
		codec.Raw(valueOf(m.Other.Get("audio")).Get("transcript").Raw),
	} {
		if err := b.add(valueOf(given)); err != nil || strings.TrimSpace(strings.Join(b.parts, "")) != "" {
			return b, err
		}
		b = body{}
	}
	if m.Content != "" || slices.ContainsFunc(m.Other, standsForContent) {
		return b, nil
	}
	// With no content, text under a key that is not known would be lost without a word.
	if i := slices.IndexFunc(m.Other, mayHoldText); i >= 0 {
		return b, fault.Invalid.New("misplaced_content",
			"content is missing; put there what is now under {key:q}", text.Clip(m.Other[i].Key, 40))
	}
	return b, nil
}

var (
	// A message with one of contentKeys rightly has no text, whatever else a provider or an app has added to it.
	contentKeys = strings.Fields(`parts content_blocks output audio tool_calls toolCalls toolInvocations function_call
		invalid_tool_calls tool_call_chunks reasoning reasoning_content reasoning_details`)
	textlessKeys = strings.Fields(`type status model finish_reason annotations additional_kwargs response_metadata
		usage_metadata provider_specific_fields providerOptions`)
)

func standsForContent(field codec.Member) bool {
	return slices.Contains(contentKeys, field.Key) && isFilled(field)
}

func mayHoldText(field codec.Member) bool {
	return isFilled(field) && !strings.HasSuffix(field.Key, "_id") && !strings.HasSuffix(field.Key, "Id") &&
		!slices.Contains(textlessKeys, field.Key) && !slices.Contains(dateKeys[:], field.Key)
}

func isFilled(field codec.Member) bool {
	value := valueOf(field.Value)
	return value.Str != "" || value.Type == gjson.JSON && len(value.Raw) > len("[]")
}

// textlessParts finds those of Gemini, which have no type, as its JavaScript and Python clients spell them.
const textlessParts = "[inlineData,inline_data,fileData,file_data,functionCall,function_call,executableCode," +
	"executable_code,codeExecutionResult,code_execution_result,thoughtSignature,thought_signature]"

// add takes a string or blocks. It passes over thoughts, calls of tools, and what is not text, such as images.
func (b *body) add(content gjson.Result) error {
	if content.Type != gjson.JSON {
		b.parts = append(b.parts, content.String())
		return nil
	}
	for _, block := range content.Array() {
		said, kind := block.Get("text"), block.Get("type").Str
		switch result := resultOf(block, kind); {
		case block.Type == gjson.String:
			b.parts = append(b.parts, block.Str)
		case kind == "reasoning" || kind == "thinking" || block.Get("thought").Bool():
		case result.Exists():
			b.parts, b.results = append(b.parts, textOf(result)), b.results+1
		case said.Type == gjson.String:
			b.parts = append(b.parts, said.Str)
		case said.Get("value").Type == gjson.String: // OpenAI's threads
			b.parts = append(b.parts, said.Get("value").Str)
		case kind == "refusal":
			b.parts = append(b.parts, block.Get("refusal").Str)
		case strings.HasSuffix(kind, "text"), kind == "" && block.Get(textlessParts).Raw == "[]":
			return fault.Invalid.New("unreadable_block",
				`content holds {block}; give a string, or a list of {"type": "text", "text": "…"}`,
				text.Clip(block.Raw, 40))
		}
	}
	return nil
}

// resultOf returns what a tool gave, if the block holds that.
func resultOf(block gjson.Result, kind string) gjson.Result {
	switch kind {
	case "tool_result":
		return block.Get("content")
	case "tool-result":
		return block.Get("[output.value,output,result].0")
	}
	return block.Get("[functionResponse.response,function_response.response].0")
}

// textOf returns the text of a tool's result, or else its JSON.
func textOf(result gjson.Result) string {
	var blocks body
	if result.Get("0.type").Exists() && blocks.add(result) == nil {
		return strings.Join(blocks.parts, "\n")
	}
	return result.String()
}

func valueOf(raw codec.Raw) gjson.Result { return codec.NewReader(string(raw)).Value() }
