package zh

import (
	"slices"
	"strings"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/clue"
)

// proposeRank offers a word such as 太子, and notes each name that may follow it.
func (s *surveyor) proposeRank(i int) {
	j := i + int(s.cells[i].size)
	s.enter(i, j)
	if family := s.surnameAt(j); family > 0 {
		for end := j + family + 1; end <= j+family+2 && s.isNameLike(j, end); end++ {
			s.notes.Of(heldBy(s.written(i, j), s.written(j, end)))[clue.Seen]++
		}
	}
}

func heldBy(rank, name string) string { return rank + "=" + name }

// addRanks adds the people whom the narrator calls by rank alone. A rank
// that the text gives to one person is hers, and one that it gives to several is nobody's.
func (r *resolver) addRanks() {
	people := r.People()
	var s shape
	for _, e := range r.ledger.Sift("rank", func(e *clue.Entry) bool {
		deeds := e.Counts[speaks] + e.Counts[acts] + e.Counts[tags]
		if min(deeds, e.Seen()) < 2*r.ledger.Floor() || !e.Share(deeds, 15) || e.Share(e.Counts[counted], 20) ||
			e.Share(e.Counts[quoted], 70) {
			return false
		}
		s.load(e)
		return s.word(0, s.size()).Is(rank)
	}, nil) {
		holders := list.Filter(people, func(f *clue.Figure) bool { return r.holds(f, e.Form) })
		if r.Owner(e.Form) != nil || len(holders) > 1 {
			continue
		}
		if len(holders) == 0 {
			holders = append(holders, r.Enrol(e.Form, clue.Character, e.Seen()))
		}
		r.Attach(holders[0], e.Form, e.Seen())
		holders[0].Vote(shapeOf(e).votes(r.pronounWeight))
	}
}

// holds reports whether a person is named with a rank, as in 太子周平 or 周太后.
func (r *resolver) holds(person *clue.Figure, rank string) bool {
	return slices.ContainsFunc(person.Forms, func(form string) bool {
		return strings.HasSuffix(form, rank) || r.ledger.Get(heldBy(rank, form)).Seen() > 0
	})
}

const lady = "夫人"

// joinLadies joins 周氏 to 周夫人 in a book that says 夫人周氏, and so titles a wife by her own surname.
func (r *resolver) joinLadies() {
	maiden := func(f *clue.Figure) string { return strings.TrimSuffix(f.Name, lady) + "氏" }
	ladies := slices.DeleteFunc(r.Figures(1), func(f *clue.Figure) bool {
		return !strings.HasSuffix(f.Name, lady) || r.ledger.Get(maiden(f)).Seen() > f.Weight
	})
	if !slices.ContainsFunc(ladies, func(f *clue.Figure) bool { return r.ledger.Get(heldBy(lady, maiden(f))).Seen() > 0 }) {
		return
	}
	for _, titled := range ladies {
		if other := r.Owner(maiden(titled)); other != nil {
			titled.Absorb(other)
		} else if seen := r.ledger.Get(maiden(titled)).Seen(); seen > 0 {
			r.Attach(titled, maiden(titled), seen)
		}
	}
}

// dowagerTitles are what a household calls the mother of its master.
var dowagerTitles = []string{"老太太", "老夫人", "老祖宗"}

// isDowager spots the narrator's name for her: 周母 or 周老夫人.
func isDowager(form string) bool {
	return len(form) == 2*hanBytes && strings.HasSuffix(form, "母") ||
		len(form) == 4*hanBytes && slices.Contains(dowagerTitles, form[hanBytes:])
}

// joinDowagers gives such a title to the one of them who is narrated wherever it is spoken.
func (r *resolver) joinDowagers() {
	dowagers := slices.DeleteFunc(r.Figures(1), func(f *clue.Figure) bool { return !isDowager(f.Name) })
	for _, title := range dowagerTitles {
		e := r.ledger.Get(title)
		person := r.ledger.Nearest(title, dowagers)
		if person != nil && e.Share(e.Counts[quoted], 75) && e.Seen() <= person.Weight {
			r.Attach(person, title, e.Seen())
		}
	}
}

// wifeOf ends the name by which old books know a servant's wife.
const wifeOf = "家的"

// addServantsWives sets 周平家的 apart from 周平, where she is seen to speak.
func (r *resolver) addServantsWives() {
	for _, husband := range r.Figures(1) {
		if e := r.ledger.Get(husband.Name + wifeOf); husband.Kind == clue.Character && e.Counts[speaks] > 1 {
			r.Enrol(e.Form, clue.Character, e.Seen()).Vote(clue.Votes{Female: clue.Certain})
			husband.Weight -= min(husband.Weight-1, e.Seen())
		}
	}
}
