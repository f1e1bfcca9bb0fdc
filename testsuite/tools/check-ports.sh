#!/bin/sh
# Usage: check-ports.sh BUILD COMPILERS PORT...
#
# For each PORT, which is gcc-VERSION or aarch64, installs the compiler if it
# is missing, and builds and tests the plugin in BUILD/PORT.  Compilers that
# APT lacks go in COMPILERS.  Prints the totals of all the ports last.
set -eu

tools=$(dirname "$0")
build=$1 compilers=$2
shift 2

# Usage: skip WHY
skip () {
  echo "UNSUPPORTED: $port: $1" | tee "$summary"
}

# Usage: check_with GCC [VARIABLE=VALUE...]
check_with () {
  gcc=$1
  shift
  "${MAKE:-make}" -s check-port BUILD="$build/$port" CORE_BUILD="$build" \
    TARGET_GCC="$gcc" "$@"
}

apt_has () {
  apt-cache show "$1" >/dev/null 2>&1
}

# Usage: install_from_conda_forge VERSION PREFIX
install_from_conda_forge () {
  echo "Installing GCC $1 in $2"
  micromamba create --quiet --yes --prefix "$2" \
    --override-channels --channel conda-forge "gcc=$1" "gxx=$1" "gfortran=$1"
}

check_version () {
  prefix=$compilers/gcc-$1
  if apt_has "gcc-$1-plugin-dev"; then
    sh "$tools/install-packages.sh" "gcc-$1" "g++-$1" "gfortran-$1" \
      "gcc-$1-plugin-dev" && check_with "gcc-$1"
  elif [ -x "$prefix/bin/gfortran" ]; then
    check_with "$prefix/bin/gcc"
  elif command -v micromamba >/dev/null; then
    install_from_conda_forge "$1" "$prefix" && check_with "$prefix/bin/gcc"
  else
    skip "APT does not have it, and micromamba is not on PATH"
  fi
}

# The tests at -O2 use Advanced SIMD, and those at -O3 may use SVE too.
check_aarch64 () {
  target=aarch64-linux-gnu
  version=$(gcc -dumpversion | cut -d. -f1)
  if apt_has "gcc-$version-plugin-dev-$target"; then
    sh "$tools/install-packages.sh" qemu-user "gcc-$version-$target" \
      "g++-$version-$target" "gfortran-$version-$target" \
      "gcc-$version-plugin-dev-$target" \
      && check_with "$target-gcc-$version" TARGET_MARCH=-march=armv8.2-a+sve \
        TARGET_QEMU="qemu-aarch64 -L /usr/$target"
  else
    skip "APT does not have the cross compiler"
  fi
}

# A port that cannot be installed or built leaves no summary, and so fails.
for port; do
  shift
  summary=$build/$port/testsuite/polyopt.sum
  set -- "$@" "$summary"
  mkdir -p "${summary%/*}"
  rm -f "$summary"
  echo "=== $port"
  case $port in
    gcc-*) check_version "${port#gcc-}" ;;
    aarch64) check_aarch64 ;;
  esac || :
done

echo "=== In all"
sh "$tools/totals.sh" "$@"
