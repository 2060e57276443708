package lang

// Headers of a cast list's columns, folded and without spaces or punctuation.
var (
	// CastNameHeaders can only mean the name.
	CastNameHeaders = List(`name names fullname charactername entityname 姓名 名字 名称 名稱 角色名 角色名称 角色名稱 角色姓名
		人物名 人物名称 人物姓名 人名 名前 氏名 キャラ名 キャラクター名 登場人物名`)
	// CastSubjectHeaders mean the name unless another column does.
	CastSubjectHeaders = List(`character characters entity person who cast 角色 人物 实体 實體 登场人物 登場人物 キャラ キャラクター`)
	CastGivenHeaders   = List(`firstname givenname forename 名`)
	CastFamilyHeaders  = List(`lastname surname familyname 姓 姓氏 苗字 名字`)
	CastAliasHeaders   = List(`alias aliases aka alsoknownas nickname nicknames othernames alternatenames alternativenames
		别名 別名 别称 別稱 別称 昵称 暱稱 绰号 綽號 外号 外號 称呼 稱呼 又名 化名 小名 曾用名 字 号 號 愛称 通称 あだ名 呼び名
		ニックネーム 二つ名`)
	CastTypeHeaders = List(`type kind category entitytype 类型 類型 类别 類別 种类 種類 分类 分類 種別 タイプ 区分`)
	// CastIndexHeaders number the rows.
	CastIndexHeaders = List(`id no number index row 序号 序號 编号 編號 番号`)
	// CastTraitHeaders help to tell a header from a row. Any other column is a trait too.
	CastTraitHeaders = List(`age gender sex role description notes note status occupation appearance personality
		eyes eyecolor eyecolour hair haircolor haircolour height weight birthday birthplace species race goal job rank
		身高 眼睛 发色 瞳色 生日 出生地 种族 境界 身長 誕生日 髪 瞳 出身 年龄 年齡 性别 性別
		身份 描述 简介 簡介 备注 備註 备考 职业 職業 外貌 性格 状态 年齢 役割 説明 備考 メモ`)
)

// What the cells of a cast list say, folded.
var (
	// CastBlanks stand for an empty cell.
	CastBlanks = List(`- -- — – ― ー / ? n/a #n/a null none 无 無 暂无 なし`)
	// CastTotals open a row that sums up the others.
	CastTotals = List(`total totals subtotal grand_total sum count 合计 合計 总计 總計 総計 小计 小計 共计`)
	// CastTitleSigns mark the title above a list.
	CastTitleSigns = List(`cast_list cast_of character_list characters dramatis 人物 角色 名单 名單 一览 一覧 キャラ`)
	// CastRoles describe a character and do not name one.
	CastRoles = List(`protagonist antagonist hero heroine villain main minor supporting male female m f 主角 配角 反派 男主 女主
		男主角 女主角 龙套 男 女 主人公 ヒロイン 脇役 敵役 男性 女性`)
	// CastRemarks may stand in brackets after a name, with a capital, and be no alias.
	CastRemarks = List(`dead deceased alive missing narrator pov mother father sister brother wife husband son
		daughter friend mentor rival king queen captain doctor elder younger senior junior sr. jr. human adult child`)
	// CastGroups head a part of a list, alone or as its last word.
	CastGroups = List(`characters cast villains antagonists protagonists heroes allies enemies friends family families
		supporting secondary minor major main leads others extras crew npcs 人物 角色 主角 配角 反派 正派 龙套 主角团 其他 家族 一家
		阵营 陣營 キャラ キャラクター 脇役 敵役 味方 仲間 その他 陣営`)
	// CastAliasOpeners introduce an alias in brackets after a name.
	CastAliasOpeners = List(`aka_ a.k.a._ alias_ called_ known_as_ 又名 别名 別名 化名 小名 外号 绰号 人称 通称 愛称 字 号`)
)

// CastTypes pairs each entity type with the words that a cast list uses for it.
var CastTypes = []struct {
	Type  string
	Words *Words
}{
	{"character", List(`character characters person people npc npcs 人物 角色 人 キャラ キャラクター 登場人物`)},
	{"location", List(`location locations place places setting 地点 地點 地名 场所 場所 场景`)},
	{"object", List(`object objects item items thing artifact artifacts 物品 道具 物件 法宝 アイテム`)},
	{"faction", List(`faction factions organization organisation organizations organisations group 势力 勢力 组织 組織 门派 門派 団体`)},
	{"concept", List(`concept concepts term terms glossary 概念 设定 設定 术语 用語`)},
}

// ExportLabels are the fixed words of an exported story bible.
type ExportLabels struct {
	Bible, Story, Timeline, Causes, Concepts, Threads string
	Aliases, Relations, Events, Appears, Retired      string
	Characters, Locations, Objects, Factions, Others  string
	Chapter, AsOf, Due                                string // formats: the first for numbers, the others for a chapter's label
	Planted, Advanced, Paid, Abandoned                string
	Colon, Comma                                      string
}

// ExportLabelsIn returns the labels for a book in that language.
func ExportLabelsIn(code Code) ExportLabels {
	switch code {
	case Chinese:
		return ExportLabels{
			"设定集", "前情提要", "时间线", "因果", "概念", "伏笔",
			"别名", "关系", "事件", "出场", "已废弃",
			"人物", "地点", "物品", "势力", "其他",
			"第%s章", "截至%s", "应在%s前回收",
			"埋下", "推进", "回收", "放弃",
			"：", "、",
		}
	case Japanese:
		return ExportLabels{
			"設定資料", "あらすじ", "年表", "因果", "用語", "伏線",
			"別名", "関係", "出来事", "登場", "廃止",
			"登場人物", "場所", "アイテム", "勢力", "その他",
			"第%s章", "%s時点", "%sまでに回収",
			"提示", "進展", "回収", "破棄",
			"：", "、",
		}
	}
	return ExportLabels{
		"Story bible", "The story so far", "Timeline", "Causes", "Concepts", "Threads",
		"Aliases", "Relations", "Events", "Appears in", "Retired",
		"Characters", "Locations", "Objects", "Factions", "Others",
		"ch. %s", "As of %s", "due by %s",
		"planted", "advanced", "paid", "abandoned",
		": ", ", ",
	}
}
