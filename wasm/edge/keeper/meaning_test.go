package keeper

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const dimensions = 128

// embedding gives the world a stand-in for a model, and returns the texts that it is sent. Texts about heights
// lie together, and any other lies anywhere.
func (w *world) embedding(model string) (sent *[]string) {
	sent = new([]string)
	w.embedder = &Embedder{Model: model, Embed: func(texts []string) (vectors []float32, err error) {
		*sent = append(*sent, texts...)
		for _, content := range texts {
			hash := fnv.New64a()
			if !strings.Contains(content, "vertigo") && !strings.Contains(content, "heights") {
				hash.Write([]byte(content))
			}
			random := rand.New(rand.NewPCG(hash.Sum64(), 0))
			for range dimensions {
				vectors = append(vectors, float32(random.NormFloat64()))
			}
		}
		return vectors, w.step()
	}}
	return sent
}

// afraid returns the ids of the messages that probably answer a question about heights.
func (w *world) afraid(more string) string {
	w.Helper()
	found := w.must("search", `{"query": "heights?", "minScore": 0.5`+more+`}`)
	ids := found.Get("results.#.id").Value().([]any)
	slices.SortFunc(ids, func(a, b any) int { return strings.Compare(a.(string), b.(string)) })
	return fmt.Sprint(ids, found.Get("warningDetails.#.reason").Array())
}

func (w *world) wantAfraid(more, want string) {
	w.Helper()
	if got := w.afraid(more); got != want {
		w.Fatalf("got %s, want %s; the state is %s", got, want, w.state)
	}
}

// holdsVectorOf reports whether any blob is a text's, or has its hash.
func (w *world) holdsVectorOf(content string) bool {
	hash := fnv.New64a()
	hash.Write([]byte(content))
	listed := binary.LittleEndian.AppendUint64(nil, hash.Sum64()|1<<63)
	return w.blobs[int64(hash.Sum64()&(1<<52-1))] != nil ||
		bytes.Contains(slices.Concat(slices.Collect(maps.Values(w.blobs))...), listed)
}

func TestMeaningCoversTheArchiveAndOutlivesTheEngine(t *testing.T) {
	w := archiving(t, 24)
	sent := w.embedding("one")
	w.must("memory_update", `{"id": "k1", "content": "I get vertigo."}`)
	w.must("memory_update", `{"id": "k2", "content": "I get vertigo."}`)
	w.must("save_batch", `{"messages": [{"id": "new", "role": "user", "content": "More vertigo."}]}`)
	if w.archives[0][2].Record == "" || len(*sent) > 0 {
		t.Fatalf("nothing is archived, or writes sent %q", *sent)
	}
	w.wantAfraid("", "[k2 new] []") // copies fill one place
	w.wantAfraid(`, "agentId": "a1"`, "[k1] []")

	w.keeper, *sent = new(Keeper), nil
	w.must("memory_update", `{"id": "k3", "content": "Such vertigo."}`)
	w.must("memory_delete", `{"id": "k1", "mode": "hard"}`)
	w.wantAfraid("", "[k2 k3 new] []")
	if want := []string{"Such vertigo.", "heights?"}; !slices.Equal(*sent, want) || !w.holdsVectorOf("I get vertigo.") {
		t.Errorf("after a restart, it sent %q", *sent)
	}

	w.must("memory_delete", `{"id": "k2", "mode": "hard"}`)
	w.must("memory_delete", `{"id": "new", "mode": "hard"}`)
	if w.holdsVectorOf("I get vertigo.") || w.holdsVectorOf("More vertigo.") || !w.holdsVectorOf("Such vertigo.") {
		t.Error("a hard purge left its vectors, or took others")
	}
	sent = w.embedding("two")
	if w.wantAfraid("", "[k3] []"); !slices.Contains(*sent, "Such vertigo.") {
		t.Error("another model took the vectors of the first")
	}
	w.embedder = nil
	if w.must("memory_delete", `{"id": "k3", "mode": "hard"}`); len(w.blobs) > 0 {
		t.Error("with no embedder, a hard purge left vectors")
	}
}

func TestReplacingOrDeletingAGraphDropsItsVectors(t *testing.T) {
	for _, c := range changes[2:] {
		w := newWorld(t)
		w.embedding("one")
		w.must("save", `{"user": "I get vertigo."}`)
		w.wantAfraid("", "[m1] []")
		if _, err := c.apply(w.graph(), ""); err != nil || len(w.blobs) > 0 {
			t.Errorf("%d blobs are left (%v)", len(w.blobs), err)
		}
	}
}

func TestOneSearchEmbedsOnlySoMuchAndSaysSo(t *testing.T) {
	w := newWorld(t)
	w.embedding("one")
	notes := `{"role": "user", "content": "I get vertigo."}`
	for i := range mostEmbeddings * embeddedAtOnce {
		notes += fmt.Sprintf(`,{"role": "user", "content": "note %d"}`, i)
	}
	w.must("save_batch", `{"messages": [`+notes+`]}`)
	w.wantAfraid("", "[] [still_embedding]")
	w.keeper = new(Keeper)
	w.wantAfraid("", "[m1] []")
}

func TestAFaultAtEveryStepOfEmbeddingAndErasing(t *testing.T) {
	for _, crash := range []bool{false, true} {
		fellBack := false
		for step, reached := 1, true; reached; step += 1 + step/15 { // later steps only read one vector after another
			w := newWorld(t)
			w.embedding("one")
			w.must("save", `{"user": "I get vertigo.", "assistant": "Noted."}`)
			purge := func() error {
				_, err := w.graph().Do("memory_delete", []byte(`{"id": "m2", "mode": "hard"}`), "")
				return err
			}
			w.stepsToFault, w.crash = step, crash
			_ = w.survive(func() error {
				outcome, _ := w.graph().Do("search", []byte(`{"query": "vertigo"}`), "")
				fellBack = fellBack || bytes.Contains(outcome.Envelope, []byte("words_only")) &&
					bytes.Contains(outcome.Envelope, []byte("m1"))
				return purge()
			})
			reached, w.stepsToFault = w.stepsToFault <= 0, 0
			if w.wantAfraid("", "[m1] []"); w.holdsVectorOf("Noted.") != (w.must("status", "").Get("messages").Int() == 2) {
				t.Fatalf("step %d: a message and its vector have parted", step)
			}
		}
		if !crash && !fellBack {
			t.Error("no search went by words when the embedder failed")
		}
	}
}
