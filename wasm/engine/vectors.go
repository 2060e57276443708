//go:build js && wasm

package main

import (
	"syscall/js"

	"mnemograph/core"
)

// exportVectors adds the calls through which the package embeds what an engine holds.
func exportVectors(method func(name string, f func(engine *core.Engine, args []js.Value) any)) {
	method("useModel", func(engine *core.Engine, args []js.Value) any {
		engine.UseModel(args[0].String(), bytesFromJS(args[1]))
		return nil
	})
	method("unembedded", func(engine *core.Engine, args []js.Value) any {
		texts, total := engine.Unembedded(args[0].Int())
		list := make([]any, len(texts))
		for i, content := range texts {
			list[i] = content
		}
		return map[string]any{"texts": list, "total": total}
	})
	method("embedded", func(engine *core.Engine, args []js.Value) any {
		more, err := engine.Embedded(core.Floats(bytesFromJS(args[0])))
		if err != nil {
			return string(core.Failure(err).Envelope)
		}
		return bytesToJS(more)
	})
	method("tidyCache", func(engine *core.Engine, args []js.Value) any {
		if cache := engine.TidyCache(args[0].Bool()); cache != nil {
			return bytesToJS(cache)
		}
		return js.Undefined()
	})
}

func meaningFromJS(value js.Value) core.Meaning {
	switch value.Type() {
	case js.TypeString:
		return core.Meaning{Failure: value.String()}
	case js.TypeObject:
		return core.Meaning{Vector: core.Floats(bytesFromJS(value))}
	}
	return core.Meaning{}
}
