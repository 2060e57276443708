package ja

import (
	"strings"

	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// A short text may name someone only once, so how it brings her in must be proof enough.

// endsWithOffice reports whether some text ends in a word for a rank or a trade, as 宰相 and 鍛冶師 are.
func endsWithOffice(s string) bool {
	last, size := lastRune(s), kanaBytes
	return endOf(s, office) != "" || strings.ContainsRune("師士官長員医氏", last) && text.IsHan(lastRune(s[:len(s)-size]))
}

// isPresented spots a word that is brought in as a person: 宰相のXが, 王太子X, and after a line, 父のXである.
// What a father owns is put the same way, so a word for a tie needs more than a rank does.
func isPresented(before, word, after string) bool {
	isPredicate := hasAnyPrefix(after, "だ。", "である。", "だった。", "であった。", "です。")
	lead, isLinked := strings.CutSuffix(before, "の")
	if !isLinked {
		lead, isLinked = strings.CutSuffix(before, "、")
	}
	switch {
	case !isLinked:
		return isKatakana(word) && endsWithOffice(before) && (isPredicate || hasAnyPrefix(after, "は", "。", "の声"))
	case !isKatakana(word) && length(word) > 3:
		return endsWithOffice(lead) || endOf(lead, role) != ""
	case endsWithOffice(lead) && isKatakana(word) && strings.HasPrefix(after, "は、"):
		return true
	}
	return isPredicate && (endsWithOffice(lead) || endOf(lead, role) != "") && followsPerson(lead)
}

// followsPerson reports whether the sentence before the one in hand is a line, or has a stranger as its subject.
func followsPerson(before string) bool {
	const reach = 80 * kanaBytes
	near := before[max(0, len(before)-reach):]
	previous := strings.TrimSpace(near[:max(0, strings.LastIndexAny(near, "。\n"))])
	if strings.HasSuffix(previous, "」") {
		return true
	}
	previous = previous[max(0, strings.LastIndexAny(previous, "。\n")):]
	for _, stranger := range strangers.All() {
		if strings.Contains(previous, stranger+"が") {
			return true
		}
	}
	return false
}

// isBroughtIn reports whether a word is presented as a person, or follows a role and then does what people do.
func isBroughtIn(e *clue.Entry) bool {
	c := &e.Counts
	isShaped := isKatakana(e.Form) || looksLikeGivenName(e.Form) || looksLikeSurname(e.Form)
	return isShaped && length(e.Form) > 1 && c[pointed]+c[sited]+c[located] == 0 &&
		(c[presented] > 0 || c[introduced] > 0 && c[speaks]+c[acts] > 0 || classOf(e.Form).Is(surname) && c[addressed] > 0)
}

// isHailed reports whether a short text calls someone to her face by a surname and a title, as in 森先生.
func (r *resolver) isHailed(name, title string) bool {
	e := r.ledger.Get(name)
	return r.floor == 1 && e.Counts[addressed] > 0 && e.Counts[honoured] == e.Seen() && length(name) <= 2 &&
		text.IsHan(firstRune(name)) && !classOf(name).Is(notName) && hasAnyPrefix(title, "先生", "先輩", "くん")
}
