package search

import (
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// cursor reads a query from left to right. A method that finds nothing leaves
// it where it was, unless it returns a period or a date.
type cursor struct {
	query string
	at    int
	now   time.Time
}

// atEdge reports whether the cursor is outside any spaced word.
func (c *cursor) atEdge() bool {
	before, _ := utf8.DecodeLastRuneInString(c.query[:c.at])
	after, _ := utf8.DecodeRuneInString(c.query[c.at:])
	return !text.IsWordRune(before) || !text.IsWordRune(after)
}

func (c *cursor) rest() string { return strings.TrimLeft(c.query[c.at:], " ,") }

// take passes over the first of the words that comes next.
func (c *cursor) take(words ...string) bool {
	rest := c.rest()
	for _, word := range words {
		if after := (cursor{query: c.query, at: len(c.query) - len(rest) + len(word)}); strings.HasPrefix(rest, word) && after.atEdge() {
			c.at = after.at
			return true
		}
	}
	return false
}

// lookUp passes over the longest phrase of a phrase/meaning list that comes next.
func (c *cursor) lookUp(list *lang.Words) (meaning string, found bool) {
	rest, start := c.rest(), *c
	for _, entry := range list.All() {
		if rest == "" || entry[0] != rest[0] {
			continue
		}
		phrase, value, _ := strings.Cut(entry, "/")
		if after := start; after.take(phrase) && after.at > c.at {
			c.at, meaning, found = after.at, value, true
		}
	}
	return meaning, found
}

func (c *cursor) valueIn(list *lang.Words) (int, bool) {
	meaning, found := c.lookUp(list)
	return integer(meaning), found
}

func integer(s string) int {
	n, _ := strconv.Atoi(s) // what is not a number counts as none
	return n
}

// digits passes over a number of so many digits, and returns it or 0.
func (c *cursor) digits(fewest, most int) int {
	rest := c.rest()
	count := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
	if count < fewest || count > most {
		return 0
	}
	c.at = len(c.query) - len(rest) + count
	return integer(rest[:count])
}

func (c *cursor) year() int {
	after := *c
	if year := after.digits(4, 4); isYear(strconv.Itoa(year)) && after.atEdge() {
		*c = after
		return year
	}
	return 0
}

// number passes over a small number in digits or in words, and returns it or 0.
func (c *cursor) number() int {
	if n := c.digits(1, 3); n != 0 {
		return n
	}
	n, _ := c.valueIn(lang.SearchNumbers)
	return n
}

// counted passes over a number followed by one of the units.
func (c *cursor) counted(units ...string) int {
	after := *c
	if n := after.number(); n != 0 && after.take(units...) {
		*c = after
		return n
	}
	return 0
}
