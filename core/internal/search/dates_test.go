package search

import (
	"testing"
	"time"

	"mnemograph/core/internal/text"
)

// periods gives the first and last day of each query's latest stretch.
var periods = map[string]string{
	"today": "2024-03-13 2024-03-13", "昨日の夕飯": "2024-03-12 2024-03-12", "the day before yesterday": "2024-03-11 2024-03-11",
	"last week": "2024-03-04 2024-03-10", "先週": "2024-03-04 2024-03-10", "我上周说的": "2024-03-04 2024-03-10",
	"上上周": "2024-02-26 2024-03-03", "last weekend": "2024-03-09 2024-03-10", "上个月": "2024-02-01 2024-02-29",
	"去年": "2023-01-01 2023-12-31", "three days ago": "2024-03-10 2024-03-10", "两个月前": "2024-01-01 2024-01-31",
	"２週間前": "2024-02-26 2024-03-03", "the past 2 weeks": "2024-02-28 2024-03-13", "最近三天": "2024-03-10 2024-03-13",
	"on Friday": "2024-03-08 2024-03-08", "last Wednesday": "2024-03-06 2024-03-06", "上周一": "2024-03-04 2024-03-04",
	"先週の金曜": "2024-03-08 2024-03-08", "Monday last week": "2024-03-04 2024-03-04",
	"in May 2023": "2023-05-01 2023-05-31", "on 8th of May, 2023": "2023-05-08 2023-05-08",
	"May 8, 2023": "2023-05-08 2023-05-08",
	"in January":  "2024-01-01 2024-01-31", "May last year": "2023-05-01 2023-05-31", "during 2021": "2021-01-01 2021-12-31",
	"the last week of June 2022": "2022-06-01 2022-06-30", "2023-05-08": "2023-05-08 2023-05-08",
	"2023/5":    "2023-05-01 2023-05-31",
	"2023年5月8日": "2023-05-08 2023-05-08", "去年の十二月": "2023-12-01 2023-12-31", "2022年": "2022-01-01 2022-12-31",
	"may I ask": "", "the march home": "", "room 2023": "", "13月": "", "in 12 boxes": "", "lastweek": "", "2 weeks": "",
}

func TestReadPeriod(t *testing.T) {
	day := func(moment int64) string { return time.UnixMilli(moment).In(now.Location()).Format(time.DateOnly) }
	for query, want := range periods {
		got := ""
		if p, _ := readPeriod(text.Fold(query), now); p != nil {
			got = day(p[len(p)-1].from) + " " + day(p[len(p)-1].until-1)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", query, got, want)
		}
	}
}

func FuzzSearch(f *testing.F) {
	for query := range periods {
		f.Add("Ines: it’s 5月, 猫がすき? "+query, query)
	}
	f.Fuzz(func(t *testing.T, line, query string) {
		for _, hit := range ask(chat(line, "user: "+query), query) {
			if !(hit.Score > 0 && hit.Score <= 1) {
				t.Errorf("got %+v", hit)
			}
		}
	})
}
