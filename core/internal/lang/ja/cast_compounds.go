package ja

import (
	"strings"

	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// excludeCompounds keeps a name of one kanji, such as 光, out of 観光 and 光る.
func (r *resolver) excludeCompounds() {
	const most = 64
	singles := map[rune]*clue.Figure{}
	for _, person := range r.Figures(1) {
		for _, form := range person.Forms {
			if length(form) == 1 {
				singles[text.FirstRune(form)] = person
			}
		}
	}
	if len(singles) == 0 {
		return
	}
	holdsSingle := func(char rune) bool { return singles[char] != nil }
	for _, e := range r.ledger.Select(0, func(e *clue.Entry) bool {
		return len(e.Form) > kanaBytes && e.Counts[clue.Nearby] == 0 && strings.ContainsFunc(e.Form, holdsSingle)
	}) {
		for _, char := range e.Form {
			if person := singles[char]; person != nil && r.Owner(e.Form) != person && e.Counts[titled] == 0 &&
				len(person.Exclude) < most {
				person.Exclude = append(person.Exclude, e.Form)
			}
		}
	}
}
