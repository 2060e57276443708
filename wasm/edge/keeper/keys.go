package keeper

// A tenant may issue keys that open one graph. The graph's own object holds them, so a revoked one fails at once.

import (
	"crypto/subtle"
	"errors"
	"slices"

	"mnemograph/core/fault"
)

const maxKeys = 100

// ErrReadOnly refuses a write.
var ErrReadOnly = fault.Unauthorized.New("read_only_key", "this key may only read; use one that may write")

// IssuedKey is all that can be said of a key, but for its secret.
type IssuedKey struct {
	ID       string `json:"id"`
	Label    string `json:"label,omitempty"`
	ReadOnly bool   `json:"readOnly"`
	Expires  int64  `json:"expires"` // epoch milliseconds
}

type issuedKey struct {
	IssuedKey
	Hash string `json:"hash"`
}

func (g *Graph) unexpired(keys []issuedKey) []issuedKey {
	return slices.DeleteFunc(keys, func(k issuedKey) bool { return k.Expires <= g.Now().Millis })
}

// Issue stores a key by the hash of its secret, and gives it an id. The graph need not exist yet.
func (g *Graph) Issue(key IssuedKey, hash string) (IssuedKey, error) {
	key.ID = newRevision()
	return key, g.amend(func(s *state) error {
		if s.Keys = g.unexpired(s.Keys); len(s.Keys) >= maxKeys {
			return fault.TooLarge.New("many_keys",
				"this graph has {most} keys, which is the most; revoke one first", maxKeys)
		}
		s.Keys = append(s.Keys, issuedKey{key, hash})
		return nil
	})
}

// Keys lists those that have not expired.
func (g *Graph) Keys() (keys []IssuedKey, err error) {
	s, err := g.loadState()
	for _, k := range g.unexpired(s.Keys) {
		keys = append(keys, k.IssuedKey)
	}
	return keys, err
}

var errNoSuchKey = errors.New("no such key")

// Revoke reports whether there was such a key.
func (g *Graph) Revoke(id string) (bool, error) {
	err := g.amend(func(s *state) error {
		before := len(s.Keys)
		if s.Keys = slices.DeleteFunc(s.Keys, func(k issuedKey) bool { return k.ID == id }); len(s.Keys) == before {
			return errNoSuchKey
		}
		return nil
	})
	if err == errNoSuchKey {
		return false, nil
	}
	return err == nil, err
}

// Admit holds the graph to what the key with this hash allows.
func (g *Graph) Admit(hash string) error {
	s, err := g.loadState()
	if err != nil {
		return err
	}
	for _, k := range g.unexpired(s.Keys) {
		if subtle.ConstantTimeCompare([]byte(k.Hash), []byte(hash)) == 1 {
			g.ReadOnly = k.ReadOnly
			return nil
		}
	}
	return fault.Unauthorized.New("key_not_valid", "the key has expired or was revoked; get a new one")
}
