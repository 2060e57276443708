package author

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/check"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

const (
	usualBriefTokens = 1500
	// Without names, a brief is about so many of those in the latest chapter.
	briefedCast = 8
	// What is said of each entity stays short, so that the budget reaches everyone.
	briefedAliases, briefedRelations, briefedQuote = 4, 6, 160
)

func briefActions() []action.Action {
	return []action.Action{
		action.Reads("brief",
			"Get one page of what to know before writing the next chapter: how things stand, who they are now, their relations, last scenes, open threads and what to avoid.",
			writeBrief),
	}
}

type briefParams struct {
	Names       codec.Names `json:"names,omitempty" doc:"Who the chapter is about. By default, the main cast of the latest one."`
	Outline     string      `json:"outline,omitempty" doc:"Any text; the brief is about the entities and concepts that it names."`
	MaxTokens   *int        `json:"maxTokens,omitempty" doc:"The budget for text; 1,500 by default. A CJK character counts as one token."`
	SkipUnknown bool        `json:"skipUnknown,omitempty" doc:"Warn of a name that is nobody's, instead of failing."`
	inLanguage
	action.AsOfParam
}

type brief struct {
	Text      string   `json:"text" doc:"Markdown, to read or to paste into a model."`
	Entities  []string `json:"entities" doc:"Those that it had room for."`
	Tokens    int      `json:"tokens" doc:"What text costs, estimated high."`
	Truncated bool     `json:"truncated"`
	fault.Warned
}

var (
	briefStates    = lang.Phrase{EN: "How things stand", ZH: "当前状态", JA: "現在の状況"}
	briefCast      = lang.Phrase{EN: "Who they are now", ZH: "人物现状", JA: "人物の現状"}
	briefRelations = lang.Phrase{EN: "Relations", ZH: "关系", JA: "関係"}
	briefStory     = lang.Phrase{
		EN: "The story so far, the latest first", ZH: "前情提要（由近及远）", JA: "これまでのあらすじ（新しい順）",
	}
	briefScenes   = lang.Phrase{EN: "Last scenes", ZH: "最近出场", JA: "直近の場面"}
	briefThreads  = lang.Phrase{EN: "Open threads", ZH: "未回收的伏笔", JA: "未回収の伏線"}
	briefRetired  = lang.Phrase{EN: "Retired: do not use", ZH: "已废弃，请勿使用", JA: "廃止済み（使用しない）"}
	briefConcepts = lang.Phrase{EN: "Terms", ZH: "名词", JA: "用語"}
	briefAlso     = lang.Phrase{EN: "also called %s", ZH: "又称%s", JA: "別名 %s"}
	briefInferred = lang.Phrase{EN: "%s (inferred)", ZH: "%s（推断）", JA: "%s（推定）"}
	briefDisputed = lang.Phrase{
		EN: "in dispute, %s in %s but %s in %s", ZH: "前后不一，%[2]s为%[1]s，%[4]s为%[3]s",
		JA: "食い違いあり（%[2]sでは%[1]s、%[4]sでは%[3]s）",
	}
	briefSilent = lang.Phrase{EN: "silent for %d chapters", ZH: "已沉寂%d章", JA: "%d章のあいだ進展なし"}
	briefDue    = lang.Phrase{EN: "due by %s", ZH: "应于%s前回收", JA: "%sまでに回収"}
)

func writeBrief(tx *action.Tx, p briefParams) (result brief, err error) {
	budget, budgetErr := action.BudgetOf(p.MaxTokens, usualBriefTokens)
	v := tx.ViewAsOf(p.AsOfParam)
	if err := cmp.Or(budgetErr, action.CheckQuery(p.Outline)); err != nil {
		return result, err
	}
	cast, err := p.cast(v, &result.Warned)
	if err != nil {
		return result, err
	}
	b := briefer{v, p.or(v), check.Disputes(v, p.or(v))}
	isRetired := func(e *story.Entity) bool { return e.Retired != nil }
	active := list.Filter(cast, func(e *story.Entity) bool { return !isRetired(e) })
	retired := list.Distinct(slices.Concat(list.Filter(cast, isRetired), list.Filter(v.Entities(), isRetired)))
	seen := list.Filter(active, func(e *story.Entity) bool { return len(e.Appearances()) > 0 })
	outline := text.Fold(p.Outline)
	terms := list.Filter(v.Concepts(), func(c *story.Concept) bool { return strings.Contains(outline, text.Fold(c.Name)) })

	// Each section may take half of what is left, and the last ones whatever remains.
	page := &action.BudgetedText{Room: budget}
	page.Within(budget/4, func() { action.Fill(page, briefStates.In(b.language), b.withStates(active), b.states) })
	page.Within(page.Room/2, func() { active = action.Fill(page, briefCast.In(b.language), active, b.entity) })
	page.Within(page.Room/2, func() { action.Fill(page, briefRetired.In(b.language), retired, b.retirement) })
	page.Within(page.Room/2, func() { action.Fill(page, briefStory.In(b.language), b.latestChapters(), b.summary) })
	page.Within(page.Room/2, func() { action.Fill(page, briefRelations.In(b.language), b.relationsOf(active), b.relation) })
	page.Within(page.Room/2, func() { action.Fill(page, briefThreads.In(b.language), b.openThreads(), b.thread) })
	action.Fill(page, briefScenes.In(b.language), seen, b.lastScene)
	action.Fill(page, briefConcepts.In(b.language), terms, func(c *story.Concept) string {
		return c.Name + ": " + c.Definition
	})
	return brief{page.Text(), list.Map(active, nameOf), text.Tokens(page.Text()), page.Truncated, result.Warned}, nil
}

