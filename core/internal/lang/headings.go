package lang

// Words that number a heading, folded. A Chinese or Japanese unit follows its
// number (第三章) and an English one comes before it (Chapter 3).
var (
	// HeadingChapterUnits count chapters.
	HeadingChapterUnits = List(`章 回 话 話 集 幕 折 齣 夜 则 則 chapter chap ch chapitre capítulo capitolo kapitel
		episode ep act stave canto letter`)
	// HeadingSectionUnits count chapters only in a book that has no other kind.
	HeadingSectionUnits = List(`节 節 场 場 section scene`)
	// HeadingVolumeUnits count groups of chapters.
	HeadingVolumeUnits = List(`卷 巻 部 篇 編 编 册 冊 季 volume vol book part arc season`)
	// HeadingEverydayUnits also open ordinary lines, so one alone proves nothing.
	HeadingEverydayUnits = List(`折 夜 则 則 场 場 季 letter`)
	// HeadingInnerUnits also count the parts of a play or a correspondence inside a chapter.
	HeadingInnerUnits = List(`幕 折 齣 则 則 夜 act canto stave letter`)
	// HeadingEverydayVolumes also count the parts of a plan, a report or a series that a scene speaks of.
	HeadingEverydayVolumes = List(`部 篇 編 编 册 冊 季 book part arc season`)
	// HeadingCaptions number what is not a chapter.
	HeadingCaptions = List(`page p pg fig figure table plate note step level lv hp mp 图 圖 図 表 注 註 页 頁 等级 レベル`)
	// HeadingRunOns, straight after a unit, carry on a sentence: 第四回中, 第一回合, 第三章は.
	HeadingRunOns = List(`中 里 裡 裏 内 內 的 是 合 课 課 目 分 末 就 也 都 还 還 已 所 说 說 讲 講 写 寫 和 与 與 到 了
		完 结束 結束 团 團 队 隊 は が の を に で と も へ から まで より`)
)

// Headings that have no number, folded.
var (
	// HeadingVolumes name a group of chapters.
	HeadingVolumes = List(`上卷 中卷 下卷 上巻 中巻 下巻 上部 下部 上篇 中篇 下篇 正文卷 作品相关 作品相關 vip卷`)
	// HeadingPrologues open a story or a volume.
	HeadingPrologues = List(`楔子 序章 序幕 序曲 引子 引章 序話 プロローグ prologue prolog prelude`)
	// HeadingPrefaces are headings only before the first chapter.
	HeadingPrefaces = List(`序 序言 自序 代序 序文 前言 引言 はじめに まえがき 前書き はしがき preface foreword introduction`)
	// HeadingExtras are story outside the numbering.
	HeadingExtras = List(`番外 番外篇 番外編 外传 外傳 外伝 尾声 尾聲 终章 終章 最终章 最終章 最終話 最終回 大结局 大結局
		间章 間章 幕间 幕間 閑話 間話 后日谈 後日談 特别篇 特別篇 特別編 エピローグ epilogue epilog interlude
		side_story bonus_chapter extra_chapter final_chapter last_chapter chapter_the_last`)
	// HeadingSideStories may follow the name of the one whom they are about.
	HeadingSideStories = List(`番外 外传 外傳 外伝`)
	// HeadingAfterwords are headings only after the last chapter.
	HeadingAfterwords = List(`后记 後記 跋 あとがき 後書き おわりに afterword`)
	// HeadingContents label a contents page.
	HeadingContents = List(`目录 目錄 目次 もくじ 章节目录 章節目錄 总目录 contents table_of_contents
		illustrations list_of_illustrations`)
	// HeadingNotices label an author's word to the readers.
	HeadingNotices = List(`请假条 請假條 请假 請假 请个假 请假一天 请假通知 请假公告 上架感言 上架通知 上架公告 完本感言 完结感言
		完結感言 新书感言 新書感言 三江感言 卷末感言 新书预告 新书推荐 新书已发 停更通知 停更公告 更新说明 更新通知
		更新公告 求月票 求推荐票 求订阅 作者的话 作者的話 作者有话说 作者有话要说 作者有話說 休載のお知らせ
		更新のお知らせ 書籍化のお知らせ 作者より 活動報告 author's_note author's_notes authors_note author_note hiatus_notice`)
	// HeadingMatter labels a publisher's pages, before the first chapter or after the last.
	HeadingMatter = List(`版权信息 版權信息 版權資訊 版权声明 版權聲明 版权页 版權頁 免责声明 内容简介 內容簡介 作品简介 作品簡介
		内容提要 简介 簡介 文案 作者简介 作者簡介 封面 扉页 奥付 表紙 あらすじ 著者紹介 著者略歴 cover title_page copyright
		copyright_page colophon imprint license licence dedication acknowledgments acknowledgements
		about_the_author about_the_publisher transcriber's_note transcriber's_notes`)
)

