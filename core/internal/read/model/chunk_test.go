package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/list"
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
			chunks := Chunks(tt.body, chunkTokens)
			var joined strings.Builder
			for _, c := range chunks {
				if joined.WriteString(c.Text); c.Tokens > chunkTokens || !strings.Contains(tt.body, c.Text) {
					t.Errorf("a chunk of %d tokens is too long, or not from the text", c.Tokens)
				}
				if found, _ := FindChunk(tt.body, c.ID()); found.Text != c.Text {
					t.Errorf("the chunk at %d is not found by its id", c.Start)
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

func TestOnlyWhatAnEditChangedIsUnread(t *testing.T) {
	body := numbered("On day %d Lark rang the bell.\n\n", 3000)
	var x graph.Extraction
	MarkRead(&x, body)
	for edited, want := range map[string][]int{ // the paragraphs in each chunk
		strings.ReplaceAll(body, "\n\n", "\n"):                             nil,
		strings.Replace(body, "day 7 Lark", "day 7, in the rain, Lark", 1): {3},
		strings.Replace(body, "On day 7 Lark rang the bell.\n\n", "", 1):   {3},
		"Odo woke first.\n\n" + body + "The end.":                          {2, 2},
	} {
		unread := Unread(Surviving(x, body, edited), edited, chunkTokens)
		if got := list.Map(unread, func(c Chunk) int { return len(text.Paragraphs(c.Text)) }); !slices.Equal(got, want) {
			t.Errorf("%.40q: unread are chunks of %v paragraphs, want %v", edited, got, want)
		}
	}
}

func TestAPromptFitsItsContext(t *testing.T) {
	about := Background{
		Cast:    append([]Known{{"沈砚", "character", []string{"小砚"}}}, slices.Repeat([]Known{{Name: "路人", Type: "character"}}, 50_000)...),
		Facts:   slices.Repeat([]Fact{{"000001", "铜钥匙, holder: 沈砚", "chapter 1", "他收起铜钥匙。"}}, 500),
		Threads: slices.Repeat([]string{"铜钥匙"}, 500),
	}
	for _, context := range []int{SmallestContext, 4096, 32_000} {
		budget := Fitting(context)
		chunk := Chunks(numbered("第%d天，沈砚敲响了钟。", 3000), budget.Passage)[0]
		prompt := Prompt([]Passage{{Title: strings.Repeat("钟楼", 500), Text: chunk.Text}}, about, budget.Background)
		if tokens := text.Tokens(prompt); tokens > context*3/4 {
			t.Errorf("the prompt takes %d tokens of %d", tokens, context)
		}
		for _, want := range []string{"- 沈砚 (character), also called 小砚\n", "- 铜钥匙\n", "- #000001 铜钥匙, holder: 沈砚 (chapter 1) «他收起铜钥匙。»", "中文"} {
			if context > SmallestContext && !strings.Contains(prompt, want) {
				t.Errorf("in a context of %d the prompt lacks %q", context, want)
			}
		}
	}
}
