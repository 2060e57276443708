package lang

// Dead and Alive are the values of a status that the checker understands.
var (
	Dead  = List(`dead deceased died killed murdered slain 死 死亡 已死 已故 已死亡 去世 已去世 身亡 阵亡 陣亡 战死 戰死 陨落 故人 死去 戦死`)
	Alive = List(`alive living resurrected revived undead ghost 在世 存活 活着 活著 复活 復活 生存 存命`)
)

// No holds the values of a tag that deny it.
var No = List(`false no none 否 不 不是 无 無 いいえ なし`)
