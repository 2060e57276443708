package charset

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"mnemograph/core/fault"
	"mnemograph/core/internal/lang"
)

func encode(t testing.TB, s, name string) []byte {
	t.Helper()
	data, err := named(name).codec.NewEncoder().Bytes([]byte(s))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDetection(t *testing.T) {
	const unicodes = " utf-8 utf-16le utf-16be utf-32le utf-32be"
	for s, names := range map[string]string{
		"第一章 渡口\n沈舟把船推进水里，没有回头。":     "gb18030" + unicodes,
		"第一章 渡口\n沈舟把船推進水裡，沒有回頭。":     "big5 gb18030" + unicodes,
		"她說：「我們走吧。」":                 "big5 gb18030 utf-8",
		"第一話　渡し場\n澪は舟を押して、振り返らなかった。": "shift_jis euc-jp iso-2022-jp" + unicodes,
		"Zoë didn’t wait.":                                            "windows-1252" + unicodes,
		"“Go—now,” said René. “À bientôt…”":                           "windows-1252" + unicodes,
		strings.Repeat("Mara left. ", 5000) + "She went to the café.": "windows-1252" + unicodes,
		"Mara left.": unicodes,
	} {
		for name := range strings.FieldsSeq(names) {
			if got, err := Decode(encode(t, s, name), ""); got != (Decoded{Text: s, Encoding: name}) || err != nil {
				t.Errorf("%.20q in %s: got %.20q as %s, doubtful %v, %v", s, name, got.Text, got.Encoding, got.Doubtful, err)
			}
		}
	}
}

func TestADoubtfulGuessNamesTheParameter(t *testing.T) {
	for s, name := range map[string]string{
		"姓名\n沈舟\n":                                      "gb18030",
		"name,aliases\n沈舟,小舟\n林岚,阿岚":                    "gb18030",
		"“I won’t go,” said Zoë, and she didn’t.":       "macintosh",
		"Zoë and René sat in the café until it closed.": "macintosh",
	} {
		got, err := Decode(encode(t, s, name), "")
		if warnings := got.Warnings(lang.English); got.Text != s || err != nil || len(warnings) != 1 || !strings.Contains(warnings[0].Text, "encoding parameter") {
			t.Errorf("%q: got %+v, %q, %v", s, got, warnings, err)
		}
	}
	russian := encode(t, "Она столкнула лодку в воду и не оглянулась, хотя её звали с берега.", "cp1251")
	if got, err := Decode(russian, ""); err == nil && !got.Doubtful {
		t.Errorf("an encoding that is not detected passed as %+v", got)
	}
}

func TestByteOrderMarkOverrulesTheLabel(t *testing.T) {
	for name := range strings.FieldsSeq("utf-8 utf-16le utf-16be utf-32le utf-32be gb18030") {
		if got, err := Decode(encode(t, "\uFEFF盐", name), "latin1"); got != (Decoded{Text: "盐", Encoding: name}) || err != nil {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestLabels(t *testing.T) {
	for label, name := range map[string]string{"GBK": "gb18030", "Shift-JIS": "shift_jis", " cp950 ": "big5", "UTF_16": "utf-16le"} {
		if got, err := Decode(encode(t, "水", name), label); got != (Decoded{Text: "水", Encoding: name}) || err != nil {
			t.Errorf("%s: got %+v, %v", label, got, err)
		}
	}
	if _, err := Decode([]byte("x"), "klingon"); err == nil || !strings.Contains(err.Error(), "shift_jis") {
		t.Errorf("an unknown label gave %v", err)
	}
}

func TestAFewBadBytesWarn(t *testing.T) {
	for _, c := range []struct{ text, name string }{
		{"沈舟把船推进水里，没有回头。\n", "utf-8"}, {"沈舟把船推进水里，没有回头。\n", "gb18030"},
		{"澪は舟を押して、振り返らなかった。\n", "shift_jis"},
	} {
		line := string(encode(t, c.text, c.name))
		got, err := Decode([]byte(line+"\xFF\n"+line), "")
		warnings := got.Warnings(lang.English)
		if got.Text != c.text+replacement+"\n"+c.text || len(warnings) != 1 || !strings.Contains(warnings[0].Text, "line 2") || err != nil {
			t.Errorf("%s: got %+v, %v, %v", c.name, got, warnings, err)
		}
	}
}

func TestAStrayZeroIsNoSignOfUTF16(t *testing.T) {
	for name, line := range map[string]string{"utf-8": "Mara left at dawn.\n", "gb18030": "沈舟把船推进水里，没有回头。\n"} {
		for _, pad := range []string{"", " "} {
			s := pad + line + "\x00\n" + strings.Repeat(line, 10)
			if got, err := Decode(encode(t, s, name), ""); got.Text != s || err != nil {
				t.Errorf("%s: got %.20q as %s, %v", name, got.Text, got.Encoding, err)
			}
		}
	}
}

func TestRandomBytesAreNotText(t *testing.T) {
	for seed := range byte(50) {
		junk := make([]byte, 512<<(seed%5))
		if _, err := rand.NewChaCha8([32]byte{seed}).Read(junk); err != nil {
			t.Fatal(err)
		}
		if got, err := Decode(junk, ""); err == nil {
			t.Errorf("seed %d passed for %s", seed, got.Encoding)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"\xFF\xFEa\x00", "\xB5\xDA\xD2\xBB\xD5\xC2", "\x1B$B1v", "a\x00 \x00b\x00", "won\xD5t"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		got, _ := Decode(data, "")
		again, _ := Decode(data, "")
		if got != again || !utf8.ValidString(got.Text+strings.Join(fault.Texts(got.Warnings(lang.English)), "")) {
			t.Errorf("got %+v, then %+v", got, again)
		}
	})
}
