package manuscript

import (
	"path"
	"slices"
	"strings"

	"mnemograph/core/internal/list"
)

// Manuskript keeps its outline as numbered files and folders, each with a header
// of "key: value" lines. A folder's header is in its folder.txt.

func isManuskriptPage(f File) bool {
	head := f.Text + string(f.Bytes[:min(len(f.Bytes), openingBytes)])
	return slices.Contains(pathParts(f.Name), "outline") && opensWith(head, "title:", "\nid:", "\ntype:")
}

func (o *opener) arrangeManuskript(files []File) (entries []entry, err error) {
	folders, left := map[string]*folder{}, map[string]bool{}
	pages := list.Filter(files, isManuskriptPage)
	headers := make([]properties, len(pages))
	for i, page := range pages {
		s, err := o.textOf(page)
		if err != nil {
			return nil, err
		}
		header, body, _ := strings.Cut(tidy(s), "\n\n\n")
		if body == "" {
			header, body, _ = strings.Cut(header, "\n\n")
		}
		headers[i] = properties{}
		for line := range strings.Lines(header) {
			key, value, _ := strings.Cut(line, ":")
			headers[i][key] = strings.TrimSpace(value)
		}
		pages[i] = File{Name: strings.Join(pathParts(page.Name), "/"), Text: body}
		if dir := path.Dir(pages[i].Name); headers[i]["type"] == "folder" {
			folders[dir], left[dir] = &folder{title: headers[i]["title"], inProject: true}, headers[i]["compile"] == "0"
		}
	}
	for i, page := range pages {
		e, compiled := entry{File: page, title: headers[i]["title"]}, headers[i]["compile"] != "0"
		for dir := path.Dir(page.Name); folders[dir] != nil && dir != "."; dir = path.Dir(dir) {
			e.folders, compiled = append([]*folder{folders[dir]}, e.folders...), compiled && !left[dir]
		}
		switch {
		case headers[i]["type"] == "folder":
		case compiled:
			entries = append(entries, e)
		default:
			o.report.add(asideUncompiled, quote(e.title))
		}
	}
	return entries, nil
}
