package zh

import (
	"strings"

	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// A serial's first chapters name many people once or twice, with no listed verb beside them.
// Such a name has only its shape to go by, and that the letters make no other sense.

// isSetApart reports whether the cells from i up to j may be a full name, and no word reaches into them.
func (s *surveyor) isSetApart(i, j int) bool {
	family := s.surnameAt(i)
	if last := &s.cells[j-1]; family == 0 || j-i-family > 2 || last.size > 1 || !s.isFreeRight(j) && !last.class.Is(given) {
		return false
	}
	if j-i-family == 1 && !s.isFreeRight(j) && !isOrdinary(s.written(j, j+2)) {
		return false // the next character may be the rest of the name
	}
	return vocabulary.Stands(s.text, text.Span{Start: int(s.cells[i].at), End: int(s.cells[j].at)}, false)
}

// isNamedInPassing reports whether a form is a full name by its shape alone. The surnames are those of proven people.
func (r *resolver) isNamedInPassing(s *shape, surnames map[string]bool) bool {
	c := &s.Counts
	if c[apart] < c[freeLeft] || s.classes[0].Is(faintSurname) && s.family == 1 || s.last().Is(edge) {
		return false
	}
	if s.size() > s.family+1 && r.ledger.Get(s.part(0, s.size()-1)).Seen() > s.Seen() {
		return false // a shorter name, and the start of the next word
	}
	isApposed := r.ledger.Get(afterRole(s.Form)).Seen() > 0
	_, isListed := vocabulary.Lookup(s.Form)
	switch _, title := s.titled(); {
	case title != 0, s.word(0, s.size()).Is(common):
		return false
	case c[named] > 0 && !isOrdinary(s.Form), isApposed && c[topic] > 0 && s.all(s.family, given):
		return true
	case isListed, !s.hasGivenName(isApposed):
		return false
	}
	isKin, isMet := surnames[s.part(0, s.family)], c[met] > 0
	isPlainSurname := s.family == 2 || !s.classes[0].Is(wordySurname|edge) && !mayDescribe(s.chars[0])
	if s.size() == s.family+1 {
		return isPlainSurname && isMet && !s.last().Is(heads)
	}
	_, opensWithWord := vocabulary.Lookup(s.part(0, 2))
	switch {
	case s.family == 1 && opensWithWord && (isOrdinary(s.part(0, 2)) || !isKin && !isApposed && !(isMet && isPlainSurname)):
		return false
	case s.last().Is(heads) && !isKin && !isMet:
		return false
	case isOrdinary(s.part(s.family, s.size())) && !isRareWord(s.part(s.family, s.size())) || !s.all(s.family, given):
		return isApposed || isMet && !s.classes[0].Is(wordySurname) || isPlainSurname && (isKin || c[topic] > c[quoted])
	}
	return isPlainSurname || isKin || isMet || c[topic] > c[quoted] && !s.classes[0].Is(wordySurname)
}

// hasGivenName reports whether what follows the surname is usual in names, or too rare to be a word of its own.
// After a word such as 母亲, one such character of two is enough.
func (s *shape) hasGivenName(isApposed bool) bool {
	fitting := 0
	for i := s.family; i < s.size(); i++ {
		isRare := isRareWord(s.part(i, i+1)) && s.Counts[bounded] > 0 && s.count(s.family, s.size(), given) > 0
		if s.classes[i].Is(edge) && s.chars[i] != '小' && s.chars[i] != '一' {
			return false
		} else if s.classes[i].Is(given) || isRare {
			fitting++
		}
	}
	return fitting == s.size()-s.family || isApposed && fitting > 0 && s.Counts[bounded] > 0
}

func isRareWord(word string) bool {
	const rareCost = 13
	entry, isListed := vocabulary.Lookup(word)
	return !isListed || entry.Cost >= rareCost
}

// mayDescribe reports whether a surname is as often a colour, a stuff or a thing that starts a phrase.
func mayDescribe(surname rune) bool {
	return strings.ContainsRune("黄高金石白江雷龙毛万钱云墨柳蓝牛安关包梅单谷曲毕古米冷花风夜君秋宫凤玉铁元法叶"+
		"章段温易康严武祝尚盛游柴华解项麦景费席卫宗沙荣桑郎丛池麻迟乐储苍司崇戈典卿薄祖荣宁兰芦蒙柏蒲殷", surname)
}

// isKinWord spots 阿姐 and 小妹, which look like pet names.
func (s *shape) isKinWord() bool {
	return s.isFamiliar() && strings.ContainsRune("姐姊哥兄妹弟爹娘爸妈婆公叔姨嫂婶伯舅姑爷奶", s.chars[1])
}

// addPassingFamiliars gives 老周, 小周 and 雨儿 to the one person whom they can mean in a short text.
func (r *resolver) addPassingFamiliars() {
	if r.ledger.Floor() > 1 {
		return
	}
	var s shape
	for _, e := range r.ledger.Select(1, func(e *clue.Entry) bool {
		if e.Counts[freeLeft] == 0 || e.Counts[counted] > 0 || r.Owner(e.Form) != nil {
			return false
		}
		s.load(e)
		isPet := s.petEnding() != 0 && strings.HasSuffix(e.Form, "儿")
		return (s.isFamiliar() && e.Counts[topic]+e.Counts[met]+e.Counts[tags] > 0 || isPet) && !isOrdinary(e.Form)
	}) {
		s.load(e)
		if bearers, _ := r.mayGoBy(&s); len(bearers) == 1 {
			r.Attach(bearers[0], e.Form, e.Seen())
		}
	}
}
