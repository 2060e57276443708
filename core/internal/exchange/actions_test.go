package exchange_test

import (
	"testing"

	"github.com/tidwall/gjson"

	"mnemograph/core"
	"mnemograph/core/codec"
)

// start opens an empty engine, and returns a way to call it that fails the test on an error.
func start(t *testing.T) func(action, params string) gjson.Result {
	engine, _, err := core.Open(nil, nil, core.Clock{})
	if err != nil {
		t.Fatal(err)
	}
	return func(action, params string) gjson.Result {
		t.Helper()
		reply := engine.Do(core.Request{Action: action, Params: []byte(params)})
		if reply.Code != "" {
			t.Fatalf("%s: %s", action, reply.Envelope)
		}
		return gjson.GetBytes(reply.Envelope, "data")
	}
}

func withText(s string) string { return `{"text":` + string(codec.Quote(s)) + `}` }

func TestACastListIsFoundInChaptersAlreadyRead(t *testing.T) {
	do := start(t)
	do("ingest", `{"text":"Chapter 1\nMo rowed out.\nChapter 2\nMara Voss came back.","discover":false}`)
	result := do("import", withText("Name;Nickname\nMara Voss;Mo"))
	if result.Get("format").Str != "cast-list" || result.Get("entities").Int() != 1 {
		t.Errorf("import gave %s", result)
	}
	if mara := do("entities", "").Get("entities.0"); mara.Get("mentions").Int() != 2 || !mara.Get("confirmed").Bool() {
		t.Errorf("got %s", mara)
	}
}

func TestReplacingWithACastListCanBeUndone(t *testing.T) {
	do := start(t)
	do("init", `{"name":"Salt"}`)
	do("ingest", `{"text":"Mo rowed out.","entities":"Mo"}`)
	if warnings := do("import", `{"text":"name\nAsh\nBo","mode":"replace"}`).Get("warnings").Array(); len(warnings) != 1 {
		t.Errorf("want one warning that the chapters were kept, got %v", warnings)
	}
	if got := do("status", "").Get("[name,docs,entities]").Raw; got != `["Salt",1,2]` {
		t.Errorf("after the import: %s", got)
	}
	do("undo", "")
	if got := do("status", "").Get("[name,docs,entities]").Raw; got != `["Salt",1,1]` {
		t.Errorf("after undo: %s", got)
	}
}

func TestAnExportedManuscriptIsUnchangedWhenIngested(t *testing.T) {
	do := start(t)
	do("ingest", withText("楔子\n井干了。\n第一章 盐\n沈舟走了。\n第二章 灰\n林岚来了。"))
	do("chapter_move", `{"ch":2,"to":1}`)
	written := do("export", `{"format":"text"}`).Get("text").Str
	if got := do("ingest", withText(written)).Get("chapters.#.change").Raw; got != `["unchanged","unchanged","unchanged"]` {
		t.Errorf("got %s from %q", got, written)
	}
}

func TestEveryFormatOfAnEmptyGraph(t *testing.T) {
	do := start(t)
	for format, field := range map[string]string{"json": "text", "text": "text", "markdown": "text", "obsidian": "bytes", "sillytavern": "text", "csv": "text"} {
		if file := do("export", `{"format":"`+format+`"}`); !file.Get(field).Exists() || len(file.Map()) != 2 {
			t.Errorf("%s: got %s", format, file)
		}
	}
}

func TestObservationsAreFacts(t *testing.T) {
	do := start(t)
	do("import", withText(`{"type":"entity","name":"Mara","entityType":"person","observations":["Drinks her tea black"]}`))
	if got := do("recall", `{"seedEntities":["Mara"]}`).Get("relations.#.object").Raw; got != `["Drinks her tea black"]` {
		t.Errorf("recall gave %s", got)
	}
	if got := do("search", `{"query":"tea"}`).Get("results.#.kind").Raw; got != `["fact"]` {
		t.Errorf("search gave %s", got)
	}
	if got := do("entities", "").Get("entities.#.name").Raw; got != `["Mara"]` {
		t.Errorf("the cast is %s", got)
	}
}
