package lang

// TimeRecalls tell that the narration turns to the past.
var TimeRecalls = List(`
	remember remembers remembered remembering recall recalls recalled recalling memory memories reminded flashback
	thought_back thinking_back think_back looked_back looking_back go_back_to went_back_to_the_night
	drifted_back took_her_back took_him_back took_me_back carried_her_back carried_him_back mind_went_back
	back_then back_when years_ago years_earlier years_before days_earlier weeks_earlier months_earlier before_all_this long_ago long_before all_began
	all_started as_a_child as_a_boy as_a_girl dream dreamed dreamt rewind in_the_past time_machine date_line local_time
	想起 回想 回忆 回憶 记得 記得 记起 記起 忆起 憶起 记忆 記憶 思绪 思緒 往事 当年 當年 那年 那一年 那时 那時 当初 當初
	曾经 曾經 早在 原来 原來 原來是 年前 小时候 小時候 从前 從前 此前 倒回 回溯 追溯 倒退 拨回 撥回 时间回到 時間回到 闪回 閃回
	倒叙 倒敘 说起 說起 梦见 夢見 梦到 夢到 梦里 夢裡 前世 上一世 上辈子 上輩子 重生 穿越 当地时间 當地時間 日界线 日界線 忘不了 不会忘 不會忘
	思い出 思い返 思い起こ 覚えて 蘇 よみがえ 甦 遡 さかのぼ あの日 あの夜 あの頃 あのころ あの時 あのとき あれは かつて 当時
	昔 忘れもしない 忘れられない 夢を見 巻き戻 タイムリープ タイムスリップ 現地時間`)

// TimeRecords are things that are read or watched, whose dates may be told next.
var TimeRecords = List(`
	diary journal ledger logbook footage recording first_entry last_entry case_file it_read it_said
	日记 日記 日志 日誌 笔记 筆記 卷宗 账本 帳本 本子 簿 档案 檔案 調書 监控 監控 录像 錄像 录音 錄音 写着 寫著 写道 寫道 手帳 手記 書かれて 書いてあ`)

// TimeReturns tell that a flashback is over.
var TimeReturns = List(`now present_day today 如今 现在 現在 此刻 眼下 回过神 回過神 我に返 今では 今は`)

// TimeParallels tell that the narration turns to another place, whose time may lag.
var TimeParallels = List(`
	meanwhile meantime elsewhere
	与此同时 與此同時 另一边 另一邊 另一头 另一頭 话分两头 話分兩頭 却说 卻說 且说 且說 再说 再說 一方 その頃 そのころ 同じ頃`)

// TimeMentions tell that a date is planned, written down or otherwise talked of.
var TimeMentions = List(`
	born birthday birth anniversary deadline due dated postmarked stamped marked inscribed engraved carved printed
	labelled labeled scheduled planned plan plans booked set_for fixed_for arranged expected expires expired expire
	expiry valid will would shall should must might could was_to were_to is_to going_to supposed_to meant_to
	intended promised agreed hoped if unless said says told claimed wrote written according
	every_year each_year loomed looming awaited taken issued was_sent was_posted was_signed filed logged recorded showed shows stated last_seen last_time gravestone headstone tombstone plaque
	records footage founded built established
	生于 生於 出生 生日 生辰 诞辰 誕辰 忌日 纪念日 紀念日 周年 週年 截止 期限 到期 有效期 落款 日期 写着 寫著 写道 寫道 写于 寫於
	印着 印著 刻着 刻著 标着 標著 记着 記著 记载 記載 记录 記錄 显示 顯示 邮戳 郵戳 定于 定於 定在 订在 訂在 约在 約在 约好 約好
	约定 約定 安排 计划 計劃 計畫 打算 准备 準備 决定 決定 预计 預計 预定 預定 将于 將於 将在 將在 将会 將會 将要 將要 就要 要在 会在 會在
	每年 毎年 停在 台历 檯曆 日历 日曆 カレンダー 交代 供述 声称 聲稱 距离 距離 保质期 保質期 监控 監控 录像 錄像 案发 案發 死者 最后一次 最後一次 上一次 上次 约于 約於 书中 書中 改作 改为 改為 改成 改到 改在 推迟 推遲 延期 通知 答应 答應 如果 要是 据说 據說 听说 聽說 说 說 曰 信上 信中 信里 信裡 日记 日記 照片 档案 檔案
	报纸 報紙 墓碑 请柬 請柬 请帖 請帖 建于 建於 始建 成立于 成立於 摄于 攝於 卒于 卒於 死于 死於 婚期
	生まれ 誕生日 命日 記念日 締め切り 締切 〆切 期日 予定 つもり はず 約束 予約 日付 付け 消印 書かれ 書いてあ 記され 刻まれ 印字
	によれば によると という らしい そうだ 手紙 写真 新聞 記録 記事 創業 設立 ことになって 決まっ 控え`)

