package text

import "testing"

func TestFindReworded(t *testing.T) {
	for _, c := range []struct{ quote, body, want string }{
		{"hid a key", "It rained. Ann hid a brass key in the wall.", "hid a brass key"},
		{"Ann hid a key.", "It rained. Then Ann hid\na key there. Bob slept.", "Then Ann hid\na key there."},
		{"Ann sighed.", "Ann softly sighed!", "Ann softly sighed!"},
		{"Ann sighed.", "Bob sighed.", ""},
		{"把钥匙藏在井里", "天黑了。她把那把钥匙藏在枯井里，转身走了。", "把钥匙藏在枯井里"},
		{"Ann hid the key in the wall.", "Ann sold the mill to the miller.", ""},
		{"…", "Ann…", ""},
	} {
		span, _ := FindReworded(c.quote, c.body, func(string) bool { return true })
		if got := span.In(c.body); got != c.want {
			t.Errorf("%q in %q: got %q, want %q", c.quote, c.body, got, c.want)
		}
	}
}
