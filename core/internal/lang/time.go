package lang

// TimeMonths are the names of the months, as name/number.
var TimeMonths = List(`
	january/1 february/2 march/3 april/4 may/5 june/6 july/7 august/8 september/9 october/10 november/11
	december/12 jan/1 feb/2 mar/3 apr/4 jun/6 jul/7 aug/8 sep/9 sept/9 oct/10 nov/11 dec/12 元月/1`)

// TimeLunarMonths are the lunar months that have a name of their own.
var TimeLunarMonths = List(`正月/1 冬月/11 腊月/12 臘月/12`)

// TimeLunarMarks say that the date after them is lunar.
var TimeLunarMarks = List(`农历 農曆 阴历 陰曆 旧历 舊曆 旧暦 陰暦 闰 閏`)

// TimeFeasts are days known by name, as name/month/day. A third number marks the lunar calendar.
var TimeFeasts = List(`
	new_year's_day/1/1 new_year's_eve/12/31 christmas_eve/12/24 christmas_day/12/25 christmas_morning/12/25
	boxing_day/12/26 halloween/10/31 valentine's_day/2/14
	元旦/1/1 元日/1/1 平安夜/12/24 圣诞节/12/25 聖誕節/12/25 情人节/2/14 情人節/2/14 大晦日/12/31 クリスマスイブ/12/24
	除夕/12/30/1 大年三十/12/30/1 大年初一/1/1/1 元宵节/1/15/1 元宵節/1/15/1 端午节/5/5/1 端午節/5/5/1
	中秋节/8/15/1 中秋節/8/15/1 重阳节/9/9/1 重陽節/9/9/1`)

// TimeWeekdays are the days of the week, Monday being 1.
var TimeWeekdays = List(`
	monday/1 tuesday/2 wednesday/3 thursday/4 friday/5 saturday/6 sunday/7
	星期一/1 星期二/2 星期三/3 星期四/4 星期五/5 星期六/6 星期日/7 星期天/7
	周一/1 周二/2 周三/3 周四/4 周五/5 周六/6 周日/7 週一/1 週二/2 週三/3 週四/4 週五/5 週六/6 週日/7
	礼拜一/1 礼拜二/2 礼拜三/3 礼拜四/4 礼拜五/5 礼拜六/6 礼拜日/7 礼拜天/7
	禮拜一/1 禮拜二/2 禮拜三/3 禮拜四/4 禮拜五/5 禮拜六/6 禮拜日/7 禮拜天/7
	月曜/1 火曜/2 水曜/3 木曜/4 金曜/5 土曜/6 日曜/7 月曜日/1 火曜日/2 水曜日/3 木曜日/4 金曜日/5 土曜日/6 日曜日/7
	(月)/1 (火)/2 (水)/3 (木)/4 (金)/5 (土)/6 (日)/7`)

// TimeSeasons are the seasons, spring being 1.
var TimeSeasons = List(`
	spring/1 summer/2 autumn/3 fall/3 winter/4
	春/1 夏/2 秋/3 冬/4 春天/1 夏天/2 秋天/3 冬天/4 春季/1 夏季/2 秋季/3 冬季/4
	初春/1 早春/1 暮春/1 晩春/1 开春/1 開春/1 初夏/2 盛夏/2 真夏/2 初秋/3 深秋/3 晚秋/3 晩秋/3 初冬/4 深冬/4 隆冬/4 真冬/4`)

// TimeDayParts are the parts of a day, as name/first hour/last hour. Night runs past 24.
var TimeDayParts = List(`
	dawn/4/7 daybreak/4/7 sunrise/4/8 morning/4/12 noon/11/13 midday/11/13 afternoon/12/18
	dusk/17/21 sunset/17/21 evening/17/23 night/18/30 midnight/0/30
	凌晨/0/6 黎明/4/7 拂晓/4/7 清晨/4/9 清早/4/9 一早/4/9 一大早/4/9 早晨/4/10 早上/4/11 上午/6/12 中午/11/14 正午/11/13
	晌午/11/14 下午/12/19 午后/12/18 傍晚/16/20 黄昏/16/20 黃昏/16/20 晚/18/30 晚上/18/30 晚间/18/30 晚間/18/30 夜/18/30
	夜里/18/30 夜裡/18/30 夜晚/18/30 深夜/0/30 半夜/0/30 午夜/0/30
	未明/0/5 明け方/4/7 早朝/4/8 朝/4/11 午前/0/12 昼/11/15 昼過ぎ/12/15 午後/12/24 放課後/15/19 夕方/16/19 夕暮れ/16/19
	晩/18/30 夜中/0/30 真夜中/0/30`)

// TimeClock follows an hour, as word/hours to add; -1 leaves the half of the day open.
var TimeClock = List(`a.m./0 am/0 p.m./12 pm/12 o'clock/-1 点/-1 點/-1 点钟/-1 點鐘/-1 点半/-1 點半/-1 时/-1 時/-1 時半/-1`)

