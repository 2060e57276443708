package ja

import (
	"strings"

	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// kindOfThing judges a word by its head, or by the verbs of motion after it.
func kindOfThing(e *clue.Entry, ledger *clue.Ledger) clue.Kind {
	c, word, floor := &e.Counts, e.Form, ledger.Floor()
	if classOf(word).Is(notName) || c[titled] > 0 || c[honoured] > 0 && e.Share(c[honoured], 2) ||
		length(word) < 2 || e.Share(c[inflected], 50) || e.Share(c[pointed], 34) {
		return ""
	}
	if c[banded] > 0 {
		return clue.Faction
	}
	if e.Share(c[armed], 30) {
		return clue.Object
	}
	if classOf(word).Is(region) || classOf(word).Is(town) && !e.Share(c[speaks]+c[acts]+
		c[honoured], 10) && c[addressed] <= c[located] || c[sited] > 0 && c[speaks]+c[acts] == 0 {
		return clue.Location
	}
	head := endOf(word, place|faintPlace|faction)
	stem := strings.TrimSuffix(word, head)
	class, isForeign := classOf(head), isKatakana(stem) && !classOf(stem).Is(ordinary)
	// In a short text, one mention must do for a long head after something like a name.
	isPlain := floor == 1 && length(head) > 1 && !classOf(stem).Is(ordinary) && !strings.HasPrefix(head, "の") &&
		strings.ContainsFunc(stem, isNameChar)
	switch {
	case head == "" || length(stem) < 2 && !strings.HasPrefix(head,
		"ヶ") && (length(head) < 2 || !isNameChar(text.FirstRune(stem)) || e.Seen() <= floor):
		// With no head to go by, only a katakana word stands out from 学校 or 台所.
		isLongAndIdle := floor == 1 && length(word) > 4 && e.Seen() > 1 && personal(e) == 0
		if isKatakana(word) && (c[located] > floor || isLongAndIdle) && e.Share(c[located], 25) {
			return clue.Location
		}
	case strings.ContainsRune("一二三四五六七八九十各全同本", text.FirstRune(stem)) && classOf(stem).Is(ordinary):
	case isRealm(word) && !class.Is(faction):
		return clue.Location
	case class.Is(faction):
		if e.Seen()+ledger.Get(word+"長").Seen() > 1 || isForeign && length(head) > 1 || isPlain || isKatakana(head) {
			return clue.Faction
		}
	case class.Is(place):
		if isForeign || isPlain || e.Seen() > 1 && !classOf(stem).Is(ordinary) || c[located] > 0 && looksLikeSurname(stem) {
			return clue.Location
		}
	case classOf(stem).Is(ordinary):
	case isForeign, c[located] > 0 && e.Seen() > min(2, floor),
		floor == 1 && e.Seen() > 1 && personal(e) == 0 && (!looksLikeSurname(word) || c[subject] == 0):
		return clue.Location
	}
	return ""
}

// addLongForms gives a place the fuller forms that it sometimes takes, as 王都アルカ and アルカの街.
func (r *resolver) addLongForms(site *clue.Figure) {
	for _, word := range placeLeads.All() {
		form := word + site.Name
		if isSettlement(word) {
			form = site.Name + word
		}
		if seen := r.ledger.Get(form).Counts[sited]; seen > 0 && seen < site.Weight {
			r.Attach(site, form, 0)
		}
	}
}
