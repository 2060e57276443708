package check

import (
	"slices"
	"sort"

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

// sceneBytes is about a page or two.
const sceneBytes = 3_000

// addChange files a change under whom it comes to, and under nobody if it may be another's.
// A passage often names only the smith, the healer or the hairdresser.
func (b *bookIndex) addChange(s story.Statement) {
	key := changeKey{s.Key, s.Who}
	b.changes[key] = append(b.changes[key], s)
	if key.entity = nil; s.Who != nil && s.Strength > claim.Spelled && (isRare(s.Key) || s.Key == claim.HairChanged) {
		b.changes[key] = append(b.changes[key], s)
	}
}

// isRare reports whether a kind of change is so seldom told that one may well be the one in question.
func isRare(kind string) bool { return kind == claim.Regained || kind == claim.Cured }

// excuse looks between two sources for a change of one of those kinds that comes to e. One that may be
// anyone's only raises a doubt: beside either source or, if its passage names nobody else, shortly before the later.
func (b *bookIndex) excuse(e *story.Entity, earlier, later story.Source, kinds ...string) (best excuse) {
	const nearChapters = 3
	for _, kind := range kinds {
		if len(b.between(changeKey{kind, e}, earlier, later)) > 0 {
			return explained
		}
		for _, c := range b.between(changeKey{kind: kind}, earlier, later) {
			beside := b.distance(c.Source, later) <= sceneBytes || earlier.Quote != "" && b.distance(earlier, c.Source) <= sceneBytes
			free := c.Who == nil && c.Strength < claim.Guessed || isRare(kind) || kind == claim.RankLost
			if beside || free && b.position(later.Ch)-b.position(c.Ch) <= nearChapters {
				best = perhaps
			}
		}
	}
	return best
}

// between lists the changes from one source to the end of another's chapter,
// since an explanation may follow the surprise.
func (b *bookIndex) between(key changeKey, earlier, later story.Source) []story.Statement {
	all := b.changes[key]
	end := sort.Search(len(all), func(i int) bool { return story.CompareCh(all[i].Ch, later.Ch) > 0 })
	if earlier.Ch == nil {
		return all[:end]
	}
	first := sort.Search(end, func(i int) bool { return story.CompareCh(all[i].Ch, earlier.Ch) >= 0 })
	return slices.DeleteFunc(slices.Clone(all[first:end]), func(c story.Statement) bool { return compareSources(c.Source, earlier) < 0 })
}
