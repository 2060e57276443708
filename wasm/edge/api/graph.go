package api

import (
	"bytes"
	"io"
	"net/http"
	"strconv"
	"strings"

	"mnemograph/core"
	"mnemograph/core/fault"
	"mnemograph/wasm/edge/keeper"
)

// Admit is the method by which an object has an issued key checked before it reads a large body.
const Admit = "ADMIT"

// ServeGraph answers a request that a Gateway forwarded to this graph, with the hash of an issued key if it came with one.
func ServeGraph(w http.ResponseWriter, r *http.Request, graph keeper.Graph, seal Seal, issued string) {
	graph.Writer = header(r, "Mnemograph-Writer")
	var err error
	if issued != "" {
		err = graph.Admit(issued)
	}
	if err == nil && r.Method != Admit {
		err = serveGraph(w, r, inCallersZone(r, graph), seal)
	}
	if err != nil {
		Fail(w, err)
	}
}

func serveGraph(w http.ResponseWriter, r *http.Request, graph *keeper.Graph, seal Seal) error {
	route, err := routeOf(r.URL)
	if err != nil {
		return err
	}
	if r.Method == http.MethodPut {
		return servePut(w, r, graph)
	}
	body, err := readBody(r)
	if err != nil {
		return err
	}
	body = withoutBOM(body)
	if route.kind == actionRoute && exportsWholeGraph(route.action, body) {
		if file, revision, err := graph.File(); err != nil {
			return err
		} else if revision != "" {
			sendExport(w, file, revision)
			return nil
		}
	}
	var outcome keeper.Outcome
	switch key := header(r, "Idempotency-Key"); {
	case route.kind == mcpRoute:
		return serveMCP(w, r, graph, body)
	case route.kind == keysRoute || route.kind == keyRoute:
		return serveKeys(w, r, graph, seal, route.keyID, body)
	case route.kind == addRoute:
		outcome, err = humanLikeAdd(graph, body, key)
	case route.kind == searchRoute:
		outcome, err = humanLikeSearch(graph, body)
	case route.kind == actionRoute:
		outcome, err = graph.Do(route.action, body, key)
	case r.Method == http.MethodDelete:
		outcome, err = graph.Delete(precondition(r), key)
	default:
		return serveFile(w, r, graph)
	}
	if err == nil {
		sendOutcome(w, outcome)
	}
	return err
}

// servePut hands on a file that is too large to hold as it arrives.
func servePut(w http.ResponseWriter, r *http.Request, graph *keeper.Graph) (err error) {
	var file []byte
	var rest io.Reader
	switch most := int64(graph.Limits.FileCeiling()); {
	case r.ContentLength > most:
		rest = r.Body
	case r.ContentLength > 0:
		file, err = readBody(r)
	default: // its length is not known
		if file, err = io.ReadAll(io.LimitReader(r.Body, most+1)); err != nil {
			err = brokeOff(err)
		} else if int64(len(file)) > most {
			rest = r.Body
		}
	}
	if err != nil {
		return err
	}
	outcome, err := graph.Put(file, rest, precondition(r), header(r, "Idempotency-Key"))
	if err == nil {
		sendOutcome(w, outcome)
	}
	return err
}

// withoutBOM lets a body that was saved as a file on Windows be read like any other.
func withoutBOM(body []byte) []byte { return bytes.TrimPrefix(body, []byte("\ufeff")) }

// inCallersZone gives the graph the caller's time zone, if it named one. Workers run in UTC.
func inCallersZone(r *http.Request, graph keeper.Graph) *keeper.Graph {
	const minutesInDay = 24 * 60
	offset, unread := strconv.Atoi(header(r, "Mnemograph-Utc-Offset"))
	if unread == nil && -minutesInDay < offset && offset < minutesInDay {
		now := graph.Now
		graph.Now = func() core.Clock { return core.Clock{Millis: now().Millis, OffsetMinutes: offset} }
	}
	return &graph
}

func serveFile(w http.ResponseWriter, r *http.Request, graph *keeper.Graph) error {
	revision, err := graph.Revision()
	unchanged := matches(header(r, "If-None-Match"), revision)
	var file keeper.Download
	if err == nil && r.Method == http.MethodGet && !unchanged && revision != "" {
		file, revision, err = graph.File()
	}
	switch setETag(w, revision); {
	case err != nil:
		return err
	case revision == "":
		return fault.NotFound.New("no_graph",
			"there is no graph of this name; a write or a PUT makes it")
	case unchanged:
		w.WriteHeader(http.StatusNotModified)
	default:
		send(w, http.StatusOK, file.Pieces...)
		if file.Next != nil {
			w.(Streamer).Stream(file.Next)
		}
	}
	return nil
}

func precondition(r *http.Request) keeper.Precondition {
	return func(revision string) error {
		switch wanted := header(r, "If-Match"); {
		case matches(header(r, "If-None-Match"), revision):
			return statusError{http.StatusPreconditionFailed, fault.Conflict.New("graph_exists",
				"the graph exists, and If-None-Match forbids changing it")}
		case wanted != "" && !matches(wanted, revision):
			return statusError{http.StatusPreconditionFailed, fault.Conflict.New("stale_etag",
				"the graph has changed since that ETag; GET it again")}
		case wanted == "" && revision != "" && r.Method == http.MethodPut:
			return statusError{http.StatusPreconditionRequired, fault.Conflict.New("needs_etag",
				"the graph exists; to replace it, send its ETag as If-Match")}
		}
		return nil
	}
}

// matches takes weak tags too, since Cloudflare weakens the ETag of what it compresses.
func matches(tags, revision string) bool {
	for tag := range strings.SplitSeq(tags, ",") {
		if tag = strings.Trim(strings.TrimPrefix(strings.TrimSpace(tag), "W/"), `"`); tag == "*" || tag == revision {
			return revision != ""
		}
	}
	return false
}

func setETag(w http.ResponseWriter, revision string) {
	if revision != "" {
		w.Header().Set("ETag", `"`+revision+`"`)
	}
}
