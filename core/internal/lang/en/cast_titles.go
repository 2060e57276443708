package en

import (
	"slices"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/clue"
)

// addTitled places Mr. Gray, Captain Gray or Aunt Ann.
func (r *resolver) addTitled(n name) {
	if same := r.titled[n.titleKey()]; same != nil {
		r.add(same, n) // alike but for a full stop or a further title
		return
	}
	index, find := r.byTitled, r.bearerOfSurname
	if r.takesGivenName(n) {
		index, find = r.byGiven, r.bearerOfGivenName
	}
	person, doubtful := find(n)
	if person != nil {
		doubtful = nil
	}
	person = r.add(person, n)
	person.Suggest(doubtful...)
	r.titled[n.titleKey()] = person
	index.Add(n.first(), person)
}

// rejoinTitled gives Mr. Gray a second chance once Tom and Tommy Gray are one man.
func (r *resolver) rejoinTitled(names []name) {
	for _, n := range names {
		alone := r.Owner(n.Form)
		if alone == nil || len(alone.Maybe) < 2 || surnameOf(alone) != "" || len(clue.Distinct(alone.Maybe, "")) > 1 {
			continue
		}
		if person, _ := r.bearerOfSurname(n); person != nil {
			person.Absorb(alone)
		}
	}
}

// preferTitles shows someone as Mr. Gray where the only full name for him is rare, and may be no person's.
func (r *resolver) preferTitles(titled []name) {
	const times = 40
	for _, n := range titled {
		person := r.Owner(n.Form)
		if person == nil || surnameOf(person) == "" {
			continue
		}
		full := parse(r.ledger.Get(person.Forms[0]))
		if full.title == "" && !isGivenName(full.first()) && r.ledger.Get(full.first()).Seen() == 0 &&
			n.Seen() > times*full.Seen() {
			person.Name = n.Form
		}
	}
}

// takesGivenName tells Miss Ann from Miss Gray.
func (r *resolver) takesGivenName(n name) bool {
	word, familiar := n.first(), classOf(n.title).Is(kinTitle)
	if len(r.byGiven[word]) == 0 {
		return familiar && isGivenName(word) && len(r.bySurname[word]) == 0
	}
	return !r.isMostlySurname(word) && (familiar || len(r.bySurname[word]) == 0)
}

func (r *resolver) bearerOfGivenName(n name) (person *clue.Figure, doubtful []*clue.Figure) {
	owners := r.byGiven.Of(n.first(), n.titleGender())
	return clue.Foremost(owners, 2), owners
}

// bearerOfSurname finds who goes by a title and surname, or else who might.
func (r *resolver) bearerOfSurname(n name) (person *clue.Figure, doubtful []*clue.Figure) {
	surname, gender := n.first(), n.titleGender()
	family := r.bySurname.Of(surname, gender)
	if len(family) == 0 {
		return nil, r.byTitled.Of(surname, gender)
	}
	if n.title == "mr" || n.title == "miss" {
		if father := r.namesakeFather(family, n); father != nil {
			return father, nil
		}
		family = list.Filter(family, func(f *clue.Figure) bool {
			return !(n.title == "mr" && r.isJunior(f, n)) && !bears(f, "sir") && !bears(f, "lady")
		})
		if eldest := r.eldest(family, n); eldest != nil {
			return eldest, nil
		}
	}
	// Every daughter is a Miss, so that title singles out nobody.
	holders := list.Filter(family, func(f *clue.Figure) bool { return bears(f, n.title) })
	if len(holders) == 1 && n.title != "miss" {
		family = holders
	} else if n.title == "mrs" && (r.isOnlyWife(family) || r.isIntroducedOnce(family, n)) {
		return family[0], nil
	} else if elderTitles.Has(n.title) || n.title == "lady" && r.titleUses["miss "+surname] > 0 {
		return nil, family // Mrs. Gray is as likely Ann Gray's mother as Ann
	} else if sure := list.Filter(family, func(f *clue.Figure) bool { return f.Gender() == gender }); gender != "" &&
		len(sure) > 0 {
		family = sure
	}
	// Of a Peter who goes by Peter and a John who does not, it is John who is Captain Gray.
	if formal := list.Filter(family, r.lacksGivenName); len(formal) == 1 && gender == "" && r.ledger.Floor() == 1 {
		family = formal
	}
	if person = clue.Foremost(family, clearLead); person != nil && r.mayBeCalled(person, n) {
		return person, nil
	}
	return nil, family
}

