package lang

// RoleInverses pairs the kinds of role that differ by direction, as kind/inverse.
// Every other kind is its own inverse.
var RoleInverses = List(`parent/child grandparent/grandchild ancestor/descendant uncle/nephew mentor/pupil
	superior/subordinate guardian/ward admirer/beloved member/group resident/home`)

// KinPrefixes join a classical word for kin to its owner, and are no part of the relation.
const KinPrefixes = "之其"

// PluralKin stand for several people, so none of those in a scene can be singled out.
var PluralKin = List(`sons daughters brothers sisters`)

// The tag of a relation word is its meaning, the same in every language: a kind,
// then any of m or f, elder or younger, paternal or maternal, step (not by
// birth), former, and pair (the word names both people, so it has no direction).
//
// Classes: kin and tie are nouns; pair names both people; bond is a verb between
// two people, and seat one between a person and a place or group; grade goes
// before a noun and changes its meaning. A lasting verb is a tie only if it goes
// on for years, and a mate is a spouse only after a possessive.

var rolesEn = Grammar{Classes: `
	kin=
		parent.m: father dad daddy papa   parent.f: mother mom mum mama mamma mommy mummy   parent: parent
		parent.m.step: stepfather stepdad godfather   parent.f.step: stepmother stepmom stepmum godmother
		child.m: son sons   child.f: daughter daughters   child.m.step: stepson godson   child.f.step: stepdaughter goddaughter
		sibling.m: brother   sibling.f: sister sis   sibling: sibling twin
		sibling.m.step: stepbrother   sibling.f.step: stepsister
		grandparent.m: grandfather grandpa grandad granddad   grandparent.f: grandmother grandma granny gran nana
		grandparent: grandparent   grandchild.m: grandson   grandchild.f: granddaughter   grandchild: grandchild
		ancestor.m: great_grandfather   ancestor.f: great_grandmother   ancestor: ancestor
		descendant.m: great_grandson   descendant.f: great_granddaughter   descendant: descendant
		uncle.m: uncle great_uncle   uncle.f: aunt auntie great_aunt
		uncle.m.paternal: father's_brother   uncle.m.maternal: mother's_brother
		uncle.f.paternal: father's_sister   uncle.f.maternal: mother's_sister
		nephew.m: brother's_son sister's_son   nephew.f: brother's_daughter sister's_daughter
		grandparent.m: father's_father mother's_father   grandparent.f: father's_mother mother's_mother
		nephew.m: nephew great_nephew   nephew.f: niece great_niece   cousin: cousin first_cousin second_cousin
		spouse.m: husband   spouse.f: wife   spouse: spouse   spouse.f.former: widow   spouse.m.former: widower
		inlaw.m: father_in_law son_in_law brother_in_law   inlaw.f: mother_in_law daughter_in_law sister_in_law
	tie=
		lover.m: boyfriend fiancé   lover.f: girlfriend fiancée   lover: fiance fiancee lover sweetheart betrothed
		mentor: mentor teacher tutor instructor coach governess   pupil: apprentice pupil student disciple protégé protégée protege
		superior: boss employer master commander commanding_officer superior supervisor liege manager landlord landlady
		subordinate: servant maid valet butler housekeeper assistant secretary deputy aide squire bodyguard
			employee subordinate solicitor lawyer sergeant driver nanny henchman steward chauffeur second_in_command lieutenant retainer handmaid handmaiden manservant intern first_officer first_mate
		guardian: guardian   ward: ward
		friend: friend best_friend childhood_friend ally confidant confidante companion
		peer: colleague partner classmate roommate flatmate neighbour neighbor teammate coworker housemate bunkmate crewmate shipmate copilot co_pilot business_partner lab_partner
		enemy: enemy rival nemesis foe adversary archenemy
	pair=
		sibling.pair: siblings twins brother_and_sister sister_and_brother   sibling.m.pair: brothers   sibling.f.pair: sisters
		cousin.pair: cousins   spouse.pair: married husband_and_wife man_and_wife spouses   spouse.pair.former: divorced
		parent.pair: father_and_son father_and_daughter mother_and_son mother_and_daughter
		lover.pair: lovers engaged dating sweethearts   friend.pair: friends best_friends allies
		enemy.pair: enemies rivals foes   peer.pair: colleagues partners classmates roommates neighbours neighbors
	bond=
		parent.f: gave_birth_to given_birth_to   parent.m: fathered
		spouse: married marries wed wedded married_to   spouse.former: divorced divorced_from
		lover: engaged_to betrothed_to dating   admirer: had_a_crush_on has_a_crush_on in_love_with fell_in_love_with fallen_in_love_with
		enemy: hated hates loathed loathes   friend: befriended friends_with   lover.former: broke_up_with   ward: raised_by   child.step: adopted_by
		pupil: apprenticed_to studied_under trained_under   mentor: mentored
		peer: roomed_with shared_a_room_with shared_a_flat_with shared_an_apartment_with   superior: hired employed
		subordinate: served_under serves_under worked_under works_under worked_for works_for reported_to reports_to answered_to answers_to
	seat=
		member: member_of joined belonged_to belongs_to enlisted_in worked_at works_at
		superior: leader_of head_of captain_of president_of chief_of founder_of founded governed commanded led leads
		resident: lived_in lives_in lived_at lives_at living_in living_at resided_in resides_in resided_at
			settled_in moved_to dwelt_in
	grade=
		.elder: older elder big eldest oldest   .younger: younger little kid baby youngest
		.step: step foster adoptive adopted sworn blood   .former: ex former future would_be
		.paternal: paternal   .maternal: maternal   .: half twin birth biological
	lasting= mentor: trained taught tutored coached   subordinate: served   guardian: raised
	role= @kin @tie @pair @bond @lasting @seat @grade   child: child   admirer: loves   .: is was the a an of to own only real late
`}

