package fault

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"
)

// Message is what an error or a warning says. The text is for people and may be reworded.
// The reason and the arguments are for programs, such as a page that says it in another language.
type Message struct {
	Text   string         `json:"message"`
	Reason string         `json:"reason"`
	Args   map[string]any `json:"args,omitempty"`
}

var blank = regexp.MustCompile(`\{([a-z]\w*)(:q)?\}`)

// Say makes a message. The reason is a literal in snake_case that never changes.
//
// The template has a blank for each argument, in their order: {name}, or {name:q} to put it in quotation marks.
// An argument is a string, a number, a list of strings, a Message or an error. A template whose
// blanks come in another order, as a translation's may, takes one map[string]any instead.
func Say(reason, template string, args ...any) Message {
	m := Message{Reason: reason, Args: map[string]any{}}
	if len(args) == 1 {
		if named, ok := args[0].(map[string]any); ok {
			m.Args = named
		}
	}
	m.Text = blank.ReplaceAllStringFunc(template, func(found string) string {
		name, quoted := strings.CutSuffix(strings.Trim(found, "{}"), ":q")
		if _, filled := m.Args[name]; !filled && len(m.Args) < len(args) {
			m.Args[name] = asData(args[len(m.Args)])
		}
		if quoted {
			return fmt.Sprintf("%q", inWords(m.Args[name]))
		}
		return inWords(m.Args[name])
	})
	return m
}

// In says which file the message is about.
func (m Message) In(file string) Message {
	args := map[string]any{}
	maps.Copy(args, m.Args)
	args["file"] = file
	return Message{"“" + file + "”: " + m.Text, m.Reason, args}
}

// Texts returns what each message says.
func Texts(messages []Message) (texts []string) {
	for _, m := range messages {
		texts = append(texts, m.Text)
	}
	return texts
}

// asData keeps the reason of an error that has one.
func asData(arg any) any {
	err, failed := arg.(error)
	if !failed {
		return arg
	}
	if _, ours := errors.AsType[*Error](err); ours {
		return From(err).Message
	}
	return err.Error()
}

func inWords(arg any) string {
	switch arg := arg.(type) {
	case Message:
		return arg.Text
	case []string:
		return strings.Join(arg, ", ")
	}
	return fmt.Sprint(arg)
}

// Warned is embedded in a result that may carry warnings.
type Warned struct {
	Warnings []string  `json:"warnings"`
	Details  []Message `json:"warningDetails,omitempty" doc:"The same warnings, each with its reason and arguments."`
}

// Warn adds warnings.
func (w *Warned) Warn(warnings ...Message) {
	w.Warnings, w.Details = append(w.Warnings, Texts(warnings)...), append(w.Details, warnings...)
}
