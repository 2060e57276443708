package manuscript

import (
	"path"
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/text"
)

func isBinder(name string) bool { return extension(name) == ".scrivx" }

// binderItem is a document or a folder in a Scrivener project. Either may have text, and children.
type binderItem struct {
	folder
	id, kind    string
	outer       []*binderItem
	hasChildren bool
	compiled    bool
}

// arrangeScrivener takes the texts of the draft in the binder's order. Research, notes and the trash lie outside it.
func (o *opener) arrangeScrivener(binder File, files []File) (entries []entry, err error) {
	s, err := o.textOf(binder)
	if err != nil {
		return nil, err
	}
	items, err := o.readBinder(newXMLReader(s))
	if err != nil {
		return nil, err
	}
	key := func(name string) string { return text.Fold(path.Join(pathParts(name)...)) }
	byName := map[string]File{}
	for _, file := range files {
		byName[key(file.Name)] = file
	}
	root := path.Dir(key(binder.Name))
	marksCompiled := slices.ContainsFunc(items, func(item *binderItem) bool { return item.compiled && item.kind == "Text" })
	for _, item := range items {
		file, found := byName[key(path.Join(root, "Files/Data", item.id, "content.rtf"))]
		if !found {
			file, found = byName[key(path.Join(root, "Files/Docs", item.id+".rtf"))] // before version 3
		}
		if !found {
			continue // nothing has been written in it
		}
		if marksCompiled && !item.compiled {
			o.report.add(asideUncompiled, quote(item.title))
			continue
		}
		e := entry{File: file, title: item.title}
		for _, outer := range item.outer[1:] {
			e.folders = append(e.folders, &outer.folder)
		}
		if item.hasChildren {
			e.folders = append(e.folders, &item.folder)
		}
		entries = append(entries, e)
	}
	if len(entries) == 0 {
		return nil, fault.Invalid.New("scrivener_without_texts",
			"this Scrivener project came without the texts of its draft: add the whole .scriv folder, or a zip of it")
	}
	return entries, nil
}

// readBinder returns the items inside the draft folder, in order.
func (o *opener) readBinder(x *xmlReader) (draft []*binderItem, err error) {
	const deepest = 64
	var open []*binderItem
	for t := range x.tokens() {
		last := len(open) - 1
		switch {
		case t.name == "BinderItem" && t.opens && last < deepest:
			item := &binderItem{id: t.attribute("UUID") + t.attribute("ID"), kind: t.attribute("Type"),
				outer: slices.Clone(open)}
			if item.inProject = true; last >= 0 && open[0].kind == "DraftFolder" {
				draft, open[last].hasChildren = append(draft, item), true
			}
			open = append(open, item)
		case last < 0:
		case t.name == "BinderItem" && t.opens:
			return nil, fault.Invalid.New("deep_binder",
				"this Scrivener project's binder is nested too deeply: compile it to .docx, and use that file")
		case t.name == "BinderItem":
			open = open[:last]
		case t.name == "Title" && t.opens && open[last].title == "":
			open[last].title = text.OneLine(x.skip(t))
		case t.name == "IncludeInCompile" && t.opens:
			open[last].compiled = strings.EqualFold(x.skip(t), "yes")
		}
	}
	if x.err != nil {
		return nil, fault.Invalid.New("damaged_binder",
			"this Scrivener project's binder is damaged: open the project in Scrivener and save it again")
	}
	return draft, nil
}
