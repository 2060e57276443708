package align

// shingle is one as written, for a set that holds them all and so needs no hash.
type shingle [shingleBytes]byte

type shingleSet map[shingle]bool

// shingleAt leaves out spaces and case, as a sketch does.
func shingleAt(text string, at int) (s shingle) {
	for n := 0; n < len(s) && at < len(text); at++ {
		if c := text[at]; c > ' ' {
			s[n], n = lower(c), n+1
		}
	}
	return s
}

func lower(c byte) byte {
	if c >= 'A' && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

func (set shingleSet) add(text string) {
	for at := range len(text) {
		if text[at] > ' ' {
			set[shingleAt(text, at)] = true
		}
	}
}

// mayHold looks up shingles from all over a text. A revision keeps over a third of them, which
// this misses about once in a thousand; an unrelated chapter has a few in a hundred.
func (set shingleSet) mayHold(text string) bool {
	const probes, enough = 64, 12
	found := 0
	for i := range probes {
		if set[shingleAt(text, i*len(text)/probes)] {
			found++
		}
	}
	return found >= enough || len(text) < shortText
}
