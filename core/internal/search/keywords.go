package search

// Keywords returns the stems of the uncommon words of s, and each pair of
// characters where it has no spaces, for a caller that ranks without the index.
func Keywords(s string) (keywords []string) {
	for t := nextToken(s, 0); t.Start < t.End; t = nextToken(s, t.End) {
		if !t.unspaced {
			if stem, _ := readWord(t.In(s)); stem != "" {
				keywords = append(keywords, stem)
			}
			continue
		}
		run := []rune(foldRun(t.In(s)))
		for i := 1; i < len(run); i++ {
			keywords = append(keywords, string(run[i-1:i+1]))
		}
	}
	return keywords
}
