package keeper

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"mnemograph/core/fault"
)

func turn(bytes int) string { return fmt.Sprintf(`{"user": %q}`, strings.Repeat("x", bytes)) }

func (w *world) refuses(action, params, key string, code fault.Code) {
	w.Helper()
	if _, err := w.graph().Do(action, []byte(params), key); err == nil || fault.From(err).Code != code {
		w.Fatalf("%s gave %v, want %s", action, err, code)
	}
}

func TestABusyGraphIsPublishedAtItsInterval(t *testing.T) {
	w := newWorld(t)
	for range 120 {
		w.must("save", turn(1))
		w.pass(30 * time.Second)
	}
	if w.kvWrites != 7 { // at once, and then every ten minutes of the hour
		t.Errorf("KV was written %d times", w.kvWrites)
	}
	if w.checkPublished(); w.alarm != 0 {
		t.Error("an alarm is left with nothing to do")
	}
}

func TestADeleteOvertakesACopyOnItsWay(t *testing.T) {
	w := newWorld(t)
	w.must("save", turn(1))
	w.duringPut = func() {
		if _, err := w.graph().Delete(always, ""); err != nil {
			t.Error(err)
		}
	}
	if w.pass(2 * time.Second); w.copy != nil || w.kvWrites != 2 {
		t.Errorf("after %d writes KV holds %d bytes", w.kvWrites, len(w.copy))
	}
}

func TestADeletedGraphIgnoresKVForADay(t *testing.T) {
	w := newWorld(t)
	w.must("save", turn(1))
	w.pass(time.Minute)
	backup := w.copy
	if _, err := w.graph().Delete(always, ""); err != nil {
		t.Fatal(err)
	}
	w.pass(time.Minute)
	w.copy = backup
	for _, want := range []int64{0, 1} {
		if got := w.must("status", "").Get("messages").Int(); got != want {
			t.Errorf("%d messages, want %d", got, want)
		}
		w.pass(tombstoneLife)
	}
}

func TestAnEngineFromAnOlderRevisionIsNotUsed(t *testing.T) {
	w := newWorld(t)
	w.must("save", turn(1))
	first := w.keeper
	w.keeper = new(Keeper) // the object moves to another isolate, and back
	w.must("save", turn(1))
	w.keeper = first
	if got := w.must("status", "").Get("messages").Int(); got != 2 {
		t.Errorf("%d messages", got)
	}
}

func TestReceipts(t *testing.T) {
	w := newWorld(t)
	for _, wait := range []time.Duration{23 * time.Hour, 2 * time.Hour, 0} {
		if _, err := w.graph().Do("save", []byte(turn(1)), "key"); err != nil {
			t.Fatal(err)
		}
		w.pass(wait)
	}
	w.must("commit", `{"triplets": {"subject": "Ann", "relation": "likes", "object": "tea"}}`)
	w.must("purge", `{"criteria": {"subject": "Ann"}, "mode": "hard"}`)
	w.refuses("save", turn(1), "key", fault.Conflict)
	if got := w.must("status", "").Get("messages").Int(); got != 2 {
		t.Errorf("%d messages, want one for each day", got)
	}
}

func TestAGraphOverTheLimitCanOnlyShrink(t *testing.T) {
	w := newWorld(t)
	for range 4 {
		w.must("save", turn(200_000))
	}
	w.limits.GraphBytes = 100_000
	w.refuses("save", turn(1), "", fault.TooLarge)
	w.must("purge", `{"criteria": {"id": "m1"}}`)
	w.must("export", "")
}

func TestTheUndoHistoryIsBounded(t *testing.T) {
	w := newWorld(t)
	for i := range 10 {
		w.must("save_batch", fmt.Sprintf(`{"messages": [{"id": "same", "role": "user", "content": "%d%s"}]}`, i, strings.Repeat("x", 100_000)))
	}
	w.pass(time.Hour)
	if len(w.log) > w.limits.GraphBytes/4+100 {
		t.Errorf("the log has %d bytes", len(w.log))
	}
	w.must("undo", "")
	if got := w.must("messages", "").Get("messages.0.content").Str[:1]; got != "8" {
		t.Errorf("undo went back to version %s", got)
	}
}

