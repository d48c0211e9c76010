"""The battle screen: both rosters, what just happened, and what to do next."""

from collections.abc import Callable
from functools import partial

from companion.airwar.layout import ROW_SPAN, Unit, rows, span
from companion.airwar.wording import advice, flight_status, plane_status, site_status
from companion.art import posters
from companion.ui import theme
from companion.ui.airwar.combat import AttackPage, FlakPage, ReturnFirePage
from companion.ui.airwar.controls import page_of
from companion.ui.airwar.counters import Counter, UnitLabel
from companion.ui.airwar.flight import FlightPage
from companion.ui.airwar.ground import GroundPage
from companion.ui.airwar.menu import MenuPage
from companion.ui.airwar.open_battle import OpenBattle, OpenBattlePage
from companion.ui.airwar.orders import write_orders
from companion.ui.airwar.report import LogPage, ReportPage
from companion.ui.cards import poster_texture
from companion.ui.theme import px
from companion.ui.widgets import Button, Image, Panel, Text
from engine.airwar.actions import Attack, BeginRun, Detach, EndTurn, FightRound, FireFlak, RecordHit
from engine.airwar.actions.combat import approaches
from engine.airwar.actions.dogfight import rounds_due
from engine.airwar.flak import REACH_INCHES
from engine.airwar.forces import Side
from engine.airwar.roster import Aircraft, Flight, Site
from engine.airwar.victory import points

Command = tuple[str, Callable[[], object]]
_TOP, _HEIGHT, _MOST_ROWS = 60, 336, 7


