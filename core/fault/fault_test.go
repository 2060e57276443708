package fault_test

import (
	"errors"
	"fmt"
	"testing"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
)

func TestAnErrorCarriesItsReasonAndArguments(t *testing.T) {
	inner := fault.Invalid.New("cut", "it stops at line {line}", 3)
	for _, c := range []struct {
		err  error
		want string
	}{
		{
			fault.NotFound.New("no_name", `no {name:q}; try {near}, not {name} or {"a": 1}`, "{near}", []string{"A", "B"}),
			`{"type":"not_found","message":"no \"{near}\"; try A, B, not {near} or {\"a\": 1}","reason":"no_name",` +
				`"args":{"name":"{near}","near":["A","B"]}}`,
		},
		{
			fmt.Errorf("import: %w", inner),
			`{"type":"invalid","message":"import: it stops at line 3","reason":"cut","args":{"line":3}}`,
		},
		{
			fault.Corrupt.New("unreadable", "unreadable: {cause}", inner),
			`{"type":"corrupt","message":"unreadable: it stops at line 3","reason":"unreadable",` +
				`"args":{"cause":{"message":"it stops at line 3","reason":"cut","args":{"line":3}}}}`,
		},
		{
			fault.Invalid.New("gap", "{b} {a}", map[string]any{"a": 1, "b": 2}),
			`{"type":"invalid","message":"2 1","reason":"gap","args":{"a":1,"b":2}}`,
		},
		{fault.Invalid.New("empty", "it is empty"), `{"type":"invalid","message":"it is empty","reason":"empty"}`},
		{errors.New("oops"), `{"type":"internal","message":"oops","reason":"bug","args":{"cause":"oops"}}`},
	} {
		if got := string(codec.Append(nil, fault.From(c.err))); got != c.want {
			t.Errorf("\n got %s\nwant %s", got, c.want)
		}
	}
}

func TestWarningsStayStringsBesideTheirDetails(t *testing.T) {
	var result struct{ fault.Warned }
	result.Warn(fault.Say("skipped", "Skipped {count}.", 2))
	const want = `{"warnings":["Skipped 2."],` +
		`"warningDetails":[{"message":"Skipped 2.","reason":"skipped","args":{"count":2}}]}`
	if got := string(codec.Append(nil, result)); got != want {
		t.Errorf("got %s", got)
	}
}
