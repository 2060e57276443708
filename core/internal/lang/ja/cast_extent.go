package ja

import (
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// withHead extends a katakana word over a head such as 王国 or の森.
func (s *surveyor) withHead(end int) int {
	head := startOf(s.text[end:], place|faintPlace|faction)
	after := s.text[end+len(head):]
	if head == "" || text.IsHan(text.FirstRune(after)) || honorificAt(s.text[end:]) != "" ||
		!startsWithParticle(after) || isSettlement(head) {
		return end
	}
	return end + len(head)
}

// withLandscape extends kanji over the rest of 常闇の森 or 迷いの森.
func (s *surveyor) withLandscape(start, end int) int {
	at := end
	if strings.ContainsRune("きいりみえれびし", text.FirstRune(s.text[at:])) {
		at += kanaBytes
	}
	head := startOf(s.text[at:], place)
	if at-start == kanaBytes || !strings.HasPrefix(head, "の") || isSettlement(head) ||
		text.IsHan(text.FirstRune(s.text[at+len(head):])) {
		return end
	}
	return at + len(head)
}

// isSettlement spots the heads that describe a place without being part of its name.
func isSettlement(head string) bool {
	return hasAnyPrefix(head, "の街", "の町", "の村", "の都")
}

// isRealm spots 魔王城 and 魔王軍, where the rank is part of the name.
func isRealm(run string) bool {
	return hasAnySuffix(run, "王城", "王軍", "王領") && length(run) == 3
}

// withShopName extends a word such as 喫茶 over the hiragana that name the shop.
func (s *surveyor) withShopName(start, end int) int {
	const shortest, longest = 2, 5
	run := s.text[start:end]
	if !classOf(run).Is(sign) && endOf(run, sign) == "" || startsWithParticle(s.text[end:]) {
		return end
	}
	for size, to := 1, end; size <= longest && text.IsHiragana(text.FirstRune(s.text[to:])); size++ {
		if to += kanaBytes; size >= shortest && startsWithParticle(s.text[to:]) && !hasAnyPrefix(s.text[to:], "も", "ら") {
			return to
		}
	}
	return end
}

// kanaBefore returns where the hiragana of ひだまり食堂 start, given where its head does.
func (s *surveyor) kanaBefore(head int) int {
	const shortest, longest = 3, 5
	start := head
	for text.IsHiragana(text.LastRune(s.text[:start])) && head-start <= longest*kanaBytes {
		start -= kanaBytes
	}
	if text.IsCJK(text.LastRune(s.text[:start])) {
		if !strings.ContainsRune("はがをにのとでへ", text.FirstRune(s.text[start:])) {
			return head
		}
		start += kanaBytes
	}
	size := (head - start) / kanaBytes
	if size < shortest || size > longest ||
		strings.ContainsRune("はがをにのとでへないたるらも", text.LastRune(s.text[:head])) &&
			!classOf(s.text[start:head]).Is(kanaName) {
		return head
	}
	return start
}

// withGivenName extends a surname over a given name in kana or after a space,
// and a noun over a head in katakana.
func (s *surveyor) withGivenName(start, end int) int {
	after := s.text[end:]
	next, size := utf8.DecodeRuneInString(after)
	switch {
	case text.IsKatakana(next):
		kana := s.text[end:runEnd(s.text, end)]
		if classOf(kana).Is(faction|place) || end-start == kanaBytes && colours.Has(s.text[start:end]) ||
			looksLikeSurname(s.text[start:end]) && length(kana) > 1 && length(kana) <= 4 &&
				!classOf(kana).Is(ordinary|honorific) {
			return end + len(kana)
		}
	case !looksLikeSurname(s.text[start:end]):
	case (next == ' ' || next == '　') && text.IsHan(text.FirstRune(after[size:])):
		if to := runEnd(s.text, end+size); looksLikeGivenName(s.text[end+size : to]) {
			return to
		}
	default:
		return end + len(startOf(after, kanaName))
	}
	return end
}
