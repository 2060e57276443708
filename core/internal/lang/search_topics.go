package lang

// SearchTopics join the words with which people ask about their lives to those
// with which they tell of them: "pets" are told of as a dog or a cat. Each topic
// starts with its names, as name/name:, and its members follow. Chinese and Japanese words
// count by their first and last two characters; a single one counts as a word of its own, or anywhere with a *.
var SearchTopics = List(`
	pet/animal: dog puppy pup cat kitten rabbit hamster parrot bird fish turtle snake lizard horse
	dog: puppy pup labrador retriever terrier spaniel collie poodle beagle bulldog corgi dachshund husky
	cat: kitten tabby
	family/relative: mother father parent sister brother son daughter child wife husband aunt uncle cousin
		grandmother grandfather niece nephew
	child/kid: kid child son daughter baby toddler
	parent: mother father
	sibling: sister brother
	partner/spouse/relationship/married: wife husband girlfriend boyfriend fiance wedding single divorce breakup
	friend: buddy pal mate
	colleague: coworker teammate boss
	address: street road avenue lane postcode move live
	live/home/reside/based: move relocate flat apartment house cottage bungalow condo terrace rent
		lease mortgage unpack neighbourhood neighborhood suburb home live address settle
	hometown/birthplace: born grew raised childhood native
	job/career/occupation/profession/employer/work/company: work job hired employer company engineer developer teacher
		nurse doctor lawyer manager designer promotion resign quit notice role position freelance
		teach office shift firm startup agency onboarding internship technician accountant analyst consultant chef
		cashier clerk librarian editor journalist architect mechanic electrician pharmacist researcher receptionist
	phone/mobile/cell/smartphone: iphone android pixel galaxy samsung handset sim phone mobile
	laptop/computer: macbook thinkpad laptop desktop pc chromebook
	email/邮箱/メール: emailaddress gmail outlook inbox
	number/contact/reach: phonenumber
	bank: account savings
	budget/finance: money spending spreadsheet expenses
	salary/earn/income: paid raise wage salary
	owe/debt: lent borrow loan
	commute: bus train tram metro subway cycle drive
	medication/medicine/pill: tablet mg dose prescribed prescription
	allergic/allergy: rash hives swell anaphylaxis epipen intolerant
	afraid/scared/fear/phobia: terrified frightened panic scared afraid
	hate/dislike: loathe detest disgusting hate
	birthday: born
	choir: sing
	weekday/night/day: monday tuesday wednesday thursday friday saturday sunday
	swim: pool swim
	gym: workout lift trainer
	doctor/gp/physician: gp clinic surgery dr practice
	breakfast: toast cereal porridge oats eggs yoghurt yogurt granola
	app/tool/software/editor/browser: app subscription export import migrate install
	party/celebration: celebration anniversary reception
	provider/carrier/internet/broadband: contract tariff plan fibre fiber
	business: shop studio cafe startup founded launch
	race: marathon triathlon 10k
	education/study/degree/university/college: school college university class course graduate graduation major
	hobby/pastime/activity/interest: reading writing painting drawing cooking baking gardening hiking camping fishing
		knitting photography gaming dancing singing chess swimming running cycling climbing surfing skiing yoga
		pottery sewing crafts volunteering museum concert picnic
	sport/exercise/workout/fitness: running jogging swimming cycling gym yoga pilates hiking climbing boxing
		karate judo kickboxing taekwondo weights lifting rowing skating badminton rugby cricket football soccer basketball baseball tennis golf volleyball hockey skiing surfing training
	martial: karate judo taekwondo kickboxing boxing aikido kung jitsu wrestling
	outdoor: hiking camping fishing climbing picnic beach mountain trail kayaking surfing
	instrument: piano guitar violin cello drums flute clarinet saxophone trumpet ukulele
	music/musician/band: song concert album singer jazz rock pop classical rap
	art/artwork: painting drawing sketch sculpture pottery
	book: novel read author chapter fiction
	show/series/tv: episode season netflix watch anime
	game/console: xbox playstation nintendo console gaming chess cards puzzle rpg
	genre: fantasy romance drama comedy horror thriller mystery fiction action documentary
	religion/religious/faith: church mosque temple synagogue pray god spiritual
	politics/political: vote election campaign liberal conservative government rights
	childhood: kid child young grew
	award/prize/achievement: won trophy medal award champion
	relax/unwind/stress: relax calm peace unwind therapy meditate escape
	recommend/suggest/advice: recommend suggest advice tip
	weather: rain snow sunny cold hot storm
	clothes/wear/outfit: dress shirt jacket coat shoes jeans
	gift/present: gave gift present
	movie/film: watch cinema movie film
	cook/bake/dinner/restaurant: allergic allergy vegan vegetarian gluten intolerant
	food/meal/dish/recipe/eat: cook bake breakfast lunch dinner pizza pasta sushi ramen noodles rice soup salad
		curry chicken beef steak sandwich burger bread cake
	dessert: cake pie cookie chocolate pudding pastry
	drink/beverage: coffee tea juice beer wine milk soda
	fruit: apple banana orange grape mango peach strawberry
	diet/dietary/vegetarian/vegan: vegan vegetarian pescatarian keto meat fish allergic allergy gluten dairy
	health/illness/ailment/medical/injury/symptom: flu fever cough headache ache meds doctor hospital sick pain hurt injured surgery diagnosed allergic medication
	operation/surgery: surgery operation hospital transplant
	vehicle: car truck van bike motorcycle
	car/drive: car drive toyota honda ford tesla volkswagen vw bmw audi mercedes nissan hyundai kia mazda volvo subaru
		hatchback suv hybrid
	color: red orange yellow green blue purple pink brown black white grey gray
	language: english chinese japanese korean spanish french german italian russian portuguese arabic
	travel/trip/vacation/holiday: trip travel vacation holiday visit flight abroad tour hotel
	country: america usa canada mexico brazil argentina britain england scotland ireland france germany italy
		spain portugal greece netherlands switzerland sweden norway russia turkey egypt india china japan korea
		thailand vietnam indonesia australia
	city: london paris rome berlin madrid barcelona amsterdam york boston chicago seattle francisco angeles
		miami diego vegas denver atlanta dallas houston dublin lisbon vienna prague istanbul dubai
		vancouver bangkok mumbai delhi toronto sydney tokyo osaka kyoto seoul beijing shanghai singapore
	state: alabama alaska arizona arkansas california colorado connecticut delaware florida georgia hawaii idaho
		illinois indiana iowa kansas kentucky louisiana maryland massachusetts michigan minnesota mississippi
		missouri montana nebraska nevada hampshire jersey york carolina dakota ohio oklahoma oregon pennsylvania
		tennessee texas utah vermont virginia washington wisconsin wyoming
	place/location/destination: trip visit travel city town beach park mountain lake
	buy/purchase: buy purchase order
	宠物/寵物/动物/動物/ペット: 狗 猫 貓 犬 兔 鸟 鳥 仓鼠 乌龟 金鱼 金魚 亀
	家人/家庭/亲人/親人/家族: 妈妈 媽媽 爸爸 父 母 哥哥 姐姐 弟 妹 兄 姉 儿子 女儿 息子 娘 妻 老公 老婆 爷爷 奶奶
	孩子/子供: 儿子 女儿 宝宝 息子 娘
	住/住址/地址/住所/自宅: 搬* 家在 乔迁 新家 新房 房子 公寓 小区 租房 定居 引っ 引越 転居 入居 新居 マンション アパート 一軒 暮ら 部屋 新生活
	老家/故乡/家乡/出身/地元/故郷: 长大 出生 老家 实家 実家 生ま 育っ 育ち 帰省
	职业/工作/上班/公司/单位/仕事/職業/会社/職場/勤/働: 上班 公司 工作 入职 离职 辞职 跳槽 报到 岗位 工程 老师 医生 护士 律师
		会计 编辑 文案 程序 销售 设计 运营 客服 厨师 司机 记者 公务 出版 工厂 司書 看護 営業 事務 編集 店員 公務 経理
		会社 仕事 教師 医者 転職 勤務 入社 退職 就職 出社 働* 勤*
	手机/携帯/スマホ: iphone android pixel galaxy xperia 华为 小米 苹果 安卓 新机 機種 スマホ 携帯
	电话/号码/机号/番号/電話: phonenumber 号码 新号 打给 联系 注销 番号 回線 連絡
	周几/星期/礼拜/曜日: 周一 周二 周三 周四 周五 周六 周日 星期 月曜 火曜 水曜 木曜 金曜 土曜 日曜
	游泳/水泳/スイミング: 泳* プール スイミング
	医生/医院/看病/病院/医者/主治: 诊所 门诊 医生 医院 クリニック 診* 先生 医院 病院
	早餐/早饭/朝食/朝ご: 早餐 早饭 起床 包子 面包 燕麦 粥* 朝食 朝は 起き パン トースト 納豆
	通勤/上下班/下班: 地铁 公交 骑* 开车 班车 月票 電車 バス 自転車 定期
	快递/外卖/宅配/配達: 送到 下单 届* 注文
	旅行/旅游/度假/假期/休暇: 机票 订了 酒店 民宿 航班 ホテル 予約 航空 旅館
	生意/创业/商売/起業: 开了 开店 开业 创业 店* 開業 経営
	出産/预产: 生ま 妊娠 怀孕
	电脑/パソコン: macbook thinkpad 台式 ノートパソコン
	车: 提车 提了 一辆 新车 电车 丰田 本田 大众 特斯拉 比亚迪 奥迪 宝马 納車 中古 トヨタ ホンダ 日産 乗り
	软件/アプリ/ツール: app 导入 导进 迁移 会员 移行 乗り
	考/資格/試験: 报名 报了 备考 证书 考试 受験 受け 検定 勉強
	大学/学校/学历: 毕业 本科 硕士 母校 卒業 入学
	欠/借/貸: 借* 还钱 欠* 貸* 返し
	过敏/アレルギー: 疹子 红疹 发痒 肿* 蕁麻疹 じんましん 腫れ
	怕/害怕/怖/苦手: 怕* 吓* 恐* 怖* 苦手 震え
	药/薬: 处方 毫克 処方 錠
	生日/誕生: 出生 生ま
	狗/犬: 柯基 金毛 泰迪 柴犬 边牧 小狗 プードル チワワ
	爱好/愛好/兴趣/興趣/趣味: 读书 看书 画画 摄影 旅行 唱歌 跳舞 钓鱼 游戏 読書 写真 料理 登山
	运动/運動/锻炼/スポーツ: 跑步 游泳 健身 瑜伽 篮球 足球 网球 羽毛球 爬山 滑雪 野球 水泳 卓球 ヨガ ジム 攀岩 骑行 テニス サッカー ゴルフ ランニング 登山
	乐器/樂器/楽器: 钢琴 吉他 提琴 古筝 二胡 ピアノ ギター
	饮料/飲料/飲み物/喝/飲: 咖啡 茶* 果汁 啤酒 牛奶 豆浆 可乐 拿铁 牛乳 珈琲 コーヒー ビール
	食物/美食/食べ物/吃: 吃 火锅 饺子 面条 米饭 寿司 蛋糕 料理
	健康/疾病/病/病気/体調: 住院 开刀 入院 确诊 医院 生病 过敏 手术 感冒 发烧 病院 風邪 手術
	颜色/顏色/色: 红色 黄色 绿色 蓝色 紫色 粉色 黑色 白色 灰色 茶色 水色 赤* 青* 緑* 紺* ピンク ベージュ ブラウン ブルー グレー`)