// namesakeFather returns the Peter Gray who is Mr. Gray, where both that and a Pete have lines of their own.
func (r *resolver) namesakeFather(family []*clue.Figure, mister name) *clue.Figure {
	const lines = 3
	for _, son := range family {
		nickname := givenNameOf(son)
		if mister.title != "mr" || min(mister.Counts[speaks], r.ledger.Get(nickname).Counts[speaks]) < lines {
			continue
		}
		for _, formal := range formalNames()[nickname] {
			if father := r.Owner(formal + " " + mister.first()); slices.Contains(family, father) {
				return father
			}
		}
	}
	return nil
}

// isJunior reports whether a man is not Mr. Gray, but his son or his younger brother. The two are met
// together, or else there is a Mrs. Gray and the book takes care to tell him from her husband.
func (r *resolver) isJunior(man *clue.Figure, mister name) bool {
	given := givenNameOf(man)
	inFull, wifeInFull := r.titleUses["mr "+man.Name], r.titleUses["mrs "+man.Name]
	goesByGivenName := r.ledger.Get(given).Seen() > clearLead*mister.Seen() &&
		r.timesTogether(together, []string{mister.Form}, man.Forms) > 0
	return r.meet(mister.Form, man) || min(inFull, wifeInFull) > wellKnown/2 ||
		r.titleUses["mrs "+mister.first()] > 0 && (goesByGivenName || inFull > max(mister.Seen(), 2))
}

// eldest returns who goes by the title and surname alone, where the book gives all the others their given names too.
func (r *resolver) eldest(family []*clue.Figure, n name) *clue.Figure {
	known := list.Filter(family, func(f *clue.Figure) bool { return f.Weight >= wellKnown })
	bare := list.Filter(known, func(f *clue.Figure) bool { return !bears(f, n.title) })
	if len(known) < 2 || len(bare) != 1 || bare[0].Gender() != n.titleGender() ||
		parse(r.ledger.Get(bare[0].Forms[0])).title != "" {
		return nil
	}
	return bare[0]
}

// isOnlyWife reports whether a family's one woman must be married, since the
// book calls its single women Miss and never her.
func (r *resolver) isOnlyWife(women []*clue.Figure) bool {
	const habit = 20
	if r.misses < habit || len(women) != 1 {
		return false
	}
	woman := women[0]
	given := givenNameOf(woman)
	return woman.Weight >= wellKnown && woman.Gender() == lang.Female &&
		r.titleUses["miss "+surnameOf(woman)]+r.titleUses["miss "+woman.Name]+r.titleUses["miss "+given] == 0
}

// isIntroducedOnce spots the Ann Gray who is named in full in passing, and then called Mrs. Gray.
func (r *resolver) isIntroducedOnce(women []*clue.Figure, n name) bool {
	given := r.ledger.Get(parse(&clue.Entry{Form: women[0].Name}).first())
	return len(r.bySurname[n.first()]) == 1 && given.Seen() == 0 && n.Seen() >= women[0].Weight &&
		n.Counts[speaks]+n.Counts[acts] == 0 && r.ledger.Floor() == 1
}

// mayBeCalled rules out titles that do not go together: Lord John is never Mr.,
// and Miss Gray is seldom the Captain.
func (r *resolver) mayBeCalled(person *clue.Figure, n name) bool {
	switch {
	case n.title == "mr":
		return !bears(person, "lord")
	case n.titleGender() == "" && !bears(person, n.title):
		pronouns := n.votes().Gender()
		return pronouns == lang.Female && person.Gender() == lang.Female ||
			!bears(person, "miss") && !(pronouns.Clashes(person.Gender()) && n.Counts[she]+n.Counts[he] > 2)
	}
	return true
}

// bears reports whether one of a person's forms has the title.
func bears(person *clue.Figure, title string) bool {
	return slices.ContainsFunc(person.Forms, func(form string) bool {
		return parse(&clue.Entry{Form: form}).title == title
	})
}
