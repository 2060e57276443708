package catalog

import (
	"strconv"
	"strings"

	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
)

// MessageID returns the public id of a message: its sender's, if it gave one.
func MessageID(m *graph.Message) string {
	if m.Key != "" {
		return m.Key
	}
	return "m" + strconv.Itoa(int(m.ID))
}

// NumberedMessage returns the message whose public id is the one that the engine gave it, or nil.
func NumberedMessage(g *graph.Graph, id string) *graph.Message {
	number, _ := strconv.Atoi(strings.TrimPrefix(id, "m"))
	if m := g.Messages.Get(graph.ID(number)); m != nil && m.Key == "" && MessageID(m) == id {
		return m
	}
	return nil
}

func (c *Catalog) updateMessages() {
	if !c.messages.started() {
		c.index.Grow(c.graph.Messages.Len())
	}
	drain(&c.messages, &c.graph.Messages, func(id graph.ID, m *graph.Message) {
		key := search.Key{Kind: search.Message, ID: int64(id)}
		if m == nil {
			c.index.Remove(key)
			return
		}
		c.someExpire = c.someExpire || m.ExpiresAt != 0
		c.index.Put(search.Document{
			Key: key, Scope: search.Scope(m.Scope), Text: m.Content, Speaker: m.Name, Role: roleOf(m), Time: m.At,
			Closed: m.Status == graph.Deleted,
		})
	})
}

func roleOf(m *graph.Message) search.Role {
	switch m.Role {
	case "assistant":
		return search.Assistant
	case "tool":
		return search.Tool
	}
	return search.User
}

// MessageResult shows a message, whole.
func MessageResult(m *graph.Message) Result {
	return Result{ID: MessageID(m), Kind: search.Message, Content: m.Content, At: m.At, Message: m}
}
