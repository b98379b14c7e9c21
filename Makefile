POLICIES := $(notdir $(patsubst %/Cargo.toml,%,$(wildcard policies/*/Cargo.toml)))

.PHONY: build test lint bench generate snapshots

# xtask comes first because building it fetches the sources whose paths `wasm-cargo` hides.
# A crate that is both rlib and cdylib loses LTO, so the crate type is given here.
build:
	@cargo build --locked --package xtask
	@for policy in $(POLICIES); do \
	  scripts/wasm-cargo rustc --locked --profile module --crate-type cdylib --package $$policy || exit; \
	done
	@cargo xtask annotate target/modules/wasm32-unknown-unknown/module

test: build
	cargo test --locked --workspace --all-features

lint:
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
	cargo clippy --locked --workspace --all-features --test e2e -- -D warnings
	tools=$$(scripts/tool-path actionlint) && "$$tools/actionlint" .github/workflows/*.yml
	scripts/wasm-cargo clippy --locked $(addprefix --package ,$(POLICIES) bench-empty bench-sdk-style) -- -D warnings

bench: build
	scripts/bench

generate:
	cargo xtask generate

snapshots: build
	INSTA_UPDATE=always cargo test --locked --workspace --all-features

.PHONY: e2e push

e2e: build
	scripts/e2e $(FILTER)

push: $(if $(REGISTRY),build)
	$(if $(REGISTRY),,$(error say where to push: make push REGISTRY=host/path))
	scripts/push

.PHONY: run
BULKHEAD := $(or $(CARGO_TARGET_DIR),target)/debug/bulkhead

# A denial is an answer, so only "could not check" fails.
run: build
	@cargo build --locked --package bulkhead --features modules
ifdef FILES
	@$(BULKHEAD) check --modules artifacts/wasm $(FILES) || [ $$? -eq 1 ]
else
	@scripts/show-examples $(BULKHEAD) --modules artifacts/wasm
endif

.PHONY: fuzz lint-cli
FUZZ_SECONDS := 600

# Derived, so that the targets run on the versions that ship and a new policy leaves no second lock stale.
fuzz/Cargo.lock: Cargo.lock
	cp $< $@

fuzz: fuzz/Cargo.lock
	scripts/fuzz $(FUZZ_SECONDS)

# What `--workspace --all-features` does not reach.
lint: lint-cli
lint-cli: fuzz/Cargo.lock
	cargo clippy --locked --package bulkhead --all-targets -- -D warnings
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings

# Compares the template checker with Go itself; see docs/templates.md.
.PHONY: oracle
oracle:
	oracle=$$(scripts/build-oracle) && ORACLE=$$oracle \
	  cargo test --locked --package osp-renderable --test templates -- --ignored --nocapture
