package lang

// In these rules V is where A has a scar, or which hand she favours. With no A,
// it is whoever the sentence is about.

var marksEn = Grammar{Classes: `
	side= left: left   right: right
	part= face: cheek cheekbone face jaw jawline chin temple lip mouth   brow: eyebrow brow forehead eye eyelid   ear: ear   neck: neck throat
		hand: hand palm wrist thumb knuckles   arm: arm forearm elbow bicep   shoulder: shoulder collarbone
		leg: leg knee thigh shin calf hip   foot: foot ankle heel
	scar= scar scars birthmark
	along= on in across down along over through under above below beneath beside behind of from to at around up near
		split splitting bisected bisecting crossed crossing marked marred puckered creased seamed
	hand= left: dominant_left left_handed southpaw southpaws left_hander left_handers lefties lefty leftie left_handedness
		right: dominant_right right_handed right_hander right_handers righty right_handedness
`, Rules: `
	mirror: <mirror|reflection|looking_glass>
	none: new|fresh|another|second|matching|other ~2 <@scar>
	scar: A:#character 's ~2 <@scar> ~~6 his|her|the V:@side V:@part
	scar: <@scar> ...10 A:#character 's ~3 @along @owner V:@side V:@part
	scar: <@scar> ...12 @along|-ed|-ing A 's? V:@side V:@part
	scar: <@scar> ...10 the V:@side V:side|corner|half V:of A 's? V:@part
	scar: <@scar> that|which? ~~8 the V:@side V:@part
	scar: A 's? V:@side V:@part ~~8 <@scar>
	scar: the V:@side V:side|corner|half V:of A 's? V:@part ~~8 <@scar>
	scar: the V:@side V:@part ~~6 <@scar>
	scar: A 's? <scarred> V:@side V:@part
	scar: A 's? V:@side V:@part @be|, ~2 <scarred>
	none: <@hand> scissors|guitar|compliment|thread|screw|blow|punch|swing|batter|pitcher|bowler|@stranger !^|,
	handedness: A @aux? @adverb* @be @adverb* -ly? a|born? natural|born|lifelong? <@hand>
	handedness: A , ~3 <@hand> ^|since|from|all|as|like|by|and
	handedness: <@hand> A:#character
	handedness: A 's? <dominant_left|dominant_right|left_handedness|right_handedness>
	handedness: A 's? dominant|writing|sword|good|stronger <hand> @be|, @owner|the V:@side
	handedness: A 's? V:@side <hand> @be|, @owner|the dominant|writing|stronger
	handedness: A , who @aux? @adverb* @be @adverb* <@hand>
	handedness: A ~2 wrote|writes|ate|drew|threw|fenced|painted|signed with @owner V:@side <hand> ,? as|like he|she|always|usual|all|most
	handedness: A @aux? always ~3 with @owner V:@side <hand>
	handedness: A @aux? @adverb? did|done|does everything with @owner V:@side <hand>
	handedness: A @aux? always favoured|favored @owner V:@side <hand>
	handedness: A @be the only <@hand>
	handedness: like most|all|every|any|many <@hand> ^|people
	handedness: ^|and|but being|as|for? a|the? naturally|always|born|natural|lifelong|stubbornly|hopelessly|incurably? <@hand> ^|since|from|all|as|like|by
`}

var marksZh = Grammar{Classes: `
	side= left: 左   right: 右
	part= face: 脸 颊 脸颊 面颊 颧骨 下巴 下颌 嘴角 半边脸 半张脸 腮 太阳穴   brow: 眉 眉骨 眉梢 眉角 眉尾 眉毛 额 额角 额头 眼 眼角 眼尾   ear: 耳   neck: 颈 脖子 脖颈
		hand: 手 手背 手腕 腕 手心 掌心 掌 虎口   arm: 臂 手臂 胳膊 小臂 前臂   shoulder: 肩 肩膀 锁骨   leg: 腿 膝 小腿 大腿   foot: 脚 脚踝
	scar= 疤 伤疤 刀疤 疤痕 胎记 刀痕 剑痕 旧伤痕
	hand= left: 左撇子 左利手 惯用左手 惯使左手 习惯用左手 惯用手是左手 惯用的左手 天生用左手
		right: 右撇子 右利手 惯用右手 惯使右手 习惯用右手 惯用手是右手 惯用的右手 天生用右手
`, Rules: `
	mirror: <镜子|镜中|镜里|铜镜|倒影>
	none: 新|添了|多了|另 ~4 <@scar>
	scar: V:@side V:边|侧? 的? V:@part ~10 <@scar> 的 ~2 A:#character
	none: <@scar> 的 @stranger
	scar: A 的? V:@side V:边|侧? 的? V:@part ~12 <@scar>
	scar: A 的? V:@side V:边|侧? 的? V:@part 上? 有 ...12 <@scar>
	scar: V:@side V:边|侧? 的? V:@part ~12 <@scar>
	scar: V:@part V:左侧|右侧|左边|右边 ~10 <@scar>
	scar: <@scar> ~~8 A 的? V:@side V:边|侧? 的? V:@part
	scar: <@scar> ~~8 V:@side V:边|侧? 的? V:@part
	handedness: A ~~6 一直|从来|向来|从小|打小|自幼|一向|都 ~3 用|是|使 V:@side <手> 写|拿|握|吃|使|持|执
	handedness: <@hand> 的? A:#character
	handedness: A ~8 <@hand> !的
	handedness: A 打|从 ...4 是 个? <@hand>
	handedness: ^ ~8 <@hand> ^
`}

var marksJa = Grammar{Classes: `
	side= left: 左   right: 右
	part= face: 頬 ほお ほほ 顔 顎 こめかみ 口元   brow: 眉 額 目 目尻 まぶた 瞼   ear: 耳   neck: 首 首筋   hand: 手 手首 手の甲 掌   arm: 腕 肘
		shoulder: 肩   leg: 脚 足 膝
	scar= 傷跡 傷痕 古傷 傷あと 刀傷 痣 あざ 火傷の痕 火傷の跡 火傷痕 傷
	hand= left: 左利き 左きき サウスポー ぎっちょ 利き手は左 利き腕は左 利き手の左 利き腕の左 利き手である左
		right: 右利き 右きき 利き手は右 利き腕は右 利き手の右 利き腕の右 利き手である右
`, Rules: `
	none: <眼鏡>
	mirror: <鏡>
	none: 新しい|新たな|もう一つの ~6 <@scar>
	none: <傷つ|あざ笑|あざやか|あざけ>
	none: <傷> を負|を受|から血|口
	scar: V:@side 側? の? V:@part ~8 <@scar> のある|を持つ|がある|の ~3 A:#character
	none: <@scar> のある|を持つ|がある|の ~3 @stranger !@copula
	scar: A の V:@side 側? の? V:@part ...14 <@scar>
	scar: V:@side 側? の? V:@part ~~12 <@scar>
	scar: <@scar> は|が ~~8 A の V:@side の? V:@part
	scar: <@scar> は|が ~~8 V:@side の? V:@part
	handedness: A は ,? 昔から|いつも|幼い頃から|生まれつき V:@side <手で> 箸|字|ペン|書
	none: <@hand> @denial|用
	none: <@hand> の ~2 @stranger !@copula
	handedness: <@hand> の|である A:#character
	handedness: <@hand> @copula|^|な|の|手|腕|ゆえ
`}
