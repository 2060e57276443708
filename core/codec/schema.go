package codec

import (
	"reflect"
	"strings"
)

// Schema is the plain subset of JSON Schema that every model provider accepts.
type Schema struct {
	Title           string   `json:"title,omitempty"`
	Type            string   `json:"type,omitempty"` // empty for any value
	Description     string   `json:"description,omitempty"`
	Enum            []string `json:"enum,omitempty"`
	ContentEncoding string   `json:"contentEncoding,omitempty"`
	Items           *Schema  `json:"items,omitempty"`
	Required        []string `json:"required,omitempty"`

	// Properties is in declaration order, and nil for an object with free keys.
	Properties []Property `json:"-"`
	// Nullable marks a result that is null when it has no value.
	Nullable bool `json:"-"`
	// TS is the TypeScript type, where it is wider than Type.
	TS string `json:"-"`
}

// Property is a named part of an object.
type Property struct {
	Name string
	*Schema
}

// MarshalJSON writes the schema with its properties in order.
func (s *Schema) MarshalJSON() ([]byte, error) { return []byte(s.raw()), nil }

func (s *Schema) raw() Raw { return s.JSON(func(_ *Schema, written Raw) Raw { return written }) }

// JSON writes the schema, letting amend change what is written for it and for each of its parts.
func (s *Schema) JSON(amend func(part *Schema, written Raw) Raw) Raw {
	flat := *s
	flat.Items = nil
	written := RawJSON(flat)
	if s.Items != nil {
		written = written.Set("items", s.Items.JSON(amend))
	}
	if s.Properties != nil {
		properties := make(Object, len(s.Properties))
		for i, p := range s.Properties {
			properties[i] = Member{p.Name, p.JSON(amend)}
		}
		written = written.Set("properties", properties)
	}
	return amend(s, written)
}

// Plain copies the schema without what some provider refuses: titles, encodings and untyped values.
func (s *Schema) Plain() *Schema {
	c := &Schema{Type: s.Type, Description: s.Description, Enum: s.Enum, Required: s.Required}
	if s.Type == "" {
		c.Type = "string"
	}
	if s.ContentEncoding != "" {
		c.Description = strings.TrimSpace(s.Description + " (" + s.ContentEncoding + ")")
	}
	if s.Items != nil {
		c.Items = s.Items.Plain()
	}
	if s.Properties != nil {
		c.Properties = make([]Property, len(s.Properties))
		for i, p := range s.Properties {
			c.Properties[i] = Property{Name: p.Name, Schema: p.Plain()}
		}
	}
	return c
}

// ParamsSchema describes what DecodeParams reads into a t.
func ParamsSchema(t reflect.Type) *Schema { return schemaOf(t, false) }

// ResultSchema describes what Append writes for a t. Named structs carry titles.
func ResultSchema(t reflect.Type) *Schema { return schemaOf(t, true) }

func schemaOf(t reflect.Type, titled bool) *Schema {
	if t.Kind() == reflect.Pointer {
		return schemaOf(t.Elem(), titled)
	}
	s := &Schema{Type: schemaType(t)}
	switch {
	case t == bytesType:
		s.ContentEncoding = "base64"
	case s.Type == "array":
		s.Items = schemaOf(t.Elem(), titled)
		if t == namesType && !titled {
			s.TS = "string[] | string"
		}
	case t.Kind() == reflect.Struct:
		if name := t.Name(); titled && name != "" {
			s.Title = strings.ToUpper(name[:1]) + name[1:]
		}
		s.Properties = []Property{}
		for _, f := range layoutOf(t).fields {
			s.Properties = append(s.Properties, Property{f.name, f.schema(t.FieldByIndex(f.index).Type, titled)})
			if !f.optional {
				s.Required = append(s.Required, f.name)
			}
		}
	}
	return s
}

func (f *field) schema(t reflect.Type, titled bool) *Schema {
	s := schemaOf(t, titled)
	s.Description, s.Nullable = f.Get("doc"), titled && !f.optional && t.Kind() == reflect.Pointer
	if given := f.Get("type"); given != "" {
		s.Type = given
	}
	if given := f.Get("ts"); given != "" {
		s.TS = given
	}
	if choices := f.Get("enum"); choices != "" {
		chosen := s
		if s.Items != nil {
			chosen = s.Items
		}
		chosen.Enum = strings.Split(choices, ",")
	}
	return s
}

func schemaType(t reflect.Type) string {
	switch t {
	case rawType:
		return ""
	case bytesType:
		return "string"
	case objectType:
		return "object"
	}
	switch t.Kind() {
	case reflect.String:
		return "string"
	case reflect.Bool:
		return "boolean"
	case reflect.Float32, reflect.Float64:
		return "number"
	case reflect.Slice:
		return "array"
	case reflect.Struct, reflect.Map:
		return "object"
	case reflect.Interface:
		return ""
	}
	return "integer"
}
