package story

import (
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// renaming is how one lexicon differs from an earlier one.
type renaming struct {
	changed, regendered map[string]bool // forms
	phrases             []text.Pattern  // whose presence in a text now matters
	probes              []text.Probe    // for all of those
	finder              *text.Matcher   // of the phrases, made on first use
}

// since compares x with old. A nil old stands for the same lexicon.
func (x *lexicon) since(old *lexicon) *renaming {
	r := &renaming{changed: map[string]bool{}, regendered: map[string]bool{}}
	if old == nil {
		return r
	}
	for form, now := range x.entries {
		was := old.entries[form]
		if was == nil {
			r.phrases = append(r.phrases, text.Pattern{Name: strings.ToLower(form)})
			continue
		}
		r.noteMissing(form, now.exclude, was.exclude)
		r.noteMissing(form, was.exclude, now.exclude)
		if now.genderless() != was.genderless() {
			r.note(r.changed, form)
		} else if now.Gender != was.Gender {
			r.note(r.regendered, form)
		}
	}
	for form := range old.entries {
		if x.entries[form] == nil {
			r.note(r.changed, form)
		}
	}
	r.probes = append(r.probes, list.Map(r.phrases, func(p text.Pattern) text.Probe { return text.NewProbe(p.Name) })...)
	return r
}

func (r *renaming) note(forms map[string]bool, form string) {
	forms[form], r.probes = true, append(r.probes, text.NewProbe(form))
}

// noteMissing adds the exclusions of a form that the other list lacks. An
// exclusion ignores word edges and the matcher does not, so for one that has
// such edges the form itself is looked for.
func (r *renaming) noteMissing(form string, phrases, other []string) {
	for _, phrase := range phrases {
		if slices.Contains(other, phrase) {
			continue
		}
		if strings.ContainsFunc(phrase, func(r rune) bool { return !text.IsHan(r) && !text.IsHiragana(r) }) {
			phrase = form
		}
		r.phrases = append(r.phrases, text.Pattern{Name: strings.ToLower(phrase)})
	}
}

// outdates reports whether a chapter that was read under the earlier lexicon would now read differently.
func (r *renaming) outdates(c *Chapter) bool {
	if !slices.ContainsFunc(r.probes, c.MayHold) {
		return false
	}
	for i, count := range c.Reading.Names {
		if r.changed[count.Form] || r.regendered[count.Form] && slices.Contains(c.Reading.Gendered, i) {
			return true
		}
	}
	if r.finder == nil && len(r.phrases) > 0 {
		r.finder = text.NewMatcher(r.phrases)
	}
	return r.finder != nil && r.finder.Occurs(c.Text)
}
