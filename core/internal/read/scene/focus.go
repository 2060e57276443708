package scene

import (
	"math"
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/linear"
)

// What speaks for someone being the one that a pronoun of the narration means. The weights are in fitted.go.
const (
	nearest        = iota // she is the last one spoken of who can be meant
	subjectHere           // of the pronoun's own sentence
	mentionHere           // in any other part
	subjectBefore         // of the narrated sentence before
	mentionBefore         // in any other part
	lastPronoun           // the last such pronoun meant her
	lastSubject           // however far back that is
	opensParagraph        // she is the first subject of its paragraph
	salience              // her mentions, the later the weightier
	onlyOwns              // her last mention was a possessive
	actsOnIt              // the pronoun is an object, and she is named in its clause
	ownsInClause          // the pronoun is a possessive, and she is the subject of its clause
	namedNext             // her name follows in the same sentence
	justCalled            // the last quotation calls her
	justTalkedOf          // the last quotation speaks of her
	prominence            // how often the chapter narrates her
	genderUnknown
	nobodyNamed // she is a stranger
	focusFeatureCount
)

// rival is someone whom a pronoun may mean.
type rival struct {
	person   int
	features [focusFeatureCount]float64
}

// followFocus guesses whom each pronoun and noun of the narration means, each in the light of those before.
func (sc *Scene) followFocus() {
	sc.cast()
	sc.learnCastGenders()
	for i, r := range sc.People {
		switch {
		case r.Name != nil || r.Spoken:
		case r.Pronoun:
			sc.meant[i] = sc.pronounMeans(i)
		default:
			sc.meant[i] = sc.nounMeans(i)
		}
	}
}

// refocus takes each tag to mean its line's speaker, and guesses again at the pronouns after any that this changes.
func (sc *Scene) refocus(speakers map[int]odds) {
	changed := -MostInView
	for i, r := range sc.People {
		was := sc.meant[i][0].person
		if speaker, isTag := speakers[i]; isTag {
			sc.meant[i] = speaker
		} else if r.Pronoun && !r.Spoken && i-changed < MostInView {
			sc.meant[i] = sc.pronounMeans(i)
		}
		if sc.meant[i][0].person != was {
			changed = i
		}
	}
}

func (sc *Scene) pronounMeans(i int) (o odds) {
	sc.rivals = sc.appendRivals(sc.rivals[:0], i, sc.People[i].Gender)
	scores := make([]float64, 0, MostInView)
	for k := range sc.rivals {
		scores = append(scores, linear.Score(focusWeights[:], sc.rivals[k].features[:]))
	}
	linear.Softmax(scores)
	for k, chance := range scores {
		o.offer(sc.rivals[k].person, chance)
	}
	return o
}

// meaning returns whom the narrated referent with index i likeliest means, in the light of who speaks.
func (sc *Scene) meaning(i int) Guess {
	sc.Turns()
	likeliest := sc.meant[i][0]
	return Guess{sc.persons[likeliest.person].Name, likeliest.chance}
}

// nounMeans takes a noun for a stranger, unless it is the short way to say a name
// in view, as "the Colonel" is, and 操 in classical Chinese.
func (sc *Scene) nounMeans(i int) (o odds) {
	r := sc.People[i]
	for j := i - 1; j >= max(0, i-4*MostInView) && !r.kin; j-- {
		if name := sc.People[j].Name; name != nil && sc.shortens(r.word, sc.persons[sc.meant[j][0].person].Name, name) {
			return sc.meant[j]
		}
	}
	switch r.Gender {
	case lang.Male:
		return certainly(someMan)
	case lang.Female:
		return certainly(someWoman)
	}
	o.offer(someMan, 0.7)
	o.offer(someWoman, 0.3)
	return o
}

func (sc *Scene) shortens(word string, names ...*Name) bool {
	return slices.ContainsFunc(names, func(name *Name) bool {
		if !sc.Language.Spaced {
			return strings.HasSuffix(name.Form, word) || strings.HasSuffix(name.Bearer, word)
		}
		title, _, _ := strings.Cut(name.Form, " ")
		return strings.EqualFold(title, word) && len(title) > len("lady")
	})
}

