package extract

import (
	"slices"

	"mnemograph/core/internal/text"
)

// acts lists who does something in the narrated present, and where.
func (f *facts) acts() []Act {
	var list []Act
	seen := map[*Name]bool{}
	for _, r := range f.people {
		if f.actsNow(r) && !seen[r.name] {
			seen[r.name], list = true, append(list, Act{r.name.Form, f.sentences[r.sentence].Span})
		}
	}
	return list
}

// rollCall is more names than a scene puts in one sentence. So many make a list or a summary.
const rollCall = 7

func (f *facts) actsNow(r referent) bool {
	// "Years ago" reaches back to the start of its sentence, as "if" and "a letter" do not.
	frame := f.frameAt(r.sentence, r.start) | f.frames[r.sentence].rest&recalled
	return r.part&acts != 0 && !r.spoken && frame&^lie == 0 && len(f.sentences[r.sentence].mentions) < rollCall
}

// Behaves reports whether some words of a sentence, read as a name, would be
// someone who acts or is spoken to.
func Behaves(sentence string, words text.Span) bool {
	f := parse(sentence, []Mention{{words, &Name{Form: words.In(sentence), Type: "character"}}}).facts()
	return slices.ContainsFunc(f.people, func(r referent) bool { return r.part&(acts|states|called) != 0 })
}
