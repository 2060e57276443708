package exchange

import (
	"fmt"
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
		{"descriptions are not aliases", "沈舟,主角\n林岚,船主的女儿", "沈舟|||column 2=主角 // 林岚|||column 2=船主的女儿", "column 2 as a trait"},
	} {
		t.Run(c.name, func(t *testing.T) {
			batch := mustRead(t, c.text)
			if got := describeMembers(batch); got != c.want {
				t.Errorf("got %q\nwant %q", got, c.want)
			}
			if all := strings.Join(batch.Warnings, "\n"); !strings.Contains(all, c.warning) || c.warning == "" && all != "" {
				t.Errorf("warnings %q, want %q", all, c.warning)
			}
		})
	}
}

const memoryLog = `{"type":"entity","name":"Mara","entityType":"person","observations":["Drinks her tea black","Fears deep water"]}

{"type":"relation","from":"Mara","to":"Salt Works","relationType":"works_at"}
`

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text, message string
		code          fault.Code
	}{
		{"PK\x03\x04", "as CSV", fault.Invalid},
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
	for _, seed := range []string{memoryLog, "sep=;\n姓名;别名\n\"a\"\"\";b、c", "A,B C\nD,E\n", "|name|\n|-|\n|=\"x\"|"} {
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
