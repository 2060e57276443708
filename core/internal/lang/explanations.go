package lang

// CauseOpeners come before a cause, whose effect follows it or has just been told.
var CauseOpeners = List(`because owing_to 因为 因為 由于 由於 只因 只因为 只因為 皆因 是因为 是因為 正因为 正因為 なぜなら`)

// CauseLinks stand between a cause and its effect.
var CauseLinks = List(`
	,_so ,_and_so therefore consequently as_a_result which_is_why which_was_why that_was_why that_is_why
	this_was_why for_that_reason for_this_reason because_of_this because_of_that resulted_in ,_which_caused
	所以 因此 因而 导致 導致 致使 以致 以至于 以至於 正因如此
	ため、 ために、 たため たために ので せいで おかげで が原因で そのため その結果 そのせいで そのおかげで`)

// CauseClosers end a Japanese cause whose effect was told first, before のは.
var CauseClosers = List(`からだ からである からです ためだ ためである せいだ`)

// CauseEffects open the effect in 因为…所以.
var CauseEffects = List(`所以 因此 于是 於是 故而 因而`)

// CauseResults stand near the start of a clause that follows from the one before.
var CauseResults = List(`便 就 才 只好 只得 只能 不得不 于是 於是 因此 被迫`)

// CauseConjunctions join a clause to its neighbours, and are no part of it.
var CauseConjunctions = List(`and but yet which 但是 可是 然而 但 而`)

// CauseReasonEndings come before a ため that gives a reason and not a purpose.
var CauseReasonEndings = List(`だ い な ている ある 雨の 雪の 風の 霧の 熱の 事故の 病気の 怪我の 故障の 不足の 不良の 工事の`)

// CauseNotAfter follow a ので that is part of another word, as in のである.
var CauseNotAfter = List(`あ す は し も さ`)

// CauseDoubts make a cause a guess, a condition or a denial.
var CauseDoubts = List(`
	perhaps maybe probably possibly if whether not_because not_only not_merely not_just not_so_much as_though should who
	也许 也許 或许 或許 大概 可能 如果 不是因 并非 並非 是不是 是否 难道 難道 莫非 不知 别因 別因 不要因 不能因 不会因 不會因
	かもしれ だろう でしょう たぶん おそらく もし ではなく`)

// CauseSubjects open the clause after an English "so" that means "therefore".
var CauseSubjects = List(`he she they we i it the his her their nobody everyone there`)

// TermOpeners come before a term, and TermCopulas then lead to its definition.
var (
	TermOpeners = List(`所谓 所謂`)
	TermCopulas = List(`指的就是 指的是 就是指 是指 就是 便是 乃是 即是 是 即 指`)
)

// TermLinks stand between a term and its definition.
var TermLinks = List(`
	is_the_term_for was_the_term_for is_a_term_for was_a_term_for is_the_name_for was_the_name_for is_the_word_for
	was_the_word_for is_the_name_given_to was_the_name_given_to is_defined_as was_defined_as refers_to
	is_a_kind_of was_a_kind_of is_a_form_of was_a_form_of is_a_type_of was_a_type_of
	is_the_art_of was_the_art_of is_the_practice_of was_the_practice_of is_the_ability_to was_the_ability_to
	is_the_power_to was_the_power_to is_the_process was_the_process is_the_craft_of was_the_craft_of
	是指 指的是 是一种 是一種 是一门 是一門 乃是一种 乃是一種 とは、 というのは`)

// TermWeakLinks define only a term that is quoted or is a known concept.
var TermWeakLinks = List(`means meant 意思是 意为 意為 とは`)

// TermNamers come after a definition and before its term.
var TermNamers = List(`
	is_called are_called was_called were_called is_known_as are_known_as was_known_as were_known_as ,_known_as ,_called
	called_it call_it called_this call_this is_termed
	被称为 被稱為 被称作 被稱作 称之为 稱之為 称为 稱為 统称为 統稱為 称作 稱作 被叫做 谓之 謂之`)

// TermLooseNamers are as often said of a nickname or a title, so their term must be set off.
var TermLooseNamers = List(`叫做 叫作`)

// TermKinds show that a Chinese clause describes a kind of thing, and so can define a term.
var TermKinds = List(`这种 這種 这类 這類 这门 這門 此类 此類 此种 此種 此法 一种 一種 把 的 者`)

// TermAdverbs dangle at the end of a Chinese definition.
var TermAdverbs = List(`就 便 则 則 也 都 又 才 即`)

// TermNamersAfter come after the term that they name.
var TermNamersAfter = List(`と呼ぶ と呼んで と呼ばれ と称され`)

// TermEndings close a Japanese definition.
var TermEndings = List(`ことだ ことである ことです ことを ことよ ことじゃ ものだ ものである ものです である を指す を言う をいう 総称 だ。 です。`)

// TermNonNames show that what looks like a term is a phrase of the story.
var TermNonNames = List(`
	it this that there he she they we i you which what who his her their my your our these those him them me all and but
	这 這 那 他 她 它 我 你 其 也 都 就 不 只 还 還 又 却 卻 像 似 仿佛 简直 簡直 本 真 更 才 倒 的 了 何 什
	それ これ あれ 彼 私 僕 俺 おれ 君 こ そ`)

// TermArticles may come before an English term.
var TermArticles = List(`the a an`)
