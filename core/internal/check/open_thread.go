package check

import (
	"strings"

	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/store/graph"
	"mnemograph/core/internal/story"
	"mnemograph/core/internal/text"
)

var (
	causeWithoutEffect = findingText{"cause_without_effect", "cause causeIn", lang.Phrase{
		EN: "“%[1]s” (%[2]s) is a cause with no effect yet.",
		ZH: "“%[1]s”（%[2]s）有因无果，尚未回收。",
		JA: "「%[1]s」（%[2]s）には、まだ結果がありません。",
	}}
	effectUntold = findingText{"effect_untold", "cause causeIn effect", lang.Phrase{
		EN: "“%[1]s” (%[2]s) leads to “%[3]s”, which is not on the timeline and leads nowhere.",
		ZH: "“%[1]s”（%[2]s）引出“%[3]s”，但后者不在时间线上，也没有下文。",
		JA: "「%[1]s」（%[2]s）は「%[3]s」につながりますが、それは年表になく、続きもありません。",
	}}
	threadOpen = findingText{"thread_open", "thread plantedIn silentFor", lang.Phrase{
		EN: "The thread “%[1]s”, planted in %[2]s, is still open. Chapters since it was last touched: %[3]d.",
		ZH: "伏笔“%[1]s”埋于%[2]s，尚未回收，已有%[3]d章未提及。",
		JA: "伏線「%[1]s」（%[2]s）は未回収です。最後に触れてから%[3]d章たちました。",
	}}
	threadOverdue = findingText{"thread_overdue", "thread plantedIn due", lang.Phrase{
		EN: "The thread “%[1]s”, planted in %[2]s, was due by %[3]s and is still open.",
		ZH: "伏笔“%[1]s”埋于%[2]s，应在%[3]s前回收，现已逾期。",
		JA: "伏線「%[1]s」（%[2]s）は%[3]sまでに回収する予定でしたが、未回収です。",
	}}
	threadsUnplanted = lang.Phrase{
		EN: "Foreshadowing is followed only where you or a model planted it as a thread.",
		ZH: "只跟踪由你或模型登记过的伏笔。",
		JA: "伏線は、あなたかモデルが登録したものだけを追跡します。",
	}
)

// longSilence is how many chapters a thread may rest before a reader starts to forget it.
const longSilence = 10

// openThreads reminds the author of what is overdue or long silent.
func openThreads(c *checker) {
	c.looseCauses()
	threads := c.view.Threads()
	for _, t := range threads {
		if t.Open() && (t.Overdue || t.SilentFor >= longSilence) {
			c.report(c.openThread(t))
		}
	}
	if len(threads) == 0 && len(c.view.Chapters()) > 0 {
		c.cannotJudge(threadsUnplanted)
	}
}

func (c *checker) openThread(t *story.Thread) Finding {
	planted, latest := t.Steps[0].Source, t.Steps[len(t.Steps)-1].Source
	f := Finding{Severity: Notice, Evidence: []story.Source{planted}, Subject: text.Fold(t.Name)}
	if latest.Quote != "" && latest != planted {
		f.Evidence = append(f.Evidence, latest)
	}
	f.Message = c.tell(threadOpen, t.Name, c.place(planted), t.SilentFor)
	if t.Overdue { // under another id, since dismissing the reminder must not hide this
		f.Severity, f.Subject = Warning, f.Subject+"\noverdue"
		f.Message = c.tell(threadOverdue, t.Name, c.place(planted), c.view.Label(*t.Due).In(c.language))
	}
	return f
}

// looseCauses reports the last link of each chain that ends in nothing told.
func (c *checker) looseCauses() {
	links := c.links()
	loose := list.Filter(links.all, func(l *story.Cause) bool {
		// A model words an effect in its own way, and seldom lists it as an event too.
		if l.Origin == graph.Model && (l.Quote != "" || l.Ch == nil || c.view.Reached()-*l.Ch < longSilence) {
			return false
		}
		return l.ToKey == "" || !statesEffect(l)
	})
	if len(loose) == 0 {
		return
	}
	leadsOn, hasEffect := map[string]bool{}, map[string]bool{}
	for _, l := range links.all {
		leadsOn[l.FromKey] = true
		hasEffect[l.FromKey] = hasEffect[l.FromKey] || l.ToKey != ""
	}
	for _, l := range loose {
		f := Finding{Severity: Notice, Evidence: []story.Source{l.Source}, Subject: l.FromKey + "\n" + l.ToKey}
		if cause := links.cause(l); cause != nil {
			f.Entities = c.aboutEvents(cause).Entities
			if l.Quote == "" {
				f.Evidence[0] = cause.Source
			}
		}
		switch {
		case l.ToKey == "" && !hasEffect[l.FromKey]:
			f.Message = c.tell(causeWithoutEffect, brief(l.From), c.place(l.Source))
		case l.ToKey != "" && !leadsOn[l.ToKey] && links.effect(l) == nil:
			f.Message = c.tell(effectUntold, brief(l.From), c.place(l.Source), brief(l.To))
		default:
			continue
		}
		c.report(f)
	}
}

// statesEffect reports whether the text itself tells the effect along with its cause.
func statesEffect(l *story.Cause) bool {
	return l.Origin == graph.Rules || strings.Contains(text.Fold(l.Quote), l.ToKey)
}
