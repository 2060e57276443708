package manuscript

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"mnemograph/core/internal/charset"
)

// rtfGroup is the state that braces save and restore.
type rtfGroup struct {
	hidden   bool // a table of fonts, a picture, a deletion
	vanished bool // set as hidden text
	inStyles bool
	strong   bool
	fallback int // characters that follow a \u for older readers
	charset  string
	shape    look // of the paragraph
	dropCap  bool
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
	styles   map[int]int     // heading level by style
	defining *int            // the style whose name comes next
	unseen   strings.Builder // hidden text
}

func readRTF(s string, r *report) string {
	const deepest = 256
	w := rtfReader{rtfGroup: rtfGroup{fallback: 1}, report: r, fonts: map[int]string{}, styles: map[int]int{}}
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
	w.word("par", 1)
	return w.text()
}

func (w *rtfReader) addByte(b byte) {
	if w.toSkip > 0 {
		w.toSkip--
	} else if !w.hidden || w.defining != nil {
		w.encoded = append(w.encoded, b)
	}
}

func (w *rtfReader) flush() {
	if len(w.encoded) == 0 {
		return
	}
	encoding := cmp.Or(w.charset, w.codePage)
	if !slices.ContainsFunc(w.encoded, func(b byte) bool { return b >= utf8.RuneSelf }) {
		encoding = charset.UTF8
	}
	decoded, err := charset.Decode(w.encoded, cmp.Or(encoding, charset.Western))
	if err != nil {
		decoded, _ = charset.Decode(w.encoded, charset.Western) // a code page that is not read
	}
	if w.encoded = w.encoded[:0]; w.defining != nil {
		w.styles[*w.defining], w.defining = levelOfStyle(strings.TrimSuffix(decoded.Text, ";")), nil
	}
	w.emit(decoded.Text)
}

func (w *rtfReader) emit(s string) {
	switch w.flush(); {
	case w.hidden:
	case w.vanished:
		w.unseen.WriteString(s)
	default:
		w.bold = w.strong
		w.write(s)
	}
}

// closeParagraph leaves a drop cap open, since the rest of its word is in the next.
func (w *rtfReader) closeParagraph() {
	if w.hidden || w.dropCap {
		return
	}
	w.report.setAside(asideHidden, tidy(w.unseen.String()))
	w.unseen.Reset()
	w.look = w.shape
	w.endParagraph()
}

// format takes in the words that set how text looks.
func (w *rtfReader) format(word string, n int) {
	switch word {
	case "pard":
		w.shape, w.dropCap = look{}, false
	case "plain":
		w.strong, w.vanished = false, false
	case "b":
		w.strong = n != 0
	case "v":
		w.vanished = n != 0
	case "qc":
		w.shape.centred = true
	case "ls":
		w.shape.listed = true
	case "dropcapli":
		w.dropCap = n > 0
	case "pagebb":
		w.midPage = w.midPage && n == 0
	case "s":
		if w.shape.level = w.styles[n]; w.inStyles {
			w.defining = &n
		}
	case "outlinelevel":
		if n >= 0 && n < deepestHeading && w.shape.level != titleLevel {
			w.shape.level = n + 1
		}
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
	case "par", "row":
		w.closeParagraph()
	case "page", "sect":
		w.closeParagraph()
		w.midPage = w.midPage && w.hidden
	case "u":
		w.unicode(rune(uint16(n)))
	case "uc":
		w.fallback = n
	case "ansicpg":
		w.codePage = "cp" + strconv.Itoa(n)
	case "mac":
		w.codePage = "macintosh"
	case "f":
		w.font, w.charset = n, w.fonts[n]
	case "fcharset":
		w.fonts[w.font] = map[int]string{0: charset.Western, 128: "cp932", 134: "cp936", 136: "cp950"}[n]
	case "footnote", "deleted":
		if n != 0 && !w.hidden {
			w.hidden = true
			w.report.add(asideMargin, "a footnote or a tracked deletion")
		}
	case "stylesheet":
		w.hidden, w.inStyles = true, true
	case "fonttbl", "colortbl", "info", "pict", "object", "header", "headerl", "headerr", "headerf",
		"footer", "footerl", "footerr", "footerf":
		w.hidden = true
	default:
		w.format(word, n)
		w.emit(rtfSymbols[word])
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

var rtfSymbols = map[string]string{
	"line": "\n", "tab": "\t", "cell": "\t", "emdash": "—", "endash": "–", "bullet": "•",
	"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”",
}
