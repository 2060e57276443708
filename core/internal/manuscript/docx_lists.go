package manuscript

import (
	"cmp"
	"mnemograph/core/internal/text"
	"strconv"
	"strings"
)

// wordLists supplies the "Chapter 3" that Word's automatic numbering shows
// before a paragraph but does not store in it.
type wordLists struct {
	definitions map[string]string // by list
	counters    map[wordListLevel]*wordCounter
}

type wordListLevel struct{ definition, level string }

type wordCounter struct {
	pattern string // such as "第%1章"
	next    int
}

func readWordLists(s string) wordLists {
	lists := wordLists{map[string]string{}, map[wordListLevel]*wordCounter{}}
	var definition, list string
	counter := &wordCounter{}
	for t := range tokens(s) {
		switch {
		case !t.opens:
		case t.name == "abstractnum":
			definition = t.attribute("abstractnumid")
		case t.name == "lvl":
			counter = &wordCounter{next: 1}
			lists.counters[wordListLevel{definition, t.attribute("ilvl")}] = counter
		case t.name == "start":
			counter.next, _, _ = cutNumber(t.attribute("val"), text.Digits)
		case t.name == "lvltext":
			counter.pattern = t.attribute("val")
		case t.name == "num":
			list, definition = t.attribute("numid"), ""
		case t.name == "abstractnumid":
			lists.definitions[list] = t.attribute("val")
		}
	}
	return lists
}

// next returns the label of the next paragraph in a style's list, in digits,
// if that label names a chapter or a volume.
func (l wordLists) next(style wordStyle) string {
	const longestPattern = 40
	counter := l.counters[wordListLevel{l.definitions[style.list], cmp.Or(style.listLevel, "0")}]
	if style.list == "" || counter == nil || len(counter.pattern) > longestPattern {
		return ""
	}
	before, after, found := strings.Cut(counter.pattern, "%")
	if !found || after == "" || strings.Contains(after, "%") {
		return ""
	}
	label := before + strconv.Itoa(counter.next) + after[1:]
	counter.next++
	if _, _, ok := cutUnit(label); !ok {
		return ""
	}
	return label
}
