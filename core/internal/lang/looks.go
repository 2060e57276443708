package lang

// In these rules V is the colour of the cue. Few of them say whose it is: that
// is left to the grammars in bearers.go, so that any way of giving a colour
// goes with any way of giving its owner.
//
// A "they_are" gives a colour to the eyes or hair that end the sentence before.
//
// A colour's tag lists the plain colours it may pass for, and two colours agree
// if they share one. A "tint" is tagged with the colours that it can lend.

var looksEn = Grammar{Classes: `
	colour=
		black: black jet raven ebony inky ink onyx obsidian coal sable sloe sloes   black.brown: dark
		brown: brown chestnut chocolate brunette mahogany mousy walnut coffee cocoa umber   brown.red: auburn russet rust cinnamon
		brown.green.gold: hazel   gold.brown: amber tawny honey sandy caramel whisky whiskey topaz bronze
		gold: gold golden blond blonde flaxen yellow straw fair wheat wheaten tow   gold.white: platinum ash_blond ash_blonde   gold.red: strawberry_blond strawberry_blonde
		red: red redhead redheaded ginger copper coppery crimson scarlet ruby carroty carrot orange titian flame_coloured flame_colored
		blue: blue azure sapphire sapphires cobalt cornflower cornflowers cerulean navy indigo periwinkle   blue.green: teal turquoise aquamarine
		green: green emerald emeralds jade   grey: grey gray slate pewter gunmetal flint   grey.black: charcoal
		grey.white: silver silvery grizzled   white: white snowy
		purple: violet purple lavender amethyst lilac   pink: pink
	look= pale bright deep light cool cold warm clear soft sharp keen big large small wide narrow huge round tired kind
		piercing striking startling vivid brilliant steady calm long short thick thin fine wild curly wavy straight sleek
		glossy loose tangled messy cropped close unruly shaggy lank damp wet rich own beautiful lovely same famous familiar
		ice icy sea sky steel storm stormy moss bottle forest flame fiery snow iron pitch waist shoulder length very , and
	owner= male: his   female: her   speaker: my   hearer: your
	eyes= eyes irises
	hair= hair curls locks braid braids plait plaits ponytail pigtails tresses ringlets dreadlocks mane bun bob fringe bangs
	head= head mop thatch
	toward= on upon at over in to from with against under toward towards
	alone= of as and like but that which in under beneath behind now today enough
`, Rules: `
	none: in @who 's? <eyes> ,
	none: red|pink|yellow <eyes>
	none: <eyes> @be|, @adverb* @look* red|pink|dark|white|black_with
	none: a|single|one ~1 @colour+ <hair>
	none: <hair> ribbon|clip|band|tie|dye|pin|net|oil
	none: <mane|bun|bob|fringe|locks|braid> of|on !@look|@colour|hair
	none: black|dark <gaze|stare|glare>
	eyes: V:@colour+ coloured|colored|flecked? @look? <@eyes|gaze|stare|glare> !of_the
	eyes: one|single !black V:@colour+ <eye>
	none: <@eyes> @be|, ~1 @toward
	eyes: <@eyes> @be|,? the ~2 colour|color|shade of ~~5 V:@colour+
	eyes: <@eyes> ,? which|that? @aux? @adverb? @be|,|:|as|so|of ~~6 V:@colour+ ^|@alone
	eyes: <@eyes> @aux? @adverb? @be|, @adverb* a|an|the|as? @look|-ing|-ly* V:@colour+ !with|from|rimmed|ringed
	eyes: <@eyes> @look? !red|white|dark|pink|black V:@colour+ as|and|^
	eyes: <@eyes> shone|-ed , V:@colour+ as|and
	eyes: <@eyes> @be? like ~2 V:@colour
	eyes: how @look* V:@colour+ @who 's? <@eyes> @be
	eyes: the ~2 V:@colour+ of @who 's? <@eyes>
	eyes: V:@colour+ <eyed>
	eyes: <gaze|stare> , @look* V:@colour+ and|as|,
	they_are: ^ <they|it> @be @adverb* a|an|the|as? @look* V:@colour+ ^|@alone
	they_are: ^ <they|it> @be the ~2 colour|color|shade of ~3 V:@colour+
	hair: V:@colour+ coloured|colored? @look? <@hair>
	hair: V:@colour+ <@head> of hair|curls
	hair: V:blond|blonde|fair|golden|red|ginger|auburn|dark|grey|gray|silver|white <@head> !of
	none: <@hair> @be|, ~1 @toward
	hair: <@hair> @be|,? the ~2 colour|color|shade of ~~5 V:@colour+
	hair: <@hair> ,? which|that? @aux? @adverb? @be|,|:|as|so|of ~~6 V:@colour+ ^|@alone
	hair: <@hair> @aux? @adverb? @be|, @adverb* a|an|the|as? @look|-ing|-ly* V:@colour+ !with|from|at
	hair: <@hair> V:@colour+ as|and
	hair: <@hair> hung|fell|spilled|tumbled|lay|streamed ...6 , V:@colour+ as|and
	hair: <@hair> hung|fell|spilled|tumbled ~~6 in ~2 V:@colour+ waves|curls|ringlets|sheets|coils
	hair: how @look* V:@colour+ @who 's? <@hair> @be
	hair: the ~2 V:@colour+ of @who 's? <@hair>
	hair: V:@colour+ <haired|headed>
	hair: A @aux? @adverb? @be|, @adverb? a|an|the ~2 <redhead|brunette|blonde|blond> ^|and|with|in|of|who|from
	hair: A @be @adverb|tall|small|short|slim|and|,* <blond|blonde|redheaded> ^|and|like
	hair: <redheaded|blond|blonde> A:#character
	hair: ^ a ~2 <redhead|brunette|blonde> ~~5 , A:#character
`}

