package storytime

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// phrase reads a set phrase such as "the next morning" or 当晚.
func (p *parser) phrase(i int) (piece, bool) {
	t := p.tokens[i]
	found, _ := p.newPiece(i, i, Time{
		shift:   amount{n: t.values[0], unit: unit(t.values[1])},
		hours:   hours{t.values[2], t.values[3]},
		deictic: t.kind == deicticPhrase,
	})
	found.insists = opensWith(t.In(p.s), insistsWords)
	if start, led := lead(p.before(i), laterLeadsWords); led && found.shift.n == 0 {
		found.Start, found.insists = start, true
	}
	// "That year" and 同年 are no time until a month or a season follows.
	found.weak = found.shift.n == 0 && found.shift.unit > days
	if next, ok := p.pieceAfter(i); found.weak && ok && (next.season != 0 || next.dated()) {
		found.weak = false
	}
	found.shift.vague = afterWords.Ends(t.In(p.s)) && firstWord(p.behind(i)) != ""
	return found, true
}

// pieceAfter reads the piece that continues a phrase.
func (p *parser) pieceAfter(i int) (piece, bool) {
	if next := p.followerPast(i, phraseLinksWords).kind; next == noToken || next == shiftPhrase || next == deicticPhrase {
		return piece{}, false
	}
	return p.piece(i + 1)
}

// amountAt reads "three days", "a few weeks" or 十几年, and returns its last token.
func (p *parser) amountAt(i int) (a amount, last int, ok bool) {
	t := p.tokens[i]
	switch t.kind {
	case number:
		a.n = t.value()
	case article:
		a.n = 1
	case some:
		a.n, a.vague = 1, true
	default:
		return a, i, false
	}
	if t.kind == number && p.follower(i).kind == some {
		i, a.vague = i+1, true
	}
	name := p.followerPast(i, amountFillersWords)
	if name.kind != unitName {
		return a, i, false
	}
	a.unit, a.vague = unit(name.value()), a.vague || oddWords.Starts(p.behind(i))
	if p.follower(i+1).kind == some { // 一年多
		i, a.vague = i+1, true
	}
	return a, i + 1, true
}

// distance reads "three days later", "after a week" and 十年前.
func (p *parser) distance(i int) (piece, bool) {
	a, last, ok := p.amountAt(i)
	if !ok || p.tokens[i].isYear() {
		return piece{}, false
	}
	if found, ok := p.directed(i, last, a); ok {
		return found, true
	}
	if i > 0 && afterWords.Has(lastWord(p.before(i))) {
		return p.newPiece(i-1, last, Time{shift: a})
	}
	return piece{}, false
}

// directed closes an amount with the word that says which way it goes.
func (p *parser) directed(first, last int, a amount) (piece, bool) {
	way := p.followerPast(last, wayFillersWords)
	if way.kind != later && way.kind != earlier {
		return piece{}, false
	}
	// "Two days after the wedding" counts from something else.
	word := strings.ToLower(way.In(p.s))
	if next := firstWord(p.s[way.End:]); next != "" && !thatWords.Has(next) {
		if beforeWords.Has(word) {
			return piece{}, false
		} else if afterWords.Has(word) {
			a.n, a.vague = 0, true
		}
	}
	if way.kind == earlier {
		a.n = -a.n
	}
	return p.newPiece(first, last+1, Time{shift: a})
}

// elapsed reads 过了三天.
func (p *parser) elapsed(i int) (piece, bool) {
	if p.followerPast(i, elapsedFillersWords).kind == noToken {
		return piece{}, false
	}
	a, last, ok := p.amountAt(i + 1)
	if !ok {
		return piece{}, false
	}
	return p.newPiece(i, last, Time{shift: a})
}

