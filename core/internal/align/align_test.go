package align

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// prose makes paragraphs that share nothing with those of another seed.
func prose(seed, paragraphs int) string {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	var all []string
	for range paragraphs {
		var words []string
		for i := range 40 {
			word := strconv.FormatUint(random.Uint64N(1<<30), 26)
			word = strings.Map(func(r rune) rune { return 'a' + r%26 }, word)
			if i%10 == 0 {
				word = strings.ToUpper(word[:1]) + word[1:]
			} else if i%10 == 9 {
				word += "."
			}
			words = append(words, word)
		}
		all = append(all, strings.Join(words, " "))
	}
	return strings.Join(all, "\n\n")
}

func paragraphsOf(s string, from, to int) string {
	return strings.Join(strings.Split(s, "\n\n")[from:to], "\n\n")
}

func numbered(seeds ...int) (chapters []Chapter) {
	for i, seed := range seeds {
		chapters = append(chapters, Chapter{Number: strconv.Itoa(i + 1), Text: prose(seed, 8)})
	}
	return chapters
}

func expect(t *testing.T, what string, incoming, stored []Chapter, want ...int) {
	t.Helper()
	if got := Match(incoming, stored, nil); !slices.Equal(got, want) {
		t.Errorf("%s: matched %v, want %v", what, got, want)
	}
}

func TestFormulaicChaptersMatchAfterAnEditToEach(t *testing.T) {
	book := func(find string) (chapters []Chapter) {
		for n := range 2 * commonShingle {
			body := fmt.Sprintf("On day %d Ann went down to the shore and found a %s among the rocks.", n, find)
			chapters = append(chapters, Chapter{Number: strconv.Itoa(n), Text: body})
		}
		return chapters
	}
	for i, match := range Match(book("shell"), book("bottle"), nil) {
		if match != i {
			t.Fatalf("chapter %d matched %d", i, match)
		}
	}
}

func TestALoneChapterUnderAnotherNumber(t *testing.T) {
	body := prose(1, 8)
	stored := []Chapter{{Number: "1", Text: body + " So ended day 1."}}
	expect(t, "the next entry of a log", []Chapter{{Number: "2", Text: body + " So ended day 2."}}, stored, Unmatched)
	revised := strings.Replace(stored[0].Text, paragraphsOf(body, 3, 4), paragraphsOf(body, 3, 4)+" She left.", 1)
	expect(t, "a renumbered revision", []Chapter{{Number: "2", Text: revised}}, stored, 0)
}

func TestOneQuestionnaireMakesManySheets(t *testing.T) {
	questions := strings.Split(strings.TrimSuffix(prose(2, 3), "."), ".")
	for layout, format := range map[string]string{
		"labels": "%s: %s\n", "questions": "%s?\n%s\n\n", "headings": "## %s\n\n%s\n\n", "unmarked": "%s.\n%s\n",
		"table": "| %s | %s |\n", "bold": "**%s:** %s\n", "Chinese": "%s：%s\n",
	} {
		sheet := func(answers string) (s string) {
			for i, answer := range strings.Fields(answers) {
				s += fmt.Sprintf(format, strings.TrimSpace(questions[i]), answer)
			}
			return s
		}
		first := sheet("Ilse 31 grey tall ferrywoman water no no yes north none none")
		second := sheet("Corin 54 brown tall smith debt no no yes north none none")
		revised := sheet("Ilse 32 grey tall ferrywoman water no no yes north none none")
		for naming, names := range map[string][2]Chapter{
			"pasted": {}, "one title": {{Name: "sheet"}, {Name: "sheet"}},
			"two files": {{Name: "sheet", File: "a.md"}, {Name: "sheet", File: "b.md"}},
		} {
			stored, other, again := names[0], names[1], names[0]
			stored.Text, other.Text, again.Text = first, second, revised
			expect(t, layout+", "+naming, []Chapter{other}, []Chapter{stored}, Unmatched)
			expect(t, layout+", "+naming+", revised", []Chapter{again}, []Chapter{stored}, 0)
			expect(t, layout+", "+naming+", among both", []Chapter{again}, []Chapter{other, stored}, 1)
		}
	}
}

func TestTwoSheetsUnderTheTemplatesFileName(t *testing.T) {
	questions := strings.Split(prose(2, 2), ".")
	sheet := func(answers string) []Chapter {
		c := Chapter{File: "sheet.txt"}
		for i, answer := range strings.Fields(answers) {
			c.Text += questions[i] + "?\n" + answer + "\n"
		}
		return []Chapter{c}
	}
	stored := sheet("Ilse 31 grey tall smith water")
	expect(t, "her twin", sheet("Corin 31 grey tall smith debt"), stored, Unmatched)
	expect(t, "renamed", sheet("Elsa 31 grey tall smith water"), stored, 0)
	expect(t, "revised", sheet("Ilse 32 blue short smith debt"), stored, 0)
}

