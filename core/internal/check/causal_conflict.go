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
	causalLoop = findingText{"causal_loop", "steps", lang.Phrase{
		EN: "These causes run in a circle: %s.",
		ZH: "因果成环：%s。",
		JA: "因果が循環しています：%s。",
	}}
	effectTooEarly = findingText{"effect_before_cause", "effect cause", lang.Phrase{
		EN: "The effect %[1]s happens before its cause %[2]s.",
		ZH: "结果%[1]s发生在原因%[2]s之前。",
		JA: "結果%[1]sが原因%[2]sより前に起きています。",
	}}
	effectToldFirst = findingText{"effect_told_first", "effect cause", lang.Phrase{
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
	links, unordered := c.links().all, 0
	for _, loop := range loopsIn(links) {
		c.report(c.loop(loop))
	}
	for _, l := range links {
		if l.Origin != graph.Rules && l.ToKey != "" && !c.judgeOrder(l) {
			unordered++
		}
	}
	if unordered > 0 {
		c.cannotJudge(linksUnordered, unordered)
	}
}

// judgeOrder reports an effect before its cause, and returns whether times settled the matter.
func (c *checker) judgeOrder(l *story.Cause) (settled bool) {
	from, to := c.links().cause(l), c.links().effect(l)
	if from == nil || to == nil || from == to {
		return from != nil && from == to
	}
	cause, effect := c.view.When(from), c.view.When(to)
	f := c.aboutEvents(to, from)
	switch {
	case effect.Before(cause):
		f.Message = c.tell(effectTooEarly, c.event(to), c.event(from))
		if cause.Stance != storytime.Mentioned { // what is only planned can move people beforehand
			f.Severity = Warning
		}
	case cause.Comparable(effect):
		return true
	case from.Ch != nil && story.CompareCh(to.Ch, from.Ch) < 0 && cause.Stance == storytime.Present:
		f.Message = c.tell(effectToldFirst, c.event(to), c.event(from))
	default:
		return false
	}
	c.report(f)
	return cause.Comparable(effect)
}

// event names an event with its time and its chapter.
func (c *checker) event(e *story.Event) string {
	where := c.place(e.Source)
	if c.view.When(e).Date != "" && e.Time != "" {
		where = e.Time + " · " + where
	}
	return c.say(quotedAt, brief(e.Text), where)
}

func (c *checker) loop(loop []*story.Cause) Finding {
	const mostShown = 6
	// The id must not depend on the link by which the loop was entered.
	first := 0
	for i, l := range loop {
		if l.FromKey < loop[first].FromKey {
			first = i
		}
	}
	loop = slices.Concat(loop[first:], loop[:first])
	f := Finding{Severity: Error}
	var steps []string
	var events []*story.Event
	for _, l := range loop[:min(len(loop), mostShown)] {
		source := l.Source
		if cause := c.links().cause(l); cause != nil {
			if events = append(events, cause); l.Quote == "" {
				source = cause.Source
			}
		}
		f.Evidence, f.Subject = append(f.Evidence, source), f.Subject+l.FromKey+"\n"
		steps = append(steps, c.say(quotedAt, brief(l.From), c.place(l.Source)))
	}
	if len(loop) > mostShown {
		steps = append(steps, "…")
	}
	list.SortStable(f.Evidence, func(a, b story.Source) int { return story.CompareCh(a.Ch, b.Ch) })
	f.Entities = c.aboutEvents(events...).Entities
	f.Message = c.tell(causalLoop, strings.Join(append(steps, steps[0]), " → "))
	return f
}

// loopsIn finds loops that share no event, by a depth-first walk. It keeps its
// own stack, since a chain may be longer than the browser's.
func loopsIn(links []*story.Cause) (loops [][]*story.Cause) {
	const mostLoops, done = 100, -1
	leadsOn := make(map[string]bool, len(links))
	for _, l := range links {
		leadsOn[l.FromKey] = true
	}
	links = list.Filter(links, func(l *story.Cause) bool { return l.ToKey != "" && leadsOn[l.ToKey] }) // few do
	leaving := map[string][]*story.Cause{}
	for _, l := range links {
		leaving[l.FromKey] = append(leaving[l.FromKey], l)
	}
	depth := map[string]int{} // on the path, from 1
	for _, start := range links {
		if depth[start.FromKey] != 0 {
			continue
		}
		path, spent := []*story.Cause{{ToKey: start.FromKey}}, 0 // the path up to spent is in a loop already
		depth[start.FromKey] = 1
		for len(path) > 0 && len(loops) < mostLoops {
			at := path[len(path)-1].ToKey
			if len(leaving[at]) == 0 {
				depth[at], path = done, path[:len(path)-1]
				spent = min(spent, len(path))
				continue
			}
			l := leaving[at][0]
			leaving[at] = leaving[at][1:]
			if back := depth[l.ToKey]; back == 0 {
				path = append(path, l)
				depth[l.ToKey] = len(path)
			} else if back > spent {
				loops, spent = append(loops, append(slices.Clone(path[back:]), l)), len(path)
			}
		}
	}
	return loops
}
