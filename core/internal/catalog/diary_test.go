package catalog_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// TestDiaries asks an assistant's questions of months of talk, by words alone.
func TestDiaries(t *testing.T) {
	askDiaries(t, "diary", map[string]float64{"plain": 1, "current": 0.9, "past": 1, "typo": 1, "hop": 0.85, "none": 0.9})
}

// In these, hardly any change is announced as one.
func TestDiariesOfImpliedChanges(t *testing.T) {
	askDiaries(t, "implied", map[string]float64{"plain": 1, "current": 0.7, "past": 0.85, "typo": 1, "hop": 0.85, "none": 0.9})
}

// In these none is, and a steady question is about something that a later message only mentions.
func TestDiariesOfUnspokenChanges(t *testing.T) {
	askDiaries(t, "unspoken", map[string]float64{"current": 0.5, "steady": 0.9, "none": 1})
	askDiaries(t, "passing", map[string]float64{"current": 0.65, "steady": 0.85})
	// No rule or weight was chosen with these in view.
	askDiaries(t, "aside", map[string]float64{"current": 0.4, "steady": 0.9, "none": 0.9})
}

// askDiaries wants at least so large a share of each class of question answered.
func askDiaries(t *testing.T, name string, least map[string]float64) {
	asked, missed := map[string]float64{}, map[string][]string{}
	for _, language := range []string{"en", "zh", "ja"} {
		diary, err := os.ReadFile("testdata/" + name + "_" + language + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		h := open(t, nil)
		for line := range strings.Lines(string(diary)) {
			part := append(strings.Split(line, "|"), "", "")
			for i := range part {
				part[i] = strings.TrimSpace(part[i])
			}
			class, isQuestion := strings.CutPrefix(part[0], "? ")
			if !isQuestion {
				h.do("save_batch",
					fmt.Sprintf(`{"sessionId": %[1]q, "messages": [{"id": %[2]q, "role": "user", "content": %[3]q, "timestamp": %[1]q},
					{"role": "assistant", "content": %[4]q, "timestamp": %[1]q}]}`, part[0], part[1], part[2], part[3]))
				continue
			}
			results := h.do("search", fmt.Sprintf(`{"query": %q}`, part[1])).Get("results").Array()
			if asked[class]++; !answers(results, strings.Fields(part[2]), strings.Fields(part[3])) {
				missed[class] = append(missed[class], part[1])
			}
		}
	}
	for class, share := range least {
		if 1-float64(len(missed[class]))/asked[class] < share {
			t.Errorf("of %v %s questions, these are missed: %q", asked[class], class, missed[class])
		}
	}
}

// answers reports whether a right message comes before every stale one or, where there is none, nothing claims to be.
func answers(results []gjson.Result, right, stale []string) bool {
	if len(right) == 0 {
		return len(results) == 0 || results[0].Get("score").Num < 0.5
	}
	for _, r := range results {
		if id := r.Get("id").Str; slices.Contains(right, id) || slices.Contains(stale, id) {
			return slices.Contains(right, id)
		}
	}
	return false
}

func (h host) first(query string) gjson.Result {
	h.t.Helper()
	return h.do("search", fmt.Sprintf(`{"query": %q}`, query)).Get("results.0")
}

// saying returns a memory of these messages, each of its own day and session.
func saying(t *testing.T, said ...string) host {
	h := open(t, nil)
	for i, content := range said {
		h.do("save_batch",
			fmt.Sprintf(`{"sessionId": "s%d", "messages": [{"role": "user", "content": %q, "timestamp": "2024-01-%02d"}]}`,
				i, content, i+1))
	}
	return h
}

func TestTheLastWordComesFirst(t *testing.T) {
	for _, c := range []struct {
		query string
		said  []string
		want  int
	}{
		{"Where does the user live?", []string{"I like tea.", "I moved to Lisbon."}, 1},
		{"where do I live", []string{"I live in Ghent.", "We moved to Delft.", "I moved to Ypres."}, 2},
		{"what is my phone number?", []string{
			"My phone number is 555 0101.", "My phone number is 555 0199, which is easier to say aloud.",
		}, 1},
		{"where did I use to live?", []string{"I live in Ghent.", "We moved to Delft."}, 0},
		// A change that no word announces.
		{"how much is my rent?", []string{"My rent is 900 a month.", "From June the rent comes to 975."}, 1},
		{"which day is my choir?", []string{"My choir meets on Tuesdays.", "They have put choir on Fridays."}, 1},
		{"what is my email?", []string{"My email is jo@one.example.", "Write to me at jo@two.example."}, 1},
		{"who is my vet?", []string{"My vet is Dr Vance.", "Vance retired, so it's Dr Sato."}, 1},
		{"我的车位号是多少", []string{"我的车位号是 214。", "物业给的车位是 388。"}, 1},
		// Nor any value of a known shape.
		{"which gym do I use?", []string{"My gym is Atlas.", "Three weeks at Forge, and it's a far better gym."}, 1},
		{"what do I read on?", []string{"I read on a Kindle.", "The Kobo is lighter than the Kindle."}, 1},
		{"我用什么输入法", []string{"我的输入法是搜狗。", "讯飞用了两个月，比搜狗顺手。"}, 1},
		{"昼は何を飲みますか", []string{"昼は麦茶を飲みます。", "このごろ昼は炭酸水ばかり飲んでいる。"}, 1},
		{"which gym do I use?", []string{"My gym is Atlas.", "The gym was crowded."}, 0},
		{"gym is Atlas", []string{"My gym is Atlas.", "Three weeks at Forge, and it's a far better gym."}, 0},
		{"what do I read on?", []string{"I read on a Kindle.", "I saw a Kobo yesterday."}, 0},
		{"私はどこに住んでいますか", []string{"私は札幌に住んでいます。", "姉は函館に住んでいます。"}, 0},
		{"我在练什么琴", []string{"我在练钢琴。", "钢琴不弹了，手太疼。"}, 1},
		// A value of someone else's, or of another time, is no change.
		{"how much is my rent?", []string{"My rent is 900 a month.", "My brother pays 975 in rent."}, 0},
		{"how much is my rent?", []string{"My rent is 900 a month.", "In Ghent the rent was 700."}, 0},
		{"how much is my rent?", []string{"My rent is 900 a month.", "Is 975 a fair rent?"}, 0},
		{"what is my email?", []string{"My email is jo@one.example.", "Send that to my boss at al@two.example."}, 0},
		{"what is my email?", []string{"My email is jo@one.example.", "Send the invoice to billing@two.example."}, 0},
		{"what is my phone number?", []string{"My phone number is 555 0101.", "The plumber's number is 555 0199."}, 0},
		{"what is my phone number?", []string{"My phone number is 555 0101.", "Call the garage on 555 0199."}, 0},
		{"where do I work?", []string{"I work at Acme.", "I left Acme at five."}, 0},
		{"where do I live", []string{"I live in Ghent.", "Ghent has a new tram line."}, 0},
		{"what am I allergic to?", []string{"Walnuts: I'm badly allergic, as a test showed.", "My son is allergic to cats."}, 0},
		// None of these changes where the user lives.
		{"where do I live", []string{"I live in Ghent.", "My sister moved to a flat in Delft."}, 0},
		{"where do I live", []string{"I live in Ghent.", "I'm thinking of moving to a flat in Delft."}, 0},
		{"where do I live", []string{"I live in Ghent.", "Should I get a new flat in Delft?"}, 0},
		{"where do I live", []string{"I live in Ghent.", "I moved to Delft.", "I moved the desk to the attic."}, 1},
		{"where do I live", []string{"I live in Ghent.", "The lecture has moved to Friday."}, 0},
		{"where do I live", []string{"I live in Ghent now.", "I used to live in Delft, and I miss it."}, 0},
		{"我住在哪里", []string{"我住在成都。", "我姐搬到重庆了。"}, 0},
		{"我住在哪里", []string{"我住在成都。", "上个月搬到重庆了。"}, 1},
		{"私はどこに住んでいますか", []string{"札幌に住んでいます。", "兄が函館に引っ越しました。"}, 0},
	} {
		if got := saying(t, c.said...).first(c.query); got.Get("content").Str != c.said[c.want] || got.Get("score").Num < 0.3 {
			t.Errorf("%q of %q gives %s", c.query, c.said, got.Raw)
		}
	}
}

func TestOnlyALikelyAnswerScoresAHalf(t *testing.T) {
	for _, c := range []struct {
		query, likely string
		said          []string
	}{
		{"where do I live?", "Porto", []string{"I live in Ghent.", "I moved to Porto."}},
		{"where do I live?", "", []string{"I moved to Kotlin."}},
		{"where do I live?", "Ghent", []string{"I live in Ghent.", "Ines moved to Porto."}},
		{"where do I live?", "Ghent", []string{"I live in Ghent.", "I haven't moved to Porto."}},
		{"where do I live?", "Ghent", []string{"I live in Ghent.", "I moved the call to Monday."}},
		{"where do I live?", "Porto", []string{"I moved to Porto.", "The battery is flat.", "My aunt lives in Ypres."}},
		{"where do I live?", "", []string{"The battery is flat."}},
		{"what bike do I have?", "", []string{"I borrowed a bike yesterday."}},
		{"我在哪里工作？", "", []string{"医生让我多喝水。"}},
		{"我住在哪里？", "重庆", []string{"我住在成都。", "我搬家了，现在住在重庆。"}},
		{"私の仕事は何ですか？", "", []string{"通勤の電車が混む。"}},
	} {
		var likely []string
		for _, r := range saying(t, c.said...).do("search", fmt.Sprintf(`{"query": %q}`, c.query)).Get("results").Array() {
			if r.Get("score").Num >= 0.5 {
				likely = append(likely, r.Get("content").Str)
			}
		}
		if len(likely) != min(1, len(c.likely)) || !strings.Contains(strings.Join(likely, ""), c.likely) {
			t.Errorf("%q of %q gives %q", c.query, c.said, likely)
		}
	}
}

func TestANewAllergyRevisesNoOther(t *testing.T) {
	for query, said := range map[string][]string{
		"what am I allergic to?": {"I'm allergic to soy.", "I'm now allergic to latex too."},
		"我对什么过敏？":                {"我对芒果过敏。", "我现在对猫也过敏了。"},
	} {
		found := saying(t, said...).do("search", fmt.Sprintf(`{"query": %q}`, query))
		if len(found.Get("results.#(score>=0.5)#").Array()) != len(said) {
			t.Errorf("got %s", found.Raw)
		}
	}
}

func TestAQuestionAboutAnEventIsNotRevised(t *testing.T) {
	for query, said := range map[string][]string{
		"父に何を贈ったっけ？":  {"父に時計を贈りました。", "今は毎月父に本を贈ることにしました。"},
		"我在苏州买的是什么茶？": {"我在苏州买的是绿茶。", "我现在改喝红茶了，是在网上买的。"},
	} {
		if got := saying(t, said...).first(query); got.Get("content").Str != said[0] {
			t.Errorf("%s gives %s", query, got.Raw)
		}
	}
}

func TestWhatAQueryMeans(t *testing.T) {
	h := saying(t, "I write C# at home", "I write C++ at work", "plan c is fine", "My favourite food is steak.",
		"Priya is my sister.", "Priya is allergic to sesame.", "我喜歡聽廣播劇", "ベランダでトマトを育てている", "The restaurant is on Quay Street.",
		"打 090-1234-5678 就行", "用 jo@one.example 吧")
	for query, want := range map[string]string{
		"C#": "C# at home", "c++": "C++ at work", "plan C": "plan c", "广播剧": "廣播劇", "とまと": "トマト", "resturant": "restaurant",
		"what should I cook for my sister?": "sesame", "steakhouse": "steak", "电话": "090-1234", "我的邮箱": "jo@",
	} {
		if got := h.first(query); !strings.Contains(got.Get("content").Str, want) {
			t.Errorf("%q gives %s", query, got.Raw)
		}
	}
	if wrong, right := h.first("favourite colour?").Get("score").Num, h.first("favourite food?").Get("score").Num; wrong >= 0.5 ||
		right < 0.9 {
		t.Errorf("steak scores %v as a colour and %v as a food", wrong, right)
	}
	h.finds(`{"query": "stake"}`)

	h = open(t, nil)
	h.do("commit", `{"triplets": [{"subject": "user", "relation": "has_sister", "object": "Priya"},
		{"subject": "Priya", "relation": "avoids", "object": "sesame"}, {"subject": "Ravi", "relation": "avoids", "object": "eggs"}]}`)
	h.finds(`{"query": "dinner for my sister"}`, "user has_sister Priya", "Priya avoids sesame")
}

func TestAnExactPhraseComesFirst(t *testing.T) {
	h := open(t, nil)
	padding := strings.Repeat(" The lamps were lit along the quay, and the tide went out.", 4)
	h.do("ingest", fmt.Sprintf(`{"ch": 1, "discover": false, "text": %q}`,
		strings.Repeat("He never knew. She never knew, never."+padding+"\n\n", 60)+
			"Until then I never\nknew myself."+padding+padding+"\n\nIt is as it was."+padding))
	for query, want := range map[string]string{
		"never knew myself": "Until then", "is as it was": "It is as", `who says "knew myself"?`: "Until then",
	} {
		if got := h.first(query); !strings.HasPrefix(got.Get("content").Str, want) {
			t.Errorf("%q gives %.80s", query, got.Raw)
		}
	}
}

func TestCopiesFillOneSlot(t *testing.T) {
	h := open(t, nil)
	h.do("save", `{"user": "The spare tea is in the loft, behind the skis."}`)
	h.do("save_batch", `{"messages": [`+strings.Repeat(`{"role": "user", "content": "I like tea."},`, 300)+`null]}`)
	h.finds(`{"query": "tea"}`, "I like tea.", "The spare tea is in the loft, behind the skis.")
}

func TestDoubtShowsAndCounts(t *testing.T) {
	h := open(t, nil)
	h.do("commit", `{"triplets": [{"subject": "user", "relation": "owns", "object": "a boat", "confidence": 0.1},
		{"subject": "user", "relation": "owns", "object": "a small red tractor"}]}`)
	results := h.do("search", `{"query": "what do I own?"}`).Get("results")
	if results.Get("1.confidence").Num != 0.1 || results.Get("1.score").Num >= 0.5 {
		t.Errorf("got %s", results.Raw)
	}
	if prompt := h.do("context", `{"query": "boat"}`).Get("text").Str; !strings.Contains(prompt,
		"unsure, 10%] user owns a boat") {
		t.Errorf("got %q", prompt)
	}
}

func TestAMessageBehindASupersededFactIsMarked(t *testing.T) {
	h := saying(t, "I live in Ghent.", "The waffles in Ghent are good.")
	h.do("commit", `{"triplets": {"subject": "user", "relation": "lives in", "object": "Ghent"}}`)
	h.do("purge", `{"criteria": {"subject": "user", "relation": "lives in"}, "mode": "supersede",
		"newRelation": {"relation": "lives in", "target": "Delft"}}`)
	for query, want := range map[string]string{
		"where do I live?": `[{"content":"user lives in Delft"},{"content":"I live in Ghent.","status":"superseded"}]`,
		"waffles":          `[{"content":"The waffles in Ghent are good."}]`,
	} {
		if got := h.do("search", fmt.Sprintf(`{"query": %q}`, query)).Get("results.#.{content,status}").Raw; got != want {
			t.Errorf("%q gives %s", query, got)
		}
	}
	if got := h.do("search",
		`{"query": "where did I live before?", "kinds": "fact"}`).Get(`results.#(status=="superseded").content`).Str; got != "user lives in Ghent" {
		t.Errorf("the past gives %q", got)
	}
	if prompt := h.do("context", `{"query": "where do I live?"}`).Get("text").Str; !strings.Contains(prompt,
		"no longer true] user: I live in Ghent.") {
		t.Errorf("got %q", prompt)
	}
}

func TestOfTwoOpenFactsTheLaterComesFirst(t *testing.T) {
	const earlier, later = `"object": "Delft", "validFrom": "2019-06-01"`, `"object": "San Remo", "validFrom": "2023-01-01"`
	for _, order := range [][]string{{earlier, later}, {later, earlier}} {
		h := open(t, nil)
		for _, fact := range order {
			h.do("commit", `{"triplets": {"subject": "user", "relation": "lives in", `+fact+`}}`)
		}
		for query, want := range map[string]string{"where do I live?": "San Remo", "do I live in Delft?": "Delft"} {
			if got := h.first(query).Get("content").Str; !strings.HasSuffix(got, want) {
				t.Errorf("%q gives %q", query, got)
			}
		}
		for _, params := range []string{`{}`, `{"seedEntities": "user"}`, `{"query": "where do I live?"}`, `{"query": "我住哪里"}`} {
			if got := h.do("recall", params).Get("relations.#.object").Raw; got != `["San Remo","Delft"]` {
				t.Errorf("recall %s gives %s", params, got)
			}
		}
		if got := h.do("context", `{}`).Get("profile.0.content").Str; got != "user lives in San Remo" {
			t.Errorf("the profile opens with %q", got)
		}
		if prompt := h.do("context", `{}`).Get("text").Str; !strings.Contains(prompt, "since 2019-06-01] user lives in Delft") {
			t.Errorf("got %q", prompt)
		}
	}
}

func TestAFilterReachesPastThousandsOfLaterFacts(t *testing.T) {
	h := open(t, nil)
	h.do("commit", `{"sessionId": "first", "triplets": {"subject": "user", "relation": "saw", "object": "a heron"}}`)
	for batch := range 6 {
		var triplets []string
		for i := range 900 {
			triplets = append(triplets, fmt.Sprintf(`{"subject": "user", "relation": "saw", "object": "bird %d-%d"}`, batch, i))
		}
		h.do("commit", `{"sessionId": "later", "triplets": [`+strings.Join(triplets, ",")+`]}`)
	}
	h.finds(`{"query": "user", "sessionId": "first"}`, "user saw a heron")
}
