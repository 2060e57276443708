package ja

import "mnemograph/core/internal/lang"

// The words around Japanese names.
var (
	// honorifics and its two kin follow a name.
	honorifics = lang.List(`さん さま 様 殿 どの どん 氏 先生 せんせい 先輩 せんぱい センパイ 師匠 博士 教授 監督 社長 部長 課長 係長 主任
		店長 会長 委員長 隊長 団長 艦長 船長 所長 院長 校長 教頭 警部 警部補 刑事 巡査 将軍 大佐 中佐 少佐 大尉 中尉 少尉 軍曹 殿下 陛下
		閣下 卿 公爵 侯爵 伯爵 子爵 男爵 辺境伯 司祭 教官 選手 専務 常務 室長 局長 次長 支店長 編集長 理事長 副団長 副隊長 班長 警視
		巡査部長 検事 弁護士 医師 コーチ 提督 司令 宰相 大臣 大公 司教 神父 師範 老師`)
	femaleHonorifics = lang.List(`ちゃん 嬢 姫 王女 皇女 女王 王妃 夫人 女史 お嬢様 姉さん 姉ちゃん お姉ちゃん お姉様 姉様 おばさん おばあちゃん
		妃 娘さん 母さん 母様 母上 姉上 義姉さん 義姉上 叔母さん 伯母さん 叔母様 伯母様 ばあちゃん`)
	maleHonorifics = lang.List(`くん 君 クン 坊 王子 皇子 兄さん 兄ちゃん お兄ちゃん お兄様 兄様 おじさん おじいちゃん 爺さん
		坊ちゃま 坊ちゃん 父さん 父様 父上 兄上 義兄さん 義兄上 叔父さん 伯父さん 叔父様 伯父様 叔父上 伯父上 じいちゃん`)
	// speechWords and actions start the verbs that people are the subject of.
	speechWords = lang.List(`言っ 言う 言い 言わ 云っ 云う 云い 答え 尋ね 訊い 訊ね 聞い 聞き 聞く 呟 つぶや 囁 ささや 叫 怒鳴 告げ 続け 話し 問い
		口を 声を 返し 呼び 呼ん`)
	actions = lang.List(`笑 微笑 苦笑 頷 うなず 首を 肩を 眉を 目を 顔を 手を 息を 足を 腕を 頭を 唇を 胸を ため息 溜息 溜め息 振り 黙 思っ 思う
		思い 考え 驚 見つめ 見上げ 見た 見て 睨 立ち上 座 歩 走 駆け 泣 慌て 気づ 気付 頬を 視線を 俯 うつむ 眺め 見回 見下ろ 差し出 受け取 取り出 抱え 握
		口元 瞳を 背を 膝を 指を 舌打 咳払 呆れ 怒っ 喜 悩 迷っ 覗 飲ん 飲み 食べ 眠 鼻を 声が 眉間 腰を 身を 剣を 杖を 唸 うめ
		呻 吐き 嘆 構え 頭が 目が 顔が 手が 立っ 立ち 起き 出て 入っ 戻っ 帰っ 現れ 近づ 置い 開け 指さ 手渡 叩 撫で 掴 抱き
		頼 誘 謝 断 尋 探 待っ 知っ 信じ 決め 感じ 覚え 抱い 亡くな 死ん 駆けつ 一礼 頬杖 寝 叱 住ん 働`)
	// motionWords starts what follows the name of a place.
	motionWords = lang.List(`へ に行 に向か に着 に到着 に帰 に戻 に来 に住 に入 を出 を目指 を訪 を離れ を発 から来 まで行 出身 行き の街 の町 の村
		から帰 から出 を渡 を抜け を越え を囲 に向け に移 に引っ越`)
	// leaders are nouns of time and rank that run straight into a name.
	leaders = lang.List(`今日 昨日 明日 今朝 今夜 昨夜 今度 今回 前回 毎日 毎朝 毎晩 毎回 最近 先日 翌日 翌朝 当時 結局 突然 一瞬 一体 一応
		何卒 一番 全然 多分 絶対 本当 正直 実際 普段 直接 早速 時々 随分 大方 大抵 大分 以来 以前 一度 一人 二人 全部 瞬間 途端 放課後 勇者 聖女 魔王`)

	// roles introduce a name, as in 妹の美咲.
	roles = lang.List(`父 母 兄 姉 弟 妹 妻 夫 娘 息子 孫 祖父 祖母 叔父 叔母 長男 長女 次男 次女 親友 友人 幼馴染 幼なじみ 恋人 婚約者 相棒
		上司 部下 同僚 同期 後輩 担任 顧問 助手 秘書 侍女 執事 従者 弟子 店主 当主 主治医 同級生 悪友 上役 一人娘 主 領主 従兄
		従妹 手下 護衛 メイド 長兄 次兄 長姉 次姉 末弟 末妹 三男 三女 伯父 伯母 義兄 義姉 義弟 義妹 義父 義母 従姉 従弟 いとこ 甥 姪 孫娘
		実父 実母 継父 継母 養父 養母 副官 側近 幼馴染み 友達 師匠 先輩 家令 家政婦 乳母 許嫁 彼氏 ライバル クラスメイト`)
	// offices are ranks and trades that stand before a name, with or without の.
	offices = lang.List(`国王 女王 王妃 王太子 皇太子 王子 王女 皇帝 皇子 皇女 公爵 侯爵 伯爵 子爵 男爵 辺境伯 令嬢 令息 宰相 大臣 将軍 領主
		聖女 勇者 賢者 魔女 魔王 司祭 司教 商人 傭兵 剣聖 受付嬢 刑事 警部 探偵 教授 女将 店主 侍女 執事 従者 家令 ギルドマスター`)
	// owners are the roles that as often stand before a thing of theirs as before their name.
	owners = lang.List(`父 母 兄 姉 弟 妹 妻 夫 娘 息子 孫 祖父 祖母 叔父 叔母 伯父 伯母 主 先輩 後輩 友達 彼氏 師匠 上司 店主`)
	// clefts lead up to who it was that spoke.
	clefts = lang.List(`声をかけてきたのは 声を掛けてきたのは 話しかけてきたのは 声をかけたのは 答えたのは 言ったのは 叫んだのは 口を開いたのは
		口を挟んだのは 顔を出したのは 出迎えたのは 声の主は`)
	// strangers are nouns for someone who is about to be named.
	strangers = lang.List(`男 女 少年 少女 青年 男性 女性 老人 老婆 男子 女子 人物 美人 紳士 婦人 声`)
	// belongings follow the name of a person and の.
	belongings = lang.List(`父 母 兄 姉 弟 妹 妻 夫 娘 息子 声 顔 手 肩 瞳 髪 腕 頬 背中 言葉 視線 表情 横顔 笑顔 袖 隣 遺体 死体 葬儀`)

	// colours make a nickname of what someone wears, as in 黒マント.
	colours = lang.List(`赤 青 白 黒 金 銀`)

	// places end the name of a place.
	places = lang.List(`市 町 村 県 郡 区 島 岬 橋 駅 港 湾 湖 峠 岳 城 寺 街 通り 温泉 神社 公園 高校 中学 中学校 小学校 大学 学園 学院 病院
		王国 帝国 公国 皇国 共和国 大陸 山脈 平原 高原 草原 渓谷 海岸 商店街 砂漠 迷宮 遺跡 神殿 大森林 領 地方 亭 荘 砦 の森 の塔 の街 の町 の村 の都
		森林 樹海 湿原 荒野 火山 鉱山 洞窟 街道 諸島 半島 要塞 聖堂 修道院 埠頭 空港 団地 旅館 食堂 書店 医院 ホテル ビル タワー の谷 の丘 の泉
		ヶ峰 ヶ丘 ヶ原 ヶ浜 ヶ崎 ヶ池 の湖 の山 の島 の海 の洞窟 の迷宮 の祠 の里 の砦 の国 高等学校 女学院 図書館 美術館
		水族館 博物館 診療所 劇場 競技場 球場 体育館 基地 灯台 牧場 農園 山荘 屋敷 邸 宮殿 離宮 大聖堂 神宮 大橋 運河 海峡
		雪原 渓 聖国 王朝 横丁 銀座 ダンジョン コロニー ステーション マンション ハイツ 星系 星域 星団 宙域 倉庫 工場 会館 広場
		墓地 霊園 教室棟 研究棟 学舎 ホール スタジアム センター`)
	// faintPlaces end surnames and ordinary words too, so they need more proof.
	faintPlaces = lang.List(`山 川 谷 坂 浜 原 森 沢 国 館 堂 塔 宮 峰 丘 池 滝 崎 台 庵 院 宿 郷 苑 門 寮 岩`)
	// regions are the prefectures and cities whose names are not also usual surnames.
	regions = lang.List(`北海道 青森 岩手 宮城 秋田 山形 茨城 栃木 群馬 埼玉 東京 神奈川 新潟 富山 山梨 長野 岐阜 静岡 愛知 三重 滋賀 京都
		大阪 兵庫 奈良 和歌山 鳥取 島根 岡山 広島 徳島 愛媛 高知 福岡 佐賀 長崎 熊本 鹿児島 沖縄
		名古屋 仙台 那覇 熱海 軽井沢 新宿 池袋 銀座 浅草 秋葉原 六本木 原宿 吉祥寺 梅田 江戸 日本橋 両国 神田 向島 吉原 八王子`)
	// towns are those that are.
	towns = lang.List(`横浜 金沢 神戸 札幌 函館 小樽 鎌倉 千葉 福島 福井 石川 山口 香川 宮崎 大分 川崎 渋谷 上野 品川 中野 目黒 松本
		長岡 尾道 倉敷 博多 箱根 日光 湘南 横須賀 盛岡 高松 松山 宇都宮 水戸 下北沢 神保町 汐留 恵比寿 新橋 有楽町 丸の内`)
	// shops end the name of a place that may start in hiragana.
	shops = lang.List(`珈琲 珈琲店 食堂 書店 書房 商店街 荘 亭 旅館 医院 公園 保育園 幼稚園 工房 洋菓子店 写真館`)
	// signs start the name of a shop that may go on in hiragana.
	signs = lang.List(`喫茶 居酒屋 料理屋 料亭 割烹 民宿 甘味処 食事処`)
	// bands stand before the bracketed name of a group.
	bands = lang.List(`パーティ パーティー ギルド クラン チーム 組織 結社 団 隊 バンド ユニット グループ`)
	// placeLeads stand before the name of a place in katakana.
	placeLeads = lang.List(`王都 帝都 聖都 皇都 首都 古都 都市 港町 宿場町 城下町 辺境 惑星 喫茶 喫茶店 酒場 宿屋 の街 の町 の村 の都`)
	// factions end the name of an organisation.
	factions = lang.List(`部 会 団 隊 組 党 教 軍 社 騎士団 商会 協会 教会 教団 委員会 同好会 研究会 研究所 事務所 商事 物産 工業 銀行 財閥 同盟
		連合 機関 署 警察署 興業 産業 商店 建設 製薬 電機 重工 不動産 出版 新聞社 製作所 旅団 兵団 連邦 結社 一家 ギルド グループ クラン ファミリー
		県警 府警 新聞 放送 証券 商社 運輸 食品 化学 電鉄 鉄道 製菓 酒造 工務店 法律事務所 編集部 財団 組合 連盟 学会 評議会
		魔術師団 師団 艦隊 劇団 楽団 一族 一門 一味 藩 ホールディングス プロダクション コーポレーション 奉行所 幕府 一課 二課
		三課 局 省 庁`)
	// objects start or end the name of a thing.
	objects = lang.List(`聖剣 魔剣 神剣 宝剣 妖刀 名刀 神器 聖槍 魔槍 聖杯 宝珠 魔導書`)

	// aliasStatements stand between two names of one person.
	aliasStatements = lang.List(`こと の正体は の正体が の本名は 本名 本名は 通称 またの名を 別名 改め の本当の名は の本当の名前は の真の名は
		の偽名は のあだ名は の愛称は 愛称は 人呼んで`)
	// aliasWords are the runs of kanji in those statements.
	aliasWords = lang.List(`正体 本名 通称 名 別名 改 本当 名前 真 偽名 愛称 人呼`)
)
