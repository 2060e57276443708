package scene

// The priors are what a reader would expect of each weight. Fitting starts from them, and
// they stand where the labelled books, which are all English, have little to say.

var focusPriors = [focusFeatureCount]float64{
	nearest: 0.5, subjectHere: 1.5, mentionHere: 0.3, subjectBefore: 1, lastPronoun: 1, lastSubject: 0.5,
	opensParagraph: 0.5, salience: 0.7, onlyOwns: -0.3, actsOnIt: -5, ownsInClause: 1.5, namedNext: -2.5,
	justCalled: 0.5, justTalkedOf: -0.3, prominence: 0.3, genderUnknown: -1, nobodyNamed: -0.5,
}

// conventions keep their priors. The labelled books are old, and would teach that a gesture
// beside a line says little of who speaks, and that a tag always has a subject.
var conventions = []int{carriedOver, beatAbove, beatBelow, isStranger, beatBefore, beatAfter, tagClashes, called}

var speakerPriors = [cueCount]float64{
	tagNames: 12, tagMeans: 2, tagClashes: -5, tagIsNoun: 4, tagIsKin: 2, tagIsHerKin: -2, tagFitsFamily: 2,
	carriedOver: 4.5, beatAbove: 1, beatBelow: 2.5, tagIsPassing: 4, beatBefore: 4, beatAfter: 4, actsBefore: 1.5,
	actsFirst: 1, actsAfter: 1.5, actorClashes: -1, told: -3, called: -4, calledUnknown: -3, givesOwnName: 6,
	talkedOf: -3, endsAbove: 0.5, hiddenTeller: -1, reactsBelow: 0.5, followed: 0.7, voiceClashes: -3,
}

var hearerPriors = [cueCount]float64{
	inParagraph: 1, told: 5, isStranger: -0.3, called: 4.5, calledUnknown: 8, hailClashes: -3, talkedOf: -3,
	beatAbove: 1, beatBelow: 0.5, reactsBelow: 2, onStage: 0.5, cameUp: 2,
}

var entryPriors = [cueCount]float64{
	called: 2.5, isStranger: -0.7, narratedLately: 1, narratedSoon: 0.5, taggedLately: 1, taggedSoon: 1,
	calledAround: 1, neverNarrated: -1, hiddenTeller: -3, beatBelow: 1, onStage: 2, followed: 0.5, cameUp: 0.5,
}

var movePriors = [jointCount][moveCount]float64{
	sameParagraph: {goesOn: 8, turnsAway: 4},
	runTogether:   {answers: 4, goesOn: 2.5, turnsAway: 1, joinsIn: 1, passesOn: 1.5, cutsIn: 2},
	newNoun:       {goesOn: -3, turnsAway: -3},
	retagged:      {answers: 4, goesOn: 4, turnsAway: 1, joinsIn: 1, passesOn: 1, cutsIn: 2},
	leftOpen:      {goesOn: 8, turnsAway: 3},
	nextParagraph: {answers: 5, goesOn: 1, joinsIn: 1.5, passesOn: 1.5, cutsIn: 2},
	shortBreak:    {answers: 3, goesOn: 3, turnsAway: 1, joinsIn: 1, passesOn: 1, cutsIn: 1},
	longBreak:     {answers: 1.5, goesOn: 1.5},
	saidToAnswer:  {answers: 1, goesOn: -2},
	saidToResume:  {goesOn: 2, turnsAway: 2},

	nextApart:       {answers: 1, goesOn: -2, cutsIn: -1},
	shortBreakApart: {answers: -1, goesOn: -1.5, startsAfresh: -0.5},
}