var rolesZh = Grammar{Classes: `
	kin=
		parent.m: 父亲 爸爸 爸 爹 爹爹 老爸 老爹 阿爸 阿爹 生父 家父 父皇 父王 之父 其父
		parent.f: 母亲 妈妈 妈 娘 娘亲 老妈 阿妈 阿娘 生母 家母 母后 母妃 之母 其母
		parent.m.step: 养父 继父 义父 干爹 干爸 后爸 教父   parent.f.step: 养母 继母 义母 干娘 干妈 后妈 后娘 嫡母
		child.m: 儿子 长子 次子 幼子 独子 独生子 嫡子 庶子 之子 其子
		child.f: 女儿 闺女 长女 次女 幼女 独女 独生女 嫡女 庶女 之女 爱女
		child.m.step: 养子 继子 义子 干儿子   child.f.step: 养女 继女 义女 干女儿
		sibling.m.elder: 哥哥 哥 兄长 大哥 二哥 三哥 长兄 胞兄 之兄 其兄 皇兄
		sibling.m.younger: 弟弟 弟 二弟 三弟 胞弟 幼弟 之弟 其弟
		sibling.f.elder: 姐姐 姊姊 姐 大姐 二姐 长姐 胞姐 阿姐 嫡姐 之姊
		sibling.f.younger: 妹妹 妹 小妹 二妹 三妹 胞妹 幼妹 庶妹 之妹 其妹
		sibling.m.elder.step: 义兄 继兄   sibling.m.younger.step: 义弟 继弟
		sibling.f.elder.step: 义姐 继姐   sibling.f.younger.step: 义妹 继妹
		grandparent.m.paternal: 爷爷 祖父   grandparent.f.paternal: 奶奶 祖母
		grandparent.m.maternal: 外公 姥爷 外祖父   grandparent.f.maternal: 外婆 姥姥 外祖母
		grandparent.m: 阿公   grandparent.f: 阿嬷
		grandchild.m: 孙子 之孙 长孙   grandchild.f: 孙女
		grandchild.m.maternal: 外孙   grandchild.f.maternal: 外孙女
		ancestor.m: 曾祖父 太爷爷   ancestor.f: 曾祖母 太奶奶   descendant: 曾孙 重孙 玄孙 后人
		uncle.m.paternal: 叔叔 叔父 伯父 伯伯 大伯 二叔 三叔 小叔   uncle.f.paternal: 姑姑 姑妈 姑母 小姑
		uncle.m.maternal: 舅舅 舅父 母舅 大舅 小舅   uncle.f.maternal: 姨妈 姨母 小姨 大姨
		uncle.m.step: 姑父 姨父 姨夫   uncle.f.step: 婶婶 婶娘 伯母 舅妈 舅母
		nephew.m: 侄子 侄儿 之侄   nephew.f: 侄女   nephew.m.maternal: 外甥   nephew.f.maternal: 外甥女
		cousin.m.elder: 表哥 表兄 堂哥 堂兄   cousin.m.younger: 表弟 堂弟 从弟 族弟
		cousin.f.elder: 表姐 表姊 堂姐 堂姊   cousin.f.younger: 表妹 堂妹
		spouse.m: 丈夫 老公 夫君 夫婿 之夫   spouse.f: 妻子 老婆 媳妇 发妻 之妻 其妻 嫡妻 结发妻子
		spouse.m.former: 前夫 亡夫   spouse.f.former: 前妻 亡妻 遗孀   spouse: 道侣
		inlaw.m: 岳父 丈人 女婿 姐夫 妹夫 小舅子 大舅子 小叔子   inlaw.f: 岳母 丈母娘 婆婆 儿媳 儿媳妇 嫂子 嫂嫂 大嫂 弟妹 弟媳 小姨子 小姑子
	tie=
		lover.m: 男朋友 男友 未婚夫   lover.f: 女朋友 女友 未婚妻   lover: 恋人 情人   beloved: 心上人 意中人
		mentor: 师父 师傅 师尊 恩师 老师 导师 教练 班主任   pupil: 门下 徒弟 弟子 徒儿 学生 门生 大弟子 学徒
		superior: 老板 上级 上司 主人 主子 领导 雇主 东家
		subordinate: 手下 下属 部下 属下 部将 助理 助手 秘书 司机 保镖 管家 丫鬟 丫头 侍女 侍卫 护卫 随从 仆人 心腹 副将 麾下 婢女 小厮 书童 暗卫 副手 副官 特助 亲信 乳母 奶娘 宫女
		friend: 朋友 好友 挚友 闺蜜 死党 发小 知己 至交 故交 盟友 青梅竹马 哥们
		peer: 同事 同学 同桌 同窗 室友 搭档 战友 队友 邻居 师兄 师姐 师弟 师妹 大师兄 小师妹 师叔 师伯 师侄 学长 学姐 学弟 学妹 合伙人 经纪人 同门 舍友
		enemy: 仇人 敌人 死敌 宿敌 死对头 对手 情敌 仇家 冤家 劲敌   guardian: 监护人
	pair=
		sibling.pair: 兄妹 姐弟 姊弟 双胞胎 亲兄弟 亲姐妹   friend.pair: 兄弟 姐妹 姊妹
		cousin.pair: 表兄妹 表兄弟 表姐弟 表姐妹 堂兄妹 堂兄弟 堂姐弟 堂姐妹 表亲
		parent.pair: 父子 父女 母子 母女   grandparent.pair: 祖孙 爷孙   uncle.pair: 叔侄 舅甥 姑侄
		spouse.pair: 夫妻 夫妇 两口子   lover.pair: 情侣   mentor.pair: 师徒 师生   superior.pair: 主仆 上下级
	bond=
		parent.f: 生下   spouse.f: 嫁给 嫁与   spouse.m: 娶 迎娶   admirer: 爱上 暗恋 深爱 爱慕 倾心于
		enemy: 痛恨 憎恨 恨透   pupil: 师从 师承   subordinate: 效忠 效忠于 听命于 投靠
	union=
		spouse: 结婚 成亲 成婚 完婚 结了婚 成了亲   spouse.former: 离婚 离了婚 和离   lover: 订婚 定亲 订了婚 相恋 谈恋爱 交往 有婚约   lover.former: 分手
		sibling.step: 结拜 结义   enemy: 势不两立 不共戴天 结仇 有仇
	seat=
		member: 加入 拜入 效力于 就职于 任职于 供职于 就读于 隶属于 考入 考进 分到 调到
		superior: 执掌 创立 创办 掌管   resident: 住在 家住 定居 定居在 居住在 搬到 搬进 隐居在
	post= member: 成员 弟子 长老 员工 学生 队员 职员 一员   superior: 掌门 宗主 帮主 教主 门主 会长 董事长 总裁 老板 局长 队长 首领 城主 校长
	grade= .step: 干 结拜 结义   .former: 前 前任   .: 亲 亲生 同胞 嫡亲 双胞胎 孪生
	lasting= mentor: 教了 带了   subordinate: 跟了 伺候了
	mate= spouse.f: 太太 夫人 内人   spouse.m: 先生 男人   spouse: 爱人
	role= @kin @tie @pair @bond @lasting @mate @union @seat @post @grade   .: 是 的 关系
		parent.m: 父   parent.f: 母   child.m: 子   child.f: 女   grandchild.m: 孙   nephew.m: 侄   child: 孩子 子女   sibling.m.elder: 兄   spouse.f: 妻   spouse.m: 夫   spouse: 配偶   mentor: 师   pupil: 徒
`}

