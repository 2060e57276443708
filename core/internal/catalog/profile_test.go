package catalog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/internal/list"
)

func TestContextAlwaysHasTheProfile(t *testing.T) {
	h := saying(t, "Thanks. I'm allergic to walnuts. What is the time?", "My son is allergic to cats.",
		"I'm looking for a really good vegan bakery.",
		"Am I diabetic?", "我对青霉素过敏。", "卵アレルギーがあります。")
	h.do("commit",
		`{"triplets": [{"subject": "user", "relation": "lives_in", "object": "Ghent"}, {"subject": "user", "relation": "saw", "object": "a heron"}]}`)
	h.do("commit", `{"agentId": "clinic", "triplets": {"subject": "user", "relation": "has", "object": "asthma"}}`)
	for params, want := range map[string]string{
		`{"query": "fix my printer", "sessionId": "new"}`: `["user has asthma","卵アレルギーがあります。","我对青霉素过敏。","I'm allergic to walnuts.","user lives_in Ghent"]`,
		`{"agentId": "shop"}`:                             `["user lives_in Ghent"]`,
	} {
		if got := h.do("context", params).Get("profile.#.content").Raw; got != want {
			t.Errorf("%s gives %s", params, got)
		}
	}
}

func TestTheProfileHasWhatIsReportedOrOver(t *testing.T) {
	for said, want := range map[string]int64{
		"My doctor says I'm diabetic.": 1, "医生说我对花生不过敏了。": 1, "卵アレルギーは治りました。": 1, "我的哮喘好了。": 1,
		"My sister says she is vegan.": 0, "My sister said vegan food is what I need.": 0, "我妈说我爸对花生过敏。": 0,
		"I have a cat allergy.": 1, "我对猫过敏。": 1, "犬アレルギーです。": 1, "我现在对虾也过敏了。": 1,
		"My son's allergy is bad.": 0, "我对象过敏。": 0, "我儿子过敏。": 0, "息子はアレルギーです。": 0,
		"My son is allergic to cats and says I'm to blame.": 0,
	} {
		if got := saying(t, said).do("context", `{}`).Get("profile.#").Int(); got != want {
			t.Errorf("%q gives %d lines", said, got)
		}
	}
}

func TestTheProfileDropsAPregnancyOfLongAgo(t *testing.T) {
	for date, want := range map[string]string{
		"2024-01-01": `["I'm pregnant, and allergic to nuts.","I'm pregnant."]`,
		"2022-01-01": `["I'm …, and allergic to nuts."]`,
	} {
		h := open(t, nil)
		h.do("save_batch", fmt.Sprintf(`{"messages": [{"role": "user", "content": "I'm pregnant.", "timestamp": %[1]q},
			{"role": "user", "content": "I'm pregnant, and allergic to nuts.", "timestamp": %[1]q}]}`, date))
		if got := h.do("context", `{}`).Get("profile.#.content").Raw; got != want {
			t.Errorf("said on %s: got %s", date, got)
		}
	}
}

func TestTheProfileDropsAnEarlierDiet(t *testing.T) {
	for later, want := range map[string]string{
		"I'm no longer vegetarian.":             `["I'm no longer vegetarian."]`,
		"Started on fish, so pescatarian then.": `["Started on fish, so pescatarian then."]`,
		"A new vegetarian place has opened.":    `["I'm vegetarian."]`,
		"I'm baking a vegan cake.":              `["I'm vegetarian."]`,
		"I'm on a vegan diet.":                  `["I'm on a vegan diet."]`,
		"I'm vegan now.":                        `["I'm vegan now."]`,
		"I'm not vegetarian any more.":          `["I'm not vegetarian any more."]`,
		"I'm not vegetarian anymore.":           `["I'm not vegetarian anymore."]`,
		"我是素食主义者。":                              `["我是素食主义者。"]`,
		"I bought a vegan cookbook.":            `["I'm vegetarian."]`,
		"楼下新开了素食餐厅。":                            `["I'm vegetarian."]`,
		"Switched to vegan last month.":         `["Switched to vegan last month."]`,
		"I stopped being vegetarian.":           `["I stopped being vegetarian."]`,
		"我现在不吃素了。":                              `["我现在不吃素了。"]`,
		"ベジタリアンをやめました。":                         `["ベジタリアンをやめました。"]`,
	} {
		if got := saying(t, "I'm vegetarian.", later).do("context", `{}`).Get("profile.#.content").Raw; got != want {
			t.Errorf("after %q: got %s", later, got)
		}
	}
}

