package catalog

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/story"
)

// byCause is the signal of a result that was reached along a causal link.
const byCause search.Signal = "cause"

func causeResult(link *story.Cause) Result {
	return Result{ID: link.ID, Kind: search.Cause, Content: link.From, Ch: link.Ch, LedTo: link.To, Reason: link.Reason}
}

// followCauses turns each link whose effect matched into the event that caused
// it, and for the best few adds what caused that in turn.
func followCauses(v *story.View, results []Result, explain bool) []Result {
	const chainsFollowed, furtherHops, fading = 3, 2, 0.8
	chains := 0
	for _, r := range results {
		if r.Kind != search.Cause || chains == chainsFollowed {
			continue
		}
		chains++
		for _, link := range v.Chain(&story.Event{Text: r.Content}, furtherHops, false) {
			earlier := causeResult(link)
			r.Score *= fading
			earlier.Score = r.Score
			results = append(results, earlier)
		}
	}
	if chains == 0 {
		return results
	}
	events := map[string]*story.Event{}
	for _, e := range slices.Backward(v.Events()) {
		events[story.EventKey(e.Text)] = e
	}
	for i := range results {
		if r := &results[i]; r.Kind == search.Cause {
			r.becomeEvent(events[story.EventKey(r.Content)], explain)
		}
	}
	list.SortStable(results, func(a, b Result) int { return cmp.Compare(b.Score, a.Score) })
	return results
}

// becomeEvent shows a link as its cause, which is e if that is on the timeline.
func (r *Result) becomeEvent(e *story.Event, explain bool) {
	if r.Kind = search.Event; e != nil {
		told := eventResult(e)
		r.ID, r.Content, r.Ch, r.Time = told.ID, told.Content, told.Ch, told.Time
	}
	if explain {
		r.Shares = []search.Share{{Signal: byCause, Score: r.Score}}
	}
}
