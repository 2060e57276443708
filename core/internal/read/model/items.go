package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/text"
)

// part is one of the lists of an answer.
type part int

const (
	noPart part = iota
	entities
	characters // entities that need no type
	relations
	events
	causes
	concepts
	threads
	states
	conflicts
	verdicts
)

// partNamed knows the keys that the prompt asks for and those that models use instead.
func partNamed(key string) part {
	switch strings.ToLower(key) {
	case "entities":
		return entities
	case "characters":
		return characters
	case "relations", "relationships":
		return relations
	case "events", "timeline":
		return events
	case "causal", "causes":
		return causes
	case "concepts", "semantic":
		return concepts
	case "threads":
		return threads
	case "states":
		return states
	case "conflicts", "contradictions":
		return conflicts
	case "facts":
		return verdicts
	}
	return noPart
}

// readPart reads a list of items, a lone item, or an object of items by name.
func (p *parser) readPart(part part, list gjson.Result) {
	if !list.IsObject() {
		for _, item := range list.Array() {
			p.readItem(part, "", item)
		}
	} else if !p.add(part, "", list) {
		for name, item := range list.ForEach {
			p.readItem(part, strings.TrimSpace(name.Str), item)
		}
	}
}

func (p *parser) readItem(part part, name string, item gjson.Result) {
	if item.Type != gjson.Null && !p.add(part, name, item) {
		p.incomplete++
	}
}

// add keeps the item if it has the fields that it needs. The name is the key
// that it was listed under, if any.
func (p *parser) add(part part, name string, item gjson.Result) bool {
	f, x := fieldsOf(item), &p.found
	var bare string // an item given as one string
	if item.Type == gjson.String {
		bare = strings.TrimSpace(item.Str)
	}
	quote := f.quote()
	switch part {
	case entities, characters:
		e := graph.ExtractedEntity{
			Name: cmp.Or(f.text("name", "entity"), name, bare), Type: entityType(f.text("type")), Quote: quote,
		}
		if part == characters {
			e.Type = cmp.Or(e.Type, "character")
		}
		e.Aliases, e.Tags = f.names("aliases", "alias"), tagsOf(f.get("tags", "traits", "attributes"))
		return keep(&x.Entities, e, e.Name)
	case relations:
		r := graph.ExtractedRelation{
			From: f.text("from", "source", "subject"), To: f.text("to", "target", "object"), Quote: quote,
		}
		r.Type, r.Note = cmp.Or(f.text("type", "relation", "relationship"), "related"), f.text("note", "description")
		return keep(&x.Relations, r, r.From, r.To)
	case events:
		e := graph.ExtractedEvent{
			Time: f.text("time", "when"), Text: cmp.Or(f.text("event", "text", "description"), bare), Quote: quote,
		}
		e.Names, e.Flashback = f.names("entities", "names", "participants", "characters"), f.get("flashback").Bool()
		return keep(&x.Events, e, e.Text)
	case causes:
		c := graph.ExtractedCause{
			From: f.text("from", "cause"), To: f.text("to", "effect"), Reason: f.text("reason"), Quote: quote,
		}
		if confidence := f.get("confidence").Float(); confidence > 0 && confidence <= 1 {
			c.Confidence = confidence
		}
		return keep(&x.Causes, c, c.From, c.To)
	case concepts:
		c := graph.ExtractedConcept{
			Name:       cmp.Or(f.text("key", "name", "term"), name, bare),
			Definition: f.text("definition", "description"), Quote: quote,
		}
		if name != "" {
			c.Definition = cmp.Or(c.Definition, bare)
		}
		return keep(&x.Concepts, c, c.Name)
	case states:
		s := graph.ExtractedState{Who: cmp.Or(f.text("who", "name", "entity"), name), Quote: quote}
		s.Key, s.Value = stateKey(f.text("key")), f.text("value")
		if s.Ended = f.get("ended").Bool(); s.Ended {
			return keep(&x.States, s, s.Who, s.Key)
		}
		return keep(&x.States, s, s.Who, s.Key, s.Value)
	case conflicts:
		c := graph.ExtractedConflict{
			Quote: quote, EarlierQuote: f.text("earlierquote", "earlier_quote"), Why: f.text("why", "reason"),
		}
		return keep(&x.Conflicts, c, c.Quote, c.EarlierQuote)
	case verdicts:
		verdict := keyword(f.text("verdict"))
		number := fmt.Sprintf("%06s", strings.TrimPrefix(f.text("number", "id"), "#"))
		v := graph.ExtractedVerdict{Number: number, Ended: verdict == "ended", Quote: quote}
		return (v.Ended && quote != "" || verdict == "wrong") && keep(&x.Verdicts, v)
	default:
		t := graph.ExtractedThread{
			Name: cmp.Or(f.text("name", "thread"), name, bare), State: threadState(f.text("state", "status")), Quote: quote,
		}
		t.Note = f.text("note", "description")
		return keep(&x.Threads, t, t.Name)
	}
}

