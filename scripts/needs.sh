# shellcheck shell=bash
# For the other scripts: names every missing tool before any work is done, and holds what they share.

is_any_missing=false

# need NAME HOW_TO_GET_IT COMMAND...: the command succeeds if the tool is there.
need() {
  local name=$1 how=$2
  shift 2
  if ! "$@" >/dev/null 2>&1; then
    echo "Missing / 없음: $name" >&2
    echo "  To get it / 설치 방법: $how" >&2
    is_any_missing=true
  fi
}

stop_if_any_is_missing() {
  if $is_any_missing; then exit 1; fi
}

has_target() {
  test -d "$(rustc --print target-libdir --target "$1")"
}

locked_version() {
  grep -A 1 "^name = \"$1\"" Cargo.lock | tail -n 1 | cut -d '"' -f 2
}

print_notices() {
  tail -n +1 LICENSE licences/*.txt
}