func TestIdleEnginesGoBeforeAWriteIsRefused(t *testing.T) {
	shared := new(Keeper)
	var w *world
	for i := range 10 {
		w = newWorld(t)
		w.keeper, w.limits.MemoryBytes = shared, 4<<20
		g := w.graph()
		g.Key = fmt.Sprint("team/", i)
		if _, err := g.Do("save", []byte(turn(200_000)), ""); err != nil {
			t.Fatal(err)
		}
	}
	if n := len(shared.engines); n != 2 || shared.engines[n-1].key != "team/9" {
		t.Errorf("%d engines are kept, want the last two", n)
	}
	w.refuses("save", turn(600_000), "", fault.Unavailable)
	w.must("save", turn(1000))
}

func TestAFullGraphTakesNoSupersedeAndTakesItsOwnBackup(t *testing.T) {
	w := newWorld(t)
	w.limits.GraphBytes = 20_000
	refused := false
	for i := 0; !refused; i++ {
		next := fmt.Sprintf(`{"criteria": {"subject": "user"}, "mode": "supersede", "new_relation": {"relation": "likes", "target": "tea %d"}}`, i)
		if i == 0 {
			w.must("commit", `{"triplets": {"subject": "user", "relation": "likes", "object": "milk"}}`)
		}
		_, err := w.graph().Do("purge", []byte(next), "")
		if refused = err != nil; refused && fault.From(err).Code != fault.TooLarge || i > 1000 {
			t.Fatalf("step %d gave %v", i, err)
		}
	}
	w.must("purge", `{"criteria": {"subject": "user"}}`)
	if outcome, err := w.graph().Put(w.download(), nil, always, ""); err != nil || outcome.Code != "" {
		t.Errorf("got %s, %v", outcome.Envelope, err)
	}
}

func chapters(count int) string {
	var book strings.Builder
	for i := range count {
		fmt.Fprintf(&book, `Chapter %d\n\nAnn counted %[1]d boats.\n\n`, i+1)
	}
	return `{"text": "` + book.String() + `"}`
}

func TestTooMuchTextIsRefusedBeforeItIsRead(t *testing.T) {
	w := newWorld(t)
	w.limits.GraphBytes = 1000
	g := w.graph()
	g.Yield = func() { t.Error("it was read") }
	if outcome, err := g.Do("ingest", []byte(chapters(100)), ""); err != nil || outcome.Code != fault.TooLarge {
		t.Errorf("got %s, %v", outcome.Envelope, err)
	}
}

func TestALongReadingLetsOthersIn(t *testing.T) {
	w, other := newWorld(t), newWorld(t)
	other.keeper = w.keeper
	w.must("save", turn(1))
	w.must("save", turn(2))
	g, turns := w.graph(), 0
	g.Yield = func() {
		turns++
		elsewhere := other.graph()
		elsewhere.Key = "other/Zw"
		if _, err := elsewhere.Do("save", []byte(turn(1)), ""); err != nil {
			t.Error(err)
		}
		w.pass(time.Hour) // its own alarm folds meanwhile
	}
	if outcome, err := g.Do("ingest", []byte(chapters(30)), ""); err != nil || outcome.Code != "" || turns < 10 {
		t.Fatalf("got %.200s, %v, after %d turns", outcome.Envelope, err, turns)
	}
	w.keeper = new(Keeper)
	if status := w.must("status", ""); status.Get("docs").Int() != 30 || status.Get("messages").Int() != 2 {
		t.Errorf("got %s", status)
	}
	w.pass(time.Hour)
	w.checkPublished()
}
