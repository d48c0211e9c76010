"""The result, and what each side lost."""

from companion.airwar.plotting import picture_of
from companion.airwar.wording import losses, standing_of
from companion.art import posters
from companion.ui import theme
from companion.ui.airwar.controls import KIT_SIDE, SIDE_STYLE
from companion.ui.airwar.counters import paint_aircraft
from companion.ui.airwar.open_battle import OpenBattlePage
from companion.ui.airwar.report import LogPage
from companion.ui.illustrated import add_scenery
from companion.ui.theme import px
from companion.ui.widgets import Button, Drawn, Heading, Panel, Text
from engine.airwar.forces import Side
from engine.airwar.roster import Aircraft, Roster


class _Squadron(Drawn):
    """Every aircraft that a side began with."""

    def __init__(self, roster: Roster, planes: list[Aircraft]) -> None:
        super().__init__()
        self._roster, self._planes = roster, planes

    def paint(self) -> None:
        across = 8 if len(self._planes) <= 16 else 11
        pitch, rows = self.width / across, -(-len(self._planes) // across)
        rise = min(px(48), self.height / max(1, rows))
        for place, plane in enumerate(self._planes):
            flight, (row, column) = self._roster.flight_of(plane), divmod(place, across)
            middle = self.x + pitch * (column + 0.5), self.top - rise * (row + 0.5)
            picture, size = picture_of(flight.plan, self._roster.house), int(min(pitch - px(3), rise - px(9)))
            paint_aircraft(plane, picture, *middle, size, SIDE_STYLE[flight.side].fill)


class DebriefPage(OpenBattlePage):
    def build(self) -> None:
        if not (result := self.roster.result):
            return
        add_scenery(self, posters.dawn, result.winner and KIT_SIDE[result.winner], 76)
        self.add(Heading(f"{result.winner} wins" if result.winner else "A draw", 44), 8, 12, 784, 56)
        self.add(
            Text(f"{result.reason[0].upper()}{result.reason[1:]}, in turn {self.roster.turn}.", 21),
            8,
            70,
            784,
            32,
        )
        for side, x in zip(Side, (20, 408), strict=True):
            self._build_side(side, x)
        buttons = [
            Button("The table", self.shell.back),
            Button("Log", lambda: self.shell.open(LogPage(self.battle.log))),
            Button("Leave", self.open_battle.leave, theme.PRIMARY),
        ]
        self.row(buttons, 130, 416, 540, 54)

    def _build_side(self, side: Side, x: float) -> None:
        roster = self.roster
        planes = [plane for plane in roster.planes.values() if roster.flight_of(plane).side is side]
        lost, damaged = sum(p.down for p in planes), sum(bool(p.hits) and not p.down for p in planes)
        self.add(Panel(theme.CARD, theme.INK, 12), x, 112, 372, 276)
        self.add(Heading(side, 24, SIDE_STYLE[side].fill, align="left"), x + 18, 122, 130, 32)
        self.add(
            Text(standing_of(roster, side), 19, theme.INK, bold=True, align="right"), x + 150, 122, 204, 32
        )
        toll = f"Lost {lost} of {len(planes)} aircraft{f', and {damaged} damaged' if damaged else ''}."
        self.add(Text(toll if planes else "No aircraft.", 18, theme.INK, align="left"), x + 18, 156, 336, 26)
        self.add(_Squadron(roster, planes), x + 14, 186, 344, 108)
        ground = ". ".join(losses(roster, side)) or "No losses on the ground"
        self.add(Text(f"{ground}.", 17, theme.FADED, align="left", top=True), x + 18, 298, 336, 82)
