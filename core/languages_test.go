package core

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"mnemograph/core/internal/read"
)

// TestLogicNamesNoLanguage keeps a language to its folder and its line. Code elsewhere
// may not import the folder, spell its code, or use the constant that package lang has for it.
func TestLogicNamesNoLanguage(t *testing.T) {
	const languages, list = "internal/lang", "internal/read/languages"
	names := map[string]bool{"lang.English": true, "lang.Chinese": true, "lang.Japanese": true}
	for _, l := range read.Languages {
		names[strconv.Quote(string(l.Code))] = true
		names[strconv.Quote(path.Join("mnemograph/core", languages, string(l.Code)))] = true
	}
	files := token.NewFileSet()
	err := filepath.WalkDir(".", func(file string, _ fs.DirEntry, err error) error {
		if dir := filepath.ToSlash(file); dir == languages || dir == list {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		source, err := parser.ParseFile(files, file, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(source) {
			if name := spelling(node); names[name] {
				t.Errorf("%s names a language: %s", files.Position(node.Pos()), name)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// spelling returns a literal or a qualified name as it is written, and "" for any other node.
func spelling(node ast.Node) string {
	switch n := node.(type) {
	case *ast.BasicLit:
		return n.Value
	case *ast.SelectorExpr:
		if qualifier, isName := n.X.(*ast.Ident); isName {
			return qualifier.Name + "." + n.Sel.Name
		}
	}
	return ""
}
