package agent

import (
	"cmp"
	"fmt"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/store/graph"
)

const (
	maxBatch        = 10000   // messages in one save_batch
	maxMessageBytes = 1 << 20 // of one message's text
)

func messageActions() []action.Action {
	return []action.Action{
		action.Adds("save", "Remember what the user said, and optionally the reply.", save),
		action.Writes("save_batch", "Remember up to 10,000 messages of a conversation, in order.", saveBatch),
		action.Reads("messages", "List saved messages, the last saved first.", listMessages),
	}
}

// saving is what the two ways to save share.
type saving struct {
	scope
	labels
}

type saveParams struct {
	User      string `json:"user" doc:"What the user said."`
	Assistant string `json:"assistant,omitempty" doc:"The reply."`
	saving
}

type saved struct {
	IDs           []string `json:"ids" doc:"One for each message kept, in order."`
	MemoriesCount int      `json:"memoriesCount"`
}

func save(tx *action.Tx, p saveParams) (saved, error) {
	if strings.TrimSpace(p.User+p.Assistant) == "" {
		return saved{}, fault.Invalid.New("blank_turn", "user is blank; give the text to remember")
	}
	return keepMessages(tx, p.saving, []*graph.Message{
		{Role: "user", Content: p.User}, {Role: "assistant", Content: p.Assistant},
	})
}

type saveBatchParams struct {
	Messages []chatMessage `json:"messages" doc:"As OpenAI, Anthropic, Gemini, the AI SDK or LangChain shape them. System messages and those with no text are skipped."`
	saving
}

func saveBatch(tx *action.Tx, p saveBatchParams) (saved, error) {
	if len(p.Messages) > maxBatch {
		return saved{}, fault.TooLarge.New("many_messages",
			"messages has {count} items; send at most {most} at a time", len(p.Messages), maxBatch)
	}
	drafts := make([]*graph.Message, len(p.Messages))
	for i := range p.Messages {
		draft, err := p.Messages[i].read(tx.Now)
		if err != nil {
			return saved{}, fmt.Errorf("messages[%d].%w", i, err)
		}
		drafts[i] = &draft
	}
	return keepMessages(tx, p.saving, drafts)
}

// keepMessages stores the drafts that have text. One that updates a message keeps its
// place in the conversation, and its time unless it has its own.
func keepMessages(tx *action.Tx, p saving, drafts []*graph.Message) (result saved, err error) {
	where, scopeErr := p.scope.stored()
	shared, labelErr := p.labels.stored(tx.Now)
	if err := cmp.Or(scopeErr, labelErr); err != nil {
		return result, err
	}
	g := tx.Graph
	result.IDs = make([]string, 0, len(drafts))
	var first graph.ID // of the new messages, whose ids the caller cannot have meant
	var reworded []*graph.Message
	for i, m := range drafts {
		if strings.TrimSpace(m.Content) == "" {
			continue
		}
		if err := checkContent(i+1, m.Content); err != nil {
			return result, err
		}
		m.Scope, m.Labels = where, over(shared, m.Labels)
		if old := earlierVersion(g, m, first); old == nil {
			m.At = cmp.Or(m.At, tx.Now.Millis)
			stored, id := addMessage(g, m)
			first, result.IDs = cmp.Or(first, stored), append(result.IDs, id)
		} else {
			m.Row, m.Key, m.Scope, m.At = old.Row, old.Key, old.Scope, cmp.Or(m.At, old.At)
			if !old.Expired(tx.Now.Millis) && old.Status != graph.Deleted {
				m.Labels = over(old.Labels, m.Labels)
			}
			if m.Content != old.Content {
				reworded = append(reworded, old)
			} else if old.Status != graph.Deleted {
				m.Status, m.Distilled = old.Status, old.Distilled
			}
			g.Messages.Put(m)
			result.IDs = append(result.IDs, catalog.MessageID(m))
		}
	}
	result.MemoriesCount = len(result.IDs)
	dropFactsOf(tx, reworded)
	return result, nil
}

func checkContent(number int, content string) error {
	if len(content) <= maxMessageBytes {
		return nil
	}
	return fault.TooLarge.New("long_message",
		"message {number} is {megabytes} MB, and the limit is 1 MB; split it, or ingest it as notes",
		number, fmt.Sprintf("%.1f", float64(len(content))/maxMessageBytes))
}

// earlierVersion returns the message of the same scope that m's id names: by its sender's id, or
// by the one that saving it returned, which is unique and so needs no session.
// Rows from first on are this write's own.
func earlierVersion(g *graph.Graph, m *graph.Message, first graph.ID) *graph.Message {
	if m.Key == "" {
		return nil
	} else if old := g.MessageByKey(m.Scope, m.Key); old != nil {
		return old
	}
	old := catalog.NumberedMessage(g, m.Key)
	if old == nil || old.Owner() != m.Owner() || old.Role != m.Role || first != 0 && old.ID >= first {
		return nil
	}
	if m.Session != "" && m.Session != old.Session {
		return nil // another conversation may number its own messages alike
	}
	return old
}

// addMessage stores a new message under an id that no sender has used in its scope.
func addMessage(g *graph.Graph, m *graph.Message) (stored graph.ID, public string) {
	for ; ; m = new(*m) {
		g.Messages.Add(m)
		if public = catalog.MessageID(m); m.Key != "" || g.MessageByKey(m.Scope, public) == nil {
			return m.ID, public
		}
		g.Messages.Remove(m.ID)
	}
}

type messagesParams struct {
	scopeFilter
	History bool `json:"history,omitempty" doc:"Add those that a soft purge took."`
	action.Paging
}

type message struct {
	ID        string `json:"id"`
	Role      string `json:"role" enum:"user,assistant,tool"`
	Name      string `json:"name,omitempty"`
	Content   string `json:"content"`
	Timestamp string `json:"timestamp,omitempty" doc:"ISO 8601, in UTC."`
	SessionID string `json:"sessionId,omitempty"`
	owned
	Status string `json:"status,omitempty" enum:"deleted,superseded"`
	labelled
}

type messageList struct {
	Messages []message `json:"messages"`
	Total    int       `json:"total"`
}

func listMessages(tx *action.Tx, p messagesParams) (messageList, error) {
	l, err := p.lens(tx)
	if err != nil {
		return messageList{}, err
	}
	var picked []graph.ID
	newestFirst := l.Narrowing()
	newestFirst.Backward = true
	for m := range tx.Graph.Outlines(newestFirst) {
		if l.ShowsMessage(m) || p.History && l.Hears(m.Scope) && l.Admits(&m.Labels) {
			picked = append(picked, m.ID)
		}
	}
	shown, err := action.PageOf(picked, p.Paging, action.UsualLimit, func(id graph.ID) message {
		m := tx.Graph.Messages.Get(id)
		return message{
			catalog.MessageID(m), m.Role, m.Name, m.Content, showMoment(m.At), m.Session,
			ownedBy(m.Owner()), string(m.Status), showLabels(m.Labels),
		}
	})
	return messageList{shown, len(picked)}, err
}