// TimeAsides make a date an aside even where it opens the sentence.
var TimeAsides = List(`
	was_born were_born will would was_to were_to 出生 生于 生於 将会 將會 将要 將要 将在 將在 就要 生まれた 予定だ 予定で ことになって`)

// TimePerfects put what follows an opening date in the past, if they come at once.
var TimePerfects = List(`had she'd he'd they'd i'd we'd 曾 曾经 曾經 那年 那时 那時 当时 當時 当時`)

// TimeLeads may come before the time in a sentence that still opens with it.
var TimeLeads = List(`
	on in at by during the a an of early late later and but so then now it was is not until when finally only just about
	already still almost nearly exactly around that this very one today morning afternoon evening night dawn dusk noon midnight
	end beginning middle mid start first last following next year came come toward towards cold warm wet bright
	captain's ship's log date
	转眼 轉眼 转眼间 轉眼間 一晃 很快 终于 終於 于是 於是 然而 但是 可是 不料 结果 結果 直到 一直 等到 待到 及至 时间 時間 来到 來到
	已经 已經 今天 今日 这天 這天 这一天 這一天 此时 此時 现在 現在 时值 時值 时为 時為 正是 正值 日子 就 又 便 已 可 而 但 到 至 了 是 在 于 於 时 時
	そして そうして しかし だが やがて それから ついに ようやく さらに 迎えた 明けて 翌 今日は 時は もう その この`)

// TimePrepositions come before a date that says when the sentence happens.
var TimePrepositions = List(`on in 在 于 於 到了 直到 等到 已是 已经是 已經是`)

// TimeLimits follow a date that bounds or describes something, and does not date the sentence.
var TimeLimits = List(`'s ’s 前 之前 以前 以来 以來 起 为止 為止 的 生 那 まで から 以降 付 の 生まれ 号 版`)

// TimeCopulas follow a date that the sentence only identifies.
var TimeCopulas = List(`だ です でし である であっ と`)

// TimeOccasions follow a date and still let it date the sentence.
var TimeOccasions = List(`のこと の日 的时候 的時候 的一天 的一个 的一個 のある 那天 那日 那晚`)

// TimeDocuments name, in a heading, a diary or letter that has its own run of dates.
var TimeDocuments = List(`
	journal diary letter letters log telegram memorandum cutting report note notes notebook dear dearest
	日记 日記 日志 日誌 手记 手記 来信 來信 书信 書信 的信 手紙 電報 电报 拝啓`)

// TimeOutside marks, in its title, a chapter that stands outside the run of the story.
var TimeOutside = List(`
	prologue interlude flashback extra side_story bonus prequel
	楔子 序章 序幕 引子 番外 外传 外傳 前传 前傳 回忆 回憶 往事 プロローグ 幕間 閑話 外伝 過去編 回想`)

// TimeNotParticiples follow "had" where it is the main verb.
var TimeNotParticiples = List(`a an the to no his her their my our some breakfast lunch dinner tea`)

// TimeSubjectMarks follow a date that is the subject of its sentence.
var TimeSubjectMarks = List(`is was 是 は が`)

// TimeNotWhen come before a date that does not say when the sentence happens.
var TimeNotWhen = List(`是 为 為 从 從 自 的 の 到 至 离 離 距`)

// TimeFutures follow the date of a plan, and TimePlainEndings close a Japanese verb that is not in the past.
var (
	TimeFutures      = List(`才 要 将 將 会 會`)
	TimePlainEndings = List(`る う く す む`)
)

// TimeDateFillers may stand between "on" and its date.
var TimeDateFillers = List(`the of morning afternoon evening night early late`)

// TimeBackstory marks, in the summary of an event, one that may lie before the story.
var TimeBackstory = List(`born childhood backstory 出生 生于 生於 童年 幼年 身世 生まれ 幼少`)

// TimeClauseOpeners start a new clause, whose tense is not that of the sentence.
var TimeClauseOpeners = List(`he she they i we it that what who said`)

// TimeHearsay follows a date that someone only reports.
var TimeHearsay = List(`said says claimed wrote according`)

// TimeClefts come before a date that ends its clause and so only tells when something else was.
var TimeClefts = List(`のは のが 于 於 自`)
