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
		return Action{Name: a.Name, Description: a.Description, Group: group, Writes: a.Writes, declared: a}
	})
}

// findAction takes a name in snake_case or camelCase.
func findAction(name string) (*Action, error) {
	actions := table()
	if i := slices.IndexFunc(actions, func(a Action) bool { return a.Name == name }); i >= 0 {
		return &actions[i], nil
	}
	var names []string
	for i, a := range actions {
		if strings.EqualFold(strings.ReplaceAll(a.Name, "_", ""), name) {
			return &actions[i], nil
		}
		names = append(names, a.Name)
	}
	if near := text.Nearest(name, names, 1); len(near) > 0 {
		return nil, fault.Invalid.Errorf("unknown action %q; did you mean %q?", text.Clip(name, 40), near[0])
	}
	return nil, fault.Invalid.Errorf("unknown action %q; the actions are %s", text.Clip(name, 40), strings.Join(names, ", "))
}
