package lang

// Prose often tells a death in two halves. These rules find each half:
//
//	fades     may be A's death, as "she was gone" or a blade through the heart
//	falls     seldom is, as "he slumped"
//	lifeless  someone has just died: "there was no pulse". It completes either
//	mourning  someone has died: a coffin, a funeral. It completes only "fades"

var dyingEn = Grammar{Rules: `
	fades: A @aux? @be @adverb* <gone|cold|past_help|beyond_help|past_saving|beyond_saving|no_more> ^|by|before|when|and
	fades: life|light go|went|gone|fade|faded|drain|drained out_of|from A 's? <eyes>
	fades: found A <hanging|floating|face_down>
	fades: and <never_came_up|never_surfaced|never_came_back|was_still|lay_still|went_still|went_limp|stopped_breathing>
	fades: A @aux? @adverb|-ly? <stopped_breathing|went_still|went_limp|lay_still|slipped_away|stopped_moving|did_not_move_again|never_moved_again>
	fades: A @aux|did? <not_made_it|not_make_it|'t_make_it|'t_made_it|never_made_it|never_came_up|never_came_back|never_surfaced|not_wake|'t_wake>
	fades: <closed> A:#character 's eyes
	fades: she <closed> A:his eyes
	fades: he <closed> A:her eyes
	fades: A <went_through_the_ice|went_overboard|went_under|went_down_with|burned>
	fades: A @aux? @be <@wounded>
	fades: <shot|stabbed|poisoned|ran_down|ran_over|cut_down|crushed> A:#character !'s|a|an
	fades: @weapon ~2 <took|caught|found|struck|hit|pierced|entered|opened|through|into|between|split|severed> A 's? in|through|under? the? @vital
	fades: @weapon ~1 <into|through|between> A 's? @vital
	fades: <slit|cut|snapped|broke|crushed|tore_out|ran> A 's? throat|neck|skull|through
	fades: A 's? <heart|breathing|pulse> @aux? stopped|gave_out|failed|ceased
	fades: they|we|#character @aux? <lost> A:#character !'s
	fades: went_down|sank|crashed|exploded|burned ~6 with A <aboard|on_board|inside|in_it>
	falls: A @aux? -ly? <@sinks>
	falls: <held|cradled|shook|reached|turned_over|without> A !'s
	lifeless: <no_pulse|no_heartbeat|not_breathing|'t_breathing|time_of_death|the_body_was|for_the_body|the_corpse|dug_the_grave|dug_a_grave|dug_his_grave|dug_her_grave>
	lifeless: <death> @be|came instant|instantaneous|quick|quickly|immediate
	lifeless: <stiff_and_cold|cold_and_stiff|stone_cold|rigor_mortis>
	lifeless: <pulse> ~~3 none|nothing
	lifeless: <sheet|shroud> ~1 over his|her|the face|head|body
	mourning: <flatlined|funeral|undertaker|undertakers|morgue|mortuary|coroner|coffin|casket|corpse|pyre|hearse|shroud|crypt|mourners|widow|widower|last_rites|the_burial|the_wake|the_ashes|a_grave|the_grave|autopsy|inquest|condolences|next_of_kin|no_survivors|nobody_survived|no_one_survived|cairn|headstone|eulogy>
	mourning: <the_body> ^|in|to|had|away|out|home|back|lay
	mourning: <deathbed|hospice>
	mourning: the <surgeon|doctor|medic> ~~8 shook_his_head|shook_her_head|sorry
`}

var dyingZh = Grammar{Rules: `
	fades: A @adverb|还是|是|@how* <走了|去了|没了> ^
	fades: A <走的那天|走的那晚|走的时候|走后>
	fades: A 是? ~8 <走的|没的|走得很安详|走得很突然|走得很平静> ^
	fades: A ~6 <不动了|倒在血泊|没有再动|再没有动|再也没有动|再没动|没能等到|没能回来|没能逃出来|没能逃出|再也没有回来|再没回来|中弹|中箭|自爆|服毒|投河|投井|上吊>
	fades: ^ ~6 <不动了|没了动静|七窍流血|烟消云散|消散在|消散于> ^|天|空|风
	fades: ^ ~5 <再也没上来|再也没有上来|再没上来|再也没出来|没能逃出来|没能逃出>
	fades: A <七窍流血>
	fades: A ~8 <跳了下去|栽进|沉入|坠下|坠落|跌下|摔下|一跃而下>
	fades: A 的 <手> ...8 垂|滑落|凉
	fades: A 的 <身体|身子|心跳|呼吸|心电图> ~6 冷|凉|僵|硬|停|直线
	fades: ^ <身体|身子> ~4 冷|凉|僵|硬 了|透
	fades: <刺穿|贯穿|洞穿|穿透|刺入|刺进|没入|射穿|割断|割开|拧断|扭断|击穿|打穿|穿过|正中> 了? A 的? @vital
	fades: 替|为|帮|给 A <合上|阖上> 了? 眼|双眼
	fades: <合上|阖上> 了? A:#character 的 眼|双眼
	falls: A ~6 <倒在|倒下|倒地|栽倒|倒了下去|闭上了眼|合上了眼|吐血|躺在>
	lifeless: <再无起伏|不再起伏|没了起伏|没有脉搏|没有呼吸|没了鼻息|已经凉了|死亡时间|一条直线|尸体已经>
	lifeless: <鼻息|脉搏|颈动脉> ~~6 没了|全无|已无|停了|断了|摇了摇头
	lifeless: <白布> ~2 盖|蒙
	lifeless: 盖|蒙|拉 ~3 <白布>
	mourning: <殡仪馆|火葬场> !上班|工作|实习
	mourning: <抢救无效|太平间|出殡|葬礼|丧事|灵堂|守灵|扶灵|棺材|立了碑|后事|遗体|尸首|尸骨|讣告|节哀|告别式|新坟|骨灰|缟素|衣冠冢|披麻戴孝|头七|尽力了|仵作|验尸|尸检|无人生还|无一生还>
`}

var dyingJa = Grammar{Rules: `
	fades: A は|が|の ...24 <冷たくなっ|灰になっ|動かなくなっ|旅立っ|果てた|戻らなかっ|帰らなかっ|撃たれ|刺され|斬られ|轢かれ|はねられ|転落|身を投げ>
	fades: A の @vital を|に ~6 <貫|撃ち抜|切り裂|突き刺|突き立|刺し|刺さ>
	fades: A の ~4 <力が抜け>
	falls: A は|が ~~12 <倒れ|崩れ落ち|目を閉じ|血を吐>
	lifeless: <脈|息|呼吸|鼓動> は|が|も もう|すでに? なかった|ない|止まって|絶えて
	lifeless: <即死|ご臨終|死亡が確認|亡骸を|遺体が見つか|遺体で見つか|遺体で発見>
	mourning: <葬儀|葬式|告別式|通夜|霊安室|遺体|亡骸|遺骨|棺|火葬|臨終|訃報|骨を拾|骨壺|死因|検死|検視|喪服|墓を|墓に|墓標>
`}
