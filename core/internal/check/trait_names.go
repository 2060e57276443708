package check

import (
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
)

var (
	traitNames = map[string]lang.Phrase{
		claim.Age:        {EN: "age", ZH: "年龄", JA: "年齢"},
		claim.Eyes:       {EN: "eyes", ZH: "瞳色", JA: "瞳の色"},
		claim.Hair:       {EN: "hair", ZH: "发色", JA: "髪の色"},
		claim.Scar:       {EN: "scar", ZH: "疤痕位置", JA: "傷の位置"},
		claim.Handedness: {EN: "handedness", ZH: "惯用手", JA: "利き手"},
		claim.Birthplace: {EN: "birthplace", ZH: "出生地", JA: "出身地"},
	}
	uncomparedTraitNames = map[string]lang.Phrase{
		claim.OnlyChild:  {EN: "only child", ZH: "独生", JA: "一人っ子"},
		claim.Occupation: {EN: "occupation", ZH: "身份", JA: "職業"},
		claim.Hometown:   {EN: "home town", ZH: "家乡", JA: "故郷"},
		claim.Build:      {EN: "build", ZH: "身材", JA: "体格"},
		claim.Looks:      {EN: "looks", ZH: "相貌", JA: "容姿"},
		claim.Temper:     {EN: "temper", ZH: "性情", JA: "気性"},
		claim.Means:      {EN: "means", ZH: "家境", JA: "暮らし向き"},
		claim.Status:     {EN: "status", ZH: "状态", JA: "状態"},
	}
)

// TraitName words a trait that the rules read. Any other key is the author's own, and stays as it is.
func TraitName(key string, language lang.Code) string {
	for _, names := range []map[string]lang.Phrase{traitNames, uncomparedTraitNames} {
		if name, known := names[key]; known {
			return name.In(language)
		}
	}
	return key
}
