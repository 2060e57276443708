// Package author holds the actions with which a writer builds, corrects and questions a story.
package author

import (
	"slices"

	"mnemograph/core/internal/action"
)

// Actions lists them by topic. A topic's file declares its actions beside their code.
func Actions() []action.Action {
	return slices.Concat(
		graphActions(),
		historyActions(),
		ingestActions(),
		modelActions(),
		chapterActions(),
		castActions(),
		entityActions(),
		queryActions(),
		familyActions(),
		dialogueActions(),
		timelineActions(),
		factActions(),
		stateActions(),
		threadActions(),
		suggestionActions(),
		explainActions(),
		checkActions(),
		briefActions(),
		transferActions(),
		versionActions(),
	)
}
