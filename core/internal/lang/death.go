package lang

// In these rules A dies, or turns out to be alive; with no A, it is whoever the
// sentence is about. A "late" person is dead, but may only share a name with one who lives.

var deathEn = Grammar{Classes: `
	dies= died dies perished passed_away passes_away bled_to_death bled_out froze_to_death frozen_to_death starved_to_death
		burned_to_death burnt_to_death choked_to_death drowned suffocated committed_suicide fell_dead fallen_dead dropped_dead
		lay_dead never_woke never_awoke did_not_survive didn't_survive not_survived never_regained_consciousness flatlined
		never_got_up_again did_not_get_up_again never_rose_again never_stirred_again never_breathed_again
		did_not_breathe_again never_drew_another_breath died_of fell_in_battle gave_up_the_ghost
	slain= dead killed murdered slain executed beheaded hanged assassinated buried cremated interred entombed laid_to_rest
		lynched guillotined garrotted strangled shot_dead struck_dead found_dead pronounced_dead declared_dead gunned_down
		put_to_death burned_at_the_stake burnt_at_the_stake burned_as_a burnt_as_a burned_alive lost_at_sea lost_with_all_hands
	slays= killed kills murdered slew slain executed beheaded assassinated strangled hanged buried cremated mourned gunned_down
	figure= on_arrival_at of_embarrassment of_shame of_boredom of_laughter of_curiosity laughing inside a_little again twice
		a_thousand on_stage onstage to_know in_work in_paperwork in_thought in_debt in_a_book in_his_work in_her_work
		his_sorrows her_sorrows
	utterly= tired serious wrong right set last drunk asleep silent still calm certain sure quiet weight meat broke ahead
		centre center on_his_feet on_her_feet to_the_world to_me to_her to_him against
	remains= widow widower funeral corpse grave coffin casket ashes tomb headstone gravestone autopsy death murder obituary
		dead_body lifeless_body funeral_pyre memorial_service burial execution inquest post_mortem death_certificate
		killer murderer suicide eulogy
	cause= fever plague cancer sea river illness pneumonia sickness stroke attack flu influenza cholera consumption typhus
		pox infection tumour tumor disease war flood avalanche death
	vital= heart chest throat neck skull head ribs eye temple spine belly gut lung lungs breast
	weapon= arrow bolt bullet blade sword spear knife axe dagger shot round shell lance
	wounded= shot stabbed poisoned crushed run_over run_down run_through cut_down struck_down impaled gored trampled mauled
	sinks= fell falls slumped collapsed crumpled toppled dropped sagged sank pitched slid went_down lay jumped staggered
	ends= for_good forever for_ever for_the_last_time and_did_not and_never
`, Rules: `
	none:  <@dies|@slain> @figure
	none:  <dead> @utterly
	none:  <buried> under|alive|beneath ~2 !oak|tree|yew|elm|willow|stone|widowed|body_was_never_found|his_bones|her_bones|cairn|earth|chapel|church|floor paperwork|work|snow|rubble|blankets|pile|mountain|heap|^
	none:  <buried|killed|drowned> his|her|it|them|time|herself_in|himself_in
	none:  <drowned> the|a|out|in_the_noise !next|following|same
	none:  <did_not_survive|didn't_survive|not_survived> the|a|her|his ~1 interview|audition|round|cut|meeting|reshuffle|election|probation
	none:  left @who? for <dead>
	none:  part_of|something_in|half_of|some_of|piece_of @who <@dies>
	none:  joke|heat|suspense|wait|waiting|shoes|stairs|look|irony|silence|guilt ~1 <killed|kills>
	none:  <buried> ~4 up_to|to_the_neck|to_his_neck|to_her_neck
	death: A @aux? @adverb|-ly* <@dies>
	death: A:#character , ...14 , @aux? @adverb|-ly* <@dies>
	death: A:#character , who @aux? <@dies>
	death: A:#character and #character @aux? @adverb* <@dies>
	death: and|then|but @aux? @adverb|-ly* <@dies>
	death: A @aux? @adverb|-ly* <breathed|drew|drawn|took|taken|gasped|let_out> @owner last|final ^|breath|in|on|at|that|before|just|a
	death: and|then <breathed|drew|took> @owner last|final ^|breath
	death: A @aux? @adverb|-ly* <lost|gave|given|took|taken|ended|laid_down> @owner own? life !savings|story|'s|to_the|back|in_his|in_her
	death: A @aux? @adverb|-ly* <killed|hanged|shot|drowned|poisoned> himself|herself !in_the_foot|laughing|with_work|trying|-ing
	death: A ~4 <to_his_death|to_her_death|met_his_end|met_her_end|met_his_death|met_her_death>
	death: A @aux? @adverb* <succumbed> ^|to_his|to_her|at|on|before|that|in
	death: A @aux? @adverb* <succumbed|lost_his_battle|lost_her_battle|lost_his_fight|lost_her_fight> to|with|against the|a? ~1 @cause
	death: A @aux? -ly? <slipped_away> ...8 in_his_sleep|in_her_sleep|peacefully|holding_his_hand|holding_her_hand|at_his_bedside|at_her_bedside
	death: A @aux? simply|just|finally|quietly <stopped_breathing> ^
	death: A @aux? <passed> -ly? in_his_sleep|in_her_sleep|in_the_night|peacefully
	death: A did|didn <not_live|not_last|'t_live|'t_last> to_see|through|the_night|until_morning|till_morning|out_the
	none:  bored|scared|frightened|worried|tickled|sick|embarrassed|thrilled|worked <to_death>
	death: A @aux? @be -ed|beaten|shot|torn|bitten <to_death>
	death: stabbed|beat|kicked|clubbed|shot|battered|choked A <to_death>
	death: and|then was @adverb|-ly* <@slain>
	death: watched|saw|let A <die>
	death: A @aux? @be <reported|listed|counted|confirmed> among_the? dead|killed
	death: was|were ...10 and <killed|slain|beheaded|hanged|executed|drowned> ^|outright|instantly|on_the_spot|at|in|before|where
	death: <mourned> A:him|her
	death: A @aux? @adverb* @be @adverb|-ly* stone? <@slain>
	death: A:#character , ...12 , @aux? @be @adverb* <@slain>
	death: found|pronounced|declared|shot|struck|left A <dead> !to
	death: A:#character lay|hung|sat ~6 <dead> ^|in|on|at|with|among|beside
	death: , @adverb|stone? <dead> ^|before|with|of|from|at
	death: found ...10 , <drowned|strangled|hanged|murdered> ^
	death: @cause ~~8 <took|taken|claimed|carried_off|finished> A ^|and|in|on|at|before|that|with_it|within|just|two|three
	death: @cause ~2 <carried> A off
	death: <cost|claimed|took|ended> A 's? @owner? life !savings|story|'s|in_his|in_her
	death: <claimed|took> the life of A
	death: <lowered> A 's? coffin? into_the_ground|into_the_grave|into_the_earth
	death: life|light went_out|gone_out|faded|drained of|from A 's? <eyes> @ends|and_he|and_she
	death: the <life> @aux? went_out_of|gone_out_of|left|drained_from|drained_out_of A
	death: <@slays> A:#character !'s|with_a_look|with_kindness|in_paperwork|under_a_pile|under_paperwork|at_chess
	death: they|we|#character ~1 <buried|cremated|hanged> A:him|her ^|in|at|on|beside|under|beneath|next|by|that|the|with|where|there|two|three
	death: <killed|killing> A:him|her instantly|outright|on_the_spot|at_once|where|before
	death: , <killing> A:#character !'s|with
	death: A 's? <head> rolled|fell|dropped ~3 scaffold|block|basket|straw|from_his_shoulders|from_her_shoulders
	death: brought|carried|bore|wrapped A 's? <body> up|home|ashore|in_a
	death: <laid|put> A to_rest|in_the_ground|in_the_earth
	death: <laid|put|lowered> A in|into ~4 grave|coffin|tomb|crypt
	late:  <the_late> A:#character
	none:  <death|murder|grave|killer|execution|suicide> -ly|%capital|grip|glare|stare|wish|sentence|warrant|threat|trial|case|board|face|voice|eyes|look|expression|tone|manner|smile|instinct|attempt|mission|mystery|of_the
	none:  <grave> !^|and|in|at|on|was|had|with|to|for|that|every|each|of
	none:  were <dead>
	none:  <death|murder|funeral|execution> would|could|might|will
	death: A:#character 's sudden|untimely|own|fresh|open? <@remains>
	death: A:@owner <widow|funeral|corpse|coffin|casket|ashes|headstone|dead_body|lifeless_body>
	death: <killed|claimed|drowned|died> ~5 ,? including|among_them A:#character
	death: <killed|claimed|drowned|died> ~4 , A:#character among_them|included
	death: A @aux? @be @number|long|a|some hours|days|weeks|months|years|hour|day|week|month|year? <dead>
	death: ^ <death> came_for|came_to|took|claimed|found A
	death: A @aux? @be <blown_to_pieces|blown_to_bits|torn_to_pieces|hacked_to_pieces>
	death: and was <blown_to_pieces|blown_to_bits|torn_to_pieces|hacked_to_pieces>
	death: <took|struck|cut|hacked|lopped> off? A:#character 's head off|with_one|with_a_single|from
	death: <struck_off|cut_off|hacked_off> A 's? head
	death: firing_squad|executioner|hangman ~1 <shot|hanged> A
	death: among the|those <dead|killed|slain|drowned|fallen> was? A:#character
	death: A @be among|one_of the|those <dead|killed|slain|drowned|fallen>
	death: A @aux? @be @adverb? <in_his_grave|in_her_grave|in_the_ground|six_feet_under>
	death: A 's? wound|wounds|injuries|illness <proved_fatal|was_fatal|were_fatal|was_mortal|proved_mortal>
	death: A ...8 -ed|drank|ate himself|herself <to_death>
	death: A @aux? <expired>
	death: <reduced|burned|turned> A:#character to_ash|to_ashes
	death: the <death|funeral|murder|corpse|grave|ashes|execution> of A:#character !'s
	death: found|buried|burned|burnt|identified|recovered|fished|cremated|claimed|viewed|embalmed A 's? <body|remains> !against|close|closer|to|up|tense|-ing
	death: pulled|dragged|hauled|cut A 's? <body> out|from|down
	death: the <body|remains> of A:#character !'s
	death: the <body|corpse|victim> ~4 was|as that_of? A:#character 's? ^
	death: A 's? <body|remains> @aux? @be? @adverb? found|buried|burned|recovered|identified|discovered|cremated|washed_up|washed_ashore|turned_up|surfaced|in_state|lay_in_state|lay_in_the_morgue
	death: A:#character 's <body|remains> @aux? @be pulled|cold|laid|brought|carried
	death: A 's? <heart> @aux? stopped|gave_out|given_out|failed beating? @ends|at
	death: A closed|shut @owner <eyes> for_good|forever|for_ever|for_the_last_time|and_never_opened
	alive: A @aux? @adverb* <came_back_to_life|come_back_to_life|rose_from_the_dead|risen_from_the_dead|faked_his_death|faked_her_death>
	alive: A @aux? @be <resurrected|alive_after_all|brought_back_to_life>
`}

