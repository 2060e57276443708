package lang

// The keys and headings of an author's sheets, folded and without spaces or punctuation.
// Those for a name, aliases and a type are a cast list's.
var (
	// SheetPersonalKeys show that a sheet is about a person.
	SheetPersonalKeys = List(`age gender sex pronouns eyes eyecolor eyecolour hair haircolor haircolour height birthday birthplace
		occupation personality species race 年龄 年齡 性别 性別 身高 瞳色 发色 髮色 生日 出生地 性格 种族 種族 职业 職業 外貌 修为 修為
		年齢 身長 誕生日 髪色 容姿 一人称`)
	SheetGenderKeys      = List(`gender sex pronouns 性别 性別`)
	SheetDescriptionKeys = List(`description summary about overview bio biography intro introduction 简介 簡介 描述 介绍 介紹 概述
		人物简介 角色简介 小传 人物小传 説明 概要 紹介 人物像`)
	SheetLooksKeys = List(`appearance looks physicaldescription physicalappearance 外貌 外观 外觀 长相 長相 容貌 外形 外貌特征 容姿 外見`)
	SheetTieKeys   = List(`relationships relationship relations relation family relatives connections ties 关系 關係 人物关系 人物關係
		人际关系 人際關係 家人 家庭 亲属 親屬 家庭成员 関係 人間関係 家族 家族構成 続柄`)
	SheetMemberKeys = List(`faction affiliation affiliations organization organisation guild sect clan house 所属 所屬 门派 門派 宗门 宗門
		势力 勢力 阵营 陣營`)
	SheetRankKeys = List(`rank level realm tier cultivation currentrank currentlevel currentrealm 当前境界 当前修为 当前等级
		境界 修为 修為 等级 等級 品阶 レベル ランク 階級`)
	SheetPlaceKeys  = List(`currentlocation whereabouts 所在地 当前位置 現在地`)
	SheetHolderKeys = List(`owner holder wielder heldby 持有者 持有人 拥有者 擁有者 主人 所有者 持ち主`)
	SheetTagKeys    = List(`tags tag 标签 標籤 タグ`)
	// SheetFilingKeys are about the note and not its subject.
	SheetFilingKeys = List(`created updated modified date datecreated datemodified cssclass cssclasses publish permalink draft
		image images banner cover icon portrait id uid uuid template appearsin events seealso links todo
		创建时间 更新时间 修改时间 出场 事件 作成日 更新日 登場 出来事`)
	// SheetPlotKeys tell what will happen, which a card would give away and state as true throughout.
	SheetPlotKeys = List(`arc characterarc plot storyline timeline ending fate spoilers 经历 經歷 人物经历 剧情 劇情 结局 結局 人物弧光
		成长线 时间线 結末 ネタバレ 年表`)
	// SheetTopics head a page, or a part of one, that is no one's own.
	SheetTopics = List(`index readme home moc template untitled notes note ideas plot outline timeline synopsis map basics basicinfo
		basicinformation details profile stats background backstory history world worldbuilding setting storybible bible
		threads causes arc list sheet charactersheet characterprofile 索引 总览 總覽 模板 未命名 笔记 筆記 大纲 大綱 时间线 時間線 基本信息 基本资料
		基本資料 背景 经历 經歷 世界观 世界觀 设定 設定 设定集 人设 人物设定 角色设定 人物卡 角色卡 人物档案 人物表 伏笔 因果 一覧 メモ プロット
		年表 基本情報 プロフィール 世界観 設定資料 キャラ設定 伏線 無題`)
)

// What a sheet's values say, folded.
var (
	SheetMale   = List(`male m man boy he he/him 男 男性`)
	SheetFemale = List(`female f woman girl she she/her 女 女性`)
	// SheetUnknowns stand for what the author has not decided.
	SheetUnknowns = List(`unknown unnamed tbd tba todo ?? ??? 未知 不详 不詳 不明 待定 未定`)
	// SheetPossessives may stand before the word for a tie.
	SheetPossessives = List(`her_ his_ their_ the_ 他的 她的 其 彼の 彼女の`)
	// SheetEyes and SheetHair end a phrase about looks.
	SheetEyes = List(`eyes eyed 眼睛 眼眸 眸子 瞳孔 瞳 眸 眼 目`)
	SheetHair = List(`hair haired 头发 頭髮 发 髮 髪`)
	// SheetLadders, anywhere in a heading or a key, name a system of ranks.
	SheetLadders = List(`ladder ranks ranking rank_system realms levels tiers hierarchy power_system cultivation
		境界 等级 等級 品阶 品級 品级 修炼体系 修煉體系 力量体系 阶位 军衔 ランク 階級 位階 序列`)
	SheetDescending = List(`highest_first high_to_low highest_to_lowest strongest_first strongest_to_weakest descending
		从高到低 由高到低 從高到低 从强到弱 由强到弱 高い順 強い順 上から`)
	SheetAscending = List(`lowest_first low_to_high lowest_to_highest weakest_first weakest_to_strongest ascending
		从低到高 由低到高 從低到高 从弱到强 由弱到强 低い順 弱い順 下から`)
)

// Folders beside an author's notes that hold no notes.
var (
	TemplateFolders = List(`templates template trash 模板 回收站 テンプレート ゴミ箱`)
	StoryFolders    = List(`manuscript chapters draft drafts scenes 正文 章节 章節 稿件 本文 原稿`)
)
