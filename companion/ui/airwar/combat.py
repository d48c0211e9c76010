"""Shots at aircraft: a fighter's attack, the bombers' answer, and flak."""

from collections.abc import Callable
from functools import partial

from companion.ui import theme
from companion.ui.airwar.controls import hint, stepper
from companion.ui.airwar.open_battle import OpenBattle, OpenBattlePage
from companion.ui.airwar.rolls import throw_card
from companion.ui.theme import px
from companion.ui.widgets import Button, Text
from engine.airwar.actions import Approach, Attack, ClimbToMeet, Engage, FireFlak, ReturnFire
from engine.airwar.actions.combat import approaches, guns_bearing, guns_carried
from engine.airwar.battle import Preview
from engine.airwar.dice import Throw
from engine.airwar.flak import Mount, defensive_score
from engine.airwar.performance import has_advantage
from engine.airwar.roster import Opening


class ShotCard(Button):
    """One way to attack, with its score, modifiers and chance, or the reason why not."""

    def __init__(self, title: str, preview: Preview, action: Callable[[], object]) -> None:
        super().__init__(title, action, theme.QUIET if preview.refusal else theme.PLAIN)
        self.preview = preview

    def paint(self) -> None:
        fill, ink = self.paint_plate()
        soft = theme.mix(ink, fill, 0.25)
        self._line(self.text, 17, soft if self.preview.refusal else ink, 4, 26, bold=True)
        if (throw := self.preview.throw) and throw.score:
            self._line(f"{throw.score.needs}+", 36, theme.RUST, 28, 44, bold=True)
            self._line(throw.score.odds, 15, ink, 70, 20)
            self._line("\n".join(throw.score.working), 12, soft, 91, 54)
        else:
            self._line(self.preview.refusal or f"No shot. {self.preview.headline}", 15, soft, 32, 108)

    def _line(
        self, text: str, size: int, colour: theme.Colour, top: int, height: int, bold: bool = False
    ) -> None:
        box = (self.x + px(6), self.top - px(top + height), self.width - px(12), px(height))
        self.write(text, size, colour, box, bold)


class AttackPage(OpenBattlePage):
    def __init__(self, open_battle: OpenBattle, attacker: str, target: str) -> None:
        super().__init__(open_battle)
        self._attacker, self._target = attacker, target

    def build(self) -> None:
        attacker, target = self.roster.plane(self._attacker), self.roster.plane(self._target)
        enemy = self.roster.flight_of(target)
        self.header(f"{attacker.name} attacks {target.name}")
        hint(self, f"Ask what {enemy.side} does about it, then tap how the attack comes in.")
        self.grid([self._card(way) for way in approaches(self.roster, attacker, target)], 4, 8, 88, 784, 152)
        climb = ClimbToMeet(attacker.name, target.name)
        if not self.battle.preview(climb).refusal:
            self.add(Text("Altitude advantage: this pass is free, unless…", 16, theme.GOLD), 8, 412, 250, 60)
            meet = Button(
                f"{enemy.name} climbs to meet it",
                partial(self.open_battle.attempt, climb, stay=True),
                note="1 easier instead",
            )
            self.add(meet, 266, 412, 259, 60)
        elif has_advantage(self.roster, attacker, enemy):
            self.add(Text(f"Altitude advantage over {enemy.name}", 16, theme.GOLD), 8, 412, 517, 60)
        self.add(
            self.offer("Dogfight", "The two flights, turn by turn", Engage(attacker.flight, enemy.name)),
            533,
            412,
            259,
            60,
        )

    def _card(self, approach: Approach) -> ShotCard:
        attack = Attack(self._attacker, self._target, approach)
        return ShotCard(
            approach.capitalize(), self.battle.preview(attack), partial(self.open_battle.attempt, attack)
        )


class ReturnFirePage(OpenBattlePage):
    def __init__(self, open_battle: OpenBattle, opening: Opening) -> None:
        super().__init__(open_battle)
        self._opening = opening
        self._bearing = dict(zip(Mount, guns_bearing(self.roster, opening), strict=True))

    def build(self) -> None:
        opening = self._opening
        self.header(f"{opening.flight} fires back at {opening.fighter}")
        hint(self, "Count the guns that bear on the table. The first guess is a house rule.")
        carried = guns_carried(self.roster, opening)
        for place, (mount, label) in enumerate(zip(Mount, ("Flexible guns", "Turrets"), strict=True)):
            y = 92 + 160 * place
            throw_card(self, Throw(label, defensive_score(mount)), y, 80)
            stepper(
                self, f"{label} that bear, of {carried[place]}", range(carried[place] + 1),
                self._bearing[mount], partial(self._count, mount), (160, y + 88, 480, 56), leap=4,
            )  # fmt: skip
        fire = ReturnFire(opening.fighter, self._bearing[Mount.SINGLE], self._bearing[Mount.MULTIPLE])
        self.add(
            Button("No gun bears", partial(self.open_battle.attempt, ReturnFire(opening.fighter, 0, 0))),
            8,
            412,
            220,
            60,
        )
        self.add(
            Button("Fire", partial(self.open_battle.attempt, fire), theme.PRIMARY, size=24), 532, 412, 260, 60
        )

    def _count(self, mount: Mount, guns: int) -> None:
        self._bearing[mount] = guns
        self.refresh()


class FlakPage(OpenBattlePage):
    """Range decides only whether a weapon reaches, so the players are asked no more than that."""

    def __init__(self, open_battle: OpenBattle, shot: FireFlak) -> None:
        super().__init__(open_battle)
        self._shot = shot

    def build(self) -> None:
        shot = self._shot
        self.header(f"{shot.battery} fires at {shot.target}")
        hint(self, "Each weapon fires in turn, until the target falls.")
        if throw := self.battle.preview(shot).throw:
            throw_card(self, throw, 92, 88)
        self.add(
            Text(f'Does {shot.target} fly within {shot.inches:g}" of the battery?', 26, bold=True),
            8,
            260,
            784,
            60,
        )
        self.add(Button("Out of range", self.shell.back), 8, 392, 260, 80)
        self.add(
            Button("In range: fire", partial(self.open_battle.attempt, shot), theme.PRIMARY, size=24),
            432,
            392,
            360,
            80,
        )
