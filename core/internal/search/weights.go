package search

// The weights of the ranking. They are round on purpose: quality changes little
// around them, and finer values would only fit the conversations they were tried on.

// BM25's constants.
const (
	saturation   = 1.0 // k1
	lengthWeight = 0.6 // b
)

// The weight of a term in a query, where a word of its subject has 1.
const (
	relatedWeight  = 0.9 // a member of a topic, or the name of someone whom it calls "my sister"
	typoWeight     = 0.8
	kinWeight      = 0.7
	vagueWeight    = 0.6
	framingWeight  = 0.6
	namingWeight   = 0.3
	particleWeight = 0.15
	repeatWeight   = 0.6 // times the logarithm of its count
	standInWeight  = 0.7 // the least of its own rarity that a stand-in for a common word keeps
)

// What a match passes on, as a part of its own score.
const (
	questionWeight = 0.6  // kept by a message that only asks about a term
	askedWeight    = 0.7  // to the reply, for the terms of the question
	replyWeight    = 0.35 // to the reply, for all the terms of the asking message
	sessionWeight  = 0.35 // from a session's best match to the others
	doubtWeight    = 0.6  // lost by a fact of no confidence
)

// What nearness in meaning adds.
const (
	chanceNear = 0.1 // what unrelated texts reach
	// A text of the same meaning is worth meaningWeight rare words, and more to a longer query, whose words add up too.
	meaningWeight        = 1.5
	meaningGrowth        = 0.7
	sessionMeaningWeight = 0.5 // from a session's nearest text to the others
)

// The logarithm of what a candidate gains for each standard deviation by which it leads the others.
const (
	passageWeight   = 0.1
	agreementWeight = 0.07
	noveltyWeight   = 0.04
)

// The logarithm of what it then gains.
const (
	wholeWeight    = 0.3  // for covering the whole query
	followUpWeight = 0.35 // for answering a question about the best match
	promptWeight   = 0.25 // for being the question that the best match answers
)

// nearbyWeights are what a term is worth in each place of a neighbourhood, best
// first. Two back is usually the same speaker on the same subject.
var nearbyWeights = [...]struct {
	position int
	weight   float32
}{{secondBefore, 0.45}, {justBefore, 0.4}, {justAfter, 0.4}, {secondAfter, 0.2}}

// The fractions by which a score is raised.
const (
	phraseBoost      = 4.0
	periodBoost      = 2.0
	coverageBoost    = 0.6
	surroundingBoost = 0.7
	whenBoost        = 0.8

	subjectBoost = 0.9 // the speaker whom the query names first
	roleBoost    = 0.6 // the side of the chat that it asks about
	othersBoost  = 0.3 // another speaker whom it names
	userBoost    = 0.3 // the user, when it names nobody: an assistant mostly repeats

	specificBoost = 0.2
	personalBoost = 0.15
	datedBoost    = 0.15
	recountBoost  = 0.1
	ownBoost      = 0.1  // it does not address the other speaker
	tellingBoost  = 0.1  // nor ask anything
	openingBoost  = 0.15 // news comes first in a session
)
