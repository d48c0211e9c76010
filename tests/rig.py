"""The product without its screen: no threads, and a clock that moves only in `wait`."""

from contextlib import ExitStack
from itertools import count
from random import Random

from companion.model import commands
from companion.model.labels import label_code
from companion.model.options import Options
from companion.model.picture import Glow
from companion.model.scene import Screen
from companion.runtime.runtime import Runtime
from companion.settings import Settings
from companion.storage.database import Database
from engine import PUBLIC, Move, Piece, Square
from hardware.simulated import SimulatedTable


def seeded_chance(seed=0):
    draws = count()
    return lambda: Random(f"{seed} {next(draws)}")


class Rig(ExitStack):
    def __init__(self, settings=None, *, simulated=True, database=None, seed=0, **runtime):
        super().__init__()
        self.now = 0
        self.table = SimulatedTable() if simulated is True else simulated or None
        self.database = database or self.enter_context(Database())
        settings = (settings or Settings()).changed("sound", mute=True)
        runtime.setdefault("chance", seeded_chance(seed))
        self.runtime = Runtime(
            settings, self.database, simulated=self.table, clock=lambda: self.now, **runtime
        )
        self.runtime.phones.host, self.runtime.phones.port = "127.0.0.1", 0
        self.session = self.enter_context(self.runtime).session

    @property
    def scene(self):
        return self.runtime.scene

    @property
    def prompt(self):
        return f"{self.scene.prompt.text} {self.scene.prompt.detail}"

    @property
    def game(self):
        return self.stage.game

    @property
    def stage(self):
        return self.session.stage

    @property
    def saved(self):
        return self.runtime.games.load(self.scene.game_id)

    @property
    def moves(self):
        return " ".join(str(outcome.move) for outcome in self.game.view().history)

    def settle(self):
        self.runtime.pump()

    def wait(self, milliseconds):
        self.settle()
        self.now += milliseconds
        self.settle()

    def send(self, seat, command):
        self.runtime.send(seat, command)
        self.settle()

    def ask(self, seat, command):
        """Send it, and return the reply."""
        replies = []
        self.runtime.send(seat, command, replies.append)
        self.settle()
        return replies[0]

    def privately(self, side, *wanted):
        for command in (commands.OpenLook(), *wanted, commands.CloseLook()):
            self.send(side, command)

    def agree(self, side, terms):
        self.send(side, commands.Offer(terms))
        if self.stage.offer:
            self.send(self.stage.offer.to, commands.Accept(terms))

    def take_back(self, keep, side=None):
        self.agree(side or self.stage.players.people[0], commands.TakeBack(keep, self.game.move_count))

    @property
    def labels(self):
        return [choice.label for choice in self.scene.prompt.choices]

    def choose(self, label):
        found = [choice for choice in self.scene.prompt.choices if choice.label.startswith(label)]
        assert found, f"no {label!r} among {self.labels}: {self.prompt}"
        action = commands.OpenLook() if found[0].action is Screen.CURTAIN else found[0].action
        self.send(found[0].side or PUBLIC, action)

    def new_game(self, options=None):
        self.send(PUBLIC, commands.NewGame(options or Options()))
        return self

    def leave(self):
        self.send(PUBLIC, commands.Leave())

    def load(self, game, options=None):
        """Take up a game where it stands, with its pieces on the table."""
        games = self.runtime.games
        saved = games.load(games.import_record(game.to_record()))
        saved.state.options = options or saved.state.options
        if self.table:
            self.table.arrange(game.view().occupied)
        self.wait(100)
        games.save(saved.id, saved.state, saved.game)  # so that it is the last to have used the board
        self.resume(saved.id)
        return self

    def resume(self, game_id):
        self.send(PUBLIC, commands.Resume(game_id))

    def touch(self, *names):
        for name in names:
            self.send(self.game.turn, commands.Touch(Square.parse(name)))

    def move_by_touch(self, *moves):
        for move in moves:
            move = Move.parse(move) if isinstance(move, str) else move
            self.send(self.game.turn, commands.Drag(*move[:2]))
            if self.stage.pending:
                self.send(self.game.turn, commands.Declare(move))

    def hands(self, script, pause=200):
        """Such as "-d5 +d6": lift and stand pieces, pausing after each."""
        for word in script.split():
            (self.table.put if word[0] == "+" else self.table.lift)(Square.parse(word[1:]))
            self.wait(pause)

    def give(self, *codes):
        """Each of these pieces, such as "R9", from its owner."""
        for side, kind in map(Piece.parse, codes):
            self.send(side, commands.GiveCard(kind))

    def scan(self, *codes):
        for piece in map(Piece.parse, codes):
            self.table.scan_tag(label_code(piece, 1))
            self.wait(100)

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
            if label in self.labels:
                self.choose(label)
                break
        if tidy:
            self.tidy()
