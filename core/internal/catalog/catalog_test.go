package catalog_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"mnemograph/core"
)

// The catalog is tested through the engine, whose undo, rollback and log are what it must follow.
type host struct {
	*core.Engine
	t *testing.T
}

func open(t *testing.T, file []byte) host {
	t.Helper()
	e, _, err := core.Open(file, nil, core.Clock{})
	if err != nil {
		t.Fatal(err)
	}
	return host{e, t}
}

func (h host) try(action, params string) core.Reply {
	return h.Do(core.Request{Action: action, Params: []byte(params), Now: core.Clock{Millis: 1_710_000_000_000}})
}

func (h host) do(action, params string) gjson.Result {
	h.t.Helper()
	reply := h.try(action, params)
	if reply.Code != "" {
		h.t.Fatalf("%s %s: %s", action, params, reply.Envelope)
	}
	return gjson.GetBytes(reply.Envelope, "data")
}

// finds checks the contents of a search's results, in order.
func (h host) finds(params string, want ...string) {
	h.t.Helper()
	var got []string
	for _, content := range h.do("search", params).Get("results.#.content").Array() {
		got = append(got, content.Str)
	}
	if !slices.Equal(got, want) {
		h.t.Errorf("search %s:\n got %q\nwant %q", params, got, want)
	}
}

func TestScopes(t *testing.T) {
	h := open(t, nil)
	h.do("save", `{"user": "tea one", "agentId": "a", "scenario": "home", "sessionId": "s"}`)
	h.do("save", `{"user": "tea two", "agentId": "a", "scenario": "work"}`)
	h.do("save", `{"user": "tea three", "agentId": "b", "scenario": "game"}`)
	h.finds(`{"query": "tea", "agentId": "b"}`, "tea three")
	h.finds(`{"query": "tea", "agentId": "a", "scenario": "work"}`, "tea two")
	h.finds(`{"query": "tea", "scenarios": ["work", "game"]}`, "tea three", "tea two")
	h.finds(`{"query": "tea", "sessionId": "s"}`, "tea one")
	h.finds(`{"query": "tea", "agentId": "c"}`)
}

func TestAsOfHidesLaterChapters(t *testing.T) {
	h := open(t, nil)
	h.do("ingest",
		`{"ch": 1, "text": "A ferry brought Stranger to Odile.", "extraction": {"events": [{"event": "an arrival", "quote": "brought"}],
		"relations": [{"from": "Stranger", "to": "Odile", "type": "guards"}]}}`)
	const early = `{"query": "ferry Bertrand guards", "asOf": 1, "explain": true}`
	before := h.do("search", early).Raw
	h.do("ingest", `{"ch": 2, "text": "The ferry sank under Bertrand.", "extraction": {"entities": [{"name": "Bertrand"}],
		"events": [{"event": "ferry lost", "quote": "sank"}], "concepts": [{"key": "ferry", "definition": "a boat"}]}}`)
	h.do("entity_merge", `{"name": "Stranger", "into": "Bertrand", "ch": 2}`)
	h.finds(`{"query": "Bertrand", "kinds": "fact"}`, "Bertrand guards Odile")
	h.finds(`{"query": "ferry", "kinds": ["concept", "event"]}`, "ferry: a boat", "ferry lost")
	if after := h.do("search", early).Raw; after != before {
		t.Errorf("chapter 2 shows as of chapter 1:\n%s\n%s", before, after)
	}
}

func TestClosedFactsAreGone(t *testing.T) {
	h := open(t, nil)
	h.do("ingest",
		`{"ch": 1, "text": "Odile met Piet.", "extraction": {"relations": [{"from": "Odile", "to": "Piet", "type": "trusts"}]}}`)
	h.do("relation_update", `{"from": "Piet", "to": "Odile", "type": "owes"}`)
	for query, fact := range map[string]string{"trust": "Odile trusts Piet", "owe": "Piet owes Odile"} {
		params := fmt.Sprintf(`{"query": %q}`, query)
		h.do("relation_update", fmt.Sprintf(`{"id": %s, "remove": true}`, h.do("search", params).Get("results.0.id").Raw))
		h.finds(params)
		h.do("undo", "")
		h.finds(params, fact)
	}
}

func TestWhyFollowsCauses(t *testing.T) {
	h := open(t, nil)
	h.do("ingest", `{"ch": 1, "text": "暴雨下了几日，坝上决了口，村子淹了。", "extraction": {"events": [{"event": "大坝决口"}, {"event": "村庄被淹"}],
		"causal": [{"from": "大坝决口", "to": "村庄被淹"}, {"from": "连日暴雨", "to": "大坝决口"}]}}`)
	h.finds(`{"query": "村庄为什么被淹", "kinds": "event"}`, "大坝决口", "村庄被淹", "连日暴雨")
	h.finds(`{"query": "村庄被淹", "kinds": "event"}`, "村庄被淹")
	h.finds(`{"query": "村庄为什么被淹", "asOf": 0}`)
}

