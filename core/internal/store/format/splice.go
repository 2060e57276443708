package format

import (
	"bytes"
	"strings"
)

// Splice returns the file that Encode would have written, had the graph of this one also held the messages
// that older gives, as lines, until it gives none. The result gives a piece with each call, and then nil.
func Splice(file []byte, older func() (lines string, err error)) func() ([]byte, error) {
	const list, item, afterTables = "\n  \"messages\":[", "\n   ", "\n  \"cache\":"
	own := bytes.Index(file, []byte("\n \""+ownKey+`":`))
	var sum checksum64
	body := file[:len(file)-len(seal(sum.String()))]

	var head, tail []byte
	separator, joint := "", ""
	if at := bytes.Index(body[own:], []byte(list)); at >= 0 {
		head, tail = body[:own+at+len(list)], body[own+at+len(list):]
	} else {
		at = bytes.LastIndex(body, []byte(afterTables))
		head, tail, joint = append(body[:at:at], list...), body[at:], "\n  ],"
	}
	return func() (piece []byte, err error) {
		if tail == nil {
			return nil, nil
		}
		lines, err := older()
		piece, head = head[:len(head):len(head)], nil
		for line := range strings.Lines(lines) {
			piece, separator = append(append(append(piece, separator...), item...), strings.TrimSuffix(line, "\n")...), ","
		}
		if lines != "" || err != nil {
			sum.add(piece)
			return piece, err
		}
		if joint == "" {
			joint = separator
		}
		piece, tail = append(append(piece, joint...), tail...), nil
		sum.add(piece)
		return append(piece, seal(sum.String())...), nil
	}
}
