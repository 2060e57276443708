package sheet

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

const (
	character = "character"
	concept   = "concept"
)

// visit looks for subjects in a section. kind is the type that the folders and headings around it give them.
func (r *reader) visit(section *node, kind, stem string) {
	if r.readLadder(section) {
		return
	}
	if sheets := splitAtNames(section); len(sheets) > 1 {
		for _, one := range sheets {
			r.visit(one, kind, "")
		}
		return
	}
	name := nameInTitle(section.key)
	if (name != "" || section.field(isNameField) != nil) && !r.holdsSeveral(section, name) {
		r.readSubject(section, name, stem, kind)
		return
	}
	kind = cmp.Or(typeOfHeading(section.key), kind)
	for _, child := range section.children {
		if child.isHeading() {
			r.visit(child, kind, "")
		} else if !r.readLadder(child) {
			r.readEntry(child, kind)
		}
	}
}

// readEntry reads a row, or an item of a list, under a heading that is no one's own: "Mara Voss: a captain".
func (r *reader) readEntry(n *node, kind string) {
	name, about := n.key, n.value
	if name == "" {
		name, about = cutDash(n.value)
	}
	if group := typeOfHeading(name); group != "" {
		for _, child := range n.children {
			r.readEntry(child, group)
		}
		return
	}
	if name = nameInTitle(name); name == "" || n.key == "" && !n.listed || n.key != "" && r.roleOf(name).Kind != "" {
		return
	}
	entry := &node{level: lineLevel, span: n.span, children: append([]*node{{value: about, span: n.span}}, n.children...)}
	if head, _, _ := SplitName(name); IsProperName(head) && kind != "" || r.isPersonal(entry) {
		r.readSubject(entry, name, "", kind)
	}
}

// cutDash parts "Mara Voss — a captain".
func cutDash(s string) (head, rest string) {
	for _, dash := range [...]string{" - ", " – ", "——", "—", " -- "} {
		if head, rest, found := strings.Cut(s, dash); found {
			return strings.TrimSpace(head), strings.TrimSpace(rest)
		}
	}
	return s, ""
}

func isNameField(n *node) bool { return n.isField() && n.value != "" && isNameKey(n.key) }

// field returns the first of a section's own fields that fits, or nil.
func (n *node) field(fits func(*node) bool) *node {
	if at := slices.IndexFunc(n.children, fits); at >= 0 {
		return n.children[at]
	}
	return nil
}

// splitAtNames parts a run of sheets that only their "Name:" lines divide.
func splitAtNames(section *node) (sheets []*node) {
	first := section.field(isNameField)
	for i, n := range section.children {
		if isNameField(n) && wordOf(n.key) == wordOf(first.key) && (n == first || n.value != first.value) {
			sheets = append(sheets, &node{level: section.level, span: n.span})
		}
		if last := len(sheets) - 1; last >= 0 {
			sheets[last].children = append(sheets[last].children, section.children[i])
		}
	}
	return sheets
}

// holdsSeveral tells a page of many sheets, under any title, from one sheet in several parts.
func (r *reader) holdsSeveral(section *node, name string) bool {
	if section.field(isNameField) != nil || section.field(r.isPersonalField) != nil || section.field(isAliasField) != nil {
		return false
	}
	own, keys := 0, map[string]bool{}
	for _, part := range section.children {
		switch partName := nameInTitle(part.key + part.value); {
		case part.isHeading() && typeOfHeading(part.key) == character && !isKnownKey(part.key) && !r.isTieKey(part.key):
			return true
		case !part.isHeading() && (!part.listed || part.key != ""), partName == "", partName == name:
		case part.field(isNameField) != nil || r.isPersonal(part):
			own++
			for _, f := range part.children {
				if word := wordOf(f.key); keys[word] && (r.isPersonalField(f) || isNameField(f)) {
					return true
				}
			}
			for _, f := range part.children {
				keys[wordOf(f.key)] = true
			}
		}
	}
	return own > 2
}

// isPersonalField knows what only a person's sheet has.
func (r *reader) isPersonalField(n *node) bool {
	return n.isField() && (lang.SheetPersonalKeys.Has(wordOf(n.key)) || r.roleOf(n.key).Kind.IsKin())
}

func (r *reader) isPersonal(n *node) bool {
	return slices.ContainsFunc(n.children, func(child *node) bool {
		return r.isPersonalField(child) || child.isHeading() && lang.SheetPersonalKeys.Has(wordOf(child.key)) ||
			r.isPersonal(child)
	})
}

func (r *reader) readSubject(section *node, title, stem, kind string) {
	s := &Subject{}
	var remark string
	s.Name, s.Aliases, remark = SplitName(title)
	nameField := section.find(func(n *node) bool { return isNameField(n) && IsName(unbracketed(n.value)) }, r.isTieKey)
	if nameField != nil {
		// The title, and the file's name by which other notes link here, may be other names of hers.
		others := append(s.Aliases, s.Name)
		s.Name, s.Aliases, remark = SplitName(plain(nameField.value))
		s.Aliases = append(s.Aliases, slices.DeleteFunc(others, func(name string) bool {
			return !sharesAPart(name, s.Name)
		})...)
	}
	if stem = nameInTitle(stem); sharesAPart(stem, s.Name) && unbracketed(stem) == stem {
		s.Aliases = append(s.Aliases, stem)
	}
	if s.Name == "" {
		return
	}
	personal := r.isPersonal(section)
	if s.Type = cmp.Or(declaredType(section), kind); personal && (s.Type == "" || s.Type == concept) {
		s.Type = character
	}
	if s.Type == concept {
		r.Concepts = append(r.Concepts, Concept{Name: s.Name, Definition: clipped(definitionIn(section)),
			Span: firstSpan(section)})
		r.findLadders(section)
		return
	}
	if s.Type != "" || nameField != nil && section.field(isAliasField) != nil {
		s.Standing = Described
	}
	r.Subjects = append(r.Subjects, s)
	if remark != "" {
		r.trait(s, "remark", remark, section.span)
	}
	r.readFacts(s, section)
	s.Aliases = slices.DeleteFunc(s.Aliases, func(alias string) bool { return alias == s.Name })
}

