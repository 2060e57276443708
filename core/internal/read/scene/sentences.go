package scene

import (
	"slices"

	"mnemograph/core/internal/text"
)

// Sentence holds offsets into the whole chapter, as its mentions do.
type Sentence struct {
	text.Span
	Paragraph int
	Mentions  []Mention
}

// split finds the sentences and the quotations.
func (sc *Scene) split(mentions []Mention) {
	const bytesPerSentence = 48 // in brisk dialogue
	sc.Sentences = make([]Sentence, 0, len(sc.Text)/bytesPerSentence)
	var spans []text.Span
	start, inside := -1, 0
	for p, paragraph := range text.Paragraphs(sc.Text) {
		sc.Speech = appendSpeech(sc.Speech, sc.Text, paragraph)
		spans = text.AppendSentences(spans[:0], sc.Text, paragraph)
		for _, span := range spans {
			if start < 0 {
				start = span.Start
			}
			for inside < len(mentions) && mentions[inside].Start < span.End {
				inside++
			}
			if inside > 0 && mentions[inside-1].End > span.End {
				continue // a name runs on, so the sentence does too
			}
			span.Start = start
			sc.Sentences = append(sc.Sentences, Sentence{span, p, mentions[:inside:inside]})
			mentions, start, inside = mentions[inside:], -1, 0
		}
	}
	sc.addScriptLines()
	sc.addCuedSpeech()
}

// OpensParagraph reports whether the sentence with that index is the first of its paragraph.
func (sc *Scene) OpensParagraph(i int) bool {
	return i == 0 || sc.Sentences[i-1].Paragraph != sc.Sentences[i].Paragraph
}

// Names reports whether the sentence holds that name.
func (s Sentence) Names(name *Name) bool {
	return slices.ContainsFunc(s.Mentions, func(m Mention) bool { return m.Name == name })
}