func keep[T any](list *[]T, item T, needed ...string) bool {
	if slices.Contains(needed, "") {
		return false
	}
	*list = append(*list, item)
	return true
}

func keyword(word string) string { return strings.TrimRight(text.Fold(word), ".。") }

// entityType brings a model's word for a built-in type to that type, and keeps any other.
func entityType(word string) string { return cmp.Or(lang.TypeNamed(keyword(word)), word) }

// stateKey brings a model's word for a key that has a meaning to that key, and keeps any other.
func stateKey(word string) string {
	switch lower := keyword(word); lower {
	case claim.Rank, claim.Place, claim.Holder, claim.Condition, claim.Knows:
		return lower
	case "level", "realm":
		return claim.Rank
	case "location":
		return claim.Place
	case "owner":
		return claim.Holder
	}
	return word
}

func threadState(word string) string {
	switch lower := keyword(word); lower {
	case "planted", "advanced", "paid", "abandoned":
		return lower
	case "resolved", "paid off", "closed":
		return "paid"
	}
	return ""
}

// tagsOf reads traits from an object, or from a list of words or of "key: value".
func tagsOf(value gjson.Result) codec.Object {
	var tags codec.Object
	if value.IsObject() {
		tags = codec.Members(value)
	} else {
		for _, tag := range value.Array() {
			switch key, trait, paired := strings.Cut(strings.Replace(tag.Str, "：", ":", 1), ":"); {
			case tag.IsObject():
				tags = append(tags, codec.Members(tag)...)
			case paired:
				tags = append(tags, codec.Member{Key: strings.TrimSpace(key), Value: codec.Quote(strings.TrimSpace(trait))})
			default:
				tags = append(tags, codec.Member{Key: strings.TrimSpace(key), Value: "true"})
			}
		}
	}
	return slices.DeleteFunc(tags, func(m codec.Member) bool { return m.Key == "" || m.Value == "null" || m.Value == `""` })
}

// fields are the members of an item, by key in lower case.
type fields map[string]gjson.Result

func fieldsOf(item gjson.Result) fields {
	f := fields{}
	if item.IsObject() {
		for key, value := range item.ForEach {
			f[strings.ToLower(key.Str)] = value
		}
	}
	return f
}

func (f fields) get(keys ...string) gjson.Result {
	for _, key := range keys {
		if value := f[key]; value.Type != gjson.Null {
			return value
		}
	}
	return gjson.Result{}
}

func (f fields) text(keys ...string) string { return strings.Join(words(f.get(keys...)), ", ") }

// quote returns the item's quote, or the first of several.
func (f fields) quote() string { return cmp.Or(words(f.get("quote", "quotes", "evidence"))...) }

func (f fields) names(keys ...string) []string {
	value := f.get(keys...)
	if value.Type != gjson.String {
		return words(value)
	}
	var names []string
	for name := range strings.FieldsFuncSeq(value.Str, func(r rune) bool { return strings.ContainsRune(",，、;；", r) }) {
		if name = text.OneLine(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// words returns the strings and numbers of a value or a list. An object stands for its name.
func words(value gjson.Result) []string {
	var found []string
	for _, v := range value.Array() {
		if v.IsObject() {
			v = fieldsOf(v).get("name", "quote")
		}
		if word := text.OneLine(v.String()); word != "" && (v.Type == gjson.String || v.Type == gjson.Number) {
			found = append(found, word)
		}
	}
	return found
}
