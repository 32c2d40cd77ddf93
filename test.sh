#!/usr/bin/env bash
# Installs what the tests lack, then runs lint, vet, unit and browser tests.
# Name steps to run only those: ./test.sh lint unit
set -euo pipefail
cd "$(dirname "$0")"

lint_version=2.12.2
tools=${XDG_CACHE_HOME:-$HOME/.cache}/twoup/golangci-lint-$lint_version

# The Dockerfile's settings, so that every step below shares one set of compiled packages with it.
export CGO_ENABLED=0 GOFLAGS="-trimpath -buildvcs=false"
export PATH=$PATH:/usr/sbin

have() { command -v "$1" >/dev/null; }

install_debian_packages() {
	local missing=() sudo=()
	[ -n "${TWOUP_CHROMIUM:-}" ] || have chromium || have google-chrome || missing+=(chromium)
	have npm || missing+=(nodejs npm)
	have nginx || missing+=(nginx)
	have buildah || missing+=(buildah)
	have busybox || missing+=(busybox)
	[ ${#missing[@]} -gt 0 ] || return 0
	[ "$(id -u)" = 0 ] || sudo=(sudo)
	if ! have apt-get || ! have "${sudo[0]:-apt-get}"; then
		echo "Not installed: ${missing[*]}. The tests that need nginx, buildah or busybox will skip; the rest will fail." >&2
		return 0
	fi
	"${sudo[@]}" apt-get update -qq
	"${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

install_npm_packages() {
	[ web/node_modules/.package-lock.json -nt web/package-lock.json ] ||
		(cd web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error)
}

install_linter() {
	[ ! -x "$tools/bin/golangci-lint" ] || return 0
	# conda-forge's build arrives in seconds; compiling it takes minutes.
	if have micromamba && micromamba create -q -y -p "$tools" -c conda-forge "golangci-lint=$lint_version"; then return 0; fi
	GOBIN=$tools/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$lint_version"
}

step_lint() {
	local wasm=(./bridge/... ./game/... ./cmd/game ./cmd/files ./cmd/link)
	install_linter
	install_npm_packages
	go vet -tags e2e ./...
	GOOS=js GOARCH=wasm go vet "${wasm[@]}"
	"$tools/bin/golangci-lint" run --build-tags e2e ./...
	GOOS=js GOARCH=wasm "$tools/bin/golangci-lint" run "${wasm[@]}"
	(cd web && npm run --silent check)
}

step_unit() {
	go test -vet=off ./...
}

step_browser() {
	install_npm_packages
	# Compressed once here; the size, container and install tests then find it in the cache.
	go run ./cmd/twoup build -o dist
	go test -vet=off -count=1 -tags e2e -run Worker ./web/rooms
	TWOUP_TEST_SITE=$PWD/dist go test -vet=off -count=1 -tags e2e -timeout 30m -v ./web/e2e | grep -v '^=== '
}

[ $# -gt 0 ] || set -- lint unit browser
for step; do
	declare -F "step_$step" >/dev/null || { echo "There is no step \"$step\": choose from lint, unit and browser." >&2; exit 2; }
done
[ "$*" = unit ] || install_debian_packages
go mod download
for step; do
	echo "== $step (at $SECONDS s)"
	"step_$step"
done
echo "== passed in $SECONDS s"