// find returns the first node at any depth that fits, looking under no key that is barred.
func (n *node) find(fits func(*node) bool, barred func(key string) bool) *node {
	for _, child := range n.children {
		if fits(child) {
			return child
		}
		if len(child.children) > 0 && !barred(child.key) {
			if found := child.find(fits, barred); found != nil {
				return found
			}
		}
	}
	return nil
}

func unbracketed(s string) string {
	head, _ := CutRemark(plain(s))
	return head
}

func sharesAPart(a, b string) bool {
	if strings.ContainsFunc(a, text.IsCJK) {
		return strings.ContainsAny(text.Squeeze(a), b)
	}
	return slices.ContainsFunc(strings.Fields(a), func(word string) bool {
		return slices.Contains(strings.Fields(b), word)
	})
}

// nameInTitle finds the name in "03 Mara Voss - Character Sheet" or 人物设定：沈舟, or returns "".
func nameInTitle(title string) string {
	title, _ = cutBullet(title)
	title = strings.TrimLeftFunc(strings.ReplaceAll(plain(title), "_", " "), func(r rune) bool {
		return !unicode.IsLetter(r)
	})
	isLabel := func(s string) bool {
		head := unbracketed(s)
		return lang.SheetTopics.Has(wordOf(head[strings.LastIndexByte(head, ' ')+1:])) || lang.SheetTopics.Has(wordOf(s)) ||
			isKnownKey(s) || IsGroup(head) || TypeOf(head) != "" || lang.CastRoles.Has(text.Fold(head))
	}
	head, rest := cutDash(title)
	if key, value, ok := cutKey(title); ok {
		head, rest = key, value
	}
	if rest != "" && isLabel(head) {
		head = rest
	}
	for _, label := range lang.SheetTitleEndings.All() {
		if cut := len(head) - len(label); cut > 0 && strings.EqualFold(head[cut:], label) &&
			!lang.SheetTopics.Has(wordOf(head)) {
			head = strings.TrimSuffix(head[:cut], "的")
		}
	}
	if name := unbracketed(head); !IsName(name) || isLabel(head) ||
		strings.ContainsFunc(name, unicode.IsDigit) && strings.Contains(name, " ") ||
		strings.HasPrefix(name, "第") {
		return ""
	}
	return head
}

// typeOfHeading returns the type of what stands under "Places", "Minor characters" or 二、主要人物.
func typeOfHeading(title string) string {
	title, _ = cutBullet(unbracketed(title))
	title = strings.TrimLeftFunc(title, func(r rune) bool { return !unicode.IsLetter(r) })
	for _, suffix := range lang.SheetListEndings.All() {
		title = strings.TrimSuffix(text.Fold(title), suffix)
	}
	switch {
	case lang.SheetTopics.Has(wordOf(title)):
		return "" // "Setting" and 设定 hold all kinds
	case TypeOf(title) == "" && IsGroup(title):
		return character
	}
	return TypeOf(title)
}

func typeOfFolder(filename string) (kind string) {
	for folder := range strings.SplitSeq(path.Dir(strings.ReplaceAll(filename, `\`, "/")), "/") {
		kind = cmp.Or(typeOfHeading(folder), kind)
	}
	return kind
}

func stemOf(filename string) string {
	base := filename[strings.LastIndexAny(filename, `/\`)+1:]
	return strings.TrimSuffix(base, path.Ext(base))
}

// declaredType reads "type: place" or "tags: [cast/character]".
func declaredType(section *node) (kind string) {
	for _, f := range section.children {
		word := wordOf(f.key)
		isTagLine := f.key == "" && strings.HasPrefix(f.value, "#")
		if !lang.CastTypeHeaders.Has(word) && !lang.SheetTagKeys.Has(word) && !isTagLine {
			continue
		}
		for _, item := range f.items() {
			for tag := range strings.FieldsFuncSeq(plain(item.value), func(r rune) bool {
				return r == '#' || r == '/' || r == ' '
			}) {
				if kind == "" && !lang.SheetTopics.Has(wordOf(tag)) {
					kind = TypeOf(tag)
				}
			}
		}
	}
	return kind
}

func firstSpan(section *node) text.Span {
	if prose := section.field(func(n *node) bool { return n.key == "" }); prose != nil {
		return prose.span
	}
	return section.span
}

func definitionIn(section *node) string {
	if f := section.field(func(n *node) bool { return lang.SheetDescriptionKeys.Has(wordOf(n.key)) }); f != nil {
		return textOf(f)
	}
	return textOf(section)
}
