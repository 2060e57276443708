package check

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/story"
)

const slipArgs = "earlier later expected"

var slipMessages = map[storytime.Fault]findingText{
	storytime.Backward: {"time_runs_back", slipArgs, lang.Phrase{
		EN: "Time runs backwards: %[1]s is followed by %[2]s%[3]s. Correct one, or mark the second as a flashback.",
		ZH: "时间倒退：%[1]s之后却是%[2]s%[3]s。请改正其中一处，或把后者标为回忆。",
		JA: "時間が逆行しています：%[1]sの後が%[2]sです%[3]s。どちらかを直すか、後者を回想に指定してください。",
	}},
	storytime.Miscount: {"dates_miscounted", slipArgs, lang.Phrase{
		EN: "The dates do not add up: %[1]s is followed by %[2]s%[3]s.",
		ZH: "日期对不上：%[1]s之后是%[2]s%[3]s。",
		JA: "日付が合いません：%[1]sの後が%[2]sです%[3]s。",
	}},
	storytime.WrongWeekday: {"wrong_weekday", slipArgs, lang.Phrase{
		EN: "The day of the week does not follow: %[1]s is followed by %[2]s%[3]s.",
		ZH: "星期对不上：%[1]s之后是%[2]s%[3]s。",
		JA: "曜日が合いません：%[1]sの後が%[2]sです%[3]s。",
	}},
	storytime.OffCalendar: {"off_calendar", slipArgs, lang.Phrase{
		EN: "%[1]s%[2]s does not match the real calendar%[3]s.",
		ZH: "%[1]s%[2]s与实际日历不符%[3]s。",
		JA: "%[1]s%[2]sは実際の暦と合いません%[3]s。",
	}},
	storytime.NoSuchDate: {"no_such_date", slipArgs, lang.Phrase{
		EN: "%[1]s%[2]s is a day that the month does not have%[3]s.",
		ZH: "%[1]s%[2]s：该月没有这一天%[3]s。",
		JA: "%[1]s%[2]s：その月にこの日はありません%[3]s。",
	}},
}

var (
	quotedAt     = lang.Phrase{EN: "“%s” (%s)", ZH: "“%s”（%s）", JA: "「%s」（%s）"}
	andThen      = lang.Phrase{EN: ", then ", ZH: "、", JA: "、"}
	timeExpected = lang.Phrase{EN: "; it should be %s", ZH: "，按推算应为%s", JA: "（計算上は%s）"}
	timesUnread  = lang.Phrase{
		EN: "Events that state no time, or none that could be read, were not checked for order: %d of %d.",
		ZH: "没有写明时间或时间无法识别的事件未检查先后：%d条（共%d条）。",
		JA: "時間の記述がない、または読み取れない出来事は順序を確認していません：%d件（全%d件）。",
	}
	timesAside = lang.Phrase{
		EN: "Times taken as recalled, only mentioned or another narrator's were not held to the order of the story: %d.",
		ZH: "被视为回忆、仅被提及或属于另一条叙述线的时间未参与先后检查：%d处。",
		JA: "回想、言及のみ、または別の語り手のものとみなした時間は順序の確認から外しました：%d件。",
	}
)

// timeInversions reports the times of the narrated present that cannot follow those before them.
func timeInversions(c *checker) {
	events, timeline := c.view.Events(), c.view.Timeline()
	strands := strands{c.view, map[*story.Chapter]*story.Entity{}}
	slips := list.Filter(timeline.Slips, func(slip storytime.Slip) bool {
		first, last := events[slip.Entries[0]], events[slip.Entries[len(slip.Entries)-1]]
		inFocus := c.focus == nil ||
			slices.ContainsFunc(slip.Entries, func(i int) bool { return events[i].Chapter == c.focus })
		return inFocus && (slip.Fault == storytime.WrongWeekday || !strands.apart(first, last))
	})
	for _, slip := range append(slips, strands.slips(events, timeline, c.focus)...) {
		var sides []*story.Event
		var times []string
		for _, i := range slip.Entries {
			sides = append(sides, events[i])
			times = append(times, c.say(quotedAt, timeline.Entries[i].Time, c.place(events[i].Source)))
		}
		if slices.ContainsFunc(sides, c.setAside) {
			continue
		}
		last := len(times) - 1
		f := c.aboutEvents(sides...)
		f.Message = c.tell(slipMessages[slip.Fault], strings.Join(times[:last], c.say(andThen)),
			times[last], c.expected(slip))
		f.Message.Args["times"] = list.Map(slip.Entries, func(i int) string { return timeline.Entries[i].Time })
		f.Severity = severityOf(slip.Sure && !c.isAside(slip, timeline, sides[last]), slip.Flat)
		c.report(f)
	}
	c.admitUnorderedTimes(timeline)
}

