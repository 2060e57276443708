package storytime

import (
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/languages"
)

// wordsOf joins every language's list of that name, since an author may give a time in any of them.
func wordsOf(name string) *lang.Words {
	var words string
	for _, l := range languages.All {
		if _, rest, listed := strings.Cut(l.Time, "\n"+name+"="); listed {
			list, _, more := strings.Cut(rest, "=")
			if more {
				list = list[:strings.LastIndexByte(list, '\n')]
			}
			words += list + "\n"
		}
	}
	return lang.List(words)
}

// monthsWords are the names of the months, as name/number.
var monthsWords = wordsOf("months")

// lunarMonthsWords are the lunar months that have a name of their own.
var lunarMonthsWords = wordsOf("lunar_months")

// lunarMarksWords say that the date after them is lunar.
var lunarMarksWords = wordsOf("lunar_marks")

// feastsWords are days known by name, as name/month/day. A third number marks the lunar calendar.
var feastsWords = wordsOf("feasts")

// weekdaysWords are the days of the week, Monday being 1.
var weekdaysWords = wordsOf("weekdays")

// seasonsWords are the seasons, spring being 1.
var seasonsWords = wordsOf("seasons")

// dayPartsWords are the parts of a day, as name/first hour/last hour. Night runs past 24.
var dayPartsWords = wordsOf("day_parts")

// clockWords follows an hour, as word/hours to add; -1 leaves the half of the day open.
var clockWords = wordsOf("clock")

// unitsWords measure time, as word/unit: 1 is a day, then a week, a month and a year.
// A second number marks the words that also write a date, as in 5月3日.
var unitsWords = wordsOf("units")

// someWords stands where a number would, for an amount that is not told.
var someWords = wordsOf("some")

// oneWords is the English article where it counts.
var oneWords = wordsOf("one")

// laterWords and earlierWords follow an amount of time, and elapsedWords comes before one.
var (
	laterWords   = wordsOf("later")
	earlierWords = wordsOf("earlier")
	elapsedWords = wordsOf("elapsed")
)

// shiftsWords count from the last time told, as phrase/amount/unit, with the
// hours of the day after them where the phrase gives those.
var shiftsWords = wordsOf("shifts")

// lapsesWords tell that seasons go by.
var lapsesWords = wordsOf("lapses")

// deicticsWords count from the speaker's now and leave it where it is, as phrase/amount/unit.
var deicticsWords = wordsOf("deictics")

// erasWords are the eras whose first year is well known, as name/that year.
var erasWords = wordsOf("eras")

// beforeEraWords marks a year that counts backwards.
var beforeEraWords = wordsOf("before_era")

// reignCharactersWords are those from which reign names, real and invented, are made.
var reignCharactersWords = wordsOf("reign_characters")

// calendarEndingsWords close the name of an invented calendar, as in 星历 or 帝国暦.
var calendarEndingsWords = wordsOf("calendar_endings")

// joinersWords may stand between the parts of one expression.
var joinersWords = wordsOf("joiners")

// counterFillersWords are no part of what a count of days counts from.
var counterFillersWords = wordsOf("counter_fillers")

// monthLeadsWords and yearLeadsWords come before a month or a year that stands alone.
var (
	monthLeadsWords = wordsOf("month_leads")
	yearLeadsWords  = wordsOf("year_leads")
)

// afterDayWords may follow "the 3rd" where it is a day of the month.
var afterDayWords = wordsOf("after_day")

// notDatesWords follow 年, 月 or 日 where the number before them is no date.
var notDatesWords = wordsOf("not_dates")

// notErasWords look like the name of a reign or a calendar, and are not.
var notErasWords = wordsOf("not_eras")

// counterLinksWords and determinersWords lead from an English count of days to what it counts.
var (
	counterLinksWords = wordsOf("counter_links")
	determinersWords  = wordsOf("determiners")
)

// insistsWords open a phrase that insists on the day already being told.
var insistsWords = wordsOf("insists")

// afterOneWords make the 一 of 周一 part of another word.
var afterOneWords = wordsOf("after_one")

// recallsWords tell that the narration turns to the past.
var recallsWords = wordsOf("recalls")

// recordsWords are things that are read or watched, whose dates may be told next.
var recordsWords = wordsOf("records")

// returnsWords tell that a flashback is over.
var returnsWords = wordsOf("returns")

// parallelsWords tell that the narration turns to another place, whose time may lag.
var parallelsWords = wordsOf("parallels")

// mentionsWords tell that a date is planned, written down or otherwise talked of.
var mentionsWords = wordsOf("mentions")

// asidesWords make a date an aside even where it opens the sentence.
var asidesWords = wordsOf("asides")

// perfectsWords put what follows an opening date in the past, if they come at once.
var perfectsWords = wordsOf("perfects")

// leadsWords may come before the time in a sentence that still opens with it.
var leadsWords = wordsOf("leads")

// prepositionsWords come before a date that says when the sentence happens.
var prepositionsWords = wordsOf("prepositions")

// limitsWords follow a date that bounds or describes something, and does not date the sentence.
var limitsWords = wordsOf("limits")

// copulasWords follow a date that the sentence only identifies.
var copulasWords = wordsOf("copulas")

// occasionsWords follow a date and still let it date the sentence.
var occasionsWords = wordsOf("occasions")

// documentsWords name, in a heading, a diary or letter that has its own run of dates.
var documentsWords = wordsOf("documents")

// outsideWords marks, in its title, a chapter that stands outside the run of the story.
var outsideWords = wordsOf("outside")

// notParticiplesWords follow "had" where it is the main verb.
var notParticiplesWords = wordsOf("not_participles")

// subjectMarksWords follow a date that is the subject of its sentence.
var subjectMarksWords = wordsOf("subject_marks")

// notWhenWords come before a date that does not say when the sentence happens.
var notWhenWords = wordsOf("not_when")

// futuresWords follow the date of a plan, and plainEndingsWords close a Japanese verb that is not in the past.
var (
	futuresWords      = wordsOf("futures")
	plainEndingsWords = wordsOf("plain_endings")
)

// dateFillersWords may stand between "on" and its date.
var dateFillersWords = wordsOf("date_fillers")

// backstoryWords marks, in the summary of an event, one that may lie before the story.
var backstoryWords = wordsOf("backstory")

// clauseOpenersWords start a new clause, whose tense is not that of the sentence.
var clauseOpenersWords = wordsOf("clause_openers")

// hearsayWords follows a date that someone only reports.
var hearsayWords = wordsOf("hearsay")

// cleftsWords come before a date that ends its clause and so only tells when something else was.
var cleftsWords = wordsOf("clefts")

// recentWords count from the present of one who asks, as phrase/amount/unit. A third number is an extent.
// latestWords come before an amount, as in "the past 3 days", and askedLeadsWords before a month that is asked about.
var (
	recentWords     = wordsOf("recent")
	latestWords     = wordsOf("latest")
	askedLeadsWords = wordsOf("asked_leads")
)
