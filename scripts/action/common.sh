# shellcheck shell=bash
# What the action's scripts share. They run on macOS's bash 3.2 and on Git for Windows too.

# annotate LEVEL MESSAGE: GitHub shows it on the run's page. It must be one line.
annotate() {
  local text=${2//%/%25}
  text=${text//$'\r'/%0D}
  echo "::$1::${text//$'\n'/%0A}" >&2
}

fail() {
  annotate error "$1"
  exit 1
}

# Files go by standard input, since these tools mark a name that has a backslash.
sha256_of() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi <"$1" | cut -c 1-64
}

download() {
  curl --fail --silent --show-error --location --retry 3 -- "$1"
}

# The version of the source that these scripts came with. A release is tagged with it, after a `v`.
own_version() {
  sed -n 's/^version = "\([^"]*\)".*/\1/p' "$(dirname "${BASH_SOURCE[0]}")/../../Cargo.toml"
}

# archive_name VERSION: the release's file for the runner at hand.
archive_name() {
  local platform
  platform=$(tr '[:upper:]' '[:lower:]' <<<"$RUNNER_OS-$RUNNER_ARCH")
  echo "sudoku-press-$1-$platform.tar.gz"
}
