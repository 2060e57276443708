package judge

import (
	"math"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
)

// hearing is a book's evidence, summed for each tie that any of it points to.
type hearing struct {
	*Book
	genders []lang.Gender
	ties    []*Tie // in the order first met, so that every run is the same
	byKey   map[Key]*Tie
	byPair  map[pair][]*Tie

	shared   map[pair]float64 // scenes
	company  []company        // by person
	scenes   float64
	spent    map[outlet]float64 // how much evidence of a sort someone has, over all her ties
	relative map[slot]*unnamed
	slots    []slot
	manners
	// hasSeveralWives says that the book speaks of second wives or concubines, so that any wife may be one.
	hasSeveralWives bool
}

// tally is the sum of one tie's evidence.
type tally struct {
	stated     [claim.Guessed + 1]float64 // by strength
	narrated   float64                    // the spelled statements that no character makes
	spoken     float64                    // the statements that one does
	addressed  [2]float64                 // by From, and by To
	courtesies float64
	answered   float64 // the addresses whose hearer is sure
	regard     [claim.Guessed + 1]float64
	avowed     float64
	entrances  [claim.Guessed + 1]float64 // of one end into the book
	titles     [2]float64                 // as Mr. and Mrs. of one name, and of one surname only
	near       [2]nearness
	namesake   [2]float64 // how well each end's unnamed relative fits the other's name
	outdone    float64    // how much nearer than such a namesake someone else is
	talkedIn   bool       // it is a character who speaks of her as she enters
	vouched    bool
	unshared   bool // it is to a second wife or to a concubine's child, so his wife need not be the mother
}

// company counts those who share someone's scenes, each once a scene.
type company struct{ women, men, all float64 }

// outlet is a sort of evidence that one person gives about one bond.
type outlet struct {
	person int
	kind   claim.Kind
	bond   claim.Bond
}

// slot is a place in someone's life, such as her father's, and unnamed is who is near when it is spoken of.
type (
	slot struct {
		person int
		bond   claim.Bond
		gender lang.Gender
	}
	unnamed struct {
		uses       float64
		best       float64 // the greatest surprise of any candidate
		evidence   []int
		candidates []*candidate
	}
	candidate struct {
		person   int
		near     float64
		narrated float64 // the times that she is the nearest, and no character speaks
		evidence []int
	}
)

// nearness is how far someone is in view when a slot is spoken of, beyond what their shared scenes explain.
type nearness struct {
	surprise, share, lead float64
	narrated              float64
	crowding              float64 // how far the namesakes in view outnumber the mentions
}

func hear(book *Book) *hearing {
	h := &hearing{
		Book: book, byKey: map[Key]*Tie{}, byPair: map[pair][]*Tie{},
		spent: map[outlet]float64{}, relative: map[slot]*unnamed{},
	}
	h.learnGenders()
	h.countCompany()
	h.countManners()
	for i, t := range book.Testimony {
		h.hasSeveralWives = h.hasSeveralWives || t.Role.Kind == claim.Spouse && t.Role.Step
		if t.Kind == claim.Relative {
			h.noteRelative(i)
		} else {
			h.note(i)
		}
	}
	for _, s := range h.slots {
		h.weighNearness(s)
	}
	h.weighNamesakes()
	return h
}

// learnGenders fills in what names do not tell from the words for people's ties.
func (h *hearing) learnGenders() {
	votes := make([]int, len(h.People))
	for _, t := range h.Testimony {
		if t.Kind == claim.Tie && t.Strength < claim.Guessed && t.Role.Gender != "" {
			votes[t.Who] += map[lang.Gender]int{lang.Female: 1, lang.Male: -1}[t.Role.Gender]
		}
	}
	h.genders = make([]lang.Gender, len(h.People))
	for i, person := range h.People {
		switch h.genders[i] = person.Gender; {
		case person.Gender != "":
		case votes[i] > 0:
			h.genders[i] = lang.Female
		case votes[i] < 0:
			h.genders[i] = lang.Male
		}
	}
}

func (h *hearing) countCompany() {
	h.shared, h.company = map[pair]float64{}, make([]company, len(h.People))
	for scene := range h.Scenes {
		h.scenes++
		for i, a := range scene {
			for _, b := range scene[:i] {
				h.shared[pairOf(a, b)]++
				h.company[a].add(h.genders[b])
				h.company[b].add(h.genders[a])
			}
		}
	}
}

func (c *company) add(gender lang.Gender) {
	c.all++
	c.women += indicator(gender != lang.Male)
	c.men += indicator(gender != lang.Female)
}

func (c company) of(gender lang.Gender) float64 {
	switch gender {
	case lang.Female:
		return c.women
	case lang.Male:
		return c.men
	}
	return c.all
}

func (h *hearing) tie(key Key) *Tie {
	t := h.byKey[key]
	if t == nil {
		t = &Tie{Key: key}
		h.byKey[key], h.ties = t, append(h.ties, t)
		h.byPair[key.pair()] = append(h.byPair[key.pair()], t)
	}
	return t
}

