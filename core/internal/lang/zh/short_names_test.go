package zh

import (
	"strings"
	"testing"

	"mnemograph/core/internal/text"
)

func TestClassicalShortNames(t *testing.T) {
	matcher := text.NewMatcher([]text.Pattern{{Name: "程岳"}, {Name: "孟布"}, {Name: "冯遂"}})
	for prose, want := range map[string]string{
		"程岳入城。岳曰：“善。”岳大喜，众人谓岳不可。": "程岳 岳 岳 岳",
		"岳曰：“善。”程岳入城。":            "程岳",
		"程岳入城。岳大喜。":               "程岳",
		"孟布至。布曰：“善。”布衣之交，不可忘也。":   "孟布 布",
		"冯遂至。遂曰：“善。”遂入城。":         "冯遂 遂",
	} {
		var got []string
		for _, m := range Language.FindNames(matcher, prose) {
			got = append(got, m.In(prose))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", prose, got, want)
		}
	}
}
