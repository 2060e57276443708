package lang

// peopleEn finds those in a sentence who have no name there.
var peopleEn = Grammar{Classes: `
	pronoun= male: he him his   female: she her
	who= #character @pronoun   speaker: i me my   hearer: you your
	stranger= .m: man boy gentleman fellow lad guy king prince priest waiter landlord   .f: woman girl lady lass queen princess waitress landlady
		.: child stranger figure youth kid baby someone somebody person doctor nurse soldier guard officer
		captain clerk driver bartender innkeeper newcomer visitor guest messenger victim creature voice cat dog horse wolf dragon doll
		infant toddler newborn teenager twin customer mare stallion pony kitten puppy hound lion statue
	barrier= @who @kin @tie @stranger not never 't no nor that who whom which whose when if whether they their it
	be= is was 's am 'm are 're were been remained became
	aux= had has have 'd 've
	adverb= still now already just only also always finally then indeed really actually certainly long since both all
		barely scarcely hardly quite very naturally once
	opener= and but then so yet when while as because though although until before after that now later meanwhile
		suddenly finally eventually only even afterwards afterward outside inside upstairs downstairs
		monday tuesday wednesday thursday friday saturday sunday week month year spring summer autumn winter
		breakfast lunch dinner supper midnight dusk o'clock soon today tonight yesterday morning evening night afternoon day dawn noon time
	number= 0  1: one 2: two 3: three 4: four 5: five 6: six 7: seven 8: eight 9: nine 10: ten 11: eleven 12: twelve
		13: thirteen 14: fourteen 15: fifteen 16: sixteen 17: seventeen 18: eighteen 19: nineteen 20: twenty 30: thirty
		40: forty 50: fifty 60: sixty 70: seventy 80: eighty 90: ninety 100: hundred
		1: first 2: second 3: third 4: fourth 5: fifth 6: sixth 7: seventh 8: eighth 9: ninth 10: tenth 11: eleventh
		12: twelfth 13: thirteenth 14: fourteenth 15: fifteenth 16: sixteenth 17: seventeenth 18: eighteenth
		19: nineteenth 20: twentieth 30: thirtieth 40: fortieth 50: fiftieth 60: sixtieth 70: seventieth 80: eightieth
`, Rules: `
	object:  <him>
	object:  into|met|meeting|meet|at|avoided|held|searched|admired|stroked|ruffled <his|her> ~3 eyes|gaze|hair|curls
	object:  <her> ^|in|at|on|to|with|by|from|under|beside|that|the|a|an|and|up|down|out|back|dead
	pronoun: <@pronoun>
	none:     <@kin|@tie|@stranger> ,? #character
	none:     #character ,|@be? @adverb? a|an|the|his|her? ~2 <@stranger>
	none:     @who @be @adverb? a|an|the ~~4 <@stranger>
	stranger: <@kin|@tie|@stranger>
`}

