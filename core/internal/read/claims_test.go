package read

import (
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
)

// readExample reads a passage with the names of its language's examples.
func readExample(t testing.TB, body string) Reading {
	return Chapter(body, exampleCast(t, LanguageOf(body)).mentions(body))
}

func TestStatedRelations(t *testing.T) {
	for body, want := range map[string]string{
		"Tobin was Ines's younger brother.":                    "Tobin younger brother Ines",
		"Ines waved. Her husband, Tobin, did not.":             "Tobin husband Ines",
		"Hale, the tutor of Ines, coughed.":                    "Hale tutor Ines",
		"Tobin had fallen in love with Ines.":                  "Tobin fallen in love with Ines",
		"Ines lived in Leeds. Tobin joined the Salt Guild.":    "Ines lived in Leeds; Tobin joined Salt Guild",
		`"Hale and I have been rivals for years," said Tobin.`: "Hale rivals Tobin",
		`"Hale," said Ines, "we are friends."`:                 "Ines friends Hale",
		"Tobin was not Ines's brother.":                        "",
		"Was Tobin Ines's brother? If Hale was her son, good.": "",
		"Tobin was Ines's brother's friend.":                   "",
		"程霜的師父孟迟來了。":                                           "孟迟 師父 程霜",
		"孟迟之女程霜拜入青云宗。":                                         "程霜 女 孟迟; 程霜 拜入 青云宗",
		"程霜拜孟迟为师。":                                             "孟迟 师 程霜",
		"程霜嫁给了孟迟。":                                             "程霜 嫁给 孟迟",
		"孟迟不是程霜的哥哥。":                                           "",
		"小春は幼なじみの恭平くんを呼んだ。":                                    "恭平 幼なじみ 小春",
		"恭平は弓道部の部長だ。":                                          "恭平 部長 弓道部",
		"恭平は小春の師匠になった。":                                        "恭平 師匠 小春",
		"恭平は小春の師匠にならなかった。":                                     "",
		"恭平は小春を弟子にした。":                                         "小春 弟子 恭平",
		"程霜被孟迟收为弟子。":                                           "程霜 弟子 孟迟",
		"程霜拜在孟迟门下。":                                            "程霜 门下 孟迟",
		"孟迟与程霜结为夫妻。":                                           "孟迟 夫妻 程霜",
		"Ines and Tobin got married in spring.":                "Ines married Tobin",
		"恭平は小春の兄ではない。":                                         "",
	} {
		var got []string
		reading := readExample(t, body)
		for _, r := range reading.Of(claim.Tie) {
			got = append(got, r.Who+" "+r.Value+" "+r.Whom)
			if RoleOf(r.Value, LanguageOf(body).Code).Kind == "" || !strings.Contains(strings.ToLower(r.Span.In(body)), r.Value) {
				t.Errorf("%s: %+v has no meaning, or the wrong quote", body, r)
			}
		}
		if got := strings.Join(got, "; "); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestStatedTraits(t *testing.T) {
	for body, want := range map[string]string{
		"Ines, a nurse, was born in Leeds.":                 "Ines occupation nurse",
		"Ines was born in Leeds. She was thirty-two.":       "Ines birthplace Leeds; Ines age 32",
		"Tobin met Ines. Her grey-green eyes shone.":        "Ines eyes grey-green",
		"Tobin met Hale. His grey eyes shone.":              "",
		"Ines met a girl. The girl shook out her red hair.": "",
		`"Tobin is dead," said Ines.`:                       "Tobin status dead",
		"Hale shot Tobin. The undertaker came at noon.":     "Tobin status dead",
		"Hale shot Tobin. The doctor came at noon.":         "",
		"孟迟是一名法医，今年一百零八岁。":                                  "孟迟 occupation 法医; 孟迟 age 108",
		"孟迟十七八岁。":                                           "",
		"程霜将他葬在山下。":                                         "",
		"左利きの恭平は、２４歳だ。":                                     "恭平 handedness 左利き; 恭平 age 24",
	} {
		reading := readExample(t, body)
		if got := describe(reading.Of(claim.Trait)); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestRoleOf(t *testing.T) {
	for _, test := range []struct {
		word string
		book lang.Code
		want claim.Role
	}{
		{"is the FATHER of", lang.English, claim.Role{Kind: "parent", Gender: lang.Male}},
		{"older_half-sister", lang.Chinese, claim.Role{Kind: "sibling", Gender: lang.Female, Seniority: 1}},
		{"foster mother", lang.English, claim.Role{Kind: "foster_parent", Gender: lang.Female, Step: true}},
		{"ex-wife", lang.English, claim.Role{Kind: "spouse", Gender: lang.Female, Former: true}},
		{"外孫女", lang.Chinese, claim.Role{Kind: "grandchild", Gender: lang.Female, Side: "maternal"}},
		{"父子关系", lang.Chinese, claim.Role{Kind: "parent", Pair: true}},
		{"娘", lang.Chinese, claim.Role{Kind: "parent", Gender: lang.Female}},
		{"娘", lang.Japanese, claim.Role{Kind: "child", Gender: lang.Female}},
		{"killed the father of", lang.English, claim.Role{}},
		{"父亲的朋友", lang.Chinese, claim.Role{}},
	} {
		if got := RoleOf(test.word, test.book); got != test.want {
			t.Errorf("RoleOf(%q) = %+v, want %+v", test.word, got, test.want)
		}
	}
	if got := RoleOf("舅舅", lang.Chinese).Inverse(); got != (claim.Role{Kind: "nephew", Side: "maternal"}) {
		t.Errorf("the inverse of 舅舅 is %+v", got)
	}
}

func TestValuesOfTags(t *testing.T) {
	for value, want := range map[string]int{
		"19": 19, "nineteen years old": 19, "三百二十岁": 320, "about 30": 0, "20-25": 0, "1e99": 0,
	} {
		if got := Years(value, lang.English); got != want {
			t.Errorf("Years(%q) = %d, want %d", value, got, want)
		}
	}
	if got := Colours("long, auburn", lang.English); !slices.Equal(got, []string{"brown", "red"}) {
		t.Errorf("auburn is %q", got)
	}
	if got := TraitKind("Eye-Colour") + TraitKind("瞳色") + TraitKind("mood"); got != claim.Eyes+claim.Eyes {
		t.Errorf("got %q", got)
	}
}

func FuzzFacts(f *testing.F) {
	for _, seed := range []string{`"Ines," she said. "My son Tobin died."`, "“孟迟！”他的妹妹程霜死了。", "「恭平さん」小春の兄は死んだ", "“", "\"\n\n'"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) {
		r := readExample(t, body)
		for _, trait := range r.Of(claim.Trait) {
			if trait.Who == "" || trait.Span.In(body) == "" {
				t.Errorf("%+v in %q", trait, body)
			}
		}
	})
}

func BenchmarkFacts(b *testing.B) {
	for language, paragraph := range map[string]string{
		"en": "Ines came down to the quay before it was light. \"You're late,\" said her brother Tobin, and he threw her the rope.\n\n",
		"zh": "天还没亮，程霜就到了码头。“你来晚了。”她的哥哥孟迟说着，把缆绳扔了过来。\n",
		"ja": "夜が明ける前に、小春は港へ下りていった。「遅いぞ」と兄の恭平が言って、綱を投げてよこした。\n",
	} {
		body := strings.Repeat(paragraph, 100)
		mentions := exampleCast(b, LanguageOf(body)).mentions(body)
		b.Run(language, func(b *testing.B) {
			b.SetBytes(int64(len(body)))
			for b.Loop() {
				Chapter(body, mentions)
			}
		})
	}
}
