package lang

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A list is found by its name, so a slip in either place would leave it empty without a sign.
func TestEveryPooledListIsBothReadAndGiven(t *testing.T) {
	declaration, read, internal := regexp.MustCompile(`Pooled\("(\w+)"\)`), map[string]bool{}, os.DirFS("..")
	err := fs.WalkDir(internal, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") {
			return err
		}
		source, err := fs.ReadFile(internal, path)
		for _, call := range declaration.FindAllStringSubmatch(string(source), -1) {
			if read[call[1]] = true; len(Pooled(call[1]).All()) == 0 {
				t.Errorf("no language gives %s, which %s reads", call[1], path)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, given := range shares() {
		if !read[name] {
			t.Errorf("nothing reads %s, which %s gives", name, given[0].language)
		}
	}
}

func TestAPooledListKeepsEachLanguagesShare(t *testing.T) {
	for _, word := range []string{"prologue", "楔子", "プロローグ"} {
		if !HeadingPrologues.Has(word) {
			t.Errorf("the pool lacks %s", word)
		}
	}
	own := HeadingPrologues.In(English).All()
	if !slices.Contains(own, "prologue") || slices.Contains(own, "楔子") || len(HeadingPrologues.In("xx").All()) > 0 {
		t.Errorf("the English share is %q", own)
	}
}
