package lang

// Gender is what pronouns and titles say of a person. The zero value is unknown.
type Gender string

// The genders that the rules can tell.
const (
	Female Gender = "female"
	Male   Gender = "male"
)
