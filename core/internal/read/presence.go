package read

import (
	"slices"

	"mnemograph/core/internal/read/scene"
)

// sceneBytes is about a page. Manuscripts rarely mark scenes, so names within
// one run of paragraphs of this size count as sharing one.
const sceneBytes = 1500

// presence counts each form, in order of first use, and lists the scenes in
// which several meet.
func (c *chapter) presence() (counts []Count, scenes [][]int) {
	index := map[*scene.Name]int{}
	var scene []int
	sceneStart := 0
	for i, s := range c.Sentences {
		for _, mention := range s.Mentions {
			at, known := index[mention.Name]
			if !known {
				at = len(counts)
				index[mention.Name] = at
				counts = append(counts, Count{Form: mention.Form})
			}
			counts[at].N++
			scene = append(scene, at)
		}
		last, size := i == len(c.Sentences)-1, s.End-sceneStart
		if last || size >= 2*sceneBytes || size >= sceneBytes && c.Sentences[i+1].Paragraph != s.Paragraph {
			slices.Sort(scene)
			if scene = slices.Compact(scene); len(scene) > 1 {
				scenes = append(scenes, slices.Clone(scene))
			}
			scene, sceneStart = scene[:0], s.End
		}
	}
	return counts, scenes
}
