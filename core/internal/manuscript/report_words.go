package manuscript

import "mnemograph/core/internal/lang"

var (
	moreOnEncodings = lang.Phrase{
		EN: "There are {count} more warnings like these about encodings.",
		ZH: "另有{count}条类似的编码警告。",
		JA: "文字コードについて同様の警告があと{count}件あります。",
	}
	topicLine      = lang.Phrase{EN: "%s: {examples}.", ZH: "%s：{examples}。", JA: "%s：{examples}。"}
	andMore        = lang.Phrase{EN: " and %d more", ZH: "，另有%d处", JA: "、ほか%d件"}
	oneCharacter   = lang.Phrase{EN: "%d character", ZH: "%d个字", JA: "%d文字"}
	manyCharacters = lang.Phrase{EN: "%d characters", ZH: "%d个字", JA: "%d文字"}
	missingOne     = lang.Phrase{EN: "%d (before %s)", ZH: "第%d章（%s之前）", JA: "第%d章（%sの前）"}
	missingRun     = lang.Phrase{EN: "%d to %d (before %s)", ZH: "第%d至%d章（%s之前）", JA: "第%d〜%d章（%sの前）"}
)

// topicWords are each followed by the examples.
var topicWords = map[topic]lang.Phrase{
	asideTitlePage: {
		EN: "Set aside as a title page",
		ZH: "视为扉页，未计入正文", JA: "扉として除外",
	},
	asideContents: {
		EN: "Set aside as a list of contents",
		ZH: "视为目录，未计入正文", JA: "目次として除外",
	},
	asideMatter: {
		EN: "Set aside as a publisher's page",
		ZH: "视为出版信息，未计入正文", JA: "奥付などとして除外",
	},
	asideNotice: {
		EN: "Set aside as the author's notice to readers",
		ZH: "视为作者通知，未计入正文", JA: "作者からのお知らせとして除外",
	},
	asideGutenberg: {
		EN: "Set aside as Project Gutenberg's header or licence",
		ZH: "视为古登堡计划的页首或许可声明，未计入正文", JA: "Project Gutenberg のヘッダーやライセンスとして除外",
	},
	asideAozora: {
		EN: "Set aside as Aozora Bunko's legend or colophon",
		ZH: "视为青空文库的凡例或版本记录，未计入正文", JA: "青空文庫の凡例や底本情報として除外",
	},
	asideNote: {
		EN: "Removed Aozora typesetting notes",
		ZH: "已去除青空文库的排版注记", JA: "青空文庫の注記を削除",
	},
	asideRuby: {
		EN: "Removed ruby readings and kept the words under them",
		ZH: "已去除注音，保留原字", JA: "ルビを削除し、親文字を保持",
	},
	asideAdvert: {
		EN: "Set aside as a download site's line",
		ZH: "视为下载站的广告，未计入正文", JA: "配布サイトの宣伝文として除外",
	},
	asideMetadata: {
		EN: "Set aside as Markdown front matter",
		ZH: "视为 Markdown 元数据，未计入正文", JA: "Markdown のフロントマターとして除外",
	},
	asideBackup: {
		EN: "Set aside as the details and asides in a serial site's backup",
		ZH: "视为连载网站备份中的作品信息或附言，未计入正文",
		JA: "投稿サイトのバックアップの作品情報や前書き・後書きとして除外",
	},
	asideVolume: {
		EN: "Read as a volume or book title, not a chapter",
		ZH: "视为卷名或书名，不算一章", JA: "章ではなく巻名や書名と判断",
	},
	asideEmpty: {
		EN: "Skipped a heading with no text under it",
		ZH: "已跳过没有正文的标题", JA: "本文のない見出しを省略",
	},
	asideRepeat: {
		EN: "Skipped a repeated heading",
		ZH: "已跳过重复的标题", JA: "重複した見出しを省略",
	},
	asideCopy: {
		EN: "Skipped a second copy of a chapter",
		ZH: "已跳过重复的章节", JA: "重複した章を省略",
	},
	asideDeleted: {
		EN: "Read with tracked changes accepted, which leaves out",
		ZH: "已按接受全部修订读取，因此不含", JA: "変更履歴を反映して読んだため除外",
	},
	asideMargin: {
		EN: "Left out comments and notes, which stand outside the text",
		ZH: "已略去正文之外的批注和注释", JA: "本文外のコメントと注を除外",
	},
	asideHidden: {
		EN: "Left out hidden text",
		ZH: "已略去隐藏文字", JA: "非表示の文字を除外",
	},
	asideFolder: {
		EN: "Skipped a folder of working material, which can be added as notes",
		ZH: "已跳过资料文件夹，可作为笔记另行添加", JA: "資料のフォルダーを省略（メモとして追加できます）",
	},
	asideStory: {
		EN: "Skipped a folder of chapters, which are to be added as the story",
		ZH: "已跳过正文文件夹，请作为正文另行添加", JA: "本文のフォルダーを省略（本文として追加してください）",
	},
	asideUncompiled: {
		EN: "Skipped what the project leaves out when it is compiled",
		ZH: "已跳过项目中不参与编译的文稿", JA: "プロジェクトでコンパイル対象外の文書を省略",
	},
	asideFile: {
		EN: "Skipped a file that holds no manuscript text",
		ZH: "已跳过不含稿件的文件", JA: "原稿を含まないファイルを省略",
	},
	lostPart: {
		EN: "The book lists a part that it does not contain",
		ZH: "书中列出但实际缺失的部分", JA: "目録にあるのに含まれていない部分",
	},
	renumbered: {
		EN: "Kept in place, although the heading's number is taken or out of order",
		ZH: "标题序号重复或错序，位置保持不变", JA: "見出しの番号が重複または順不同（位置はそのまま）",
	},
	restarted: {
		EN: "The numbering starts again, so a new volume begins",
		ZH: "序号重新开始，视为新的一卷", JA: "番号が振り直されているため、新しい巻として扱います",
	},
	gap: {
		EN: "Chapter numbers are missing",
		ZH: "缺少章节序号", JA: "章番号の欠落",
	},
}

func characters(n int, language lang.Code) string {
	if n == 1 {
		return oneCharacter.In(language, n)
	}
	return manyCharacters.In(language, n)
}
