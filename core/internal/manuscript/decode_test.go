package manuscript

import (
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode/utf32"
)

func encode(t testing.TB, s, name string) []byte {
	t.Helper()
	set, err := charsetNamed(name)
	if err != nil {
		t.Fatal(err)
	}
	var codec encoding.Encoding
	switch set.name {
	case "utf-32le":
		codec = utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case "utf-32be":
		codec = utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	default:
		if codec, err = htmlindex.Get(set.name); err != nil {
			t.Fatal(err)
		}
	}
	data, err := codec.NewEncoder().Bytes([]byte(s))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDetection(t *testing.T) {
	unicodes := " utf-8 utf-16le utf-16be utf-32le utf-32be"
	for s, names := range map[string]string{
		"沈舟走了。": "gb18030" + unicodes,
		"第一章 渡口\n沈舟把船推进水里，没有回头。":     "gb18030" + unicodes,
		"第一章 渡口\n沈舟把船推進水裡，沒有回頭。":     "big5 gb18030" + unicodes,
		"她說：「我們走吧。」":                 "big5 gb18030" + unicodes,
		"第一話　渡し場\n澪は舟を押して、振り返らなかった。": "shift_jis euc-jp iso-2022-jp" + unicodes,
		"Zoë didn’t wait.":                              "windows-1252" + unicodes,
		"“Go—now,” said René. “À bientôt…”":             "windows-1252" + unicodes,
		strings.Repeat("Mara left. ", 5000) + "A café.": "windows-1252" + unicodes,
		"Mara left.": unicodes,
	} {
		for name := range strings.FieldsSeq(names) {
			got, detected, warnings, err := Decode(encode(t, s, name), "")
			if got != s || detected != name || warnings != nil || err != nil {
				t.Errorf("%.20q in %s: got %.20q as %s, %v, %v", s, name, got, detected, warnings, err)
			}
		}
	}
}

func TestByteOrderMarkOverrulesTheLabel(t *testing.T) {
	for name := range strings.FieldsSeq("utf-8 utf-16le utf-16be utf-32le utf-32be gb18030") {
		got, detected, _, err := Decode(encode(t, byteOrderMark+"盐", name), "latin1")
		if got != "盐" || detected != name || err != nil {
			t.Errorf("%s: got %q as %s, %v", name, got, detected, err)
		}
	}
}

func TestLabels(t *testing.T) {
	for label, name := range map[string]string{"GBK": "gb18030", "Shift-JIS": "shift_jis", " cp950 ": "big5", "UTF_16": "utf-16le"} {
		if got, detected, _, err := Decode(encode(t, "水", name), label); got != "水" || detected != name || err != nil {
			t.Errorf("%s: got %q as %s, %v", label, got, detected, err)
		}
	}
	if _, _, _, err := Decode([]byte("x"), "klingon"); err == nil || !strings.Contains(err.Error(), "shift_jis") {
		t.Errorf("an unknown label gave %v", err)
	}
}

func TestAFewBadBytesWarn(t *testing.T) {
	for _, c := range []struct{ text, name string }{
		{"沈舟把船推进水里，没有回头。\n", "utf-8"}, {"沈舟把船推进水里，没有回头。\n", "gb18030"},
		{"澪は舟を押して、振り返らなかった。\n", "shift_jis"}, {"Mara pushed the boat out.\n", "utf-8"},
	} {
		line := encode(t, c.text, c.name)
		got, name, warnings, err := Decode([]byte(string(line)+"\xFF"+string(line)), "")
		if got != c.text+replacement+c.text || name != c.name || len(warnings) != 1 || !strings.Contains(warnings[0], "line 2") || err != nil {
			t.Errorf("%s: got %q as %s, %v, %v", c.name, got, name, warnings, err)
		}
	}
}

func TestRandomBytesAreNotText(t *testing.T) {
	for seed := range byte(50) {
		junk := make([]byte, 512<<(seed%5))
		if _, err := rand.NewChaCha8([32]byte{seed}).Read(junk); err != nil {
			t.Fatal(err)
		}
		if _, name, _, err := Decode(junk, ""); err == nil {
			t.Errorf("seed %d passed for %s", seed, name)
		}
	}
}

func TestHowAFileWasSavedMakesNoDifference(t *testing.T) {
	const clean = "Chapter 1\nZoé left.\n\nが\nChapter 2\nB left.\n"
	for name, saved := range map[string]string{
		"CRLF":       strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":         strings.ReplaceAll(clean, "\n", "\r"),
		"CRCRLF":     strings.ReplaceAll(clean, "\n", "\r\r\n"),
		"separators": strings.ReplaceAll(clean, "\n", "\u2028"),
		"blanks":     strings.ReplaceAll(clean, "\n", " \t\n"),
		"marks":      strings.ReplaceAll(clean, "Chapter", byteOrderMark+"Chapter"),
		"decomposed": strings.NewReplacer("é", "e\u0301", "が", "か\u3099").Replace(clean),
		"padding":    clean + "\x1A\x00\x00\x00\x00",
		"forged":     strings.ReplaceAll(clean, "Zo", "\x01Zo"),
	} {
		t.Run(name, func(t *testing.T) {
			expect(t, []File{{Bytes: []byte(saved)}}, Options{}, "1|Chapter 1|Zoé left.\n\nが // 2|Chapter 2|B left.", "")
		})
	}
}