class BattlePage(OpenBattlePage):
    """A shot is a tap on the firer, a tap on the target, and a tap on the way it is made."""

    def __init__(self, open_battle: OpenBattle) -> None:
        super().__init__(open_battle)
        open_battle.home = self
        self._chosen: Aircraft | Site | None = None
        self._pages = dict.fromkeys(Side, 0)

    def opened(self) -> None:
        self._choose(None)

    def acted(self) -> None:
        report = self.battle.log[-1]
        if self.roster.result:
            self.shell.tell(report.headline, " ".join(report.notes))
        elif report.rolls:
            self.shell.open(ReportPage(report, self._return_fire()))

    def build(self) -> None:
        self._build_heading()
        for side, x in zip(Side, (8, 404), strict=True):
            self._build_roster(side, x)
        self._build_prompt()

    def _build_heading(self) -> None:
        roster, open_battle = self.roster, self.open_battle
        self.add(Button("Menu", lambda: self.shell.open(MenuPage(open_battle))), 8, 8, 84, 44)
        self.add(Button("Undo", open_battle.undo, enabled=bool(self.battle.steps)), 96, 8, 84, 44)
        for side, x in zip(Side, (190, 468), strict=True):
            self.add(Text(f"{side}: {points(roster, side)} points", 15, theme.MIST), x, 8, 132, 44)
        self.add(Text(f"Turn {roster.turn} of {roster.house['last turn']}", 22, bold=True), 322, 8, 146, 44)
        self.add(Button("Log", lambda: self.shell.open(LogPage(self.battle.log))), 604, 8, 74, 44)
        label = f"{roster.to_act[0]} is done" if len(roster.to_act) > 1 else "End turn"
        self.add(
            Button(label, partial(open_battle.attempt, EndTurn()), theme.PLAIN, enabled=not roster.result),
            682,
            8,
            110,
            44,
        )

    def _build_roster(self, side: Side, x: float) -> None:
        every = rows(self.roster, side)
        shown, page, pages = page_of(every, self._pages[side], _MOST_ROWS - (len(every) > _MOST_ROWS))
        most = max(len(rows(self.roster, either)) for either in Side)
        pitch = _HEIGHT / min(max(most, 4), _MOST_ROWS)
        column = 384 / ROW_SPAN
        self.add(Image(poster_texture(posters.day, px(388))), x, _TOP - 4, 388, _HEIGHT + 4)
        for place, row in enumerate(shown):
            left = x + 4
            for unit in row:
                self.add(self._button(unit), left, _TOP + place * pitch, span(unit) * column - 4, pitch - 4)
                left += span(unit) * column
        if pages > 1:
            more = Button(
                f"More of {side}: {page + 1} of {pages} ›", partial(self._turn_to, side, (page + 1) % pages)
            )
            self.add(more, x + 4, _TOP + _HEIGHT - pitch, 380, pitch - 4)

    def _button(self, unit: Unit) -> Button:
        roster, chosen = self.roster, unit is self._chosen
        if isinstance(unit, Aircraft):
            return Counter(unit, roster.flight_of(unit), chosen, partial(self._tap, unit))
        if isinstance(unit, Flight):
            notes = [unit.plan.kind, flight_status(roster, unit)]
            active = bool(roster.flying(unit))
            return UnitLabel(unit.name, notes, unit.side, partial(self._open_flight, unit), False, active)
        notes = [site_status(unit), *["has fired"] * bool(unit.shots and unit.left)]
        return UnitLabel(unit.name, notes, unit.side, partial(self._tap, unit), chosen, bool(unit.left))

    def _build_prompt(self) -> None:
        news, sentence, commands = self._prompt()
        width = 784 - 138 * len(commands)
        self.add(Panel(theme.CARD, theme.GOLD if self.roster.result else None), 8, 400, width, 72)
        self.add(Text(news, 15, theme.FADED), 18, 403, width - 20, 38)
        self.add(Text(sentence, 17, theme.INK, bold=True), 18, 440, width - 20, 28)
        for place, (label, action) in enumerate(commands):
            style = theme.QUIET if self._chosen else theme.PRIMARY
            self.add(Button(label, action, style), 16 + width + 138 * place, 400, 130, 72)

    def _prompt(self) -> tuple[str, str, list[Command]]:
        chosen = self._chosen
        if isinstance(chosen, Aircraft):
            return plane_status(self.roster, chosen), "Tap its target.", self._plane_commands(chosen)
        if chosen:
            sentence = (
                "Tap the aircraft it fires at." if chosen.battery else "Record a hit measured on the table."
            )
            record = ("Record a hit on it", partial(self.open_battle.attempt, RecordHit(chosen.name)))
            return f"{chosen.name}: {site_status(chosen)}.", sentence, [record]
        log = self.battle.log
        news = " ".join([log[-1].headline, *log[-1].notes]) if log else self.battle.setup.title
        due = self._due()
        return self.open_battle.notice or news, advice(self.roster), [due] if due else []

    def _plane_commands(self, plane: Aircraft) -> list[Command]:
        flight, commands = self.roster.flight_of(plane), list[Command]()
        if flight.disclosed and (plane.bombs or self.roster.house.figure(flight.plan.kind, "strafing")):
            commands.append(("Attack the ground", partial(self._attack_ground, plane, None)))
        if flight.disclosed and len(self.roster.flying(flight)) > 1:
            commands.append(
                (
                    "Abandon it" if plane.hits else "Leave formation",
                    partial(self.open_battle.attempt, Detach(plane.name)),
                )
            )
        return commands

    def _due(self) -> Command | None:
        """What the umpire is waiting for, if anything."""
        if self.roster.result:
            return "Leave", self.open_battle.leave
        if waiting := self.roster.awaiting_orders():
            return f"{waiting[0].side}’s orders", partial(self._open_flight, waiting[0])
        if not self.roster.openings and (due := rounds_due(self.roster)):
            return "Fight this turn", partial(self.open_battle.attempt, FightRound(due[0].name))
        return self._return_fire()

    def _return_fire(self) -> Command | None:
        if not self.roster.openings:
            return None
        return "Return fire", lambda: self.shell.open(
            ReturnFirePage(self.open_battle, self.roster.openings[0])
        )

    def _open_flight(self, flight: Flight) -> None:
        if flight.sealed_on is None and not self.roster.result:
            others = [other for other in self.roster.awaiting_orders() if other.side is flight.side]
            write_orders(self.open_battle, sorted(others, key=lambda other: other is not flight))
        else:
            self.shell.open(FlightPage(self.open_battle, flight.name))

    def _tap(self, unit: Aircraft | Site) -> None:
        firer = self._chosen
        if firer is None or self._side(firer) is self._side(unit):
            self._choose(None if unit is firer else unit)
        elif isinstance(unit, Aircraft):
            self._shoot(firer, unit)
        elif isinstance(firer, Aircraft):
            self._attack_ground(firer, unit.name)
        else:
            self._choose(unit)

    def _shoot(self, firer: Aircraft | Site, target: Aircraft) -> None:
        if isinstance(firer, Site):
            shot = FireFlak(
                firer.name, target.name, REACH_INCHES[firer.battery.weapon] if firer.battery else 0
            )
            if self.open_battle.allows(shot):
                self.shell.open(FlakPage(self.open_battle, shot))
            return
        for opening in self.roster.openings:
            if opening.fighter == target.name and firer.name in opening.gunners:
                self.shell.open(ReturnFirePage(self.open_battle, opening))
                return
        if self.open_battle.allows(
            Attack(firer.name, target.name, approaches(self.roster, firer, target)[0])
        ):
            self.shell.open(AttackPage(self.open_battle, firer.name, target.name))

    def _attack_ground(self, plane: Aircraft, site: str | None) -> None:
        flight = self.roster.flight_of(plane)
        if flight.on_run or self.open_battle.allows(BeginRun(flight.name)):
            self.shell.open(GroundPage(self.open_battle, plane.name, site))

    def _side(self, unit: Aircraft | Site) -> Side:
        return unit.side if isinstance(unit, Site) else self.roster.flight_of(unit).side

    def _choose(self, unit: Aircraft | Site | None) -> None:
        self._chosen = unit
        self.refresh()

    def _turn_to(self, side: Side, page: int) -> None:
        self._pages[side] = page
        self.refresh()
