package lang

// The Chinese grammars are written in simplified characters, and match traditional ones too.

// peopleZh finds those in a sentence who have no name there.
var peopleZh = Grammar{Classes: `
	pronoun= male: 他   female: 她
	crowd= others: 他们 她们 其他 他人 我们 你们 咱们 吉他 自我
	who= #character @pronoun @crowd   speaker: 我 俺 吾 本座 老夫   hearer: 你 您 汝   self: 自己 自家
	stranger= .m: 男人 男子 男孩 少年 老者 老头 汉子 大汉   .f: 女人 女子 女孩 少女 老太太 姑娘 妇人
		.: 青年 老人 孩子 小孩 婴儿 那人 此人 有人 来人
		一人 个人 对方 众人 客人 医生 护士 警察 士兵 死者 凶手 刺客 掌柜 伙计 小二 和尚 道士 皇帝 猫 狗 狼 的人
		家伙 娃 娃娃 宝宝 小子 小伙 同伴 路人 坐骑 战马 妖兽 受害人 病人
	barrier= @who @kin @tie @stranger 不 没 未 非 别 莫 说 知 听 见 看 想 问 让 叫 令 怕 要 会 若 像 似
	adverb= 也 就 便 却 都 又 还 才 已 已经 早已 早就 竟 竟然 果然 终于 终究 最终 还是 正 正在 其实 原来 本 本来 可 乃 确实 的确 则 只 仍 依然 随即 当场 当即 一直
	opener= 但 但是 可 可是 而 于是 然后 这时 此时 只见 忽然 突然 随后 接着 因为 所以 结果 如今 现在 今天 那天 当晚 次日 第二天 一旁的 却说
		时候 一早 早上 晚上 傍晚 清晨 中午 下午 夜里 这天 这日 那日 翌日 不料 谁知 不想 只有 倒是 还是 就连
	unit= 一 这 那 个 位 名 双 对 头 道 条 只 副 把
	number= 0  1: 一 2: 二 两 3: 三 4: 四 5: 五 6: 六 7: 七 8: 八 9: 九 10: 十 20: 廿 100: 百 1000: 千 0: 零
`, Rules: `
	none:     <@crowd>
	object:   将|把|了|着|向|给|对|过|到|住|替|为 <@pronoun> !的|那
	pronoun:  <@pronoun>
	none:     <@kin|@tie|@stranger> #character
	none:     #character @adverb? 是 ~8 <@stranger>
	stranger: <@kin|@tie|@stranger>
`}

// subjectsZh finds who speaks, who is spoken to and who acts.
var subjectsZh = Grammar{Classes: `
	says= 说 道 问 答 喊 叫 曰 笑 骂 叹 吼 嚷 开口 低声 嘀咕
	deed= @says 走 跑 坐 站 蹲 跪 起身 转身 回头 抬 低头 点头 点了 点点 摇 皱 挑 眨 瞪 瞥 看 望 盯 拿 放 端 拎 提 抱 扛 背着 推 拉 拍 敲 递 接 掏 摸
		捧 举 挥 伸 指 抓 握 拔 扔 丢 甩 踢 踩 跳 冲 挤 钻 迈 跨 进 赶 来到 来了 到了 回来 回到 出门 出来 上前 下楼 上楼 吃 喝 咬 嚼 夹 倒了 斟 盛 切 炒
		煮 烧水 洗 擦 扫 翻 开 关 打 系 穿 戴 脱 搬 靠 倚 哼 唱 咳 招呼 吩咐 带着 领着 骑 率 引 买 忙 收拾 抽 叼 啃 摆 凑 探 扶 揉 挠 拦 数 签 点燃 御剑 而来 落在 出现 现身 赶到 赶来 按 拨 挡 劈 砍 刺 躲 爬 躺 睡 醒 撑 揣 塞 捏 撕 叠 晾 浇 喂 付 催 劝 教训 发言 送 来 立在 等在 守在 候在 负手 主持 宣布 下令 点 答应
	stative= 的 是 被 为 有 没 不 未 无 这 那 一生 一辈子 像 如 在 对 和 与 跟 及 等 之 家 自 向来 一向 素 从 喜欢 爱 知 名 字 姓 生 年 既 虽 若 所 当 会 能 该 应 二 三 两 们
	bygone= 生前 曾 曾经 当年 当初 从前 以前 过去 那时 那年 在世 活着 临终 临死 临走前 说得对 说得没错 离开已 离世 死 留下 留给 说过 常常 经常 时常 总是 总说 常说 总爱 成了 给了 救了 最爱 最喜欢 教过 写 遗 去世 过世 走后 走了 走的 走得 不在 总要 要是 如果 若
`, Rules: `
	self:    我是|我叫|在下|吾乃 <#character> ^
	called:  "|,  <#character> ^
	says:    " <#character> !的 ~6 @says
	says:    ^|@opener <#character> !的 ~8 @says ~1 :|,? "
	subject: ^|@opener <#character> ~4 @bygone
	subject: ^|@opener <#character> @adverb* 好像|仿佛|似乎|像是 还|又|就
	owns:    <#character> 的
	served:  替|为|为了|帮|陪|护着|护住|推开 <#character>
	acts:    开车的|开门的|说话的|来的|进来的|站着的|坐着的|带路的|领头的|回答的|接电话的|迎出来的 @adverb? 是 <#character> ^
	acts:    看见|见|发现|瞧见|撞见 <#character> 正|正在|站|坐|蹲|走|从|在
	acts:    ^|@opener <#character> 不|没|毫不|漫不 ...5 地 !方
	acts:    ^|@opener <#character> @adverb* 没|没有|不 说话|吭声|作声|回答|答话|理|接话|动|吱声
	acts:    ^|@opener <#character> 被 ...5 得 ...4 笑|愣|跳|脸|咳
	acts:    ^|@opener <#character> ~4 @deed 过 来|去|一|头|身|脸|话
	subject: ^|@opener <#character> ~2 @deed 过|的
	subject: ^|@opener <#character> ~2 的 那|这
	acts:    ^|@opener <#character> !的|被|是 ~7 @deed !过|的
	acts:    时|后|里|中|上|前|外|边|的 <#character> @adverb* @deed !过|的
	acts:    ^|@opener <#character> 和|与|跟 #character ~4 @deed !过|的
	acts:    ^|@opener <#character> 把|给|对|朝|向|冲|替 @who? ~8 @deed !过|的
	acts:    ^|@opener <#character> 把 !一生|一切|命|生命
	acts:    ^|@opener <#character> 亲自|第一个|率先|连忙|赶紧|急忙|和往常|像往常|跟往常|照旧|正|正在|照常|照例|又在|还在 !是|好
	acts:    ^|@opener <#character> 在 ~5 里|上|前|旁|边|口|外 !^|的
	acts:    ^|@opener <#character> !的|被|是|为|有 ~5 了|着 !^|的
	acts:    ^|@opener #character 和|与|跟 <#character> ~4 @deed !过|的
	subject: ^ <#character> !一|@deed ~2 ,
	acts:    ^|@opener <#character> @adverb* !^|@stative|@adverb|#character ...14 ,
	acts:    ^|@opener <#character> @adverb* 在 ~4 其中|场|座
	subject: ^|@opener <#character>
`}

