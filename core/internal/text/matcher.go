package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Pattern is a name to look for.
type Pattern struct {
	Name string
	// Exclude lists longer phrases, such as 森林动物 for 林动, inside which the
	// name is only a coincidence.
	Exclude []string
}

// Match is one occurrence of the pattern with that index.
type Match struct {
	Span
	Pattern int
}

// Matcher finds names in prose. It takes the leftmost, longest name, respects
// word edges, and reads across a hard line wrap. Case and width are ignored,
// except that a capitalised name never matches a word in lower case: Will is
// not in "I will".
type Matcher struct {
	patterns []Pattern
	keys     trie
	starts   [1 << 10]uint64 // a bit for each first character, to pass over the rest quickly
	thirds   [26][26]uint32  // for each first two letters from a to z, the bits of what may follow them
}

// NewMatcher prepares the patterns. Of two that fold alike, the first is reported.
func NewMatcher(patterns []Pattern) *Matcher {
	m := &Matcher{patterns: patterns}
	keys := make([]trieKey, 0, len(patterns))
	for i, pattern := range patterns {
		if key := matchKey(pattern.Name); key != "" {
			keys = append(keys, trieKey{rest: key, value: int32(i)})
		}
	}
	// Other spellings come last, so that they never shadow a name of their own.
	for _, key := range keys {
		for _, spelling := range otherSpellings(key.rest) {
			keys = append(keys, trieKey{rest: spelling, value: key.value})
		}
	}
	for _, key := range keys {
		first, _ := utf8.DecodeRuneInString(key.rest)
		m.starts[uint16(first)>>6] |= 1 << (first & 63)
		if len(key.rest) > 1 && isLower(key.rest[0]) && isLower(key.rest[1]) {
			m.thirds[key.rest[0]-'a'][key.rest[1]-'a'] |= letterBit((key.rest + " ")[2])
		}
	}
	m.keys = newTrie(keys)
	return m
}

func matchKey(name string) string {
	if plain, capitals := isPlain(name); plain && !capitals {
		return name
	}
	return strings.Map(foldRune, strings.Join(strings.Fields(name), " "))
}

// otherSpellings lets "Mr. Gray" match "Mr Gray", and 山田 太郎 match 山田太郎.
func otherSpellings(key string) []string {
	first, _ := utf8.DecodeRuneInString(key)
	title, rest, spaced := strings.Cut(key, " ")
	switch {
	case !spaced:
		if folded := Fold(key); folded != key && folded != "" {
			return []string{folded}
		}
	case IsCJK(first):
		return []string{strings.ReplaceAll(key, " ", "")}
	case strings.Contains(key, ". "):
		return []string{strings.ReplaceAll(key, ". ", " ")}
	case endsWithAbbreviation(title):
		return []string{title + ". " + rest}
	}
	return nil
}

// Find returns the names in s, in order and never overlapping.
func (m *Matcher) Find(s string) []Match { return m.FindIf(s, anywhere) }

func anywhere(Span) bool { return true }

// FindIf is Find among the places that keep accepts. A name that it refuses hides no other.
func (m *Matcher) FindIf(s string, keep func(Span) bool) []Match {
	var matches []Match
	for match, ok := m.next(s, 0, keep); ok; match, ok = m.next(s, match.End, keep) {
		matches = append(matches, match)
	}
	return matches
}

// Occurs reports whether any name is in s.
func (m *Matcher) Occurs(s string) bool {
	_, ok := m.next(s, 0, anywhere)
	return ok
}

