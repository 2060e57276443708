package model_test

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
)

var talisman = []string{
	"Lark bought a jade talisman at the fair. Odo went with her.",
	"A cart went over the jade talisman with all its weight. Odo saw the dust blow away.",
	"Lark held up her talisman, and the wolves drew back from Odo.",
}

func state(who, key, value, quote string) []params {
	return []params{{"who": who, "key": key, "value": value, "quote": quote}}
}

// readTwo has a model read the first two chapters of talisman.
func readTwo(t *testing.T) *book {
	b := newBook(t, talisman[:2]...)
	b.do("ingest", params{"entities": "Lark, Odo"})
	b.do("model_reply", params{"ch": 1, "reply": params{
		"summary": "Lark buys a talisman. Odo comes along.", "states": state("jade talisman", "holder", "Lark", "Lark bought a jade talisman"),
	}})
	held := b.numberOf(params{"ch": 2}, "jade talisman, holder: Lark")
	b.do("model_reply", params{"ch": 2, "reply": params{
		"summary": "Lark destroys the talisman.", "states": state("jade talisman", "condition", "in pieces", "A cart went over the jade talisman"),
		"facts": []params{{"number": held, "verdict": "ended", "quote": "with all its weight"}},
	}})
	return b
}

func (b *book) prompt(p params) string { return b.do("model_prompts", p).Get("prompts.0.prompt").Str }

func (b *book) numberOf(p params, fact string) string {
	b.Helper()
	found := regexp.MustCompile(`#(\d+) ` + fact).FindStringSubmatch(b.prompt(p))
	if found == nil {
		b.Fatalf("the prompt lacks the fact %q:\n%s", fact, b.prompt(p))
	}
	return found[1]
}

func TestADraftIsCheckedAgainstTheFactsInOneExchange(t *testing.T) {
	b := readTwo(t)
	prompt := b.prompt(params{"draft": talisman[2]})
	for want, shown := range map[string]bool{
		"condition: in pieces (chapter 2) «A cart went over the jade talisman»": true, "chapter 2: Lark destroys": true, "holder: Lark": false,
		"holder: no longer Lark (chapter 2) «with all its weight»": true,
	} {
		if strings.Contains(prompt, want) != shown {
			t.Errorf("%q should be in the prompt: %v\n%s", want, shown, prompt)
		}
	}
	reply := params{"summary": "The wolves retreat.", "conflicts": []params{
		{"quote": "held up her talisman", "earlierQuote": "A cart went over the jade talisman", "why": "Lark crushed it."},
		{"quote": "the wolves drew back", "earlierQuote": "The wolves had all been shot.", "why": "invented"},
	}}
	b.expect("check", params{"draft": talisman[2], "reply": reply, "kinds": "contradiction"},
		"[findings.#.[severity,source,entities,evidence.#.ch],warnings.#]", `[[["warning","model",["Lark"],[2,3]]],1]`)
	b.expect("chapters", nil, "total", "2")

	b.do("ingest", params{"text": talisman[2], "ch": 3})
	b.expect("model_pending", nil, "total", "0")
	b.expect("check", params{"kinds": "contradiction"}, "total", "1")
	b.expect("ingest", params{"text": "Lark hid it away. Odo saw the dust blow away.", "ch": 2}, `impact.#(kind=="fact")#.name`,
		`["jade talisman, condition: in pieces"]`)
	b.expect("check", params{"kinds": "contradiction"}, "total", "0")
}

