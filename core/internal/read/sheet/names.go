package sheet

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// How authors write names in a sheet or a cast list.

// IsName tells a name from a sentence, a comment or a line of code.
func IsName(s string) bool {
	const longest, mostWords, longestCJK = 60, 6, 16
	words := strings.Fields(s)
	switch {
	case len(words) == 0, len(words) > mostWords, text.Head(s, longest) != s, !strings.ContainsFunc(s, unicode.IsLetter),
		strings.ContainsAny(s, "。！？!?:：={}<>#"):
		return false
	case strings.ContainsFunc(s, text.IsHan):
		return text.Head(s, longestCJK) == s
	}
	last := words[len(words)-1]
	return len(words) == 1 || !strings.HasSuffix(last, ".") || !unicode.IsLower([]rune(last)[0])
}

// IsProperName wants a short name that can only be one. A description taken for
// an alias would be matched all through the book.
func IsProperName(s string) bool {
	const longestCJK, mostWords = 6, 3
	words := strings.Fields(s)
	switch {
	case !IsName(s), lang.CastRoles.Has(text.Fold(s)):
		return false
	case strings.ContainsFunc(s, text.IsCJK):
		return text.Head(s, longestCJK) == s && !strings.ContainsAny(s, "的の")
	}
	return len(words) <= mostWords && unicode.IsUpper([]rune(words[len(words)-1])[0]) &&
		!strings.Contains(text.Fold(s), "'s ")
}

// IsBlank knows what stands for an empty cell or value.
func IsBlank(s string) bool {
	const longestBlank = 12
	return s == "" || len(s) <= longestBlank && lang.CastBlanks.Has(text.Fold(s))
}

// SplitList parts a value at any list mark outside brackets. Spaces part Chinese names too, but not Japanese or
// Western ones.
func SplitList(s string) (items []string) {
	spaced := strings.Count(s, " ") > 1 && !strings.ContainsFunc(s, func(r rune) bool { return r != ' ' && !text.IsHan(r) })
	depth, from := 0, 0
	for i, r := range s + "\n" {
		switch {
		case r == '(' || r == '（' || r == '[':
			depth++
		case r == ')' || r == '）' || r == ']':
			depth = max(0, depth-1)
		case r == '\n', depth == 0 && (strings.ContainsRune(",，、;；|｜/／", r) || spaced && r == ' '):
			if item := text.OneLine(s[from:i]); !IsBlank(item) {
				items = append(items, item)
			}
			depth, from = 0, i+len(string(r))
		}
	}
	return items
}

// CutRemark parts "Margaret Voss (Peg)" into what stands before its brackets, and in them.
func CutRemark(s string) (head, remark string) {
	at := strings.IndexAny(s, "(（【")
	inner := strings.TrimRight(s[max(at, 0):], ")）】")
	if at <= 0 || len(inner) == len(s)-at {
		return s, ""
	}
	return strings.TrimSpace(s[:at]), strings.TrimSpace(strings.TrimLeft(inner, "(（【"))
}

// SplitName reads `Margaret Voss (Peg)`, `Margaret "Peg" Voss` and 沈舟（字子渡）.
// What is in brackets and is no name, such as "deceased", comes back as a remark.
func SplitName(s string) (name string, aliases []string, remark string) {
	name, inner := CutRemark(text.OneLine(s))
	if parts := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(`"“”()`, r) }); len(parts) == 3 &&
		strings.HasSuffix(parts[0], " ") && strings.HasPrefix(parts[2], " ") && IsProperName(parts[1]) {
		name, aliases = parts[0]+parts[2][1:], parts[1:2]
	}
	var remarks []string
	for _, item := range SplitList(inner) {
		alias, introduced := cutAliasOpener(item)
		alias = strings.Trim(alias, `"“”'‘’「」`)
		if IsProperName(alias) && (introduced || isEvidentAlias(alias, name)) {
			aliases = append(aliases, alias)
		} else {
			remarks = append(remarks, item)
		}
	}
	return name, aliases, strings.Join(remarks, ", ")
}

func cutAliasOpener(s string) (rest string, found bool) {
	for _, opener := range lang.CastAliasOpeners.All() {
		if len(s) > len(opener) && strings.EqualFold(s[:len(opener)], opener) {
			return strings.TrimLeft(s[len(opener):], " :："), true
		}
	}
	return s, false
}

// isEvidentAlias asks more of Chinese and Japanese, in which no capital tells 小舟 from 师父.
func isEvidentAlias(alias, name string) bool {
	letters := []rune(alias)
	if !slices.ContainsFunc(letters, text.IsCJK) {
		return !lang.CastRemarks.Has(text.Fold(alias))
	}
	return !slices.ContainsFunc(letters, func(r rune) bool { return !text.IsKatakana(r) }) ||
		len(letters) > 1 && strings.ContainsAny(alias, name) && !strings.Contains(alias, name)
}

// TypeOf returns the type of entity that a word such as "Places" or 道具 means, or "".
func TypeOf(word string) string { return lang.TypeNamed(strings.TrimRight(text.Fold(word), ".。")) }

// IsGroup knows a label over several people, such as "Villains" or 主要人物.
func IsGroup(s string) bool {
	s = text.Fold(s)
	last := s[strings.LastIndexByte(s, ' ')+1:]
	return lang.CastGroups.Has(s) || lang.CastGroups.Has(last) || strings.ContainsFunc(s, text.IsCJK) &&
		lang.CastGroups.Ends(s)
}
