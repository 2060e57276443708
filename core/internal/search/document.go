// Package search is a full-text index in memory, and the ranking over it. It
// knows nothing of the graph: it is given documents and returns their keys.
//
// A result depends only on the documents that the query may see, never on
// hidden ones or on the order in which the index was filled.
package search

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// Kind is what a document is. Among equal matches, the earlier kind comes first.
type Kind uint8

// The kinds of document.
const (
	Cause Kind = iota // a causal link, by the words of its effect
	Fact
	Concept
	Event
	Message
	Passage
	kindBits = 3
)

// flows reports whether documents of the kind are read in order, so that each
// gives context to its neighbours.
func (k Kind) flows() bool { return k == Message || k == Passage }

// Role is the side of a chat that wrote a message.
type Role uint8

// The roles. What a book tells has none.
const (
	NoRole Role = iota
	User
	Assistant
	Tool
	Bystander // of a fact that is not about the user
)

// Key names a document. Within a session or a chapter, IDs give the order.
type Key struct {
	Kind Kind
	ID   int64
}

func (k Key) packed() uint64 { return uint64(k.ID)<<kindBits | uint64(k.Kind) }

// Scope is where a message was said, or whose a fact is.
type Scope struct {
	Session, Agent, Scenario string
}

// Document is one searchable text. The index keeps no copy of Text.
type Document struct {
	Key
	Scope
	Text    string
	Speaker string
	Role    Role
	// Time is in epoch milliseconds, or 0 when unknown.
	Time int64
	// Dated marks a document that says when it happened, whatever its words.
	Dated bool
	// Doubt, from 0 to 1, is how far its source was from sure.
	Doubt float64
	// Closed marks a document that only a search of the history finds.
	Closed bool
	// Chapter identifies the chapter in which the document is first known, or is
	// 0. Only Query.HidesChapter reads it, so renumbering costs the index nothing.
	Chapter int64
}

// wording tells copies of a message from other messages.
func (d *Document) wording() uint32 {
	if d.Kind != Message {
		return 0
	}
	return uint32(fingerprint(strings.TrimSpace(d.Text), fingerprint(d.Speaker, 0))>>32)<<2 | uint32(d.Role)
}

// fingerprint hashes a text eight bytes at a time.
func fingerprint(s string, hash uint64) uint64 {
	mix := func(word uint64) { hash = bits.RotateLeft64((hash^word)*goldenRatio, 29) }
	mix(uint64(len(s)) + hashSeed)
	for ; len(s) >= 8; s = s[8:] {
		mix(binary.LittleEndian.Uint64([]byte(s[:8])))
	}
	for i := range len(s) {
		mix(uint64(s[i]))
	}
	return hash * goldenRatio
}
