package codec

import (
	"slices"
	"testing"
)

func FuzzWith(f *testing.F) {
	for _, key := range []string{"plain", "a.b", "*", "#", "0", "-1", ":x", "@this", `\`, `"`, "a|b", "林", "", "a b", "\n"} {
		f.Add(key)
	}
	f.Fuzz(func(t *testing.T, key string) {
		if Quote(key).Text() != key || key == "first" {
			t.Skip()
		}
		want := Object{{"first", `{"a":[1]}`}, {key, "2"}}
		if got := want[:1].With(key, "1").With(key, "2"); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
