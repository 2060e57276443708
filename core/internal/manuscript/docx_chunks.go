package manuscript

import (
	"bufio"
	"bytes"
	"encoding/base64"
	"io"
	"mime/quotedprintable"
	"path"
	"strings"

	"mnemograph/core/fault"
)

// readChunk returns the text of a file that a Word document embeds whole, as
// those made by web editors and by merging do.
func (a archive) readChunk(part, id string) (string, error) {
	const deepest = 4
	if a.depth++; a.depth > deepest {
		return "", fault.Invalid.New("deep_docx",
			"documents are embedded in one another too deeply: open this one in Word and save it again")
	}
	defer func() { a.depth-- }()
	x, err := a.optionalXML(path.Join(path.Dir(part), "_rels", path.Base(part)+".rels"))
	if err != nil {
		return "", err
	}
	name := id
	for t := range x.tokens() {
		if t.name == "Relationship" && t.attribute("Id") == id {
			name = resolve(part, t.attribute("Target"))
		}
	}
	if !a.has(name) {
		a.report.add(lostPart, quote(name))
		return "", nil
	}
	data, err := a.bytes(name)
	if err != nil {
		return "", err
	}
	if isZip(data) {
		return a.readArchive(data)
	}
	data, wasWebArchive := pageInWebArchive(data)
	s, err := a.decode(File{Name: name, Bytes: data}, "")
	if err != nil {
		return "", err
	}
	if wasWebArchive || strings.Contains(extension(name), "htm") { // it may be a mere fragment
		return readHTML(s, &a.report)
	}
	return a.readText(name, s)
}

// pageInWebArchive returns the page inside an .mht file, or data if it is not one.
// mime/multipart would bring the network packages into the engine.
func pageInWebArchive(data []byte) (page []byte, found bool) {
	if !opensWith(string(data[:min(len(data), openingBytes)]), "", "mime-version:", "boundary=") {
		return data, false
	}
	_, after, _ := bytes.Cut(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("boundary="))
	boundary, _, _ := bytes.Cut(after, []byte("\n"))
	boundary, _, _ = bytes.Cut(boundary, []byte(";"))
	for part := range bytes.SplitSeq(after, append([]byte("\n--"), bytes.Trim(boundary, `" `)...)) {
		head, body, _ := bytes.Cut(part, []byte("\n\n"))
		header := strings.ToLower(string(head))
		if !strings.Contains(header, "content-type: text/html") {
			continue
		}
		var reader io.Reader = bytes.NewReader(body)
		if strings.Contains(header, "quoted-printable") {
			reader = quotedprintable.NewReader(bufferedFor(body))
		} else if strings.Contains(header, "base64") {
			reader = base64.NewDecoder(base64.StdEncoding, reader)
		}
		if decoded, err := io.ReadAll(reader); err == nil {
			return decoded, true
		}
		return body, true
	}
	return data, false
}

// bufferedFor holds all of body at once, since web editors write lines far longer than the standard allows.
func bufferedFor(body []byte) io.Reader {
	const usual = 4096
	return bufio.NewReaderSize(bytes.NewReader(body), len(body)+usual)
}
