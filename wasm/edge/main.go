//go:build js && wasm

// Command edge is the Worker's Go half. One instance serves every request and
// every Durable Object in its isolate, so that their graphs share one heap and
// waking an object starts no Go. worker/instance.ts is the other side.
package main

import (
	"net/http"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/syumai/workers"

	"mnemograph/core"
	"mnemograph/core/fault"
	"mnemograph/wasm/edge/api"
	"mnemograph/wasm/edge/keeper"
)

// heapLimit makes the collector work harder before the isolate's 128 MB are near.
const heapLimit = 64 << 20

var graphs keeper.Keeper

func main() {
	debug.SetMemoryLimit(heapLimit)
	js.Global().Get("context").Get("binding").Set("maxBodyBytes", api.MaxBodyBytes)
	// workers.Serve would return after one response.
	workers.ServeNonBlock(http.HandlerFunc(serve))
	workers.Ready()
	select {}
}

// serve does not recover: the engine takes back its own panics, and after any
// other nothing in the instance can be trusted. The host then starts another.
func serve(target http.ResponseWriter, r *http.Request) {
	// The library has no way to pass a value with a request, so the Host of worker/instance.ts comes as its body.
	host := r.Body.(interface{ GetRawJSBody() js.Value }).GetRawJSBody()
	r.Body = &body{host: host}
	w := newResponse(target, host)

	env := envOf(host)
	copies := namespace{host.Get("env").Get("GRAPH_FILES")}
	if host.Get("storage").IsUndefined() {
		forward := func(_ http.ResponseWriter, _ *http.Request, key, issued string) { host.Call("forward", key, issued) }
		allow := func(hash string, issued bool) bool {
			allowed, err := await(host, "allow", hash, issued)
			return err != nil || allowed.Bool() // a counter that fails must not take the deployment down
		}
		api.Gateway{Env: env, Seal: sealOf(host), Forward: forward, Allow: allow, List: copies.List}.ServeHTTP(w, r)
		return
	}

	limits, err := env.Limits()
	graph := keeper.Graph{
		Keeper: &graphs, Key: host.Get("key").String(), Storage: storage{host.Get("storage")},
		Copies: copies, Limits: limits,
		Now:   func() core.Clock { return core.Clock{Millis: time.Now().UnixMilli()} },
		Yield: func() { _, _ = await(host, "pause") }, Embedder: embedderOf(host.Get("embedder")),
	}
	switch {
	case err != nil:
		api.Fail(w, err)
	case r.Method != "ALARM":
		api.ServeGraph(w, r, graph, sealOf(host), host.Get("issued").String())
	default:
		if err := graph.Publish(); err != nil {
			// A damaged graph's message may quote it, and this one goes to the log.
			if fault.From(err).Code == fault.Corrupt {
				err = fault.Corrupt.New("unreadable_stored", "the stored graph cannot be read")
			}
			api.Fail(w, err)
		}
	}
}

func envOf(host js.Value) api.Env {
	return func(name string) string {
		value := host.Get("env").Get(name)
		if value.IsUndefined() || value.IsNull() {
			return ""
		}
		return js.Global().Call("String", value).String() // a variable may be JSON, such as a number or a list
	}
}

// sealOf uses the id that an object of that name would have, which is an HMAC under the namespace's own key. So there
// is no secret to set or lose, and a seal lasts as long as the objects that hold the keys. Making an id wakes nothing.
func sealOf(host js.Value) api.Seal {
	return func(hash string) string {
		return host.Get("env").Get("GRAPHS").Call("idFromName", "seal:"+hash).Call("toString").String()[:32]
	}
}

// embedderOf takes the HostEmbedder of worker/embedder.ts.
func embedderOf(host js.Value) *keeper.Embedder {
	if host.IsUndefined() {
		return nil
	}
	return &keeper.Embedder{Model: host.Get("model").String(), Embed: func(texts []string) ([]float32, error) {
		list := js.Global().Get("Array").New()
		for _, content := range texts {
			list.Call("push", content)
		}
		array, err := await(host, "embed", list)
		if err != nil {
			return nil, err
		}
		return core.Floats(take(array)), nil
	}}
}
