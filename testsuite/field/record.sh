#!/bin/sh
# Usage: record.sh COMPILER ARGUMENT...
#
# Runs the compiler.  If POLYOPT_RECORDS names a folder, a new file there gets
# the current directory and the command, separated by null bytes.
set -eu

if [ -n "${POLYOPT_RECORDS-}" ]; then
  printf '%s\0' "$PWD" "$@" >"$(mktemp -p "$POLYOPT_RECORDS")"
fi
exec "$@"
