from companion.model import commands
from engine import Side
from tests.games import position


def test_the_screen_says_when_its_game_has_been_exported_whole(start_app):
    app = start_app()
    app.load(position("R4 b2, B1 a9"))
    app.resume(app.scene.game_id)
    app.send(Side.RED, commands.Resign())
    app.runtime.games.export(app.scene.game_id, whole=True)
    app.take_back(0)
    assert app.says("closed for good")
    app.tap("Leave")
    assert app.says("New game")
