package align

import (
	"strings"
	"unicode/utf8"
)

// answerOneForm reports whether two texts are one questionnaire filled in for different subjects.
// A revised sheet changes a few answers. Another sheet changes many, or the first, which says whose it is.
func answerOneForm(in, stored string, h hints) bool {
	const fewestQuestions = 3
	if h.sameNumber {
		return false
	}
	ours, theirs := linesOf(stored), linesOf(in)
	asked, changed, firstChanged := compareAnswers(labelledAnswers(ours), labelledAnswers(theirs), isOther)
	labelled := asked >= max(fewestQuestions, len(ours)/4)
	if !labelled {
		asked, changed, firstChanged = compareAnswers(linesAfter(ours, theirs), linesAfter(theirs, ours), isUnalike)
	}
	switch {
	case asked < fewestQuestions:
		return false
	case h.sameFile: // as each copy of a template is, unless she renames it
		return firstChanged && (labelled && changed > 1 || 2*changed > asked)
	case h.differ():
		return firstChanged || 4*changed > asked
	}
	return firstChanged && changed > 1 || 2*changed > asked
}

type answer struct{ question, text string }

// compareAnswers counts the questions that each text asks once, and those of them that are answered differently.
func compareAnswers(ours, theirs []answer, differ func(a, b string) bool) (asked, changed int, firstChanged bool) {
	const opening = 2 // a sheet's title may come before its subject's name
	times, answered := map[string]int{}, map[string]string{}
	for _, a := range ours {
		times[a.question]++
	}
	for _, a := range theirs {
		answered[a.question] = a.text
	}
	for _, a := range ours {
		other, shared := answered[a.question]
		if !shared || times[a.question] > 1 {
			continue
		}
		if asked++; differ(a.text, other) {
			changed++
			firstChanged = firstChanged || asked == 1 || asked <= opening && ours[0].text == ""
		}
	}
	return asked, changed, firstChanged
}

func isOther(a, b string) bool { return a != b }

func isUnalike(a, b string) bool { return a != b && overlapOf(a, b).likeness() < plainLikeness }

func linesOf(s string) (lines []string) {
	for line := range strings.Lines(s) {
		if line = strings.Trim(line, " \t\n　|"); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// labelledAnswers reads "Age: 31", a table's row, or a question or heading with its answer on the lines below.
func labelledAnswers(lines []string) (answers []answer) {
	for _, line := range lines {
		if question, rest, asks := cutQuestion(line); asks {
			answers = append(answers, answer{question, rest})
		} else if last := len(answers) - 1; last >= 0 && answers[last].text == "" {
			answers[last].text = line
		}
	}
	return answers
}

func cutQuestion(line string) (question, rest string, asks bool) {
	const longestQuestion, quotes = 300, `"“”'‘’「」『』`
	if line[0] == '#' {
		return line, "", true
	}
	at := strings.IndexAny(line, ":：?？|\t")
	if at <= 0 || at > longestQuestion {
		return "", "", false
	}
	question, rest = line[:at], strings.TrimLeft(line[at:], ":：?？|\t *")
	opens, _ := utf8.DecodeRuneInString(question)
	follows, _ := utf8.DecodeRuneInString(rest)
	return question, rest, !strings.ContainsRune(quotes, opens) && !strings.ContainsRune(quotes, follows) // not dialogue
}

// linesAfter is for a form whose questions have no mark: any line that both texts have may be one.
func linesAfter(lines, others []string) (answers []answer) {
	shared := map[string]bool{}
	for _, line := range others {
		shared[line] = true
	}
	for i := 1; i < len(lines); i++ {
		if shared[lines[i-1]] {
			answers = append(answers, answer{lines[i-1], lines[i]})
		}
	}
	return answers
}
