package sheet

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/text"
)

// tieWord returns the word for a tie in "Her older brother, estranged", without what is around it.
func tieWord(s string) string {
	s = text.Fold(strings.ReplaceAll(unbracketed(s), "_", " "))
	if end := strings.IndexAny(s, ",;、。./"); end >= 0 {
		s = s[:end]
	}
	for _, possessive := range lang.SheetPossessives.All() {
		s = strings.TrimPrefix(s, possessive)
	}
	s, _, _ = strings.Cut(s, " and ")
	return strings.Replace(strings.TrimSpace(s), "love interest", "lover", 1)
}

func (r *reader) roleOf(s string) claim.Role {
	const longest = 80 // bytes
	word := tieWord(s)
	if word == "" || len(word) > longest {
		return claim.Role{}
	}
	return read.RoleOf(word, r.language)
}

func (r *reader) word(bond claim.Bond, gender lang.Gender) string {
	return read.TieWord(bond, gender, r.language)
}

// isTieKey knows "Father", "Relationships" and "Family & Friends".
func (r *reader) isTieKey(key string) bool {
	first, _, _ := strings.Cut(strings.Replace(key, " and ", "&", 1), "&")
	return lang.SheetTieKeys.Has(wordOf(first)) || r.roleOf(first).Kind != ""
}

// readTies reads "Father: Jon", or the items under "Relationships". What it cannot read stays on the card as she wrote it.
func (r *reader) readTies(s *Subject, f *node) {
	var unread []string
	for _, item := range f.items() {
		switch {
		case item.key == "" && r.roleOf(f.key).Kind != "" && r.tieEach(s, f.key, item):
		case item.key != "" && item.value == "" && r.isTieKey(item.key):
			r.readTies(s, item)
		case r.readTie(s, item):
		case item.key != "" && r.roleOf(f.key).Kind != "" && r.tie(item.key, f.key, s.Name, s, item.span):
		case !isUnsaid(plain(item.value)):
			unread = append(unread, plain(item.line()))
		}
	}
	if len(unread) > 0 {
		r.trait(s, plain(f.key), strings.Join(unread, "; "), evidenceOf(f))
	}
}

// tieEach reads names that are all the same to the subject.
func (r *reader) tieEach(s *Subject, role string, names *node) (all bool) {
	all = true
	for _, item := range SplitList(strings.ReplaceAll(names.value, " and ", ",")) {
		name, remark := CutRemark(item)
		if name, _ = cutDash(name); r.roleOf(remark).Kind == "" {
			remark = role // else it is more exact: "Parents: Jon (stepfather)"
		}
		all = r.tie(name, remark, s.Name, s, names.span) && all
	}
	return all
}

// readTie reads one tie, with its name and its word in either order.
func (r *reader) readTie(s *Subject, item *node) bool {
	if steps := splitSteps(item.value); len(steps) == 3 && item.key == "" { // as our own exports write it
		who, whom := unlinked(steps[0], true), unbracketed(unlinked(steps[2], true))
		r.claim(claim.Claim{Kind: claim.Tie, Who: who, Whom: whom, Value: steps[1]}, item.span)
		return true
	}
	left, right := item.key, item.value
	if left == "" {
		left, right = cutDash(right)
	}
	if isNameKey(left) { // a list of records in front matter
		left, right = right, ""
	}
	if name, remark := CutRemark(left); r.roleOf(remark).Kind != "" {
		left, right = name, remark
	}
	for _, child := range item.children { // a table's row, or the lines under a name
		if right == "" && r.roleOf(child.value).Kind != "" {
			right = child.value
		}
	}
	if r.roleOf(left).Kind != "" && right != "" {
		return r.tieEach(s, left, &node{value: right, span: item.span})
	}
	if word, whom, found := strings.Cut(item.value, " of "); found && item.key == "" && r.roleOf(word).Kind != "" {
		return !slices.ContainsFunc(SplitList(strings.ReplaceAll(whom, " and ", ",")), func(name string) bool {
			return !r.tie(s.Name, word, name, s, item.span)
		})
	}
	right, _ = cutDash(right)
	if name := unbracketed(left); r.roleOf(right).Kind != "" && IsProperName(name) && !strings.Contains(left, "[[") {
		left = "[[" + name + "]]" // before its role, a name is as sure as a link
	}
	return r.tie(left, right, s.Name, s, item.span)
}

// tie claims that who is the role of whom, one of them being the subject. It reports whether the other is
// surely a name: 铁匠 after 父亲 may be a trade, so it counts only if the story knows someone of that name.
func (r *reader) tie(who, role, whom string, s *Subject, at text.Span) (sure bool) {
	other, meaning := &who, r.roleOf(role)
	if who == s.Name {
		other = &whom
	}
	linked := strings.Contains(*other, "[[")
	*other = strings.TrimRight(unbracketed(unlinked(*other, true)), "。")
	if meaning.Kind == "" || !IsName(*other) || isUnsaid(*other) || lang.CastRemarks.Has(text.Fold(*other)) {
		return false
	}
	word := tieWord(role)
	if meaning.Plural || strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss") {
		word = r.word(meaning.Kind, meaning.Gender)
	}
	r.claim(claim.Claim{Kind: claim.Tie, Who: who, Whom: whom, Value: word}, at)
	isKin := meaning.Kind.IsKin() && text.Head(*other, 1) == text.Head(s.Name, 1)
	if sure = linked || IsProperName(*other) && (isKin || !strings.ContainsFunc(*other, text.IsCJK)); sure {
		r.Subjects = append(r.Subjects, &Subject{Name: *other, Standing: Linked})
	}
	return sure
}
