package scene_test

import (
	"math/rand"
	"strings"
	"testing"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

func sceneOf(body string) *scene.Scene {
	var names []*scene.Name
	var patterns []text.Pattern
	for gender, forms := range map[lang.Gender]string{lang.Female: "Ines Una 程霜 小春", lang.Male: "Davy Tobin 孟迟 程岳 恭平"} {
		for form := range strings.FieldsSeq(forms) {
			names = append(names, &scene.Name{Form: form, Bearer: form, Type: "character", Gender: gender})
			patterns = append(patterns, text.Pattern{Name: form})
		}
	}
	var mentions []scene.Mention
	for _, m := range text.NewMatcher(patterns).Find(body) {
		mentions = append(mentions, scene.Mention{Span: m.Span, Name: names[m.Pattern]})
	}
	return scene.Read(body, mentions, read.LanguageOf(body))
}

func formOf(name *scene.Name) string {
	if name == nil {
		return "?"
	}
	return name.Form
}

func TestWhoSpeaks(t *testing.T) {
	for _, c := range []struct{ why, prose, want string }{
		{"tags either side", `"Go," said Ines.¶Davy said, "No."`, "Ines Davy"},
		{"a question's tag after its verb", `Una sat down.¶"Coming?" asked Ines.¶"Why?" Davy asked Ines.`, "Ines Davy"},
		{"the same in single marks", `Una sat down.¶‘Coming?’ asked Ines.¶‘Why?’ asked Davy.`, "Ines Davy"},
		{"turns", `"Go," said Ines.¶"No," Davy said.¶"Why not?"¶"It is late."`, "Ines Davy Ines Davy"},
		{"turns that are settled later", `"Well?"¶"Not yet."¶"Soon," said Ines.¶"Soon," said Davy.`, "Ines Davy Ines Davy"},
		{"a line in two halves", `"Go," said Ines, as Davy came in, "and be quick."`, "Ines Ines"},
		{"a gesture", `"Go," said Ines.¶Tobin shrugged. "Not me."`, "Ines Tobin"},
		{"whoever is called", `Davy sat down. Tobin sat down.¶"Well, Davy?" said Ines.¶"Nothing."`, "Ines Davy"},
		{"a pronoun's gender", `Ines found Davy on the pier.¶"Late again," he said.`, "Davy"},
		{"someone with no name", `"Two, please," said Ines.¶"Mind the step," said the ferryman.`, "Ines ?"},
		{"a speech left open", `"It began in May," said Ines. "It rained.¶"Then it snowed."¶"I know," said Davy.`, "Ines Ines Ines Davy"},
		{"a title and a scare quote", `Ines read "The Tides" to her "friend" all day.`, ""},
		{"the narrator", `I sat down.¶"Well?" said Ines.¶"Nothing," I said.¶"Sure?"`, "Ines <I> Ines"},
		{"a script", `Ines: Go.¶Davy (yawning): No.¶Ines: Now.`, "Ines Davy Ines"},
		{"a list of characters", `Ines: a pilot.¶Davy: her cook.¶Una: a spy.`, ""},
		{"lead-ins that run together", `程霜笑道：“走。”孟迟道：“不走。”程霜叹了口气，又问：“为何？”`, "程霜 孟迟 程霜"},
		{"a gesture between two halves", `“坐。”程霜说。¶“不坐。”孟迟摇了摇头，“我就走。”`, "程霜 孟迟 孟迟"},
		{"a noun with a word before it", `孟迟道：“谁？”那老头道：“是我。”`, "孟迟 ?"},
		{"a subject left out", `孟迟道：“坐。”程霜坐下了。半晌，才说道：“多谢。”`, "孟迟 程霜"},
		{"a passer-by", `孟迟道：“过河。”船家道：“坐稳。”`, "孟迟 ?"},
		{"the classical short name", `程岳入见。孟迟曰：“何事？”岳曰：“无事。”`, "孟迟 程岳"},
		{"a new scene", `“走。”程霜说。¶“好。”孟迟说。¶第二天，程岳来了。¶“人呢？”`, "程霜 孟迟 程岳"},
		{"a lost closing mark", `孟迟道：“坐。程霜道：“不坐。”`, "孟迟 程霜"},
		{"a term in Chinese", `孟迟练的是“照胆”剑法。`, ""},
		{"a word that only a man says", `小春と恭平は駅にいた。¶「俺は帰る」¶「どうして」`, "恭平 小春"},
		{"one who only takes a line in", `小春は恭平を見た。¶「行こう」と恭平が言った。¶「いやだ」¶恭平は黙った。`, "恭平 小春"},
		{"a tag with と", `「行こう」と小春は言った。¶「いやだ」¶と、恭平が答えた。¶「どうして」`, "小春 恭平 小春"},
		{"a gesture on its own line", `「遅いよ」¶小春は頬をふくらませた。¶「ごめん」¶恭平は頭をかいた。`, "小春 恭平"},
		{"a title in Japanese", `小春は『潮の歌』を読んだ。`, ""},
	} {
		var got []string
		for _, turn := range sceneOf(strings.ReplaceAll(c.prose, "¶", "\n\n")).Turns() {
			got = append(got, formOf(turn.LikelySpeaker.Name))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.why, got, c.want)
		}
	}
}

func TestWhoIsSpokenTo(t *testing.T) {
	for prose, want := range map[string]string{
		`Una and Tobin waited. "Sit, Davy," said Ines.`:   "Davy",
		`Una and Tobin waited. "Sit," Ines said to Davy.`: "Davy",
		"\"Why?\" said Ines.\n\n\"Because,\" said Davy.":  "Davy",
		`程岳站着。程霜对孟迟说：“走。”`:                                "孟迟",
		"「どうして」と小春が聞いた。\n「さあ」と恭平は答えた。":                    "恭平",
	} {
		if got := formOf(sceneOf(prose).Turns()[0].Hearer); got != want {
			t.Errorf("%s: got %s, want %s", prose, got, want)
		}
	}
}

func TestWhomTheLastPronounMeans(t *testing.T) {
	for prose, want := range map[string]string{
		"Ines came in. Davy rose. She sat down.":                           "Ines",
		"Ines met Una. She sat down.":                                      "?",
		"\"Go,\" said Ines.\n\n\"No,\" said Una.\n\n\"Please,\" she said.": "Ines",
		"Ines waved. Una thanked her.":                                     "Ines",
		"程岳坐下了。孟迟见他不说话。":                                                   "程岳",
	} {
		sc := sceneOf(prose)
		last := len(sc.People) - 1
		if got := formOf(sc.Antecedent(last, nil)); got != want {
			t.Errorf("%s: got %s, want %s", prose, got, want)
		}
	}
}

func TestAnyJumbleOfMarksGivesOrderlyTurns(t *testing.T) {
	pieces := strings.Split(`"|“|”|‘|'|「|」|と|：|: |,|，|。|. |?|(|)|・|\n|\n\n| said | the |I |she |her father |Ines|Davy|'s Diary|`+
		`程霜|孟迟|道|他|我|小春は|言った`, "|")
	random := rand.New(rand.NewSource(1))
	for range 3000 {
		var body strings.Builder
		for range random.Intn(40) {
			body.WriteString(strings.ReplaceAll(pieces[random.Intn(len(pieces))], `\n`, "\n"))
		}
		end := 0
		for _, turn := range sceneOf(body.String()).Turns() {
			if chance := turn.LikelySpeaker.Chance; turn.Start < end || turn.End > body.Len() || !(chance > 0 && chance < 1.001) {
				t.Fatalf("%q: %+v", body.String(), turn)
			}
			end = turn.End
		}
	}
}
