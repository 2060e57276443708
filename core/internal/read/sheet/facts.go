package sheet

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"mnemograph/core/codec"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/text"
)

// longestValue, in characters, is what a card keeps of a field. The page itself is there to be searched.
const longestValue = 400

func clipped(s string) string { return text.Clip(s, longestValue) }

// textOf joins a node's value and the prose under it.
func textOf(n *node) string {
	var joined strings.Builder
	parts := n.children
	if _, isList := n.bracketedList(); isList {
		parts = n.items()
	} else {
		joined.WriteString(plain(n.value))
	}
	for _, part := range parts {
		if part.key != "" || isFiling(part) || joined.Len() > utf8.UTFMax*longestValue {
			continue
		}
		if joined.Len() > 0 && part.listed {
			joined.WriteString(",")
		}
		joined.WriteString("\n" + plain(part.value))
	}
	return text.OneLine(joined.String())
}

// isFiling knows what is said of the note and not of its subject.
func isFiling(n *node) bool {
	word := wordOf(n.key)
	return lang.SheetFilingKeys.Has(word) || lang.SheetTagKeys.Has(word) || n.key == "" && strings.HasPrefix(n.value, "#")
}

func isAliasField(n *node) bool { return lang.CastAliasHeaders.Has(wordOf(n.key)) }

// readFacts reads all under a subject's heading. Its loose prose describes it, unless a field does.
func (r *reader) readFacts(s *Subject, section *node) {
	r.trait(s, Description, textOf(section), firstSpan(section))
	r.readFields(s, section)
}

func (r *reader) readFields(s *Subject, section *node) {
	for _, f := range section.children {
		if f.key != "" {
			r.readField(s, f)
		}
	}
}

func (r *reader) readField(s *Subject, f *node) {
	word, value := wordOf(f.key), textOf(f)
	switch {
	case isFiling(f), lang.SheetPlotKeys.Has(word), isNameKey(f.key) && !f.isHeading(),
		lang.CastTypeHeaders.Has(word) && TypeOf(value) != "", word == "title" && value == s.Name:
		return
	case isAliasField(f):
		r.readAliases(s, f)
		return
	case s.Type == "object" && lang.SheetHolderKeys.Has(word):
		r.state(s, claim.Holder, unlinked(f.value, true), f)
		return
	case s.Type != character && r.readLadder(f):
		return
	case r.isTieKey(f.key):
		r.readTies(s, f)
		return
	case lang.SheetRankKeys.Has(word) && s.Type == character:
		r.state(s, claim.Rank, value, f)
	case lang.SheetPlaceKeys.Has(word):
		r.state(s, claim.Place, value, f)
	case lang.SheetDescriptionKeys.Has(word):
		r.trait(s, Description, value, evidenceOf(f))
	default:
		r.trait(s, plain(f.key), value, evidenceOf(f))
	}
	switch folded := text.Fold(value); {
	case lang.SheetLooksKeys.Has(word):
		r.readLooks(s, value, evidenceOf(f))
	case lang.SheetMemberKeys.Has(word):
		for _, item := range f.items() {
			r.claim(claim.Claim{Kind: claim.Tie, Who: s.Name, Whom: unbracketed(unlinked(item.value, true)),
				Value: r.word(claim.Member, "")}, item.span)
		}
	case lang.SheetGenderKeys.Has(word) && lang.SheetMale.Has(folded):
		s.Gender = lang.Male
	case lang.SheetGenderKeys.Has(word) && lang.SheetFemale.Has(folded):
		s.Gender = lang.Female
	}
	r.readFields(s, f)
}

func evidenceOf(f *node) text.Span {
	if f.value != "" {
		return f.span
	}
	return firstSpan(f)
}

func isUnsaid(value string) bool {
	return IsBlank(value) || lang.SheetUnknowns.Has(text.Fold(value)) || strings.HasPrefix(value, "{{") ||
		strings.HasPrefix(value, "<%")
}

// trait files a value under the key that the rules use for its kind, so that the two meet.
func (r *reader) trait(s *Subject, key, value string, at text.Span) {
	switch kind := read.TraitKind(key); {
	case isUnsaid(value):
		return
	case kind == claim.Birthplace && strings.ContainsFunc(value, unicode.IsDigit):
		key = "birthday"
	case kind == claim.Status && lang.Dead.Has(text.Fold(unbracketed(value))):
		key, value = kind, "dead"
	case kind == claim.Status, kind == "alive":
		return // "alive" would outlast a death in the story, and "draft" is said of the note
	case kind != "" && kind != "dead":
		key = kind
	case isKnownKey(key):
		key = strings.ToLower(key)
	}
	r.claim(claim.Claim{Kind: claim.Trait, Who: s.Name, Key: key, Value: string(codec.Quote(clipped(value))),
		Literal: true}, at)
}

// state leaves as a trait what tells of more than one time: "Tin → Pewter", 筑基（第12章）.
func (r *reader) state(s *Subject, key, value string, f *node) {
	if head, remark := CutRemark(value); len(SplitList(head)) > 1 || len(splitSteps(head)) > 1 || remark != "" {
		r.trait(s, plain(f.key), value, evidenceOf(f))
	} else if !isUnsaid(value) {
		r.claim(claim.Claim{Kind: claim.State, Who: s.Name, Key: key, Value: clipped(value)}, evidenceOf(f))
	}
}

// readAliases passes over a word such as "Dad" or 师父, which the story says of others too.
func (r *reader) readAliases(s *Subject, f *node) {
	for _, item := range f.items() {
		for _, part := range SplitList(plain(cmp.Or(item.value, item.key))) {
			alias, _ := cutDash(unbracketed(part))
			if alias = strings.Trim(alias, `"“”「」`); IsName(alias) && !isUnsaid(alias) && r.roleOf(alias).Kind == "" {
				s.Aliases = append(s.Aliases, alias)
			}
		}
	}
}

// readLooks finds the colours in "tall, green eyes and short black hair" or 金发碧眼.
func (r *reader) readLooks(s *Subject, looks string, at text.Span) {
	const longestPhrase = 40 // bytes
	looks = strings.NewReplacer(" and ", ",", " with ", ",", ". ", ",", "。", ",", "と", ",", "に",
		",").Replace(looks + " ")
	for _, phrase := range SplitList(looks) {
		var found [][2]string
		for len(phrase) <= longestPhrase && phrase != "" {
			key, colour, rest := cutFeature(phrase)
			if key == "" || len(read.Colours(colour, r.language)) == 0 {
				found = nil // "a black eye patch", 白色发带
				break
			}
			found, phrase = append(found, [2]string{key, colour}), rest
		}
		for _, feature := range found {
			r.trait(s, feature[0], feature[1], at)
		}
	}
}

// cutFeature parts a phrase at its first word for eyes or hair.
func cutFeature(phrase string) (key, before, after string) {
	for i := range phrase {
		for k, words := range [...]*lang.Words{lang.SheetEyes, lang.SheetHair} {
			for _, word := range words.All() {
				if rest, found := strings.CutPrefix(phrase[i:], word); found {
					return [...]string{claim.Eyes, claim.Hair}[k], strings.TrimRight(phrase[:i],
						" -的の"), strings.TrimSpace(rest)
				}
			}
		}
	}
	return "", phrase, ""
}