var lightEn = Grammar{Classes: `
	tint= gold.red.brown: sunlight sun sunshine sunset sunrise firelight lamplight candlelight torchlight flames glow dust
		grey.white.blue: moonlight starlight   grey.white: snow frost flour ash dust_covered powder plaster
		black.grey: shadow shadows gloom dusk darkness soot wet soaked   red: blood
		any: neon paint painting picture portrait drawing as_if streak streaks streaked glowed glowing flashed
`, Rules: `
	none: <snow|ash|blood|dust|sun|wet|light> @colour
	tint: <@tint>
	tint: <looked|seemed|appeared|almost|turned|shone|gleamed|burned> ~2 @colour
	tint: the|this|that ~2 <light>
`}

var looksZh = Grammar{Classes: `
	colour=
		black: 黑 乌 墨 乌黑 漆黑 墨黑 黝黑 乌溜溜 黑漆漆 黑沉沉 黑亮 乌亮 鸦青 青丝 点漆 黑曜石   brown: 棕 褐 栗 茶 咖啡 棕褐 巧克力   gold.brown: 琥珀 亚麻 蜜
		gold: 金 黄 金黄 金灿灿 铂金   red: 红 赤 绯 火红 酒红 血红 猩红 赤红 橘 橙   blue: 蓝 湛蓝 蔚蓝 碧蓝 冰蓝 湖蓝 海蓝 宝蓝 天蓝 幽蓝 蓝宝石
		green: 绿 碧绿 翠绿 墨绿 翡翠 祖母绿 幽绿   blue.green: 碧   grey: 灰 青灰 铅灰 烟灰   grey.white: 银 花白 灰白 斑白 银丝   white: 白 雪白 霜白
		purple: 紫 紫罗兰   pink: 粉
	hue= 色 的 长 短 卷 直 大 小 如墨 如瀑 发亮 亮丽 柔顺 柔软 浓密 蓬松 深邃 清澈 明亮 漂亮 狭长 及腰 齐腰 齐肩 齐耳 般 一般 似的
		沉沉 幽幽 油油 汪汪 莹莹 澄澄 蒙蒙 亮亮 溜溜 灿灿
	shade= 深 浅 淡 暗 纯
	eyes= 杏眼 凤眼 丹凤眼 桃花眼 眸色 瞳色 眼睛 眼眸 眸子 眸 瞳 瞳孔 瞳仁 眼珠 眼珠子 眼仁 竖眸 星眸 美眸 凤眸 双眼 双眼睛 双眼眸 双眼珠 双眸子 双瞳仁 双眸 双瞳 眼瞳 虹膜
	hair= 发色 头发 长发 短发 卷发 秀发 碎发 额发 鬓发 发丝 直发 马尾 辫子 麻花辫 发辫 发髻 刘海 寸头 大波浪
`, Rules: `
	none: 红|通红|发红|血红|猩红|赤红|白|发黑|昏黑|哭红 的? <眼睛|双眼|眼珠|眼珠子|双眸|眼>
	none: <@eyes|@hair> @adverb|并* 不是|并非
	none: <眼圈|眼眶|眼袋|眼镜|眼影|眼线|眼罩|眼前|眼神|眼光|眼看|眼下>
	none: <发乱|发现|发出|发生|发亮|发光|发抖|发白|发黑|发红|发紫|发青|发黄|发展|发放|发带|发绳|发簪|发卡|发夹|发冠|发票|发作|发怒|发誓|发问|发送|发来|发给>
	none: 染|染了|染成|染成了 ~3 <@hair|发> 的_人
	eyes: V:@shade? V:@colour+ V:色? @hue* <@eyes>
	eyes: V:@shade? V:@colour+ V:色? @hue+ <眼>
	eyes: V:碧|蓝|绿|琥珀 <眼>
	eyes: <@eyes> @adverb|天生|生得|生来|很* !红|白|赤|血红|猩红|发 V:@shade? V:@colour+ ^|得|如|似|而|又|发亮|深邃|明亮
	eyes: <@eyes> @adverb* 是|呈 ~6 V:@shade? V:@colour+ V:色? 的|^
	none: <@eyes> ~2 盯|望|落在|扫|瞟|瞥|看着|看向
	eyes: <@eyes> ~~8 V:@shade? V:@colour+ V:色 的? ^
	eyes: <@eyes> ...6 是 ...10 V:@shade? V:@colour+ V:色 的? ^
	eyes: <@eyes> ...14 , 是 ~6 V:@shade? V:@colour+ V:色 的? ^
	hair: V:@shade? V:@colour+ V:色? @hue* <@hair>
	hair: V:@shade? V:@colour+ <发>
	hair: V:@shade? V:@colour+ V:色 @hue* <发>
	hair: 头 ~5 V:@colour+ V:色? @hue* <毛>
	hair: 头|缕|把|将|的|起 ~2 <青丝|银丝> !线|绣|边|眼镜
	hair: <@hair> @adverb|天生|生得|生来|很* V:@shade? V:@colour+ ^|得|如|似|而|又|发亮|浓密|柔顺
	hair: <@hair> @adverb* 是|呈 ~6 V:@shade? V:@colour+ V:色? 的|^
	hair: <@hair> ~~8 V:@shade? V:@colour+ V:色 的? ^
	hair: <@hair> ...6 是 ...10 V:@shade? V:@colour+ V:色 的? ^
	hair: <@hair> ...14 , 是 ~6 V:@shade? V:@colour+ V:色 的? ^
`}

