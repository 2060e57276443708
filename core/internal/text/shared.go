package text

import "unsafe"

// Shared returns data as a string without copying it, so data must not change while the string is in use.
func Shared(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }
