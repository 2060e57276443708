package ja

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// isPetName spots the 健 of 健ちゃん, if it starts one person's given name and, in a short text, is only ever spoken.
func (r *resolver) isPetName(e *clue.Entry) bool {
	return len(r.byInitial[e.Form]) == 1 && len(r.byPart[e.Form]) == 0 && !classOf(e.Form).Is(surname|notName) &&
		e.Counts[honoured] > 0 && (r.floor > 1 || max(e.Counts[subject], e.Counts[honoured]) <= e.Counts[quoted])
}

// addHonoured places a name with its honorific.
func (r *resolver) addHonoured(e *clue.Entry) {
	title := endOf(e.Form, honorific)
	name := strings.TrimSuffix(e.Form, title)
	gender := classOf(title).Gender(female, male)
	person, bearers := r.Owner(name), r.byPart.Of(name, gender)
	if r.isPetName(r.ledger.Get(name)) {
		person = r.byInitial[name][0].Root()
	} else if len(r.byPart.Of(name, "")) > 1 {
		if person = clue.Foremost(bearers, clearLead); person == nil {
			person = r.ledger.Nearest(e.Form, bearers)
		}
	}
	switch {
	case person != nil && person.Kind == clue.Character && (title != "夫人" || !r.isHusband(person, name)):
		r.Attach(person, e.Form, 0)
	case r.byKana[name] != nil:
		person = r.byKana[name].Root()
		r.Attach(person, e.Form, e.Seen())
	case r.isHailed(name, title),
		(len(bearers) > 0 || title == "夫人") && e.Seen() > 1 ||
			text.IsHiragana(text.FirstRune(name)) && isPerson(r.ledger.Get(name), r.floor):
		person = r.Enrol(e.Form, clue.Character, e.Seen())
		person.Suggest(bearers...)
		if text.IsHiragana(text.FirstRune(name)) {
			r.byKana[name] = person
		}
	default:
		return
	}
	if title == "ちゃん" && r.floor > 1 {
		return // a long text calls small boys so too, and has better evidence
	}
	person.Vote(clue.VotesFor(gender, 2*e.Seen()))
}

// isHusband reports whether the one who goes by a surname is a man, and so is not its 夫人.
func (r *resolver) isHusband(person *clue.Figure, surname string) bool {
	return person.Gender() == lang.Male || r.ledger.Get(surname+"氏").Seen()+r.ledger.Get(surname+"君").Seen() > 1
}

// followHonorifics gives a shared surname to the only one who is called by it with an honorific.
func (r *resolver) followHonorifics(surname string) {
	alone := r.Owner(surname)
	if alone == nil || len(alone.Forms) > 1 {
		return
	}
	called := slices.DeleteFunc(r.byPart.Of(surname, ""), func(person *clue.Figure) bool {
		return !slices.ContainsFunc(person.Forms, func(form string) bool {
			title, found := strings.CutPrefix(form, surname)
			return found && classOf(title).Is(honorific)
		})
	})
	if len(called) == 1 {
		called[0].Absorb(alone)
	}
}

// joinNicknames merges リリ into リリアナ, when it is cut from nobody else.
func (r *resolver) joinNicknames() {
	const shortest, longest = 2, 3
	var shorts []*clue.Figure
	byStart := clue.Namesakes{}
	for _, person := range r.Figures(1) {
		first := strings.FieldsFunc(person.Name, isDot)[0]
		if person.Kind != clue.Character || !isKatakana(person.Name) {
			continue
		}
		if first == person.Name && length(first) <= longest {
			shorts = append(shorts, person)
		}
		for size := shortest; size <= longest && size < length(first); size++ {
			start := r.ledger.Get(text.Head(first, size))
			byStart.Add(start.Form, person)
			if start.Counts[addressed] > 0 &&
				(start.Counts[quoted] == start.Seen() || start.Counts[subject]+start.Counts[introduced] > 0) &&
				r.Owner(start.Form) == nil && classOf(start.Form) == 0 {
				shorts = append(shorts, r.Enrol(start.Form, clue.Character, start.Seen()))
			}
		}
	}
	for _, short := range shorts {
		bearers, e := byStart.Of(short.Name, short.Gender()), r.ledger.Get(short.Name)
		if len(bearers) == 1 && short.Root() == short && r.isNickname(e, bearers[0]) {
			bearers[0].Absorb(short)
		} else {
			short.Suggest(bearers...)
		}
	}
}

// isNickname reports whether the start of a person's name is no one else's
// whole name: it is mostly spoken, or has all but replaced the name, or is
// called out and never shares a sentence with it.
func (r *resolver) isNickname(e *clue.Entry, person *clue.Figure) bool {
	if e.Share(e.Counts[quoted], 75) || e.Seen() > clearLead*person.Weight {
		return true
	}
	const mentionsPerSlip = 25
	formal := strings.FieldsFunc(person.Name, isDot)[0]
	met := r.ledger.Get(pairKey(e.Form, formal)).Counts[together]
	// One more letter makes a twin, as with リリ and リリア.
	return e.Counts[quoted] > 0 && length(formal) > length(e.Form)+1 && met <= min(e.Seen(), person.Weight)/mentionsPerSlip
}

// joinStatedNicknames follows 美咲のことを「みいちゃん」と呼ぶ, if the second is mostly spoken, as a nickname is.
func (r *resolver) joinStatedNicknames() {
	for _, link := range r.ledger.Links() {
		person, called := r.Owner(link.Name), r.Owner(link.Alias)
		if link.Phrase != "" || person == nil || called == nil || person.Kind != clue.Character ||
			called.Kind != clue.Character {
			continue
		}
		e := r.ledger.Get(strings.TrimSuffix(link.Alias, endOf(link.Alias, honorific)))
		if e.Share(e.Counts[quoted], 50) && !person.SureGender().Clashes(called.SureGender()) {
			person.Absorb(called)
		}
	}
}
