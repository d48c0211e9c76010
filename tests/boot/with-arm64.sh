#!/bin/sh
# Run a command where arm64 programs start under qemu-user.
set -eu

formats=/proc/sys/fs/binfmt_misc
if [ "$(uname -m)" = aarch64 ] || [ -e $formats/qemu-aarch64 ]; then exec "$@"; fi

# Without systemd nothing has registered qemu. Since Linux 6.7 a user namespace can, for itself alone.
unshare --user --mount sleep infinity &
holder=$!
trap 'kill $holder' EXIT
while [ "$(readlink /proc/$holder/ns/mnt)" = "$(readlink /proc/$$/ns/mnt)" ]; do sleep 0.1; done
for map in uid_map gid_map; do echo "0 0 65536" >/proc/$holder/$map; done
inside() { nsenter --target $holder --user --mount --wd="$PWD" "$@"; }
inside mount -t binfmt_misc none $formats
inside cp /usr/lib/binfmt.d/qemu-aarch64.conf $formats/register
inside "$@"
