package lang

// The words that show how much a sentence matters to the story.
var (
	// EventTurns are what changes a life.
	EventTurns = List(eventTurns)
	// EventDeeds are what moves a plot along.
	EventDeeds = List(eventDeeds)
	// EventDoubts show that it was only wished, feared or denied.
	EventDoubts = List(eventDoubts)
	// EventCues is all of these, with the phrases in which one means nothing.
	EventCues = List(eventTurns + eventDeeds + eventDoubts + eventIdioms)
)

const eventTurns = `
	died was_dead killed murdered slew stabbed poisoned drowned executed was_shot buried wounded defeated surrendered
	captured arrested kidnapped escaped rescued betrayed married proposed_to his_proposal offer_of_marriage got_engaged
	kissed eloped elopement divorced confessed gave_birth was_born crowned exiled banished inherited resigned was_fired
	去世 病逝 身亡 而死 而亡 已死 死了 死于 死於 战死 戰死 陨落 隕落 遇害 被杀 被殺 杀死 殺死 杀了 殺了 斩了 斬了 斩于 斬於 被斩 被斬 斩首 斬首 刺死
	射死 自刎 自尽 自盡 自杀 自殺 击败 擊敗 大败 大敗 攻破 投降 被捕 被擒 生擒 逮捕 绑架 綁架 失踪 失蹤 背叛 结婚 結婚 成亲 成親 求婚 订婚 訂婚
	娶了 嫁给 嫁給 离婚 離婚 分手 表白 告白 结为 結為 结拜 結拜 拜师 拜師 登基 即位 继承 繼承 突破 出生 怀孕 懷孕 辞职 辭職 救出 救下
	亡くな 死んだ 死んで 殺し 殺され 息を引き取 倒した 刺され 捕らえ 誘拐 裏切 婚約 プロポーズ 生まれた 追放 即位 `

const eventDeeds = `
	shot collapsed fainted attacked seized fled vanished disappeared saved freed stole burned destroyed admitted revealed
	discovered recognised recognized found learned learnt arrived returned departed set_out set_off met joined quit
	dismissed appointed won lost refused rejected accepted agreed decided resolved swore promised signed announced
	invited introduced received reached moved_to left_for hired bought sold fought ordered offered
	死 杀 殺 斩 斬 受伤 受傷 昏倒 晕倒 暈倒 中毒 擒 逃 消失 救 偷走 烧 燒 娶 嫁 吻 承认 承認 坦白 揭穿 发现 發現 认出 認出 找到 得知
	抵达 抵達 赶到 趕到 来到 來到 回到 离开 離開 出发 出發 遇见 遇見 遇到 相遇 重逢 加入 任命 获得 獲得 得到 收到 拒绝 拒絕 答应 答應
	决定 決定 发誓 發誓 签下 簽下 交给 交給 宣布 起兵 下令
	倒れ 襲 捕ま 消え 助け 盗 燃え 別れ 打ち明け 認め 見つけ 見つか 発見 気づい 知った 到着 着いた 戻っ 帰っ 去っ 出発 出会 再会
	入部 辞め 継い 勝っ 負け 手に入れ 断っ 決め 決意 誓 渡し 届い `

const eventDoubts = `
	would could might should if whether not never no nothing wished hoped feared wondered thought felt seemed
	欲 要 想 若 恐 怕 如果 不 没 沒 未 差点 差點 几乎 幾乎 仿佛 像 如何
	ない なかった だろう かもしれ ように ような たい つもり `

const eventIdioms = `
	died_away died_down found_herself found_himself found_it found_that found_something lost_in buried_her_face buried_his_face shot_a shot_back
	killed_time met_her_eyes met_his_eyes met_her_gaze met_his_gaze reached_for reached_out
	死死 吓死 嚇死 气死 氣死 笑死 累死 烦死 煩死 饿死 該死 该死 杀气 殺氣 杀意 殺意 不禁 不由 不料 没想到 沒想到 押し殺し 噛み殺し`
