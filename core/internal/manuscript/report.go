package manuscript

import (
	"fmt"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// topic is a kind of warning, worded to be followed by its examples.
type topic string

const (
	asideTitlePage  topic = "Set aside as a title page"
	asideContents   topic = "Set aside as a list of contents"
	asideMatter     topic = "Set aside as a publisher's page"
	asideNotice     topic = "Set aside as the author's notice to readers"
	asideGutenberg  topic = "Set aside as Project Gutenberg's header or licence"
	asideAozora     topic = "Set aside as Aozora Bunko's legend or colophon"
	asideNote       topic = "Removed Aozora typesetting notes"
	asideRuby       topic = "Removed ruby readings and kept the words under them"
	asideAdvert     topic = "Set aside as a download site's line"
	asideMetadata   topic = "Set aside as Markdown front matter"
	asideBackup     topic = "Set aside as the details and asides in a serial site's backup"
	asideVolume     topic = "Read as a volume or book title, not a chapter"
	asideEmpty      topic = "Skipped a heading with no text under it"
	asideRepeat     topic = "Skipped a repeated heading"
	asideCopy       topic = "Skipped a second copy of a chapter"
	asideDeleted    topic = "Read with tracked changes accepted, which leaves out"
	asideMargin     topic = "Left out comments and notes, which stand outside the text"
	asideHidden     topic = "Left out hidden text"
	asideFolder     topic = "Skipped a folder of working material, which can be added as notes"
	asideStory      topic = "Skipped a folder of chapters, which are to be added as the story"
	asideUncompiled topic = "Skipped what the project leaves out when it is compiled"
	asideFile       topic = "Skipped a file that holds no manuscript text"
	lostPart        topic = "The book lists a part that it does not contain"
	renumbered      topic = "Numbered by place, because the heading's number is taken or out of order"
	restarted       topic = "The numbering starts again, so chapters count on"
	gap             topic = "Chapter numbers are missing"
)

// report gathers warnings by topic, so that a book with a thousand notices
// yields one line about them.
type report struct {
	language lang.Code
	decoding []string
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

func (r *report) warnings() []string {
	warnings := slices.Clone(r.decoding[:min(len(r.decoding), maxExamples)])
	if more := len(r.decoding) - maxExamples; more > 0 {
		warnings = append(warnings, moreOnEncodings.In(r.language, more))
	}
	for _, g := range r.groups {
		line := strings.Join(g.examples, ", ")
		if more := g.count - len(g.examples); more > 0 {
			line += andMore.In(r.language, more)
		}
		warnings = append(warnings, topicLine.In(r.language, g.topic.in(r.language), line))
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
