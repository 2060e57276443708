package manuscript

import (
	"cmp"
	"strconv"
	"strings"

	"mnemograph/core/internal/text"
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

func (a archive) readWordLists() (wordLists, error) {
	lists := wordLists{map[string]string{}, map[wordListLevel]*wordCounter{}}
	x, err := a.optionalXML("word/numbering.xml")
	if err != nil {
		return lists, err
	}
	var definition, list string
	counter := &wordCounter{}
	for t := range x.tokens() {
		switch {
		case !t.opens:
		case t.name == "abstractNum":
			definition = t.attribute("abstractNumId")
		case t.name == "lvl":
			counter = &wordCounter{next: 1}
			lists.counters[wordListLevel{definition, t.attribute("ilvl")}] = counter
		case t.name == "start":
			counter.next, _, _ = cutNumber(t.attribute("val"), text.Digits)
		case t.name == "lvlText":
			counter.pattern = t.attribute("val")
		case t.name == "num":
			list, definition = t.attribute("numId"), ""
		case t.name == "abstractNumId":
			lists.definitions[list] = t.attribute("val")
		}
	}
	return lists, nil
}

// next returns the label of the next paragraph in a list, in digits, if that label
// names a chapter or a volume. In any other list the paragraph is a mere item.
func (l wordLists) next(list, level string) (label string, isItem bool) {
	const longestPattern = 40
	counter := l.counters[wordListLevel{l.definitions[list], cmp.Or(level, "0")}]
	if !isOn(list) || counter == nil || len(counter.pattern) > longestPattern {
		return "", isOn(list)
	}
	before, after, found := strings.Cut(counter.pattern, "%")
	if !found || after == "" || strings.Contains(after, "%") {
		return "", true
	}
	label = before + strconv.Itoa(counter.next) + after[1:]
	counter.next++
	if _, _, ok := cutUnit(label); !ok {
		return "", true
	}
	return label, false
}
