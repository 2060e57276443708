package manuscript

import (
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"mnemograph/core/internal/text"
)

// cssRules are those that say whether an element shows, in order.
type cssRules []cssRule

type cssRule struct {
	selector cascadia.Matcher
	hides    bool
}

// mostRules bounds the work for each element.
const mostRules = 1000

// rulesFor gathers a page's own style sheets and those that it links to.
func (w *htmlReader) rulesFor(root *html.Node) (rules cssRules) {
	for n := range root.Descendants() {
		switch {
		case n.Type != html.ElementNode, len(rules) > mostRules, attribute(n, "media") == "print":
		case n.Data == "style":
			rules = append(rules, readCSS(textOf(n))...)
		case n.Data == "link" && strings.EqualFold(attribute(n, "rel"), "stylesheet"):
			rules = append(rules, w.linked(resolve(w.file, attribute(n, "href")))...)
		}
	}
	return rules
}

// readCSS passes over rules inside @media and the like, which hold only for some devices.
func readCSS(s string) (rules cssRules) {
	const longestSelector = 400
	s = rewriteBetween(s, "/*", "*/", func(string) (string, bool) { return " ", true })
	depth := 0
	for block := range strings.SplitSeq(s, "}") {
		head, declarations, _ := strings.Cut(block, "{")
		depth += strings.Count(block, "{")
		if hides, says := visibilityIn(declarations); depth == 1 && says && len(rules) < mostRules {
			head = strings.TrimPrefix(trimSpaces(head[strings.LastIndexByte(head, ';')+1:]), "<!--")
			for source := range strings.SplitSeq(head, ",") {
				if !strings.ContainsAny(source, ".#") || len(source) > longestSelector || len(rules) == mostRules {
					continue
				}
				if selector, err := cascadia.Parse(source); err == nil {
					rules = append(rules, cssRule{selector, hides})
				}
			}
		}
		depth = max(0, depth-1)
	}
	return rules
}

func visibilityIn(declarations string) (hides, says bool) {
	for declaration := range strings.SplitSeq(text.Squeeze(strings.ToLower(declarations)), ";") {
		switch property, value, _ := strings.Cut(strings.TrimSuffix(declaration, "!important"), ":"); property {
		case "display", "visibility":
			hides, says = hides || value == "none" || value == "hidden", true
		}
	}
	return hides, says
}

// hide reports whether no reader ever sees n, as with the lines that sites plant
// against copying. A spoiler or a folded chapter is only a click away.
func (rules cssRules) hide(n *html.Node) bool {
	if !slices.ContainsFunc(rules, func(r cssRule) bool { return r.hides && r.selector.Match(n) }) {
		return false
	}
	if _, says := visibilityIn(attribute(n, "style")); says || holdsHeading(n) {
		return false
	}
	for outer := n; outer != nil; outer = outer.Parent {
		if strings.Contains(strings.ToLower(attribute(outer, "class")), "spoiler") {
			return false
		}
	}
	for _, r := range slices.Backward(rules) {
		if r.selector.Match(n) {
			return r.hides
		}
	}
	return false
}
