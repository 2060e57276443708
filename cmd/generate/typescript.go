package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"mnemograph/core"
	"mnemograph/core/codec"
)

// actionsModule declares each action's parameters, result and method.
func actionsModule(actions []core.Action) string {
	var types, table, methods, list strings.Builder
	for _, action := range actions {
		name := pascalCase(action.Name)
		fmt.Fprintf(&types, "export type %sParams = %s;\n", name, typeOf(action.Params, input, ""))
		fmt.Fprintf(&types, "export type %sResult = %s;\n\n", name, typeOf(action.Result, output, ""))
		fmt.Fprintf(&table, "  %s: { params: %sParams; result: %[2]sResult };\n", action.Name, name)
		optional := ""
		if len(action.Params.Required) == 0 {
			optional = "?"
		}
		fmt.Fprintf(&methods, "%s  %s(params%s: %sParams, options?: CallOptions): Promise<%[4]sResult>;\n",
			docComment(action.Description, "  "), camelCase(action.Name), optional, name)
		fmt.Fprintf(&list, "  { name: %q, method: %q, group: %q, writes: %t, destructive: %t, spellings: %s },\n",
			action.Name, camelCase(action.Name), action.Group, action.Writes, action.Destructive,
			codec.RawJSON(action.Spellings))
	}
	return fmt.Sprintf(`// %s

import type { CallOptions } from "../backend.js";

%s/** The parameters and result of each action, by name. */
export interface Actions {
%s}

/** One method per action. */
export interface ActionMethods {
%s}

export const actions = [
%s] as const;

/** The sets of tools that an MCP server offers, the default first. */
export const toolSets = %s;

/** The extensions of the files in a folder that are worth giving to ingest. */
export const manuscriptExtensions = %s;

/** What all the spellings that the engine takes for one parameter have in common. */
export const looseName = (name: string): string => name.replaceAll(%q, "").toLowerCase();
`, notice, &types, &table, &methods, &list,
		literal(core.ToolSets()), literal(core.ManuscriptExtensions()), codec.IgnoredInNames)
}

// direction tells parameters, which have two spellings and may be null, from results.
type direction bool

const (
	input  direction = true
	output direction = false
)

func typeOf(s *codec.Schema, way direction, indent string) string {
	switch {
	case s.TS != "":
		return s.TS
	case s.ContentEncoding != "" && way == input:
		return "Uint8Array | ArrayBuffer | string"
	case s.ContentEncoding != "":
		return "Uint8Array<ArrayBuffer>"
	case len(s.Enum) > 0:
		return quotedChoices(s.Enum)
	}
	switch s.Type {
	case "":
		return "unknown"
	case "integer":
		return "number"
	case "array":
		if way == input {
			return "ReadonlyArray<" + typeOf(s.Items, way, indent) + ">"
		}
		return "Array<" + typeOf(s.Items, way, indent) + ">"
	case "object":
		return objectType(s, way, indent)
	}
	return s.Type
}

func objectType(s *codec.Schema, way direction, indent string) string {
	if s.Properties == nil {
		return "Record<string, unknown>"
	}
	if len(s.Properties) == 0 {
		return "Record<string, never>"
	}
	inner := indent + "  "
	var fields, eitherSpelling strings.Builder
	for _, p := range s.Properties {
		kind, required := typeOf(p.Schema, way, inner), slices.Contains(s.Required, p.Name)
		names := []string{p.Name}
		if way == input {
			names = slices.Compact([]string{camelCase(p.Name), snakeCase(p.Name)})
		}
		if required && len(names) == 2 {
			fmt.Fprintf(&eitherSpelling, " & ({ %s: %s } | { %s: %[2]s })", names[0], kind, names[1])
			required = false
		}
		if p.Nullable || way == input && !required {
			kind += " | null"
		}
		for _, name := range names {
			if !required {
				name += "?"
			}
			fmt.Fprintf(&fields, "%s%s%s: %s;\n", docComment(p.Description, inner), inner, name, kind)
		}
	}
	return "{\n" + fields.String() + indent + "}" + eitherSpelling.String()
}

func quotedChoices(choices []string) string {
	quoted := make([]string, len(choices))
	for i, choice := range choices {
		quoted[i] = strconv.Quote(choice)
	}
	return strings.Join(quoted, " | ")
}

func docComment(text, indent string) string {
	if text == "" {
		return ""
	}
	return indent + "/** " + strings.ReplaceAll(text, "*/", `*\/`) + " */\n"
}
