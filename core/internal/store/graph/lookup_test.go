package graph_test

import (
	"strconv"
	"testing"

	"mnemograph/core/internal/store/graph"
)

func TestBetweenFollowsChangesToACrowdedPair(t *testing.T) {
	g := graph.New()
	a, b := g.Entities.Put(&graph.Entity{Name: "a"}).ID, g.Entities.Put(&graph.Entity{Name: "b"}).ID
	expect := func(from, to graph.ID, kind string, want int) {
		t.Helper()
		if got := len(g.Between(from, to, kind)); got != want {
			t.Fatalf("%d relations of type %q, want %d", got, kind, want)
		}
	}
	var last *graph.Relation
	for i := range 200 {
		last = g.Relations.Put(&graph.Relation{From: a, To: b, Type: "Kind " + strconv.Itoa(i)})
		expect(a, b, "kind "+strconv.Itoa(i), 1)
	}
	expect(b, a, last.Type, 0)
	g.Commit()

	renamed := *last
	renamed.Type = "kind 0"
	g.Relations.Put(&renamed)
	expect(a, b, last.Type, 0)
	expect(a, b, "kind 0", 2)
	g.Abort()
	expect(a, b, last.Type, 1)
	expect(a, b, "kind 0", 1)
}
