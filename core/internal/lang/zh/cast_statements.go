package zh

// noteCourtesyName reads 姓周，名平，字子安 and 周平，字子安, with the mark at i.
func (s *surveyor) noteCourtesyName(i int) {
	from := i + int(s.cells[i].size)
	to := from + 2
	if s.cells[i].depth > 0 || !s.isNameLike(from, to) || !(s.cells[from].class | s.cells[from+1].class).Is(given) ||
		!s.isBreak(to) && !s.cells[to].class.Is(edge) {
		return
	}
	end := s.skipComma(i)
	family, name := s.spelledOutName(end)
	for start := end - 2; name == "" && start >= end-longestNative; start-- {
		size := s.surnameAt(start)
		if size > 0 && s.cells[start].depth == 0 && start+size < end && end-start-size <= 2 &&
			s.isNameLike(start+size, end) {
			family, name = s.written(start, start+size), s.written(start, end)
			s.offer(start, end)
		}
	}
	if name == "" && (s.isBreak(end-2) || s.cells[end-2].char == '名') && s.isNameLike(end-1, end) {
		name = s.written(end-1, end) // old books call a man by his given name alone
	}
	if name == "" {
		return
	}
	s.offer(from, to)
	s.notes.Link(name, s.written(from, to), "")
	s.notes.Link(name, family+s.written(from, to), "")
	if s.cells[to+1].char == '后' && s.cells[to+2].char == '改' && s.isBreak(to+5) {
		s.notes.Link(name, s.written(to+3, to+5), "")
		s.notes.Link(name, family+s.written(to+3, to+5), "")
	}
}

// spelledOutName reads 姓周，名平 backwards from its end.
func (s *surveyor) spelledOutName(end int) (family, name string) {
	for mark := end - 2; mark >= end-3; mark-- {
		if s.cells[mark].char != '名' && s.cells[mark].char != '讳' {
			continue
		}
		familyEnd := mark
		if char := s.cells[mark-1].char; char == '单' || char == '双' {
			familyEnd--
		}
		familyEnd = s.skipComma(familyEnd)
		for start := familyEnd - 1; start >= familyEnd-2; start-- {
			if s.cells[start-1].char == '姓' {
				family = s.written(start, familyEnd)
				return family, family + s.written(mark+1, end)
			}
		}
	}
	return "", ""
}

// noteAlias reads 周平，化名李四, with the statement's verb at i.
func (s *surveyor) noteAlias(i int) {
	from, end := i+int(s.cells[i].size), s.skipComma(i)
	if s.cells[i].size == 1 && end == i {
		return // 号 is a verb only after a pause
	}
	if s.isQuoteMark(from) {
		from++
	}
	to := from
	for to-from <= longestNative && s.cells[to].class.Is(han) && !s.cells[to].class.Is(stop) {
		to++
	}
	if s.isQuoteMark(end - 1) {
		end--
	}
	start := s.nameEndingAt(end)
	if to-from < 2 || to-from > longestNative || start == end || s.word(from, to).Is(common) {
		return
	}
	s.offer(start, end)
	s.offer(from, to)
	s.notes.Link(s.written(start, end), s.written(from, to), s.written(start, to))
}

// nameEndingAt returns the start of the likeliest name that ends at end, or end.
func (s *surveyor) nameEndingAt(end int) int {
	start := end
	for i := end - 2; i >= end-longestNative && s.isNameLike(i, end); i-- {
		if s.cells[i].class.Is(numeral|action) && !(end-i == 2 && s.cells[i-1].class.Is(surname)) {
			break
		}
		if s.isBreak(i-1) || s.isFreeLeft(i) && start == end || s.surnameAt(i) > 0 && end-i <= 3 {
			start = i
		}
	}
	if start < end && s.word(start, end).Is(common) {
		return end
	}
	return start
}

func (s *surveyor) isNameLike(i, j int) bool {
	for _, c := range s.cells[i:j] {
		if !c.class.Is(han) || c.class.Is(stop) {
			return false
		}
	}
	return true
}

// skipComma steps back over a comma just before i.
func (s *surveyor) skipComma(i int) int {
	if char := s.cells[i-1].char; char == '，' || char == ',' {
		return i - 1
	}
	return i
}

func (s *surveyor) isQuoteMark(i int) bool {
	switch s.cells[i].char {
	case '“', '”', '‘', '’', '「', '」', '『', '』', '"':
		return true
	}
	return false
}
