package catalog

import (
	"cmp"
	"slices"
	"time"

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
// facts that last. It crosses sessions, and so leaves the lens's aside. Revised has the ids of what the user has
// said is over, in whole or in part.
func (c *Catalog) Profile(v *story.View, l lens.Lens) (profile []Result, revised []string) {
	standing, ended := c.standing(v, l)
	for _, line := range standing {
		found := c.result(line.Key)
		found.Content, found.Excerpt = line.Text, line.Text != found.Content
		if !slices.ContainsFunc(profile, func(other Result) bool { return other.Content == found.Content }) {
			profile = append(profile, found)
		}
	}
	return list.Head(profile, profileLength), list.Map(ended, func(e search.Ending) string { return c.result(e.Line).ID })
}

func (c *Catalog) standing(v *story.View, l lens.Lens) ([]search.Line, []search.Ending) {
	r := c.profileRequest(l)
	lines := c.profileLines(v, r)
	if c.graph.HasArchived() {
		for _, line := range list.Head(lines, profileLength) {
			c.fetchOwnWords(r, line.EndingCues(), line.Time, profileReach/profileLength)
		}
		c.updateMessages()
	}
	return c.index.Standing(r.Query, lines)
}

// LastingFacts returns the open facts of a profile, even those that the user has said are over.
func (c *Catalog) LastingFacts(v *story.View, l lens.Lens) []Result {
	lines := c.profileLines(v, c.profileRequest(l))
	lines = list.Filter(lines, func(line search.Line) bool { return line.Kind == search.Fact })
	return list.Map(list.Head(lines, profileLength), func(line search.Line) Result { return c.result(line.Key) })
}

func (c *Catalog) profileRequest(l lens.Lens) *Request {
	l.Session = ""
	r := &Request{Lens: l}
	r.Sees, r.Kinds = r.sees, []search.Kind{search.Message, search.Fact}
	r.Now, r.TextOf = time.UnixMilli(l.Now), c.textOf
	r.Rejects = func(key search.Key) bool {
		m := c.result(key).Message
		return !c.admits(r, key) || m != nil && (m.Name != "" || c.outdates(m, r))
	}
	return r
}

// profileLines returns the vital facts, then what the user said of the kind that no fact has, then the standing facts.
func (c *Catalog) profileLines(v *story.View, r *Request) []search.Line {
	if c.graph.HasArchived() {
		c.fetchOwnWords(r, search.VitalCues(), 0, profileReach)
	}
	c.updateMessages()
	c.updateStory(v)
	c.superseded.update(c.graph)

	var facts []Result
	var said []search.Line
	for _, key := range list.Head(c.index.Vital(r.Query), profileReach) {
		switch found := c.result(key); {
		case r.Rejects(key):
		case found.Fact != nil && c.isUser(found.Fact.From) && search.IsVital(found.Content):
			facts = append(facts, found)
		case found.Message != nil && search.IsVital(found.Content):
			said = append(said, search.MessageLine(key, found.Content, found.At))
		}
	}
	said = slices.DeleteFunc(said, func(m search.Line) bool {
		return m.Text == "" ||
			slices.ContainsFunc(facts, func(f Result) bool { return int64(f.Fact.Latest().Message) == m.ID })
	})
	return slices.Concat(factLines(v, facts), said, factLines(v, c.standingFacts(v, r)))
}

// factLines leaves out the unlikely, and puts the latest first.
func factLines(v *story.View, facts []Result) []search.Line {
	facts = list.Filter(facts, func(f Result) bool { return f.Fact.Certainty() >= leastCertain })
	list.SortStable(facts, func(a, b Result) int { return cmp.Compare(b.Fact.HeldSince(), a.Fact.HeldSince()) })
	return list.Map(list.Head(facts, 2*profileLength), func(f Result) search.Line {
		key := search.Key{Kind: search.Fact, ID: int64(f.Fact.ID)}
		return search.FactLine(key, f.Content, f.Fact.Type, v.ShownName(f.Fact.To), f.At)
	})
}

// standingFacts returns the latest facts about the user that are of a lasting kind.
func (c *Catalog) standingFacts(v *story.View, r *Request) (standing []Result) {
	for _, user := range recall.User(v) {
		looked := 0
		for record := range c.graph.LatestEdges(user.Record().ID) {
			if looked++; looked > profileReach {
				break
			}
			if !c.isUser(record.From) || !record.Open() || !r.Lens.ShowsFact(c.graph, record) ||
				!search.IsStanding(record.Type) {
				continue
			}
			if found, shown := factResult(v, record); shown {
				standing = append(standing, found)
			}
		}
	}
	return standing
}
