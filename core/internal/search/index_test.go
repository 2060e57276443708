package search

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func randomText(r *rand.Rand) string {
	var words []string
	for range 1 + r.IntN(6) {
		words = append(words, pick(r, "tea", "kiln", "dog", "pets", "Ines", "Omar", "last week",
			"when", "my", "why?", "绿茶", "猫", "ネコ", "."))
	}
	return strings.Join(words, " ")
}

func randomDocument(r *rand.Rand) Document {
	return Document{
		Key:     Key{pick(r, Message, Message, Passage, Fact), r.Int64N(120)},
		Scope:   Scope{Session: pick(r, "", "a"), Agent: pick(r, "x", "y")},
		Text:    randomText(r),
		Speaker: pick(r, "", "Ines", "Omar"),
		Role:    pick(r, User, Assistant),
		Time:    now.AddDate(0, 0, -pick(r, 0, 0, 7)).UnixMilli(),
		Chapter: r.Int64N(3),
	}
}

// After any puts and removals, a search gives what it would on a new index of
// only the documents that it may see. So order, removals and hidden documents
// leave no mark.
func TestResultsDependOnlyOnWhatIsVisible(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	x, model := New(), map[uint64]Document{}
	for step := range 4000 {
		if d := randomDocument(r); r.IntN(3) == 0 {
			x.Remove(d.Key)
			delete(model, d.packed())
		} else {
			x.Put(d)
			model[d.packed()] = d
		}
		if step%500 == 0 { // as after a restart, in between which one message was reworded
			x = Restored(x.Store("1"), "1")
			reworded := randomDocument(r)
			model[reworded.packed()] = reworded
			for _, key := range slices.Sorted(maps.Keys(model)) {
				x.Put(model[key])
			}
			if x.Unstored() > 1 {
				t.Fatalf("step %d: %d messages were indexed again", step, x.Unstored())
			}
		}
		if step%10 != 0 {
			continue
		}
		hidden := 1 + r.Int64N(3)
		q := Query{Text: randomText(r), Limit: 8, Now: now, Explain: true}
		if agent := pick(r, "", "x"); agent != "" {
			q.Sees = func(k Kind, s Scope) bool { return k != Message || s.Agent == agent }
		}
		q.HidesChapter = func(chapter int64) bool { return chapter == hidden }
		fresh := New()
		for _, key := range slices.Sorted(maps.Keys(model)) {
			if d := model[key]; q.sees(&place{d.Kind, d.Chapter, d.Scope, false}) {
				fresh.Put(d)
			}
		}
		got, _ := x.Search(q)
		if want, _ := fresh.Search(q); !reflect.DeepEqual(got, want) || x.Len() != len(model) {
			t.Fatalf("step %d, %q:\n got %+v\nwant %+v", step, q.Text, got, want)
		}
	}
	if len(x.entries) > 3*len(model) {
		t.Errorf("%d slots are kept for %d documents", len(x.entries), len(model))
	}
}

func TestADamagedOrForeignIndexIsNotRestored(t *testing.T) {
	stored := chat("Ines: I got a kiln.").Store("1")
	flipped := slices.Clone(stored)
	flipped[len(flipped)/2]++
	for name, x := range map[string]*Index{
		"empty": Restored(nil, "1"), "cut": Restored(stored[:100], "1"), "flipped": Restored(flipped, "1"),
		"foreign": Restored(stored, "2"),
	} {
		if x != nil {
			t.Errorf("one that is %s was restored", name)
		}
	}
}

func TestCompactLeavesNoTrace(t *testing.T) {
	x := chat("Ines: a secret 秘密")
	x.Remove(Key{Message, 1})
	if x.Compact(); !reflect.DeepEqual(x, New()) {
		t.Errorf("the index still holds %+v", x)
	}
}

func TestPostingsReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var p postings
	want := map[term][]posting{}
	for s := slot(1); s < 1<<27; s += 1 + slot(r.IntN(pick(r, 4, 4, 300, 100_000))) {
		chosen, repeats := term(r.IntN(5)), r.IntN(6)
		for range repeats + 1 {
			p.add(p.listOf(chosen), s, stated)
		}
		want[chosen] = append(want[chosen], posting(s)<<slotShift|stated|min(posting(repeats), mostRepeats))
	}
	for chosen, list := range want {
		if got := p.read(nil, chosen, len(list)); !slices.Equal(got, list) {
			t.Errorf("term %d: %d postings differ from the %d added", chosen, len(got), len(list))
		}
	}
}
