package lang

// NarratorOpenings start a sentence or a speech tag whose subject is the narrator,
// and NarratorSigns any other sentence in the first person.
var (
	NarratorOpenings = List(`I_ I' I’ 我 俺は 俺が 僕は 僕が 私は 私が わたしは あたしは おれは ぼくは`)
	NarratorSigns    = List(`My_ We_ Our_ 俺の 僕の 私の 俺たち 僕たち 私たち`)
)

// In these rules A is the cue of B, and V is a word that grades it. A "role" is
// taken for granted by its sentence, while an "is" is asserted and so may be
// hedged. An "also" is an "is" whose A is carried over from what went before.
// A "title" is said to someone's face, a "we" is about speaker and hearer, and a
// "they" about the two last named. A "has" names only B, as a "with" does for those
// who are not kin, and a "kin" names nobody.
// A "calls" is a title that also shows what kin the speaker has.

var relationsEn = Grammar{Classes: `
	fond= own dear dearest beloved old oldest young only late poor new good closest close estranged favourite favorite
		real true loyal faithful trusted longtime lifelong bitter greatest sweet pretty widowed full
		sworn mortal childhood business college school firm fast
	noun= @kin @tie
`, Rules: `
	is:    A @aux? @adverb* @be @adverb* B 's? @fond* V:@grade? <@noun> !'s
	is:    A @aux? @adverb* @be @adverb* the|a|an @fond* V:@grade? <@noun> of|to B !'s|@noun
	is:    A @aux? @adverb* @be @adverb* a|an @fond* <@noun> of B:#character 's ^|from|since|and
	is:    B 's? @fond* V:@grade? <@noun> @be named|called? A:#character !'s
	role:  A:#character ,|as who? @aux? @be? B 's? @fond* V:@grade? <@noun> ^|and|on|by|of|from|since|for|who
	role:  A:#character ,|@be the|one ~2 of B 's? @number? <sons|daughters>
	role:  A:#character , who? @be? the|a|an? @fond* V:@grade? <@noun> of|to B !'s|@noun
	role:  B 's? <@noun> ,? A:#character , V:older|younger|elder by|than
	none:  #character , his|her <@noun> , and
	none:  of|to|with|and|for|told|asked his|her|my|your ~1 <@noun> , #character @deed|@be|@aux|-ed
	role:  B 's? @fond* V:@grade? <@noun> A:#character !'s
	role:  B 's? @fond* V:@grade? <@noun> , A:#character ^
	role:  B 's? @fond* V:@grade? <@noun> A:#character 's
	role:  B 's? @fond* V:@grade? <@noun> , A:#character 's|@deed|@be|@aux|-ed
	role:  B 's? @fond* V:@grade? <@noun> of|since|from ~3 , A:#character ^
	role:  B 's? @fond* V:@grade? <@noun> , a|an ~5 named|called A:#character !'s
	also:  and|but @aux? @adverb* @be @adverb* B 's? @fond* V:@grade? <@noun> ^|for|since|until|in|at
	role:  B @aux @adverb? a|an|one @fond* V:@grade? <@noun> ,|named|called A:#character !'s
	role:  calling|called|call|calls|made A B 's? <@noun> ^|and
	calls: "|, <father|mother|dad|mom|mum|papa|mama|mamma|grandma|grandpa|grandmother|grandfather|granny> ^
	calls: "|, <gran|nana|daddy|mommy|mummy|sis> ^
	has:   B 's? @fond* V:@grade? <@kin>
	has:   B @aux a|an|@number @fond* V:@grade? <@kin|brothers|sisters>
	is:    A and B @aux? @adverb* @be @adverb* @fond* <@pair> !of|to|with
	is:    A and B @aux? @adverb* got|were <married|engaged|divorced> !of|to|with
	is:    B @aux? took|taken|hired|adopted|chose|accepted A:#character on? as a|an|his|her|my? <@noun> !'s|of
	is:    A and B , who @aux? @adverb* @be @adverb* @fond* <@pair> !of|to|with
	they:  they|two_of_them|the_two|the_pair|two_men|two_women @aux? @adverb* @be @adverb* @fond* <@pair> ^|since|for|ever|from|once|at|in|and
	also:  and @aux? @be? @adverb* <@bond> B !'s|own|@noun
	we:    we @aux? @adverb* @be @adverb* @fond* <@pair> ^|since|for|ever
	is:    A @aux? @be? @adverb* -ly? <@bond> B !'s|own|@noun
	is:    A:#character , who @aux? @be? @adverb* <@bond> B !'s|own|@noun
	is:    A @aux? @adverb* <@lasting> B for|since|from|everything
	is:    A @aux? @be? @adverb* <@seat> the? B:#faction|#location !'s
	is:    A:#character ,|@be a|an|the? <@seat> the? B:#faction|#location !'s
	is:    A @aux? @be? @adverb* <@bond> the? B:#faction
	with:  B 's? @fond* V:@grade? <@tie> !'s
`}

