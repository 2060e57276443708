package author

import (
	"slices"
	"strconv"
	"strings"

	"mnemograph/core/fault"
	"mnemograph/core/internal/action"
	"mnemograph/core/internal/lang"
	"mnemograph/core/internal/list"
	"mnemograph/core/internal/manuscript"
	"mnemograph/core/internal/story"
)

var (
	notesNamed     = lang.Phrase{EN: "the notes %q", ZH: "设定笔记“%s”", JA: "設定ノート「%s」"}
	correctionLost = lang.Phrase{
		EN: "This text replaces the corrections made in place to {chapter}. Undo brings them back.",
		ZH: "{chapter}曾在此修改过，新文本会覆盖那些修改。撤销即可找回。",
		JA: "{chapter}はここで修正されていますが、この文章で上書きされます。「元に戻す」で復元できます。",
	}
	numbersSkipped = lang.Phrase{
		EN: "Chapter numbers are missing: {chapter} follows {previous}.",
		ZH: "缺少章节序号：{chapter}紧接在{previous}之后。",
		JA: "章番号の欠落：{chapter}が{previous}の直後に来ています。",
	}
	rivalKept = lang.Phrase{
		EN: "The stored text of {stored} is quite different, so it was kept and the new text was added as {added}. To replace a chapter, say which.",
		ZH: "已有的{stored}内容差别很大，因此予以保留，新文本另记为{added}。要替换某一章，请指明是哪一章。",
		JA: "保存済みの{stored}は内容が大きく異なるため残し、新しい文章を{added}として追加しました。置き換えるには章を指定してください。",
	}
	missingKept = lang.Phrase{
		EN: "Missing from this manuscript, but kept in the book until you remove them: {chapters}.",
		ZH: "这份稿件中已没有下列章节，在你删除之前它们仍会保留：{chapters}。",
		JA: "次の章はこの原稿にありませんが、削除するまでは残ります：{chapters}。",
	}
	severalAsOne = lang.Phrase{
		EN: "This text seems to hold {count} chapters, but it was given one chapter's place, so all of it goes into {chapter}. " +
			"To split it, undo this and add it again without ch or id.",
		ZH: "这段文本似乎包含 {count} 章，但因为指定了某一章，全文都会记入{chapter}。如需分章，请撤销后重新添加，不要指定章节（ch 或 id）。",
		JA: "この文章には {count} 章あるようですが、章が指定されたため全文が{chapter}に入ります。章に分けるには、元に戻してから章（ch や id）を指定せずに追加してください。",
	}
	listSeparator = lang.Phrase{EN: "; ", ZH: "、", JA: "、"}
)

// nameIn is what a sentence calls a chapter or a page of notes.
func nameIn(v *story.Outline, c chapterHead, language lang.Code) string {
	if c.Ch == nil {
		return notesNamed.In(language, c.Title)
	}
	return v.Label(*c.Ch).In(language)
}

// warnings tells the author what she might not expect of a plan that has been carried out.
func (plan *placement) warnings(after *story.View, done ingested, language lang.Code) (warnings []fault.Message) {
	const mostNamed = 10
	was := func(c *story.Chapter) string { return nameIn(plan.view, headOf(c), language) }
	if kept := list.Filter(plan.missing, func(gone *absence) bool { return !gone.removed }); len(kept) > 0 {
		names := list.Map(kept, func(gone *absence) string { return was(gone.Chapter) })
		if len(names) > mostNamed {
			names = append(names[:mostNamed-1], "…", names[len(names)-1])
		}
		warnings = append(warnings, fault.Say("missing_kept", missingKept.Template(language),
			strings.Join(names, listSeparator.In(language))))
	}
	if plan.displaced != nil {
		warnings = append(warnings, fault.Say("rival_kept", rivalKept.Template(language),
			was(plan.rival), after.Label(*plan.displaced.ch).In(language)))
	} else if previous, first, skips := plan.gapBefore(after); skips {
		warnings = append(warnings, fault.Say("numbers_skipped", numbersSkipped.Template(language),
			first.In(language), previous.In(language)))
	}
	for _, c := range done.Chapters {
		if c.OverwritesEdit {
			warnings = append(warnings, fault.Say("correction_lost", correctionLost.Template(language),
				nameIn(after.Outline, c.chapterHead, language)))
		}
	}
	return warnings
}

// gapBefore looks between what is stored and the input. The reader of the manuscript reports the gaps within it.
func (plan *placement) gapBefore(after *story.View) (previous, first story.Label, skips bool) {
	if len(plan.slots) == 0 || plan.slots[0].stored != nil || plan.slots[0].ch == nil || plan.slots[0].Own == "" {
		return previous, first, false
	}
	ch := plan.slots[0].ch
	first = after.Label(*ch)
	for _, c := range slices.Backward(after.Chapters()) {
		if story.CompareCh(c.Ch, ch) < 0 {
			if previous = after.Label(*c.Ch); previous.Number != "" {
				break
			}
		}
	}
	from, err := strconv.Atoi(previous.Number)
	to, _ := strconv.Atoi(first.Number)
	return previous, first, err == nil && to > from+1
}

// warnOfSeveral speaks up where ch or id made one chapter of what would otherwise be split.
func warnOfSeveral(tx *action.Tx, p ingestParams, done *ingested) {
	const fewestNumbered, fewestHeaded = 2, 3 // one heading may only part a foreword from its chapter
	if p.Ch == nil && p.ID == "" || p.Edited || len(done.Chapters) == 0 || done.Chapters[0].Ch == nil {
		return
	}
	book, err := readManuscript(tx, p, false)
	numbered := list.Filter(book.Chapters, func(c manuscript.Chapter) bool { return c.Own != "" })
	if err == nil && (len(numbered) >= fewestNumbered || len(book.Chapters) >= fewestHeaded) {
		language := lang.Code(p.Language)
		done.Warn(fault.Say("several_as_one", severalAsOne.Template(language), map[string]any{
			"count": len(book.Chapters), "chapter": nameIn(tx.View().Outline, done.Chapters[0].chapterHead, language),
		}))
	}
}
