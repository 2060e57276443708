package text

import (
	"slices"
	"strings"
	"testing"
)

func parts(s string, spans []Span) (out []string) {
	for _, span := range spans {
		out = append(out, span.In(s))
	}
	return out
}

func TestFold(t *testing.T) {
	for _, same := range [][2]string{
		{"  Ann   LEE ", "ann lee"}, {"小Ｋ", "小k"}, {"ｱﾝ", "アン"}, {"O’Hare", "o'hare"}, {"STRASSE", "Straße"}, {"Zoe\u0308", "zoë"},
	} {
		if a, b := Fold(same[0]), Fold(same[1]); a != b {
			t.Errorf("%q folds to %q but %q to %q", same[0], a, same[1], b)
		}
	}
}

func TestMatcher(t *testing.T) {
	m := NewMatcher([]Pattern{
		{Name: "Ann"}, {Name: "Ann Lee"}, {Name: "Will"}, {Name: "Don"}, {Name: "Mr. Gray"}, {Name: "Hare"},
		{Name: "陈默"}, {Name: "陈默然"}, {Name: "林动", Exclude: []string{"森林动物"}}, {Name: "アン"}, {Name: "小K"},
	})
	for prose, want := range map[string][]string{
		"The Annual ball, for Joann.":      nil,
		"Ann's hat; ANN LEE; Ann Leeds":    {"Ann", "ANN LEE", "Ann"},
		"said Ann\n  Lee, then Ann\n\nLee": {"Ann\n  Lee", "Ann"},
		"I will ask Will. Don't, Don.":     {"Will", "Don"},
		"Mr Gray met O'Hare and 'Hare'.":   {"Mr Gray", "Hare"},
		"陈默然看着陈默，陈\n默不语。":                  {"陈默然", "陈默", "陈\n默"},
		"森林动物怕林动，森林\n动物也怕。":                {"林动"},
		"アンケートをアンに渡した。小Ｋ和Ann也在。":           {"アン", "小Ｋ", "Ann"},
	} {
		var got []string
		for _, match := range m.Find(prose) {
			got = append(got, match.In(prose))
		}
		if !slices.Equal(got, want) {
			t.Errorf("in %q found %q, want %q", prose, got, want)
		}
	}
}

func TestSentences(t *testing.T) {
	for _, want := range [][]string{
		{"Mr. Gray paid 3.50 to J. Smith.", ` "Go!" he said.`, " So did I.", " Then he left"},
		{"他说：“走吧。”", "她没有动！", "\n　　天黑了。"},
		{"She lived at No. 7, by the quay.", " No.", " It was 9."},
		{"身高１．８米．", "他走了.", "天亮了．"},
		{"「行こう！」と彼は言った。", "雨だった。"},
		{"The road ran on beside the river until it met\nthe old wall.", "\nMorning", "\nIt rained."},
	} {
		prose := strings.Join(want, "")
		for i := range want {
			want[i] = strings.TrimSpace(want[i])
		}
		if got := parts(prose, Sentences(prose)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestParagraphsOfWrappedText(t *testing.T) {
	const line = "the road ran on beside the river until it met the\n"
	first := line + "old wall, and there it stopped for want of a gate.\n" + "Then " + line + line + "sea."
	prose := first + "\nMorning came."
	if got := parts(prose, Paragraphs(prose)); !slices.Equal(got, []string{first, "Morning came."}) {
		t.Errorf("got %q", got)
	}
}

func TestScriptOf(t *testing.T) {
	for prose, want := range map[string]Script{
		"She wrote 愛 on the wall.": InLetters, "他打开了iPhone。": InHan, "彼は東京駅へ行った。": InKana,
	} {
		if got := ScriptOf(prose); got != want {
			t.Errorf("%q is in script %d, want %d", prose, got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	got := Nearest("Marai", []string{"Tom", "Marianne", "Maria", "Marai Stone"}, 3)
	if want := []string{"Maria", "Marai Stone"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzSpans(f *testing.F) {
	f.Add("Ann\nLee said \"Go!\" 陈\n默。」と", "Ann Lee", "默")
	f.Fuzz(func(t *testing.T, prose, name, exclude string) {
		spans := [2][]Span{Sentences(prose)}
		for _, match := range NewMatcher([]Pattern{{name, []string{exclude}}}).Find(prose) {
			spans[1] = append(spans[1], match.Span)
		}
		for _, list := range spans {
			end := 0
			for _, span := range list {
				if span.Start < end || span.In(prose) == "" {
					t.Fatalf("span %v is empty or out of order", span)
				}
				end = span.End
			}
		}
	})
}
