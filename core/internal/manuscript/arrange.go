package manuscript

import (
	"slices"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/text"
)

// entry is a file with its place in the book.
type entry struct {
	File
	title   string    // what a project calls it, in place of its name
	folders []*folder // outermost first
}

// folder is a directory, or a group in a project's outline.
type folder struct {
	title     string
	inProject bool
}

// arrange puts files in reading order, without those that are no part of the story.
func (o *opener) arrange(files []File) ([]entry, error) {
	if i := slices.IndexFunc(files, func(f File) bool { return isBinder(f.Name) }); i >= 0 {
		return o.arrangeScrivener(files[i], files)
	}
	files = inNaturalOrder(files, func(f File) string { return f.Name })
	if slices.ContainsFunc(files, isManuskriptPage) {
		return o.arrangeManuskript(files)
	}
	if slices.ContainsFunc(files, func(f File) bool { return strings.Contains(f.Name, ".scriv/Files/") }) {
		return nil, fault.Invalid.New("scrivener_without_binder",
			"this is part of a Scrivener project, without the .scrivx file that gives its order: "+
				"add the whole .scriv folder, or a zip of it")
	}
	folders := map[string]*folder{}
	var entries []entry
	for _, file := range files {
		e := entry{File: file}
		parts := pathParts(file.Name)
		for i := range max(0, len(parts)-1) {
			key := strings.Join(parts[:i+1], "/")
			if folders[key] == nil {
				folders[key] = &folder{title: text.OneLine(tidy(parts[i]))}
			}
			e.folders = append(e.folders, folders[key])
		}
		entries = append(entries, e)
	}
	return o.withoutWorkingFolders(entries), nil
}

func pathParts(name string) []string {
	const deepest = 32
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '\\' })
	return parts[max(0, len(parts)-deepest):]
}

// withoutWorkingFolders leaves out the notes, research and old drafts that are kept beside a story,
// or the story that is kept beside notes.
func (o *opener) withoutWorkingFolders(entries []entry) []entry {
	shared := sharedFolders(entries, func(e entry) []*folder { return e.folders })
	var skipped []*folder
	story := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool {
		at := slices.IndexFunc(e.folders[shared:], func(f *folder) bool {
			return o.whySkipped(f) != ""
		})
		if at >= 0 && !slices.Contains(skipped, e.folders[shared+at]) {
			skipped = append(skipped, e.folders[shared+at])
		}
		return at >= 0
	})
	if len(story) == 0 {
		return entries
	}
	for _, f := range skipped {
		o.report.add(o.whySkipped(f), quote(f.title))
	}
	return story
}

// whySkipped returns "" for a folder that is read.
func (o *opener) whySkipped(f *folder) topic {
	switch name := text.Fold(strings.Trim(f.title, "0123456789 ._-、")); {
	case strings.HasPrefix(f.title, ".") && name != "", lang.TemplateFolders.Has(name):
		return asideFile
	case o.notes && lang.StoryFolders.Has(name):
		return asideStory
	case !o.notes && lang.WorkingFolders.Has(name):
		return asideFolder
	}
	return ""
}

// sharedFolders counts the outer folders that hold every item.
func sharedFolders[T any](items []T, foldersOf func(T) []*folder) (n int) {
	for ; len(items) > 0 && n < len(foldersOf(items[0])); n++ {
		if slices.ContainsFunc(items, func(item T) bool {
			return n >= len(foldersOf(item)) || foldersOf(item)[n] != foldersOf(items[0])[n]
		}) {
			break
		}
	}
	return n
}
