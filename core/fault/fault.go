// Package fault defines the errors and warnings that callers of an action see.
package fault

import "errors"

// Code is the kind of an error. Programs branch on it.
type Code string

// Every code that an action or its host may report.
const (
	Invalid      Code = "invalid"
	NotFound     Code = "not_found"
	Conflict     Code = "conflict"
	TooLarge     Code = "too_large"
	Corrupt      Code = "corrupt"
	Storage      Code = "storage"
	LLM          Code = "llm"
	Unauthorized Code = "unauthorized"
	Unavailable  Code = "unavailable"
	Internal     Code = "internal"
)

// Error is a failure whose message names the cause and the fix.
type Error struct {
	Code Code `json:"type"`
	Message
}

func (e *Error) Error() string { return e.Text }

// New returns an error of this kind. Its parameters are those of Say.
func (c Code) New(reason, template string, args ...any) error {
	return &Error{c, Say(reason, template, args...)}
}

// Wrap returns an error of this kind that says what err does. One that has no reason of its own gets this one.
func (c Code) Wrap(reason string, err error) error {
	if _, ours := errors.AsType[*Error](err); ours {
		return &Error{c, From(err).Message}
	}
	return c.New(reason, "{cause}", err)
}

// From returns err as an *Error. Wrapping changes the text, and leaves the code and the reason.
// An error that carries no code is a bug, so it is Internal.
func From(err error) *Error {
	known, ok := errors.AsType[*Error](err)
	if !ok {
		return &Error{Internal, Say("bug", "{cause}", err)}
	}
	return &Error{known.Code, Message{err.Error(), known.Reason, known.Args}}
}
