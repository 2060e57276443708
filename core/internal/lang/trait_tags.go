package lang

// TraitKeys are the keys under which a model or an author may file each kind of
// trait, as kind/key/key.
var TraitKeys = List(`
	age/年龄/年齡/年纪/年紀/岁数/年齢/歳
	eyes/eye/eye_color/eye_colour/eyecolor/eyecolour/眼睛/瞳色/眼色/眸色/眼睛颜色/眼睛顏色/瞳孔/瞳/目/瞳の色/目の色
	hair/hair_color/hair_colour/haircolor/haircolour/头发/頭髮/发色/髮色/头发颜色/髪/髪色/髪の色
	scar/scars/birthmark/疤/疤痕/伤疤/傷疤/胎记/傷/傷跡
	handedness/hand/dominant_hand/惯用手/慣用手/利き手/利き腕
	birthplace/born/born_in/place_of_birth/birth_place/出生地/出身地/出身/生まれ
	only_child/onlychild/独生/獨生/独生子女/一人っ子
	status/state/fate/life/状态/狀態/生死/状態
	dead/death/died/deceased/死亡/已故/去世
	alive/living/在世/存活/生存`)

// Dead and Alive are the values of a status that the checker understands.
var (
	Dead  = List(`dead deceased died killed murdered slain 死 死亡 已死 已故 已死亡 去世 已去世 身亡 阵亡 陣亡 战死 戰死 陨落 故人 死去 戦死`)
	Alive = List(`alive living resurrected revived undead ghost 在世 存活 活着 活著 复活 復活 生存 存命`)
)

// No holds the values of a tag that deny it.
var No = List(`false no none 否 不 不是 无 無 いいえ なし`)
