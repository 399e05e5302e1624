# shellcheck shell=bash
# Finds the tools that the scripts need, and gets the missing ones: what is installed comes first,
# then rustup or the system's packages, then conda-forge. Downloads go to the user's cache folder.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
WASM=wasm32-unknown-unknown

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=${PARLOUR_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/parlour}
export PATH="$TOOLS/bin:$TOOLS/rust/bin:$TOOLS/trunk/bin:$TOOLS/binaryen/bin:$TOOLS/node/bin:$TOOLS/shellcheck/bin:$PATH:$TOOLS/firefox/bin"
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

from_apt() {
  have apt-get || return 1
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "Getting $* from the system's packages" >&2
  ${as_root[@]+"${as_root[@]}"} sh -c "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y $*" >&2
}

builds_wasm() { [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

is_recent_rust() {
  local least
  least=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  have rustc && [ "$(rustc --version | cut -d. -f2)" -ge "$least" ]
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

need_trunk() {
  have trunk || from_conda trunk trunk=$TRUNK_VERSION ||
    cargo install trunk --locked --version $TRUNK_VERSION --root "$TOOLS"
  have wasm-opt || from_conda binaryen binaryen=$BINARYEN_VERSION ||
    TRUNK_MAY_DOWNLOAD=1
}

# The tool must be of the same version as the crate.
need_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$TOOLS"
  hash -r
}

# need_node LEAST_MAJOR_VERSION
need_node() {
  have node && [ "$(node -p 'parseInt(process.versions.node)')" -ge "$1" ] && return
  from_conda node nodejs=22 || missing "Node.js $1 or later (https://nodejs.org)"
}

need_build_tools() {
  need_rust
  need_trunk
  need_bindgen
  need_node 20
  cargo fetch --locked --quiet
}

run_trunk() {
  if [ -n "${TRUNK_MAY_DOWNLOAD:-}" ]; then trunk "$@"; else trunk "$@" --offline; fi
}

need_packages() {
  cmp -s package-lock.json node_modules/.installed && return
  npm ci --no-audit --no-fund && cp package-lock.json node_modules/.installed
}

need_shellcheck() {
  have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck || missing ShellCheck
}

# Sets PARLOUR_CHROMIUM, or leaves it empty for Playwright's own browser.
need_chromium() {
  local name
  for name in "${PARLOUR_CHROMIUM:-}" chromium chromium-browser google-chrome; do
    PARLOUR_CHROMIUM=$(command -v "$name") && export PARLOUR_CHROMIUM && return
  done
  if [ -f /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release && from_apt chromium; then
    PARLOUR_CHROMIUM=$(command -v chromium) && export PARLOUR_CHROMIUM
  else
    npx playwright install chromium || missing "Chromium, or name it in PARLOUR_CHROMIUM"
  fi
}

# Lists in PARLOUR_BROWSERS those of Firefox and WebKit that can be had. The others' tests skip.
find_other_browsers() {
  [ -z "${PARLOUR_BROWSERS+set}" ] || return 0
  export PARLOUR_BROWSERS=
  if have geckodriver || from_conda firefox firefox geckodriver; then
    PARLOUR_BROWSERS+="Firefox "
  fi
  if { have WebKitWebDriver && have xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth; then
    PARLOUR_BROWSERS+=WebKit
  fi
  echo "Other browsers to test: ${PARLOUR_BROWSERS:-none}"
}

# The corpus is test data that is kept outside the project.
find_corpus() {
  if [ -z "${PARLOUR_CORPUS:-}" ] && [ -d ../shared/corpus ]; then
    PARLOUR_CORPUS=$(cd ../shared/corpus && pwd)
    export PARLOUR_CORPUS
  fi
}
