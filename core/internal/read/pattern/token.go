package pattern

import (
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// symbol is what equal tokens share: a folded character, or the hash of a word.
type symbol uint64

const (
	digits symbol = '0'
	comma  symbol = ','
	quote  symbol = '"'

	// FNV-1a, with the top bit set so that no word equals a character.
	hashStart symbol = 14695981039346656037
	hashPrime symbol = 1099511628211
	wordBit   symbol = 1 << 63
)

type token struct {
	symbol symbol
	text.Span
	pause bool // a mark that ends a clause
}

// Name is a stretch of a sentence that counts as one token.
type Name struct {
	text.Span
	Type string
}

func typeSymbol(entityType string) symbol {
	hash := hashStart ^ '#'
	for _, r := range entityType {
		hash = (hash ^ symbol(r)) * hashPrime
	}
	return hash | wordBit
}

func appendSentence(tokens []token, s string, sentence text.Span, names []Name) []token {
	at := sentence.Start
	for _, name := range names {
		if name.Start >= at && name.End <= sentence.End {
			tokens = append(appendTokens(tokens, s[:name.Start], at), token{symbol: typeSymbol(name.Type), Span: name.Span})
			at = name.End
		}
	}
	return appendTokens(tokens, s[:sentence.End], at)
}

// appendTokens appends the tokens of s from the byte offset at.
func appendTokens(tokens []token, s string, at int) []token {
	simplified := lang.Simplifier()
	for at < len(s) {
		if s[at] == ' ' {
			at++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[at:])
		t := token{Span: text.Span{Start: at, End: at + size}}
		switch {
		case r >= utf8.RuneSelf && text.IsCJK(r):
			t.symbol = symbol(simplified.Of(r))
		case isDigit(r):
			for t.symbol = digits; isDigit(r); r, size = utf8.DecodeRuneInString(s[t.End:]) {
				at += size
				t.End = at
			}
		case text.IsWordRune(r), isClitic(r, s, t.Span):
			t.symbol, t.End = readWord(s, at)
		case r == '-' && at+1 < len(s) && s[at+1] == '-':
			t.symbol, t.pause = comma, true
		case r == '-', r == '_', r == '*', unicode.IsSpace(r):
			at = t.End
			continue
		default:
			t.symbol, t.pause = markSymbol(r), true
		}
		tokens, at = append(tokens, t), t.End
	}
	return tokens
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' || r >= '０' && r <= '９' }

// isClitic spots the apostrophe of 's or 't, which starts a token of its own.
func isClitic(r rune, s string, at text.Span) bool {
	if r != '\'' && r != '’' {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(s[:at.Start])
	after, _ := utf8.DecodeRuneInString(s[at.End:])
	return (at.Start == 0 || text.IsWordRune(before)) && text.IsWordRune(after)
}

func readWord(s string, start int) (word symbol, end int) {
	word = hashStart
	for end = start; end < len(s); {
		if letter := s[end] | 0x20; letter >= 'a' && letter <= 'z' {
			word, end = (word^symbol(letter))*hashPrime, end+1
			continue
		}
		r, size := utf8.DecodeRuneInString(s[end:])
		switch {
		case end > start && (r < utf8.RuneSelf || !text.IsWordRune(r)):
			return word | wordBit, end
		case r == '’':
			r = '\''
		default:
			r = unicode.ToLower(r)
		}
		word, end = (word^symbol(r))*hashPrime, end+size
	}
	return word | wordBit, end
}

func markSymbol(r rune) symbol {
	switch r {
	case '，', '、', '—', '―', '–', '(', '（':
		return comma
	case '“', '”', '‘', '’', '\'', '「', '」', '『', '』', '«', '»':
		return quote
	case '：':
		return ':'
	}
	return symbol(r)
}
