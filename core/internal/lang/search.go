package lang

// SearchStops are English words too common to index.
var SearchStops = List(`
	a an the this that these those some any each every such both either other another
	i me my mine myself we us our ours ourselves you your yours yourself yourselves
	he him his himself she her hers herself it its itself they them their theirs themselves
	am is are was were be been being do does did doing done have has had having
	would could should shall might cannot
	im ive dont doesnt didnt cant wont isnt wasnt thats whats youre theyre
	isn aren wasn weren doesn didn hasn hadn wouldn couldn shouldn
	and or but nor so if then than because as while though although whether
	of to in on at by for with from into onto about over under up down out off
	through during between among toward towards upon
	what which who whom whose when where why how there here
	not no very too also just really quite oh hey hi yeah yes wow ok okay`)

// SearchFraming are words that frame a question more often than they give its
// subject. They are indexed, and weigh little in a query.
var SearchFraming = List(`
	will can may must get go make take thing something anything everything stuff
	kind type sort way many much more most all one often ever long
	say tell talk discuss mention describe ask chat speak conversation
	remember recall remind know think happen please according
	now currently these_days nowadays today again still before after since until ago last recently lately earlier time date likely
	user assistant
	用户 用戶 助手 记得 記得 知道 告诉 告訴 提到 提过 提過 说过 說過 聊过 聊過 讨论 討論 发生 發生
	现在 現在 目前 如今 平时 一般 名字 名前 打算 予定 之前 以前 上次 最近 曾经 曾經 事情 东西 東西 觉得 覺得 内容 內容 说 說 聊 谈 談 讲 講 做 事
	ユーザー アシスタント 覚えて 教えて 話した 話して 話しました 言った 言って 言いました 前回 話`)

// SearchVague are words with which a question rewords what was said, so
// that finding the same word means less.
var SearchVague = List(`
	start begin decide plan try want need use give receive find see look come keep become
	feel like love enjoy help share attend join visit participate consider work
	activity event item place name call current recent new first usual day favorite
	喜欢 喜歡 一番 好き`)

// SearchChineseParticles are function words, which part a query into its words.
var SearchChineseParticles = List(`
	的 了 着 著 过 過 吗 嗎 呢 吧 啊 呀 哦 嘛 啦 哈 嗯 是 在 有 和 与 與 跟 或 也 都 就 还 還 又 很 太 最
	不 没 沒 把 被 给 給 对 對 从 從 向 为 為 于 於 而 但 得 地 之 会 會 能 要 让 讓 请 請
	我 你 您 他 她 它 们 們 这 這 那 哪 谁 誰 啥 几 幾 个 個 些 一 只 隻
	什么 什麼 什么时候 什麼時候 时候 時候 怎么 怎麼 怎样 怎樣 怎么样 怎麼樣 为什么 為什麼 为何 為何 如何
	何时 何時 哪里 哪裡 哪儿 哪天 多少 多久 是否 可以 因为 因為 所以 但是 可是 如果 然后 然後 已经 已經
	关于 關於 非常 自己 一下 这么 這麼 那么 那麼`)

// SearchJapaneseParticles do the same in Japanese.
var SearchJapaneseParticles = List(`
	は が を に へ と で の も や か ね よ な だ た て から まで より など って という について
	してる やって やっている なって です でした ですか ます ました ません ますか でしょう だった ある あります いる います いた
	する した して します しました している していた された ない なかった こと もの ください っけ
	これ それ あれ この その あの どの どれ どこ どう どんな だれ なに なん いつ なぜ どうして なんで
	何 私 僕 俺 わたし あなた 彼 彼女 さん くん ちゃん`)

// SearchWordEdges are characters that are often a word alone, such as plain
// verbs and measure words, so that the character next to one may be a word too.
var SearchWordEdges = List(`
	叫 吃 喝 养 養 买 買 卖 賣 去 来 來 住 看 用 玩 开 開 写 寫 读 讀 穿 拿 带 帶 找 送 怕 爱 愛 欢 歡 想
	小 老 新 旧 舊 好 家 条 條 本 杯 张 張 件 辆 輛 位 匹 种 種 两 兩 里 裡`)