func (h host) profile() []string {
	return list.Map(h.do("context", `{}`).Get("profile.#.content").Array(), gjson.Result.String)
}

// standingCases give a message or a fact, what ends it, and what only looks as if it might.
var standingCases = []struct {
	first       string
	ends, keeps []string
}{
	{"I'm allergic to walnuts.", []string{
		"I'm no longer allergic to walnuts.", "Good news, I’m not allergic to walnuts anymore!",
		"I finally outgrew my walnut allergy.", "My walnut allergy is gone.",
		"The doctor says I'm not allergic to walnuts after all.", "I can eat walnuts again.",
		"I'm not allergic any more.", "Turns out I'm not allergic to eggs, walnuts or soy.",
		"I used to be allergic to walnuts.",
	}, []string{
		"I'm no longer allergic to cats.", "My son is no longer allergic to walnuts.",
		"Tom is no longer allergic to walnuts.", "I hope I'm no longer allergic to walnuts.",
		"Am I no longer allergic to walnuts?", "I haven't outgrown my walnut allergy.",
		"Don't forget I'm allergic to walnuts.", "I'm not just allergic to walnuts.",
		"I'm not very allergic to walnuts.", "I can't eat walnuts now.", "I can eat anything except walnuts now.",
		"I can eat walnut-free cake now.", "I ate walnuts again by mistake.", "I'm not allergic.",
		"My allergy medicine is gone.", "She can eat walnuts now.",
		"I'm no longer allergic to eggs, and walnuts are as bad as ever.",
		"I'm no longer allergic to eggs, but walnuts, yes.", "I'm not sure I'm allergic to walnuts.",
		"My walnut allergy is not gone.", "My walnut allergy is over the top.", "I'm used to my walnut allergy.",
		"If I'm no longer allergic to walnuts, I'll bake.",
	}},
	{"我对核桃过敏。", []string{
		"我对核桃不过敏了。", "我已经不再对核桃过敏。", "我的核桃過敏好了。", "医生说我对核桃不过敏了。",
		"现在能吃核桃了。",
	}, []string{
		"我对猫不过敏了。", "我儿子对核桃不过敏了。", "小周对核桃不过敏了。", "儿子做了检查，对核桃不过敏了。",
		"我的核桃过敏还没好。", "我现在不能吃核桃了。", "我又吃核桃了。", "我对核桃不太过敏。",
		"要是对核桃不过敏了就好了。", "我现在能吃核桃油了。", "我对核桃不过敏了吗", "核桃过敏好了一点。",
	}},
	{"クルミアレルギーがあります。", []string{
		"クルミアレルギーは治りました。", "もうクルミのアレルギーはありません。",
		"クルミが食べられるようになりました。",
	}, []string{
		"卵アレルギーは治りました。", "息子のクルミアレルギーは治りました。", "クルミアレルギーは治っていません。",
		"今はクルミが食べられません。", "クルミアレルギーが治ったらいいな。",
		"娘はクルミが食べられるようになりました。",
	}},
	{"I'm vegetarian.", []string{
		"I eat meat again.", "I've started eating fish.", "I'm back to eating chicken.", "I quit being vegetarian.",
	}, []string{
		"I don't eat meat now.", "My husband eats meat again.", "I eat cheese again.", "I eat meat substitutes now.",
		"I'm not vegan any more.", "I might eat meat again.", "I don't eat meat as I'm busy.",
		"I'll never eat meat again.", "Finally found a new cafe, and it's vegan.", "I told my vegan diet group.",
	}},
	{"我吃素。", []string{"我又开始吃肉了。", "我不吃素了。", "现在也吃鱼。"}, []string{"我现在不吃肉。", "我爸又开始吃肉了。", "我现在想吃肉。"}},
	{"私はベジタリアンです。", []string{"また肉を食べるようになりました。", "今は魚も食べています。"}, []string{"今は肉を食べません。", "夫はまた肉を食べています。"}},
	{"I have asthma.", []string{"I don't have asthma any more.", "My asthma has cleared up."}, []string{
		"I don't have my asthma inhaler.",
	}},
	{"I'm in a wheelchair.", []string{"I no longer need a wheelchair."}, []string{"I left my wheelchair at home."}},
	{"喘息持ちです。", []string{"喘息は治りました。"}, []string{"喘息の薬をやめました。"}},
	{"I'm allergic to soy and carry a card.", []string{"I have no soy allergy now."}, nil},
	{"I'm pregnant.", []string{"I gave birth on Friday.", "Our baby was born!"}, []string{
		"My sister gave birth on Friday.",
	}},
	{"我怀孕了。", []string{"我上周生了个女儿。"}, []string{"我姐生了个女儿。", "今天发生了个意外。"}},
	{"私は妊娠しています。", []string{"先週、無事に出産しました。"}, []string{"姉が出産しました。"}},
	{"user|allergic_to|walnuts", []string{"I'm no longer allergic to walnuts."}, []string{
		"I'm no longer allergic to cats.",
	}},
	{"user|is|vegan", []string{"I eat eggs again.", "I'm vegetarian now."}, []string{"I eat tofu again."}},
	{"user|works_at|Acme", []string{
		"I quit my job.", "I left Acme last week.", "I don't work at Acme any more.", "I got laid off.",
		"I resigned from Acme.",
	}, []string{
		"I quit smoking at Acme.", "My friend quit Acme.", "I almost quit my job.", "I'm not at Acme today.",
		"I bought a new desk for work.", "I left my keys at Acme.",
	}},
	{"user|lives in|Ghent", []string{
		"I moved to Porto.", "I relocated to Delft.", "We moved from Ghent to Delft.", "I no longer live in Ghent.",
	}, []string{
		"I moved to Ghent in 2019.", "My sister moved to Delft.", "I wish I had moved to Delft.",
		"I left Ghent at six.",
	}},
	{"user|takes|sertraline", []string{"I stopped taking sertraline."}, []string{
		"I haven't stopped taking sertraline.",
	}},
	{"用户|工作于|恒远", []string{"我辞职了。", "上个月从恒远离职了。", "我不在恒远工作了。"}, []string{"我同事从恒远离职了。", "我打算从恒远离职了。"}},
	{"用户|住在|成都", []string{"我搬到重庆了。", "我从成都搬到重庆了。"}, []string{"我姐搬到重庆了。", "我去年搬到成都的。"}},
	{"ユーザー|勤務先|丸井", []string{"丸井を辞めました。", "先月転職しました。"}, []string{"同僚が丸井を辞めました。", "丸井に転職しました。"}},
	{"ユーザー|住所|札幌", []string{"函館に引っ越しました。"}, []string{"兄が函館に引っ越しました。", "札幌に引っ越しました。"}},
}

