package lang

// SearchUserNames are the names under which a memory may know its user, folded.
var SearchUserNames = List(`user the_user i me myself 用户 用戶 使用者 我 ユーザー 私 僕 俺 わたし`)

// SearchUserPossessives point to the user too, but are nobody's name.
var SearchUserPossessives = List(`my mine`)

// SearchPersona and SearchTasks are how a question asks for an agent's persona and for its tasks.
var (
	SearchPersona = List(`persona 人设 人設 角色设定 角色設定 ペルソナ キャラ設定`)
	SearchTasks   = List(`working_memory working_memory_chain task_chain 工作记忆链 工作記憶鏈 工作记忆 工作記憶 任务链 任務鏈 作業記憶 ワーキングメモリ`)
)
