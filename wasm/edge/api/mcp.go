package api

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core"
	"mnemograph/core/codec"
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
	tools core.ToolSet
}

func serveMCP(w http.ResponseWriter, r *http.Request, graph *keeper.Graph, body []byte) error {
	tools, err := core.ToolSetNamed(r.URL.Query().Get("tools"))
	if err != nil {
		return err
	}
	server := mcpServer{graph, tools}
	request, err := codec.Parse(strings.ToValidUTF8(string(body), "\ufffd"))
	messages, version := request.Array(), header(r, "Mcp-Protocol-Version")
	var refusal codec.Raw
	switch {
	case err != nil:
		refusal = rpcError("null", rpcParseError, "the body cannot be read: "+err.Error())
	case version != "" && !slices.Contains(mcpVersions, version):
		refusal = rpcError("null", rpcInvalidRequest, "MCP-Protocol-Version must be one of "+
			strings.Join(mcpVersions, ", "))
	case len(messages) == 0 || len(messages) > maxRPCBatch || slices.ContainsFunc(messages, notRPC):
		refusal = rpcError("null", rpcInvalidRequest,
			fmt.Sprint("the body must be a JSON-RPC 2.0 message, or a list of up to ", maxRPCBatch))
	}
	if refusal != "" {
		send(w, http.StatusBadRequest, []byte(refusal))
		return nil
	}

	graph.Writer = header(r, "Mcp-Session-Id")
	var replies []codec.Raw
	for _, m := range messages {
		if m.Get("method").Str == "initialize" {
			w.Header().Set("Mcp-Session-Id", fmt.Sprintf("%016x", rand.Uint64()))
		}
		if id := m.Get("id"); id.Exists() && m.Get("method").Exists() { // the rest are notifications and replies
			replies = append(replies, server.answer(codec.Raw(id.Raw), m.Get("method").Str, m.Get("params")))
		}
	}
	switch {
	case len(replies) == 0:
		w.WriteHeader(http.StatusAccepted)
	case request.IsArray():
		send(w, http.StatusOK, codec.Append(nil, replies))
	default:
		send(w, http.StatusOK, []byte(replies[0]))
	}
	return nil
}

func notRPC(m gjson.Result) bool {
	isReply := m.Get("result").Exists() || m.Get("error").Exists()
	return m.Get("jsonrpc").Str != "2.0" || m.Get("method").Type != gjson.String && !isReply
}

func (s mcpServer) answer(id codec.Raw, method string, params gjson.Result) codec.Raw {
	switch method {
	case "initialize":
		return rpcReply(id).Set("result", object.
			Set("protocolVersion", mcpVersions[max(0, slices.Index(mcpVersions, params.Get("protocolVersion").Str))]).
			Set("capabilities.tools", object).
			Set("serverInfo.name", "mnemograph").
			Set("serverInfo.version", Version).
			Set("instructions", "Long-term memory. "+s.tools.Advice))
	case "ping":
		return rpcReply(id).Set("result", object)
	case "tools/list":
		return rpcReply(id).Set("result.tools", s.definitions())
	case "tools/call":
		return s.call(id, params.Get("name").Str, params.Get("arguments").Raw)
	}
	return rpcError(id, rpcNoSuchMethod, fmt.Sprintf("there is no method %.40q; this server has only tools", method))
}

func (s mcpServer) definitions() (tools []codec.Raw) {
	for _, action := range actions() {
		if slices.Contains(s.tools.Actions, action.Name) && !(action.Writes && s.graph.ReadOnly) {
			tools = append(tools, object.
				Set("name", action.Name).
				Set("description", action.Description).
				Set("inputSchema", action.Params.Plain().JSON(allowNull)).
				Set("annotations.readOnlyHint", !action.Writes).
				Set("annotations.destructiveHint", action.Destructive).
				Set("annotations.openWorldHint", false))
		}
	}
	return tools
}

// call reports a failed action as a result, so that the model can read it and try again.
func (s mcpServer) call(id codec.Raw, name, arguments string) codec.Raw {
	if !slices.Contains(s.tools.Actions, name) {
		const fix = "add ?tools=all to the URL to be offered every action"
		return rpcError(id, rpcInvalidParams, fmt.Sprintf("there is no tool %.40q here; %s", name, fix))
	}
	outcome, err := s.graph.Do(name, []byte(arguments), "")
	if err != nil {
		failure := core.Failure(err)
		outcome.Envelope, outcome.Code = failure.Envelope, failure.Code
	}
	// The text comes last, since each later change would copy it.
	return rpcReply(id).
		Set("result.isError", outcome.Code != "").
		Set("result.content.0.type", "text").
		Set("result.content.0.text", string(outcome.Envelope))
}

func rpcReply(id codec.Raw) codec.Raw { return object.Set("jsonrpc", "2.0").Set("id", id) }

func rpcError(id codec.Raw, code int, message string) codec.Raw {
	return rpcReply(id).Set("error.code", code).Set("error.message", message)
}
