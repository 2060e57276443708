package pattern

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/text"
)

const testClasses = `
	who= #character  f: she her
	colour= blue: blue sky_blue 蓝  red: red
	number= 0 2: two
	barrier= not`

// scan returns each match as kind(A,V#tag), where Ann is a character's name.
func scan(set *Set, s string) string {
	var names []Name
	if at := strings.Index(s, "Ann"); at >= 0 {
		names = append(names, Name{text.Span{Start: at, End: at + len("Ann")}, "character"})
	}
	var found []string
	for _, m := range set.Scanner(s).Append(nil, text.Span{End: len(s)}, names) {
		found = append(found, fmt.Sprintf("%s(%s,%s#%s)", m.Kind, m.A.In(s), m.V.In(s), m.V.Tag))
	}
	return strings.Join(found, " ")
}

func TestRules(t *testing.T) {
	for _, test := range []struct{ rules, sentence, want string }{
		{"x: A 's? V:@colour <eyes>", "Ann’s Sky-Blue\nEYES", "x(Ann,Sky-Blue#blue)"},
		{"x: A 's? V:@colour <eyes>", "her red eyes and her blue eyes", "x(her,red#red) x(her,blue#blue)"},
		{"x: A 's? V:@colour <eyes>", "the red eyes", ""},
		{"x: V:@colour 色? <眼睛>", "藍色眼睛", "x(,藍#blue)"},
		{"x: V:@colour+ <eyes>", "red blue eyes", "x(,red blue#blue)"},
		{"x: <aged> V:0", "aged １９", "x(,１９#)"},
		{"x: A ~2 <died>", "Ann very sadly died", "x(Ann,#)"},
		{"x: A ~2 <died>", "Ann so very sadly died", ""},
		{"x: A ~2 <died>", "Ann had not died", ""},
		{"x: A ~2 <died>", "Ann, old, died", ""},
		{"x: A ~~3 <died>", "Ann, old, died", "x(Ann,#)"},
		{"x: A ...3 <died>", "Ann; not died", "x(Ann,#)"},
		{"x: ^ <run> ^", "Go, run!", "x(,#)"},
		{"x: ^ <run> ^", "Go run!", ""},
		{"x: never! <died> !laughing", "died; never died; died laughing", "x(,#)"},
		{"x: <in> V:%capital+ -ing", "in New York singing", "x(,New York#)"},
		{"none: <dead> tired\nx: <dead>", "dead tired, dead", "x(,#)"},
		{"long: <great_aunt>\nshort: <aunt>", "great-aunt and aunt", "long(,#) short(,#)"},
	} {
		set := Compile(testClasses + "\nrule r\n" + test.rules)
		if got := scan(set, test.sentence); got != test.want {
			t.Errorf("%q on %q = %q, want %q", test.rules, test.sentence, got, test.want)
		}
	}
}

func TestGrammarsDoNotHideEachOthersCues(t *testing.T) {
	set := Compile(testClasses+"\nrule a\nlong: <great_aunt>", "rule b\nshort: <aunt>")
	if got := scan(set, "great aunt"); got != "long(,#) short(,#)" {
		t.Error(got)
	}
}

func TestTags(t *testing.T) {
	set := Compile(testClasses)
	if tags, whole := set.Tags("number", "two, 30"); !slices.Equal(tags, []string{"2", "30"}) || !whole {
		t.Errorf("got %q, %v", tags, whole)
	}
	if tags, whole := set.Tags("colour", "deep red"); !slices.Equal(tags, []string{"red"}) || whole {
		t.Errorf("got %q, %v", tags, whole)
	}
}

func FuzzScan(f *testing.F) {
	sets := []*Set{Compile(testClasses + "\nrule r\nx: A ~2 V:@colour* <hair|的|は> ...3 ^\ny: ^ <'s|0> !@who")}
	for _, seed := range []string{"Ann’s red hair--", "Ann是她的妹妹。", "「Annは２０歳だ」", "'\xff's -", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		for _, set := range sets {
			for _, m := range set.Scanner(s).Append(nil, text.Span{End: len(s)}, nil) {
				if m.Cue.In(s) == "" || m.Cue.Start < m.Clause.Start || m.Cue.End > m.Clause.End {
					t.Errorf("%+v does not fit %q", m, s)
				}
			}
			scan(set, s)
		}
	})
}
