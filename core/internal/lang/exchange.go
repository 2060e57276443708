package lang

// Headers of a cast list's columns, folded and without spaces or punctuation.
var (
	// CastNameHeaders can only mean the name.
	CastNameHeaders = Pooled("cast_name_headers")
	// CastSubjectHeaders mean the name unless another column does.
	CastSubjectHeaders = Pooled("cast_subject_headers")
	CastGivenHeaders   = Pooled("cast_given_headers")
	CastFamilyHeaders  = Pooled("cast_family_headers")
	CastAliasHeaders   = Pooled("cast_alias_headers")
	CastTypeHeaders    = Pooled("cast_type_headers")
	// CastIndexHeaders number the rows.
	CastIndexHeaders = Pooled("cast_index_headers")
	// CastTraitHeaders help to tell a header from a row. Any other column is a trait too.
	CastTraitHeaders = Pooled("cast_trait_headers")
)

// What the cells of a cast list say, folded.
var (
	// CastBlanks stand for an empty cell.
	CastBlanks = Pooled("cast_blanks")
	// CastTotals open a row that sums up the others.
	CastTotals = Pooled("cast_totals")
	// CastTitleSigns mark the title above a list.
	CastTitleSigns = Pooled("cast_title_signs")
	// CastRoles describe a character and do not name one.
	CastRoles = Pooled("cast_roles")
	// CastRemarks may stand in brackets after a name, with a capital, and be no alias.
	CastRemarks = Pooled("cast_remarks")
	// CastGroups head a part of a list, alone or as its last word.
	CastGroups = Pooled("cast_groups")
	// CastAliasOpeners introduce an alias in brackets after a name.
	CastAliasOpeners = Pooled("cast_alias_openers")
)

var typeWords = map[string]*Words{
	"character": Pooled("type_character"), "location": Pooled("type_location"), "object": Pooled("type_object"),
	"faction": Pooled("type_faction"), "concept": Pooled("type_concept"),
}

// TypeNamed returns the type of entity that a folded word such as "places" or 道具 means, or "".
func TypeNamed(word string) string {
	for entityType, words := range typeWords {
		if words.Has(word) {
			return entityType
		}
	}
	return ""
}

// ExportLabels are the fixed words of an exported story bible.
type ExportLabels struct {
	Bible, Story, Timeline, Causes, Concepts, Threads string
	Aliases, Relations, Events, Appears, Retired      string
	Characters, Locations, Objects, Factions, Others  string
	// Chapter is a format for numbers, and the other two for a chapter's label.
	Chapter, AsOf, Due                 string
	Planted, Advanced, Paid, Abandoned string
	Colon, Comma                       string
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
