package manuscript

import (
	"fmt"
	"strings"
	"testing"

	"mnemograph/core/fault"
)

// describe writes chapters as "number|title|text", with ? for no number.
func describe(book Book) string {
	var lines []string
	for _, c := range book.Chapters {
		number := "?"
		if c.Numbered {
			number = fmt.Sprint(c.Number)
		}
		lines = append(lines, number+"|"+c.Title+"|"+c.Text)
	}
	return strings.Join(lines, " // ")
}

// expect checks the chapters, and that the warnings hold warning, or are none if it is empty.
func expect(t *testing.T, files []File, opts Options, want, warning string) {
	t.Helper()
	book, err := Read(files, opts)
	if err != nil {
		t.Fatal(err)
	}
	if got := describe(book); got != want {
		t.Errorf("chapters:\n got %q\nwant %q", got, want)
	}
	if all := strings.Join(fault.Texts(book.Warnings), "\n"); !strings.Contains(all, warning) || warning == "" && all != "" {
		t.Errorf("warnings %q, want %q", all, warning)
	}
}

type splitCase struct{ name, text, want, warning string }

func runSplitCases(t *testing.T, cases []splitCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { expect(t, []File{{Text: c.text}}, Options{}, c.want, c.warning) })
	}
}

func TestProseComesThroughUntouched(t *testing.T) {
	for _, s := range []string{
		"Mara left.", "Mara", "42", "沈舟走了", "　　沈舟走了。\n　　他没有回头。",
		"Chapter 3 was the hardest to write.\nMara burned it.",
		"Part one of the plan failed.\nSo did the rest.",
		"Book two rooms, she said.\nHe did.",
		"I\nran home.",
		"One day Mara left.\nTwo days later she came back.",
		"She counted.\n1. Rope\n2. Salt\n3. Bread\nThen she left.",
		"She counted down.\nOne.\nNothing moved.\nTwo.\nStill nothing.\nThree.\nShe jumped.",
		"第四回中已经说过，沈舟不会水。\n他还是跳了。",
		"第一回合结束了\n沈舟倒在地上。",
		"第二节课下课了。\n沈舟走出教室。",
		"章三爷来了。\n章四爷没来。",
		"3話まで読んだ。\n4話は明日にする。",
		"第三章は難しかった。\n澪は本を閉じた。",
		"第一夜，没有人睡着。\n第二夜，也没有。",
		"他翻到第三章\n书页是空的。",
		"“第一章 总则”\n他念了出来。",
		"序幕拉开了。\n沈舟上了台。",
		"目录\n沈舟在目录里找到了自己的名字。",
		"请假条\n沈舟写下这三个字。\n“给我。”老师说。",
		"Prologue or not, Mara began.\nNobody listened.",
		"Contents\nThe box held a key.",
		"他读过《海国志》，也读过《山经》。",
		"彼は《ファイア》を唱えた。",
		"---\nMara left.\n---\nShe came back.",
		"<b>Mara</b> left.",
		"#hashtag life\nMara left.",
		"“网址是 www.example.com，本书就在那里。”",
		"第一章 沈舟走进了房间。",
		"Chapter 1",
	} {
		t.Run(s, func(t *testing.T) { expect(t, []File{{Text: s}}, Options{}, "?||"+s, "") })
	}
}