// TimeUnits measure time, as word/unit: 1 is a day, then a week, a month and a year.
// A second number marks the words that also write a date, as in 5月3日.
var TimeUnits = List(`
	day/1 sol/1 days/1 nights/1 week/2 weeks/2 month/3 months/3 year/4 years/4
	日/1/1 号/1/1 號/1/1 月/3/1 月份/3/1 年/4/1
	天/1 日間/1 周/2 週/2 星期/2 个星期/2 個星期/2 个礼拜/2 個禮拜/2 週間/2
	个月/3 個月/3 个多月/3 個多月/3 ヶ月/3 か月/3 カ月/3 ヵ月/3 ケ月/3 箇月/3 年間/4`)

// TimeSome stands where a number would, for an amount that is not told.
var TimeSome = List(`a_few few several some many a_couple_of half_a 几 幾 好几 好幾 数 數 多 半 些 许多 許多 何`)

// TimeOne is the English article where it counts.
var TimeOne = List(`a another`)

// TimeLater and TimeEarlier follow an amount of time, and TimeElapsed comes before one.
var (
	TimeLater = List(`later after afterward afterwards passed had_passed went_by had_gone_by
		后 後 之后 之後 以后 以後 过后 過後 过去 過去 过去了 過去了 のち が過ぎ が経 経っ たって たった ほど後 ほどして`)
	TimeEarlier = List(`ago earlier before previously 前 之前 以前 ほど前`)
	TimeElapsed = List(`过了 過了 又过 又過 隔了 时隔 時隔`)
)

// TimeShifts count from the last time told, as phrase/amount/unit, with the
// hours of the day after them where the phrase gives those.
var TimeShifts = List(`
	that_day/0/1 same_day/0/1 later_that_day/0/1 that_morning/0/1/4/12 same_morning/0/1/4/12
	that_afternoon/0/1/12/18 same_afternoon/0/1/12/18 that_evening/0/1/17/23 same_evening/0/1/17/23
	that_night/0/1/18/30 same_night/0/1/18/30
	next_day/1/1 following_day/1/1 the_day_after/1/1 the_morrow/1/1 next_morning/1/1/4/12 following_morning/1/1/4/12
	next_afternoon/1/1/12/18 following_afternoon/1/1/12/18 next_evening/1/1/17/23 following_evening/1/1/17/23
	next_night/1/1/18/30 following_night/1/1/18/30 previous_day/-1/1 previous_night/-1/1/18/30
	a_fortnight_later/2/2 a_decade_later/10/4 a_year_on/1/4
	that_week/0/2 same_week/0/2 the_next_week/1/2 following_week/1/2
	that_month/0/3 same_month/0/3 the_next_month/1/3 following_month/1/3
	that_year/0/4 same_year/0/4 the_next_year/1/4 following_year/1/4 previous_year/-1/4
	当天/0/1 當天/0/1 当日/0/1 當日/0/1 同日/0/1 同一天/0/1 是日/0/1 この日/0/1 その日/0/1 同じ日/0/1
	当晚/0/1/18/30 當晚/0/1/18/30 当夜/0/1/18/30 當夜/0/1/18/30 是夜/0/1/18/30 同夜/0/1/18/30
	その夜/0/1/18/30 その晩/0/1/18/30
	次日/1/1 翌日/1/1 隔天/1/1 隔日/1/1 转天/1/1 轉天/1/1 次の日/1/1 あくる日/1/1 明くる日/1/1 翌々日/2/1 前一天/-1/1
	次晨/1/1/4/11 次早/1/1/4/11 翌晨/1/1/4/11 翌朝/1/1/4/11 次の朝/1/1/4/11 あくる朝/1/1/4/11 翌晩/1/1/18/30
	同一周/0/2 同一週/0/2 同じ週/0/2 その週/0/2 翌週/1/2 次の週/1/2
	同月/0/3 当月/0/3 當月/0/3 同じ月/0/3 次月/1/3 翌月/1/3 ひと月後/1/3 ふた月後/2/3
	同年/0/4 同一年/0/4 是年/0/4 这一年/0/4 這一年/0/4 这年/0/4 這年/0/4 同じ年/0/4 その年/0/4
	次年/1/4 翌年/1/4 隔年/1/4 来年/1/4 來年/1/4 转年/1/4 轉年/1/4 次の年/1/4 年が明け/1/4 年明け/1/4 翌々年/2/4`)

// TimeLapses tell that seasons go by.
var TimeLapses = List(`
	winter_came winter_passed winter_gave_way winter_turned summer_came summer_passed summer_gave_way summer_turned
	spring_came autumn_came seasons_turned seasons_passed seasons_changed the_year_turned the_new_year months_on years_on
	冬去春来 冬去春來 春去秋来 春去秋來 秋去冬来 秋去冬來 寒来暑往 寒來暑往 又是一年 过完年 過完年 过了年 過了年 年复一年 年復一年
	季節は巡 季節が巡 季節はめぐ 季節がめぐ 季節は移 春が来 夏が来 秋が来 冬が来 冬が過ぎ 冬を越 月日は流れ 月日が流れ 時は流れ 時が流れ`)

