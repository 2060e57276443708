// Package model is the engine's half of reading with a language model: it
// writes the prompts, reads the replies and checks them against the text. The
// call itself is the host's.
package model

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// Parse reads a model's reply, or a JSON list of replies. It looks past fences,
// reasoning and chatter, mends loose JSON, and keeps the whole items of a reply
// that was cut off. The warnings say what it left out. It fails only when
// nothing is usable; an empty object is a reply that found nothing.
func Parse(reply string) (graph.Extraction, []string, error) {
	var p parser
	p.readText(reply, 0)
	if err := p.failure(reply); err != nil {
		return graph.Extraction{}, nil, err
	}
	var warnings []string
	if p.cutOff {
		warnings = append(warnings, "The model's reply was cut off; the items before the cut were kept.")
	}
	if p.incomplete > 0 {
		warnings = append(warnings, fmt.Sprintf("Skipped %d of the model's items that lacked a name, a text or an end.", p.incomplete))
	}
	if p.unreadable > 0 {
		warnings = append(warnings, fmt.Sprintf("Skipped %d of the replies in the list that held no JSON.", p.unreadable))
	}
	return merge(p.found), warnings, nil
}

// maxWrapping is how far inside lists, strings and other objects a reply is looked for.
const maxWrapping = 6

type parser struct {
	found      graph.Extraction
	answers    int // objects that are an answer, if only an empty one
	incomplete int // items without a field that they need
	unreadable int // replies of a list that held no answer
	cutOff     bool
	tooDeep    bool
}

func (p *parser) failure(reply string) error {
	const excerpt = 60
	switch {
	case Count(p.found) > 0:
		return nil
	case p.tooDeep:
		return fmt.Errorf("the reply nests deeper than %d levels; ask the model again", codec.MaxDepth)
	case p.cutOff:
		return errors.New("the reply was cut off before its first whole item; let the model write more, or copy the whole reply")
	case p.incomplete > 0:
		return errors.New("no item of the reply has the fields that the prompt asks for; ask the model again")
	case p.answers > 0:
		return nil
	case strings.TrimSpace(reply) == "":
		return errors.New("the reply is empty; ask the model again")
	}
	return fmt.Errorf("the reply holds no JSON object with entities, relations, events, causal, concepts or threads (it begins %q); ask the model again",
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
