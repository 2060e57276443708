package graph

import "mnemograph/core/codec"

// Owner says whose a fact, an attribute of a persona or a task is. One with neither part is everyone's.
type Owner struct {
	Agent    string `json:"agent,omitempty"`
	Scenario string `json:"scenario,omitempty"`
}

// Owner returns the scope less its session.
func (s Scope) Owner() Owner { return Owner{s.Agent, s.Scenario} }

// Labels are what a caller may attach to a message or a fact.
type Labels struct {
	Metadata  codec.Object `json:"metadata,omitempty"`
	ExpiresAt int64        `json:"expiresAt,omitempty"` // epoch milliseconds
}

// Expired reports whether the record's time is up at that moment.
func (l *Labels) Expired(now int64) bool { return l.ExpiresAt != 0 && l.ExpiresAt <= now }
