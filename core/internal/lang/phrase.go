package lang

import "fmt"

// Phrase is one message in the three languages, each a format for fmt.Sprintf.
type Phrase struct{ EN, ZH, JA string }

// In returns the message in that language.
func (p Phrase) In(language Code, args ...any) string {
	return fmt.Sprintf(p.Template(language), args...)
}

// Template returns the message in that language with its blanks unfilled, as fault.Say takes it.
func (p Phrase) Template(language Code) string {
	switch language {
	case Chinese:
		return p.ZH
	case Japanese:
		return p.JA
	}
	return p.EN
}
