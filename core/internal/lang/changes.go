package lang

// These rules find what may explain a later contradiction. V is a number of
// years, where one is given, and "soon" says that less than one passes. A change
// comes to A or, with no A, to anyone near.

var changesEn = Grammar{Rules: `
	none:     no|not|never|'t|cannot|nor|without ~4 <dyed|dye|wig|resurrection|resurrected|revived|survived|alive|coming_back>
	new_hair: <dye|dyed|dyeing|dyes|bleach|bleached|henna|peroxide|wig|salon|hairdresser|stylist|colourist|colorist|rinse|roots|the_sink_ran|drugstore|chemist|walnut_juice|walnut_husks|lampblack|boot_polish|stain|stained_her|stained_his|tint|toner|highlights|hairpiece|new_hair|new_colour|new_color|grew_back|grown_back|grown_out|chemo|sun_bleached>
	none:     hair ~3 and <turned|went>
	new_hair: hair ~4 <turned|gone|went|faded|darkened|whitened|greyed|grayed|coloured|colored>
	new_hair: @hair ~4 <now|these_days|no_longer>
	new_hair: now|newly|freshly|new ~2 <hair>
	new_hair: <went|gone|go|going> blonde|blond|red|brunette|platinum|grey|gray
	new_hair: head|hair ~2 <sink|basin>
	new_hair: <combed|rubbed|worked> ~4 through|into it|her|his|#character
	new_eyes: <contacts|contact_lenses|contact_lens|lenses|lens|glass_eye|implants|prosthetic>
	new_eyes: eyes|irises ~3 <turned|changed|shifted|became|bled|darkened>
	new_body: <costume|for_the_part|for_the_role|the_spell|enchantment|disguise|disguised|glamour|potion|transformed|transformation|shapeshifter|polymorph|new_body|possessed|vampire>
	new_hair: not|'t|hardly|barely|scarcely <recognise|recognize|recognised|recognized>
	new_hair: <changed|change|changing|altered> ~3 hair|colour|color
	new_hand: <ambidextrous|sling|retrained|other_hand|off_hand|plaster|splint|in_a_cast|bandaged|broke_his|broke_her|broken_wrist|broken_arm|taught_himself|taught_herself|forced_to_write|amputated>
	none:     <years|year> old|of_age|ago|earlier|before|older|younger
	passes:   V:@number+ long|more|full? <years|year|winters|summers|springs|autumns>
	passes:   <years|year|decade|decades|winters|summers|seasons|birthday|birthdays|grew_up|grown|century>
	soon:     next|following|same|that|this <morning|day|night|evening|afternoon|week|month|spring|summer|autumn|fall|winter>
	soon:     <hours|days|day|week|weeks|month|months> later|after|passed|on
	none:     who had <survived>
	return:   A:#character @aux? @adverb|alone? <survived>
	return:   A:#character @be @adverb|very_much* <alive>
	return:   <resurrected|resurrection|revived|reborn|reincarnated|undead|zombie|necromancer|necromancy|reanimated|respawned>
	return:   <back_to_life|from_the_dead|back_from_the_grave|faked|staged|feigned|survived|not_dead|'t_dead|not_died|'t_died|never_died>
	return:   <not_really_dead|'t_die|not_die|were_dead|supposed_to_be_dead|empty_coffin|coffin_was_empty|wrong_body|wrong_man|misidentified|time_loop>
	return:   <brought_him_back|brought_her_back|got_him_back|got_her_back|defibrillator|restarted|resuscitated|impostor|imposter|clone|namesake|named_after|named_for>
	return:   <named|christened|called> ~1 @who|@stranger|@kin|puppy|kitten|ship|boat after|for
	return:   <named|christened> the|her|his|their|him|it ~1 @stranger|@kin|puppy|kitten|ship|boat? #character
	return:   was|is|'s|'re|are|much|and|but still? <alive>
	reveal:   <the_truth|in_truth|in_fact|turned_out|all_along|revealed|confessed|secret|adopted|adoption|real_father|real_mother|really_his|really_her>
	reveal:   <birth_certificate|dna|paternity|long_lost|never_known|never_knew|raised_as|passed_off|half_brother|half_sister|had_lied|been_a_lie|remarried>
	born:     <pregnant|gave_birth|newborn|the_baby|a_baby|new_baby>
`}

