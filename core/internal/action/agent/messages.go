package agent

import (
	"cmp"
	"fmt"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
)

const (
	maxBatch        = 10000   // messages in one save_batch
	maxMessageBytes = 1 << 20 // of one message's text
)

func messageActions() []action.Action {
	return []action.Action{
		action.Writes("save", "Remember what the user said, and optionally the reply.", save),
		action.Writes("save_batch", "Remember up to 10,000 messages of a conversation, in order.", saveBatch),
		action.Reads("messages", "List saved messages, the last saved first.", listMessages),
	}
}

// scope is embedded by every action that saves or picks messages.
type scope struct {
	SessionID string `json:"sessionId,omitempty" doc:"The conversation."`
	AgentID   string `json:"agentId,omitempty" doc:"The agent whose memory it is."`
	Scenario  string `json:"scenario,omitempty" doc:"The setting, such as work or a game."`
}

func (s scope) stored() (graph.Scope, error) {
	err := cmp.Or(checkLabel("sessionId", s.SessionID), checkLabel("agentId", s.AgentID), checkLabel("scenario", s.Scenario))
	return graph.Scope{Session: s.SessionID, Agent: s.AgentID, Scenario: s.Scenario}, err
}

// checkLabel bounds an optional id, which is kept exactly as given.
func checkLabel(parameter, label string) (err error) {
	if len(label) > action.MaxNameLength {
		_, err = action.CleanName(parameter, label)
	}
	return err
}

// scopeFilter is embedded by every read of messages. A part left out matches all.
type scopeFilter struct {
	scope
	Scenarios []string `json:"scenarios,omitempty" doc:"More scenarios, any of which may match."`
}

func (f scopeFilter) filter() search.Filter {
	if f.Scenario != "" {
		f.Scenarios = append(f.Scenarios, f.Scenario)
	}
	return search.Filter{Session: f.SessionID, Agent: f.AgentID, Scenarios: f.Scenarios}
}

type saveParams struct {
	User      string `json:"user" doc:"What the user said."`
	Assistant string `json:"assistant,omitempty" doc:"The reply."`
	scope
}

type saved struct {
	IDs           []string `json:"ids" doc:"One for each message kept, in order."`
	MemoriesCount int      `json:"memoriesCount"`
}

func save(tx *action.Tx, p saveParams) (saved, error) {
	if strings.TrimSpace(p.User+p.Assistant) == "" {
		return saved{}, fault.Invalid.Errorf("user is blank; give the text to remember")
	}
	return keepMessages(tx, p.scope, []*graph.Message{{Role: "user", Content: p.User}, {Role: "assistant", Content: p.Assistant}})
}

type saveBatchParams struct {
	Messages []chatMessage `json:"messages" doc:"System messages and those with no text are skipped."`
	scope
}

// chatMessage is a message as chat APIs write it. Their other keys, such as tool_calls, are ignored.
type chatMessage struct {
	Role      string       `json:"role" doc:"user, assistant, tool or system."`
	Content   codec.Raw    `json:"content,omitempty" type:"string" ts:"string | { type: string; text?: string }[] | null" doc:"The text, or a list of text blocks."`
	Name      string       `json:"name,omitempty" doc:"Who spoke."`
	Timestamp codec.Raw    `json:"timestamp,omitempty" type:"string" ts:"string | number" doc:"ISO 8601 or epoch milliseconds; now by default."`
	ID        string       `json:"id,omitempty" doc:"An id used before in the same scope updates that message."`
	Ignored   codec.Object `codec:"rest"`
}

func saveBatch(tx *action.Tx, p saveBatchParams) (saved, error) {
	if len(p.Messages) > maxBatch {
		return saved{}, fault.TooLarge.Errorf("messages has %d items; send at most %d at a time", len(p.Messages), maxBatch)
	}
	drafts := make([]*graph.Message, len(p.Messages))
	for i, given := range p.Messages {
		draft, err := given.read(tx.Now)
		if err != nil {
			return saved{}, fault.From(err).Code.Errorf("messages[%d].%v", i, err)
		}
		drafts[i] = &draft
	}
	return keepMessages(tx, p.scope, drafts)
}

// keepMessages stores the drafts that have text. One that updates a message keeps its
// place in the conversation, and its time unless it has its own.
func keepMessages(tx *action.Tx, s scope, drafts []*graph.Message) (result saved, err error) {
	stored, err := s.stored()
	if err != nil {
		return result, err
	}
	for i, m := range drafts {
		if strings.TrimSpace(m.Content) == "" {
			continue
		}
		if len(m.Content) > maxMessageBytes {
			size := fmt.Sprintf("%.1f MB", float64(len(m.Content))/maxMessageBytes)
			return result, fault.TooLarge.Errorf("message %d is %s, and the limit is 1 MB; split it, or ingest it as notes", i+1, size)
		}
		if old := tx.Graph.MessageByKey(stored, m.Key); old != nil {
			m.Row, m.At = old.Row, cmp.Or(m.At, old.At)
		}
		m.Scope, m.At = stored, cmp.Or(m.At, tx.Now.Millis)
		result.IDs = append(result.IDs, catalog.MessageID(tx.Graph.Messages.Put(m)))
	}
	result.MemoriesCount = len(result.IDs)
	return result, nil
}

type messagesParams struct {
	scopeFilter
	action.Paging
}

type message struct {
	ID        string `json:"id"`
	Role      string `json:"role" enum:"user,assistant,tool"`
	Name      string `json:"name,omitempty"`
	Content   string `json:"content"`
	Timestamp string `json:"timestamp,omitempty" doc:"ISO 8601, in UTC."`
	scope
}

type messageList struct {
	Messages []message `json:"messages"`
	Total    int       `json:"total"`
}

func scopeOf(m *graph.Message) scope { return scope{m.Session, m.Agent, m.Scenario} }

func listMessages(tx *action.Tx, p messagesParams) (messageList, error) {
	var picked []*graph.Message
	filter := p.filter()
	for m := range tx.Graph.Messages.Backward() {
		if filter.Matches(search.Scope(m.Scope)) {
			picked = append(picked, m)
		}
	}
	shown, err := action.PageOf(picked, p.Paging, action.UsualLimit, func(m *graph.Message) message {
		return message{catalog.MessageID(m), m.Role, m.Name, m.Content, showTimestamp(m.At), scopeOf(m)}
	})
	return messageList{shown, len(picked)}, err
}
