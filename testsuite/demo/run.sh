#!/bin/sh
# Usage: run.sh DIRECTORY
#
# Builds product.c in DIRECTORY with and without the plugin, checks that both
# programs compute the same bits, and prints the speed-up.
set -eu

source=$(dirname "$0")/product.c
directory=$1
mkdir -p "$directory"

# Usage: measure NAME [FLAG...]
# Sets `hash' and `seconds' to what the program prints when built with FLAGs.
measure () {
  program=$directory/$1
  shift
  set -- "$TARGET_GCC" -O3 -march=native -ffp-contract=off "$@" \
    "$source" -o "$program"
  echo "$*"
  "$@"
  "$program" >"$program.out"
  { read -r _ hash; read -r _ seconds; } <"$program.out"
  echo "  $seconds seconds, hash $hash"
}

measure plain
plain_hash=$hash plain_seconds=$seconds
measure polyopt -fplugin="$POLYOPT_PLUGIN"

if [ "$hash" != "$plain_hash" ]; then
  echo "The results differ." >&2
  exit 1
fi
speedup=$(LC_ALL=C awk "BEGIN { printf \"%.1f\", $plain_seconds / $seconds }")
echo "The results match, and with polyopt the product is $speedup times as fast."
