package api

import (
	_ "embed"
	"fmt"
	"sync"

	"github.com/tidwall/gjson"

	"mnemograph/core"
	"mnemograph/core/codec"
)

// fixedOpenAPI describes the routes that are not actions.
//
//go:embed routes.json
var fixedOpenAPI string

var actions = sync.OnceValue(core.Actions)

// openAPI returns the fixed routes together with one route for each action.
var openAPI = sync.OnceValue(func() []byte {
	fixed := gjson.Parse(fixedOpenAPI)
	paths := codec.Members(fixed.Get("paths"))
	for _, action := range actions() {
		paths = append(paths, codec.Member{Key: "/v1/graphs/{graph}/" + action.Name, Value: operation(action)})
	}
	info := codec.Members(fixed.Get("info")).With("version", codec.Quote(Version))
	return codec.Append(nil, codec.Members(fixed).With("info", raw(info)).With("paths", raw(paths)))
})

func operation(action core.Action) codec.Raw {
	parameters := `{"$ref":"#/components/parameters/graph"},{"$ref":"#/components/parameters/utcOffset"}`
	if action.Writes {
		parameters += `,{"$ref":"#/components/parameters/idempotencyKey"},{"$ref":"#/components/parameters/writer"}`
	}
	envelope := rawf(`{"type":"object","required":["success","data"],"properties":{"success":{"const":true},"data":%s}}`, schemaOf(action.Result))
	return rawf(`{"post":{"operationId":"%s","tags":["%s"],"description":%s,"parameters":[%s],`+
		`"requestBody":{"required":%t,"content":{"application/json":{"schema":%s}}},`+
		`"responses":{"200":{"description":"The action's data.","content":{"application/json":{"schema":%s}}},`+
		`"default":{"$ref":"#/components/responses/failure"}}}}`,
		action.Name, action.Group, codec.Quote(action.Description), parameters,
		len(action.Params.Required) > 0, schemaOf(action.Params), envelope)
}

// schemaOf writes a schema for OpenAPI 3.1, which unlike a model's tools can say that a value may be null.
func schemaOf(s *codec.Schema) codec.Raw {
	flat := *s
	flat.Items = nil
	members := codec.Members(gjson.Parse(string(raw(flat))))
	if s.Nullable && s.Type != "" {
		members = members.With("type", rawf(`["%s","null"]`, s.Type))
	}
	if s.Items != nil {
		members = members.With("items", schemaOf(s.Items))
	}
	if s.Properties != nil {
		var properties codec.Object
		for _, p := range s.Properties {
			properties = append(properties, codec.Member{Key: p.Name, Value: schemaOf(p.Schema)})
		}
		members = members.With("properties", raw(properties))
	}
	return raw(members)
}

func raw(value any) codec.Raw { return codec.Raw(codec.Append(nil, value)) }

func rawf(format string, args ...any) codec.Raw { return codec.Raw(fmt.Sprintf(format, args...)) }
