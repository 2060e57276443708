package graphfile

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/internal/store/format"
	"mnemograph/core/internal/story"
)

var retirementKeys = []string{"retired_reason", "retired_ch"}

// readScript is strict about the five keys' shapes and lenient within them,
// since the script stores whatever a model returned.
func readScript(top format.Sections) (*Script, error) {
	for _, key := range format.ScriptKeys {
		value, wantsList := top.Get(key), key == "timeline" || key == "causal"
		if value.Type != gjson.Null && (value.Type != gjson.JSON || value.IsArray() != wantsList) {
			return nil, fmt.Errorf("its %q has the wrong shape; repair it or restore it from a backup", key)
		}
	}
	meta := top.Get("meta")
	s := &Script{meta: scriptMeta{
		Name: meta.Get("name").String(), Created: meta.Get("created").String(), Docs: whole(meta.Get("docs")),
		Extra: codec.Members(meta, "name", "created", "docs", "format"),
	}}
	for _, e := range format.SectionsOf(top.Get("entities")) {
		s.entities = append(s.entities, readEntity(e.Key, e.Value))
	}
	for _, e := range top.Get("timeline").Array() {
		s.timeline = append(s.timeline, scriptEvent{
			e.Get("time").String(), textOrField(e, "event"), texts(e.Get("entities")), whole(e.Get("ch")),
			e.Get("note").String(),
			codec.Members(e, "time", "event", "entities", "ch", "note"),
		})
	}
	for _, c := range top.Get("causal").Array() {
		s.causal = append(s.causal, readCause(c))
	}
	for _, c := range format.SectionsOf(top.Get("semantic")) {
		concept := scriptConcept{
			c.Key, textOrField(c.Value, "definition"), nil, codec.Members(c.Value, "definition", "references"),
		}
		for _, ch := range c.Value.Get("references").Array() {
			concept.References = append(concept.References, whole(ch))
		}
		s.semantic = append(s.semantic, concept)
	}
	return s, nil
}

func readEntity(name string, value gjson.Result) scriptEntity {
	e := scriptEntity{
		Name: name, Type: value.Get("type").String(), Aliases: texts(value.Get("aliases")),
		Tags:      readTags(value.Get("tags")),
		FirstSeen: whole(value.Get("first_seen")), Status: value.Get("status").String(),
	}
	known := []string{"name", "type", "aliases", "tags", "first_seen", "status", "relations"}
	if e.Status == "retired" {
		e.RetiredReason, e.RetiredCh = new(value.Get("retired_reason").String()), new(whole(value.Get("retired_ch")))
		known = slices.Concat(known, retirementKeys)
	}
	e.Extra = codec.Members(value, known...)
	for _, r := range value.Get("relations").Array() {
		e.Relations = append(e.Relations, scriptRelation{
			textOrField(r, "to"), r.Get("type").String(), r.Get("note").String(), whole(r.Get("ch")),
			codec.Members(r, "to", "type", "note", "ch"),
		})
	}
	return e
}

// readTags keeps tags that are not an object, such as a bare list, under one key.
func readTags(value gjson.Result) codec.Object {
	if value.IsObject() || value.Type == gjson.Null {
		return codec.Members(value)
	}
	return codec.Object{{Key: "tags", Value: codec.RawOf(value)}}
}

func readCause(value gjson.Result) scriptCause {
	c := scriptCause{
		textOrField(value, "from"), value.Get("to").String(), value.Get("reason").String(),
		story.DefaultConfidence, whole(value.Get("ch")),
		codec.Members(value, "from", "to", "reason", "confidence", "ch"),
	}
	if confidence := value.Get("confidence"); confidence.Type == gjson.Number || confidence.Float() != 0 {
		c.Confidence = confidence.Float()
	}
	return c
}

// textOrField reads a record that a model may have given as a bare string.
func textOrField(value gjson.Result, field string) string {
	if value.IsObject() {
		value = value.Get(field)
	}
	return value.String()
}

func texts(value gjson.Result) (all []string) {
	for _, item := range value.Array() {
		if item.String() != "" {
			all = append(all, item.String())
		}
	}
	return all
}

func whole(value gjson.Result) int {
	const largest = 1 << 31
	return int(min(max(value.Int(), 0), largest))
}
