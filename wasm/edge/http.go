//go:build js && wasm

package main

import (
	"bytes"
	"io"
	"net/http"
	"syscall/js"

	"mnemograph/wasm/edge/api"
)

// body is a request's body, which the host reads only if it is asked for.
type body struct {
	host js.Value
	rest bytes.Reader
}

func (b *body) Whole() ([]byte, error) {
	array, err := await(b.host, "readBody")
	if err != nil {
		return nil, err
	}
	if array.IsNull() {
		return nil, &http.MaxBytesError{Limit: api.MaxBodyBytes}
	}
	return take(array), nil
}

// Read takes the body a chunk at a time.
func (b *body) Read(p []byte) (int, error) {
	for b.rest.Len() == 0 {
		array, err := await(b.host, "readChunk")
		if err != nil {
			return 0, err
		} else if array.IsNull() {
			return 0, io.EOF
		}
		b.rest.Reset(take(array))
	}
	return b.rest.Read(p)
}

func (b *body) Close() error { return nil }

// response hands the body to the host. The library's own stream closes a
// channel when it ends, and so panics on an instance's second response.
type response struct {
	http.ResponseWriter
	host js.Value
}

func newResponse(target http.ResponseWriter, host js.Value) response {
	// This method is internal to v0.32.0. Every test in workerd depends on it.
	target.(interface{ WriteRawJSBody(js.Value) }).WriteRawJSBody(js.Null())
	return response{target, host}
}

func (r response) Write(p []byte) (int, error) {
	r.host.Call("write", toJS(p))
	return len(p), nil
}

// Stream gives the host a function that returns the next piece, null at the end, or the text of an error.
// Called with false, it only lets go.
func (r response) Stream(next func() ([]byte, error)) {
	var pull js.Func
	pull = js.FuncOf(func(_ js.Value, args []js.Value) any {
		var piece []byte
		var err error
		if args[0].Bool() {
			piece, err = next()
		}
		if err == nil && piece != nil {
			return toJS(piece)
		}
		if pull.Release(); err != nil {
			return err.Error()
		}
		return nil
	})
	r.host.Call("stream", pull)
}
