package model

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
)

// outline lists the items of x, each with its quote.
func outline(x graph.Extraction) string {
	var items []string
	add := func(label, quote string) {
		if quote != "" {
			label += "<" + quote + ">"
		}
		items = append(items, label)
	}
	for _, e := range x.Entities {
		label := strings.Join(namesOf(e), "/")
		for _, tag := range e.Tags {
			label += fmt.Sprintf("[%s=%s]", tag.Key, tag.Value.Text())
		}
		add(label, e.Quote)
	}
	for _, r := range x.Relations {
		add(r.From+"-"+r.Type+"-"+r.To, r.Quote)
	}
	for _, e := range x.Events {
		add(e.Time+"@"+e.Text, e.Quote)
	}
	for _, c := range x.Causes {
		add(c.From+"=>"+c.To, c.Quote)
	}
	for _, c := range x.Concepts {
		add(c.Name+"="+c.Definition, c.Quote)
	}
	for _, t := range x.Threads {
		add(t.Name+":"+t.State, t.Quote)
	}
	return strings.Join(items, " | ")
}

func parse(written string) (graph.Extraction, []string, error) {
	reply, err := Parse(written)
	return reply.All(), textsOf(reply.Warnings), err
}

func textsOf(warnings []fault.Message) []string {
	return list.Map(warnings, func(m fault.Message) string { return m.Text })
}

const lark = `{"entities": [{"name": "Lark"}]}`

var replies = []struct{ name, reply, want, warning string }{
	{"empty object", "{}", "", ""},
	{"empty parts", "```json\n{\"entities\": [], \"events\": null}\n```", "", ""},
	{"fence and chatter", "Sure! Here's the {result} [1]:\n```json\n" + lark + "\n```\nAnything else? :}", "Lark", ""},
	{"reasoning with a draft", `<think>Maybe {"entities": [{"name": "Draft"}]}</think>` + lark, "Lark", ""},
	{"reasoning never opened", `Maybe {"entities": [{"name": "Draft"}, </think>` + lark, "Lark", ""},
	{"tag inside a string", `Here: {"events": [{"event": "<think> is carved"}]}`, "@<think> is carved", ""},
	{"trailing commas", `{"entities": [{"name": "Lark", "aliases": ["W",],},],}`, "Lark/W", ""},
	{"missing commas", "{\"entities\": [{\"name\": \"Lark\"\n\"aliases\": [\"W\"]} {\"name\": \"Odo\"}]}", "Lark/W | Odo", ""},
	{"stray brace", `{"entities": [{"name": "Lark"}}], "events": [{"event": "e", "entities": ["Odo"]}]}`, "Lark | @e", ""},
	{"missing brackets", `{"entities": [{"name": "Lark", {"name": "Odo"], "events": [{"event": "e"}}`, "Lark | Odo | @e", ""},
	{"comments and bare keys", "{entities: [ // cast\n{name: 'Lark', /* aka */ aliases: None}]}", "Lark", ""},
	{"python", `{'events': [{'event': 'Lark's bell \'rang\'', 'flashback': True}]}`, "@Lark's bell 'rang'", ""},
	{"curly quotes", `{“entities”：[{“name”：“沈砚”，“aliases”：[“小砚”]}]}`, "沈砚/小砚", ""},
	{"unescaped quotes", `{"events": [{"event": "call", "quote": ""Go," she said, "now", and left"}]}`, `@call<"Go," she said, "now", and left>`, ""},
	{"line break and escapes", "{\"events\": [{\"event\": \"a\nb \\u6c88 \\ud83d\\ude00\",}]}", "@a b 沈 😀", ""},
	{"cut in a string", `{"entities": [{"name": "Lark"}, {"name": "Od`, "Lark", "cut off"},
	{"cut in an item", `{"entities": [{"name": "Lark"}], "events": [{"event": "x", "entities": ["Lark"], "quo`, "Lark", "cut off"},
	{"cut after a key", `{"entities": [{"name": "Lark"}], "events":`, "Lark", "cut off"},
	{"cut inside a fence", "```json\n{\"entities\": [{\"name\": \"Lark\"},\n```", "Lark", "cut off"},
	{"list of replies", `[` + lark + `, "ok: {\"entities\": [\"Odo\", \"lark\"],}"]`, "Lark | Odo", ""},
	{"list with a refusal", `[` + lark + `, "I cannot."]`, "Lark", "held no JSON"},
	{"reply as a JSON string", string(codec.Quote("```\n" + lark + "\n```")), "Lark", ""},
	{"wrapped", `{"result": ` + lark + `}`, "Lark", ""},
	{"odd types", `{"Entities": {"name": 47, "aliases": "a，b", "tags": ["age: 9", "shy"]}, "events": [{"time": 1901, "event": ["x"]}, "y"]}`,
		"47/a/b[age=9][shy=true] | 1901@x | @y", ""},
	{"items by name", `{"entities": {"Lark": {"aliases": ["W"]}}, "concepts": {"tide": "a debt"}}`, "Lark/W | tide=a debt", ""},
	{"other keys", `{"relationships": [{"source": "A", "target": {"name": "B"}, "relation": "kin"}], "causes": [{"cause": "a", "effect": "b"}]}`,
		"A-kin-B | a=>b", ""},
	{"incomplete items", `{"entities": [{"type": "character"}, null, "Lark"], "relations": [{"from": "Lark"}]}`, "Lark", "Skipped 2"},
}

