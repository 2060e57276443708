package cast

import (
	"strings"
	"testing"
)

func TestJapaneseNicknamesAndNonNames(t *testing.T) {
	const two = "千景は笑った。千景は頷いた。「行こう」と千景が言った。"
	for _, c := range []struct{ why, prose, want string }{
		{
			"a nickname that the text gives",
			two + strings.Repeat("「ねえ、みいちゃん、見て」\n", 3) + "母は千景のことを「みいちゃん」と呼ぶ。",
			"千景=みいちゃん",
		},
		{"a name called twice over", "鯨井修は笑った。鯨井は頷いた。「鯨井さん」\n「鯨井々々と言うな」と鯨井が言った。", "鯨井修=鯨井=鯨井さん"},
		{"a polite word is no name", two + strings.Repeat("「御子息さんは元気ですか」\n", 4), "千景"},
	} {
		if got := listing(castOf(c.prose)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}
