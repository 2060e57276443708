package agent

import (
	"cmp"
	"math"
	"slices"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/catalog"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

const (
	usualResults = 6
	// longestResult, in tokens, is about 1,500 characters of English.
	// Of a longer text, the stretch that matches is returned.
	longestResult = 400
)

func searchActions() []action.Action {
	return []action.Action{
		action.Reads("search", "Search messages, facts, events, concepts and chapter text, best match first.",
			searchMemory),
		action.Reads("context",
			"Get the persona, the user's profile, the open tasks and what bears on a query, as text for a prompt.",
			buildContext),
	}
}

var kindNames = [...]string{
	search.Message: "message", search.Fact: "fact", search.Passage: "passage", search.Event: "event",
	search.Concept: "concept",
}

type searchParams struct {
	Query    string      `json:"query" doc:"A question or some words, in any language."`
	Limit    *int        `json:"limit,omitempty" doc:"The most results to return; 6 by default."`
	MinScore float64     `json:"minScore,omitempty" doc:"Leave out results that score less, from 0 to 1."`
	Kinds    codec.Names `json:"kinds,omitempty" enum:"message,fact,passage,event,concept" doc:"What to search; all by default."`
	Explain  bool        `json:"explain,omitempty" doc:"Show each signal's share of each score."`
	Spans    bool        `json:"spans,omitempty" doc:"Show where each result matches, for marking it on a page."`
	action.AsOfParam
	scopeFilter
}

// memory is something that a search found.
type memory struct {
	ID        string  `json:"id"`
	Kind      string  `json:"kind" enum:"message,fact,passage,event,concept"`
	Content   string  `json:"content"`
	Excerpt   bool    `json:"excerpt,omitempty" doc:"True if content is only the stretch that matches. memory_get gives the whole."`
	Score     float64 `json:"score" doc:"From 0 to 1: how well it answers the query. From 0.5, it probably does."`
	Timestamp string  `json:"timestamp,omitempty" doc:"ISO 8601, in UTC: when a message was said or a fact last asserted."`
	Ch        *int    `json:"ch,omitempty"`
	Role      string  `json:"role,omitempty" doc:"A message's role."`
	Name      string  `json:"name,omitempty" doc:"A message's speaker."`
	SessionID string  `json:"sessionId,omitempty"`
	owned
	labelled
	Status     string   `json:"status,omitempty" enum:"deleted,superseded" doc:"Superseded: what it says has changed since."`
	Confidence *float64 `json:"confidence,omitempty" doc:"A fact's, where it was given one."`
	revised
	validity
	Title   string   `json:"title,omitempty" doc:"The title of a passage's chapter or notes."`
	Notes   string   `json:"notes,omitempty" doc:"The id of the notes that hold it, where no chapter does."`
	Time    string   `json:"time,omitempty" doc:"An event's story time."`
	LedTo   string   `json:"ledTo,omitempty" doc:"For a why query, the effect of an event that was found as its cause."`
	Reason  string   `json:"reason,omitempty" doc:"Why it led to that."`
	Signals []signal `json:"signals,omitempty" doc:"With explain: the parts of the score."`
	Spans   *spans   `json:"spans,omitempty" doc:"With spans: indexes into content as a JavaScript string."`
}

// validity is when a fact held.
type validity struct {
	ValidFrom  string `json:"validFrom,omitempty" doc:"Since when it is true, or known to be."`
	ValidUntil string `json:"validUntil,omitempty" doc:"When it was superseded."`
}

func validityOf(r *graph.Relation) validity {
	if r.Began() == graph.SinceEver {
		return validity{ValidUntil: showMoment(r.Ended())}
	}
	return validity{showMoment(r.Began()), showMoment(r.Ended())}
}

type signal struct {
	Signal string  `json:"signal"`
	Share  float64 `json:"share"`
}

type searchResults struct {
	Results   []memory `json:"results"`
	Truncated bool     `json:"truncated" doc:"True if more matched than the limit allows."`
	wordsOnly
}

func searchMemory(tx *action.Tx, p searchParams) (searchResults, error) {
	limit, err := action.LimitOf(p.Limit, usualResults)
	l, scopeErr := p.lens(tx)
	if err := cmp.Or(err, scopeErr, action.CheckCh("asOf", p.AsOf), action.CheckQuery(p.Query)); err != nil {
		return searchResults{}, err
	}
	if p.MinScore < 0 || p.MinScore > 1 {
		return searchResults{}, fault.Invalid.New("bad_min_score", "minScore is {score}; scores are from 0 to 1",
			p.MinScore)
	}
	q := search.Query{Text: p.Query, Limit: limit + 1, MinScore: p.MinScore, Explain: p.Explain}
	for _, name := range p.Kinds {
		q.Kinds = append(q.Kinds, search.Kind(slices.Index(kindNames[:], name)))
	}
	found := tx.Find(catalog.Request{Query: q, AsOf: p.AsOf, Lens: l})
	results := showFound(list.Head(found, limit))
	for i := range results {
		if p.Spans {
			results[i].Spans = spansOf(found[i].Narrowed(longestResult))
		}
	}
	return searchResults{results, len(found) > limit, warnOfMeaning(tx)}, nil
}

// revised is embedded wherever a search or a recall shows a fact.
type revised struct {
	RevisedBy string `json:"revisedBy,omitempty" doc:"The id of a later message in which the user says that this open fact is over."`
}

// wordsOnly is embedded by the result of every action that searches.
type wordsOnly struct {
	Warnings []string        `json:"warnings,omitempty" doc:"Says so if the search went by words alone, for all texts or some, although there is an embedder."`
	Details  []fault.Message `json:"warningDetails,omitempty"`
}

func warnOfMeaning(tx *action.Tx) wordsOnly {
	failure := tx.Meaning.Failure
	if given := len(tx.Meaning.Vector); given > 0 && tx.Indexed().Vectors() != nil && !tx.Catalog.Vectors().Fits(given) {
		failure = "its vectors are not as long as this model's earlier ones; give another model another name"
	}
	var warning fault.Message
	switch left := tx.Meaning.Unembedded; {
	case failure != "":
		warning = fault.Say("words_only", "This search went by words alone, because the embedder failed: {cause}", failure)
	case left > 0:
		warning = fault.Say("still_embedding",
			"About {count} texts are found only by their words so far; each search embeds more", left)
	default:
		return wordsOnly{}
	}
	return wordsOnly{[]string{warning.Text}, []fault.Message{warning}}
}

func showFound(found []catalog.Result) []memory {
	return list.Map(found, func(r catalog.Result) memory { return showMemory(r.Narrowed(longestResult)) })
}

func showMemory(r catalog.Result) memory {
	shown := memory{
		ID: r.ID, Kind: kindNames[r.Kind], Content: r.Content, Excerpt: r.Excerpt, Score: rounded(r.Score),
		Timestamp: showMoment(r.At), Ch: r.Ch, Time: r.Time, LedTo: r.LedTo, Reason: r.Reason,
		Signals: list.Map(r.Shares, func(s search.Share) signal { return signal{string(s.Signal), rounded(s.Score)} }),
	}
	if m := r.Message; m != nil {
		shown.Role, shown.Name, shown.SessionID, shown.Status = m.Role, m.Name, m.Session, string(m.Status)
		shown.owned, shown.labelled = ownedBy(m.Owner()), showLabels(m.Labels)
	}
	if r.Outdated && shown.Status == "" {
		shown.Status = string(graph.Superseded)
	}
	if f := r.Fact; f != nil {
		shown.Status, shown.Confidence, shown.validity = string(f.Status), f.Confidence, validityOf(f)
		shown.owned, shown.labelled, shown.RevisedBy = ownedBy(f.Owner), showLabels(f.Labels), r.RevisedBy
	}
	if r.Chapter != nil {
		if shown.Title = r.Chapter.Title; r.Chapter.Ch == nil {
			shown.Notes = story.ChapterID(r.Chapter.ID)
		}
	}
	return shown
}

// rounded keeps four decimals, since more would only cost a model tokens.
func rounded(score float64) float64 {
	const scale = 1e4
	return math.Round(score*scale) / scale
}
