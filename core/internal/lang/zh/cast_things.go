package zh

import (
	"strings"

	"mnemograph/core/internal/read/clue"
)

// kindOfThing judges a form by its head word, such as 城 or 集团, or returns "".
func kindOfThing(s *shape, floor int32) clue.Kind {
	c := &s.Counts
	if s.word(0, s.size()).Is(city) && isWord(s.Entry) {
		return clue.Location
	}
	if s.word(0, s.size()).Is(office) && isWord(s.Entry) {
		return clue.Faction
	}
	stem, head := s.ending(heads)
	if isVisitedAbroad(s, floor) {
		return clue.Location
	}
	if stem == 0 || !s.Share(c[freeLeft], 50) ||
		s.Share(c[counted], 34) && (s.size()-stem == 1 || s.Counts[counted] == s.Seen()) {
		return ""
	}
	isHouse := stem == s.family && head.Is(collective) && head.Is(faintFaction) &&
		!strings.ContainsRune("军营", s.chars[stem]) && !s.classes[0].Is(faintSurname|edge)
	if isHouse && s.Seen() > 1+floor {
		return clue.Faction // 周家, 唐门
	}
	if s.isFullName() && s.classes[0].Is(surname) && head.Is(object|faintPlace) && c[located] == 0 &&
		s.Share(c[met]+c[speaks], 30) && !s.classes[0].Is(given|scenic) {
		return "" // a man whose name happens to end so
	}
	isFixed := recursWhole(s, stem, head, floor) || isCoined(s, stem, head, floor)
	switch last := s.chars[s.size()-1]; {
	case isFixed && head.Is(faction|faintFaction), isFixed && head.Is(seat) && c[located] == 0:
		return clue.Faction
	case isFixed:
		return clue.Location
	case s.classes[0].Is(latin):
		return clue.Location // A市
	case last == '里' &&
		(stem < 2 || s.count(0, stem, scenic) == 0 || s.classes[stem-1].Is(heads) ||
			strings.ContainsRune("影暗雾火水雪云", s.chars[stem-1]) || s.Seen() == 1):
		return "" // far more often "inside"
	case stem == s.size()-1 && strings.ContainsRune("军队营", last) &&
		(stem != 2 || s.count(0, stem, scenic) == 0 || s.count(0, stem, edge) > 0):
		return "" // troops of some kind or number
	case last == '都' && s.classes[stem-1].Is(place):
		return "" // "all of"
	case last == '号' && stem > 1 && s.Seen() > floor && s.count(0, stem, proper|scenic) == stem &&
		s.count(0, stem, numeral) == 0:
		return clue.Object // a ship
	}
	least, possible := mentionsNeeded(s, stem, head, floor)
	switch {
	case !possible || s.Seen() < least+floor/2 || s.chars[stem] == '家' && !head.Is(faction) || describes(s, stem):
		return ""
	case head.Is(faction | faintFaction):
		return clue.Faction
	case head.Is(object):
		return clue.Object
	case head.Is(place), s.Share(c[located], 15), head.Is(seat) && s.Share(c[located], 5):
		return clue.Location
	case head.Is(seat) && s.count(0, stem, proper) == stem:
		return clue.Faction
	case floor == 1 && stem == 2 && s.count(0, stem, proper|scenic) == stem && s.count(0, stem, scenic) > 0 &&
		c[speaks]+c[acts]+c[addressed] == 0:
		return clue.Location
	}
	return ""
}

// recursWhole spots a name that is made of ordinary words, as an inn's or a
// guild's often is, by its coming back unchanged before its head.
func recursWhole(s *shape, stem int, head clue.Class, floor int32) bool {
	if stem == 1 {
		return strings.ContainsRune("州县", s.chars[1]) && !s.classes[0].Is(edge|measure) &&
			s.Seen() > floor && s.Counts[located] > 0
	}
	isVerbal := s.count(0, stem, speech|action) > 0 && !s.classes[1].Is(proper|scenic)
	isPhrase := s.count(0, stem, stop) > 0 || s.classes[0].Is(locative|adverb|social|measure) ||
		s.classes[stem-1].Is(locative|measure) ||
		s.chars[stem-1] == '家' || s.word(0, 2).Is(speech|action|adverb|social|locative|title)
	if stem > 3 || isVerbal || isPhrase || s.Seen() < 2*floor*floor {
		return false
	}
	if s.size()-stem > 1 {
		return head.Is(place|faction) && (stem == 2 || s.Counts[bounded] == s.Seen())
	}
	// A short head ends many words, so the name must also be somewhere that people go.
	return floor == 1 && stem == 2 && !head.Is(object) && s.Counts[bounded] == s.Seen() &&
		s.Counts[located] > 0 && s.count(0, stem, proper|scenic) > 0 &&
		s.Counts[speaks]+s.Counts[addressed] == 0 && !strings.ContainsRune("里都军队营家", s.chars[stem])
}

