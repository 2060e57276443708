package format

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/core/internal/store/graph"
)

var errNotAGraph = fault.Corrupt.New("not_a_graph",
	"it is JSON, but not a memory graph; choose a memory_graph.json")

// ownExtras is what the own key holds besides the tables and the cache.
type ownExtras struct {
	viewHash string
	unknown  codec.Object
}

func (f *File) load() error {
	version := f.Top.Get("meta").Get("format")
	if version.Int() > Version {
		return fault.Corrupt.New("newer_format",
			"it has format {format} and this release reads up to {most}; update Mnemograph", version.Int(), Version)
	}
	f.Older = version.Int() < Version
	own := f.Top.Get(ownKey)
	if !own.Exists() {
		return f.loadForeign()
	}
	extras, err := f.loadTables(own)
	if err != nil {
		return fmt.Errorf("%w; restore it from a backup", err)
	}
	if f.Converted {
		f.Edited = f.viewHash() != extras.viewHash
		f.keepUnknown(extras.unknown)
	}
	return nil
}

func (f *File) loadForeign() error {
	if len(f.Top) > 0 && !slices.ContainsFunc(f.Top, func(s Section) bool { return slices.Contains(ScriptKeys, s.Key) }) {
		return errNotAGraph
	}
	f.Foreign, f.Edited = true, true
	f.keepUnknown(nil)
	return nil
}

func (f *File) viewHash() string {
	var view checksum64
	separator := ""
	for _, key := range ScriptKeys {
		view.addIgnoringSpace(separator + `"` + key + `":`)
		view.addIgnoringSpace(f.Top.Get(key).Raw)
		separator = ","
	}
	return view.String()
}

func (f *File) keepUnknown(own codec.Object) {
	meta := f.Graph.Meta()
	meta.TopExtra, meta.OwnExtra = nil, own
	for _, s := range f.Top {
		if s.Key != ownKey && !slices.Contains(ScriptKeys, s.Key) {
			meta.TopExtra = append(meta.TopExtra, codec.Member{Key: s.Key, Value: codec.RawOf(s.Value)})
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
			f.Cache = r.Value().Raw
		case "viewHash":
			extras.viewHash = r.Value().Str
		case "fileHash":
			f.Origin = r.Value().Str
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
