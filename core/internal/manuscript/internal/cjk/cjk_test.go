package cjk

import (
	"bytes"
	"encoding/binary"
	"flag"
	"os"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

var update = flag.Bool("update", false, "rewrite the tables from golang.org/x/text")

type span struct{ low, high byte }

// codes lists every sequence that takes one byte from each position's spans.
func codes(positions ...[]span) (all []string) {
	if len(positions) == 0 {
		return []string{""}
	}
	tails := codes(positions[1:]...)
	for _, s := range positions[0] {
		for b := int(s.low); b <= int(s.high); b++ {
			for _, tail := range tails {
				all = append(all, string([]byte{byte(b)})+tail)
			}
		}
	}
	return all
}

func reference(e encoding.Encoding, data string) string {
	decoded, _ := e.NewDecoder().String(data)
	return decoded
}

var (
	high    = []span{{0x81, 0xFE}}
	digit   = []span{{'0', '9'}}
	grid    = []span{{0xA1, 0xFE}}
	anyByte = []span{{0, 0xFF}}
)

func TestTablesAreCurrent(t *testing.T) {
	const basicPlaneQuads = 39420
	for _, table := range []struct {
		name   string
		source encoding.Encoding
		codes  []string
	}{
		{"gb_pairs", simplifiedchinese.GB18030, codes(high, []span{{0x40, 0x7E}, {0x80, 0xFE}})},
		{"gb_quads", simplifiedchinese.GB18030, codes([]span{{0x81, 0x84}}, digit, high, digit)[:basicPlaneQuads]},
		{"big5", traditionalchinese.Big5, codes(high, []span{{0x40, 0x7E}, {0xA1, 0xFE}})},
		{"jis0208", japanese.ShiftJIS, codes([]span{{0x81, 0x9F}, {0xE0, 0xFC}}, []span{{0x40, 0x7E}, {0x80, 0xFC}})},
		{"jis0212", japanese.EUCJP, codes([]span{{0x8F, 0x8F}}, grid, grid)},
	} {
		var packed []byte
		var last rune
		for _, code := range table.codes {
			r, _ := utf8.DecodeRuneInString(reference(table.source, code))
			packed, last = binary.AppendVarint(packed, int64(r-last)), r
		}
		path := "tables/" + table.name + ".generated.bin"
		if *update {
			if err := os.WriteFile(path, packed, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if stored, err := os.ReadFile(path); err != nil || !bytes.Equal(stored, packed) {
			t.Errorf("%s is stale; run go generate (%v)", path, err)
		}
	}
}

func TestDecodersAgreeWithXText(t *testing.T) {
	pairs, sevenBit := codes(anyByte, anyByte), codes([]span{{0x21, 0x7E}}, []span{{0x21, 0x7E}})
	spaced := codes(anyByte, anyByte, []span{{' ', ' '}}) // x/text takes one cut-off code in EUC-JP for two
	for _, c := range []struct {
		decode func([]byte) string
		source encoding.Encoding
		prefix string
		codes  []string
	}{
		{GB18030, simplifiedchinese.GB18030, "", pairs},
		{GB18030, simplifiedchinese.GB18030, "", codes([]span{{0x81, 0x85}, {0x90, 0x90}, {0xE3, 0xE4}}, digit, high, digit)},
		{Big5, traditionalchinese.Big5, "", pairs},
		{ShiftJIS, japanese.ShiftJIS, "", pairs},
		{EUCJP, japanese.EUCJP, "", spaced},
		{EUCJP, japanese.EUCJP, "\x8f", spaced},
		{ISO2022JP, japanese.ISO2022JP, "\x1b$B", sevenBit},
		{ISO2022JP, japanese.ISO2022JP, "\x1b$(D", sevenBit},
		{ISO2022JP, japanese.ISO2022JP, "\x1b(I", sevenBit},
		{ISO2022JP, japanese.ISO2022JP, "\x1b$B0!", []string{"\x1b(Bok", "\nok", "0", "\xff", "\x1b"}},
	} {
		for _, code := range c.codes {
			code = c.prefix + code
			if got, want := c.decode([]byte(code)), reference(c.source, code); got != want {
				t.Fatalf("%v reads %x as %+q, want %+q", c.source, code, got, want)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\x81\x30\x81\x30\x88\x62\x8f\xa1\x1b$B0"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, decode := range []func([]byte) string{GB18030, Big5, ShiftJIS, EUCJP, ISO2022JP} {
			if got := decode(data); !utf8.ValidString(got) || utf8.RuneCountInString(got) > len(data) {
				t.Fatalf("%x reads as %+q", data, got)
			}
		}
	})
}
