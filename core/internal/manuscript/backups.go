package manuscript

import (
	"strings"

	"mnemograph/core/internal/lang"
)

// Japanese serial sites give an author her work back as fields, each a label
// in brackets on a line of its own, followed by its value.
const (
	labelOpen, labelClose = "【", "】"
	workLabel             = labelOpen + "タイトル" + labelClose + "\n"
	episodeLevel          = 2
)

// field is what the lines under a label are.
type field uint8

const (
	otherField field = iota
	titleField
	storyField
)

// cleanBackup keeps the episodes of such a backup, under their titles, and sets the other fields aside.
func cleanBackup(s string, r *report) string {
	manyEpisodes, oneEpisode := hasLine(s, "開始", isEpisodeRule), strings.HasPrefix(s, workLabel) &&
		hasLine(s, "本文（", isStoryLabel)
	aboutWork := strings.HasPrefix(s, workLabel) && strings.Contains(s, "\n【作者名】\n") &&
		!strings.Contains(s, "\n【本文")
	if !manyEpisodes && !oneEpisode && !aboutWork {
		return s
	}
	var story, aside strings.Builder
	current, title := otherField, ""
	for line := range strings.Lines(s) {
		switch label := labelIn(line); {
		case isEpisodeRule(line):
			current, title = otherField, strings.Trim(line, "- \n")
		case current == storyField && !lang.BackupTrailers.Has(label):
			story.WriteString(line) // a story has bracketed lines of its own
		case isStoryLabel(line):
			r.setAside(asideBackup, aside.String())
			aside.Reset()
			story.WriteString(marked(headingMark, episodeLevel, title) + "\n")
			current = storyField
		case lang.BackupTitles.Has(label), line == workLabel && oneEpisode:
			current = titleField
		case current == titleField && label == "":
			current, title = otherField, strings.TrimSpace(line)
		default:
			current = otherField
			aside.WriteString(line)
		}
	}
	if story.Len() == 0 && manyEpisodes {
		return s // only ruled like a backup
	}
	r.setAside(asideBackup, aside.String())
	return story.String()
}

func hasLine(s, sign string, matches func(line string) bool) bool {
	if strings.Contains(s, sign) {
		for line := range strings.Lines(s) {
			if matches(line) {
				return true
			}
		}
	}
	return false
}

func labelIn(line string) string {
	label, opened := strings.CutPrefix(strings.TrimSuffix(line, "\n"), labelOpen)
	if label, closed := strings.CutSuffix(label, labelClose); opened && closed {
		return label
	}
	return ""
}

// isStoryLabel knows 【本文】 and 【本文（69行）】.
func isStoryLabel(line string) bool {
	name, _, _ := strings.Cut(labelIn(line), "（")
	return name == "本文"
}

// isEpisodeRule knows ----- エピソード3開始 ----- and the older ----- 第3部分開始 -----.
func isEpisodeRule(line string) bool {
	if !strings.HasPrefix(line, "-----") {
		return false
	}
	words := strings.Trim(line, "- \n")
	return strings.HasSuffix(words, "開始") &&
		(strings.HasPrefix(words, "エピソード") || strings.HasSuffix(words, "部分開始"))
}