func TestSummariesTellTheStorySoFar(t *testing.T) {
	b := readTwo(t)
	b.expect("story_so_far", nil, "text", "chapter 1: Lark buys a talisman. Odo comes along.\nchapter 2: Lark destroys the talisman.")
	b.expect("story_so_far", params{"maxTokens": 27}, "[chapters.0.summary,truncated]", `["Lark buys a talisman.",true]`)
	b.expect("story_so_far", params{"maxTokens": 0}, "text", "")
	b.expect("story_so_far", params{"fromCh": 2}, "chapters.#.ch", "[2]")
	b.expect("query", params{"name": "Odo"}, "profile.#.text", `["Odo comes along."]`)
	for action, p := range map[string]params{"brief": nil, "export": {"format": "markdown"}} {
		if shown := b.do(action, p).Get("text").Str; !strings.Contains(shown, "Lark destroys the talisman.") {
			t.Errorf("%s lacks the summary:\n%s", action, shown)
		}
	}
	b.do("ingest", params{"ch": 1, "text": talisman[0] + "\n\nIt rained."})
	b.expect("chapters", nil, "chapters.#.summaryOutdated", "[true]")
	b.do("ingest", params{"ch": 1, "text": "Nobody came to the fair."})
	b.expect("story_so_far", nil, "unsummarized", "1")
}

func TestOnePromptSpansChaptersAndACutLeavesTheRestUnread(t *testing.T) {
	b := newBook(t, talisman...)
	asked := b.do("model_prompts", params{"chapters": 10}).Get("prompts.0")
	written, _ := json.Marshal(params{"passages": []params{
		{"passage": 1, "summary": "A fair.", "events": []params{{"event": "buys", "quote": "Lark bought"}}},
		{"passage": 2, "summary": "Dust.", "events": []params{{"event": "crushes", "quote": "A cart went"}}},
		{"passage": 3, "summary": "Wolves.", "events": []params{{"event": "holds", "quote": "Lark held"}}},
	}})
	cut := string(written[:strings.Index(string(written), "Wolves")])
	b.expect("model_reply", params{"chunk": asked.Get("chunk").Str, "reply": cut}, "[read.#.ch,unread]", "[[1,2],1]")
	b.expect("model_prompts", params{"chapters": 10}, "prompts.#.chapters.#.ch", "[[3]]")
	b.expect("chapters", nil, "chapters.#.summary", `["A fair.","Dust."]`)
}

func TestAReplyThatIsNotAboutTheChapterLeavesItUnread(t *testing.T) {
	b := newBook(t, talisman[:2]...)
	first := params{
		"summary":  "At the fair Lark buys a talisman of jade, with Odo.",
		"entities": []params{{"name": "Lark", "quote": "Lark"}},
		"events":   []params{{"event": "buys", "quote": "Lark bought a jade talisman"}, {"event": "goes", "quote": "Odo went with her."}},
	}
	for _, reply := range []any{"{}", `{"summary": "", "entities": []}`, first} {
		if got := b.try("model_reply", params{"ch": 2, "reply": reply}); got.Get("error.type").Str != "llm" {
			t.Errorf("%v: got %s", reply, got.Raw)
		}
	}
	b.do("ingest", params{"ch": 3, "text": talisman[2], "extraction": "{}"})
	b.expect("model_pending", nil, "total", "3")
}

func TestARumourOfADeathIsNoDeath(t *testing.T) {
	for body, want := range map[string]string{
		"They say Ben is dead.": "", `"Ben is dead," said Odo.`: "", "Ben was gone before the dawn.": "dead", "听说Ben已经死了，村里人都不敢出门。": "",
	} {
		b := newBook(t, body)
		b.do("model_reply", params{"ch": 1, "reply": params{"entities": []params{{"name": "Ben", "tags": []string{"status: dead"}, "quote": strings.TrimSuffix(body, " said Odo.")}}}})
		b.expect("query", params{"name": "Ben"}, "entity.tags.status", want)
	}
}

func TestOnlyNamesBecomeAliases(t *testing.T) {
	b := newBook(t, "Lark, his wife, was Birdie to the sailors and Mother to Odo.", "沈砚是他的师父，人称青鹤，那人不爱说话。")
	b.do("model_reply", params{"ch": 1, "reply": `{entities: [{name: "Lark", aliases: ["his wife", "Mother", "Birdie", "Rook"]}]}`})
	b.do("model_reply", params{"ch": 2, "reply": `{entities: [{name: "沈砚", aliases: ["师父", "青鹤", "那人"]}]}`})
	b.expect("entities", nil, "entities.#.aliases", `[["Birdie"],["青鹤"]]`)
}

