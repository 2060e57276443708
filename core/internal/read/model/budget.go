package model

import (
	"sync"

	"mnemograph/core/internal/text"
)

// Budget is the most tokens that each part of a prompt may take.
type Budget struct{ Passage, Background int }

// Usual fits a context of 12,000 tokens together with the instructions and the reply.
var Usual = Budget{Passage: chunkTokens, Background: 3000}

// SmallestContext leaves a few paragraphs' room beside the instructions and the reply.
const SmallestContext = 2048

// Overhead is what every prompt costs, in tokens, before its background and its passage.
var Overhead = sync.OnceValue(func() int {
	const titleAndSummary = 100
	return text.Tokens(Prompt([]Passage{{}}, Background{}, 0)) + titleAndSummary
})

// Room is what a context of so many tokens, which also holds the reply, leaves for passages and their background.
func Room(context int) int {
	const replyShare = 4
	return context - context/replyShare - Overhead()
}

// Fitting returns the budget for a model with that context.
func Fitting(context int) Budget {
	passage := min(Usual.Passage, 2*Room(context)/3)
	return Budget{passage, min(Usual.Background, Room(context)-passage)}
}
