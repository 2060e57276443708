package cjk

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

//go:generate go test -run TestTablesAreCurrent -update

// The generated files hold each character as a varint: its distance from the one before.
var (
	//go:embed tables/gb_pairs.generated.bin
	gbPairsFile []byte
	//go:embed tables/gb_quads.generated.bin
	gbQuadsFile []byte
	//go:embed tables/big5.generated.bin
	big5File []byte
	//go:embed tables/jis0208.generated.bin
	jis0208File []byte
	//go:embed tables/jis0212.generated.bin
	jis0212File []byte

	gbPairs   = unpackOnce(gbPairsFile)
	gbQuads   = unpackOnce(gbQuadsFile)
	big5Pairs = unpackOnce(big5File)
	jis0208   = unpackOnce(jis0208File)
	jis0212   = unpackOnce(jis0212File)
)

// table lists an encoding's characters in the order of their codes.
type table []rune

func (t table) at(index int) rune {
	if index >= len(t) {
		return bad
	}
	return t[index]
}

func unpackOnce(packed []byte) func() table {
	return sync.OnceValue(func() (t table) {
		for r := rune(0); len(packed) > 0; {
			step, size := binary.Varint(packed)
			r += rune(step)
			t, packed = append(t, r), packed[size:]
		}
		return t
	})
}