// Signs of what a passage is, folded.
var (
	// HeadingSitePrefixes are what download sites put before a heading.
	HeadingSitePrefixes = List(`正文 正文卷 vip章节 vip章節 vip卷 vip 章节目录 章節目錄 最新章节 免费章节 分节阅读`)
	// HeadingNoticeSigns show that an author is addressing readers.
	HeadingNoticeSigns = List(`读者 讀者 书友 書友 订阅 訂閱 月票 推荐票 更新 断更 停更 加更 补更 上架 本书 本書 码字 卡文 作者
		読者 連載 投稿 readers patreon hiatus next_chapter for_reading`)
	// HeadingCreditOpeners start a line of a title page.
	HeadingCreditOpeners = List(`title: author: translator: illustrator: produced_by transcribed_from e-text_prepared
		translated_by illustrated_by edited_by published_by first_published printed_in copyright © isbn
		[illustration 书名: 書名: 作者: 著者: 译者: 譯者: 訳者: 作品名: 来源: 字数: 类型: 状态: 标签: 出版社`)
	// HeadingCreditSigns mark a title page wherever they stand in a paragraph.
	HeadingCreditSigns = List(`all_rights_reserved is_a_work_of_fiction project_gutenberg distributed_proofread 版权所有 版權所有 作者:`)
	// HeadingAdvertSigns, beside a web address, mark a line that a download site added.
	HeadingAdvertSigns = List(`整理 校对 校對 txt 电子书 電子書 小说网 小說網 小说下载 最新章节 最新章節 更新最快 首发 首發 免费阅读 本书 本書 本站 无弹窗`)
	// HeadingMinorWords stay in lower case in an English title.
	HeadingMinorWords = List(`a an and as at but by for from in of on or the to with de`)
)

// HeadingPlainUnits make a heading after digits alone, as in 3話.
var HeadingPlainUnits = List(`話 话 章`)

// BackupTitles label an episode's title in a Japanese serial site's backup, and
// BackupTrailers the fields that come after its story.
var (
	BackupTitles   = List(`エピソードタイトル サブタイトル`)
	BackupTrailers = List(`後書き リアクション いいね 免責事項`)
)

// WorkingFolders are kept beside a manuscript and are no part of it.
var WorkingFolders = List(`notes research characters places locations worldbuilding outlines templates trash backup backups
	snapshots archive old old_drafts old_versions deleted deleted_scenes cut_scenes unused attachments __macosx
	设定 設定 设定集 人物 角色 人物设定 角色设定 资料 資料 素材 大纲 大綱 细纲 笔记 筆記 模板 废稿 廢稿 旧稿 舊稿 备份 備份 回收站
	設定資料 登場人物 キャラクター プロット メモ ボツ 没 ゴミ箱 バックアップ`)

// The words of a screenplay, folded.
var (
	ScriptTitleKeys = List(`title credit author authors source draft_date date contact copyright notes revision`)
	ScriptSettings  = List(`int ext est int/ext ext/int i/e`)
	// ScriptCrowds are cues that name no one character.
	ScriptCrowds = List(`all both everyone everybody together crowd others voice voices super title insert`)
)
