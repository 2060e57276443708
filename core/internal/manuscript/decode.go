package manuscript

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/manuscript/internal/cjk"
	"mnemograph/core/internal/text"
)

// charset is an encoding that manuscripts come in.
type charset struct {
	name   string
	labels string // other names, in lower case and without punctuation
	bom    string
	decode func([]byte) string
}

const (
	utf8Name      = "utf-8"
	westernName   = "windows-1252"
	iso2022Name   = "iso-2022-jp"
	byteOrderMark = "\uFEFF"
	replacement   = "\uFFFD"
)

// charsets lists the likelier encoding first, which settles ties in detection.
// UTF-32 comes before UTF-16 because its mark starts with theirs.
func charsets() []charset {
	return []charset{
		{utf8Name, "utf8 utf8bom utf8sig cp65001", byteOrderMark, decoderOf(unicode.UTF8)},
		{"gb18030", "gb18030 gbk gb2312 gb cp936 ms936 windows936 euccn xgbk", "\x84\x31\x95\x33", cjk.GB18030},
		{"big5", "big5 big5hkscs cp950 ms950 windows950", "", cjk.Big5},
		{"shift_jis", "shiftjis sjis xsjis cp932 ms932 windows31j mskanji", "", cjk.ShiftJIS},
		{"euc-jp", "eucjp", "", cjk.EUCJP},
		{westernName, "windows1252 cp1252 latin1 l1 iso88591 ascii usascii", "", decoderOf(charmap.Windows1252)},
		{"utf-32le", "utf32le utf32", "\xFF\xFE\x00\x00", decoderOf(utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM))},
		{"utf-32be", "utf32be", "\x00\x00\xFE\xFF", decoderOf(utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM))},
		{"utf-16le", "utf16le utf16 ucs2 unicode", "\xFF\xFE", decoderOf(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM))},
		{"utf-16be", "utf16be", "\xFE\xFF", decoderOf(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM))},
		{iso2022Name, "iso2022jp jis", "", cjk.ISO2022JP},
	}
}

var errNotText = errors.New("this is not text, or its encoding is unknown: save it as plain text in UTF-8, or name its encoding")

// Decode turns bytes into text without a byte order mark, and names the
// encoding. An empty encoding is detected, and a byte order mark overrules any
// other. Line ends are left as they are. A few bad bytes become U+FFFD and a
// warning; what is not text at all is an error.
func Decode(data []byte, encoding string) (text, name string, warnings []string, err error) {
	return decodeFor(lang.English, data, encoding)
}

// decodeFor is Decode with its warnings in that language.
func decodeFor(language lang.Code, data []byte, encoding string) (text, name string, warnings []string, err error) {
	set, sure, err := chooseCharset(data, encoding)
	if err != nil {
		return "", "", nil, err
	}
	data = bytes.TrimPrefix(data, []byte(set.bom))
	if set.name == utf8Name && utf8.Valid(data) {
		return string(data), utf8Name, nil, nil
	}
	text = set.decode(data)
	if !sure {
		warnings = append(warnings, unclearEncoding.In(language, set.name))
	}
	if at := strings.Index(text, replacement); at >= 0 {
		warnings = append(warnings, badBytes.In(language,
			characters(strings.Count(text, replacement), language), set.name, replacement, 1+strings.Count(text[:at], "\n")))
	}
	return text, set.name, warnings, nil
}

func chooseCharset(data []byte, label string) (set charset, sure bool, err error) {
	if label = strings.TrimSpace(label); strings.EqualFold(label, "auto") {
		label = ""
	}
	if label != "" {
		if set, err = charsetNamed(label); err != nil {
			return charset{}, false, err
		}
	}
	for _, marked := range charsets() {
		if marked.bom != "" && bytes.HasPrefix(data, []byte(marked.bom)) {
			return marked, true, nil
		}
	}
	if label != "" {
		return set, true, nil
	}
	return detectCharset(data)
}

func charsetNamed(label string) (charset, error) {
	key := strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(label))
	var names []string
	for _, set := range charsets() {
		if slices.Contains(strings.Fields(set.labels), key) {
			return set, nil
		}
		names = append(names, set.name)
	}
	return charset{}, fmt.Errorf("unknown encoding %s: leave it out to have it detected, or use one of %s", quote(text.OneLine(label)), strings.Join(names, ", "))
}

func decoderOf(e encoding.Encoding) func([]byte) string {
	return func(data []byte) string {
		// These decoders replace what they cannot read, and so never fail.
		decoded, _ := e.NewDecoder().Bytes(data)
		return string(decoded)
	}
}
