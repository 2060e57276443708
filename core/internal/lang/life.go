package lang

// In these rules V, or else the cue, is a fact of A's life. The class "region"
// holds places so wide that a town may lie inside them. A "has" gives B siblings,
// as in relations.go, and "ranks" gives A a place among hers.

var lifeEn = Grammar{Classes: `
	job= doctor surgeon nurse physician dentist vet pharmacist midwife healer lawyer solicitor barrister attorney
		detective inspector policeman policewoman police_officer sheriff soldier sailor pilot knight mercenary spy assassin
		thief smuggler teacher schoolteacher professor librarian scientist engineer programmer architect accountant banker
		clerk journalist reporter writer novelist poet editor painter artist musician singer actor actress photographer
		baker butcher cook chef waiter waitress bartender innkeeper farmer fisherman hunter shepherd miner blacksmith carpenter
		mechanic tailor seamstress merchant shopkeeper priest clergyman monk nun wizard witch mage alchemist
	nowhere= january february march april may june july august september october november december i
		monday tuesday wednesday thursday friday saturday sunday christmas easter
	region= wide: england scotland wales ireland britain france germany italy spain portugal poland russia china japan korea india
		america canada mexico brazil australia africa europe asia county province kingdom empire north south east west
		yorkshire cornwall devon kent california texas ohio florida maine georgia virginia oregon michigan illinois
	age= @number years year old aged and
	then= when whenever until since by_the_time before after
	tens= 0 thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
	siblingless= no_siblings no_brothers_or_sisters no_sisters_or_brothers no_brother_or_sister no_brothers_and_no_sisters
		no_brothers_,_no_sisters neither_brother_nor_sister neither_brothers_nor_sisters
	aged= on in and but now that this today last next with years_old year_old years_of_age
`, Rules: `
	none: @then @who @aux? @be|turned @adverb* @number+ <years_old|years_of_age>
	past_age: A @aux? @adverb* @be|turned @adverb* V:@number+ <years_old|years_of_age> when|at_the_time|then
	age:  A @aux? @adverb* @be|turned @adverb* V:@number+ <years_old|years_of_age>
	age:  A:#character , who_was|who_is? @adverb|aged* V:@number+ <years_old|years_of_age>
	age:  V:@number+ <year_old> ~1 A:#character
	age:  A @be|, a|an ~1 V:@number+ <year_old>
	age:  ^ at? @adverb* V:@number+ <years_old|years_of_age> ~~6 , A @be|@aux|@deed|-ed !the|-ed
	age:  A @be a|an ~2 @stranger of V:@number+ <years>
	none: since|before|until|after|for @who 's? @number+ th|st|nd|rd? <birthday>
	age:  A 's? V:@number+ th|st|nd|rd? <birthday>
	age:  A @be a ~1 <man|woman|girl|boy|widow|widower|lad> of V:@number+ ^
	aged: A:#character , @adverb? <@tens> V:@number? ^|and
	age:  for|as a ~1 <man|woman|girl|boy> of V:@number+ ^
	age:  in A 's? V:@number+ <years> of_life|on_earth|^
	age:  A @be ...12 , <at> V:@number+ ^
	age:  A gave|put @owner <age> as|at V:@number+
	none: <was|is> one ^|of|and
	none: <was|is> @number* first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last
	age:  A <blew_out> @owner? V:@number+ candles
	none: @then @who @aux? @adverb* <was|turned|is> @adverb* @number
	past_age: A @aux? @adverb* <was|turned> @adverb* V:@number+ when|at_the_time|then
	age:  A @aux? @adverb* <was|is|am|'m|turned|turns> @adverb|turning* V:@number+ ^|@aged !of|a_half
	age:  A:#character , @adverb? <aged|age|now|at> V:@number+ ^
	age:  ^|and|but|even <at> the_age_of? @adverb? V:@number+ ,? A @adverb? was|is|had|has|knew|could|felt|looked|owned|weighed|stood|saw_no !-ed|been|left|gone
	age:  ^|and|but|even <at> the_age_of? @adverb? V:@number+ ,? A @aux? still|already|no_longer
	age:  A:#character , who @aux? @adverb* <was|is|turned> @adverb* V:@number+ ^|@aged
	age:  A @aux? @adverb* <celebrated|reached|passed> @owner V:@number+ th|st|nd|rd? year
	aged: ^ now|newly|just|only|barely|still <@tens> V:@number? ~~6 , A:#character
	none: <born|native_of|raised|grew_up> ~3 @nowhere
	birthplace: A @aux? @be|, @adverb? <born> ~~4 in|at|on|outside|near the? V:#location|%capital+ !'s
	birthplace: A @aux? <first_saw_the_light|first_saw_the_light_of_day|come_into_the_world|came_into_the_world> in|at V:#location|%capital+ !'s
	birthplace: ^|and|though|although <born> and_raised|and_bred|and_brought_up? in|at|on the? V:#location|%capital+ !'s
	birthplace: V:#location|%capital+ ,|@be the? ~2 where|in_which A @aux? @be <born>
	birthplace: V:#location|%capital+ ,|@be the city|town|village|place|land|island|country of A 's? <birth>
	birthplace: A 's? <birth> in|at V:#location|%capital+ !'s
	birthplace: A 's? <birth> certificate ~2 V:#location|%capital+ ^
	birthplace: A 's? place of <birth> @be|:|as V:#location|%capital+
	birthplace: A , who @aux? @be <born> ~3 in|at V:#location|%capital+ !'s
	birthplace: A @aux? @be|, a|an? V:#location|%capital+ <native> ^|and|who|by
	birthplace: ^ a|an V:#location|%capital+ <native> ^
	birthplace: A @be|, a|an V:#location|%capital+ man|woman|girl|boy|lad ,? <born> and_bred|and_raised
	birthplace: A @be|, V:#location|%capital+ <born> and_bred|and_raised|^
	birthplace: V:#location|%capital <born> A:#character
	birthplace: A @be|, a <native_of> V:#location|%capital+
	birthplace: ^ a <native_of> V:#location|%capital+ ,
	birthplace: A 's? <birthplace|native_town|native_city|native_village|native> ,|@be|of V:#location|%capital+
	birthplace: V:#location|%capital+ ,|@be A 's? <birthplace>
	only_child: A @aux? @adverb* @be|,|grew_up|grown_up @adverb* an|the|as_an <only_child>
	only_child: A @be|, @who 's? parents|@kin 's|'? <only_child>
	only_child: A @aux? @adverb* @be|, the <only_child> of
	only_child: ^|up|as|being|been|raised an|the <only_child>
	only_child: A:#character , @who 's ~2 <only_child>
	only_child: like most|all|many|every|any <only_child|only_children>
	only_child: A @aux? @adverb? @aux|grew_up_with|grown_up_with <@siblingless>
	only_child: A @aux? <never_had|grew_up_without|grown_up_without> a|any? siblings|sibling|brothers_or_sisters|brother_or_sister|brother_or_a_sister
	only_child: A did|didn|does|doesn not|'t <have> any siblings|brothers_or_sisters
	only_child: A 's? parents @aux? @aux <no_other_children|no_other_child>
	only_child: ^ having|with? <@siblingless>
	has: B 's? @number|many|several|both V:@grade? <brothers|sisters|siblings>
	has: B and @owner V:@grade? <brothers|sisters|siblings>
	ranks: A @be the <youngest|eldest|oldest|middle> child? of @number ^|children|and|girls|boys|sisters|brothers
	has: B 's? V:older|younger|elder|little|big <brothers|sisters|siblings>
	occupation: A @aux? @adverb* @be|worked_as|works_as a|an|the ~2 <@job> ^|and|in|at|by|who|for|with|from
	occupation: A:#character , a|an|the ~2 <@job> ^|in|at|by|who|for|with|of|from
	occupation: the <@job> ,? A:#character ^|@deed|-ed
`}

