package lang

// These lists read what lasts about a user, and the news that it is over. Chinese is in simplified characters only.

// A SearchMatter is something lasting.
type SearchMatter struct {
	Names *Words
	// Ends say that it is over without naming it.
	Ends *Words
	// HasObject is true of an allergy, which is to something.
	HasObject bool
	// IsPlace is true of a home, which one leaves every day without its ending.
	IsPlace bool
	// Forbids is what a diet leaves out, beyond what the diets before it do.
	Forbids *Words
	// Days is how long it can last, if not for ever.
	Days int
}

// SearchVital are what an agent must never overlook about its user.
var SearchVital = []SearchMatter{
	{Names: List(`allergic allergy allergies 过敏 アレルギー`), HasObject: true},
	{Names: List(`intolerant intolerance 不耐受 不耐症`), HasObject: true},
	{Names: List(`anaphylaxis`)},
	{Names: List(`epipen`)},
	{Names: List(`coeliac celiac`)},
	{Names: List(`diabetic diabetes 糖尿病`)},
	{Names: List(`epilepsy epileptic 癫痫 てんかん`)},
	{Names: List(`asthma asthmatic 哮喘 喘息`)},
	{Names: List(`halal 清真`)},
	{Names: List(`kosher`)},
	{Names: List(`忌口`)},
	{Names: List(`wheelchair 轮椅 車椅子`)},
	{Names: List(`deaf`)},
	{Names: List(`colourblind colorblind 色盲`)},
	{Names: List(`pregnant 怀孕 妊娠`), Days: 300, Ends: List(`
		gave_birth given_birth had_the_baby had_my_baby had_our_baby baby_was_born baby_arrived baby_is_here miscarried
		had_a_miscarriage lost_the_baby 生完 生下 生了个 生了宝宝 生了孩子 宝宝出生 孩子出生 顺产 流产了
		出産しました 出産した 赤ちゃんが生まれ 子供が生まれ 流産し`)},
	{Names: List(`pescatarian`), Forbids: List(`meat chicken beef pork lamb steak bacon 肉 鸡肉 牛肉 猪肉 荤 お肉 鶏肉 豚肉`)},
	{Names: List(`vegetarian vegetarianism 吃素 素食 ベジタリアン`), Forbids: List(`fish seafood 鱼 海鲜 魚 お魚`)},
	{Names: List(`vegan veganism 纯素 ヴィーガン`), Forbids: List(`dairy cheese eggs 鸡蛋 奶制品 卵 乳製品 チーズ`)},
}

// SearchStanding are the relations of other facts that last.
var SearchStanding = []SearchMatter{
	{Names: List(`live lives 住`), IsPlace: true, Ends: List(`
		moved_to moved_back_to moved_house moved_out moved_away relocated emigrated
		搬到 搬去 搬回 搬家了 搬走了 引っ越しました 引っ越した 引越しました 転居しました 移住しました`)},
	{Names: List(`work works job employer employed 工作 职业 就职 上班 勤 仕事 職業`), Ends: List(`
		quit_my_job left_my_job lost_my_job changed_jobs switched_jobs resigned retired laid_off got_fired was_fired
		made_redundant started_a_new_job started_my_new_job 辞职了 离职了 跳槽了 跳槽到 被裁 退休了 换工作了 换了工作
		退職しました 退職した 転職しました 転職した 仕事を辞めました 仕事を辞めた 会社を辞めました 会社を辞めた`)},
	{Names: List(`married spouse partner 配偶`), Ends: List(`
		divorced split_up broke_up 离婚了 分手了 離婚しました 離婚した 別れました`)},
	{Names: List(`
		name named called pronouns speaks language medication takes prefers prefer birthday timezone child children diet condition
		名字 叫 语言 生日 偏好 服用 名前 誕生日 服薬`)},
}