var relationsZh = Grammar{Classes: `
	fond= 那个 那位 这个 这位 唯一的 唯一 最好的 最小的 最疼爱的 多年的 从小的 好 老 小 大 宝贝 亲爱的 贴身 得意 关门 亲传 新 同父同母的 同父异母的 同母异父的 一母同胞的
		顶头 直属 大学 高中 初中 小学 同班 同门 私人 专职 首席 嫡传 从小一起长大的 一起长大的
	noun= @kin @tie
	be= 是 乃 乃是 就是 正是 便是 为 成了 成为 作为 身为 当了 做了
	and= 和 与 跟 同
	close= 也 了 啊 呀 呢 吧 啦 嘛 哦 之一 兼 和 没错 这件事 的事 儿
	compound= 姑娘 新娘 娘娘 娘子 娘家 老板娘 大娘 师娘 奶娘 姨娘 哥儿 姐儿 小姐 帅哥 子弟 爹娘 爸妈 大妈 老婆子 婆子 二姐儿 大姐儿 少奶奶 二奶奶 大奶奶 姑奶奶 哥哥们 姐妹们
		弟兄 兄弟们 兄嫂 婶娘们 手下人 手下留情
`, Rules: `
	none:  <@compound>
	none:  #character <娘> #character
	is:    A ,? @adverb|到底|毕竟|分明|明明|本就|才是|确是* @be B 的? @fond* V:@grade? <@noun> ^|@close
	is:    A ,? @adverb* @be B ~6 的 V:@grade? <@noun> ^
	is:    A @adverb* @be B @number+ 年 的? <@noun>
	is:    B 的? @fond* V:@grade? <@noun> @adverb* @be|叫|名叫|名唤 A:#character !的
	role:  B 的? @fond* V:@grade? <@noun> A:#character !的_父|的_母|之子|之女|之次子|之弟|媳妇
	role:  这是|这位是 A:#character , B 的? @fond* V:@grade? <@noun|@mate> ^
	role:  这是|这位是 B 的? <@mate> ,? A:#character ^
	is:    A @adverb* @be B 的? <@mate> ^
	also:  ^ @adverb* @be B 的? @fond* V:@grade? <@noun> ^
	also:  ^ @adverb* @be B ~6 的 V:@grade? <@noun> ^
	role:  B 的 @fond* V:@grade? <@noun> , A:#character ^
	role:  ^ A:#character , B 的 @fond* V:@grade? <@noun> ^
	role:  B 有 一? 个|位 @fond* V:@grade? <@noun> ,? 叫|名叫|名唤? A:#character
	is:    A @and B 从|自|打|早年? ~4 @be|结为|结成|做了 一对|一双? ~5 V:@grade? <@pair|@tie> !的
	is:    A @and B @adverb* @be ~10 的 <@pair|@tie> ^
	is:    @and B @be|做过|做了 ~4 <@pair|@tie> !的
	we:    我们|咱们|咱俩|我俩|你我 @adverb* @be? ~4 <@pair|@tie> ^|一场|@number|多年|了
	they:  两人|二人|他俩|她俩|他们俩|两个人 从小|自幼? @adverb* @be ~10 <@pair|@tie> ^
	is:    A:#character @and|,? B:#character 这对|两? <父子|父女|母子|母女|夫妻|夫妇|师徒|兄妹|姐弟|叔侄|祖孙>
	none:  的|之|@kin <@noun> #character
	none:  <弟|妹|哥|姐|娘|妈|爸|爹|之子|之女|之弟|之妹|之兄|之父|之母|之妻|之孙|之侄|丫头> #character
	role:  V:@grade? <@noun> A:#character
	calls: "|, <爸|爸爸|爹|爹爹|父亲|爷爷|奶奶|哥|姐|哥哥|姐姐|大哥|二叔|姑姑> ^
	title: " <妈|娘|娘亲|母亲|外婆|外公|老公|老婆> ^
	title: "|, <师父|师尊|义父|义母|干爹|干娘> ^
	has:   B 的? @fond* V:@grade? <@kin>
	has:   B @adverb* 给|和|跟|与|陪|被|把|替|跟着|陪着|带着|牵着|拉着|看着|接到 V:@grade? <@kin>
	has:   B 有 @number? 个|位 @fond* V:@grade? <@kin>
	is:    A @adverb* <@lasting> B @number+ 年
	is:    A @adverb* <@bond> 了|着? B !的|@noun
	is:    A ~6 <生下> 了? B !的
	is:    A @and B @adverb* <@union>
	is:    B @adverb* 拜 A 为 <师>
	is:    B @adverb* 收|认|视 了? A 为|做|当|作 了? V:@grade? <徒|@noun>
	is:    A @adverb* 被 B 收|认|视 为|做|作 V:@grade? <徒|@noun>
	is:    A ~6 给 B 当|做 了|过? @number* 年? 的? <@tie>
	is:    A @adverb* 拜在|拜入|投在|投入|在 B 的? <门下|手下|麾下>
	is:    A @adverb* <@seat> 了? B:#faction|#location
	is:    A @adverb* @be B:#faction|#location 的? ~2 <@post>
	role:  B:#faction|#location 的? <@post> A:#character
	with:  B 的? @fond* <@tie> !的
	kin:   <妹妹|弟弟|哥哥|姐姐|女儿|儿子|父亲|母亲|孙女|孙子|侄子|侄女>
`}

