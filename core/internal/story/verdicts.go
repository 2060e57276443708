package story

import (
	"slices"
	"strings"

	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// verdict is what a model said of a fact that its prompt listed.
type verdict struct {
	*graph.ExtractedVerdict
	who, whom *Entity
	ch        *int
}

func (v *View) listVerdicts() (verdicts []verdict) {
	for _, c := range v.chapters {
		if c.Extraction == nil {
			continue
		}
		for i, told := range c.Extraction.Verdicts {
			verdicts = append(verdicts, verdict{&c.Extraction.Verdicts[i], v.Resolve(told.Who), v.Resolve(told.Whom), c.Ch})
		}
	}
	return verdicts
}

func (d verdict) concerns(kind claim.Kind, who, whom *Entity, key string) bool {
	if d.Kind != string(kind) || d.who == nil {
		return false
	} else if kind == claim.Tie {
		return d.who == who && d.whom == whom || d.who == whom && d.whom == who
	}
	return d.who == who && d.Key == key
}

// disputed reports whether a model found that a claim of the rules is not what its sentence says.
func (v *View) disputed(s Statement) bool {
	return s.Origin == graph.Rules && slices.ContainsFunc(v.verdicts(), func(d verdict) bool {
		return !d.Ended && d.concerns(s.Kind, s.Who, s.Whom, s.Key) &&
			strings.Contains(text.Squeeze(s.Quote), text.Squeeze(d.Of))
	})
}

// endOf returns the chapter in which a model saw a trait or a tie end, after all that states it, or nil.
func (v *View) endOf(kind claim.Kind, who, whom *Entity, key, value string, sources ...Source) *int {
	for _, d := range v.verdicts() {
		restated := func(s Source) bool { return s.Origin == graph.Author || s.Ch != nil && CompareCh(s.Ch, d.ch) > 0 }
		same := text.Fold(d.Value) == text.Fold(value) ||
			kind == claim.Tie && v.RoleOf(value).Kind != "" && v.RoleOf(value).Kind == v.RoleOf(d.Value).Kind
		if d.Ended && d.concerns(kind, who, whom, key) && same && !slices.ContainsFunc(sources, restated) {
			return d.ch
		}
	}
	return nil
}
