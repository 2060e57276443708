package pattern

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Set is several grammars of one language, compiled. They share their classes.
// It is safe for concurrent use.
type Set struct {
	classes   map[string]*class
	barrier   *class
	choices   map[string]*class // the plain words of a step, which many rules repeat
	grammars  int
	rules     []*Rule
	cues      []*cue // longest first
	cueStarts chains
	hung      map[symbol]*cue // by a hash of grammar and phrase, while compiling
}

// cue is a phrase and the rules of one grammar that hang on it.
type cue struct {
	phrase
	grammar int
	rules   []*rule
}

// Rule is a named group of patterns for one construction, with the examples that show it.
type Rule struct {
	Name     string
	Patterns []string
	Examples []string // each starts with + if the rule fits it, or - if it must not
}

// Rules lists the rules in the order written.
func (s *Set) Rules() []*Rule { return s.rules }

// rule is one compiled pattern.
type rule struct {
	kind, name, source string
	steps              [2][]step // outward from the cue, in each direction
	first              direction // the side that is quicker to rule out
}

// Compile prepares grammars. They are part of the program, so a mistake in one panics.
func Compile(grammars ...string) *Set {
	s := &Set{classes: map[string]*class{}, choices: map[string]*class{}, hung: map[symbol]*cue{}, grammars: len(grammars)}
	for _, source := range grammars {
		classes, _, _ := strings.Cut("\n"+source, ruleOpening)
		s.declare(classes)
	}
	s.barrier = s.classes["barrier"]
	for i, source := range grammars {
		for _, block := range strings.Split("\n"+source, ruleOpening)[1:] {
			s.addBlock(i, block)
		}
	}
	s.choices, s.hung = nil, nil
	s.cues = longestFirst(s.cues, func(c *cue) int { return len(c.symbols) })
	s.cueStarts = newChains(len(s.cues), func(i int) symbol {
		symbols := s.cues[i].symbols
		if len(symbols) == 1 {
			return singleKey(symbols[0])
		}
		return pairKey(symbols[0], symbols[1])
	})
	return s
}

// Cues are filed under their one token or their first two, since very many start with "the" or with a name.
// The keys of the two sorts differ in their last bit, so that they never share a chain.
func singleKey(s symbol) symbol  { return s << 1 }
func pairKey(a, b symbol) symbol { return (a*hashPrime+b)<<1 | 1 }

const ruleOpening = "\nrule "

// addBlock reads a rule's name, and the patterns and examples under it.
func (s *Set) addBlock(grammar int, block string) {
	name, body, _ := strings.Cut(block, "\n")
	named := &Rule{Name: fieldsOf(name)[0]}
	s.rules = append(s.rules, named)
	for line := range strings.Lines(body) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "+") || strings.HasPrefix(line, "-") {
			named.Examples = append(named.Examples, line)
		} else if fields := fieldsOf(line); len(fields) > 0 {
			named.Patterns = append(named.Patterns, line)
			s.addRule(&rule{name: named.Name, source: line}, grammar, fields)
		}
	}
}

func fieldsOf(line string) []string {
	line, _, _ = strings.Cut(line, "//")
	return strings.Fields(line)
}

func (s *Set) declare(source string) {
	var current *class
	var tag string
	for line := range strings.Lines(source) {
		for _, field := range fieldsOf(line) {
			switch last := len(field) - 1; {
			case field[last] == '=':
				if s.classes[field[:last]] != nil {
					panic("pattern: class declared twice: " + field)
				}
				current, tag = &class{}, ""
				s.classes[field[:last]] = current
			case field[last] == ':' && last > 0:
				tag = field[:last]
			case field[0] == '@':
				current.phrases = append(current.phrases, s.class(field[1:]).phrases...)
			default:
				current.phrases = append(current.phrases, newPhrase(field, tag))
			}
		}
	}
	for _, c := range s.classes {
		c.index()
	}
}

func (s *Set) class(name string) *class {
	if s.classes[name] == nil {
		panic("pattern: no class " + name)
	}
	return s.classes[name]
}

func (s *Set) addRule(r *rule, grammar int, fields []string) {
	at := slices.IndexFunc(fields, func(field string) bool { return field[0] == '<' })
	if at < 1 {
		panic(fmt.Sprint("pattern: a rule needs a kind and a cue: ", fields))
	}
	r.kind = strings.TrimSuffix(fields[0], ":")
	for _, field := range slices.Backward(fields[1:at]) {
		r.steps[backward] = append(r.steps[backward], s.step(field))
	}
	for _, field := range fields[at+1:] {
		r.steps[forward] = append(r.steps[forward], s.step(field))
	}
	if reach(r.steps[backward]) < reach(r.steps[forward]) {
		r.first = backward
	}
	for _, c := range s.step(strings.Trim(fields[at], "<>")).classes {
		for _, p := range c.phrases {
			s.hang(r, p, grammar)
		}
	}
}

// reach is how many places steps may try before the first that must fit.
func reach(steps []step) (places int) {
	for _, st := range steps {
		if places += st.most; st.gap == 0 && st.least > 0 && !st.absent {
			return places
		}
	}
	return math.MaxInt // nothing on this side must fit
}

func (s *Set) hang(r *rule, p phrase, grammar int) {
	key := hashStart + symbol(grammar)
	for _, next := range p.symbols {
		key = key*hashPrime ^ next*hashStart
	}
	c := s.hung[key]
	if c == nil {
		c = &cue{phrase: p, grammar: grammar}
		s.cues, s.hung[key] = append(s.cues, c), c
	}
	c.rules, c.tag = append(c.rules, r), cmp.Or(c.tag, p.tag)
}

func (s *Set) step(field string) step {
	if field == "A" || field == "B" {
		field += ":@who"
	}
	st := step{least: 1, most: 1}
	if len(field) > 2 && field[1] == ':' {
		st.slot, field = field[0], field[2:]
	}
	count := strings.TrimLeft(field, "~.")
	if most, err := strconv.Atoi(count); err == nil && count != field {
		st.gap, st.most = gap(len(field)-len(count)), most
		return st
	}
	switch last := len(field) - 1; {
	case field[0] == '!':
		st.absent, st.looks, field = true, forward, field[1:]
	case field[last] == '!':
		st.absent, st.looks, field = true, backward, field[:last]
	case field[last] == '?':
		st.least, field = 0, field[:last]
	case field[last] == '*':
		st.least, st.most, field = 0, mostRepeats, field[:last]
	case field[last] == '+':
		st.most, field = mostRepeats, field[:last]
	}
	s.addChoices(&st, field)
	return st
}

func (s *Set) addChoices(st *step, choices string) {
	words, known := s.choices[choices]
	if !known {
		words = &class{}
		s.choices[choices] = words
	}
	for choice := range strings.SplitSeq(choices, "|") {
		switch choice[0] {
		case '^':
			st.edge = true
		case '@':
			st.classes = append(st.classes, s.class(choice[1:]))
		case '-', '%':
			st.shapes = append(st.shapes, shapeTest(choice))
		default:
			if !known {
				words.phrases = append(words.phrases, newPhrase(choice, ""))
			}
		}
	}
	if len(words.phrases) > 0 {
		st.classes = append(st.classes, words.index())
	}
}
