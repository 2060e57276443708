package agent

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/text"
)

const (
	usualContextTokens = 2000
	// A prompt takes at most so many memories, and none that matches only faintly.
	contextMemories, contextMinScore = 40, 0.2
	// sure is the confidence below which a fact's line says so.
	sure = 0.8
)

type contextParams struct {
	Query     string `json:"query,omitempty" doc:"What the user just said. Without it, no memories are given."`
	MaxTokens *int   `json:"maxTokens,omitempty" doc:"The budget for text; 2,000 by default. A CJK character counts as one token."`
	action.AsOfParam
	scopeFilter
}

// promptContext lists in its fields what its text had room for.
type promptContext struct {
	Text      string      `json:"text" doc:"The persona, the user's profile, the open tasks, then the memories, within the budget."`
	Persona   []attribute `json:"persona"`
	Profile   []memory    `json:"profile" doc:"Standing facts about the user, whatever the query."`
	Tasks     []task      `json:"tasks" doc:"Those in progress or paused, oldest first."`
	Memories  []memory    `json:"memories"`
	Tokens    int         `json:"tokens" doc:"What text costs, estimated high."`
	Truncated bool        `json:"truncated" doc:"True if anything was cut short or left out."`
	wordsOnly
}

func buildContext(tx *action.Tx, p contextParams) (result promptContext, err error) {
	budget, err := action.BudgetOf(p.MaxTokens, usualContextTokens)
	l, scopeErr := p.lens(tx)
	if err := cmp.Or(err, scopeErr, action.CheckCh("asOf", p.AsOf), action.CheckQuery(p.Query)); err != nil {
		return result, err
	}
	var found []catalog.Result
	if strings.TrimSpace(p.Query) != "" {
		query := search.Query{Text: p.Query, Limit: contextMemories, MinScore: contextMinScore}
		found = withoutRepeats(tx.Find(catalog.Request{Query: query, AsOf: p.AsOf, Lens: l}))
		found = list.Map(found, func(r catalog.Result) catalog.Result { return r.Narrowed(longestResult) })
	}
	profile, revised := tx.Indexed().Profile(tx.Library.View(p.AsOf), l)
	zone := tx.Now.Time().Location()
	line := func(r catalog.Result) string { return memoryLine(r, zone, slices.Contains(revised, r.ID)) }
	profileLine := func(r catalog.Result) string { return memoryLine(r, zone, false) } // it has only what is left
	tasks := openTasks(tx.Library.View(p.AsOf), &l)

	// What comes first leaves some room for the rest, so that a long persona cannot shut out every memory.
	page := &action.BudgetedText{Room: budget}
	forTasks, forMemories := min(budget/5, costOf(tasks, taskLine)), min(budget/3, costOf(found, line))
	forProfile := min(budget/4, costOf(profile, profileLine))
	page.Within(page.Room-forProfile-forTasks-forMemories, func() {
		result.Persona = action.FillShortening(page, "Persona", personaAttributes(tx, &l),
			attributeLine(&l), shortenAttribute)
	})
	page.Within(forProfile, func() {
		profile = action.FillShortening(page, "About the user", profile, profileLine, shortenMemory)
	})
	page.Within(page.Room-forMemories, func() {
		result.Tasks = action.FillShortening(page, "Open tasks", tasks, taskLine, shortenTask)
	})
	result.Profile = list.Map(profile, showBriefly)
	result.Memories = list.Map(action.FillShortening(page, "Memories", found, line, shortenMemory), showBriefly)
	result.Text, result.Truncated = page.Text(), page.Truncated
	result.Tokens, result.wordsOnly = text.Tokens(result.Text), warnOfMeaning(tx)
	return result, nil
}

func showBriefly(r catalog.Result) memory {
	shown := showMemory(r)
	shown.Metadata = nil // it may be far larger than the budget
	return shown
}

// costOf estimates the tokens of a section.
func costOf[T any](items []T, line func(T) string) (tokens int) {
	const forMarks = 6
	for _, item := range list.Head(items, contextMemories) {
		tokens += text.Tokens(line(item)) + forMarks
	}
	return tokens
}

// attributeLine says whose an attribute is, where the read sees those of several scopes.
func attributeLine(l *lens.Lens) func(attribute) string {
	return func(a attribute) string {
		var whose []string
		if a.AgentID != "" && l.Agent == "" {
			whose = append(whose, "as "+a.AgentID)
		}
		if a.Scenario != "" && len(l.Scenarios) != 1 {
			whose = append(whose, "in "+a.Scenario)
		}
		if whose == nil {
			return a.Attribute + ": " + a.Value
		}
		return a.Attribute + " (" + strings.Join(whose, " ") + "): " + a.Value
	}
}

func shortenAttribute(a attribute, by int) attribute {
	a.Value = shortened(a.Value, by)
	return a
}

func shortenTask(t task, by int) task {
	for by > 0 && len(t.InfoNodes) > 0 {
		last := len(t.InfoNodes) - 1
		by, t.InfoNodes = by-text.Tokens(t.InfoNodes[last]+","), t.InfoNodes[:last]
	}
	t.Description = shortened(t.Description, by)
	return t
}

func shortened(s string, by int) string {
	if by <= 0 {
		return s
	}
	return action.ClipTokens(s, max(1, text.Tokens(s)-by))
}

func shortenMemory(r catalog.Result, by int) catalog.Result {
	return r.Narrowed(text.Tokens(text.OneLine(r.Content)) - by)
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
func memoryLine(r catalog.Result, zone *time.Location, revised bool) string {
	var when []string
	day := func(at int64) string { return time.UnixMilli(at).In(zone).Format(time.DateOnly) }
	if r.At != 0 {
		when = append(when, day(r.At))
	}
	if f := r.Fact; f != nil && f.Open() && f.ValidFrom != 0 && day(f.ValidFrom) != day(r.At) {
		when = append(when, "since "+day(f.ValidFrom))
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
	if r.Outdated || r.Fact != nil && !r.Fact.Open() {
		when = append(when, "no longer true")
	} else if revised {
		when = append(when, "revised later")
	}
	if r.Fact != nil && r.Fact.Certainty() < sure {
		when = append(when, fmt.Sprintf("unsure, %.0f%%", 100*r.Fact.Certainty()))
	}
	if len(when) == 0 {
		return line
	}
	return "[" + strings.Join(when, ", ") + "] " + line
}
