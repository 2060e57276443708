package list

import (
	"iter"
	"slices"
	"sort"
)

// Sort is slices.SortFunc in far less code. That is compiled anew for each type of item, at some kilobytes
// of every download, and is worth it only in a hot loop.
func Sort[T any](items []T, compare func(a, b T) int) {
	sort.Slice(items, func(i, j int) bool { return compare(items[i], items[j]) < 0 })
}

// SortStable is like [Sort], and keeps equal items in their order.
func SortStable[T any](items []T, compare func(a, b T) int) {
	sort.SliceStable(items, func(i, j int) bool { return compare(items[i], items[j]) < 0 })
}

// Sorted collects items in the order that [SortStable] gives them.
func Sorted[T any](items iter.Seq[T], compare func(a, b T) int) []T {
	sorted := slices.Collect(items)
	SortStable(sorted, compare)
	return sorted
}
