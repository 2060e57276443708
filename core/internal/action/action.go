// Package action is what every handler is written against: the declaration of
// an action, the transaction that it runs in, and the parameters that many share.
package action

import (
	"reflect"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

// Action is one thing that the engine does.
type Action struct {
	Name        string
	Description string
	Writes      bool
	OnlyAdds    bool

	Params, Result reflect.Type
	// Run decodes the parameters and calls the handler.
	Run func(tx *Tx, params gjson.Result, blobs [][]byte) (any, error)
}

// Reads declares an action that leaves the graph as it was.
func Reads[P, R any](name, description string, handler func(*Tx, P) (R, error)) Action {
	return Action{
		Name: name, Description: description, Params: reflect.TypeFor[P](), Result: reflect.TypeFor[R](),
		Run: func(tx *Tx, given gjson.Result, blobs [][]byte) (any, error) {
			var params P
			if err := codec.DecodeParams(given, &params, blobs); err != nil {
				return nil, fault.Invalid.New("bad_parameters", "{action}: {cause}", name, err)
			}
			if dated, has := any(&params).(interface{ CheckAsOf() error }); has {
				if err := dated.CheckAsOf(); err != nil {
					return nil, err
				}
			}
			return handler(tx, params)
		},
	}
}

// Writes declares an action whose changes are kept.
func Writes[P, R any](name, description string, handler func(*Tx, P) (R, error)) Action {
	action := Reads(name, description, handler)
	action.Writes = true
	return action
}

// Adds declares a write that removes and replaces nothing, so that a client need not ask before it.
func Adds[P, R any](name, description string, handler func(*Tx, P) (R, error)) Action {
	action := Writes(name, description, handler)
	action.OnlyAdds = true
	return action
}
