package clue

// Kind is the type of an entity.
type Kind string

// The kinds that the rules can tell.
const (
	Character Kind = "character"
	Location  Kind = "location"
	Faction   Kind = "faction"
	Object    Kind = "object"
)

// Reveal is an alias with the words that disclose it.
type Reveal struct{ Alias, Phrase string }

// Figure is a member of the cast while its forms are being gathered.
type Figure struct {
	Name    string
	Kind    Kind
	Forms   []string
	Exclude []string
	Reveals []Reveal
	Maybe   []*Figure
	// Weight estimates the mentions of all the forms together.
	Weight int32
	Votes

	into *Figure
}

// Root returns the figure that f was merged into, or f itself.
func (f *Figure) Root() *Figure {
	for f.into != nil {
		f = f.into
	}
	return f
}
