package manuscript

import (
	"encoding/xml"
	"io"
	"iter"
	"strings"
)

// xmlReader streams an XML file. It is lenient, as the programs that open e-books are.
type xmlReader struct {
	decoder *xml.Decoder
	err     error // set if the file could not be read to its end
}

// token is a tag, by its local name, or else a run of text.
type token struct {
	name       string
	opens      bool
	text       string
	attributes []xml.Attr
}

func newXMLReader(s string) *xmlReader {
	if s = trimSpaces(replaceControls(s)); strings.HasPrefix(s, "<?xml") {
		_, s, _ = strings.Cut(s, ">") // the encoding that it declares is behind us
	}
	decoder := xml.NewDecoder(strings.NewReader(s))
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	return &xmlReader{decoder: decoder}
}

func (x *xmlReader) tokens() iter.Seq[token] {
	return func(yield func(token) bool) {
		for x.err == nil {
			raw, err := x.decoder.RawToken()
			var t token
			switch raw := raw.(type) {
			case xml.StartElement:
				t = token{name: raw.Name.Local, opens: true, attributes: raw.Attr}
			case xml.EndElement:
				t = token{name: raw.Name.Local}
			case xml.CharData:
				t = token{text: string(raw)}
			}
			if err != nil && err != io.EOF {
				x.err = errDamaged
			}
			if err != nil || !yield(t) {
				return
			}
		}
	}
}

// skip passes over the element that start opens, and returns the text in it.
func (x *xmlReader) skip(start token) string {
	if !start.opens {
		return ""
	}
	var inside strings.Builder
	depth := 1
	for t := range x.tokens() {
		if inside.WriteString(t.text); t.name == start.name && t.opens {
			depth++
		} else if t.name == start.name {
			if depth--; depth == 0 {
				break
			}
		}
	}
	return tidy(inside.String())
}

// attribute returns the value of the first attribute with this local name.
func (t token) attribute(name string) string {
	for _, a := range t.attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
