package read

import (
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/lang/zh"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// These ties rest on a name, a surname or the age of the prose, which no one rule's examples can show.
func TestChineseTiesBeyondOneRule(t *testing.T) {
	mother := &scene.Name{Form: "孟母", Bearer: "孟母", Family: "孟", Type: "character", Gender: lang.Female}
	cousin := &scene.Name{Form: "孟夏", Bearer: "孟夏", Family: "孟", Type: "character"}
	cast := append(exampleCast(t, zh.Language), mother, cousin)
	oldNovel := strings.Repeat("众人道：“好。”\n", 20)
	for prose, want := range map[string][]string{
		"孟母放下筷子。孟迟低着头。":               {"孟母 parent 孟迟"},
		"孟母放下筷子。孟迟低着头。孟夏没说话。":         nil,
		"此乃孟迟之弟孟夏。":                   {"孟夏 sibling 孟迟"},
		"此乃孟迟之弟冯远。":                   {"冯远 sworn_sibling 孟迟"},
		"程霜的侍妾小禾来了。":                  nil,
		"程霜进了门。他的丫鬟小禾迎上来。":            nil,
		"程霜推开门。父亲不在，母亲陶小禾正在做饭。":       {"陶小禾 parent 程霜"},
		oldNovel + "程霜进了门。他的丫鬟小禾迎上来。": {"小禾 servant 程霜"},
	} {
		var got []string
		for _, c := range (&chapter{Scene: cast.read(prose, zh.Language)}).claims() {
			if c.Kind == claim.Tie && c.Whom != "" {
				got = append(got, c.Who+" "+string(claim.ParseRole(c.Key).Kind)+" "+c.Whom)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", strings.TrimPrefix(prose, oldNovel), got, want)
		}
	}
}

func TestVerseIsNoDeed(t *testing.T) {
	cast := exampleCast(t, zh.Language)
	for prose, want := range map[string]int{"孟迟提剑上高楼，江水无声日夜流；旧事已随春草尽，空余明月照孤舟。": 0, "孟迟提剑上高楼，不说话。": 1} {
		if got := len((&chapter{Scene: cast.read(prose, zh.Language)}).acts()); got != want {
			t.Errorf("%s: got %d acts, want %d", prose, got, want)
		}
	}
}
