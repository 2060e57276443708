package text

import (
	"math/bits"
	"unicode"
	"unicode/utf8"
)

// Sieve tells without reading a text that a name is not in it. It is a Bloom
// filter of the text's runs of two wide characters, or of four others.
type Sieve []uint64

// Probe is the runs of a name. One too short to have any passes every sieve.
type Probe []uint64

// NewSieve takes a quarter of the text's size.
func NewSieve(s string) Sieve {
	sieve := make(Sieve, len(s)/32+1)
	eachRun(s, func(hash uint64) {
		word, mask := sieve.place(hash)
		*word |= mask
	})
	return sieve
}

// NewProbe prepares a name for [Sieve.MayHold].
func NewProbe(name string) (probe Probe) {
	if key := matchKey(name); Fold(key) == key { // else a Matcher knows it under two spellings
		eachRun(key, func(hash uint64) { probe = append(probe, hash) })
	}
	return probe
}

// MayHold is true wherever a [Matcher] would find the name, and seldom elsewhere.
func (s Sieve) MayHold(probe Probe) bool {
	for _, hash := range probe {
		if word, mask := s.place(hash); *word&mask != mask {
			return false
		}
	}
	return true
}

// place gives a run three bits of one word, so that a test touches memory once.
func (s Sieve) place(hash uint64) (word *uint64, mask uint64) {
	return &s[(hash>>32)*uint64(len(s))>>32], 1<<(hash>>26&63) | 1<<(hash>>20&63) | 1<<(hash>>14&63)
}

// eachRun passes over case, spaces and full stops, as a Matcher may.
func eachRun(s string, visit func(hash uint64)) {
	const mix = 0x9E3779B97F4A7C15
	var window uint64 // the last four characters
	for _, r := range s {
		if !isCommonHan(r) {
			if r = foldRune(r); r <= ' ' || r == '.' || r >= utf8.RuneSelf && unicode.IsSpace(r) {
				continue
			}
		}
		window = window<<16 | uint64(uint16(r))
		run, whole := window, window>>48 != 0
		if r > '　' {
			run, whole = uint64(uint32(window)), window>>16 != 0
		}
		if whole {
			visit(bits.RotateLeft64(run*mix, 32) * mix)
		}
	}
}
