"""A phone takes a seat at the installed service, through its sandbox."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor

import zxingcpp

from tests.boot.evening import leave_the_wizard
from tests.boot.visitor import BOOT_S
from tests.browser import Browser

GUEST = "http://10.0.2.15:8326/"


def cable(port):
    """QEMU's own network, which reaches nothing, with a port of this machine's loopback led into it."""
    network = f"user,id=cable,restrict=on,hostfwd=tcp:127.0.0.1:{port}-10.0.2.15:8326"
    return ["-netdev", network, "-device", "virtio-net-pci,netdev=cable,romfile="]


def phone_at(link):
    """It pauses for the power cut."""
    with Browser() as browser:
        phone = browser.open(link)
        phone.tap("Shuffled")
        army = phone.page.locator(".board").aria_snapshot()
        yield
        phone.page.wait_for_selector("#away", state="hidden", timeout=BOOT_S * 1000)
        phone.tap("b2", "b2")
        assert phone.page.locator(".board").aria_snapshot() == army
        phone.tap("Ready")
        yield


def test_a_phone_pairs_and_outlives_a_power_cut(switch_on):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    visitor = switch_on(hardware=cable(port))
    visitor.machine.cable(plugged=False)
    leave_the_wizard(visitor)
    visitor.taps("New game", "Set out the armies")
    visitor.taps_beside("Red: how will you set out your army?", 0.93)  # Phones
    visitor.sees("not on a network")
    visitor.machine.cable(plugged=True)
    time.sleep(10)  # for the guest to take its address
    visitor.taps("Try again")
    visitor.sees("Scan this")
    (code,) = zxingcpp.read_barcodes(visitor.picture)
    assert code.text.startswith(f"{GUEST}#")
    phone = phone_at(code.text.replace(GUEST, f"http://127.0.0.1:{port}/"))
    with ThreadPoolExecutor(1) as pocket:  # Playwright and QEMU's monitor each need their own event loop
        try:
            pocket.submit(next, phone).result()
            visitor.sees("phone has joined")
            visitor = switch_on(hardware=cable(port))
            visitor.sees("Resume", BOOT_S)
            visitor.taps("Resume")
            pocket.submit(next, phone).result()
            visitor.sees("Blue: how will you set out")
        finally:
            pocket.submit(phone.close)
