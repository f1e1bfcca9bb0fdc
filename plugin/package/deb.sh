#!/bin/sh
# Makes a Debian package in BUILD of what `make deb' has installed under
# DEB_TREE/debian/polyopt, the layout that dpkg's tools expect.
set -eu
umask 022

inputs=$(cd "$(dirname "$0")" && pwd)
output=$(cd "$BUILD" && pwd)

# The plugin loads only in the GCC that it was built for.
driver=$(readlink -f "$(command -v "$TARGET_GCC")")
if ! owner=$(dpkg-query -S "$driver"); then
  echo "'make deb' needs a TARGET_GCC that a Debian package installed." >&2
  exit 1
fi
compiler=$(dpkg-query -W -f '${Package} (= ${Version})' "${owner%%:*}")

cd "$DEB_TREE"
root=debian/polyopt
doc=$root/usr/share/doc/polyopt

cp "$inputs/control" debian/control
cp "$inputs/copyright" $doc/copyright
cat >debian/changelog <<END
polyopt ($VERSION-$DEB_REVISION) unstable; urgency=medium

  * Package polyopt $VERSION for $compiler.

 -- $DEB_MAINTAINER  $(date -Ru -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
gzip -9n <debian/changelog >$doc/changelog.Debian.gz
gzip -9n $root/usr/share/man/man7/polyopt.7

find $root -type f -name '*.a' -exec strip -D --strip-debug {} +
find $root -type f -name '*.so*' -exec chmod 644 {} + \
  -exec strip --strip-unneeded {} +

mkdir $root/DEBIAN
echo 'activate-noawait ldconfig' >$root/DEBIAN/triggers
find $root -type f -name 'libpolyopt.so.*' \
  | sed "s/.*\.so\.\(.*\)/libpolyopt \1 polyopt (>= $VERSION)/" \
  >$root/DEBIAN/shlibs
(cd $root && find usr -type f -exec md5sum {} + | LC_ALL=C sort -k 2) \
  >$root/DEBIAN/md5sums

# The plugin's undefined symbols are the compiler's, so they are no news.
find $root -type f -name '*.so*' -exec dpkg-shlibdeps --warnings=0 {} +
dpkg-gencontrol -P$root -DMaintainer="$DEB_MAINTAINER" -Vcompiler="$compiler"
dpkg-deb --root-owner-group --build $root "$output"