func (p briefParams) cast(v *story.View, warned *fault.Warned) (cast []*story.Entity, err error) {
	if len(p.Names) > action.MaxLimit {
		return nil, fault.TooLarge.New("many_names", "there are {count} names and the most is {most}",
			len(p.Names), action.MaxLimit)
	}
	for _, name := range p.Names {
		switch e, err := action.EntityNamed(v, name); {
		case err == nil:
			cast = append(cast, e)
		case len(list.Distinct(v.NamedIn(name))) > 1: // parted by "and", or only by a space
			cast = append(cast, v.NamedIn(name)...)
		case p.SkipUnknown:
			warned.Warn(fault.Say("name_skipped", "Left out: {cause}", err))
		default:
			return nil, err
		}
	}
	if cast = append(cast, v.NamedIn(p.Outline)...); len(cast) == 0 {
		if strings.TrimSpace(p.Outline) != "" {
			warned.Warn(fault.Say("outline_names_nobody",
				"The outline names nobody in the book, so this is about the cast of the latest chapter."))
		}
		last := lastCh(v)
		isInLast := func(e *story.Entity) bool { return last == nil || story.CompareCh(e.LastSeen, last) == 0 }
		cast = list.Head(list.Filter(v.Entities(), isInLast), briefedCast)
	}
	return list.Distinct(cast), nil
}

// briefer words the lines of a brief.
type briefer struct {
	view     *story.View
	language lang.Code
	disputes map[check.TraitOf]check.Dispute
}

func (b briefer) entity(e *story.Entity) string {
	var facts []string
	if e.Type != story.Character {
		facts = append(facts, b.typeOf(e))
	}
	if len(e.Aliases) > 0 {
		facts = append(facts, briefAlso.In(b.language, strings.Join(list.Head(e.Aliases, briefedAliases), ", ")))
	}
	for _, t := range b.view.CurrentTraits(e) {
		name, value := check.TraitName(t.Key, b.language), t.Value.Text()
		if d, disputed := b.disputes[check.TraitOf{Name: e.Name, Trait: name}]; disputed && t.Origin != graph.Author {
			value = briefDisputed.In(b.language, d.Was, d.WasIn, d.Now, d.NowIn)
		} else if t.Key == claim.Age && t.Ch != nil && story.CompareCh(t.Ch, lastCh(b.view)) < 0 {
			value += " (" + b.place(t.Ch) + ")" // she may be years older by now
		}
		facts = append(facts, name+": "+value)
	}
	return labelled(e.Name, facts...)
}

// withStates lists those of the cast who have a state, then the things that they have lost or seen destroyed, the
// latest first.
func (b briefer) withStates(cast []*story.Entity) (listed []*story.Entity) {
	var gone []*story.Entity
	for _, s := range slices.Backward(b.view.StateHistory()) {
		isTheirs := func(e *story.Entity) bool { return s.Follows != nil && s.Follows.Whom == e || isThere(s, e) }
		if !s.Over && s.Loss.IsOfThing() && s.Who.Retired == nil && slices.ContainsFunc(cast, isTheirs) {
			gone = append(gone, s.Who)
		}
	}
	hasState := func(e *story.Entity) bool { return len(b.view.StatesOf(e)) > 0 }
	return list.Distinct(append(list.Filter(cast, hasState), gone...))
}