// unitFirst reads "Day 3", "Year 412", "years later" and 元年.
func (p *parser) unitFirst(i int) (piece, bool) {
	name := p.tokens[i]
	u, word := unit(name.value()), name.In(p.s)
	if !text.IsWordRune(text.FirstRune(word)) {
		if u == years {
			return p.firstYear(i)
		}
		return piece{}, false
	}
	if pluralsWords.Ends(word) {
		return p.directed(i, i, amount{n: 1, unit: u, vague: true})
	}
	n, previous := p.follower(i, "#"), lastWord(p.before(i))
	if n.kind != number || n.value() == 0 || p.measures(i+1) || n.isYear() {
		return piece{}, false
	}
	if u == years && n.digits > 0 && (theWords.Has(previous) || n.digits > 2) {
		found, _ := p.newPiece(i, i+1, Time{year: n.value()})
		found.era, found.End = p.counterAfter(found.End)
		found.era = "year " + found.era
		return found, true
	}
	logged := n.digits > 0 && !text.IsLetter(text.FirstRune(strings.TrimLeft(p.behind(i+1), " ")))
	if !p.capitalised(name) && !logged && !countLeadsWords.Has(previous) {
		return piece{}, false
	}
	found, _ := p.newPiece(i, i+1, Time{count: amount{n: n.value(), unit: u}, tally: true})
	found.counter, found.End = p.counterAfter(found.End)
	return found, true
}

// count reads 第3天, 三日目 and "the third day", each with what it counts from.
func (p *parser) count(i int) (piece, bool) {
	n, name := p.tokens[i], p.follower(i)
	t := Time{count: amount{n: n.value(), unit: unit(name.value())}, tally: n.digits > 0}
	if name.kind == dayPart {
		t.count.unit, t.hours = days, hours{name.values[0], name.values[1]}
	} else if name.kind != unitName || n.kind != number && n.kind != ordinal {
		return piece{}, false
	}
	found, _ := p.newPiece(i, i+1, t)
	before, prefixed := countPrefixesWords.CutSuffix(strings.TrimSuffix(p.before(i), " "))
	switch after, suffixed := countSuffixesWords.CutPrefix(p.behind(i + 1)); {
	case n.kind == ordinal:
		if p.followerPast(i+1, ofWords).kind == monthName || pluralsWords.Ends(name.In(p.s)) {
			return piece{}, false
		}
		found.counter, found.End = p.counterAfter(found.End)
		return found, true
	case prefixed && !notCountedWords.OccursIn(name.In(p.s)):
		found.Start = len(before)
	case suffixed && name.kind == unitName:
		found.End = len(p.s) - len(after)
	default:
		return piece{}, false
	}
	return p.withCounterBefore(found), n.value() > 0
}

// withCounterBefore adds the 入院 of 入院第三天. With none, 第二天 is only "the next day".
func (p *parser) withCounterBefore(found piece) piece {
	const longestCounter = 10
	clause := lastClause(p.s[:found.Start])
	counter := clause
	for ok := true; ok; {
		counter, ok = counterFillersWords.CutPrefix(counter)
	}
	start := found.Start - len(counter)
	for ok := true; ok; {
		counter, ok = counterFillersWords.CutSuffix(counter)
	}
	plainSecond := secondWords.Starts(found.In(p.s)) && found.count.n == 2
	switch {
	case plainSecond && (counter == "" || !possessivesWords.Ends(clause) && text.IsLetter(text.FirstRune(p.s[found.End:]))):
		found.shift, found.count, found.second = amount{n: 1, unit: found.count.unit}, amount{}, true
	case counter != "" && utf8.RuneCountInString(counter) <= longestCounter && !madeOf(counter, leadsWords):
		found.counter, found.Start = counter, start
	}
	return found
}

// counterAfter reads the "of the siege" after a count, and returns its noun and its end.
func (p *parser) counterAfter(end int) (string, int) {
	rest := text.Head(p.s[end:], 2*reach)
	link := firstWord(rest)
	if !counterLinksWords.Has(link) {
		return "", end
	}
	rest = strings.TrimLeftFunc(rest, unicode.IsSpace)[len(link):]
	if determinersWords.Has(firstWord(rest)) {
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)[len(firstWord(rest)):]
	}
	noun := firstWord(rest)
	if noun == "" {
		return "", end
	}
	rest = strings.TrimLeftFunc(strings.TrimLeftFunc(rest, unicode.IsSpace), text.IsWordRune)
	return noun, end + len(text.Head(p.s[end:], 2*reach)) - len(rest)
}
