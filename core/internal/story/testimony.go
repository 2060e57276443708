package story

import (
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
)

// shortBook, in bytes, is about a long short story. Misreadings pile up with
// length, and so do repetitions of what is true, so past it one guess is not enough.
const shortBook = 60 << 10

// testimony counts how often the rules read each kind of tie between two people.
type testimony struct {
	view   *View
	long   bool
	roles  map[string]claim.Role
	counts map[tie]witnesses
}

// tie is a kind of relation, the same from either end. With no kind, it stands for all between the two.
type tie struct {
	from, to *Entity
	kind     string
}

// witnesses counts statements by their footing.
type witnesses [implied + 1]int

func (v *View) hearTestimony() *testimony {
	t := &testimony{view: v, roles: map[string]claim.Role{}, counts: map[tie]witnesses{}}
	size := 0
	for _, c := range v.chapters {
		size += len(c.Text)
	}
	for _, r := range v.Statements(claim.Tie) {
		if one, ok := t.tieOf(r); ok {
			t.count(one, footing(r))
			t.count(tie{one.from, one.to, ""}, footing(r))
		}
	}
	t.long = size > shortBook
	return t
}

func (t *testimony) count(key tie, footing claim.Strength) {
	counts := t.counts[key]
	counts[footing]++
	t.counts[key] = counts
}

func (t *testimony) tieOf(r Statement) (tie, bool) {
	from, to := r.Who, r.Whom
	if from == nil || to == nil || r.Strength > implied {
		return tie{}, false
	}
	role, known := t.roles[r.Value]
	if !known {
		role = read.RoleOf(r.Value, t.view.roster.language)
		t.roles[r.Value] = role
	}
	if from.Name > to.Name {
		from, to, role = to, from, role.Inverse()
	}
	return tie{from, to, ":" + role.Kind}, true
}

// supports reports whether the book as a whole bears a reading out.
func (t *testimony) supports(r Statement) bool {
	one, ok := t.tieOf(r)
	same, all := t.counts[one], t.counts[tie{one.from, one.to, ""}]
	switch {
	case !ok:
		return false
	case footing(r) == claim.Spelled:
		return true
	case footing(r) == claim.Resolved:
		return !t.long || same[claim.Spelled]+same[claim.Resolved] > 1 || same[implied] > 1
	}
	// Two of a family also talk of other relatives, so one word must clearly lead.
	const often = 3
	if t.long {
		isGendered := t.roles[r.Value].Gender == r.Who.Gender
		return isGendered && same[implied] >= often && 3*same[implied] >= 2*all[implied]
	}
	return 2*same[implied] > all[implied]
}

const implied = claim.Guessed + 1

func footing(s Statement) claim.Strength {
	if s.Strength == claim.Guessed {
		return claim.Resolved
	}
	return s.Strength
}
