#!/bin/sh
# Usage: lapack.sh SOURCES COMPILER [FLAG...]
#
# Compiles the routines of the BLAS and LAPACK that the objects in this folder
# call, directly or not.  Each has a file of its own name.
set -eu

sources=$1
shift

is_done=false
until $is_done; do
  is_done=true
  for routine in $(nm -u ./*.o | sed -n 's/.* U \([a-z].*\)_$/\1/p' | sort -u); do
    [ ! -e "$routine.o" ] || continue
    file=$(find "$sources/BLAS/SRC" "$sources/SRC" "$sources/INSTALL" \
      -maxdepth 1 -name "$routine.f*" | head -n 1)
    [ -n "$file" ] || continue
    "$@" -c "$file"
    is_done=false
  done
done
