package lang

// Grammar is the words and rules for one topic in one language. Package pattern
// explains how they are written, and package extract what each kind of rule means.
type Grammar struct {
	Classes, Rules string
}

// FactGrammars returns the grammars that find what a text states about people.
// A grammar may use the classes of those before it.
func FactGrammars(language Code) []Grammar {
	switch language {
	case Chinese:
		return []Grammar{
			rolesZh, peopleZh, subjectsZh, framesZh, relationsZh,
			looksZh, bearersZh, lightZh, marksZh, lifeZh, deathZh, dyingZh, changesZh,
		}
	case Japanese:
		return []Grammar{
			rolesJa, peopleJa, subjectsJa, framesJa, relationsJa,
			looksJa, bearersJa, lightJa, marksJa, lifeJa, deathJa, dyingJa, changesJa,
		}
	}
	return []Grammar{
		rolesEn, peopleEn, subjectsEn, framesEn, relationsEn,
		looksEn, bearersEn, lightEn, marksEn, lifeEn, deathEn, dyingEn, changesEn,
	}
}

// Ands join a name to what is hers, as in "Ines and her brother".
var Ands = List(`and 和 与 與 跟`)
