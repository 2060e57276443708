package cast

import (
	"strings"
	"testing"

	"mnemograph/core/internal/lang"
)

func TestChineseRolesAndPetNames(t *testing.T) {
	for _, c := range []struct{ why, prose, want string }{
		{"a rank is a name", "太子笑道：“坐。”程岳说：“不敢。”太子点头。程岳笑了。太子说：“讲。”", "太子, 程岳"},
		{"a rank with one holder", "太子程景笑道：“坐。”程景点头。程景说：“好。”太子点头。太子说：“讲。”太子笑了。", "程景=太子"},
		{"a rank only spoken of", "程岳说：“太子说不去。”程岳笑道：“太子笑了。”", "程岳"},
		{"a dish is nobody", "阿牛说：“饿了。”牛排端上来了。阿牛笑了。牛排很香，牛排也贵。阿牛点头。", "阿牛"},
		{"a word may be a name", "丁香说：“走。”丁香笑了。程岳对丁香说：“好。”程岳点头。", "丁香, 程岳"},
		{
			"a title after the full name",
			strings.Repeat("孟将军笑道：“好。”孟怀远说：“走。”", 4) + "这位便是孟怀远将军。", "孟怀远=孟将军",
		},
		{
			"one character of a given name",
			"程瑾瑜说：“走。”程瑾瑜笑了。" + strings.Repeat("“瑾二爷来了。”", 3), "程瑾瑜=瑾二爷",
		},
		{"a name after a word for kin", "程岳说：“走。”程岳笑了。母亲孟婉在家。", "孟婉, 程岳"},
		{"a word after a role is a name if it acts", "丫鬟丁香端着茶。丁香笑了。丫鬟早就走了。早就该走。", "丁香"},
		{"a wife titled by her own surname", strings.Repeat("孟夫人笑道：“坐。”", 3) + "这是程岳的夫人孟氏。", "孟夫人=孟氏"},
		{
			"what a household calls its eldest lady",
			strings.Repeat("程岳道：“老太太来了。”孟母笑道：“坐。”孟母点头。", 4), "孟母=老太太, 程岳",
		},
		{
			"a servant's wife",
			strings.Repeat("孟福安说：“是。”孟福安家的笑道：“好。”", 3), "孟福安, 孟福安家的",
		},
	} {
		if got := listing(castOf(c.prose)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestChineseNamesInPassing(t *testing.T) {
	const lead = "程岳说：“走。”程岳笑了。"
	for prose, want := range map[string]string{
		"信封上写着邹文彬。":        "程岳, 邹文彬",
		"门铃把邹敏吵醒了。":        "程岳, 邹敏",
		"我叫邹锟。":            "程岳, 邹锟",
		"仆人冯九提着灯。冯九笑了。":    "冯九, 程岳",
		"彭海东是厂长。老彭从不迟到。":   "彭海东=老彭, 程岳",
		"田里黄灿灿一片。他看着高山流水。": "程岳",
		"程岳生在海边。":          "程岳",
		"“阿哥，走。”阿哥笑了。":     "程岳",
	} {
		if got := listing(castOf(lead + prose)); got != want {
			t.Errorf("%s: got %q, want %q", prose, got, want)
		}
	}
}

func TestChineseGenders(t *testing.T) {
	const speaks = "冯远说：“走。”冯远笑了。"
	for prose, want := range map[string]lang.Gender{
		"":             "",
		"丫鬟冯远进来了。":     lang.Female,
		"冯远的妻子来了。":     lang.Male,
		"冯远的丈夫来了。":     lang.Female,
		"冯远这丫头真倔。":     lang.Female,
		"冯远拍马而出。":      lang.Male,
		"冯远起身，她要走了。":   lang.Female,
		"冯远抬头一看，她要走了。": "",
	} {
		if got := find(t, castOf(speaks+prose), "冯远").Gender; got != want {
			t.Errorf("%s: got %q, want %q", prose, got, want)
		}
	}
}
