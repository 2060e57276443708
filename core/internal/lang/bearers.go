package lang

// These rules say whose eyes or hair the cue is: A's or, with no A, those of
// whoever the sentence is about. Where none fits, the colour is nobody's.

var bearersEn = Grammar{Classes: `
	feature= @eyes @hair @head eye gaze stare glare
	regard= into met meeting meet at avoided held searched saw noticed by found admired
	trim= @look @colour a an the two those these such pair_of mass_of head_of mane_of mop_of shock_of tangle_of cloud_of
		thatch_of crop_of lock_of strand_of curtain_of coloured colored
`, Rules: `
	whose: <eyed|haired|headed> ,? @look? ~1 A:#character
	whose: A @be|, a|an|the ~~5 <eyed|haired|headed>
	none:  <eyed|haired|headed> !^|and
	whose: A @be|, ~~6 <eyed|haired|headed>
	whose: ^ ~4 <eyed|haired|headed>
	whose: A @deed|-ed ~2 @who ~2 with|through|from|out_of @owner @trim* <@eyes>
	whose: A @aux? @aux|got|inherited|shared @adverb? @owner ~1 @kin 's @trim|-ing|-ed* <@feature>
	none:  @kin|@tie|@stranger 's ~~4 <@feature>
	none:  their|its ~~6 <@feature>
	whose: A:#character , whose ~3 <@feature>
	whose: A:#character 's ~2 @trim* <@feature>
	whose: A:@owner !,|and|with|through|from|a|an|the|out ~2 @trim* <@feature>
	whose: <@feature> as @colour as A:#character 's
	whose: <@feature> of A:#character !'s
	none:  <@feature> of the|@owner ~2 @stranger|@kin
	whose: A @deed|-ed ~2 @who? ~2 with|through|from|out_of ~2 @trim* <@eyes>
	whose: A @deed|-ed ~2 @who , @trim* <@eyes> -ing|-ed|@look
	whose: A @be|, a|an|the ...8 with ~~8 <@feature>
	none:  @stranger|@kin|@tie ~4 ,? with|whose ~~8 <@feature>
	whose: A:#character ,? with ~~8 <@feature>
	none:  @regard @trim|-ing|-ed* <@eyes>
	whose: A @adverb? @aux|possessed|wore|inherited !-ed|seen|been ~~10 <@feature>
	whose: A @aux? @be? born|blessed|cursed with ~~6 <@feature>
	whose: A @deed|-ed back|out|up? @trim* <@feature>
	whose: <@hair> -ed|-ing|fell|hung|stuck|clung ~3 A:@owner|#character 's? face|eyes|shoulders|back|forehead|neck|cheek|brow|waist
	whose: with ~~6 <@feature>
	whose: ^|and @trim|-ing|-ed* <@feature>
	whose: those|mass_of|head_of|mane_of|mop_of|shock_of|tangle_of|cloud_of|strand_of|lock_of|curtain_of @trim* <@feature>
`}

var bearersZh = Grammar{Classes: `
	feature= @eyes @hair 眼 发 毛 青丝 银丝
	regard= 对上 望进 看着 盯着 望着 迎上 撞进 撞上 看见 看到 望见 瞧见 打量 注视 羡慕 喜欢 想要
`, Rules: `
	none:  <眼前|眼看|眼下|一眼|眼神|发现|发出|发生|出发|打发|发作>
	whose: <@feature> ~4 的 ~2 A:#character
	none:  <@feature> ~2 的? ~1 @stranger
	none:  <@feature> 的 !^|@who|颜色|主人
	whose: A 的|那|这 ~10 <@feature>
	none:  @regard ~10 <@feature>
	whose: A ~12 <@feature>
	whose: @regard 了? A ~4 , ~8 <@feature>
	none:  @regard ...10 , ~8 <@feature>
	whose: ^ A:#character ~6 @who ~4 , 一双|一对 ~6 <@eyes|眼>
	none:  @stranger|@kin|@tie ~12 <@feature>
	whose: <@eyes|@hair|青丝|银丝>
	whose: @colour @hue* <眼|发|毛>
`}

var bearersJa = Grammar{Classes: `
	feature= @eyes @hair
	having= の をした を持つ が印象的な
`, Rules: `
	whose: <@feature> @colour? @eyes? @having %noun* ,? A:#character
	whose: A は ,? ~~20 <@feature> @colour? @eyes? @having ~4 @stranger @copula
	none:  <@feature> @colour? @eyes? @having ~4 @stranger|@kin
	whose: A の ,? ~14 <@feature>
	whose: <@feature> が|は ,? A の ~6 自慢|特徴|目印|トレードマーク
	none:  @stranger|@kin|@tie の ~14 <@feature>
	none:  <@feature> を|に ~2 見つめ|見た|見て|覗|のぞ|見とれ|見惚れ|射抜かれ|見つめられ
	whose: A は|が|も ,? ~14 <@feature>
	whose: <@feature> を|が|で|に|は|から|の色|@copula
`}