var deathZh = Grammar{Classes: `
	dies= 去世 过世 逝世 离世 辞世 谢世 病逝 病故 病死 身亡 身故 丧命 丧生 殒命 毙命 陨落 身陨 阵亡 战死 殉职 殉国 殉情 殉难 牺牲 就义 捐躯 遇害 遇难 罹难
		驾崩 崩于 崩逝 宾天 殡天 薨 殁 卒于 圆寂 坐化 仙逝 寿终 亡故 往生 过身 夭折 暴毙 倒毙 猝死 横死 惨死 身死 而亡 而死 而终 而逝 死于 死在 死去 死亡
		气绝 断气 咽气 断了气 咽了气 没了气 绝了气息 咽下了最后一口气 咽下最后一口气 咽了最后一口气 吐出最后一口气
		停止了呼吸 停止呼吸 没了呼吸 没有了呼吸 没了气息 没有了气息 再无气息 气息全无 没了生息 再没了声息 再无声息 生机断绝 生机全无 断绝了生机
		停止了心跳 心脏停止了跳动 没了心跳 没了脉搏 没了生命体征 没有了生命体征 失去了生命 抢救无效 医治无效 不治 宣告死亡 当场死亡
		没能熬过 没熬过 没能挺过 没挺过 没能撑过 没能撑到天亮 没撑到天亮 没能活过 没能活下来 没能救回 没救回来 没救过来 没能救过来 没能抢救过来 没抢救过来 没能下手术台 没能下得了手术台 一头撞死 没能走下手术台
		再也没有醒 再也没醒 再没醒 再没有醒 再也没能醒 再也没有睁开 再也没睁开 再也没有起来 再也没能站起 再没起来 永远闭上 永远地闭上 安详地走了 永远地离开 永远离开 离开了人世 离开人世
		撒手人寰 撒手西去 撒手而去 与世长辞 溘然长逝 一命呜呼 一命归西 命丧 香消玉殒 驾鹤西去 魂归 含笑九泉 血溅当场 身首异处 人头落地 马革裹尸 葬身 尸骨无存 同归于尽
		魂飞魄散了 形神俱灭 神魂俱灭 身死道消 化为飞灰 灰飞烟灭 自刎 自缢 自尽 自杀身亡 摔死 坠亡 溺亡 冻死 饿死在 凉透 伏诛 被处决 下葬 入土 入殓 火化 享年 终年
		当场就没了 人就没了 人没了 丢了性命 送了命 没了命
	slain= 斩于 杀死 杀害 斩杀 击杀 诛杀 处死 赐死 处斩 问斩 斩首 枪毙 枪决 杖毙 毒死 刺死 射死 砍死 勒死 掐死 捅死 炸死 砸死 害死 击毙 撞死 烧死 淹死 绞死 灭口 封喉 毙了 砍了头
	remains= 尸体 尸首 尸身 遗体 尸骨 遗骸 葬礼 丧事 丧礼 后事 灵堂 灵位 灵柩 灵前 牌位 棺材 棺木 棺椁 骨灰 坟 墓 墓碑 头七 忌日 遗像 遗孀 追悼会 告别式 死 死因 尸检 讣告
	how= 随后 不久 很快 当夜 当晚 随之 就此 缓缓 彻底 当天 次日 最后 力竭 含恨 不幸 壮烈 含笑 安然 悄然 因病 伤重 重伤 顷刻 瞬间 立时 登时 顿时 转眼 从此 此后 之后 双双 活活 一同 人 整个人
	vital= 心口 胸口 胸膛 心脏 心窝 咽喉 喉咙 脖子 眉心 后心 太阳穴 头颅
`, Rules: `
	none:  <死死|寻死|找死|送死|该死|怕死|拼死|誓死|至死|装死|死去活来|死活|死党|死对头|死心|死敌|死穴|死板|死士|死战|死守|死罪|死刑|死讯|死期|死路|死角|不治之症|治不治|牺牲品|终年不|终年积|魂归故|没了气势|没了气力|没了气焰>
	none:  <死亡> !^|了|后
	none:  <身死> 战|守|命
	none:  <终年> !@number
	none:  <冻死> 了
	none:  堵|锁|钉|卡|困|累|吓|气|笑|烦|热|闷|定|写|心|社 <死在|死于|死去>
	none:  又|再次|老是|总是 <死|死在|死于>
	none:  被|遭 @who ~9 <@dies>
	none:  想|原地|恨不得|差点|屏住气|屏住呼吸|屏息 ,? 当场? <@dies>
	none:  <死|死在> 了? 在? 了? 第 ~3 关|局|回合
	none:  <牺牲> 了? !^|在|于
	none:  <没能熬过|没熬过|没能挺过|没挺过|没能撑过> ~3 试用|面试|考|轮|关|局|困|军训
	none:  <死> 了 心|这条心|@kin|@stranger|@number
	none:  哭得|吓得|气得|笑得|疼得|累得 ~4 <@dies>
	none:  <@dies> 之|一事|一说
	death: A:#character @adverb* 为|为了|替 ~2 @who ~6 <而死|而亡|牺牲|丧命|送了命|丢了性命> !的
	none:  @who <而死|而亡|而终|而逝>
	death: A @adverb|真的|是* <死> 了|后|的那|的时候|得
	death: A @adverb* 在|于 ~10 <@dies> !的|@kin|#character
	death: A @adverb* 在 @who 的? 怀|身|面|眼 ~5 <@dies> !的
	none:  养的|种的|演的|写的|家的|骑的|带的|买的 ~4 <@dies>
	death: A !的|把|将|为|替|对|给|在_等 ~9 <@dies> !的|@kin|#character
	death: ^ @adverb|@how* <@dies> !的|@kin|#character
	death: ^ @adverb|@how* 与|和 @who|@stranger? ~4 <同归于尽>
	death: ^ @adverb* 在|于 ~8 <去世|病逝|离世|辞世|病故|坐化|圆寂|牺牲|殉职|阵亡|自尽|自缢> !的
	death: 月|天|年|日|夜|后|时|里|中|下|上|前 @adverb|@how* <@dies> 了? ^
	death: 就|便 <@dies> ^
	death: ^ ~4 <身亡|而亡|而死|毙命|气绝|断了气|咽了气|斩首示众|枭首示众|就地正法> !的
	death: ^ @adverb|@how* <死> 了 ^
	none:  吓|惊|怕|骇 ...10 <魂飞魄散>
	death: ^ @adverb|@how* <魂飞魄散>
	death: 确认|证实|宣布|宣告 了? A 的? <死亡>
	death: A @adverb* <去世的|过世的|死去的> 那|时候|第|当|前
	late:  <已故的|已故|死去的|去世的|过世的> A:#character
	death: A @adverb* 被|遭 @who|@stranger? ~8 <@slain> !的
	death: ^ @adverb|@how* 被 人|一|乱|活活|当场|@stranger ~4 <@slain> !的
	death: A @adverb* 被 ~6 <斩> 了 ^
	death: A @adverb* 被 ~4 <葬在|葬于|安葬|埋葬>
	death: 将|把 A ~5 <@slain|葬在|葬于|葬入|安葬|埋葬|葬了|埋在|埋了>
	death: <@slain|安葬|埋葬|杀|葬|埋|斩> 了 A:#character !的|@kin|一个|个
	death: <要了|夺走了|夺去了|结果了|取了|带走了> A 的? 命|性命|生命
	death: 给|为|替 A:#character <收尸|送葬|守灵|出殡|发丧|送终|办丧事|办后事|办了丧事|料理后事|上坟|烧纸|烧了纸|扫墓|戴孝>
	death: A:#character 的|之 <@remains>
	death: A 的 <尸体|尸首|尸身|遗体|葬礼|灵柩|骨灰|墓碑|遗像>
	death: A 的 <人头|头颅|首级> ~4 落|滚|挂|悬|飞
	death: 砍下|斩下|割下 了? A 的? <人头|头颅|首级|脑袋>
	death: A 的 <心跳|呼吸|心脏> ~4 永远|彻底 地? 停
	death: A 的 <生命> ~4 定格|停在|走到了尽头
	death: A 是 ~8 <咽气|断气|病死|战死|牺牲|自尽|下葬> 的 ^
	death: A ~~8 <走得很安详|走得安详>
	death: A 是 ~6 <走的|没的> ^ ~~12 病|癌|葬|殡|岁
	death: A ~6 一具 ~4 <尸|尸体|尸首>
	death: A 被 ~4 <炸得粉身碎骨|炸成碎片|碎尸万段|撕成碎片|五马分尸>
	death: 把|将 A ~3 进|入 了? <棺材|棺木|棺>
	death: A:#character <坟前|墓前|坟头|灵前>
	death: A 的 <魂灯|命灯|命牌|本命玉牌> ~3 灭|碎
	death: <死者> @adverb* 是|名叫|叫 A:#character !的
	alive: A @adverb* <复活了|死而复生|活了过来|还活着|并没有死>
`}

