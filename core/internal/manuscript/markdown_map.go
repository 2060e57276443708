package manuscript

import (
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/text"
)

// markdownMap says where a text's code is, and which edits leave only what a reader sees.
type markdownMap struct {
	s     string
	code  []text.Span
	edits []edit
}

// parseMarkdown leaves out quotations, lists and indented code: a novel's indented lines are prose.
func parseMarkdown(s string) *markdownMap {
	m := &markdownMap{s: s}
	inline := []parser.InlineParser{parser.NewCodeSpanParser(), parser.NewLinkParser(), parser.NewRawHTMLParser()}
	options := []parser.Option{
		parser.WithBlockParsers(util.Prioritized(parser.NewFencedCodeBlockParser(), 1),
			util.Prioritized(parser.NewParagraphParser(), 2)),
		parser.WithParagraphTransformers(util.Prioritized(parser.LinkReferenceParagraphTransformer, 1)),
	}
	for i, p := range inline {
		options = append(options, parser.WithInlineParsers(util.Prioritized(watchedParser{p, m}, i)))
	}
	root := parser.NewParser(options...).Parse(source.NewReader([]byte(s)))
	for block := root.FirstChild(); block != nil; block = block.NextSibling() {
		lines := block.Lines()
		if lines.Len() == 0 {
			continue
		}
		switch block := block.(type) {
		case *ast.FencedCodeBlock:
			m.code = append(m.code, text.Span{Start: lines.At(0).Start, End: lines.At(lines.Len() - 1).Stop})
		case *ast.LinkReferenceDefinition:
			if start, end := lineAround(s, lines.At(0).Start); isAddress(block.Destination) {
				m.edits = append(m.edits, edit{start: start, end: end})
			}
		}
	}
	m.unescape()
	return m
}

// watchedParser notes where each inline element ends, which the tree does not keep.
type watchedParser struct {
	parser.InlineParser
	*markdownMap
}

func (w watchedParser) Parse(parent ast.Node, reader source.Reader, pc parser.Context) ast.Node {
	_, before := reader.Position()
	node := w.InlineParser.Parse(parent, reader, pc)
	_, after := reader.Position()
	if after.Start < before.Start {
		return node
	}
	switch node := node.(type) {
	case *ast.CodeSpan:
		w.code = append(w.code, text.Span{Start: before.Start, End: after.Start})
	case *ast.Image:
		if isAddress(node.Destination) {
			w.edits = append(w.edits, edit{start: node.Pos(), end: after.Start})
		}
	case *ast.Link:
		if isAddress(node.Destination) {
			w.link(node.Pos(), before.Start, after.Start, node.Destination[0] == '#')
		}
	case *ast.RawHTML:
		w.tag(before.Start, after.Start)
	}
	return node
}

func (w watchedParser) CloseBlock(parent ast.Node, reader source.Reader, pc parser.Context) {
	if closer, ok := w.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(parent, reader, pc)
	}
}

// isAddress tells a link from a game's messages: "[Fireball](Lv.3)", "[System]: Welcome".
func isAddress(destination []byte) bool {
	s := strings.ToLower(string(destination[:min(len(destination), openingBytes)]))
	return strings.ContainsAny(s, "/#") && strings.ContainsFunc(s, unicode.IsLetter) ||
		slices.Contains(strings.Fields(".md .html .png .jpg .jpeg .gif .webp .svg"), extension(s))
}

var markDressing = strings.NewReplacer(`\`, "", "^", "", "<sup>", "", "</sup>", "")

// link keeps a link's words, unless they are only a note's mark.
func (m *markdownMap) link(start, wordsEnd, end int, local bool) {
	clings := start > 0 && !unicode.IsSpace(text.LastRune(m.s[:start]))
	if local && clings && isNoteMark(markDressing.Replace(m.s[start+1:wordsEnd])) {
		m.edits = append(m.edits, edit{start: start, end: end})
	} else {
		m.edits = append(m.edits, edit{start: start, end: start + 1}, edit{start: wordsEnd, end: end})
	}
}

// tag removes one of HTML's own tags. Any other, such as <Skill acquired>, is story, and ruby is read later.
func (m *markdownMap) tag(start, end int) {
	z := html.NewTokenizer(strings.NewReader(m.s[start:end]))
	z.Next()
	switch t := z.Token(); t.DataAtom {
	case atom.Br:
		m.edits = append(m.edits, edit{start, end, "\n"})
	case atom.A, atom.B, atom.I, atom.U, atom.S, atom.P, atom.Em, atom.Strong, atom.Span, atom.Div, atom.Center, atom.Font,
		atom.Img, atom.Hr, atom.Sup, atom.Sub, atom.Small, atom.Mark, atom.Blockquote, atom.Details, atom.Summary:
		if !slices.ContainsFunc(t.Attr, func(a html.Attribute) bool {
			return a.Val == "" &&
				a.Key != "alt"
		}) { // <I see you>
			m.edits = append(m.edits, edit{start: start, end: end})
		}
	}
}

// unescape resolves \! and &amp; outside code.
func (m *markdownMap) unescape() {
	const longestEntity = 10
	list.Sort(m.code, func(a, b text.Span) int { return a.Start - b.Start })
	s, code := m.s, m.code
	for i := 0; i < len(s)-1; i++ {
		switch {
		case len(code) > 0 && i >= code[0].Start:
			i, code = max(i, code[0].End-1), code[1:]
		case s[i] == '\\' && (util.IsPunct(s[i+1]) || s[i+1] == '\n'):
			m.edits = append(m.edits, edit{start: i, end: i + 1})
			i++
		case s[i] == '&':
			if name, _, ok := strings.Cut(s[i:min(len(s), i+longestEntity)], ";"); ok && !strings.Contains(name, " ") {
				m.edits = append(m.edits, edit{i, i + len(name) + 1, html.UnescapeString(name + ";")})
			}
		}
	}
}
