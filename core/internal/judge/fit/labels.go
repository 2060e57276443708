package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mnemograph/core"
	"mnemograph/core/internal/graphfile"
	"mnemograph/core/internal/judge"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
)

// book is a labelled book as the engine reads it.
type book struct {
	name    string
	labels  labels
	library *story.Library
	ids     []string       // of the labelled people, whose numbers are their places here
	people  map[string]int // by any name of theirs that the engine knows
	ties    map[judge.Key]bool
}

type labels struct {
	Group, Text string
	People      map[string]struct {
		Names, Parents []string
		Dead           any // "during" for one who dies in the story
	}
	Key, Also [][3]string
}

func loadBook(path string) *book {
	b := &book{name: filepath.Base(path), people: map[string]int{}, ties: map[judge.Key]bool{}}
	must(0, json.Unmarshal(must(os.ReadFile(path)), &b.labels))
	engine, _, err := core.Open(nil, nil, core.Clock{})
	must(0, err)
	engine.Do(core.Request{
		Action: "ingest", Params: []byte(`{"bytes": {"$blob": 0}, "filename": "book.txt"}`),
		Blobs: [][]byte{must(os.ReadFile(filepath.Join(filepath.Dir(path), "..", b.labels.Text)))},
	})
	var file []byte
	engine.Fold(func(piece []byte) { file = append(file, piece...) })
	b.library = must(graphfile.Decode(file)).Library
	b.matchPeople()
	b.listTies()
	return b
}

func plain(name string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(name, ".", "")), "the ")
}

// matchPeople takes each entity for the labelled person who has the first of its names that anyone has.
func (b *book) matchPeople() {
	for id := range b.labels.People {
		b.ids = append(b.ids, id)
	}
	slices.Sort(b.ids)
	owners := map[string]int{}
	for number, id := range b.ids {
		for _, name := range b.labels.People[id].Names {
			owners[plain(name)] = number
		}
	}
	for _, e := range b.library.View(nil).Entities() {
		for _, name := range slices.Backward(e.Names()) {
			if number, known := owners[plain(name)]; known {
				for _, form := range e.Names() {
					b.people[form] = number
				}
			}
		}
	}
}

func (b *book) key(tie [3]string) judge.Key {
	return judge.KeyOf(slices.Index(b.ids, tie[0]), claim.Bond(tie[1]), slices.Index(b.ids, tie[2]))
}

// listTies enters the labelled ties, and then what they imply. The labels' family trees are whole, so all else is false.
func (b *book) listTies() {
	for _, tie := range slices.Concat(b.labels.Key, b.labels.Also) {
		b.ties[b.key(tie)] = true
	}
	blood := map[judge.Key]bool{}
	for child, person := range b.labels.People {
		for _, parent := range person.Parents {
			blood[b.key([3]string{parent, "parent", child})] = true
		}
	}
	for key := range b.ties {
		if key.Bond == claim.Spouse {
			blood[key] = true
		}
	}
	for _, step := range [][3]claim.Bond{
		{claim.Child, claim.Parent, claim.Sibling}, {claim.Parent, claim.Parent, claim.Grandparent},
		{claim.Sibling, claim.Parent, claim.Uncle}, {claim.Child, claim.Uncle, claim.Cousin},
		{claim.Spouse, claim.Uncle, claim.Uncle}, {claim.Parent, claim.Spouse, claim.InLaw},
		{claim.Sibling, claim.Spouse, claim.InLaw},
	} {
		b.compose(blood, step)
	}
	for key := range blood {
		if b.ties[key] = true; key.Bond == claim.Spouse {
			b.ties[judge.KeyOf(key.From, claim.Lover, key.To)] = true
		}
	}
}

func (b *book) compose(ties map[judge.Key]bool, step [3]claim.Bond) {
	var found []judge.Key
	for first := range b.ids {
		for middle := range b.ids {
			for last := 0; last < len(b.ids) && ties[judge.KeyOf(first, step[0], middle)]; last++ {
				if last != first && ties[judge.KeyOf(middle, step[1], last)] {
					found = append(found, judge.KeyOf(first, step[2], last))
				}
			}
		}
	}
	for _, key := range found {
		ties[key] = true
	}
}

// holds reports whether the labels have a tie, and whether they could: both people must be labelled, and the bond too.
func (b *book) holds(from *story.Entity, bond claim.Bond, to *story.Entity) (holds, labelled bool) {
	x, isX := b.people[from.Name]
	y, isY := b.people[to.Name]
	return b.ties[judge.KeyOf(x, bond, y)], isX && isY && bond != claim.Colleague
}

func (b *book) isDead(e *story.Entity) (dead, labelled bool) {
	number, labelled := b.people[e.Name]
	return labelled && b.labels.People[b.ids[number]].Dead != nil, labelled
}
