package storytime

import "mnemograph/core/internal/lang"

// Each language gives these lists in its words/time.txt.

// The tokens of a time. Numbers follow a word, as in may/5.
var (
	monthsWords      = lang.Pooled("months")       // /number
	shortMonthsWords = lang.Pooled("short_months") // /number
	lunarMonthsWords = lang.Pooled("lunar_months") // /number, for those that have a name of their own
	lunarMarksWords  = lang.Pooled("lunar_marks")  // say that the date after them is lunar
	feastsWords      = lang.Pooled("feasts")       // /month/day; a third number marks the lunar calendar
	weekdaysWords    = lang.Pooled("weekdays")     // /number, Monday being 1
	seasonsWords     = lang.Pooled("seasons")      // /number, spring being 1
	dayPartsWords    = lang.Pooled("day_parts")    // /first hour/last hour; night runs past 24
	clockWords       = lang.Pooled("clock")        // /hours to add to the hour before; -1 leaves the half of the day open
	unitsWords       = lang.Pooled("units")        // /unit, from 1 for a day to 4 for a year; /1 if it marks a date too
	someWords        = lang.Pooled("some")         // stand for an amount that is not told
	oneWords         = lang.Pooled("one")          // articles that count
	laterWords       = lang.Pooled("later")        // follow an amount of time
	earlierWords     = lang.Pooled("earlier")      // follow one too
	elapsedWords     = lang.Pooled("elapsed")      // come before one
	shiftsWords      = lang.Pooled("shifts")       // /amount/unit from the last time told, then any hours of the day
	deicticsWords    = lang.Pooled("deictics")     // /amount/unit from the speaker's now, which they leave where it is
	lapsesWords      = lang.Pooled("lapses")       // tell that seasons go by
	erasWords        = lang.Pooled("eras")         // /first year
	beforeEraWords   = lang.Pooled("before_era")   // mark a year that counts backwards
	recentWords      = lang.Pooled("recent")       // /amount/unit from the present of one who asks, then any extent
	latestWords      = lang.Pooled("latest")       // come before an amount in a question: the past 3 days
)

// The words in and around a date.
var (
	joinersWords         = lang.Pooled("joiners")         // may stand between the parts of one expression
	ordinalEndingsWords  = lang.Pooled("ordinal_endings") // follow digits
	pluralsWords         = lang.Pooled("plurals")         // end a unit, or a year that names a decade
	theWords             = lang.Pooled("the")
	ofWords              = lang.Pooled("of")
	possessivesWords     = lang.Pooled("possessives")      // join a part of a date to the next
	monthLeadsWords      = lang.Pooled("month_leads")      // come before a month that stands alone
	yearLeadsWords       = lang.Pooled("year_leads")       // or a year
	dayLeadsWords        = lang.Pooled("day_leads")        // or a day
	askedLeadsWords      = lang.Pooled("asked_leads")      // or a month or a year that is asked about
	afterDayWords        = lang.Pooled("after_day")        // may follow "the 3rd" where it is a day of the month
	dayMarksWords        = lang.Pooled("day_marks")        // follow the number of a day
	lunarDaysWords       = lang.Pooled("lunar_days")       // come before it in the lunar calendar
	notDatesWords        = lang.Pooled("not_dates")        // follow a unit whose number is no date
	decadesWords         = lang.Pooled("decades")          // those that do so even after a year of four digits
	firstYearWords       = lang.Pooled("first_year")       // stand for the 1 of a reign's first year
	reignCharactersWords = lang.Pooled("reign_characters") // make up the names of reigns, real and invented
	calendarEndingsWords = lang.Pooled("calendar_endings") // close the name of an invented calendar
	notErasWords         = lang.Pooled("not_eras")         // only look like a reign or a calendar
	followingWords       = lang.Pooled("following")        // come before a season
	everyWords           = lang.Pooled("every")            // come before a weekday that recurs
	previousWords        = lang.Pooled("previous")         // or one that is past
	comingWords          = lang.Pooled("coming")           // or one that is to come
	notPreviousWords     = lang.Pooled("not_previous")     // only end as those do
	alsoSurnamesWords    = lang.Pooled("also_surnames")    // start a weekday, and other words too
	afterOneWords        = lang.Pooled("after_one")        // make the 一 of 周一 part of another word
	weekdayStemsWords    = lang.Pooled("weekday_stems")    // make a weekday of the number in 上周五
)

