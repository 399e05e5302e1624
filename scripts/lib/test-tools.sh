# shellcheck shell=bash
# The checkers, browsers and data that only tests and benchmarks use. Each `find_` function gets
# its tool if it can, and fails if it cannot, so that the caller can skip what needs it.

# shellcheck source=scripts/lib/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"

LEPTOSFMT_VERSION=0.1.33
export PATH="$TOOLS/shellcheck/bin:$PATH:$TOOLS/firefox/bin:$TOOLS/python-checkers/bin"

# Only root installs system packages, as nothing here asks for more rights than it was given.
from_apt() {
  have apt-get && [ "$(id -u)" = 0 ] || return 1
  echo "Getting $* from the system's packages" >&2
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null
}

find_rustfmt() { cargo fmt --version >/dev/null 2>&1; }

find_clippy() { cargo clippy --version >/dev/null 2>&1; }

find_leptosfmt() {
  has_version leptosfmt $LEPTOSFMT_VERSION || from_cargo leptosfmt $LEPTOSFMT_VERSION --locked --debug
}

find_shellcheck() { have shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck; }

find_python_checkers() {
  { have ruff && have mypy; } || from_conda python-checkers ruff mypy || {
    python3 -m venv "$TOOLS/python-checkers" && "$TOOLS/python-checkers/bin/pip" install --quiet ruff mypy
  } >&2
}

# Sets PARLOUR_CHROMIUM, or leaves it empty for Playwright's own browser. The headless shell comes
# first: the full browser starts an interface for each page, which slows tests and blurs timings.
find_chromium() {
  local name
  export PARLOUR_CHROMIUM
  for name in "${PARLOUR_CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome; do
    PARLOUR_CHROMIUM=$(command -v "$name") && return
  done
  # Ubuntu's package only points to a snap.
  if ! grep -qsi ubuntu /etc/os-release && from_apt chromium-headless-shell; then
    PARLOUR_CHROMIUM=$(command -v chromium-headless-shell)
  else
    npx playwright install --only-shell chromium >&2 &&
      node -e 'require("@playwright/test").chromium.launch().then((browser) => browser.close())'
  fi
}

# Lists in PARLOUR_BROWSERS those of Firefox and WebKit that can be had. The others' tests skip.
find_other_browsers() {
  [ -z "${PARLOUR_BROWSERS+set}" ] || return 0
  export PARLOUR_BROWSERS=
  if { have geckodriver && have firefox; } || from_conda firefox firefox geckodriver; then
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
  [ -n "${PARLOUR_CORPUS:-}" ]
}
