import pytest

from tests.air_tour import open_battle


@pytest.fixture
def resume(start_app):
    """Saves a battle, and opens it from the home screen."""

    def opened(battle, own_dice=False, **options):
        app = start_app(**options)
        open_battle(app, battle, own_dice)
        return app

    return opened
