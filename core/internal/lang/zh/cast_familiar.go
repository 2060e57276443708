package zh

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/clue"
)

// indexPeople lists those with full names under what their familiar forms are made from.
func (r *resolver) indexPeople() {
	r.bySurname, r.byChar, r.byGiven = clue.Namesakes{}, clue.Namesakes{}, clue.Namesakes{}
	figures := r.Figures(1)
	list.SortStable(figures, func(a, b *clue.Figure) int { return int(b.Weight - a.Weight) })
	var s shape
	var name clue.Entry
	for _, person := range figures {
		name.Form = person.Name
		s.load(&name)
		if person.Kind != clue.Character || s.size() > s.family+2 {
			continue
		}
		if s.isFullName() {
			r.bySurname.Add(s.part(0, s.family), person)
			r.byChar.Add(s.part(s.size()-1, s.size()), person)
		}
		for i := s.family; i < s.size(); i++ {
			r.byGiven.Add(s.part(i, i+1), person)
		}
	}
}

// addFamiliar places a form such as 王老师, 老王 or 雨儿.
func (r *resolver) addFamiliar(s *shape) {
	if r.Owner(s.Form) != nil {
		return
	}
	person, doubtful := r.bearerOf(s)
	if person == nil {
		person = r.Enrol(s.Form, clue.Character, s.Seen())
		person.Suggest(doubtful...)
	}
	r.Attach(person, s.Form, s.Seen())
	person.Vote(s.votes(r.pronounWeight))
}

// addQuietFamiliars adds the familiar forms that are too rare to prove
// themselves, where there is one person they can mean.
func (r *resolver) addQuietFamiliars() {
	var s shape
	for _, e := range r.ledger.Sift("familiar", func(e *clue.Entry) bool {
		if !e.Share(e.Counts[quoted], 75) || !e.Share(e.Counts[bounded], 50) ||
			e.Counts[addressed] == 0 && !hasHead(e.Form) && !strings.HasSuffix(e.Form, "儿") {
			return false
		}
		s.load(e)
		_, class := s.titled()
		if class == 0 && s.isEldersPetName() {
			return true
		}
		if e.Counts[addressed] == 0 && (r.ledger.Floor() > 1 || class == 0) {
			return e.Seen() > 2*r.ledger.Floor() && e.Counts[topic] > 0 &&
				(class != 0 && !s.classes[0].Is(wordySurname|faintSurname) || s.isPetName() && !isOrdinary(e.Form))
		}
		if e.Counts[addressed] == 0 {
			return class != 0 && (!s.classes[0].Is(wordySurname|faintSurname) || e.Counts[topic] > 0 && s.size() > 2)
		}
		return class != 0 || s.isFamiliar() || s.isPetName()
	}, nil) {
		s.load(e)
		if person, _ := r.bearerOf(&s); person != nil {
			r.Attach(person, s.Form, s.Seen())
			if r.Owner(s.Form) == person && s.Seen() > 2 {
				person.Vote(s.votes(r.pronounWeight))
			}
		}
	}
}

// mayGoBy lists who may go by a familiar form, and returns the classes of its title.
func (r *resolver) mayGoBy(s *shape) (bearers []*clue.Figure, title clue.Class) {
	family, class := s.titled()
	gender := class.Gender(female, male)
	switch {
	case class != 0 && (len(r.bySurname[family]) > 0 || !s.isPetName()):
		return likeliest(r.bySurname.Of(family, gender), gender), class
	case s.isFamiliar():
		if bearers = r.bySurname.Of(s.part(1, 2), ""); s.chars[0] == '老' {
			return preferring(bearers, lang.Male), 0
		}
		if len(bearers) == 0 {
			bearers = r.byChar.Of(s.part(1, 2), "")
		}
		if len(bearers) == 0 && s.chars[0] == '阿' {
			bearers = r.byGiven.Of(s.part(1, 2), "")
		}
		return bearers, 0
	case s.petEnding().Is(female | male):
		class = s.petEnding() &^ elder
		gender = class.Gender(female, male)
		if bearers = r.byChar.Of(s.part(0, 1), gender); len(bearers) == 0 {
			bearers = r.byGiven.Of(s.part(0, 1), gender)
		}
		return likeliest(bearers, gender), class
	}
	return r.byChar.Of(s.part(0, 1), ""), 0
}

// bearerOf finds who goes by a familiar form, or else who might.
func (r *resolver) bearerOf(s *shape) (person *clue.Figure, doubtful []*clue.Figure) {
	doubtful, class := r.mayGoBy(s)
	if holder := r.holderOfTitle(s, doubtful); holder != nil && !class.Is(relative) {
		return holder, nil
	}
	// A form that only dialogue uses belongs to someone whom the narrator names close by.
	var near *clue.Figure
	if s.Share(s.Counts[quoted], 90) && !class.Is(relative) {
		near = r.ledger.Nearest(s.Form, doubtful)
	}
	person = clue.Foremost(doubtful, clearLead)
	if person == nil || near != nil && r.ledger.Floor() > 1 && s.Seen() >= rare/2 {
		person = near
	}
	isPresent := person == near && s.Counts[addressed]+s.Counts[topic] > 0
	switch {
	case person == nil, s.isFamiliarTitle() && !isPresent,
		class.Is(elder) && !isPresent && !r.isIntroducedOnce(person, s, len(doubtful)):
	case class.Is(female) && person.Gender() != lang.Female && r.ledger.Floor() > 2: // so long a book would have shown it
	case r.isNarratedApart(s, person):
	default:
		return person, nil
	}
	return nil, doubtful
}