var lifeZh = Grammar{Classes: `
	job= 医生 大夫 郎中 护士 法医 律师 法官 检察官 警察 刑警 警官 侦探 捕快 军人 士兵 飞行员 杀手 刺客 镖师 教师 教授 科学家 工程师 程序员
		设计师 建筑师 会计 记者 作家 编辑 画家 歌手 演员 导演 摄影师 厨师 厨子 服务员 农民 渔夫 猎人 猎户 铁匠 木匠 裁缝 商人 炼丹师 魔法师 剑修 主播
	region= wide: 省 国 洲 域 东北 西北 西南 江南 南方 北方 中原 塞外 河北 河南 山东 山西 湖北 湖南 广东 广西 江苏 浙江 安徽 福建 江西 四川 贵州 云南
		陕西 甘肃 青海 辽宁 吉林 黑龙江 海南 台湾 新疆 西藏 宁夏 内蒙古 日本
	town= 北京 上海 天津 重庆 广州 深圳 南京 杭州 苏州 扬州 成都 武汉 西安 长沙 沈阳 哈尔滨 大连 青岛 济南 厦门 福州 昆明 郑州 洛阳 长安 金陵 香港 台北 台南 台中 高雄
		太原 兰州 合肥 南昌 贵阳 南宁 长春 石家庄 宁波 无锡 温州 绍兴 徐州 桂林 开封 泉州 汕头 珠海 澳门 拉萨 银川 西宁 海口 乌鲁木齐 呼和浩特 新竹 花莲 基隆
	nowhere= 0 一九 二〇 年 月 春天 夏天 秋天 冬天 一个 这 那 家庭 世家 农村 乡下 乱世 豪门 此 盛世 末世 寒门 本地 当地 医院 哪 什么 富贵 书香 帝王
	age= @number 岁 周岁
	then= 那年 时 的时候 那会 起 开始 以前 之前 以后 之后 前 后 就 便 上 那一年 左右 出头 来 多
	only= 家中独子 家里的独子 家中独女 家里的独女 没有兄弟也没有姐妹 独生女 独生子 独生子女 独苗 独女 唯一的孩子 没有兄弟姐妹 没有兄弟姊妹 无兄弟姐妹 没有任何兄弟姐妹 没兄弟姐妹 没有手足 唯一的骨肉 无兄无弟 上无兄姐
`, Rules: `
	none: 大|小|差|长|相差|年长 了? @who? @number+ <岁>
	age:  V:@number+ <岁> 的 ~3 A:#character
	age:  A ~4 那年|时 才|刚|只有? V:@number+ <岁> ^
	age:  ^ V:@number+ <岁> 这年|这一年|生日这天 ,? A:#character
	age:  A V:@number+ <岁> 这年|这一年
	age:  ^ V:@number+ <岁> 的 人|年纪 了? ^
	age:  A @adverb* 是 一? 个 V:@number+ <岁> 的 ~2 @stranger|@job|学生 ^
	none: <岁> @then|的
	none: <岁> 参军|入伍|入党|入学|上山|进|出道|离家|结婚|嫁|丧|开|学|考|登基|出家|拜
	age:  A ,? 今年|现年|年方|年仅|如今|@adverb* 刚|刚满|满|年满|有|是|不过? V:@number+ <岁|周岁>
	age:  ^ 今年|现年|年方|年仅|时年 @adverb* 刚|刚满|满? V:@number+ <岁|周岁>
	none: 看起来|看上去|像|约|少说|不到|超过|近|至少|享年|活到|等到|直到 ~2 @number+ <岁>
	age:  ^ @adverb* V:@number+ <岁|周岁> ^|了
	age:  A ~6 V:@number+ <岁|周岁> ^|了
	aged: A ,? @adverb|今年* <十|二十|三十|四十|五十|六十|七十|八十> V:@number? 了 ^
	aged: A ,? @adverb* 今年|才|刚|刚满|已经|都|年方|年仅|也才 <十|二十|三十|四十|五十|六十|七十|八十> V:@number? ^
	age:  A 的|过|刚过完|过完|过了 V:@number+ <岁生日|岁的生日|岁生辰>
	age:  A ,? <今年|年方|现年> @adverb* 刚|刚满|满|整|整整? V:@number+ V:有? V:@number? ^|了|整
	age:  ^ <今年|年方|现年> @adverb* 刚|刚满|满|整|整整? V:@number+ V:有? V:@number? ^|了|整
	none: <出生在|出生于|生于|生在|出生地是> ~2 @nowhere
	birthplace: <出生在|出生于|生于|生在|出生地是> V:#location|@town|@region ^|的|长|一
	none: <出生在|出生于|生于|生在> ~6 之家|人家|家里|家庭|世家
	birthplace: A ~4 <出生在|出生于|生于|生在|出生地是> V:~6 ^|的|长在|长于
	birthplace: ^ <出生在|出生于> V:~6 ^|的
	birthplace: 在 !@nowhere V:~5 <出生|土生土长> 长大? 的 A:#character
	birthplace: A ~4 在 !@nowhere V:~5 <出生|土生土长>
	birthplace: <土生土长的|地道的|地地道道的> !@nowhere V:~4 人|姑娘
	birthplace: A ,? @adverb* <是|乃> 个? @region? V:#location|@town|@region 人|人氏 ^
	birthplace: A ,? @adverb* <是|乃> V:~5 V:县|市|镇|村|州|府 人|人氏 ^
	birthplace: V:#location|@town @adverb* 是 A <出生> 的 地方
	birthplace: A 的? <出生地> ,? V:#location|@town
	only_child: <@only> 的? A:#character
	only_child: A ~10 <@only>
	only_child: A:#character 的 父母|爹娘|爸妈|爹妈 <只生了|就生了|只有|就只有|就> 他|她 一个|这一个|这么一个 ^|孩子
	only_child: A 家 只有|就 他|她 <一个孩子>
	only_child: 只有|就 A 一个 儿子|女儿 , @adverb|再* <没有别的孩子>
	only_child: 只有|就 A <一个孩子|这一个孩子|这么一个孩子>
	only_child: <只生了|就生了|只生下|只有|就只有|只得|只得了> A 一个|这一个|这么一个 ^|孩子
	only_child: ^ ~8 <@only> ^
	has: B 的? 那? @number|几 个|位 V:@grade? <哥哥|姐姐|弟弟|妹妹|兄长>
	has: B 上面|下面|上头|底下|家里? @adverb* 有 @number|几 个 V:@grade? <哥哥|姐姐|弟弟|妹妹|兄长>
	ranks: A ~3 <排行老二|排行老三|排行老四|排行老幺|排行第二|排行第三|排行最小>
	occupation: A @adverb* 是|当了|做了|当上了|成了 ~8 <@job> ^
	occupation: <@job> A:#character
`}

