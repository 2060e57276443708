package manuscript

import (
	"slices"

	"mnemograph/core/internal/lang"
)

// A story may quote a law by book and chapter, stage a play or list the parts of a plan.
// Such lines read as headings, but do not fit the book around them.

// chooseAroundPlays is chooseChapters, but for acts and letters that stand inside chapters of another kind.
func chooseAroundPlays(s string, headings []heading) []int {
	isAct := func(h heading) bool { return h.role == chapter && lang.HeadingInnerUnits.Has(h.form) }
	if first := slices.IndexFunc(headings, isAct); first > 0 {
		masked := slices.Clone(headings)
		for i, h := range masked {
			if isAct(h) {
				masked[i] = heading{start: h.start, end: h.end, title: h.title, level: h.level}
			}
		}
		outer := chooseChapters(s, masked)
		if len(outer) > 0 && outer[0] < first && hasProse(s[masked[outer[0]].end:masked[first].start]) &&
			(len(outer) > 1 || masked[outer[0]].role == chapter) &&
			!slices.ContainsFunc(outer, func(i int) bool { return isAct(headings[i]) }) {
			copy(headings, masked)
			return outer
		}
	}
	return chooseChapters(s, headings)
}

// withoutQuoted drops chosen headings that are written otherwise than the two around them, which count straight on.
func withoutQuoted(headings []heading, chosen []int) (kept []int) {
	const reach = 32
	alike := func(a, b heading) bool { return a.level == b.level && (a.volume == "") == (b.volume == "") }
	for k := 0; k < len(chosen); k++ {
		kept = append(kept, chosen[k])
		h, later := headings[chosen[k]], chosen[k+1:min(len(chosen), k+1+reach)]
		if next := slices.IndexFunc(later, func(i int) bool {
			return alike(h, headings[i])
		}); next > 0 && follows(h, headings[later[next]]) {
			isQuoted := func(i int) bool { return headings[i].level == 0 || headings[i].level > h.level && h.level > 0 }
			if !slices.ContainsFunc(later[:next], func(i int) bool { return !isQuoted(i) }) {
				k += next
			}
		}
	}
	return kept
}

// longestEpigraph is the most text, in bytes, that a volume has before its first chapter.
const longestEpigraph = 3 << 10

// volumeJudge is shown a book's headings in order, and tells its volumes from lines of a scene.
type volumeJudge struct {
	s               string
	headings        []heading
	chapter, volume *heading // the latest of each
}

func (j *volumeJudge) pass(h *heading) {
	switch h.role {
	case chapter:
		j.chapter = h
	case volume:
		j.volume = h
	}
}

func (j *volumeJudge) isVolume(i int) bool {
	const reach = 16
	h, body := j.headings[i], under(j.s, j.headings, i)
	later := j.headings[i+1 : min(len(j.headings), i+1+reach)]
	next := slices.IndexFunc(later, func(h heading) bool { return h.role == chapter })
	countsOn := j.volume != nil && j.volume.form == h.form && j.volume.number+1 == h.number
	switch {
	case j.chapter == nil, next >= 0 && later[next].numbered && later[next].number <= j.chapter.number && !hasProse(body):
		return true
	case h.level > 0:
		return countsOn || h.level <= j.chapter.level || j.chapter.level == 0 || h.level >= navLevel
	case next < 0:
		return countsOn || !lang.HeadingEverydayVolumes.Has(h.form)
	case len(body) > longestEpigraph || dialogueLines(body) > 1:
		return !follows(*j.chapter, later[next]) && (countsOn || !lang.HeadingEverydayVolumes.Has(h.form))
	case !lang.HeadingEverydayVolumes.Has(h.form):
		return true
	}
	if countsOn {
		return !hasProse(body) || !j.opensChapterLater(i, h.number)
	}
	return !hasProse(body) && j.opensChapterLater(i, h.number+1)
}

// opensChapterLater looks for a heading like heading i, with that number and no story under it.
func (j *volumeJudge) opensChapterLater(i, number int) bool {
	const reach = 500
	for k := i + 1; k < min(len(j.headings), i+reach); k++ {
		if h := j.headings[k]; h.form == j.headings[i].form && h.number == number && !hasProse(under(j.s, j.headings, k)) {
			return true
		}
	}
	return false
}
