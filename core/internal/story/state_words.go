package story

import (
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/read/claim"
)

var stateLabels = map[string]lang.Phrase{
	claim.Rank:      {EN: "rank", ZH: "等级", JA: "階級"},
	claim.Place:     {EN: "place", ZH: "所在", JA: "居場所"},
	claim.Holder:    {EN: "held by", ZH: "持有者", JA: "所持者"},
	claim.Condition: {EN: "condition", ZH: "状况", JA: "状態"},
	claim.Knows:     {EN: "knows", ZH: "知道", JA: "知っていること"},
}

var holds = lang.Phrase{EN: "holds", ZH: "持有", JA: "所持品"}

// Worded returns a state as it stands on the card of one whom it concerns. A key of the author's own stays as it is.
func (s *State) Worded(on *Entity, language lang.Code) (label, value string) {
	if on != s.Who {
		return holds.In(language), s.Who.Name
	}
	if usual, known := stateLabels[s.Key]; known {
		return usual.In(language), s.Value
	}
	return s.Key, s.Value
}
