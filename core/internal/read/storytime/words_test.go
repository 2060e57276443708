package storytime

import (
	"os"
	"regexp"
	"testing"
)

// A list is found by its name, so a slip in either place would leave it empty without a sign.
func TestEveryListIsBothReadAndGiven(t *testing.T) {
	source, err := os.ReadFile("words.go")
	if err != nil {
		t.Fatal(err)
	}
	read := map[string]bool{"": true} // what stands before the first list
	for _, call := range regexp.MustCompile(`wordsOf\("(\w+)"\)`).FindAllStringSubmatch(string(source), -1) {
		if read[call[1]] = true; lists[call[1]] == "" {
			t.Errorf("no language gives %s", call[1])
		}
	}
	for name := range lists {
		if !read[name] {
			t.Errorf("nothing reads %s", name)
		}
	}
}
