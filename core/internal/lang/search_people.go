package lang

// SearchUserNames are the names under which a memory may know its user, folded.
var SearchUserNames = List(`user the_user i me myself 用户 用戶 使用者 我 ユーザー 私 僕 俺 わたし`)

// SearchUserPossessives point to the user too, but are nobody's name.
var SearchUserPossessives = List(`my mine`)

// SearchPersona and SearchTasks are how a question asks for an agent's persona and for its tasks.
var (
	SearchPersona = List(`persona 人设 人設 角色设定 角色設定 ペルソナ キャラ設定`)
	SearchTasks   = List(`working_memory working_memory_chain task_chain 工作记忆链 工作記憶鏈 工作记忆 工作記憶 任务链 任務鏈 作業記憶 ワーキングメモリ`)
)

// These say whom a statement is about.
var (
	SearchFirstPerson = List(`i we me us 我 咱 私 僕 俺 うち`)
	SearchPersonal    = List(`i im my we`)
	SearchThirdPerson = List(`he she they 他 她 彼`)
)

// SearchRoles are what someone is to the speaker. The next word may be their name.
var SearchRoles = List(`
	mother mum mom father dad sister brother son daughter child kid baby wife husband partner spouse girlfriend boyfriend
	fiance fiancee aunt uncle cousin niece nephew grandmother grandfather grandma grandpa gran granddad grandson granddaughter
	friend mate buddy roommate flatmate housemate neighbour neighbor colleague coworker boss manager supervisor mentor
	client landlord landlady tenant teacher tutor coach instructor trainer student classmate doctor dentist therapist
	lawyer accountant hairdresser barber nanny cleaner
	dog puppy cat kitten rabbit hamster parrot horse pet
	妈 爸 母 父 哥 姐 弟 妹 儿子 女儿 孩子 老公 老婆 丈夫 妻 对象 男友 女友 爷爷 奶奶 外婆 外公 姥姥 姥爷 叔 舅 姑 姨 侄 外甥 婆婆 嫂
	朋友 闺蜜 发小 哥们 室友 舍友 同学 同事 邻居 老板 领导 主管 经理 上司 导师 老师 教练 师傅 客户 房东 医生 牙医 律师 搭档 狗 猫
	兄 姉 息子 娘 夫 旦那 彼氏 彼女 祖母 祖父 甥 姪 友達 友人 親友 同僚 先輩 後輩 同期 部長 課長 隣人 大家 先生 師匠 コーチ いとこ 幼馴染 犬`)

// SearchNamings come between a role and its bearer's name.
var SearchNamings = List(`is was called named name 名字叫 名字是 名叫 叫做 叫 是 の名前は である の は`)

// SearchHonorifics come before a name, and are none.
var SearchHonorifics = List(`mr mrs ms miss dr prof`)

// SearchNameOpenings are the commonest Chinese family names, and what opens a familiar name.
var SearchNameOpenings = List(`
	老 小 阿 大 王 李 张 刘 陈 杨 黄 赵 吴 周 徐 孙 马 朱 胡 郭 何 林 高 罗 郑 梁 谢 宋 唐 许 邓 韩 冯 曹 彭 曾 肖 田 董 潘 袁 蔡 蒋 余 于
	杜 叶 程 魏 苏 吕 丁 任 卢 姚 沈 钟 姜 崔 谭 陆 范 汪 廖 石 金 韦 贾 夏 付 方 邹 熊 白 孟 秦 邱 侯 江 尹 薛 闫 段 雷 龙 黎 史 陶
	贺 毛 郝 顾 龚 邵 万 钱 严 武 戴 莫 孔 向 常 汤 康 乔 赖 温 施 洪 季 欧 柳 齐 庄 聂 岳 俞 倪 傅 萧 葛 章 鲁`)

// SearchIntroductions come before the name by which a speaker goes.
var SearchIntroductions = List(`i'm im i_am my_name_is my_name's call_me`)
