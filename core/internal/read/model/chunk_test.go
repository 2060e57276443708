package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

func numbered(format string, n int) string {
	var body strings.Builder
	for i := range n {
		fmt.Fprintf(&body, format, i)
	}
	return body.String()
}

func TestChunksHoldTheWholeText(t *testing.T) {
	tests := []struct {
		name, body  string
		least, most int
	}{
		{"blank", " \n\n", 0, 0},
		{"short", "Lark rang the bell.\n\nOdo slept.", 1, 1},
		{"paragraphs", numbered("On day %d Lark rang the bell.\n\n", 3000), 8, 24},
		{"one paragraph", numbered("第%d天，沈砚敲响了钟。", 3000), 10, 30},
		{"no punctuation", strings.Repeat("钟", 50_000), 13, 39},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			chunks := Chunks(tt.body)
			var joined strings.Builder
			for _, c := range chunks {
				if joined.WriteString(c.Text); c.Tokens > chunkTokens || !strings.Contains(tt.body, c.Text) {
					t.Errorf("a chunk of %d tokens is too long, or not from the text", c.Tokens)
				}
			}
			if text.Squeeze(joined.String()) != text.Squeeze(tt.body) {
				t.Error("the chunks do not add up to the text")
			}
			if len(chunks) < tt.least || len(chunks) > tt.most {
				t.Errorf("%d chunks, want %d to %d", len(chunks), tt.least, tt.most)
			}
		})
	}
}

func TestAnEditLeavesOtherChunksRead(t *testing.T) {
	body := numbered("On day %d Lark rang the bell.\n\n", 3000)
	x := graph.Extraction{Read: IDs(Chunks(body))}
	for edited, want := range map[string]int{
		strings.ReplaceAll(body, "\n\n", "\n"):                             0,
		strings.Replace(body, "day 7 Lark", "day 7, in the rain, Lark", 1): 1,
		"Odo woke first.\n\n" + body + "The end.":                          2,
	} {
		if got := Unread(Chunks(edited), Surviving(x, edited).Read); len(got) != want {
			t.Errorf("%.40q: %d chunks unread, want %d", edited, len(got), want)
		}
	}
}

func TestPrompt(t *testing.T) {
	crowd := slices.Repeat([]Known{{Name: "路人", Type: "character"}}, 50_000)
	about := Background{Title: strings.Repeat("钟楼", 500), Cast: append([]Known{{"沈砚", "character", []string{"小砚"}}}, crowd...), Threads: slices.Repeat([]string{"铜钥匙"}, 500)}
	prompt := Prompt("沈砚敲响了钟。", about)
	for _, want := range []string{"- 沈砚 (character), also called 小砚\n", "- 铜钥匙\n", "钟楼", "<passage>\n沈砚敲响了钟。\n</passage>", "中文", "flashback"} {
		if !strings.Contains(prompt, want) {
			t.Errorf("the prompt lacks %q", want)
		}
	}
	if overhead := text.Tokens(prompt); overhead > chunkTokens/2 {
		t.Errorf("the prompt costs %d tokens beside its passage", overhead)
	}
}
