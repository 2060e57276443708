package scene

import (
	"slices"
	"testing"
)

func TestSpeech(t *testing.T) {
	for body, want := range map[string][]string{
		`"Go," said Ann. "Now."`:                  {`"Go,"`, `"Now."`},
		`‘It’s the boys’ turn,’ Ann’s aunt said.`: {`‘It’s the boys’ turn,’`},
		`'Don't,' she said. It wasn't his.`:       {`'Don't,'`},
		"他说：“她喊‘快跑’。”然后走了。":                       {"“她喊‘快跑’。”"},
		"「『春』を読んだ」と言った。":                          {"「『春』を読んだ」"},
		"“Left open.\n\nNot this.":                {"“Left open."},
	} {
		sc := &Scene{Text: body}
		sc.split(nil)
		var got []string
		for _, span := range sc.Speech {
			got = append(got, span.In(body))
			if !sc.Spoken(span.Start) || sc.Spoken(span.End) {
				t.Errorf("%s: spoken disagrees with %v", body, span)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}
