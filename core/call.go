package core

import (
	"bytes"
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/store/history"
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
	// Writer tells one open handle's writes from another's, so that it undoes only its own. It is a random
	// name on the handle's first call, and after that what the last Reply gave. Empty is nobody in particular.
	Writer string
	// Archive, if set, holds the graph's older messages. After is the Resume of the reply that this follows on.
	Archive *Archive
	After   MessageID
	// Meaning is for search, recall and context.
	Meaning Meaning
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
	// Erased says that the write must leave no trace, so the host also drops any copies that it keeps.
	Erased bool
	// Shred says that logs which were set aside must go, even if nothing in the graph changed.
	Shred bool
	// Writer is set when a write has succeeded. Once it is stored, the host keeps this for the next Request.
	Writer string
	// Step is the id by which undo can name this write. It is empty if nothing changed.
	Step string
	// Archived must be stored with the write. If it has rows, the host folds, and cannot use Rollback.
	Archived ArchiveChange
	// Resume is set when a purge has taken only a batch of an archive. The host stores it, and asks again.
	Resume MessageID
}

// Do runs an action. It never panics, and an action that fails changes nothing.
func (e *Engine) Do(request Request) (reply Reply) {
	e.rollback = nil
	e.workspace.Library.Progress, e.workspace.Library.Now = request.Progress, request.Now.Millis
	defer func() {
		e.workspace.Library.Progress, e.workspace.Library.Now = nil, 0
		if cause := recover(); cause != nil {
			e.workspace.Graph.Abort()
			e.dropCaches() // they may be half made
			reply = Failure(errorOf(request.Action, cause))
		}
		reply.Archived = archiveChangeOf(e.workspace.Graph.GiveBack())
	}()
	if request.Archive != nil {
		e.workspace.Graph.Borrow(*request.Archive)
	}
	writer, err := history.ParseWriter(request.Writer)
	if err != nil {
		return Failure(err)
	}
	tx := &action.Tx{Workspace: &e.workspace, Now: request.Now, History: e.history, Writer: writer, After: request.After}
	tx.Meaning = request.Meaning
	a, data, err := run(tx, request)
	if err != nil {
		e.workspace.Graph.Abort()
		return Failure(err)
	}
	reply.Envelope = append(codec.Append([]byte(`{"success":true,"data":`), data), '}')
	if reply.Resume = tx.Resume; !a.Writes || tx.DryRun {
		e.workspace.Graph.Abort()
		return reply
	}
	if write, changed := e.commit(tx, a.Name); changed {
		reply.Entry, reply.Rewrite, reply.Erased = e.logLines(write), tx.Erase || e.converted, tx.Erase
		if past := e.history.Past; len(past) > 0 && write.Kind != format.Undo {
			reply.Step = past[len(past)-1].Step
		}
	}
	reply.Writer, reply.Shred = tx.Writer.String(), tx.Shred
	return reply
}

// errorOf is called while a panic unwinds, so the stack is still that of its cause.
func errorOf(action string, cause any) error {
	if refusal, ok := cause.(*fault.Error); ok {
		return refusal
	}
	return fault.Internal.New("panic", "{action} failed on a bug in Mnemograph and changed nothing: {cause}",
		map[string]any{"action": action, "cause": fmt.Sprint(cause), "stack": string(debug.Stack())})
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

func run(tx *action.Tx, request Request) (a Action, data any, err error) {
	if a, err = ActionNamed(request.Action); err != nil {
		return a, nil, err
	}
	params := gjson.Parse("{}")
	if source := bytes.TrimSpace(request.Params); len(source) > 0 && string(source) != "null" {
		if params, err = codec.Parse(validText(source)); err != nil {
			return a, nil, fault.Invalid.New("bad_json", "{action}: the parameters must be a JSON object, but {cause}",
				a.Name, err)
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

// commit ends a write, and enters it in the ledger and with its writer.
func (e *Engine) commit(tx *action.Tx, name string) (write format.Entry, changed bool) {
	g, writer := e.workspace.Graph, &tx.Writer
	write = format.Entry{
		Kind: cmp.Or(tx.Kind, format.Write), Action: name, By: writer.Name, At: tx.Now.Millis, Changes: g.Commit(),
	}
	changed = len(write.Changes) > 0 || tx.Erase
	switch writer.Idle = ""; write.Kind {
	case format.Write:
		writer.Writes++
		if write.Step = writer.Step(); !changed {
			writer.Idle = name
		}
	case format.Undo, format.Redo:
		changed = !tx.Idle
	}
	if !changed {
		return write, false
	}
	before := e.ledger
	e.rollback = func() {
		g.Revert(write.Changes)
		e.ledger = before
	}
	if e.record(write); tx.Erase || tx.After+tx.Resume != 0 { // one batch of a purge must not be undone alone
		e.history = history.History{}
	} else {
		write.Describe(g)
	}
	if tx.Erase && e.workspace.Catalog != nil {
		e.workspace.Catalog.Scrub(tx.View)
	}
	return write, true
}

func (e *Engine) logLines(write format.Entry) (lines []byte) {
	if !e.logged {
		lines, e.logged = format.Entry{Kind: format.Header, File: e.fileHash}.AppendTo(nil), true
	}
	return write.AppendTo(lines)
}
