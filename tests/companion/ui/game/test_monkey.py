"""Random touches, switch faults and lost devices: no crash, no dead end, no secret shown."""

import random

import pytest
from msgspec.structs import replace

from companion.model.options import Mode, Options
from companion.model.picture import Glow
from companion.settings import Settings
from engine import PUBLIC, SQUARES, Reveal, Side
from tests.games import random_position, unnamed

NEVER = ("Quit", "Shut down", "Watch a game")
WAYS_OUT = ("Abandon", "Leave", "Home", "Resign", "Start again")


class Monkey:
    def __init__(self, app, rng):
        from companion.ui.board import Board
        from companion.ui.widgets import Button

        self.app, self.rng, self.board_type, self.button_type = app, rng, Board, Button
        self.pages = set()

    def buttons(self):
        return [
            button
            for button in self.app.widgets(self.button_type)
            if button.enabled and button.text not in NEVER
        ]

    def tap_button(self):
        buttons = self.buttons()
        if self.app.surround and self.rng.random() < 0.2:
            buttons = self.app.widgets(self.button_type, self.app.surround.root)
        weights = [0.15 if button.text.startswith(WAYS_OUT) else 1 for button in buttons]
        self.app.tap(*self.rng.choices(buttons, weights) if buttons else [(400, 240)])

    def touch_anywhere(self):
        width, height = self.app.shell.get_root_window().size
        start, end = ((self.rng.uniform(0, width), self.rng.uniform(0, height)) for _ in range(2))
        if not any(
            button.collide_point(*button.to_widget(*start))
            for button in self.app.widgets(self.button_type)
            if button.text in NEVER
        ):
            self.app.drag(start, self.rng.choice([start, end]))

    def make_a_move(self):
        if steps := self.app.scene.steps:
            origin = self.rng.choice(sorted(steps))
            target = self.rng.choice(steps[origin])
            if self.app.table and self.rng.random() < 0.7:
                self.app.hands(f"-{origin} +{target}", pause=self.rng.choice([30, 200]))
            elif any({origin, target} <= board.places.keys() for board in self.app.widgets(self.board_type)):
                self.app.drag(origin, target)

    def follow_the_lights(self):
        for sign, glows in (("-", (Glow.LIFT, Glow.LOST)), ("+", (Glow.PLACE,))):
            self.app.hands(
                " ".join(sign + name for glow in glows for name in self.app.glowing(glow)[:6]), pause=50
            )

    def upset_the_table(self):
        table, square = self.app.table, self.rng.choice(SQUARES)
        device = self.rng.choice(["grid", "lights", "tags"])
        upsets = [
            (6, lambda: table.lift(square)),
            (4, lambda: table.put(square)),
            (1, lambda: self.rng.choice([table.stick, table.kill])(square)),
            (3, lambda: [table.mend(each) for each in SQUARES if each % 2 == square % 2]),
            (1, lambda: table.unplug(device)),
            (5, lambda: table.plug(device)),
            (2, lambda: table.scan_tag(self.rng.choice(["AV-R10-1", "AV-B02-3", "AV-R0T-1", "rubbish"]))),
        ]
        self.rng.choices([upset for _, upset in upsets], [weight for weight, _ in upsets])[0]()
        self.app.settle()

    def start_in_mid_game(self):
        computer = self.rng.choice([None, None, Side.BLUE, Side.RED])
        game = random_position(self.rng, self.rng.choice(list(Reveal)))
        options = Options(
            game.rules.reveal, computer=computer, level="cadet", clock_minutes=self.rng.choice([0, 1])
        )
        if not computer and self.rng.random() < 0.6:
            game, options = unnamed(game), replace(options, mode=Mode.UNNAMED)
        self.app.leave()
        self.app.load(game, options)

    def step(self):
        deeds = [
            (30, self.tap_button),
            (6, self.touch_anywhere),
            (25, self.make_a_move),
            (0.4, self.start_in_mid_game),
        ]
        deeds.append((15, lambda: self.app.wait(self.rng.choice([30, 500, 1200, 4000]))))
        if self.app.table:
            deeds += [(4, self.upset_the_table), (20, self.follow_the_lights)]
        self.rng.choices([deed for _, deed in deeds], [weight for weight, _ in deeds])[0]()

    def check(self):
        app, stage = self.app, self.app.stage
        self.pages.add(type(app.page).__name__)
        assert self.buttons() or type(app.page).__name__ == "FightPage", f"a dead end on {app.page}"
        for button in self.buttons():
            assert min(button.size) >= 44, button.text
        if stage and stage.game:
            assert app.scene.prompt.text
            self.check_secrecy(stage.game, stage.state.options)
        elif stage and type(app.page).__name__ == "DeployPage":
            owner = app.scene.looking or stage.players.alone
            assert all(piece.kind.value == "T" or piece.side is owner for piece in self.faces())

    def faces(self):
        return [
            piece
            for board in self.app.widgets(self.board_type)
            for piece in board.picture.pieces
            if piece and piece.known
        ]

    def check_secrecy(self, game, options):
        """With no finger down, every face on the game's screens is one that the onlooker has seen.

        Naming cards takes both hands, so they stay up behind the curtain.
        """
        if ".game." in type(self.app.page).__module__:
            naming = self.app.scene.looking if type(self.app.page).__name__ == "NamingPage" else None
            view = game.view(options.computer.enemy if options.computer else naming or PUBLIC)
            seen = [*view.pieces, *(piece for outcome in view.history[-1:] for _, piece in outcome.pair)]
            assert set(self.faces()) <= set(seen)


@pytest.mark.soak
@pytest.mark.parametrize("mode", ["touch", "table", "sim"])
def test_monkey(start_app, soak, mode, tmp_path, monkeypatch):
    import tests.driver  # noqa: F401 - opens the window
    from companion.ui.simulator.surround import Simulator

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("companion.ui.speaker.Speaker.play", lambda *_: None)
    rng = random.Random(mode)
    sim = {"size": (1364, 680), "surround": lambda *parts: Simulator(*parts, seed=1)} if mode == "sim" else {}
    settings = Settings().changed("screen", layout="flat" if mode == "table" else "upright")
    monkey = Monkey(start_app(settings, simulated=mode != "touch", motion=True, **sim), rng)
    monkey.start_in_mid_game()
    for _ in range(soak(1000, 100_000)):
        monkey.step()
        monkey.check()
    assert len(monkey.pages) > 5
    games = monkey.app.runtime.games
    assert all(games.load(summary.id).status is summary.status for summary in games.summaries())
