package clue

import (
	"cmp"
	"maps"
	"strings"

	"mnemograph/core/internal/list"
)

// Entry is the evidence about one form in a whole book.
type Entry struct {
	Form string
	Counts
}

// Seen is how often the form occurs.
func (e *Entry) Seen() int32 { return e.Counts[Seen] }

// Share reports whether n is at least that percentage of the occurrences.
func (e *Entry) Share(n, percent int32) bool {
	return n > 0 && int64(n)*100 >= int64(e.Seen())*int64(percent)
}

// Ledger is a sum of sheets. The zero value is empty.
type Ledger struct {
	index    map[string]int32
	entries  []Entry
	links    map[Link]int32
	size     int
	siftings map[string]*sifting // by the name of the test
}

// Post adds a sheet when sign is 1 and takes it back when sign is -1.
func (l *Ledger) Post(sheet Sheet, sign int32) {
	if l.index == nil {
		l.index, l.links = map[string]int32{}, map[Link]int32{}
	}
	floor := l.Floor()
	if l.size += int(sign) * sheet.size; l.Floor() != floor {
		l.siftings = nil
	}
	sheet.each(func(form []byte, counts Counts) {
		at, known := l.index[string(form)]
		if !known {
			at = int32(len(l.entries))
			l.entries = append(l.entries, Entry{Form: string(form)})
			l.index[l.entries[at].Form] = at
		}
		l.retest(at)
		sum := &l.entries[at].Counts
		for cue, n := range counts {
			sum[cue] += sign * n
		}
		if *sum == (Counts{}) {
			l.drop(at)
		}
	})
	for _, link := range sheet.links {
		if l.links[link] += sign; l.links[link] == 0 {
			delete(l.links, link)
		}
	}
}

func (l *Ledger) drop(at int32) {
	form, last := l.entries[at].Form, len(l.entries)-1
	l.retest(int32(last))
	l.entries[at] = l.entries[last]
	l.index[l.entries[at].Form] = at
	l.entries = l.entries[:last]
	delete(l.index, form)
}

// nothing is the entry of every form that was never noted.
var nothing Entry

// Get returns the evidence about a form, which is all zeros if there is none.
// The caller must not change it.
func (l *Ledger) Get(form string) *Entry {
	if at, ok := l.index[form]; ok {
		return &l.entries[at]
	}
	return &nothing
}

// Select returns the entries seen at least floor times that keep accepts, the
// most often seen first. Entries are offered in no particular order.
func (l *Ledger) Select(floor int32, keep func(*Entry) bool) []*Entry {
	var kept []*Entry
	for i := range l.entries {
		if entry := &l.entries[i]; entry.Seen() >= floor && keep(entry) {
			kept = append(kept, entry)
		}
	}
	list.Sort(kept, mostSeenFirst)
	return kept
}

func mostSeenFirst(a, b *Entry) int {
	if a.Seen() != b.Seen() {
		return cmp.Compare(b.Seen(), a.Seen())
	}
	return strings.Compare(a.Form, b.Form)
}

// Links returns the stated aliases in a fixed order.
func (l *Ledger) Links() []Link {
	return list.Sorted(maps.Keys(l.links), func(a, b Link) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Alias, b.Alias), cmp.Compare(a.Phrase, b.Phrase))
	})
}

// Floor is the fewest mentions that earn a place in the cast. It rises with
// the length of the book, since coincidences pile up as fast as names do.
func (l *Ledger) Floor() int32 {
	floor := int32(1)
	for _, size := range [...]int{60 << 10, 600 << 10, 3 << 20, 10 << 20} {
		if l.size > size {
			floor++
		}
	}
	return floor
}
