package format

import (
	"fmt"
	"hash/crc64"
)

// checksum64 is the CRC-64 of what has been added to it.
type checksum64 uint64

func (c *checksum64) add(data []byte) {
	*c = checksum64(crc64.Update(uint64(*c), crc64.MakeTable(crc64.ECMA), data))
}

// addIgnoringSpace gives a sum that survives a formatter, or git changing the line ends.
func (c *checksum64) addIgnoringSpace(s string) {
	for chunk := make([]byte, min(len(s), 1<<14)); s != ""; {
		read, kept := copy(chunk, s), 0
		for _, b := range chunk[:read] {
			if chunk[kept] = b; b > ' ' {
				kept++
			}
		}
		c.add(chunk[:kept])
		s = s[read:]
	}
}

func (c checksum64) String() string { return fmt.Sprintf("%016x", uint64(c)) }

// seal ends a file with the hash of all that comes before.
func seal(hash string) string { return `"` + hash + "\"\n }\n}\n" }

// Hash names a file's content, and reports whether it is just as Encode left it.
func Hash(data []byte) (hash string, sealed bool) {
	var sum checksum64
	body := max(0, len(data)-len(seal(sum.String())))
	if sum.add(data[:body]); body > 0 && string(data[body:]) == seal(sum.String()) {
		return sum.String(), true
	}
	sum.add(data[body:])
	return sum.String(), false
}
