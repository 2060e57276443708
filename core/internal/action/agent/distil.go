package agent

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/model"
	"mnemograph/core/internal/recall"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// One prompt holds at most so many of the user's messages, so much of them, and so many known facts.
const mostTurns, mostTurnTokens, mostKnown = 10, 1200, 20

func distilActions() []action.Action {
	return []action.Action{
		action.Reads("model_turns",
			"Get a prompt that asks a language model for the facts in messages that none has read.", promptForTurns),
		action.Writes("model_facts", "Store the facts from a model's reply to model_turns.", storeFacts),
	}
}

type turnsParams struct {
	IDs    []string `json:"ids,omitempty" doc:"Only these messages, as saving them in this scope gave their ids."`
	After  string   `json:"after,omitempty" doc:"The last of the turns before, to go on from there without counting all that is left."`
	Schema bool     `json:"schema,omitempty" doc:"Also return the JSON Schema of the reply."`
	scope
}

type turnsPrompt struct {
	Prompt string    `json:"prompt" doc:"Empty if nothing is left to read."`
	Tokens int       `json:"tokens" doc:"What it costs, estimated high."`
	Turns  []string  `json:"turns" doc:"Names the messages as they now read, for model_facts."`
	Left   int       `json:"left" doc:"The messages to read, with these. With after, at most ten are counted."`
	Schema codec.Raw `json:"schema,omitempty"`
}

func promptForTurns(tx *action.Tx, p turnsParams) (result turnsPrompt, err error) {
	unread, left, err := p.unread(tx)
	if err != nil || len(unread) == 0 {
		return result, err
	}
	var turns []model.Turn
	var words strings.Builder
	for _, m := range unread {
		said := action.ClipTokens(m.Content, mostTurnTokens)
		if m.Scope != unread[0].Scope || len(turns) > 0 && text.Tokens(words.String()+said) > mostTurnTokens {
			break
		}
		words.WriteString(said + "\n")
		date := time.UnixMilli(m.At).In(tx.Now.Time().Location()).Format(time.DateOnly)
		turns = append(turns, model.Turn{Date: date, Speaker: speakerOf(m), Text: said, Asked: askedBefore(tx.Graph, m)})
		result.Turns = append(result.Turns, turnID(m))
	}
	result.Prompt, result.Left = model.TurnsPrompt(turns, knownFacts(tx, unread[0].Owner(), words.String())), left
	if result.Tokens = text.Tokens(result.Prompt); p.Schema {
		result.Schema = model.TurnsSchema()
	}
	return result, nil
}

// unread returns the first of the user's messages that no model has read, and counts them.
// What an assistant says is no fact.
func (p turnsParams) unread(tx *action.Tx) (first []*graph.Message, count int, err error) {
	l, err := scopeFilter{scope: p.scope}.lens(tx)
	q := l.Narrowing()
	q.After = rowOfTurn(p.After)
	candidates := tx.Graph.Outlines(q)
	if where, _ := p.stored(); p.IDs != nil {
		candidates = slices.Values(list.Map(p.IDs, func(id string) *graph.Message {
			return messageCalled(tx.Graph, where, id)
		}))
	}
	for m := range candidates {
		if m == nil || m.Role != "user" || m.Distilled || m.Status != "" || !l.ShowsMessage(m) {
			continue
		}
		if count < mostTurns {
			first = append(first, tx.Graph.Messages.Get(m.ID))
		} else if p.After != "" {
			break
		}
		count++
	}
	return first, count, err
}

func speakerOf(m *graph.Message) string { return cmp.Or(m.Name, "user") }

// askedBefore returns the end of the assistant's message just before, which a short answer needs.
func askedBefore(g *graph.Graph, m *graph.Message) string {
	const longest = 200 // characters
	before := g.Messages.Get(m.ID - 1)
	if before == nil || before.Scope != m.Scope || before.Role != "assistant" || before.Status != "" {
		return ""
	}
	said := []rune(before.Content)
	return string(said[max(0, len(said)-longest):])
}

// knownFacts returns those that the messages may confirm or replace.
func knownFacts(tx *action.Tx, whose graph.Owner, words string) (known []model.KnownFact) {
	l := lens.Of(whose, tx.Now.Millis)
	found := tx.Find(catalog.Request{
		Query: search.Query{Text: words, Limit: mostKnown, Kinds: []search.Kind{search.Fact}}, Lens: l,
	})
	for _, r := range slices.Concat(tx.Indexed().LastingFacts(tx.View(), l), found) {
		if r.Fact != nil && r.Fact.Open() && sharedWith(whose, r.Fact.Owner) {
			known = append(known, model.KnownFact{ID: r.ID, Says: r.Content})
		}
	}
	return list.Head(list.Distinct(known), mostKnown)
}

