"""The product without its screen: no threads, and a clock that moves only in `wait`."""

from contextlib import ExitStack

from companion.model.picture import Glow
from companion.runtime.runtime import Runtime
from companion.settings import Settings
from companion.storage.database import Database
from engine import Move, Square
from hardware.simulated import SimulatedTable


class Rig(ExitStack):
    def __init__(self, settings=None, *, simulated=True, database=None, **runtime):
        super().__init__()
        self.now = 0
        self.table = SimulatedTable() if simulated is True else simulated or None
        self.database = database or self.enter_context(Database())
        settings = (settings or Settings()).changed("sound", mute=True)
        self.runtime = Runtime(
            settings, self.database, simulated=self.table, clock=lambda: self.now, **runtime
        )
        self.enter_context(self.runtime)

    @property
    def scene(self):
        return self.runtime.scene

    @property
    def prompt(self):
        return f"{self.scene.prompt.text} {self.scene.prompt.detail}"

    @property
    def game(self):
        return self.runtime.session.stage.game

    @property
    def moves(self):
        return " ".join(str(outcome.move) for outcome in self.game.view().history)

    def settle(self):
        self.runtime.pump()

    def wait(self, milliseconds):
        self.settle()
        self.now += milliseconds
        self.settle()

    def send(self, command):
        self.runtime.send(command)
        self.settle()

    def play(self, command):
        self.send(lambda table: command(table.playing))

    def choose(self, label):
        choices = self.scene.prompt.choices
        found = [choice for choice in choices if choice.label.startswith(label)]
        assert found, f"no {label!r} among {[choice.label for choice in choices]}: {self.prompt}"
        self.send(lambda table: table.choose(found[0]))

    def load(self, game, options=None):
        """Take up a game where it stands, with its pieces on the table."""
        games = self.runtime.games
        saved = games.load(games.import_record(game.to_record()))
        saved.state.options = options or saved.state.options
        games.save(saved.id, saved.state, saved.game)
        if self.table:
            self.table.arrange(game.view().occupied)
        self.wait(100)
        self.resume(saved.id)
        return self

    def resume(self, game_id):
        self.send(lambda table: table.resume(self.runtime.games.load(game_id)))

    def hands(self, script, pause=200):
        """Such as "-d5 +d6": lift and stand pieces, pausing after each."""
        for word in script.split():
            (self.table.put if word[0] == "+" else self.table.lift)(Square.parse(word[1:]))
            self.wait(pause)

    def glowing(self, glow):
        return sorted(
            str(square) for square, its_glow in self.scene.picture.glows.items() if its_glow is glow
        )

    def tidy(self):
        """Do as the lights say."""
        for _ in range(200):
            lift, put = self.glowing(Glow.LIFT) + self.glowing(Glow.LOST), self.glowing(Glow.PLACE)
            if not (lift or put) or self.game.result:
                return
            self.hands(f"-{lift[0]}" if lift else f"+{put[0]}")
        raise AssertionError(self.prompt)

    def move_by_hand(self, move, tidy=True):
        origin, target, attack = Move.parse(move) if isinstance(move, str) else move
        self.hands(f"-{origin} +{target}")
        for label in ("ATTACK!" if attack else "NO ATTACK", f"LAND on {target}"):
            if label in [choice.label for choice in self.scene.prompt.choices]:
                self.choose(label)
                break
        if tidy:
            self.tidy()
