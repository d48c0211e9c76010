#!/bin/sh
# QEMU has no DSI or HDMI. List the connector that matches RIBBON_CONNECTOR as DSI, and the others as HDMI.
set -eu

connectors=$(readlink -f /sys/class/drm/card*-*)
mount -t tmpfs none /sys/class/drm
for connector in $connectors; do
    name=${connector##*/}
    case $name in
        "$RIBBON_CONNECTOR"*) kind=DSI ;;
        *) kind=HDMI-A ;;
    esac
    ln -s "$connector" "/sys/class/drm/${name%%-*}-$kind-${name##*-}"
done
