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

func TestJapaneseNewcomersInAShortText(t *testing.T) {
	for prose, want := range map[string]string{
		"「遅い」\n父のロイドである。":                 "ロイド",
		"宰相のグスタフは、答えを急がない。":               "グスタフ",
		"朝、弟の悠真がパンをかじった。":                 "悠真",
		"声をかけてきたのはダグラス。":                  "ダグラス",
		"わたし、高梨結衣、十六歳。\n「結衣、早く」":          "高梨結衣=結衣",
		"「待ってください、轟先生」":                   "轟先生",
		"母のベンツが車庫を出た。親友のアパートは近い。":         "",
		"先輩のシュートが網を揺らした。騎士のプレートアーマーは、重い。": "",
		"父の教育方針は厳しい。姉の結婚相手が来た。":           "",
	} {
		if got := listing(castOf(prose)); got != want {
			t.Errorf("%s: got %q, want %q", prose, got, want)
		}
	}
}
