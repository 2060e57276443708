//go:build js && wasm

package main

import (
	"encoding/binary"
	"syscall/js"

	"mnemograph/core"
	"mnemograph/core/codec"
	"mnemograph/wasm/edge/keeper"
)

// storage is the Storage of worker/storage.ts.
type storage struct{ js.Value }

func (s storage) State() (string, error) {
	state, err := call(s.Value, "state")
	if err != nil {
		return "", err
	}
	return state.String(), nil
}

func (s storage) File() ([]byte, error) { return s.read("file") }
func (s storage) Log() ([]byte, error)  { return s.read("log") }

func (s storage) FileInPieces() (keeper.Pieces, error) {
	array, err := call(s.Value, "read", "file")
	if err != nil {
		return nil, err
	}
	return takePieces(array), nil
}

func (s storage) read(part string) ([]byte, error) {
	array, err := call(s.Value, "read", part)
	if err != nil {
		return nil, err
	}
	return take(array), nil
}

func (s storage) Receipt(key string) (*keeper.Receipt, error) {
	row, err := call(s.Value, "receipt", key)
	if err != nil || row.IsUndefined() {
		return nil, err
	}
	return &keeper.Receipt{
		Key: key, Request: row.Get("request").String(), Reply: row.Get("reply").String(),
		Expires: int64(row.Get("expires").Float()),
	}, nil
}

func (s storage) Select(generation int, q core.ArchiveQuery) (string, error) {
	array, err := call(s.Value, "select", generation, string(codec.RawJSON(q)))
	if err != nil {
		return "", err
	}
	return string(take(array)), nil
}

func (s storage) Stage(generation int, rows []core.ArchiveRow) error {
	array := toJS(codec.Append(nil, rows))
	defer release(array)
	_, err := call(s.Value, "stage", generation, array)
	return err
}

func (s storage) Scrub(generation int) error {
	_, err := call(s.Value, "scrub", generation)
	return err
}

func (s storage) Blob(id int64) ([]byte, error) {
	array, err := call(s.Value, "blob", id)
	if err != nil || array.IsUndefined() {
		return nil, err
	}
	return take(array), nil
}

// blobsToJS gives them in one array, since each value that crosses costs more than its bytes.
func blobsToJS(blobs []core.Blob) js.Value {
	var pieces [][]byte
	for _, blob := range blobs {
		head := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint64(nil, uint64(blob.ID)), uint32(len(blob.Bytes)))
		pieces = append(pieces, head, blob.Bytes)
	}
	return toJS(pieces...)
}

func (s storage) Commit(c keeper.Change) error {
	file, log := toJS(c.File...), toJS(c.Log)
	defer release(file)
	defer release(log)
	change := map[string]any{
		"state": c.State, "replace": c.Replace, "file": file, "log": log, "now": c.Now, "redact": c.Redact,
		"generation": c.Generation, "sweep": c.Sweep, "through": int(c.Through), "noBlobs": c.NoBlobs,
	}
	if len(c.Blobs) > 0 {
		blobs := blobsToJS(c.Blobs)
		defer release(blobs)
		change["blobs"] = blobs
	}
	if len(c.Rows) > 0 {
		rows := toJS(codec.Append(nil, c.Rows))
		defer release(rows)
		change["rows"] = rows
	}
	if r := c.Receipt; r != nil {
		change["receipt"] = map[string]any{"key": r.Key, "request": r.Request, "reply": r.Reply, "expires": r.Expires}
	}
	_, err := call(s.Value, "commit", change)
	return err
}

func (s storage) SetAlarm(at int64, urgent bool) error {
	_, err := call(s.Value, "setAlarm", at, urgent)
	return err
}

func (s storage) Erase() error {
	_, err := call(s.Value, "erase")
	return err
}

// namespace is a KV binding. The library's own wrapper is bound to one
// request's environment, and cannot tell a missing key from a value.
type namespace struct{ js.Value }

func (n namespace) Get(key string) ([]byte, error) {
	buffer, err := await(n.Value, "get", key, "arrayBuffer")
	if err != nil || buffer.IsNull() {
		return nil, err
	}
	return take(uint8Array.New(buffer)), nil
}

func (n namespace) Put(key string, file keeper.Pieces) error {
	array := toJS(file...)
	defer release(array)
	_, err := await(n.Value, "put", key, array)
	return err
}

func (n namespace) Delete(key string) error {
	_, err := await(n.Value, "delete", key)
	return err
}

func (n namespace) List(prefix, cursor string, limit int) (keys []string, next string, err error) {
	options := map[string]any{"prefix": prefix, "limit": limit}
	if cursor != "" {
		options["cursor"] = cursor
	}
	page, err := await(n.Value, "list", options)
	if err != nil {
		return nil, "", err
	}
	for i := range page.Get("keys").Length() {
		keys = append(keys, page.Get("keys").Index(i).Get("name").String())
	}
	if !page.Get("list_complete").Bool() {
		next = page.Get("cursor").String()
	}
	return keys, next, nil
}
