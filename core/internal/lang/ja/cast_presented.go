package ja

import (
	"strings"

	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// A short text may name someone only once, so how it brings her in must be proof enough.

// endsWithOffice reports whether some text ends in a word for a rank or a trade, as 宰相 and 鍛冶師 are.
func endsWithOffice(s string) bool {
	last, size := text.LastRune(s), kanaBytes
	return endOf(s, office) != "" ||
		strings.ContainsRune("師士官長員医氏", last) && text.IsHan(text.LastRune(s[:len(s)-size]))
}

// isPresented spots a word that is brought in as a person: 宰相のXが, 王太子X, 答えたのはX, and after a line, 父のXである.
// What a father owns is put the same way, so the plainest words for kin need more than the others do.
func isPresented(before, word, after string) bool {
	isPredicate := hasAnyPrefix(after, "。", "だ。", "である。", "だった。", "であった。", "です。")
	isSubject := hasAnyPrefix(after, "は", "が")
	lead, isLinked := withoutLink(before)
	kin := endOf(lead, role)
	switch {
	case isPredicate && hasAnySuffix(strings.TrimSuffix(before, "、"), clefts.All()...):
		return true
	case looksBorrowed(word):
		return false
	case !isLinked:
		return isKatakana(word) && endsWithOffice(before) && (isPredicate || hasAnyPrefix(after, "は", "の声"))
	case kin == "" && !endsWithOffice(lead):
		return false
	case isPredicate && followsPerson(lead):
		return true
	case !isKatakana(word):
		return length(word) > 3 || (isPredicate || isSubject) && kin != "" && charClass(text.LastRune(word)).Is(givenEnd)
	case owners.Has(kin):
		sentence, _, _ := strings.Cut(after[:min(len(after), 30*kanaBytes)], "。")
		return isSubject && strings.Contains(sentence, "を")
	}
	return isPredicate || strings.HasPrefix(after, "は") || kin != "" && hasAnyPrefix(after, "が", "と")
}

// looksBorrowed spots the shape of a word from English. Some names have it too, and must prove themselves by deeds.
func looksBorrowed(word string) bool {
	const longestName = 7
	return isKatakana(word) && !strings.ContainsFunc(word, isDot) &&
		(length(word) > longestName || hasAnySuffix(word, borrowedEnds.All()...) || endOf(word, ordinary) != "")
}

// withoutLink cuts off what joins a role to the name after it.
func withoutLink(before string) (lead string, isLinked bool) {
	for _, link := range [...]string{"の", "、", "・", "である"} {
		if lead, isLinked = strings.CutSuffix(before, link); isLinked {
			break
		}
	}
	return lead, isLinked
}

// isOwnName spots 私、X、十六歳 and 私がXだ.
func isOwnName(before, word, after string) bool {
	if isKatakana(word) {
		return hasAnySuffix(before, "私が", "わたしが", "俺が", "僕が") && hasAnyPrefix(after, "だ」", "だ。", "です")
	}
	return length(word) > 2 && hasAnySuffix(before, "私、", "わたし、", "あたし、", "俺、", "僕、") &&
		hasAnyPrefix(after, "、", "は", "。")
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
		(c[presented] > 0 || c[introduced] > 0 && c[speaks]+c[acts] > 0 ||
			classOf(e.Form).Is(surname) && c[addressed] > 0)
}

// isHailed reports whether a short text calls someone to her face by a surname and a title, as in 森先生.
func (r *resolver) isHailed(name, title string) bool {
	e := r.ledger.Get(name)
	return r.floor == 1 && e.Counts[addressed] > 0 && e.Counts[honoured] == e.Seen() && length(name) <= 2 &&
		text.IsHan(text.FirstRune(name)) && !classOf(name).Is(notName) && hasAnyPrefix(title, "先生", "先輩", "くん")
}
