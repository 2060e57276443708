package cast_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mnemograph/core/codec"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

var update = flag.Bool("update", false, "rewrite the snapshots, and note their sum under a new read.Version")

// TestSnapshots shows what a change of rules does to whole pages. It also holds read.Version to
// what is read: files carry their readings, and would keep stale ones under an unchanged number.
func TestSnapshots(t *testing.T) {
	pages, _ := filepath.Glob("testdata/*.txt")
	sum := sha256.New()
	for _, page := range pages {
		body, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		g := graph.New()
		chapter := g.Chapters.Put(&graph.Chapter{Ch: new(1)})
		g.Texts.Put(&graph.Text{Row: chapter.Row, Body: string(body)})
		library := story.NewLibrary(g)
		sum.Write(codec.Append(nil, library.Cache()))
		compare(t, filepath.Join("testdata/snapshots", filepath.Base(page)), claimsOf(library.View(nil).Chapter(1)))
	}
	const path = "testdata/snapshots/version"
	noted, _ := os.ReadFile(path)
	now := fmt.Sprintf("%d %x\n", read.Version, sum.Sum(nil))
	if string(noted) != now && strings.HasPrefix(string(noted), fmt.Sprint(read.Version, " ")) {
		t.Fatal("readings have changed, so raise read.Version and run this test with -update")
	}
	compare(t, path, now)
}

func claimsOf(c *story.Chapter) string {
	var lines strings.Builder
	for _, found := range c.Reading.Claims {
		said := strings.Fields(strings.Join([]string{found.Who, found.Key, found.Value, found.Whom}, " "))
		if found.Kind == claim.Manner {
			said = append(said, found.Near...)
		}
		fmt.Fprintf(&lines, "%s [%s] strength %d stance %d %s | %s\n", found.Kind, strings.Join(said, " "),
			found.Strength, found.Stance, found.Rule, text.Clip(text.OneLine(found.Span.In(c.Text)), 50))
	}
	return lines.String()
}

func compare(t *testing.T, path, got string) {
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if want, _ := os.ReadFile(path); string(want) != got {
		t.Errorf("%s is out of date: run this test with -update, and read the difference", path)
	}
}
