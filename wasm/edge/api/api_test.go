package api

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"mnemograph/core"
	"mnemograph/wasm/edge/keeper"
)

// nowhere is an empty object and an empty KV that forget what they are given.
// Storage is tested in package keeper, and the two together in workerd.
type nowhere struct{}

func (nowhere) Blob(int64) ([]byte, error)                    { return nil, nil }
func (nowhere) State() (string, error)                        { return "", nil }
func (nowhere) File() ([]byte, error)                         { return nil, nil }
func (nowhere) FileInPieces() (keeper.Pieces, error)          { return nil, nil }
func (nowhere) Log() ([]byte, error)                          { return nil, nil }
func (nowhere) Receipt(string) (*keeper.Receipt, error)       { return nil, nil }
func (nowhere) Commit(keeper.Change) error                    { return nil }
func (nowhere) Select(int, core.ArchiveQuery) (string, error) { return "", nil }
func (nowhere) Stage(int, []core.ArchiveRow) error            { return nil }
func (nowhere) Scrub(int) error                               { return nil }
func (nowhere) SetAlarm(int64, bool) error                    { return nil }
func (nowhere) Erase() error                                  { return nil }
func (nowhere) Get(string) ([]byte, error)                    { return nil, nil }
func (nowhere) Put(string, keeper.Pieces) error               { return nil }
func (nowhere) Delete(string) error                           { return nil }

// ask sends a request with the key "secret", and returns the key of the object that it woke.
func ask(keys, method, target, body string, headers ...string) (w *httptest.ResponseRecorder, woken string) {
	env := Env(func(name string) string { return map[string]string{"API_KEYS": keys}[name] })
	gateway := Gateway{
		Env:   env,
		Seal:  hashOf,
		Allow: func(string, bool) bool { return true },
		List: func(prefix, _ string, _ int) ([]string, string, error) {
			return []string{prefix + "YQ", prefix + "not base64"}, "", nil
		},
		Forward: func(w http.ResponseWriter, r *http.Request, key, issued string) {
			limits, _ := env.Limits()
			woken, r.Body = key, io.NopCloser(strings.NewReader(body))
			now := func() core.Clock { return core.Clock{Millis: 1769860800000} }
			ServeGraph(w, r, keeper.Graph{Keeper: new(keeper.Keeper), Key: key, Storage: nowhere{}, Copies: nowhere{}, Limits: limits, Now: now}, hashOf, issued)
		},
	}
	r := httptest.NewRequest(method, "/", strings.NewReader(body))
	r.URL, _ = url.Parse("https://memory.example" + target)
	r.Header.Set("X-Api-Key", "secret")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	w = httptest.NewRecorder()
	gateway.ServeHTTP(w, r)
	return w, woken
}

func TestKeys(t *testing.T) {
	for keys, want := range map[string]string{
		"team:secret":                    "team/Zw",
		" a:other,\r\n b_2 : secret\r\n": "b_2/Zw",
		"a:secret,a:secret":              "a/Zw",
		"":                               "",
		"secret":                         "",
		"team:":                          "",
		"Team:secret":                    "",
		"a/b:secret":                     "",
		"a:secret,b:secret":              "",
		"team:secret2":                   "",
	} {
		w, woken := ask(keys, "POST", "/v1/graphs/g/status", "")
		if woken != want || (want == "") != (w.Code == http.StatusUnauthorized) {
			t.Errorf("API_KEYS=%q woke %q with status %d, want %q", keys, woken, w.Code, want)
		}
	}
}

