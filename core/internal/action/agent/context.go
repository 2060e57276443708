package agent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/text"
)

const (
	usualContextTokens = 2000
	// A prompt takes at most so many memories, and none that matches only faintly.
	contextMemories, contextMinScore = 40, 0.1
)

type contextParams struct {
	Query     string `json:"query,omitempty" doc:"What the user just said. Without it, only the persona and tasks are given."`
	MaxTokens *int   `json:"maxTokens,omitempty" doc:"The budget for text; 2,000 by default. A CJK character counts as one token."`
	action.AsOfParam
	scopeFilter
}

// promptContext lists in its fields what its text had room for.
type promptContext struct {
	Text      string      `json:"text" doc:"The persona, the open tasks, then the memories, within the budget."`
	Persona   []attribute `json:"persona"`
	Tasks     []task      `json:"tasks" doc:"Those in progress or paused, oldest first."`
	Memories  []memory    `json:"memories"`
	Tokens    int         `json:"tokens" doc:"What text costs, estimated high."`
	Truncated bool        `json:"truncated" doc:"True if anything was cut short or left out."`
}

func buildContext(tx *action.Tx, p contextParams) (result promptContext, err error) {
	budget, err := action.BudgetOf(p.MaxTokens, usualContextTokens)
	if err := cmp.Or(err, action.CheckCh("asOf", p.AsOf), action.CheckQuery(p.Query)); err != nil {
		return result, err
	}
	page := &action.BudgetedText{Room: budget}
	result.Persona = action.Fill(page, "Persona", personaAttributes(tx), func(a attribute) string { return a.Attribute + ": " + a.Value })
	result.Tasks = action.Fill(page, "Open tasks", openTasks(tx, tx.Library.View(p.AsOf)), taskLine)

	if strings.TrimSpace(p.Query) != "" {
		query := search.Query{Text: p.Query, Limit: contextMemories, MinScore: contextMinScore, Filter: p.filter()}
		found := withoutRepeats(tx.Find(catalog.Request{Query: query, AsOf: p.AsOf}))
		zone := tx.Now.Time().Location()
		result.Memories = list.Map(action.Fill(page, "Memories", found, func(r catalog.Result) string { return memoryLine(r, zone) }), showMemory)
	}
	result.Text, result.Truncated = page.Text(), page.Truncated
	result.Tokens = text.Tokens(result.Text)
	return result, nil
}

func taskLine(t task) string {
	line := fmt.Sprintf("%s [%s]: %s", t.TaskID, t.State, t.Description)
	if len(t.InfoNodes) > 0 {
		line += " (" + strings.Join(t.InfoNodes, ", ") + ")"
	}
	return line
}

// withoutRepeats drops a result whose words a better one already holds, as a
// passage may hold an event. Messages all stay, since their dates differ.
func withoutRepeats(found []catalog.Result) (kept []catalog.Result) {
	for _, r := range found {
		holds := func(better catalog.Result) bool {
			return better.Message == nil && strings.Contains(text.OneLine(better.Content), r.Content)
		}
		if r.Message != nil || r.LedTo != "" || !slices.ContainsFunc(kept, holds) {
			kept = append(kept, r)
		}
	}
	return kept
}

// memoryLine says when a memory is from, who said it, and what it is.
func memoryLine(r catalog.Result, zone *time.Location) string {
	var when []string
	if r.At != 0 {
		when = append(when, time.UnixMilli(r.At).In(zone).Format(time.DateOnly))
	}
	if r.Ch != nil {
		when = append(when, fmt.Sprintf("ch %d", *r.Ch))
	}
	if r.Time != "" {
		when = append(when, r.Time)
	}
	line := r.Content
	if r.Message != nil {
		line = cmp.Or(r.Message.Name, r.Message.Role) + ": " + line
	}
	if r.LedTo != "" {
		line += " → " + r.LedTo
	}
	if r.Reason != "" {
		line += " (" + r.Reason + ")"
	}
	if len(when) == 0 {
		return line
	}
	return "[" + strings.Join(when, ", ") + "] " + line
}
