package author

import (
	"cmp"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/exchange"
	"mnemograph/core/internal/graphfile"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

func transferActions() []action.Action {
	return []action.Action{
		action.Reads("export", "Write the graph out as one file, or the story in another tool's format.", exportFile),
		action.Writes("import",
			"Read an exported graph, a cast list in CSV or TSV, a SillyTavern lorebook, or the reference MCP memory server's file. The format is detected.",
			importFile),
	}
}

type exportParams struct {
	Format string `json:"format,omitempty" enum:"json,text,markdown,obsidian,sillytavern,csv" doc:"The whole graph, the manuscript, a story bible, an Obsidian vault as a zip, SillyTavern World Info, or the timeline."`
	action.AsOfParam
}

type exported struct {
	Filename string  `json:"filename"`
	Text     *string `json:"text,omitempty" doc:"Absent for a zip, which is in bytes."`
	Bytes    []byte  `json:"bytes,omitempty"`
}

func exportFile(tx *action.Tx, p exportParams) (exported, error) {
	v := tx.ViewAsOf(p.AsOfParam)
	var file exchange.File
	var err error
	switch p.Format {
	case "text":
		file = exchange.Manuscript(v)
	case "markdown":
		file = exchange.Bible(v, p.AsOf)
	case "obsidian":
		file, err = exchange.Obsidian(v)
	case "sillytavern":
		file = exchange.SillyTavern(v)
	case "csv":
		file, err = exchange.Timeline(v)
	default:
		file = exportGraph(tx, v, p.AsOf != nil)
	}
	if file.Bytes != nil {
		return exported{Filename: file.Name, Bytes: file.Bytes}, err
	}
	return exported{Filename: file.Name, Text: &file.Text}, err
}

func exportGraph(tx *action.Tx, v *story.View, partial bool) exchange.File {
	g, library := tx.Graph, tx.Library
	if partial {
		g = v.Snapshot()
		library = story.NewLibrary(g)
	}
	return exchange.File{Name: "memory_graph.json", Text: graphfile.Text(g, library)}
}

type importParams struct {
	Text     *string `json:"text,omitempty" doc:"The file's text. Give this or bytes."`
	Bytes    []byte  `json:"bytes,omitempty"`
	Mode     string  `json:"mode,omitempty" enum:"merge,replace" doc:"Add to what the graph holds, or take its place. A cast list or JSONL replaces only entities and relations."`
	Encoding string  `json:"encoding,omitempty" doc:"Of the bytes of a cast list or JSONL, such as gbk. Detected if absent."`
	DryRun   bool    `json:"dryRun,omitempty" doc:"Report what would happen and store nothing."`
}

// imported is how much the graph grew or, after a replace, all that it holds.
type imported struct {
	Format string `json:"format" enum:"json,cast-list,lorebook,mcp-memory"`
	Name   string `json:"name,omitempty" doc:"The name of the book or the memory in the file."`
	counts
	Docs     int     `json:"docs"`
	Messages int     `json:"messages"`
	Clashes  []clash `json:"clashes" doc:"Where a merged graph disagrees with this one. Each is also a warning."`
	fault.Warned
}

func importFile(tx *action.Tx, p importParams) (imported, error) {
	data := p.Bytes
	if p.Text != nil {
		data, p.Encoding = []byte(*p.Text), "utf-8"
	}
	if (p.Text == nil) == (p.Bytes == nil) {
		return imported{}, fault.Invalid.New("no_import_file", "import needs a file, as either text or bytes")
	}
	data = exchange.Unfence(data)
	batch, err := exchange.Read(data, p.Encoding)
	if err != nil {
		return imported{}, err
	}
	tx.DryRun = p.DryRun
	var before status
	if p.Mode != "replace" {
		before, _ = readStatus(tx, action.AsOfParam{})
	}
	result := imported{Format: "json"}
	if batch != nil {
		result.Format = batch.Format
		result.Warn(append(batch.Warnings, importBatch(tx, batch, p.Mode == "replace")...)...)
	} else if err = importGraph(tx, data, p.Mode == "replace", &result); err != nil {
		return imported{}, err
	}
	after, err := readStatus(tx, action.AsOfParam{})
	result.counts, result.Docs = after.since(before.counts), after.Docs-before.Docs
	result.Messages = after.Messages - before.Messages
	return result, err
}

// importBatch stores another tool's file. Such a file holds only entities and
// relations, so they are all that a replace takes away.
func importBatch(tx *action.Tx, batch *exchange.Batch, replace bool) (warnings []fault.Message) {
	if replace {
		clearCast(tx)
	}
	if replace && tx.Graph.Chapters.Len() > 0 {
		warnings = append(warnings, fault.Say("chapters_kept",
			"The file holds no chapters, so the stored ones were kept and only the entities and their relations were replaced."))
	}
	batch.Store(tx.View(), tx.Now.Time().UnixMilli())
	action.KeepFoundNames(tx, batch.Names())
	return warnings
}

// clearCast removes the stored entities and relations, but not the persona. A task's info nodes stay as bare names.
func clearCast(tx *action.Tx) {
	for r := range tx.Graph.Relations.Backward() {
		if !r.Standing.Backstage() {
			tx.Graph.Relations.Remove(r.ID)
		}
	}
	linked := action.InfoNodes(tx)
	for e := range tx.Graph.Entities.Backward() {
		if linked[e.ID] {
			tx.Graph.Entities.Put(&graph.Entity{Row: e.Row, Name: e.Name, Origin: graph.Agent, Standing: graph.Info})
		} else if !e.Standing.Backstage() {
			tx.Graph.Entities.Remove(e.ID)
		}
	}
}

// importGraph reads a memory_graph.json, ours or the script's.
func importGraph(tx *action.Tx, data []byte, replace bool, result *imported) error {
	file, err := graphfile.Decode(data)
	if err != nil {
		return err
	}
	switch result.Name = file.Graph.Meta().Name; {
	case file.Foreign && file.Graph.Empty() && (replace || len(file.Top) == 0):
		return fault.Invalid.New("empty_graph",
			"the file holds no graph, so nothing was changed; choose a backup that export made")
	case replace || tx.Graph.Empty():
		if lost := tx.Graph.Chapters.Len(); lost > 0 && file.Graph.Chapters.Len() == 0 {
			result.Warn(fault.Say("text_gone",
				"The file holds no chapters, so the stored text ({count} chapters and notes) is gone. Undo brings it back.", lost))
		}
		become(tx, file, replace)
	case file.Script != nil:
		file.Script.MergeInto(tx.View())
	default:
		result.Clashes = mergeGraph(tx, file)
		for _, c := range result.Clashes {
			result.Warn(c.warning())
		}
	}
	return nil
}

// become makes the graph the file's. It keeps its own name unless it is being replaced.
func become(tx *action.Tx, file *graphfile.File, replace bool) {
	own, theirs := tx.Graph.Meta(), file.Graph.Meta()
	tx.Graph.Become(file.Graph)
	theirs.Name, theirs.Created = cmp.Or(theirs.Name, own.Name), cmp.Or(theirs.Created, own.Created)
	if !replace {
		theirs.Name = cmp.Or(own.Name, theirs.Name)
	}
	tx.Graph.SetMeta(theirs)
	tx.Library.Borrow(file.Library)
}
