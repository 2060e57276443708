package lens

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

// Filter is a set of conditions on metadata, all of which must hold.
type Filter []condition

type condition struct {
	key      string
	operator func(order int) bool // of the stored value against the wanted one
	negated  bool
	wanted   []gjson.Result // any of them
}

func equal(order int) bool { return order == 0 }

var operators = map[string]condition{
	"eq": {operator: equal}, "in": {operator: equal},
	"ne": {operator: equal, negated: true}, "nin": {operator: equal, negated: true},
	"gt":  {operator: func(order int) bool { return order > 0 }},
	"gte": {operator: func(order int) bool { return order >= 0 }},
	"lt":  {operator: func(order int) bool { return order < 0 }},
	"lte": {operator: func(order int) bool { return order <= 0 }},
}

// ParseFilter reads {"key": value}, {"key": [any, of, these]} and {"key": {"gte": 1, "lt": 5}}.
func ParseFilter(given codec.Object) (f Filter, err error) {
	for _, member := range given {
		tests := codec.Members(gjson.Parse(string(member.Value)))
		if len(tests) == 0 {
			tests = codec.Object{{Key: "eq", Value: member.Value}}
		}
		for _, test := range tests {
			c, known := operators[strings.TrimPrefix(test.Key, "$")] // as MongoDB and LangGraph spell them
			if !known {
				return nil, fault.Invalid.New("unknown_operator",
					"the filter of {key:q} has {operator:q}; use eq, ne, in, nin, gt, gte, lt or lte", member.Key, test.Key)
			}
			c.key, c.wanted = member.Key, items(test.Value)
			f = append(f, c)
		}
	}
	return f, nil
}

// items returns the elements of a list, or else the one value. An absent one is null.
func items(raw codec.Raw) []gjson.Result {
	value := gjson.Parse(string(raw))
	if value.IsArray() {
		return value.Array()
	}
	return []gjson.Result{value}
}

// Matches reports whether every condition holds. Of a stored list, one element is enough.
func (f Filter) Matches(metadata codec.Object) bool {
	for _, c := range f {
		if slices.ContainsFunc(items(metadata.Get(c.key)), c.accepts) == c.negated {
			return false
		}
	}
	return true
}

func (c condition) accepts(stored gjson.Result) bool {
	return slices.ContainsFunc(c.wanted, func(wanted gjson.Result) bool {
		if stored.Type == gjson.Number && wanted.Type == gjson.Number {
			return c.operator(cmp.Compare(stored.Num, wanted.Num))
		}
		return stored.Type == wanted.Type && c.operator(cmp.Compare(stored.String(), wanted.String()))
	})
}
