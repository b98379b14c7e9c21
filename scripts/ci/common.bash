# What the scripts in this folder share. They keep to bash 3.2, which is what macOS has.

# A trace would print the token.
set +x

# Only `comment` is given the token, so that no renderer prints it by accident. Code that looks for it can still find it.
export -n BULKHEAD_TOKEN

# Ends with bulkhead's exit code for "could not check".
fail() {
  echo "error: $*" >&2
  exit 2
}

need() {
  local program
  for program in "$@"; do
    command -v "$program" >/dev/null || fail "This job needs $program, which is not installed."
  done
}
