package storytime

import (
	"slices"
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// Find returns the time expressions of a text, in order. Parts that stand
// together, such as "two days later, on Friday, May 3", are one expression.
func Find(s string) []Expression {
	return (&parser{s: s, tokens: prose().tokenize(s)}).expressions()
}

// longestTime, in characters, is as much of a time as Parse reads.
const longestTime = 200

// Parse reads a string that is meant as a time, as an author, a model or
// Find gives it. Free text and words such as "unknown" are not a time.
func Parse(s string) (Time, bool) {
	if s = strings.TrimSpace(text.Head(s, longestTime)); s == "" {
		return Time{}, false
	}
	var whole Time
	found := (&parser{s: s, tokens: prose().tokenize(s), bare: true}).expressions()
	for _, e := range found {
		if more, ok := whole.with(e.Time); ok { // of a range, the start counts
			whole = more
		}
	}
	return whole, len(found) > 0
}

// NamesDay reports whether a word is the name of a month, a weekday or a feast.
func NamesDay(word string) bool {
	tokens := prose().tokenize(word)
	days := []kind{monthName, weekdayName, feast}
	return len(tokens) == 1 && tokens[0].In(word) == word && slices.Contains(days, tokens[0].kind)
}

// parser reads expressions from the tokens of s.
type parser struct {
	s      string
	tokens []token
	// bare says that s is a time and not prose, so that "1999" or "May" is enough.
	bare bool
	// asked says that s is a question in lower case, whose times count from the present.
	asked bool
}

// piece is a part of an expression.
type piece struct {
	Expression
	next int // the token after it
	// weak pieces, such as "evening" or "the 3rd", are times only beside another piece.
	weak bool
}

func (p *parser) expressions() []Expression {
	var found []Expression
	floor := 0
	for i := 0; i < len(p.tokens); {
		whole, ok := p.piece(i)
		if !ok {
			i++
			continue
		}
		whole = p.extend(whole)
		if p.bare || !whole.weak && whole.standsAlone() {
			whole.Start = max(whole.Start, floor)
			found, floor = append(found, whole.Expression), whole.End
		}
		i = p.after(whole)
	}
	return found
}

// extend adds to a piece those that follow it and speak of the same time.
func (p *parser) extend(whole piece) piece {
	for i := p.after(whole); i < len(p.tokens) && p.tokens[i].Start-whole.End <= reach; i = p.after(whole) {
		next, ok := p.piece(i)
		if !ok || !joins(whole, next, p.s[whole.End:max(whole.End, next.Start)]) {
			break
		}
		merged, ok := whole.with(next.Time)
		if !ok {
			break
		}
		whole.weak = whole.weak && next.weak && (merged.month == 0 || merged.year == 0)
		whole.Time, whole.End, whole.next = merged, next.End, next.next
	}
	return whole
}

// after returns the first token that the piece does not cover.
func (p *parser) after(whole piece) int {
	i := whole.next
	for i < len(p.tokens) && p.tokens[i].Start < whole.End {
		i++
	}
	return i
}

// joins reports whether the gap between two pieces leaves them one expression.
func joins(left, right piece, gap string) bool {
	if gap == "" {
		return true
	}
	if strings.ContainsAny(gap, "。!?！？;；“”「」\"") || strings.Count(gap, "\n") > 1 || strings.Contains(gap, ".") {
		return false
	}
	// After a comma, 夜 and 春 more often start another word, and "yesterday" another thought.
	if parted := strings.ContainsAny(gap, ",，、\n"); parted {
		oneCharacter := right.End-right.Start < utf8.UTFMax
		if right.deictic || right.weak && oneCharacter || right.shift.n < 0 && !left.Absolute() {
			return false
		}
	}
	return madeOf(gap, joinersWords)
}

// piece reads the part of an expression that starts at token i.
func (p *parser) piece(i int) (piece, bool) {
	t := p.tokens[i]
	switch t.kind {
	case number, ordinal, article, some:
		return p.numbered(i)
	case unitName:
		return p.unitFirst(i)
	case elapsed:
		return p.elapsed(i)
	case monthName, lunarMonth:
		return p.monthFirst(i)
	case eraName, beforeEra:
		return p.eraYear(i)
	case lunarMark:
		return p.weakPiece(i, i, Time{lunar: true})
	case feast:
		return p.newPiece(i, i, Time{month: t.values[0], day: t.values[1], lunar: t.values[2] > 0, ambiguous: true})
	case weekdayName:
		return p.weekday(i)
	case seasonName:
		return p.season(i)
	case dayPart:
		return p.weakPiece(i, i, Time{hours: hours{t.values[0], t.values[1]}})
	case recentPhrase:
		return p.recent(i)
	case latest:
		return p.latest(i)
	case lapse:
		return p.newPiece(i, i, Time{shift: aSeason})
	case shiftPhrase, deicticPhrase:
		return p.phrase(i)
	}
	return piece{}, false
}

// numbered tries each piece that starts with a number.
func (p *parser) numbered(i int) (piece, bool) {
	if t := p.tokens[i]; t.digits == 0 && p.gap(i) > reach && !p.bare {
		return piece{}, false // most numbers in words stand far from any word of time
	}
	for _, read := range [...]func(*parser, int) (piece, bool){
		(*parser).numericDate, (*parser).count, (*parser).distance, (*parser).markedDate,
		(*parser).dayFirst, (*parser).clock, (*parser).loneNumber,
	} {
		if found, ok := read(p, i); ok {
			return found, true
		}
	}
	return piece{}, false
}

func (p *parser) newPiece(first, last int, t Time) (piece, bool) {
	span := text.Span{Start: p.tokens[first].Start, End: p.tokens[last].End}
	return piece{Expression: Expression{span, t}, next: last + 1}, true
}

func (p *parser) weakPiece(first, last int, t Time) (piece, bool) {
	found, _ := p.newPiece(first, last, t)
	found.weak = true
	return found, true
}

// gap is how many bytes part token i from the next.
func (p *parser) gap(i int) int {
	if i+1 >= len(p.tokens) {
		return len(p.s) + reach + 1
	}
	return p.tokens[i+1].Start - p.tokens[i].End
}

// follower returns the token after i, if only space, or one of the
// marks given, parts them. Otherwise it returns no token.
func (p *parser) follower(i int, between ...string) token {
	if p.gap(i) > reach {
		return token{}
	}
	gap := p.s[p.tokens[i].End:p.tokens[i+1].Start]
	words := strings.TrimSpace(gap)
	for _, allowed := range between {
		if len(words) == len(allowed) && strings.EqualFold(words, allowed) {
			words = ""
		}
	}
	if words != "" || strings.Count(gap, "\n") > 1 {
		return token{}
	}
	return p.tokens[i+1]
}

// followerPast is follower where a word of the list may stand between too.
func (p *parser) followerPast(i int, words *lang.Words, marks ...string) token {
	if next := p.follower(i, marks...); next.kind != noToken {
		return next
	}
	return p.follower(i, words.All()...)
}

func (p *parser) before(i int) string { return p.s[:p.tokens[i].Start] }
func (p *parser) behind(i int) string { return p.s[p.tokens[i].End:] }