var changesZh = Grammar{Rules: `
	none:     <感染|传染|污染|沾染|渲染|染血|染红|染上|当年|那年|今年|少年|青年|中年|老年|年轻|年纪|年方|现年|年级|年仅>
	none:     不|没|没有|无|无法|不能|未|从未|从没|不可能 ~3 <染|复活|复生|还魂|重生|起死回生>
	new_hair: <染|漂成|漂了|假发|假毛|头套|漫展|新发型|新发色|理发店|美发|发廊|发型师|焗|一夜白|白了头|愁白|变白|全白了|褪色|化疗|白了>
	new_hair: @hair|发 ~6 <变成|变为|变作|换成|变了>
	new_hair: @hair|发 ~6 <成了> ~3 @colour
	new_hair: <换成|换了|变成|新做|做了> ~6 @hair|发型
	new_hair: <改|换|变|遮掩|遮住> ~3 发色
	new_eyes: <改|换|变|遮掩|遮住> ~3 瞳色|眸色
	new_hair: <认不出|没认出|不敢认>
	new_eyes: <美瞳|镜片|彩片|隐形眼镜|义眼|入魔|魔化|觉醒|苏醒|血脉|竖瞳>
	new_eyes: @eyes ~5 <变成|变为|变作|化作|化为|转为|变了>
	new_body: <易容|乔装|伪装|变身|化形|幻化|夺舍|附身|换了身体|穿越>
	new_hand: <改用|改练|练成了|纠正|矫正|左右开弓|断臂|石膏|骨折|绷带|手筋|废了>
	none:     <年> 前
	passes:   V:@number+ 个|多? <年|载|寒暑|春秋|年头>
	passes:   <年|寒暑|岁月|光阴|春去秋来|长大|生日|生辰|闭关|转眼>
	soon:     <第二天|次日|翌日|隔天|当晚|当天|那天|天后|周后|月后|半年|下周|隔周|一早>
	return:   A:#character @adverb|一人|一个人|并* <没死|没有死|还活着|死里逃生|大难不死>
	return:   <复活|复生|还魂|还阳|重生|转世|起死回生|救活|救了回来|活了过来|活过来|假死|诈死|装死|没死|没有死|未死|还活着|死里逃生|大难不死>
	return:   <金蝉脱壳|替身|空棺|重塑肉身|尸变|傀儡|诈尸|不是死了|不是已经死|认错了|取名|起名|同名|时光倒流|回档>
	return:   成|成了|变|化为|化作 ~3 <僵尸|丧尸>
	return:   心跳|呼吸|脉搏|胸口|心脏 ~3 <恢复|重新>
	return:   <恢复> 了? 心跳|呼吸|脉搏
	reveal:   <真相|身世|原来|其实|竟是|竟然是|实为|实际上|亲子鉴定|抱错|抱养|收养|领养|过继|失散|私生|名义上|认作|认了|相认|改嫁|再婚|并非|瞒>
	born:     <怀孕|有孕|二胎|生下|降生|刚出生|出生了|满月|襁褓>
`}

var changesJa = Grammar{Rules: `
	none:     <蘇生|生き返|復活|蘇|染め> ~16 ない|なく|なかっ|ず|ぬ|不可能
	none:     <今年|少年|青年|中年|年上|年下|年生|年齢|学年>
	new_hair: <染め|脱色|ブリーチ|かつら|カツラ|ウィッグ|美容院|美容室|白くな|色が抜け>
	new_hair: @hair ~6 @colour 色|く? <になって|になった|にした|にして|に変え>
	new_hair: @colour @hue* @hair <になって|になった|にした|に変え>
	new_hair: <見違え|イメチェン|髪色を>
	new_eyes: <カラコン|コンタクト|義眼|魔眼|覚醒>
	new_body: <変装|変身|変化の|幻術|憑依|入れ替わ|転生|色を変え|に変わっ>
	new_hand: <矯正|両利き|ギプス|骨折|包帯|持ち替え>
	none:     <年> 前
	passes:   V:@number+ <年|度目の春|度目の冬>
	passes:   <年|歳月|月日|時が流れ|時は流れ|成長|誕生日>
	soon:     <翌日|翌朝|翌週|翌月|次の日|その夜|日後|週間後|月後|半年>
	return:   A:#character だけ? は|が ,? <生きていた|生きてい|一命を>
	return:   <蘇生|生き返|復活|蘇っ|甦っ|生きていた|生きてい|生きてた|死んでいな|死んでな|死んだはず|死んだふり|死を偽|偽装|影武者|替え玉|一命を|息を吹き返>
	return:   <アンデッド|ゾンビ|死に戻|巻き戻|人違い|名付け|名づけ|同じ名>
	return:   心臓|心拍|鼓動|脈 が|は ~4 <再び|戻っ|再開>
	reveal:   <実は|本当は|真実|正体|出生の|血のつなが|血の繋が|養子|引き取ら|生き別れ|隠し子|再婚|鑑定|明かし|明かさ>
	born:     <妊娠|出産|身ごも|が生まれ|産まれ|赤ん坊|赤ちゃん>
`}
