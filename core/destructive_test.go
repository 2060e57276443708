package core

import "testing"

// MCP clients ask before they run a tool that is marked destructive.
func TestOnlyWritesThatCanLoseSomethingAreDestructive(t *testing.T) {
	for name, want := range map[string]bool{
		"purge": true, "memory_delete": true, "memory_update": true, "save_batch": true, "save": false, "search": false,
	} {
		if a, err := ActionNamed(name); err != nil || a.Destructive != want {
			t.Errorf("%s: destructive is %v (%v)", name, a.Destructive, err)
		}
	}
}
