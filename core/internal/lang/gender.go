package lang

// Gender is what pronouns and titles say of a person. The zero value is unknown.
type Gender string

// The genders that the rules can tell.
const (
	Female Gender = "female"
	Male   Gender = "male"
)

// Clashes reports whether two genders are both known and differ.
func (g Gender) Clashes(other Gender) bool { return g != "" && other != "" && g != other }
