package zh

import "unicode"

const (
	longestNative  = 4  // 欧阳青云, 白发魔女
	longestForeign = 12 // with its dots
)

// propose notes every string that starts at i and has the shape of a name.
func (s *surveyor) propose(i int) {
	c := &s.cells[i]
	if c.depth > 0 && !s.cells[i-int(c.depth)].class.Is(edge) {
		return
	}
	if size := s.surnameAt(i); size > 0 {
		s.proposeSurnamed(i, i+size)
	}
	if c.class.Is(stop) {
		return
	}
	if c.char == '老' || c.char == '小' || c.char == '阿' {
		s.proposeFamiliar(i)
	}
	s.proposePetName(i)
	if c.class.Is(han) && c.char == s.cells[i+1].char && c.inQuote && s.isAddressed(i, i+2) {
		s.offer(i, i+2) // 桐桐
	}
	if c.class.Is(foreign) && (!s.cells[i-1].class.Is(foreign) || s.isFreeLeft(i)) {
		s.proposeForeign(i)
	}
	if s.isBreak(i-1) || s.before(i).Is(social|naming|role) {
		s.proposeSubject(i)
	}
}

// proposeSurnamed offers a surname with a title or with a given name, which starts at j.
func (s *surveyor) proposeSurnamed(i, j int) {
	if c := &s.cells[i]; c.size > 1 && c.starts.Is(common) && !s.cells[i+2].class.Is(given) {
		return
	}
	if !s.proposeTitled(i, j) && s.cells[j].class.Is(numeral) {
		s.proposeTitled(i, j+1) // 王二嫂
	}
	if !s.mayEndName(j) && !s.cells[j].class.Is(given) {
		return
	}
	s.offer(i, j+1)
	if s.mayEndName(j+1) && (s.cells[j+1].class.Is(given) || s.isFreeRight(j+2)) {
		s.offer(i, j+2)
		if s.cells[j+1].class.Is(given) || s.verbAt(j+2) != 0 || s.isBreak(i-1) {
			s.offer(j, j+2)
		}
	}
}

func (s *surveyor) proposeTitled(i, j int) bool {
	next := &s.cells[j]
	if next.starts.Is(title) {
		s.offer(i, j+int(next.size))
	}
	return next.starts.Is(title)
}

// proposePetName offers 雨儿, 雨姐姐 and 雨二爷.
func (s *surveyor) proposePetName(i int) {
	c, j := &s.cells[i], i+1
	if s.cells[j].class.Is(numeral) && isOrdinal(s.cells[j].char) {
		j++
	}
	ending := &s.cells[j]
	if !ending.starts.Is(petEnding) || !s.isFreeLeft(i) {
		return
	}
	if c.class.Is(given) || !c.class.Is(edge) && c.inQuote && ending.char != '子' {
		s.offer(i, j+int(ending.size))
		s.offer(i, j+1)
	}
}

// proposeNameWithTitle offers 雨桐姐 and 格雷博士, whose title starts at j.
func (s *surveyor) proposeNameWithTitle(j int) {
	end := j + int(s.cells[j].size)
	if end == j+1 && !s.cells[j].class.Is(petEnding) {
		return
	}
	for i := j - 1; i >= j-longestNative && s.cells[i].class.Is(proper) && !s.cells[i].class.Is(stop); i-- {
		if i < j-1 && s.isFreeLeft(i) {
			s.offer(i, j)
			s.offer(i, end)
		}
	}
}

// mayEndName reports whether the character could be the last of a name.
func (s *surveyor) mayEndName(i int) bool {
	c := &s.cells[i]
	return c.class.Is(han) && !c.class.Is(stop) && (c.size == 1 || !c.starts.Is(common))
}

// proposeFamiliar offers 老王, 小雨, 阿K and 小王总.
func (s *surveyor) proposeFamiliar(i int) {
	next := &s.cells[i+1]
	switch {
	case next.class.Is(latin) && !s.cells[i+2].class.Is(latin):
		s.offer(i, i+2)
	case s.mayEndName(i+1) && (next.class.Is(surname|given) || s.cells[i].char == '阿'):
		s.offer(i, i+2)
		if next.class.Is(surname) {
			s.proposeTitled(i, i+2)
		}
	}
}

