# Needs Go and Node; the tests also need Chromium. Everything else is installed on demand.

BIN := node_modules/.bin
INSTALLED := node_modules/.package-lock.json
STATICCHECK_VERSION := v0.8.2
TRANSFORMERS_VERSION := 4.3.2
STATICCHECK := .cache/staticcheck-$(STATICCHECK_VERSION)/staticcheck
FOR_WASM := GOOS=js GOARCH=wasm
GO_DIRS := cmd core wasm
TS_PROJECTS := tsconfig.json web/tsconfig.json web/offline/worker/tsconfig.json wasm/edge/tsconfig.json
JS_TESTS := $(wildcard wasm/js/test/*.test.mjs web/test/*.test.mjs wasm/edge/test/*.test.mjs promises/*.test.mjs)
# With no paths in what Go compiles, the install tests and their copies of the source share its cache.
export GOFLAGS += -trimpath
# As in wasm/js/test/support.mjs, which says why.
OPTIMISE_LATE := --wasm-tiering-budget=200000000

.PHONY: build package site worker serve edge deploy test test-go test-js test-browsers test-models lint format docs promise soak fuzz bench eval clean

## Building

build: package site worker

package: $(INSTALLED)
	node scripts/build-package.mjs

site: package
	node web/build.mjs

worker: site
	node wasm/edge/build.mjs

serve: site
	go run ./cmd/devserver -port $(or $(PORT),8080)

# The Worker in workerd. It reads PORT, API_KEYS, STATE and the variables of wrangler.jsonc from the environment,
# where make puts those of its command line.
edge: worker
	@exec node wasm/edge/local.mjs

# From a copy, since wrangler writes the id of the namespace that it creates into its configuration.
deploy: worker
	cp wasm/edge/wrangler.jsonc dist/edge/
	WRANGLER_SEND_METRICS=false $(BIN)/wrangler deploy --config dist/edge/wrangler.jsonc $(ARGS)

# Rewrites the action reference from the engine's action table.
docs:
	go run ./cmd/generate -reference docs/actions.md

# Adds what the docs newly show to what must keep working, and drops what the changelog withdraws.
promise: build
	PROMISE=1 node --test promises/surface.test.mjs

clean:
	rm -rf dist .cache wasm/js/generated

## Checking

# The JavaScript tests often wait, and the rest runs meanwhile.
test: $(INSTALLED)
	@$(MAKE) --no-print-directory -j2 test-js lint test-go

test-go:
	go test ./...

test-js: build
	node $(OPTIMISE_LATE) --test --test-concurrency=3 --test-reporter=spec $(JS_TESTS)

# The main journey in Firefox and WebKit too. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth
test-browsers: site
	node --test --test-reporter=spec web/test/browsers/journey.test.mjs

# Downloads small real models, which make test never does. The chat tests need llama.cpp's programs on the PATH.
# The embedder is no dev dependency: an install from git would fetch it, and run its script, which downloads more.
# Without --save-dev, npm takes it for our optional peer and installs nothing.
test-models: package
	test -d node_modules/@huggingface/transformers || \
		npm install --no-save --save-dev --ignore-scripts @huggingface/transformers@$(TRANSFORMERS_VERSION)
	node --test --test-concurrency=1 --test-reporter=spec wasm/js/test/models/*.test.mjs

lint: package $(STATICCHECK)
	@unformatted=$$(gofmt -l $(GO_DIRS)); test -z "$$unformatted" || { echo "run make format: $$unformatted"; exit 1; }
	go vet ./...
	$(FOR_WASM) go vet ./wasm/...
	$(STATICCHECK) ./...
	$(FOR_WASM) $(STATICCHECK) ./wasm/...
	$(BIN)/biome check --error-on-warnings
	for project in $(TS_PROJECTS); do $(BIN)/tsc -p $$project || exit 1; done
	go run ./cmd/generate -reference docs/actions.md -check

format: $(INSTALLED)
	gofmt -w $(GO_DIRS)
	$(BIN)/biome check --write

# Kills and fails the stores at random steps, and tries the properties on many more cases. SEED repeats a run.
soak: build
	go test -count=1 -timeout=0 ./core -run 'TestMemoryAgrees|TestEdits|TestADraft' \
		-rapid.checks=$(or $(ROUNDS),1000) -rapid.seed=$(or $(SEED),0)
	ROUNDS=$(or $(ROUNDS),1000) go test -count=1 -timeout=0 ./wasm/edge/keeper -run RandomFaults
	ROUNDS=$(or $(ROUNDS),1000) node --test --test-reporter=spec wasm/js/test/*-faults.test.mjs wasm/edge/test/*-faults.test.mjs

# Runs every Go fuzz target of PACKAGES for FUZZTIME each.
fuzz:
	scripts/fuzz.sh $(or $(FUZZTIME),10s) $(or $(PACKAGES),./...)

## Measuring

# Speed, memory and size beside peers. ROWS="search open" runs only those.
bench: build
	@node bench/run.mjs $(ROWS)

# Quality on the labelled data in DATA.
eval: package
	@node bench/eval/run.mjs "$(DATA)"

## Tools

# A linked node_modules belongs to another checkout, so it is left alone.
$(INSTALLED): package-lock.json
	@test -L node_modules || npm ci --ignore-scripts

$(STATICCHECK):
	GOBIN=$(abspath $(@D)) go install honnef.co/go/tools/cmd/staticcheck@$(STATICCHECK_VERSION)
