package api

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"
	"unicode/utf8"

	"mnemograph/core/fault"
)

const maxNameBytes = 200

type routeKind int

const (
	healthRoute routeKind = iota
	openAPIRoute
	listRoute
	fileRoute
	actionRoute
	mcpRoute
	keysRoute
	keyRoute
	addRoute
	searchRoute
)

type route struct {
	kind                 routeKind
	graph, action, keyID string
}

var fixedRoutes = map[string]routeKind{
	"/healthz":                     healthRoute,
	"/openapi.json":                openAPIRoute,
	"/v1/graphs":                   listRoute,
	"/api/plugin/v1/add/message":   addRoute,
	"/api/plugin/v2/add/context":   addRoute,
	"/api/plugin/v1/search/memory": searchRoute,
}

func (k routeKind) methods() []string {
	switch k {
	case healthRoute, openAPIRoute, listRoute:
		return []string{http.MethodGet, http.MethodHead}
	case fileRoute:
		return []string{http.MethodGet, http.MethodHead, http.MethodPut, http.MethodDelete}
	case keysRoute:
		return []string{http.MethodGet, http.MethodPost}
	case keyRoute:
		return []string{http.MethodDelete}
	}
	return []string{http.MethodPost}
}

// routeOf stands in for http.ServeMux, which cleans paths. A graph's name is never normalised.
func routeOf(u *url.URL) (route, error) {
	path := cmp.Or(u.RawPath, u.EscapedPath())
	// A base URL with a slash at its end, joined to a path, starts with two.
	if kind, fixed := fixedRoutes["/"+strings.Trim(path, "/")]; fixed {
		return route{kind: kind}, nil
	}
	rest, isGraph := strings.CutPrefix(path, "/v1/graphs/")
	name, action, hasAction := strings.Cut(rest, "/")
	keyID, namesKey := strings.CutPrefix(action, "keys/")
	if !isGraph || strings.Contains(keyID, "/") {
		return route{}, fault.NotFound.New("no_route",
			"there is no route {path}; /openapi.json lists them, and a slash in a graph's name is %2F",
			path[:min(len(path), 80)])
	}
	r := route{kind: fileRoute}
	r.graph, _ = url.PathUnescape(name) // a URL that parsed has good escapes
	r.action, _ = url.PathUnescape(action)
	if query := u.Query(); r.graph == "-" && query.Has("name") {
		r.graph = query.Get("name") // no path can hold "." or ".."
	}
	switch {
	case action == "mcp":
		r.kind = mcpRoute
	case action == "keys":
		r.kind = keysRoute
	case namesKey:
		r.kind, r.keyID = keyRoute, keyID
	case hasAction:
		r.kind = actionRoute
	}
	return r, nil
}

// graphKey names a graph's object, and its file in KV. A tenant has no slash, so no name reaches another tenant.
func graphKey(tenant, name string) (string, error) {
	if name == "" || len(name) > maxNameBytes || !utf8.ValidString(name) {
		return "", fault.Invalid.New("bad_graph_name", "a graph's name must be UTF-8 text of 1 to {most} bytes",
			maxNameBytes)
	}
	return tenant + "/" + base64.RawURLEncoding.EncodeToString([]byte(name)), nil
}

// graphName is the reverse of graphKey, for keys that it could have made.
func graphName(tenant, key string) (name string, ok bool) {
	decoded, _ := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(key, tenant+"/"))
	again, err := graphKey(tenant, string(decoded))
	return string(decoded), err == nil && again == key
}
