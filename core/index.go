package core

// A host may keep the search index of a large memory between runs. It is only a cache, and holds the stems of
// the graph's words, so it goes with a hard purge. release names the program that made it.

// leastUnstored is about how many messages take as long to index as storing the index does.
const leastUnstored = 2000

// RestoreIndex takes what StoreIndex once gave, before the first search. The engine keeps stored, and writes to it.
func (e *Engine) RestoreIndex(stored []byte, release string) {
	e.workspace.Indexed().Restore(stored, release)
}

// IndexOutgrewStored reports whether so many messages were indexed that the host should store the index.
func (e *Engine) IndexOutgrewStored() bool {
	return e.workspace.Catalog != nil && e.workspace.Catalog.Unstored() >= leastUnstored
}

// StoreIndex returns the index as it stands.
func (e *Engine) StoreIndex(release string) []byte { return e.workspace.Indexed().Store(release) }
