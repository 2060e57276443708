package manuscript

import (
	"strconv"
	"strings"
	"unicode/utf16"
)

// rtfGroup is the state that braces save and restore.
type rtfGroup struct {
	hidden   bool // a table of fonts, a picture, a deletion
	fallback int  // characters that follow a \u for older readers
	charset  string
	outline  int // the paragraph's heading level
}

// rtfReader reads Rich Text, as TextEdit, WordPad and Scrivener save it.
type rtfReader struct {
	page
	rtfGroup
	report   *report
	stack    []rtfGroup
	tooDeep  int
	fonts    map[int]string // charset by font
	font     int
	codePage string
	encoded  []byte // \'xx escapes, gathered because a character may take two
	high     rune   // the first half of a surrogate pair
	toSkip   int
	sets     map[string]charset
}

func readRTF(s string, r *report) string {
	const deepest = 256
	w := rtfReader{rtfGroup: rtfGroup{fallback: 1}, report: r, fonts: map[int]string{}, sets: map[string]charset{}}
	for s != "" {
		b := s[0]
		switch s = s[1:]; {
		case b == '\r', b == '\n':
		case b == '\\':
			s = w.control(s)
		case b == '{' && len(w.stack) == deepest:
			w.tooDeep++
		case b == '{':
			w.flush()
			w.stack = append(w.stack, w.rtfGroup)
		case b == '}' && w.tooDeep > 0:
			w.tooDeep--
		case b == '}':
			w.flush()
			if n := len(w.stack); n > 0 {
				w.rtfGroup, w.stack, w.toSkip = w.stack[n-1], w.stack[:n-1], 0
			}
		case b >= 0x80: // the file was decoded as a whole already
			w.emit(string([]byte{b}))
		default:
			w.addByte(b)
		}
	}
	w.flush()
	return w.text()
}

func (w *rtfReader) addByte(b byte) {
	if w.toSkip > 0 {
		w.toSkip--
	} else if !w.hidden {
		w.encoded = append(w.encoded, b)
	}
}

func (w *rtfReader) flush() {
	if len(w.encoded) == 0 {
		return
	}
	label := w.charset
	if label == "" {
		label = w.codePage
	}
	set, known := w.sets[label]
	if !known {
		var err error
		if set, err = charsetNamed(label); err != nil {
			set, _ = charsetNamed(westernName)
		}
		w.sets[label] = set
	}
	w.write(set.decode(w.encoded))
	w.encoded = w.encoded[:0]
}

func (w *rtfReader) emit(s string) {
	if w.flush(); !w.hidden {
		w.write(s)
	}
}

// control reads what follows a backslash, and returns the rest.
func (w *rtfReader) control(s string) string {
	rest := strings.TrimLeft(s, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
	if word := s[:len(s)-len(rest)]; word != "" {
		after := strings.TrimLeft(strings.TrimPrefix(rest, "-"), "0123456789")
		n, err := strconv.Atoi(rest[:len(rest)-len(after)])
		if err != nil {
			n = 1
		}
		w.word(word, n)
		return strings.TrimPrefix(after, " ")
	}
	if s == "" {
		return s
	}
	switch s[0] {
	case '\'':
		end := min(len(s), 3)
		if b, err := strconv.ParseUint(s[1:end], 16, 8); err == nil {
			w.addByte(byte(b))
		}
		return s[end:]
	case '\\', '{', '}':
		w.addByte(s[0])
	case '\n', '\r':
		w.word("par", 1)
	case '~':
		w.emit(" ")
	case '_':
		w.emit("-")
	case '*':
		w.flush()
		w.hidden = true
	}
	return s[1:]
}

func (w *rtfReader) word(word string, n int) {
	w.flush()
	switch word {
	case "par", "page", "sect", "row":
		if !w.hidden {
			w.level = w.outline
			w.endParagraph()
			w.level = 0
		}
	case "pard":
		w.outline = 0
	case "outlinelevel":
		if n >= 0 && n < deepestHeading {
			w.outline = n + 1
		}
	case "u":
		w.unicode(rune(uint16(n)))
	case "uc":
		w.fallback = n
	case "ansicpg":
		w.codePage = "cp" + strconv.Itoa(n)
	case "f":
		w.font, w.charset = n, w.fonts[n]
	case "fcharset":
		w.fonts[w.font] = map[int]string{0: westernName, 128: "cp932", 134: "cp936", 136: "cp950"}[n]
	case "footnote", "deleted":
		if n != 0 && !w.hidden {
			w.hidden = true
			w.report.add(asideMargin, "a footnote or a tracked deletion")
		}
	case "fonttbl", "colortbl", "stylesheet", "info", "pict", "object", "header", "headerl", "headerr", "headerf",
		"footer", "footerl", "footerr", "footerf":
		w.hidden = true
	default:
		w.emit(rtfSymbol(word))
	}
}

func (w *rtfReader) unicode(r rune) {
	const firstLow = 0xDC00
	switch w.toSkip = w.fallback; {
	case !utf16.IsSurrogate(r):
		w.emit(string(r))
	case r < firstLow:
		w.high = r
	default:
		w.emit(string(utf16.DecodeRune(w.high, r)))
	}
}

func rtfSymbol(word string) string {
	switch word {
	case "line":
		return "\n"
	case "tab", "cell":
		return "\t"
	case "emdash":
		return "—"
	case "endash":
		return "–"
	case "lquote":
		return "‘"
	case "rquote":
		return "’"
	case "ldblquote":
		return "“"
	case "rdblquote":
		return "”"
	case "bullet":
		return "•"
	}
	return ""
}
