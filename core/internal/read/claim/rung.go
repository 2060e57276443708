package claim

// Rung is what a rank means: its place on a ladder. The zero Rung is a rank that no ladder has.
type Rung struct {
	Ladder string
	Height int
}
