package text

import (
	"fmt"
	"strings"
	"testing"
)

func FuzzSievePassesWhatAMatcherFinds(f *testing.F) {
	f.Add("Mr. Gray", "He met MR\nGray.")
	f.Add("Mr Gray", "He met Mr. Gray.")
	f.Add("山田 太郎", "それは山田太\n郎だった")
	f.Add("Straße", "in der Strasse")
	f.Add("ｱｷﾗ", "アキラは")
	f.Add("O’Hara", "Ｏ'Ｈａｒａ")
	f.Add("𠮷田・アン", "𠮷田·アン")
	f.Fuzz(func(t *testing.T, name, body string) {
		name = Head(name, 200) // as in a lexicon; the matcher's cost grows with the square of a longer one
		for _, body := range []string{body, body + " " + name} {
			if NewMatcher([]Pattern{{Name: name}}).Occurs(body) && !NewSieve(body).MayHold(NewProbe(name)) {
				t.Errorf("%q is in %q, but the sieve stops it", name, body)
			}
		}
	})
}

func TestSieveStopsMostAbsentNames(t *testing.T) {
	var body strings.Builder
	for i := range 3000 {
		body.WriteRune(rune(0x4E00 + i*i%2999))
	}
	sieve, passed := NewSieve(body.String()), 0
	for i := range 1000 {
		if sieve.MayHold(NewProbe(fmt.Sprintf("%c%c", 0x6000+i, 0x4E00+i))) {
			passed++
		}
	}
	if passed > 100 {
		t.Errorf("%d of 1000 absent names passed", passed)
	}
}
