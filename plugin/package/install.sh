#!/bin/sh
# Usage: install.sh install|uninstall
#
# Installs or removes the files that `each_file' lists.  package.mk runs this
# at the top of the source tree, with its variables in the environment.
set -eu
umask 022

: "${prefix?}" "${libdir:?}" "${includedir:?}" "${mandir:?}" "${docdir:?}"
: "${bindir:?}" "${plugindir?}" "${loaderdir?}"

# This is the %(version) by which the specs file finds each GCC's own plugin.
gcc_version=$("$TARGET_GCC" -dumpspecs | sed -n '/^\*version:$/{n;p;}')
plugin=$libdir/polyopt/${gcc_version:?}/polyopt.so

# Usage: each_file ACTION
# Runs `ACTION KIND SOURCE DESTINATION' for all that is installed.
each_file () {
  $1 program "$BUILD/polyopt.so" "$plugin"
  $1 program "$BUILD/polyopt-report" "$bindir/polyopt-report"
  $1 program "$BUILD/$SONAME" "$libdir/$SONAME"
  $1 link "$libdir/$SONAME" "$libdir/libpolyopt.so"
  $1 data "$BUILD/libpolyopt.a" "$libdir/libpolyopt.a"
  for file in polyopt.specs polyopt-nvptx.specs; do
    $1 template "plugin/package/$file.in" "$libdir/polyopt/$file"
  done
  $1 template plugin/package/polyopt.pc.in "$libdir/pkgconfig/polyopt.pc"
  $1 template docs/polyopt.7.in "$mandir/man7/polyopt.7"
  for file in include/*.h; do
    $1 data "$file" "$includedir/${file##*/}"
  done
  for file in README.md COPYING runtime/COPYING.RUNTIME docs/*.md docs/*.svg; do
    [ ! -e "$file" ] || $1 data "$file" "$docdir/$file"
  done
  [ -z "$plugindir" ] || $1 shortcut "$plugin" "$plugindir/polyopt.so"
  [ -z "$loaderdir" ] || $1 shortcut "$plugin" "$loaderdir/polyopt.so"
}

# Prints the directory $1 in terms of pkg-config's variable for the prefix.
relocatable () {
  case $1 in
    "$prefix"/*) echo "\${prefix}${1#"$prefix"}" ;;
    *) echo "$1" ;;
  esac
}

# Prints the table of docs/arguments.md as the entries of a man page.
# shellcheck disable=SC2016
man_entries () {
  sed -n -e 's/\\|/!/g' -e 's/-/\\-/g' \
    -e '/^| `/{s/^| `\([^`]*\)` | \([^|]*\) |.*/.TP\n.B \1\n\2/;s/!/|/g;p;}' \
    -e '/^## Environment/q' docs/arguments.md
}

fill_in () {
  man_entries | sed -e '/^@arguments@$/{r /dev/stdin' -e 'd;}' \
    -e "s|@VERSION@|$VERSION|g" -e "s|@gcc_version@|$gcc_version|g" \
    -e "s|@prefix@|$prefix|g" -e "s|@libdir@|$libdir|g" \
    -e "s|@docdir@|$docdir|g" -e "s|@specsdir@|$libdir/polyopt|g" \
    -e "s|@plugin@|$libdir/polyopt/%(version)/polyopt.so|g" \
    -e "s|@search@|-L$libdir|g" \
    -e "s|@pc_libdir@|$(relocatable "$libdir")|g" \
    -e "s|@pc_includedir@|$(relocatable "$includedir")|g" "$1"
}

# A shortcut is a link outside the prefix, which a user may be unable to make.
put () {
  target=$DESTDIR$3
  folder=${target%/*}
  if [ "$1" = shortcut ] && [ -d "$folder" ] && [ ! -w "$folder" ]; then
    echo "Cannot write to $folder, so it gets no link: use -fplugin=$2" >&2
    return
  fi
  echo "Installing $target"
  mkdir -p "$folder"
  rm -f "$target"
  case $1 in
    program) install -m 755 "$2" "$target" ;;
    data) install -m 644 "$2" "$target" ;;
    template) fill_in "$2" >"$target" ;;
    link | shortcut) ln -sr "$DESTDIR$2" "$target" ;;
  esac
}

# A shortcut stays if another installation has taken it over.
remove () {
  target=$DESTDIR$3
  if [ "$1" = shortcut ] \
    && [ "$(readlink -m "$target")" != "$(readlink -m "$DESTDIR$2")" ]; then
    return
  fi
  if [ -e "$target" ] || [ -L "$target" ]; then
    echo "Removing $target"
    rm -f "$target"
  fi
}

# Neither a specs file nor the flags from pkg-config can quote these.
for directory in "$bindir" "$libdir" "$includedir" "$mandir" "$docdir"; do
  case $directory in
    [!/]* | *[[:space:]\|\&\\%#\$\'\"]*)
      echo "'$directory' must be absolute, without spaces or any of" \
        "| & \\ % # \$ ' \"" >&2
      exit 1 ;;
  esac
done

case $1 in
  install)
    each_file put ;;
  uninstall)
    each_file remove
    for directory in "${plugin%/*}" "$libdir/polyopt" \
      "$docdir/docs" "$docdir/runtime" "$docdir"; do
      [ ! -d "$DESTDIR$directory" ] \
        || rmdir --ignore-fail-on-non-empty "$DESTDIR$directory"
    done ;;
esac

if [ -z "$DESTDIR" ] && [ "$(id -u)" -eq 0 ]; then
  PATH=$PATH:/sbin ldconfig || echo "The loader's cache is out of date." >&2
fi
