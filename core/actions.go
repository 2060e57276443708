package core

import (
	"slices"
	"strings"
	"sync"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/action/agent"
	"mnemograph/core/internal/action/author"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/text"
)

// table lists every action by its audience.
var table = sync.OnceValue(func() []Action {
	return slices.Concat(inGroup("story", author.Actions()), inGroup("agent", agent.Actions()))
})

// Action is one thing that the engine does. Every way in is made from these:
// the WASM exports, the types, the tool schemas, the routes and the reference.
type Action struct {
	Name        string
	Description string
	Group       string // "story" or "agent"
	Writes      bool
	// Destructive marks a write that may remove or replace something, as against one that only adds.
	Destructive bool
	// Spellings are the names that it answers to, in lower case: its own, and that with no underscores.
	Spellings []string
	// Params and Result are set in what Actions returns.
	Params, Result *codec.Schema

	declared action.Action
}

// Actions describes every action.
func Actions() []Action {
	actions := slices.Clone(table())
	for i, a := range actions {
		actions[i].Params, actions[i].Result = codec.ParamsSchema(a.declared.Params), codec.ResultSchema(a.declared.Result)
	}
	return actions
}

func inGroup(group string, declared []action.Action) []Action {
	return list.Map(declared, func(a action.Action) Action {
		spellings := slices.Compact([]string{a.Name, strings.ReplaceAll(a.Name, "_", "")})
		return Action{
			Name: a.Name, Description: a.Description, Group: group, Writes: a.Writes, Destructive: a.Writes && !a.OnlyAdds,
			Spellings: spellings, declared: a,
		}
	})
}

func nameOf(a Action) string { return a.Name }

// ActionNamed takes a name in snake_case or camelCase. It leaves out the schemas.
func ActionNamed(name string) (Action, error) {
	actions, spelling := table(), strings.ToLower(name)
	if i := slices.IndexFunc(actions, func(a Action) bool { return slices.Contains(a.Spellings, spelling) }); i >= 0 {
		return actions[i], nil
	}
	names := list.Map(actions, nameOf)
	if near := text.Nearest(name, names, 1); len(near) > 0 {
		return Action{}, fault.Invalid.New("misspelt_action", "unknown action {name:q}; did you mean {near:q}?",
			text.Clip(name, 40), near[0])
	}
	return Action{}, fault.Invalid.New("unknown_action", "unknown action {name:q}; the actions are {names}",
		text.Clip(name, 40), names)
}

// ManuscriptExtensions are those of the files in a folder that are worth giving to ingest.
func ManuscriptExtensions() []string { return slices.Clone(manuscript.Extensions) }
