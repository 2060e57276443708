package catalog

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/lens"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/recall"
	"mnemograph/core/internal/search"
	"mnemograph/core/internal/story"
)

const (
	profileLength = 10
	// profileReach is how many of the latest facts about the user, and of the mentions of something vital, are looked at.
	profileReach = 300
	leastCertain = 0.5
)

// Profile returns what holds of the user whatever the conversation: the vital first, then other
// facts that last. It crosses sessions, and so leaves the lens's aside.
func (c *Catalog) Profile(v *story.View, l lens.Lens) []Result {
	l.Session = ""
	r := &Request{Lens: l}
	r.Sees, r.Kinds = r.sees, []search.Kind{search.Message, search.Fact}
	if c.graph.HasArchived() {
		c.fetchVital(r)
	}
	c.updateMessages()
	c.updateStory(v)
	c.superseded.update(c.graph)

	var facts, said []Result
	var diet laterDiet
	for _, key := range list.Head(c.index.Vital(r.Query), profileReach) {
		switch found := c.result(key); {
		case !c.admits(r, key):
		case found.Fact != nil && c.isUser(found.Fact.From) && search.IsVital(found.Content):
			facts = append(facts, found)
		case found.Message != nil && found.Message.Name == "" && !c.outdates(found.Message, r):
			whole := found.Content
			found.Content = search.VitalStatement(whole)
			if stands := diet.lets(whole, found.Content); stands && found.Content != "" {
				found.Excerpt = found.Content != whole
				said = append(said, found)
			}
		}
	}
	said = list.Filter(said, func(m Result) bool {
		return !slices.ContainsFunc(facts, func(f Result) bool { return f.Fact.Latest().Message == m.Message.ID })
	})
	vital := slices.DeleteFunc(slices.Concat(facts, said), func(found Result) bool {
		return found.At != 0 && search.HasLapsed(found.Content, l.Now-found.At)
	})
	seen := map[string]bool{}
	return list.Head(list.Filter(append(vital, c.standingFacts(v, r)...), func(found Result) bool {
		repeated := seen[found.Content]
		seen[found.Content] = true
		return !repeated && (found.Fact == nil || found.Fact.Certainty() >= leastCertain)
	}), profileLength)
}

// laterDiet is what the messages seen so far, which are the later ones, say of the user's diet.
type laterDiet struct {
	stated    bool
	changedTo string
}

// lets takes the next message and its statement, if it has one, and reports whether that still stands.
func (d *laterDiet) lets(message, statement string) bool {
	own := search.DietIn(statement)
	stands := own == "" || !d.stated && (d.changedTo == "" || d.changedTo == own)
	if d.stated = d.stated || own != ""; d.changedTo == "" {
		d.changedTo = search.DietChangedTo(message)
	}
	return stands
}

// standingFacts returns the latest facts about the user that are of a lasting kind.
func (c *Catalog) standingFacts(v *story.View, r *Request) (standing []Result) {
	for _, user := range recall.User(v) {
		looked := 0
		for record := range c.graph.LatestEdges(user.Record().ID) {
			if looked++; looked > profileReach {
				break
			}
			if !c.isUser(record.From) || !record.Open() || !r.Lens.ShowsFact(c.graph, record) || !search.IsStanding(record.Type) {
				continue
			}
			if found, shown := factResult(v, record); shown {
				standing = append(standing, found)
			}
		}
	}
	list.SortStable(standing, func(a, b Result) int { return cmp.Compare(b.Fact.HeldSince(), a.Fact.HeldSince()) })
	return standing
}
