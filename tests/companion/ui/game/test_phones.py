"""Pairing, on the table's screen."""

import socket

import pytest

from engine import Side
from tests.browser import fetch
from tests.games import position
from tests.pocket import Pocket


def test_nothing_listens_until_phones_are_chosen_or_their_game_is_resumed(start_app):
    app = start_app().load(position("R9 d5"))
    phones = app.runtime.phones
    assert not phones.listening
    app.tap("Menu", "Spectators")
    assert b"spectator" in fetch(f"{phones.address()}watch").read()
    app.tap("Stop serving")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", phones.port))
    Pocket(app, Side.RED).join()
    game = app.scene.game_id
    app.close()
    app = start_app()
    assert not app.runtime.phones.listening
    app.resume(game)
    assert fetch(app.runtime.phones.address()).status == 200


def test_with_no_network_the_screen_says_what_to_do(start_app, monkeypatch):
    app = start_app().load(position("R9 d5"))
    monkeypatch.setattr(app.runtime.phones, "address", lambda: None)
    app.tap("Menu", "Phones")
    assert app.says("not on a network. Plug in a network cable")
    assert not app.runtime.phones.listening
    assert not app.scene.codes


def test_a_phone_is_given_up_on_the_screen_with_a_tap_each(start_app):
    app = start_app().load(position("R9 d5"))
    Pocket(app, Side.RED).join()
    app.tap("Phone", "Red agrees")
    assert app.scene.people[Side.RED].phone
    app.tap("Blue agrees", "Show a code")
    assert app.says(app.scene.codes[Side.RED])
