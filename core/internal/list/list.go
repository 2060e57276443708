// Package list has the few operations on slices that the standard library lacks.
package list

// Head returns the first n items, or all if there are fewer.
func Head[T any](items []T, n int) []T { return items[:min(n, len(items))] }

// Map returns what show makes of each item.
func Map[T, R any](items []T, show func(T) R) []R {
	shown := make([]R, len(items))
	for i, item := range items {
		shown[i] = show(item)
	}
	return shown
}

// Filter returns the wanted items in a new slice, which is nil if there are none.
func Filter[T any](items []T, wanted func(T) bool) (kept []T) {
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Distinct keeps the first of equal items.
func Distinct[T comparable](items []T) []T { return DistinctBy(items, func(item T) T { return item }) }

// DistinctBy keeps the first of the items that have one key.
func DistinctBy[T any, K comparable](items []T, keyOf func(T) K) []T {
	seen := map[K]bool{}
	return Filter(items, func(item T) bool {
		key := keyOf(item)
		first := !seen[key]
		seen[key] = true
		return first
	})
}
