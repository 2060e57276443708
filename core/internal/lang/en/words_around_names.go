package en

import "mnemograph/core/internal/lang"

// The words around English names, in lower case.
var (
	// grammarWords is never part of a name, however it is capitalised.
	grammarWords = lang.List(`i me my mine myself we us our ours you your yours yourself it its itself they them their
		him hers thou thee thy thine ye this that these those there here who whom whose which what when where why how
		and but or nor so yet if as than then though although because since while whilst unless until till whether
		in at on into onto upon with within without about above across after against along among around before behind
		below beneath beside besides between beyond despite down during except inside near off out outside over past
		through throughout under up is am are was were be been being has have had do does did can could shall should
		would might must cannot not no yes oh ah all any both each either neither every some such none nothing nobody
		something someone somebody anything anyone anybody everything everyone everybody however therefore very too
		also only just even still never always now perhaps maybe chapter esq messrs`)
	// openers often start a sentence just before a name, or alone.
	openers = lang.List(`well okay ok yeah yep nope hey hi hello huh hmm hm um uh er eh ha aha alas aye nay ay wow ugh
		oops ouch ow whoa damn shit fuck please thanks thank sorry sure fine good great right indeed really actually
		dear dearest poor old young little big sweet come go look listen wait stop let tell ask take give get bring
		call find meet see keep leave help send follow remember imagine suppose say make put try trust watch run
		once twice again soon later meanwhile today tonight tomorrow yesterday sometimes suddenly finally presently
		afterward afterwards next last first second third one two three four five six seven eight nine ten many most
		much more few several another other others like unlike instead otherwise thus hence whatever whenever wherever
		whoever somehow somewhere anyway apparently luckily fortunately unfortunately certainly probably surely
		clearly obviously naturally honestly enough exactly almost already together ever rather quite further
		people men women silence pray goodbye good-bye goodnight farewell welcome morning evening tis twas
		upstairs downstairs indoors outdoors overhead overnight ahead nearby elsewhere everywhere earlier afterwards thereafter
		nevertheless nonetheless moreover furthermore alone half often seldom sometime someday somewhat otherwise plus worse
		halfway midway aboard ashore back away home`)
	// dates name a day or a month, and may stand right before a name.
	dates = lang.List(`monday tuesday wednesday thursday friday saturday sunday january february march april may june july
		august september october november december christmas easter halloween thanksgiving michaelmas midsummer`)
	// dateLeads show that April or June is the month.
	dateLeads = lang.List(`in on since until till during last next that this every early late mid`)
	// monthParts show the same before "of".
	monthParts = lang.List(`first second third end middle start beginning rest week`)
	// notNames are capitalised without being anyone in the story, as are dates.
	notNames = lang.List(`mondays tuesdays wednesdays thursdays fridays saturdays sundays eve day year god gods heaven heavens hell christ
		jesus providence almighty devil satan bible nature fate english british french german spanish italian
		russian chinese japanese korean indian american european african asian irish scottish scotch welsh dutch
		greek latin roman arab turkish christian christians catholic protestant jewish muslim englishman frenchman
		englishmen jew jews hindu buddhist sikh mormon quaker puritan turk swede dane pole slav viking saxon
		mexican canadian australian thai swiss twitter tiktok netflix spotify uber tinder reddit wikipedia whatsapp zoom
		north south east west mom mum mommy mummy mama mamma ma dad daddy papa pa grandma grandpa granny
		sarge guv boss majesty highness excellency ladyship lordship honour honor level skill status strength agility dexterity
		intelligence stamina mana rank class quest system internet google facebook instagram youtube volume part book son sirs`)
	articles = lang.List(`the a an`)
	// locatives come before a place.
	locatives = lang.List(`in at into near within throughout across outside inside reach reached reaching
		enter entered entering beyond`)
	// bearings do so with "of" between.
	bearings = lang.List(`out north south east west outskirts edge streets gates walls ruins people heart middle fall siege battle map`)
	// gazing come before "at" and a person, as actions do.
	gazing = lang.List(`look looking stare staring glance glancing smile smiling glaring`)
	// linkingWords are the prepositions that suit places and people alike.
	linkingWords = lang.List(`to of from for by on through toward towards`)
	// socialWords come before a person.
	socialWords = lang.List(`with told tell telling ask asking met meet married marry kissed hugged thanked thank
		greeted helped loved handed gave dear poor named`)
	// introducers come before a person's name, with or without a comma.
	introducers = lang.List(`brother sister son daughter husband wife father mother cousin uncle aunt niece nephew grandson
		granddaughter grandmother grandfather mom mum dad twin stepmother stepfather stepson stepdaughter stepbrother stepsister
		fiance fiancee fiancé fiancée maid mentor friend boyfriend girlfriend roommate partner assistant apprentice boss`)
	// speechWords are the verbs of a speech tag.
	speechWords = lang.List(`said says asked asks replied replies answered answers cried cries exclaimed whispered whispers
		shouted shouts muttered mutters murmured murmurs yelled yells called snapped snaps added adds continued
		remarked observed inquired enquired demanded rejoined retorted returned repeated interrupted interposed
		explained insisted admitted agreed protested suggested declared announced growled hissed snarled mumbled
		stammered pleaded begged urged warned teased mused responded resumed countered drawled barked screamed roared`)
	// actions are what people do, and places do not.
	actions = lang.List(`nodded nods smiled smiles laughed laughs sighed sighs frowned frowns shrugged shrugs grinned
		grins looked looks glanced glances stared stares glared gazed watched watches turned turns walked walks stepped
		steps sat sits knelt leaned leans leant shook shakes took takes felt feels thought thinks knew knows saw sees
		heard hears wanted wants wondered wonders remembered realized realised noticed decided tried tries hesitated
		paused pauses blinked winced gasped groaned chuckled snorted scowled smirked swallowed flinched blushed wept
		bowed waved pointed grabbed grabs pulled pulls pushed picked reached raised lifted held drew put threw caught
		opened closed shut wiped rubbed tapped folded crossed rolled ran runs hurried followed waited waits listened
		spoke speaks told tells met gave handed kissed hugged loved hated liked hoped wished believed understood
		ate drank slept woke wrote read found came went arrived entered left began stood stopped kept brought carried
		did made got froze jumped climbed rode drove died killed married who himself herself
		squinted peered flushed beamed giggled snickered sniffed yawned stiffened shivered shuddered exhaled inhaled
		swore cursed spat bit chewed sipped poured texted typed dialed phoned knocked slid slipped tugged squeezed patted
		nudged gestured considered studied ignored forgot recognized recognised refused promised offered scratched blew set
		hung bent swung sang flung tore strode crept stuck struck dug lit sank sprang spun shoved tossed dropped accepted hit`)
	// sheWords and heWords refer back to the subject of a sentence.
	sheWords = lang.List(`she her herself`)
	heWords  = lang.List(`he his himself`)

	// marriageStatements stand between two who have married, unless one of supposingWords comes first.
	marriageStatements = lang.List(`married had_married has_married was_married_to is_married_to had_been_married_to wed had_wed
		's_marriage_to 's_wedding_to`)
	supposingWords = lang.List(`if unless suppose supposing wish wished wishing imagine when until once see seeing have`)
	// offices are held by one person at a time, so that "the" before one may do for a name.
	offices = lang.List(`housekeeper butler cook governess nanny valet coachman chauffeur gardener gamekeeper steward
		innkeeper landlady landlord blacksmith ferryman miller apothecary librarian caretaker janitor
		vicar rector curate parson abbot abbess bishop headmaster headmistress schoolmaster matron
		mayor sheriff coroner magistrate governor chancellor provost warden captain colonel admiral
		king queen emperor empress duke duchess count countess baron baroness`)
	// anyone may be called these, scene after scene.
	anyone = lang.List(`man woman boy girl lady gentleman child lad youth fellow guy kid person stranger figure voice
		other latter former first second third one elder younger master visitor guest newcomer speaker`)

	// titles go before the name of a man or a woman.
	titles = lang.List(`dr doctor doc prof professor captain capt colonel col major general gen lieutenant lt sergeant
		sgt corporal private admiral commander cmdr marshal ensign inspector detective constable officer agent chief
		sheriff deputy superintendent commissioner judge justice senator governor mayor president chancellor minister
		secretary ambassador councillor councilor counselor director chairman manager principal dean coach instructor
		teacher nurse reverend rev pastor bishop archbishop cardinal deacon rabbi hon honourable honorable elder master grandmaster
		archmage mage magister magistrate provost warden steward regent consul healer oracle alpha beta senior junior
		cousin mx guildmaster spymaster quartermaster harbormaster harbourmaster commodore specialist inquisitor overseer
		archon envoy emissary chaplain paladin seer alderman congressman prefect vicar curate skipper chef
		trooper investigator dci di ds dc`)
	femaleTitles = lang.List(`mrs ms miss madam madame mme mlle mademoiselle mistress lady dame queen princess empress
		duchess countess baroness marchioness viscountess priestess abbess matriarch headmistress widow goodwife
		aunt auntie aunty mother sister grandmother grandma granny nana senora señora señorita signora frau guildmistress
		dowager congresswoman`)
	maleTitles = lang.List(`mr mister sir ser lord king prince emperor duke count earl baron marquis marquess viscount
		squire voivode sultan tsar czar khan pasha rajah sheikh monsieur herr senor señor signor abbot friar patriarch headmaster uncle father brother grandfather grandpa`)
	// kinTitles go with a given name as readily as with a surname.
	kinTitles = lang.List(`sir ser dame lady lord miss king queen prince princess aunt auntie aunty uncle cousin
		mother grandmother grandma granny nana grandfather grandpa sister brother`)
	// elderTitles may well belong to the parent of anyone with the same surname.
	elderTitles = lang.List(`mrs madame widow aunt uncle mother grandmother grandma granny nana grandfather grandpa`)
	// titleVariants lists a title and then other ways to write it.
	titleVariants = lang.List(`mr:mister,monsieur,herr,senor,señor,signor dr:doctor,doc professor:prof captain:capt
		colonel:col general:gen lieutenant:lt sergeant:sgt commander:cmdr reverend:rev sir:ser madame:mme
		miss:mademoiselle,mlle aunt:auntie,aunty`)
	// courtesies are followed by a name even when it looks like a title, as in Mr. King.
	courtesies = lang.List(`mr mrs ms miss dr`)
	// auxiliaries follow the subject of a sentence, whoever or whatever it is.
	auxiliaries = lang.List(`had has was is`)
	// telling take a person and then a clause, so that two names may meet.
	telling = lang.List(`told tell tells telling assured warned reminded promised`)
	// fronted do the same when they open a sentence, and are listed as written there.
	fronted = lang.List(`In At On To With Without Behind Beside Near Opposite Unlike Like Outside Inside Above Below`)
	// particles stand inside a name without a capital.
	particles = lang.List(`de du des la le van von der den di da del della al el bin ibn ap ter`)

	// placeHeads end the name of a place.
	placeHeads = lang.List(`street road lane avenue square row alley way place court crescent boulevard terrace bridge
		gate gates park garden gardens hall house manor lodge cottage grange farm abbey castle palace keep tower
		towers citadel fortress fort temple church chapel cathedral monastery shrine inn tavern arms hotel cafe café
		diner bar market station hospital library museum prison school college university academy high city town
		village county shire province district quarter kingdom empire realm republic land lands states island islands
		isle isles coast bay harbor harbour port docks cove beach point cape sea ocean lake river creek brook falls
		springs ford mountain mountains hill hills peak peaks ridge range pass valley vale dale glen hollow canyon
		gorge cliff cliffs forest wood woods grove marsh marshes swamp moor moors heath plain plains field fields
		desert waste wastes wilds reach cave caves cavern caverns mine mines dungeon ruins crossing landing heights
		spire pavilion continent world planet sector nebula mill
		books bookshop bookstore bakery grill pub restaurant motel store shop mall gallery studio theatre theater clinic
		apartments ranch estate airport stadium pier wharf quay highway drive outpost colony base pond pool vault vaults crypt
		catacombs labyrinth rest end watch hold stronghold bastion sanctum sanctuary gap fen fens mire flats barrens
		badlands highlands lowlands steppe expanse belt rift verge drift deep depths shores sound strait straits reef
		lagoon gulch bluff bluffs meadows orchard vineyard plaza circus mews wynd close yard yards works depot
		terminal spaceport shipyard shipyards prime lighthouse observatory arena resort saloon brewery hospice asylum
		elementary prep quarry dam tunnel steps stair stairs mesa butte basin delta oasis dunes tundra glacier grotto
		perch roost walk wells shallows narrows`)
	// placeEndings end one that is written as a single word.
	placeEndings = lang.List(`wood water ford mere holm haven fall falls vale dale moor shire burg burgh bury borough ville port mouth
		bridge field gate hold keep reach spire marsh hollow land lands crest peak ridge brook wick stead town heim gard grad
		polis cliff harbor harbour watch fell deep march cross chester minster city`)
	// placeLeads start one.
	placeLeads = lang.List(`mount mt lake fort port cape isle castle loch camp san santa los las sector`)
	// factionHeads end the name of an organisation.
	factionHeads = lang.List(`guild order company corporation corp inc ltd railway railroad industries enterprises holdings group
		council senate parliament assembly committee commission ministry bureau agency department office society
		association league union alliance coalition federation confederacy syndicate cartel gang brotherhood
		sisterhood fellowship circle coven conclave cult sect clan tribe family dynasty pack army navy fleet legion
		regiment brigade battalion corps guard guards watch knights rangers squad force forces police party club team
		institute foundation bank resistance rebellion inquisition tribunal collective consortium house church combine
		dominion hegemony directorate authority command systems technologies labs dynamics partners associates llc covenant
		concord accord compact pact commonwealth coterie cabal enclave consulate imperium protectorate ascendancy front
		movement militia host horde band troupe crew division unit precinct service trust capital ventures solutions
		logistics pharmaceuticals biotech media records gazette herald tribune chronicle times board chamber assize marine
		shipping motors aerospace mining energy electric construction consulting financial insurance realty publishing
		studios entertainment security collegium freight synod`)
	// emblems start the name of a band or a power far more often than a person's.
	emblems = lang.List(`black white red blue green grey crimson scarlet golden silver iron steel obsidian shadow blood bone
		night dark storm frost fire flame void star sun moon broken burning silent eternal new free`)
	// usingWords come before the name of a spell or a skill.
	usingWords = lang.List(`used uses cast casts casting activated activates triggered equipped unlocked`)
	// objectHeads end the name of a thing.
	objectHeads = lang.List(`sword blade dagger knife spear lance axe hammer bow staff wand shield armor armour helm
		crown ring amulet pendant necklace stone gem jewel crystal orb pearl diamond shard chalice cup grail cauldron
		mirror key seal scroll tome codex grimoire manual map cloak mask horn bell compass elixir pill potion throne`)

	// aliasStatements join two names into one person, once aliasPadding is dropped.
	aliasStatements = lang.List(`known_as alias aka nicknamed real_name true_name went_by goes_by go_by
		went_by_name_of goes_by_name_of known_by_name_of under_name_of called_himself called_herself calls_himself
		calls_herself calling_himself calling_herself none_other_than revealed_to_be unmasked_as née nee
		known_to_all_as known_to_everyone_as known_to_friends_as known_to_world_as`)
	// aliasAppositions do so after a comma or a dash.
	aliasAppositions = lang.List(`born everyone_called everybody_called friends_called they_called people_called`)
	// marriedNameLeads do so before a wife's title.
	marriedNameLeads = lang.List(`became had_become has_become was_now is_now ,_now ,_afterwards ,_later`)
	// aliasPadding adds nothing to such a statement.
	aliasPadding = lang.List(`s is was had been who whom whose also better otherwise once now formerly commonly
		widely simply the his her in fact`)
)