// note counts testimony that names both people.
func (h *hearing) note(i int) {
	said := &h.Testimony[i]
	misfits := said.Role.Gender.Clashes(h.genders[said.Who]) && !said.Vouched
	if said.Who == said.Whom || misfits && (said.Kind != claim.Tie || said.Strength != claim.Spelled) {
		return
	}
	t := h.tie(KeyOf(said.Who, said.Role.Kind, said.Whom))
	t.Evidence, t.vouched = append(t.Evidence, i), t.vouched || said.Vouched
	strength := said.Strength
	mayBeFather := t.Bond == claim.Parent && h.People[t.From].HasNamesake && !said.Vouched
	if misfits || mayBeFather || said.Stance.Has(claim.Doubted) {
		strength = claim.Guessed
	}
	switch said.Kind {
	case claim.Tie:
		t.stated[strength]++
		t.spoken += indicator(said.Stance.Has(claim.Spoken))
		t.unshared = t.unshared || t.Bond == claim.Spouse && said.Role.Step ||
			t.Bond == claim.Parent && said.Role.Side != ""
		t.narrated += indicator(strength == claim.Spelled && !said.Stance.Has(claim.Spoken))
	case claim.Address:
		if t.Bond == claim.Sibling { // "brother" and 姉ちゃん are said to anyone
			t.courtesies++
			break
		}
		t.addressed[t.end(said.Whom)]++
		t.answered += indicator(strength < claim.Guessed)
		h.spent[outlet{said.Whom, claim.Address, t.Bond}]++
	case claim.Regard:
		t.regard[strength]++
		t.avowed += indicator(said.Stance.Has(claim.Avowed))
		h.spent[outlet{said.Who, claim.Regard, t.Bond}]++
		h.spent[outlet{said.Whom, claim.Regard, t.Bond}]++
	case claim.Entrance:
		t.entrances[said.Strength]++
		t.talkedIn = t.talkedIn || said.Stance.Has(claim.Spoken)
	case claim.Titles:
		t.titles[min(strength, 1)]++
		h.spent[outlet{said.Who, claim.Titles, t.Bond}]++
		h.spent[outlet{said.Whom, claim.Titles, t.Bond}]++
	}
}

// end returns 0 for From and 1 for To.
func (k Key) end(person int) int { return int(indicator(person != k.From)) }

// noteRelative shares one mention of an unnamed relative among those in view who could be her.
func (h *hearing) noteRelative(i int) {
	said := &h.Testimony[i]
	s := slot{said.Whom, said.Role.Kind, said.Role.Gender}
	if said.Whom == Nobody {
		s = slot{said.Who, said.Role.Kind.Inverse(), ""}
	}
	u := h.relative[s]
	if u == nil {
		u = &unnamed{}
		h.relative[s], h.slots = u, append(h.slots, s)
	}
	weight := 1 - indicator(said.Strength == claim.Guessed)/2
	u.uses, u.evidence = u.uses+weight, append(u.evidence, i)
	for _, person := range said.Near {
		if person != s.person && !s.gender.Clashes(h.genders[person]) {
			c := u.candidate(person)
			c.narrated += indicator(weight == 1 && !said.Stance.Has(claim.Spoken))
			weight /= 2 // the nearest has half, the next a quarter
			c.near, c.evidence = c.near+weight, append(c.evidence, i)
		}
	}
}

func (u *unnamed) candidate(person int) *candidate {
	for _, c := range u.candidates {
		if c.person == person {
			return c
		}
	}
	u.candidates = append(u.candidates, &candidate{person: person})
	return u.candidates[len(u.candidates)-1]
}

// weighNearness sets how often each candidate is in view against how often chance would put her there.
func (h *hearing) weighNearness(s slot) {
	u := h.relative[s]
	var total, best, namesakes float64
	for _, c := range u.candidates {
		total += c.near
		namesakes += indicator(h.surnamesAgree(Key{From: c.person, To: s.person}) > 0)
	}
	surprises := make([]float64, len(u.candidates))
	for i, c := range u.candidates {
		expected := total * h.shared[pairOf(s.person, c.person)] / (h.company[s.person].of(s.gender) + 3)
		surprises[i] = (c.near - expected) / math.Sqrt(expected+1)
		best = max(best, surprises[i])
	}
	u.best = best
	for i, c := range u.candidates {
		key := KeyOf(c.person, s.bond, s.person)
		if surprises[i] <= 0 || surprises[i] < best/5 && h.byKey[key] == nil {
			continue
		}
		t := h.tie(key)
		lead := surprises[i] / (best + 0.2)
		found := nearness{
			surprise: surprises[i], share: c.near / (total + 0.5), lead: lead,
			narrated: c.narrated * lead, crowding: min(1, max(0, namesakes-1)/u.uses),
		}
		if side := &t.near[key.end(s.person)]; found.surprise > side.surprise {
			*side = found
		}
		t.Hints = append(t.Hints, c.evidence...)
	}
}
