package action

import (
	"slices"
	"sort"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/text"
)

// BudgetedText is text that is filled in order of priority until its budget is spent.
type BudgetedText struct {
	lines     strings.Builder
	Room      int // tokens
	Truncated bool
}

func (p *BudgetedText) Text() string { return strings.TrimSuffix(p.lines.String(), "\n") }

// Fill adds a heading and a line for each item that there is room for, and
// returns those items. Each is kept to one line, so that what a user wrote
// cannot pass for a heading.
func Fill[T any](p *BudgetedText, heading string, items []T, line func(T) string) []T {
	return FillShortening(p, heading, items, line, func(item T, _ int) T { return item })
}

// FillShortening is Fill for items that know which part of them matters. It asks
// one that is too long to lose so many tokens, and returns it as it was shown.
func FillShortening[T any](
	p *BudgetedText, heading string, items []T, line func(T) string, shorten func(item T, by int) T,
) []T {
	const (
		leastWorthCutting = 12 // tokens
		alwaysWhole       = 60 // tokens
	)
	if len(items) > MaxLimit {
		items, p.Truncated = items[:MaxLimit], true
	}
	items = slices.Clone(items)
	opening := "# " + heading + "\n- "
	for i, item := range items {
		said, room := text.OneLine(line(item)), p.Room-text.Tokens(opening+"\n")
		if i < len(items)-1 {
			room = min(room, max(room/2, alwaysWhole)) // one long item must not crowd out the rest
		}
		if text.Tokens(said) > room {
			if p.Truncated = true; room < leastWorthCutting {
				p.Room = 0 // what comes later matters less, and must not take its place
				return items[:i]
			}
			items[i] = shorten(item, text.Tokens(said)-room)
			if said = text.OneLine(line(items[i])); text.Tokens(said) > room {
				said = ClipTokens(said, room)
			}
		}
		p.lines.WriteString(opening + said + "\n")
		p.Room -= text.Tokens(opening + said + "\n")
		opening = "- "
	}
	return items
}

// ClipTokens returns the longest start of s that, with the mark of the cut, fits the budget.
func ClipTokens(s string, budget int) string {
	const mostCharactersPerToken = 5
	tooMany := sort.Search(budget*mostCharactersPerToken, func(n int) bool { return text.Tokens(text.Clip(s, n)) > budget })
	return text.Clip(s, tooMany-1)
}

// Within lets write spend no more than part of the room that is left.
func (p *BudgetedText) Within(part int, write func()) {
	const leastUsefulPart = 60 // tokens
	room, start := p.Room, p.lines.Len()
	p.Room = min(room, max(part, leastUsefulPart))
	write()
	p.Room = room - text.Tokens(p.lines.String()[start:])
}

func BudgetOf(maxTokens *int, usual int) (int, error) {
	if Assign(&usual, maxTokens); usual < 0 {
		return 0, fault.Invalid.New("negative_tokens", "maxTokens is {tokens}; it cannot be negative", usual)
	}
	return usual, nil
}
