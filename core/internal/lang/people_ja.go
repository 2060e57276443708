package lang

// NameEndings follow a Japanese name and are read as part of it.
var NameEndings = List(`さん くん 君 ちゃん さま 様 殿 氏 先輩 先生 嬢 卿`)

// peopleJa finds those in a sentence who have no name there.
var peopleJa = Grammar{Classes: `
	pronoun= male: 彼   female: 彼女
	crowd= others: 彼ら 彼女ら 彼女たち 彼方 彼岸 私たち 僕たち 俺たち 僕ら 俺ら
	who= #character @pronoun @crowd   speaker: 私 わたし あたし 僕 ぼく 俺 おれ わし わたくし   hearer: あなた 君 きみ お前 おまえ あんた
		self: 自分
	stranger= .m: 男 少年 青年 男性   .f: 女 少女 老婆 女性   .: 老人 子供 子ども 赤ん坊 相手 誰か 客 医者 医師 兵士 店員 店主 犯人 人物 人形 猫 犬 竜 馬
		男の子 女の子 赤ちゃん 幼児 若者 老婦人 患者 被害者
	barrier= @who @kin @tie @stranger ない なかっ ず
	topic= は が も
	copula= だ だった です でした である であり であっ で なの なん だろ でしょ にあたる に当たる
	denial= ではな じゃな でもな ではあり じゃあり のよう のはず みたい らしい 同然 代わり のふり 役
	number= 0  1: 一 2: 二 3: 三 4: 四 5: 五 6: 六 7: 七 8: 八 9: 九 10: 十 100: 百 1000: 千 0: 〇
`, Rules: `
	none:     <@crowd>
	object:   <@pronoun> を|に
	pronoun:  <@pronoun>
	none:     <@kin|@tie|@stranger> の|,|である? #character
	none:     #character は ~12 <@stranger> @copula
	agent:    <@kin|@tie|@stranger> は|が
	stranger: <@kin|@tie|@stranger> も|の|を|に|と
`}

// subjectsJa finds who speaks, who is spoken to and who acts.
var subjectsJa = Grammar{Classes: `
	says= 言っ 言う 言い 尋ね 訊 聞い 答え 叫 呟 つぶや 囁 ささや 笑 怒鳴 告げ 続け 声をかけ 声を上げ
	deed= @says 歩 走 座 立っ 立ち 入っ 入り 出てき 出し 来た 来て やってき 現れ 戻っ 帰っ 向かっ 駆け 振 頷 うなず 見 眺め 睨 取 持っ 置 開 閉 渡
		差し 広げ 食べ 飲 かじ 頬張 注 淹れ 作っ 焼 運 抱 握 掴 つか 叩 たた 押 引 投げ 抜 構え 拾 指 伸ば 上げ 下ろ 腰 肩をすくめ 首を 手を
		ため息 微笑 並べ 拭 磨 洗 掃 乗 降り 迎え 待っ 呼 鳴ら 配 始め めくっ 顔を 切っ 刻 割 煮 炊 畳 干 結 巻 蹴 跳 飛び 登 寄 近づ 眉を 口を 目を 鼻を 胸を 背を 頭を 出かけ 出勤 訪ね 挨拶 注文 頼ん 誘っ 急か 払っ
	bygone= 生前 かつて 昔 いつも 帰ってこない 戻らない 戻ってこない 死 亡 逝 遺 残し 救っ 守っ 愛し 教えて 好き 嫌 ものだ もういない いない 眠っ 眠る
`, Rules: `
	called:  "|, <#character> ^
	says:    " と|って? ,? <#character> @topic ~~12 @says
	subject: <#character> @topic ,? よく
	acts:    ているのは|ていたのは|てきたのは|開けたのは|答えたのは|現れたのは ,? <#character> @copula
	acts:    <#character> と ~6 話し|食べ|飲ん|歩い|会っ|出かけ|昼食|夕食|朝食|食事|並んで
	subject: <#character> @topic ~~24 !いつもの|いつものよう|いつも通り @bygone
	none:    <#character> が ~10 た|だ|る %noun
	owns:    <#character> の
	acts:    <#character> は|も ...36 @deed
	acts:    <#character> が ...24 @deed ~6 た|だ|て|で|る|り|し|う|く ^
	acts:    <#character> は|が|も ...24 を ~12 た|だ|る ^
	acts:    <#character> は|が|も ...24 ていた|でいた|てきた ^
	acts:    <#character> は|が ...36 た だった|かった|でした|であった|なった|あった|れた! ^
	acts:    <#character> は|が ...36 んだ|いだ|る|く|う|す|む ある|いる|なる|思う! ^
	acts:    <#character> と #character @topic ~~24 @deed
	subject: <#character> @topic|こそ
`}

