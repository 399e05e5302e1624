# shellcheck shell=bash
# Finds the tools that building needs, and gets the missing ones. What is installed comes first,
# then conda-forge if micromamba is there, then the makers' prebuilt files, then `cargo install`.
# Everything goes to the user's cache folder. It must run in the Bash 3.2 of macOS.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
SPLITTER_VERSION=0.2.4
WASM=wasm32-unknown-unknown

# With CDPATH, `cd` may go elsewhere, and prints where it went.
unset CDPATH
# Any value turns colour off, but Trunk takes only `true` and `false`.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=${PARLOUR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/parlour}
DOWNLOADS=${PARLOUR_DOWNLOADS-https://github.com}
export PATH="$TOOLS/bin:$TOOLS/rust/bin:$TOOLS/trunk/bin:$TOOLS/binaryen/bin:$TOOLS/node/bin:$PATH"
cd "$ROOT" || exit

have() { command -v "$1" >/dev/null; }

missing() {
  echo "Please install $1, then run this again." >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  have micromamba || return 1
  echo "Getting ${*:2} from conda-forge" >&2
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "${@:2}" >&2 && hash -r
}

# from_release FOLDER REPOSITORY TAG ARCHIVE [TAR_OPTION...]: unpacks a file of a GitHub release.
from_release() {
  [ -n "$DOWNLOADS" ] && have curl || return 1
  echo "Downloading $4" >&2
  local archive=$TOOLS/$4 status=0
  mkdir -p "$TOOLS/$1"
  curl --fail --silent --show-error --location --connect-timeout 10 --output "$archive" \
    "$DOWNLOADS/$2/releases/download/$3/$4" && tar -xzf "$archive" -C "$TOOLS/$1" "${@:5}" || status=1
  rm -f "$archive"
  hash -r
  return $status
}

# from_cargo CRATE VERSION [OPTION...]
from_cargo() {
  echo "Compiling $1, which takes some minutes" >&2
  cargo install --quiet --force --root "$TOOLS" "$1" --version "${@:2}" && hash -r
}

# This machine's Rust target. On Linux it is the static one where the processor has it.
host_target() {
  case $(uname -sm) in
  "Darwin arm64") echo aarch64-apple-darwin ;;
  Darwin*) echo x86_64-apple-darwin ;;
  *x86_64) echo x86_64-unknown-linux-musl ;;
  *) echo "$(uname -m)-unknown-linux-gnu" ;;
  esac
}

builds_wasm() { [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

is_recent_rust() {
  local least
  least=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  have rustc && [ "$(rustc --version | cut -d. -f2)" -ge "$least" ] 2>/dev/null
}

need_rust() {
  is_recent_rust && builds_wasm && return
  if have rustup; then
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
    RUSTUP_AUTO_INSTALL=0 builds_wasm && return
    rustup toolchain install $RUST_VERSION --no-self-update --profile minimal \
      --component clippy,rustfmt --target $WASM >&2 && return
    unset RUSTUP_TOOLCHAIN
  fi
  from_conda rust rust=$RUST_VERSION rust-std-$WASM=$RUST_VERSION ||
    missing "Rust $RUST_VERSION with the $WASM target (https://rustup.rs)"
}

# has_version PROGRAM LEAST: whether it runs, and the first number that it prints is at least that.
has_version() {
  local found
  found=$("$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -n 1)
  [ -n "$found" ] && [ "$(printf '%s\n' "$2" "$found" | sort -V | head -n 1)" = "$2" ]
}

need_trunk() {
  local version=$TRUNK_VERSION
  has_version trunk $version || from_conda trunk trunk=$version ||
    { from_release trunk/bin trunk-rs/trunk v$version "trunk-$(host_target).tar.gz" && has_version trunk $version; } ||
    from_cargo trunk $version --locked
}

need_wasm_opt() {
  local tag=version_$BINARYEN_VERSION system=linux
  [ "$(uname -s)" != Darwin ] || system=macos
  has_version wasm-opt $BINARYEN_VERSION || from_conda binaryen binaryen=$BINARYEN_VERSION ||
    from_release binaryen WebAssembly/binaryen $tag "binaryen-$tag-$(uname -m)-$system.tar.gz" --strip-components 1 ||
    missing "Binaryen $BINARYEN_VERSION or later (https://github.com/WebAssembly/binaryen)"
}

# The tool must be of the same version as the crate.
need_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  matches() { [ "$(wasm-bindgen --version 2>/dev/null | cut -d' ' -f2)" = "$version" ]; }
  matches || {
    from_release bin wasm-bindgen/wasm-bindgen "$version" "wasm-bindgen-$version-$(host_target).tar.gz" \
      --strip-components 1 && matches
  } || from_cargo wasm-bindgen-cli "$version" --bin wasm-bindgen
}

# It is published only as a crate, and cannot print its version, so Cargo's record is asked.
need_splitter() {
  grep -qs "^\"wasm_split_cli_support $SPLITTER_VERSION " "$TOOLS/.crates.toml" ||
    from_cargo wasm_split_cli_support $SPLITTER_VERSION --locked --debug --features build-binary
}

# need_node LEAST_MAJOR_VERSION
need_node() {
  has_version node "$1" || from_conda node nodejs=22 || missing "Node.js $1 or later (https://nodejs.org)"
}

need_build_tools() {
  need_rust
  need_trunk
  need_wasm_opt
  need_bindgen
  need_splitter
  need_node 20
  cargo fetch --locked --quiet
}

# need_packages server|all: what scripts/serve needs from npm, or the test tools as well.
need_packages() {
  local have_all=node_modules/.installed-all have_asked=node_modules/.installed-$1 choice=--include=dev
  if cmp -s package-lock.json $have_all || cmp -s package-lock.json "$have_asked"; then return; fi
  [ "$1" = all ] || choice=--omit=dev
  npm ci --no-audit --no-fund --loglevel error $choice >&2 && cp package-lock.json "$have_asked"
}
