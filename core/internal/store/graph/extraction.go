package graph

import (
	"mnemograph/core/codec"
	"mnemograph/core/internal/text"
)

// Extraction is what a model found in the chapter with the same id. It speaks
// of names, not entities, so it comes and goes with its chapter and the
// author's decisions apply on top. Each Quote is empty or a substring of the text.
type Extraction struct {
	Row
	Entities  []ExtractedEntity   `json:"entities,omitempty" codec:"lines"`
	Relations []ExtractedRelation `json:"relations,omitempty" codec:"lines"`
	Events    []ExtractedEvent    `json:"events,omitempty" codec:"lines"`
	Causes    []ExtractedCause    `json:"causes,omitempty" codec:"lines"`
	Concepts  []ExtractedConcept  `json:"concepts,omitempty" codec:"lines"`
	Threads   []ExtractedThread   `json:"threads,omitempty" codec:"lines"`
	// Read lists the chunks of the text that a model has answered, by their ids.
	Read []string `json:"read,omitempty"`
	// Gaps are the other chunks of a text that was read in part, or rewritten since.
	Gaps []text.Span `json:"gaps,omitempty"`
	// Failure says why the latest attempt stopped short, until one succeeds.
	Failure string `json:"failure,omitempty"`
}

// ExtractedEntity is someone or something that a model listed.
type ExtractedEntity struct {
	Name    string       `json:"name"`
	Type    string       `json:"type,omitempty"`
	Aliases []string     `json:"aliases,omitempty"`
	Tags    codec.Object `json:"tags,omitempty"`
	Quote   string       `json:"quote,omitempty"`
}

// ExtractedRelation is a relation between two names.
type ExtractedRelation struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Type  string `json:"type"`
	Note  string `json:"note,omitempty"`
	Quote string `json:"quote,omitempty"`
}

// ExtractedEvent is an event in a model's words.
type ExtractedEvent struct {
	Time      string   `json:"time,omitempty"`
	Text      string   `json:"text"`
	Names     []string `json:"names,omitempty"`
	Flashback bool     `json:"flashback,omitempty"`
	Quote     string   `json:"quote,omitempty"`
}

// ExtractedCause links two events by their text.
type ExtractedCause struct {
	From       string  `json:"from"`
	To         string  `json:"to"`
	Reason     string  `json:"reason,omitempty"`
	Confidence float64 `json:"confidence,omitempty"`
	Quote      string  `json:"quote,omitempty"`
}

// ExtractedConcept is a term and its definition.
type ExtractedConcept struct {
	Name       string `json:"name"`
	Definition string `json:"definition,omitempty"`
	Quote      string `json:"quote,omitempty"`
}

// ExtractedThread is a step of a foreshadowed thread.
type ExtractedThread struct {
	Name  string `json:"name"`
	State string `json:"state,omitempty"`
	Note  string `json:"note,omitempty"`
	Quote string `json:"quote,omitempty"`
}
