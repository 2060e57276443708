package zh

import "mnemograph/core/internal/lang"

// The words around Chinese names, in simplified characters. A list whose name
// ends in Chars is read a character at a time.
var (
	// stopChars are never part of a name.
	stopChars = lang.List(`的了是在们这那他她它我你您咱俺说吗呢吧啊呀哦嗯嘛啦么哪谁啥也就都把被给跟着过很还又却便再只没
		个些每某该此什怎且但而或因虽让叫请曰吾矣乎焉皆遂岂已吃喝睡看听找拿去到对最挺啐哼哎唉喂嘿咦呵
		是否做打死骂哭喊吓坐站躺跑走想忙俱所等姓`)
	// softChars usually mark the edge of a name, but can be inside one.
	softChars = lang.List(`不无有之一上下中里来出进回起入为向往和同当会能可要应得地正自如若然先后前今方时常大小多好见知言道
		笑用使令带领引率至并更曾未必莫非何真全本相直连仍尚早刚两几各身手心头脸眼家人处边面内外间急亲
		以亦与太从将问才越比其既于乃汝及即觉`)
	numeralChars = lang.List(`一二三四五六七八九十百千万两几半数`)
	// measures come before an ordinary noun and seldom before a name.
	measures = lang.List(`个 些 这 那 每 某 位 名 只 条 件 种 群 众 诸 一 几 两 座 块 片 张 份 点 阵 道 股 丝`)
	// socialWords come before a person.
	socialWords = lang.List(`对 向 跟 和 与 同 替 给 问 见 找 请 叫 让 命 令 遣 唤 召 派 差 杀 斩 救 谓 劝 帮 陪 等 被 把 朝 冲 瞪 骂 拜
		告诉 看着 望着 盯着 看向 望向 看见 见到 遇到 遇见 拉着 扶着 跟着 带着 对着 全靠 多亏 嫁给 娶了 续娶了 杀了 交给 递给 吩咐 认识 喜欢 想起 却说 且说 只见 原来`)
	// namingWords introduce a name.
	namingWords = lang.List(`大名 全名 名叫 名为 名唤 叫做 叫作 唤作 唤做 我叫 他叫 她叫 名字叫 在下 人称 叫他 叫她 喊他 喊她 称他为
		称她为 代号 外号 绰号 外号叫 绰号叫 自称`)
	// locatives come before a place.
	locatives = lang.List(`在 到 去 往 回 至 进 入 离 赴 守 屯 攻 取 出 奔 来到 回到 赶到 前往 离开 位于 来自 抵达 进入 路过 去了 到了 进了 整个
		出了 过了 回了 渡过 穿过 翻过 越过 登上 返回 逃到 逃往 逃出 逃离 飞往 赶往 赶回 搬到 搬进 加入 拜入 踏入 潜入 出身 镇守
		从 飞到 开进 住在 住进 通往 调到 退出 攻打 撤回 撤出 逃回 送到 送回 送往 带回 下了 上了 去过 到过 沿着 经过 路经 途经
		去往 赶去 退回 困在 留在 设在 建在`)
	// roles are the nouns that a name follows in apposition, as in 管家福安.
	roles = lang.List(`侍卫 护卫 暗卫 随从 伙计 徒弟 弟子 好友 室友 同桌 同事 搭档 司机 保镖 经纪人 师父 上司 助理 秘书 管家 老板 队长
		宗主 掌门 邻居 同学 队友 朋友 发小 副将 副官 对手 班主任 教练 侍从
		老仆 仆人 师傅 恩师 师尊 徒儿 死党 战友 下属 法医 律师 死者 被害人`)
	femaleRoles = lang.List(`丫鬟 丫环 婢女 侍女 宫女 闺蜜 女儿 妻子 未婚妻 女友 表姐 表妹 堂姐 堂妹 妹妹 姐姐 母亲 侄女 孙女 长女 嫡女 庶妹
		之女 之妻 之妹 其妻 我妈 次女 庶女 原配 继室 继母 养母 乳母 奶娘 师姐 师妹 前女友 侍妾
		二婶 三婶 儿媳 外婆 祖母 外祖母 姑姑 姑妈 姑母 小姨 姨妈 舅妈 外孙女 外甥女 独女 闺女 老婆 前妻 女朋友 新娘 娘亲 生母 嫡母 嫡姐`)
	maleRoles = lang.List(`小厮 书童 太监 车夫 儿子 弟弟 丈夫 未婚夫 男友 表哥 表弟 堂哥 堂弟 哥哥 父亲 侄子 外甥 长子 次子 幼子
		之子 之弟 之兄 其子 其弟 大将 部将 谋士 我爸 嫡子 庶子 继父 养父 师兄 师弟 前男友
		外公 祖父 外祖父 舅舅 二叔 三叔 叔父 孙子 外孙 独子 老公 前夫 男朋友 新郎 兄长 生父 义父 女婿 姐夫`)
	// wives and husbands tell the gender of whoever has one.
	wives    = lang.List(`妻子 老婆 媳妇 太太 夫人 未婚妻 女友 女朋友 前妻 夫妇`)
	husbands = lang.List(`丈夫 老公 夫君 未婚夫 男友 男朋友 前夫`)
	// speechWords are the verbs of a speech tag.
	speechWords = lang.List(`说 道 曰 问 答 喊 骂 笑道 叹道 喝道 叫道 哭道 怒道 吼道 劝道 应道 啐道 回道 回答 开口 解释 嘀咕 嘟囔 追问 反问
		提醒 插嘴 补充 吩咐 喃喃 笑曰 叹曰 谏曰 奏曰 叱曰 告曰 谓`)
	// actions are what people do.
	actions = lang.List(`笑 哭 看 听 想 走 坐 站 躺 跑 叹 愣 瞪 望 盯 瞥 摇 抬 皱 咬 拿 伸 挥 拍 摸 推 拉 抱 跪 喝 吃 睡 醒 见 忙 引 领 率
		抓 握 扶 递 指 瞧 怔 挑 眨 抿 揉 擦 扔 掏 蹲 趴 闻 遂 把 没 跳 退 追 翻 扑 踢 搂 吻 哼 咳 耸 撇 瞟 扫 摆 捂 捏 掀 踏 迈 盘 躲 眯 拽 挠 舔 吐 抽 甩 捡 摘 拎 牵 缩
		双眼 双手 双目 眼睛 眼底 眼眶 眸光 瞳孔 脸上 心底 心念 身形 面无 满脸 一脸 浑身 整个人 闻言 见状 懒得 连声 惊呼 躬身 拱手
		抱拳 颔首 垂眸 侧头 偏头 反手 随手 放心 怀疑 相信 担心 希望 注意 想到 想起 看到 听到 听见 感觉 准备 开始 正要 刚要 终究
		点头 点了 点点 低头 低下 回头 回过 转身 转过 转头 扭头 起身 沉默 犹豫 冷笑 苦笑 微笑 大笑 轻笑 冷哼 深吸 松了 接过 收起 放下
		知道 觉得 发现 明白 记得 认为 以为 决定 打算 感到 意识 忍不住 心中 心里 心头 心想 心下 脸色 面色 神色 眉头 目光 眼中 眼神 嘴角
		大喜 大怒 大惊 大叫 大呼 上马 从之 答应 进来 出来 过来 回来 上前 赶到 离开 停下 闭上 睁开 打开 取出 吓了 顿了
		气得 吓得 急得 疼得 羞得 惊得 低着头 红着脸 沉吟 迟疑 思索 寻思 暗想 暗道 心知 蹙眉 凝视 打量 环顾 端起 端着 捧着 捧起 举起 提起 放开
		松开 掏出 抽出 拔出 俯身 弯腰 侧身 闪身 纵身 翻身 跪下 行礼 施礼 磕头 告退 应声 失笑 嗤笑 哽咽 脸红 心疼 后悔 害怕 松了口气
		摔 敲 扛 背着 叼 捞 拦 踹 咽 喘 吼 嚼 撑 凑 冲进 冲出 挡 拔 握紧 撇嘴 抢 啃 拧 瞅`)
	// maleActions and femaleActions are seldom told of the other sex.
	maleActions   = lang.List(`出马 拍马 纵马 挺枪 引兵 引军 领兵 娶了 迎娶 捋须 抚须 作揖`)
	femaleActions = lang.List(`俏脸 美眸 怀孕 出嫁 福身 娇嗔 嫣然`)
	// adverbs stand between a person and the verb.
	adverbs = lang.List(`也 又 便 就 却 才 正 已 还 只 都 因 乃 亦 即 方 先 再 刚 忽 仍 则 一 不
		连忙 急忙 赶紧 赶忙 慌忙 忽然 突然 猛地 顿时 立刻 立即 马上 随即 当即 终于 已经 正在 这才 只得 只好 不禁 不由 低声 轻声 沉声
		大声 小声 冷声 柔声 厉声 高声 朗声 淡淡 冷冷 缓缓 轻轻 微微 默默 悄悄 慢慢 笑着 哭着 继续 接着 依旧 仍然 一边 一面 一把 有些 淡淡地
		冷冷地 再次 随口 好奇 疑惑 无奈 认真 平静 惊讶 连连 暗暗 似乎 竟然 果然 自然 显然 一直 始终 下意识`)

	// titles follow a surname to name a man or a woman.
	titles = lang.List(`老师 教授 医生 大夫 护士 法医 律师 会计 警官 队长 队 局长 局 处长 科长 所长 厂长 校长 院长 县长 市长 省长 村长
		部长 社长 会长 班长 连长 排长 团长 营长 组长 店长 主任 书记 经理 总监 总裁 总 董事长 董 老板 秘书 助理 导演 导 教练 同学 同志 博士
		师傅 捕头 掌柜 管家 管事 总管 执事 护法 堂主 宗主 门主 帮主 教主 城主 阁主 峰主 庄主 掌门 道友 前辈 将军 大人 丞相 太守 都督 军师
		使君 尚书 太傅 太尉 司徒 太医 神医 统领 某 太师 侍郎 御史 知府 知县 县令 侍卫 护卫 谷主 殿主 岛主 寨主 楼主 镖头 舵主
		警长 探长 舰长 船长 政委 参谋 教官 主管 主编 编辑 记者 顾问 特助 司机 影帝 老魔 工 师父 上校 中校 少校 上尉 中尉
		少尉 上将 中将 少将 元帅 议长 议员 主席 主教 站长 馆长 台长 镇长 乡长 行长 副总 副队 副将 校尉 指挥 指挥使 千户 百户
		掌事 盟主 坊主 宫主 制片 编剧 检察官 法官 警司 督察 护士长 仵作 捕快 师爷 知青 支书 指导员 干事 教头 供奉
		副官 总长 署长 厅长 总指挥`)
	femaleTitles = lang.List(`小姐 姑娘 女士 姐 姐姐 妹 妹妹 师姐 师妹 学姐 学妹 女侠 仙子 大姐 大小姐 丫头 表妹 表姐 影后`)
	maleTitles   = lang.List(`先生 公子 少爷 少 哥 哥哥 大哥 兄 兄弟 老弟 师兄 师弟 学长 大侠 少侠 郎 公 爷 大少 皇叔 胖子 世子 表哥 表弟 贤弟 小子
		伯爵 公爵 侯爵 男爵 子爵 王子 神父 司令 旅长 师长 军长 督军 统制 提辖 都头 押司 制使`)
	// elderTitles and its two kin may belong to the parent or wife of anyone with the surname.
	elderTitles       = lang.List(`长老 老祖 家主 族长 老 师叔 师伯 大师`)
	elderFemaleTitles = lang.List(`夫人 太太 老太太 老夫人 母 氏 妈 妈妈 嫂 嫂子 大嫂 婶 婶子 大婶 姨 阿姨 姨妈 姨娘 奶奶 姥姥 婆 婆婆
		嬷嬷 老太君 太夫人 大娘 大妈 娘子 姑姑 妃 贵妃 皇后 太后 嫔 贵人 婕妤 昭仪 侧妃`)
	elderMaleTitles = lang.List(`父 叔 叔叔 大叔 伯 伯伯 伯父 爷爷 大爷 老爷 老爹 老爷子 太爷 老头 老汉 公公 员外 秀才`)
	// relativeTitles always do, or take in several people.
	relativeTitles = lang.List(`夫人 太太 老太太 老夫人 母 父 氏 妈 妈妈 嫂 嫂子 娘子 奶奶 爷爷 妃 兄弟`)
	// styles follow an epithet rather than a surname, as in 青云道长.
	styles = lang.List(`先生 老爷 夫人 真人 道人 道长 大师 禅师 长老 仙子 仙尊 魔尊 尊者 老祖 上人 居士 散人 公主 郡主 师太 婆婆 真君 帝君 仙君 神君
		魔君 剑尊 剑仙 道君 道尊 天尊 仙翁 法师 方丈 老魔`)
	// ranks are all the name that some people have.
	ranks       = lang.List(`国师 丞相 宰相 掌门 宗主 教主 城主 盟主 族长 村长 院长 校长 店长 船长 舰长 队长 班长 房东 魔尊 魔王 大长老 黑衣人 蒙面人`)
	femaleRanks = lang.List(`皇后 太后 贵妃 淑妃 德妃 贤妃 王妃 太子妃 公主 长公主 郡主 女王 王后 女帝 圣女 老板娘 老太太 老夫人 老祖宗 师娘`)
	maleRanks   = lang.List(`太子 皇帝 皇上 国王 王子 王爷 世子 侯爷 国公 摄政王 驸马 先主 大皇子 二皇子 三皇子 四皇子 五皇子 六皇子 七皇子
		八皇子 九皇子 老爷子 方丈`)
	// petEndings follow one character of a given name.
	petEndings = lang.List(`儿 子 哥 姐 妹 爷 叔 伯 婶 姨 丫头 哥儿 姐儿 哥哥 姐姐 妹妹 妃 娘 姑娘 兄弟 大哥 大爷 老爷 老爹 少爷`)

	// places end the name of a place.
	places = lang.List(`市 县 镇 村 巷 街 岛 州 郡 城 庄 山 峰 谷 湖 寺 庙 祠 庵 港 岭 崖 码头 广场 大厦 大街 胡同 公园 小区 花园 山庄 山脉
		森林 沙漠 草原 平原 峡谷 大陆 王国 帝国 王朝 秘境 客栈 酒楼 酒店 酒吧 茶馆 医院 中学 大学 高中 小学 车站 机场 基地 星系 要塞
		古镇 古城 禁地 遗迹 深渊 荒原 雪原 盆地 群岛 海域 星域 大道 公寓 别墅 饭店 餐厅 咖啡馆 书店 会所 庄园 城堡 空间站
		度假村 疗养院 福利院 孤儿院 博物馆 体育馆 美术馆 剧院 影院 商场 大楼 新区 新村 老街 一中 二中 三中 附中 水库 大桥
		隧道 农场 牧场 林场 矿场 矿区 渡口 港口 驿站 营地 哨所 哨站 避难所 安全区 堡垒 高原 荒漠 戈壁 沼泽 湿地 冰原 山谷
		海峡 半岛 海湾 星球 行星 星云 公国 皇朝 神殿 圣殿 洞天 洞府 古墓 地宫 别院 茶楼 酒馆 旅馆 宾馆 民宿 诊所 面馆 饭馆
		当铺 药铺 茶铺 矿坑 仓库 公馆 影视城 工厂 商城 书局 茶庄 驿馆 行宫 王府 侯府 学校 校区 体育场 火车站 监狱 墓园 陵园 教堂 网吧
		会馆 戏院 舞厅 夜总会 健身房 便利店 工业区 开发区 写字楼 训练场 道观 驿道 古道`)
	// faintPlaces end many ordinary words too, so they need more proof.
	faintPlaces = lang.List(`省 国 府 路 桥 河 江 海 关 寨 堡 楼 园 院 宫 殿 馆 亭 塔 洞 林 原 域 界 星 区 湾 坡 阳 京 都 陵 安 洲 观 苑 轩 坊 渊 斋 台 渡 溪 潭
		泽 漠 滩 岗 坞 峡 涧 泉 池 墟 窟 坪 沟 屯 寺 驿 埠 浦 里 弄 厂 站 境 荒 疆 居 川 矶 礁`)
	// seats are buildings that lend their names to the sects within.
	seats = lang.List(`殿 宫 楼 府 堡`)
	// factions end the name of an organisation.
	factions = lang.List(`宗 派 帮 盟 集团 公司 分局 学院 书院 商会 协会 公会 工会 联盟 教会 教廷 神教 军团 骑士团 佣兵团 战队 小队 镖局
		银行 科技 传媒 娱乐 地产 工作室 事务所 研究所 委员会 俱乐部 圣地 剑宗 剑派 家族 世家
		商行 商号 钱庄 武馆 道场 部落 舰队 联邦 议会 财团 控股 实业 资本 影业 制药 律所 支队 大队 派出所 基金会 出版社 研究院 管理局 调查局
		商盟 商队 船队 车队 剧团 乐队 剧组 社团 学宫 学府 剑阁 魔教 魔宗 神宗 仙宗 仙门 军区 兵团 卫队 同盟 组织 结社 财阀
		重工 生物 电子 网络 文化 建设 建筑 物流 航运 航空 证券 投资 置业 医药 能源 矿业 珠宝 日报 晚报 报社 杂志社 电视台
		公安局 刑警队 检察院 实验室 设计院 机械厂 纺织厂 供销社 合作社 生产队 文工团 洋行 商社 货栈 票号 镖行 布庄 粮行 电竞
		学会 议院 内阁 军部 总署 总局 情报局`)
	faintFactions = lang.List(`门 阁 教 会 堂 族 家 卫 司 社 军 队 营 局 组`)
	// collectiveChars follow a surname to mean a whole house or side.
	collectiveChars = lang.List(`家族门兵军国府营人主`)
	// scenicChars make up invented places, sects and weapons, and seldom a person's name.
	scenicChars = lang.List(`血煞魔妖鬼幽冥黑暗阴极太神剑刀兽狼鹰蛇蛟狐猿雀鸦蟒毒药雾烟火焚焰冻荒蛮沙漠绝断落坠藏隐迷幻
		灭噬魂魄骨尸狱皇帝尊禅佛仙苍穹霄炼御合赤橙绿蓝灰乌铜枯槐榕杉藤芦苇鸥鲸螺蜀水木土岩潭临栖
		锈钢废遗寂孤寒霜雪雷云星月龙凤鹤鹿虎狮梧枫荆棘樟桦杨柳琉璃 甲羽翼焰刃盾旗`)
	// cities are well-known places whose names have no telling ending.
	cities = lang.List(`北京 上海 重庆 深圳 香港 澳门 武汉 厦门 青岛 大连 昆明 沈阳 哈尔滨 合肥 拉萨 三亚 宁波 无锡
		高雄 台南 新竹 花莲 台湾 新疆 四川 广东 汴京 汴梁 燕京 东京 首尔 纽约 伦敦 巴黎 柏林 悉尼 洛杉矶 旧金山 新加坡 天津
		南京 西安 成都 长沙 济南 南昌 南宁 贵阳 太原 长春 珠海 东莞 佛山 大理 丽江 桂林 洛阳 长安 金陵 开封 敦煌 西藏 云南
		台北 大阪 曼谷 罗马 米兰 莫斯科 维也纳 苏黎世 日内瓦 温哥华 多伦多 波士顿 西雅图 芝加哥 墨尔本 迪拜 京城 京市 帝都 魔都
		杭州 苏州 广州 福州 郑州 兰州 扬州 西域 北境 南疆 蓬莱 昆仑 火星 月球`)
	// offices are the same among organisations.
	offices = lang.List(`锦衣卫 东厂 西厂 六扇门 内务府 太医院 翰林院 大理寺 钦天监 国子监 御史台 枢密院 刑部 户部 兵部 礼部 吏部 工部
		禁军 丐帮 魔教 学生会 重案组 专案组 军统 中统`)
	// objects end the name of a thing.
	objects = lang.List(`剑 刀 枪 戟 弓 斧 鼎 珠 镜 印 丹 诀 经 符 幡 琴 戒 佩 炉 剑法 刀法 心法 神功 宝典 真经 之剑 之心
		号`)

	// aliasStatements join two names into one person.
	aliasStatements = lang.List(`化名 化名为 又名 又称 大名 大名叫 全名 全名叫 本名 本名叫 原名 原名叫 真名 真名叫 真名是 的真名是 的真名叫 的本名是 改名 改名为
		改名叫 更名为 人称 江湖人称 外号 外号叫 绰号 绰号叫 小名 小名叫 乳名 艺名 笔名 网名 代号 道号 法号 别号 自号 号 其实就是 原来就是
		竟然就是 的真实身份是 的真实身份就是 也就是`)
	// courtesyMarks introduce a courtesy name.
	courtesyMarks = lang.List(`字 表字 小字`)
)
