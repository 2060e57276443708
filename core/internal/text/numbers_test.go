package text

import "testing"

func TestCutNumber(t *testing.T) {
	const every = Digits | FormalHan | Words | Roman | Circled
	for _, c := range []struct {
		s    string
		in   Notation
		want Number
		rest string
	}{
		{"007 x", every, Number{Value: 7, Notation: Digits, Places: 3}, " x"},
		{"１２話", every, Number{Value: 12, Notation: Digits, Places: 2}, "話"},
		{"一百零三回", every, Number{Value: 103, Notation: Han}, "回"},
		{"一万二千", every, Number{Value: 12000, Notation: Han}, ""},
		{"十二万", every, Number{Value: 120000, Notation: Han}, ""},
		{"二〇二四年", Han, Number{Value: 2024, Notation: Han, Places: 4}, "年"},
		{"两三天", Han, Number{Value: 23, Notation: Han, Places: 2, Rough: true}, "天"},
		{"十七八岁", Han, Number{Value: 88, Notation: Han, Rough: true}, "岁"},
		{"三十有六", Han, Number{Value: 36, Notation: Han}, ""},
		{"三十有余", Han, Number{Value: 30, Notation: Han}, "有余"},
		{"拾贰", FormalHan, Number{Value: 12, Notation: Han}, ""},
		{"陆家", Han, Number{}, "陆家"},
		{"five-and-twenty years", every, Number{Value: 25, Notation: Words}, " years"},
		{"Twenty-First Street", every, Number{Value: 21, Notation: Words, Ordinal: true}, " Street"},
		{"two thousand three hundred and six men", every, Number{Value: 2306, Notation: Words}, " men"},
		{"one hundred and then some", every, Number{Value: 100, Notation: Words}, " and then some"},
		{"one two", every, Number{Value: 1, Notation: Words}, " two"},
		{"XLIV.", every, Number{Value: 44, Notation: Roman}, "."},
		{"Ⅻ", every, Number{Value: 12, Notation: Roman}, ""},
		{"㉑渡口", every, Number{Value: 21, Notation: Circled}, "渡口"},
		{"civil", every, Number{}, "civil"},
		{"oneself", every, Number{}, "oneself"},
		{"12", Words, Number{}, "12"},
		{"13800138000", every, Number{}, "13800138000"},
		{"九九九九九九九万", every, Number{}, "九九九九九九九万"},
	} {
		if got, rest, ok := CutNumber(c.s, c.in); got != c.want || rest != c.rest || ok != (c.want != Number{}) {
			t.Errorf("%q: got %+v, %q, %v", c.s, got, rest, ok)
		}
	}
}

func TestFindNumberPassesOverTheInsidesOfWords(t *testing.T) {
	const s = "someone aged nineteen"
	if n, at, ok := FindNumber(s, Digits|Words); !ok || n.Value != 19 || at.In(s) != "nineteen" {
		t.Errorf("got %+v at %+v", n, at)
	}
}
