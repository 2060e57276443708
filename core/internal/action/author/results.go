package author

import (
	"mnemograph/core/codec"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
)

// maxEvidence keeps a fact that a book repeats from filling the reply.
const maxEvidence = 3

type evidence struct {
	Ch    *int   `json:"ch"`
	Quote string `json:"quote" doc:"A substring of the chapter's text."`
	Notes string `json:"notes,omitempty" doc:"The id of the notes that hold the quote, where no chapter does."`
}

func showEvidence(sources ...story.Source) []evidence { return list.Map(quoted(sources), evidenceOf) }

func evidenceOf(s story.Source) evidence {
	e := evidence{Ch: s.Ch, Quote: s.Quote}
	if s.InNotes() {
		e.Notes = story.ChapterID(s.Chapter.ID)
	}
	return e
}

// quoted returns the first few sources that have a quote, without repeats.
func quoted(sources []story.Source) (shown []story.Source) {
	for _, s := range sources {
		repeated := len(shown) > 0 && shown[len(shown)-1].Quote == s.Quote &&
			story.CompareCh(shown[len(shown)-1].Ch, s.Ch) == 0
		if s.Quote != "" && !repeated && len(shown) < maxEvidence {
			shown = append(shown, s)
		}
	}
	return shown
}

// orphanMark is embedded by whatever the author can tie to a passage.
type orphanMark struct {
	Orphaned  bool   `json:"orphaned,omitempty" doc:"The passage that this correction was made to is gone."`
	LostQuote string `json:"lostQuote,omitempty" doc:"That passage, as it last stood."`
}

// orphanMarkOf marks a fact that has lost a passage and is left with none.
func orphanMarkOf(sources ...story.Source) (mark orphanMark) {
	for _, s := range sources {
		if s.Quote != "" {
			return orphanMark{}
		} else if s.Orphaned() {
			mark = orphanMark{true, s.Lost}
		}
	}
	return mark
}

type entitySummary struct {
	Name          string   `json:"name"`
	Type          string   `json:"type"`
	Aliases       []string `json:"aliases"`
	Status        string   `json:"status" enum:"active,retired,rejected"`
	RetiredReason string   `json:"retiredReason"`
	Confirmed     bool     `json:"confirmed" doc:"False until the author vouches for it."`
	Mentions      int      `json:"mentions"`
	FirstSeen     *int     `json:"firstSeen"`
	LastSeen      *int     `json:"lastSeen"`
	Suggestions   []string `json:"suggestions,omitempty" doc:"Other entities that may be the same one."`
}

type entity struct {
	entitySummary
	Tags      codec.Object `json:"tags"`
	Traits    []trait      `json:"traits" doc:"The tags again, each with its source."`
	Exclude   []string     `json:"exclude"`
	RetiredCh *int         `json:"retiredCh"`
}

type trait struct {
	Key      string     `json:"key"`
	Value    codec.Raw  `json:"value"`
	Source   string     `json:"source" enum:"author,agent,model,text"`
	Ch       *int       `json:"ch"`
	Evidence []evidence `json:"evidence"`
}

func statusOf(e *story.Entity) string {
	switch {
	case e.Record() != nil && e.Record().Rejected:
		return "rejected"
	case e.Retired != nil:
		return "retired"
	}
	return "active"
}

func nameOf(e *story.Entity) string { return e.Name }

func summarize(v *story.View, e *story.Entity) entitySummary {
	shown := entitySummary{
		Name: e.Name, Type: e.Type, Aliases: e.Aliases, Status: statusOf(e), Confirmed: e.Confirmed,
		Mentions: e.Mentions, FirstSeen: e.FirstSeen, LastSeen: e.LastSeen, Suggestions: list.Map(v.LookAlikes(e), nameOf),
	}
	if e.Retired != nil {
		shown.RetiredReason = e.Retired.Reason
	}
	return shown
}