// framesJa finds what takes a sentence out of the narrated present.
var framesJa = Grammar{Classes: `
	dream= 夢 幻 想像 妄想
	memory= 思い出 思い返 思い起こ 記憶 回想 脳裏 覚えて 瞼の裏 まぶたの裏 よみがえ
		幽霊 亡霊 霊 魂 透け 半透明 あの世 面影 耳の奥 気がした 録画 録音 映像 動画 ビデオ 画面の 留守電 再生
	past= 去年 昨年 年前 か月前 ヶ月前 あの日 あの頃 あのころ あの時 あのとき あの夏 あの夜 当時 生前 昔 かつて 幼い頃 子供の頃
	record= 手紙 遺書 日記 便箋 筆跡
	picture= 額縁 仏壇 写真 遺影 肖像 アルバム 銅像 絵の中
`, Rules: `
	none:   <目を覚まさ|目覚めな|目覚めること|目を覚ますこと|夢中|精霊|さようなら|ならない|ならず|ならな|なければなら|そうだな|素晴らしい>
	dream:  <@dream>
	memory: <遠い目|テープ|レコーダー|思いを馳せ|うなされ>
	vanished: ^ <それが|あれが|あれは> ~8 最後|前|こと
	hedge:  た|だ <と> ,? ...12 告げ|知らせ|伝え|聞かさ|言う|言っ
	memory: <@memory>
	past:   <@past>
	past:   初めて|最後に ~2 <会った|出会った> 日|夏|春|秋|冬|夜|とき|時|頃|ころ
	now:    ^ <今は|今では|今年|今日|いまは|いま|現在>
	sleep:  <まどろ|眠りに落|うとうと|目を閉じ>
	staged: <撮影|幕が下り|カーテンコール|台本|稽古場|コントローラー|ボス戦>
	woke:   <目が覚め|目を覚ま|目覚め|夢だった|我に返>
	past:   @number <歳の夏|歳の冬|歳の春|歳の秋|歳のとき|歳の時|歳の頃|つの夏|つの冬|つのとき|つの頃>
	past:   事故の|事件の|死ぬ|亡くなる|倒れる <前日|前の日|前夜|前の晩|数日前|直前>
	vanished: <誰もいなかった|誰もいない|誰の姿も|姿はなかった|見間違い|別人だった>
	handled: <@record|@picture> を
	record: <@record>
	record: <語り聞かせ|語って聞かせ|昔話|遺言状>
	image:  <@picture|墓>
	habit:  <ものだった|こんなふうに|こんな風に|そうやって|言っていた|書いて|書かれ|口癖>
	unreal: <もし|仮に|噂|うわさ|ふりを|と偽|ことにし|ことになって|と思って|と思われ|と思い込|とされ|と聞い|と伝え|と報じ|と言われ|という話|との知らせ|誤報|デマ|舞台の上|劇中|ゲームの中|ゲームで>
	unreal: と ,? ...4 <思った|信じた|信じて>
	hedge:  <なら|たら|かもしれ|だろう|でしょう|らしい|そうだ|そうに|はず|ところだった|かけた|まるで|ように|ような|みたい|つもり|と思|のか>
	lie:    <嘘|うそ|偽|サバを|ごまか|詐称|冗談|ふざけ|装っ|装い>
`}
