package claim

import (
	"cmp"
	"strings"
)

// Rung is what a rank means: its place on a ladder. The zero Rung is a rank that no ladder has.
type Rung struct {
	Ladder string
	Height int
	// Stage and Layer are steps within a rung, as "late" and 三层 are. Each is 0 where the rank does not say.
	Stage, Layer int
}

// Compare orders two rungs of one ladder, as far as both say.
func (r Rung) Compare(other Rung) int {
	ifBoth := func(a, b int) int { return cmp.Compare(a, b) * min(1, a, b) }
	return cmp.Or(ifBoth(r.Height, other.Height), ifBoth(r.Stage, other.Stage), ifBoth(r.Layer, other.Layer))
}

// Loss is what a condition means: that a thing is gone, or that someone lacks a faculty.
// A faculty is sight, voice, hearing, or a side and a part, as in left.arm or both.hand.
type Loss string

// The ways in which a thing is gone.
const (
	Destroyed Loss = "destroyed"
	Lost      Loss = "lost"
)

// Voice is the faculty that anyone uses who speaks.
const Voice = "voice"

// IsOfThing reports whether the loss leaves an object with no holder.
func (l Loss) IsOfThing() bool { return l == Destroyed || l == Lost }

// IsOfLimb reports whether what is lost has a side.
func (l Loss) IsOfLimb() bool { return strings.Contains(string(l), ".") }

// RulesOut reports whether someone with this loss cannot use that faculty.
func (l Loss) RulesOut(faculty string) bool {
	lostSide, lostPart, _ := strings.Cut(string(l), ".")
	side, part, _ := strings.Cut(faculty, ".")
	sameSide := side == lostSide || l.IsOfLimb() && part != "" && (side == "both" || lostSide == "both")
	return sameSide && (part == lostPart || lostPart == "arm" && part == "hand" || lostPart == "leg" && part == "foot")
}

// ByTitle names the rule that takes a rank from a title, which people often go on using after it has changed.
const ByTitle = "rank-as-title"
