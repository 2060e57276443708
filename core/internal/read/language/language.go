// Package language is what each language's folder gives to the readers of a
// book. They know a language only through it, and never ask which one it is.
package language

import (
	"io/fs"
	"sync"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/text"
)

// Language is the words, rules and habits of one language.
type Language struct {
	Code lang.Code
	// Writes reports whether a text is in this language.
	Writes func(text string) bool
	// PassesFor lists the languages that a word or two of this one may be taken for, as any in letters is for the last.
	PassesFor []lang.Code
	// Rules returns the compiled grammars. docs/rules.md says what each kind of match means.
	Rules func() *pattern.Set
	// Edges is for a script without spaces. With none, a name or a cue is found wherever its letters are.
	Edges pattern.Edges
	Names
	Syntax
	Words
}

// Names is how a language names people and things.
type Names struct {
	// Survey notes what may be names in one chapter, and Resolve makes a cast of the sum of such notes.
	Survey  func(chapter string, notes *clue.Notes)
	Resolve func(ledger *clue.Ledger) []*clue.Figure
	// Parts returns the shorter names in a full one, leaving out titles and ordinary words.
	Parts func(name string) []string
	// Family returns the part of a name that relatives share, or "".
	Family func(name string) string
	// Title returns what a name's title says of its bearer, and the name without it.
	Title func(name string) (Title, string)
	// Shortened, if set, adds to the names found in a text the places where a letter or two stand for one of them.
	Shortened func(body string, names []text.Match) []text.Match
	// Word tells what the language's lists say of one word of a name. It may be nil.
	Word func(word string) NameWord
	// AreForeign, if set, reports whether two names are of different peoples, and so unlikely to be kin.
	AreForeign func(a, b string) bool
	// Endings follow a name and are read as part of it.
	Endings []string
	// TitlesElders says that even a child speaks of a parent by a title.
	TitlesElders bool
	// WivesKeepSurname says that a mother's family name is not her children's.
	WivesKeepSurname bool
	// CourtesyNames says that a book may know a man by a second name, and never say whose it is.
	CourtesyNames bool
	// GrammarInNames holds those characters of lang.NotInNames that this language does write names with.
	GrammarInNames string
}

// Syntax is what the readers must know of how sentences are built.
type Syntax struct {
	Spaced        bool // words stand apart, and capitals mark names
	VerbLast      bool // so a negation or a condition follows what it bears on
	DropsSubjects bool // a clause may leave out the subject of the one before
	SetsNamesOff  bool // by another script, so a Han character beside a name is not there by chance
	// KinFollowsViewpoint says that narration calls people "Mother" or "Master" as the person whom it follows would.
	KinFollowsViewpoint bool
	// OnePronoun, if set, reports whether a chapter has the same word for "he" and "she".
	OnePronoun func(chapter string) bool
}

// Words are the lists that no rule holds.
type Words struct {
	// Ands join two names, or a name to what is hers, as in "Ines and her brother".
	Ands []string
	// Possessives follow an owner.
	Possessives []string
	// Quotatives follow a quotation, even on a new line, to say that it is said.
	Quotatives []string
	// KinPrefixes holds the characters that join a word for kin to its owner, and are no part of it.
	KinPrefixes string
	// SwornToo lists the words for a brother that, between two family names, mean one by oath.
	SwornToo []string
	// CousinsToo are said to a cousin of one surname as to a sibling, so a call that is only guessed at shows nothing.
	CousinsToo []string
	// HusbandsOnly lists the words for a mate that only a man has. Said of a woman, they mean her husband's.
	HusbandsOnly []string
	// Dead, Alive, Yes and No are how a card says so. Checks know them from lang.Dead, lang.Alive and lang.No.
	Dead, Alive, Yes, No string
	// Narrator is what the cast calls one who says "I", until the text names her.
	Narrator string
	// AnswerIn ends a prompt, and asks in this language for an answer in it. That of the prompts needs none.
	AnswerIn string
}

// Scanner returns a scanner of a text by the language's rules.
func (l *Language) Scanner(body string) *pattern.Scanner {
	scanner := l.Rules().Scanner(body)
	scanner.Edges = l.Edges
	return scanner
}

// FindNames returns a matcher's names in a text, but for those whose letters belong to other words.
func (l *Language) FindNames(names *text.Matcher, body string) []text.Match {
	found := names.FindIf(body, func(span text.Span) bool { return l.Edges == nil || l.Edges.Stands(body, span, true) })
	if l.Shortened != nil {
		return l.Shortened(body, found)
	}
	return found
}

// Compiled returns a language's Rules, which are compiled on first use from the files rules/*.rules.
func Compiled(folder fs.FS) func() *pattern.Set {
	return sync.OnceValue(func() *pattern.Set {
		paths, _ := fs.Glob(folder, "rules/*.rules") // in order of name
		grammars := make([]string, len(paths))
		for i, path := range paths {
			source, _ := fs.ReadFile(folder, path) // embedded, so it cannot fail
			grammars[i] = string(source)
		}
		return pattern.Compile(grammars...)
	})
}