func TestPassagesAreShortQuotes(t *testing.T) {
	h := open(t, nil)
	body := strings.Repeat("The road went on. ", 300) + "A heron stood there. " + strings.Repeat("路", 5000)
	h.do("ingest", fmt.Sprintf(`{"ch": 4, "text": %q}`, body))
	for _, query := range []string{"heron", "路"} {
		best := h.do("search", fmt.Sprintf(`{"query": %q, "kinds": "passage"}`, query)).Get("results.0")
		quote := best.Get("content").Str
		if !strings.Contains(quote, query) || !strings.Contains(body, quote) || len(quote) > 1300 || best.Get("ch").Int() != 4 {
			t.Errorf("%s: got %s", query, best.Raw)
		}
	}
}

func TestWordsAreFoundAcrossAHardWrap(t *testing.T) {
	h := open(t, nil)
	const body = "那一年的秋天来得特别早，渡口的船夫看见一只白\n鹭落在水边。"
	h.do("ingest", fmt.Sprintf(`{"ch": 1, "text": %q}`, body))
	whole := h.do("search", `{"query": "白鹭", "kinds": "passage"}`).Get("results.0")
	if whole.Get("content").Str != body || whole.Get("score").Float() != 1 {
		t.Errorf("got %s", whole.Raw)
	}
}

func pick(r *rand.Rand, choices ...string) string { return choices[r.IntN(len(choices))] }

func randomWrite(r *rand.Rand, withText bool) (action, params string) {
	name := func() string { return pick(r, "Odile", "Piet", "Sanne", "Wout") }
	word := func() string { return pick(r, "ferry", "tea", "绿茶", "heron", "owes") }
	ch := 1 + r.IntN(3)
	writes := [][2]string{
		{"save_batch",
			fmt.Sprintf(`{"sessionId": "s", "messages": [{"id": "%d", "role": "user", "name": %q, "content": "%s %s?"}]}`,
				r.IntN(9), name(), word(), word())},
		{"entity_update", fmt.Sprintf(`{"name": %q}`, name())},
		{"entity_update", fmt.Sprintf(`{"name": %q, "rename": %q}`, name(), name())},
		{"relation_update", fmt.Sprintf(`{"from": %q, "to": %q, "type": %q, "ch": %d}`, name(), name(), word(), ch)},
		{"entity_merge", fmt.Sprintf(`{"name": %q, "into": %q, "ch": %d}`, name(), name(), ch)},
		{"entity_split", fmt.Sprintf(`{"name": %q, "alias": %q}`, name(), name())},
		{"entity_reject", fmt.Sprintf(`{"name": %q}`, name())},
		{"event_update", fmt.Sprintf(`{"event": "%s %s", "ch": %d}`, name(), word(), ch)},
		{"commit", fmt.Sprintf(`{"triplets": [{"subject": %q, "relation": %q, "object": %q}]}`, name(), word(), name())},
		{"purge", fmt.Sprintf(`{"criteria": {"subject": %q}, "mode": %q}`, name(), pick(r, "soft", "hard"))},
		{"purge", fmt.Sprintf(`{"criteria": {"id": "%d"}}`, r.IntN(9))},
		{"undo", ""}, {"undo", ""},
	}
	if withText {
		writes = append(writes,
			[2]string{"ingest",
				fmt.Sprintf(`{"ch": %d, "text": "%s saw the %s with Piet and Wout.", "extraction": {"relations": [{"from": %q, "to": %q, "type": %q}]}}`,
					ch, name(), word(), name(), name(), word())},
			[2]string{"chapter_move", fmt.Sprintf(`{"ch": %d, "to": %d}`, ch, 1+r.IntN(3))},
			[2]string{"chapter_delete", fmt.Sprintf(`{"ch": %d}`, ch)},
		)
	}
	write := writes[r.IntN(len(writes))]
	return write[0], write[1]
}

// An index kept up through writes, failures, undo, rollback and another writer's
// log answers exactly as one made afresh from the file.
func TestUpkeepAgreesWithAFreshIndex(t *testing.T) {
	for seed := range uint64(16) {
		r := rand.New(rand.NewPCG(seed, 0))
		writer, follower := open(t, nil), open(t, nil)
		for step := range 80 {
			reply := writer.try(randomWrite(r, seed%2 == 0))
			if r.IntN(8) == 0 {
				writer.Rollback()
			} else if _, err := follower.CatchUp(reply.Entry); err != nil {
				t.Fatal(err)
			}
			params := fmt.Sprintf(`{"query": %q, "limit": 20, "explain": true, "asOf": %s}`,
				pick(r, "Odile tea", "Piet ferry 绿茶", "Sanne owes Wout heron"), pick(r, "null", "null", "null", "2"))
			var file []byte
			writer.Fold(func(piece []byte) { file = append(file, piece...) })
			want := open(t, file).do("search", params).Raw
			for _, h := range []host{writer, follower}[:1+r.IntN(2)] {
				if got := h.do("search", params).Raw; got != want {
					t.Fatalf("seed %d, step %d, %s:\n got %s\nwant %s", seed, step, params, got, want)
				}
			}
		}
	}
}
