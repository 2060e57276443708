package manuscript

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"mnemograph/core/fault"
	"mnemograph/core/internal/charset"
	"mnemograph/core/internal/text"
)

// archive is a zip file: a DOCX, an ODT, an EPUB or a bundle of chapter files.
type archive struct {
	*opener
	names     []string
	namesRead charset.Decoded      // those that are not UTF-8
	entries   map[string]*zip.File // by folded name, since makers of e-books are careless of case
}

func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

func (o *opener) openArchive(data []byte) (archive, error) {
	// Counting the directory's records first keeps a huge one out of memory.
	if bytes.Count(data, []byte("PK\x01\x02")) > maxEntries {
		return archive{}, fault.TooLarge.New("many_files",
			"the archive is too large: it holds more than {most} files, so send it in parts", maxEntries)
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return archive{}, errDamaged
	}
	a := archive{opener: o, entries: map[string]*zip.File{}}
	var names []string
	names, a.namesRead = o.entryNames(reader.File)
	for i, name := range names {
		if key := text.Fold(name); !reader.File[i].FileInfo().IsDir() && a.entries[key] == nil {
			a.names, a.entries[key] = append(a.names, name), reader.File[i]
		}
	}
	return a, nil
}

// reader returns the function that reads an archive as one document, or nil if it is a bundle of files.
func (a archive) reader() func() (string, error) {
	refuse := func(why error) func() (string, error) {
		return func() (string, error) { return "", why }
	}
	switch {
	case a.has(epubContainer):
		return a.readEPUB
	case a.has("xl/workbook.xml"), a.has("ppt/presentation.xml"):
		return refuse(fault.Invalid.New("spreadsheet",
			"this is a spreadsheet or a presentation, not a manuscript: choose a .txt, .md, .docx or .epub file"))
	case a.has("[Content_Types].xml"), a.has(docxBody):
		return a.readDOCX
	case a.has(odtBody) && a.has("mimetype"):
		return a.readODT
	case a.has("Index/Document.iwa"):
		return refuse(fault.Invalid.New("pages",
			"this is a Pages document: in Pages, choose File > Export To > Word, and use that file"))
	}
	return nil
}

// readArchive returns the text of a document.
func (o *opener) readArchive(data []byte) (string, error) {
	a, err := o.openArchive(data)
	if err != nil {
		return "", err
	}
	if read := a.reader(); read != nil {
		return read()
	}
	return "", fault.Invalid.New("nested_archive",
		"this archive is inside another: unpack it and choose the files in it")
}

// unbundle returns the files in a zip that is no document, and otherwise the file itself.
func (o *opener) unbundle(file File) ([]File, error) {
	if !isZip(file.Bytes) {
		return []File{file}, nil
	}
	a, err := o.openArchive(file.Bytes)
	if err != nil || a.reader() != nil {
		return []File{file}, err
	}
	o.report.decoding = append(o.report.decoding, a.namesRead.Warnings(o.report.language)...)
	return a.readBundle()
}

// entryNames decodes names that Windows stored in the local encoding, judging them all together.
func (o *opener) entryNames(entries []*zip.File) ([]string, charset.Decoded) {
	names := make([]string, len(entries))
	var legacy []byte
	for _, entry := range entries {
		if !utf8.ValidString(entry.Name) {
			legacy = append(append(legacy, entry.Name...), '\n')
		}
	}
	all, _ := charset.Decode(legacy, o.encoding) // names that are not text are read as UTF-8
	for i, entry := range entries {
		name := entry.Name
		if len(legacy) > 0 && (entry.NonUTF8 || !utf8.ValidString(name)) {
			decoded, _ := charset.Decode([]byte(name), cmp.Or(all.Encoding, charset.UTF8))
			name = decoded.Text
		}
		names[i] = strings.TrimPrefix(path.Clean(strings.ReplaceAll(name, `\`, "/")), "/")
	}
	return names, all
}

func (a archive) has(name string) bool { return a.entries[text.Fold(name)] != nil }

// reserve refuses entries by their declared sizes before any is unpacked. The
// zip reader holds each entry to what it declares.
func (a archive) reserve(names []string) error {
	left := uint64(a.limit - a.unpacked)
	for _, name := range names {
		if entry := a.entries[text.Fold(name)]; entry != nil {
			if entry.UncompressedSize64 > left {
				return fault.TooLarge.New("large_archive",
					"the archive is too large: it unpacks to more than {megabytes} MB, so send it in parts", max(1,
						a.limit>>20))
			}
			left -= entry.UncompressedSize64
		}
	}
	return nil
}

func (a archive) bytes(name string) ([]byte, error) {
	const encryptedFlag = 1
	entry := a.entries[text.Fold(name)]
	if entry == nil {
		return nil, errDamaged
	}
	if entry.Flags&encryptedFlag != 0 {
		return nil, fault.Invalid.New("locked_archive",
			"the archive has a password: unpack it and choose the files in it")
	}
	if err := a.reserve([]string{name}); err != nil {
		return nil, err
	}
	a.unpacked += int(entry.UncompressedSize64)
	reader, err := entry.Open()
	if err != nil {
		return nil, errDamaged
	}
	// The buffer grows with what arrives, in case the declared size is a lie.
	const trustedSize = 4 << 20
	data := bytes.NewBuffer(make([]byte, 0, min(entry.UncompressedSize64, trustedSize)+bytes.MinRead))
	if _, err := io.Copy(data, reader); errors.Join(err, reader.Close()) != nil {
		return nil, errDamaged
	}
	return data.Bytes(), nil
}

func (a archive) text(name string) (string, error) {
	data, err := a.bytes(name)
	if err != nil {
		return "", err
	}
	s, err := a.decode(File{Name: name, Bytes: data}, "")
	if err != nil {
		return "", errDamaged
	}
	return s, nil
}

func (a archive) xml(name string) (*xmlReader, error) {
	s, err := a.text(name)
	return newXMLReader(s), err
}

// optionalXML is for parts that a book can be read without.
func (a archive) optionalXML(name string) (*xmlReader, error) {
	if !a.has(name) {
		return newXMLReader(""), nil
	}
	return a.xml(name)
}

func (a archive) readBundle() ([]File, error) {
	isProject := a.has("MANUSKRIPT") || slices.ContainsFunc(a.names, isBinder) // which has files of many kinds
	var names []string
	for _, name := range a.names {
		base := path.Base(name)
		switch hidden := strings.Contains("/"+name, "/.") || strings.HasPrefix(name, "__MACOSX/") ||
			strings.HasPrefix(base, "~$"); {
		case hidden:
		case slices.Contains(Extensions, extension(name)):
			names = append(names, name)
		case !isProject:
			a.report.add(asideFile, quote(name))
		}
	}
	if len(names) == 0 {
		return nil, fault.Invalid.New("no_manuscript",
			"the archive holds no manuscript: put .txt, .md, .docx or .epub files in it")
	}
	if err := a.reserve(names); err != nil {
		return nil, err
	}
	files := make([]File, len(names))
	for i, name := range names {
		data, err := a.bytes(name)
		if err != nil {
			return nil, err
		}
		files[i] = File{Name: name, Bytes: data}
	}
	return files, nil
}
