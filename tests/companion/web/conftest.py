import pytest

from tests.pocket import Pocket


@pytest.fixture(autouse=True)
def no_server(monkeypatch, request):
    """A game with phones would start one, which only some tests need."""
    if "pockets" in request.fixturenames:
        monkeypatch.setattr("companion.runtime.phone_server.PhoneServer.open", lambda _: None)


@pytest.fixture
def pockets():
    """Gives each side of a rig's game a phone."""
    return lambda rig: [Pocket(rig, side).join() for side in rig.stage.players.people]
