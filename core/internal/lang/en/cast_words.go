package en

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// gap is what parts a word from the one before.
type gap uint8

const (
	space gap = iota
	comma     // a pause inside a sentence
	stop      // the start of a sentence, or of anything else that takes a capital
	quote     // the start of a quotation
)

// word is a word without any 's or 'll.
type word struct {
	start, end int32
	class      clue.Class
	gap        gap
	capital    bool // starts with a capital and is not shouted
	clipped    bool // had an ending such as 's
}

// splitWords cuts a chapter into words. A blank word stands at each end, so
// that every real word has neighbours.
func splitWords(s string) []word {
	const bytesPerWord = 5
	words := append(make([]word, 0, len(s)/bytesPerWord+2), word{gap: stop})
	previous, from, lineStart := "", 0, 0
	classes := lexicon()
	for i := 0; i < len(s); {
		if s[i] == ' ' {
			i++
			continue
		}
		if end := plainWordEnd(s, i); end > i && i == from+1 && s[from] == ' ' && previous != "" {
			words = append(words, word{start: int32(i), end: int32(end), class: classes[s[i:end]]})
			previous, from, i = s[i:end], end, end
			continue
		}
		end := wordEnd(s, i)
		if end == i {
			_, size := utf8.DecodeRuneInString(s[i:])
			i += size
			continue
		}
		w, between := newWord(s, i, end), s[from:i]
		if previous == "" || between != " " {
			w.gap = gapOf(previous, between, from-lineStart)
			if strings.Contains(between, "\n") {
				lineStart = i
			}
		}
		words = append(words, w)
		previous, from, i = s[i:end], end, end
	}
	return append(words, word{start: int32(len(s)), end: int32(len(s)), gap: stop})
}

// plainWordEnd passes over a word of small letters before a space or a pause, as most are. It returns start for any other.
func plainWordEnd(s string, start int) int {
	end := start
	for end < len(s) && s[end] >= 'a' && s[end] <= 'z' {
		end++
	}
	if end < len(s) && (s[end] == ' ' || s[end] == ',' || s[end] == '.' || s[end] == '\n') {
		return end
	}
	return start
}

// wordEnd passes over letters, and over a hyphen or apostrophe between them.
func wordEnd(s string, start int) int {
	end := start
	for i := start; i < len(s); {
		r, size := rune(s[i]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s[i:])
		}
		switch {
		case r >= 'a' && r <= 'z' || text.IsWordRune(r):
			end = i + size
		case i != end || i == start || r != '-' && r != '\'' && r != '’':
			return end
		}
		i += size
	}
	return end
}

func newWord(s string, start, end int) word {
	w, written := word{start: int32(start)}, s[start:end]
	first, size := utf8.DecodeRuneInString(written)
	if unicode.IsUpper(first) {
		w.capital = true
		if at := strings.LastIndexAny(written, "'’"); at > 0 {
			switch strings.TrimLeft(written[at:], "'’") {
			case "s", "d", "ll", "ve", "re", "m":
				written, w.clipped = written[:at], true
			case "t":
				w.capital = false
			}
		}
		w.capital = w.capital && (len(written) == size || strings.ContainsFunc(written, unicode.IsLower))
	}
	w.end, w.class = int32(start+len(written)), classOf(written)
	if len(written) <= len("DCI") && first == 'D' && w.class.Is(title) {
		w.capital = true // a detective's rank is not shouted
	}
	return w
}

// gapOf reads the marks between two words. The column is where they start.
func gapOf(previous, between string, column int) gap {
	const shortestWrap = 36 // a shorter line ended on purpose
	if between == ", " && previous != "" {
		return comma
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(between, "_*"))
	breaks := strings.Count(between, "\n")
	marks := strings.Trim(between, " \t\r\n\u00a0")
	switch {
	case strings.ContainsRune(`"“‘'«「`, last):
		return quote
	case previous == "" || breaks > 1 || breaks == 1 && column < shortestWrap:
		return stop
	case marks == "" || marks == "." && isAbbreviation(previous):
		return space
	case strings.ContainsAny(marks, ".!?:…—–-([|<>#="), breaks == 1 && strings.Contains(marks, "*"):
		return stop
	}
	return comma
}

func isAbbreviation(word string) bool {
	return isInitial(word) || len(word) <= len("messrs") && lang.Abbreviations.Has(strings.ToLower(word))
}

func isInitial(word string) bool {
	word = strings.TrimSuffix(word, ".")
	return len(word) == 1 && word != "I" && word[0] >= 'A' && word[0] <= 'Z'
}
