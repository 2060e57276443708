package main

import (
	"fmt"
	"slices"
	"strings"

	"mnemograph/core"
	"mnemograph/core/codec"
)

type toolDefinition struct {
	Name        string        `json:"name"`
	Description string        `json:"description"`
	InputSchema *codec.Schema `json:"inputSchema"`
}

// toolsModule defines the actions for a model's function calling.
func toolsModule(actions []core.Action) string {
	tools := make([]toolDefinition, len(actions))
	for i, action := range actions {
		tools[i] = toolDefinition{action.Name, action.Description, action.Params.Plain()}
	}
	return fmt.Sprintf(`// %s

import type { Tool } from "../tool.js";

/** A tool definition per action. Pass a model's call to the graph's runTool method. */
export const tools: Tool[] = %s;

/** All the agent actions as one tool, whose input is {action, params}. */
export const tool: Tool = %s;
`, notice, literal(tools), literal(singleTool(actions)))
}

// singleTool offers every agent action at once. Providers do not agree on
// oneOf, so its params list what any action takes, and the description of
// action says which takes which: some refuse a long one on the tool itself.
func singleTool(actions []core.Action) toolDefinition {
	choice := &codec.Schema{Type: "string", Description: "What to do, and its parameters (? marks an optional one):"}
	params := &codec.Schema{Type: "object", Description: "The parameters of that action, and no others."}
	for _, action := range actions {
		if !slices.Contains(core.ToolSets()[0].Actions, action.Name) {
			continue
		}
		choice.Enum = append(choice.Enum, action.Name)
		choice.Description += fmt.Sprintf("\n- %s(%s): %s", action.Name, signature(action.Params), action.Description)
		for _, p := range action.Params.Plain().Properties {
			addProperty(params, p)
		}
	}
	const description = "Long-term memory that lasts across conversations. " +
		"Remember, recall and forget facts and messages, and keep your persona and tasks."
	return toolDefinition{"graph_memory", description, &codec.Schema{
		Type:       "object",
		Properties: []codec.Property{{Name: "action", Schema: choice}, {Name: "params", Schema: params}},
		Required:   []string{"action"},
	}}
}

// addProperty widens a property that another action has declared already.
func addProperty(object *codec.Schema, p codec.Property) {
	i := slices.IndexFunc(object.Properties, func(known codec.Property) bool { return known.Name == p.Name })
	if i < 0 {
		object.Properties = append(object.Properties, p)
		return
	}
	known := object.Properties[i]
	if !strings.Contains(known.Description, p.Description) {
		known.Description += " Or: " + p.Description
	}
	if known.Enum == nil || p.Enum == nil {
		known.Enum = nil
		return
	}
	for _, choice := range p.Enum {
		if !slices.Contains(known.Enum, choice) {
			known.Enum = append(slices.Clip(known.Enum), choice)
		}
	}
}

func signature(object *codec.Schema) string {
	names := make([]string, len(object.Properties))
	for i, p := range object.Properties {
		names[i] = markOptional(object, p.Name)
	}
	return strings.Join(names, ", ")
}

func markOptional(object *codec.Schema, name string) string {
	if slices.Contains(object.Required, name) {
		return name
	}
	return name + "?"
}
