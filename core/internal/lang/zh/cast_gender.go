package zh

import (
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
)

// nextPronoun returns the 他 or 她 that soon opens a clause of narration, or 0.
// After a verb of meeting, seeing or thinking, it is as likely to be someone else.
func (s *surveyor) nextPronoun(j int) rune {
	const reach = 30
	for end := min(j+reach, len(s.cells)-margin); j < end && s.cells[j].char != '\n' && !s.cells[j].inQuote; j++ {
		c := &s.cells[j]
		switch {
		case c.char == '他' || c.char == '她':
			if s.isBreak(j-1) && s.cells[j+1].char != '们' {
				return c.char
			}
			return 0
		case c.starts.Is(social|role|title) && (c.size > 1 || c.depth == 0),
			c.class.Is(edge) && (c.char == '看' || c.char == '听' || c.char == '想' || c.char == '知'):
			return 0
		}
	}
	return 0
}

// genderAround returns what the words beside a name say of its bearer:
// 丫鬟春桃, 周平先生, 周平这小子, 周平的妻子, 周平拍马.
func (s *surveyor) genderAround(i, j int) lang.Gender {
	link := s.cells[j].char
	next, then := s.cells[j].starts, s.cells[j+1].starts
	switch before := s.cells[i-1].ends; {
	case before.Is(role) && before.Is(female|male):
		return before.Gender(female, male)
	case link == '的' && then.Is(mate):
		return then.Gender(male, female)
	case (link == '这' || link == '那') && s.cells[j+1].size > 1 && then.Is(title):
		return then.Gender(female, male)
	case s.cells[j].size == 1:
		return ""
	case next.Is(mate) && !next.Is(title):
		return next.Gender(male, female)
	case next.Is(action), next.Is(title) && !next.Is(elder):
		return next.Gender(female, male)
	}
	return ""
}

// votes weighs a title above the words beside a name, those above
// pronouns, and those above the characters of a given name.
func (s *shape) votes(pronounWeight int32) clue.Votes {
	const beside = 3
	c := &s.Counts
	votes := clue.Votes{Female: pronounWeight*c[she] + beside*c[womanly], Male: pronounWeight*c[he] + beside*c[manly]}
	_, class := s.titled()
	if class == 0 {
		class = s.petEnding() &^ relative
	}
	if whole := s.word(0, s.size()); whole.Is(rank) {
		class = whole
	}
	if class.Is(title | rank) {
		votes.Vote(clue.VotesFor(class.Gender(female, male), clue.Certain))
	} else if s.isNumbered() {
		votes.Male += beside
	} else if s.petEnding() == 0 && (s.isFullName() || s.size() == 2) {
		votes.Vote(clue.Votes{
			Female: int32(s.count(s.family, s.size(), female)), Male: int32(s.count(s.family, s.size(), male)),
		})
	}
	return votes
}

// pronounWeight is 0 for a book that writes 他 for women too, as old ones do.
func pronounWeight(candidates []candidate) int32 {
	const oneIn = 20 // a copyist's stray 她 does not make a book modern
	var women, men int32
	for _, c := range candidates {
		women, men = women+c.Counts[she], men+c.Counts[he]
	}
	if women*oneIn > men {
		return 2
	}
	return 0
}

// predatesShe reports whether a chapter writes 他 for women too, as all did before the 1920s.
// A modern chapter of men alone lacks 她 as well, but does not tag every speech with 道.
func predatesShe(chapter string) bool {
	const often = 15
	return !strings.Contains(chapter, "她") && strings.Count(chapter, "道：") >= often
}