func TestHeadingForms(t *testing.T) {
	for _, c := range []struct {
		line, title string
		number      int
	}{
		{"第1章", "", 1}, {"第 １２ 章　渡口", "", 12}, {"第一百零三回 渡口", "", 103}, {"第一〇三话：渡口", "", 103},
		{"第两千零一章 渡口", "", 2001}, {"第拾贰章 渡口", "", 12}, {"第廿一回", "", 21}, {"第一O二回", "", 102}, {"第一万零五章", "", 10005},
		{"第Ⅳ話 渡し場", "", 4}, {"第3集 渡口", "", 3}, {"第二幕", "", 2}, {"第0005章 你是谁？", "", 5},
		{"第七章渡口", "", 7}, {"第二卷 风起 第九章 渡口", "", 9}, {"第四卷", "", 4}, {"卷之三", "", 3},
		{"Chapter 7", "", 7}, {"CHAPTER XLIV.", "", 44}, {"chapter twenty-one", "", 21}, {"Chapter the Third", "", 3},
		{"Chapter One Hundred and Two: The Ford", "", 102}, {"Chapter One The Ford", "", 1}, {"Ch. 8 - The Ford", "", 8},
		{"Episode 12", "", 12}, {"ACT III", "", 3}, {"Book Two, Chapter 5", "", 5}, {"Ｃｈａｐｔｅｒ　３", "", 3},
		{"Chapter\u00A09", "", 9}, {"Chapter 4: Who Goes There?", "", 4}, {"Chapter 1500", "", 1500},
		{"## Chapter 2 ##", "Chapter 2", 2}, {"**Chapter 2: Salt**", "Chapter 2: Salt", 2}, {"=== 第5章 渡口 ===", "第5章 渡口", 5},
		{"【第5章】渡口", "第5章 渡口", 5}, {"☆、第5章 渡口", "第5章 渡口", 5}, {"　　◆第5話◆", "第5話", 5},
		{"正文 第5章 渡口", "第5章 渡口", 5}, {"# 6. The Ford", "6. The Ford", 6}, {"Chapter 2\n---------", "Chapter 2", 2},
		{"=====\n第5章\n=====", "第5章", 5}, {"［＃３字下げ］三［＃「三」は中見出し］", "三", 3},
		{"楔　子", "", 0}, {"プロローグ", "", 0}, {"PROLOGUE: Ash", "", 0},
	} {
		t.Run(c.line, func(t *testing.T) {
			if c.title == "" {
				c.title = c.line
			}
			book, err := Read([]File{{Text: c.line + "\nMara left.\n"}}, Options{})
			if want := fmt.Sprintf("%d|%s|Mara left.", c.number, c.title); err != nil || describe(book) != want {
				t.Errorf("got %q, %v; want %q", describe(book), err, want)
			}
		})
	}
}

func TestSchemes(t *testing.T) {
	runSplitCases(t, []splitCase{
		{"markdown", "# Salt\nA left.\n## Noon\nB left.\n# Ash\nC left.", "?|Salt|A left.\n## Noon\nB left. // ?|Ash|C left.", ""},
		{"markdown under a title", "# The Book\n## Salt\nA left.\n## Ash\nB left.", "?|Salt|A left. // ?|Ash|B left.", "The Book"},
		{"markdown without stops", "# 盐\n甲走了\n# 灰\n乙走了", "?|盐|甲走了 // ?|灰|乙走了", ""},
		{"markdown peers", "## Chapter 1\nA left.\n## Salt\nB left.\n### Noon\nC left.", "1|Chapter 1|A left. // 2|Salt|B left.\n### Noon\nC left.", ""},
		{"numbers in names", "# 1984\nA left.\n# 3 Days Later\nB left.", "?|1984|A left. // ?|3 Days Later|B left.", ""},
		{"setext", "Salt\n====\nA left.\n\nAsh\n===\nB left.", "?|Salt|A left. // ?|Ash|B left.", ""},
		{"code fence", "# Salt\n```\n# not one\n```\n# Ash\nB left.", "?|Salt|```\n# not one\n``` // ?|Ash|B left.", ""},
		{"bare numbers", "1\nA left.\n2\nB left.", "1|1|A left. // 2|2|B left.", ""},
		{"bare numerals", "一、盐\n甲走了。\n二、灰\n乙走了。", "1|一、盐|甲走了。 // 2|二、灰|乙走了。", ""},
		{"bare numbers in parts", "PART ONE\nI\nA left.\nII\nB left.\nPART TWO\nI\nC left.", "1|I|A left. // 2|II|B left. // 3|I|C left.", "PART TWO"},
		{"sections stay in chapters", "第一章\n第一节\n甲走了。\n第二节\n乙走了。", "1|第一章|第一节\n甲走了。\n第二节\n乙走了。", ""},
		{"parts inside chapters", "Chapter 1\nPart 1\nA left.\nPart 2\nB left.\nChapter 2\nC left.", "1|Chapter 1|Part 1\nA left.\nPart 2\nB left. // 2|Chapter 2|C left.", ""},
		{"episodes inside 章", "第一章 春\n第1話\n甲だ。\n第2話\n乙だ。\n第二章 夏\n第3話\n丙だ。", "1|第1話|甲だ。 // 2|第2話|乙だ。 // 3|第3話|丙だ。", "第二章 夏"},
		{"mixed units", "第一章\n甲。\n第2回\n乙。\nChapter 3\nC left.", "1|第一章|甲。 // 2|第2回|乙。 // 3|Chapter 3|C left.", ""},
		{"a play in a novel", "Chapter 1\nA left.\nAct II\nB left.\nChapter 2\nC left.", "1|Chapter 1|A left.\nAct II\nB left. // 2|Chapter 2|C left.", ""},
		{"no space after the unit", "第一章盐\n甲。\n第二章灰\n乙。\n第三章中秋\n丙。\n第四章雪\n丁。", "1|第一章盐|甲。 // 2|第二章灰|乙。 // 3|第三章中秋|丙。 // 4|第四章雪|丁。", ""},
		{"shared prefix", "某某书屋 第1章 盐\n甲。\n某某书屋 第2章 灰\n乙。", "1|第1章 盐|甲。 // 2|第2章 灰|乙。", ""},
		{"bracketed prefix", "[example.com]第1章 盐\n甲。\n[example.com]第2章 灰\n乙。", "1|第1章 盐|甲。 // 2|第2章 灰|乙。", ""},
		{"links to the next chapter", "第1章\n甲。\n下一章：第2章\n第2章\n乙。\n下一章：第3章\n第3章\n丙。", "1|第1章|甲。\n下一章：第2章 // 2|第2章|乙。\n下一章：第3章 // 3|第3章|丙。", ""},
		{"headings that run into prose", "Chapter 1 A left at dawn.\nShe ran.\nChapter 2 B left at dusk.\nHe ran.", "1|Chapter 1 A left at dawn.|She ran. // 2|Chapter 2 B left at dusk.|He ran.", ""},
		{"one line a chapter", "第1章 甲走了。\n第2章 乙走了。", "1|第1章|甲走了。 // 2|第2章|乙走了。", ""},
		{"wrapped mention", "Chapter 1\nShe had read the whole of the long and tedious report as far as\nchapter 2.\nThen she slept.", "1|Chapter 1|She had read the whole of the long and tedious report as far as\nchapter 2.\nThen she slept.", ""},
		{"a paragraph that starts like a heading", "Chapter 8\nA left.\n\nBOOK I, CHAPTER I. (Gulls).—These birds follow the boats from the\nharbour.\n\nChapter 9\nB left.", "8|Chapter 8|A left.\n\nBOOK I, CHAPTER I. (Gulls).—These birds follow the boats from the\nharbour. // 9|Chapter 9|B left.", ""},
		{"prose about a chapter", "第四回 盐\n甲。\n第五回 灰\n第四回中已经说过，此处不提。", "4|第四回 盐|甲。 // 5|第五回 灰|第四回中已经说过，此处不提。", ""},
	})
}

