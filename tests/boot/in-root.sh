#!/bin/sh
# Run a command inside a Debian root, with this machine's network.
set -eu

[ $# -ge 2 ] || { echo "usage: $0 ROOT COMMAND..." >&2; exit 2; }
# In namespaces of its own, no mount or daemon outlives the command.
[ $$ -eq 1 ] || exec unshare --mount --pid --kill-child "$0" "$@"

root=$1
shift
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
cp --remove-destination /etc/resolv.conf /etc/hosts "$root/etc"
# Behind a proxy that signs its own certificates, pip must trust what this machine trusts.
cp /etc/ssl/certs/ca-certificates.crt "$root/etc/host-certificates.crt"
# A Pi 4's processor. Qemu's default also signs pointers, which makes Python four times slower.
export QEMU_CPU=cortex-a72
exec chroot "$root" env -i QEMU_CPU=$QEMU_CPU HOME=/root LANG=C.UTF-8 PATH=/usr/local/bin:/usr/sbin:/usr/bin \
    DEBIAN_FRONTEND=noninteractive PIP_CERT=/etc/host-certificates.crt \
    ${http_proxy:+"http_proxy=$http_proxy"} ${https_proxy:+"https_proxy=$https_proxy"} \
    ${PIP_INDEX_URL:+"PIP_INDEX_URL=$PIP_INDEX_URL"} "$@"
