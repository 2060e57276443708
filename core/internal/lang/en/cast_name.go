package en

import (
	"slices"
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/clue"
)

// name is a form taken apart.
type name struct {
	*clue.Entry
	title string   // the last of its titles, in lower case and without a stop
	words []string // what follows the titles
}

func parse(entry *clue.Entry) name {
	n := name{Entry: entry, words: strings.Split(entry.Form, " ")}
	for len(n.words) > 1 && classOf(n.words[0]).Is(title) && n.words[1] != "of" {
		n.title, n.words = strings.ToLower(strings.TrimSuffix(n.words[0], ".")), n.words[1:]
	}
	if n.title != "" && len(n.words) == 2 && classOf(n.words[0]).Is(particle) && n.words[0][0] >= 'a' {
		n.words = []string{strings.Join(n.words, " ")} // in "Miss de Vere" it is all one surname
	}
	if plain := plainTitles()[n.title]; plain != nil {
		n.title = plain[0]
	}
	return n
}

// titleKey is the same for Mr. Gray, Mr Gray and Mister Gray.
func (n name) titleKey() string { return n.title + " " + strings.Join(n.words, " ") }

func (n name) first() string { return n.words[0] }
func (n name) last() string  { return n.words[len(n.words)-1] }

// head is the word that says what a thing is: Tower in both the White Tower
// and the Tower of Dawn.
func (n name) head() string {
	if at := slices.Index(n.words, "of"); at > 0 {
		return n.words[at-1]
	}
	return n.last()
}

func (n name) titleGender() lang.Gender { return classOf(n.title).Gender(female, male) }

// votes weighs the title above the given name, and that above a few pronouns.
func (n name) votes() clue.Votes {
	const givenNameVotes = 20
	votes := clue.Votes{Female: n.Counts[she], Male: n.Counts[he]}
	votes.Vote(clue.VotesFor(n.titleGender(), clue.Certain))
	if class := classOf(n.first()); class.Is(given) && (n.title == "" || len(n.words) > 1) {
		votes.Vote(clue.VotesFor(class.Gender(female, male), givenNameVotes+n.Seen()/2))
	} else if formal := formalNames()[n.first()]; len(formal) == 1 && n.title == "" {
		votes.Vote(clue.VotesFor(classOf(formal[0]).Gender(female, male), 1))
	}
	return votes
}
