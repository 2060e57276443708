package read

import (
	"slices"
	"testing"

	"mnemograph/core/internal/lang/ja"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/scene"
)

// These rest on who else is about, or on the next sentence, which no one rule's examples can show.
func TestJapaneseTiesBeyondOneRule(t *testing.T) {
	mother := &scene.Name{Form: "ハンナ母さん", Bearer: "ハンナ母さん", Type: "character"}
	cast := append(exampleCast(t, ja.Language), mother)
	for prose, want := range map[string]string{
		"僕には妹がいる。名前は小春。":           "小春 妹 <I>",
		"僕には親友がいる。恭平という。":          "恭平 親友 <I>",
		"僕には妹がいない。名前は小春。":          "",
		"僕は起きた。ハンナ母さんが笑った。":        "ハンナ母さん 母さん <I>",
		"恭平は起きた。ハンナ母さんが笑った。":       "",
		"僕は歩いた。修が手を振った。娘の小春も来た。":   "小春 娘 <I>?",
		"小春は起きた。小春は笑った。侍女のノエルが来た。": "ノエル 侍女 小春",
		"小春は起きた。小春は笑った。長男の恭平が来た。":  "恭平 長男 小春?",
	} {
		claims := (&chapter{Scene: cast.read(prose, ja.Language)}).claims()
		if got := describe(slices.DeleteFunc(claims, func(c claim.Claim) bool { return c.Kind != claim.Tie })); got != want {
			t.Errorf("%s: got %q, want %q", prose, got, want)
		}
	}
}

func TestJapaneseNarratorOwnsAName(t *testing.T) {
	c := &chapter{Scene: exampleCast(t, ja.Language).read("ノエル、十歳。それが今の僕だ。僕の朝は早い。", ja.Language)}
	if !slices.ContainsFunc(c.narrator(), func(found claim.Claim) bool { return found.Who == "ノエル" }) {
		t.Errorf("got %v, want her name", c.narrator())
	}
}
