package search

import "slices"

// leaders keeps the best candidates that it is offered, in order: none that the query rejects, and
// only the best of the messages that one speaker worded alike.
type leaders struct {
	*searcher
	best     []candidate
	room     int
	wordings table // of all that it has taken
}

func (s *searcher) leaders(room int) leaders {
	return leaders{searcher: s, best: make([]candidate, 0, room+1), room: room}
}

// floor is the score below which no candidate is taken.
func (l *leaders) floor() float32 {
	if len(l.best) < l.room {
		return 0
	}
	return l.best[l.room-1].score
}

func (l *leaders) offer(c candidate) {
	if c.score < l.floor() || c.score == l.floor() && len(l.best) == l.room && l.compare(c, l.best[l.room-1]) > 0 {
		return
	}
	if l.query.Rejects != nil && l.query.Rejects(l.key(c.slot)) {
		return
	}
	place := l.placeOf(c)
	if wording := l.entries[c.slot].wording; wording != 0 && l.wordings.get(uint64(wording)) == 0 {
		l.wordings.set(uint64(wording), 1)
	} else if wording != 0 {
		twin := slices.IndexFunc(l.best, func(other candidate) bool { return l.entries[other.slot].wording == wording })
		if twin >= place {
			l.best = slices.Delete(l.best, twin, twin+1)
		} else if twin >= 0 {
			return
		}
	}
	l.best = append(l.best, c)
	copy(l.best[place+1:], l.best[place:])
	l.best[place] = c
	l.best = l.best[:min(len(l.best), l.room)]
}

// placeOf searches by halves. Scores nearly always decide, which spares a call for each step.
func (l *leaders) placeOf(c candidate) int {
	low, high := 0, len(l.best)
	for low < high {
		if middle := (low + high) / 2; l.best[middle].score > c.score ||
			l.best[middle].score == c.score && l.compare(l.best[middle], c) < 0 {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
