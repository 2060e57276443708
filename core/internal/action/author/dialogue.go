package author

import (
	"cmp"
	"slices"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

func dialogueActions() []action.Action {
	return []action.Action{
		action.Reads("dialogue",
			"List what someone says, the latest first. Lines whose speaker is only a guess are left out.", listDialogue),
		action.Reads("meeting", "Find where two are first named in one scene, and where they first talk.", findMeeting),
		action.Writes("speaker_update", "Say who speaks a line of dialogue. The correction outlasts any re-reading.",
			updateSpeaker),
	}
}

type line struct {
	Ch    *int   `json:"ch"`
	Quote string `json:"quote"`
	quote
}

func showLine(l story.Line) line {
	return line{l.Chapter.Ch, l.In(l.Chapter.Text), showQuote(l.Quote, extentsIn(l.Chapter.Text))}
}

type dialogueParams struct {
	Name  string `json:"name" doc:"A name or alias."`
	Limit *int   `json:"limit,omitempty" doc:"The most lines to return; 100 by default."`
	action.AsOfParam
}

type dialogue struct {
	Lines     []line `json:"lines"`
	Truncated bool   `json:"truncated" doc:"There are earlier ones."`
}

func listDialogue(tx *action.Tx, p dialogueParams) (result dialogue, err error) {
	v := tx.ViewAsOf(p.AsOfParam)
	e, entityErr := action.EntityNamed(v, p.Name)
	limit, limitErr := action.LimitOf(p.Limit, action.UsualLimit)
	if err := cmp.Or(entityErr, limitErr); err != nil {
		return result, err
	}
	for l := range v.Lines(e) {
		if result.Truncated = len(result.Lines) == limit; result.Truncated {
			break
		}
		result.Lines = append(result.Lines, showLine(l))
	}
	return result, nil
}

type meetingParams struct {
	Name  string `json:"name" doc:"A name or alias."`
	Other string `json:"other" doc:"A name or alias."`
	action.AsOfParam
}

type firstMeeting struct {
	Named    []evidence `json:"named" doc:"The sentences that first name both within a page. One of them may only be spoken of."`
	Exchange []line     `json:"exchange" doc:"The first line of one that the other answers, and the answer, where both speakers are plain."`
}

func findMeeting(tx *action.Tx, p meetingParams) (firstMeeting, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	one, oneErr := action.EntityNamed(v, p.Name)
	other, otherErr := action.EntityNamed(v, p.Other)
	if err := cmp.Or(oneErr, otherErr); err != nil {
		return firstMeeting{}, err
	} else if one == other {
		return firstMeeting{}, errSameEnds
	}
	return firstMeeting{showEvidence(v.FirstTogether(one, other)...), list.Map(v.FirstExchange(one, other), showLine)}, nil
}

type speakerUpdate struct {
	Ch      int    `json:"ch" doc:"The chapter."`
	Start   int    `json:"start" doc:"Where the line starts, as chapter gives it."`
	Quote   string `json:"quote,omitempty" doc:"The line as you saw it, so that no other is changed if the text has moved since."`
	Speaker string `json:"speaker,omitempty" doc:"A known name. Without one, it is nobody in the cast."`
	Remove  bool   `json:"remove,omitempty" doc:"Take the correction back, and leave it to the rules."`
}

func updateSpeaker(tx *action.Tx, p speakerUpdate) (line, error) {
	v := tx.View()
	c, err := chapterRef{Ch: &p.Ch}.in(v)
	if err != nil {
		return line{}, err
	}
	quotes, measure := v.Quotes(c), extentsIn(c.Text)
	at := slices.IndexFunc(quotes, func(q story.Quote) bool { return measure(q.Span).Start == p.Start })
	if at < 0 || p.Quote != "" && text.Squeeze(p.Quote) != text.Squeeze(quotes[at].In(c.Text)) {
		return line{}, fault.NotFound.New("no_line",
			"no such line of speech starts at {start}; chapter lists them", p.Start)
	}
	record := story.AttributionOf(c, quotes[at].Span)
	if old := quotes[at].Record; old != nil {
		record.Row = old.Row
	}
	if p.Speaker != "" {
		if record.Speaker, err = action.PinNamed(v, p.Speaker, c.Ch); err != nil {
			return line{}, err
		}
	}
	if !p.Remove {
		tx.Graph.Attributions.Put(record)
	} else if record.ID != 0 {
		tx.Graph.Attributions.Remove(record.ID)
	}
	v = tx.View()
	c = v.Chapter(p.Ch)
	return showLine(story.Line{Quote: v.Quotes(c)[at], Chapter: c}), nil
}
