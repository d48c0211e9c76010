#!/bin/sh
# Install the Debian packages that a make target needs, if any are missing.
set -eu

graphics="libgl1 libegl1 libgl1-mesa-dri libmtdev1"
roots="ca-certificates debian-archive-keyring debootstrap git"
case "$1" in
    python) wanted="python3 python3-venv" ;;
    dev) wanted="gcc libc6-dev python3-dev" ;;
    run) wanted="$graphics" ;;
    test) wanted="$graphics chromium git shellcheck systemd udev" ;;
    boot) wanted="$roots chromium e2fsprogs qemu-system-x86 qemu-utils tesseract-ocr tesseract-ocr-eng" ;;
    arm64) wanted="$roots qemu-user-static" ;;
    *) echo "usage: $0 python|dev|run|test|boot|arm64" >&2; exit 2 ;;
esac

# Elsewhere the system's own package manager has to supply them.
command -v apt-get >/dev/null || exit 0

missing=""
for package in $wanted; do
    dpkg-query -W -f='${Provides} ${Package}: ${Status}\n' "$package*" 2>/dev/null |
        grep -Eq "(^| )$package(t64)?: install ok installed" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
as_root=""
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
