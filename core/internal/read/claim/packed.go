package claim

import (
	"encoding/base64"
	"encoding/binary"
	"math"

	"mnemograph/core/internal/text"
)

// Packed is a chapter's claims in a fifth of the bytes that their JSON takes, which would be half the size of its text.
type Packed struct {
	// Words has each of their texts once.
	Words []string `json:"words,omitempty"`
	// Numbers is varints in base64. A text is its place in Words from 1, or 0 if it is empty.
	Numbers string `json:"numbers,omitempty"`
}

func (c *Claim) texts() [8]*string {
	return [...]*string{(*string)(&c.Kind), &c.Who, &c.Whom, &c.Key, &c.Value, &c.Note, (*string)(&c.Pronoun), &c.Rule}
}

// Pack is undone by Unpack.
func Pack(claims []Claim) (p Packed) {
	var out []byte
	put := func(numbers ...int) {
		for _, n := range numbers {
			out = binary.AppendUvarint(out, uint64(n))
		}
	}
	places := map[string]int{"": 0}
	putText := func(s string) {
		place, known := places[s]
		if !known {
			p.Words = append(p.Words, s)
			place, places[s] = len(p.Words), len(p.Words)
		}
		put(place)
	}
	put(len(claims))
	for i := range claims {
		c, literal := &claims[i], 0
		if c.Literal {
			literal = 1
		}
		put(c.Span.Start, c.Span.End-c.Span.Start, int(c.Stance), int(c.Strength)<<1|literal, len(c.Near))
		for _, s := range c.Near {
			putText(s)
		}
		for _, s := range c.texts() {
			putText(*s)
		}
	}
	p.Numbers = base64.RawStdEncoding.EncodeToString(out)
	return p
}

// Unpack returns the claims, and reports whether they were whole.
func (p Packed) Unpack() (claims []Claim, whole bool) {
	rest, err := base64.RawStdEncoding.DecodeString(p.Numbers)
	whole = err == nil
	number := func(most int) int {
		n, size := binary.Uvarint(rest)
		if size <= 0 || n > uint64(most) {
			whole = false
			return 0
		}
		rest = rest[size:]
		return int(n)
	}
	word := func() string {
		if place := number(len(p.Words)); place > 0 {
			return p.Words[place-1]
		}
		return ""
	}
	const large = math.MaxInt32
	claims = make([]Claim, number(len(rest)))
	for i := 0; i < len(claims) && whole; i++ {
		c, start := &claims[i], number(large)
		c.Span, c.Stance = text.Span{Start: start, End: start + number(large)}, Stance(number(large))
		flags := number(large)
		c.Strength, c.Literal = Strength(flags>>1), flags&1 != 0
		if near := number(len(rest)); near > 0 {
			c.Near = make([]string, near)
		}
		for j := range c.Near {
			c.Near[j] = word()
		}
		for _, s := range c.texts() {
			*s = word()
		}
	}
	return claims, whole
}
