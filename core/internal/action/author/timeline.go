package author

import (
	"slices"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/storytime"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func timelineActions() []action.Action {
	return []action.Action{
		action.Reads("timeline", "List events in reading order or in story order.", readTimeline),
		action.Reads("causes", "Follow an event's causes and effects, or list every causal link.", traceCauses),
	}
}

type event struct {
	ID        string     `json:"id"`
	Time      string     `json:"time" doc:"The story time as stated, or empty."`
	Date      string     `json:"date,omitempty" doc:"The time worked out, where the text settles it: 2024-09-30, 2024-09, --09-30 with no year, or day 3."`
	Event     string     `json:"event"`
	Entities  []string   `json:"entities"`
	Ch        *int       `json:"ch"`
	Note      string     `json:"note,omitempty"`
	Flashback bool       `json:"flashback" doc:"Recalled, or mentioned as past."`
	Mentioned bool       `json:"mentioned,omitempty" doc:"Only talked of, and not known to be past: a plan, a deadline."`
	Evidence  []evidence `json:"evidence"`
	TimeSet   bool       `json:"timeSet,omitempty" doc:"The author set the time."`
	orphanMark
}

func showEvent(v *story.View, e *story.Event) event {
	when := v.When(e)
	return event{
		ID: e.ID, Time: e.Time, Date: when.Date, Event: e.Text, Entities: v.NamesIn(e), Ch: e.Ch, Note: e.Note,
		Flashback: when.Past(), Mentioned: when.Stance != storytime.Present && !when.Past(),
		Evidence: showEvidence(e.Source), orphanMark: orphanMarkOf(e.Source),
		TimeSet: e.Time != "" && e.Origin == graph.Author && (e.Record.Set == nil || e.Record.Set.Time),
	}
}

func eventsOf(v *story.View, who *story.Entity) []*story.Event { return involving(v, v.Events(), who) }

func involving(v *story.View, events []*story.Event, who *story.Entity) []*story.Event {
	return list.Filter(events, func(e *story.Event) bool { return v.Involves(e, who) })
}

type timelineParams struct {
	Entity string `json:"entity,omitempty" doc:"Only events with this entity."`
	Order  string `json:"order,omitempty" enum:"reading,story"`
	eventFilter
	action.AsOfParam
	action.Paging
}

type eventFilter struct {
	Match  string `json:"match,omitempty" doc:"Only events with this text in their words or their time."`
	Only   string `json:"only,omitempty" enum:"all,dated,flashback" doc:"Only events that state a time, or only flashbacks."`
	FromCh *int   `json:"fromCh,omitempty" doc:"Leave out earlier chapters."`
}

func (f eventFilter) keeps(v *story.View, e *story.Event) bool {
	switch {
	case f.Only == "dated" && e.Time == "", f.Only == "flashback" && !v.When(e).Past():
		return false
	case f.FromCh != nil && e.Ch != nil && *e.Ch < *f.FromCh:
		return false
	}
	return f.Match == "" || containing(f.Match)(e.Time+" "+e.Text)
}

type timeline struct {
	Events []event `json:"events" doc:"Orphaned corrections come first. They are in no check or export."`
	Total  int     `json:"total"`
}

func readTimeline(tx *action.Tx, p timelineParams) (timeline, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	events := v.Events()
	if p.Order == "story" {
		events = v.StoryOrder()
	}
	if orphaned := v.OrphanedEvents(); len(orphaned) > 0 {
		events = slices.Concat(orphaned, events)
	}
	if p.Entity != "" {
		who, err := action.EntityNamed(v, p.Entity)
		if err != nil {
			return timeline{}, err
		}
		events = involving(v, events, who)
	}
	events = list.Filter(events, func(e *story.Event) bool { return p.keeps(v, e) })
	shown, err := action.PageOf(events, p.Paging, action.UsualLimit, func(e *story.Event) event { return showEvent(v, e) })
	return timeline{shown, len(events)}, err
}

type causesParams struct {
	Event string `json:"event,omitempty" doc:"An event's id, or its text. Without it, effects lists every link."`
	Hops  *int   `json:"hops,omitempty" doc:"How many links away to look; 1 by default."`
	action.AsOfParam
	action.Paging
}

type causalChains struct {
	Causes    []placedLink `json:"causes" doc:"The links that lead to the event, nearest first."`
	Effects   []placedLink `json:"effects" doc:"The links that lead on from it, nearest first."`
	Truncated bool         `json:"truncated"`
}

// placedLink is a causal link with its place on the timeline.
type placedLink struct {
	causalLink
	FromEvent string `json:"fromEvent,omitempty" doc:"The id of the event that is the cause, if the timeline has it."`
	ToEvent   string `json:"toEvent,omitempty" doc:"Likewise for the effect."`
}

// placeLinks returns a function that shows a link with the events that it joins.
func placeLinks(events []*story.Event) func(*story.Cause) placedLink {
	byWords, byChapter := map[string]string{}, map[*story.Chapter][]*story.Event{}
	for _, e := range events {
		byWords[story.EventKey(e.Text)], byChapter[e.Chapter] = e.ID, append(byChapter[e.Chapter], e)
	}
	eventOf := func(link *story.Cause, end string) string {
		for _, e := range byChapter[link.Chapter] {
			if link.Tells(end, e) {
				return e.ID
			}
		}
		return byWords[story.EventKey(end)]
	}
	return func(link *story.Cause) placedLink {
		return placedLink{showCause(link), eventOf(link, link.From), eventOf(link, link.To)}
	}
}

func traceCauses(tx *action.Tx, p causesParams) (chains causalChains, err error) {
	v := tx.ViewAsOf(p.AsOfParam)
	hops, err := hopsOf(p.Hops, 1)
	if err != nil {
		return chains, err
	}
	var causes []*story.Cause
	effects := slices.Concat(v.OrphanedCauses(), v.Causes())
	if p.Event != "" {
		e := eventAt(v, p.Event)
		causes, effects = v.Chain(e, hops, false), v.Chain(e, hops, true)
		if e.ID == "" && len(causes)+len(effects) == 0 {
			return chains, fault.NotFound.New("no_event",
				"there is no event {event:q}; timeline lists the events with their ids", text.Clip(p.Event, 40))
		}
	}
	show := placeLinks(v.Events())
	if chains.Causes, err = action.PageOf(causes, p.Paging, action.UsualLimit, show); err != nil {
		return chains, err
	}
	chains.Effects, err = action.PageOf(effects, p.Paging, action.UsualLimit, show)
	chains.Truncated = p.Offset+len(chains.Causes) < len(causes) || p.Offset+len(chains.Effects) < len(effects)
	return chains, err
}

// eventAt returns the event with that id or text. A link may name one that is
// not on the timeline, so otherwise it is an event of that text with no id.
func eventAt(v *story.View, idOrText string) *story.Event {
	for _, e := range slices.Concat(v.Events(), v.OrphanedEvents()) {
		if e.ID == idOrText || e.Text == idOrText {
			return e
		}
	}
	return &story.Event{Text: idOrText}
}
