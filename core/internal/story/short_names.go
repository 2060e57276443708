package story

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/cast"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// addShortNames gives each confirmed character the parts of her name that are
// nobody else's. An author who lists "Ines Varga" expects "Ines" to be found,
// even in a chapter too short for the rules to see that it is a name. So does one
// who corrected something about Ines Varga, and then cut the full name from the text.
func (r *roster) addShortNames(members []cast.Member) {
	var parts []string
	holder := map[string]*node{} // nil where two people have a claim
	claim := func(part string, n *node) {
		if first, claimed := holder[part]; !claimed {
			holder[part], parts = n, append(parts, part)
		} else if first != n {
			holder[part] = nil
		}
	}
	isLost := func(record *graph.Entity) bool {
		return record.Origin == graph.Rules && !slices.ContainsFunc(members, func(m cast.Member) bool {
			return m.Name == record.Name || slices.Contains(m.Aliases, record.Name)
		})
	}
	for record := range r.graph.Entities.All() {
		if n := r.nodeOf(record); (record.Confirmed || isLost(record)) && !record.Rejected && record.Standing.InStory() && n.entityType() == Character {
			for _, part := range nameParts(record.Name, r.language) {
				claim(part, n)
			}
		}
	}
	if len(parts) == 0 {
		return
	}
	for _, m := range members {
		for _, part := range nameParts(m.Name, r.language) {
			claim(part, r.owner(m.Name))
		}
	}
	for _, part := range parts {
		if n := holder[part]; n != nil && r.owner(part) == nil {
			r.give(n, form{name: part, origin: graph.Rules})
		}
	}
}

// nameParts returns the shorter names in a full one, leaving out titles and ordinary words.
func nameParts(name string, language lang.Code) []string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("·・＝", r) })
	if len(words) == 1 {
		words = splitHanName([]rune(name), language)
	}
	return slices.DeleteFunc(words, func(word string) bool {
		lower := strings.ToLower(strings.TrimSuffix(word, "."))
		uncapitalised := lower == word && !text.IsCJK([]rune(word)[0])
		return uncapitalised || len(lower) < len("Ann") || lang.IsTitle(lower) || slices.ContainsFunc([]*lang.Words{
			lang.CastEnGrammar, lang.CastEnOpeners,
			lang.CastZhTitles, lang.CastZhFemaleTitles, lang.CastZhMaleTitles, lang.CastZhStyles, lang.CastZhOrdinary, lang.CastJaHonorifics,
		}, func(list *lang.Words) bool { return list.Has(lower) })
	})
}

// splitHanName returns a Chinese given name of two characters, or both halves of a Japanese name.
func splitHanName(name []rune, language lang.Code) []string {
	const usual = 2 // characters in a given name, and in a Japanese surname
	if len(name) <= usual || !text.IsHan(name[0]) {
		return nil
	}
	if language != lang.Japanese {
		if len(name) == usual+1 || lang.CastZhDoubleSurnames.Has(string(name[:len(name)-usual])) {
			return []string{string(name[len(name)-usual:])}
		}
		return nil
	}
	cut := max(usual, len(name)-usual)
	switch kana := slices.IndexFunc(name, func(r rune) bool { return !text.IsHan(r) }); {
	case kana >= usual:
		cut = kana
	case len(name) > usual+1 && lang.CastJaSurnames.Has(string(name[:usual+1])):
		cut = usual + 1
	case lang.CastJaSurnames.Has(string(name[0])) && !lang.CastJaSurnames.Has(string(name[:usual])) && len(name) == usual+1:
		return []string{string(name[1:])} // a surname of one kanji is too often a word
	}
	return []string{string(name[:cut]), string(name[cut:])}
}

// familyName returns the part of a name that relatives share, or "".
func familyName(name string, language lang.Code) string {
	if at := strings.LastIndexAny(name, " ·・"); at >= 0 {
		return name[at:]
	}
	letters := []rune(name)
	switch {
	case len(letters) < 2 || !text.IsHan(letters[0]):
		return ""
	case language == lang.Japanese:
		if halves := splitHanName(letters, language); len(halves) == 2 {
			return halves[0]
		}
		return ""
	case lang.CastZhDoubleSurnames.Has(string(letters[:2])):
		return string(letters[:2])
	case lang.IsSurname(letters[0]):
		return string(letters[0])
	}
	return ""
}

// beforeGivenName returns what is left of a name in Han characters without the alias that ends it, or "".
func beforeGivenName(m cast.Member) string {
	for _, alias := range m.Aliases {
		if family, found := strings.CutSuffix(m.Name, alias); found && !strings.ContainsFunc(family, func(r rune) bool { return !text.IsHan(r) }) {
			return family
		}
	}
	return ""
}
