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

// Gateway answers what needs no graph, and lets no object wake for a request that has no key for it.
type Gateway struct {
	Env  Env
	Seal Seal
	// Forward has the object with this key answer the request, under the headers already set on w.
	// The object gets the whole body, even if it was read here.
	// issued is the hash of the caller's key, if that is for the object to check.
	Forward func(w http.ResponseWriter, r *http.Request, key, issued string)
	// Allow counts a request against a key's rate limit. An issued key has a lower one.
	Allow func(hash string, issued bool) bool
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
			return statusError{http.StatusForbidden, fault.Unauthorized.New("origin_not_allowed",
				"this origin is not in the deployment's ALLOWED_ORIGINS")}
		}
	}
	from, err := g.callerOf(r)
	switch issued := from.only != ""; {
	case err != nil:
		return err
	case !g.Allow(from.hash, issued):
		w.Header().Set("Retry-After", "60")
		return statusError{http.StatusTooManyRequests, fault.Unavailable.New("rate_limited",
			"this key has made too many requests; wait a minute")}
	case issued && slices.Contains([]routeKind{listRoute, keysRoute, keyRoute}, route.kind):
		return errOneGraph
	case route.kind == listRoute:
		return g.list(w, r, from.tenant)
	}
	return g.forward(w, r, from, route)
}

func (g Gateway) forward(w http.ResponseWriter, r *http.Request, from caller, route route) error {
	if r.ContentLength > MaxBodyBytes && r.Method != http.MethodPut {
		return errBodyTooLarge
	}
	if len(header(r, "Idempotency-Key")) > maxIdempotencyKey {
		return fault.Invalid.New("long_idempotency_key", "Idempotency-Key is over {most} bytes; a UUID will do",
			maxIdempotencyKey)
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
	switch key, err := graphKey(from.tenant, route.graph); {
	case err != nil:
		return err
	case from.only == "":
		g.Forward(w, r, key, "")
	case from.only == key:
		g.Forward(w, r, key, from.hash)
	default:
		return errOneGraph
	}
	return nil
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
		return statusError{
			http.StatusMethodNotAllowed, fault.Invalid.New("wrong_method", "this route takes {methods}", methods),
		}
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
			return fault.Invalid.New("bad_page_size", "limit must be a whole number from 1 to {most}", maxPage)
		}
	}
	keys, next, err := g.List(tenant+"/", query.Get("cursor"), min(limit, maxPage))
	if err != nil {
		return fault.Storage.New("unlisted",
			"KV could not list the graphs ({cause}); try again, with a cursor only as it was given", err)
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
