import pytest

from companion.storage.battles import Battles, SavedBattle


@pytest.fixture
def resume(start_app):
    """Saves a battle, and opens it from the home screen."""

    def opened(battle, own_dice=False, **options):
        app = start_app(**options)
        Battles(app.database).save(SavedBattle(None, battle, own_dice))
        app.tap("Air war", battle.setup.title)
        return app

    return opened
