#!/bin/sh
# Install or upgrade Aviation from this checkout, to start at boot. With "uninstall", remove it.
# Neither touches the saved games or the settings in /var/lib/aviation.
set -eu
umask 022

here=$(dirname "$(readlink -f "$0")")
prefix=/opt/aviation
home=/var/lib/aviation
command=/usr/local/bin/aviation
unit=/etc/systemd/system/aviation.service
udev_rules=/etc/udev/rules.d/70-aviation.rules
polkit_rules=/etc/polkit-1/rules.d/70-aviation.rules
login_notice=/etc/issue.d/aviation.issue
boot_config=/boot/firmware/config.txt

fail() {
    echo "install.sh: $1" >&2
    exit 1
}

systemd_is_running() { [ -d /run/systemd/system ]; }
is_pi() { [ -f "$boot_config" ]; }

install_packages() {
    # shellcheck disable=SC1091
    case "$(. /etc/os-release && echo "${VERSION_CODENAME:-}")" in
        bookworm) alsa=libasound2 ;;
        trixie) alsa=libasound2t64 ;;
        *) fail "This needs Raspberry Pi OS or Debian, Bookworm or Trixie." ;;
    esac
    case "$(dpkg --print-architecture)" in
        arm64 | amd64) ;;
        *) fail "Kivy's wheels need a 64-bit system. Install the 64-bit Raspberry Pi OS Lite." ;;
    esac
    set -- python3-venv python3-dev gcc libc6-dev polkitd "$alsa" \
        libgl1 libegl1 libgles2 libgbm1 libgl1-mesa-dri libmtdev1 libudev1
    apt-get update -qq
    # PyPI has no lgpio for Trixie's Python, so the system's is used. Plain Debian has none.
    if apt-cache show python3-lgpio >/dev/null 2>&1; then
        set -- "$@" python3-lgpio
    else
        echo "There is no python3-lgpio here, so a grid on the GPIO pins will not work. A Pico will."
    fi
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

add_user() {
    id aviation >/dev/null 2>&1 ||
        useradd --system --user-group --home-dir "$home" --shell /usr/sbin/nologin aviation
    for group in audio dialout gpio input render spi video; do
        groupadd --system --force "$group"
        usermod --append --groups "$group" aviation
    done
    [ -d "$home" ] || install -d -o aviation -g aviation -m 700 "$home"
}

# The new version is built beside the old one, so a failed upgrade leaves the table working.
build_app() {
    mkdir -p "$prefix"
    venv=$(mktemp -d "$prefix/venv.XXXXXX")
    trap 'rm -rf "$venv"' EXIT
    chmod 755 "$venv"
    python3 -m venv --system-site-packages "$venv"
    set -- "$(dirname "$here")"
    # Both LED back ends, so that the card can move between a Pi 3 or 4 and a Pi 5.
    if is_pi; then
        set -- "$@" "gpiod>=2.2.2,<3" rpi_ws281x
        [ "$(dpkg --print-architecture)" != arm64 ] ||
            set -- "$@" "Adafruit-Blinka-Raspberry-Pi5-Neopixel>=1.0.0rc2"
    fi
    "$venv/bin/pip" install --quiet "$@"
    "$venv/bin/aviation" doctor --help >/dev/null
    trap - EXIT
}

switch_to_new_app() {
    stop_service
    ln -sfn "$venv" "$prefix/current"
    ln -sfn "$prefix/current/bin/aviation" "$command"
    find "$prefix" -maxdepth 1 -name 'venv.*' ! -path "$venv" -exec rm -rf {} +
}

stop_service() {
    if systemd_is_running && [ -f "$unit" ]; then systemctl stop aviation.service; fi
}

reload() {
    systemd_is_running || return 0
    systemctl daemon-reload
    udevadm control --reload
    udevadm trigger --settle
}

install_all() {
    install_packages
    add_user
    build_app
    if is_pi; then "$here/boot-config.sh" add "$boot_config"; fi
    switch_to_new_app
    install -D -m 644 "$here/aviation.service" "$unit"
    install -D -m 644 "$here/70-aviation.rules" "$udev_rules"
    install -D -m 644 "$here/70-aviation.polkit.js" "$polkit_rules"
    install -D -m 644 "$here/aviation.issue" "$login_notice"
    systemctl enable aviation.service
    reload
    echo "Installed. Reboot to start the table."
}

uninstall_all() {
    stop_service
    if [ -f "$unit" ]; then systemctl disable aviation.service; fi
    rm -rf "$prefix"
    rm -f "$command" "$unit" "$udev_rules" "$polkit_rules" "$login_notice"
    if is_pi; then "$here/boot-config.sh" remove "$boot_config"; fi
    reload
    echo "Removed. The games and settings stay in $home, with the user aviation who owns them."
}

case "$#:${1:-}" in
    0: | 1:install) action=install_all ;;
    1:uninstall) action=uninstall_all ;;
    *) echo "usage: sudo $0 [install|uninstall]" >&2; exit 2 ;;
esac
[ "$(id -u)" -eq 0 ] || fail "Run this with sudo."
$action
