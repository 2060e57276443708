package api

import (
	"bytes"
	"net/http"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/wasm/edge/keeper"
)

// An export of the whole graph is its file. Sending that in pieces spares the
// isolate the two whole copies that the action would make, and often the engine too.

func exportsWholeGraph(action string, params []byte) bool {
	if action != "export" {
		return false
	}
	given, err := codec.Parse(string(params))
	if err != nil || !given.IsObject() {
		return len(params) == 0
	}
	for _, param := range codec.Members(given) {
		if param.Key != "format" || param.Value != `"json"` {
			return false
		}
	}
	return true
}

// inString escapes all that JSON can hold and a JSON string cannot.
// It goes by bytes, so a piece may end inside a character.
var inString = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

func sendExport(w http.ResponseWriter, file keeper.Download, revision string) {
	const start, end = `{"success":true,"data":{"filename":"memory_graph.json","text":"`, `"}}`
	setETag(w, revision)
	send(w, http.StatusOK, []byte(start))
	var escaped bytes.Buffer
	escape := func(piece []byte) []byte {
		escaped.Reset()
		_, _ = inString.WriteString(&escaped, string(piece))
		return escaped.Bytes()
	}
	for _, piece := range file.Pieces {
		_, _ = w.Write(escape(piece))
	}
	if file.Next == nil {
		_, _ = w.Write([]byte(end))
		return
	}
	ended := false
	w.(Streamer).Stream(func() ([]byte, error) {
		switch piece, err := file.Next(); {
		case err != nil || ended:
			return nil, err
		case piece == nil:
			ended = true
			return []byte(end), nil
		default:
			return escape(piece), nil
		}
	})
}
