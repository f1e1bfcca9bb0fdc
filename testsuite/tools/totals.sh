#!/bin/sh
# Usage: totals.sh SUMMARY...
#
# Prints the totals of some polyopt.sum files, and fails if any test did.  A
# file that is missing counts as one failure, since its build broke.
set -eu

for summary; do
  cat "$summary" || echo ERROR:
done | awk -F : '
  $1 == "PASS" { passed++ }
  $1 ~ /^(FAIL|XPASS|UNRESOLVED|ERROR)$/ { failed++ }
  $1 ~ /^(XFAIL|UNSUPPORTED|UNTESTED)$/ { skipped++ }
  END {
    if (skipped)
      print skipped " skipped"
    printf "%d passed, %d failed\n", passed, failed
    exit failed > 0
  }'