func TestNumbering(t *testing.T) {
	for _, c := range []struct{ headings, want, warning string }{
		{"第301章 第302章", "301 302", ""},
		{"第1章 第2章 第5章", "1 2 5", "missing: 3 to 4"},
		{"第1章 第2章 第40章 第4章", "1 2 3 4", "out of order: “第40章”"},
		{"第100章 第2章 第3章", "1 2 3", "out of order: “第100章”"},
		{"第8章 第9章 第3章 第11章", "8 9 10 11", "out of order: “第3章”"},
		{"第1章 第2章 第2章 第3章", "1 2 3 4", "out of order: “第2章”"},
		{"第1章 第2章 第1章 第2章 第3章", "1 2 3 4 5", "starts again"},
		{"第119章 第120章 第1章 第2章", "119 120 121 122", "starts again"},
		{"楔子 第1章 番外 第2章 尾声", "0 1 2 3 4", ""},
		{"第1章 番外 第3章", "1 2 3", ""},
		{"序 楔子 第0章 第1章", "0 1", ""},
		{"序章 第5章", "0 5", ""},
		{"番外", "?", ""},
		{"番外一 番外二", "? ?", ""},
	} {
		t.Run(c.headings, func(t *testing.T) {
			var s strings.Builder
			for i, h := range strings.Fields(c.headings) {
				fmt.Fprintf(&s, "%s\n他走了%d里。\n", h, i)
			}
			book, err := Read([]File{{Text: s.String()}}, Options{})
			var got []string
			for chapter := range strings.SplitSeq(describe(book), " // ") {
				got = append(got, chapter[:max(0, strings.Index(chapter, "|"))])
			}
			all := strings.Join(fault.Texts(book.Warnings), "\n")
			if err != nil || strings.Join(got, " ") != c.want || !strings.Contains(all, c.warning) || c.warning == "" && all != "" {
				t.Errorf("got %v, %q, %v; want %s, %q", got, all, err, c.want, c.warning)
			}
		})
	}
}

