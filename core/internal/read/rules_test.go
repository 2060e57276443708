package read

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
	"mnemograph/core/internal/read/language"
	"mnemograph/core/internal/read/pattern"
	"mnemograph/core/internal/read/scene"
	"mnemograph/core/internal/text"
)

// TestRulesByTheirExamples holds each rule to its own examples. One that starts with + must
// fit the rule, and make just the claims after its =>. One with - must get nothing from the rule.
func TestRulesByTheirExamples(t *testing.T) {
	for _, l := range Languages {
		t.Run(string(l.Code), func(t *testing.T) {
			cast, named := exampleCast(t, l), map[string]bool{}
			for _, rule := range l.Rules().Rules() {
				if named[rule.Name] {
					t.Errorf("two rules are named %s", rule.Name)
				}
				named[rule.Name] = true
				checkRule(t, l, cast, rule)
			}
		})
	}
}

func checkRule(t *testing.T, l *language.Language, cast castList, rule *pattern.Rule) {
	fired, signs := map[string]bool{}, map[byte]bool{}
	isClaim := slices.ContainsFunc(rule.Patterns, func(p string) bool {
		kind, _, _ := strings.Cut(p, ":")
		return readers[kind].read != nil
	})
	for _, example := range rule.Examples {
		body, want, expects := strings.Cut(strings.TrimSpace(example[1:]), " => ")
		c := &chapter{Scene: cast.read(strings.ReplaceAll(body, `\n`, "\n"), l)}
		fits := false
		scan(c.Scene, func(name, source string) {
			if name == rule.Name {
				fired[source], fits = true, fits || !strings.HasPrefix(source, "none:")
			}
		})
		got := describe(slices.DeleteFunc(c.claims(), func(found claim.Claim) bool { return found.Rule != rule.Name }))
		signs[example[0]] = true
		switch positive := example[0] == '+'; {
		case positive && !fits:
			t.Errorf("%s does not fit: %s", rule.Name, body)
		case positive && (expects || isClaim) && got != want:
			t.Errorf("%s: %s\n\tgives %q, want %q", rule.Name, body, got, want)
		case !positive && (got != "" || fits && !isClaim):
			t.Errorf("%s must not fit: %s\n\tgives %q", rule.Name, body, got)
		}
	}
	if !signs['+'] || !signs['-'] {
		t.Errorf("%s needs an example that it fits, and one that it must not", rule.Name)
	}
	for _, p := range rule.Patterns {
		if !fired[p] && len(signs) > 0 {
			t.Errorf("%s has no example for: %s", rule.Name, p)
		}
	}
}

// A language that lacked one of these would read a book, and then miss its findings or panic on a name.
func TestEachLanguageIsWhole(t *testing.T) {
	for _, l := range Languages {
		if l.Survey == nil || l.Resolve == nil || l.Parts == nil || l.Family == nil || l.Title == nil || l.Narrator == "" {
			t.Errorf("%s needs Survey, Resolve, Parts, Family, Title and Narrator", l.Code)
		}
		if !lang.Dead.Has(l.Dead) || !lang.Alive.Has(l.Alive) || !lang.No.Has(l.No) {
			t.Errorf("%s must list its Dead, Alive and No under dead, alive and no, or checks will not know them", l.Code)
		}
		if found := LanguageIn(l.Dead, l.Code); found != l {
			t.Errorf("a word of %s is taken for %s in its own book: add that to its PassesFor", l.Code, found.Code)
		}
	}
}

// scan tells of each pattern that fits the scene.
func scan(sc *scene.Scene, fired func(rule, pattern string)) {
	scanner := sc.Language.Scanner(sc.Text)
	scanner.Fired = fired
	for _, s := range sc.Sentences {
		scanner.Append(nil, s.Span, sc.AppendNames(nil, s))
	}
}

// describe writes claims as "who key value whom", with ? after one that is not sure.
func describe(claims []claim.Claim) string {
	var all []string
	for _, c := range claims {
		key := c.Key
		if slices.Contains([]claim.Kind{claim.Tie, claim.Relative, claim.Address, claim.Regard}, c.Kind) {
			key = "" // the meaning of the value
		}
		words := strings.Join(strings.Fields(strings.Join([]string{c.Who, key, c.Value, c.Whom}, " ")), " ")
		if !c.Sure() {
			words += "?"
		}
		all = append(all, words)
	}
	return strings.Join(all, "; ")
}

type castList []*scene.Name

// exampleCast reads the names that a language's examples may use.
func exampleCast(t testing.TB, l *language.Language) (cast castList) {
	source, err := os.ReadFile(filepath.Join("../lang", string(l.Code), "testdata/cast.txt"))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(source)), "\n")[1:] {
		row := strings.Fields(line)
		for _, form := range row[3:] {
			cast = append(cast, &scene.Name{
				Form: strings.ReplaceAll(form, "_", " "), Bearer: row[3],
				Type: row[0], Gender: lang.Gender(strings.Trim(row[1], "-")), Family: strings.Trim(row[2], "-"),
			})
		}
	}
	return cast
}

func (cast castList) mentions(body string) (mentions []scene.Mention) {
	var patterns []text.Pattern
	for _, name := range cast {
		patterns = append(patterns, text.Pattern{Name: name.Form})
	}
	for _, m := range LanguageOf(body).FindNames(text.NewMatcher(patterns), body) {
		mentions = append(mentions, scene.Mention{Span: m.Span, Name: cast[m.Pattern]})
	}
	return mentions
}

func (cast castList) read(body string, l *language.Language) *scene.Scene {
	return scene.Read(body, cast.mentions(body), l)
}
