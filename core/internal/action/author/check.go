package author

import (
	"cmp"
	"slices"
	"strings"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/check"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func checkActions() []action.Action {
	return []action.Action{
		action.Reads("check", "Find continuity errors in the book, or in a draft of the next chapter.", runChecks),
		action.Writes("dismiss", "Hide a finding until its passages change.", dismiss),
	}
}

// inLanguage is embedded by actions that write for a person to read.
type inLanguage struct {
	Language string `json:"language,omitempty" enum:"en,zh,ja" doc:"The reader's language; the book's by default."`
}

func (p inLanguage) or(v *story.View) lang.Code { return cmp.Or(lang.Code(p.Language), v.Language()) }

type checkParams struct {
	Kinds     codec.Names `json:"kinds,omitempty" doc:"Only these kinds of finding." enum:"time_inversion,open_thread,alias_conflict,retired_reference,attribute_conflict,dead_acts,relation_conflict,state_conflict,name_variant,causal_conflict,long_absence,contradiction"`
	Draft     string      `json:"draft,omitempty" doc:"An unsaved chapter to test as the next one. Only its findings are returned, and nothing is stored."`
	Reply     codec.Raw   `json:"reply,omitempty" type:"string" ts:"string | object" doc:"A model's reply to the draft's prompt from model_prompts. It is used again if the chapter is added while the graph is open."`
	Dismissed bool        `json:"dismissed,omitempty" doc:"List the dismissed findings instead."`
	inLanguage
	action.AsOfParam
	action.Paging
}

type finding struct {
	ID       string `json:"id"`
	Kind     string `json:"kind"`
	Severity string `json:"severity" enum:"error,warning,notice"`
	fault.Message
	Entities []string  `json:"entities"`
	Evidence []passage `json:"evidence"`
	Source   string    `json:"source,omitempty" enum:"model" doc:"Set where the finding is a model's own judgement."`
}

// passage is evidence that says which copy of a repeated sentence it is.
type passage struct {
	evidence
	Start int `json:"start" doc:"An index into the chapter's text as a JavaScript string."`
	End   int `json:"end"`
}

func showFinding(f check.Finding) finding {
	return finding{
		f.ID, f.Kind, string(f.Severity), f.Message, f.Entities, list.Map(quoted(f.Evidence), showPassage), f.Source,
	}
}

func showPassage(s story.Source) passage {
	start := text.JSLength(s.Chapter.Text[:s.Offset])
	return passage{evidenceOf(s), start, start + text.JSLength(s.Quote)}
}

type checkResult struct {
	Findings   []finding `json:"findings" doc:"The gravest first."`
	Total      int       `json:"total"`
	NotChecked []string  `json:"notChecked" doc:"What the checks could not judge."`
	DraftCh    *int      `json:"draftCh,omitempty" doc:"The chapter number that evidence from the draft carries."`
	fault.Warned
}

func runChecks(tx *action.Tx, p checkParams) (result checkResult, err error) {
	if strings.TrimSpace(p.Draft) != "" {
		if result.DraftCh, err = addDraft(tx, tx.Library.Outline(p.AsOf), p.Draft); err != nil {
			return result, err
		}
		if p.AsOf != nil {
			p.AsOf = result.DraftCh
		}
		if p.Reply != "" {
			if err := readDraft(tx, *result.DraftCh, p.Reply.Text(), &result.Warned); err != nil {
				return result, err
			}
		}
	} else if p.Reply != "" {
		return result, fault.Invalid.New("reply_needs_draft",
			"reply needs the draft that it is about; for a stored chapter, use model_reply")
	}
	v := tx.Library.View(p.AsOf)
	inDraft := func(s story.Source) bool { return story.CompareCh(s.Ch, result.DraftCh) == 0 }
	var draft *story.Chapter
	if result.DraftCh != nil {
		draft = v.Chapter(*result.DraftCh)
	}
	report := check.RunOn(v, draft, p.Kinds, p.or(v))
	dismissals := check.Dismissals(v, report.Findings)
	findings := list.Filter(report.Findings, func(f check.Finding) bool {
		return (len(dismissals[f.ID]) > 0) == p.Dismissed &&
			(result.DraftCh == nil || slices.ContainsFunc(f.Evidence, inDraft))
	})
	if !p.Dismissed {
		findings = check.FirstOfEachSeries(findings)
	}
	result.Total, result.NotChecked = len(findings), report.NotChecked
	result.Findings, err = action.PageOf(findings, p.Paging, action.UsualLimit, showFinding)
	return result, err
}

// addDraft stores the draft after the last chapter of the view. A read's
// changes are taken back, so it is gone when the check ends.
func addDraft(tx *action.Tx, v *story.Outline, draft string) (ch *int, err error) {
	book, err := readManuscript(tx, ingestParams{Text: &draft}, true)
	if err != nil {
		return nil, err
	}
	if added := addedAs(v, book.Chapters[0]); added != nil {
		putChapter(tx, added.Chapter, book.Chapters[0].Text)
		return added.Ch, nil
	}
	ch = new(1)
	if last := lastCh(v); last != nil {
		ch = new(*last + 1)
	}
	if tx.Library.Outline(nil).Chapter(*ch) != nil {
		tx.Graph.Renumber(shiftFrom(*ch, 1))
	}
	putChapter(tx, &graph.Chapter{Ch: ch}, book.Chapters[0].Text)
	return ch, nil
}

// addedAs finds the chapter that a draft has become, if it is among the latest. The draft then stands in its place,
// since a character who dies in it would otherwise act after her death.
func addedAs(v *story.Outline, draft manuscript.Chapter) *story.Chapter {
	const latest = 3
	chapters := chaptersOfKind(v, "")
	plan := &placement{view: v, slots: []*slot{{Chapter: draft}}}
	plan.match(chapters[max(0, len(chapters)-latest):], nil)
	return plan.slots[0].stored
}

type dismissParams struct {
	ID      string `json:"id" doc:"The finding's id."`
	Note    string `json:"note,omitempty" doc:"Why it is no fault."`
	Restore bool   `json:"restore,omitempty" doc:"Show the finding again."`
}

type dismissal struct {
	ID        string `json:"id"`
	Dismissed bool   `json:"dismissed"`
}

func dismiss(tx *action.Tx, p dismissParams) (dismissal, error) {
	// The id need not be found, since its finding may show only in a draft or as of some chapter.
	if !check.IsID(p.ID) {
		return dismissal{}, fault.NotFound.New("no_finding",
			"no finding has the id {id:q}; check lists the findings with their ids", text.Clip(p.ID, 40))
	}
	v := tx.View()
	findings := check.Run(v, nil, v.Language()).Findings
	record := &graph.Dismissal{Finding: p.ID}
	if at := slices.IndexFunc(findings, func(f check.Finding) bool { return f.ID == p.ID }); at >= 0 {
		record = findings[at].Dismissal()
	}
	for _, d := range check.Dismissals(v, findings)[p.ID] {
		if record.Row = d.Row; p.Restore {
			tx.Graph.Dismissals.Remove(d.ID)
		}
	}
	if record.Note = p.Note; !p.Restore {
		tx.Graph.Dismissals.Put(record)
	}
	return dismissal{p.ID, !p.Restore}, nil
}
