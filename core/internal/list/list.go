// Package list has the few operations on slices that the standard library lacks.
package list

func Head[T any](items []T, n int) []T { return items[:min(n, len(items))] }

func Map[T, R any](items []T, show func(T) R) []R {
	shown := make([]R, len(items))
	for i, item := range items {
		shown[i] = show(item)
	}
	return shown
}

func Filter[T any](items []T, wanted func(T) bool) (kept []T) {
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func Distinct[T comparable](items []T) []T {
	seen := map[T]bool{}
	return Filter(items, func(item T) bool {
		first := !seen[item]
		seen[item] = true
		return first
	})
}
