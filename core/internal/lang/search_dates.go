package lang

// SearchPeriods are the stretches of time that a query can name from the
// present, as phrase/unit/offset: last week is the week at offset -1.
var SearchPeriods = List(`
	today/day/0 tonight/day/0 this_morning/day/0 yesterday/day/-1 last_night/day/-1 day_before_yesterday/day/-2
	this_week/week/0 last_week/week/-1 week_before_last/week/-2 last_weekend/weekend/-1 this_weekend/weekend/0
	this_month/month/0 last_month/month/-1 this_year/year/0 last_year/year/-1
	past_week/days/-7 past_month/days/-30 past_year/days/-365 past_few_days/days/-5 last_few_days/days/-5
	今天/day/0 今晚/day/0 今早/day/0 昨天/day/-1 昨晚/day/-1 前天/day/-2 大前天/day/-3
	本周/week/0 这周/week/0 這週/week/0 本週/week/0 这星期/week/0 这个星期/week/0 這個星期/week/0
	上周/week/-1 上週/week/-1 上星期/week/-1 上个星期/week/-1 上個星期/week/-1 上礼拜/week/-1 上个礼拜/week/-1
	上上周/week/-2 上上週/week/-2 上周末/weekend/-1 上週末/weekend/-1 上个周末/weekend/-1
	本月/month/0 这个月/month/0 這個月/month/0 上月/month/-1 上个月/month/-1 上個月/month/-1 上上个月/month/-2
	今年/year/0 去年/year/-1 前年/year/-2 这几天/days/-5 這幾天/days/-5 前几天/days/-7 前幾天/days/-7
	今日/day/0 今朝/day/0 今夜/day/0 昨日/day/-1 きのう/day/-1 昨夜/day/-1 一昨日/day/-2 おととい/day/-2
	今週/week/0 先週/week/-1 先々週/week/-2 先週末/weekend/-1
	今月/month/0 先月/month/-1 先々月/month/-2 昨年/year/-1 一昨年/year/-2 ここ数日/days/-5 先日/days/-14`)

// SearchAgo follows a number to count back from the present, as phrase/unit.
var SearchAgo = List(`
	day_ago/day days_ago/day week_ago/week weeks_ago/week month_ago/month months_ago/month year_ago/year years_ago/year
	天前/day 周前/week 週前/week 星期前/week 个星期前/week 個星期前/week 个月前/month 個月前/month 年前/year
	日前/day 週間前/week ヶ月前/month か月前/month カ月前/month ヵ月前/month`)

// SearchLatest comes before a number, and SearchUnits after it, in "the past 3 days".
var (
	SearchLatest = List(`past last 过去 過去 最近 ここ`)
	SearchUnits  = List(`
		day/day days/day week/week weeks/week month/month months/month year/year years/year
		天/day 周/week 週/week 个月/month 個月/month 年/year 日間/day 週間/week ヶ月/month か月/month`)
)

// SearchNumbers are small numbers in words, as word/value.
var SearchNumbers = List(`
	a/1 one/1 two/2 three/3 four/4 five/5 six/6 seven/7 eight/8 nine/9 ten/10 eleven/11 twelve/12
	一/1 二/2 两/2 兩/2 三/3 四/4 五/5 六/6 七/7 八/8 九/9 十/10 十一/11 十二/12`)

// SearchMonths are the names of the months, as name/number.
var SearchMonths = List(`
	january/1 february/2 march/3 april/4 may/5 june/6 july/7 august/8 september/9 october/10 november/11 december/12
	jan/1 feb/2 mar/3 apr/4 jun/6 jul/7 aug/8 sep/9 sept/9 oct/10 nov/11 dec/12`)

// SearchDateOpeners come before a month or a year that stands alone, and so
// tell "in May" from "May I".
var SearchDateOpeners = List(`in of during since last this early late mid before after from until around`)

// SearchWeekdays name the latest such day, as phrase/days after Monday.
var SearchWeekdays = List(`
	monday/0 tuesday/1 wednesday/2 thursday/3 friday/4 saturday/5 sunday/6
	周一/0 周二/1 周三/2 周四/3 周五/4 周六/5 周日/6 星期一/0 星期二/1 星期三/2 星期四/3 星期五/4 星期六/5 星期日/6 星期天/6
	月曜/0 火曜/1 水曜/2 木曜/3 金曜/4 土曜/5 日曜/6`)

// SearchShortWeekdays are the same days after a week, as in 上周五.
var SearchShortWeekdays = List(`一/0 二/1 三/2 四/3 五/4 六/5 日/6 天/6`)