func showEntity(v *story.View, e *story.Entity) entity {
	shown := entity{entitySummary: summarize(v, e), Tags: v.Tags(e), Exclude: v.Exclusions(e)}
	shown.Traits = list.Map(v.CurrentTraits(e), func(t story.Trait) trait {
		return trait{t.Key, t.Value, t.Origin.Source(), t.Ch, showEvidence(t.Source)}
	})
	if e.Retired != nil {
		shown.RetiredCh = e.Retired.Ch
	}
	return shown
}

type relation struct {
	ID            string     `json:"id"`
	From          string     `json:"from"`
	To            string     `json:"to"`
	Type          string     `json:"type" doc:"The text's own word, or the author's."`
	Kind          claim.Bond `json:"kind" enum:"parent,child,sibling,spouse,grandparent,grandchild,uncle,nephew,cousin,in_law,foster_parent,foster_child,sworn_sibling,lover,friend,enemy,teacher,student,master,servant,colleague,member,resident,owner,other" doc:"What from is to to."`
	Source        string     `json:"source" enum:"author,agent,model,text,inferred"`
	Until         *int       `json:"until,omitempty" doc:"The chapter in which it ends, as a courtship does at the wedding."`
	Note          string     `json:"note"`
	Ch            *int       `json:"ch"`
	Retired       bool       `json:"retired" doc:"True where either end is retired."`
	RetiredReason string     `json:"retiredReason,omitempty"`
	Evidence      []evidence `json:"evidence"`
	orphanMark
}

func showRelation(r *story.Relation) relation {
	shown := relation{
		ID: r.ID, From: r.From.Name, To: r.To.Name, Type: r.Type, Note: r.Note, Ch: r.Ch,
		Evidence: showEvidence(r.Sources...),
	}
	shown.orphanMark = orphanMarkOf(r.Sources...)
	shown.Kind, shown.Source, shown.Until = r.Kind(), r.SourceName(), r.Until
	for _, end := range []*story.Entity{r.From, r.To} {
		if end.Retired != nil && shown.RetiredReason == "" {
			shown.Retired, shown.RetiredReason = true, end.Retired.Reason
		}
	}
	return shown
}

type causalLink struct {
	ID         string     `json:"id"`
	From       string     `json:"from"`
	To         string     `json:"to"`
	Reason     string     `json:"reason"`
	Confidence float64    `json:"confidence"`
	Ch         *int       `json:"ch"`
	Evidence   []evidence `json:"evidence"`
	orphanMark
}

func showCause(c *story.Cause) causalLink {
	return causalLink{c.ID, c.From, c.To, c.Reason, c.Confidence, c.Ch, showEvidence(c.Source), orphanMarkOf(c.Source)}
}

type concept struct {
	ID         string     `json:"id"`
	Name       string     `json:"name"`
	Definition string     `json:"definition"`
	References []int      `json:"references" doc:"The chapters that define it."`
	Ladder     []string   `json:"ladder,omitempty" doc:"Its ranks, from the lowest to the highest."`
	Evidence   []evidence `json:"evidence"`
	orphanMark
}

func showConcept(c *story.Concept) concept {
	sources := append([]story.Source{c.Anchored}, c.Sources...)
	return concept{c.ID, c.Name, c.Definition, c.References, c.Ladder, showEvidence(sources...), orphanMarkOf(sources...)}
}

type counts struct {
	Entities  int `json:"entities"`
	Relations int `json:"relations"`
	Events    int `json:"events"`
	Causal    int `json:"causal"`
	Concepts  int `json:"concepts"`
}

func countStory(v *story.View) counts {
	return counts{len(v.Entities()), len(v.AllRelations()), len(v.Events()), len(v.Causes()), len(v.Concepts())}
}

// since returns how much each count grew.
func (c counts) since(before counts) counts {
	return counts{
		max(0, c.Entities-before.Entities), max(0, c.Relations-before.Relations), max(0, c.Events-before.Events),
		max(0, c.Causal-before.Causal), max(0, c.Concepts-before.Concepts),
	}
}
