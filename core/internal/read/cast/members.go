package cast

import (
	"cmp"
	"slices"

	"mnemograph/core/internal/list"
	"mnemograph/core/internal/read/clue"
	"mnemograph/core/internal/text"
)

// members ranks the figures and gives each form to the first that claims it,
// since a book in two languages can find one name twice.
func members(figures []*clue.Figure) []Member {
	list.SortStable(figures, func(a, b *clue.Figure) int {
		return cmp.Or(cmp.Compare(b.Weight, a.Weight), cmp.Compare(a.Name, b.Name))
	})
	taken := make(map[string]bool, 2*len(figures))
	claim := func(form string) bool {
		key := text.Fold(form)
		free := !taken[key]
		taken[key] = true
		return free
	}
	cast, listed := make([]Member, 0, len(figures)), make([]*clue.Figure, 0, len(figures))
	for _, figure := range figures {
		if claim(figure.Name) {
			listed = append(listed, figure)
		}
	}
	for _, figure := range listed {
		member := Member{
			Name: figure.Name, Type: string(figure.Kind), Gender: figure.SureGender(), Exclude: sorted(figure.Exclude),
		}
		for _, form := range figure.Forms {
			if claim(form) {
				member.Aliases = append(member.Aliases, form)
			}
		}
		for _, reveal := range figure.Reveals {
			if slices.Contains(member.Aliases, reveal.Alias) {
				member.Reveals = append(member.Reveals, Reveal(reveal))
			}
		}
		cast = append(cast, member)
	}
	suggest(cast, listed)
	return cast
}

// suggest fills in Maybe with the names of the look-alikes that made the list.
func suggest(cast []Member, figures []*clue.Figure) {
	listed := make(map[*clue.Figure]bool, len(figures))
	for _, figure := range figures {
		listed[figure] = true
	}
	for i, figure := range figures {
		var names []string
		for _, other := range figure.Maybe {
			if other = other.Root(); other != figure && listed[other] {
				names = append(names, other.Name)
			}
		}
		cast[i].Maybe = sorted(names)
	}
}

func sorted(words []string) []string {
	slices.Sort(words)
	return slices.Compact(words)
}