// holderOfTitle returns the one namesake whose full name the text puts before the title of a form such as 周将军.
func (r *resolver) holderOfTitle(s *shape, namesakes []*clue.Figure) *clue.Figure {
	family, class := s.titled()
	if class.Is(female|male|elder) || s.isFamiliarTitle() || family == "" {
		return nil // anyone may be called 先生
	}
	holders := slices.DeleteFunc(slices.Clone(namesakes), func(f *clue.Figure) bool {
		return r.ledger.Get(f.Name+s.Form[len(family):]).Seen() == 0
	})
	if len(holders) != 1 {
		return nil
	}
	return holders[0]
}

// isNarratedApart reports whether the narrator uses both a form and a person's other names at length.
// Characters call each other many things, but a narrator keeps to one name for each.
func (r *resolver) isNarratedApart(s *shape, person *clue.Figure) bool {
	narrated := func(e *clue.Entry) int32 { return e.Seen() - e.Counts[quoted] }
	var most int32
	for _, form := range person.Forms {
		most = max(most, narrated(r.ledger.Get(form)))
	}
	own := narrated(s.Entry)
	// Old narrators do call a hero 公 by turns.
	isRevered := s.chars[s.size()-1] == '公' && clearLead*own > most
	return !isRevered && own > 2 && s.Share(own, 50) && own < clearLead*most && s.Counts[speaks]+s.Counts[acts] > 1
}

// likeliest passes over namesakes whose names lean to the other gender, if that leaves any.
func likeliest(namesakes []*clue.Figure, gender lang.Gender) []*clue.Figure {
	if gender == lang.Female {
		namesakes = preferring(namesakes, gender) // a woman's name shows it more often than a man's does
	}
	likely := slices.DeleteFunc(slices.Clone(namesakes), func(f *clue.Figure) bool { return f.Gender().Clashes(gender) })
	if len(likely) == 0 {
		return namesakes
	}
	return likely
}

// preferring keeps the namesakes who lean to a gender, if any do.
func preferring(namesakes []*clue.Figure, gender lang.Gender) []*clue.Figure {
	if leaning := list.Filter(namesakes, func(f *clue.Figure) bool { return f.Gender() == gender }); len(leaning) > 0 {
		return leaning
	}
	return namesakes
}

// isIntroducedOnce reports whether the only person of a surname is named in
// full just in passing, and is plainly of the title's gender if it has one.
func (r *resolver) isIntroducedOnce(person *clue.Figure, s *shape, namesakes int) bool {
	const inPassing = 3
	_, title := s.titled()
	gender := title.Gender(female, male)
	isUnplaced := person.Weight == 1 && r.ledger.Get(afterRole(person.Name)).Seen() == 0
	if last := s.chars[s.size()-1]; last == '母' || title.Is(relative) && last != '氏' && isUnplaced {
		return false // 周母 and 周太太 have the surname of a child or a husband
	}
	return namesakes == 1 && person.Weight <= inPassing && s.Seen() >= person.Weight &&
		(gender == "" || person.Gender() == gender)
}

// addNamesWithTitles gives 雨桐姐 and 格雷博士 to whoever has the name in them.
func (r *resolver) addNamesWithTitles() {
	var s shape
	for _, e := range r.longerThanNames("titled", 2*hanBytes+
		1, func(e *clue.Entry) bool { return e.Counts[bounded] > 0 && e.Share(e.Counts[quoted], 60) }) {
		s.load(e)
		stem, class := s.ending(title)
		if stem < 2 || stem == s.family || stem == s.size()-1 && !class.Is(petEnding) {
			continue
		}
		isForeign := s.count(0, stem, foreign) == stem && stem < s.size()-1
		person := r.bearerOfName(s.part(0, stem), class)
		switch {
		case person == nil:
		case class.Is(relative) && (!isForeign || person.Gender() != lang.Female || len(r.byWord[s.part(0, stem)]) > 0):
		case r.Owner(e.Form) == nil:
			r.Attach(person, e.Form, 0)
		case isForeign && r.Owner(e.Form).Name == e.Form:
			person.Absorb(r.Owner(e.Form))
		}
	}
}

// isEldersPetName spots 雨老爷, which can be little but a name however seldom it is seen.
func (s *shape) isEldersPetName() bool {
	return s.size() > 2 && s.petEnding().Is(elder) && !s.classes[0].Is(edge) && (s.Seen() > 1 || s.chars[1] == '老') &&
		!isOrdinary(s.Form)
}
