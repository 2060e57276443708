package check

import (
	"slices"
	"sort"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
)

// excuse is how far the text explains why two passages differ.
type excuse int

const (
	unexplained excuse = iota
	perhaps            // by a change that may be anyone's
	explained
)

// changeKey has no entity for a change that may be anyone's.
type changeKey struct {
	kind   string
	entity *story.Entity
}

// doneToOthers are the changes whose passage often names only the smith, the healer or a friend who looks on.
var doneToOthers = []string{claim.Regained, claim.Cured, claim.RankLost, claim.HairChanged}

// excuse looks between two sources for a change of one of those kinds that comes to e. One that may be
// hers raises a doubt: shortly before the later, it names nobody or only her closest companions; or it stands
// beside either.
func (c *checker) excuse(e *story.Entity, earlier, later story.Source, kinds ...string) (best excuse) {
	const nearChapters, besideBytes = 3, 1_000
	b := c.book()
	isRecent := func(s story.Statement) bool {
		seldomTold := (s.Key == claim.Regained || s.Key == claim.Cured) && !s.Stance.Has(claim.Spoken)
		free := seldomTold || s.Strength == claim.Resolved && s.Key != claim.Revealed
		return free && b.position(later.Ch)-b.position(s.Ch) <= nearChapters
	}
	isBeside := func(s story.Statement) bool {
		return b.distance(s.Source, later) <= besideBytes ||
			earlier.Quote != "" && b.distance(earlier, s.Source) <= besideBytes
	}
	for _, kind := range kinds {
		if len(b.between(changeKey{kind, e}, earlier, later)) > 0 {
			return explained
		}
		anyones := b.between(changeKey{kind: kind}, earlier, later)
		if slices.Contains(doneToOthers, kind) {
			for _, companion := range c.closest(e) {
				anyones = append(anyones, b.between(changeKey{kind, companion.Entity}, earlier, later)...)
			}
		}
		beside := slices.ContainsFunc(anyones, isBeside) || slices.Contains(doneToOthers, kind) &&
			slices.ContainsFunc(c.view.Statements(claim.Change), func(s story.Statement) bool {
				return s.Key == kind && !s.InNotes() && s.Strength == claim.Resolved &&
					compareSources(s.Source, earlier) > 0 && isBeside(s)
			})
		if beside || slices.ContainsFunc(anyones, isRecent) {
			best = perhaps
		}
	}
	return best
}

// closest lists the few who share the most scenes with e.
func (c *checker) closest(e *story.Entity) []story.Companion {
	const few = 2
	return list.Head(c.view.Together(e), few)
}

// between lists the changes from one source to the end of another's chapter,
// since an explanation may follow the surprise.
func (b *bookIndex) between(key changeKey, earlier, later story.Source) []story.Statement {
	all := b.changes[key]
	end := sort.Search(len(all), func(i int) bool { return story.CompareCh(all[i].Ch, later.Ch) > 0 })
	if earlier.Ch == nil {
		return slices.Clip(all[:end])
	}
	first := sort.Search(end, func(i int) bool { return story.CompareCh(all[i].Ch, earlier.Ch) >= 0 })
	return slices.DeleteFunc(slices.Clone(all[first:end]), func(c story.Statement) bool {
		return compareSources(c.Source, earlier) < 0
	})
}
