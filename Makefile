POLICIES := $(notdir $(patsubst %/Cargo.toml,%,$(wildcard policies/*/Cargo.toml)))
BULKHEAD := $(or $(CARGO_TARGET_DIR),target)/debug/bulkhead
# One selection for all tests, so that no dependency is compiled again with other features.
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

.PHONY: xtask build cli run test snapshots lint lint-rust lint-go lint-workflows \
  generate e2e controllers upstream kubewarden bench scale oracle fuzz push

# It comes first because building it fetches the sources whose paths `wasm-cargo` hides.
xtask:
	@cargo build --locked --package xtask

# A crate that is both rlib and cdylib loses LTO, so the crate type is given here.
build: xtask
	@for policy in $(POLICIES); do \
	  echo "building $$policy" >&2; \
	  scripts/wasm-cargo rustc --locked --profile module --crate-type cdylib --package $$policy || exit; \
	done
	@cargo xtask annotate target/modules/wasm32-unknown-unknown/module

cli: xtask
	@echo "building the command line" >&2
	@cargo build --locked --package bulkhead --features modules

# A module is optimised on one core, so the command line is built on the others meanwhile.
# A denial is an answer, so only "could not check" fails.
run:
	@CARGO_TERM_QUIET=true $(MAKE) $(MFLAGS) --no-print-directory --jobs=2 build cli
ifdef FILES
	@$(BULKHEAD) check --modules artifacts/wasm $(FILES) || [ $$? -eq 1 ]
else
	@scripts/show-examples $(BULKHEAD) --modules artifacts/wasm
endif

test: build
	cargo test $(EVERYTHING)

snapshots: build
	INSTA_UPDATE=always INSTA_FORCE_PASS=1 cargo test $(EVERYTHING)

lint: lint-rust lint-go lint-workflows

# After the workspace, what that leaves out: the end-to-end tests, the CLI as it is installed, Wasm and fuzzing.
lint-rust: fuzz/Cargo.lock
	cargo fmt --all --check
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cargo clippy $(EVERYTHING) --all-targets -- -D warnings
	cargo clippy $(EVERYTHING) --test e2e --test controllers -- -D warnings
	cargo clippy --locked --package bulkhead --all-targets -- -D warnings
	scripts/wasm-cargo clippy --locked $(addprefix --package ,$(POLICIES) bench-empty bench-sdk-style) -- -D warnings
	cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings

lint-go:
	unformatted=$$(scripts/with-go gofmt -l e2e/upstream) && [ -z "$$unformatted" ] || { echo "run gofmt on $$unformatted"; exit 1; }
	for program in e2e/upstream/*/; do scripts/with-go go -C $$program vet ./... || exit; done

lint-workflows:
	tools=$$(scripts/tool-path actionlint) && "$$tools/actionlint" .github/workflows/*.yml

generate:
	cargo xtask generate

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
	oracle=$$(scripts/build-oracle) && ORACLE=$$oracle \
	  cargo test --locked --package osp-renderable --test templates -- --ignored --nocapture oracle::

fuzz: fuzz/Cargo.lock
	scripts/fuzz $(FUZZ_SECONDS)

# Derived, so that the targets run on the versions that ship and a new policy leaves no second lock stale.
fuzz/Cargo.lock: Cargo.lock
	cp $< $@

push: $(if $(REGISTRY),build)
	$(if $(REGISTRY),,$(error say where to push: make push REGISTRY=host/path))
	scripts/push