func TestParse(t *testing.T) {
	for _, tt := range replies {
		t.Run(tt.name, func(t *testing.T) {
			x, warnings, err := parse(tt.reply)
			if got := outline(x); err != nil || got != tt.want {
				t.Errorf("got %q, %v; want %q", got, err, tt.want)
			}
			if got := strings.Join(warnings, " "); !strings.Contains(got, tt.warning) || tt.warning == "" && got != "" {
				t.Errorf("warnings %q, want %q", got, tt.warning)
			}
		})
	}
}

func TestParseReadsEveryField(t *testing.T) {
	got, _, err := parse(`{
		"entities": [{"name": "Lark", "type": "Person.", "aliases": ["W"], "tags": {"age": 9, "hair": null}, "quote": "q"}],
		"relations": [{"from": "Lark", "to": "Odo", "type": "niece", "note": "n", "quote": "q"}],
		"events": [{"time": "dawn", "event": "e", "entities": ["Lark"], "flashback": "true", "quote": "q"}],
		"causal": [{"from": "e", "to": "f", "reason": "r", "confidence": "0.5", "quote": "q"}],
		"concepts": [{"key": "tide", "definition": "d", "quote": "q"}],
		"threads": [{"name": "key", "state": "Resolved", "note": "n", "quote": "q"}]}`)
	want := graph.Extraction{
		Entities:  []graph.ExtractedEntity{{Name: "Lark", Type: "character", Aliases: []string{"W"}, Tags: codec.Object{{Key: "age", Value: "9"}}, Quote: "q"}},
		Relations: []graph.ExtractedRelation{{From: "Lark", To: "Odo", Type: "niece", Note: "n", Quote: "q"}},
		Events:    []graph.ExtractedEvent{{Time: "dawn", Text: "e", Names: []string{"Lark"}, Flashback: true, Quote: "q"}},
		Causes:    []graph.ExtractedCause{{From: "e", To: "f", Reason: "r", Confidence: 0.5, Quote: "q"}},
		Concepts:  []graph.ExtractedConcept{{Name: "tide", Definition: "d", Quote: "q"}},
		Threads:   []graph.ExtractedThread{{Name: "key", State: "paid", Note: "n", Quote: "q"}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestParseFails(t *testing.T) {
	for _, tt := range []struct{ reply, want string }{
		{" \n", "empty"},
		{"I cannot help with that.", "I cannot help"},
		{`{"error": {"message": "quota", "details": {}}}`, "no JSON object"},
		{`{"entities": [{"name": "Wr`, "cut off"},
		{`<think>` + lark, "cut off"},
		{`{"entities": [{"nom": "Lark"}]}`, "fields"},
		{`{"entities":` + strings.Repeat("[", 100_000), "nests deeper"},
		{strings.Repeat("[", 100_000), "no JSON object"},
	} {
		if _, _, err := parse(tt.reply); err == nil || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%.40q: got %v, want %q", tt.reply, err, tt.want)
		}
	}
}

func TestEveryCutKeepsOnlyWholeItems(t *testing.T) {
	const reply = `{"entities": [{"name": "沈砚", "aliases": ["小砚"], "tags": {"age": 19}}], "events": [{"event": "a", "quote": "b"}, {"event": "c", "time": 12}]}`
	whole, _, _ := parse(reply)
	for end := range reply {
		x, _, _ := parse(reply[:end])
		if got := outline(x); got != "" && !strings.HasPrefix(outline(whole)+" | ", got+" | ") {
			t.Errorf("%q gave %q", reply[:end], got)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, tt := range replies {
		f.Add(tt.reply)
	}
	f.Fuzz(func(t *testing.T, reply string) {
		objects, _, _ := objectsIn(reply)
		for _, object := range objects {
			if _, err := codec.Parse(object); err != nil {
				t.Errorf("mended to %q: %v", object, err)
			}
		}
		x, _, _ := parse(reply)
		grounded := Ground(x, []string{reply}, Book{}).Chapters
		for _, e := range grounded[0].Events {
			if !strings.Contains(reply, e.Quote) {
				t.Errorf("quote %q is not in the text", e.Quote)
			}
		}
	})
}