var (
	// SearchOwnStatement is how people say something lasting of themselves.
	SearchOwnStatement = List(`
		i'm im i_am i_have i've i_got my 我对 我有 我是 我吃 我在 我怀 我从小 我不能 私は 僕は 俺は があ 持ち です なので`)
	// SearchDietNouns follow the name of a diet and leave it one.
	SearchDietNouns = List(`diet lifestyle 主义 者 生活`)

	// SearchDenials stand before what does not hold, and SearchOverBefore and SearchOverAfter around what has ceased to.
	SearchDenials    = List(`not don't do_not never_been never_had have_no 不 没 没有`)
	SearchOverBefore = List(`
		no_longer no_more outgrew outgrown grew_out_of grown_out_of stopped quit gave_up given_up came_off
		used_to_be used_to_have used_to_work used_to_live used_to_take
		moved_from moved_out_of moved_away_from resigned_from retired_from divorced broke_up_with split_up_with
		不再 辞了 停了 戒了 放弃 搬离`)
	// SearchLeavings end a job, but not a wheelchair.
	SearchLeavings  = List(`left 离开了`)
	SearchOverAfter = List(`
		is_gone has_gone are_gone have_gone went_away cleared_up is_cured was_cured is_over in_remission
		好了 痊愈 消失了 脱敏成功 停了 戒了 不吃了 离职了 辞职了 搬到 搬去 搬走了 离婚了 分手了
		治った 治りました 完治しました 完治した 克服しました 克服した なくなりました なくなった ではなくな じゃなくな ではありません ではない じゃない
		ありません やめた やめました 辞めた 辞めました 退職しました 退職した 卒業しました 引っ越しました 引っ越した 離婚しました 別れました`)

	// SearchEats and SearchCanEat come with a food, and SearchResumptions make that news.
	SearchEats        = List(`eat eating back_on 吃 食べています 食べてる 食べている 食べます 食べるよう 食べ始め`)
	SearchCanEat      = List(`can_eat can_have can_drink can_now_eat able_to_eat 能吃 可以吃 能喝 可以喝 食べられ 飲める`)
	SearchResumptions = List(`again now anymore any_more started back these_days 又 开始 现在 恢复 重新 已经 また 今は もう ように 始め`)
	// SearchReservations leave a sentence too unsure to end anything.
	SearchReservations = List(`
		if unless whether might maybe perhaps should would could will i'll going_to hope hoping wish want think almost nearly
		pretend pretended dreamt dreamed except yet
		如果 要是 假如 也许 可能 考虑 打算 准备 希望 想 要 差点 除了 梦 以为 好像
		もし かも たい たら ば、 予定 つもり 以外 夢 わけ ことがあ`)
	// SearchHedges make a denial one of degree, and SearchNegativeEndings deny the verb before them.
	SearchHedges          = List(`my just only very that too really_that severely badly seriously 太 怎么 只 仅 光 很`)
	SearchNegativeEndings = List(`ない なく ません 不了 不下`)
	// SearchSelves open what someone says of herself.
	SearchSelves = List(`i we my our im 我 私 僕 俺`)
	// SearchJoiners stand between the items of a list, and SearchAfterNoItem after what is no item.
	SearchJoiners     = List(`and or nor 和 跟 与 及 以及 还有 或 と や`)
	SearchAfterNoItem = List(`is are was were a an the my`)
	// These mark a word that is not the subject of its clause, and SearchGoals where a move ends.
	SearchPrepositions, SearchPostpositions, SearchGoals = List(`从 跟`), List(`に へ を で から`), List(`に へ`)
	// SearchContrasts part clauses, as commas do.
	SearchContrasts = List(`but though although however because so still 但 不过 可是 因为 所以 还是 仍 けど ので まだ`)

	// SearchFillers are neither who a statement is about nor what it is to.
	SearchFillers = List(`
		user severely severe badly bad mildly mild highly deathly seriously serious slightly extremely completely fully
		totally apparently definitely actually finally officially recently already childhood old need use take taking got
		turns_out turned_out good_news update last this longer after all before
		用户 严重 轻微 有点 特别 完全 终于 彻底 其实 从小 天生 基本 上个月 这个月 上周 前几天 需要 用 坐 再
		ユーザー 重度 軽い ひどい すっかり 完全 やっと ついに 実は 無事`)
)
