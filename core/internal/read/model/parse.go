// Package model is the engine's half of reading with a language model: it
// writes the prompts, reads the replies and checks them against the text. The
// call itself is the host's.
package model

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Reply is what a model wrote, before it is held to the text.
type Reply struct {
	// Passages holds what it says of each passage of a prompt with several, by number from 1.
	// One that was cut off is left out.
	Passages map[int]graph.Extraction
	rest     graph.Extraction
	Warnings []fault.Message
}

// All returns everything in the reply, whichever passage it is about.
func (r Reply) All() graph.Extraction {
	parts := []graph.Extraction{r.rest}
	for _, number := range slices.Sorted(maps.Keys(r.Passages)) {
		parts = append(parts, r.Passages[number])
	}
	return merge(parts...)
}

// Parse reads a model's reply, or a JSON list of replies. It looks past fences,
// reasoning and chatter, mends loose JSON, and keeps the whole items of a reply
// that was cut off. The warnings say what it left out. It fails only when
// nothing is usable; an empty object is a reply that found nothing.
func Parse(written string) (Reply, error) {
	p := parser{passages: map[int]graph.Extraction{}}
	p.readText(written, 0)
	r := Reply{Passages: p.passages, rest: p.found}
	if Count(r.All()) == 0 {
		return r, p.failure(written)
	}
	if p.cutOff {
		r.Warnings = append(r.Warnings, fault.Say("reply_cut_off",
			"The model's reply was cut off; the items before the cut were kept."))
	}
	if p.incomplete > 0 {
		r.Warnings = append(r.Warnings, fault.Say("items_incomplete",
			"Skipped {count} of the model's items that lacked a name, a text or an end.", p.incomplete))
	}
	if p.unreadable > 0 {
		r.Warnings = append(r.Warnings, fault.Say("replies_unreadable",
			"Skipped {count} of the replies in the list that held no JSON.", p.unreadable))
	}
	return r, nil
}

// maxWrapping is how far inside lists, strings and other objects a reply is looked for.
const maxWrapping = 6

type parser struct {
	found      graph.Extraction
	passages   map[int]graph.Extraction
	answers    int // objects that are an answer, if only an empty one
	incomplete int // items without a field that they need
	unreadable int // replies of a list that held no answer
	cutOff     bool
	tooDeep    bool
}

func (p *parser) failure(reply string) error {
	const excerpt = 60
	switch {
	case p.tooDeep:
		return fault.LLM.New("reply_too_deep",
			"the reply nests deeper than {levels} levels; ask the model again", codec.MaxDepth)
	case p.cutOff:
		return fault.LLM.New("reply_cut_short",
			"the reply was cut off before its first whole item; let the model write more, or copy the whole reply")
	case p.incomplete > 0:
		return fault.LLM.New("reply_lacks_fields",
			"no item of the reply has the fields that the prompt asks for; ask the model again")
	case p.answers > 0:
		return nil
	case strings.TrimSpace(reply) == "":
		return fault.LLM.New("reply_empty", "the reply is empty; ask the model again")
	}
	return fault.LLM.New("reply_not_json",
		"the reply holds no JSON object in the shape that the prompt asks for (it begins {start:q}); ask the model again",
		text.OneLine(text.Head(reply, excerpt)))
}

func (p *parser) readText(reply string, wrapping int) {
	if value, err := codec.Parse(reply); err == nil {
		p.readValue(value, wrapping)
		return
	}
	objects, cutOff, tooDeep := objectsIn(reply)
	p.cutOff, p.tooDeep = p.cutOff || cutOff, p.tooDeep || tooDeep
	for _, object := range objects {
		if value, err := codec.Parse(object); err == nil {
			p.readValue(value, wrapping)
		}
	}
}

func (p *parser) readValue(value gjson.Result, wrapping int) {
	switch {
	case wrapping > maxWrapping:
	case value.Type == gjson.String:
		p.readText(value.Str, wrapping+1)
	case value.IsArray():
		for _, reply := range value.Array() {
			before := p.answers
			if p.readValue(reply, wrapping+1); wrapping == 0 && p.answers == before {
				p.unreadable++
			}
		}
	case value.IsObject():
		p.readObject(value, wrapping)
	}
}

// readObject reads the parts of an answer or, failing that, looks for an answer
// under a key such as "result".
func (p *parser) readObject(object gjson.Result, wrapping int) {
	members, parts := 0, 0
	for key, value := range object.ForEach {
		members++
		if part := partNamed(key.Str); part != noPart {
			parts++
			p.readPart(part, value)
		} else if strings.EqualFold(key.Str, "summary") && !value.IsObject() {
			parts++
			summary := text.Clip(strings.Join(words(value), " "), longestSummary)
			p.found.Summary = strings.TrimSpace(p.found.Summary + " " + summary)
		} else if listsPassages(key.Str) && value.IsArray() {
			parts++
			p.readPassages(value, wrapping)
		}
	}
	if parts > 0 || members == 0 && wrapping <= 1 {
		p.answers++
		return
	}
	for _, value := range object.ForEach {
		p.readValue(value, wrapping+2)
	}
}

const longestSummary = 2000 // characters

func listsPassages(key string) bool { return key == "passages" || key == "chapters" }

// readPassages keeps apart what is said of each. One with no number follows the one before.
func (p *parser) readPassages(list gjson.Result, wrapping int) {
	outer, number := p.found, 0
	for _, passage := range list.Array() {
		p.found = graph.Extraction{}
		p.readValue(passage, wrapping+1)
		number = cmp.Or(int(fieldsOf(passage).get("passage", "number").Int()), number+1)
		p.passages[number] = merge(p.passages[number], p.found)
	}
	p.found = outer
}
