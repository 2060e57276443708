package search

import (
	"regexp"
	"slices"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// Someone who gives a new rent, day or code seldom says that it changed. The values tell.

// The words under which the index posts an email address and a telephone number. Topics list them.
var emailTerm, phoneTerm = sync.OnceValue(wordTerm("emailaddress")), sync.OnceValue(wordTerm("phonenumber"))

func wordTerm(word string) func() term { return func() term { return firstTerm(word) } }

// A valueKind is something that a question may ask for.
type valueKind struct {
	asked func() *text.Matcher
	shape func() *regexp.Regexp
}

func kindOfValue(questions *lang.Words, shape string) valueKind {
	return valueKind{simpleCues(questions), sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(shape) })}
}

var weekdayValue = kindOfValue(lang.SearchAsksWeekday,
	`(mon|tues|wednes|thurs|fri|satur|sun)day|(周|星期|礼拜)[一二三四五六日天]|[月火水木金土日]曜`)

var valueKinds = [...]valueKind{
	kindOfValue(lang.SearchAsksEmail, `[\w.+-]+@[\w.-]*\w`),
	weekdayValue,
	kindOfValue(lang.SearchAsksCode, `\w+(-\w+){2,}|[a-z]*\d{3,}\w*`),
	kindOfValue(lang.SearchAsksFigure, `\d[\d,. -]*\d|[一二两三四五六七八九十]+[百千万][一二两三四五六七八九十百千万]*`),
}

// newValue returns where a folded statement gives what the query asks for, of like length to an earlier one's but
// different, or -1.
func (s *searcher) newValue(said, earlier string) int {
	for _, kind := range valueKinds {
		if !kind.asked().Occurs(simplified(s.text)) {
			continue
		}
		old := kind.shape().FindAllString(earlier, -1)
		for _, at := range kind.shape().FindAllStringIndex(said, -1) {
			value := said[at[0]:at[1]]
			alike := func(other string) bool { return 2*len(value) > len(other) && 2*len(other) > len(value) }
			if !slices.Contains(old, value) && slices.ContainsFunc(old, alike) {
				return at[0]
			}
		}
	}
	return -1
}

// lacksValueOf reports whether the query asks for a kind of value that an earlier statement has, and this one none.
func (s *searcher) lacksValueOf(said, earlier string) (lacks bool) {
	for _, kind := range valueKinds {
		if kind.asked().Occurs(simplified(s.text)) && kind.shape().MatchString(earlier) {
			if lacks = !kind.shape().MatchString(said); !lacks {
				break
			}
		}
	}
	return lacks
}

// startsPhoneNumber reports whether s opens with seven digits or more, in groups or not, that are no date or year.
func startsPhoneNumber(s string) bool {
	const fewest, most = 7, 15
	digits, first := 0, 0
	for i := 0; i < len(s); i++ {
		if s[i] >= '0' && s[i] <= '9' {
			digits++
		} else if first == 0 && (s[i] == ' ' || s[i] == '-') {
			first = i
		} else if s[i] != ' ' && s[i] != '-' || s[i-1] < '0' {
			break
		}
	}
	return digits >= fewest && digits <= most && !isYear(s[:first])
}
