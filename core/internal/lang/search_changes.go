package lang

// These lists tell a statement of what is true now from one of what was. Chinese is in simplified
// characters only, since the text is folded first.

// SearchChanges mark a statement that something is no longer as it was.
var SearchChanges = Pooled("search_changes")

// SearchEndings say that someone or something is gone, and so no longer the answer.
var SearchEndings = Pooled("search_endings")

// SearchHandlings start with a word of change, but change only the thing that they go on to name.
var SearchHandlings = Pooled("search_handlings")

// SearchUpdates mark a reply that takes what was just said as replacing something.
var SearchUpdates = Pooled("search_updates")

// SearchNotCeasings stand before 了 and yet do not say that something has stopped.
var SearchNotCeasings = Pooled("search_not_ceasings")

// SearchReportings follow someone who only passes a fact on.
var SearchReportings = Pooled("search_reportings")

// These mark a question for a kind of value.
var (
	SearchAsksEmail   = Pooled("search_asks_email")
	SearchAsksWeekday = Pooled("search_asks_weekday")
	SearchAsksCode    = Pooled("search_asks_code")
	SearchAsksFigure  = Pooled("search_asks_figure")
)

// SearchPlans mark a change that has not happened, and may not.
var SearchPlans = Pooled("search_plans")

// SearchReminiscences mark a statement about how things once were.
var SearchReminiscences = Pooled("search_reminiscences")

// SearchEarlier mark a question about an earlier state of things.
var SearchEarlier = Pooled("search_earlier")

// SearchPastTense mark a question about something that happened, which nothing later undoes.
var SearchPastTense = Pooled("search_past_tense")

// SearchQuestions open or mark a question that has no question mark.
var SearchQuestions = Pooled("search_questions")

// SearchAmounts mark a question whose answer has a number or a date.
var SearchAmounts = Pooled("search_amounts")

// SearchNumerals are numbers and times in words.
var SearchNumerals = Pooled("search_numerals")