// isCoined spots three characters that keep coming back as one noun. The first may
// be a verb or a numeral, as in 问心崖 and 七星门, so the second must be fit for a name,
// or else the whole be somewhere that people go.
func isCoined(s *shape, stem int, head clue.Class, floor int32) bool {
	c := &s.Counts
	if stem != 2 || s.size() != 3 || head.Is(object) || strings.ContainsRune("里都队家", s.chars[2]) ||
		!s.Share(c[bounded], 65) {
		return false
	}
	lead, second := s.classes[0], s.classes[1]
	isApt, recurs := second.Is(proper|scenic), s.Seen() >= 3*floor*floor
	switch {
	case c[counted]+c[speaks]+c[addressed] > 0, lead.Is(locative | measure), !isApt && second.Is(edge|measure|heads),
		s.word(0, 2).Is(common &^ ordinary), s.word(1, 3).Is(common):
		return false
	case s.Share(c[located], 25):
		return recurs && (floor == 1 || isApt) || floor == 1 && s.Seen() > 1 && second.Is(scenic)
	}
	return floor == 1 && recurs && head.Is(faction|faintFaction|seat) && !(lead.Is(surname) && s.last().Is(given)) &&
		(second.Is(scenic) || !lead.Is(edge) || isApt && !lead.Is(action))
}

// isVisitedAbroad spots a place that is spelled by sound, and so has no head word.
func isVisitedAbroad(s *shape, floor int32) bool {
	c := &s.Counts
	return s.size() > 2 && s.all(0, foreign) && c[located] > floor && s.Share(c[located], 50) &&
		c[speaks]+c[addressed] == 0 && isWord(s.Entry)
}

// describes reports whether a stem is grammar or a common word, and so no name.
func describes(s *shape, stem int) bool {
	lead := s.classes[0]
	mayLead := !lead.Is(edge) || stem > 1 && lead.Is(given|numeral|scenic) && !lead.Is(locative|social|action|speech)
	if !mayLead || s.count(0, stem, han) < stem || s.count(1, stem, edge) > s.count(1, stem, given|scenic) {
		return true
	}
	if stem > 1 && s.classes[stem-1].Is(locative|action) && !s.classes[stem-1].Is(given) || s.chars[stem-1] == '一' {
		return true // 飞身入城, 反手一刀
	}
	return stem > 1 && (s.word(0, 2).Is(common&^ordinary) || s.word(0, stem).Is(common))
}

// mentionsNeeded asks more of a faint head, and of a stem whose characters are
// not those that names are made of.
func mentionsNeeded(s *shape, stem int, head clue.Class, floor int32) (least int32, possible bool) {
	c, lead, isPlain := &s.Counts, s.classes[0], head.Is(place|faction)
	if stem == 1 {
		isCompound := lead.Is(heads) && !lead.Is(surname|faintSurname) // 山谷
		least = 3
		if floor == 1 && isPlain && lead.Is(proper|scenic) {
			least = 2
		}
		return least, !isCompound && !head.Is(faintFaction|object) && s.Share(c[located], 20) &&
			(isPlain || lead.Is(proper))
	}
	propers, edges := s.count(0, stem, proper|scenic), s.count(0, stem, edge)
	isCount := lead.Is(numeral) && (!lead.Is(surname|given) || s.count(1, stem, edge|measure) > 0) // 三座山, not 万兽山
	isNameLike, isWholly := propers > 0 && edges == 0, propers == stem && s.count(0, stem, edge&^numeral) < 2
	switch {
	case isPlain && isNameLike && isWholly && (c[located] > 0 || s.size()-stem > 1):
		return 1, true
	case isPlain && isNameLike && floor == 1 && stem == 2 && s.size()-stem > 1 &&
		(c[located] > 0 || lead.Is(proper|scenic)),
		isWholly && isNameLike && floor == 1 && stem == 2 && c[located] > 0 && !head.Is(object|faintFaction):
		return 1, true
	case isPlain && (isNameLike || isWholly && !isCount || !isCount && c[located] > 0):
		return 2, true
	case isWholly && stem == 2 && floor == 1 && (c[located] > 0 || s.count(0, stem, scenic) > 0 && !head.Is(object)):
		return 2, true
	case (isNameLike || isWholly) && head.Is(seat|faintFaction) && c[bounded] == s.Seen():
		return 2, true
	case isPlain && !isCount, isWholly:
		return 3, true
	}
	return 4, isNameLike
}