func TestAReplyJoinsTwoNamesFromItsChapterAndKeepsTheFullOne(t *testing.T) {
	b := newBook(t)
	b.do("ingest", params{"ch": 1, "text": strings.Repeat(`"Come," said Marian Holt. Marian sat down. "No," said Pip. Pip ran off. `, 3),
		"extraction": `{entities: [{name: "Marian", type: "character"}, {name: "Pip", type: "character"}]}`})
	b.do("ingest", params{"ch": 2, "text": "Pip was Marian all along.", "extraction": `{entities: [{name: "Marian", aliases: ["Pip"]}]}`})
	b.expect("entities", nil, "entities.#.[name,aliases]", `[["Marian Holt",["Marian","Pip"]]]`)
	b.expect("check", params{"kinds": "alias_conflict"}, "total", "0")
	b.expect("entities", params{"asOf": 1}, "total", "2")
	b.do("entity_split", params{"name": "Marian", "alias": "Pip"})
	b.expect("entities", nil, "total", "2")
}

func TestAReplyDisputesOrEndsANumberedFact(t *testing.T) {
	b := newBook(t, "Lark had grey eyes. Odo is the husband of Lark.", "Lark and Odo were parted by the court.")
	b.do("ingest", params{"entities": "Lark, Odo"})
	eyes, marriage := b.numberOf(params{"ch": 1}, "Lark, eyes"), b.numberOf(params{"ch": 2}, "Odo → husband")
	b.do("model_reply", params{"ch": 1, "reply": params{"facts": []params{{"number": eyes, "verdict": "wrong"}}}})
	b.do("model_reply", params{"ch": 2, "reply": params{"facts": []params{{"number": marriage, "verdict": "ended", "quote": "were parted"}}}})
	b.expect("query", params{"name": "Lark"}, "[entity.traits.#,relations.0.until]", "[0,2]")
	b.expect("query", params{"name": "Lark", "asOf": 1}, "[relations.#,relations.0.until]", "[1]")
}

func TestAnAnswerMustQuoteTheBookSoFar(t *testing.T) {
	b := readTwo(t)
	question := params{"question": "What became of the talisman?", "asOf": 1}
	if prompt := b.do("ask", question).Get("prompt").Str; !strings.Contains(prompt, talisman[0]) || strings.Contains(prompt, "cart") {
		t.Errorf("the prompt is:\n%s", prompt)
	}
	question["reply"] = `{"quotes": ["a cart went over the jade talisman."], "answer": "It was crushed."}`
	b.expect("ask", question, "[answer,warnings.#]", `["",1]`)
	question["asOf"] = 2
	if got := b.try("ask", params{"question": "Why?", "reply": `{"quotes": ["Odo went"], "answer": "Bec`}); got.Get("error.type").Str != "llm" {
		t.Errorf("a reply that was cut off gave %s", got.Raw)
	}
	b.expect("ask", question, "[answer,evidence.#.[ch,quote]]", `["It was crushed.",[[2,"A cart went over the jade talisman"]]]`)
}

func TestTheEstimateCoversThePrompts(t *testing.T) {
	b := newBook(t, talisman...)
	sent := int64(0)
	for ch := 1; ch <= len(talisman); ch++ {
		sent += b.do("model_prompts", params{"ch": ch}).Get("prompts.0.tokens").Int()
	}
	if estimate := b.do("model_pending", nil).Get("tokens").Int(); estimate < sent || estimate > sent*3/2 {
		t.Errorf("estimated %d tokens, and %d are sent", estimate, sent)
	}
}