// framesZh finds what takes a sentence out of the narrated present.
var framesZh = Grammar{Classes: `
	dream= 梦 幻觉 幻象 幻境 幻影 想象 幻想
	memory= 想起 记起 忆起 回忆 回想 记得 记忆 往事 脑海 恍惚 浮现 仿佛看 仿佛又 仿佛听 耳边又 耳边响起 耳畔 言犹在耳 心底响起 依稀
		朦胧中 又回到了 鬼魂 魂魄 亡魂 残魂 阴魂 英魂 幽灵 亡灵 乃鬼 是鬼 厉鬼 女鬼 冤魂 托梦 显圣 显灵 虚影 半透明 地府 阴间 黄泉 残念
		录像 录音 视频 影像 录影 屏幕里 屏幕上 画面里 画面中 留影 语音
	past= 去年 前年 年前 个月前 当年 那年 那一年 那时 那会儿 彼时 初见 头一回见 小时候 从前 当初 昔日 生前 在世时 还活着的时候 临终前 前世 上一世
	record= 信上 信里 信中 封信 遗书 遗信 日记 字迹 笔迹 字条 纸条
	picture= 照片 相片 遗像 画像 旧照 合影 合照 遗照 相框 相册 全家福 荣誉墙 碑上 画中 画上 雕像 塑像
`, Rules: `
	none:   <睡梦中|没有醒|没醒|没再醒|未醒|没能醒|梦想|做梦也|做梦都|会不会|一会|机会|开会|等级|等于|平等|主要|重要|需要|将军|不像话>
	dream:  <@dream>
	memory: <思绪|出神|播放|说胡话|招魂|通灵>
	vanished: ^ <那是|那已是|那还是> ...14 年|天|夜|次|事|面 了? ^
	if:     <说|称|告诉|都当|错当|误当|误认> @who? #character ~3 死|是|已|阵亡|牺牲|没了
	memory: <@memory>
	past:   <@past>
	now:    <如今|现在|今年|此刻|眼下|今天|今日>
	sleep:  <迷糊|睡去|睡着|入睡|昏沉|半梦半醒|闭上眼>
	staged: <剧组|杀青|喊卡|谢幕|这场戏|剧中|剧本杀|排练|鼠标|游戏手柄|复活点|网游|打游戏>
	woke:   <醒来|惊醒|醒了|梦醒|醒过来|睁开眼|一睁眼|闹钟响|一场梦|回过神>
	past:   出事|去世|死|走|临走|事发 的? <前一天|前一晚|前一夜|前夜|前几天|前一周|之前那>
	past:   <岁那年|岁时|岁的时候>
	vanished: <空无一人|空空如也|哪里还有|哪还有|什么都没有|什么也没有|认错了人|看花了眼|眼花了>
	handled: #character ~4 拆开|递|拿起|拿出|掏出|放下|收起|接过|把|将 ...7 <@record|@picture> !里|上|中
	record: <@record>
	record: <说书|讲起|讲到|戏文|遗嘱>
	image:  <@picture|墓|坟>
	habit:  <曾经|以前|总是|常说|说过|写道|写着>
	if:     <如果|假如|要是|倘若|若是|若|倘|万一|假装|装作|假扮|冒充|谎称|诈称|据说|听说|传说|都说|都传|盛传|风传|相传|据传|传出|传来消息|外面说|人人都道|只当|认定|声称|扬言|放出消息|放出风声|报上说|新闻说|告示|讣告|战报|有人说|以为|对外|宣称>
	unreal: <传言|传闻|谣言|谣传|误传|戏里|剧本|游戏里|舞台上|戏台上>
	unreal: ^|在 <台上>
	unreal: 在 @who <心里|心中|眼里|眼中|心目中> ...7 是
	hedge:  <差点|差一点|险些|几乎|也许|或许|可能|恐怕|大概|难道|莫非|是否|好像|仿佛|似乎|像|恨不得|宁可|宁愿|希望|担心|怕|想|要|会|欲|必|当成|当作|就算|即使|等|吗>
	lie:    <撒谎|说谎|扯谎|撒了|谎话|谎报|虚报|骗|伪造|假身份|假证|假名|化名|胡诌|扮作|扮成|开玩笑|打趣|戏称>
`}
