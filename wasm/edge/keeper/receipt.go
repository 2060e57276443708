package keeper

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"time"

	"mnemograph/core/fault"
)

const (
	receiptLife = 24 * time.Hour
	// maxReceiptBytes keeps a receipt well within one row.
	maxReceiptBytes = 1 << 20
)

// Receipt is the reply to a write that carried an idempotency key.
type Receipt struct {
	Key     string
	Request string // a hash; empty if redacted
	Reply   string // empty if redacted
	Expires int64
}

// newReceipt returns nil for a request with no key.
func (g *Graph) newReceipt(key, action string, body []byte) *Receipt {
	if key == "" {
		return nil
	}
	return g.receiptFor(key, hashOf(action, body))
}

func hashOf(action string, body []byte) hash.Hash {
	request := sha256.New()
	request.Write([]byte(action + "\n"))
	request.Write(body)
	return request
}

func (g *Graph) receiptFor(key string, request hash.Hash) *Receipt {
	if key == "" {
		return nil
	}
	return &Receipt{Key: key, Request: hex.EncodeToString(request.Sum(nil)), Expires: after(g.Now().Millis, receiptLife)}
}

func (r *Receipt) answered(reply []byte) *Receipt {
	if r != nil && len(reply) <= maxReceiptBytes {
		r.Reply = string(reply)
	}
	return r
}

// replay returns the first reply to the same request, or nil if this is the first.
func (g *Graph) replay(asked *Receipt) ([]byte, error) {
	if asked == nil {
		return nil, nil
	}
	first, err := g.Storage.Receipt(asked.Key)
	switch {
	case err != nil || first == nil || first.Expires < g.Now().Millis:
		return nil, storageFault(err)
	case first.Request != "" && first.Request != asked.Request:
		return nil, fault.Conflict.New("key_reused",
			"this Idempotency-Key was used for another request; give each write its own")
	case first.Reply == "":
		return nil, fault.Conflict.New("reply_gone",
			"the write with this Idempotency-Key was applied, but its reply is no longer kept; do not send it again")
	}
	return []byte(first.Reply), nil
}

func after(millis int64, d time.Duration) int64 { return millis + d.Milliseconds() }