var rolesJa = Grammar{Classes: `
	kin=
		parent.m: 父 父親 お父さん 父さん 父上 お父様 親父 パパ 実父 父ちゃん
		parent.f: 母 母親 お母さん 母さん 母上 お母様 おふくろ ママ 実母 母ちゃん
		parent.m.step: 養父 継父 義父   parent.f.step: 養母 継母 義母   parent.step: 育ての親
		child.m: 息子 長男 次男 三男 一人息子 ひとり息子 せがれ 倅   child.f: 娘 長女 次女 三女 一人娘 ひとり娘 愛娘
		child.step: 養子   child.f.step: 養女
		sibling.m.elder: 兄 お兄さん 兄さん お兄ちゃん 兄ちゃん 兄上 お兄様 兄様 実兄 兄貴   sibling.m.younger: 弟 実弟
		sibling.f.elder: 姉 お姉さん 姉さん お姉ちゃん 姉ちゃん 姉上 お姉様 姉様 実姉 姉貴   sibling.f.younger: 妹 実妹
		sibling.m.elder.step: 義兄   sibling.m.younger.step: 義弟   sibling.f.elder.step: 義姉   sibling.f.younger.step: 義妹
		grandparent.m: 祖父 おじいちゃん じいちゃん お祖父様   grandparent.f: 祖母 おばあちゃん ばあちゃん お祖母様
		grandchild: 孫   grandchild.f: 孫娘   grandchild.m: 孫息子
		ancestor.m: 曾祖父   ancestor.f: 曾祖母   descendant: 曾孫 ひ孫 子孫
		uncle.m: 叔父 伯父 叔父さん 伯父さん   uncle.f: 叔母 伯母 叔母さん 伯母さん   nephew.m: 甥 甥っ子   nephew.f: 姪 姪っ子
		cousin: いとこ 従兄弟 従姉妹   cousin.m.elder: 従兄   cousin.m.younger: 従弟   cousin.f.elder: 従姉   cousin.f.younger: 従妹
		spouse.m: 夫 旦那 亭主   spouse.f: 妻 奥さん 女房 家内 嫁   spouse.f.former: 未亡人 前妻   inlaw.m: 舅 婿   inlaw.f: 姑 兄嫁
	tie=
		lover: 恋人 婚約者 許嫁 許婚 愛人   lover.m: 彼氏   lover.m.former: 元カレ 元彼   lover.f.former: 元カノ   beloved: 想い人
		mentor: 師匠 恩師 師 担任 コーチ 家庭教師   pupil: 弟子 教え子 一番弟子 愛弟子
		superior: 上司 主君 雇い主 上官 上役   subordinate: 部下 従者 侍女 執事 メイド 秘書 助手 家臣 護衛 側近 副官 主治医 手下 子分 使い魔 右腕
		friend: 親友 友人 友達 友だち 幼なじみ 幼馴染 幼馴染み 相棒 相方 盟友 悪友 仲間
		peer: 同僚 同級生 クラスメイト 同期 先輩 後輩 ルームメイト 隣人 兄弟子 姉弟子 弟弟子 妹弟子
		enemy: ライバル 宿敵 仇 仇敵 好敵手 天敵 恋敵   guardian: 後見人 保護者
	pair=
		sibling.pair: 兄弟 姉妹 兄妹 姉弟 双子 きょうだい   parent.pair: 親子 父子 母子 父娘 母娘
		spouse.pair: 夫婦 夫妻   enemy.pair: 犬猿の仲   mentor.pair: 師弟   superior.pair: 主従
	bond=
		parent.f: 産んだ   spouse: 結婚 嫁いだ 嫁いで   spouse.former: 離婚   lover: 婚約 付き合って 交際   admirer: 恋をし 恋して 惚れ 愛して 片想い 片思い
		enemy: 憎んで 敵対   pupil: 師事 弟子入り   subordinate: 仕えて 仕える
	seat= member: 所属 入部 入団 入社 入学 勤めて 勤める 通って 通う   resident: 住んで 住む 暮らして 暮らす 引っ越し 在住
	post= member: 一員 部員 団員 社員 生徒 メンバー 顧問   superior: 部長 団長 会長 社長 隊長 リーダー 当主 領主
	grade= .step: 義理の 育ての   .former: 元 元の 前の   .paternal: 父方の   .maternal: 母方の
		.: 実の 双子の 腹違いの 異母 異父 生みの
	role= @kin @tie @pair @bond @seat @post @grade   parent: 親   child: 子 子供   spouse: 配偶者   .: の である 関係
`}