func TestWhatIsSetAside(t *testing.T) {
	long := strings.Repeat("Mara walked on. ", 30) + "She slept."
	runSplitCases(t, []splitCase{
		{"title page", "SALT\n\nby A. Writer\n\nChapter 1\nA left.", "1|Chapter 1|A left.", "title page: “SALT by A. Writer”"},
		{"story before chapter 1", "盐\n作者：某人\n\n那年大旱。\n楔子\n井干了。\n第一章\n甲。", "0|楔子|那年大旱。\n\n井干了。 // 1|第一章|甲。", "作者：某人"},
		{"a dateline is story", "Ten years before\n\nA left.\nChapter 1\nB left.", "0||Ten years before\n\nA left. // 1|Chapter 1|B left.", ""},
		{"chapter 1 without a heading", "A left.\nChapter 2\nB left.", "1||A left. // 2|Chapter 2|B left.", ""},
		{"blurb", "内容简介：\n一个关于盐的故事。\n第一章\n甲。", "1|第一章|甲。", "publisher's page"},
		{"contents", "目录\n第一章 盐\n第二章 灰\n\n第一章 盐\n甲。\n第二章 灰\n乙。", "1|第一章 盐|甲。 // 2|第二章 灰|乙。", "list of contents"},
		{"contents without a label", "Chapter 1 .... 3\nChapter 2 .... 9\n\nIt began in May.\n\nChapter 1\nA left.\nChapter 2\nB left.", "0||It began in May. // 1|Chapter 1|A left. // 2|Chapter 2|B left.", "list of contents"},
		{"contents in another form", "Contents\nChapter I. Salt\nChapter II. Ash\n\nI\nA left.\nII\nB left.", "1|I|A left. // 2|II|B left.", "list of contents"},
		{"contents with summaries", "CONTENTS\nCHAPTER I.\nShe goes away.\nCHAPTER II.\nShe comes back.\n\nCHAPTER I.\n" + long + "\nCHAPTER II.\nB left.", "1|CHAPTER I.|" + long + " // 2|CHAPTER II.|B left.", "list of contents"},
		{"contents with a prologue", "Contents\nPrologue\nChapter 1\nEpilogue\nPrologue\nA left.\nChapter 1\nB left.\nEpilogue\nC left.", "0|Prologue|A left. // 1|Chapter 1|B left. // 2|Epilogue|C left.", "list of contents"},
		{"contents of names", "Contents\nSalt\nAsh\n\nChapter 1\nA left.", "1|Chapter 1|A left.", "Contents Salt Ash"},
		{"names from the contents", "Contents\nSalt .... 3\nAsh .... 9\nRain .... 12\n\nSALT\nA left.\nASH\nB left.\nRAIN\nC left.", "?|SALT|A left. // ?|ASH|B left. // ?|RAIN|C left.", "Contents Salt"},
		{"a styled title page", "# The Book\nby A. Writer\n# Salt\nA left.\n# Ash\nB left.", "?|Salt|A left. // ?|Ash|B left.", "title page"},
		{"a title and a name", "# The Book\nA. Writer\n# Salt\nA left.\n# Ash\nB left.", "?|Salt|A left. // ?|Ash|B left.", "title page"},
		{"contents of a short book", "Chapter 1\nThe Ford\nChapter 2\nChapter 1\nA left.\nChapter 2\nB left.", "1|Chapter 1|A left. // 2|Chapter 2|B left.", "list of contents"},
		{"tiny volumes are no list", "第一卷\n第1章\n甲来\n第2章\n乙来\n第二卷\n第1章\n丙来\n第2章\n丁来", "1|第1章|甲来 // 2|第2章|乙来 // 3|第1章|丙来 // 4|第2章|丁来", "第二卷"},
		{"doubled heading", "第1章 盐\n第一章 盐\n甲。\n第2章 灰\n乙。", "1|第一章 盐|甲。 // 2|第2章 灰|乙。", "repeated heading"},
		{"running head", "第1章 盐\n甲。\n第1章 盐\n乙。\n第2章 灰\n丙。", "1|第1章 盐|甲。\n\n乙。 // 2|第2章 灰|丙。", "repeated heading"},
		{"doubled chapter", "第1章 盐\n甲。\n第1章 盐\n甲。", "1|第1章 盐|甲。", "second copy"},
		{"unwritten chapter", "第1章 盐\n甲。\n第2章 灰\n第3章 雪\n丙。", "1|第1章 盐|甲。 // 3|第3章 雪|丙。", "no text under it: “第2章 灰”"},
		{"a volume's epigraph", "Book One\nChapter 1\nA left.\nBook Two\nAll rivers end.\nChapter 2\nB left.", "1|Chapter 1|A left. // 2|Chapter 2|All rivers end.\n\nB left.", "Book Two"},
		{"notices", "第1章\n甲。\n请假条\n今天有事，明天补上。\n第2章\n乙。\n上架感言\n谢谢大家。", "1|第1章|甲。 // 2|第2章|乙。", "notice to readers: “请假条"},
		{"numbered notice", "第1章\n甲。\n第2章 请假条\n今天不更新了。\n第3章\n乙。", "1|第1章|甲。 // 3|第3章|乙。", "notice to readers"},
		{"a chapter called 请假条", "第1章 请假条\n沈舟写了一张请假条。", "1|第1章 请假条|沈舟写了一张请假条。", ""},
		{"a note that opens a chapter", "Chapter 1\nAuthor's Note\nThanks!\nA left.", "1|Chapter 1|Author's Note\nThanks!\nA left.", ""},
		{"back matter", "Chapter 1\nA left.\nAbout the Author\nShe lives inland.", "1|Chapter 1|A left.", "About the Author"},
		{"gutenberg", "A licence.\n*** START OF THE PROJECT GUTENBERG EBOOK SALT ***\nA left.\n*** END OF THE PROJECT GUTENBERG EBOOK SALT ***\nMore licence.", "?||A left.", "“A licence."},
		{"advert", "第1章\n甲。\n本书由 www.example.com 整理", "1|第1章|甲。", "download site"},
		{"front matter", "---\ntitle: Salt\ntags:\n  - draft\n---\n# Chapter 1\nA left.", "1|Chapter 1|A left.", "title: Salt"},
		{"ruby", "澪《みお》は｜古井戸《ふるいど》を《《見た》》。<ruby>空<rt>そら</rt></ruby>だ。", "?||澪は古井戸を見た。空だ。", "“みお”, “ふるいど”, “そら”"},
		{
			"aozora", "塩\n某\n\n-------\n【テキスト中に現れる記号について】\n《》：ルビ\n-------\n［＃ここから中見出し］\n上\n［＃ここで中見出し終わり］\nＫ《ケー》が※［＃「口＋七」、U+53F1、1-2］った［＃「った」に傍点］。\n［＃中見出し］下［＃中見出し終わり］\n終わった。\n\n底本：「塩」\n入力：某",
			"?|上|Ｋが叱った。 // ?|下|終わった。", "底本",
		},
	})
}