// profileAfter starts from a message, or from a fact whose parts are joined by "|".
func profileAfter(t *testing.T, first, later string) []string {
	h := open(t, nil)
	if fact := strings.Split(first, "|"); len(fact) == 3 {
		h.do("commit",
			fmt.Sprintf(`{"triplets": {"subject": %q, "relation": %q, "object": %q}}`, fact[0], fact[1], fact[2]))
	} else {
		h.do("save", fmt.Sprintf(`{"user": %q}`, first))
	}
	h.do("save", fmt.Sprintf(`{"user": %q}`, later))
	return h.profile()
}

func TestTheProfileHasNothingThatEnded(t *testing.T) {
	for _, c := range standingCases {
		for _, later := range slices.Concat(c.ends, c.keeps) {
			got := profileAfter(t, c.first, later)
			if slices.Contains(c.ends, later) && !slices.Equal(got, []string{later}) ||
				slices.Contains(c.keeps, later) && !slices.Contains(got, strings.ReplaceAll(c.first, "|", " ")) {
				t.Errorf("%q, then %q: got %q", c.first, later, got)
			}
		}
	}
}

func TestOnlyWhatIsSurelySaidEndsALine(t *testing.T) {
	// Each later message leaves the old line alone (""), stands beside it ("?") or takes its place ("!").
	for first, later := range map[string]map[string]string{
		"I'm allergic to soy.": {
			`Ines said "I'm not allergic to soy any more".`:             "",
			"I'm no longer allergic to soy. Only joking.":               "",
			"My son saw a nurse. No longer allergic to soy!":            "",
			"I thought I was no longer allergic to soy but I was wrong": "",
			"I thought my son was allergic to soy, but I was wrong.":    "",
			"Am I no longer allergic to soy":                            "",
			"Imagine a cure. I'm no longer allergic to soy.":            "",
			"My doctor doubts I'm no longer allergic to soy.":           "?",
			"No longer allergic to soy, says a friend.":                 "?",
			"The cook decided I'm not allergic to soy.":                 "?",
			"Put this in German: I am not allergic to soy.":             "?",
			"When the course ends I can eat soy again.":                 "?",
			"I'm not allergic to soy in small amounts.":                 "?",
			"I outgrew my soy allergy in 1999.":                         "?",
			"I thought I was allergic to soy, but I'm not.":             "!",
			"The tests show I'm not allergic to soy.":                   "!",
		},
		"我对芒果过敏。": {
			"她说：“我对芒果不过敏了。”": "", "我对芒果不过敏了，骗你的。": "", "我对芒果不过敏就好了。": "",
			"换了洗衣液，我不过敏了。":    "?",
			"我以为我对芒果过敏，其实不是。": "!", "我的芒果过敏已经好了。": "!",
		},
		"小麦アレルギーがあります。": {
			"小麦アレルギーが治りました。冗談です。": "", "娘が病院に行きました。小麦アレルギーは治りました。": "",
			"小麦アレルギーだと思っていたけど、違いました。": "!",
		},
		"ユーザー|住所|札幌": {"家の事情で函館に引っ越しました。": "!"},
		"I'm pregnant.": {
			"I had my baby scan today.": "?", "I lost the baby blanket.": "?", "We had our baby two days ago.": "!",
			"I gave birth to twins.": "!", "I had the baby yesterday.": "!",
			"I had my baby girl!": "!", "Our baby arrived safely.": "!", "I had my baby scan with my husband.": "?",
			"I had a miscarriage before this pregnancy.": "?", "I gave birth last time by caesarean.": "?",
		},
		"我怀孕了。":    {"我生了个病。": "?", "我生完孩子了。": "!", "宝宝出生了！": "!", "我生完孩子就不用吃药了。": "?", "我生了个男孩。": "!"},
		"妊娠しています。": {"妹が出産しました。": "", "昨日出産しました。": "!"},
		"user|lives in|Ghent": {
			"I moved to Antwerp in 1999.": "", "I relocated to Ghent.": "", "I relocated a lamp.": "?",
			"We moved to Kotlin.": "?", "I moved to the Paris office.": "?",
			"I moved to New York two weeks ago.": "!",
		},
		"user|works at|Acme": {
			"I left Acme at five.": "", "I left Acme early.": "", "I quit my job and joined Acme.": "",
			"I resigned from the choir.": "?", "I got fired up.": "", "I laid off two men.": "",
			"I retired to bed.": "?", "I retired last month.": "!",
			"I quit my job at Acme.": "!", "I quit my job to travel.": "!", "I started a new job at Initech.": "!",
		},
		"user|takes|insulin":   {"I stopped insulin for three days.": "?", "I stopped insulin three days ago.": "!"},
		"user|married to|Ines": {"I left Ines at the airport.": "", "Ines and I got divorced.": "!"},
		"用户|住在|成都":             {"我搬到楼上了。": "?", "我明年搬去杭州。": ""},
		"ユーザー|勤務先|丸井":          {"丸井の野球部を辞めました。": "", "丸井を辞めた人に会った。": "", "転職した同期と話した。": ""},
	} {
		for said, effect := range later {
			old := strings.ReplaceAll(first, "|", " ")
			want := map[string][]string{"": {old}, "?": {said, old}, "!": {said}}[effect]
			if got := profileAfter(t, first, said); !slices.Equal(got, want) {
				t.Errorf("%q, then %q: got %q", first, said, got)
			}
		}
	}
}

