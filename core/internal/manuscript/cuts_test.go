package manuscript

import (
	"fmt"
	"strings"
	"testing"
)

func TestCutsOverruleTheHeadings(t *testing.T) {
	const (
		ford = "She crossed the ford at dusk, and nobody saw her go."
		mill = "The mill had stood empty since the flood, or so they said."
		road = "By noon the road was dry, and she took off her coat."
		zh   = "她在黄昏时过了河，没有人看见她离开。"
	)
	for _, c := range []struct {
		name, text string
		cuts       Cuts
		want       string // each chapter's own number, title and count of lines
	}{
		{"a join", "Chapter 1|" + ford + "|Chapter 2|" + mill + "|Chapter 3|" + road, Cuts{Join: []string{mill}}, "1 Chapter 1 3, 3 Chapter 3 1"},
		{"a split at a title", "Chapter 1|" + ford + "|The Mill|" + mill, Cuts{Split: []string{"The Mill\n" + mill}}, "1 Chapter 1 1,  The Mill 1"},
		{"a split at a sentence", "Chapter 1|" + ford + "|" + mill, Cuts{Split: []string{mill}}, "1 Chapter 1 1,   1"},
		{"one of two breaks", ford + "|* * *|" + mill + "|* * *|" + road, Cuts{Split: []string{"* * * By noon"}}, "  3,   2"},
		{"a split where one starts", "Chapter 1|" + ford, Cuts{Split: []string{ford}, Join: []string{ford}}, "1 Chapter 1 1"},
		{
			"titles in capitals", "THE FORD|" + ford + "|A Note|" + mill + "|THE THREE ROADS|" + road,
			Cuts{Example: "THE FORD"}, " THE FORD 3,  THE THREE ROADS 1",
		},
		{"an ornament", "◆渡口|" + zh + "|夜|" + zh + "又|◆一夜风雨|" + zh + "再", Cuts{Example: "◆渡口"}, " 渡口 3,  一夜风雨 1"},
		{
			"days over their scenes", "Prologue|" + road + "|Day One|" + ford + "|Chapter 1|" + mill + "|Day Two: Rain|Day two was worse than any day she had known.",
			Cuts{Example: "Day One"}, " Prologue 1, 1 Day One 3, 2 Day Two: Rain 1",
		},
		{"a chapter by itself", "Chapter 7|" + ford, Cuts{Example: "Day One"}, "7 Chapter 7 1"},
	} {
		book, err := Read([]File{{Text: strings.ReplaceAll(c.text, "|", "\n\n")}}, Options{Cuts: c.cuts})
		var got []string
		for _, chapter := range book.Chapters {
			got = append(got, fmt.Sprint(chapter.Own, " ", chapter.Title, " ", len(strings.Split(chapter.Text, "\n\n"))))
		}
		if err != nil || strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, %v", c.name, got, err)
		}
	}
}
