package core

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// Request asks for one action.
type Request struct {
	Action string
	// Params is a JSON object. Bytes in it are base64, or {"$blob": i} for Blobs[i].
	// The engine keeps both, which must not change afterwards.
	Params []byte
	Blobs  [][]byte
	Now    Clock
	// Progress, if set, is told how far a long reading has come.
	Progress func(done, total int)
}

// Reply is the outcome of a Request.
type Reply struct {
	// Envelope is the JSON that the caller gets.
	Envelope []byte
	// Code is empty on success.
	Code fault.Code
	// Entry must be appended to the log before the caller is answered. It is nil if nothing changed.
	Entry []byte
	// Rewrite asks the host to Fold and replace the file and the log instead.
	Rewrite bool
}

// Do runs an action. It never panics, and an action that fails changes nothing.
func (e *Engine) Do(request Request) (reply Reply) {
	e.rollback, e.workspace.Library.Progress = nil, request.Progress
	defer func() {
		e.workspace.Library.Progress = nil
		if cause := recover(); cause != nil {
			e.workspace.Graph.Abort()
			e.dropCaches() // they may be half made
			reply = Failure(fault.Internal.Errorf("%s failed on a bug in Mnemograph and changed nothing: %v", request.Action, cause))
		}
	}()
	tx := &action.Tx{Workspace: &e.workspace, Now: request.Now, History: e.history}
	a, data, err := run(tx, request)
	if err != nil {
		e.workspace.Graph.Abort()
		return Failure(err)
	}
	reply.Envelope = append(codec.Append([]byte(`{"success":true,"data":`), data), '}')
	if !a.Writes || tx.DryRun {
		e.workspace.Graph.Abort()
		return reply
	}
	reply.Entry, reply.Rewrite = e.commit(tx, a.Name)
	return reply
}

func (e *Engine) dropCaches() {
	e.workspace.Library = story.NewLibrary(e.workspace.Graph)
	e.DropIndex()
}

// Failure returns the reply for an error, whether the engine's or its host's.
func Failure(err error) Reply {
	failure := fault.From(err)
	return Reply{Envelope: append(codec.Append([]byte(`{"success":false,"error":`), failure), '}'), Code: failure.Code}
}

func run(tx *action.Tx, request Request) (a *Action, data any, err error) {
	if a, err = findAction(request.Action); err != nil {
		return nil, nil, err
	}
	params := gjson.Parse("{}")
	if source := bytes.TrimSpace(request.Params); len(source) > 0 && string(source) != "null" {
		if params, err = codec.Parse(validText(source)); err != nil {
			return nil, nil, fault.Invalid.Errorf("%s: the parameters must be a JSON object, but %v", a.Name, err)
		}
	}
	data, err = a.declared.Run(tx, params, request.Blobs)
	return a, data, err
}

func validText(data []byte) string {
	if utf8.Valid(data) { // much quicker than finding nothing to replace
		return text.Shared(data)
	}
	return strings.ToValidUTF8(string(data), "\ufffd")
}

func (e *Engine) commit(tx *action.Tx, name string) (entry []byte, rewrite bool) {
	write := format.Entry{Kind: format.Write, Action: name, Changes: e.workspace.Graph.Commit()}
	if tx.Undoing {
		write.Kind = format.Undo
	} else if len(write.Changes) == 0 && !tx.Erase {
		return nil, false
	} else if tx.Joining {
		write.Kind = format.More
	}
	before := e.ledger
	e.rollback = func() {
		e.workspace.Graph.Revert(write.Changes)
		e.ledger = before
	}
	if e.record(write); tx.Erase {
		e.history = nil
	}
	if tx.Erase && e.workspace.Catalog != nil {
		e.workspace.Catalog.Scrub(tx.View)
	}
	if !e.logged {
		entry, e.logged = format.Entry{Kind: format.Header, File: e.fileHash}.AppendTo(nil), true
	}
	return write.AppendTo(entry), tx.Erase || e.converted
}