func TestFiles(t *testing.T) {
	for _, c := range []struct{ name, files, want, warning string }{
		{"natural order", "part10.txt=C.;part2.txt=B.", "?|part2|B. // ?|part10|C.", ""},
		{"numerals in names", "第十章.txt=丙。;番外.txt=丁。;第九章 灰.txt=乙。;楔子.txt=甲。", "0|楔子|甲。 // 9|第九章 灰|乙。 // 10|第十章|丙。 // 11|番外|丁。", ""},
		{"words in names", "Chapter Four.md=B.;Chapter Three.md=A.", "3|Chapter Three|A. // 4|Chapter Four|B.", ""},
		{"digits", "003.txt=A.", "3||A.", ""},
		{"folders", "卷二/1.txt=乙。;卷一/1.txt=甲。", "1||甲。 // 2||乙。", ""},
		{"halves", "盐下.txt=丙。;盐中.txt=乙。;盐上.txt=甲。", "?|盐上|甲。 // ?|盐中|乙。 // ?|盐下|丙。", ""},
		{"name and title", "salt_ch07.md=# Ash\nA left.\n# Noon\nB left.", "7|Ash|A left.\n# Noon\nB left.", ""},
		{"the heading wins", "第3章.txt=第5章\n甲。", "5|第5章|甲。", ""},
		{"a date is no number", "2024-05-01.txt=A.", "?||A.", ""},
		{"a title is no number", "1984.txt=A.", "?||A.", ""},
		{"order from headings", "ash.txt=Chapter 2\nB.;salt.txt=Chapter 1\nA.", "1|Chapter 1|A. // 2|Chapter 2|B.", ""},
		{"a chapter cut in two", "a1.txt=Chapter 1\nA left.;a2.txt=B left.\nChapter 2\nC left.", "1|Chapter 1|A left.\n\nB left. // 2|Chapter 2|C left.", ""},
		{"an empty file", "1.txt=A.;2.txt= ", "1||A.", "“2.txt”"},
		{"a notice", "第1章.txt=甲。;请假条.txt=明天补上。", "1|第1章|甲。", "notice"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var files []File
			for file := range strings.SplitSeq(c.files, ";") {
				name, content, _ := strings.Cut(file, "=")
				files = append(files, File{Name: name, Bytes: []byte(content)})
			}
			expect(t, files, Options{}, c.want, c.warning)
		})
	}
}

