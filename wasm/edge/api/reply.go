package api

import (
	"errors"
	"io"
	"net/http"
	"strings"

	"mnemograph/core"
	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/wasm/edge/keeper"
)

// What replies are built from.
const (
	object    codec.Raw = `{}`
	succeeded codec.Raw = `{"success":true}`
)

func statusOf(code fault.Code) int {
	switch code {
	case "":
		return http.StatusOK
	case fault.Invalid, fault.Corrupt, fault.LLM:
		return http.StatusBadRequest
	case fault.Unauthorized:
		return http.StatusUnauthorized
	case fault.NotFound:
		return http.StatusNotFound
	case fault.Conflict:
		return http.StatusConflict
	case fault.TooLarge:
		return http.StatusRequestEntityTooLarge
	case fault.Storage, fault.Unavailable:
		return http.StatusServiceUnavailable
	}
	return http.StatusInternalServerError
}

// statusError is an error for which HTTP has a more exact status than its code's.
type statusError struct {
	status int
	error
}

func (e statusError) Unwrap() error { return e.error }

// Fail answers with the envelope of an error of the host's.
func Fail(w http.ResponseWriter, err error) {
	reply := core.Failure(err)
	status := statusOf(reply.Code)
	if exact, ok := errors.AsType[statusError](err); ok {
		status = exact.status
	} else if err == keeper.ErrReadOnly {
		status = http.StatusForbidden
	} else if reply.Code == fault.Corrupt {
		status = http.StatusInternalServerError // of what is stored, not of what was sent
	}
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	}
	send(w, status, reply.Envelope)
}

func send(w http.ResponseWriter, status int, json ...[]byte) {
	h := w.Header()
	h.Set("Content-Type", "application/json; charset=utf-8")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	for _, piece := range json {
		_, _ = w.Write(piece) // nobody is left to tell
	}
}

func sendData(w http.ResponseWriter, data any) {
	send(w, http.StatusOK, []byte(succeeded.Set("data", data)))
}

func sendOutcome(w http.ResponseWriter, outcome keeper.Outcome) {
	setETag(w, outcome.Revision)
	if outcome.Replayed {
		w.Header().Set("Idempotent-Replayed", "true")
	}
	if outcome.Writer != "" {
		w.Header().Set("Mnemograph-Writer", outcome.Writer)
	}
	if outcome.Step != "" {
		w.Header().Set("Mnemograph-Step", outcome.Step)
	}
	send(w, statusOf(outcome.Code), outcome.Envelope)
}

// header returns a whole header. The Workers library splits each one at its commas.
func header(r *http.Request, name string) string {
	return strings.TrimSpace(strings.Join(r.Header.Values(name), ","))
}

var errBodyTooLarge = fault.TooLarge.New("large_request", "the request is over {megabytes} MB; send less at a time",
	MaxBodyBytes>>20)

// WholeBody is a request body that can hand over all its bytes without the copies that reading makes.
type WholeBody interface {
	// Whole fails with an *http.MaxBytesError past MaxBodyBytes.
	Whole() ([]byte, error)
}

func readBody(r *http.Request) (body []byte, err error) {
	if whole, ok := r.Body.(WholeBody); ok {
		body, err = whole.Whole()
	} else {
		body, err = io.ReadAll(io.LimitReader(r.Body, MaxBodyBytes+1))
	}
	if _, cut := errors.AsType[*http.MaxBytesError](err); cut || len(body) > MaxBodyBytes {
		return nil, errBodyTooLarge
	}
	if err != nil {
		return nil, brokeOff(err)
	}
	return body, nil
}

func brokeOff(err error) error {
	return fault.Invalid.New("broke_off", "the request broke off ({cause}); send it again", err)
}

// Streamer is a response that can ask for the rest of its body after the handler has returned.
type Streamer interface {
	// Stream has next called for each further piece, until it gives nil or fails.
	Stream(next func() ([]byte, error))
}
