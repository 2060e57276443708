package api

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"mnemograph/core/fault"
)

const (
	usualPage, maxPage = 100, 1000
	maxIdempotencyKey  = 255
)

// Gateway answers what needs no graph, and lets no object wake for a request that has no key.
type Gateway struct {
	Env Env
	// Forward has the object with this key answer the request, under the headers already set on w.
	// The object gets the whole body, even if it was read here.
	Forward func(w http.ResponseWriter, r *http.Request, key string)
	// List returns a page of the keys in KV, and the cursor of the next page or "".
	List func(prefix, cursor string, limit int) (keys []string, next string, err error)
}

func (g Gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if err := g.serve(w, r); err != nil {
		Fail(w, err)
	}
}

func (g Gateway) serve(w http.ResponseWriter, r *http.Request) error {
	originAllowed := g.allowOrigin(w, r)
	route, err := routeOf(r.URL)
	if err != nil {
		return err
	}
	if methods := route.kind.methods(); !slices.Contains(methods, r.Method) {
		return otherMethod(w, r, strings.Join(methods, ", "), originAllowed)
	}
	switch route.kind {
	case healthRoute:
		sendData(w, struct {
			Version string `json:"version"`
		}{Version})
		return nil
	case openAPIRoute:
		send(w, http.StatusOK, openAPI())
		return nil
	case mcpRoute:
		// MCP requires this of a server, against DNS rebinding.
		if origin := header(r, "Origin"); origin != "" && !originAllowed && origin != r.URL.Scheme+"://"+r.URL.Host {
			return statusError{http.StatusForbidden, fault.Unauthorized.Errorf("this origin is not in the deployment's ALLOWED_ORIGINS")}
		}
	}
	tenant, err := g.Env.tenantOf(r)
	if err != nil {
		return err
	}
	if route.kind == listRoute {
		return g.list(w, r, tenant)
	}
	return g.forward(w, r, tenant, route)
}

func (g Gateway) forward(w http.ResponseWriter, r *http.Request, tenant string, route route) error {
	if r.ContentLength > MaxBodyBytes {
		return errBodyTooLarge
	}
	if len(header(r, "Idempotency-Key")) > maxIdempotencyKey {
		return fault.Invalid.Errorf("Idempotency-Key is over %d bytes; a UUID will do", maxIdempotencyKey)
	}
	if route.kind == addRoute || route.kind == searchRoute {
		body, err := readBody(r)
		if err != nil {
			return err
		}
		if route.graph, err = humanLikeGraph(body); err != nil {
			return err
		}
	}
	key, err := graphKey(tenant, route.graph)
	if err == nil {
		g.Forward(w, r, key)
	}
	return err
}

func (g Gateway) allowOrigin(w http.ResponseWriter, r *http.Request) bool {
	w.Header().Set("Vary", "Origin")
	origin := header(r, "Origin")
	if !g.Env.allowsOrigin(origin) {
		return false
	}
	w.Header().Set("Access-Control-Allow-Origin", origin)
	w.Header().Set("Access-Control-Expose-Headers",
		"ETag, Retry-After, Idempotent-Replayed, Mnemograph-Writer, Mnemograph-Step, Mcp-Session-Id")
	return true
}

// otherMethod answers a browser's preflight, and refuses anything else.
func otherMethod(w http.ResponseWriter, r *http.Request, methods string, originAllowed bool) error {
	h := w.Header()
	h.Set("Allow", methods)
	if r.Method != http.MethodOptions {
		return statusError{http.StatusMethodNotAllowed, fault.Invalid.Errorf("this route takes %s", methods)}
	}
	if originAllowed {
		h.Set("Access-Control-Allow-Methods", methods)
		h.Set("Access-Control-Allow-Headers", header(r, "Access-Control-Request-Headers"))
		h.Set("Access-Control-Max-Age", "7200") // the most that Chromium honours
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (g Gateway) list(w http.ResponseWriter, r *http.Request, tenant string) error {
	query, limit := r.URL.Query(), usualPage
	if given := query.Get("limit"); given != "" {
		if limit, _ = strconv.Atoi(given); limit < 1 {
			return fault.Invalid.Errorf("limit must be a whole number from 1 to %d", maxPage)
		}
	}
	keys, next, err := g.List(tenant+"/", query.Get("cursor"), min(limit, maxPage))
	if err != nil {
		return fault.Storage.Errorf("KV could not list the graphs (%v); try again, with a cursor only as it was given", err)
	}
	type listed struct {
		Name string `json:"name"`
	}
	page := struct {
		Graphs    []listed `json:"graphs"`
		Truncated bool     `json:"truncated"`
		Cursor    string   `json:"cursor,omitempty"`
	}{Truncated: next != "", Cursor: next}
	for _, key := range keys {
		if name, ok := graphName(tenant, key); ok {
			page.Graphs = append(page.Graphs, listed{name})
		}
	}
	sendData(w, page)
	return nil
}
