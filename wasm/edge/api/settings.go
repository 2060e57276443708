// Package api is the HTTP surface of a deployment. A Gateway checks each request
// and passes it to its graph's Durable Object, where ServeGraph answers it.
// Nothing here knows of JavaScript, so it is all tested natively.
package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"net/http"
	"strconv"
	"strings"
	"time"

	"mnemograph/core/fault"
	"mnemograph/wasm/edge/keeper"
)

// MaxBodyBytes is the largest request.
const MaxBodyBytes = 16 << 20

const (
	maxGraphMB                   = 11
	usualArchiveMB, maxArchiveMB = 512, 2048
	// memoryBytes leaves part of an isolate's 128 MB for garbage, the code and the bytes in transit.
	memoryBytes = 88 << 20
	// usualPublishSeconds lets six graphs change all day within the free plan's 1,000 KV writes.
	usualPublishSeconds = 600
	maxTenantBytes      = 64
)

// Version is set by the build.
var Version = "unreleased"

// Env returns one of the Worker's variables or secrets, or "". It is asked on
// every request, since an isolate may outlive a change of them.
type Env func(name string) string

// Limits reads the operator's settings.
func (env Env) Limits() (keeper.Limits, error) {
	seconds, err := env.number("PUBLISH_SECONDS", usualPublishSeconds, 1, 86400)
	if err != nil {
		return keeper.Limits{}, err
	}
	megabytes, err := env.number("MAX_GRAPH_MB", maxGraphMB, 0.01, maxGraphMB)
	if err != nil {
		return keeper.Limits{}, err
	}
	archived := 0.0 // a limit that the operator lowered is meant as one
	if megabytes == maxGraphMB {
		archived = usualArchiveMB
	}
	archived, err = env.number("MAX_ARCHIVE_MB", archived, 0, maxArchiveMB)
	return keeper.Limits{
		GraphBytes:   int(megabytes * (1 << 20)),
		ArchiveBytes: int(archived * (1 << 20)),
		MemoryBytes:  memoryBytes,
		PublishEvery: time.Duration(seconds * float64(time.Second)),
	}, err
}

func (env Env) number(name string, usual, least, most float64) (float64, error) {
	given := strings.TrimSpace(env(name))
	if given == "" {
		return usual, nil
	}
	if n, err := strconv.ParseFloat(given, 64); err == nil && n >= least && n <= most {
		return n, nil
	}
	return 0, fault.Unavailable.New("bad_setting", "this deployment's {name} must be a number from {least} to {most}",
		name, least, most)
}

func (env Env) list(name string) []string {
	return strings.FieldsFunc(env(name), func(r rune) bool { return r == ',' || r == '\n' })
}

// allowsOrigin reports whether a page elsewhere may call. None may unless it is listed.
func (env Env) allowsOrigin(origin string) bool {
	for _, allowed := range env.list("ALLOWED_ORIGINS") {
		allowed = strings.TrimRight(strings.TrimSpace(allowed), "/")
		if allowed == "*" || strings.EqualFold(allowed, origin) {
			return origin != ""
		}
	}
	return false
}

// keys yields each tenant with each of its keys.
func (env Env) keys(yield func(tenant, key string) bool) {
	for _, entry := range env.list("API_KEYS") {
		tenant, key, _ := strings.Cut(entry, ":")
		tenant, key = strings.TrimSpace(tenant), strings.TrimSpace(key)
		if key != "" && validTenant(tenant) && !yield(tenant, key) {
			return
		}
	}
}

// tenantOf finds whose key it is. It compares hashes, and all of
// them, so that its time says nothing of any key. No error repeats a key.
func (env Env) tenantOf(given string) (string, error) {
	givenHash := sha256.Sum256([]byte(given))
	found, usable, shared := "", 0, false
	for tenant, key := range env.keys {
		usable++
		if hash := sha256.Sum256([]byte(key)); subtle.ConstantTimeCompare(hash[:], givenHash[:]) == 1 {
			found, shared = tenant, shared || found != "" && found != tenant
		}
	}
	switch {
	case usable == 0:
		return "", fault.Unauthorized.New("no_keys",
			"this deployment has no keys; set its secret API_KEYS to tenant:key, with a tenant of a-z, 0-9, _ and -")
	case given == "":
		return "", fault.Unauthorized.New("no_key",
			"no key was given; send it as x-api-key, or as Authorization: Bearer")
	case found == "":
		return "", fault.Unauthorized.New("unknown_key",
			"the key is not one of this deployment's; give the part of an API_KEYS entry after its tenant and colon")
	case shared:
		return "", fault.Unauthorized.New("shared_key",
			"API_KEYS gives this key to two tenants; give each its own")
	}
	return found, nil
}

func keyOf(r *http.Request) string {
	if key := header(r, "X-Api-Key"); key != "" {
		return key
	}
	if scheme, key, _ := strings.Cut(header(r, "Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(key)
	}
	return ""
}

func validTenant(name string) bool {
	return name != "" && len(name) <= maxTenantBytes && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_-") == ""
}
