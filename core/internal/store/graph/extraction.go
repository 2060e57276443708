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
	States    []ExtractedState    `json:"states,omitempty" codec:"lines"`
	Conflicts []ExtractedConflict `json:"conflicts,omitempty" codec:"lines"`
	Verdicts  []ExtractedVerdict  `json:"verdicts,omitempty" codec:"lines"`
	Summary   string              `json:"summary,omitempty"`
	// Outdated says that the text was revised after Summary was written.
	Outdated bool `json:"outdated,omitempty"`
	// Read lists the chunks of the text that this is a reading of, by their hashes.
	Read []string `json:"read,omitempty"`
	// Gaps are the stretches that no model has answered for, or that were rewritten since.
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

// ExtractedState is how things stand with someone or something from a passage on, or no longer do.
type ExtractedState struct {
	Who   string `json:"who"`
	Key   string `json:"key"`
	Value string `json:"value,omitempty"`
	Ended bool   `json:"ended,omitempty"`
	Quote string `json:"quote,omitempty"`
}

// ExtractedConflict is two passages that a model finds at odds. The earlier may be in another chapter.
type ExtractedConflict struct {
	Quote        string `json:"quote"`
	EarlierQuote string `json:"earlierQuote"`
	Why          string `json:"why,omitempty"`
}

// ExtractedVerdict says that a fact which the prompt listed ends at Quote or, if not Ended, that the rules misread it.
type ExtractedVerdict struct {
	Number string `json:"number"`
	Ended  bool   `json:"ended,omitempty"`
	Quote  string `json:"quote,omitempty"`
	// The fact as a claim, and the sentence that it was read from.
	Kind  string `json:"kind"`
	Who   string `json:"who"`
	Whom  string `json:"whom,omitempty"`
	Key   string `json:"key,omitempty"`
	Value string `json:"value,omitempty"`
	Of    string `json:"of,omitempty"`
}
