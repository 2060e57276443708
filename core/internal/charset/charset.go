// Package charset turns the bytes of a user's file into text. Every reader of text goes through Decode.
package charset

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"mnemograph/core/fault"
	"mnemograph/core/internal/text"
)

// The names of the two encodings that others stand in for.
const (
	UTF8    = "utf-8"
	Western = "windows-1252"
)

// ErrNotText is the error for bytes that no encoding makes text of.
var ErrNotText = fault.Invalid.New("not_text",
	"this is not text, or its encoding is unknown: save it as plain text in UTF-8, or name it in the encoding parameter")

type charset struct {
	name   string
	labels string // other names, in lower case and without punctuation
	bom    string
	codec  encoding.Encoding
}

// charsets lists the likelier encoding first, which settles ties in detection.
// UTF-32 comes before UTF-16 because its mark starts with theirs.
var charsets = []charset{
	{UTF8, "utf8 utf8bom utf8sig cp65001", "\uFEFF", unicode.UTF8},
	{"gb18030", "gb18030 gbk gb2312 gb cp936 ms936 windows936 euccn xgbk", "\x84\x31\x95\x33", simplifiedchinese.GB18030},
	{"shift_jis", "shiftjis sjis xsjis cp932 ms932 windows31j mskanji", "", japanese.ShiftJIS},
	{"big5", "big5 big5hkscs cp950 ms950 windows950", "", traditionalchinese.Big5},
	{"euc-jp", "eucjp", "", japanese.EUCJP},
	{"iso-2022-jp", "iso2022jp jis", "", japanese.ISO2022JP},
	{Western, "windows1252 cp1252 latin1 l1 iso88591 ascii usascii", "", charmap.Windows1252},
	{"macintosh", "macintosh mac macroman xmacroman cp10000", "", charmap.Macintosh},
	{"ibm850", "ibm850 cp850", "", charmap.CodePage850},
	{"ibm437", "ibm437 cp437", "", charmap.CodePage437},
	{"windows-1250", "windows1250 cp1250", "", charmap.Windows1250},
	{"windows-1251", "windows1251 cp1251", "", charmap.Windows1251},
	{"utf-32le", "utf32le utf32", "\xFF\xFE\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{"utf-32be", "utf32be", "\x00\x00\xFE\xFF", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	{"utf-16le", "utf16le utf16 ucs2 unicode", "\xFF\xFE", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	{"utf-16be", "utf16be", "\xFE\xFF", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
}

// Decoded is text without a byte order mark. Its line ends are as they were.
type Decoded struct {
	Text     string
	Encoding string
	// Doubtful is set if the encoding was detected and may well be another.
	Doubtful bool
	// Damaged counts the places where bytes could not be read and became U+FFFD.
	Damaged int
}

// Decode reads data in the encoding with that label, or detects it if the label
// is empty. A byte order mark overrules both.
func Decode(data []byte, label string) (Decoded, error) {
	set, given := lookUp(label)
	if label = strings.TrimSpace(label); !given && label != "" && !strings.EqualFold(label, "auto") {
		return Decoded{}, errUnknown(label)
	}
	marked := func(c charset) bool { return c.bom != "" && bytes.HasPrefix(data, []byte(c.bom)) }
	if i := slices.IndexFunc(charsets, marked); i >= 0 {
		set, given, data = charsets[i], true, data[len(charsets[i].bom):]
	}
	if given {
		return set.decode(data), nil
	}
	set, sure := detect(data)
	d := set.decode(data)
	if !isText(d.Text) {
		return Decoded{}, ErrNotText
	}
	d.Doubtful = !sure
	return d, nil
}

func (c charset) decode(data []byte) Decoded {
	if c.name == UTF8 && utf8.Valid(data) {
		return Decoded{Text: string(data), Encoding: UTF8}
	}
	decoded, _ := c.codec.NewDecoder().Bytes(data) // these decoders replace what they cannot read
	s := text.Shared(decoded)
	return Decoded{Text: s, Encoding: c.name, Damaged: strings.Count(s, replacement)}
}

func (c charset) singleByte() bool {
	_, single := c.codec.(*charmap.Charmap)
	return single
}

func named(name string) charset {
	set, _ := lookUp(name)
	return set
}

// lookUp returns UTF-8 for a label that it does not know.
func lookUp(label string) (set charset, known bool) {
	key := strings.Map(func(r rune) rune {
		if !text.IsWordRune(r) {
			return -1
		}
		return r
	}, strings.ToLower(label))
	i := slices.IndexFunc(charsets, func(c charset) bool { return slices.Contains(strings.Fields(c.labels), key) })
	return charsets[max(i, 0)], i >= 0
}

func errUnknown(label string) error {
	var names []string
	for _, set := range charsets {
		names = append(names, set.name)
	}
	return fault.Invalid.New("unknown_encoding",
		"unknown encoding “{encoding}”: leave it out to have it detected, or use one of {known}",
		text.Clip(text.OneLine(label), quotedRunes), strings.Join(names, ", "))
}
