package graph

import "mnemograph/core/codec"

// Meta is the graph's own record.
type Meta struct {
	Row
	Name    string `json:"name,omitempty"`
	Created string `json:"created,omitempty"`
	// Docs counts the documents that the Memory Graph script read, whose text it did not keep.
	Docs int `json:"docs,omitempty"`
	// Dropped has the hashes of the texts that left with a manuscript, so that an older copy does not bring them back.
	Dropped []string `json:"dropped,omitempty"`
	// SheetNames are the found names of those whom only a sheet confirms.
	// They have no record, which would outlive the sheet.
	SheetNames []SheetNames `json:"sheetNames,omitempty"`
	// Cuts are her corrections to how manuscripts are split, which hold for every later one.
	Cuts *Cuts `json:"cuts,omitempty"`
	// The keys of the file that nothing here knows: under "meta", at the top, and under "mnemograph".
	Extra    codec.Object `json:"extra,omitempty"`
	TopExtra codec.Object `json:"topExtra,omitempty"`
	OwnExtra codec.Object `json:"ownExtra,omitempty"`
}

// SheetNames is Entity.Joined for the subject of a sheet.
type SheetNames struct {
	Name   string   `json:"name"`
	Joined []string `json:"joined"`
}

// Cuts is the stored form of manuscript.Cuts.
type Cuts struct {
	Split   []string `json:"split,omitempty"`
	Join    []string `json:"join,omitempty"`
	Example string   `json:"example,omitempty"`
}

// Chapter is a chapter's place in the book, or a page of notes. Its text is a
// record of its own, so that renumbering a book does not write it out again.
type Chapter struct {
	Row
	Ch       *int   `json:"ch,omitempty"` // nil for notes
	Title    string `json:"title,omitempty"`
	Filename string `json:"filename,omitempty"`
	// Volume and Number are the author's own, where her manuscript gave them. Uncounted
	// marks a chapter that it gave no number among others that have one.
	Volume    string `json:"volume,omitempty"`
	Number    string `json:"number,omitempty"`
	Uncounted bool   `json:"uncounted,omitempty"`
	// Missing marks a chapter that was kept although her whole manuscript no longer holds it.
	Missing bool `json:"missing,omitempty"`
	// Earlier has the hashes of its latest former texts, by which a merge tells an older copy from a newer one.
	Earlier []string `json:"earlier,omitempty"`
	// Undiscovered keeps the chapter out of the search for new names.
	Undiscovered bool `json:"undiscovered,omitempty"`
	// Edited marks text corrected in place, which the author's own files may lack.
	Edited bool `json:"edited,omitempty"`
}

// Text is the text of the chapter with the same id.
type Text struct {
	Row
	Body string `json:"body" codec:"lines"`
}

// Version is another copy's text of a chapter, which a merge set aside. It is kept for the author, and never read.
type Version struct {
	Row
	Of    ID     `json:"of,omitempty"` // the chapter, unless it is gone
	Title string `json:"title,omitempty"`
	Body  string `json:"body" codec:"lines"`
}

// Scope says whose conversation a message belongs to.
type Scope struct {
	Session  string `json:"session,omitempty"`
	Agent    string `json:"agent,omitempty"`
	Scenario string `json:"scenario,omitempty"`
}

// Message is one turn of a conversation.
type Message struct {
	Row
	Key string `json:"key,omitempty"` // the id that its sender gave it
	Scope
	At      int64  `json:"at,omitempty"` // epoch milliseconds
	Role    string `json:"role"`
	Name    string `json:"name,omitempty"`
	Content string `json:"content"`
	// A deleted message is kept as history. A superseded one is still found, as outdated.
	Status Status `json:"status,omitempty"`
	// Distilled says that a model has read it for facts.
	Distilled bool `json:"distilled,omitempty"`
	Labels
}