var deathJa = Grammar{Classes: `
	dies= 死んだ 死んで 死に 死亡 死去 亡くな 亡くなった 息を引き取 息をひきと 息絶え 命を落と 命を失 命を散ら 命を絶 落命 絶命 事切れ こと切れ
		戦死 病死 急死 溺死 焼死 凍死 餓死 事故死 即死 討ち死に 殉職 殉死 他界 逝っ 逝き 逝去 急逝 崩御 永眠 往生を遂げ 大往生 最期を遂げ 最期を迎え
		世を去 帰らぬ人 不帰の 天に召され 鬼籍に 永遠の眠り 還らぬ人 生涯を閉じ 生涯を終え 生涯に幕 享年 自害 自決 自刃 切腹して果て 腹を切って果て 自殺した
		殺され 殺害され 処刑され 暗殺され 射殺され 刺殺され 討ち取られ 首を刎ねられ 首をはねられ 埋葬され 葬られ 荼毘に 火葬され
		二度と目を覚まさ 二度と目を開け 二度と開けなかっ 二度と目覚め 二度と起き上が 二度と動かな 目を覚ますことはな 目を開けることはな 息をしていな 助からなかっ
	remains= 死亡 遺体 死体 亡骸 なきがら 遺骨 遺灰 葬儀 葬式 告別式 通夜 墓 墓前 墓石 墓標 棺 位牌 遺影 命日 初七日 四十九日 一周忌 訃報 死因 死 最期 形見 遺品
	vital= 胸 心臓 喉 首 頭 眉間 腹
`, Rules: `
	none:  <死角|死守|死闘|死神|死ぬ|死にそう|死にかけ|死にたい|死にたく|死に物狂い|死にもの狂い|死んでも|墓穴|死力|必死|死に際|死に場所>
	none:  <@dies> よう|ふり|魚|目|させ|いな|いない|はいな|はしな|ない|ず|そう|かけ|る|れば|わけ|せん|ません|などいな|たまる
	none:  社会的に|精神的に|恥ずかしくて|心が|目が|また|何度も <@dies>
	late:  <亡くなった|死んだ|亡き|故> A:#character
	none:  #character は ~6 %noun が ~2 <死んで|死んだ|死に|亡くな|亡くなった>
	death: A は|が|も ,? ~~24 <@dies> !@kin|@stranger
	death: A は ,? ~~10 #character を|の|に ~~14 <@dies> !@kin|@stranger
	death: A:#character の <@remains> !%noun
	none:  %noun が|は|も ~3 <@dies>
	death: <@dies> !@kin|@stranger ~8 ^
	death: A の <遺体|死体|亡骸|遺骨|葬儀|葬式> !%noun
	death: A の <心臓|鼓動|呼吸> は|が ~~8 止まった !よう|か
	death: A の <命> を|は|が ~4 奪っ|奪わ|絶っ|尽き|消え
	death: A は|が ~~10 <命を奪われた|命を奪われ> !かけ|そう|る
	death: A は|が ~~12 <遺体|死体> で|となって|として 発見|見つか
	death: A の <首> を|が ~4 刎ね|はね|落ち|転が
	death: A:#character を ~6 <殺した|殺し|斬り殺|刺し殺|撃ち殺|葬っ|埋葬し|看取っ|弔っ|亡くし|討ち取っ>
	alive: A は|が ~6 <生き返った|生きていた|蘇った|息を吹き返した>
`}
