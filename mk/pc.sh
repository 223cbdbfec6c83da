#!/bin/sh
# pc.sh RELEASE PREFIX LIBDIR INCLUDEDIR prints raydelve.pc, for LIBDIR/pkgconfig.
# shellcheck disable=SC2016 # the variables in single quotes are pkg-config's
set -eu

tidied() { printf '%s\n' "$1" | sed 's,//*,/,g; s,/\./,/,g; s,/$,,'; }
escaped() { printf '%s\n' "$1" | sed 's/[ #]/\\&/g'; }
prefix=$(tidied "$2") libdir=$(tidied "$3") includedir=$(tidied "$4")

from_prefix() {
    case $1 in
    "$prefix"/*) escaped "\${prefix}${1#"$prefix"}" ;;
    *) escaped "$1" ;;
    esac
}

# The system's own folders are spelt out, so that pkg-config knows them and leaves them out of the
# flags. Any other installation may be moved, and tells programs where to find the shared library.
root=$(escaped "$prefix") rpath=' -Wl,-rpath,${libdir}'
case $prefix:$libdir in
/usr:* | :*) rpath= ;;
*:"$prefix"/*) root='${pcfiledir}/..'$(printf '%s\n' "${libdir#"$prefix"}" | sed 's,/[^/]*,/..,g') ;;
esac

cat <<END
prefix=$root
libdir=$(from_prefix "$libdir")
includedir=$(from_prefix "$includedir")

Name: raydelve
Description: A dungeon generator that joins rooms by casting rays
Version: $1
Cflags: -I\${includedir}
Libs: -L\${libdir}$rpath -lraydelve
END