// isThere reports whether e is in the chapter in which a state starts.
func isThere(s *story.State, e *story.Entity) bool {
	return s.Ch != nil && slices.ContainsFunc(e.Appearances(), func(a story.Appearance) bool { return a.Ch == *s.Ch })
}

func (b briefer) states(e *story.Entity) string {
	return labelled(e.Name, list.Map(b.view.StatesOf(e), func(s *story.State) string {
		label, value := s.Worded(e, b.language)
		if place := b.place(s.Ch); place != "" {
			value += " (" + place + ")"
		}
		return label + ": " + value
	})...)
}

// typeOf words a usual type. One of the author's own stays as it is.
func (b briefer) typeOf(e *story.Entity) string {
	name, usual := map[string]lang.Phrase{
		"location": {EN: "location", ZH: "地点", JA: "場所"},
		"object":   {EN: "object", ZH: "物品", JA: "物"},
		"faction":  {EN: "faction", ZH: "势力", JA: "組織"},
		"concept":  {EN: "concept", ZH: "概念", JA: "概念"},
	}[e.Type]
	if !usual {
		return e.Type
	}
	return name.In(b.language)
}

func (b briefer) retirement(e *story.Entity) string {
	return labelled(strings.Join(list.Head(e.Names(), briefedAliases), " / "), e.Retired.Reason)
}

// relationsOf puts those among the cast first, then each one's closest. One that is over is left out.
func (b briefer) relationsOf(cast []*story.Entity) []*story.Relation {
	var among, others []*story.Relation
	listed := map[string]bool{}
	for _, e := range cast {
		relations, own := b.view.Closest(e), 0
		isDue := func(r *story.Relation) bool { return !listed[r.ID] && r.Until == nil && r.Other(e).Retired == nil }
		for _, r := range list.Filter(relations, isDue) {
			if listed[r.ID] = true; slices.Contains(cast, r.Other(e)) {
				among = append(among, r)
			} else if own++; own <= briefedRelations {
				others = append(others, r)
			}
		}
	}
	return append(among, others...)
}

func (b briefer) relation(r *story.Relation) string {
	word := r.Type
	if r.SourceName() == "inferred" {
		word = briefInferred.In(b.language, word)
	}
	return labelled(r.From.Name+" → "+r.To.Name, word, r.Note, b.place(r.Ch))
}

// openThreads puts the overdue first, then those silent the longest.
func (b briefer) openThreads() []*story.Thread {
	open := list.Filter(b.view.Threads(), (*story.Thread).Open)
	list.SortStable(open, func(x, y *story.Thread) int {
		return cmp.Or(story.CompareCh(x.Due, y.Due), cmp.Compare(y.SilentFor, x.SilentFor))
	})
	return open
}

func (b briefer) thread(t *story.Thread) string {
	last := t.Steps[len(t.Steps)-1]
	facts := []string{text.Clip(cmp.Or(last.Note, last.Quote), briefedQuote), b.place(last.Ch)}
	if t.SilentFor > 1 {
		facts = append(facts, briefSilent.In(b.language, t.SilentFor))
	}
	if t.Due != nil {
		facts = append(facts, briefDue.In(b.language, b.place(t.Due)))
	}
	return labelled(t.Name, facts...)
}

func (b briefer) latestChapters() []toldChapter {
	const briefedChapters = 4
	told := toldChapters(b.view.Chapters())
	slices.Reverse(told)
	return list.Head(told, briefedChapters)
}

func (b briefer) summary(c toldChapter) string { return c.line(b.view, b.language) }

func (b briefer) lastScene(e *story.Entity) string {
	ch := e.Appearances()[len(e.Appearances())-1].Ch
	if profile := b.view.Profile(e); len(profile) > 0 && profile[len(profile)-1].Ch == ch {
		return labelled(fmt.Sprintf("%s (%s)", e.Name, b.place(&ch)), profile[len(profile)-1].Text)
	}
	quote := ""
	if passages := b.view.PassagesIn(b.view.Chapter(ch), e); len(passages) > 0 {
		quote = text.Clip(text.OneLine(passages[len(passages)-1].Quote), briefedQuote)
	}
	return labelled(fmt.Sprintf("%s (%s)", e.Name, b.place(&ch)), quote)
}

func (b briefer) place(ch *int) string {
	if ch == nil {
		return ""
	}
	return b.view.Label(*ch).In(b.language)
}

func labelled(label string, facts ...string) string {
	if facts = list.Filter(facts, func(fact string) bool { return fact != "" }); len(facts) == 0 {
		return label
	}
	return label + ": " + strings.Join(facts, "; ")
}
