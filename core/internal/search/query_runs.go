package search

import (
	"unicode/utf8"

	"mnemograph/core/internal/text"
)

// character is one of an unspaced run in a query.
type character struct {
	r   rune
	use use
	// kana is the length of the word in hiragana or katakana that it is part of.
	kana int
}

func readRun(s string, uses []use) []character {
	var run []character
	var before character
	for i, r := range s {
		c := character{r: r, use: uses[i]}
		if c.use == subject && text.IsHiragana(r) &&
			(before.use == inflection || before.use == subject && text.IsHan(before.r)) {
			c.use = inflection
		}
		run, before = append(run, c), c
	}
	for start, end := 0, 0; start < len(run); start = end {
		for end = start + 1; end < len(run) && run[end].use == run[start].use && sameKana(run[start].r, run[end].r); {
			end++
		}
		for i := start; i < end && sameKana(run[i].r, run[i].r); i++ {
			run[i].kana = end - start
		}
	}
	return run
}

func sameKana(a, b rune) bool {
	return text.IsHiragana(a) && text.IsHiragana(b) || text.IsKatakana(a) && text.IsKatakana(b)
}

// addRun adds each character and pair of a run. The query's subject has so many
// characters in all.
func (l *termList) addRun(run []character, characters int) {
	for i, c := range run {
		single := queryTerm{term: characterTerm(c.r), word: string(c.r), use: c.use, weight: 1, proof: oneOf(characters)}
		if length := wordLength(run, i); length == 1 {
			single.proof = proven
		} else if length < longWord {
			single.wholeProof = proven
		}
		// A kana is a sound, and a particle no subject, unless it is all there is.
		if len(run) == 1 || c.kana == 0 && c.use != particle {
			l.add(single)
		}
		if i+1 == len(run) {
			break
		}
		next := run[i+1]
		pair := queryTerm{term: pairTerm(c.r, next.r), use: max(c.use, next.use), weight: 1, proof: proven}
		pair.word = string([]rune{c.r, next.r})
		switch {
		case pair.use == particle && len(run) > 2 && c.use == next.use:
			continue
		case c.use == next.use && sameKana(c.r, next.r):
			// A long word may be a compound, one part of which is enough.
			pair.proof = oneOf(min(c.kana-1, longWord))
		case pair.use > inflection && text.IsHan(c.r) && text.IsHan(next.r) &&
			(c.use == subject && wordLength(run, i) == 1 || next.use == subject && wordLength(run, i+1) == 1):
			// A particle that leaves one character may be half of a word, as in 会议.
			pair.use, pair.weight = subject, vagueWeight
		}
		l.add(pair)
	}
}

// longWord is the length from which characters with no edge between them are taken
// as a term of art, such as 量子力学, that no single one of them can stand for.
const longWord = 4

// wordLength counts the characters between the edges on either side of one, up to longWord.
func wordLength(run []character, i int) int {
	length := 1
	for _, step := range [...]int{-1, 1} {
		for at := i + step; length < longWord && at >= 0 && at < len(run) && run[at].use == run[i].use &&
			!partsWords(run[at].r); at += step {
			length++
		}
	}
	return length
}

// particleIn returns the part of a listed word that is a particle where it stands.
// In a word written in hiragana it may be none, like the ね of ねこ, or only its
// end, like the この of ねこの.
func particleIn(query string, span text.Span) text.Span {
	first, size := utf8.DecodeRuneInString(span.In(query))
	if !text.IsHiragana(first) || first == 'を' {
		return span
	}
	before, _ := utf8.DecodeLastRuneInString(query[:span.Start])
	after, _ := utf8.DecodeRuneInString(query[span.End:])
	single := size == span.End-span.Start
	switch {
	case !single && text.IsHiragana(before) && span.Start == size:
		span.Start += size
	case single && text.IsHiragana(after) && (text.IsHiragana(before) || !text.IsCJK(before) && !text.IsWordRune(before)):
		span.End = span.Start
	}
	return span
}
