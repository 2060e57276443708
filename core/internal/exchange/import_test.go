package exchange

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"mnemograph/core/fault"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
)

func mustRead(t *testing.T, s string) *Batch {
	t.Helper()
	batch, err := Read([]byte(s), "")
	if err != nil || batch == nil {
		t.Fatalf("got %v, %v", batch, err)
	}
	return batch
}

// describeMembers writes each as "name|type|aliases|traits".
func describeMembers(b *Batch) string {
	var lines []string
	for _, m := range b.members {
		var tags []string
		for _, tag := range m.tags {
			tags = append(tags, tag.Key+"="+tag.Value.Text())
		}
		lines = append(lines, strings.TrimRight(fmt.Sprintf("%s|%s|%s|%s", m.name, m.kind, strings.Join(m.aliases, "+"), strings.Join(tags, "+")), "|"))
	}
	return strings.Join(lines, " // ")
}

func TestCastLists(t *testing.T) {
	const two = "Mara Voss|character|Mo+Captain // Saltgate|location"
	for _, c := range []struct{ name, text, want, warning string }{
		{"commas", "name,type,aliases\r\nMara Voss,character,\"Mo, Captain\"\r\nSaltgate,Place,\r\n", two, ""},
		{"tabs", "Aliases\tName\tType\nMo, Captain\tMara Voss\tperson\n-\tSaltgate\tlocation", two, ""},
		{"semicolons", "NAME ; Kind ; Also known as\rMara Voss ; character ; Mo, Captain\rSaltgate;location;N/A", two, ""},
		{"excel's hint", "sep=;\nname;type;alias 1;alias 2\nMara Voss;character;Mo;Captain\nSaltgate;location", two, ""},
		{"markdown", "| Name | Type | Alias |\n|---|---|---|\n| Mara Voss | character | Mo / Captain |\n| Saltgate | location | |", two, ""},
		{"titles and totals", "Characters,,\n,,\nName*,Type,Aliases (optional)\nMara Voss,character,Mo;Captain\nName*,Type,Aliases (optional)\nSaltgate,location,\nTotal,2,\nSaved on: Monday,,", two, "line 1 (“Characters”), line 7"},
		{"chinese", "人物表\n序号，姓名，角色，别名，类型\n1，沈舟，主角，小舟、舟哥，人物\n2，盐关，，无，地点", "沈舟|character|小舟+舟哥|角色=主角 // 盐关|location", "人物表"},
		{"gbk", "\xD0\xD5\xC3\xFB\r\n\xC9\xF2\xD6\xDB\r\n", "沈舟", "encoding parameter"},
		{"utf-16", "\xFF\xFEn\x00a\x00m\x00e\x00\n\x00B\x00o\x00", "Bo", ""},
		{"japanese", "名前,あだ名,年齢\n水野 澪,ミオ／みおちん,17", "水野 澪||ミオ+みおちん|年齢=17", ""},
		{"two name columns", "First name,Surname\nMara,Voss\n舟,沈", "Mara Voss // 沈舟", ""},
		{"an unknown name header", "Figure,Aliases\nMara,Mo", "Mara||Mo", ""},
		{"one column", "Characters\nName\nMara\nNone", "Mara // None", "Characters"},
		{"quotes", "name,notes\n\"Red\" Jack,\"says \"\"aye\"\"\nand little else\"\n'=Mara,=\"007\"", "\"Red\" Jack|||notes=says \"aye\"\nand little else // =Mara|||notes=007", ""},
		{"names only", "Mara Voss\nDr. Ash\n沈舟\n", "Mara Voss // Dr. Ash // 沈舟", ""},
		{"no header", "Cast list\n1,Mara Voss,Mo;Captain,character\n2,Saltgate,,location", two, "column 3 as aliases"},
		{"no header, with types", "Mara,character\nSaltgate,location", "Mara|character // Saltgate|location", "column 2 as the type"},
		{"in columns", "Cast,,\nName,Mara Voss,Saltgate\nType,character,place\nAliases,Mo;Captain,", two, "each of the other columns"},
		{"in columns, with an empty corner", ",沈舟,林岚\n年龄,19,20", "沈舟|||年龄=19 // 林岚|||年龄=20", "columns"},
		{"group rows", "name,aliases\nTHE SALT GUILD,\nMara Voss,Mo\nMinor characters,\nHAL,\n— Places —,\nSaltgate,", "Mara Voss||Mo // HAL // Saltgate|location", "line 2 (“THE SALT GUILD”), line 4"},
		{"group rows in one column", "主要人物\n沈舟\n【反派】\n林岚", "沈舟 // 林岚", "反派"},
		{"aliases in names", "name\nMara Voss (Mo)\n\"Jon “Red” Lark (deceased)\"\n沈舟（字子渡、主角）\n林岚（师父）\n水野 澪（ミオ）",
			"Mara Voss||Mo // Jon Lark||Red|remark=deceased // 沈舟||子渡|remark=主角 // 林岚|||remark=师父 // 水野 澪||ミオ", ""},
		{"remarks that tell two apart", "name\nJon (elder)\nJon (younger)", "Jon (elder) // Jon (younger)", ""},
		{"descriptions are not aliases", "沈舟,主角\n林岚,船主的女儿", "沈舟|||column 2=主角 // 林岚|||column 2=船主的女儿", "column 2 as a trait"},
	} {
		t.Run(c.name, func(t *testing.T) {
			batch := mustRead(t, c.text)
			if got := describeMembers(batch); got != c.want {
				t.Errorf("got %q\nwant %q", got, c.want)
			}
			if all := strings.Join(fault.Texts(batch.Warnings), "\n"); !strings.Contains(all, c.warning) || c.warning == "" && all != "" {
				t.Errorf("warnings %q, want %q", all, c.warning)
			}
		})
	}
}