// TimeDeictics count from the speaker's now and leave it where it is, as phrase/amount/unit.
var TimeDeictics = List(`
	yesterday/-1/1 last_night/-1/1 tomorrow/1/1 last_week/-1/2 next_week/1/2 last_month/-1/3 next_month/1/3
	last_year/-1/4 next_year/1/4
	昨天/-1/1 昨日/-1/1 昨晚/-1/1 昨夜/-1/1 前天/-2/1 一昨日/-2/1 明天/1/1 明日/1/1 后天/2/1 後天/2/1
	先週/-1/2 来週/1/2 上个月/-1/3 上個月/-1/3 先月/-1/3 下个月/1/3 下個月/1/3 来月/1/3
	去年/-1/4 昨年/-1/4 前年/-2/4 一昨年/-2/4 明年/1/4`)

// TimeEras are the eras whose first year is well known, as name/that year.
var TimeEras = List(`
	公元/1 西元/1 西暦/1 西历/1 西曆/1 公历/1 公曆/1 民国/1912 民國/1912
	令和/2019 平成/1989 昭和/1926 大正/1912 明治/1868 慶応/1865 文久/1861 安政/1854 嘉永/1848 天保/1830 享保/1716
	元禄/1688 寛永/1624 慶長/1596 天正/1573 永禄/1558
	贞观/627 貞觀/627 开元/713 開元/713 天宝/742 天寶/742 靖康/1126 洪武/1368 永乐/1403 永樂/1403 嘉靖/1522
	万历/1573 萬曆/1573 天启/1621 天啟/1621 崇祯/1628 崇禎/1628 顺治/1644 順治/1644 康熙/1662 雍正/1723 乾隆/1736
	嘉庆/1796 嘉慶/1796 道光/1821 咸丰/1851 咸豐/1851 同治/1862 光绪/1875 光緒/1875 宣统/1909 宣統/1909`)

// TimeBeforeEra marks a year that counts backwards.
var TimeBeforeEra = List(`bc b.c. bce 公元前 西元前 紀元前`)

// TimeReignCharacters are those from which reign names, real and invented, are made.
const TimeReignCharacters = "永建元天太泰景和平安康宁寧兴興德武嘉光明昭宣正隆庆慶熙启啟乾贞貞大中初延承顺順成化弘治祐佑" +
	"宝寶开開圣聖神龙龍凤鳳章黄黃青咸始定靖崇绍紹淳端至盛业業统統历曆文显顯仁义義瑞丰豐昌长長"

// TimeCalendarEndings close the name of an invented calendar, as in 星历 or 帝国暦.
var TimeCalendarEndings = List(`历 曆 歷 暦 歴 纪元 紀元 纪 紀`)

// TimeJoiners may stand between the parts of one expression.
var TimeJoiners = List(`the of on in at a that early late was which being は 的 の 是 也就是 即 正是`)

// TimeCounterFillers are no part of what a count of days counts from.
var TimeCounterFillers = List(`
	转眼 轉眼 已经 已經 终于 終於 一直 直到 等到 到了 今天 这是 這是 那是 于是 於是 到 至 是 在 了 的 后 後 中 里 裡
	そして 今日で ついに してから して から の`)

// TimeMonthLeads and TimeYearLeads come before a month or a year that stands alone.
var (
	TimeMonthLeads = List(`in by early late mid during until since`)
	TimeYearLeads  = List(`in by year early late during until since ad`)
)

// TimeAfterDay may follow "the 3rd" where it is a day of the month.
var TimeAfterDay = List(`he she they we i it the a at and in there of`)

// TimeNotDates follow 年, 月 or 日 where the number before them is no date.
var TimeNotDates = List(`级 級 代 间 間 来 來 多 半 生 内 內 之内 以内 ほど ばかり ぶり 份的 楼 樓 线 線 房 室 床 机 機 车 車 院 厅 廳 台 门 門 店`)

// TimeNotEras look like the name of a reign or a calendar, and are not.
var TimeNotEras = List(`经历 經歷 游历 遊歷 学历 學歷 年纪 年紀 世纪 世紀 农历 農曆 阴历 陰曆 阳历 陽曆 长大 長大 成长 成長 延长 延長 初中`)

// TimeCounterLinks and TimeDeterminers lead from an English count of days to what it counts.
var (
	TimeCounterLinks = List(`of in at after since aboard`)
	TimeDeterminers  = List(`the a an his her their our my its`)
)

// TimeInsists open a phrase that insists on the day already being told.
var TimeInsists = List(`same later`)

// TimeAfterOne make the 一 of 周一 part of another word.
var TimeAfterOne = List(`片 圈 阵 陣 直 切 般 样 樣`)

// WeekdayNames are the days of the week for messages, from Monday.
var WeekdayNames = [...]Phrase{
	{"Monday", "星期一", "月曜日"}, {"Tuesday", "星期二", "火曜日"}, {"Wednesday", "星期三", "水曜日"},
	{"Thursday", "星期四", "木曜日"}, {"Friday", "星期五", "金曜日"}, {"Saturday", "星期六", "土曜日"},
	{"Sunday", "星期日", "日曜日"},
}
