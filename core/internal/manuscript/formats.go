package manuscript

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/charset"
	"mnemograph/core/internal/text"
)

// Extensions are those of the files worth taking from a folder.
var Extensions = strings.Fields(`.txt .text .md .markdown .docx .odt .fodt .rtf .epub
	.html .htm .xhtml .fountain .spmd .scrivx`)

// document is one file's text: tidy, unwrapped, and with its styled headings marked.
type document struct {
	name    string
	title   string // what a project or its folder calls it, in place of its name
	folders []*folder
	volume  string
	text    string
	// isChapter is set if it was joined from a folder of scenes.
	isChapter bool
	// relisted is set once the titles on its contents page have been marked.
	relisted bool
}

func (d document) isMarkdown() bool { return isMarkdownName(d.name) }

func (d document) stem() string { return cmp.Or(d.title, stem(d.name)) }

func (d document) named() (heading, bool) { return parseName(d.stem()) }

// opener turns files of every format into documents.
type opener struct {
	encoding  string // as the user named it
	notes     bool
	limit     int // on the bytes that archives unpack to
	unpacked  int
	depth     int // of Word files embedded in one another
	documents []document
	cast      []string
	charsets  []string
	report    report
}

// openAll unpacks bundles first, since the order of files and what they are depend on those around them.
func (o *opener) openAll(files []File) error {
	var unpacked []File
	for _, file := range files {
		bundle, err := o.unbundle(file)
		if err != nil {
			return inFile(file, err)
		}
		for _, inner := range bundle {
			if len(files) > 1 && inner.Name != file.Name { // it stands where its bundle did
				inner.Name = strings.TrimSuffix(file.Name, path.Ext(file.Name)) + "/" + inner.Name
			}
			unpacked = append(unpacked, inner)
		}
	}
	entries, err := o.arrange(unpacked)
	if err != nil {
		return err
	}
	for _, e := range entries {
		s, err := o.read(e.File)
		if err != nil {
			return inFile(e.File, err)
		}
		if s = unwrap(s, &o.report); !isBlank(unmark(s)) {
			o.documents = append(o.documents, document{name: e.Name, title: e.title, folders: e.folders, text: s})
		} else if len(entries) > 1 && e.title == "" {
			o.report.add(asideFile, quote(e.Name))
		}
	}
	return nil
}

func inFile(file File, err error) error {
	if file.Name == "" {
		return err
	}
	cause := fault.From(err)
	return &fault.Error{Code: cause.Code, Message: cause.In(text.Clip(file.Name, quotedRunes))}
}

// read returns the marked text of a file in any format.
func (o *opener) read(file File) (string, error) {
	if isZip(file.Bytes) {
		return o.readArchive(file.Bytes)
	}
	s, err := o.textOf(file)
	if err != nil {
		return "", err
	}
	return o.readText(file.Name, s)
}

func (o *opener) textOf(file File) (string, error) {
	if file.Bytes == nil {
		return file.Text, nil
	}
	if err := foreignFormatOf(file.Bytes).refusal; err != nil {
		return "", err
	}
	s, err := o.decode(file, o.encoding)
	if errors.Is(err, charset.ErrNotText) &&
		slices.Contains([]string{".docx", ".epub", ".odt", ".zip"}, extension(file.Name)) {
		return "", errDamaged
	}
	return s, err
}

func (o *opener) decode(file File, encoding string) (string, error) {
	decoded, err := charset.Decode(file.Bytes, encoding)
	if err != nil {
		return "", err
	}
	if !slices.Contains(o.charsets, decoded.Encoding) {
		o.charsets = append(o.charsets, decoded.Encoding)
	}
	for _, warning := range decoded.Warnings(o.report.language) {
		if file.Name != "" {
			warning = warning.In(text.Clip(file.Name, quotedRunes))
		}
		o.report.decoding = append(o.report.decoding, warning)
	}
	return decoded.Text, nil
}

func (o *opener) readText(name, s string) (string, error) {
	start := trimSpaces(strings.TrimPrefix(s, "\uFEFF"))
	switch {
	case strings.HasPrefix(start, "%PDF-"):
		return "", errPDF
	case strings.HasPrefix(start, `{\rtf`):
		return readRTF(start, &o.report), nil
	case isHTML(name, start):
		return readHTML(start, &o.report)
	case opensWith(start, "<?xml", "<office:document"):
		return readOpenDocument(&o.report, newXMLReader(start))
	case opensWith(start, "<?xml"):
		return "", fault.Invalid.New("foreign_xml",
			"this is {what}: open it there and save or export it as .docx or .txt", nameOfXML(start))
	case extension(name) == ".msk":
		return "", fault.Invalid.New("manuskript_without_folder",
			"this Manuskript project keeps its text in the folder of the same name: add that folder, or a zip of it")
	}
	if err := refuseData(name, start); err != nil {
		return "", err
	}
	return o.readPlain(name, tidy(s)), nil
}

func (o *opener) readPlain(name, s string) string {
	if !o.notes && isFountain(name, s) {
		script, cast := readFountain(s, &o.report)
		o.cast = append(o.cast, cast...)
		return script
	}
	if !o.notes {
		s = cutFrontMatter(s, isMarkdownName(name), &o.report)
	}
	if isMarkdown(name, s) {
		return cleanMarkdown(s, o.notes, &o.report)
	}
	return s
}

// openingBytes is how far into a file its format shows.
const openingBytes = 2000

// opensWith reports whether s has the prefix, and each sign soon after. All are given in lower case.
func opensWith(s, prefix string, signs ...string) bool {
	start := strings.ToLower(s[:min(len(s), openingBytes)])
	return strings.HasPrefix(start, prefix) && !slices.ContainsFunc(signs, func(sign string) bool {
		return !strings.Contains(start, sign)
	})
}

// encodings names the encodings met. ASCII files pass for UTF-8, so that one is
// named only when it is alone.
func (o *opener) encodings() string {
	others := slices.DeleteFunc(slices.Clone(o.charsets), func(name string) bool { return name == charset.UTF8 })
	if len(others) == 0 {
		return charset.UTF8
	}
	return strings.Join(others, ", ")
}