var lightZh = Grammar{Classes: `
	tint= gold.red.brown: 夕阳 晚霞 朝霞 余晖 火光 灯光 阳光 烛光 烛火 灯下   grey.white.blue: 月光 月色   grey.white: 雪落 落满 雪花 面粉 灰尘 霜
		black.grey: 阴影 暗处 夜色 湿透
		any: 映 照得 照成 镀 霓虹 仿佛 像是 看起来 看上去 显得 泛 闪过 沾满 几根 一根 一缕 几缕 挑染
`, Rules: `
	none: <映出|倒映|映入|映着|霜白>
	tint: <@tint>
`}

var looksJa = Grammar{Classes: `
	colour=
		black: 黒 漆黒 真っ黒 濡れ羽 黒曜石 ぬばたま 墨   brown: 茶 茶色 栗 鳶 褐 焦げ茶 こげ茶 ブラウン   gold.brown: 琥珀 亜麻 蜂蜜 飴   brown.green.gold: 榛 はしばみ ヘーゼル
		gold: 金 黄金 ブロンド   gold.white: 白金 プラチナ   red: 赤 紅 真紅 深紅 緋 赤銅 真っ赤 朱 茜 ルビー   blue: 青 蒼 紺 藍 水色 空色 瑠璃 紺碧 群青 ブルー サファイア 真っ青
		green: 緑 翠 翡翠 エメラルド 深緑 若草 グリーン   blue.green: 碧   grey: 灰 グレー 鈍   grey.white: 銀 白銀   white: 白 純白 真っ白
		purple: 紫 菫 すみれ アメジスト   pink: 桃 桜 ピンク
	hue= 色 の い な 長い 短い 大きな 丸い 鋭い 美しい 澄んだ 艶やかな 豊かな 柔らかな 切れ長の つぶらな をした がかった く輝く に輝く のような みたいな
	eyes= 瞳 目 眼 双眸 両目 虹彩
	hair= 髪 髪の毛 長髪 短髪 前髪 毛 巻き毛 癖毛 くせ毛 ポニーテール ツインテール 三つ編み おさげ ロングヘア ショートヘア ボブ
`, Rules: `
	none: 赤|白|真っ赤|黒 い|な? <目>
	none: <目> は|が ~4 赤|真っ赤
	none: <目立|目的|目標|目印|目線|目玉焼|毛布|毛糸|毛皮|毛並|眼鏡|眼帯|髪飾り|髪留め>
	eyes: V:@colour+ V:色? @hue* <@eyes>
	eyes: <@eyes> の色? は ,? ...16 V:@colour+ V:色? い|く|かった|@copula|^|をして|に澄
	hair: V:@colour+ V:色? @hue* <@hair>
	hair: <@hair> の色? は ,? ...16 V:@colour+ V:色? い|く|かった|@copula|^|をして
`}

var lightJa = Grammar{Classes: `
	tint= gold.red.brown: 夕日 夕陽 夕焼け 西日 朝日 灯り 炎 焚き火   grey.white.blue: 月明かり 月光   grey.white: 雪 埃 粉   red: 泣き 充血 血
		any: 照らさ 照らし 浴び ように見え に見え まるで 染まっ 混じ ネオン
`, Rules: `
	none: <雪|炎|血> のよう|みたい|より|を思わせ
	tint: <@tint>
`}
