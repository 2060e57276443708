package zh

import (
	"strings"

	"mnemograph/core/internal/read/clue"
)

// joinForeignParts joins 艾伦 and 格雷 to 艾伦·格雷, if nobody else has them.
func (r *resolver) joinForeignParts(people []*shape) {
	r.byWord = clue.Namesakes{}
	var words []string
	inFull := map[string]int32{}
	for _, s := range people {
		if parts := strings.FieldsFunc(s.Form, isDot); len(parts) > 1 {
			words = append(words, parts...)
			for _, word := range parts {
				r.byWord.Add(word, r.Owner(s.Form))
				inFull[word] += s.Seen()
			}
		}
	}
	for _, word := range words {
		e, owners, short := r.ledger.Get(word), r.byWord.Of(word, ""), r.Owner(word)
		switch {
		case len(owners) > 1 && short != nil && e.Seen() <= inFull[word]+e.Counts[entitled]:
			short.Weight = 0 // only ever the family's name
		case len(owners) > 1 && short != nil:
			short.Suggest(owners...)
		case len(owners) > 1:
		case short != nil && short.Name == word:
			owners[0].Absorb(short)
		case e.Seen() > inFull[word]:
			r.Attach(owners[0], word, 0)
		}
	}
}

// bearerOfName finds who goes by a name before a title. In a foreign family that
// is the only one whom the title fits.
func (r *resolver) bearerOfName(name string, title clue.Class) *clue.Figure {
	gender := title.Gender(female, male)
	bearers := r.byWord[name]
	if person := r.Owner(name); len(bearers) < 2 && person != nil {
		bearers = []*clue.Figure{person}
	}
	if bearers = likeliest(clue.Distinct(bearers, gender), gender); len(bearers) != 1 || bearers[0].Kind != clue.Character {
		return nil
	}
	return bearers[0]
}
