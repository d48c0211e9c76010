"""Both sides' forces as lists: the battle screen of those with models, and a page for the rest."""

from collections.abc import Callable
from functools import partial

from companion.airwar.plotting import picture_of
from companion.airwar.wording import flight_facts, flight_status, site_status, standing_of
from companion.art import posters
from companion.ui import theme
from companion.ui.airwar.controls import SIDE_STYLE, hint, page_of
from companion.ui.airwar.counters import paint_aircraft, paint_picture
from companion.ui.airwar.open_battle import OpenBattle, OpenBattlePage
from companion.ui.cards import poster_texture
from companion.ui.dialogs import confirmation
from companion.ui.illustrated import add_scenery
from companion.ui.page import Layer
from companion.ui.theme import px
from companion.ui.widgets import Box, Button, Heading, Image, Key, Panel, plate
from engine.airwar.actions import RecordHit
from engine.airwar.forces import Side
from engine.airwar.roster import Flight, Roster, Site

_HEAD, _PITCH = 28, 51
_SKY_SHAPE = 388 / 340


class UnitTile(Button):
    def __init__(
        self, roster: Roster, unit: Flight | Site, chosen: bool, action: Callable[[], object]
    ) -> None:
        status = flight_status(roster, unit) if isinstance(unit, Flight) else site_status(unit)
        super().__init__(unit.name, action, theme.PRIMARY if chosen else theme.PLAIN, note=status)
        self._roster, self._unit = roster, unit

    def paint(self) -> None:
        roster, unit, ink = self._roster, self._unit, SIDE_STYLE[self._unit.side].fill
        plate((*self.pos, *self.size), px(7), ink)
        plate((*self.pos, *self.size), px(7), theme.GOLD if self.held else self.style.fill, max(1, px(1)))
        picture, pitch = picture_of(unit.plan, roster.house), px(29 if self.width < px(300) else 42)
        planes = roster.members(unit) if isinstance(unit, Flight) else []
        for place, plane in enumerate(reversed(planes)):
            x = self.right - px(4) - pitch * (place + 0.5)
            paint_aircraft(plane, picture, x, self.center_y, min(pitch - px(1), px(34)), ink)
        if isinstance(unit, Site):
            colour = ink if unit.left else theme.mix(theme.CARD, theme.INK, 0.25)
            paint_picture(picture, self.right - px(22), self.center_y, px(28), colour)
        x, width = self.x + px(9), self.width - px(14) - max(px(38), pitch * len(planes))
        self.write(self.text, 17, ink, (x, self.center_y - px(1), width, px(21)), bold=True, align="left")
        self.write(self.note, 14, theme.INK, (x, self.y + px(3), width, px(19)), align="left")


class RosterLists:
    """It remembers which page of each side's list is showing."""

    def __init__(self, page: OpenBattlePage) -> None:
        self._page, self._turned_to = page, dict.fromkeys(Side, 0)

    def add_to(self, layer: Layer, box: Box, chosen: str = "") -> None:
        roster, (left, top, span, height) = self._page.roster, box
        width, room = (span - 4) / 2, int((height - _HEAD) // _PITCH)
        for side, x in zip(Side, (left, left + width + 4), strict=True):
            sky = poster_texture(posters.day, px(height * _SKY_SHAPE))
            middle = sky.get_region((sky.width - px(width)) // 2, 0, px(width), sky.height)
            layer.add(Image(middle), x, top, width, height)
            layer.add(Panel(SIDE_STYLE[side].fill, radius=0), x, top, width, _HEAD - 3)
            layer.add(
                Heading(f"{side} · {standing_of(roster, side)}", 13), x + 4, top + 1, width - 8, _HEAD - 4
            )
            every: list[Flight | Site] = [*roster.flights.values(), *roster.sites.values()]
            units = [unit for unit in every if unit.side is side]
            shown, number, pages = page_of(units, self._turned_to[side], room - (len(units) > room))
            tiles: list[Button] = [
                UnitTile(roster, u, u.name == chosen, partial(self.show, u.name)) for u in shown
            ]
            if pages > 1:
                tiles.append(
                    Key(f"More: {number + 1} of {pages} ›", partial(self._turn, side, (number + 1) % pages))
                )
            layer.grid(tiles, 1, x + 4, top + _HEAD, width - 8, _PITCH - 4, gap=4)

    def show(self, name: str) -> None:
        """A unit's particulars. A stray bomb's hit can be recorded from here, when the umpire asks."""
        roster, shell = self._page.roster, self._page.shell
        if flight := roster.flights.get(name):
            facts = (
                flight_facts(roster, flight)
                if roster.flying(flight)
                else [flight_status(roster, flight).capitalize()]
            )
            shell.tell(f"{name}: {flight.plan.kind}", ". ".join(facts) + ".")
        elif site := roster.sites.get(name):
            status = f"{site_status(site).capitalize()}."
            call = self._page.battle.call
            if not (call and RecordHit(name) in call.options):
                shell.tell(name, status)
            else:
                record = partial(self._page.open_battle.attempt, RecordHit(name))
                shell.open(confirmation(name, f"{status} Has a stray bomb hit it?", "Record a hit", record))

    def _turn(self, side: Side, number: int) -> None:
        self._turned_to[side] = number
        self._page.refresh()


class RosterPage(OpenBattlePage):
    def __init__(self, open_battle: OpenBattle) -> None:
        super().__init__(open_battle)
        self._lists = RosterLists(self)

    def build(self) -> None:
        add_scenery(self, posters.raid)
        self.header("Roster")
        hint(self, "Each pip is an engine. Tap a flight for its particulars.")
        self._lists.add_to(self, (8, 86, 784, 388))