func TestTheProfileKeepsWhatIsLeft(t *testing.T) {
	for _, c := range []struct{ said, want []string }{
		{[]string{"I'm allergic to walnuts and shellfish.", "I can eat walnuts now."},
			[]string{"I can eat walnuts now.", "I'm allergic to … and shellfish."}},
		{[]string{"我对核桃和虾过敏。", "我对虾不过敏了。"}, []string{"我对虾不过敏了。", "我对核桃和…过敏。"}},
		{[]string{"I'm vegan. It is late. I'm allergic to soy.", "I eat meat again."},
			[]string{"I eat meat again.", "I'm …. I'm allergic to soy."}},
		{[]string{"I'm allergic to soy.", "I'm allergic to cats.", "I'm not allergic any more."},
			[]string{"I'm not allergic any more.", "I'm allergic to cats.", "I'm allergic to soy."}},
		// What comes back is the last word in its turn.
		{[]string{"I'm vegetarian.", "I eat meat again.", "I'm vegan."}, []string{"I'm vegan."}},
		{[]string{"I'm allergic to soy.", "I'm no longer allergic to soy.", "I'm allergic to soy after all."},
			[]string{"I'm allergic to soy after all."}},
	} {
		if got := saying(t, c.said...).profile(); !slices.Equal(got, c.want) {
			t.Errorf("%q gives %q", c.said, got)
		}
	}
}

