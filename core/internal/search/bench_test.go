package search

import (
	"math/rand/v2"
	"runtime"
	"strconv"
	"strings"
	"testing"
)

// writer returns a source of sentences whose words follow Zipf's law.
func writer(unspaced bool) func(words int) string {
	r := rand.New(rand.NewPCG(5, 6))
	ranks := rand.NewZipf(r, 1.1, 8, 30_000)
	return func(words int) string {
		var s strings.Builder
		for range words {
			if rank := ranks.Uint64(); unspaced {
				s.WriteString(string([]rune{'一' + rune(rank%3001), '一' + rune(rank*7%2003)}))
			} else {
				s.WriteString(pick(r, "", "the ") + "w" + strconv.FormatUint(rank, 36) + " ")
			}
		}
		return s.String()
	}
}

func BenchmarkHundredThousandMessages(b *testing.B) {
	for _, script := range []string{"spaced", "unspaced"} {
		write := writer(script == "unspaced")
		documents := make([]Document, 100_000)
		for i := range documents {
			scope := Scope{Session: strconv.Itoa(i / 25)}
			documents[i] = Document{Key: Key{Message, int64(i)}, Scope: scope, Text: write(16), Role: User + Role(i%2)}
		}
		var x *Index
		b.Run(script+"/put", func(b *testing.B) {
			before := liveBytes()
			for b.Loop() {
				x = New()
				for _, d := range documents {
					x.Put(d)
				}
			}
			b.ReportMetric((liveBytes()-before)/float64(x.Len()), "B/message")
		})
		b.Run(script+"/search", func(b *testing.B) {
			for b.Loop() {
				x.Search(Query{Text: write(4), Limit: 10, Now: now})
			}
		})
		runtime.KeepAlive(documents)
	}
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
