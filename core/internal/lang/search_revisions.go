package lang

// These lists show what kind of statement something is, whatever its subject.
var (
	// SearchHabits mark how things go as a rule, and SearchOccasions what happened once.
	SearchHabits    = Pooled("search_habits")
	SearchOccasions = Pooled("search_occasions")
	// SearchBeginnings mark something as still new to the speaker.
	SearchBeginnings = Pooled("search_beginnings")
	// SearchDurations follow a number, to say for how long.
	SearchDurations = Pooled("search_durations")
	// SearchComparisons set one thing against another.
	SearchComparisons = Pooled("search_comparisons")
	// SearchWho asks who someone is.
	SearchWho = Pooled("search_who")
	// SearchWelcomes are how a reply greets a new state of things.
	SearchWelcomes = Pooled("search_welcomes")
)
