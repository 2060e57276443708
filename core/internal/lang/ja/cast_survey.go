package ja

import (
	"strings"
	"unicode/utf8"

	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// The most characters in a name of kanji, and in one of katakana.
const longestKanji, longestKana = 9, 24

type surveyor struct {
	text     string
	notes    *clue.Notes
	stage    clue.Stage
	inQuote  bool
	previous text.Span // the last word that may be a name
	company  []string  // the sentence's last few words in katakana
}

// surveyNames notes every run of kanji or katakana and what follows it.
func surveyNames(chapter string, notes *clue.Notes) {
	s := surveyor{text: clue.Unwrap(chapter), notes: notes}
	for i := 0; i < len(s.text); {
		r, size := utf8.DecodeRuneInString(s.text[i:])
		end := i + size
		switch {
		case r == '「' || r == '」' || r == '\n':
			s.inQuote, s.company = r == '「', s.company[:0]
		case r == '『' || r == '《' || r == '〈':
			end = s.readBracketed(i, end)
		case r == '。':
			s.company = s.company[:0]
		case text.IsHan(r) || text.IsKatakana(r) && r != 'ー':
			end = s.readRun(i)
		case text.IsHiragana(r):
			end = max(end, s.readKanaName(i))
		}
		i = end
	}
}

// readRun notes the word that starts at i, and returns where to read on.
func (s *surveyor) readRun(start int) int {
	end := runEnd(s.text, start)
	run := s.text[start:end]
	if !text.IsHan(text.FirstRune(run)) {
		if len(run) > kanaBytes && len(run) <= longestKana*kanaBytes {
			return s.readKatakana(start, end)
		}
		return end
	}
	if len(run) == kanaBytes && strings.HasSuffix(s.text[:start], "お") &&
		charClass(text.FirstRune(run)).Is(given|givenEnd) && honorificAt(run) == "" {
		return s.note(start-kanaBytes, end) // a woman's name of the old kind, as お菊
	}
	if len(run) > longestKanji*kanaBytes || hasAnySuffix(s.text[:start], "お", "ご") {
		return end
	}
	if len(run) > 2*kanaBytes && classOf(run[:2*kanaBytes]).Is(leader) && !isRealm(run) {
		start += 2 * kanaBytes
	}
	if cut := endOf(s.text[start:end], honorific); cut != "" && !classOf(s.text[start:end]).Is(ordinary|honorific|region) {
		return s.note(start, end-len(cut))
	}
	if len(run) > kanaBytes && hasAnySuffix(run, "兄", "姉", "爺") && honorificAt(s.text[end-kanaBytes:]) != "" {
		return s.note(start, end-kanaBytes)
	}
	if len(run) > 2*kanaBytes && strings.HasSuffix(run, "達") {
		s.note(start, end-kanaBytes)
		return end
	}
	if to := s.withLandscape(start, end); to > end {
		s.notes.Of(run)[clue.Seen]++
		return s.note(start, to)
	}
	if to := s.withShopName(start, end); to > end {
		s.notes.Of(s.text[start:to])[sited]++
		return s.note(start, to)
	}
	if classOf(run).Is(shop) {
		start = s.kanaBefore(start)
	}
	return s.note(start, s.withGivenName(start, end))
}

// readKatakana notes a word in katakana with its head, if it has one.
func (s *surveyor) readKatakana(start, end int) int {
	to := s.withHead(end)
	if to > end && strings.HasSuffix(s.text[:start], "聖") {
		start -= kanaBytes // 聖アンナ学院
	}
	return s.note(start, to)
}

// readKanaName notes a name in hiragana at i: one that is listed, or one that
// opens a phrase and takes an honorific. It returns where to read on.
func (s *surveyor) readKanaName(start int) int {
	previous := text.LastRune(s.text[:start])
	opens := !text.IsCJK(previous)
	if !opens && !strings.ContainsRune("はがをにのとも", previous) {
		return start
	}
	if name := startOf(s.text[start:], kanaName); name != "" && startOf(s.text[start+len(name):], shop) == "" {
		after := s.text[start+len(name):]
		if honorificAt(after) != "" || startsWithParticle(after) && (opens || length(name) > 2) {
			return s.note(start, start+len(name))
		}
	}
	const longest = 4
	for end := start + kanaBytes; opens && end < start+longest*kanaBytes && text.IsHiragana(text.FirstRune(s.text[end:])); {
		end += kanaBytes
		if name := s.text[start:end]; length(name) == 3 && strings.HasPrefix(name, "お") &&
			hasAnyPrefix(s.text[end:], "師匠", "どん", "先生") {
			return s.note(start, end) // a woman's name of the old kind, as おきく
		} else if hasAnyPrefix(s.text[end:], "ちゃん", "くん", "さん", "先輩") &&
			!strings.HasPrefix(s.text[end:], "ちゃんと") &&
			!strings.ContainsRune("はがをのてでに", text.LastRune(name)) && !strings.HasPrefix(name, "お") {
			return s.note(start, end)
		}
	}
	return start
}

// note weighs one use of a word, and returns the end of any honorific after it.
func (s *surveyor) note(start, end int) int {
	word, before := s.text[start:end], s.text[:start]
	title := honorificAt(s.text[end:])
	after := s.text[end+len(title):]
	if len(word) == kanaBytes && classOf(word).Is(ordinary|honorific) {
		return end + len(title)
	}
	if title != "" {
		full := s.notes.Of(s.text[start : end+len(title)])
		full[clue.Seen]++
		full[titled]++
		s.stage.Call(s.notes, s.text[start:end+len(title)], start)
	} else if s.inQuote && looksLikeSurname(word) {
		s.stage.Call(s.notes, word, start)
	} else if !s.inQuote && hasAnyPrefix(after, "は", "が") {
		s.stage.Enter(s.notes, word, start)
	}
	lead := ""
	if title == "" && isKatakana(word) {
		lead = s.noteLongForm(start, end)
	}
	counts := s.notes.Of(word)
	counts[clue.Seen]++
	// 図書委員長 chairs a committee, and is no Chairman Library.
	counts.Mark(honoured, title != "" && (!strings.HasSuffix(title, "長") || looksLikeSurname(word) || isKatakana(word)))
	counts.Mark(introduced, title == "" && isIntroduction(before, after) || strings.HasSuffix(title, "長") && s.inQuote)
	counts.Mark(presented, title == "" && (isPresented(before, word, after) || isOwnName(before, word, after)))
	counts.Mark(quoted, s.inQuote)
	if !startsWithParticle(after) && title == "" {
		counts[inflected]++
		if len(word) == kanaBytes && charClass(text.FirstRune(word)).Is(given|givenEnd) {
			s.notes.Of(s.text[start : end+kanaBytes])[inflected]++ // to be excluded if the kanji is a name
		}
		return end
	}
	counts.Mark(pointed, hasAnySuffix(before, "この", "その", "一つの", "ような"))
	counts.Mark(addressed, s.inQuote && hasAnySuffix(before, "「", "「……") && hasAnyPrefix(after, "、", "！", "……") ||
		s.inQuote && (isKatakana(word) || classOf(word).Is(surname)) && strings.HasSuffix(before, "。") &&
			strings.HasPrefix(after, "、") ||
		s.inQuote && strings.HasSuffix(before, "、") && hasAnyPrefix(after, "。", "」", "！"))
	counts.Mark(named, hasAnySuffix(before, "名は", "名前は", "名を") ||
		hasAnyPrefix(after, "と申", "と名乗", "といいます", "という名", "と名付", "と名づ"))
	counts.Mark(armed, text.IsKatakana(text.FirstRune(word)) && text.IsHan(text.LastRune(before)) &&
		endOf(before, object) != "")
	counts.Mark(sited, lead != "")
	if hasAnyPrefix(after, "は", "が", "も") {
		s.noteSubject(counts, before, after[kanaBytes:])
	} else {
		counts.Mark(located, title == "" && (startOf(after, motion) != "" || isVenue(word, after)))
	}
	s.noteAlias(text.Span{Start: start, End: end})
	s.noteCompany(word)
	return end + len(title)
}

// isIntroduction spots 妹の美咲, 父、誠一 and 美咲の兄.
func isIntroduction(before, after string) bool {
	if lead, found := strings.CutSuffix(before, "の"); found && (endOf(lead, role) != "" || endsWithOffice(lead)) {
		return true
	}
	if lead, found := strings.CutSuffix(before, "、"); found && endOf(lead, role) != "" {
		return true
	}
	owned, found := strings.CutPrefix(after, "の")
	word := startOf(owned, belonging)
	return found && word != "" && !text.IsHan(text.FirstRune(owned[len(word):]))
}

// isVenue spots a word with a place's ending before a particle of place.
func isVenue(word, after string) bool {
	return hasAnyPrefix(after, "で", "から", "まで", "には", "にある") &&
		!hasAnyPrefix(after, "です", "でし", "であ", "ではな") && endOf(word, place|faintPlace) != ""
}

// noteSubject reads on from は or が for a person's verb, and then for a pronoun.
func (s *surveyor) noteSubject(counts *clue.Counts, before, rest string) {
	const verbReach, pronounReach = 20 * kanaBytes, 50 * kanaBytes
	counts[subject]++
	var verb clue.Class
	previous := 'は'
	for at, r := range rest[:min(len(rest), verbReach)] {
		if strings.ContainsRune("。「」\nはが", r) {
			break
		}
		if text.IsHan(r) && !text.IsHan(previous) || r == 'う' || r == 'つ' || r == 'た' {
			if verb = classOf(startOf(rest[at:min(len(rest), at+3*kanaBytes)], speech|action)); verb != 0 {
				break
			}
		}
		previous = r
	}
	isTag := hasAnySuffix(before, "」と", "」と、")
	counts.Mark(speaks, isTag || verb.Is(speech))
	counts.Mark(acts, !isTag && (verb.Is(action) || verb == 0 && strings.HasSuffix(before, "」")))
	near, _, _ := strings.Cut(rest[:min(len(rest), pronounReach)], "「")
	if _, pronoun, found := strings.Cut(near, "彼"); found && !s.inQuote {
		counts.Mark(she, hasAnyPrefix(pronoun, "女は", "女の"))
		counts.Mark(he, hasAnyPrefix(pronoun, "は", "の"))
	}
}

// noteCompany counts the sentences that hold both a word and a longer one that
// starts with it, since those are seldom one person's names.
func (s *surveyor) noteCompany(word string) {
	const most = 8
	if !isKatakana(word) {
		return
	}
	for _, other := range s.company[max(0, len(s.company)-most):] {
		if other != word && (strings.HasPrefix(other, word) || strings.HasPrefix(word, other)) {
			s.notes.Of(pairKey(word, other))[together]++
		}
	}
	s.company = append(s.company, word)
}

// noteAlias reads what stands between a word and the last that may be a name,
// as in 黒騎士の正体はアレン.
func (s *surveyor) noteAlias(word text.Span) {
	const longestStatement = 12 * kanaBytes
	if aliasWords.Has(word.In(s.text)) {
		return
	}
	last := s.previous
	s.previous = word
	if last.End == 0 || word.Start-last.End > longestStatement {
		return
	}
	between := strings.Trim(s.text[last.End:word.Start], "、―—…『』「」（）")
	if strings.HasSuffix(s.text[:word.Start], "のことを「") &&
		last.End+len(honorificAt(s.text[last.End:])+"のことを「") == word.Start {
		s.notes.Link(last.In(s.text), word.In(s.text)+honorificAt(s.text[word.End:]), "")
	}
	// "Her true name is B" must end there: in Aの正体はBが調べる, B only looks into it.
	after := s.text[word.End+len(honorificAt(s.text[word.End:])):]
	isOpen := hasAnySuffix(between, "は", "が") &&
		hasAnyPrefix(after, "が", "は", "に", "を", "の", "も", "から", "しか", "だけ")
	if between != "" && aliasStatements.Has(between) && !isOpen && (between != "こと" || length(word.In(s.text)) > 1) {
		s.notes.Link(last.In(s.text), word.In(s.text), s.text[last.Start:word.End])
	}
}
