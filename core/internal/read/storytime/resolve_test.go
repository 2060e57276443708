package storytime

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mnemograph/core/internal/text"
)

// entriesOf reads times parted by |. A leading < marks a flashback, and ? a mention.
func entriesOf(times string) (entries []Entry) {
	for s := range strings.SplitSeq(times, "|") {
		stance := map[rune]Stance{'<': Flashback, '?': Mentioned}[text.FirstRune(s)]
		entries = append(entries, Entry{Time: strings.TrimLeft(s, "<?"), Stance: stance})
	}
	return entries
}

func TestResolveDates(t *testing.T) {
	for times, want := range map[string]string{
		"2023-12-30|当晚|三天后|未知|翌朝":                   "2023-12-30|2023-12-30|2024-01-02||2024-01-03",
		"2024-02-28|the next morning|March 5":       "2024-02-28|2024-02-29|2024-03-05",
		"2019年12月27日|1月4日|同月九日|次年三月":                "2019-12-27|2020-01-04|2020-01-09|2021-03",
		"May 3|two months later|a few days later":   "--05-03|--07|",
		"Day 3|the next day|two days later":         "day 3|day 4|day 6",
		"2020-06-01|十年前|次日|<March 2":                "2020-06-01|2010|2020-06-02|2020-03-02",
		"2020-06-01|?2031-01-01|the following week": "2020-06-01|2031-01-01|2020-06-08",
	} {
		var got []string
		for _, m := range Resolve(entriesOf(times)).Moments {
			got = append(got, m.Date)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s resolves to %q, want %s", times, got, want)
		}
	}
}

func TestStoryOrder(t *testing.T) {
	for times, want := range map[string]string{
		"||":                                    "[0 1 2]",
		"2024-10-1||2024-9-30|未知":               "[2 3 0 1]",
		"2020-05-01|<1999|<|2020-05-02|":        "[1 2 0 3 4]",
		"May 9|three days earlier|the next day": "[1 0 2]",
		"May 9|<1980|Day 3|Day 4|May 20":        "[1 0 2 3 4]",
		"<2001|1990|2010":                       "[1 0 2]",
		"5月1日|三天后|三天后|?明天|三天后|三天后|三天后|5月9日|次日":   "[0 1 2 3 4 5 6 7 8]",
		"2019|1987|2019-06|1987-03|2020|1987-05": "[1 3 5 0 2 4]",
	} {
		if got := fmt.Sprint(Resolve(entriesOf(times)).Order()); got != want {
			t.Errorf("%s is ordered %s, want %s", times, got, want)
		}
	}
}

func TestTwoStrandsSlipOnlyOnce(t *testing.T) {
	line := Resolve(entriesOf("2019-01|2010-01|2019-02|2010-02|2019-03|2010-03"))
	if len(line.Slips) != 1 {
		t.Errorf("slips = %+v, want only the first step back", line.Slips)
	}
}

// A story that only moves forward has no slip and keeps its order, however its times are spelt.
func TestForwardStoriesAreClean(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		day := time.Date(1800+random.IntN(300), 1, 1+random.IntN(365), 0, 0, 0, 0, time.UTC)
		entries, want := []Entry{{Time: day.Format(time.DateOnly)}}, []string{day.Format(time.DateOnly)}
		for range mostShifts {
			n := 1 + random.IntN(170)
			day = day.AddDate(0, 0, n)
			spellings := []string{
				day.Format("2006年1月2日"), day.Format("1月2日"), day.Format("Monday, January 2"), day.Format("2 Jan 2006"),
				fmt.Sprintf("%d天后", n), fmt.Sprintf("%d days later, on %s", n, day.Format("Monday, 2 January")),
			}
			spelling := spellings[random.IntN(len(spellings))]
			entries, want = append(entries, Entry{Time: spelling}), append(want, day.Format(time.DateOnly))
		}
		line := Resolve(entries)
		for i, m := range line.Moments {
			if m.Date != want[i] {
				t.Fatalf("%v: entry %d is dated %s, want %s", entries, i, m.Date, want[i])
			}
		}
		if len(line.Slips) > 0 || !slices.IsSorted(line.Order()) {
			t.Fatalf("%v: slips %+v, order %v", entries, line.Slips, line.Order())
		}
	}
}