func TestAFrameDoesNotMakeTwoChaptersOne(t *testing.T) {
	frame := prose(3, 12)
	for layout, format := range map[string]string{
		"footer": "%[1]s\n\n%[2]s", "header": "%[2]s\n\n%[1]s", "run-on footer": "%[1]s %[2]s",
		"both": paragraphsOf(frame, 0, 1) + "\n\n%[1]s\n\n%[1]s\n\n%[1]s\n\n%[2]s",
	} {
		for naming, name := range map[string]func(n int) Chapter{
			"numbers": func(n int) Chapter { return Chapter{Number: strconv.Itoa(n)} },
			"titles":  func(n int) Chapter { return Chapter{Name: fmt.Sprint("title", n)} },
			"nothing": func(int) Chapter { return Chapter{} },
		} {
			var stored []Chapter
			for n := 1; n <= 3; n++ {
				next := name(n)
				next.Text = fmt.Sprintf(format, prose(10+n, 1), frame)
				expect(t, layout+", "+naming, []Chapter{next}, stored, Unmatched)
				stored = append(stored, next)
			}
			revised := stored[1]
			revised.Text = strings.Replace(revised.Text, prose(12, 1), prose(12, 1)+" And so on.", 1)
			expect(t, layout+", "+naming+", revised", []Chapter{revised}, stored, 1)
		}
	}
}

func TestAnExcerptLeavesItsChapter(t *testing.T) {
	stored := numbered(1, 2, 3)
	for _, paragraphs := range []int{2, 5} {
		excerpt := paragraphsOf(stored[1].Text, 1, 1+paragraphs)
		expect(t, "pasted", []Chapter{{Text: excerpt}}, stored, Unmatched)
		expect(t, "under its heading", []Chapter{{Number: "2", Text: excerpt}}, stored, Unmatched)
		expect(t, "ending a sample", []Chapter{stored[0], {Number: "2", Text: excerpt}}, stored, 0, Unmatched)
		expect(t, "cut down in the book", []Chapter{stored[0], {Number: "2", Text: excerpt}, stored[2]}, stored, 0, 1, 2)
	}
	expect(t, "trimmed", []Chapter{{Number: "2", Text: paragraphsOf(stored[1].Text, 0, 7)}}, stored, 1)
	expect(t, "extended", []Chapter{{Text: stored[1].Text + "\n\n" + prose(9, 12)}}, stored, 1)
	expect(t, "a book without headings", []Chapter{{Text: stored[0].Text + "\n\n" + prose(9, 80)}}, stored, Unmatched)
}

func TestARetellingReplacesOnlyInItsPlace(t *testing.T) {
	stored := numbered(1, 2, 3, 4)
	expect(t, "between its neighbours", numbered(1, 9, 3, 4), stored, 0, 1, 2, 3)
	expect(t, "first and last", numbered(8, 2, 3, 9), stored, 0, 1, 2, 3)
	expect(t, "after an insertion", numbered(7, 1, 2, 9, 4), stored, Unmatched, 0, 1, 2, 3)
	expect(t, "beside a cut", numbered(1, 9, 4), stored, 0, 1, 3)
	expect(t, "by itself", numbered(1, 9)[1:], stored, Unmatched)
	expect(t, "at the end of a part", numbered(1, 9), stored, 0, Unmatched)
	expect(t, "a sequel with the same preface", numbered(1, 7, 8, 9), stored, 0, Unmatched, Unmatched, Unmatched)

	retitled := numbered(1, 9, 3, 4)
	stored[1].Name, retitled[1].Name = "the ford", "the mill"
	expect(t, "under another title", retitled, stored, 0, Unmatched, 2, 3)
}

func TestOneSentenceUnderALongFrameIsItsOwnText(t *testing.T) {
	frame := prose(3, 12)
	for layout, format := range map[string]string{"footer": "%[1]s\n\n%[2]s", "header": "%[2]s\n\n%[1]s"} {
		var stored []Chapter
		for _, own := range []string{"The ferry sank at noon.", "Nobody fed the geese.", "雪が降った。"} {
			next := Chapter{Text: fmt.Sprintf(format, own, frame)}
			expect(t, layout, []Chapter{next}, stored, Unmatched)
			stored = append(stored, next)
		}
		revised := Chapter{Text: fmt.Sprintf(format, "The ferry sank at noon, they say.", frame)}
		expect(t, layout+", revised", []Chapter{revised}, stored[:1], 0)
	}
}

func FuzzMatch(f *testing.F) {
	f.Add("Age: 3\nName: A\nJob: B\n\nShe left.", "Age: 4\nName: A\nJob: B\n\nShe left.\n\n她走了。")
	f.Fuzz(func(t *testing.T, incoming, stored string) {
		chaptersOf := func(s string) (chapters []Chapter) {
			for part := range strings.SplitSeq(s, "\n\n") {
				number, body, _ := strings.Cut(part, " ")
				chapters = append(chapters, Chapter{Number: number, Text: strings.Repeat(body, 20)})
			}
			return chapters
		}
		taken := map[int]bool{}
		for _, match := range Match(chaptersOf(incoming), chaptersOf(stored), nil) {
			if taken[match] && match != Unmatched {
				t.Fatalf("chapter %d is matched twice", match)
			}
			taken[match] = true
		}
	})
}
