// Package agent holds the actions with which an agent keeps its facts, persona, tasks and conversations.
package agent

import (
	"slices"

	"mnemograph/core/internal/action"
)

// Actions lists them by topic. A topic's file declares its actions beside their code.
func Actions() []action.Action {
	return slices.Concat(
		tripletActions(),
		personaActions(),
		taskActions(),
		messageActions(),
		memoryActions(),
		searchActions(),
		distilActions(),
	)
}