// The words in and around a shift or a count.
var (
	insistsWords        = lang.Pooled("insists")         // open a phrase that insists on the day already being told
	laterLeadsWords     = lang.Pooled("later_leads")     // do so from just before it
	phraseLinksWords    = lang.Pooled("phrase_links")    // lead from a set phrase to more of the time
	amountFillersWords  = lang.Pooled("amount_fillers")  // may stand between a number and its unit
	oddWords            = lang.Pooled("odd")             // those of them that make it vague
	wayFillersWords     = lang.Pooled("way_fillers")     // may stand between an amount and its direction
	elapsedFillersWords = lang.Pooled("elapsed_fillers") // may follow a word of "elapsed"
	afterWords          = lang.Pooled("after")           // may count from something else: "two days after the ball"
	beforeWords         = lang.Pooled("before")          // so may these
	countLeadsWords     = lang.Pooled("count_leads")     // come before "day 3"
	countPrefixesWords  = lang.Pooled("count_prefixes")  // make a count of the number after them
	countSuffixesWords  = lang.Pooled("count_suffixes")  // or of the unit before them
	notCountedWords     = lang.Pooled("not_counted")     // letters of units that such a prefix only numbers
	secondWords         = lang.Pooled("second")          // start a count that mostly means "the next"
	counterLinksWords   = lang.Pooled("counter_links")   // lead from a count to what it counts from
	counterFillersWords = lang.Pooled("counter_fillers") // are no part of that
	determinersWords    = lang.Pooled("determiners")
)

// The words that tell how a time stands to the present.
var (
	leadsWords          = lang.Pooled("leads")           // may come before a time that still opens its sentence
	prepositionsWords   = lang.Pooled("prepositions")    // come before a date that says when its sentence happens
	dateFillersWords    = lang.Pooled("date_fillers")    // may stand between the two
	notWhenWords        = lang.Pooled("not_when")        // come before a date that does not say so
	limitsWords         = lang.Pooled("limits")          // follow a date that bounds or describes something
	afterLimitWords     = lang.Pooled("after_limit")     // make another word of a limit
	occasionsWords      = lang.Pooled("occasions")       // only look like limits
	timeParticlesWords  = lang.Pooled("time_particles")  // follow a date that may belong to a relative clause
	pastEndingsWords    = lang.Pooled("past_endings")    // end that clause's verb
	caseParticlesWords  = lang.Pooled("case_particles")  // show that it is a main clause
	copulasWords        = lang.Pooled("copulas")         // follow a date that its sentence only identifies
	subjectMarksWords   = lang.Pooled("subject_marks")   // follow a date that is the subject
	cleftsWords         = lang.Pooled("clefts")          // come before a date that only tells when something else was
	recallsWords        = lang.Pooled("recalls")         // turn the narration to the past
	backWords           = lang.Pooled("back")            // do so at the start of a sentence
	thatWords           = lang.Pooled("that")            // point back, as in "that was in May"
	distantWords        = lang.Pooled("distant")         // do so anywhere before the date
	recollectionsWords  = lang.Pooled("recollections")   // or just after it
	recordsWords        = lang.Pooled("records")         // are read or watched, so their dates may be told next
	returnsWords        = lang.Pooled("returns")         // end a flashback
	parallelsWords      = lang.Pooled("parallels")       // turn to another place, whose time may lag
	mentionsWords       = lang.Pooled("mentions")        // tell that a date is planned, written down or otherwise talked of
	asidesWords         = lang.Pooled("asides")          // do so even where it opens its sentence
	alsoNamesWords      = lang.Pooled("also_names")      // are no such cues with a capital
	alsoNounsWords      = lang.Pooled("also_nouns")      // nor after a determiner
	hearsayWords        = lang.Pooled("hearsay")         // follow a date that someone only reports
	perfectsWords       = lang.Pooled("perfects")        // straight after an opening date, put what follows in the past
	pastMarksWords      = lang.Pooled("past_marks")      // put a date after them in the past
	notParticiplesWords = lang.Pooled("not_participles") // follow a perfect that is the main verb
	clauseOpenersWords  = lang.Pooled("clause_openers")  // start a clause whose tense is not that of the sentence
	deadlinesWords      = lang.Pooled("deadlines")       // come before a date that a perfect leaves in the present
	emptySubjectsWords  = lang.Pooled("empty_subjects")  // with the next two: "It was Friday, and she had not slept"
	pastBeWords         = lang.Pooled("past_be")
	conjunctionsWords   = lang.Pooled("conjunctions")
	progressivesWords   = lang.Pooled("progressives")  // end the verb of "was leaving on"
	futuresWords        = lang.Pooled("futures")       // follow the date of a plan
	plainEndingsWords   = lang.Pooled("plain_endings") // close a verb that is not in the past
	documentsWords      = lang.Pooled("documents")     // name, in a heading, a diary or letter with its own dates
	outsideWords        = lang.Pooled("outside")       // mark, in its title, a chapter outside the run of the story
	backstoryWords      = lang.Pooled("backstory")     // mark, in its summary, an event that may lie before the story
)
