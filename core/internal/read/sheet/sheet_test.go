package sheet

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

// describe writes a page's subjects, claims and concepts on one line.
func describe(p *Page) string {
	var parts []string
	for _, s := range p.Subjects {
		if s.Standing != Linked {
			names := strings.Join(append([]string{s.Name}, s.Aliases...), "+")
			parts = append(parts, strings.TrimSpace(map[Standing]string{Titled: "?"}[s.Standing]+names+" "+s.Type))
		}
	}
	for _, c := range p.Claims {
		if c.Whom != "" {
			parts = append(parts, fmt.Sprintf("%s-%s-%s", c.Who, c.Value, c.Whom))
		} else {
			parts = append(parts, c.Key+"="+c.Value)
		}
	}
	for _, c := range p.Concepts {
		parts = append(parts, c.Name+"<"+strings.Join(c.Ladder, "<")+"> "+c.Definition)
	}
	return strings.Join(parts, "; ")
}

func TestOneSheetHoweverItIsWritten(t *testing.T) {
	const want = `Mara Voss+Mo+Red character; age="31"; eyes="green"; Jon Voss-father-Mara Voss`
	for name, c := range map[string]struct{ title, body string }{
		"front matter":           {"Mara Voss", "---\naliases: [Mo, \"Red\"]\nage: 31\neye_color: 'green'\nfather: \"[[People/Jon Voss|Dad]]\"\ncreated: 2024-01-01\nstatus: draft\n---\n"},
		"nested front matter":    {"x", "---\nname: Mara Voss\naliases:\n  - Mo\n  - Red\nage: 31\nlooks:\n  eyes: green\nrelationships:\n  - name: Jon Voss\n    relation: father\n---\n"},
		"a heading under it":     {"mv", "---\naliases:\n- Mo\n- Red\n---\n# Mara Voss\nAge: 31\nEyes: green\nFather: Jon Voss (deceased)"},
		"lines":                  {"", "Name: Mara Voss (Mo)\nNicknames: Red, Mum\nAge: 31 | Eye colour: green\nFather: Jon Voss\nMother: unknown"},
		"bold in bullets":        {"01 Mara Voss - Character Sheet", "- **Aliases:** Mo / Red\n- **Age**: 31\n- **Eyes:** green\n- **Family:**\n    - [[Jon Voss]] (her father)"},
		"dataview in a callout":  {"Character: Mara Voss", "> [!info] Facts\n> alias:: Mo, Red\n> age:: 31\n> eyes:: green\n\n```dataview\nlist: x\n```\nRelationships:\n- Jon Voss — father, estranged"},
		"tables":                 {"Mara Voss", "| Field | Value |\n|---|---|\n| **Aliases** | Mo; Red |\n| Age | 31 |\n| Eyes | green |\n\n## Relationships\n\n| Name | Relation |\n|--|--|\n| [[Jon Voss\\|Jon]] | Father |"},
		"a table with no header": {"", "| Name | Mara Voss |\n|---|---|\n| Alias | Mo, Red |\n| Age | 31 |\n| Eyes | green |\n| Father | Jon Voss |"},
		"headings":               {"Mara Voss", "## Aliases\n- Mo\n- Red (at sea)\n\n## Basic Info\n### Age\n31\n\nEyes: green\n## Relationships\n### Jon Voss\nFather."},
		"a name over its fields": {"notes", "Mara Voss\nAKA: Mo, Red\nAge: 31\nEyes: green\nParents: Jon Voss (father)\nStatus: alive"},
	} {
		if got := describe(Read(c.title, "", c.body)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func TestPages(t *testing.T) {
	for _, c := range []struct{ name, title, file, body, want string }{
		{"chinese", "人物设定：沈舟", "", "【别名】小舟、舟哥\n性别：男　年龄：十九岁\n外貌：黑发碧眼，系白色发带\n境界：筑基\n父亲：沈万山\n师父：铁匠\n人物关系：\n- 林岚：师妹",
			`沈舟+小舟+舟哥 character; 性别="男"; age="十九岁"; 外貌="黑发碧眼，系白色发带"; hair="黑"; eyes="碧"; rank=筑基; 沈万山-父亲-沈舟; 铁匠-师父-沈舟; 师父="铁匠"; 林岚-师妹-沈舟`},
		{"japanese", "", "", "名前：水野 澪（ミオ）\n年齢：17歳\n髪の色：黒\n兄：[[水野 蓮]]", `水野 澪+ミオ character; age="17歳"; hair="黒"; 水野 蓮-兄-水野 澪`},
		{"looks and prose", "Mara", "Vault/Characters/Mara.md", "She keeps the ferry.\n\n## Appearance\nTall, with grey eyes and a black eye patch.\n## Relationships\n- Daughter of Jon and [[Ada]]\n- Owes Bo money",
			`Mara character; description="She keeps the ferry."; appearance="Tall, with grey eyes and a black eye patch."; eyes="grey"; Mara-daughter-Jon; Mara-daughter-Ada; relationships="Owes Bo money"`},
		{"a sheet in many parts", "Mara Voss Character Sheet", "", "#cast\n## At a Glance\nAge: 31\n## Family & Friends\n- **Love interest:** Bo Lark\n## Character Arc\n### Act 1\nShe drowns.",
			`Mara Voss character; age="31"; Bo Lark-lover-Mara Voss`},
		{"numbered parts", "世界观设定", "", "## 一、势力\n- 盐帮：走私\n## 二、主要人物\n### 沈舟（主角）\n当前境界：炼气三层", `盐帮 faction; 沈舟 character; description="走私"; remark="主角"; rank=炼气三层`},
		{"plurals", "Mara", "", "Siblings: Bo, Ada\nBorn: 1990\nRank: Tin → Pewter", `Mara character; Bo-sibling-Mara; Ada-sibling-Mara; birthday="1990"; rank="Tin → Pewter"`},
		{"many under headings", "Tides", "", "## Mara\nAge: 31\n## Bo\nAge: 9", `Mara character; Bo character; age="31"; age="9"`},
		{"many by their names", "", "", "姓名：沈舟\n年龄：19\n\n姓名：林岚\n年龄：20", `沈舟 character; 林岚 character; age="19"; age="20"`},
		{"many in a table", "", "", "| # | Name | Age |\n|-|-|-|\n| 1 | Mara | 31 |\n| 2 | Bo | 9 |", `Mara character; Bo character; age="31"; age="9"`},
		{"many in lists", "Tides", "", "## Characters\n- **Mara Voss** (Mo): a captain\n- Bo — her mate\n- more to come\n## Places\n### Saltgate\nA port.",
			`Mara Voss+Mo character; Bo character; Saltgate location; description="a captain"; description="her mate"; description="A port."`},
		{"an object", "Sunstone", "", "---\ntags: [story/item]\nowner: \"[[Mara]]\"\n---", `Sunstone object; holder=Mara`},
		{"a term", "Brine", "Glossary/Brine.md", "Salt water.", `Brine<> Salt water.`},
		{"a title alone vouches for nothing", "Harbour Tolls", "", "Goal: finish by May\nShe said: “Go.”", `?Harbour Tolls; description="She said: “Go.”"; goal="finish by May"`},
		{"notes on the plot", "Outline", "", "Act one: they meet\n- Storm\n- Wreck\n\n## Chapter 3\nAge: she turns 30", ""},
		{"an empty template", "Template", "", "Name: {{title}}\nAge:\nEyes:", ""},
		{"a ladder on a line", "世界观", "", "修炼境界：炼气→筑基（寿二百）→金丹", "修炼境界<炼气<筑基<金丹> 炼气→筑基（寿二百）→金丹"},
		{"a ladder in a list", "Guild ranks", "", "From highest to lowest:\n1. Electrum - few\n2. Pewter\n3. Tin", "Guild ranks<Tin<Pewter<Electrum> Electrum, Pewter, Tin"},
		{"a ladder in a table", "World", "", "## Tiers\n| No | Tier | Years |\n|-|-|-|\n| 1 | Tin | 1 |\n| 2 | Pewter | 5 |\n| 3 | Electrum | 9 |", "Tiers<Tin<Pewter<Electrum> Tin, Pewter, Electrum"},
		{"a ladder that may run either way", "", "", "Ranks: Tin > Pewter > Electrum", "Ranks<> Tin > Pewter > Electrum"},
	} {
		if got := describe(Read(c.title, c.file, c.body)); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		"---\naliases: [A, \"[[B|c]]\"]\nage: 3\n---\n# D\n## Family\n- E (father)\n  - x", "| Name | Age |\n|-|-|\n| A | 1 |", "A\n===\nRanks: a → b → c",
		"【姓名】甲（字乙）\n外貌：黑发\n1.丙\n性别：男", "```\n**A**\nB\tC\nD\tE",
	} {
		f.Add("A", seed)
	}
	f.Fuzz(func(t *testing.T, title, body string) {
		if !utf8.ValidString(title) || !utf8.ValidString(body) {
			return
		}
		page := Read(title, "Characters/"+title+".md", body)
		for _, c := range page.Claims {
			if !utf8.ValidString(c.Span.In(body)+describe(page)) || c.Who == "" {
				t.Fatalf("%+v", c)
			}
		}
	})
}
