package graphfile

import (
	"slices"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/internal/story"
)

// finding is a relation or a trait in the readings that a file of format 1 caches.
type finding struct {
	who, whom  *story.Entity
	key, value string
}

// dropFormat1Findings takes out of the script's keys what that release's rules had put there. Today's rules cannot
// show it again from its cache, so it would pass for an edit, and an old guess would become a fact for good.
func (s *Script) dropFormat1Findings(cache string, v *story.View) {
	found := map[finding]bool{}
	for _, reading := range gjson.Get(cache, "readings").Array() {
		for _, r := range reading.Get("relations").Array() {
			found[finding{who: v.Resolve(r.Get("from").Str), whom: v.Resolve(r.Get("to").Str), value: r.Get("type").Str}] = true
		}
		for _, t := range reading.Get("traits").Array() {
			found[finding{who: v.Resolve(t.Get("name").Str), key: t.Get("kind").Str, value: t.Get("value").Str}] = true
		}
	}
	take := func(f finding) (wasFound bool) { // each was shown once, so a second copy is an edit
		wasFound, found[f] = found[f] && f.who != nil, false
		return wasFound
	}
	for i := range s.entities {
		e, who := &s.entities[i], v.Lookup(s.entities[i].Name)
		e.Relations = slices.DeleteFunc(e.Relations, func(r scriptRelation) bool {
			return r.Note == "" && r.Extra == nil && take(finding{who: who, whom: v.Lookup(r.To), value: r.Type})
		})
		e.Tags = slices.DeleteFunc(e.Tags, func(tag codec.Member) bool {
			return take(finding{who: who, key: tag.Key, value: tag.Value.Text()})
		})
	}
}
