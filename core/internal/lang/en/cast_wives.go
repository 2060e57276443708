package en

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/clue"
)

// statesMarriage reports whether the words between two names say that they married.
func statesMarriage(between string) bool {
	return (strings.Contains(between, "marri") || strings.Contains(between, "wed")) &&
		marriageStatements.Has(joinWords(between))
}

// takesMarriedName spots "Ann became Mrs. Gray" and "Miss Roe, now Mrs. Gray".
func takesMarriedName(between, name string) bool {
	return (strings.HasPrefix(name, "Mrs") || strings.HasPrefix(name, "Lady ")) && marriedNameLeads.Has(joinWords(between))
}

// joinWords puts words on one line, less any "who" that starts them.
func joinWords(s string) string {
	return strings.TrimPrefix(strings.ReplaceAll(strings.Join(strings.Fields(s), " "), "’", "'"), ", who ")
}

// joinWives makes a woman's married names hers. They are so only from where one
// is first used, so an earlier chapter does not give the marriage away.
func (r *resolver) joinWives(titled []name) {
	women := list.Filter(r.leadingPeople(), func(f *clue.Figure) bool { return f.Gender() != lang.Male })
	for _, n := range titled {
		wife, surname := r.Owner(n.Form), n.first()
		if n.title != "mrs" || wife == nil {
			continue
		}
		brides := list.Filter(clue.Distinct(women, ""), func(woman *clue.Figure) bool {
			return woman != wife && surnameOf(woman) != surname && !r.meet(n.Form, woman) &&
				(r.marries(woman, surname) || r.changesSurname(woman, surname))
		})
		if len(brides) != 1 {
			wife.Suggest(brides...)
			continue
		}
		bride := brides[0]
		given := givenNameOf(bride)
		if renamed := r.Owner(given + " " + surname); renamed != nil && renamed != bride {
			// Her given name was left to neither of the two, or went to the better known.
			if alone := r.Owner(given); alone != nil && alone != renamed {
				bride.Absorb(alone)
			} else if alone == renamed {
				renamed.Forms = slices.DeleteFunc(renamed.Forms, func(f string) bool { return f == given })
				bride.Forms = append(bride.Forms, given)
			}
			bride.Unmask(renamed, renamed.Name)
		}
		if wife = wife.Root(); wife.Weight > clearLead*bride.Weight {
			wife.Unmask(bride, n.Form)
		} else if wife != bride {
			bride.Unmask(wife, n.Form)
		}
	}
}

// marries reports whether the book says that a woman married the one man who has that surname, or goes by it.
func (r *resolver) marries(woman *clue.Figure, surname string) bool {
	men := r.bySurname.Of(surname, lang.Male)
	if mister := r.titled["mr "+surname]; mister != nil {
		men = clue.Distinct(append(men, mister), "")
	}
	return len(men) == 1 && r.timesTogether(wedded, woman.Forms, men[0].Forms) > 0
}

// changesSurname spots a Miss Ann Roe whose given name is also found with a surname that no Miss has.
func (r *resolver) changesSurname(woman *clue.Figure, surname string) bool {
	given := givenNameOf(woman)
	renamed := r.Owner(given + " " + surname)
	return renamed != nil && renamed != woman &&
		bears(woman, "miss") && !bears(renamed, "miss") && r.titleUses["miss "+surname] == 0 &&
		r.ledger.Get(given + " " + surname).Counts[echoed] > 0 && r.ledger.Get(woman.Name).Counts[echoed] > 0
}
