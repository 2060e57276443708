package author

import (
	"cmp"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// clash is something on which a merged file and this graph disagree.
type clash struct {
	Kind    string `json:"kind" enum:"chapter,cut_chapter,entity,trait,state,speaker,relation,persona,event,cause,concept,thread,task,message"`
	Name    string `json:"name" doc:"What it is about."`
	Kept    string `json:"kept" doc:"What holds now, or of two texts the passage where they part. Empty for what is removed or absent."`
	Other   string `json:"other" doc:"What the other copy had."`
	Taken   bool   `json:"taken,omitempty" doc:"It is the file's side that was kept."`
	Version string `json:"version,omitempty" doc:"The id under which versions lists the other text."`
}

func (m *merger) report(c clash) { m.clashes = append(m.clashes, c) }

// compare reports two values that differ, of which ours stays.
func (m *merger) compare(kind, name, ours, theirs string) {
	if ours != theirs {
		m.report(clash{Kind: kind, Name: name, Kept: ours, Other: theirs})
	}
}

func (c clash) warning() fault.Message {
	const longest = 80
	kept, other := text.Clip(cmp.Or(c.Kept, "nothing"), longest), text.Clip(cmp.Or(c.Other, "nothing"), longest)
	switch {
	case c.Kind == "cut_chapter":
		return fault.Say("clash_cut",
			"{name:q} was cut from this book, so the file's text was set aside as version {version}.", c.Name, c.Version)
	case c.Kind == "chapter" && c.Taken:
		return fault.Say("clash_newer_text",
			"The file has a later text of {name:q}. The one here was set aside as version {version}.", c.Name, c.Version)
	case c.Kind == "chapter":
		return fault.Say("clash_text",
			"The file has another text of {name:q}, which was set aside as version {version}.", c.Name, c.Version)
	case c.Taken:
		return fault.Say("clash_taken",
			"The two copies differ on {name:q}: the file's {kept:q} takes the place of {other:q}.", c.Name, kept, other)
	}
	return fault.Say("clash", "The two copies differ on {name:q}: {kept:q} was kept, and the file has {other:q}.",
		c.Name, kept, other)
}

func (m *merger) chapterName(ch *int) string {
	v := m.tx.View()
	return v.Label(*ch).In(v.Language())
}

func unless(removed bool, value string) string {
	if removed {
		return ""
	}
	return value
}

func listed(parts ...string) string {
	return strings.Join(list.Filter(parts, func(part string) bool { return part != "" }), " · ")
}

// openingLength is how many characters stand for a text.
const openingLength = 160

func opening(body string) string {
	return text.Clip(text.OneLine(text.Head(body, 2*openingLength)), openingLength)
}

// whereTheyPart quotes each text from the first sentence that differs.
func whereTheyPart(a, b string) (fromA, fromB string) {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	start := 0
	for _, sentence := range text.Sentences(a) {
		if sentence.Start <= same {
			start = sentence.Start
		}
	}
	return opening(a[start:]), opening(b[start:])
}
