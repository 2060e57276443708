package clue

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
)

// Roster is the cast in the making. The zero value is empty.
type Roster struct {
	figures []*Figure
	owners  map[string]*Figure
}

// Owner returns the figure that has the form, or nil.
func (r *Roster) Owner(form string) *Figure {
	if figure := r.owners[form]; figure != nil {
		return figure.Root()
	}
	return nil
}

// Enrol starts a figure with one form.
func (r *Roster) Enrol(form string, kind Kind, mentions int32) *Figure {
	if r.owners == nil {
		r.owners = map[string]*Figure{}
	}
	figure := &Figure{Name: form, Kind: kind}
	r.figures = append(r.figures, figure)
	r.Attach(figure, form, mentions)
	return figure
}

// mostForms bounds the work for one figure. Only a generated text comes near it.
const mostForms = 100

// Attach gives a figure one more form, unless the form is taken.
func (r *Roster) Attach(figure *Figure, form string, mentions int32) {
	if r.owners[form] == nil && len(figure.Forms) < mostForms {
		r.owners[form] = figure
		figure.Forms = append(figure.Forms, form)
		figure.Weight += mentions
	}
}

// Figures returns those that were not merged away and have enough mentions.
func (r *Roster) Figures(floor int32) []*Figure {
	return slices.DeleteFunc(slices.Clone(r.figures), func(f *Figure) bool { return f.into != nil || f.Weight < floor })
}

// People returns the characters among the Figures that are named at all.
func (r *Roster) People() []*Figure {
	return list.Filter(r.Figures(1), func(f *Figure) bool { return f.Kind == Character })
}

// Absorb makes other a part of f.
func (f *Figure) Absorb(other *Figure) {
	if f == other {
		return
	}
	f.Forms = append(f.Forms, other.Forms...)
	f.Exclude = append(f.Exclude, other.Exclude...)
	f.Reveals = append(f.Reveals, other.Reveals...)
	f.Maybe = append(f.Maybe, other.Maybe...)
	f.Weight += other.Weight
	f.Vote(other.Votes)
	other.into = f
}

// Suggest records that f may be one of the first few candidates.
func (f *Figure) Suggest(candidates ...*Figure) {
	const most = 3
	f.Maybe = append(f.Maybe, candidates[:min(most, len(candidates))]...)
}

// Disclose joins the forms that the text says are one person, under the better
// known name. Statements about two strangers are ignored, which keeps
// misreadings out of the cast.
func (r *Roster) Disclose(ledger *Ledger) {
	for _, link := range ledger.Links() {
		known, other := r.Owner(link.Name), r.Owner(link.Alias)
		switch {
		case link.Phrase == "" || known == other || known == nil && ledger.Get(link.Name).Seen() < 2:
			continue
		case known == nil:
			known, other = other, r.Enrol(link.Name, other.Kind, ledger.Get(link.Name).Seen())
		case other == nil:
			other = r.Enrol(link.Alias, known.Kind, ledger.Get(link.Alias).Seen())
		case other.Weight > known.Weight:
			known, other = other, known
		}
		titlesClash := known.Gender().Clashes(other.Gender()) &&
			min(known.Female+known.Male, other.Female+other.Male) >= Certain
		if titlesClash || len(known.Forms)+len(other.Forms) > mostForms {
			other.Suggest(known)
			continue
		}
		known.Unmask(other, link.Phrase)
	}
}

// Unmask makes other a part of f from where the text holds that phrase.
func (f *Figure) Unmask(other *Figure, phrase string) {
	other.Reveals = other.Reveals[:0]
	for _, form := range other.Forms {
		other.Reveals = append(other.Reveals, Reveal{form, phrase})
	}
	f.Absorb(other)
}

// Namesakes lists figures under a part of their names, such as a surname.
type Namesakes map[string][]*Figure

// Add lists a figure under a part. Only the first few are kept, and callers
// add the most often named first, so a huge clan costs no more than a family.
func (n Namesakes) Add(part string, figure *Figure) {
	const most = 24
	if len(n[part]) < most {
		n[part] = append(n[part], figure)
	}
}

// Of returns the figures under a part, as Distinct does.
func (n Namesakes) Of(part string, gender lang.Gender) []*Figure { return Distinct(n[part], gender) }

// Distinct returns those of a few figures who could be of that gender, each
// once and the most often named first.
func Distinct(listed []*Figure, gender lang.Gender) []*Figure {
	var figures []*Figure
	for _, figure := range listed {
		if figure = figure.Root(); !figure.SureGender().Clashes(gender) && !slices.Contains(figures, figure) {
			figures = append(figures, figure)
		}
	}
	list.SortStable(figures, func(a, b *Figure) int { return int(b.Weight - a.Weight) })
	return figures
}

// Foremost returns the first figure if it is alone or named that many times as
// often as the next, and otherwise nil.
func Foremost(figures []*Figure, times int32) *Figure {
	if len(figures) == 1 || len(figures) > 1 && figures[0].Weight/times >= figures[1].Weight {
		return figures[0]
	}
	return nil
}
