"""Two people who know their own cards, and answer an unnamed game truthfully through the real window."""

from engine import UMPIRE, Side
from tests.games import at_start


class Owners:
    """`game` is the named game that they are to play again."""

    def __init__(self, app, game, scanning=False, watch=lambda: None):
        self.app, self.game, self.scanning, self.watch = app, game, scanning, watch
        self.truth = at_start(game)

    def play(self):
        for outcome in self.game.view(UMPIRE).history:
            self.move(outcome)

    def move(self, outcome):
        app, (origin, target, attack) = self.app, outcome.move
        cards = {s: piece for s, piece in enumerate(self.truth.pieces(UMPIRE)) if piece}
        self.cards = cards | {target: cards[origin]}
        if app.table:
            app.wait(700)
            app.hands(f"-{origin} +{target}", pause=600)
        else:
            app.tap(origin, target)
        if outcome.pair or app.says("LAND on"):
            self.tap(f"LAND on {target}" if not outcome.pair else "ATTACK!" if attack else "NO ATTACK")
        self.answer(outcome)
        self.truth.play(outcome.move)
        if app.table and not app.game.result:
            app.tidy()

    def answer(self, outcome):
        app = self.app
        if shot := outcome.shot:
            if app.stage.naming.waiting_for is shot.gun.side.enemy:
                self.tap("Hold")
            self.tap("Fire", shot.path[0])
            for square in shot.path[1:-1]:
                if app.scene.pointing and square in app.game.view().occupied:
                    self.tap(square)
        elif outcome.removed and app.game.open_contact:
            self.tap("Challenge")
        while app.stage.naming.waiting_for:
            self.tap("Hold")

    def tap(self, *targets):
        for target in targets:
            self.app.tap(target)
            self.watch()
            while asks := [ask for ask in self.app.scene.prompt.asks if not ask.given]:
                (self.app.scan if self.scanning else self.app.give)(str(self.cards[asks[0].square]))
                assert not self.app.stage.naming.refusals
                self.watch()
                self.app.wait(3000 if self.scanning else 0)
            if type(self.app.page).__name__ == "FightPage":
                self.app.wait(3500)


def fight_as_told(app, outcome, at_home):
    """One contact of a named game, at the fight referee."""
    (_, mover), (_, standing) = outcome.pair
    if not outcome.move.attack:
        app.tap(app.button("Challenge", list(Side).index(standing.side)))
    app.give(*(map(str, (mover, standing) if outcome.move.attack else (standing, mover))))
    if app.says("where is your"):
        app.tap("On its aerodrome" if at_home else "In the open")
    if outcome.shot and not app.says("in range?"):
        firing = [choice.side for choice in app.scene.prompt.choices if choice.label == "Fire"]
        app.tap(app.button("Fire", firing.index(outcome.shot.gun.side)))
    if app.says("in range?"):
        app.tap(outcome.shot.gun.kind.label if outcome.shot else "No gun fires")
