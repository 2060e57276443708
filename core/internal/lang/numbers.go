package lang

// Cardinals and Ordinals spell 0 to 20, then the tens up to 100, as word/value.
var (
	Cardinals = Pooled("cardinals")
	Ordinals  = Pooled("ordinals")
)

// Numeral returns what a Chinese or Japanese numeral is worth, in its
// everyday and its formal shapes.
func Numeral(r rune) (value int, ok bool) {
	switch r {
	case '〇', '零', '○', '◯':
		return 0, true
	case '一', '壹', '壱':
		return 1, true
	case '二', '两', '兩', '贰', '貳', '弐':
		return 2, true
	case '三', '叁', '參', '参':
		return 3, true
	case '四', '肆':
		return 4, true
	case '五', '伍':
		return 5, true
	case '六', '陆', '陸':
		return 6, true
	case '七', '柒':
		return 7, true
	case '八', '捌':
		return 8, true
	case '九', '玖':
		return 9, true
	case '十', '拾':
		return 10, true
	case '廿':
		return 20, true
	case '卅':
		return 30, true
	case '卌':
		return 40, true
	case '百', '佰':
		return 100, true
	case '千', '仟':
		return 1000, true
	case '万', '萬':
		return 10000, true
	}
	return 0, false
}

// NumeralsThatAreWords are formal numerals that in prose are names and verbs.
const NumeralsThatAreWords = "陆陸伍参參拾肆"
