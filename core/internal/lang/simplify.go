package lang

import (
	"slices"
	"sync"
)

// The block of common Chinese characters.
const firstHan, lastHan = 0x4E00, 0x9FFF

// Simplify returns the simplified form of a traditional character, and any other
// unchanged. It knows the characters that this package's patterns and sounds use.
func Simplify(r rune) rune {
	if r >= firstHan && r <= lastHan {
		if simplifiedOnce.Do(listSimplified); simplified[r-firstHan] != 0 {
			return rune(simplified[r-firstHan])
		}
	}
	return r
}

// Unlike sync.OnceValue, this costs no call for each character.
var (
	simplified     [lastHan - firstHan + 1]uint16
	simplifiedOnce sync.Once
)

func listSimplified() {
	for _, row := range slices.Concat(TraditionalPairs.All(), traditionalPairs.All()) {
		pairs := []rune(row)
		for i := 0; i+1 < len(pairs); i += 2 {
			simplified[pairs[i]-firstHan] = uint16(pairs[i+1])
		}
	}
}

// traditionalPairs adds to TraditionalPairs, in the same way, the characters that only patterns and sounds use.
// The pairs were taken from the tables of OpenCC (Apache-2.0).
var traditionalPairs = List(`
	丟丢佔占侖仑侶侣俬私倆俩倉仓偵侦偽伪傘伞債债傷伤僅仅僑侨僱雇價价億亿優优冊册凍冻凜凛刪删創创劃划劇剧勁劲勢势勵励勻匀匯汇
	厤历參参喪丧嗚呜噁恶噴喷嚥咽囌苏囑嘱埰采塢坞墊垫墜坠墳坟墻墙墾垦壇坛壓压壘垒壞坏壩坝壺壶夠够夾夹奪夺奮奋妝妆姊姐嫋袅嫺娴
	嬈娆嬡嫒孿孪寀采審审寫写寵宠尋寻屆届屍尸峯峰崗岗崙仑嶽岳巒峦帳帐幣币幹干廕荫廬庐廳厅弔吊彎弯彔录彙汇彫雕徑径徹彻悶闷惡恶
	惱恼愷恺態态慘惨慣惯憂忧憐怜憤愤憫悯憲宪戀恋戶户拋抛拚拼捲卷掙挣掛挂採采換换損损搧扇搶抢摯挚摺折擁拥擇择擊击擋挡擠挤擬拟
	擴扩擾扰攏拢攔拦攜携攝摄攤摊敗败斃毙旂旗晝昼暢畅暫暂曄晔曇昙曠旷曬晒朮术桿杆梟枭棄弃棗枣楨桢極极榦干構构標标樞枢樺桦橫横
	欄栏殘残殞殒殭僵殼壳毀毁氾泛汎泛汙污泝溯洩泄涼凉淩凌減减測测湊凑湧涌溝沟溼湿滅灭滬沪漁渔漣涟漲涨潑泼潯浔澗涧濁浊濃浓濕湿
	濛蒙濱滨瀝沥灑洒灕漓災灾煙烟熾炽燒烧燬毁燭烛燻熏燼烬爍烁爛烂爭争牆墙犧牺狹狭獄狱獅狮獲获獵猎琱雕璽玺璿璇瓏珑疊叠痠酸瘋疯
	療疗癒愈癡痴癥症盜盗盞盏盪荡睏困瞞瞒矇蒙矯矫硃朱碩硕磚砖礎础礦矿礪砺禍祸禕祎稅税稜棱積积穫获窩窝窮穷竊窃筍笋箏筝篤笃簽签
	簾帘籃篮籌筹籠笼籤签粵粤糧粮糾纠紋纹紗纱紛纷紳绅絡络絢绚絨绒絳绛絹绢綏绥綜综綠绿綢绸綫线綰绾綴缀綸纶綻绽緋绯線线緞缎緣缘
	編编緲缈緻致縊缢縫缝縷缕績绩織织繞绕繩绳繪绘繹绎繽缤纍累纏缠罈坛罰罚羣群習习翹翘職职脣唇脩修脫脱腫肿腸肠膠胶膽胆臘腊臟脏
	臥卧臨临舉举舖铺艙舱艦舰菴庵菸烟葦苇蒐搜蔘参蔥葱蕩荡薔蔷薹苔藹蔼蘋苹蝦虾螢萤蟄蛰蟬蝉蟲虫蠶蚕蠻蛮衕同袷夹裊袅裝装製制襬摆
	襯衬襲袭覈核規规覓觅視视覽览觸触訂订訊讯討讨訪访診诊詐诈詔诏評评詞词詠咏詡诩詮诠詳详誕诞誦诵談谈諒谅諧谐諳谙謅诌謊谎謎谜
	講讲謠谣譜谱譭毁譯译譴谴讀读讚赞谿溪豬猪負负貧贫貨货貪贪貫贯買买貼贴貽贻賜赐賞赏賦赋質质贈赠贊赞贏赢跡迹蹟迹蹤踪躍跃軌轨
	軟软軸轴軻轲軾轼較较載载輓挽輔辅輪轮輯辑輸输轍辙轟轰辮辫辯辩逕径遶绕遷迁選选遺遗邇迩邏逻郵邮鄴邺醜丑醣糖釀酿釗钊釘钉針针
	釣钓釦扣鈴铃鉅巨鉆钻鉑铂鉞钺銅铜銓铨銷销鋪铺鋮铖錄录錘锤錠锭鍋锅鍼针鎚锤鎧铠鏇旋鐸铎鑄铸鑑鉴鑒鉴鑽钻閃闪閏闰閑闲閒闲閘闸
	閤合閨闺閩闽閱阅闕阙闖闯闢辟陝陕陰阴隕陨際际隴陇隸隶雛雏雜杂霑沾靄霭鞦秋韆千韌韧響响頁页頂顶頃顷預预頑顽頗颇頤颐頰颊頸颈
	頻频顆颗類类顥颢顴颧飆飙飲饮養养餓饿餬糊駐驻駒驹駕驾駝驼騁骋騙骗騫骞驅驱驊骅驕骄驗验驟骤驥骥驪骊髒脏鬥斗魚鱼鯨鲸鱗鳞鳩鸠
	鳶鸢鴉鸦鴦鸯鴿鸽鵝鹅鵰雕鵲鹊鷗鸥鷹鹰鷺鹭鹹咸鹽盐麴曲黨党齋斋齒齿齡龄`)