func TestALaterFactOutdatesTheNewsOfAMove(t *testing.T) {
	h := open(t, nil)
	h.do("commit", `{"triplets": {"subject": "user", "relation": "lives in", "object": "Ghent"}}`)
	h.do("save", `{"user": "I moved to Delft."}`)
	// The model that reads that message must be shown the fact that it replaces.
	if prompt := h.do("model_turns", `{}`).Get("prompt").Str; !strings.Contains(prompt, "user lives in Ghent") {
		t.Errorf("got %q", prompt)
	}
	h.do("commit", `{"triplets": {"subject": "user", "relation": "lives in", "object": "Ypres"}}`)
	if got := h.profile(); !slices.Equal(got, []string{"user lives in Ypres"}) {
		t.Errorf("got %q", got)
	}
}

func TestAMemoryThatLeftTheProfileIsMarked(t *testing.T) {
	for later, marked := range map[string]bool{"I eat meat again.": true, "I'm still vegetarian.": false} {
		prompt := saying(t, "I'm vegetarian.", later).do("context", `{"query": "vegetarian"}`).Get("text").Str
		if strings.Contains(prompt, "revised later] user: I'm vegetarian.") != marked {
			t.Errorf("got %q", prompt)
		}
	}
}

func FuzzProfile(f *testing.F) {
	for _, c := range standingCases {
		f.Add(c.first, c.ends[0])
	}
	f.Fuzz(func(t *testing.T, first, later string) {
		h := open(t, nil)
		h.do("commit", `{"triplets": [{"subject": "user", "relation": "works at", "object": "Acme"},
			{"subject": "user", "relation": "住在", "object": "成都"}]}`)
		for _, said := range []string{first, later} {
			h.do("save", `{"user": `+string(codec.Quote("Well. "+said))+`}`)
		}
		for _, line := range h.profile() {
			if line == "" || !utf8.ValidString(line) {
				t.Errorf("got %q", line)
			}
		}
	})
}

func TestAnOpenFactGivesWayToTheMessageThatEndsIt(t *testing.T) {
	for _, c := range []struct{ relation, object, news, query string }{
		{"lives in", "Ghent", "I moved to Porto.", "where does the user live?"},
		{"works at", "Brightwell", "I quit my job.", "where do I work?"},
		{"allergic to", "walnuts", "I can eat walnuts again.", "what am I allergic to?"},
		{"住在", "苏州", "我搬到成都了。", "我住在哪里？"},
	} {
		h := open(t, nil)
		h.do("commit", fmt.Sprintf(`{"triplets": {"subject": "user", "relation": %q, "object": %q}}`, c.relation, c.object))
		query := fmt.Sprintf(`{"query": %q}`, c.query)
		h.do("save", `{"user": "My sister moved to Porto, and quit her job."}`)
		if fact := h.do("search", query).Get(`results.#(kind=="fact")`); fact.Get("revisedBy").Exists() || !fact.Exists() {
			t.Errorf("before %q: %s", c.news, fact)
		}
		id := h.do("save", fmt.Sprintf(`{"user": %q}`, c.news)).Get("ids.0").Str
		results := h.do("search", query).Get("results")
		fact := results.Get(`#(kind=="fact")`)
		if results.Get("0.id").Str != id || fact.Get("revisedBy").Str != id || fact.Get("score").Num >= 0.5 {
			t.Errorf("after %q: %s", c.news, results)
		}
		if got := h.do("recall", `{"seedEntities": ["user"]}`).Get("relations.0"); got.Get("revisedBy").Str != id {
			t.Errorf("recalled after %q: %s", c.news, got)
		}
		if got := h.do("search", fmt.Sprintf(`{"query": %q, "sessionId": "other"}`, c.query)); got.Get(`results.#(kind=="message")`).Exists() {
			t.Errorf("another session sees %s", got)
		}
	}
}
