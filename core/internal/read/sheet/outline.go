package sheet

import (
	"slices"
	"strings"
	"unicode"

	"mnemograph/core/internal/text"
)

// node is a heading, a field or a line of prose, with what stands under it.
type node struct {
	key, value string // a heading has no value, and prose no key
	level      int    // of a heading; 0 for anything else
	indent     int
	listed     bool // it has a bullet or a number, or is a table's row
	span       text.Span
	children   []*node
}

const (
	deepestHeading = 6
	// lineLevel is that of a name which stands alone over fields.
	lineLevel = deepestHeading + 1
	// deepest bounds the nesting of lists.
	deepest = 16
)

func (n *node) isHeading() bool { return n.level > 0 }

func (n *node) isField() bool { return n.level == 0 && n.key != "" }

// line is one of a page's lines, trimmed.
type line struct {
	text   string
	indent int
	span   text.Span
}

func linesOf(body string) (lines []line) {
	offset := 0
	for raw := range strings.Lines(body) {
		content := strings.TrimLeft(raw, " \t>")
		indent := len(raw) - len(content) + strings.Count(raw[:len(raw)-len(content)], "\t")
		trimmed := strings.TrimSpace(content)
		start := offset + strings.Index(raw, trimmed)
		lines = append(lines, line{trimmed, indent, text.Span{Start: start, End: start + len(trimmed)}})
		offset += len(raw)
	}
	return lines
}

// outliner builds the tree of a page.
type outliner struct {
	headings []*node // the open ones, outermost first
	fields   []*node // those that may take the next line as an item
}

// outline returns a page as a heading over all that is in it.
func outline(title, body string) *node {
	root := &node{key: title, level: 1}
	o := outliner{headings: []*node{root}}
	lines := linesOf(body)
	for i := 0; i < len(lines); i++ {
		rest := lines[i:]
		switch l := lines[i]; {
		case l.text == "":
			o.fields = slices.DeleteFunc(o.fields, func(f *node) bool {
				return len(f.children) > 0 && !f.children[0].listed
			})
		case strings.HasPrefix(l.text, "```"): // a query or a diagram
			i += 1 + slices.IndexFunc(rest[1:], func(l line) bool { return strings.HasPrefix(l.text, "```") })
		case strings.Trim(l.text, "-=*_ ") == "", strings.HasPrefix(l.text, "[!"):
			o.fields = nil
		case isRow(l.text) && (l.text[0] == '|' || len(rest) > 1 && isRow(rest[1].text)):
			rows := 1
			for rows < len(rest) && isRow(rest[rows].text) {
				rows++
			}
			o.addTable(rest[:rows])
			i += rows - 1
		default:
			o.addLine(rest, i == 0 || strings.Trim(lines[i-1].text, "-=* ") == "")
		}
	}
	return withOwnTitle(root)
}

// withOwnTitle lets a page's one top heading, under its front matter, be its title.
func withOwnTitle(root *node) *node {
	at := slices.IndexFunc(root.children, (*node).isHeading)
	if at >= 0 && at == len(root.children)-1 && root.children[at].level == 1 {
		top := root.children[at]
		root.key, root.span, root.children = top.key, top.span, append(root.children[:at], top.children...)
	}
	return root
}

func (o *outliner) addLine(lines []line, opensBlock bool) {
	l := lines[0]
	if level, title := headingIn(lines, opensBlock); level > 0 {
		o.addHeading(&node{key: title, level: level, span: l.span})
		return
	}
	content, listed := cutBullet(l.text)
	for _, n := range fieldsIn(content) {
		n.indent, n.listed, n.span = l.indent, listed, l.span
		o.add(n)
	}
}

func (o *outliner) addHeading(n *node) {
	for len(o.headings) > 1 && o.headings[len(o.headings)-1].level >= n.level {
		o.headings = o.headings[:len(o.headings)-1]
	}
	o.fields = nil
	o.add(n)
	o.headings, o.fields = append(o.headings, n), nil
}

// add puts n under the field whose item it is, or else under the open heading.
func (o *outliner) add(n *node) {
	parent := o.headings[len(o.headings)-1]
	for len(o.fields) > 0 {
		f := o.fields[len(o.fields)-1]
		if n.indent > f.indent || f.value == "" && f.key != "" && !f.listed && (n.listed || n.key == "") {
			parent = f
			break
		}
		o.fields = o.fields[:len(o.fields)-1]
	}
	if parent.children = append(parent.children, n); (n.key != "" || n.listed) && len(o.fields) < deepest {
		o.fields = append(o.fields, n)
	}
}

// headingIn reads the first of lines as a heading: one of Markdown's, or a short line that stands alone over fields.
func headingIn(lines []line, opensBlock bool) (level int, title string) {
	s := lines[0].text
	title = strings.TrimLeft(s, "#")
	if level = len(s) - len(title); level > 0 && level <= deepestHeading && strings.HasPrefix(title, " ") {
		return level, plain(strings.Trim(title, " #:："))
	}
	if len(lines) < 2 || !opensBlock || len(fieldsIn(s)[0].key) > 0 {
		return 0, ""
	}
	title, listed := cutBullet(s)
	title = plain(strings.Trim(title, "【】■◆●◇□ "))
	next := lines[1]
	if next.text == "" && len(lines) > 2 {
		next = lines[2] // as a word processor parts its paragraphs
	}
	under, _ := cutBullet(next.text)
	switch head, _ := CutRemark(title); {
	case strings.HasPrefix(lines[1].text, "==="):
		return 1, title
	case !IsName(head), listed && next.indent > lines[0].indent, listed && !unicode.IsDigit([]rune(s)[0]):
	case s[0] == '*' && !listed, strings.HasPrefix(s, "【"),
		fieldsIn(under)[0].key != "" && (IsProperName(head) || IsGroup(head)):
		return lineLevel, title
	}
	return 0, ""
}

func cutBullet(s string) (rest string, listed bool) {
	for _, bullet := range [...]string{"- ", "* ", "+ ", "• ", "・", "· "} {
		if rest, listed = strings.CutPrefix(s, bullet); listed {
			return strings.TrimSpace(rest), true
		}
	}
	if n, rest, ok := text.CutNumber(s, text.Digits|text.Han|text.Circled); ok {
		for _, mark := range [...]string{". ", ") ", "、", "．", "）"} {
			if item, found := strings.CutPrefix(rest, mark); found {
				return strings.TrimSpace(item), true
			}
		}
		if item, dotted := strings.CutPrefix(rest, "."); n.Notation == text.Circled ||
			dotted && strings.IndexFunc(item, text.IsCJK) == 0 {
			return strings.TrimSpace(item), true
		}
	}
	return s, false
}

// partProse gathers the values under n, and the places of the lines that are no prose.
func (n *node) partProse(prose *strings.Builder, fields *[]text.Span) {
	if isFiling(n) {
		prose = &strings.Builder{}
	}
	if n.value != "" {
		prose.WriteString(plain(n.value) + "\n\n")
	}
	if n.key != "" || n.listed {
		*fields = append(*fields, n.span)
	}
	for _, child := range n.children {
		child.partProse(prose, fields)
	}
}