// sharedWith is stricter than a lens: a message with no scope must not be read against every agent's facts.
func sharedWith(reader, o graph.Owner) bool {
	return (o.Agent == "" || o.Agent == reader.Agent) && (o.Scenario == "" || o.Scenario == reader.Scenario)
}

// turnID names a message by its row and its words, so that a reply about an earlier wording is not taken.
func turnID(m *graph.Message) string { return story.HashID(strconv.Itoa(int(m.ID)), m.Content) }

func rowOfTurn(turn string) graph.ID {
	row, _, _ := strings.Cut(turn, "-")
	number, _ := strconv.Atoi(row)
	return graph.ID(number)
}

func messageOfTurn(g *graph.Graph, turn string) *graph.Message {
	if m := g.Messages.Get(rowOfTurn(turn)); m != nil && turnID(m) == turn && m.Status == "" && !m.Distilled {
		return m
	}
	return nil
}

type factsParams struct {
	Turns []string `json:"turns" doc:"As model_turns gave them."`
	Reply string   `json:"reply" doc:"What the model wrote."`
}

type distilled struct {
	Read       int `json:"read" doc:"Messages."`
	Added      int `json:"added"`
	Confirmed  int `json:"confirmed"`
	Superseded int `json:"superseded"`
	Dropped    int `json:"dropped" doc:"Facts that their message does not bear out."`
}

func storeFacts(tx *action.Tx, p factsParams) (result distilled, err error) {
	facts, readable := model.ParseFacts(p.Reply)
	if !readable {
		return result, fault.LLM.New("no_facts_reply",
			`the model's reply is not {"facts": […]}; try again, or use a stronger model`)
	}
	messages := list.Map(p.Turns, func(turn string) *graph.Message { return messageOfTurn(tx.Graph, turn) })
	for i, m := range messages {
		if m == nil {
			continue
		}
		for _, fact := range facts {
			if fact.Turn == i+1 {
				result.learn(tx, m, fact)
			}
		}
		read := *m
		read.Distilled = true
		tx.Graph.Messages.Put(&read)
		result.Read++
	}
	if past := tx.History.Past; len(past) > 0 && tx.Writer.Owns(past[len(past)-1]) {
		tx.Kind = format.More // undo must take back the caller's own last write, not this alone
	}
	return result, nil
}

// learn stores one fact as of its message's time, and closes the one that it replaces.
func (d *distilled) learn(tx *action.Tx, m *graph.Message, fact model.TurnFact) {
	old := replaced(tx, m, fact)
	if !fact.BorneOutBy(m.Content, askedBefore(tx.Graph, m), speakerOf(m)) || fact.Object == "" && old == nil {
		d.Dropped++
		return
	}
	since, _ := readMoment("since", codec.Quote(fact.Since), tx.Now) // what is no date is as good as none
	since = min(cmp.Or(since, m.At), m.At)
	stale := old != nil && old.Latest().At > m.At // the memory has later word than this message
	var successor graph.ID
	if fact.Object != "" {
		a := newAsserter(tx, graph.Assertion{Session: m.Session, At: m.At, Message: m.ID})
		a.owner, a.labels = m.Owner(), m.Labels
		t := triplet{Subject: fact.Subject, Relation: fact.Relation, Object: fact.Object, Confidence: fact.Confidence}
		if since < m.At {
			t.ValidFrom = codec.Quote(showMoment(since))
		}
		if stale {
			t.ValidUntil = codec.Quote(showMoment(max(since, old.Began())))
		}
		stored, err := a.assert(t)
		if err != nil {
			d.Dropped++
			return
		}
		successor, d.Added, d.Confirmed = stored.ID, d.Added+a.CreatedRelations, d.Confirmed+1-a.CreatedRelations
	}
	if old != nil && old.ID != successor && !stale {
		closed := endedAt(*old, since)
		if closed.Owner != m.Owner() {
			closed = ownCopy(closed, m.Owner())
		}
		action.CloseRelation(tx, closed, graph.Superseded, successor)
		d.Superseded++
	}
}

// replaced returns the agent's fact about the same subject that a model says is over, or nil.
func replaced(tx *action.Tx, m *graph.Message, fact model.TurnFact) *graph.Relation {
	number, _ := strconv.Atoi(strings.TrimPrefix(fact.Replaces, "r"))
	old := tx.Graph.Relations.Get(graph.ID(number))
	if old == nil || !old.Open() || old.Origin != graph.Agent || old.Standing.Backstage() ||
		!sharedWith(m.Owner(), old.Owner) {
		return nil
	}
	v := tx.View()
	sameKind := fact.Object == "" || graph.TypeKey(old.Type) == graph.TypeKey(fact.Relation)
	if !sameKind || !slices.Contains(recall.Meant(v, fact.Subject), v.ByID(old.From)) {
		return nil
	}
	return old
}
