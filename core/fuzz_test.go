package core

import (
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"mnemograph/core/fault"
)

// mustNotBreak runs an action that may be refused, but not for a bug.
func (h *host) mustNotBreak(action string, params any) {
	if failure := h.try(action, params).Error; failure.Type == string(fault.Internal) {
		h.Fatalf("%s %v: %+v", action, params, failure)
	}
}

// FuzzStory takes any prose through every reader and check, as a chapter, as notes and as a draft.
func FuzzStory(f *testing.F) {
	f.Add(strings.Join(slipProne, " "),
		"Mara Quill lost her left hand. She gave the Ember Blade to Odo Vane, and was made captain.")
	f.Add("林舟突破到了筑基期。林舟把青霜剑交给了沈月。沈月双目失明。", "姓名：林舟\n境界：金丹\n师父：沈月\n\n境界：练气→筑基→金丹")
	f.Add("翌朝、澪は右腕を失った。「兄さん」と澪は言った。", "三年前、澪の兄の蓮は死んだ。私は蓮を見た。")
	f.Fuzz(func(t *testing.T, first, second string) {
		if !utf8.ValidString(first + second) {
			return
		}
		h := newHost(t, "")
		h.must("ingest", object{"entities": "Mara Quill, Odo Vane, 林舟, 沈月, 澪, 蓮"})
		h.mustNotBreak("ingest", object{"ch": 1, "text": first})
		h.mustNotBreak("ingest", object{"kind": "notes", "text": second})
		h.mustNotBreak("check", object{"draft": second})
		h.mustNotBreak("ingest", object{"ch": 2, "text": second})
		for _, action := range []string{"states", "suggestions", "brief", "story_so_far"} {
			h.mustNotBreak(action, nil)
			h.mustNotBreak(action, object{"asOf": 1})
		}
		told := storyOf(h)
		if h.dropCaches(); storyOf(h) != told {
			t.Fatalf("a fresh reading gives\n%s\nand not\n%s", storyOf(h), told)
		}
	})
}

// FuzzVectorCache gives the first frame its checksum. Whatever a cache holds, a search works and the cache is mended.
func FuzzVectorCache(f *testing.F) {
	const model, dimensions = "m", 4
	embedding := func(h *host, cache []byte) []byte {
		h.must("save", object{"user": "I get vertigo.", "assistant": "Noted."})
		h.UseModel(model, cache)
		texts, _ := h.Unembedded(10)
		more, _ := h.Embedded(slices.Repeat([]float32{1, 2, -3, 4}, len(texts)))
		if tidy := h.TidyCache(false); tidy != nil {
			return tidy
		}
		return append(slices.Clip(cache), more...)
	}
	f.Add(embedding(newHost(f, ""), nil))
	f.Fuzz(func(t *testing.T, cache []byte) {
		if cache = slices.Clone(cache); len(cache) > crc32.Size {
			binary.LittleEndian.PutUint32(cache, crc32.ChecksumIEEE(cache[crc32.Size:]))
		}
		h := newHost(t, "")
		cache = embedding(h, cache)
		meaning := Meaning{Vector: make([]float32, dimensions)}
		reply := h.Do(Request{Action: "search", Params: []byte(`{"query": "vertigo"}`), Meaning: meaning})
		if !strings.Contains(string(reply.Envelope), "I get vertigo.") {
			t.Fatalf("the search gives %s", reply.Envelope)
		}
		if h.UseModel(model, cache); h.untidy {
			t.Fatalf("the cache is still damaged: %x", cache)
		}
	})
}