func (m *Matcher) next(s string, from int, keep func(Span) bool) (Match, bool) {
	for i := from; i < len(s); {
		if i = m.skip(s, i); i == len(s) {
			break
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if m.opensKey(foldRune(r)) && opensWord(s[:i], r) {
			if match, ok := m.longestAt(s, i, keep); ok {
				return match, true
			}
		}
		i += size
		for r < utf8.RuneSelf && IsWordRune(r) && i < len(s) && isLower(s[i]) {
			i++ // no name starts inside a word
		}
	}
	return Match{}, false
}

// skip passes over the plain words and Han characters that no name starts
// with. They are most of any text, so it makes no calls.
func (m *Matcher) skip(s string, i int) int {
	for i+2 < len(s) {
		switch a, b := s[i], s[i+1]; {
		case a >= 0xE4 && a <= 0xE9 && b&0xC0 == 0x80 && s[i+2]&0xC0 == 0x80: // U+4000 to U+9FFF
			if m.opensKey(rune(a&0x0F)<<12 | rune(b&0x3F)<<6 | rune(s[i+2]&0x3F)) {
				return i
			}
			i += 3
		case a < 'A' && !m.opensKey(rune(a)):
			i++
		case isLower(a|' ') && isLower(b) && !m.opensKeyWith(a|' ', b, s[i+2]):
			for i++; i < len(s) && isLower(s[i]); {
				i++
			}
		default:
			return i
		}
	}
	return i
}

func (m *Matcher) opensKey(folded rune) bool {
	return m.starts[uint16(folded)>>6]&(1<<(folded&63)) != 0
}

// opensKeyWith reports whether a name may start with two small letters and the byte after them.
func (m *Matcher) opensKeyWith(a, b, c byte) bool {
	thirds := m.thirds[a-'a'][b-'a']
	return thirds != 0 && (!isLower(c) || thirds&letterBit(c) != 0)
}

// letterBit has a bit for each small letter, and one for all else.
func letterBit(b byte) uint32 { return 1 << min(b-'a', 26) }

func isLower(b byte) bool { return b-'a' <= 'z'-'a' }

func (m *Matcher) longestAt(s string, start int, keep func(Span) bool) (longest Match, found bool) {
	var at int32
	for i := start; i < len(s); {
		r, size := utf8.DecodeRuneInString(s[i:])
		loneSpace := r == ' ' && i+1 < len(s) && isLower(s[i+1]|' ')
		if !loneSpace && (r <= ' ' || r == '　' || r == '\u00a0') {
			gap := s[i : len(s)-len(strings.TrimLeftFunc(s[i:], unicode.IsSpace))]
			breaks := strings.Count(gap, "\n")
			if gap == "" || breaks > 1 {
				break
			}
			i += len(gap)
			if next := m.keys.step(at, ' '); next != 0 {
				at = next
			} else if breaks == 0 || !wrapsInsideWord(s[:i-len(gap)], gap) {
				break
			}
			continue
		}
		label := r
		if r < 'a' || r > 'z' {
			label = foldRune(r)
		}
		if at = m.keys.step(at, label); at == 0 {
			break
		}
		i += size
		if pattern := int(m.keys.nodes[at].value); pattern != noValue && closesWord(r, s[i:]) {
			if match := (Match{Span{start, i}, pattern}); m.accepts(s, match) && keep(match.Span) {
				longest, found = match, true
			}
		}
	}
	return longest, found
}

// wrapsInsideWord reports whether a line break may fall inside a name, as it
// may in unspaced scripts and after a hyphen. An indent starts a new paragraph.
func wrapsInsideWord(before, gap string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	return (isWide(last) || last == '-' || last == '·') && !strings.Contains(gap, "　")
}

func (m *Matcher) accepts(s string, match Match) bool {
	pattern, found := m.patterns[match.Pattern], match.In(s)
	if !strings.ContainsFunc(found, unicode.IsUpper) && strings.ContainsFunc(pattern.Name, unicode.IsUpper) {
		return false
	}
	for _, phrase := range pattern.Exclude {
		if covers(phrase, s, match.Span) {
			return false
		}
	}
	return true
}

// covers reports whether an occurrence of phrase in s overlaps span.
func covers(phrase, s string, span Span) bool {
	key := func(s string) string { return strings.Map(foldRune, Squeeze(s)) }
	reach := 2 * len(phrase)
	before, name := key(s[max(0, span.Start-reach):span.Start]), key(span.In(s))
	after, phrase := key(s[span.End:min(len(s), span.End+reach)]), key(phrase)
	if phrase == "" {
		return false
	}
	before, after = before[max(0, len(before)-len(phrase)+1):], after[:min(len(after), len(phrase)-1)]
	return strings.Contains(before+name+after, phrase)
}

func opensWord(before string, first rune) bool {
	last, size := utf8.DecodeLastRuneInString(before)
	if last == '\'' || last == '’' { // Brien is not in O'Brien
		last, _ = utf8.DecodeLastRuneInString(before[:len(before)-size])
	}
	return !sameWord(last, first)
}

func closesWord(last rune, after string) bool {
	next, size := utf8.DecodeRuneInString(after)
	if (next == '\'' || next == '’') && last == 'n' && strings.HasPrefix(after[size:], "t") {
		return false // Don is not in Don't
	}
	return !sameWord(last, next)
}

func sameWord(a, b rune) bool {
	return IsWordRune(a) && IsWordRune(b) || IsKatakana(a) && IsKatakana(b)
}
