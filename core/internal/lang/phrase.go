package lang

import "fmt"

// Phrase is one message in the three languages, each a format for fmt.Sprintf.
type Phrase struct{ EN, ZH, JA string }

// In returns the message in that language.
func (p Phrase) In(language Code, args ...any) string {
	format := p.EN
	switch language {
	case Chinese:
		format = p.ZH
	case Japanese:
		format = p.JA
	}
	return fmt.Sprintf(format, args...)
}
