package cast

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mnemograph/core/internal/text"
)

// chapters returns every paragraph of every story, in all three languages.
func chapters(t testing.TB) (all []string) {
	for _, name := range slices.Sorted(maps.Keys(stories)) {
		all = append(all, strings.Split(story(t, name), "\n\n")...)
	}
	return all
}

func TestOrderNeverMatters(t *testing.T) {
	all, random := chapters(t), rand.New(rand.NewPCG(1, 2))
	var tally Tally
	added := make([]*Survey, len(all))
	for step := range 300 {
		if i := random.IntN(len(all)); added[i] == nil {
			added[i] = Take(all[i])
			tally.Add(added[i])
		} else {
			tally.Remove(added[i])
			added[i] = nil
		}
		var afresh Tally
		for _, survey := range added {
			afresh.Add(survey)
		}
		if got, want := tally.Members(), afresh.Members(); !reflect.DeepEqual(got, want) {
			t.Fatalf("after step %d:\n got %v\nwant %v", step, got, want)
		}
	}
}

// checkCast tests what the engine relies on.
func checkCast(t *testing.T, prose string, cast []Member) {
	t.Helper()
	owners := map[string]bool{}
	for _, m := range cast {
		for _, form := range append([]string{m.Name}, m.Aliases...) {
			key := text.Fold(form)
			if key == "" || owners[key] {
				t.Fatalf("the form %q is blank or has two owners", form)
			}
			owners[key] = true
		}
		for _, reveal := range m.Reveals {
			if !slices.Contains(m.Aliases, reveal.Alias) || !strings.Contains(text.Squeeze(prose), text.Squeeze(reveal.Phrase)) {
				t.Fatalf("%s has the stray reveal %q", m.Name, reveal)
			}
		}
	}
}

func FuzzTake(f *testing.F) {
	for _, chapter := range chapters(f) {
		f.Add(chapter)
	}
	for _, seed := range []string{"Mr.", "A of the", "Ann de", "姓，名，字", "字子安", "·艾·", "・ア・", "ヶ山ノ", "王\xff说", "さん"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, prose string) {
		var tally Tally
		survey := Take(prose)
		tally.Add(survey)
		checkCast(t, prose, tally.Members())
		if tally.Remove(survey); len(tally.Members()) > 0 {
			t.Fatal("an empty tally has members")
		}
	})
}

// crowds are single lines that name thousands of people, many of one family.
func crowds(people int) map[string]string {
	var english, chinese, japanese strings.Builder
	han, kana := []rune("明华平安宁永云风雨星阳辉晓旭春秋青红玉林松竹英荣志思嘉佳清泽"), []rune("アカサタナハマラワリミルレロ")
	for i := range people {
		name := ""
		for n := i; n > 0 || name == ""; n /= len(kana) {
			name += string(rune('a' + n%len(kana)))
		}
		fmt.Fprintf(&english, "Then Z%s Quill, known as Y%[1]s, said no to Mr. Z%[1]s. ", name)
		fmt.Fprintf(&chinese, "%c%c%c说：“走。”", []rune("王李张刘杨黄赵吴周徐")[i%10], han[i/10%len(han)], han[i/10/len(han)%len(han)])
		fmt.Fprintf(&japanese, "%s・クイルさんが言った。", strings.Map(func(r rune) rune { return kana[r-'a'] }, name))
	}
	return map[string]string{"en": english.String(), "zh": chinese.String(), "ja": japanese.String()}
}

func TestOneHugeLine(t *testing.T) {
	const people = 6000
	for language, prose := range crowds(people) {
		prose += prose + prose + prose
		if found := len(castOf(prose)); found < people*3/4 {
			t.Errorf("%s: found %d of %d people", language, found, people)
		}
	}
}

func BenchmarkTake(b *testing.B) {
	for _, name := range []string{"en_space", "zh_xianxia", "ja_isekai"} {
		chapter := strings.Repeat(story(b, name), 8)
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(chapter)))
			b.ReportAllocs()
			for b.Loop() {
				Take(chapter)
			}
		})
	}
}

func BenchmarkMembers(b *testing.B) {
	for _, people := range []int{500, 50_000} {
		for language, prose := range crowds(people) {
			var tally Tally
			for range 5 {
				tally.Add(Take(prose))
			}
			b.Run(fmt.Sprint(language, people), func(b *testing.B) {
				for b.Loop() {
					tally.Members()
				}
			})
		}
	}
}
