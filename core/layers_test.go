package core

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestImportsPointOneWay holds the code to the table of packages in the
// architecture page: a package imports only those listed after it, and nothing
// that reaches outside the engine.
func TestImportsPointOneWay(t *testing.T) {
	page, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	var order []string
	for _, row := range regexp.MustCompile("(?m)^\\| `core[^|]*").FindAllString(string(page), -1) {
		order = append(order, regexp.MustCompile(`core(/[\w*]+)*`).FindAllString(row, -1)...)
	}
	layer := func(path string) int {
		// A package that is not listed belongs to the listed one above it, short of the root.
		path = strings.TrimPrefix(path, "mnemograph/")
		if siblings := path[:strings.LastIndex(path, "/")+1] + "*"; slices.Contains(order, siblings) {
			return slices.Index(order, siblings)
		}
		for strings.Count(path, "/") > 1 && !slices.Contains(order, path) {
			path = path[:strings.LastIndex(path, "/")]
		}
		return slices.Index(order, path)
	}
	impure := regexp.MustCompile(`^(os|net|syscall|math/rand|crypto/rand|log)(/|$)`)

	err = filepath.WalkDir(".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if entry.Name() == "testdata" {
			return fs.SkipDir
		}
		pkg, noGo := build.ImportDir(dir, 0)
		if pkg.IsCommand() { // a tool for working on the engine, and no part of it
			return nil
		}
		path := filepath.ToSlash(filepath.Join("core", dir))
		if noGo == nil && layer(path) < 0 {
			t.Errorf("%s is not in the architecture page's table", path)
		}
		for _, imported := range pkg.Imports {
			if impure.MatchString(imported) || strings.HasPrefix(imported, "mnemograph/") && layer(imported) < layer(path) {
				t.Errorf("%s imports %s", path, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
