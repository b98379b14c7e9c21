PROGRAMS := $(or $(CARGO_TARGET_DIR),target)/debug
# The tests and the tools share this selection, so that no dependency is compiled again with other features.
EVERYTHING := --locked --workspace --all-features
FUZZ_SECONDS := 600
# Cargo would look for a share of make's jobs, and warn that it has none.
unexport MAKEFLAGS MFLAGS
export BULKHEAD_MODULE_CACHE := $(CURDIR)/target/compiled-modules
# Tests run in the folders of their crates.
ifdef UPSTREAM
override UPSTREAM := $(abspath $(UPSTREAM))
export UPSTREAM
endif

.PHONY: build run run-modules test snapshots lint lint-rust lint-go lint-workflows \
  generate upstream-programs e2e controllers upstream kubewarden bench scale oracle kubernetes-builds removals binaries fuzz push

# The annotator comes first, because building it fetches the sources whose paths `wasm-cargo` hides.
build:
	@cargo build $(EVERYTHING) --bin annotate
	@scripts/wasm-cargo build --locked --profile module --package bulkhead-catalog --examples
	@$(PROGRAMS)/annotate

# A denial is an answer, so only "could not check" fails.
judge = @$(if $(FILES),$(PROGRAMS)/bulkhead check $(1) $(FILES) || [ $$? -eq 1 ],scripts/show-examples $(PROGRAMS)/bulkhead $(1))

# The linked policies give the same findings as the modules, and need no Wasm engine and no Kubernetes client.
run:
	@echo "building the command line" >&2
	@cargo build --quiet --locked --package bulkhead --no-default-features
	$(call judge)

run-modules: build
	@cargo build $(EVERYTHING) --bin bulkhead
	$(call judge,--modules artifacts/wasm)

test: build
	cargo test $(EVERYTHING)

snapshots: build
	INSTA_UPDATE=always INSTA_FORCE_PASS=1 cargo test $(EVERYTHING)

lint: lint-rust lint-go lint-workflows

# The host has two selections: the workspace, whose end-to-end tests must be named, and the command line without its
# features. The last pass is for Wasm.
lint-rust:
	cargo fmt --all --check
	cargo clippy $(EVERYTHING) --all-targets -- -D warnings
	cargo clippy $(EVERYTHING) --test e2e --test controllers -- -D warnings
	cargo clippy --locked --package bulkhead --no-default-features -- -D warnings
	scripts/wasm-cargo clippy --locked $(addprefix --package ,bulkhead-catalog bench-empty bench-sdk-style) \
	  --lib --examples -- -D warnings

lint-go:
	unformatted=$$(scripts/with-go gofmt -l e2e/upstream) && [ -z "$$unformatted" ] || { echo "run gofmt on $$unformatted"; exit 1; }
	for program in e2e/upstream/*/; do scripts/with-go go -C $$program vet ./... || exit; done

lint-workflows:
	tools=$$(scripts/tool-path actionlint) && "$$tools/actionlint" .github/workflows/*.yml crates/cli/tests/cli/ci/workflow.yml
	tools=$$(scripts/tool-path shellcheck) && cd scripts/ci && "$$tools/shellcheck" --shell=bash common.bash $$(grep -l '^#!' *)

# The first run lists the folders in `policies/`, so that the second is linked with every policy. The builds are not
# locked, because a new policy changes Cargo.lock.
generate:
	cargo build $(filter-out --locked,$(EVERYTHING)) --bin xtask
	$(PROGRAMS)/xtask list
	cargo build $(filter-out --locked,$(EVERYTHING)) --bin xtask
	$(PROGRAMS)/xtask

upstream-programs:
	scripts/build-upstream

e2e: build
	scripts/e2e $(FILTER)

controllers: build
	scripts/controllers $(FILTER)

# The tests that a clean checkout cannot run.
upstream: build
	$(if $(UPSTREAM),,$(error say where upstream's files are: make upstream UPSTREAM=folder))
	cargo test $(EVERYTHING) -- --ignored upstream
	scripts/controllers --ignored upstreams

kubewarden: build
	$(foreach tool,policy-server kwctl,$(if $(shell command -v $(tool)),,$(error $(tool) is not on PATH)))
	scripts/e2e --include-ignored $(FILTER)

scale: build
	scripts/scale $(OPTIONS)

bench: build
	scripts/bench

oracle:
	cargo test $(EVERYTHING) --test templates -- --ignored --nocapture oracle::

# These are installed first, because nothing can be fetched in isolation.
kubernetes-builds:
	cargo run --locked --package kube-binaries -- install

removals: kubernetes-builds
	scripts/isolated $(PROGRAMS)/kube-binaries removals

binaries: kubernetes-builds
	scripts/tool-path etcd >/dev/null
	cargo build $(EVERYTHING) --bin bulkhead
	cargo test --locked --package kube-binaries --test binaries --no-run
	BULKHEAD=$(abspath $(PROGRAMS))/bulkhead scripts/isolated \
	  cargo test --frozen --package kube-binaries --test binaries -- --ignored --nocapture

fuzz:
	scripts/fuzz $(FUZZ_SECONDS)

push: $(if $(REGISTRY),build)
	$(if $(REGISTRY),,$(error say where to push: make push REGISTRY=host/path))
	scripts/push