// SearchIrregular gives forms that no stemmer joins, as base/form/form.
var SearchIrregular = List(`
	become/became begin/began/begun bite/bitten blow/blew/blown break/broke/broken bring/brought
	build/built burn/burnt buy/bought catch/caught choose/chose/chosen come/came deal/dealt dig/dug
	draw/drew/drawn dream/dreamt drink/drank/drunk drive/drove/driven eat/ate/eaten fall/fell/fallen
	feed/fed feel/felt fight/fought find/found flee/fled fly/flew/flown forget/forgot/forgotten
	forgive/forgave/forgiven freeze/froze/frozen get/got/gotten give/gave/given go/went/gone/goes
	grow/grew/grown hang/hung hear/heard hide/hid/hidden hold/held keep/kept know/knew/known lead/led
	learn/learnt leave/left lend/lent lose/lost make/made mean/meant meet/met pay/paid ride/rode/ridden
	ring/rang/rung run/ran say/said see/saw/seen seek/sought sell/sold send/sent shake/shook/shaken
	shoot/shot show/shown sing/sang/sung sink/sank/sunk sit/sat sleep/slept speak/spoke/spoken
	spend/spent stand/stood steal/stole/stolen strike/struck swear/swore/sworn swim/swam/swum
	take/took/taken teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown
	understand/understood wake/woke/woken wear/wore/worn win/won write/wrote/written
	child/children/kid/kids person/people man/men woman/women foot/feet tooth/teeth mouse/mice
	wife/wives knife/knives wolf/wolves shelf/shelves die/death
	mother/mom/mum father/dad grandmother/grandma grandfather/grandpa
	neighbor/neighbour/neighbours favorite/favourite/favourites/fave/fav color/colour/colours photo/photograph/picture/pictures/pic/pics`)

// SearchUser and SearchAssistant are how a query names each side of a chat.
var (
	SearchUser      = List(`i my mine user 我的 我 用户 用戶 私 僕 俺 わたし ユーザー`)
	SearchAssistant = List(`
		did_you have_you you_said you_told you_gave you_wrote you_suggested you_recommended you_mentioned
		your_advice your_suggestion your_recommendation your_answer assistant
		你说 你說 你推荐 你推薦 你建议 你建議 你给 你給 你提 你之前 你上次 助手 あなたが アシスタント`)
)

// SearchWhen and SearchWhy mark a query that asks for a time or for a cause.
var (
	SearchWhen = List(`
		when how_long what_time what_day what_date what_year what_month which_day which_year which_month
		什么时候 什麼時候 何时 何時 哪天 哪一天 哪年 哪一年 几月 幾月 几号 幾號 几点 幾點 多久 いつ 何日 何月 何年 何曜日`)
	SearchWhy = List(`
		why how_come what_caused what_led cause_of reason
		为什么 為什麼 为何 為何 为啥 原因 缘故 緣故 なぜ 何故 どうして なんで 理由`)
)

// SearchDated are words that place what a text tells in time. Those in Chinese
// and Japanese are two characters long.
var SearchDated = List(`
	yesterday today tonight tomorrow ago last next recently since
	week weeks weekend month months year years
	monday tuesday wednesday thursday friday saturday sunday
	january february april june july august september october november december
	昨天 今天 明天 前天 后天 後天 昨晚 今晚 上周 下周 本周 这周 上週 下週 周末 週末 星期 礼拜 个月 個月
	去年 今年 明年 前年 年前 天前 周前 月前 最近 周一 周二 周三 周四 周五 周六 周日
	昨日 今日 明日 昨夜 今朝 先週 今週 来週 先月 今月 来月 昨年 来年 日前 週間 曜日 先日`)
