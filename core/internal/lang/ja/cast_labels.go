package ja

import (
	"strings"

	"mnemograph/core/internal/read/clue"
)

// readBracketed notes a name in brackets that a word before it says the kind of,
// as in ギルド『北の星』. The bracket lies from open to start. It returns where to read on.
func (s *surveyor) readBracketed(open, start int) int {
	const longest = 10 * kanaBytes
	size := strings.IndexAny(s.text[start:min(len(s.text), start+longest+kanaBytes)], "』》〉、。！？\n")
	if size < 2*kanaBytes || !hasAnyPrefix(s.text[start+size:], "』", "》", "〉") {
		return start
	}
	name, before := s.text[start:start+size], s.text[:open]
	var cue clue.Cue
	switch {
	case endOf(before, band) != "":
		cue = banded
	case endOf(before, placeLead|sign) != "":
		cue = sited
	case s.notes.Find(name) == nil || runEnd(s.text, start) == start+size:
		return start
	default:
		s.notes.Of(name)[clue.Seen]++
		return start + size
	}
	counts := s.notes.Of(name)
	counts[clue.Seen]++
	counts[cue]++
	return start + size
}

// noteLongForm notes 王都アルカ or アルカの街 for a word in katakana, and returns the word before it, if any.
func (s *surveyor) noteLongForm(start, end int) (lead string) {
	lead = endOf(s.text[:start], placeLead)
	if lead != "" && !isSettlement(lead) {
		s.notes.Of(s.text[start-len(lead) : end])[sited]++
	} else if head := startOf(s.text[end:], placeLead); isSettlement(head) {
		s.notes.Of(s.text[start : end+len(head)])[sited]++
	}
	return lead
}
