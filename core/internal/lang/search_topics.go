package lang

// SearchTopics join the words with which people ask about their lives to those
// with which they tell of them: "pets" are told of as a dog or a cat. Each topic
// starts with its names, as name/name:, and its members follow.
var SearchTopics = List(`
	pet/animal: dog puppy pup cat kitten rabbit hamster parrot bird fish turtle snake lizard horse
	family/relative: mother father parent sister brother son daughter child wife husband aunt uncle cousin
		grandmother grandfather niece nephew
	child: son daughter baby toddler
	parent: mother father
	sibling: sister brother
	partner/spouse/relationship/married: wife husband girlfriend boyfriend fiance wedding single divorce breakup
	friend: buddy pal mate
	colleague: coworker teammate boss
	job/career/occupation/profession: work hired employer company engineer developer teacher nurse doctor
		lawyer manager designer promotion
	education/study/degree: school college university class course graduate major
	hobby/pastime: reading writing painting drawing cooking baking gardening hiking camping fishing
		knitting photography gaming dancing singing chess
	sport/exercise/workout/fitness: running jogging swimming cycling gym yoga pilates hiking climbing boxing
		karate judo football soccer basketball baseball tennis golf volleyball hockey skiing surfing training
	outdoor: hiking camping fishing climbing picnic beach mountain trail kayaking surfing
	instrument: piano guitar violin cello drums flute clarinet saxophone trumpet ukulele
	music/musician/band: song concert album singer jazz rock pop classical rap
	art/artwork: painting drawing sketch sculpture pottery
	book: novel read author
	movie/film: watch cinema movie film
	food/meal/dish/recipe/eat: cook bake breakfast lunch dinner pizza pasta sushi ramen noodles rice soup salad
		curry chicken beef steak sandwich burger bread cake
	dessert: cake pie cookie chocolate pudding pastry
	drink/beverage: coffee tea juice beer wine milk soda
	fruit: apple banana orange grape mango peach strawberry
	diet/dietary: vegan vegetarian allergic allergy gluten dairy
	health/illness/medical/injury: doctor hospital sick pain hurt injured surgery diagnosed allergic medication
	vehicle: car truck van bike motorcycle
	color: red orange yellow green blue purple pink brown black white grey gray
	language: english chinese japanese korean spanish french german italian russian portuguese arabic
	travel/trip/vacation/holiday: trip travel vacation visit flight abroad tour
	country: america usa canada mexico brazil argentina britain england scotland ireland france germany italy
		spain portugal greece netherlands switzerland sweden norway russia turkey egypt india china japan korea
		thailand vietnam indonesia australia
	city: london paris rome berlin madrid barcelona amsterdam york boston chicago seattle francisco angeles
		toronto sydney tokyo osaka kyoto seoul beijing shanghai singapore
	buy/purchase: buy purchase order
	宠物/寵物/动物/動物/ペット: 狗 猫 貓 犬 兔 鸟 鳥 仓鼠 乌龟 金鱼 金魚 亀
	家人/家庭/亲人/親人/家族: 妈妈 媽媽 爸爸 父 母 哥哥 姐姐 弟 妹 兄 姉 儿子 女儿 息子 娘 妻 老公 老婆 爷爷 奶奶
	孩子/子供: 儿子 女儿 宝宝 息子 娘
	职业/職業/工作/仕事: 上班 公司 会社 工程 老师 医生 护士 律师 教師 医者 転職 勤務
	爱好/愛好/兴趣/興趣/趣味: 读书 看书 画画 摄影 旅行 唱歌 跳舞 钓鱼 游戏 読書 写真 料理 登山
	运动/運動/锻炼/スポーツ: 跑步 游泳 健身 瑜伽 篮球 足球 网球 毛球 爬山 滑雪 野球 水泳 卓球 ヨガ ジム
	乐器/樂器/楽器: 钢琴 吉他 提琴 古筝 二胡 ピア ギタ
	饮料/飲料/飲み物: 咖啡 茶 果汁 啤酒 牛奶 可乐 牛乳 珈琲
	食物/美食/食べ物: 吃 火锅 饺子 面条 米饭 寿司 蛋糕 料理
	健康/疾病/病気/体調: 医院 生病 过敏 手术 感冒 发烧 病院 風邪 手術
	颜色/顏色: 红色 黄色 绿色 蓝色 紫色 粉色 黑色 白色`)
