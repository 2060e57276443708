package dictionary

import (
	"os"
	"strings"
	"testing"
)

func unfolded(r rune) rune { return r }

func TestAPackedListGivesItsWordsAndCosts(t *testing.T) {
	const sizes, shapes, costs, steps, tails = "\x04\x05", "\x00\x11\x10\x01", "gpIm", "\x00\x01\x0a\x8c\x01", "点口"
	packed := []byte(sizes + shapes + costs + steps + tails)
	if got, want := unpack(packed), "一g\n一丁点p\n一下I\n二口m\n"; got != want {
		t.Errorf("unpacked %q, want %q", got, want)
	}
	words := New(packed, unfolded)
	if entry, listed := words.Lookup("一下"); !listed || entry != (Entry{Cost: 8, Proper: true}) {
		t.Errorf("found %v, %v", entry, listed)
	}
}

func TestEveryListedChineseWordIsFound(t *testing.T) {
	packed, err := os.ReadFile("../../lang/zh/dictionary/words.bin")
	if err != nil {
		t.Fatal(err)
	}
	words := New(packed, unfolded)
	for line := range strings.FieldsSeq(unpack(packed)) {
		if _, listed := words.Lookup(line[:len(line)-1]); !listed {
			t.Fatalf("%s is not found", line)
		}
	}
}
