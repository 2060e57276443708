package read

import (
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

// withCast parses a chapter in which Odile, 沈砚 and 志乃 are people.
func withCast(body string) *chapter {
	people := []*scene.Name{{Form: "Odile", Type: "character"}, {Form: "沈砚", Type: "character"}, {Form: "志乃", Type: "character"}}
	var mentions []scene.Mention
	for _, match := range text.NewMatcher([]text.Pattern{{Name: "Odile"}, {Name: "沈砚"}, {Name: "志乃"}}).Find(body) {
		mentions = append(mentions, scene.Mention{Span: match.Span, Name: people[match.Pattern]})
	}
	return &chapter{Scene: scene.Read(body, mentions, LanguageOf(body))}
}

func TestEventTimes(t *testing.T) {
	for body, want := range map[string]string{
		"Odile sat. It rained. Odile left.":                             "|",
		"3 May 1902\n\nIt rained. That night Odile left.":               "3 May 1902|That night",
		`"We sail tomorrow," said Odile. "Or on 9 May," said Odile.`:    "|9 May:mentioned",
		"Odile was born on 9 May 1880. The deadline was 2 June.":        "9 May 1880:mentioned",
		"十年前\n\n沈砚还小。\n\n次日，沈砚离家。\n\n***\n\n沈砚老了。":                      "十年前:flashback|:flashback|次日:flashback|",
		"三年前，沈砚来过。沈砚没有久留。\n沈砚推开门。":                                      "三年前:flashback|:flashback|",
		"志乃は約束を思い出した。四月二日、雨だった。":                                        "|四月二日:unsure",
		"Odile's Diary\n\n2 May.--Rain.\n\n3 May.--More.":               "|2 May:parallel|3 May",
		"Meanwhile, on 2 May, the fleet sailed. Three days later, fog.": "2 May:parallel|Three days later",
	} {
		var got []string
		for _, e := range withCast(body).events() {
			got = append(got, strings.TrimSuffix(e.Time+":"+string(e.Stance), ":"))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, want %s", body, got, want)
		}
	}
}

func TestEventsAreFewAndWeighty(t *testing.T) {
	filler := strings.Repeat("Odile looked out of the window for a while. \"Well,\" said Odile.\n", 100)
	body := filler + "Odile married the harbour master in the rain.\n" + filler + "The next day Odile slept.\n" + filler
	events := withCast(body).events()
	var told string
	for _, e := range events {
		told += e.Quote.In(body)
	}
	if len(events) > mostEvents || !strings.Contains(told, "married") || !strings.Contains(told, "slept") ||
		strings.Contains(told, "Well") {
		t.Errorf("%d events: %s", len(events), told)
	}
}

func TestEventsPassOverTalkAndWishes(t *testing.T) {
	talk := strings.Repeat("\"Pass the salt, Odile, if you would be so very kind.\"\nOdile turned to the table and said:\n", 20)
	body := talk + "Odile thought that she might have married him.\n" + talk +
		"Odile was arrested at the ferry before noon.\n" + talk
	var told []string
	for _, e := range withCast(body).events() {
		told = append(told, e.Quote.In(body))
	}
	if !slices.Contains(told, "Odile was arrested at the ferry before noon.") ||
		strings.ContainsAny(strings.Join(told, ""), `":`) {
		t.Errorf("got %q", told)
	}
}

func TestCauses(t *testing.T) {
	for body, want := range map[string]string{
		"Odile stayed home because the bridge was down.":               "the bridge was down>Odile stayed home",
		"Because of the heavy rain, the match was called off.":         "the heavy rain>the match was called off",
		"The well ran dry, so Odile moved the herd.":                   "The well ran dry>Odile moved the herd",
		"The mill closed. As a result, the town emptied.":              "The mill closed>the town emptied",
		"The tide had turned, and therefore they waited.":              "The tide had turned>they waited",
		"因为桥断了，所以沈砚绕了远路。":                                              "桥断了>沈砚绕了远路",
		"沈砚因为受伤而退出了比赛。":                                                "受伤>退出了比赛",
		"由于连日大雨，河堤决了口。":                                                "连日大雨>河堤决了口",
		"沈砚没有来，是因为母亲病了。":                                               "母亲病了>沈砚没有来",
		"粮道被断，导致军心大乱。":                                                 "粮道被断>军心大乱",
		"電車が止まったため、志乃は遅刻した。":                                           "電車が止まった>志乃は遅刻した",
		"大雪のため、学校は休みになった。":                                             "大雪>学校は休みになった",
		"雨が強いので、志乃は走った。":                                               "雨が強い>志乃は走った",
		"志乃が黙っていたのは、怖かったからだ。":                                          "怖かった>志乃が黙っていた",
		"She left, therefore, at once. He was tired, so very tired.":   "",
		`"I left because you lied," said Odile.`:                       "",
		"Perhaps she left because he lied. Was it because of the war?": "",
		"他并不是因为害怕才走的。":                                                 "",
		"試験に受かるため、志乃は勉強した。家族のために働いた。そう思ったのである。":                        "",
	} {
		causes := withCast(body).causes()
		var got string
		for _, c := range causes {
			got += c.From.In(body) + ">" + c.To.In(body)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func TestALongChapterKeepsOnlyTheCausesThatMatter(t *testing.T) {
	body := strings.Repeat("It was cold, so Odile went indoors. ", 80) + "Odile was arrested because she had sold the maps."
	if causes := withCast(body).causes(); len(causes) != 1 || causes[0].To.In(body) != "Odile was arrested" {
		t.Errorf("got %v", causes)
	}
}

func TestTerms(t *testing.T) {
	for body, want := range map[string]string{
		"Tidecalling is the art of moving water by song.":            "Tidecalling=the art of moving water by song",
		"Those who have lost their shadow are called the Unlit.":     "Unlit=Those who have lost their shadow",
		`"Sarn" means a debt that outlives the debtor.`:              "Sarn=a debt that outlives the debtor",
		"所谓筑基，就是把灵气凝成根基。":                                            "筑基=把灵气凝成根基",
		"“灵潮是指每十年一次的灵气暴涨。”":                                          "灵潮=每十年一次的灵气暴涨",
		"能看见亡魂的人，被称为守夜人。":                                            "守夜人=能看见亡魂的人",
		"蚀骨散是一种无色无味的毒。":                                              "蚀骨散=一种无色无味的毒",
		"魔核とは、魔物の体内にある結晶のことだ。":                                       "魔核=魔物の体内にある結晶のことだ",
		"影を失った者を「影無し」と呼ぶ。":                                           "影無し=影を失った者",
		"It was a kind of madness. The tall girl was called Odile.":  "",
		"She meant no harm at all. He was called away to the docks.": "",
		"I asked the waiter, and he said it was called Paprika.":     "",
		"这是一种很奇怪的感觉。他的师父叫做沈砚。":                                       "",
		"志乃とは、もう三年も会っていないのだ。":                                        "",
	} {
		terms := withCast(body).terms()
		var got string
		for _, term := range terms {
			got += term.Name + "=" + term.Definition.In(body)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", body, got, want)
		}
	}
}

func FuzzEventsAndExplanations(f *testing.F) {
	for _, seed := range []string{
		"Odile's Diary\n\n2 May.--Because it rained, Odile left, and so we call it the Flight.",
		"三年前，沈砚因为受伤，所以走了。所谓灵潮，是指“一种”潮。", "翌朝、志乃が来たのは、影を「影無し」と呼ぶからだ。",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, body string) {
		c := withCast(body)
		var spans []text.Span
		for _, e := range c.events() {
			spans = append(spans, e.Quote)
		}
		causes, terms := c.causes(), c.terms()
		for _, cause := range causes {
			spans = append(spans, cause.From, cause.To, cause.Quote)
		}
		for _, term := range terms {
			spans = append(spans, term.Definition, term.Quote)
		}
		for _, span := range spans {
			if span.In(body) == "" {
				t.Fatalf("%v covers nothing of %q", span, body)
			}
		}
	})
}

func BenchmarkEventsAndExplanations(b *testing.B) {
	for name, sample := range map[string]string{
		"en": "Odile waited a long while by the door, and when nobody came she went down to the river.\n",
		"zh": "沈砚在门口等了很久，一直没有人来，便沿着石阶走到河边，看船工把缆绳一圈一圈收好。\n",
	} {
		c := withCast(strings.Repeat(sample, 200) + "2020-05-09")
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(c.Text)))
			for b.Loop() {
				c.events()
				c.causes()
			}
		})
	}
}