var lifeJa = Grammar{Classes: `
	job= 医者 医師 看護師 薬師 弁護士 検事 刑事 警察官 探偵 軍人 兵士 騎士 傭兵 冒険者 教師 教授 研究者 技師 エンジニア 会社員 記者 作家 小説家
		編集者 画家 漫画家 歌手 俳優 女優 料理人 店主 店員 農家 漁師 猟師 鍛冶屋 鍛冶師 大工 商人 神官 僧侶 魔術師 魔法使い 錬金術師 受付嬢 司書
	region= wide: 県 国 州 地方 北海道 東北 関東 関西 四国 九州 沖縄 神奈川 愛知 兵庫 宮城 岩手 石川 愛媛 香川 島根 三重 滋賀 群馬 茨城 日本
	nowhere= 0 年 月 春 夏 秋 冬 家 昭和 平成 令和 大正 明治 病院 田舎 貴族 平民 大学 高校 早 遅
	age= @number 歳 才
	only= 一人っ子 ひとりっ子 一人娘 ひとり娘 一人息子 ひとり息子 兄弟はいない 兄弟がいない きょうだいはいない きょうだいがいない 兄弟姉妹はいない 兄弟姉妹がいない
		兄も姉も弟も妹もいない 兄弟のいない きょうだいのいない 兄弟はおらず 兄弟もいない 兄弟はいなかった 兄弟がいなかった 一粒種 独りっ子
`, Rules: `
	none: <歳|才> の時|のとき|の頃|のころ|の春|の夏|の秋|の冬|年上|年下|上|下|違|差|から|まで|で_亡|くらい|ほど|離れ|に見え|には見え|ぐらい|前後
	none: <歳|才> で !^|ある|あり|あっ|す|し
	age:  V:@number+ <歳|才> の|になる|になった|になったばかりの %noun* ,? A:#character
	none: <歳|才> の|になる @stranger|@kin !@copula
	age:  A は|が|も|, ,? 今年で|今年|もう|まだ|現在|先月|今日で* ,? V:@number+ <歳|才>
	age:  ^|今年|今年で|もう V:@number+ <になる|になった|になったばかりの> A:#character
	age:  A は|も ~~6 V:@number+ <になった|になる> ^|ばかり|が|のに|と
	age:  A は|も ,? 今年|今年で|もう V:@number+ <になる|になった>
	age:  A は|も ,? <今年で|もう> V:@number+ だ|です|である|^
	aged: A:#character , <0> ^ は|が|の|を
	age:  A は|も ~~12 V:@number+ <歳|才> @copula|にな|を迎え|^
	age:  A の|は ,? V:@number+ <歳の誕生日>
	age:  ^ 今年で|今年|もう|まだ|現在? V:@number+ <歳|才> だ|です|になる|になった|である|^
	none: @nowhere で|に|の? <生まれ|生まれた|生まれ育った|出身>
	none: <生まれ変|生まれつ|生まれて初>
	birthplace: V:#location|%noun+ の? <生まれ|出身> の|である A:#character
	birthplace: V:#location|%noun+ で|に <生まれた|生まれ育った> A:#character
	birthplace: <生まれも育ちも> V:#location|%noun+ の|という|である A:#character
	birthplace: <生まれも育ちも|出生地は|出身地は|生まれは|出身は|生まれ故郷は|生まれ故郷の|生まれ故郷である|生まれたのは> ,? !@nowhere V:#location|%noun+
	birthplace: A が|の <生まれた|生まれ育った> !@nowhere|日|頃|時|とき|ころ|翌|直 V:#location|%noun+ の|は|に|で|へ
	birthplace: A は|が|も ,? ~6 V:#location|%noun+ で|に|の? <生まれ|生まれた|生まれ育った|出身>
	birthplace: ^ V:#location|%noun+ で|の? <生まれ|生まれた|生まれ育った|出身> ^|@copula
	none:       <@only> @denial
	only_child: <@only> の|である|として育った|で育った? A:#character
	only_child: A は|が|も|には|に ,? ~10 <@only>
	only_child: ^ <一人っ子|ひとりっ子> @copula
	ranks: A は ,? @number 人 <きょうだい|兄弟|姉妹> の
	occupation: A は ,? ~~12 <@job> @copula|をして|として
	occupation: <@job> の|である? A:#character
`}
