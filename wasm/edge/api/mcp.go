package api

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core"
	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/wasm/edge/keeper"
)

// MCP over streamable HTTP, with no streams: each POST gets one JSON reply. Nothing is kept for
// a session. Its id only names the client as a writer, so that its undo spares the writes of others.

// mcpVersions has the newest first.
var mcpVersions = []string{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"}

// JSON-RPC's error codes.
const (
	rpcParseError     = -32700
	rpcInvalidRequest = -32600
	rpcNoSuchMethod   = -32601
	rpcInvalidParams  = -32602
)

// maxRPCBatch bounds the batches that MCP allowed until 2025-06-18.
const maxRPCBatch = 100

type mcpServer struct {
	graph *keeper.Graph
	tools string // "agent", "story" or "all"
}

func serveMCP(w http.ResponseWriter, r *http.Request, graph *keeper.Graph, body []byte) error {
	server := mcpServer{graph, cmp.Or(r.URL.Query().Get("tools"), "agent")}
	if !slices.Contains([]string{"agent", "story", "all"}, server.tools) {
		return fault.Invalid.Errorf("tools must be agent, story or all")
	}
	request, err := codec.Parse(strings.ToValidUTF8(string(body), "\ufffd"))
	messages, version := request.Array(), header(r, "Mcp-Protocol-Version")
	var refusal []byte
	switch {
	case err != nil:
		refusal = rpcError("null", rpcParseError, "the body cannot be read: %v", err)
	case version != "" && !slices.Contains(mcpVersions, version):
		refusal = rpcError("null", rpcInvalidRequest, "MCP-Protocol-Version must be one of %s", strings.Join(mcpVersions, ", "))
	case len(messages) == 0 || len(messages) > maxRPCBatch || slices.ContainsFunc(messages, notRPC):
		refusal = rpcError("null", rpcInvalidRequest, "the body must be a JSON-RPC 2.0 message, or a list of up to %d", maxRPCBatch)
	}
	if refusal != nil {
		send(w, http.StatusBadRequest, refusal)
		return nil
	}

	graph.Writer = header(r, "Mcp-Session-Id")
	var replies [][]byte
	for _, m := range messages {
		if m.Get("method").Str == "initialize" {
			w.Header().Set("Mcp-Session-Id", fmt.Sprintf("%016x", rand.Uint64()))
		}
		if id := m.Get("id"); id.Exists() && m.Get("method").Exists() { // the rest are notifications and replies
			replies = append(replies, server.answer(id.Raw, m.Get("method").Str, m.Get("params")))
		}
	}
	switch {
	case len(replies) == 0:
		w.WriteHeader(http.StatusAccepted)
	case request.IsArray():
		send(w, http.StatusOK, fmt.Appendf(nil, "[%s]", bytes.Join(replies, []byte(","))))
	default:
		send(w, http.StatusOK, replies[0])
	}
	return nil
}

func notRPC(m gjson.Result) bool {
	isReply := m.Get("result").Exists() || m.Get("error").Exists()
	return m.Get("jsonrpc").Str != "2.0" || m.Get("method").Type != gjson.String && !isReply
}

func (s mcpServer) answer(id, method string, params gjson.Result) []byte {
	switch method {
	case "initialize":
		version := mcpVersions[max(0, slices.Index(mcpVersions, params.Get("protocolVersion").Str))]
		return rpcResult(id, `{"protocolVersion":"%s","capabilities":{"tools":{}},"serverInfo":{"name":"mnemograph","version":%s},"instructions":%s}`,
			version, codec.Quote(Version), codec.Quote(s.instructions()))
	case "ping":
		return rpcResult(id, "{}")
	case "tools/list":
		return rpcResult(id, `{"tools":%s}`, s.definitions())
	case "tools/call":
		return s.call(id, params.Get("name").Str, params.Get("arguments").Raw)
	}
	return rpcError(id, rpcNoSuchMethod, "there is no method %.40q; this server has only tools", method)
}

func (s mcpServer) serves(group string) bool { return s.tools == "all" || s.tools == group }

// offers gives a writer search too, and not the steps through which the package drives a model.
func (s mcpServer) offers(action core.Action) bool {
	if s.tools == "story" {
		return action.Name == "search" || action.Group == "story" && !strings.HasPrefix(action.Name, "model_")
	}
	return s.serves(action.Group)
}

func (s mcpServer) instructions() string {
	advice := "Long-term memory."
	if s.serves("agent") {
		advice += " Call context or search when the user refers to the past. Commit lasting facts, and purge those that go stale. Never store secrets."
	}
	if s.serves("story") {
		advice += " Call brief before writing a chapter, check with draft before keeping it, and ingest once it is final."
	}
	return advice
}

func (s mcpServer) definitions() []byte {
	var tools []codec.Raw
	for _, action := range actions() {
		if s.offers(action) {
			schema, _ := action.Params.Plain().MarshalJSON() // it cannot fail
			tools = append(tools, rawf(`{"name":"%s","description":%s,"inputSchema":%s,"annotations":{"readOnlyHint":%t,"openWorldHint":false}}`,
				action.Name, codec.Quote(action.Description), schema, !action.Writes))
		}
	}
	return codec.Append(nil, tools)
}

// call reports a failed action as a result, so that the model can read it and try again.
func (s mcpServer) call(id, name, arguments string) []byte {
	if !slices.ContainsFunc(actions(), func(a core.Action) bool { return a.Name == name && s.offers(a) }) {
		return rpcError(id, rpcInvalidParams, "there is no tool %.40q here; add ?tools=all to the URL to be offered every action", name)
	}
	outcome, err := s.graph.Do(name, []byte(arguments), "")
	if err != nil {
		failure := core.Failure(err)
		outcome.Envelope, outcome.Code = failure.Envelope, failure.Code
	}
	return rpcResult(id, `{"content":[{"type":"text","text":%s}],"isError":%t}`, codec.Quote(string(outcome.Envelope)), outcome.Code != "")
}

func rpcResult(id, format string, args ...any) []byte {
	return append(fmt.Appendf([]byte(`{"jsonrpc":"2.0","id":`+id+`,"result":`), format, args...), '}')
}

func rpcError(id string, code int, format string, args ...any) []byte {
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":%s}}`, id, code, codec.Quote(fmt.Sprintf(format, args...)))
}
