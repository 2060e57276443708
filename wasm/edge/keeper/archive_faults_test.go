package keeper

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"
	"time"

	"mnemograph/core"
	"mnemograph/core/fault"
)

// fromEnv reads SEED or ROUNDS, which make soak sets.
func fromEnv(name string, usual int) int {
	if n, err := strconv.Atoi(os.Getenv(name)); err == nil {
		return n
	}
	return usual
}

func TestRandomFaultsInAnArchive(t *testing.T) {
	random := rand.New(rand.NewPCG(uint64(fromEnv("SEED", 0)), 1))
	w, held := archiving(t, 16), []string{}
	for i := range 16 {
		held = append(held, fmt.Sprint("k", i))
	}
	for round := range fromEnv("ROUNDS", 20) {
		key := fmt.Sprint("round", round)
		name, by := "save_batch", int64(1)
		params := fmt.Sprintf(`{"messages": [{"id": %q, "role": "user", "content": "%[1]s%100000s."}]}`, key, "")
		if at := random.IntN(40); at < len(held) { // so the graph stays at about twenty messages
			name, by = "memory_delete", -1
			params = fmt.Sprintf(`{"id": %q, "mode": %q}`, held[at], []string{"soft", "hard", "hard"}[random.IntN(3)])
			held = append(held[:at], held[at+1:]...)
		} else {
			held = append(held, key)
		}
		c := action(name, params, func(n int64) int64 { return n + by })
		w.suffer(c, key, 1+random.IntN(30), random.IntN(2) == 0, time.Duration(random.IntN(2))*time.Hour)
		w.whole.Do(core.Request{Action: name, Params: []byte(params), Now: w.graph().Now()})
		if round%10 == 9 {
			w.agree("messages", `{"limit": 100}`, "messages.#.id")
			w.agree("search", fmt.Sprintf(`{"query": %q}`, held[len(held)-1]), "results.#.id")
			w.checkRestorable()
		}
	}
}

// FuzzRestore edits a file that is too large to hold, and so is read as a stream. It is taken whole, or changes nothing.
func FuzzRestore(f *testing.F) {
	f.Add(uint16(0), uint8(0), "")
	f.Add(uint16(300), uint8(4), "\n")
	f.Add(uint16(500), uint8(1), `"id":1,`)
	f.Fuzz(func(t *testing.T, at uint16, cut uint8, insert string) {
		w := newWorld(t)
		w.limits.GraphBytes, w.limits.ArchiveBytes = 3<<19, 64<<20
		w.must("save", `{"user": "before"}`)
		before := w.download()

		file := []byte(smallFileOf(t, "a", "b", "c", "d"))
		start := max(9, int(at)%len(file))
		file = append(append(file[:start:start], insert...), file[min(len(file), start+int(cut)):]...)
		file = bytes.ReplaceAll(file, []byte(`"content":"`), fmt.Appendf(nil, `"content":"x%500000s`, ""))

		outcome, err := w.graph().Put(file[:9], bytes.NewReader(file[9:]), always, "")
		if err != nil {
			outcome.Code = fault.From(err).Code
		}
		switch outcome.Code {
		case "":
			w.must("messages", `{"limit": 1}`)
			w.checkRestorable()
		case fault.Internal, fault.Storage:
			t.Fatalf("%v: %s", err, outcome.Envelope)
		default:
			if !bytes.Equal(w.download(), before) {
				t.Fatalf("the file was refused (%v), yet the graph changed", err)
			}
		}
	})
}
