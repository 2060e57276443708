package lang

// These lists tell a statement of what is true now from one of what was. Chinese is in simplified
// characters only, since the text is folded first.

// SearchChanges mark a statement that something is no longer as it was.
var SearchChanges = List(`
	now nowadays these_days currently from_now_on from_today from_tomorrow from_next as_of going_forward no_longer
	anymore any_more no_more instead actually turns_out turned_out correction scratch_that wrong mistake update updated
	from_monday from_tuesday from_wednesday from_thursday from_friday starting new finally officially
	moved moving relocated switched switching swapped changed changing replaced replacing upgraded downgraded
	traded transferred migrated renamed rescheduled postponed pushed_back brought_forward shifted cancelled canceled
	quit resigned left gave_up given_up giving_up gone_off stopped dropped ditched dumped sold scrapped
	i_start handed_in started joined promoted hired fired laid_off signed bought settled the_old my_old
	broke_up split_up divorced engaged raised lowered increased reduced cut doubled halved went_up went_down
	going_up going_down gone_up gone_down lately this_term this_season this_semester first_day last_day replacement reset
	forget_the picked_up
	现在 如今 目前 以后 今后 从今 从此 从下 往后 改 换 搬 挪 戒 辞 离职 跳槽 入职 报到 转到 转去 转行 转学 调到 调去 调岗 升职 新
	不再 不用了 不要了 不去了 不做了 不干了 不学了 不吃了 不喝了 不玩了 不住了 放弃 退了 退掉 停了 停掉 卖了 卖掉 注销 取消 作废
	推迟 提前 延期 涨到 降到 加到 减到 砍到 升级 其实 居然 竟然 原来是 错了 更正 纠正 终于 分手 离婚 旧的 开始 结果
	转投 没续 调成 第一天 头一回 这学期 这几次 这两次 月起 重设 重置 涨了 降了
	今は 今では 現在 これから 今後 今度は 今月から 来月から 今週から 来週から 今日から 明日から 春から
	引っ越 引越 転居 転職 転勤 異動 退職 入社 就職 転校 変え 変わ 変更 替え 換え 移っ 移し 移り 移行 やめ 辞め 止め 卒業 始め
	解約 売っ 手放 延期 中止 ずれ にした にしました になった になりました ことにし 減らし 増やし 実は 間違 勘違い 訂正 別れ やっと
	じゃなくて ではなく 結局 最近の 最近は 今期 初日 月から し直し 値上げ 値下げ 諦め`)

// SearchEndings say that someone or something is gone, and so no longer the answer.
var SearchEndings = List(`
	retired stolen nicked lost broke died dead gone closed_down shut_down is_off 被偷 丢了 坏了 报废 倒闭 关门 退休
	壊れ 盗まれ なくし 引退 閉店 閉院 潰れ`)

// SearchHandlings start with a word of change, but change only the thing that they go on to name.
var SearchHandlings = List(`moved_the moved_a moved_an moved_some moved_my moved_our moving_the moving_a moving_some`)

// SearchUpdates mark a reply that takes what was just said as replacing something.
var SearchUpdates = List(`
	updated changed switched replaced corrected the_new your_new from_now_on from_here_on going_forward instead
	更新 改为 改成 已改 换成 新的 新工作 新家 新号 乔迁 以后就 変更 新しい 新居 新生活 今後は これからは`)

// SearchNotCeasings stand before 了 and yet do not say that something has stopped.
var SearchNotCeasings = List(`不行 不太行 不得 不错 不好 不少 不早 不起 不过 不到 不住 不小`)

// SearchReportings follow someone who only passes a fact on.
var SearchReportings = List(`says said told tells thinks wants 说 让 告诉 通知 言っ 言われ によると`)

// These mark a question for a kind of value.
var (
	SearchAsksEmail   = List(`email e-mail 邮箱 邮件 メール メアド`)
	SearchAsksWeekday = List(`day days night weekday when 周几 星期 礼拜 哪天 什么时候 曜日 いつ`)
	SearchAsksCode    = List(`password passcode code pin 密码 パスワード 暗证 暗証 コード`)
	SearchAsksFigure  = List(`
		how_much how_many number price cost costs rent budget salary size weight weigh dose
		多少 多大 号码 机号 价格 预算 房租 工资 体重 いくら いくつ 番号 家賃 予算 値段 給料`)
)

// SearchPlans mark a change that has not happened, and may not.
var SearchPlans = List(`
	if might maybe perhaps should would could thinking_of thinking_about considering wondering hoping wish
	want_to wants_to tempted not_sure almost nearly haven't hasn't didn't won't never
	如果 要是 假如 也许 可能 考虑 要不要 想换 想搬 想辞 想改 犹豫 纠结 差点 没换 没搬 没改 不换 不搬
	もし かも 迷っ 検討 ようか たいな たいけど たいです`)

// SearchReminiscences mark a statement about how things once were.
var SearchReminiscences = List(`
	used_to miss missing nostalgic nostalgia dreamt dreamed back_when back_then back_in_the reminds_me reminded_me
	years_ago as_a_kid as_a_child my_old the_old former previous ex
	以前 从前 当年 那时 那会 曾经 怀念 想念 想起 梦见 梦到 小时候 前公司 前任 老东家
	昔 懐かし 恋しい 思い出 た頃 の頃 当時 かつて 前の 夢を見 夢に`)

// SearchEarlier mark a question about an earlier state of things.
var SearchEarlier = List(`
	before used_to use_to old previous previously former formerly originally original earlier at_first back_then
	以前 之前 从前 原来 原先 原本 曾经 过去 当初 最初 旧 前在 前是 前住 前用 前的 上一 上个
	前の 前は 前に 昔 元々 もともと 当初 かつて`)

// SearchPastTense mark a question about something that happened, which nothing later undoes.
var SearchPastTense = List(`did was were had has_been have_been`)

// SearchQuestions open or mark a question that has no question mark.
var SearchQuestions = List(`
	what which who whom whose when where why how
	什么 啥 哪 谁 多少 几 怎么 吗 何 誰 どこ いつ どれ どの どんな いくら`)

// SearchAmounts mark a question whose answer has a number or a date.
var SearchAmounts = List(`
	when how_much how_many how_old number what_time what_date price size
	多少 几 什么时候 何时 哪天 多大 号码 いつ いくら いくつ 何歳 何時 何日 何曜 番号`)

// SearchNumerals are numbers and times in words.
var SearchNumerals = List(`
	one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty hundred thousand million
	dozen half twice morning evening night noon spring summer autumn fall winter march may
	一 二 两 三 四 五 六 七 八 九 十 百 千 万 半`)
