package action

import (
	"strings"
	"unicode/utf8"

	"mnemograph/core/fault"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

const (
	MaxLimit      = 1000    // items in one list
	MaxNameLength = 500     // characters
	MaxCh         = 1000000 // the highest chapter number

	maxQueryBytes = 1 << 20
)

// None is the parameters of an action that has none.
type None struct{}

// AsOfParam is embedded by every read of the story.
type AsOfParam struct {
	AsOf *int `json:"asOf,omitempty" doc:"Hide all that is first known after this chapter."`
}

// CheckAsOf refuses a number that no chapter can have. A handler whose parameters embed this need not call it.
func (p AsOfParam) CheckAsOf() error {
	if p.AsOf != nil && *p.AsOf < 0 {
		return fault.Invalid.New("negative_as_of", "asOf is {ch}; give a chapter number, 0 or more", *p.AsOf)
	}
	return nil
}

// Paging is embedded by every read of a list.
type Paging struct {
	Limit  *int `json:"limit,omitempty" doc:"The most items to return, up to 1,000."`
	Offset int  `json:"offset,omitempty" doc:"How many items to skip."`
}

// LimitOf returns the limit given, held to MaxLimit, or the usual one.
func LimitOf(given *int, usual int) (int, error) {
	switch {
	case given == nil:
		return usual, nil
	case *given < 0:
		return 0, fault.Invalid.New("negative_limit", "limit is {limit}; it cannot be negative", *given)
	}
	return min(*given, MaxLimit), nil
}

// PageOf shows the items that p asks for, each through show.
func PageOf[T, R any](items []T, p Paging, usual int, show func(T) R) ([]R, error) {
	limit, err := LimitOf(p.Limit, usual)
	if err != nil {
		return nil, err
	}
	if p.Offset < 0 {
		return nil, fault.Invalid.New("negative_offset", "offset is {offset}; it cannot be negative", p.Offset)
	}
	return list.Map(list.Head(items[min(p.Offset, len(items)):], limit), show), nil
}

// CleanName trims a name and refuses one that is blank or absurdly long.
func CleanName(parameter, name string) (string, error) {
	switch name = strings.TrimSpace(name); {
	case name == "":
		return "", fault.Invalid.New("blank_parameter", "{parameter} is blank; give it some text", parameter)
	case utf8.RuneCountInString(name) > MaxNameLength:
		return "", fault.TooLarge.New("long_name",
			"{parameter} ({name:q}) is longer than {most} characters; shorten it", parameter,
			text.Clip(name, 20), MaxNameLength)
	}
	return name, nil
}

// CheckCh refuses a chapter number that cannot be one. Nil is no chapter.
func CheckCh(parameter string, ch *int) error {
	if ch != nil && (*ch < 0 || *ch > MaxCh) {
		return fault.Invalid.New("bad_ch",
			"{parameter} is {ch}; a chapter number is from 0 to {most}", parameter, *ch, MaxCh)
	}
	return nil
}

// EntityNamed is LookupTyped with an error that offers near names.
func EntityNamed(v *story.View, name string) (*story.Entity, error) {
	name, err := CleanName("the name", name)
	if err != nil {
		return nil, err
	}
	if e := v.LookupTyped(name); e != nil {
		return e, nil
	}
	if near := v.Near(name); len(near) > 0 {
		return nil, fault.NotFound.New("misspelt_name",
			"nobody and nothing is called {name:q}; did you mean {near}?", name, strings.Join(near, ", "))
	}
	return nil, fault.NotFound.New("unknown_name",
		"nobody and nothing is called {name:q}; list the known names with entities, or add this one with entity_update", name)
}

// Assign sets *field if a value was given.
func Assign[T any](field *T, given *T) {
	if given != nil {
		*field = *given
	}
}

// CleanNames is CleanName for a list, from which it drops blanks and repeats.
func CleanNames(parameter string, names []string) (clean []string, err error) {
	if len(names) > MaxLimit {
		return nil, fault.TooLarge.New("many_items", "{parameter} is one of {count}; the most is {most}",
			parameter, len(names), MaxLimit)
	}
	seen := map[string]bool{"": true}
	for _, name := range names {
		if key := text.Fold(name); !seen[key] {
			if name, err = CleanName(parameter, name); err != nil {
				return nil, err
			}
			seen[key], clean = true, append(clean, name)
		}
	}
	return clean, nil
}

func CheckConfidence(confidence *float64) error {
	if confidence != nil && (*confidence < 0 || *confidence > 1) {
		return fault.Invalid.New("bad_confidence", "confidence is {confidence}; it is from 0 to 1", *confidence)
	}
	return nil
}

func CheckQuery(query string) error {
	if len(query) > maxQueryBytes {
		return fault.TooLarge.New("long_query",
			"the query ({query:q}) is over 1 MB; send the part that matters", text.Clip(strings.TrimSpace(query), 20))
	}
	return nil
}

func SameName(name string) func(other string) bool {
	key := text.Fold(name)
	return func(other string) bool { return text.Fold(other) == key }
}

// UsualLimit is the length of a list whose caller gave no limit.
const UsualLimit = 100
