package storytime

import (
	"slices"
	"strings"
	"testing"
)

func stated(s string) []string {
	var found []string
	for _, e := range Find(s) {
		found = append(found, e.In(s))
	}
	return found
}

func TestFind(t *testing.T) {
	for prose, want := range map[string]string{
		"On March 3rd, 1902, the ferry sank.":                "March 3rd, 1902",
		"It sank on the twenty-first of May, 1902.":          "twenty-first of May, 1902",
		"Three days later, on Sunday, 4 Aug. 1902, it rose.": "Three days later, on Sunday, 4 Aug. 1902",
		"She left on 2 June\n1902 at noon.":                  "2 June\n1902 at noon",
		"The next morning she left, and in May she wrote.":   "next morning|May",
		"In the spring of 1902 it rained.":                   "spring of 1902",
		"On the ninth day of the siege it rained.":           "ninth day of the siege",
		"Day 12. After a week it stopped.":                   "Day 12|After a week",
		"Lisbon, 1902\n\nRain.":                              "1902",
		"In the year 412 of the Empire it fell.":             "year 412 of the Empire",
		"Stamped 2024-9-30 and 30.9.2024.":                   "2024-9-30|30.9.2024",
		"May may march 3 miles to the 3rd floor with 1500.":  "",
		"He had 2000 men for three days, one day or other.":  "",
		"二〇二四年九月三十日（星期一）晚上九点，雨停了。":                           "二〇二四年九月三十日（星期一）晚上九点",
		"２０２４年９月３０日，雨停了。":                                    "２０２４年９月３０日",
		"永和九年三月初三，众人到了。":                                     "永和九年三月初三",
		"光绪元年腊月廿三，下了雪。":                                      "光绪元年腊月廿三",
		"星历302年，舰队出发。":                                       "星历302年",
		"到了被困的第十二天，水没了。":                                     "被困的第十二天",
		"第二天一早他走了，过了三天才回，当晚又走。":                              "第二天一早|过了三天|当晚",
		"十几年后，他回来了。":                                         "十几年后",
		"他苦修三年，住在3号楼，四周一片漆黑，一日三餐照旧。":                         "",
		"令和五年四月十日（月）の朝、雨だった。":                                "令和五年四月十日（月）の朝",
		"合宿三日目の夜、翌朝の話をした。":                                   "合宿三日目の夜|翌朝",
		"二週間後、三日間の旅に出た。":                                     "二週間後",
	} {
		if got := strings.Join(stated(prose), "|"); got != want {
			t.Errorf("Find(%q) = %q, want %q", prose, got, want)
		}
	}
}

func TestParseAndDate(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2024-09-30": {
			"2024-9-30", "2024/09/30", "2024.9.30", "2024-09-30T08:15:00Z", "9/30/2024", "30/9/2024", "30.09.2024",
			"September 30, 2024", "sept. 30th 2024", "30 Sep 2024", "30-Sep-2024", "the thirtieth of September, 2024",
			"2024年9月30日", "2024 年 9 月 30 号", "二零二四年九月三十日", "令和6年9月30日", "民國113年9月30日", "２０２４－９－３０",
			"2024年9月30日至2024年10月2日", "Monday, September 30, 2024, 9 p.m.",
		},
		"2024-05":  {"2024年5月", "2024-05", "May 2024", "约2024年5月初"},
		"2019":     {"2019", "2019年", "令和元年", "spring 2019", "2019年冬"},
		"-221":     {"公元前221年", "221 BC"},
		"--09-30":  {"9月30日", "九月三十", "September 30", "9/30"},
		"永安 3-02":  {"永安三年二月"},
		"day 3":    {"第3天", "第三天", "Day 3", "day three", "三日目", "the third day", "第3日 傍晚"},
		"week 2":   {"Week 2", "2週目"},
		"year 412": {"第412年"},
	} {
		for _, s := range spellings {
			if got := Resolve([]Entry{{Time: s}}).Moments[0].Date; got != want {
				t.Errorf("%q is dated %q, want %q", s, got, want)
			}
		}
	}
	for _, s := range []string{"", "未知", "unknown", "不明", "N/A", "after the war", "大战之前", "12", "第一章"} {
		if got, ok := Parse(s); ok {
			t.Errorf("Parse(%q) = %+v, want no time", s, got)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{
		"Two days later, on Friday, May 3rd, 1902 at 9:15 p.m.", "after a week, Day 4 of the siege, last Monday",
		"永和元年腊月初八晚上九点，过了十几天，上周三", "合宿三日目、令和元年5月1日（水）", "2024-9-30 the following spring",
	} {
		f.Add(seed, "May 3")
	}
	f.Fuzz(func(t *testing.T, s, other string) {
		end, entries := 0, []Entry{{Time: other}, {Time: s}}
		for _, e := range Find(s) {
			if e.Start < end || e.End < e.Start || e.End > len(s) {
				t.Fatalf("span %v is out of order in %q", e.Span, s)
			}
			end = e.End
			entries = append(entries, Entry{Time: e.In(s), Stance: Judge(e.Time, s[:e.Start], s[e.End:], other)})
		}
		line := Resolve(entries)
		if order := slices.Sorted(slices.Values(line.Order())); order[len(order)-1] != len(entries)-1 {
			t.Fatalf("order %v loses entries", order)
		}
	})
}

func BenchmarkFind(b *testing.B) {
	for name, sample := range map[string]string{
		"en": "She waited a long while by the door, and when nobody came she went down to the river. The next morning it rained. ",
		"zh": "她在门口等了很久，一直没有人来，便沿着石阶走到河边，看船工把缆绳一圈一圈收好。三天后，下起了雨。",
		"ja": "彼女は戸口で長いこと待っていたが、誰も来ないので川へ下りていった。翌朝は雨だった。",
	} {
		prose := strings.Repeat(sample, 200)
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(prose)))
			for b.Loop() {
				Find(prose)
			}
		})
	}
}