var relationsJa = Grammar{Classes: `
	fond= たった一人の 唯一の 大切な 最愛の 一番の 幼い 可愛い 亡き 年の離れた 上の 下の 長年の 昔からの
	noun= @kin @tie
	as= の , である にあたる に当たる こと
`, Rules: `
	none:  <大丈夫|工夫|夫人|丈夫|医師|教師|漁師|技師|看護師|魔術師|小娘|看板娘|町娘|父母|祖父母>
	none:  <@noun|@pair> @denial
	is:    A は|が|こそ|って ,? B の|にとって ~6 V:@grade? <@noun> @copula|^
	they:  二人|ふたり は ,? ~8 <@pair|@tie> 同士? @copula|^|にな
	we:    私たち|僕たち|俺たち|僕ら|俺ら は|って? ,? ~6 <@pair|@tie> 同士? @copula|^
	is:    A は|が ~~6 B の @fond* V:@grade? <@noun> に|と なった|なり|なって|なる|して
	is:    B は|が ~~10 A を V:@grade? <@noun> に|として した|迎えた|迎え|取った|雇った
	is:    B にとって ,? A は ,? ~6 V:@grade? <@noun> @copula
	is:    B の @fond* V:@grade? <@noun> は|が ,? A:#character @copula|^|という
	role:  B の @fond* V:@grade? <@noun> @as? A:#character
	role:  B には ,? A:#character という @fond* V:@grade? <@noun>
	is:    A と B は|が|も ,? ~8 V:@grade? <@pair|@noun> 同士? @copula|^|にな
	is:    A は ,? B と は? ~6 <@pair|@tie> 同士? @copula|^|にな
	also:  B の|とは ~6 V:@grade? <@noun|@pair> 同士? @copula|になって|になった !#character
	none:  @kin|@stranger の <@noun> @as? #character
	role:  %noun! V:@grade? <@noun> @as? A:#character
	role:  %noun! V:@grade? <@noun> で|であり , ~8 の A:#character
	calls: "|, <お父さん|父さん|父上|お父様|親父|パパ|お母さん|母さん|母上|お母様|ママ|兄さん|お兄ちゃん|兄ちゃん|兄上|お兄様> ^
	calls: "|, <姉さん|お姉ちゃん|姉ちゃん|姉上|お姉様|おじいちゃん|じいちゃん|おばあちゃん|ばあちゃん> ^
	title: "|, <師匠> ^
	has:   B の|には ,? ~4 V:@grade? <@kin> は|が|も|を|に|と|の|から|@copula !いな|おら
	has:   B は ,? V:@grade? <@kin> が|を|に|と|の|から !いな|おら
	is:    A は|が|も ~~8 B と|に|を ~2 <@bond> !しな|でき|する|した_い|を
	is:    A は|が ~6 B を <産んだ>
	role:  B に|と <@bond> いる|いた|した|している? A:#character
	is:    A と B は|が|の ,? ~4 <@bond> !しな|でき|する|した_い
	is:    A は|が|も ,? ~6 B:#faction|#location に|で|へ <@seat>
	role:  B:#faction|#location に|で <@seat> いる|する|している? A:#character
	is:    A は|が ,? B:#faction|#location の? <@post> @copula|^
	role:  B:#faction|#location の? <@post> @as? A:#character
	kin:   %noun! V:@grade? <@kin> は|が|も|を|に|と|の|から|@copula !いな|おら
`}
