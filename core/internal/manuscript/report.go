package manuscript

import (
	"fmt"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// topic is the reason of a warning.
type topic string

const (
	asideTitlePage  topic = "aside_title_page"
	asideContents   topic = "aside_contents"
	asideMatter     topic = "aside_matter"
	asideNotice     topic = "aside_notice"
	asideGutenberg  topic = "aside_gutenberg"
	asideAozora     topic = "aside_aozora"
	asideNote       topic = "aside_note"
	asideRuby       topic = "aside_ruby"
	asideAdvert     topic = "aside_advert"
	asideMetadata   topic = "aside_metadata"
	asideBackup     topic = "aside_backup"
	asideVolume     topic = "aside_volume"
	asideEmpty      topic = "aside_empty"
	asideRepeat     topic = "aside_repeat"
	asideCopy       topic = "aside_copy"
	asideDeleted    topic = "aside_deleted"
	asideMargin     topic = "aside_margin"
	asideHidden     topic = "aside_hidden"
	asideFolder     topic = "aside_folder"
	asideStory      topic = "aside_story"
	asideUncompiled topic = "aside_uncompiled"
	asideFile       topic = "aside_file"
	lostPart        topic = "lost_part"
	renumbered      topic = "renumbered"
	restarted       topic = "numbering_restarted"
	gap             topic = "numbering_gap"
)

// report gathers warnings by topic, so that a book with a thousand notices
// yields one line about them.
type report struct {
	language lang.Code
	decoding []fault.Message
	groups   []group
}

type group struct {
	topic    topic
	examples []string
	count    int
}

const maxExamples = 5

// add records one case of a topic, described by example.
func (r *report) add(t topic, example string) { r.record(t, func() string { return example }) }

// setAside records a passage by its opening words.
func (r *report) setAside(t topic, passage string) {
	if !isBlank(passage) {
		r.record(t, func() string { return excerpt(passage, r.language) })
	}
}

func (r *report) record(t topic, example func() string) {
	i := slices.IndexFunc(r.groups, func(g group) bool { return g.topic == t })
	if i < 0 {
		i, r.groups = len(r.groups), append(r.groups, group{topic: t})
	}
	g := &r.groups[i]
	if g.count++; g.count <= maxExamples {
		g.examples = append(g.examples, example())
	}
}

func (r *report) warnings() []fault.Message {
	warnings := slices.Clone(list.Head(r.decoding, maxExamples))
	if more := len(r.decoding) - maxExamples; more > 0 {
		warnings = append(warnings, fault.Say("more_on_encodings", moreOnEncodings.Template(r.language),
			more))
	}
	for _, g := range r.groups {
		line := strings.Join(g.examples, ", ")
		if more := g.count - len(g.examples); more > 0 {
			line += andMore.In(r.language, more)
		}
		template := topicLine.In(r.language, topicWords[g.topic].In(r.language))
		warnings = append(warnings, fault.Say(string(g.topic), template, map[string]any{"examples": line, "count": g.count}))
	}
	return warnings
}

const quotedRunes = 48

func quote(s string) string { return "“" + text.Clip(s, quotedRunes) + "”" }

// excerpt quotes the start of a passage, and says how long it is if that is not all.
func excerpt(passage string, language lang.Code) string {
	const enough = 16 * quotedRunes // room for indentation and blank lines
	passage = strings.TrimSpace(unmark(passage))
	start := text.OneLine(strings.ReplaceAll(text.Head(passage, enough), "\n", " "))
	if len(text.Head(start, quotedRunes)) == len(start) {
		return quote(start)
	}
	return fmt.Sprintf("%s (%s)", quote(start), characters(text.JSLength(passage), language))
}
