package search

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

// now is a Wednesday morning in Tokyo, when it is still Tuesday in UTC.
var now = time.Date(2024, time.March, 13, 8, 0, 0, 0, time.FixedZone("", 9*60*60))

// chat indexes lines of "speaker: text" as messages 1, 2 and so on. The speakers
// "user" and "assistant" are roles with no name, and "-" starts a new session.
func chat(lines ...string) *Index {
	x, session := New(), "s"
	for i, line := range lines {
		if line == "-" {
			session += "s"
			continue
		}
		who, said, _ := strings.Cut(line, ": ")
		d := Document{Key: Key{Message, int64(i + 1)}, Scope: Scope{Session: session}, Text: said, Role: User}
		switch who {
		case "user":
		case "assistant":
			d.Role = Assistant
		default:
			d.Speaker = who
		}
		x.Put(d)
	}
	return x
}

// notes indexes texts as messages with no session, numbered from 1.
func notes(texts ...string) *Index {
	x := New()
	for i, said := range texts {
		x.Put(Document{Key: Key{Message, int64(i + 1)}, Text: said, Role: User})
	}
	return x
}

func ask(x *Index, query string) []Hit {
	hits, _ := x.Search(Query{Text: query, Limit: 10, Now: now, Explain: true})
	return hits
}

func ids(hits []Hit) (list []int64) {
	for _, hit := range hits {
		list = append(list, hit.ID)
	}
	return list
}

func TestWhatMatches(t *testing.T) {
	x := notes(
		"We bought two tickets at the Café Müller.", "The children can't swim yet", "我家的猫叫团子", "孩子明天上学",
		"毎朝コーヒーを飲みます", "新しいコートを買った", "ねこがすきです", "ﾗｰﾒﾝ　ＧＯＬＡＮＧ", "서울에서 만나요", "Привет, МИР", "パンを焼く", "这很有力。",
	)
	tests := map[string][]int64{
		"buying a ticket": {1}, "cafe muller": {1}, "kids swimming": {2}, "child's": {2},
		"猫": {3}, "我的猫叫什么名字": {3}, "团子": {3}, "猫咪": {3}, "宠物": {3}, "学": {4},
		"コーヒー": {5}, "アイスコーヒー": {5}, "何を飲みますか": {5}, "コート": {6}, "ねこ": {7}, "ねこの名前は": {7},
		"ラーメン": {8}, "golang": {8}, "서울": {9}, "мир": {10}, "ハ\u309aン": {11},
		"zebra": nil, "量子力学的原理": nil, "ノートルダム": nil, "the": nil, "": nil, "?!": nil, "\xff": nil,
	}
	for query, want := range tests {
		if got := ids(ask(x, query)); !slices.Equal(got, want) {
			t.Errorf("%q found %v, want %v", query, got, want)
		}
	}
}

func TestBestHit(t *testing.T) {
	tests := []struct {
		name, query string
		lines       []string
		want        int64
	}{
		{"the message, not its neighbours", "when did the boiler break", []string{
			"Ines: Good morning!", "Omar: The boiler broke.", "Ines: Oh no, I was in Lisbon last Monday.",
			"Omar: Never mind."}, 2},
		{"the answer, not the question", "Omar's favourite composer", []string{
			"Ines: Who is your favourite composer?", "Omar: Sibelius, by far.", "Ines: Good choice."}, 2},
		{"an answer in Chinese", "小周的家乡", []string{"阿梅: 你的家乡在哪里？", "小周: 苏州。", "阿梅: 真不错。"}, 2},
		{"the speaker named", "what does ines grow", []string{"Ines Vale: I grow leeks.", "-", "Omar: I grow beans."}, 1},
		{"the speaker named in Japanese", "佐藤さんは何を育てていますか", []string{"佐藤: ネギを育てています", "-", "鈴木: 豆を育てています"}, 1},
		{"only a speaker", "Ines", []string{"Ines: I grow leeks.", "-", "Omar: I grow beans."}, 1},
		{"the user, not the echo", "peanut allergy", []string{
			"user: I have a peanut allergy.", "assistant: Noted: with a peanut allergy, avoid peanut oil and peanut sauce."}, 1},
		{"the assistant when asked", "which editor did you recommend", []string{
			"assistant: Try the Helix editor.", "-", "user: My editor is slow."}, 1},
		{"the assistant in Chinese", "你推荐的耳机", []string{"assistant: 这款耳机不错", "-", "user: 那款耳机坏了"}, 1},
		{"dated for when", "when was the move", []string{"user: The move was last April.", "-", "user: The move was hard."}, 1},
		{"dated for いつ", "いつ引っ越した", []string{"user: 先月引っ越しをした", "-", "user: 無事引っ越しをした"}, 1},
		{"dated for 什么时候", "什么时候搬家", []string{"user: 我3月搬家了", "-", "user: 我终于搬家了"}, 1},
		{"a member of a topic", "what instruments do I play", []string{"user: I play the cello.", "-", "user: I play cards."}, 1},
		{"a word that starts like a particle", "会议", []string{"user: 下午的会议改到楼上的房间开", "-", "user: 好建议"}, 1},
		{"the newer of equals", "address", []string{"user: address one", "-", "user: address two"}, 3},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if hits := ask(chat(test.lines...), test.query); len(hits) == 0 || hits[0].ID != test.want {
				t.Errorf("got %+v, want %d first", hits, test.want)
			}
		})
	}
}

