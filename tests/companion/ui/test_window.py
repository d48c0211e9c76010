"""What the window asks of SDL. `make boot-test` shows that KMSDRM then does it."""

import os

import pytest

from companion.ui import window as opening
from hardware.display import Display
from tests.driver import WINDOW

PANEL = Display(card=2, place=1, connector="DSI-1", mode="800x480")


@pytest.fixture
def asked(monkeypatch):
    """Opens the window again, without changing it, and returns the graphics options that were set."""
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(opening, "touch_display", lambda: PANEL)

    def open_with(**environment):
        options = {}
        os.environ.update(environment)
        monkeypatch.setattr(opening.Config, "set", lambda _, key, value: options.update({key: value}))
        opening.open_window(tuple(WINDOW.size), fullscreen=True)
        return options

    return open_with


def test_flips_wait_for_the_display(asked):
    assert asked()["vsync"] == 1


def test_the_frame_that_kmsdrm_discards_is_spent_at_once(asked, monkeypatch):
    flips = []
    monkeypatch.setattr(WINDOW, "flip", lambda: flips.append("flip"))
    asked()
    assert flips == ["flip"]


@pytest.mark.parametrize("environment", [{}, {"SDL_VIDEODRIVER": "kmsdrm"}])
def test_the_touch_display_is_asked_for_by_card_and_place(asked, environment):
    options = asked(**environment)
    assert os.environ["SDL_KMSDRM_DEVICE_INDEX"] == "2"
    assert (options["position"], options["left"]) == ("custom", 0x1FFF0001)


@pytest.mark.parametrize("environment", [{"DISPLAY": ":0"}, {"SDL_KMSDRM_DEVICE_INDEX": "0"}])
def test_a_desktop_or_the_owner_chooses_instead(asked, environment):
    assert "position" not in asked(**environment)
    assert os.environ.get("SDL_KMSDRM_DEVICE_INDEX") != "2"