func TestWhole(t *testing.T) {
	for text, want := range map[string]string{
		"Chapter 3: Salt\nA left.\nChapter 4\nB left.": "3|Chapter 3: Salt|A left.\nChapter 4\nB left.",
		"\n# Salt\r\n\r\nA left.  \r\n":                "?|Salt|A left.",
		"A left.\nChapter 4\nB left.":                  "?||A left.\nChapter 4\nB left.",
		"请假条\n明天补上。":                                   "?|请假条|明天补上。",
		"第3章 盐":                                        "?||第3章 盐",
	} {
		expect(t, []File{{Text: text}}, Options{Whole: true}, want, "")
	}
}

func TestWarningsAreBounded(t *testing.T) {
	var s strings.Builder
	for i := 1; i < 2000; i += 2 {
		fmt.Fprintf(&s, "第%d章\n甲。\n请假条\n明天补上。\n", i)
	}
	book, err := Read([]File{{Text: s.String()}}, Options{})
	if all := strings.Join(fault.Texts(book.Warnings), ""); err != nil || len(book.Warnings) != 2 || len(all) > 1000 || !strings.Contains(all, "and 995 more") {
		t.Errorf("got %q, %v", book.Warnings, err)
	}
}

func TestWriteReadsBack(t *testing.T) {
	for name, c := range map[string]struct {
		chapters []Chapter
		exact    bool
	}{
		"own titles": {[]Chapter{{Number: 0, Text: "It began."}, {Number: 1, Title: "第一章　盐", Text: "　　甲。"}}, false},
		"moved":      {[]Chapter{{Number: 1, Title: "Chapter 2", Text: "A left."}, {Number: 7, Title: "*Salt*　#1", Text: "B left."}}, true},
		"untitled":   {[]Chapter{{Number: 3, Text: "Chapter 9\n\nA left.\n\n请假条\n明天补上。"}, {Number: 4, Text: "```\nB left."}, {Number: 900000, Text: "```"}}, true},
	} {
		t.Run(name, func(t *testing.T) {
			for i := range c.chapters {
				c.chapters[i].Numbered = true
			}
			written := Write(c.chapters)
			if strings.Contains(written, exactOpener) != c.exact {
				t.Errorf("wrote %q", written)
			}
			book, err := Read([]File{{Text: written}}, Options{})
			if want := describe(Book{Chapters: c.chapters}); err != nil || describe(book) != want {
				t.Errorf("got %q, %v; want %q", describe(book), err, want)
			}
		})
	}
}

func TestTheAuthorsOwnNumbers(t *testing.T) {
	for headings, want := range map[string]string{
		"楔子;第1章;番外;第2章":                           "/ /1 / /2",
		"第一卷 风起;第1章;第2章;第二卷 云涌;第1章":               "第一卷 风起/1 第一卷 风起/2 第二卷 云涌/1",
		"Book One, Chapter 1;Book Two, Chapter 1": "Book One/1 Book Two/1",
		"Chapter 12;Chapter 12.5: Ash;Chapter 13": "/12 /12.5 /13",
		"第12話;第12.5話;第13話":                        "/12 /12.5 /13",
	} {
		var s strings.Builder
		for i, h := range strings.Split(headings, ";") {
			if s.WriteString(h + "\n"); !strings.Contains(h, "卷") {
				fmt.Fprintf(&s, "他走了%d里。\n", i)
			}
		}
		book, err := Read([]File{{Text: s.String()}}, Options{})
		var got []string
		for _, c := range book.Chapters {
			got = append(got, c.Volume+"/"+c.Own)
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, %v", headings, got, err)
		}
	}
}
