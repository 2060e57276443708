package model

import (
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
)

// Schema is the JSON Schema of a reply about one passage.
func Schema() codec.Raw { return schemaOf(gjson.Parse(shape)) }

// schemaOf describes values like the sample. It requires every key and allows no other, as the strict servers demand.
func schemaOf(sample gjson.Result) codec.Raw {
	var schema codec.Object
	set := func(key string, value any) { schema = schema.With(key, codec.Raw(codec.Append(nil, value))) }
	switch {
	case sample.IsObject():
		var properties codec.Object
		var keys []string
		for key, value := range sample.ForEach {
			properties, keys = properties.With(key.Str, schemaOf(value)), append(keys, key.Str)
		}
		set("type", "object")
		set("properties", properties)
		set("required", keys)
		set("additionalProperties", false)
	case sample.IsArray():
		set("type", "array")
		set("items", schemaOf(sample.Get("0")))
	case sample.IsBool():
		set("type", "boolean")
	case sample.Type == gjson.Number:
		set("type", "number")
	default:
		if set("type", "string"); sample.Str != "" {
			set("enum", strings.Split(sample.Str, " | "))
		}
	}
	return codec.Raw(codec.Append(nil, schema))
}
