//go:build js && wasm

package main

import (
	"syscall/js"

	"mnemograph/core"
	"mnemograph/wasm/heap"
)

// bridge holds the graphs that the npm package has open, by handle. Its other
// side is the Bridge interface in wasm/js/engine/instance.ts; the two are built
// together, so arguments are not checked.
type bridge struct {
	engines map[int]*core.Engine
	last    int
}

func exportBridge(target js.Value) {
	b := &bridge{engines: map[int]*core.Engine{}}
	export := func(name string, f func(args []js.Value) any) {
		target.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args) }))
	}
	method := func(name string, f func(engine *core.Engine, args []js.Value) any) {
		export(name, func(args []js.Value) any { return f(b.engines[args[0].Int()], args[1:]) })
	}
	export("open", b.open)
	export("close", func(args []js.Value) any { delete(b.engines, args[0].Int()); return nil })
	method("run", run)
	method("catchUp", catchUp)
	method("fold", fold)
	exportVectors(method)
	method("restoreIndex", func(engine *core.Engine, args []js.Value) any {
		engine.RestoreIndex(bytesFromJS(args[0]), args[1].String())
		return nil
	})
	method("indexOutgrewStored", func(engine *core.Engine, _ []js.Value) any { return engine.IndexOutgrewStored() })
	method("storeIndex", func(engine *core.Engine, args []js.Value) any {
		return bytesToJS(engine.StoreIndex(args[0].String()))
	})
	method("rollback", func(engine *core.Engine, _ []js.Value) any { engine.Rollback(); return nil })
	method("folded", func(engine *core.Engine, _ []js.Value) any { engine.Folded(); return nil })
	method("unfolded", func(engine *core.Engine, _ []js.Value) any { return engine.Unfolded() })
}

// open takes the file, the log and the clock. It fails with an envelope.
func (b *bridge) open(args []js.Value) any {
	heap.Fill()
	defer heap.Tune()
	engine, opened, err := core.Open(bytesFromJS(args[0]), bytesFromJS(args[1]), clockFromJS(args[2], args[3]))
	if err != nil {
		return string(core.Failure(err).Envelope)
	}
	b.last++
	b.engines[b.last] = engine
	return map[string]any{"handle": b.last, "logBytes": opened.LogBytes, "setAside": opened.SetAside}
}

// run takes the action, its parameters, its blobs, the clock, the writer, and perhaps a progress
// callback and the query's vector or why it has none.
func run(engine *core.Engine, args []js.Value) any {
	request := core.Request{Action: args[0].String(), Params: bytesFromJS(args[1]), Now: clockFromJS(args[3], args[4])}
	request.Writer = args[5].String()
	for i := range args[2].Length() {
		request.Blobs = append(request.Blobs, bytesFromJS(args[2].Index(i)))
	}
	hasRead := false
	request.Progress = func(done, total int) {
		hasRead = true
		heap.Loosen()
		if progress := args[6]; !progress.IsUndefined() {
			progress.Invoke(done, total)
		}
	}
	request.Meaning = meaningFromJS(args[7])
	reply := engine.Do(request)
	if hasRead {
		heap.Tune()
	}
	switch {
	case reply.Entry != nil:
		return []any{string(reply.Envelope), reply.Writer, reply.Step, bytesToJS(reply.Entry), reply.Rewrite, reply.Erased}
	case reply.Shred:
		none := js.Undefined()
		return []any{string(reply.Envelope), reply.Writer, none, none, false, true}
	case reply.Writer != "":
		return []any{string(reply.Envelope), reply.Writer}
	}
	return []any{string(reply.Envelope)}
}

// catchUp reports whether the whole tail was applied. If not, the host opens the graph afresh.
func catchUp(engine *core.Engine, args []js.Value) any {
	tail := bytesFromJS(args[0])
	used, err := engine.CatchUp(tail)
	return err == nil && used == len(tail)
}

func fold(engine *core.Engine, _ []js.Value) any {
	defer heap.Tighten()()
	var pieces []any
	log := engine.Fold(func(piece []byte) { pieces = append(pieces, bytesToJS(piece)) })
	return map[string]any{"pieces": pieces, "log": bytesToJS(log)}
}

func clockFromJS(millis, offsetMinutes js.Value) core.Clock {
	return core.Clock{Millis: int64(millis.Float()), OffsetMinutes: offsetMinutes.Int()}
}

func bytesFromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

var uint8Array = js.Global().Get("Uint8Array")

func bytesToJS(data []byte) js.Value {
	array := uint8Array.New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
