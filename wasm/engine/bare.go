//go:build js && wasm

package main

import (
	"cmp"
	"strings"
	"syscall/js"

	"mnemograph/core"
	"mnemograph/core/fault"
)

// notAString answers a caller who passed the parameters without encoding them.
var notAString = fault.Invalid.New("params_not_string", "the parameters must be a JSON string; pass JSON.stringify(params)")

// bareActions returns a function per action, each from parameters to envelope as JSON strings.
func bareActions() map[string]any {
	engine, _, err := core.Open(nil, nil, hostClock())
	if err != nil {
		panic(err) // a new graph reads nothing that could be wrong
	}
	writer := "bare"
	functions := map[string]any{}
	for _, action := range core.Actions() {
		functions[camelCase(action.Name)] = js.FuncOf(func(_ js.Value, args []js.Value) any {
			params := "{}"
			if len(args) > 0 && !args[0].IsUndefined() && !args[0].IsNull() {
				if !isString(args[0]) {
					return string(core.Failure(notAString).Envelope)
				}
				params = args[0].String()
			}
			reply := engine.Do(core.Request{Action: action.Name, Params: []byte(params), Now: hostClock(), Writer: writer})
			writer = cmp.Or(reply.Writer, writer)
			return string(reply.Envelope)
		})
	}
	return functions
}

// isString asks JavaScript, because Value.Type panics on a BigInt.
func isString(value js.Value) bool {
	return js.Global().Call("Object", value).InstanceOf(js.Global().Get("String"))
}

func hostClock() core.Clock {
	now := js.Global().Get("Date").New()
	return core.Clock{Millis: int64(now.Call("getTime").Float()), OffsetMinutes: -now.Call("getTimezoneOffset").Int()}
}

func camelCase(name string) string {
	words := strings.Split(name, "_")
	for i := 1; i < len(words); i++ {
		words[i] = strings.ToUpper(words[i][:1]) + words[i][1:]
	}
	return strings.Join(words, "")
}
