package lang

// AnswerIn returns a last line for a prompt that asks, in the language itself,
// for an answer in it. English needs none.
func AnswerIn(code Code) string {
	switch code {
	case Chinese:
		return "\n内容请用中文填写，繁简与原文一致。"
	case Japanese:
		return "\n内容は日本語で記入してください。"
	}
	return ""
}

// Pointers open a Chinese or Japanese phrase that points at someone and names nobody.
var Pointers = List(`他 她 我 你 那 这 這 其 此 该 該 彼 私 僕 その あの この`)
