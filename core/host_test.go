package core

import (
	"cmp"
	"encoding/json"
	"testing"
)

// testNow is 2026-01-31 12:00 UTC.
var testNow = Clock{Millis: 1769860800000}

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

var _ failer = (*testing.T)(nil)

// host keeps an engine's file and log as a store would.
type host struct {
	failer
	*Engine
	file, log    []byte
	writer, step string
	elapsed      int64 // milliseconds since testNow
}

func newHost(t failer, file string) *host {
	h := &host{failer: t, file: []byte(file)}
	h.reopen()
	return h
}

func (h *host) reopen() {
	h.Helper()
	engine, opened, err := Open(h.file, h.log, testNow)
	if err != nil || opened.SetAside > 0 || opened.LogBytes != len(h.log) {
		h.Fatalf("reopening: %v, %+v", err, opened)
	}
	h.Engine = engine
}

func folded(e *Engine) (file, log []byte) {
	log = e.Fold(func(piece []byte) { file = append(file, piece...) })
	return file, log
}

func (h *host) fold() {
	h.file, h.log = folded(h.Engine)
	h.Folded()
}

type envelope struct {
	Data  any
	Error struct{ Type, Message, Reason string }
}

// try runs an action, stores what it wrote and checks the graph's invariants.
func (h *host) try(action string, params any) (e envelope) {
	h.Helper()
	source, given := params.(string)
	if !given {
		encoded, _ := json.Marshal(params)
		source = string(encoded)
	}
	reply := h.Do(Request{Action: action, Params: []byte(source), Writer: h.writer, Now: Clock{Millis: testNow.Millis + h.elapsed}})
	h.writer, h.step = cmp.Or(reply.Writer, h.writer), reply.Step
	if reply.Rewrite {
		h.fold()
	} else {
		h.log = append(h.log[:len(h.log):len(h.log)], reply.Entry...)
	}
	if err := json.Unmarshal(reply.Envelope, &e); err != nil || reply.Code == "internal" {
		h.Fatalf("%s %s: %v: %s", action, source, err, reply.Envelope)
	}
	if err := h.workspace.Graph.Verify(); err != nil {
		h.Fatalf("after %s %s: %v", action, source, err)
	}
	return e
}

type object = map[string]any

func (h *host) must(action string, params any) object {
	h.Helper()
	e := h.try(action, params)
	if e.Error.Type != "" {
		h.Fatalf("%s %v: %s", action, params, e.Error.Message)
	}
	return e.Data.(object)
}

func (h *host) exported() string { return h.must("export", nil)["text"].(string) }

// column picks one field from each item of a list in a result.
func column(list any, field string) (values []any) {
	for _, item := range list.([]any) {
		values = append(values, item.(object)[field])
	}
	return values
}
