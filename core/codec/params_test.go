package codec_test

import (
	"testing"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
)

// The adapters keep a model inside its scope by dropping parameters by name, so the engine may take no spelling that they miss.
func TestAParameterIsTakenInAnyCaseButByNoLookAlike(t *testing.T) {
	for key, taken := range map[string]bool{
		"scenario_ids": true, "SCENARIOIDS": true, "scenario-ids": false, "ſcenarioIds": false, "scenarİoIds": false,
	} {
		var params struct {
			ScenarioIDs string `json:"scenarioIds"`
		}
		err := codec.DecodeParams(gjson.Parse(`{"`+key+`": "a"}`), &params, nil)
		if (err == nil) != taken || (params.ScenarioIDs == "a") != taken {
			t.Errorf("%s gave %+v, %v", key, params, err)
		}
	}
}
