package core

import (
	"fmt"
	"strings"
	"testing"
)

// headed puts a tale under each heading.
func headed(headings ...string) (text string) {
	for i, heading := range headings {
		text += heading + "\n\n" + tale(i+1) + "\n\n"
	}
	return text
}

func TestChaptersAreCalledAsTheirAuthorCallsThem(t *testing.T) {
	for _, c := range []struct{ language, headings, want string }{
		{"en", "Prologue|Episode 1|Interlude|Episode 2|Interlude|Episode 3|Epilogue",
			"Prologue|episode 1|Interlude after episode 1|episode 2|Interlude after episode 2|episode 3|Epilogue"},
		{"en", "Book One: Salt\n\nChapter 1|Chapter 2|Book Two: Tide\n\nChapter 1|Chapter 2",
			"Book One, chapter 1|Book One, chapter 2|Book Two, chapter 1|Book Two, chapter 2"},
		{"en", "Book One\n\nChapter 1|Chapter 2|Book Two\n\nChapter 3", "chapter 1|chapter 2|chapter 3"},
		{"en", "Chapter 1|Chapter 2|Chapter 3|Chapter 1", "part 1, chapter 1|part 1, chapter 2|part 1, chapter 3|part 2, chapter 1"},
		{"en", "# The Ford|# Interlude|# The Mill", "chapter 1|Interlude|chapter 2"},
		{"zh", "第一卷 风起\n\n第一章 渡口|第二章 夜行|番外 旧事|第二卷 潮落\n\n第一章 归来", "第一卷 第1章|第一卷 第2章|番外 旧事|第二卷 第1章"},
		{"ja", "第1話 港|閑話 樽|第2話 嵐", "第1話|閑話 樽|第2話"},
	} {
		h := newHost(t, "")
		h.must("ingest", object{"text": headed(strings.Split(c.headings, "|")...)})
		got := column(h.must("chapters", object{"language": c.language})["chapters"], "label")
		if fmt.Sprintf("%q", got) != fmt.Sprintf("%q", strings.Split(c.want, "|")) {
			t.Errorf("%q are called %q", c.headings, got)
		}
	}
}

func TestTheNextChapterOfASerialKeepsItsNumber(t *testing.T) {
	h := newHost(t, "")
	h.must("ingest", object{"text": headed("Chapter 1", "Interlude", "Chapter 2")})
	h.equal(h.must("ingest", object{"text": "Chapter 3\n\n" + tale(4)})["warnings"], "[]")
	h.must("ingest", object{"text": tale(5)})
	revised := h.must("ingest", object{"text": "Chapter 2\n\n" + tale(3)[:500] + tale(9)[:400]})
	h.equal(column(revised["chapters"], "change"), "[replaced]")
	h.holds("1 chapter 1 tale1", "2 Interlude tale2", "3 chapter 2 tale3", "4 chapter 3 tale4", "5 chapter 4 tale5")
}

func TestFindingsBriefsAndBiblesUseHerNumbers(t *testing.T) {
	h := newHost(t, "")
	h.must("ingest", object{"entities": "Ilse", "text": "Chapter 1\n\nRain fell.\n\nInterlude\n\nIlse had grey eyes.\n\nChapter 2\n\nIlse had green eyes."})
	h.must("thread_update", object{"name": "The key", "state": "planted", "ch": 3, "due": 9})
	for _, c := range []struct{ text, want any }{
		{h.must("check", nil)["findings"], "in Interlude|in chapter 2"},
		{h.must("brief", object{"names": "Ilse"})["text"], "chapter 2|due by chapter 8"},
		{h.must("export", object{"format": "markdown", "asOf": 3})["text"], "As of chapter 2|Interlude–ch. 2|due by ch. 8"},
	} {
		for want := range strings.SplitSeq(fmt.Sprint(c.want), "|") {
			if text := fmt.Sprint(c.text); !strings.Contains(text, want) || strings.Contains(text, "chapter 3") {
				t.Errorf("want %q in %s", want, text)
			}
		}
	}
}

func TestAJoinHoldsForLaterManuscripts(t *testing.T) {
	h := newHost(t, "")
	rows := h.must("ingest", object{"text": novel(1, 2, 3), "dryRun": true, "show": 2})["chapters"]
	h.equal(column(rows, "text")[2], tale(3))
	h.must("ingest", object{"text": novel(1, 2, 3), "cuts": object{"join": column(rows, "text")[1:2]}})
	h.fold()
	h.reopen()
	h.must("ingest", object{"text": novel(4, 1, 2, 3)})
	h.holds("1 chapter 1 tale4", "2 chapter 2 tale1", "4 chapter 4 tale3")
	if early := h.must("export", object{"asOf": 1})["text"].(string); strings.Contains(early, "tale2") {
		t.Errorf("an early export quotes a later chapter: %s", early)
	}
	h.must("ingest", object{"text": novel(4, 1, 2, 3), "cuts": object{}})
	h.equal(len(h.contents()), 4)
}
