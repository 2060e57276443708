package check

import (
	"slices"
	"strings"

	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// Dismissal returns the record that hides the finding.
func (f *Finding) Dismissal() *graph.Dismissal {
	d := &graph.Dismissal{Finding: f.ID, Topic: f.topic(), Names: f.Entities}
	for _, source := range f.Evidence {
		if source.Quote != "" {
			d.Sentences = append(d.Sentences, strings.Clone(source.Sentence()))
		}
	}
	return d
}

// topic keeps a thread that falls overdue apart from the reminder that was dismissed before.
func (f *Finding) topic() string {
	if f.Kind == "open_thread" {
		return f.Kind + " " + string(f.Severity)
	}
	return f.Kind
}

// Dismissals returns the records that hide each finding, by its id. A model quotes and words a slip
// in its own way, which gives it another id. It stays dismissed while it rests on the same sentences.
func Dismissals(v *story.View, findings []Finding) map[string][]*graph.Dismissal {
	hiding, byTopic, current := map[string][]*graph.Dismissal{}, map[string][]*graph.Dismissal{}, map[string]bool{}
	for d := range v.Graph().Dismissals.All() {
		hiding[d.Finding], byTopic[d.Topic] = append(hiding[d.Finding], d), append(byTopic[d.Topic], d)
	}
	for _, f := range findings {
		current[f.ID] = true
	}
	for _, f := range findings {
		told := slices.ContainsFunc(f.Evidence, func(s story.Source) bool { return s.Origin == graph.Model })
		like := byTopic[f.topic()]
		if f.Kind == "contradiction" { // a model's word for a slip of any kind
			like = slices.Collect(v.Graph().Dismissals.All())
		}
		for _, d := range like {
			// Where the rules still find the dismissed one, another of theirs is another slip.
			if d.Finding != f.ID && (told || !current[d.Finding]) && f.restsOn(d.Sentences) && f.concerns(v, d.Names) {
				hiding[f.ID] = append(hiding[f.ID], d)
			}
		}
	}
	return hiding
}

func (f *Finding) restsOn(sentences []string) bool {
	met := map[string]bool{}
	for _, source := range f.Evidence {
		if source.Quote == "" {
			continue
		}
		quote, known := text.Squeeze(source.Quote), false
		for _, sentence := range sentences {
			if s := text.Squeeze(sentence); strings.Contains(s, quote) || strings.Contains(quote, s) {
				if around := text.Squeeze(source.Sentence()); strings.Contains(around, s) || strings.Contains(s, around) {
					met[sentence], known = true, true
				}
			}
		}
		if !known {
			return false
		}
	}
	return len(met) > 0 && !slices.ContainsFunc(sentences, func(s string) bool { return !met[s] })
}

func (f *Finding) concerns(v *story.View, names []string) bool {
	return len(names) == 0 || len(f.Entities) == 0 || slices.ContainsFunc(names, func(name string) bool {
		e := v.Resolve(name)
		return e != nil && slices.Contains(f.Entities, e.Name)
	})
}