// proposeForeign offers a run of characters that spell by sound, and its parts.
func (s *surveyor) proposeForeign(i int) {
	j, word := i, i
	for ; j-i < longestForeign; j++ {
		if isDot(s.cells[j].char) && s.cells[j+1].class.Is(han) {
			s.offer(word, j)
			if word = j + 1; s.cells[word].class.Is(surname) && !s.cells[word+1].class.Is(foreign) {
				s.offer(i, word+1) // 艾伦·陈
			}
		} else if c := &s.cells[j]; !c.class.Is(foreign) || c.size > 1 && c.starts.Is(common) ||
			j > word+1 && c.class.Is(speech|action) {
			break
		}
	}
	if j-word >= 3 || word > i && j-word == 2 {
		s.offer(i, j)
		s.offer(word, j)
	}
}

// proposeLatin offers a capitalised word such as Amy.
func (s *surveyor) proposeLatin(i int) {
	j := i
	for j-i <= longestForeign && s.cells[j].class.Is(latin) {
		j++
	}
	if j-i <= longestForeign && unicode.IsUpper(s.cells[i].char) && unicode.IsLower(s.cells[i+1].char) {
		s.offer(i, j)
	}
}

// proposeSubject offers what opens a clause and is followed by a person's verb.
// The first two characters are offered regardless, so that a word's dull uses
// are counted along with its promising ones.
func (s *surveyor) proposeSubject(i int) {
	if c := &s.cells[i]; c.size > 1 && c.starts.Is(common) && !c.starts.Is(ordinary) {
		return
	}
	for j := i + 2; j <= i+longestNative && s.cells[j-1].class.Is(han) && !s.cells[j-1].class.Is(stop); j++ {
		opens := j == i+2 && s.isBreak(i-1) && !(s.cells[i].class | s.cells[i+1].class).Is(speech|action|adverb)
		if s.mayEndName(j-1) &&
			(opens || s.verbAt(j) != 0 || s.isAddressed(i, j) || s.before(i).Is(naming) && s.isBreak(j)) {
			s.offer(i, j)
		}
	}
}

// proposeHeaded offers the strings that end in the head word at j, such as 城 or 集团.
func (s *surveyor) proposeHeaded(j int) {
	const longestStem = 4
	head := &s.cells[j]
	if head.depth > 0 && head.size == 1 {
		return
	}
	end := j + int(head.size)
	if letter := &s.cells[j-1]; head.class.Is(place) && unicode.IsUpper(letter.char) && !s.cells[j-2].class.Is(latin) {
		s.offer(j-1, j+1)
	}
	for i := j - 1; i >= j-longestStem && s.cells[i].class.Is(han) &&
		(!s.cells[i].class.Is(stop) || j-i == 2 && s.cells[i].char == '听'); i-- {
		if s.isFreeLeft(i) ||
			j-i == 2 && (head.starts.Is(place|faction|style) || s.cells[i].class.Is(scenic) && s.cells[i+
				1].class.Is(proper|scenic)) {
			s.offer(i, end)
		}
	}
}

// offer makes the cells from i up to j a candidate, unless they are a common word or the start of one.
func (s *surveyor) offer(i, j int) {
	first := &s.cells[i]
	if j-i < 2 || int(first.size) > j-i && first.starts.Is(ordinary) || first.size > 1 && s.word(i, j).Is(common|surname) {
		return
	}
	s.enter(i, j)
	if s.cells[j].char == '家' && s.cells[j+1].char == '的' {
		s.enter(i, j+2)
	}
}

func (s *surveyor) enter(i, j int) {
	s.notes.Of(s.written(i, j))
	s.offered.add(s.cells[i].char, s.cells[i+1].char, j-i)
}
