package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"mnemograph/core/internal/judge"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

// score holds, for each measure, how many were right and of how many.
type score map[string]*[2]int

func (s score) count(measure string, right bool) {
	if s[measure] == nil {
		s[measure] = &[2]int{}
	}
	if s[measure][1]++; right {
		s[measure][0]++
	}
}

func (s score) String() string {
	var parts []string
	for _, measure := range slices.Sorted(maps.Keys(s)) {
		n := s[measure]
		parts = append(parts, fmt.Sprintf("%s %d/%d %.2f", measure, n[0], n[1], float64(n[0])/float64(n[1])))
	}
	return strings.Join(parts, ", ")
}

func report(books, fitted []*book, weights judge.Weights) {
	totals := map[string]score{}
	for _, b := range books {
		part := "fitted"
		if !slices.Contains(fitted, b) {
			part = "aside"
		}
		rows := []string{b.name, "group " + b.labels.Group, "total", "total " + part}
		b.score(weights, func(measure string, right bool, what string) {
			for _, row := range rows {
				if totals[row] == nil {
					totals[row] = score{}
				}
				totals[row].count(measure, right)
			}
			if !right && what != "" && *verbose != "" && strings.Contains(b.name, *verbose) && part == "fitted" {
				fmt.Printf("%s %s: %s\n", b.name[:7], measure, what)
			}
		})
	}
	for _, row := range slices.Sorted(maps.Keys(totals)) {
		fmt.Printf("%-24.24s %s\n", row, totals[row])
	}
}

func (b *book) score(weights judge.Weights, count func(measure string, right bool, what string)) {
	h := b.library.View(nil).Hearing()
	found, best := map[judge.Key]bool{}, map[judge.Key]*judge.Tie{}
	for _, t := range judge.WeighTies(&h.Book, weights, nil) {
		holds, labelled := b.holds(h.Cast[t.From], t.Bond, h.Cast[t.To])
		if !labelled {
			continue
		}
		key := judge.KeyOf(b.people[h.Cast[t.From].Name], t.Bond, b.people[h.Cast[t.To].Name])
		if best[key] == nil || t.Chance > best[key].Chance {
			best[key] = t
		}
		if t.Verdict == judge.Suggested {
			count("suggested", holds, "")
		}
		if t.Verdict == judge.Fact && !found[key] {
			found[key] = true
			count(map[bool]string{true: "kin", false: "others"}[t.Bond.IsKin()], holds, describe(h, t))
		}
	}
	b.scoreDeaths(weights, count)
	for _, tie := range b.labels.Key {
		key, other := b.key(tie), b.key(tie)
		if key.Bond == claim.Spouse {
			other.Bond = claim.Lover
		}
		count("key", found[key] || found[other], fmt.Sprint(tie, " ", describe(h, best[key])))
	}
}

func (b *book) scoreDeaths(weights judge.Weights, count func(measure string, right bool, what string)) {
	v, found := b.library.View(nil), map[string]bool{}
	lives := v.Lives()
	for _, e := range v.Entities() {
		if dead, labelled := b.isDead(e); labelled && lives[e] != nil {
			if death, _ := judge.WeighDeath(*lives[e], weights.Death); death.Verdict == judge.Fact {
				found[b.ids[b.people[e.Name]]] = true
				count("dead", dead, fmt.Sprintf("%s %.2f", e.Name, death.Chance))
			}
		}
	}
	for _, id := range b.ids {
		if b.labels.People[id].Dead == "during" {
			count("dying", found[id], id)
		}
	}
}

func describe(h *story.Hearing, t *judge.Tie) string {
	if t == nil {
		return "unheard"
	}
	what := fmt.Sprintf("%s %s %s %.2f, %d hints", h.Cast[t.From].Name, t.Bond, h.Cast[t.To].Name, t.Chance, len(t.Hints))
	for _, p := range t.Premises {
		what += fmt.Sprintf(" <%s %s %s>", h.Cast[p.From].Name, p.Bond, h.Cast[p.To].Name)
	}
	for _, i := range t.Evidence[:min(2, len(t.Evidence))] {
		s := h.Statements[i]
		at := max(0, strings.Index(s.Quote, s.Value)-60)
		what += fmt.Sprintf(" [1/%d %s %d %s]", len(t.Evidence), s.Kind, s.Strength,
			text.Clip(text.OneLine(strings.ToValidUTF8(s.Quote[at:], "")), 110))
	}
	return what
}
