package list

import (
	"iter"
	"slices"
	"sort"
)

// Sort is slices.SortFunc in far less code. That is compiled anew for each type of item, at some kilobytes
// of every download, and is worth it only in a hot loop.
func Sort[T any](items []T, compare func(a, b T) int) {
	if less := func(i, j int) bool { return compare(items[i], items[j]) < 0 }; !inOrder(len(items), less) {
		sort.Slice(items, less)
	}
}

// SortStable is like [Sort], and keeps equal items in their order.
func SortStable[T any](items []T, compare func(a, b T) int) {
	if less := func(i, j int) bool { return compare(items[i], items[j]) < 0 }; !inOrder(len(items), less) {
		sort.SliceStable(items, less)
	}
}

// inOrder spares most short lists the allocations of a sort by reflection.
func inOrder(count int, less func(i, j int) bool) bool {
	for i := 1; i < count; i++ {
		if less(i, i-1) {
			return false
		}
	}
	return true
}

// Sorted collects items in the order that [SortStable] gives them.
func Sorted[T any](items iter.Seq[T], compare func(a, b T) int) []T {
	sorted := slices.Collect(items)
	SortStable(sorted, compare)
	return sorted
}

// Merge returns two sorted lists as one. It is quickest where the second is short.
func Merge[T any](sorted, more []T, compare func(a, b T) int) []T {
	merged := make([]T, 0, len(sorted)+len(more))
	for _, item := range more {
		at := sort.Search(len(sorted), func(i int) bool { return compare(sorted[i], item) > 0 })
		merged, sorted = append(append(merged, sorted[:at]...), item), sorted[at:]
	}
	return append(merged, sorted...)
}
