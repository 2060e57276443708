// Package check finds what contradicts what. Each kind of finding has a file.
// A check works from the facts in a story.View, whoever supplied them, and
// leaves notes and retired entities alone.
package check

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// checks lists every kind of finding.
var checks = []struct {
	kind string
	run  func(*checker)
}{
	{"time_inversion", timeInversions},
	{"causal_conflict", causalConflicts},
	{"open_thread", openThreads},
	{"alias_conflict", aliasConflicts},
	{"attribute_conflict", attributeConflicts},
	{"dead_acts", deadActs},
	{"relation_conflict", relationConflicts},
	{"state_conflict", stateConflicts},
	{"name_variant", nameVariants},
	{"long_absence", longAbsences},
	{"contradiction", contradictions},

	{"retired_reference", retiredReferences},
}

// Severity says how sure a check is that something is wrong.
type Severity string

// A Notice is a reminder or a doubt, never a fault.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Notice  Severity = "notice"
)

var severityOrder = []Severity{Error, Warning, Notice}

// Finding is one thing for the author to look at.
type Finding struct {
	Severity Severity
	Message  fault.Message
	Entities []string
	// Evidence gives both sides, the earlier first. Sources with no quote may be included.
	Evidence []story.Source
	// Subject tells apart findings of one kind whose quotes do not, as when they have none.
	Subject string
	// Source is "model" where the finding is a model's own judgement.
	Source string
	// Series is shared by findings of which the author need see only the first that is not dismissed.
	Series string

	// Kind and ID are filled in when the finding is reported. The id follows the
	// quotes and the subject, not chapter numbers or the language, so a
	// dismissal lasts until a passage changes.
	Kind, ID string
}

// Report is the outcome of a check.
type Report struct {
	Findings []Finding // the gravest first, then in reading order
	// NotChecked says what could not be judged.
	NotChecked []string
}

// Run checks the view for those kinds of finding, or for all, and words the report in that language.
func Run(view *story.View, kinds []string, language lang.Code) Report {
	return RunOn(view, nil, kinds, language)
}

// RunOn is Run for a caller that wants only the findings with a passage in the focus. The others may be left out.
func RunOn(view *story.View, focus *story.Chapter, kinds []string, language lang.Code) Report {
	c := &checker{view: view, focus: focus, language: language, reported: map[string]bool{}}
	for _, check := range checks {
		if len(kinds) == 0 || slices.Contains(kinds, check.kind) {
			c.kind = check.kind
			check.run(c)
		}
	}
	list.SortStable(c.Findings, func(a, b Finding) int {
		gravity := cmp.Compare(slices.Index(severityOrder, a.Severity), slices.Index(severityOrder, b.Severity))
		return cmp.Or(gravity, story.CompareCh(a.lastCh(), b.lastCh()))
	})
	return c.Report
}

// FirstOfEachSeries drops the findings that only continue an earlier one.
func FirstOfEachSeries(findings []Finding) []Finding {
	seen := map[string]bool{}
	return slices.DeleteFunc(findings, func(f Finding) bool {
		continues := f.Series != "" && seen[f.Series]
		seen[f.Series] = true
		return continues
	})
}

func (f *Finding) lastCh() *int {
	if len(f.Evidence) == 0 {
		return nil
	}
	return f.Evidence[len(f.Evidence)-1].Ch
}

type checker struct {
	Report
	view     *story.View
	focus    *story.Chapter // nil for the whole book
	language lang.Code
	kind     string
	reported map[string]bool
	index    *bookIndex // made on first use
	linked   *linkIndex // likewise
}

// report adds a finding of the kind being checked, unless it repeats one.
func (c *checker) report(f Finding) {
	parts := []string{c.kind, f.Subject}
	for _, source := range f.Evidence {
		parts = append(parts, text.Squeeze(source.Quote))
	}
	if f.Kind, f.ID = c.kind, newID(parts); !c.reported[f.ID] {
		c.reported[f.ID], c.Findings = true, append(c.Findings, f)
	}
}

// newID ends in a check on the rest, so that a mistyped id can be told without running every check.
func newID(parts []string) string { return withCheck(story.HashID("f", parts...)) }

func withCheck(id string) string {
	return fmt.Sprintf("%s%04x", id, uint16(crc32.ChecksumIEEE([]byte(id))))
}

// IsID reports whether a finding could have that id.
func IsID(id string) bool {
	stem := len(id) - len(withCheck(""))
	return stem > 0 && withCheck(id[:stem]) == id
}

// findingText is what a finding says. The reason never changes, and args names the phrase's blanks in order.
type findingText struct {
	reason, args string
	phrase       lang.Phrase
}

// tell words a finding in the reader's language, and keeps its parts for programs.
func (c *checker) tell(w findingText, values ...any) fault.Message {
	m := fault.Message{Text: c.say(w.phrase, values...), Reason: w.reason, Args: map[string]any{}}
	for i, name := range strings.Fields(w.args) {
		m.Args[name] = values[i]
	}
	return m
}

// say words a message in the reader's language.
func (c *checker) say(phrase lang.Phrase, args ...any) string { return phrase.In(c.language, args...) }

// cannotJudge tells the reader what this check had to leave out.
func (c *checker) cannotJudge(phrase lang.Phrase, args ...any) {
	c.NotChecked = append(c.NotChecked, c.say(phrase, args...))
}

// active lists the cast without its retired members, most prominent first.
func (c *checker) active() []*story.Entity {
	return slices.DeleteFunc(slices.Clone(c.view.Entities()), func(e *story.Entity) bool { return e.Retired != nil })
}

// concerned is those of the active cast whom the focus speaks of.
func (c *checker) concerned() []*story.Entity {
	if c.focus == nil {
		return c.active()
	}
	cast := list.Map(c.view.NamedBy(c.focus), func(named story.Naming) *story.Entity { return named.Entity })
	for _, s := range c.view.Statements(claim.Trait) { // a model may call someone by a name that the text does not
		if s.Chapter == c.focus && s.Who != nil {
			cast = append(cast, s.Who)
		}
	}
	cast = list.Filter(list.Distinct(cast), func(e *story.Entity) bool { return e.Listed() && e.Retired == nil })
	list.Sort(cast, story.CompareProminence)
	return cast
}

var inRecords = lang.Phrase{EN: "the story bible", ZH: "设定", JA: "設定"}

// place names where a source is, for use inside a message.
func (c *checker) place(source story.Source) string {
	if source.Ch == nil {
		return c.say(inRecords)
	}
	return c.view.Label(*source.Ch).In(c.language)
}
