package check

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

var (
	causalLoop = wording{"causal_loop", "steps", lang.Phrase{
		EN: "These causes run in a circle: %s.",
		ZH: "因果成环：%s。",
		JA: "因果が循環しています：%s。",
	}}
	effectTooEarly = wording{"effect_before_cause", "effect cause", lang.Phrase{
		EN: "The effect %[1]s happens before its cause %[2]s.",
		ZH: "结果%[1]s发生在原因%[2]s之前。",
		JA: "結果%[1]sが原因%[2]sより前に起きています。",
	}}
	effectToldFirst = wording{"effect_told_first", "effect cause", lang.Phrase{
		EN: "The effect %[1]s is told before its cause %[2]s. If the cause is revealed later, mark it as a flashback.",
		ZH: "结果%[1]s写在原因%[2]s之前。若原因是事后揭示的，请把它标为回忆。",
		JA: "結果%[1]sが原因%[2]sより先に語られています。後から明かされる原因なら、回想に指定してください。",
	}}
	linksUnordered = lang.Phrase{
		EN: "Causal links whose two events are not both on the timeline with times that compare were checked only for loops and chapter order: %d.",
		ZH: "两端事件不都在时间线上或时间无法比较的因果，只检查了成环与章节先后：%d条。",
		JA: "両端の出来事の時間を比べられない因果は、循環と章の順序だけを確認しました：%d件。",
	}
)

// causalConflicts reports causes that run in a circle, and effects that come before their causes.
func causalConflicts(c *checker) {
	links, unordered := c.links(), 0
	for _, loop := range loopsIn(links) {
		c.report(c.loop(loop))
	}
	for _, l := range links {
		if l.Origin != graph.Rules && l.to != "" && !c.judgeOrder(l) {
			unordered++
		}
	}
	if unordered > 0 {
		c.cannotJudge(linksUnordered, unordered)
	}
}

// judgeOrder reports an effect before its cause, and returns whether times settled the matter.
func (c *checker) judgeOrder(l link) (settled bool) {
	if l.cause == nil || l.effect == nil || l.cause == l.effect {
		return l.cause != nil && l.cause == l.effect
	}
	cause, effect := l.cause.When(), l.effect.When()
	f := aboutEvents(l.effect, l.cause)
	switch {
	case effect.Before(cause):
		f.Message = c.tell(effectTooEarly, c.event(l.effect), c.event(l.cause))
		if cause.Stance != storytime.Mentioned { // what is only planned can move people beforehand
			f.Severity = Warning
		}
	case cause.Comparable(effect):
		return true
	case l.cause.Ch != nil && story.CompareCh(l.effect.Ch, l.cause.Ch) < 0 && cause.Stance == storytime.Present:
		f.Message = c.tell(effectToldFirst, c.event(l.effect), c.event(l.cause))
	default:
		return false
	}
	c.report(f)
	return cause.Comparable(effect)
}

// event names an event with its time and its chapter.
func (c *checker) event(e *story.Event) string {
	where := c.place(e.Source)
	if e.When().Date != "" && e.Time != "" {
		where = e.Time + " · " + where
	}
	return c.say(quotedAt, brief(e.Text), where)
}

func (c *checker) loop(loop []link) Finding {
	const mostShown = 6
	// The id must not depend on the link by which the loop was entered.
	first := 0
	for i, l := range loop {
		if l.from < loop[first].from {
			first = i
		}
	}
	loop = slices.Concat(loop[first:], loop[:first])
	f := Finding{Severity: Error}
	var steps []string
	var events []*story.Event
	for _, l := range loop[:min(len(loop), mostShown)] {
		source := l.Source
		if l.cause != nil {
			events = append(events, l.cause)
		}
		if l.Quote == "" && l.cause != nil {
			source = l.cause.Source
		}
		f.Evidence, f.Subject = append(f.Evidence, source), f.Subject+l.from+"\n"
		steps = append(steps, c.say(quotedAt, brief(l.From), c.place(l.Source)))
	}
	if len(loop) > mostShown {
		steps = append(steps, "…")
	}
	list.SortStable(f.Evidence, func(a, b story.Source) int { return story.CompareCh(a.Ch, b.Ch) })
	f.Entities = aboutEvents(events...).Entities
	f.Message = c.tell(causalLoop, strings.Join(append(steps, steps[0]), " → "))
	return f
}

// loopsIn finds loops that share no event, by a depth-first walk. It keeps its
// own stack, since a chain may be longer than the browser's.
func loopsIn(links []link) (loops [][]link) {
	const mostLoops, done = 100, -1
	leaving := map[string][]link{}
	for _, l := range links {
		if l.to != "" {
			leaving[l.from] = append(leaving[l.from], l)
		}
	}
	depth := map[string]int{} // on the path, from 1
	for _, start := range links {
		if depth[start.from] != 0 {
			continue
		}
		path, spent := []link{{to: start.from}}, 0 // the path up to spent is in a loop already
		depth[start.from] = 1
		for len(path) > 0 && len(loops) < mostLoops {
			at := path[len(path)-1].to
			if len(leaving[at]) == 0 {
				depth[at], path = done, path[:len(path)-1]
				spent = min(spent, len(path))
				continue
			}
			l := leaving[at][0]
			leaving[at] = leaving[at][1:]
			if back := depth[l.to]; back == 0 {
				path = append(path, l)
				depth[l.to] = len(path)
			} else if back > spent {
				loops, spent = append(loops, append(slices.Clone(path[back:]), l)), len(path)
			}
		}
	}
	return loops
}
