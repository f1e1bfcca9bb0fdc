#!/bin/sh
# Usage: install-packages.sh PACKAGE...
#
# Installs those of the Debian packages that are missing.  On a system without
# APT it only names them, since it cannot tell what is installed there.
set -eu

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian. Install your system's equivalents of: $*"
  exit 0
fi

for package; do
  shift
  dpkg-query -W -f '${Status}' "$package" 2>/dev/null \
    | grep -q 'ok installed' || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root () {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

echo "Installing $*"
as_root apt-get -q update
as_root env DEBIAN_FRONTEND=noninteractive \
  apt-get -q -y --no-install-recommends install "$@"
