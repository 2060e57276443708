package zh

import (
	"strings"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
)

type surveyor struct {
	line
	notes   *clue.Notes
	offered lengths
	stage   clue.Stage
}

var spareSurveyors = sync.Pool{New: func() any { return new(surveyor) }}

// surveyNames proposes a chapter's candidates, then counts every use of each.
func surveyNames(chapter string, notes *clue.Notes) {
	s := spareSurveyors.Get().(*surveyor)
	defer spareSurveyors.Put(s)
	s.read(clue.Unwrap(chapter))
	s.notes, s.offered, s.stage = notes, lengths{}, clue.Stage{}
	end := len(s.cells) - margin
	for i := margin; i < end; i++ {
		c := &s.cells[i]
		if c.class.Is(latin) && !s.cells[i-1].class.Is(latin) {
			s.proposeLatin(i)
		}
		if !c.class.Is(han) {
			if c.char == '《' || s.isQuoteMark(i) {
				s.noteTerm(i)
			}
			continue
		}
		s.propose(i)
		if c.starts.Is(heads | style) {
			s.proposeHeaded(i)
		}
		if c.starts.Is(title) {
			s.proposeNameWithTitle(i)
		}
		if c.starts.Is(rank) && c.depth == 0 {
			s.proposeRank(i)
		}
		if c.starts.Is(city|office) && c.depth == 0 {
			s.offer(i, i+int(c.size))
		}
		if c.starts.Is(courtesyMark) {
			s.noteCourtesyName(i)
		} else if c.starts.Is(aliasMark) && c.depth == 0 {
			s.noteAlias(i)
		}
	}
	for i := margin; i < end; i++ {
		for size := range s.offered.of(s.cells[i].char, s.cells[i+1].char) {
			if i+size <= end {
				s.count(i, i+size)
			}
		}
	}
	s.text, s.notes, s.stage = "", nil, clue.Stage{}
}

// count weighs one use of the cells from i up to j, if they are a candidate.
func (s *surveyor) count(i, j int) {
	counts := s.notes.Find(s.written(i, j))
	if counts == nil || s.cells[j].class.Is(latin) && s.cells[j-1].class.Is(latin) {
		return
	}
	first := &s.cells[i]
	word := i - int(first.depth)
	if word < i && !s.cells[word].class.Is(stop|social|adverb|numeral) && s.verbAt(j) != speech {
		if first.class.Is(surname) && j-i == 2 && s.cells[word].starts.Is(ordinary) {
			return
		}
	}
	left, right, before := s.isFreeLeft(i) && first.depth == 0, s.isFreeRight(j), s.before(i)
	counts[clue.Seen]++
	counts.Mark(freeLeft, left)
	counts.Mark(freeRight, right)
	counts.Mark(bounded, left && right)
	counts.Mark(quoted, first.inQuote)
	counts.Mark(counted, before.Is(measure) && !before.Is(speech))
	gender := s.genderAround(i, j)
	counts.Mark(womanly, gender == lang.Female)
	counts.Mark(manly, gender == lang.Male)
	if !left {
		return
	}
	isApart := s.isSetApart(i, j)
	counts.Mark(apart, isApart)
	verb := s.verbAt(j)
	if last := &s.cells[j-1]; last.size > 1 && last.starts.Is(speech|action) {
		verb = 0 // the verb of 周大笑 starts inside the form
	}
	counts.Mark(speaks, verb.Is(speech))
	counts.Mark(acts, verb == action && !before.Is(locative))
	counts.Mark(tags, !first.inQuote && s.isQuoteMark(i-1) && s.cells[i-2].inQuote && s.isBreak(i-2) &&
		!s.isBreak(j) && right)
	counts.Mark(topic, s.isBreak(i-1) && right && !s.isBreak(j))
	counts.Mark(addressed, s.isAddressed(i, j))
	counts.Mark(met, before.Is(social|role) && (right || isApart && !s.cells[j].class.Is(given)) ||
		s.cells[i-1].char == '、' && right || s.cells[j].char == '、')
	if before.Is(role) && (right || s.cells[j-1].class.Is(given)) {
		s.notes.Of(afterRole(s.written(i, j)))[clue.Seen]++
	} else if s.cells[j-1].char == '氏' && s.cells[i-2].char == '夫' && s.cells[i-1].char == '人' {
		s.notes.Of(heldBy(lady, s.written(i, j)))[clue.Seen]++
	}
	counts.Mark(entitled, s.cells[j].size > 1 && s.cells[j].starts.Is(title))
	counts.Mark(named, before.Is(naming) && s.isBreak(j))
	counts.Mark(located, before.Is(locative) &&
		(verb == 0 || s.cells[j-1].ends.Is(place) || s.cells[i-1].char == '从' && s.cells[j+1].char == '来') &&
		!strings.ContainsRune("家的那这面身手眼心耳", s.cells[j].char))
	if s.isBreak(i-1) && !first.inQuote && right {
		pronoun := s.nextPronoun(j)
		counts.Mark(she, pronoun == '她')
		counts.Mark(he, pronoun == '他')
	}
	family := s.surnameAt(i)
	switch last := s.cells[j-1].char; {
	case (last == '母' || j-i > 2 && s.cells[j-3].char == '老') && !first.inQuote && isDowager(s.written(i, j)):
		s.stage.Enter(s.notes, s.written(i, j), int(first.at))
	case first.char == '老' && j-i == 3 && first.starts.Is(rank), family > 0 && i+family < j &&
		s.word(i+family, j).Is(title), j-i == 2 && first.char == '老' && s.cells[i+1].class.Is(surname),
		j-i > 2 && first.char == '小' && s.cells[i+1].class.Is(surname) && s.word(i+2, j).Is(title):
		if first.inQuote {
			s.stage.Call(s.notes, s.written(i, j), int(first.at))
		}
	case !first.inQuote &&
		(family > 0 && j-i == family+2 || right && first.class.Is(proper) && s.cells[j-1].class.Is(given)):
		s.stage.Enter(s.notes, s.written(i, j), int(first.at))
	}
}
