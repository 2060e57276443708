package storytime

import (
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/languages"
)

// lists joins the lists of each name in every language's time.txt, since an author may give a time in any of them.
// A language leaves out those that it has no use for.
var lists = func() map[string]string {
	lists := map[string]string{}
	for _, l := range languages.All {
		name := ""
		for line := range strings.Lines(l.Time) {
			if head, words, opens := strings.Cut(line, "="); opens {
				name, line = head, words
			}
			lists[name] += line
		}
	}
	return lists
}()

func wordsOf(name string) *lang.Words { return lang.List(lists[name]) }

// The tokens of a time. Numbers follow a word, as in may/5.
var (
	monthsWords      = wordsOf("months")       // /number
	shortMonthsWords = wordsOf("short_months") // /number
	lunarMonthsWords = wordsOf("lunar_months") // /number, for those that have a name of their own
	lunarMarksWords  = wordsOf("lunar_marks")  // say that the date after them is lunar
	feastsWords      = wordsOf("feasts")       // /month/day; a third number marks the lunar calendar
	weekdaysWords    = wordsOf("weekdays")     // /number, Monday being 1
	seasonsWords     = wordsOf("seasons")      // /number, spring being 1
	dayPartsWords    = wordsOf("day_parts")    // /first hour/last hour; night runs past 24
	clockWords       = wordsOf("clock")        // /hours to add to the hour before; -1 leaves the half of the day open
	unitsWords       = wordsOf("units")        // /unit, from 1 for a day to 4 for a year; /1 more if it also marks a date
	someWords        = wordsOf("some")         // stand for an amount that is not told
	oneWords         = wordsOf("one")          // articles that count
	laterWords       = wordsOf("later")        // follow an amount of time
	earlierWords     = wordsOf("earlier")      // follow one too
	elapsedWords     = wordsOf("elapsed")      // come before one
	shiftsWords      = wordsOf("shifts")       // /amount/unit from the last time told, then any hours of the day
	deicticsWords    = wordsOf("deictics")     // /amount/unit from the speaker's now, which they leave where it is
	lapsesWords      = wordsOf("lapses")       // tell that seasons go by
	erasWords        = wordsOf("eras")         // /first year
	beforeEraWords   = wordsOf("before_era")   // mark a year that counts backwards
	recentWords      = wordsOf("recent")       // /amount/unit from the present of one who asks, then any extent
	latestWords      = wordsOf("latest")       // come before an amount in a question: the past 3 days
)

// The words in and around a date.
var (
	joinersWords         = wordsOf("joiners")         // may stand between the parts of one expression
	ordinalEndingsWords  = wordsOf("ordinal_endings") // follow digits
	pluralsWords         = wordsOf("plurals")         // end a unit, or a year that names a decade
	theWords             = wordsOf("the")
	ofWords              = wordsOf("of")
	possessivesWords     = wordsOf("possessives")      // join a part of a date to the next
	monthLeadsWords      = wordsOf("month_leads")      // come before a month that stands alone
	yearLeadsWords       = wordsOf("year_leads")       // or a year
	dayLeadsWords        = wordsOf("day_leads")        // or a day
	askedLeadsWords      = wordsOf("asked_leads")      // or a month or a year that is asked about
	afterDayWords        = wordsOf("after_day")        // may follow "the 3rd" where it is a day of the month
	dayMarksWords        = wordsOf("day_marks")        // follow the number of a day
	lunarDaysWords       = wordsOf("lunar_days")       // come before it in the lunar calendar
	notDatesWords        = wordsOf("not_dates")        // follow a unit whose number is no date
	decadesWords         = wordsOf("decades")          // those that do so even after a year of four digits
	firstYearWords       = wordsOf("first_year")       // stand for the 1 of a reign's first year
	reignCharactersWords = wordsOf("reign_characters") // make up the names of reigns, real and invented
	calendarEndingsWords = wordsOf("calendar_endings") // close the name of an invented calendar
	notErasWords         = wordsOf("not_eras")         // only look like a reign or a calendar
	followingWords       = wordsOf("following")        // come before a season
	everyWords           = wordsOf("every")            // come before a weekday that recurs
	previousWords        = wordsOf("previous")         // or one that is past
	comingWords          = wordsOf("coming")           // or one that is to come
	notPreviousWords     = wordsOf("not_previous")     // only end as those do
	alsoSurnamesWords    = wordsOf("also_surnames")    // start a weekday, and other words too
	afterOneWords        = wordsOf("after_one")        // make the 一 of 周一 part of another word
	weekdayStemsWords    = wordsOf("weekday_stems")    // make a weekday of the number in 上周五
)