const memoryLog = `{"type":"entity","name":"Mara","entityType":"person","observations":["Drinks her tea black","Fears deep water"]}

{"type":"relation","from":"Mara","to":"Salt Works","relationType":"works_at"}
`

func TestTheMemoryServersFileInAnyLayout(t *testing.T) {
	entity, relation, _ := strings.Cut(strings.TrimSpace(memoryLog), "\n\n")
	want := mustRead(t, memoryLog)
	for name, s := range map[string]string{
		"one line": entity + relation, "a list": "[" + entity + ",\n" + relation + "]",
		"indented": strings.ReplaceAll(memoryLog, `,"`, ",\n  \""), "from a chat": "Here it is:\n```jsonl\n" + memoryLog + "```\nEnjoy!",
		"read_graph": strings.ReplaceAll("{\n\"entities\":["+entity+`],"relations":[`+relation+"]}", `"type"`, `"x"`),
	} {
		if got := mustRead(t, string(Unfence([]byte(s)))); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestLorebooks(t *testing.T) {
	const want = "Mara Voss||Mo|description=She rows. // Saltgate||Saltgate"
	for _, s := range []string{
		`{"entries":{"0":{"key":["Mo","boat","/m+/i","Guild"],"comment":"Mara Voss","content":"She rows."},
			"1":{"key":["Saltgate","Guild"],"comment":""},"2":{"key":["Bo"],"disable":true}}}`,
		`{"spec":"chara_card_v2","data":{"character_book":{"entries":[{"keys":["Mo"],"name":"Mara Voss","content":"She rows."},
			{"keys":["Saltgate"]},{"keys":["Bo"],"enabled":false}]}}}`,
	} {
		if batch := mustRead(t, s); describeMembers(batch) != want || len(batch.Warnings) != 1 || !strings.Contains(batch.Warnings[0].Text, "“Bo”") {
			t.Errorf("got %q, %q", describeMembers(batch), batch.Warnings)
		}
	}
	ours := SillyTavern(sample(nil)).Text
	if got := describeMembers(mustRead(t, ours)); !strings.HasPrefix(got, "Mara|character|") || !strings.Contains(ours, `"preventRecursion":true`) {
		t.Errorf("read %q from %s", got, ours)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text, message string
		code          fault.Code
	}{
		{"PK\x03\x04", "as CSV", fault.Invalid},
		{"{\"entries\":\n{\"0\":{},}}", "lorebook is not valid JSON (line 2)", fault.Invalid},
		{"%PDF-1.7", "this is a PDF", fault.Invalid},
		{"<table><tr><td>Mara</td></tr></table>", "HTML", fault.Invalid},
		{`{\rtf1 Mara}`, "RTF", fault.Invalid},
		{`[{"role":"user","content":"Hi"}]`, "save_batch", fault.Invalid},
		{`{"role":"user"}` + "\n" + `{"role":"user"}`, "save_batch", fault.Invalid},
		{"const graph = {\n \"meta\": {}, \"name\": 1}", "JSON with other text", fault.Invalid},
		{"---\nname: Mara\n---", "as notes", fault.Invalid},
		{`{"entities":[{"name":"Mara"},{}]}`, `entity 2: it has no "name"`, fault.Invalid},
		{" \n", "empty", fault.Invalid},
		{"not json", "not a memory_graph.json", fault.Invalid},
		{"Chapter 1\nMara left at dawn, and nobody saw her go.\nShe did not come back.\nIt rained.", "goes to ingest", fault.Invalid},
		{"type,aliases,age\ncharacter,Mo,31", "no names", fault.Invalid},
		{"name,type\n", "no names", fault.Invalid},
		{"name,notes\nMara,fine\nAsh,\"never closed\nBo,x", "line 3", fault.Invalid},
		{"name\n" + strings.Repeat("x", 5000), "line 2", fault.TooLarge},
		{"name\n" + strings.Repeat("x,", maxColumns+1) + "x", "columns", fault.TooLarge},
		{memoryLog + `{"type":"entity","name":`, "line 4", fault.Invalid},
		{`{"type":"ent` + "\n" + memoryLog, "line 1", fault.Invalid},
		{memoryLog + `{"type":"relation","from":"Mara","to":"Ash"}`, `no "relationType"`, fault.Invalid},
		{memoryLog + `{"type":"entity","name":"Ash","observations":[{}]}`, "observations", fault.Invalid},
		{memoryLog + `{"type":"note"}`, "neither", fault.Invalid},
		{memoryLog + strings.Repeat("[", 20_000), "line 4", fault.Invalid},
	} {
		if _, err := Read([]byte(c.text), ""); err == nil || fault.From(err).Code != c.code || !strings.Contains(err.Error(), c.message) {
			t.Errorf("%.40q: got %v, want %s with %q", c.text, err, c.code, c.message)
		}
	}
}

func TestOtherJSONIsLeftToTheFileReader(t *testing.T) {
	for _, s := range []string{`{"meta":{},"entities":{},"type":"novel"}`, "{\n  \"timeline\": [\n    {\"type\": \"entity\"}\n  ]\n}", `{"meta":`, `[]`} {
		if batch, err := Read([]byte(s), ""); batch != nil || err != nil {
			t.Errorf("%q: got %v, %v", s, batch, err)
		}
	}
}

func TestStoringTwiceChangesNothing(t *testing.T) {
	g := graph.New()
	library := story.NewLibrary(g)
	store := func() int {
		for _, s := range []string{memoryLog, "name,aliases,age\nmara,Mo,31\nMo,,\nMARA,Cap,32"} {
			mustRead(t, s).Store(library.View(nil), 1)
		}
		return g.Entities.Revision() + g.Relations.Revision()
	}
	if first, second := store(), store(); first != second {
		t.Errorf("the second import made %d changes", second-first)
	}
	v := library.View(nil)
	mara := v.Lookup("Cap")
	if mara == nil || mara.Name != "Mara" || mara.Type != "person" || !mara.Confirmed || v.Tags(mara).Get("age").Text() != "32" {
		t.Fatalf("got %+v", mara)
	}
	if cast, relations := v.Entities(), v.Relations(mara); len(cast) != 3 || len(relations) != 3 || relations[2].To.Name != "Fears deep water" {
		t.Errorf("got %d entities and %d relations", len(cast), len(relations))
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{`{"entries":[{"keys":["A"],"content":"A (place)"}]}`, `{"entities":[{"name":"A"}]}`, ",A (B),C\nage,1,2", memoryLog, "sep=;\n姓名;别名\n\"a\"\"\";b、c", "A,B C\nD,E\n", "|name|\n|-|\n|=\"x\"|"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		batch, err := Read([]byte(s), "")
		if err != nil && fault.From(err).Code == fault.Internal {
			t.Fatal(err)
		}
		if batch == nil {
			return
		}
		g := graph.New()
		batch.Store(story.NewLibrary(g).View(nil), 1)
		if err := g.Verify(); err != nil {
			t.Fatal(err)
		}
	})
}
