package format

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

var errNotAGraph = errors.New("it is JSON, but not a memory graph; choose a memory_graph.json")

// ownExtras is what the own key holds besides the tables.
type ownExtras struct {
	cache    story.Cache
	viewHash string
	unknown  codec.Object
}

func (f *File) load(top []section) error {
	version := find(top, "meta").Get("format")
	if version.Int() > Version {
		return fmt.Errorf("it has format %d and this release reads up to %d; update Mnemograph", version.Int(), Version)
	}
	own := find(top, ownKey)
	if !own.Exists() {
		return f.loadScript(top)
	}
	extras, err := f.loadTables(own)
	if err != nil {
		return fmt.Errorf("%w; restore it from a backup", err)
	}
	// Even an outdated cache shows best what the script's keys held when they were written.
	f.Library = story.RestoreLibrary(f.Graph, extras.cache)
	if f.Converted {
		if err := f.loadChanges(top, extras); err != nil {
			return err
		}
	}
	if f.Converted || !extras.cache.Current() {
		f.Library = story.NewLibrary(f.Graph)
	}
	return nil
}

func (f *File) loadScript(top []section) (err error) {
	if len(top) > 0 && !slices.ContainsFunc(top, func(s section) bool { return slices.Contains(scriptKeys, s.key) }) {
		return errNotAGraph
	}
	if f.Script, err = readScript(top); err != nil {
		return err
	}
	f.Library = story.NewLibrary(f.Graph)
	f.Script.absorb(f.Library.View(nil), true)
	f.keepUnknown(top, nil)
	return nil
}

// loadChanges takes in what the script, or a hand, did to a file of ours.
func (f *File) loadChanges(top []section, extras ownExtras) error {
	var view checksum64
	separator := ""
	for _, key := range scriptKeys {
		view.addIgnoringSpace(separator + `"` + key + `":`)
		view.addIgnoringSpace(find(top, key).Raw)
		separator = ","
	}
	if view.String() != extras.viewHash {
		script, err := readScript(top)
		if err != nil {
			return err
		}
		script.absorb(f.Library.View(nil), true)
	}
	f.keepUnknown(top, extras.unknown)
	return nil
}

func (f *File) keepUnknown(top []section, own codec.Object) {
	meta := f.Graph.Meta()
	meta.TopExtra, meta.OwnExtra = nil, own
	for _, s := range top {
		if s.key != ownKey && !slices.Contains(scriptKeys, s.key) {
			meta.TopExtra = append(meta.TopExtra, codec.Member{Key: s.key, Value: codec.RawOf(s.value)})
		}
	}
	f.Graph.SetMeta(meta)
}

func (f *File) loadTables(own gjson.Result) (extras ownExtras, err error) {
	if !own.IsObject() {
		return extras, fmt.Errorf("%q is not an object", ownKey)
	}
	r := codec.NewReader(own.Raw)
	err = r.Each(func(key string) error {
		if table := f.Graph.Table(key); table != nil {
			return f.loadTable(table, r)
		}
		switch key {
		case "cache":
			if start := *r; r.Decode(&extras.cache) != nil {
				*r, extras.cache = start, story.Cache{} // the chapters are simply read again
				r.Value()
			}
		case "viewHash":
			extras.viewHash = r.Value().Str
		case "fileHash":
			r.Value()
		default:
			extras.unknown = append(extras.unknown, codec.Member{Key: key, Value: codec.RawOf(r.Value())})
		}
		return nil
	})
	if err != nil {
		return extras, err
	}
	return extras, f.Graph.Verify()
}

func (f *File) loadTable(table graph.AnyTable, r *codec.Reader) error {
	if r.Next() != '[' {
		return fmt.Errorf("%s.%s is not a list", ownKey, table.Name())
	}
	return r.Each(func(string) error {
		record, err := table.Decode(r)
		if err == nil && !f.Graph.Load(table, record) {
			err = fmt.Errorf("%s: the id %d is used twice", table.Name(), graph.IDOf(record))
		}
		return err
	})
}
