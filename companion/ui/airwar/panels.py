"""The controls beside the table, for whatever the umpire is waiting for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.airwar.offers import Offer, declines, gives_up_a_shot, heights, offers, outlook, usual
from companion.airwar.plotting import Marker, flight_marker
from companion.airwar.wording import site_status, situation
from companion.ui import theme
from companion.ui.airwar.controls import PANEL_WIDTH, PANEL_X, height_keys, page_of, stepper, title_plate
from companion.ui.airwar.hidden import show_places
from companion.ui.airwar.open_battle import OpenBattlePage
from companion.ui.airwar.orders import write_orders
from companion.ui.airwar.table import Handle, Marks
from companion.ui.dialogs import Answer, Dialog
from companion.ui.widgets import Button, Key, Panel, Selector, Text
from engine.airwar.actions import Action, Move, Place, ReturnFire
from engine.airwar.actions.combat import guns_carried
from engine.airwar.geometry import TABLE, Point
from engine.airwar.performance import allowance, short_move
from engine.airwar.sequence import Call, Topic

_TOP, _PITCH, _SLOTS = 112, 60, 6


class CallPanel:
    """A button for each option. It lasts as long as its call, and holds what has been chosen so far."""

    def __init__(self, page: OpenBattlePage, call: Call) -> None:
        self.page, self.battle, self.roster, self.call = page, page.battle, page.roster, call
        self._offers = offers(self.battle, call)
        self._targets = list(dict.fromkeys(offer.target for offer in self._offers if offer.target))
        self._target, self._number = "", 0

    def redrawn(self, markers: list[Marker]) -> list[Marker]:
        return markers

    def marks(self) -> Marks:
        targets = [self._target] if self._target else self._targets
        return Marks(targets=[self.roster.threat.attacker] if self.roster.threat else targets)

    def handles(self) -> Sequence[Handle]:
        return ()

    def aim_at(self, target: str) -> bool:
        """Narrow the choice to one target, or widen it again. False if that is not a target."""
        if target not in self._targets:
            return False
        self._target, self._number = "" if target == self._target else target, 0
        self.page.refresh()
        return True

    def build(self) -> None:
        side, subject = self.call.side, self.call.subject
        if flight := self.roster.flights.get(subject):
            note = f"{len(self.roster.flying(flight))} × {flight.plan.kind}"
        else:
            note = site_status(self.roster.site(subject)) if subject else str(self.roster.stage or "")
        title_plate(self.page, side, subject or side or "The umpire", note)
        self.build_controls()

    def build_controls(self) -> None:
        self.stack(self._buttons(), self.always_in_view())

    def always_in_view(self) -> list[Button]:
        if self._target:
            return [Button("‹ All choices", partial(self.aim_at, self._target))]
        return [self.button(offer) for offer in self._offers if declines(offer.action)]

    def stack(self, buttons: Sequence[Button], pinned: Sequence[Button] = ()) -> None:
        """The `pinned` buttons end every page of a long list."""
        room = _SLOTS - len(pinned)
        shown, number, pages = page_of(buttons, self._number, room - (len(buttons) > room))
        more = [Key(f"More: {number + 1} of {pages} ›", partial(self._turn, (number + 1) % pages))]
        self.page.grid(
            [*shown, *(more if pages > 1 else []), *pinned], 1, PANEL_X, _TOP, PANEL_WIDTH, _PITCH - 4, gap=4
        )
        if len(buttons) + len(pinned) <= 4 and self.roster.plotted:
            self.page.add(Panel(), PANEL_X, 398, PANEL_WIDTH, 74)
            self.page.add(
                Text("\n".join(situation(self.roster)), 15, theme.MIST),
                PANEL_X + 6,
                401,
                PANEL_WIDTH - 12,
                68,
            )

    def _buttons(self) -> list[Button]:
        choices = [offer for offer in self._offers if not declines(offer.action)]
        if self._target:
            return [self.button(offer) for offer in choices if offer.target == self._target]
        if len(self._offers) <= _SLOTS or len(self._targets) in (0, 1, len(choices)):
            return [self.button(offer) for offer in choices]
        targets = [Button(f"{name} ›", partial(self.aim_at, name), theme.PLAIN) for name in self._targets]
        return [*targets, *(self.button(offer) for offer in choices if not offer.target)]

    def button(self, offer: Offer) -> Button:
        style = theme.QUIET if declines(offer.action) else theme.PLAIN
        style = theme.PRIMARY if offer is usual(self.call, self._offers) else style
        return Button(offer.label, partial(self.take, offer.action), style, note=offer.note)

    def take(self, action: Action) -> None:
        attempt = partial(self.page.open_battle.attempt, action)
        if not gives_up_a_shot(self.roster, self.call, action):
            return attempt()
        chance = "run" if self.call.topic in (Topic.RUN, Topic.BOMBING) else "shot"
        text = f"{self.call.subject} has a target, and will not be asked again this turn."
        answers = [Answer("Give it up", attempt), Answer("Go back", None, theme.PRIMARY)]
        return self.page.shell.open(Dialog(f"Give up the {chance}?", text, answers))

    def finish_with(self, label: str, note: str, action: Action) -> None:
        button = Button(label, partial(self.take, action), theme.PRIMARY, size=22, note=note)
        self.page.add(button, PANEL_X, 408, PANEL_WIDTH, 64)

    def _turn(self, number: int) -> None:
        self._number = number
        self.page.refresh()


class _SetUpPanel(CallPanel):
    def marks(self) -> Marks:
        side = self.call.side
        return Marks(zones=[(side, self.roster.setup.station(side).ground)] if side else [])

    def handles(self) -> Sequence[Handle]:
        sites = [self.roster.site(option.site) for option in self.call.options if isinstance(option, Place)]
        return [
            Handle(
                site.name,
                self.roster.setup.station(site.side).ground.nearest,
                partial(self._place, site.name),
            )
            for site in sites
        ]

    def _place(self, site: str, at: Point) -> None:
        self.take(Place(site, at))


class _OrdersPanel(CallPanel):
    def build_controls(self) -> None:
        if side := self.call.side:
            write = partial(write_orders, self.page.open_battle, side)
            if any(flight.sealed_on is None for flight in self.roster.hidden(side)):
                self.stack([Button(f"{side}’s orders", write, theme.PRIMARY, note="In private")])
            else:
                stand = partial(self.take, self.call.options[0])
                self.stack(
                    [
                        Button("Change orders", write, theme.PLAIN, note="Or look at them, in private"),
                        Button("Orders stand", stand, theme.PLAIN, note="The umpire flies them on"),
                    ]
                )


class _SightingPanel(CallPanel):
    def always_in_view(self) -> list[Button]:
        buttons = super().always_in_view()
        if side := self.call.side:
            show = partial(show_places, self.page.open_battle, side)
            buttons.insert(0, Button("Where are they?", show, note="In private"))
        return buttons


class _ReturnFirePanel(CallPanel):
    def __init__(self, page: OpenBattlePage, call: Call) -> None:
        super().__init__(page, call)
        self._fire = next(option for option in call.options if isinstance(option, ReturnFire))

    def build_controls(self) -> None:
        carried = guns_carried(self.roster, self.roster.openings[0])
        for place, (guns, most) in enumerate(zip(("flexible", "turrets"), carried, strict=True)):
            box = (PANEL_X, _TOP + 64 * place, PANEL_WIDTH, 56)
            label, count = f"{guns.capitalize()}, of {most}", getattr(self._fire, guns)
            stepper(self.page, label, range(most + 1), count, partial(self._count, guns), box)
        advice = "The first guess is a house rule. These guns answer each fighter’s pass."
        self.page.add(Text(advice, 15, theme.MIST), PANEL_X, 244, PANEL_WIDTH, 80)
        self.finish_with("Fire", f"At {self._fire.fighter}", self._fire)

    def _count(self, guns: str, count: int) -> None:
        self._fire = replace(self._fire, **{guns: count})  # type: ignore[arg-type]
        self.page.refresh()


class _MovePanel(CallPanel):
    def __init__(self, page: OpenBattlePage, call: Call) -> None:
        super().__init__(page, call)
        self._flight = self.roster.flight(call.subject)
        usual = next(option for option in call.options if isinstance(option, Move))
        self._wanted, self._altitude = usual.to, self._flight.altitude
        self._short = self._others = False

    @property
    def _most(self) -> float:
        return allowance(self.roster, self._flight, self._altitude - self._flight.altitude)

    @property
    def _move(self) -> Move:
        flight, feet = self._flight, self._altitude - self._flight.altitude
        if flight.at and self._wanted:
            return Move(flight.name, True, feet, to=flight.at.towards(self._wanted, self._most))
        return Move(flight.name, True, feet, short_move(self.roster, flight) if self._short else self._most)

    def redrawn(self, markers: list[Marker]) -> list[Marker]:
        """The flight is shown where its move would end."""
        marker, start, to = (
            flight_marker(self.roster, self._flight, self._altitude),
            self._flight.at,
            self._move.to,
        )
        if start and to:
            marker = marker._replace(
                at=to, came_from=start, course=start.bearing(to) if to != start else marker.course
            )
        return [marker if other.name == marker.name else other for other in markers]

    def marks(self) -> Marks:
        at = self._flight.at
        return Marks(rings=[(at, self._most), (at, short_move(self.roster, self._flight))] if at else [])

    def handles(self) -> Sequence[Handle]:
        at, most, flight = self._flight.at, self._most, self._flight
        reach = self.roster.house.number("attack range") if flight.plan.kind.is_fighter else 0
        return (
            [Handle(flight.name, lambda to: at.towards(TABLE.nearest(to), most), self._drop, reach)]
            if at
            else []
        )

    def build_controls(self) -> None:
        page, flight, move = self.page, self._flight, self._move
        if self._others:
            return self.stack([*map(self.button, self._offers), Button("‹ The move", self._toggle_others)])
        band = f"{self.roster.band(self._altitude).capitalize()} altitude"
        change = f"{'Climbs' if move.feet > 0 else 'Dives'} {abs(move.feet):,} ft" if move.feet else band
        height_keys(page, change, heights(self.roster, flight), self._altitude, self._set_altitude, leap=99)
        short = short_move(self.roster, flight)
        if self._most <= short:
            advice = "A change of height cuts the move to a third."
        elif flight.at:
            advice = "Inside the inner ring, it can still climb or dive in combat."
        else:
            advice = "After only a third, it can still climb or dive in combat."
            lengths = {False: f'Full, {self._most:.1f}"', True: f'Third, {short:.1f}"'}
            page.add(Selector(lengths, self._short, self._set_short), PANEL_X, 214, PANEL_WIDTH, 44)
        page.add(Text(advice, 14, theme.MIST), PANEL_X, 208 if flight.at else 264, PANEL_WIDTH, 56)
        if flight.at:
            page.add(
                Text(outlook(self.battle, move), 17, theme.GOLD, bold=True), PANEL_X, 268, PANEL_WIDTH, 82
            )
        if self._offers:
            page.add(Button("Home, or split up", self._toggle_others, size=15), PANEL_X, 356, PANEL_WIDTH, 44)
        flown = flight.at.distance(move.to) if flight.at and move.to else None
        note = f'Up to {move.inches:.1f}"' if flown is None else f'{flown:.1f}" of {self._most:.1f}"'
        return self.finish_with("Fly", note, move)

    def _drop(self, at: Point) -> None:
        self._wanted = at
        self.page.refresh()

    def _set_altitude(self, altitude: int) -> None:
        self._altitude = altitude
        self.page.refresh()

    def _set_short(self, short: bool) -> None:
        self._short = short
        self.page.refresh()

    def _toggle_others(self) -> None:
        self._others = not self._others
        self.page.refresh()


def panel_for(page: OpenBattlePage, call: Call) -> CallPanel:
    panels = {
        Topic.SET_UP: _SetUpPanel,
        Topic.ORDERS: _OrdersPanel,
        Topic.SIGHTING: _SightingPanel,
        Topic.MOVE: _MovePanel,
        Topic.RETURN_FIRE: _ReturnFirePanel,
    }
    return panels.get(call.topic, CallPanel)(page, call)