// The words in and around a shift or a count.
var (
	insistsWords        = wordsOf("insists")         // open a phrase that insists on the day already being told
	laterLeadsWords     = wordsOf("later_leads")     // do so from just before it
	phraseLinksWords    = wordsOf("phrase_links")    // lead from a set phrase to more of the time
	amountFillersWords  = wordsOf("amount_fillers")  // may stand between a number and its unit
	oddWords            = wordsOf("odd")             // those of them that make it vague
	wayFillersWords     = wordsOf("way_fillers")     // may stand between an amount and its direction
	elapsedFillersWords = wordsOf("elapsed_fillers") // may follow a word of "elapsed"
	afterWords          = wordsOf("after")           // may count from something else, as in "two days after the wedding"
	beforeWords         = wordsOf("before")          // so may these
	countLeadsWords     = wordsOf("count_leads")     // come before "day 3"
	countPrefixesWords  = wordsOf("count_prefixes")  // make a count of the number after them
	countSuffixesWords  = wordsOf("count_suffixes")  // or of the unit before them
	notCountedWords     = wordsOf("not_counted")     // letters of units that such a prefix only numbers
	secondWords         = wordsOf("second")          // start a count that mostly means "the next"
	counterLinksWords   = wordsOf("counter_links")   // lead from a count to what it counts from
	counterFillersWords = wordsOf("counter_fillers") // are no part of that
	determinersWords    = wordsOf("determiners")
)

// The words that tell how a time stands to the present.
var (
	leadsWords          = wordsOf("leads")           // may come before a time that still opens its sentence
	prepositionsWords   = wordsOf("prepositions")    // come before a date that says when its sentence happens
	dateFillersWords    = wordsOf("date_fillers")    // may stand between the two
	notWhenWords        = wordsOf("not_when")        // come before a date that does not say so
	limitsWords         = wordsOf("limits")          // follow a date that bounds or describes something
	afterLimitWords     = wordsOf("after_limit")     // make another word of a limit
	occasionsWords      = wordsOf("occasions")       // only look like limits
	timeParticlesWords  = wordsOf("time_particles")  // follow a date that may belong to a relative clause
	pastEndingsWords    = wordsOf("past_endings")    // end that clause's verb
	caseParticlesWords  = wordsOf("case_particles")  // show that it is a main clause
	copulasWords        = wordsOf("copulas")         // follow a date that its sentence only identifies
	subjectMarksWords   = wordsOf("subject_marks")   // follow a date that is the subject
	cleftsWords         = wordsOf("clefts")          // come before a date that only tells when something else was
	recallsWords        = wordsOf("recalls")         // turn the narration to the past
	backWords           = wordsOf("back")            // do so at the start of a sentence
	thatWords           = wordsOf("that")            // point back, as in "that was in May"
	distantWords        = wordsOf("distant")         // do so anywhere before the date
	recollectionsWords  = wordsOf("recollections")   // or just after it
	recordsWords        = wordsOf("records")         // are read or watched, so their dates may be told next
	returnsWords        = wordsOf("returns")         // end a flashback
	parallelsWords      = wordsOf("parallels")       // turn to another place, whose time may lag
	mentionsWords       = wordsOf("mentions")        // tell that a date is planned, written down or otherwise talked of
	asidesWords         = wordsOf("asides")          // do so even where it opens its sentence
	alsoNamesWords      = wordsOf("also_names")      // are no such cues with a capital
	alsoNounsWords      = wordsOf("also_nouns")      // nor after a determiner
	hearsayWords        = wordsOf("hearsay")         // follow a date that someone only reports
	perfectsWords       = wordsOf("perfects")        // put what follows an opening date in the past, if they come at once
	pastMarksWords      = wordsOf("past_marks")      // put a date after them in the past
	notParticiplesWords = wordsOf("not_participles") // follow a perfect that is the main verb
	clauseOpenersWords  = wordsOf("clause_openers")  // start a clause whose tense is not that of the sentence
	deadlinesWords      = wordsOf("deadlines")       // come before a date that a perfect leaves in the present
	emptySubjectsWords  = wordsOf("empty_subjects")  // with the next two: "It was Friday, and she had not slept"
	pastBeWords         = wordsOf("past_be")
	conjunctionsWords   = wordsOf("conjunctions")
	progressivesWords   = wordsOf("progressives")  // end the verb of "was leaving on"
	futuresWords        = wordsOf("futures")       // follow the date of a plan
	plainEndingsWords   = wordsOf("plain_endings") // close a verb that is not in the past
	documentsWords      = wordsOf("documents")     // name, in a heading, a diary or letter that has its own run of dates
	outsideWords        = wordsOf("outside")       // mark, in its title, a chapter outside the run of the story
	backstoryWords      = wordsOf("backstory")     // mark, in its summary, an event that may lie before the story
)
