"""The Pi's own path, through gpiozero's real lgpio factory. Only lgpio is a stand-in."""

import random
import sys
from collections import Counter
from types import SimpleNamespace

import pytest

from hardware.cells import CELLS
from hardware.config import GridSettings
from hardware.grid.matrix import Matrix
from hardware.simulated.circuit import followers

GRID = GridSettings()
PINS = GRID.file_pins + GRID.rank_pins
PI_4 = 0xC03111


class Lgpio:
    """Claims lines by lgpio's rules, and reads them through the matrix's circuit."""

    SET_OPEN_DRAIN, SET_PULL_UP, SET_PULL_NONE = 8, 32, 128
    BOTH_EDGES, RISING_EDGE, FALLING_EDGE = 3, 1, 2

    def __init__(self):
        self.circuit = followers(set(), set(), set())
        self.calls = Counter()
        self.claims, self.groups, self.low = {}, {}, set()
        self.open = False

    def gpiochip_open(self, chip):
        self.open = True
        return 0

    def gpiochip_close(self, handle):
        self.open = False

    def gpio_claim_input(self, handle, pin, flags=0):
        self._claim(pin, "input")

    def gpio_claim_output(self, handle, pin, level=0, flags=0):
        assert flags & self.SET_OPEN_DRAIN, "a line must never be driven high"
        self._claim(pin, "output")
        self.gpio_write(handle, pin, level)

    def gpio_free(self, handle, pin):
        assert self.claims.pop(pin) != "group"
        self.low.discard(pin)

    def group_claim_input(self, handle, pins, flags=0):
        assert flags == self.SET_PULL_UP
        assert self.claims.keys().isdisjoint(pins), "GPIO busy"
        self.groups[pins[0]] = pins
        for pin in pins:
            self._claim(pin, "group")

    def group_free(self, handle, leader):
        for pin in self.groups.pop(leader):
            del self.claims[pin]

    def gpio_write(self, handle, pin, level):
        self.calls["write"] += 1
        assert self.claims[pin] == "output"
        (self.low.discard if level else self.low.add)(pin)

    def group_read(self, handle, leader):
        self.calls["read"] += 1
        (driven,), pins = self.low, self.groups[leader]
        low_lines = self.circuit[PINS.index(driven)]
        return [len(pins), sum(1 << bit for bit, pin in enumerate(pins) if PINS.index(pin) not in low_lines)]

    def _claim(self, pin, use):
        self.calls["claim"] += 1
        assert self.claims.get(pin) != "group", "GPIO busy"
        self.claims[pin] = use


@pytest.fixture
def lgpio(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", lgpio := Lgpio())
    monkeypatch.setattr("gpiozero.pins.local.LocalPiFactory._get_revision", lambda _: PI_4)
    yield lgpio
    for module in ("gpiozero.pins.lgpio", "hardware.grid.header"):
        del sys.modules[module]


@pytest.fixture
def matrix(lgpio):
    from hardware.grid.header import PiHeader

    matrix = Matrix(GRID, SimpleNamespace(settle_s=0, header=lambda _: PiHeader(0)))
    yield matrix
    matrix.close()


def bits(switches):
    return sum(1 << switch for switch in switches)


def test_a_crowded_board_is_read_both_ways(matrix, lgpio):
    chance = random.Random(1)
    for _ in range(20):
        wrong_way, *closed = chance.sample(range(CELLS), 84)
        lgpio.circuit = followers(set(closed), set(), set())
        assert (matrix.scan(), matrix.scan_backward()) == (bits(closed), 0)
        lgpio.circuit = followers({wrong_way}, set(), {wrong_way})
        assert (matrix.scan(), matrix.scan_backward()) == (0, bits([wrong_way]))


def test_a_scan_is_24_calls_and_claims_no_line(matrix, lgpio):
    lgpio.calls.clear()
    matrix.scan()
    assert lgpio.calls == {"write": 16, "read": 8}


def test_closing_leaves_every_pin_an_input(matrix, lgpio):
    matrix.close()
    assert lgpio.claims == dict.fromkeys(PINS, "input")
    assert not lgpio.open
