package keeper

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

// change is a request, and the number of messages that it leaves.
type change struct {
	apply func(g *Graph, key string) (Outcome, error)
	leave func(before int64) int64
}

func action(name, params string, leave func(int64) int64) change {
	return change{func(g *Graph, key string) (Outcome, error) { return g.Do(name, []byte(params), key) }, leave}
}

func none(int64) int64 { return 0 }

var (
	save    = action("save", `{"user": "hello", "sessionId": "s"}`, func(n int64) int64 { return n + 1 })
	changes = []change{
		save,
		action("purge", `{"criteria": {"sessionId": "s"}, "mode": "hard"}`, none),
		{func(g *Graph, key string) (Outcome, error) { return g.Delete(always, key) }, none},
		{func(g *Graph, key string) (Outcome, error) {
			return g.Put([]byte(`{"entities": {}}`), nil, always, key)
		}, none},
	}
)

// suffer makes a change and lets time pass, with a fault at one step of either. The
// graph must be as before or after, and sending the change again must apply it once.
func (w *world) suffer(c change, key string, step int, crash bool, wait time.Duration) (reached bool) {
	messages := func() int64 { return w.must("status", "").Get("messages").Int() }
	send := func() error {
		outcome, err := c.apply(w.graph(), key)
		if outcome.Code != "" {
			return fmt.Errorf("%s", outcome.Envelope)
		}
		return err
	}
	before := messages()
	w.stepsToFault, w.crash = step, crash
	err := w.survive(send)
	w.pass(wait)
	reached, w.stepsToFault = w.stepsToFault <= 0, 0

	if n := messages(); n != c.leave(before) && (err == nil || n != before) {
		w.Fatalf("%s, step %d: %d messages became %d, with the error %v", key, step, before, n, err)
	}
	if err := send(); err != nil || messages() != c.leave(before) {
		w.Fatalf("%s, step %d: sent again, %d messages became %d, with the error %v", key, step, before, messages(), err)
	}
	return reached
}

func TestAFaultAtEveryStep(t *testing.T) {
	for i, c := range changes {
		for _, crash := range []bool{false, true} {
			for _, saved := range []int{0, 2} {
				for step, reached := 1, true; reached; step++ {
					w := newWorld(t)
					for range saved {
						w.suffer(save, fmt.Sprint(w.now), 0, false, time.Second)
					}
					reached = w.suffer(c, fmt.Sprint("change ", i), step, crash, time.Hour)
					w.pass(time.Hour)
					w.checkPublished()
				}
			}
		}
	}
}

func TestRandomFaults(t *testing.T) {
	random := rand.New(rand.NewPCG(uint64(fromEnv("SEED", 0)), 0))
	waits := []time.Duration{0, 0, 500 * time.Millisecond, 3 * time.Second, 11 * time.Minute}
	w := newWorld(t)
	for round := range 1000 {
		c := changes[max(0, random.IntN(16)-12)] // mostly saves
		w.suffer(c, fmt.Sprint("round ", round), 1+random.IntN(20), random.IntN(2) == 0, waits[random.IntN(len(waits))])
		if round%10 == 0 {
			w.pass(time.Hour)
			w.checkPublished()
		}
	}
}
