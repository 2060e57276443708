package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/store/graph"
)

func mustParse(t *testing.T, reply string) graph.Extraction {
	t.Helper()
	x, _, err := parse(reply)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func TestGround(t *testing.T) {
	chapters := []string{"Lark Hale rang the bell.\n“It’s late,”\nshe said, at the old mill.", "沈砚道：「走吧，天亮了。」Odo met Lark Hale.“我不走，”他说，“你先走。”"}
	chapters[0] = `"I will _never_ go," said Lark, "and you know it." ` + chapters[0]
	tests := []struct{ name, reply, first, second, warning string }{
		{"exact quote", `{"events": [{"event": "e", "quote": "Odo met"}]}`, "", "@e<Odo met>", ""},
		{"space and marks", `{"events": [{"event": "e", "quote": "\"It's late,\" she said"}]}`, "@e<“It’s late,”\nshe said>", "", ""},
		{"width and brackets", `{"events": [{"event": "e", "quote": "沈砚道:“走吧,天亮了。”"}]}`, "", "@e<沈砚道：「走吧，天亮了。」>", ""},
		{"closed early", `{"events": [{"event": "e", "quote": "“Lark Hale rang.”"}]}`, "@e<Lark Hale rang>", "", ""},
		{"invented quote", `{"threads": [{"name": "the key", "quote": "Odo fled"}]}`, "", "", "quote is not in the chapter: the key"},
		{"quote across chapters", `{"events": [{"event": "e", "quote": "old mill.沈砚"}]}`, "", "", "quote is not"},
		{"no quote", `{"entities": ["Old Mill", "沈砚"], "events": ["The bells ring", "天亮了"]}`, "Old Mill | @The bells ring", "沈砚 | @天亮了", ""},
		{"invented with no quote", `{"entities": [{"name": "Odo", "aliases": ["Rook"]}], "events": ["Odo poisons the king", "沈砚杀了皇帝"], "concepts": ["aether"]}`,
			"", "Odo", "book: Rook. Dropped the model's items that have no quote, and whose words the chapter lacks: Odo poisons the king; 沈砚杀了皇帝; aether"},
		{"emphasis", `{"events": [{"event": "e", "quote": "I will never go"}]}`, "@e<I will _never_ go>", "", ""},
		{"speech tag left out", `{"events": [{"event": "e", "quote": "“I will never go, and you know it.”"}, {"event": "f", "quote": "我不走，你先走"}]}`,
			"@e<I will _never_ go,\" said Lark, \"and you know it>", "@f<我不走，”他说，“你先走>", ""},
		{"words left out", `{"events": [{"event": "e", "quote": "I will go, and you know it"}]}`, "", "", "quote is not"},
		{"name inside a name", `{"entities": ["Lark Hale", "Hale"]}`, "Lark Hale | Hale", "", ""},
		{"a thing named in the text's words", `{"entities": [{"name": "mill bell", "type": "object", "quote": "rang the bell"},
			{"name": "golden bell", "type": "object", "quote": "rang the bell"}]}`, "mill bell<rang the bell>", "", "book: golden bell"},
		{"part of a word", `{"entities": ["Bel"]}`, "", "", "nowhere in the book: Bel"},
		{"known by an alias", `{"entities": [{"name": "Odo Marsh", "aliases": ["Odo"]}], "relations": [{"from": "Odo Marsh", "to": "沈砚", "type": "kin"}]}`,
			"", "Odo Marsh/Odo | Odo Marsh-kin-沈砚", ""},
		{"elsewhere in the book", `{"entities": ["Isolde"]}`, "", "Isolde", ""},
		{"relation to nobody", `{"relations": [{"from": "Odo", "to": "Zed", "type": "kin", "quote": "Odo met"}]}`, "", "", "Odo → Zed"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			g := Ground(mustParse(t, tt.reply), chapters, Book{HasName: func(name string) bool { return name == "Isolde" }})
			out, warnings := g.Chapters, textsOf(g.Warnings)
			if got := []string{outline(out[0]), outline(out[1])}; !slices.Equal(got, []string{tt.first, tt.second}) {
				t.Errorf("got %q", got)
			}
			if got := strings.Join(warnings, " "); !strings.Contains(got, tt.warning) || tt.warning == "" && got != "" {
				t.Errorf("warnings %q, want %q", got, tt.warning)
			}
		})
	}
}

func TestGroundManyQuotes(t *testing.T) {
	var x graph.Extraction
	var chapters []string
	for i := range 500 {
		line := fmt.Sprintf("Bell %d rang", i)
		chapters = append(chapters, line+". Bell 0 rang")
		x.Events = append(x.Events, graph.ExtractedEvent{Text: "e", Quote: line}, graph.ExtractedEvent{Text: "f", Quote: line + " twice"})
	}
	g := Ground(x, chapters, Book{})
	out, warnings := g.Chapters, textsOf(g.Warnings)
	for i, got := range out {
		if want := fmt.Sprintf("@e<Bell %d rang>", i); outline(got) != want {
			t.Fatalf("chapter %d has %q", i, outline(got))
		}
	}
	if len(warnings) != 1 || !strings.HasSuffix(warnings[0], "+488.") {
		t.Errorf("warnings %q", warnings)
	}
}

func TestSurviving(t *testing.T) {
	x := mustParse(t, `{
		"entities": [{"name": "Lark", "aliases": ["Birdie"], "tags": {"eyes": "grey", "age": 19}, "quote": "grey eyes"}, "Odo"],
		"relations": [{"from": "Lark", "to": "Odo", "type": "niece", "quote": "her uncle"}],
		"events": [{"event": "rings", "quote": "rang the bell"}, {"event": "unquoted"}]}`)
	before := outline(x)
	got := outline(Surviving(x, "", "Lark, 19, had green eyes. She rang\nthe bell."))
	if want := "Lark[age=19] | @rings<rang\nthe bell>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if outline(x) != before {
		t.Error("the stored extraction was changed")
	}
}
