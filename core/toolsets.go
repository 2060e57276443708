package core

import (
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/list"
)

// ToolSet is a choice of actions that an MCP server offers, and what it tells the model about them.
type ToolSet struct {
	Name    string   `json:"name"`
	Advice  string   `json:"advice"`
	Actions []string `json:"actions"`
}

const (
	agentAdvice = "Call context or search when the user refers to the past. " +
		"Commit lasting facts, and purge those that go stale. Never store secrets."
	storyAdvice = "Call brief before writing a chapter, check with draft before keeping it, and ingest once it is final. " +
		"To read a chapter or a draft yourself, answer the prompt from model_prompts, and give that to model_reply or check."
)

// ToolSets lists the sets, the default first.
func ToolSets() []ToolSet {
	named := func(offered func(Action) bool) []string { return list.Map(list.Filter(table(), offered), nameOf) }
	return []ToolSet{
		// An agent commits its own facts, so it needs none of the steps through which the package has a model find them.
		{"agent", agentAdvice, named(func(a Action) bool {
			return a.Group == "agent" && !strings.HasPrefix(a.Name, "model_")
		})},
		// A writer needs search too, and her client can itself be the model that reads the book.
		{"story", storyAdvice, named(func(a Action) bool {
			return a.Name == "search" || a.Group == "story" && a.Name != "model_failed"
		})},
		{"all", agentAdvice + " " + storyAdvice, list.Map(table(), nameOf)},
	}
}

// ToolSetNamed returns the default for an empty name.
func ToolSetNamed(name string) (ToolSet, error) {
	sets := ToolSets()
	if i := slices.IndexFunc(sets, func(set ToolSet) bool { return name == "" || set.Name == name }); i >= 0 {
		return sets[i], nil
	}
	names := list.Map(sets, func(set ToolSet) string { return set.Name })
	return ToolSet{}, fault.Invalid.New("unknown_tool_set", "tools must be one of {names}", names)
}