func TestRoutes(t *testing.T) {
	const mcp, add = "/v1/graphs/g/mcp", "/api/plugin/v1/add/message"
	for _, c := range []struct {
		method, target, body string
		status               int
		woken, reply         string
	}{
		{"POST", "/v1/graphs/a%2Fb|/status", "", 200, "team/YS9ifA", `"docs":0`},
		{"POST", "/v1/graphs/-/taskCreate?name=..", `{"task_id":"t","description":"d"}`, 200, "team/Li4", `"taskId":"t"`},
		{"POST", "/v1/graphs/a/b/status", "", 404, "", "%2F"},
		{"POST", "/v1/graphs//status", "", 400, "", "1 to 200 bytes"},
		{"GET", "/v1/graphs/", "", 200, "", `"graphs":[{"name":"a"}]`},
		{"GET", "/v1/graphs?limit=x", "", 400, "", "whole number"},
		{"GET", mcp, "", 405, "", "POST"},
		{"POST", mcp, `{`, 400, "team/Zw", "-32700"},
		{"POST", mcp, `{"id":1,"method":"ping"}`, 400, "team/Zw", "-32600"},
		{"POST", mcp, `{"jsonrpc":"2.0","method":"notifications/initialized"}`, 202, "team/Zw", ""},
		{"POST", mcp, `{"jsonrpc":"2.0","id":"a","method":"prompts/list"}`, 200, "team/Zw", `"id":"a","error":{"code":-32601`},
		{"POST", mcp, `[{"jsonrpc":"2.0","id":1,"method":"ping"}]`, 200, "team/Zw", `[{"jsonrpc":"2.0","id":1,"result":{}}]`},
		{"POST", mcp, `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"1999"}}`, 200, "team/Zw", mcpVersions[0]},
		{"POST", "/" + add, `{"user_id":7,"messages":[{"role":null,"content":"hi"}]}`, 200, "team/Nw", `"memories_count":1`},
		{"POST", add, `{"user_id":"default","messages":null}`, 200, "team/ZGVmYXVsdA", `"memories_count":0`},
		{"POST", add, `{"userId":"ann","messages":[]}`, 400, "", "user_id is missing"},
		{"POST", add, `[]`, 400, "", "JSON object"},
	} {
		w, woken := ask("team:secret", c.method, c.target, c.body)
		if w.Code != c.status || woken != c.woken || !strings.Contains(w.Body.String(), c.reply) {
			t.Errorf("%s %s %s\nwoke %q and gave %d %s", c.method, c.target, c.body, woken, w.Code, w.Body)
		}
	}
}

func TestAnUnknownMCPVersionIsRefused(t *testing.T) {
	w, _ := ask("team:secret", "POST", "/v1/graphs/g/mcp", `{"jsonrpc":"2.0","id":1,"method":"ping"}`, "Mcp-Protocol-Version", "1999")
	if w.Code != http.StatusBadRequest {
		t.Errorf("%d %s", w.Code, w.Body)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for _, setting := range []string{"PUBLISH_SECONDS=0.5", "PUBLISH_SECONDS=NaN", "MAX_GRAPH_MB=50", "MAX_GRAPH_MB=ten"} {
		name, value, _ := strings.Cut(setting, "=")
		_, err := Env(func(asked string) string { return map[string]string{name: value}[asked] }).Limits()
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%s gave %v", setting, err)
		}
	}
}

func FuzzRequest(f *testing.F) {
	f.Add("/openapi.json", "")
	f.Add("/v1/graphs/g/commit", `{"triplets":[{"subject":"a","relation":"b","object":"c"}]}`)
	f.Add("/v1/graphs/g/mcp?tools=all", `[{"jsonrpc":"2.0","id":1,"method":"tools/list"},{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"status"}}]`)
	f.Add("/api/plugin/v2/add/context", `{"context_blocks":[{"type":"tool_calls","data":{"calls":[{"tool_name":"x","result":[1]},null]}}]}`)
	f.Add("/api/plugin/v1/search/memory", `{"query":"x","scenarios":["a",null],"min_score":"0.1"}`)
	f.Fuzz(func(t *testing.T, target, body string) {
		if _, err := url.Parse("https://memory.example" + target); err != nil {
			t.Skip()
		}
		for _, method := range []string{"GET", "POST", "PUT"} {
			w, woken := ask("team:secret", method, target, body)
			reply := w.Body.Bytes()
			if w.Code >= 500 || len(reply) > 0 && !json.Valid(reply) || woken != "" && !strings.HasPrefix(woken, "team/") {
				t.Errorf("%s woke %q and gave %d %s", method, woken, w.Code, bytes.TrimSpace(reply))
			}
		}
	})
}
