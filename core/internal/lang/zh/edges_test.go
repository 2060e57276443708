package zh

import (
	"strings"
	"testing"

	"mnemograph/core/internal/text"
)

func TestWordEdges(t *testing.T) {
	for _, c := range []struct {
		marked         string
		isName, stands bool
	}{
		{"森[林远]处有灯", true, false},
		{"穿过树[林远]方就是海", true, false},
		{"森[林遠]處有燈", true, false},
		{"[林远]处理完了", true, true},
		{"原来是[林远]", true, true},
		{"握着[方向]盘", true, false},
		{"[阿牛]排在最后", true, true},
		{"[张飞]马上就到", true, true},
		{"他明[白天]下的事", true, false},
		{"[高兴]说她不去", true, true},
		{"叫[Amy]来", true, true},
		{"转[过身]去", false, false},
		{"老人昨夜[过身]了", false, true},
		{"哭得[死去]活来", false, false},
		{"成了[牺牲]品", false, false},
		{"其[他]的人", false, false},
		{"到[他]家去", false, true},
		{"[死]", false, true},
	} {
		plain := strings.NewReplacer("[", "", "]", "").Replace(c.marked)
		span := text.Span{Start: strings.Index(c.marked, "["), End: strings.Index(c.marked, "]") - 1}
		if got := Language.Edges.Stands(plain, span, c.isName); got != c.stands {
			t.Errorf("%s stands: %v, want %v", c.marked, got, c.stands)
		}
	}
}
