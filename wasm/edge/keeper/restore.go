package keeper

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"mnemograph/core"
	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

// Precondition refuses a change, given the graph's revision or "" if there is no graph.
type Precondition func(revision string) error

// Put makes the file the whole graph, with no undo history. If rest is not nil, file is only
// the start of one too large to hold, whose older messages are archived as they arrive.
func (g *Graph) Put(file []byte, rest io.Reader, allowed Precondition, idempotencyKey string) (Outcome, error) {
	if g.ReadOnly {
		return Outcome{}, ErrReadOnly
	}
	s, unlock, err := g.open()
	if err != nil {
		return Outcome{}, err
	}
	g.Keeper.engines.take(s) // two engines of this size may not fit
	unlock()

	request, next := hashOf("PUT", file), s.nextArchive()
	refusal := allowed(s.visibleRevision())
	if rest != nil {
		rest = io.TeeReader(rest, request)
		if refusal == nil {
			file, next, refusal = g.unpack(s, io.MultiReader(bytes.NewReader(file), rest))
		}
		if idempotencyKey != "" {
			_, _ = io.Copy(io.Discard, rest) // a repeat is known by all its bytes
		}
	}
	receipt := g.receiptFor(idempotencyKey, request)
	if s, unlock, err = g.lock(); err != nil {
		return Outcome{}, err
	}
	defer unlock()
	if first, err := g.replay(receipt); first != nil || err != nil {
		return Outcome{Envelope: first, Revision: s.visibleRevision(), Replayed: true}, err
	}
	var engine *core.Engine
	if refusal == nil {
		engine, refusal = g.openFile(file)
	}
	if refusal != nil && fault.From(refusal).Code == fault.Corrupt { // of what was sent, not of what is stored
		failure := core.Failure(refusal)
		return Outcome{Envelope: failure.Envelope, Code: failure.Code, Revision: s.visibleRevision()}, nil
	} else if refusal != nil {
		return Outcome{}, refusal
	}
	return g.replace(s, engine, next, receipt)
}

func (g *Graph) replace(s state, engine *core.Engine, next archive, receipt *Receipt) (Outcome, error) {
	status := engine.Do(core.Request{Action: "status", Now: g.Now(), Archive: g.lend(next)})
	before := s
	s.replaceArchive(next)
	change, whole := g.fold(engine)
	if size := change.File.Len(); size > g.Limits.FileCeiling() && next.Through == 0 && g.crowded(s, engine, size) {
		if err := g.sweep(before); err != nil {
			return Outcome{}, err
		} else if err := g.shed(&s, engine); err != nil {
			return Outcome{}, err
		}
		change, _ = g.fold(engine)
		whole = false
	}
	if change.File.Len() > g.Limits.FileCeiling() {
		return Outcome{}, g.tooLarge(change.File.Len())
	}
	change.Sweep, change.Receipt = true, receipt.answered(status.Envelope)
	if err := g.revise(&s, change, !s.exists()); err != nil {
		return Outcome{}, err
	}
	if engine.Folded(); whole {
		g.Keeper.engines.keep(s, engine)
	}
	return Outcome{Envelope: status.Envelope, Revision: s.Revision}, nil
}

// unpacker copies a file as it arrives, less its older messages.
type unpacker struct {
	filler
	source  *io.LimitedReader // so that no one value can be larger than a file may be
	decoder *json.Decoder
	file    []byte
}

// unpack returns what is left of a file, and the archive in which it staged the rest.
func (g *Graph) unpack(s state, body io.Reader) ([]byte, archive, error) {
	if err := g.sweep(s); err != nil {
		return nil, archive{}, err
	}
	u := unpacker{filler: filler{Graph: g, archive: s.nextArchive()}, source: &io.LimitedReader{R: skipBOM(body)}}
	u.decoder = json.NewDecoder(u.source)
	err := u.object(map[string]func() error{
		"mnemograph": func() error { return u.object(map[string]func() error{"messages": u.messages}) },
	})
	if _, ours := errors.AsType[*fault.Error](err); err != nil && !ours {
		err = fault.Corrupt.New("unreadable_upload", "the graph's file cannot be read: {cause}", err)
		if u.source.N <= 0 {
			err = g.tooLarge(len(u.file) + g.Limits.FileCeiling())
		}
	}
	if err == nil {
		err = u.endPart("")
	}
	return u.file, u.archive, err
}

func skipBOM(body io.Reader) io.Reader {
	start := make([]byte, len("\ufeff"))
	n, _ := io.ReadFull(body, start) // a failure shows again with the next read
	return io.MultiReader(bytes.NewReader(bytes.TrimPrefix(start[:n], []byte("\ufeff"))), body)
}

// each calls item for every member or element of the value that opens with the bracket.
func (u *unpacker) each(bracket json.Delim, item func() error) error {
	u.source.N = int64(u.Limits.FileCeiling())
	if first, err := u.decoder.Token(); err != nil {
		return err
	} else if first != bracket {
		return errors.New("it does not have the shape of a memory graph")
	}
	for u.decoder.More() {
		if u.source.N = int64(u.Limits.FileCeiling()); len(u.file) > u.Limits.FileCeiling() {
			return u.tooLarge(len(u.file))
		}
		if err := item(); err != nil {
			return err
		}
	}
	_, err := u.decoder.Token()
	return err
}

// object copies an object, but for the members that have a function of their own.
func (u *unpacker) object(special map[string]func() error) error {
	u.file = append(u.file, '{')
	defer func() { u.file = append(bytes.TrimSuffix(u.file, []byte(",")), '}') }()
	return u.each('{', func() error {
		token, err := u.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		u.file = append(codec.Append(u.file, key), ':')
		var value json.RawMessage
		if read := special[key]; read != nil {
			err = read()
		} else {
			err = u.decoder.Decode(&value)
		}
		u.file = append(append(u.file, value...), ',')
		return err
	})
}

// messages archives all but the most recent.
func (u *unpacker) messages() error {
	var recent [][]byte
	size := 0
	err := u.each('[', func() (err error) {
		var record json.RawMessage
		if err := u.decoder.Decode(&record); err != nil {
			return err
		}
		for recent, size = append(recent, record), size+len(record); size > recentBytes && err == nil; {
			err = u.add(string(recent[0]))
			recent, size = recent[1:], size-len(recent[0])
		}
		return err
	})
	for _, record := range recent {
		if err == nil && idOf(string(record)) <= u.archive.Through {
			err = errDisordered
		}
	}
	u.file = append(append(append(u.file, '['), bytes.Join(recent, []byte(","))...), ']')
	return err
}
