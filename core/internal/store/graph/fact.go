package graph

import (
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/internal/text"
)

// Fact is what relations, events, causes, concepts and states share.
type Fact struct {
	Row
	// Key is the public id of the derived fact that this record corrects and
	// stands in for. It is empty for a fact of its own.
	Key    string `json:"key,omitempty"`
	Origin Origin `json:"origin"`
	Anchor
	Extra codec.Object `json:"extra,omitempty"` // unknown keys of the script's record
}

// Status says why a relation, a message or a task is closed. An open one has none.
type Status string

// The ways in which a relation closes.
const (
	Deleted    Status = "deleted"
	Superseded Status = "superseded"
)

// Relation is a novelist's relation and an agent's triplet alike. A closed one
// is kept as history, and also hides the same relation where the text states it.
type Relation struct {
	Fact
	From         ID          `json:"from"`
	To           ID          `json:"to"`
	Type         string      `json:"type"`
	Note         string      `json:"note,omitempty"`
	Confidence   *float64    `json:"confidence,omitempty"`
	Standing     Standing    `json:"standing,omitempty"` // Listed or Persona
	Assertions   []Assertion `json:"assertions,omitempty"`
	Status       Status      `json:"status,omitempty"`
	ClosedAt     int64       `json:"closedAt,omitempty"`
	SupersededBy ID          `json:"supersededBy,omitempty"`
	// Dated says that the author set Ch, which then holds though the text states the relation sooner.
	Dated bool `json:"dated,omitempty"`
	// Subject and Object are the ends as an agent spelt them, where their entities are spelt otherwise.
	Subject string `json:"subject,omitempty"`
	Object  string `json:"object,omitempty"`
	// ValidFrom and ValidUntil are set where its assertion and ClosedAt do not say when it held.
	ValidFrom  int64 `json:"validFrom,omitempty"`
	ValidUntil int64 `json:"validUntil,omitempty"`
	Owner
	Labels
}

// Open reports whether the relation still holds.
func (r *Relation) Open() bool { return r.Status == "" }

// Event is an entry of the timeline. It keeps names, which need not be known entities.
type Event struct {
	Fact
	Time      string   `json:"time,omitempty"`
	Text      string   `json:"text,omitempty"`
	Names     []string `json:"names,omitempty"`
	Note      string   `json:"note,omitempty"`
	Flashback bool     `json:"flashback,omitempty"`
	Present   bool     `json:"present,omitempty"` // the author said that it is no flashback
	Removed   bool     `json:"removed,omitempty"`
	// Set is nil unless the record corrects a derived event.
	Set *EventFields `json:"set,omitempty"`
}

// EventFields says which parts of a corrected event are the author's. The others follow the text.
type EventFields struct {
	Text      bool `json:"text,omitempty"`
	Time      bool `json:"time,omitempty"`
	Names     bool `json:"names,omitempty"`
	Flashback bool `json:"flashback,omitempty"`
}

// upgrade works out, for a correction that does not say so, which parts were only copied from its sentence.
func (e *Event) upgrade() {
	if e.Key != "" && e.Set == nil {
		sentence := text.OneLine(e.Quote)
		e.Set = &EventFields{
			e.Text != sentence, e.Time == "" || !strings.Contains(sentence, e.Time), true, e.Flashback || e.Present,
		}
	}
}

// Cause links two events by their text.
type Cause struct {
	Fact
	From       string  `json:"from,omitempty"`
	To         string  `json:"to,omitempty"`
	Reason     string  `json:"reason,omitempty"`
	Confidence float64 `json:"confidence,omitempty"`
	Removed    bool    `json:"removed,omitempty"`
}

// Concept is a term of the story's world. It stands in for a derived one of the same name.
type Concept struct {
	Fact
	Name       string `json:"name"`
	Definition string `json:"definition,omitempty"`
	References []int  `json:"references,omitempty"`
	// Ladder lists ranks from the lowest to the highest.
	Ladder  []string `json:"ladder,omitempty"`
	Removed bool     `json:"removed,omitempty"`
}

// State is how things stand with an entity from chapter Ch, and before chapter Until.
type State struct {
	Fact
	Who     ID     `json:"who"`
	Aspect  string `json:"aspect"` // the state's key, such as rank
	Value   string `json:"value"`
	Until   *int   `json:"until,omitempty"`
	Removed bool   `json:"removed,omitempty"`
}

// Attribution is the author's word on who speaks the line that its anchor quotes.
type Attribution struct {
	Row
	Anchor
	// Before and After are the words around the line, which tell it from another that says the same.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	// Speaker is 0 for someone outside the cast.
	Speaker ID `json:"speaker,omitempty"`
}

// Thread is a piece of foreshadowing and what became of it.
type Thread struct {
	Row
	Name  string `json:"name"`
	Due   *int   `json:"due,omitempty"`
	Steps []Step `json:"steps,omitempty"`
}

// Step is one turn in a thread's life.
type Step struct {
	State string `json:"state"`
	Anchor
	Note string `json:"note,omitempty"`
	// Key is the id of the model's step that this one stands in for, and Removed says that it only hides it.
	Key     string `json:"key,omitempty"`
	Removed bool   `json:"removed,omitempty"`
}

// Dismissal hides the finding with that id.
type Dismissal struct {
	Row
	Finding string `json:"finding"`
	Note    string `json:"note,omitempty"`
	// What the finding was about, by which it is known again when another reader words it differently.
	Topic     string   `json:"topic,omitempty"`
	Names     []string `json:"names,omitempty"`
	Sentences []string `json:"sentences,omitempty"`
}

// Task is a piece of an agent's work.
type Task struct {
	Row
	Key         string `json:"key"`
	Description string `json:"description"`
	State       string `json:"state"`
	InfoNodes   []ID   `json:"infoNodes,omitempty"`
	At          int64  `json:"at,omitempty"` // epoch milliseconds
	Status      Status `json:"status,omitempty"`
	Owner
}
