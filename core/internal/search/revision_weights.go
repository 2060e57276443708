package search

// clueWeights are the logarithms of what each clue multiplies the odds by. They were fitted to the
// diaries in catalog/testdata and to others like them, and then rounded.
var clueWeights = clues{
	hasQuery: 2.5, replyHasQuery: 2.25, hasTopic: 2.25, hasOldName: 2.5, hasOldWords: 2.5,
	nearQuery: 2, nearOld: 2, byMeaningToo: -0.75,

	always: -3.5, namesQuery: 0.5,
	announces: 1.25, repeats: 3.5, isTakenAsNews: 1.5, hasNewValue: 3.5,
	hasNewName: 0.75, fillsSlot: 0.75, begins: 2, isHabit: 1.75, compares: 1.75, dismisses: 1.25,
	lacksValue: -2, lacksName: -0.5, lacksPerson: -2.75, isOfOthers: -3,
	isOccasion: -2.25, isUnsure: -3, reminisces: -2.5, isSameSitting: -1.5,
}
