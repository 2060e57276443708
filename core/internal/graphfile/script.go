package graphfile

import "mnemograph/core/codec"

// unknownTime is the script's word for an event with no time.
const unknownTime = "未知"

// Script is the part of a file that the Memory Graph script understands. In
// it, chapter 0 means that none was given.
type Script struct {
	meta     scriptMeta
	entities []scriptEntity
	timeline []scriptEvent
	causal   []scriptCause
	semantic []scriptConcept
}

type scriptMeta struct {
	Name    string       `json:"name"`
	Created string       `json:"created"`
	Docs    int          `json:"docs"`
	Format  int          `json:"format"`
	Extra   codec.Object `codec:"rest"`
}

type scriptEntity struct {
	Name          string           `json:"name"`
	Type          string           `json:"type"`
	Aliases       []string         `json:"aliases"`
	Tags          codec.Object     `json:"tags"`
	FirstSeen     int              `json:"first_seen"`
	Status        string           `json:"status"`
	RetiredReason *string          `json:"retired_reason,omitempty"`
	RetiredCh     *int             `json:"retired_ch,omitempty"`
	Relations     []scriptRelation `json:"relations" codec:"lines"`
	Extra         codec.Object     `codec:"rest"`
}

type scriptRelation struct {
	To    string       `json:"to"`
	Type  string       `json:"type"`
	Note  string       `json:"note"`
	Ch    int          `json:"ch"`
	Extra codec.Object `codec:"rest"`
}

type scriptEvent struct {
	Time     string       `json:"time"`
	Event    string       `json:"event"`
	Entities []string     `json:"entities"`
	Ch       int          `json:"ch"`
	Note     string       `json:"note"`
	Extra    codec.Object `codec:"rest"`
}

type scriptCause struct {
	From       string       `json:"from"`
	To         string       `json:"to"`
	Reason     string       `json:"reason"`
	Confidence float64      `json:"confidence"`
	Ch         int          `json:"ch"`
	Extra      codec.Object `codec:"rest"`
}

type scriptConcept struct {
	name       string
	Definition string       `json:"definition"`
	References []int        `json:"references"`
	Extra      codec.Object `codec:"rest"`
}