// subjectsEn finds who speaks, who is spoken to and who acts.
var subjectsEn = Grammar{Classes: `
	says= said says asked asks replied replies answered cried whispered whispers muttered murmured shouted called
		added snapped exclaimed continued remarked growled demanded told tells began yelled sighed laughed
	deed= @says sat stood came went took gave put set ran rode drove drew threw held shook spoke ate drank slid spat
		swung strode rose met brought caught got cut shut hit knelt leant leapt crept swept stuck struck bent dug
		flung hung sang sank swore tore woke broke bit blew bought fed found led lit made read saw sent slept spun
		stole swam won paid let kept began lifted dealt wound wrung slung split sprang stole strove thrust wept bade forgot chose fell flew
		hid lent overtook rang sold sped spread withdrew beat burst dove ground lay_back
		sits stands comes goes takes gives puts walks runs looks turns smiles nods
		laughs opens pours shrugs leans steps pulls pushes grins hands picks sets waves shakes drops slides
	phrase= on at in by after before over across behind inside outside next that this one two three
		beside beyond under above below down up out back from with without within during around along through halfway
		for near toward towards upstairs downstairs somewhere every each last
	meets= played danced dined lunched argued quarrelled quarreled chatted talked spoke walked rode drove ate drank sparred
		shook_hands had_lunch had_dinner had_breakfast had_tea had_coffee
	linking= @be @aux did didn does doesn could couldn would wouldn should might must will can may shall knew felt wasn hadn isn
	nonverb= @linking @phrase @opener @adverb @who @kin or nor of to as who whom whose which and the a an no not too himself herself
		being alone dead aside included junior senior
	stative= died dies passed_away passed_on lies rests remains was has is perished expired drowned lived loved liked hated believed thought meant understood taught left built wrote lay became used seemed wanted needed owned owed
		disappeared vanished remained existed mattered deserved belonged preferred promised warned
		predicted intended planned hoped wished sacrificed suffered succumbed stayed rested haunted founded
		murdered killed buried named called missed lacked resembled raised saved trusted adored
`, Rules: `
	owns:    <#character> 's
	self:    i_am|i'm|my_name_is|my_name's|call_me <#character>
	called:  "|,|oh|well|please|yes|no <#character> ^
	says:    " <#character> -ly? @says
	says:    " @says <#character>
	says:    <#character> -ly? @says ~3 ,|: "
	subject: the|a|an|his|her ~2 that|which|where <#character>
	acts:    ^|@opener <#character> left !@who|behind|no|nothing|a|everything|it|them|^
	acts:    ^|@opener <#character> raised|called|rested|buried|killed his|her|a|an|the|out|from|up|after !son|daughter|children|child|family|boy|girl|wife|husband
	acts:    it_was <#character> who @deed|-ed !by
	acts:    ^ @phrase ~4 stood|sat|waited|came|knelt|crouched|leaned <#character>
	acts:    <#character> , who !@stative @deed|-ed !by
	acts:    let|helped|made|watched <#character> carry|take|do|go|drive|pay|talk|finish|lead|eat|work|pour|help|sit|climb|up|down|in|out
	acts:    to speak|arrive|answer|leave|move was <#character>
	acts:    ^|@opener <#character> wanted_to_know|wanted_to_go|seemed_pleased|seemed_surprised
	subject: ^|@opener <#character> once|never ~1 @deed|-ed
	subject: ^|@opener <#character> @deed|-ed out|down|up|back? from|at ~4 frame|wall|photograph|photo|picture|page|screen|canvas|poster
	acts:    ^|@opener <#character> stayed|promised|seemed|wanted ~~8 and|then !@stative @deed|-ed
	acts:    ^|@opener <#character> stayed behind|put|up|for|to
	subject: the_way|just_as|like|how|whatever|everything|all <#character> !,
	subject: <#character> -ly|@adverb? !was|has|is @stative
	acts:    to_find|found|saw|spotted <#character> at|on|by the step|doorstep|door|gate|table|bar|wheel|counter|stove|sofa ^
	acts:    <#character> , who was|is !lying|missing -ing
	acts:    found|saw|spotted|watched|find <#character> ~~5 !lying|hanging|floating|dying|missing|bleeding -ing
	acts:    it_was|there_was|there_stood|in_walked|in_came <#character> ,? -ing !lying|hanging
	acts:    ran_into|bumped_into|handed|asked|hugged|greeted|nudged|thanked|joined <#character>
	acts:    @meets ~2 with <#character>
	acts:    in|up|out|down|there|then|along came|walked|strode|stepped|sat|stood|marched <#character>
	acts:    ^ old|young|little|even|only? <#character> himself|herself? @deed|-ed !by
	acts:    ^|@opener <#character> -ly|@adverb|even|merely? @deed|-ed !by
	acts:    ^|@opener <#character> @adverb? !@stative -s once|twice|again|and|to|in|on|off|the|a|an|his|her|him|me|us|them|up|down|out|at|into|back|over|-ly
	acts:    ^|@opener <#character> was|is @adverb|busy|out? ~1 !lying|missing|nothing|something|everything|anything|being -ing !dead|buried|in_state
	acts:    ^|@opener <#character> was|is @adverb? at_the|behind_the|the_first|the_last|first|late|early|back|up|there|already !grave|bottom|morgue|to_die
	acts:    ^|@opener <#character> did|didn ~1 not|'t? look|answer|reply|turn|bother|wait|knock|smile|laugh|blink|argue
	acts:    ^|@opener <#character> and #character @deed|-ed
	acts:    ^|@opener <#character> , !who|whose ...8 , -ly? !@stative @deed|-ed !by
	acts:    ^|@opener <#character> , who ...10 , -ly? !@stative @deed|-ed !by
	acts:    ^ @phrase ~4 <#character> -ly|@adverb? @deed|-ed !by|^
	acts:    ^ @phrase ~4 <#character> was|is @adverb? ~1 !lying|missing|nothing|something|being -ing
	acts:    ^|@opener #character and <#character> @deed|-ed
	acts:    , where <#character> -ly? @deed|-ed !by
	acts:    with <#character> !lying|missing|being|hanging -ing
	acts:    ^|@opener <#character> @adverb|-ly? !^|@nonverb|@stative|-ing|%capital|0|-s
	states:  ^|@opener <#character> was|is|had|has|did|knew|felt|could|would
	subject: ^|@opener <#character>
`}