func TestNeighboursLendTheirSubject(t *testing.T) {
	x := chat("Ines: I got a kiln.", "Omar: Nice.", "Ines: The temperature tops out very high.", "-", "Ines: Mild temperature.")
	got := ids(ask(x, "kiln temperature"))
	if near, far := slices.Index(got, 3), slices.Index(got, 5); near < 0 || near > far {
		t.Errorf("got %v, want 3 before 5", got)
	}
}

func TestScores(t *testing.T) {
	x := chat("Ines: Did the kiln arrive?", "Omar: Yes, on Friday, with a cracked shelf.", "Ines: What a shame.")
	long := strings.Repeat("lorem ipsum dolor sit amet 春眠不觉晓 ", 500) + "kiln"
	for query, least := range map[string]float64{"kiln": 0.5, "when did Omar's kiln arrive": 0.5, long: 0.1} {
		hits := ask(x, query)
		if len(hits) == 0 || hits[0].Score < least || hits[0].Score > 1 {
			t.Fatalf("%.30q: got %+v", query, hits)
		}
		for i, hit := range hits {
			sum := 0.0
			for _, share := range hit.Shares {
				sum += share.Score
			}
			if math.Abs(sum-hit.Score) > 1e-4 || i > 0 && hit.Score > hits[i-1].Score {
				t.Errorf("%.30q: hit %d is %+v", query, i, hit)
			}
		}
	}
	if hits, _ := x.Search(Query{Text: "cracked shelf", Limit: 10, MinScore: 0.95}); !slices.Equal(ids(hits), []int64{2}) {
		t.Errorf("with a high MinScore, got %+v", hits)
	}
}

func TestNeighboursStayInTheirScope(t *testing.T) {
	for _, other := range []Scope{{Session: "b"}, {Session: "a", Agent: "x"}, {Session: "a", Scenario: "x"}} {
		x := New()
		x.Put(Document{Key: Key{Message, 1}, Scope: Scope{Session: "a"}, Text: "Where is the key?", Role: User})
		x.Put(Document{Key: Key{Message, 2}, Scope: other, Text: "Under the mat.", Role: Assistant})
		if got := ids(ask(x, "key")); !slices.Equal(got, []int64{1}) {
			t.Errorf("with %+v, got %v", other, got)
		}
	}
}

func TestPeriodPicksMessages(t *testing.T) {
	x := New()
	for i, daysAgo := range []int{400, 30, 6, 0} {
		x.Put(Document{Key: Key{Message, int64(i + 1)}, Text: "dentist 牙医 歯医者", Time: now.AddDate(0, 0, -daysAgo).UnixMilli()})
	}
	for query, want := range map[string]int64{
		"dentist last week": 3, "上周的牙医": 3, "先週の歯医者": 3, "dentist in February 2023": 1, "上个月 牙医": 2,
		"what did we talk about last week": 3, "先週何を話しましたか": 3, "我们上周聊了什么": 3,
	} {
		if hits := ask(x, query); len(hits) == 0 || hits[0].ID != want || hits[0].Score < 0.5 {
			t.Errorf("%q: got %+v, want %d first", query, hits, want)
		}
	}
}
