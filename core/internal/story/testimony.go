package story

import "mnemograph/core/internal/read/extract"

// shortBook, in bytes, is about a long short story. Misreadings pile up with
// length, and so do repetitions of what is true, so past it one guess is not enough.
const shortBook = 60 << 10

// testimony counts how often the rules read each kind of tie between two people.
type testimony struct {
	view   *View
	long   bool
	roles  map[string]extract.Role
	counts map[tie]witnesses
}

// tie is a kind of relation, the same from either end. With no kind, it stands for all between the two.
type tie struct {
	from, to *Entity
	kind     string
}

// witnesses counts statements by their footing.
type witnesses [extract.Implied + 1]int

func (v *View) hearTestimony() *testimony {
	t := &testimony{view: v, roles: map[string]extract.Role{}, counts: map[tie]witnesses{}}
	size := 0
	for _, c := range v.chapters {
		size += len(c.Text)
		for _, r := range c.Reading.Relations {
			if one, ok := t.tieOf(r); ok {
				t.count(one, r.Footing)
				t.count(tie{one.from, one.to, ""}, r.Footing)
			}
		}
	}
	t.long = size > shortBook
	return t
}

func (t *testimony) count(key tie, footing extract.Footing) {
	counts := t.counts[key]
	counts[footing]++
	t.counts[key] = counts
}

func (t *testimony) tieOf(r extract.Relation) (tie, bool) {
	from, to := t.view.Resolve(r.From), t.view.Resolve(r.To)
	if from == nil || to == nil || r.Footing < extract.Spelled || r.Footing > extract.Implied {
		return tie{}, false
	}
	role, known := t.roles[r.Type]
	if !known {
		role = extract.RoleOf(r.Type, t.view.roster.language)
		t.roles[r.Type] = role
	}
	if from.Name > to.Name {
		from, to, role = to, from, role.Inverse()
	}
	return tie{from, to, ":" + role.Kind}, true
}

// supports reports whether the book as a whole bears a reading out.
func (t *testimony) supports(r extract.Relation) bool {
	one, ok := t.tieOf(r)
	same, all := t.counts[one], t.counts[tie{one.from, one.to, ""}]
	switch {
	case !ok:
		return false
	case r.Footing == extract.Spelled:
		return true
	case r.Footing == extract.Resolved:
		return !t.long || same[extract.Spelled]+same[extract.Resolved] > 1 || same[extract.Implied] > 1
	}
	// Two of a family also talk of other relatives, so one word must clearly lead.
	const often = 3
	if t.long {
		isGendered := t.roles[r.Type].Gender == t.view.Resolve(r.From).Gender
		return isGendered && same[extract.Implied] >= often && 3*same[extract.Implied] >= 2*all[extract.Implied]
	}
	return 2*same[extract.Implied] > all[extract.Implied]
}
