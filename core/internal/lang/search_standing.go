package lang

// These lists read what lasts about a user, and the news that it is over. Chinese is in simplified characters only.

// A SearchMatter is something lasting.
type SearchMatter struct {
	Names *Words
	// Ends say that it is over without naming it, and Changes that another has taken its place.
	Ends, Changes *Words
	// HasObject is true of an allergy, which is to something.
	HasObject bool
	// IsPlace is true of a home, which one leaves every day without its ending.
	IsPlace bool
	// Forbids is what a diet leaves out, beyond what the diets before it do.
	Forbids *Words
	// Days is how long it can last, if not for ever.
	Days int
}

// SearchVital are what an agent must never overlook about its user.
var SearchVital = []SearchMatter{
	{Names: Pooled("matter_allergy"), HasObject: true},
	{Names: Pooled("matter_intolerance"), HasObject: true},
	{Names: Pooled("matter_anaphylaxis")},
	{Names: Pooled("matter_epipen")},
	{Names: Pooled("matter_coeliac")},
	{Names: Pooled("matter_diabetes")},
	{Names: Pooled("matter_epilepsy")},
	{Names: Pooled("matter_asthma")},
	{Names: Pooled("matter_halal")},
	{Names: Pooled("matter_kosher")},
	{Names: Pooled("matter_avoided_foods")},
	{Names: Pooled("matter_wheelchair")},
	{Names: Pooled("matter_deafness")},
	{Names: Pooled("matter_colour_blindness")},
	{Names: Pooled("matter_pregnancy"), Days: 300, Ends: Pooled("matter_pregnancy_ends")},
	{Names: Pooled("matter_pescatarian"), Forbids: Pooled("matter_pescatarian_forbids")},
	{Names: Pooled("matter_vegetarian"), Forbids: Pooled("matter_vegetarian_forbids")},
	{Names: Pooled("matter_vegan"), Forbids: Pooled("matter_vegan_forbids")},
}

// SearchStanding are the relations of other facts that last.
var SearchStanding = []SearchMatter{
	{Names: Pooled("matter_home"), IsPlace: true, Ends: Pooled("matter_home_ends"), Changes: Pooled("matter_home_changes")},
	{Names: Pooled("matter_work"), Ends: Pooled("matter_work_ends"), Changes: Pooled("matter_work_changes")},
	{Names: Pooled("matter_marriage"), Ends: Pooled("matter_marriage_ends")},
	{Names: Pooled("matter_other")},
}

var (
	// SearchOwnStatement is how people say something lasting of themselves.
	SearchOwnStatement = Pooled("search_own_statement")
	// SearchDietNouns follow the name of a diet and leave it one.
	SearchDietNouns = Pooled("search_diet_nouns")

	// SearchDenials stand before what does not hold, and SearchOverBefore and SearchOverAfter around what has ceased to.
	SearchDenials    = Pooled("search_denials")
	SearchOverBefore = Pooled("search_over_before")
	// SearchLeavings end a job, but not a wheelchair.
	SearchLeavings  = Pooled("search_leavings")
	SearchOverAfter = Pooled("search_over_after")

	// SearchEats and SearchCanEat come with a food, and SearchResumptions make that news.
	SearchEats        = Pooled("search_eats")
	SearchCanEat      = Pooled("search_can_eat")
	SearchResumptions = Pooled("search_resumptions")
	// SearchReservations leave a sentence too unsure to end anything.
	SearchReservations = Pooled("search_reservations")
	// SearchHedges make a denial one of degree, and SearchNegativeEndings deny the verb before them.
	SearchHedges          = Pooled("search_hedges")
	SearchNegativeEndings = Pooled("search_negative_endings")
	// SearchSelves open what someone says of herself.
	SearchSelves = Pooled("search_selves")
	// SearchJoiners stand between the items of a list, and SearchAfterNoItem after what is no item.
	SearchJoiners     = Pooled("search_joiners")
	SearchAfterNoItem = Pooled("search_after_no_item")
	// These mark a word that is not the subject of its clause, and SearchGoals where a move ends.
	SearchPrepositions  = Pooled("search_prepositions")
	SearchPostpositions = Pooled("search_postpositions")
	SearchGoals         = Pooled("search_goals")
	// SearchContrasts part clauses, as commas do.
	SearchContrasts = Pooled("search_contrasts")

	// SearchPossessives make the next word a part of the last.
	SearchPossessives = Pooled("search_possessives")

	// SearchRetractions take back what came before them.
	SearchRetractions = Pooled("search_retractions")
	// SearchBeliefs mark what someone once thought, and SearchRefutations close a sentence by denying it.
	SearchBeliefs     = Pooled("search_beliefs")
	SearchRefutations = Pooled("search_refutations")
	// SearchAuthorities are those whose word on the user is as good as her own, and SearchConfirmations give it.
	SearchAuthorities   = Pooled("search_authorities")
	SearchConfirmations = Pooled("search_confirmations")
	// SearchSuppositions make all that follows them a fiction.
	SearchSuppositions = Pooled("search_suppositions")
	// SearchRespites make an ending one that may not have lasted, and SearchMoments a leaving one of every day.
	SearchRespites = Pooled("search_respites")
	SearchMoments  = Pooled("search_moments")
	// SearchOtherBirths make a birth an earlier or a later one. SearchBirthNews may follow a true one directly.
	SearchOtherBirths = Pooled("search_other_births")
	SearchBirthNews   = Pooled("search_birth_news")
	// SearchSequels open what came of an ending, which does not narrow it.
	SearchSequels = Pooled("search_sequels")
	// SearchPlaces are countries, states and large cities in English, where one also "moves to" a tool or a team.
	SearchPlaces = Pooled("search_places")
	// SearchMoved is the verb that makes a message one about a home, whoever or whatever it was.
	SearchMoved = Pooled("search_moved")
	// SearchPremises are what one moves, or moves to, without leaving town.
	SearchPremises = Pooled("search_premises")

	// SearchPastQuestions ask about an event, in languages with no "did". SearchRecollections only look as if they do.
	SearchPastQuestions = Pooled("search_past_questions")
	SearchRecollections = Pooled("search_recollections")

	// SearchFillers are neither who a statement is about nor what it is to.
	SearchFillers = Pooled("search_fillers")
)