// framesEn finds what takes a sentence out of the narrated present.
var framesEn = Grammar{Classes: `
	dream= dream dreamed dreamt dreaming nightmare vision hallucination hallucinated hallucinating imagined imagining
		pictured mind's_eye illusion
	memory= remembered remembers remembering recalled recalls recalling memory memories flashback thought_back dreams
		in_her_mind in_his_mind in_her_head in_his_head could_still could_almost nightmares could_hear could_picture could_see_him could_see_her thought_of_the half_expected
		seance séance medium's saw_her_everywhere saw_him_everywhere ghost ghostly spirit spectre specter phantom apparition wraith translucent afterlife underworld
		recording cassette gramophone dictaphone answering_machine footage video tape voicemail hologram pressed_play played_the replayed on_the_screen onscreen film
	past= years_ago years_earlier years_before months_earlier months_before weeks_earlier winters_ago summers_ago
		last_summer last_winter last_spring last_autumn last_year last_christmas long_ago back_then back_when in_those_days as_a_child as_a_boy as_a_girl
		before_he_died before_she_died before_his_death before_her_death
	record= notebook postcard the_note first_page last_page margin scrawled letter letters diary journal handwriting last_will that_summer that_winter
	picture= photograph photographs photo photos portrait snapshot painting in_oils the_frame its_frame polaroid album statue locket mantel mantelpiece
	habit= used_to always had_once wrote written
`, Rules: `
	none:   <remembered|remember|remembers> to
	none:   if|whether @who @aux? <remembered>
	dream:  <@dream>
	memory: <mind|thoughts> drifted|wandered|went|slipped|returned|turned|strayed|ran back|to
	memory: <thought|thinking> of|about their|that|his|her ~1 day|night|time|wedding|summer|winter|evening|honeymoon|childhood
	memory: <what|how> he|she would say|have|laugh|look
	memory: <voice> ~6 speaker|radio|machine|phone|grave|head|years
	memory: <summoned|conjured|called_up> ~2 #character|shade|dead
	memory: #character ~2 <out_of_the_smoke|out_of_the_mist|out_of_the_flames>
	past:   ^ <once> ,
	vanished: ^ <that> was|had_been ~2 before|ago|last|long|years|then
	memory: <@memory>
	memory: the|that <summer|winter|spring|autumn|year|day|night|first_time|last_time> they|he|she|we @aux? first? met|married|@be|@deed|-ed ~3 ^
	none:   doctor|surgeon|nurse|coroner|medic|pathologist <said|told|announced>
	if:     <said|told|announced|swore|insisted|heard|reported> @who|everyone|them|the? ~2 that? #character was|had|has|is
	past:   <@past>
	past:   was|were @number+ <then|at_the_time>
	now:    ^|but|and <now|today|these_days|nowadays|tonight>
	sleep:  <asleep|dozed|dozing|nodded_off|dropped_off|slept|sleep_came|sleep_took|drifted_off|closed_her_eyes|closed_his_eyes|shut_her_eyes|shut_his_eyes|delirious|delirium>
	staged: <the_curtain_fell|curtain_call|first_act|second_act|third_act|last_act|final_act|death_scene|the_director|understudy|the_script|her_novel|his_novel|the_controller|joystick|respawn|final_boss|boss_fight|dungeon_master>
	memory: was @number|a_child|a_girl|a_boy|young|back ~3 <again>
	none:   <never_woke|lay_awake|stayed_awake|lying_awake|wide_awake|still_awake|not_wake|'t_wake|never_wakes>
	woke:   <woke|awoke|awake|awakened|wakened|opened_her_eyes|opened_his_eyes|alarm_went|wakes|waking|woken|only_a_dream|just_a_dream|the_memory_faded>
	past:   was|were @number+ the? <when|first_time|last_time|day|year|summer|winter> !old|of
	past:   ^ the|a|that|@number ~1 day|days|night|week|weeks|morning|month|evening|summer|winter <before> the|he|she|it|his|her|,
	past:   ^ on? the|that|his|her <last_time|last_night|last_morning|last_evening|last_day|last_summer|last_visit>
	vanished: <blinked|looked_again|turned_round|turned_around|reached_out|reached_for_him|reached_for_her> ...10 empty|gone|nobody|no_one|nothing|vanished|alone
	vanished: <nobody_there|no_one_there|no_one_was_there|nobody_was_there|it_was_a_stranger|only_a_stranger|was_not_him|wasn't_him|was_not_her|wasn't_her|trick_of_the_light>
	handled: #character @deed|-ed @who? over|up|out|down? the|a|an|his|her|another !in|from|of|at ~1 <@record|@picture>
	record: <@record>
	record: told|tell|tells|telling|retold|sang ~3 <story|tale|ballad|legend> !of_the_day
	record: read|reading ~1 <the_will|his_will|her_will>
	image:  <@picture|the_grave|his_grave|her_grave|graveside|cemetery|churchyard|headstone|gravestone>
	none:   as|like <always>
	habit:  <@habit>
	if:     <legend_had_it|the_story_went|if|unless|suppose|supposing|i_wish|wished|pretend|pretended|pretending|posing|posed|planned|plotted|plotting|planning|as_though>
	unreal: <rumour|rumor|rumours|rumors|or_so|was_the_story|the_official_story|officially|school_play|rumoured|rumored|they_said|they_say|people_said|some_said|word_had_it|word_went|word_spread|the_word_in|gossip|gossips|it_was_whispered|put_it_about|given_out|the_papers_said|the_telegram_said|the_report_said|believed_dead|thought_dead|listed_as|word_was|word_came|was_said|supposedly|allegedly|reportedly>
	unreal: a|more_a|more_of_a <brother|sister|father|mother|son|daughter> to|than
	unreal: <claimed|claiming> that|he|she|to|it
	if:     ^ <according_to> the|a|local|village|official
	if:     <according_to> his|her ~1 passport|papers|file
	unreal: , the|a|they|people|everyone ~2 <announced|reported|said|insisted|claimed|whispered> ^
	unreal: <left_for_dead|presumed|onstage|on_stage|rehearsal|in_the_game|in_the_play|told_everyone>
	none:   in|of|last|that|by|until|early|late|the|his|her|a <may|will|might>
	hedge:  <would|could|might|may|will|'ll|shall|should|must|almost|nearly|perhaps|maybe|probably|whether|thought|think|thinks>
	hedge:  <was_sure|was_certain|was_convinced|believed|believe|assumed|feared|afraid|hoped|supposed|heard|declared|mistook|mistaken|wanted|threatened|lest>
	lie:    <passport|papers|licence|license> ~2 @who? had made|bought|printed|supplied
	lie:    <joked|kidding|in_jest|lied|lying_about|lying_to|a_lie|the_lie|fibbed|forged|fake|false|cover_story|fake_id|false_papers|false_name|alias|undercover>
`}
