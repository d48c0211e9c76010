"""Touches enter through SDL's real queue, as its evdev and X11 code would post them."""

import ctypes

import pytest

from companion.ui.fingers import ACTIONS, FingerEvent, pass_on_windowless_fingers, sdl
from tests.driver import WINDOW, EventLoop

TYPES = {action: number for number, action in ACTIONS.items()}
SDL_EVENT_BYTES = 56


def post(action, x, y, finger=1, window=0):
    event = FingerEvent(TYPES[action], panel=7, finger=finger, x=x, y=y, window=window)
    assert sdl().SDL_PushEvent(ctypes.create_string_buffer(bytes(event), SDL_EVENT_BYTES)) == 1
    WINDOW.mainloop()
    EventLoop.dispatch_input()


@pytest.fixture
def touches(start_app):
    start_app()
    heard = []

    def listener(what):
        def hear(_, touch):
            heard.append((what, round(touch.x, -1), round(touch.y, -1)))
            return True

        return hear

    listeners = {f"on_touch_{what}": listener(what) for what in ("down", "move", "up")}
    WINDOW.bind(**listeners)
    yield heard
    WINDOW.unbind(**listeners)


def test_a_finger_with_no_window_presses_a_button(start_app):
    app = start_app()
    x, y = app.place_of("New game")
    for action in ("fingerdown", "fingerup"):
        post(action, x / WINDOW.width, 1 - y / WINDOW.height)
    app.settle()
    assert app.says("Set out the armies")


def test_each_of_two_fingers_is_delivered_once(touches):
    post("fingerdown", 0.25, 0.25)
    post("fingerdown", 0.5, 0.5, finger=2)
    post("fingermotion", 0.75, 0.25)
    post("fingerup", 0.5, 0.5, finger=2)
    post("fingerup", 0.75, 0.25)
    assert touches == [
        ("down", 200, 360), ("down", 400, 240), ("move", 600, 360), ("up", 400, 240), ("up", 600, 360),
    ]  # fmt: skip


def test_a_finger_on_a_desktops_window_is_left_to_the_mouse(touches):
    for action in ("fingerdown", "fingerup"):
        post(action, 0.5, 0.5, window=1)
    assert touches == []


def test_a_touchpad_is_not_the_screen(touches, monkeypatch):
    monkeypatch.setattr(sdl(), "SDL_GetTouchDeviceType", lambda _: 1)
    for action in ("fingerdown", "fingerup"):
        post(action, 0.5, 0.5)
    assert touches == []


def test_a_button_is_let_go_unpressed_when_its_panel_is_unplugged(start_app, monkeypatch):
    app = start_app()
    x, y = app.place_of("New game")
    post("fingerdown", x / WINDOW.width, 1 - y / WINDOW.height)
    for fingers_known_to_sdl in (1, 0):
        monkeypatch.setattr(sdl(), "SDL_GetNumTouchFingers", lambda _, known=fingers_known_to_sdl: known)
        pass_on_windowless_fingers()._lift_the_lost(0)
        EventLoop.dispatch_input()
        assert app.button("New game").held == bool(fingers_known_to_sdl)
