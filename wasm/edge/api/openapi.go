package api

import (
	_ "embed"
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
	document := codec.RawOf(gjson.Parse(fixedOpenAPI)).Set("info.version", Version)
	for _, action := range actions() {
		document = document.Set("paths."+codec.Key("/v1/graphs/{graph}/"+action.Name)+".post", operation(action))
	}
	return []byte(document)
})

func operation(action core.Action) codec.Raw {
	const schema = ".content.application/json.schema"
	parameters := []codec.Raw{component("parameters/graph"), component("parameters/utcOffset")}
	if action.Writes {
		parameters = append(parameters, component("parameters/idempotencyKey"), component("parameters/writer"))
	}
	envelope := codec.Raw(`{"type":"object","required":["success","data"],"properties":{"success":{"const":true}}}`)
	return object.
		Set("operationId", action.Name).
		Set("tags", []string{action.Group}).
		Set("description", action.Description).
		Set("parameters", parameters).
		Set("requestBody.required", len(action.Params.Required) > 0).
		Set("requestBody"+schema, action.Params.JSON(allowNull)).
		Set("responses.:200.description", "The action's data.").
		Set("responses.:200"+schema, envelope.Set("properties.data", action.Result.JSON(allowNull))).
		Set("responses.default", component("responses/failure"))
}

func component(name string) codec.Raw { return object.Set("$ref", "#/components/"+name) }

// allowNull says what OpenAPI 3.1 can, and a model's tools cannot.
func allowNull(part *codec.Schema, written codec.Raw) codec.Raw {
	if part.Nullable && part.Type != "" {
		return written.Set("type", []string{part.Type, "null"})
	}
	return written
}