// appendRivals lists whom the pronoun with index i may mean, if they are of that gender.
func (sc *Scene) appendRivals(rivals []rival, i int, gender lang.Gender) []rival {
	const fading, reach = 0.75, 2 * MostInView
	p := sc.People[i]
	of := func(person int) *[focusFeatureCount]float64 {
		for k := range rivals {
			if rivals[k].person == person {
				return &rivals[k].features
			}
		}
		rivals = append(rivals, rival{person: person})
		return &rivals[len(rivals)-1].features
	}
	for stranger := range strangers {
		if !sc.persons[stranger].gender.Clashes(gender) {
			of(stranger)[nobodyNamed] = 1
		}
	}
	paragraph, previous, opener := sc.Sentences[p.Sentence].Paragraph, -1, -1
	weight, narrated := 1.0, 0
	var hasNearest, hasPronoun, hasSubject, passedSubject bool
	for j := i - 1; j >= max(0, i-4*reach) && narrated < reach; j-- {
		r := &sc.People[j]
		if r.Spoken {
			if person := sc.meant[j][0].person; r.Name != nil && narrated <= 1 &&
				!sc.persons[person].gender.Clashes(gender) &&
				paragraph-sc.Sentences[r.Sentence].Paragraph <= 1 {
				of(person)[pick(r.Part&Called != 0, justCalled, justTalkedOf)] = 1
			}
			continue
		}
		if narrated++; previous < 0 && r.Sentence != p.Sentence {
			previous = r.Sentence
		}
		isSubject, fits := r.Part&(Subject|Owns) == Subject, false
		for _, one := range sc.meant[j] {
			if one.chance == 0 || r.Part&Tells != 0 || sc.persons[one.person].gender.Clashes(gender) ||
				r.Gender.Clashes(gender) {
				continue
			}
			f := of(one.person)
			mark := func(feature int, holds bool) {
				if holds && one.chance > f[feature] {
					f[feature] = one.chance
				}
			}
			mark(nearest, !hasNearest)
			mark(pick(isSubject, subjectHere, mentionHere), r.Sentence == p.Sentence)
			mark(pick(isSubject, subjectBefore, mentionBefore), r.Sentence == previous)
			mark(lastPronoun, r.Pronoun && !hasPronoun)
			mark(lastSubject, isSubject && !hasSubject)
			mark(onlyOwns, f[salience] == 0 && r.Part&Owns != 0 && !r.Pronoun)
			carriesOn := sc.Language.DropsSubjects && isSubject && !passedSubject && r.Sentence == p.Sentence
			mark(actsOnIt, p.Part&Object != 0 &&
				(r.Start >= p.Clause && r.Part&Owns == 0 && !sc.Language.VerbLast || carriesOn))
			mark(ownsInClause, p.Part&Owns != 0 && r.Start >= p.Clause && isSubject)
			f[salience] += weight * one.chance
			fits = true
		}
		if fits && isSubject && sc.Sentences[r.Sentence].Paragraph == paragraph {
			opener = j
		}
		hasNearest, hasPronoun = hasNearest || fits, hasPronoun || fits && r.Pronoun
		hasSubject = hasSubject || fits && isSubject
		weight, passedSubject = weight*fading, passedSubject || isSubject
	}
	for k := range rivals {
		person, f := rivals[k].person, &rivals[k].features
		f[salience], f[prominence] = math.Log(f[salience]+0.01), math.Log1p(float64(sc.persons[person].narrated))
		if opener >= 0 {
			f[opensParagraph] = sc.meant[opener].of(person)
		}
		if sc.persons[person].gender == "" {
			f[genderUnknown] = 1
		}
		for j := i + 1; j < min(len(sc.People), i+4) && sc.People[j].Sentence == p.Sentence; j++ {
			if sc.People[j].Name != nil && !sc.People[j].Spoken && sc.meant[j][0].person == person {
				f[namedNext] = 1
			}
		}
	}
	return rivals
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
