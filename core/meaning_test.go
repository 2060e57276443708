package core

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// pointOf stands in for a model: texts about one of two subjects lie together, and any other lies anywhere.
func pointOf(content string) []float32 {
	seed := content
	for subject, words := range map[string][]string{"fear": {"vertigo", "heights"}, "tea": {"oolong", "brew"}} {
		if strings.Contains(content, words[0]) || strings.Contains(content, words[1]) {
			seed = subject
		}
	}
	hash := fnv.New64a()
	hash.Write([]byte(seed))
	random, point := rand.New(rand.NewPCG(hash.Sum64(), 0)), make([]float32, 200)
	for i := range point {
		point[i] = float32(random.NormFloat64())
	}
	return point
}

// embedAll does a host's part, and returns what it would add to its cache.
func (h *host) embedAll() (cache []byte, count int) {
	for texts, _ := h.Unembedded(64); len(texts) > 0; texts, _ = h.Unembedded(64) {
		var numbers []float32
		for _, content := range texts {
			numbers = append(numbers, pointOf(content)...)
		}
		more, err := h.Embedded(numbers)
		if err != nil {
			h.Fatalf("%v", err)
		}
		cache, count = append(cache, more...), count+len(texts)
	}
	return cache, count
}

func (h *host) meaning(query, more string) gjson.Result {
	params := fmt.Appendf(nil, `{"query": %q, "explain": true%s}`, query, more)
	return gjson.GetBytes(h.Do(Request{Action: "search", Params: params, Now: testNow, Meaning: Meaning{Vector: pointOf(query)}}).Envelope, "data")
}

func TestSearchByMeaning(t *testing.T) {
	h := newHost(t, "")
	h.must("save", object{"user": "I get vertigo on ladders.", "agentId": "a"})
	var filler []object
	for i := range 2000 { // more than are compared in full
		filler = append(filler, object{"role": "user", "content": fmt.Sprint("note ", i)})
	}
	h.must("save_batch", object{"messages": filler})
	h.UseModel("one", nil)
	cache, _ := h.embedAll()
	found := h.meaning("heights?", "").Get("results.0")
	if found.Get("agentId").Str != "a" || found.Get("score").Num < 0.5 || !found.Get(`signals.#(signal=="meaning")`).Exists() {
		t.Errorf("got %s", found.Raw)
	}
	if other := h.meaning("heights?", `, "agentId": "b"`); other.Get("results.#").Int() != 0 {
		t.Errorf("another agent finds %s", other.Raw)
	}

	for _, c := range []struct {
		model string
		cache []byte
		again bool
	}{{"one", cache, false}, {"two", cache, true}, {"one", cache[:len(cache)-1], true}} {
		h.reopen()
		h.UseModel(c.model, c.cache)
		tidied := h.TidyCache(false) != nil
		if _, count := h.embedAll(); count > 0 != c.again || tidied != c.again {
			t.Errorf("model %s, %d bytes: embedded %d texts, and tidied: %v", c.model, len(c.cache), count, tidied)
		}
	}

	whole := len(h.TidyCache(true))
	h.must("purge", object{"criteria": object{"agentId": "a"}, "mode": "hard"})
	if left := len(h.TidyCache(true)); left != whole-8-200 || h.meaning("heights?", `, "minScore": 0.5`).Get("results.#").Int() != 0 {
		t.Errorf("a hard purge left %d of %d bytes", left, whole)
	}
}

func TestTheAnswerToAFollowUpComesWithTheMatch(t *testing.T) {
	h := newHost(t, "")
	for _, between := range []string{"How often?", "That is hard."} {
		h.must("save_batch", object{"sessionId": between, "messages": []object{
			{"name": "Ann", "role": "user", "content": fmt.Sprintf("I get vertigo, as %d people do.", len(between))},
			{"name": "Ben", "role": "user", "content": between},
			{"name": "Ann", "role": "user", "content": fmt.Sprintf("Every %d days.", len(between))},
		}})
	}
	h.UseModel("one", nil)
	h.embedAll()
	if got := h.meaning("heights?", "").Get(`results.#(content%"Every*").sessionId`).Str; got != "How often?" {
		t.Errorf("the first that follows is from %q", got)
	}
}

func TestFactsFromConversation(t *testing.T) {
	h := newHost(t, "")
	tell := func(date, said, facts string) (id any, counts object) {
		id = h.must("save_batch", object{"messages": object{"role": "user", "content": said, "timestamp": date}})["ids"].([]any)[0]
		asked := h.must("model_turns", nil)
		known := regexp.MustCompile(`(r\d+): user lives in`).FindStringSubmatch(asked["prompt"].(string) + "r0: user lives in")[1]
		return id, h.must("model_facts", object{"turns": asked["turns"], "reply": "Sure! " + strings.ReplaceAll(`{"facts": [`+facts+`]}`, "KNOWN", known)})
	}
	home := func(params object) string {
		relations := h.must("recall", params)["relations"]
		return fmt.Sprint(column(relations, "object"), column(relations, "messageIds"))
	}
	const lives = `{"message": 1, "subject": "user", "relation": "lives in", "object": %q, "quote": %[1]q, "replaces": %q}`
	first, counts := tell("2020-01-01", "I live in Ghent.", fmt.Sprintf(lives, "Ghent", "")+","+fmt.Sprintf(lives, "Atlantis", ""))
	if counts["added"] != 1.0 || counts["dropped"] != 1.0 {
		t.Errorf("got %v", counts)
	}
	again, _ := tell("2021-01-01", "Still in Ghent.", fmt.Sprintf(lives, "Ghent", ""))
	moved, _ := tell("2023-01-01", "We are in Delft.", fmt.Sprintf(lives, "Delft", "KNOWN"))
	tell("2010-01-01", "I live in Ypres.", fmt.Sprintf(lives, "Ypres", "KNOWN")) // an old message, saved late
	if got, want := home(nil), fmt.Sprintf("[Delft] [[%v]]", moved); got != want {
		t.Errorf("now: got %s, want %s", got, want)
	}
	if got := home(object{"asOfDate": "2022-01-01"}); !strings.Contains(got, fmt.Sprintf("[%v %v]", first, again)) || strings.Contains(got, "Delft") {
		t.Errorf("in 2022: got %s", got)
	}
	if status := column(h.must("search", object{"query": "still"})["results"], "status"); status[0] != "superseded" {
		t.Errorf("the message behind the old fact is %v", status)
	}
	h.must("memory_delete", object{"id": moved, "mode": "hard"})
	if strings.Contains(string(h.file), "Delft") || h.must("model_turns", nil)["prompt"] != "" {
		t.Errorf("the file holds\n%s", h.file)
	}

	// A reply about a message that has gone since stores nothing.
	id := h.must("save", object{"user": "I live in Oslo."})["ids"].([]any)[0]
	turns := h.must("model_turns", nil)["turns"]
	if h.try("model_facts", object{"turns": turns, "reply": "I cannot help."}).Error.Type != "llm" {
		t.Error("prose was taken for a reply")
	}
	h.must("memory_delete", object{"id": id})
	if got := h.must("model_facts", object{"turns": turns, "reply": `{"facts": [` + fmt.Sprintf(lives, "Oslo", "") + `]}`}); got["added"] != 0.0 {
		t.Errorf("got %v", got)
	}
}