// isAside reports whether a date that goes back is only background: it is said in
// passing, of nobody, and the next date takes the story up where it was.
func (c *checker) isAside(slip storytime.Slip, timeline story.Timeline, e *story.Event) bool {
	present, at := timeline.Moments[slip.Entries[0]], slip.Entries[len(slip.Entries)-1]
	if slip.Fault != storytime.Backward || !timeline.Entries[at].Passing || len(c.view.EntitiesIn(e)) > 0 {
		return false
	}
	later := timeline.Moments[at+1:]
	next := slices.IndexFunc(later, func(m storytime.Moment) bool {
		return m.Stance == storytime.Present && m.Comparable(present)
	})
	return next >= 0 && !later[next].Before(present)
}

func (c *checker) expected(slip storytime.Slip) string {
	switch {
	case slip.Weekday != 0:
		return c.say(timeExpected, c.say(weekdayNames[slip.Weekday-1]))
	case slip.Date != "":
		return c.say(timeExpected, strings.TrimPrefix(slip.Date, "--"))
	}
	return ""
}

func (c *checker) admitUnorderedTimes(timeline story.Timeline) {
	if timeline.Undated > 0 {
		c.cannotJudge(timesUnread, timeline.Undated, len(timeline.Entries))
	}
	aside := 0
	for i, entry := range timeline.Entries {
		if entry.Time != "" && (entry.Stance != storytime.Present || timeline.Moments[i].Stance != storytime.Present) {
			aside++
		}
	}
	if aside > 0 {
		c.cannotJudge(timesAside, aside)
	}
}

// setAside reports whether checks leave an event alone: it is in the notes, or all whom it names are retired.
func (c *checker) setAside(e *story.Event) bool {
	isActive := func(e *story.Entity) bool { return e.Retired == nil }
	named := c.view.EntitiesIn(e)
	return e.InNotes() || len(named) > 0 && !slices.ContainsFunc(named, isActive)
}

// aboutEvents starts a notice that quotes the events and names who is in them.
func (c *checker) aboutEvents(events ...*story.Event) Finding {
	const mostQuotes = 3 // as many as a reply shows, and the last side must be among them
	f := Finding{Severity: Notice}
	for i, e := range events {
		if i == 0 || i > len(events)-mostQuotes {
			f.Evidence = append(f.Evidence, e.Source)
		}
		f.Subject += e.Time + "\n" + story.EventKey(e.Text) + "\n"
		for _, who := range c.view.EntitiesIn(e) {
			if who.Retired == nil && !slices.Contains(f.Entities, who.Name) {
				f.Entities = append(f.Entities, who.Name)
			}
		}
	}
	return f
}

// weekdayNames are the days of the week for messages, from Monday.
var weekdayNames = [...]lang.Phrase{
	{EN: "Monday", ZH: "星期一", JA: "月曜日"},
	{EN: "Tuesday", ZH: "星期二", JA: "火曜日"},
	{EN: "Wednesday", ZH: "星期三", JA: "水曜日"},
	{EN: "Thursday", ZH: "星期四", JA: "木曜日"},
	{EN: "Friday", ZH: "星期五", JA: "金曜日"},
	{EN: "Saturday", ZH: "星期六", JA: "土曜日"},
	{EN: "Sunday", ZH: "星期日", JA: "日曜日"},
}
