package api

// An issued key reads mgk.TENANT.NAME.SECRET.SEAL. The gateway can tell from it which object holds it, and that
// this deployment made it. Only the object knows whether it still holds.

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/http"
	"strings"
	"time"

	"mnemograph/core/codec"
	"mnemograph/core/fault"
	"mnemograph/wasm/edge/keeper"
)

const (
	issuedPrefix           = "mgk."
	day                    = 24 * 60 * 60
	usualLife, longestLife = 30 * day, 3650 * day
	maxLabelBytes          = 100
)

// caller is whoever sent a request.
type caller struct {
	tenant string
	// only is the key of the one graph that an issued key opens, if its object agrees.
	only string
	// hash stands for the key in a count of its requests, and in that object.
	hash string
}

func hashOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

// Seal makes of a key's hash what nobody outside the deployment can, and always the same.
type Seal func(hash string) string

func (g Gateway) callerOf(r *http.Request) (caller, error) {
	key := keyOf(r)
	tenant, err := g.Env.tenantOf(key)
	if err != nil {
		if holder, sealed := g.holderOf(key); sealed {
			return holder, nil
		}
	}
	return caller{tenant: tenant, hash: hashOf(key)}, err
}

// holderOf reads a key that this deployment issued, to a tenant that it still has.
func (g Gateway) holderOf(key string) (holder caller, sealed bool) {
	parts := strings.Split(key, ".")
	if len(parts) != 5 || !strings.HasPrefix(key, issuedPrefix) {
		return holder, false
	}
	tenant, name, seal, hash := parts[1], parts[2], parts[4], hashOf(strings.Join(parts[:4], "."))
	for known := range g.Env.keys {
		if known == tenant {
			return caller{
				tenant, tenant + "/" + name, hash,
			}, subtle.ConstantTimeCompare([]byte(seal), []byte(g.Seal(hash))) == 1
		}
	}
	return holder, false
}

var errOneGraph = statusError{http.StatusForbidden, fault.Unauthorized.New("one_graph_key",
	"this key opens only the graph that it was issued for, and cannot manage keys; use the tenant's own key")}

type shownKey struct {
	ID        string `json:"id"`
	Label     string `json:"label,omitempty"`
	ReadOnly  bool   `json:"readOnly"`
	ExpiresAt string `json:"expiresAt"`
}

func showKey(k keeper.IssuedKey) shownKey {
	return shownKey{k.ID, k.Label, k.ReadOnly, time.UnixMilli(k.Expires).UTC().Format(time.RFC3339)}
}

func serveKeys(w http.ResponseWriter, r *http.Request, graph *keeper.Graph, seal Seal, id string, body []byte) (err error) {
	var data codec.Raw
	switch r.Method {
	case http.MethodPost:
		data, err = issueKey(graph, seal, body)
	case http.MethodDelete:
		var revoked bool
		revoked, err = graph.Revoke(id)
		data = object.Set("revoked", revoked)
	default:
		var keys []keeper.IssuedKey
		keys, err = graph.Keys()
		data = `{"keys":[]}`
		for _, k := range keys {
			data = data.Set("keys.-1", showKey(k))
		}
	}
	if err == nil {
		sendData(w, data)
	}
	return err
}

func issueKey(graph *keeper.Graph, seal Seal, body []byte) (codec.Raw, error) {
	p := struct {
		// A null that meant "yes" must not make a key that writes.
		ReadOnly  bool   `json:"readOnly,omitempty" codec:"notnull"`
		ExpiresIn int64  `json:"expiresIn,omitempty"`
		Label     string `json:"label,omitempty"`
	}{ExpiresIn: usualLife}
	if len(body) > 0 {
		given, err := codec.Parse(string(body))
		if err == nil {
			err = codec.DecodeParams(given, &p, nil)
		}
		if err != nil {
			return "", fault.Invalid.New("bad_key_request", "the key cannot be issued: {cause}", err)
		}
	}
	if p.ExpiresIn < 1 || p.ExpiresIn > longestLife || len(p.Label) > maxLabelBytes {
		return "", fault.Invalid.New("bad_key_terms",
			"expiresIn is from 1 to {seconds} seconds, and label is up to {bytes} bytes", longestLife, maxLabelBytes)
	}
	secret := issuedPrefix + strings.Replace(graph.Key, "/", ".", 1) + "." + rand.Text()
	expires := graph.Now().Millis + p.ExpiresIn*time.Second.Milliseconds()
	key, err := graph.Issue(keeper.IssuedKey{Label: p.Label, ReadOnly: p.ReadOnly, Expires: expires}, hashOf(secret))
	return codec.RawJSON(showKey(key)).Set("key", secret+"."+seal(hashOf(secret))), err
}
