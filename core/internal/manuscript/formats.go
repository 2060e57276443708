package manuscript

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mnemograph/core/internal/charset"
)

// document is one file's text: tidy, unwrapped, and with its styled headings marked.
type document struct {
	name string
	text string
	// relisted is set once the titles on its contents page have been marked.
	relisted bool
}

func (d document) isMarkdown() bool {
	return extension(d.name) == ".md" || extension(d.name) == ".markdown"
}

// opener turns files of every format into documents.
type opener struct {
	encoding   string // as the user named it
	unpackable int    // bytes that archives may still unpack to
	depth      int    // of Word files embedded in one another
	documents  []document
	charsets   []string
	report     report
}

func (o *opener) openAll(files []File, inArchive bool) error {
	for _, file := range inNaturalOrder(files, func(f File) string { return f.Name }) {
		err := o.open(file, inArchive, inArchive || len(files) > 1)
		if err != nil && file.Name != "" {
			return fmt.Errorf("%s: %w", quote(file.Name), err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (o *opener) open(file File, inArchive, several bool) error {
	var s string
	var err error
	switch {
	case file.Bytes == nil:
		s, err = o.readText(file.Name, file.Text)
	case isZip(file.Bytes):
		var bundle []File
		if s, bundle, err = o.readArchive(file.Bytes); bundle != nil && inArchive {
			return errors.New("this archive is inside another: unpack it and choose the files in it")
		} else if bundle != nil {
			return o.openAll(bundle, true)
		}
	default:
		s, err = o.readBytes(file)
	}
	if err != nil {
		return err
	}
	if s = unwrap(s, &o.report); !isBlank(unmark(s)) {
		o.documents = append(o.documents, document{name: file.Name, text: s})
	} else if several {
		o.report.add(asideFile, quote(file.Name))
	}
	return nil
}

func (o *opener) readBytes(file File) (string, error) {
	if err := refuseKnownFormat(file.Bytes); err != nil {
		return "", err
	}
	s, err := o.decode(file, o.encoding)
	if errors.Is(err, charset.ErrNotText) && slices.Contains([]string{".docx", ".epub", ".odt", ".zip"}, extension(file.Name)) {
		return "", errDamaged
	} else if err != nil {
		return "", err
	}
	return o.readText(file.Name, s)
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
			warning = quote(file.Name) + ": " + warning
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
		return "", errors.New("this is another program's XML: open it there and save or export it as .docx or .txt")
	case opensWith(start, "{", `"meta"`, `"entities"`):
		return "", errors.New("this is a saved graph, not a manuscript: import it instead")
	}
	return tidy(s), nil
}

// openingBytes is how far into a file its format shows.
const openingBytes = 2000

// opensWith reports whether s has the prefix, and each sign soon after. All are given in lower case.
func opensWith(s, prefix string, signs ...string) bool {
	start := strings.ToLower(s[:min(len(s), openingBytes)])
	return strings.HasPrefix(start, prefix) && !slices.ContainsFunc(signs, func(sign string) bool { return !strings.Contains(start, sign) })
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

var (
	errPDF     = errors.New("a PDF holds printed pages, not a manuscript: export the original as .docx or .txt, or copy the text and paste it")
	errDamaged = errors.New("the archive is damaged or incomplete: download or export it again, or save it as .txt")
	errDRM     = errors.New("this e-book is locked with DRM: use a copy without DRM, or the original .docx or .txt")
)

// refuseKnownFormat names the formats that writers may bring but that are not read.
func refuseKnownFormat(data []byte) error {
	has := func(offset int, signatures ...string) bool {
		return offset <= len(data) && slices.ContainsFunc(signatures, func(s string) bool { return bytes.HasPrefix(data[offset:], []byte(s)) })
	}
	const kindleTypeOffset = 60
	switch {
	case has(0, "%PDF-"):
		return errPDF
	case has(0, "\xD0\xCF\x11\xE0"):
		return errors.New("this is an old Word or WPS file (.doc), or one with a password: open it and save it as .docx or .txt, without a password")
	case has(kindleTypeOffset, "BOOKMOBI", "TEXtREAd"):
		return errors.New("this is a Kindle book: convert it to EPUB, or use the original .docx or .txt")
	case has(0, "Rar!\x1A", "7z\xBC\xAF", "\x1F\x8B", "\xFD7zXZ"):
		return errors.New("only .zip archives can be opened: unpack this one and choose the files in it")
	case has(0, "\x89PNG\r", "\xFF\xD8\xFF", "GIF87a", "GIF89a"):
		return errors.New("this is a picture, not text: choose a .txt, .md, .docx or .epub file")
	}
	return nil
}
